"""Who wins, by a target, in a star and by role."""

import pytest

from podjudge.errors import Refusal
from podjudge.game.agreed_ending import EndGame
from podjudge.game.elimination import ChooseFirst, ConfirmLosses, NameStriker
from podjudge.game.life import ChangeLife
from podjudge.game.lobby import Reseat
from podjudge.game.losing import Eliminate
from tests.podjudge.game.kit import begun, kill, make, with_result
from tests.podjudge.homebrew.kit import brewed, template, varied

STAR, KINGDOMS = template("star"), template("kingdoms")


def confirmed(game):
    return make(game, ConfirmLosses()) if game.question() else game


@pytest.mark.parametrize(
    ("falls", "winners", "if_the_fallen_can_win"),
    [
        ([[2], [3]], [0], [0]),
        ([[1], [3], [2]], [0, 4], [0, 4]),
        ([[0], [2], [3]], [], [0]),
        ([[0], [2], [3], [4]], [1], None),
        ([[0, 1, 2, 3]], [4], [0, 3, 4]),
    ],
)
def test_a_star_is_won_by_all_whose_two_are_out(falls, winners, if_the_fallen_can_win):
    for format, expected in ((STAR, winners), (varied("star", win_when_out=True), if_the_fallen_can_win)):
        if expected is not None:
            game = begun(format, 5)
            for seats in falls:
                kill(game, *seats)
            assert with_result(game, "win") == expected


@pytest.mark.parametrize(("allies", "hit"), [(False, [1, 2, 3, 4]), (True, [2, 3])])
def test_neighbours_in_a_star_are_opponents_unless_the_format_says_not(allies, hit):
    game = make(
        begun(varied("star", neighbors_are_allies=allies), 5), ChangeLife(targets="opponents", amount=-1)
    )
    assert [seat.number for seat in game.state.seats if seat.life < 40] == hit


@pytest.mark.parametrize("base", ["", "commander", "sparks"])
def test_any_format_can_be_won_by_a_target(base):
    game = begun(brewed('[table]\nwin = "target"', base), 4)
    if base == "sparks":
        assert len(kill(game, 1, 2).state.alive) == 4
    make(kill(game, 1, 2), ChooseFirst(seat=2))
    assert [seat.result for seat in game.state.seats] == ["draw", "draw", "loss", "win"]


def test_revolution_can_be_played_to_the_last_player():
    game = kill(begun(brewed('[table]\nwin = "last"', "revolution"), 3), 1)
    assert with_result(kill(game, 0), "loss") == [0, 1]


def test_the_table_may_name_several_winners_but_not_everyone():
    assert with_result(make(begun(STAR, 5), EndGame(winners=(1, 2))), "win") == [1, 2]
    for game, winners in ((begun(STAR, 5), (0, 1, 2, 3, 4)), (kill(begun(STAR, 5), 1), (1,))):
        with pytest.raises(Refusal):
            make(game, EndGame(winners=winners))


def holders(game, *roles):
    return sorted(seat.number for seat in game.state.seats if seat.secret_role in roles)


@pytest.mark.parametrize(
    ("falls", "winners", "if_only_the_living_win"),
    [
        (["King"], ["Bandit"], ["Bandit"]),
        (["Bandit", "Assassin"], ["King", "Knight"], ["King", "Knight"]),
        (["Knight", "Bandit", "Assassin"], ["King", "Knight"], ["King"]),
        (["Knight", "Bandit", "King"], ["Assassin"], ["Assassin"]),
        (["Bandit", "King"], ["Bandit"], []),
    ],
)
def test_each_role_wins_by_its_goal(falls, winners, if_only_the_living_win):
    for format, expected in (
        (KINGDOMS, winners),
        (varied("kingdoms", win_when_out=False), if_only_the_living_win),
    ):
        game = begun(format, 5)
        for role in falls:
            confirmed(kill(game, *holders(game, role)))
        assert with_result(game, "win") == holders(game, *expected)


def test_secret_partners_win_together():
    roles = "".join(
        f'[[table.roles]]\nname = "{name}"\ncount = 2\nwins = "together"\n' for name in ("Sun", "Moon")
    )
    game = begun(brewed(roles), 4)
    assert with_result(confirmed(kill(game, *holders(game, "Sun"))), "win") == holders(game, "Moon")


def test_the_king_is_public_starts_and_keeps_his_lead_in_life():
    for seed in range(5):
        game = begun(KINGDOMS, 5, bytes([seed]), life=20)
        make(game, Reseat(order=(4, 3, 2, 1, 0)))
        assert [game.state.active] == holders(game, "King")
        assert [seat.life for seat in game.state.seats] == [30, 20, 20, 20, 20]
        assert [bool(game.sides.role(seat.number)) for seat in game.state.seats] == [True, *[False] * 4]


def test_a_usurper_who_strikes_the_king_changes_places_with_him():
    game = begun(KINGDOMS, 6)
    [king], [usurper], [knight] = (holders(game, role) for role in ("King", "Usurper", "Knight"))

    make(kill(game, king), NameStriker(seat=usurper))

    seen = [(game.sides.role(each).name, game.state.seat(each).life) for each in (usurper, king)]
    assert (seen, len(game.state.alive)) == ([("King", 50), ("Usurper", 1)], 6)
    confirmed(kill(game, king, *holders(game, "Bandit", "Assassin")))
    assert with_result(game, "win") == sorted([usurper, knight])


def test_the_blow_is_asked_after_even_if_the_usurper_is_secretly_out_but_not_after_a_concession():
    game = begun(KINGDOMS, 6)
    kill(kill(game, *holders(game, "Usurper")), *holders(game, "King"))
    assert game.question()
    assert with_result(make(game, NameStriker(seat=holders(game, "Knight")[0])), "win") == holders(
        game, "Bandit"
    )

    game = begun(KINGDOMS, 6)
    assert confirmed(make(game, Eliminate(seat=game.state.active, reason="conceded"))).state.over


def test_a_role_is_shown_at_death_only_if_the_format_says_so():
    for shown in (False, True):
        game = begun(varied("kingdoms", show_role_when_out=shown), 5)
        [knight] = holders(game, "Knight")
        assert not kill(game, knight).sides.role(knight)
        assert bool(confirmed(game).sides.role(knight)) is shown


def test_practice_alone_ends_in_a_loss_even_with_targets():
    game = kill(begun(brewed("[table]\nmin_seats = 1", "revolution"), 1), 0)
    assert (with_result(game, "loss"), game.state.scored) == ([0], False)
