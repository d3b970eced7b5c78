"""Deletes the lists that were checked over a day ago, even if nobody checks another."""

from contextlib import suppress

from discord.ext import commands, tasks

from podjudge.errors import Refusal
from podjudge.storage.decks import SavedDecks


class DraftSweeper(commands.Cog):
    def __init__(self, decks: SavedDecks) -> None:
        self._decks = decks

    async def cog_load(self) -> None:
        self._sweep.start()

    async def cog_unload(self) -> None:
        self._sweep.cancel()

    @tasks.loop(hours=1)
    async def _sweep(self) -> None:
        # A locked or full database gets another try next time.
        with suppress(Refusal):
            await self._decks.delete_expired_drafts()
