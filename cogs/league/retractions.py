"""Marking a posted report when its result no longer stands."""

from typing import Any

from cogs.client import Interaction
from cogs.league.history import result_lines
from cogs.ui.replies import despite_discord
from cogs.ui.text import fitted
from podjudge.league.records import PastGame
from podjudge.storage.reports import Reports


async def withdraw(interaction: Interaction, game_id: int) -> None:
    """The game is in this channel, and its ending has been taken back."""
    if message_id := await Reports(interaction.client.services.db).take(game_id):
        text = "-# This report is withdrawn: the game did not end this way."
        channel_id = interaction.channel_id or 0
        await _edit(interaction, channel_id, message_id, content=text, embeds=[], attachments=[], view=None)


async def amend(interaction: Interaction, game: PastGame) -> None:
    """An organiser's word goes above the report, whose chart still shows how the game was played."""
    message_id = await Reports(interaction.client.services.db).of(game.id)
    if not (message_id and game.channel_id):
        return
    if game.voided:
        lines = ["⚠️ **An organiser voided this result.** It does not count."]
    else:
        lines = ["⚠️ **An organiser corrected this result.** It is now:", *result_lines(interaction, game)]
    await _edit(interaction, game.channel_id, message_id, content="\n".join(fitted(lines, 2000)))


async def _edit(interaction: Interaction, channel_id: int, message_id: int, **fields: Any) -> None:
    # Refused requests count toward a ban, so do not send one that is sure to be refused.
    if channel_id != interaction.channel_id or interaction.app_permissions.view_channel:
        message = interaction.client.get_partial_messageable(channel_id).get_partial_message(message_id)
        await despite_discord(message.edit(**fields), "an edit of a report")
