"""Keeping one up-to-date board in each channel, whatever changed its game and whatever Discord does.

The board is never pinned: End turn moves it to the foot of the channel, and each pin would add a notice.
"""

from collections import OrderedDict
from dataclasses import dataclass
from dataclasses import replace as with_changes

from discord.ext import commands
from discord.http import MultipartParameters

from cogs.client import Client, Interaction
from cogs.table.board import board
from cogs.table.channels import Channels
from cogs.ui.replies import DISCORD_TROUBLE, Reply, components, despite_discord, log_trouble, replace, send
from podjudge.game.rules import Game
from podjudge.play.outcomes import Outcome
from podjudge.table import Table

_REMEMBERED = 5000


@dataclass(slots=True)
class _Easel:
    shown: tuple[int | None, int, int] | None = None
    """The message that was last drawn on, and the game and entry that it shows."""
    posted: tuple[int, int] = (0, 0)
    """The game and entry at which the board was last posted."""
    busy: bool = False
    """One edit is in flight at a time, so that a slow one never overwrites a newer one."""


class Painter(commands.Cog):
    def __init__(self, bot: Client, channels: Channels) -> None:
        self._bot, self._channels, self._tables = bot, channels, bot.services.tables
        self._easels: OrderedDict[int, _Easel] = OrderedDict()

    async def cog_load(self) -> None:
        self._tables.outcomes.subscribe(self._on_outcome)

    async def cog_unload(self) -> None:
        self._tables.outcomes.unsubscribe(self._on_outcome)

    async def answer_in_place(self, interaction: Interaction, table: Table, game: Game) -> None:
        """Answer a press on the board by redrawing it, unless another edit is in flight."""
        easel = self._easel(table.channel_id)
        if easel.busy:
            return
        easel.busy = True
        try:
            if await despite_discord(replace(interaction, board(table, game)), "an edit of a board"):
                easel.shown = table.board_id, table.id, table.seq
        finally:
            easel.busy = False

    async def answer_with_board(self, interaction: Interaction, table: Table, *, ping: bool = False) -> None:
        """Answer by posting the board afresh."""
        try:
            reply = await self._fresh_board(table, ping=ping)
            message_id = await send(interaction, reply) or await _posted_earlier(interaction)
        except DISCORD_TROUBLE as error:
            log_trouble("a new board", error)
            return
        if message_id:
            await self._adopt(table, message_id)

    async def catch_up(
        self, channel_id: int, outcome: Outcome | None = None, *, anyway: bool = False
    ) -> None:
        """Bring the board up to the stored game. Changes made while an edit is in flight share the next."""
        easel = self._easel(channel_id)
        if anyway:
            easel.shown = None
        if easel.busy:
            return
        easel.busy = True
        try:
            while (table := await self._tables.at(channel_id)) and easel.shown != _picture(table):
                game = outcome.game if outcome and outcome.table is table else None
                if await self._edit(table, game):
                    easel.shown = _picture(table)
                # Deleted or out of reach. Unless another has just replaced it, post one.
                elif await self._still_has(table) and not await self._post(table):
                    return
        finally:
            easel.busy = False

    async def _on_outcome(self, outcome: Outcome) -> None:
        channel_id, before = outcome.table.channel_id, outcome.before
        await self._channels.answered(channel_id)
        table = await self._tables.at(channel_id) if channel_id else None
        if table is None or table.id != outcome.table.id:
            return
        moves = outcome.game.new_turn and self._channels.allows(channel_id, "view_channel")
        if (outcome.opened or moves) and self._easel(channel_id).posted < (table.id, outcome.table.seq):
            await self._post(table, ping=outcome.game.new_turn)
        if before and outcome.opened and before.status == "lobby" and before.board_id:
            await self._remove(channel_id, before.board_id)
        await self.catch_up(channel_id, outcome)

    async def _fresh_board(self, table: Table, *, ping: bool) -> Reply:
        game = table.game()
        reply = board(table, game)
        user_id = table.people[game.state.active].user_id
        if ping and user_id and (await self._bot.services.servers.get(table.guild_id)).turn_ping:
            return with_changes(reply, content=f"<@{user_id}>\n{reply.content}", ping=user_id)
        return reply

    async def _post(self, table: Table, *, ping: bool = False) -> bool:
        """Not as an answer to the old board, since Discord would show it as a reply to a deleted message."""
        try:
            message_id = await self._channels.post(
                table.channel_id, await self._fresh_board(table, ping=ping)
            )
        except DISCORD_TROUBLE as error:
            log_trouble("a new board", error)
            return False
        await self._adopt(table, message_id)
        return True

    async def _adopt(self, table: Table, message_id: int) -> None:
        easel, spare = self._easel(table.channel_id), await self._tables.move_board(table, message_id)
        easel.posted = max(easel.posted, (table.id, table.seq))
        if spare != message_id:
            easel.shown = message_id, table.id, table.seq
        if spare:
            await self._remove(table.channel_id, spare)

    async def _edit(self, table: Table, game: Game | None) -> bool:
        """`PartialMessage.edit`, less the cost of a `View` and of parsing Discord's answer."""
        if not (table.board_id and self._channels.allows(table.channel_id, "view_channel")):
            return False
        reply = board(table, game)
        payload = {
            "content": reply.content,
            "embeds": [embed.to_dict() for embed in reply.embeds],
            "components": components(reply.rows),
            "allowed_mentions": {"parse": []},
        }
        params = MultipartParameters(payload, multipart=None, files=None)
        edit = self._bot.http.edit_message(table.channel_id, table.board_id, params=params)
        return await despite_discord(edit, "an edit of a board")

    async def _remove(self, channel_id: int, message_id: int) -> None:
        if self._channels.allows(channel_id, "view_channel"):
            removal = self._bot.http.delete_message(channel_id, message_id)
            await despite_discord(removal, "the removal of an old board")

    async def _still_has(self, table: Table) -> bool:
        now = await self._tables.at(table.channel_id) or table
        return (now.id, now.board_id) == (table.id, table.board_id)

    def _easel(self, channel_id: int) -> _Easel:
        easel = self._easels.setdefault(channel_id, _Easel())
        self._easels.move_to_end(channel_id)
        if len(self._easels) > _REMEMBERED:
            self._easels.popitem(last=False)
        return easel


def painter_of(bot: Client) -> Painter:
    painter = bot.get_cog("Painter")
    assert isinstance(painter, Painter)
    return painter


def is_board(interaction: Interaction, table: Table) -> bool:
    return interaction.message is not None and interaction.message.id == table.board_id


def shows_old_buttons(interaction: Interaction, table: Table) -> bool:
    """Whether this press came from the board, on a button that the board should no longer have."""
    if not is_board(interaction, table):
        return False
    return all(item.get("custom_id") != interaction.custom_id for row in board(table).rows for item in row)


def _picture(table: Table) -> tuple[int | None, int, int]:
    return table.board_id, table.id, table.seq


async def _posted_earlier(interaction: Interaction) -> int | None:
    """The board that Discord took without saying so, unless its answer was only an acknowledgement."""
    answer = await interaction.original_response()
    return answer.id if answer.components and answer != interaction.message else None
