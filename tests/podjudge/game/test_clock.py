from datetime import timedelta

import pytest

from podjudge.game.clock import SetClock
from podjudge.game.game import Person
from podjudge.game.lobby import Start
from podjudge.game.losing import Eliminate, Revive
from podjudge.game.turns import EndTurn, ExtraTurn, SetTurn
from podjudge.game.undo import Redo, Undo
from tests.podjudge.game.conftest import NOW
from tests.support.refusals import raises_refusal

TIME = SetClock(deadline=NOW, stage="time")


@pytest.fixture(autouse=True)
async def game_of_three(seatside):
    await seatside.make(Start(format="commander", keep_order=True, players=(Person("Sam"), Person("Kim"))))


async def test_at_time_the_turn_is_finished_each_takes_another_and_those_still_in_draw(seatside):
    view = (await seatside.make(TIME, organizer=True)).table.public_view()
    assert (view.deadline, bool(view.last_turns)) == (None, True)
    await seatside.make(Eliminate(seat=2, reason="conceded"))

    states = [(await seatside.make(EndTurn())).game.state for _ in range(3)]

    assert [(state.active, state.status) for state in states] == [
        (1, "playing"),
        (0, "playing"),
        (0, "finished"),
    ]
    assert [seat.result for seat in states[-1].seats] == ["draw", "draw", "loss"]


async def test_added_time_calls_off_the_last_turns(seatside):
    await seatside.make(TIME, organizer=True)
    await seatside.make(SetClock(deadline=(later := NOW + timedelta(minutes=20))), organizer=True)
    for _ in range(6):
        outcome = await seatside.make(EndTurn())
    assert outcome.table.public_view().deadline == later


async def test_players_cannot_set_the_clock(seatside):
    with raises_refusal("not_an_organizer"):
        await seatside.make(TIME)


async def test_undo_and_redo_pass_over_the_clock(seatside):
    for move in (EndTurn(), TIME, EndTurn(), TIME):
        await seatside.make(move, organizer=True)
    turns = []
    for move in (Undo(), Undo(), Redo(), Redo()):
        turns.append((await seatside.make(move)).game.state.turn)
        await seatside.make(TIME, organizer=True)
    assert turns == [2, 1, 2, 3]


async def test_a_loss_can_still_be_disputed_after_the_clock_has_spoken(seatside):
    await seatside.make(Eliminate(seat=2, reason="decked"))
    assert (await seatside.make(TIME, organizer=True)).game.state.fall


async def turns_until_the_draw(seatside):
    taken = []
    while not (state := (await seatside.make(EndTurn())).game.state).over:
        taken.append(state.active)
    return taken


async def test_extra_turns_give_nobody_a_second_last_turn(seatside):
    for move in (TIME, ExtraTurn(seat=2), ExtraTurn(seat=2)):
        await seatside.make(move, organizer=True)

    assert await turns_until_the_draw(seatside) == [2, 1, 0]


async def test_a_last_turn_that_was_begun_by_mistake_is_still_to_come(seatside):
    for move in (TIME, EndTurn(), SetTurn(seat=0)):
        await seatside.make(move, organizer=True)

    assert await turns_until_the_draw(seatside) == [1, 2, 0]


async def test_a_player_who_is_revived_after_time_takes_a_last_turn(seatside):
    for move in (Eliminate(seat=2, reason="conceded"), TIME, Revive(seat=2)):
        outcome = await seatside.make(move, organizer=True)

    assert outcome.table.public_view().now == []
    assert await turns_until_the_draw(seatside) == [1, 2, 0]


async def test_nobody_is_promised_a_turn_after_their_last_or_told_of_one_that_is_called_off(seatside):
    for move in (TIME, EndTurn()):
        outcome = await seatside.make(move, organizer=True)
    assert outcome.table.public_view().now[0].code == "last-turn"
    with raises_refusal("time_is_up"):
        await seatside.make(ExtraTurn(seat=1))

    added = await seatside.make(SetClock(deadline=NOW + timedelta(minutes=20)), organizer=True)

    assert added.table.public_view().now == []
