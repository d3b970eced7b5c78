"""Games played with moves alone, and what subscribers hear of them."""

import asyncio
import json
import subprocess
import sys

import pytest

from formats import find_formats
from harness.paths import ROOT
from podjudge.game.game import Person
from podjudge.game.life import ChangeLife
from podjudge.game.lobby import Begin, Invite, Start
from podjudge.game.phase import NotSeated
from podjudge.game.turns import EndTurn
from podjudge.game.undo import Undo
from podjudge.league.results import Decide, OrganizerVerdict, Void
from podjudge.storage.games import AlreadyCounted
from tests.support.refusals import raises_refusal

GUESTS = (Person("Sam"), Person("Kim"))
OLIVE = Person("Olive", 9)


def listen(seatside):
    heard = []

    async def subscriber(outcome):
        await asyncio.sleep(0)
        heard.append(outcome)

    seatside.tables.outcomes.subscribe(subscriber)
    return heard


@pytest.mark.parametrize("key", find_formats())
async def test_a_whole_game_is_heard_once_and_in_order(seatside, key):
    heard = listen(seatside)
    made = [await seatside.make(move) for move in (Start(format=key), Invite(people=GUESTS), Begin())]
    while not (table := made[-1].table).over:
        view = table.public_view()
        [end_turn] = [offer.intent for offer in view.offers_for("turn")]
        made.append(await seatside.make(end_turn))
        victim = next(seat.number for seat in made[-1].table.public_view().seats[::-1] if not seat.out)
        if not made[-1].table.over:
            made.append(await seatside.make(ChangeLife(targets=(victim,), amount=-9)))
    made.append(await seatside.make(Decide(verdict=OrganizerVerdict("Kim")), OLIVE, organizer=True))
    await seatside.tables.outcomes.drain(5)

    assert heard == made
    assert [outcome.table.seq for outcome in heard] == list(range(1, len(made) + 1))
    assert sorted(seat.result for seat in table.public_view().seats).count("win") == 1


async def test_a_subscriber_is_not_woken_for_what_it_rules_out(seatside):
    heard = []

    async def subscriber(outcome):
        heard.append(outcome.table.status)

    seatside.tables.outcomes.subscribe(subscriber, unless=lambda outcome: outcome.is_mid_game)
    hits = (ChangeLife(targets=(seat,), amount=amount) for seat, amount in [(0, -3), (1, -40), (2, -40)])
    for move in (Start(format="commander", players=GUESTS), *hits):
        await seatside.make(move)
        await seatside.tables.outcomes.drain(5)

    assert heard == ["playing", "finished"]


def test_moves_need_no_discord():
    check = "import sys, podjudge.services, tests.podjudge.game.moves; sys.exit('discord' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0


async def test_a_stuck_or_failing_subscriber_holds_up_nobody(seatside, errors_logged):
    async def stuck(outcome):
        await asyncio.Event().wait()

    async def failing(outcome):
        raise RuntimeError("out of order")

    seatside.tables.outcomes.subscribe(stuck)
    seatside.tables.outcomes.subscribe(failing)
    heard = listen(seatside)

    await seatside.make(Start(format="commander", players=GUESTS))
    last = await seatside.make(ChangeLife(targets=(0,), amount=-3))
    await seatside.tables.outcomes.drain(0.05)

    assert heard[-1] is last
    assert (await seatside.services.games.latest(1)).game().state.seat(0).life == 37
    assert len(errors_logged) == 2
    errors_logged.clear()


async def test_a_request_counts_once_within_its_source(seatside):
    await seatside.make(Start(format="commander", players=GUESTS))
    hit = ChangeLife(targets=(0,), amount=-3)

    await seatside.make(hit, source="web", id=7)
    last = await seatside.make(hit, source="discord", id=7)
    with pytest.raises(AlreadyCounted):
        await seatside.make(hit, source="web", id=7)

    assert await seatside.tables.at(1) == last.table
    assert last.game.state.seat(0).life == 34


async def test_the_log_keeps_each_move_and_no_name(seatside):
    await seatside.make(Start(format="commander", players=GUESTS))
    await seatside.make(ChangeLife(targets=(1, 2), amount=-40))
    await seatside.make(Decide(verdict=OrganizerVerdict("Kim")), OLIVE, organizer=True)

    rows = await seatside.services.db.all("SELECT move FROM actions ORDER BY seq")

    assert [json.loads(move) for (move,) in rows] == [
        {"start": {"format": "commander"}},
        {"life": {"targets": [1, 2], "amount": -40}},
        {"result.set": {}},
    ]


async def test_an_offer_is_good_for_its_moment_only(seatside):
    game = (await seatside.make(Start(format="commander", players=GUESTS))).game
    offered = EndTurn().as_shown(game)

    await seatside.make(offered)

    with raises_refusal("stale"):
        await seatside.make(offered)


async def test_an_organiser_needs_no_seat_and_the_log_says_so(seatside, snapshot):
    await seatside.make(Start(format="commander", players=GUESTS))
    hit = ChangeLife(targets=(0,), amount=-3)

    with pytest.raises(NotSeated):
        await seatside.make(hit, OLIVE)
    with raises_refusal("not_an_organizer"):
        await seatside.make(Void())
    for move in (hit, Undo()):
        game = (await seatside.make(move, OLIVE, organizer=True)).game
        assert game.named(game.notes[-1].text) == snapshot
    assert len(game.state.seats) == 3
