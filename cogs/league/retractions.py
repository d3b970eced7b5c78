"""Marking a posted report when its result no longer stands."""

from typing import Any

from cogs.client import Client
from cogs.league.history import result_lines
from cogs.table.channels import channels_of
from cogs.ui.replies import despite_discord
from cogs.ui.text import fitted
from podjudge.league.records import PastGame
from podjudge.storage.reports import Reports
from podjudge.table import Table


async def withdraw(bot: Client, table: Table) -> None:
    """The game's ending has been taken back."""
    if message_id := await Reports(bot.services.db).take(table.id):
        text = "-# This report is withdrawn: the game did not end this way."
        await _edit(bot, table.channel_id, message_id, content=text, embeds=[], attachments=[], view=None)


async def amend(bot: Client, game: PastGame) -> None:
    """An organiser's word goes above the report, whose chart still shows how the game was played."""
    message_id = await Reports(bot.services.db).of(game.id)
    if not (message_id and game.channel_id):
        return
    if game.voided:
        lines = ["⚠️ **An organiser voided this result.** It does not count."]
    else:
        lines = ["⚠️ **An organiser corrected this result.** It is now:", *result_lines(game)]
    await _edit(bot, game.channel_id, message_id, content="\n".join(fitted(lines, 2000)))


async def _edit(bot: Client, channel_id: int, message_id: int, **fields: Any) -> None:
    if channels_of(bot).allows(channel_id, "view_channel"):
        message = bot.get_partial_messageable(channel_id).get_partial_message(message_id)
        await despite_discord(message.edit(**fields), "an edit of a report")
