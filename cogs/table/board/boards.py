"""The cog that gives each channel its board updater, and tells it of outcomes and presses."""

import asyncio
from weakref import WeakValueDictionary

from cachetools import LRUCache
from discord.ext import commands

from cogs.client import Client, Interaction
from cogs.table.board.channels import Channels
from cogs.table.board.layout import board
from cogs.table.board.updater import BoardUpdater, Need
from podjudge.play.outcomes import Outcome
from podjudge.storage.recent import channels_in_play
from podjudge.table import LoadedTable, Table

_REMEMBERED = 5000
_CLOSING_SECONDS = 2


class Boards(commands.Cog):
    def __init__(self, bot: Client, channels: Channels) -> None:
        self._bot, self._channels = bot, channels
        self._updaters: WeakValueDictionary[int, BoardUpdater] = WeakValueDictionary()
        self._recent: LRUCache[int, BoardUpdater] = LRUCache(_REMEMBERED)
        """The updaters that are kept while idle. One that has work to do is kept by its task or its timer."""

    async def cog_load(self) -> None:
        self._bot.services.tables.outcomes.subscribe(self._on_outcome)
        self._bot.services.tables.on_altered.append(self._on_altered)

    async def cog_unload(self) -> None:
        self._bot.services.tables.outcomes.unsubscribe(self._on_outcome)
        self._bot.services.tables.on_altered.remove(self._on_altered)
        tasks = [task for updater in self._updaters.values() if (task := updater.worker.task)]
        if tasks:
            await asyncio.wait(tasks, timeout=_CLOSING_SECONDS)
        for updater in self._updaters.values():
            updater.stop()
        await asyncio.gather(*tasks, return_exceptions=True)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Check every board in play, since the last run may have stopped with edits still waiting."""
        for channel_id in await channels_in_play(self._bot.services.db):
            self._updater(channel_id).ask(Need.DOUBTFUL)

    async def answer_in_place(self, interaction: Interaction, loaded: LoadedTable) -> None:
        """Answer a press on the board by redrawing it, unless another edit is in flight."""
        await self._updater(loaded.table.channel_id).answer_in_place(interaction, loaded)

    async def answer_with_board(
        self, interaction: Interaction, loaded: LoadedTable, *, ping: bool = False
    ) -> None:
        """Answer by posting the board afresh."""
        await self._updater(loaded.table.channel_id).answer_with_board(interaction, loaded, ping=ping)

    async def catch_up(self, channel_id: int, *, anyway: bool = False) -> None:
        """Have the board brought up to the stored game; `anyway`, even if it is thought to be."""
        self._updater(channel_id).ask(Need.PRESSING, anyway=anyway)

    def check_endings(self) -> None:
        """Take Undo off the boards of results that have become final with a round, an event or a season."""
        for updater in list(self._updaters.values()):
            updater.check_ending()

    def _on_altered(self, channel_id: int) -> None:
        """Check a channel's board after a change that is no move, such as to a name."""
        self._updater(channel_id).ask(Need.DOUBTFUL)

    async def _on_outcome(self, outcome: Outcome) -> None:
        channel_id = outcome.table.channel_id
        await self._channels.answered(channel_id)
        table = await self._bot.services.tables.at(channel_id) if channel_id else None
        if table and table.id == outcome.table.id:
            self._updater(channel_id).follow(outcome)

    def _updater(self, channel_id: int) -> BoardUpdater:
        updater = self._updaters.get(channel_id) or BoardUpdater(self._bot, self._channels, channel_id)
        self._updaters[channel_id] = self._recent[channel_id] = updater
        return updater


def boards_of(bot: Client) -> Boards:
    boards = bot.get_cog("Boards")
    assert isinstance(boards, Boards)
    return boards


def is_board(interaction: Interaction, table: Table) -> bool:
    return interaction.message is not None and interaction.message.id == table.board_id


def shows_old_buttons(interaction: Interaction, table: Table) -> bool:
    """Whether this press came from an old board, or on a button that the board should no longer have."""
    message = interaction.message
    if not is_board(interaction, table):
        return message is not None and bool(message.embeds) and not message.flags.ephemeral
    rows = board(table.public_view()).rows
    return all(item.get("custom_id") != interaction.custom_id for row in rows for item in row)
