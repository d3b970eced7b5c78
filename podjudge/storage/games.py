"""Games, their players and their logs."""

import json
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

import aiosqlite

from podjudge.errors import Refusal
from podjudge.format import Format
from podjudge.game.final_results import Finality
from podjudge.game.game import Game, Person
from podjudge.game.intent import INTENTS
from podjudge.game.lobby import Rematch
from podjudge.game.log import LogEntry
from podjudge.game.move import Correction, Move
from podjudge.game.notes import NOTES, Note
from podjudge.storage.database import Database, execute_for_each
from podjudge.storage.final_results import finality_of
from podjudge.storage.links import hand_on_links
from podjudge.storage.pruning import Pruner, seal
from podjudge.table import RECENT_ENTRIES, UNDO_WINDOW, Request, Table

_INSERT_ACTION = """
    INSERT INTO actions (source, request_id, move, game_id, seq, actor, at, turn, head, parent, notes, state)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"""
_LAST_ARRIVAL = "(SELECT coalesce(max(arrival), 0) FROM games WHERE channel_id = ?)"
# Each new game seals a few that have ended, which keeps up without a clock.
_SEALED_AT_ONCE = 3
_ACTIONS_AT_ONCE = 500


class AlreadyCounted(Refusal):
    def __init__(self) -> None:
        super().__init__("That was already counted.")


@dataclass(frozen=True)
class StoredAction:
    seq: int
    parent: int | None
    notes: tuple[Note, ...]
    state: str
    aside: bool


class Games:
    def __init__(
        self, db: Database, pruner: Pruner, format_of: Callable[[str, int | None], Awaitable[Format]]
    ) -> None:
        """`format_of` is given a game's format key and revision."""
        self._db = db
        self._pruner = pruner
        self._format_of = format_of

    async def latest(self, channel_id: int) -> Table | None:
        last = "(SELECT id FROM games WHERE channel_id = ? ORDER BY arrival DESC, id DESC LIMIT 1)"
        return await self._table(last, channel_id)

    async def with_id(self, game_id: int) -> Table | None:
        return await self._table("?", game_id)

    async def finality(self, table: Table, now: datetime) -> Finality | None:
        return await finality_of(self._db, table, now)

    async def lobbies(self, guild_id: int | None) -> list[int]:
        """The channels that have one open, on a server or, with None, on any."""
        if guild_id is None:
            return [id for (id,) in await self._db.all("SELECT channel_id FROM games WHERE status = 'lobby'")]
        # No lobby has a number, and saying so keeps the search off the server's finished games.
        sql = "SELECT channel_id FROM games WHERE guild_id = ? AND number IS NULL AND status = 'lobby'"
        return [channel_id for (channel_id,) in await self._db.all(sql, [guild_id])]

    async def _table(self, which: str, parameter: int) -> Table | None:
        row = await self._db.one(
            f"""SELECT games.*, last.seq, head.seq AS head, head.state FROM games
            JOIN actions last ON last.game_id = games.id
                AND last.seq = (SELECT max(seq) FROM actions WHERE game_id = games.id)
            JOIN actions head ON head.game_id = games.id AND head.seq = last.head
            WHERE games.id = {which}""",
            [parameter],
        )
        if row is None:
            return None
        people = await self._db.all(
            "SELECT number, name, user_id FROM players WHERE game_id = ?", [row["id"]]
        )
        return Table(
            id=row["id"],
            guild_id=row["guild_id"],
            channel_id=row["channel_id"] or 0,
            format=await self._format_of(row["format"], row["revision"]),
            seed=row["seed"],
            people={number: Person(name, user_id) for number, name, user_id in people},
            status=row["status"],
            stored=row["state"],
            head=row["head"],
            recent=tuple(await self.log(row["id"], row["seq"] - RECENT_ENTRIES + 1, row["seq"])),
            board_id=row["board_id"],
            ended_at=row["ended_at"] and datetime.fromtimestamp(row["ended_at"], UTC),
            sealed=bool(row["sealed"]),
        )

    async def log(self, game_id: int, first: int, last: int) -> list[LogEntry]:
        sql = """SELECT seq, actor, at, turn, notes FROM actions
            WHERE game_id = ? AND seq BETWEEN ? AND ? ORDER BY seq"""
        return [_log_entry(row) async for row in self._in_runs(sql, game_id, first, last)]

    async def history(self, table: Table, most: int) -> list[LogEntry]:
        """The latest actions that led to the table's state, the newest first. None of them is undone."""
        rows = await self._db.all(
            """WITH RECURSIVE line AS (
                SELECT seq, parent, actor, at, turn, notes FROM actions WHERE game_id = :game AND seq = :head
                UNION ALL
                SELECT a.seq, a.parent, a.actor, a.at, a.turn, a.notes
                FROM line JOIN actions a ON a.game_id = :game AND a.seq = line.parent
                LIMIT :most)
            SELECT seq, actor, at, turn, notes FROM line ORDER BY seq DESC""",
            {"game": table.id, "head": table.head, "most": most},
        )
        return list(map(_log_entry, rows))

    async def whose_turns(self, game_id: int, first: int, last: int) -> AsyncIterator[tuple[int, int | None]]:
        """When each of these actions was made, and whose turn it then was. A sealed game no longer knows."""
        sql = """SELECT made.at, iif(json_extract(head.state, '$.status') = 'playing',
                json_extract(head.state, '$.active'), NULL)
            FROM actions made JOIN actions head ON head.game_id = made.game_id AND head.seq = made.head
            WHERE made.game_id = ? AND made.seq BETWEEN ? AND ? ORDER BY made.seq"""
        async for at, active in self._in_runs(sql, game_id, first, last):
            yield at, active

    async def _in_runs(self, sql: str, game_id: int, first: int, last: int) -> AsyncIterator[sqlite3.Row]:
        """The rows for a range of actions. A log has no limit, so other tables get a turn between runs."""
        for start in range(first, last + 1, _ACTIONS_AT_ONCE):
            for row in await self._db.all(sql, [game_id, start, min(start + _ACTIONS_AT_ONCE - 1, last)]):
                yield row

    async def has_counted(self, request: Request) -> bool:
        sql = "SELECT 1 FROM actions WHERE source = ? AND request_id = ?"
        return await self._db.one(sql, [request.source, request.id]) is not None

    async def opened_by(self, source: str, request_id: int) -> int | None:
        """The game of a request that has been counted."""
        sql = "SELECT game_id FROM actions WHERE source = ? AND request_id = ?"
        row = await self._db.one(sql, [source, request_id])
        return row["game_id"] if row else None

    async def action(self, game_id: int, seq: int) -> StoredAction:
        [row] = await self._db.all("SELECT * FROM actions WHERE game_id = ? AND seq = ?", [game_id, seq])
        return _stored_action(row)

    async def latest_child(self, game_id: int, seq: int) -> StoredAction | None:
        """The action that was last undone to reach this one."""
        rows = await self._db.all(
            """SELECT * FROM actions WHERE game_id = :game AND seq > :seq AND parent = :seq
            ORDER BY seq DESC""",
            {"game": game_id, "seq": seq},
        )
        for child in map(_stored_action, rows):
            if played := await self.latest_child(game_id, child.seq) if child.aside else child:
                return played
        return None

    async def last_played(self, game_id: int, seq: int) -> StoredAction:
        """This action or, if it was made aside from play, the nearest before it that was not."""
        action = await self.action(game_id, seq)
        while action.aside and action.parent:
            action = await self.action(game_id, action.parent)
        return action

    async def commit(
        self,
        before: Table,
        after: Table,
        game: Game,
        request: Request,
        move: Move[Any],
        replaced: Table | None,
        require_open: Callable[[], Awaitable[None]],
    ) -> Table:
        """Log the move that led to `after`. A new game is given an id, and a `replaced` lobby deleted.

        `require_open` is awaited while nothing else can write, as a round or a season may just have ended.
        """
        seats_stand = (before.status, before.people) == (after.status, after.people)
        with _counting_once():
            if before.id and seats_stand and not after.over:
                await self._db.write(_INSERT_ACTION, _action_row(before, after, request, move))
                return after
            async with self._db.transaction() as db:
                await require_open()
                if not before.id:
                    after = replace(after, id=await _open(db, after, request.at))
                if isinstance(move, Rematch) and game.previous:
                    await hand_on_links(db, game.previous.id, after.id)
                final = move.seals or not after.channel_id
                voided = isinstance(move, Correction) and after.status == "abandoned"
                await db.execute(_INSERT_ACTION, _action_row(before, after, request, move))
                await _write_players(db, after, game, voided=voided)
                if after.status == "finished" and not before.over:
                    await _move_to_this_season(db, after)
                await _write_standing(db, after, game, request.at if voided else None)
                if replaced:  # only now, or a request that came twice would replace its own lobby
                    await db.execute("DELETE FROM games WHERE id = ?", [replaced.id])
                if final:
                    await seal(db, after.id)
        if final or not before.id:
            self._pruner.wake()
        return replace(after, sealed=final)

    async def set_board(self, game_id: int, message_id: int) -> None:
        await self._db.write("UPDATE games SET board_id = ? WHERE id = ?", [message_id, game_id])

    async def set_channel(self, game_id: int, channel_id: int) -> None:
        """Make the game that channel's latest, with no board yet."""
        await self._db.write(
            f"""UPDATE games SET first_channel_id = coalesce(first_channel_id, channel_id),
                channel_id = ?, board_id = NULL, arrival = {_LAST_ARRIVAL} + 1
            WHERE id = ?""",
            [channel_id, channel_id, game_id],
        )


async def _open(db: aiosqlite.Connection, table: Table, now: datetime) -> int:
    [(game_id,)] = await db.execute_fetchall(
        f"""INSERT INTO games (guild_id, channel_id, format, revision, seed, status, opened_at, arrival)
        VALUES (?, ?, ?, ?, ?, ?, ?, {_LAST_ARRIVAL}) RETURNING id""",
        [
            table.guild_id,
            table.channel_id or None,
            table.format.key,
            table.format.revision,
            table.seed,
            table.status,
            _time(now),
            table.channel_id,
        ],
    )
    await _seal_ended(db, now)
    return int(game_id)


async def _move_to_this_season(db: aiosqlite.Connection, table: Table) -> None:
    """Renumber a game that was undone and has ended again, if its number is in a season that has ended."""
    await db.execute(
        """UPDATE games SET number = (SELECT max(number) + 1 FROM games WHERE guild_id = :guild)
        WHERE id = :id AND number < (SELECT max(first_game) FROM seasons WHERE guild_id = :guild)""",
        {"id": table.id, "guild": table.guild_id},
    )


async def _write_standing(
    db: aiosqlite.Connection, table: Table, game: Game, voided_at: datetime | None
) -> None:
    await db.execute(
        """UPDATE games SET status = :status, ended_at = :ended, scored = :scored, voided_at = :voided,
            number = coalesce(number, iif(:status = 'finished',
                (SELECT coalesce(max(number), 0) + 1 FROM games WHERE guild_id = :guild), NULL))
        WHERE id = :id""",
        {
            "id": table.id,
            "guild": table.guild_id,
            "status": table.status,
            "ended": table.ended_at and _time(table.ended_at),
            "scored": game.state.scored,
            "voided": voided_at and _time(voided_at),
        },
    )


async def _seal_ended(db: aiosqlite.Connection, now: datetime) -> None:
    # Twice the window, so that an undo already on its way never finds its state gone.
    ended = await db.execute_fetchall(
        "SELECT id FROM games WHERE ended_at < ? AND NOT sealed LIMIT ?",
        [_time(now - 2 * UNDO_WINDOW), _SEALED_AT_ONCE],
    )
    for (game_id,) in ended:
        await seal(db, game_id)


async def _write_players(db: aiosqlite.Connection, table: Table, game: Game, *, voided: bool) -> None:
    """Store the players and their results.

    A voided game keeps the results that it had, for the history and so that it can be restored.
    """
    results = {seat.number: seat.result for seat in game.state.seats if seat.result or voided}
    kept = "players" if voided else "excluded"
    await execute_for_each(
        db,
        f"""INSERT INTO players
            (game_id, number, user_id, name, result, points, achievement_points, commanders)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET result = {kept}.result, points = {kept}.points,
            achievement_points = {kept}.achievement_points,
            commanders = excluded.commanders, name = iif(user_id = excluded.user_id, excluded.name, name)""",
        [
            (
                table.id,
                number,
                person.user_id,
                person.name,
                results.get(number),
                game.earned(number) if number in results else None,
                game.achievement_points(number) if number in results else 0,
                json.dumps(game.commanders(number) if number in results else []),
            )
            for number, person in table.people.items()
        ],
    )


def _action_row(before: Table, after: Table, request: Request, move: Move[Any]) -> list[object]:
    entry = after.recent[-1]
    # An undo or a redo has no state of its own.
    parent, state = (before.head or None, after.stored) if after.head == entry.seq else (None, None)
    return [
        *(request.source, request.id, move.logged),
        *(after.id, entry.seq, entry.actor, _time(entry.at), entry.turn, after.head, parent),
        NOTES.dump_json(entry.notes, exclude_defaults=True).decode(),
        state,
    ]


def _log_entry(row: sqlite3.Row) -> LogEntry:
    seq, actor, at, turn, notes = row
    return LogEntry(seq, actor, datetime.fromtimestamp(at, UTC), turn, NOTES.validate_json(notes))


def _stored_action(row: sqlite3.Row) -> StoredAction:
    [name] = json.loads(row["move"]) if row["move"] else [""]
    aside = getattr(INTENTS.get(name), "aside", False)
    return StoredAction(row["seq"], row["parent"], NOTES.validate_json(row["notes"]), row["state"], aside)


def _time(moment: datetime) -> int:
    return int(moment.timestamp())


@contextmanager
def _counting_once() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        if "request_id" in str(error):
            raise AlreadyCounted from error
        raise
