"""Keeping one up-to-date board in each channel, whatever Discord does.

The board is never pinned: End turn moves it to the foot of the channel, and each pin would add a notice.
"""

import logging
from dataclasses import replace as with_changes

import discord

from cogs.client import Interaction
from cogs.table.board import board
from cogs.ui.replies import replace, send
from podjudge.errors import Refusal
from podjudge.game.table import Table

log = logging.getLogger(__name__)

# Channels with an edit in flight, and whether their game has changed since it set out.
_outdated: dict[int, bool] = {}


async def post(interaction: Interaction, table: Table, *, ping: int | None = None) -> None:
    """Post the board afresh, and take the old one away."""
    reply = board(table)
    if ping:
        reply = with_changes(reply, content=f"<@{ping}>\n{reply.content}", ping=ping)
    tables = interaction.client.services.tables
    try:
        message_id = await send(interaction, reply)
        spare = message_id and await tables.move_board(table, message_id)
    except (discord.HTTPException, Refusal) as error:
        # The action stands, and the old board still takes presses: the next one redraws it.
        log.warning("A board could not be posted: %s", error)
        return
    if spare:
        await remove(interaction, spare)
    if (now := await tables.at(table.channel_id)) and now.seq != table.seq:
        await redraw(interaction, now)


async def redraw(interaction: Interaction, table: Table, *, as_answer: bool = False) -> None:
    """Edit the board in place; `as_answer`, through the press that came from it.

    A channel has one edit in flight, and changes made meanwhile share the next. So a slow edit never
    overwrites a newer one, and a burst of taps does not run into Discord's rate limit.
    """
    channel_id = table.channel_id
    if channel_id in _outdated:
        _outdated[channel_id] = True
        return
    _outdated[channel_id] = True
    try:
        while _outdated[channel_id]:
            _outdated[channel_id] = False
            latest = await interaction.client.services.tables.at(channel_id) or table
            await _paint(interaction, latest, as_answer=as_answer)
            as_answer = False
    finally:
        del _outdated[channel_id]


async def remove(interaction: Interaction, message_id: int) -> None:
    if not interaction.app_permissions.view_channel:
        return
    try:
        await _message(interaction, message_id).delete()
    except discord.HTTPException as error:
        log.info("An old board could not be removed: %s", error)


def is_board(interaction: Interaction, table: Table) -> bool:
    return interaction.message is not None and interaction.message.id == table.board_id


async def _paint(interaction: Interaction, table: Table, *, as_answer: bool) -> None:
    try:
        if as_answer and is_board(interaction, table):
            await replace(interaction, board(table))
            return
        # Refused requests count toward a ban, so do not send one that is sure to be refused.
        if table.board_id and interaction.app_permissions.view_channel:
            await _message(interaction, table.board_id).edit(**board(table).fields())
            return
    except discord.HTTPException as error:
        log.info("A board could not be edited: %s", error)
    # Deleted, too old to edit or out of reach. Unless End turn has just replaced it, post another.
    latest = await interaction.client.services.tables.at(table.channel_id) or table
    if latest.board_id == table.board_id:
        await post(interaction, latest)


def _message(interaction: Interaction, message_id: int) -> discord.PartialMessage:
    channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
    return channel.get_partial_message(message_id)
