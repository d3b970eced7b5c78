"""The one path for an action: take the channel's lock, apply the rules, commit one row."""

import asyncio
import secrets
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from weakref import WeakValueDictionary

from podjudge.errors import Refusal
from podjudge.format import Format
from podjudge.game.admission import Request, reopenable, require_free, require_seat, table_for
from podjudge.game.lobby import enrol
from podjudge.game.notes import Note, summary
from podjudge.game.rules import Game, Person
from podjudge.game.step import Action, Phase, WrongPhase, step
from podjudge.game.table import RECENT_ENTRIES, Entry, Table
from podjudge.storage.games import Games

_CACHED_TABLES = 5000


@dataclass(frozen=True)
class Outcome:
    table: Table
    game: Game
    """The working copy as the action left it, with its notes."""
    before: Table | None
    """The channel's game before this, which is another game if this one has just opened."""


class Tables:
    def __init__(self, games: Games) -> None:
        self._games = games
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._cache: OrderedDict[int, Table] = OrderedDict()

    async def at(self, channel_id: int) -> Table | None:
        """The channel's current or latest game."""
        if table := self._cache.get(channel_id):
            return table
        async with self._holding(channel_id) as table:
            return table

    async def open(
        self, request: Request, format: Format, action: Action, people: dict[int, Person] | None = None
    ) -> Outcome:
        """Start a new game, whose first action cannot be undone."""
        async with self._holding(request.channel_id) as before:
            require_free(before, request)
            seed = secrets.token_bytes(32)
            table = Table(0, request.guild_id, request.channel_id, format, seed, people or {})
            game = table.game()
            _step(game, request, action, Phase.LOBBY)
            table = await self._games.create(_advanced(table, game, request, 1), game, request.id, before)
            return Outcome(self._keep(table), game, before)

    async def act(
        self, request: Request, action: Action, during: Phase = Phase.PLAY, *, seated_only: bool = True
    ) -> Outcome:
        async with self._holding(request.channel_id) as table:
            table = table_for(table, request)
            game = table.game(request.person.user_id)
            if seated_only:
                require_seat(game)
            if table.is_final(request.at):
                raise WrongPhase("The last game here is over.")
            _step(game, request, action, during)
            after = _advanced(table, game, request, head=table.seq + 1)
            await self._games.append(table, after, game, request.id)
            return Outcome(self._keep(after), game, table)

    async def undo(self, request: Request, head: int | None = None) -> Outcome:
        """Take back the last action; if `head` is given, only while that action is still the last."""
        async with self._holding(request.channel_id) as table:
            table = reopenable(table, request)
            if head not in (None, table.head):
                raise Refusal("Nothing was undone: the game has moved on since that button. See the board.")
            last = await self._games.action(table.id, table.head)
            if last.parent is None:
                raise Refusal("There is nothing to undo. /game end closes this game.")
            notes = [Note(text=f"Undone: {summary(last.notes)}")]
            if any(note.kind == "task" for note in last.notes):
                notes.append(Note(text="Put back any cards and counters that were moved for it.", kind="tip"))
            parent = await self._games.action(table.id, last.parent)
            return await self._move_head(table, request, parent.seq, parent.state, notes)

    async def redo(self, request: Request) -> Outcome:
        async with self._holding(request.channel_id) as table:
            table = reopenable(table, request)
            undone = await self._games.latest_child(table.id, table.head)
            if undone is None:
                raise Refusal("There is nothing to redo. Redo brings back what Undo has just taken.")
            notes = [Note(text=f"Redone: {summary(undone.notes)}")]
            notes += [note for note in undone.notes if note.kind == "task"]
            return await self._move_head(table, request, undone.seq, undone.state, notes)

    async def move_board(self, table: Table, message_id: int) -> int | None:
        """Record a newly posted board. Gives the message that is now spare: of two boards, the older."""
        async with self._holding(table.channel_id) as current:
            if current is None or current.id != table.id:
                return None
            if current.board_id and current.board_id > message_id:
                return message_id
            with suppress(Refusal):  # with the disk full, it is still the board until the next restart
                await self._games.set_board(table.id, message_id)
            self._keep(replace(current, board_id=message_id))
            return current.board_id

    @asynccontextmanager
    async def altering(self, channel_id: int) -> AsyncIterator[None]:
        """Hold a channel still while its stored game is changed by any other path."""
        async with self._locks.setdefault(channel_id, asyncio.Lock()):
            try:
                yield
            finally:
                self._cache.pop(channel_id, None)

    async def _move_head(
        self, table: Table, request: Request, head: int, stored: str, notes: list[Note]
    ) -> Outcome:
        game = replace(table, stored=stored).game(request.person.user_id)
        game.notes = notes
        after = _advanced(table, game, request, head)
        await self._games.append(table, after, game, request.id)
        return Outcome(self._keep(after), game, table)

    @asynccontextmanager
    async def _holding(self, channel_id: int) -> AsyncIterator[Table | None]:
        async with self._locks.setdefault(channel_id, asyncio.Lock()):
            table = self._cache.get(channel_id) or await self._games.latest(channel_id)
            try:
                yield table and self._keep(table)
            except BaseException as error:
                # After a failed or cancelled commit, only the database knows what happened.
                if not isinstance(error, Refusal) or error.__cause__:
                    self._cache.pop(channel_id, None)
                raise

    def _keep(self, table: Table) -> Table:
        self._cache[table.channel_id] = table
        self._cache.move_to_end(table.channel_id)
        if len(self._cache) > _CACHED_TABLES:
            self._cache.popitem(last=False)
        return table


def _step(game: Game, request: Request, action: Action, during: Phase) -> None:
    game.actor = enrol(game, request.person)
    with game.naming_refusals():
        step(game, action, during)


def _advanced(table: Table, game: Game, request: Request, head: int) -> Table:
    state, game.head = game.state, head
    entry = Entry(table.seq + 1, game.actor, request.at, state.turn, tuple(game.notes))
    return replace(
        table,
        people=game.people,
        status=state.status,
        stored=state.model_dump_json(),
        head=head,
        recent=(*table.recent, entry)[-RECENT_ENTRIES:],
        ended_at=(table.ended_at or request.at) if state.over else None,
    )
