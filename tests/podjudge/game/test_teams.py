"""Teams, and the life and turns that they may share."""

from datetime import UTC, datetime

import pytest

from podjudge.errors import Refusal
from podjudge.game.agreed_ending import EndGame
from podjudge.game.clock import SetClock
from podjudge.game.counters import ChangeCounter
from podjudge.game.game import Person
from podjudge.game.life import ChangeLife, DealDamage, Drain
from podjudge.game.lobby import Invite, Reseat, TooFewSeats
from podjudge.game.losing import Eliminate, Revive, StillAlive
from podjudge.game.turns import EndTurn, ExtraTurn, SetTurn
from tests.podjudge.game.kit import begun, kill, make, numbers, with_result
from tests.podjudge.homebrew.kit import brewed, template
from tests.support.refusals import raises_refusal

GIANT = template("two-headed-giant")
GIANTS = brewed("[table]\nteam_size = 2\nshared_life = true\nshared_turns = true")
PAIRS = brewed("[table]\nteam_size = 2\nshared_turns = true")


def lives(game):
    return [seat.life for seat in game.state.seats]


def test_opponents_hits_each_head_and_never_a_teammate():
    game = make(begun(GIANT, 4), ChangeLife(targets="opponents", amount=-2))
    assert lives(game) == [30, 30, 26, 26]
    assert lives(make(game, Drain(seat=3, each=1, gain=2))) == [28, 28, 28, 28]
    assert lives(make(game, ChangeLife(targets="everyone", amount=10, absolute=True))) == [10] * 4


def test_poison_is_shared_and_other_counters_are_not():
    game = make(
        begun(GIANT, 4),
        ChangeCounter(targets=(2,), name="poison", amount=10),
        ChangeCounter(targets=(2,), name="energy", amount=1),
        DealDamage(targets=(3,), amount=4, infect=True),
    )
    assert [seat.counters for seat in game.state.seats[2:]] == [{"poison": 14, "energy": 1}, {"poison": 14}]
    assert with_result(make(game, ChangeCounter(targets=(3,), name="poison", amount=1)), "win") == [0, 1]


@pytest.mark.parametrize(
    "blow",
    [
        ChangeLife(targets=(3,), amount=-30),
        Eliminate(seat=2, reason="conceded"),
        DealDamage(targets=(3,), amount=21, source="0/0"),
    ],
)
def test_one_heads_loss_is_the_teams(blow):
    game = make(begun(GIANT, 4), blow)
    assert (with_result(game, "win"), numbers(game.state.alive)) == ([0, 1], [0, 1])


def test_commander_damage_is_not_pooled():
    game = make(begun(GIANT, 4), *(DealDamage(targets=(head,), amount=12, source="0/0") for head in (2, 3)))
    assert (game.state.status, lives(game)) == ("playing", [30, 30, 6, 6])


def test_one_head_that_cannot_lose_keeps_the_team_in_until_it_can():
    game = make(kill(begun(GIANT, 4), 2), StillAlive(seats=(3,)))
    assert len(game.state.alive) == 4
    with pytest.raises(Refusal):
        make(game, Eliminate(seat=2, reason="decked"))
    assert with_result(make(game, ChangeCounter(targets=(3,), name="cant-lose", amount=-1)), "win") == [0, 1]


def test_a_team_goes_out_and_comes_back_as_one():
    game = kill(begun(GIANTS, 6), 3)
    assert numbers(game.state.alive) == [0, 1, 4, 5]
    assert lives(make(game, Revive(seat=2, life=5))) == [40, 40, 5, 5, 40, 40]
    assert with_result(kill(game, 0, 2, 4), "draw") == [0, 1, 2, 3, 4, 5]


def turns(game, count):
    return [numbers(make(game, EndTurn()).sides.active) for _ in range(count)]


def test_teams_take_turns_and_an_extra_one_is_the_teams():
    game = make(begun(GIANTS, 6), ExtraTurn(seat=5))
    assert turns(game, 4) == [[4, 5], [2, 3], [4, 5], [0, 1]]
    assert numbers(make(game, SetTurn(seat=3)).sides.active) == [2, 3]
    with pytest.raises(Refusal):
        make(game, SetTurn(seat=2))


def test_with_life_apart_a_teammate_plays_on_and_wins_for_both():
    game = kill(begun(PAIRS, 4), 0)
    assert turns(game, 2) == [[2, 3], [1]]
    assert with_result(kill(game, 2, 3), "win") == [0, 1]


def test_at_time_each_team_has_one_last_turn_and_a_fallen_teammate_draws_too():
    game = kill(begun(PAIRS, 4), 2)
    game.organizing = True
    make(game, SetClock(deadline=datetime(2026, 1, 1, tzinfo=UTC), stage="time"))
    assert turns(game, 2) == [[3], [0, 1]]
    assert with_result(make(game, EndTurn()), "draw") == [0, 1, 2, 3]


def test_the_draw_for_seats_keeps_teams_together():
    orders = {tuple(numbers(begun(GIANT, 4, bytes([n]), keep_order=False).state.seats)) for n in range(12)}
    assert orders == {(0, 1, 2, 3), (2, 3, 0, 1)}


def test_teams_can_be_changed_only_until_something_has_happened():
    game = make(begun(GIANT, 4), Reseat(order=(0, 2, 1, 3)), ChangeLife(targets=(0,), amount=-1))
    assert lives(make(game, Reseat(order=(3, 1, 2, 0)))) == [30, 30, 29, 29]
    with raises_refusal("teams_are_fixed"):
        make(game, Reseat(order=(0, 1, 2, 3)))


def test_no_team_is_ever_short():
    with pytest.raises(TooFewSeats):
        begun(GIANTS, 5)
    with raises_refusal("sides_are_set"):
        make(begun(GIANTS, 4), Invite(people=(Person("Late"),)))


def test_the_tables_word_names_a_team_by_either_player():
    assert with_result(make(begun(GIANT, 4), EndGame(winners=(3,))), "win") == [2, 3]
    with raises_refusal("two_teams_win"):
        make(begun(GIANTS, 6), EndGame(winners=(1, 2)))
