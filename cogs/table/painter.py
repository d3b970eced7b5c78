"""Keeping one up-to-date board in each channel, whatever Discord does.

The board is never pinned: End turn moves it to the foot of the channel, and each pin would add a notice.
"""

from collections.abc import Awaitable
from dataclasses import replace as with_changes

from discord.http import MultipartParameters

from cogs.client import Interaction
from cogs.table.board import board
from cogs.ui.replies import DISCORD_TROUBLE, Reply, components, despite_discord, log_trouble, replace, send
from podjudge.game.rules import Game
from podjudge.game.table import Table

# Channels with an edit in flight, and whether their game has changed since it set out.
_outdated: dict[int, bool] = {}


async def post(interaction: Interaction, table: Table, *, ping: int | None = None) -> None:
    """Post the board afresh, and take the old one away. Failing that, the old one is brought up to date."""
    if not await _post(interaction, table, ping) or await _has_moved_on(interaction, table):
        await redraw(interaction, table)


async def redraw(
    interaction: Interaction, table: Table, game: Game | None = None, *, as_answer: bool = False
) -> None:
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
            reply = board(latest, game if latest is table else None)
            await _paint(interaction, latest, reply, as_answer=as_answer)
            as_answer = False
    finally:
        del _outdated[channel_id]


async def remove(interaction: Interaction, message_id: int) -> None:
    if interaction.app_permissions.view_channel:
        removal = interaction.client.http.delete_message(interaction.channel_id or 0, message_id)
        await despite_discord(removal, "the removal of an old board")


def is_board(interaction: Interaction, table: Table) -> bool:
    return interaction.message is not None and interaction.message.id == table.board_id


def shows_old_buttons(interaction: Interaction, table: Table) -> bool:
    """Whether this press came from the board, on a button that the board should no longer have."""
    if not is_board(interaction, table):
        return False
    return all(item["custom_id"] != interaction.custom_id for row in board(table).rows for item in row)


async def _post(interaction: Interaction, table: Table, ping: int | None = None) -> bool:
    reply = board(table)
    if ping:
        reply = with_changes(reply, content=f"<@{ping}>\n{reply.content}", ping=ping)
    try:
        message_id = await send(interaction, reply) or await _posted_earlier(interaction)
    except DISCORD_TROUBLE as error:
        log_trouble("a new board", error)
        return False
    if message_id and (spare := await interaction.client.services.tables.move_board(table, message_id)):
        await remove(interaction, spare)
    return message_id is not None


async def _posted_earlier(interaction: Interaction) -> int | None:
    """The board that Discord took without saying so, unless its answer was only an acknowledgement."""
    answer = await interaction.original_response()
    return answer.id if answer.embeds and answer != interaction.message else None


async def _paint(interaction: Interaction, table: Table, reply: Reply, *, as_answer: bool) -> None:
    if as_answer and is_board(interaction, table) and await _edited(replace(interaction, reply)):
        return
    # Refused requests count toward a ban, so do not send one that is sure to be refused.
    board_id = table.board_id if interaction.app_permissions.view_channel else None
    if board_id and await _edited(_edit(interaction, board_id, reply)):
        return
    # Deleted, too old to edit or out of reach. Unless End turn has just replaced it, post another.
    latest = await interaction.client.services.tables.at(table.channel_id) or table
    if latest.board_id == table.board_id:
        await _post(interaction, latest)
        # End turn may have posted a newer board meanwhile, which this one has then displaced.
        if await _has_moved_on(interaction, latest):
            _outdated[table.channel_id] = True


async def _has_moved_on(interaction: Interaction, table: Table) -> bool:
    now = await interaction.client.services.tables.at(table.channel_id) or table
    return (now.id, now.seq) != (table.id, table.seq)


async def _edited(edit: Awaitable[object]) -> bool:
    return await despite_discord(edit, "an edit of a board")


async def _edit(interaction: Interaction, message_id: int, reply: Reply) -> None:
    """`PartialMessage.edit`, less the cost of a `View` and of parsing Discord's answer."""
    payload = {
        "content": reply.content,
        "embeds": [embed.to_dict() for embed in reply.embeds],
        "components": components(reply.rows),
        "allowed_mentions": {"parse": []},
    }
    params = MultipartParameters(payload, multipart=None, files=None)
    await interaction.client.http.edit_message(interaction.channel_id or 0, message_id, params=params)
