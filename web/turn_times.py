"""The time that each player has taken over their turns, worked out from the log."""

import asyncio
from collections import Counter
from datetime import datetime

from podjudge.storage.games import Games
from podjudge.table import Table

_LONGEST_PAUSE = 30 * 60
"""The most seconds that a wait between two actions counts for. A longer one is a break."""


class Clocks:
    """The time that each player of one game has taken so far."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self._reading = asyncio.Lock()
        self._seq = 0
        self._taken = Counter[int]()
        self._active: int | None = None
        self._since = 0

    async def catch_up(self, table: Table) -> None:
        async with self._reading:
            if table.seq <= self._seq or table.sealed:
                return
            async for at, active in self._games.whose_turns(table.id, self._seq + 1, table.seq):
                self._taken += self._running(at)
                self._active, self._since = active, at
                self._seq += 1

    def seconds(self, now: datetime) -> dict[int, int]:
        return dict(self._taken + self._running(int(now.timestamp())))

    def _running(self, until: int) -> Counter[int]:
        if self._active is None:
            return Counter()
        return Counter({self._active: min(max(until - self._since, 0), _LONGEST_PAUSE)})
