"""What holds after any sequence of actions, through the real action path and real SQLite."""

import itertools
import random
from collections import Counter
from datetime import UTC, datetime

import pytest

import cogs.commander
import cogs.revolution
import cogs.sparks
import cogs.table  # noqa: F401 - with the three above, it puts the buttons on the board
from cogs.table.board import board
from cogs.ui.replies import components
from formats import find_formats
from podjudge.errors import Refusal
from podjudge.game import lobby
from podjudge.game.admission import Request
from podjudge.game.export import export
from podjudge.game.rules import Person
from podjudge.game.tables import Tables
from podjudge.storage.database import Database
from podjudge.storage.games import Games
from tests.e2e.discord_limits import check_message
from tests.game.moves import random_move

FORMATS = find_formats()
NOW = datetime(2026, 1, 1, tzinfo=UTC)


def check_rules(table):
    game, seats = table.game(), export(table, [])["seats"]
    state = game.state
    for seat, exported in zip(state.seats, seats, strict=True):
        if exported.get("emblem") == "light" and not seat.out:
            assert len(exported["fading"]) == sum(permanent.printed for permanent in seat.permanents)
        assert all(each["counters"] >= 0 for each in exported.get("fading", ()))
        if state.status == "playing" and not game.question() and not seat.out:
            assert "cant-lose" in seat.counters or game.reason_to_lose(seat.number) is None
    assert all(0 <= repeat.count <= 4 for repeat in getattr(state, "repeats", ()))
    assert sum("monarch" in seat.counters for seat in state.seats) <= 1
    results = Counter(seat.result for seat in state.seats)
    if state.scored:
        assert results[None] == 0
        assert results["win"] == 1 or (results["win"] == 0 and results["draw"] >= 2)
    elif state.status == "playing":
        assert results.keys() == {None}
        assert len(state.alive) >= min(2, len(state.seats))


def check_board(table):
    reply = board(table)
    embeds = [embed.to_dict() for embed in reply.embeds]
    check_message({"content": reply.content, "embeds": embeds, "components": components(reply.rows)})


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("key", FORMATS)
async def test_random_play(tmp_path, key, seed):
    rng, format, ids = random.Random(f"{key}/{seed}"), FORMATS[key], itertools.count(1)

    def request():
        return Request(next(ids), 1, 1, Person("Ana", 1), NOW)

    def start(game):
        seats = rng.randint(format.spec.table.min_seats, format.spec.table.max_seats)
        lobby.configure(game, life=None, keep_order=True, casual=False)
        lobby.seat_party(game, [Person(f"{'*' * 31}{number}") for number in range(seats - 1)])
        lobby.begin(
            game, {name: rng.choice(list(each.choices)) for name, each in format.spec.options.items()}
        )

    async with Database.open(tmp_path / "podjudge.db") as db:
        games = Games(db, FORMATS)
        tables, accepted = Tables(games), 0
        for _ in range(150):
            before = await tables.at(1)
            if before is None or (before.over and rng.random() < 0.4):
                before = (await tables.open(request(), format, start)).table
            action, during = random_move(rng, before.game())
            try:
                after = (await tables.act(request(), action, during)).table
            except Refusal:
                assert await games.latest(1) == before
                continue
            accepted += 1
            check_rules(after)
            check_board(after)
            assert await games.latest(1) == after
            assert after.game().state.model_dump_json() == after.stored
            assert (await tables.undo(request())).table.stored == before.stored
            again = tables.redo(request()) if rng.random() < 0.5 else tables.act(request(), action, during)
            assert (await again).table.stored == after.stored
        assert accepted > 40
