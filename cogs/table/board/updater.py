"""The updates that keep one current board in each channel, whatever changed its game.

Whatever changes while it waits for its turn is merged, since it draws only once that turn has come.

The board is never pinned: a new turn moves it to the foot of the channel, and each pin would add a notice.
"""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from cogs.client import Client, Interaction
from cogs.table.board.channels import Channels
from cogs.table.board.layout import board
from cogs.table.board.message import BoardMessage
from cogs.ui.replies import DISCORD_TROUBLE, Reply, despite_discord, log_trouble, send
from cogs.ui.replies import replace as answer_by_editing
from cogs.ui.retrying import Retry
from podjudge.errors import Refusal
from podjudge.game.game import Person
from podjudge.play.outcomes import Outcome
from podjudge.runtime.worker import Worker
from podjudge.table import UNDO_WINDOW, LoadedTable, Table


class Need(IntEnum):
    """The urgency of a board's update, which decides the order when Discord's limit cannot serve all."""

    PRESSING = 1
    """The need of a table that has something to do."""
    ORDINARY = 2
    DOUBTFUL = 3
    """The need of a board that may be right already. It is edited, and posted only if there never was one."""


class _Picture(NamedTuple):
    """The state that a board was last drawn from, and the message that it is on."""

    message_id: int | None
    game_id: int
    seq: int
    people: Mapping[int, Person]
    is_final: bool


class BoardUpdater:
    def __init__(self, bot: Client, channels: Channels, channel_id: int) -> None:
        self._bot, self._channels, self._channel_id = bot, channels, channel_id
        self._tables = bot.services.tables
        self._board_message = BoardMessage(bot, channels, channel_id)
        self._editing = asyncio.Lock()
        """The lock that keeps one edit in flight at a time, so that a slow one never overwrites a newer."""
        self._shown: _Picture | None = None
        self._posted = (0, 0)
        """The game and entry at which the board was last posted."""
        self._turn_began = (0, 0)
        """The game and entry of a new turn, for which the board has yet to move."""
        self._spares: set[int] = set()
        self._earlier: dict[int, Table] = {}
        """The ended games that a new one has followed here, by the board that still offers to undo them."""
        self._expiry: asyncio.TimerHandle | None = None
        """The timer for the moment at which an ending can no longer be undone."""
        self._need: Need | None = None
        self._latest: LoadedTable | None = None
        """The table as the last move left it, kept until it is drawn so that it is not parsed again."""
        self._retry = Retry(lambda: self.ask(Need.ORDINARY))
        self.worker = Worker(self._update, "Drawing a board")

    def follow(self, outcome: Outcome) -> None:
        table, game, before = outcome.table, outcome.game, outcome.before
        if before and outcome.opened and before.status == "lobby" and before.board_id:
            self._spares.add(before.board_id)
        elif before and outcome.opened and before.board_id:
            self._earlier[before.board_id] = before
        if game.new_turn:
            self._turn_began = table.id, table.seq
        if not self._bot.pacer.is_crowded:  # thousands of waiting games would fill the memory
            self._latest = outcome.loaded
        has_task = any(note.kind == "task" for note in game.notes)
        is_pressing = has_task or outcome.opened or table.over or game.state.fall is not None
        self.ask(Need.PRESSING if is_pressing else Need.ORDINARY)

    def ask(self, need: Need, *, anyway: bool = False) -> None:
        """Ask for an update. With `anyway`, what the board is thought to show is not trusted."""
        if anyway:
            self._shown = self._latest = None
        self._need = min(need, self._need or need)
        if self.worker.task:
            self._bot.pacer.hurry(self, self._need)
        self.worker.ask()

    def check_ending(self) -> None:
        """If the board offers to undo an ending, ask whether it still should."""
        if self._expiry:
            self.ask(Need.DOUBTFUL)

    def stop(self) -> None:
        self._retry.cancel()
        self._await_expiry(None)
        self.worker.cancel()

    async def answer_in_place(self, interaction: Interaction, loaded: LoadedTable) -> None:
        if self._editing.locked():
            return
        table = loaded.table
        async with self._editing:
            edit = answer_by_editing(interaction, board(loaded.public_view()))
            if await despite_discord(edit, "an edit of a board") and table.board_id:
                self._shown = _picture(table)
                self._board_message.hold(table.board_id, interaction)

    async def answer_with_board(self, interaction: Interaction, loaded: LoadedTable, *, ping: bool) -> None:
        table = loaded.table
        reply = _pinging(board(loaded.public_view()), await self._to_ping(table) if ping else [])
        try:
            message_id = await send(interaction, reply) or await _posted_earlier(interaction)
        except DISCORD_TROUBLE as error:
            log_trouble("a new board", error)
            return
        if message_id:
            self._board_message.hold(message_id, interaction)
            await self._adopt(table, message_id)
            self.ask(Need.ORDINARY)

    async def _update(self) -> None:
        if not self._need:  # it was asked while the last update waited for its turn, and so is done
            return
        self._board_message.met_outage = False
        try:
            await self._take_turn(self._need)
        except Refusal:  # the game cannot be read just now
            self._board_message.met_outage = True
        finally:
            if not self._need:
                self._latest = None
        self._try_again_if_behind()

    async def _take_turn(self, need: Need) -> None:
        async with self._bot.pacer.place(need, self):
            need, self._need = self._need or need, None
            table = await self._tables.at(self._channel_id)
            if table and table.board_id is None:  # the answer that posts one may be on its way
                await self._channels.answered(self._channel_id)
                table = await self._tables.at(self._channel_id)
            if table and table.offers_to_undo_ending:
                table = await self._tables.check_final(self._channel_id, self._bot.now())
            self._await_expiry(table)
            if table:
                await self._paint(table, need)
            while self._earlier:
                message_id, earlier = self._earlier.popitem()
                await self._board_message.edit(message_id, _with_log_alone(earlier))
            for message_id in sorted(self._spares):
                if await self._board_message.remove(message_id) or not self._board_message.met_outage:
                    self._spares.remove(message_id)
        await self._board_message.explain_if_shut_out()

    def _await_expiry(self, table: Table | None) -> None:
        if self._expiry:
            self._expiry.cancel()
        self._expiry = None
        if table and table.ended_at and table.offers_to_undo_ending:
            wait = (table.ended_at + UNDO_WINDOW - self._bot.now()).total_seconds() + 1
            self._expiry = asyncio.get_running_loop().call_later(wait, self.check_ending)

    async def _paint(self, table: Table, need: Need) -> None:
        began, self._turn_began = self._turn_began, (0, 0)
        if self._posted[0] > table.id:  # an older game has moved into this channel
            self._posted = (0, 0)
        is_new_turn = began > self._posted and began[0] == table.id
        ping = await self._to_ping(table) if is_new_turn else []
        if is_new_turn and await self._should_move(table, ping):
            if message_id := await self._board_message.post_at_foot(_pinging(self._drawn(table), ping)):
                await self._adopt(table, message_id)
                return
            if ping:
                await self._board_message.say(Reply(f"{_mentions(ping)}, it is your turn.", ping=ping))
        if await self._edited():
            return
        if need is Need.DOUBTFUL and (table.over or await self._found_again(table) or table.board_id):
            return
        # Deleted or out of reach. Unless another has just replaced it, post one.
        now = await self._tables.at(self._channel_id) or table
        if (now.id, now.board_id) != (table.id, table.board_id):
            self.ask(need)
        elif message_id := await self._board_message.post(self._drawn(now)):
            await self._adopt(now, message_id)

    async def _found_again(self, table: Table) -> bool:
        """Take over a board that the database does not know of, after a crash or a restore."""
        message_id = (
            None if self._board_message.met_outage else await self._board_message.find(self._drawn(table))
        )
        if message_id is None or message_id <= (table.board_id or 0):
            return False
        await self._tables.move_board(table, message_id)
        self.ask(Need.ORDINARY)
        return True

    async def _should_move(self, table: Table, ping: list[int]) -> bool:
        """Whether to post the board afresh. Left in place, it keeps panels below it and costs no requests."""
        if ping or table.board_id is None:
            return bool(ping)
        return not self._bot.pacer.is_crowded and await self._board_message.is_buried(table.board_id)

    async def _edited(self) -> bool:
        async with self._editing:
            table = await self._tables.at(self._channel_id)
            if table is None or self._shown == _picture(table):
                return True
            self._shown = _picture(table)
            if table.board_id and await self._board_message.edit(table.board_id, self._drawn(table)):
                return True
            self._shown = None
            return False

    async def _adopt(self, table: Table, message_id: int) -> None:
        spare = await self._tables.move_board(table, message_id)
        self._posted = max(self._posted, (table.id, table.seq))
        if spare != message_id:
            self._shown = _picture(table)._replace(message_id=message_id)
        if spare:
            self._spares.add(spare)

    def _try_again_if_behind(self) -> None:
        if self._board_message.met_outage and (self._shown is None or self._spares):
            self._retry.schedule()
        else:
            self._retry.cancel()

    def _drawn(self, table: Table) -> Reply:
        return board(self._loaded(table).public_view())

    def _loaded(self, table: Table) -> LoadedTable:
        return self._latest if self._latest and self._latest.table is table else table.load()

    async def _to_ping(self, table: Table) -> list[int]:
        if table.over or not (await self._bot.services.servers.get(table.guild_id)).turn_ping:
            return []
        active = self._loaded(table).game().sides.active
        return [user_id for seat in active if (user_id := table.people[seat.number].user_id)]


def _picture(table: Table) -> _Picture:
    return _Picture(table.board_id, table.id, table.seq, table.people, table.found_final)


def _with_log_alone(table: Table) -> Reply:
    """The board of an earlier game, whose other buttons could only refuse."""
    view = table.public_view()
    return board(replace(view, prompts=[], offers=view.offers_for("log")))


def _pinging(reply: Reply, user_ids: list[int]) -> Reply:
    return (
        replace(reply, content=f"{_mentions(user_ids)}\n{reply.content}", ping=user_ids)
        if user_ids
        else reply
    )


def _mentions(user_ids: list[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)


async def _posted_earlier(interaction: Interaction) -> int | None:
    """The board that Discord took without saying so, unless its answer was only an acknowledgement."""
    answer = await interaction.original_response()
    return answer.id if answer.components and answer != interaction.message else None
