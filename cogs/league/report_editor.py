"""The mark that a posted report gets when its result no longer stands."""

from functools import partial
from typing import Any

from cogs.client import Client
from cogs.league.history import result_lines
from cogs.table.board.channels import channels_of
from cogs.ui.retrying import Outbox
from cogs.ui.text import fitted
from podjudge.league.records import PastGame
from podjudge.storage.reports import Reports
from podjudge.table import Table


class ReportEditor:
    """The editor of posted reports whose result was undone, corrected or voided."""

    def __init__(self, bot: Client) -> None:
        self._bot, self._reports = bot, Reports(bot.services.db)
        self._outbox = Outbox("an edit of a report")

    def close(self) -> None:
        self._outbox.close()

    async def withdraw(self, table: Table) -> None:
        """Replace a game's report with a notice, once its ending has been taken back."""
        if message_id := await self._reports.take(table.id):
            text = "-# This report is withdrawn: the game did not end this way."
            await self._edit(table.channel_id, message_id, content=text, embeds=[], attachments=[], view=None)

    async def amend(self, game: PastGame) -> None:
        """Put an organiser's correction above the report, whose chart still shows how the game was played."""
        message_id = await self._reports.of(game.id)
        if not (message_id and game.channel_id):
            return
        if game.voided:
            lines = ["⚠️ **An organiser voided this result.** It does not count."]
        else:
            lines = ["⚠️ **An organiser corrected this result.** It is now:", *result_lines(game)]
        await self._edit(game.channel_id, message_id, content="\n".join(fitted(lines, 2000)))

    async def rescore(self, game: PastGame) -> None:
        """Put the points above the report, once achievements have been claimed or taken back after it."""
        if (message_id := await self._reports.of(game.id)) and game.channel_id:
            lines = ["**With the achievements claimed since:**", *result_lines(game)]
            await self._edit(game.channel_id, message_id, content="\n".join(fitted(lines, 2000)))

    async def _edit(self, channel_id: int, message_id: int, **fields: Any) -> None:
        if channels_of(self._bot).allows(channel_id, "view_channel"):
            message = self._bot.get_partial_messageable(channel_id).get_partial_message(message_id)
            await self._outbox.deliver(message_id, partial(message.edit, **fields))
