"""Results as organisers correct and add them."""

import json
from collections.abc import Callable

import aiosqlite

from podjudge.format import Format
from podjudge.game.admission import Request
from podjudge.game.lobby import enrol
from podjudge.game.rules import Game, Person
from podjudge.league.records import PastGame
from podjudge.storage.database import Database
from podjudge.storage.games import AlreadyCounted, seal


class Results:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def add(self, game: Game, request: Request) -> int:
        """Record a game played elsewhere, and give its number.

        Its one action holds its state, as the last of a sealed game does, so both are corrected alike.
        """
        async with self._db.transaction() as db:
            [(game_id, number)] = await db.execute_fetchall(
                """INSERT INTO games (guild_id, format, status, opened_at, ended_at, number, sealed)
                SELECT :guild, :format, 'finished', :now, :now, coalesce(max(number), 0) + 1, 1
                FROM games WHERE guild_id = :guild RETURNING id, number""",
                {"guild": request.guild_id, "format": game.spec.key, "now": int(request.at.timestamp())},
            )
            await _record(db, game_id, 1, game, request)
        return int(number)

    async def correct(
        self, past: PastGame, format: Format, request: Request, change: Callable[[Game], None]
    ) -> None:
        """Add the change to the game's log and make the game final. Hold its channel's lock meanwhile."""
        async with self._db.transaction() as db:
            [(seq, state)] = await db.execute_fetchall(
                """SELECT last.seq, head.state FROM actions last
                JOIN actions head ON head.game_id = last.game_id AND head.seq = last.head
                WHERE last.game_id = ? ORDER BY last.seq DESC LIMIT 1""",
                [past.id],
            )
            rows = await db.execute_fetchall(
                "SELECT number, name, user_id FROM players WHERE game_id = ?", [past.id]
            )
            game = format.play(format.spec, state, {n: Person(name, user) for n, name, user in rows}, b"")
            game.actor = enrol(game, request.person)
            with game.naming_refusals():
                change(game)
            await _record(db, past.id, seq + 1, game, request)
            await seal(db, past.id)


async def _record(db: aiosqlite.Connection, game_id: int, seq: int, game: Game, request: Request) -> None:
    state, now = game.state, int(request.at.timestamp())
    results = {seat.number: seat.result for seat in state.seats}
    await db.executemany(
        """INSERT INTO players (game_id, number, user_id, name, result, commanders) VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET commanders = excluded.commanders,
            result = coalesce(excluded.result, result)""",
        [
            (
                *(game_id, number, person.user_id, person.name, results.get(number)),
                json.dumps(game.commanders(number) if number in results else []),
            )
            for number, person in game.people.items()
        ],
    )
    notes = json.dumps([note.model_dump(exclude_none=True) for note in game.notes if note.kind == "event"])
    logged = await db.execute(
        """INSERT OR IGNORE INTO actions (interaction_id, game_id, seq, actor, at, turn, head, notes, state)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        [request.id, game_id, seq, game.actor, now, state.turn, seq, notes, state.model_dump_json()],
    )
    if not logged.rowcount:
        raise AlreadyCounted
    await db.execute(
        "UPDATE games SET status = ?, scored = ?, voided_at = ? WHERE id = ?",
        [state.status, state.scored, now if state.status == "abandoned" else None, game_id],
    )
