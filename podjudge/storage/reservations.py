"""Requests to reserve a commander. The format's rules say what each one amounts to."""

import json
from collections.abc import Callable, Iterable
from datetime import UTC, datetime

from podjudge.cards.spelling import key_of
from podjudge.game.rules import Person
from podjudge.league.players import identity
from podjudge.league.records import CardRequest, Play
from podjudge.storage.database import Database
from podjudge.words import front_face


def same_card(name: str, other: str) -> bool:
    """Names are kept as typed while there is no card data, so they are compared loosely."""
    return key_of(front_face(name)) == key_of(front_face(other))


class Reservations:
    def __init__(self, db: Database, guild_id: int | None, format: str) -> None:
        self._db = db
        self._place = {"guild": guild_id, "format": format}

    async def all(self) -> list[CardRequest]:
        rows = await self._db.all(
            "SELECT * FROM reservations WHERE guild_id = :guild AND format = :format", self._place
        )
        requests = {
            row["id"]: CardRequest(
                row["id"], Person(row["name"], row["user_id"]), row["card"], _moment(row["asked_at"]), []
            )
            for row in rows
        }
        if requests:
            await self._find_plays(requests)
        return list(requests.values())

    async def add(
        self,
        person: Person,
        card: str,
        now: datetime,
        make_way: Callable[[list[CardRequest]], Iterable[CardRequest]],
    ) -> None:
        """`make_way` refuses, or gives the requests to drop. Nothing can change between its look and this."""
        async with self._db.transaction() as db:
            dropped = make_way(await self.all())
            await db.executemany("DELETE FROM reservations WHERE id = ?", [(each.id,) for each in dropped])
            await db.execute(
                """INSERT INTO reservations (guild_id, format, user_id, name, card, asked_at, after_game)
                SELECT :guild, :format, :user, :name, :card, :now, coalesce(max(number), 0)
                FROM games WHERE guild_id = :guild""",
                self._place
                | {"user": person.user_id, "name": person.name, "card": card, "now": int(now.timestamp())},
            )

    async def remove(self, request: CardRequest) -> None:
        await self._db.write("DELETE FROM reservations WHERE id = ?", [request.id])

    async def _find_plays(self, requests: dict[int, CardRequest]) -> None:
        # Of a player's many games with one card, only the first that stands can matter.
        rows = await self._db.all(
            """SELECT r.id, p.name, p.user_id, commanders, g.id, min(ended_at) AS ended, voided_at
            FROM games g CROSS JOIN players p ON p.game_id = g.id
            CROSS JOIN reservations r ON r.guild_id = :guild AND r.format = :format AND r.user_id IS p.user_id
            WHERE g.guild_id = :guild AND g.format = :format AND g.number IS NOT NULL
                AND result IS NOT NULL AND (ended_at, g.number) > (asked_at, after_game)
            GROUP BY r.id, p.name, commanders, voided_at ORDER BY ended""",
            self._place,
        )
        for request_id, name, user_id, commanders, game_id, ended_at, voided_at in rows:
            request = requests.get(request_id)
            if (
                request
                and identity(Person(name, user_id)) == identity(request.person)
                and any(same_card(request.card, card) for card in json.loads(commanders))
            ):
                request.plays.append(Play(game_id, _moment(ended_at), voided_at and _moment(voided_at)))


def _moment(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
