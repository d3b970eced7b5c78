"""Letting a new bot have the data of one in the same process that is off Discord, but was never closed."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from cogs.client import Client

_holders: dict[Path, Client] = {}


@asynccontextmanager
async def taking_over(bot: Client, database: Path) -> AsyncIterator[None]:
    if (earlier := _holders.get(database)) and not earlier.shards:
        await earlier.close()
    _holders.setdefault(database, bot)
    try:
        yield
    finally:
        if _holders.get(database) is bot:
            del _holders[database]
