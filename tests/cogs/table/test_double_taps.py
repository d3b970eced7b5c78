"""A double tap counts once, wherever its second half lands, and no press that was meant is lost."""

import pytest

from harness.simulated.world import labels, said
from tests.support.finger import Finger
from tests.support.wire import draws_on_board

GAPS = pytest.mark.parametrize("gap", [0.3, 0.5])


@pytest.fixture
async def sparks(pod, world):
    await pod.start("sparks", world.ben, world.cy, world.dee)
    return pod


@pytest.fixture
def finger(pod):
    return Finger(pod)


async def tap_twice(finger, label, on, gap):
    """The second tap lands on whatever has been drawn in the button's place."""
    button = finger.find(label, on)
    await finger.tap(button)
    await finger.tap(finger.in_place_of(button), gap)


async def turn(pod):
    return (await pod.world.services.tables.at(pod.channel.id)).game().state.turn


@GAPS
@pytest.mark.parametrize("board_moves", [False, True])
async def test_end_turn_skips_nobody(sparks, finger, gap, board_moves):
    if board_moves:
        await sparks.do("roll", dice="d6")

    await finger.tap(finger.find("End turn", sparks.board))
    await finger.tap(finger.find("End turn", sparks.board), gap)

    assert await turn(sparks) == 2


async def test_a_run_of_taps_ends_one_turn_and_a_pause_ends_the_next(sparks, finger):
    for gap in (5, 0.4, 0.4, 0.4):
        await finger.tap(finger.find("End turn", sparks.board), gap)
    assert await turn(sparks) == 2

    await finger.tap(finger.find("End turn", sparks.board), 0.7)
    assert await turn(sparks) == 3


@GAPS
async def test_bolas_is_paid_for_once(sparks, finger, gap):
    before = (await sparks.seat("Ana"))["life"]

    await tap_twice(finger, "Cast Bolas", await sparks.press("Emblem"), gap)

    assert (await sparks.seat("Ana"))["life"] == before - 3


@GAPS
async def test_one_move_is_redone(sparks, finger, gap):
    for life in (11, 12):
        await sparks.do("life", amount=life, set=True)
    for _ in range(2):
        await sparks.do("undo")

    await tap_twice(finger, "Redo", await sparks.press("More"), gap)

    assert (await sparks.seat("Ana"))["life"] == 11


@GAPS
async def test_the_life_pad_takes_no_tap_that_was_aimed_at_a_card(sparks, finger, gap):
    await sparks.do("fade add", card="Mind Stone")
    before = await sparks.seats("life")

    await tap_twice(finger, "Mind Stone", await sparks.press("Flicker"), gap)

    assert "Ben −1" in labels(sparks.panel())
    assert await sparks.seats("life") == before


async def test_a_panel_that_arrives_under_the_finger_takes_no_tap(sparks, finger):
    await finger.tap(finger.find("More", sparks.board))
    before = finger.screen()

    await finger.tap(finger.find("Log", sparks.panel()), 0.4)

    assert finger.screen() == before


@pytest.mark.parametrize("gap", [0, 0.4, 2])
async def test_a_cast_from_the_hand_adds_no_tax(pod, world, finger, gap, snapshot):
    await pod.start("commander", world.ben)
    await pod.do("general zone", zone="hand")
    cast = finger.find("Cast", await pod.press("Commander"))

    await finger.tap(cast)
    await finger.tap(cast, gap)
    await finger.tap(finger.in_place_of(cast), 0.2)

    game = (await world.services.tables.at(pod.channel.id)).game()
    assert [each.casts for each in game.state.seats[0].commanders] == [0]
    assert said(pod.panel()) == snapshot


@pytest.mark.parametrize("gap", [0, 0.4, 2])
@pytest.mark.parametrize(
    ("page", "label"), [("Wipe", "All nonland"), ("Steal", "Mind Stone"), ("Ben 5", "−10")]
)
async def test_a_success_stays_shown(sparks, finger, page, label, gap):
    await sparks.do("life", amount=5, player="Ben", set=True)
    await sparks.do("fade add", card="Mind Stone", player="Ben")
    button = finger.find(label, await sparks.press(page))
    await finger.tap(button)
    success = finger.screen()

    await finger.tap(button, gap)

    assert finger.screen() == success


async def test_a_tap_lost_to_another_players_blow_is_refused_aloud(sparks, finger, world, snapshot):
    button = finger.find("−1", await sparks.press("Cy "))
    await finger.tap(button)
    await sparks.do("life", world.dee, amount=-99, player="Ben")

    await finger.tap(button, 0.3)

    assert said(sparks.panel()) == snapshot


async def test_life_takes_every_quick_tap_and_so_do_its_neighbours(sparks, finger):
    page, before = await sparks.press("Ben "), (await sparks.seat("Ben"))["life"]
    sparks.world.env.backend.advance_clock(1)

    for label in ("−1", "−1", "−1", "−2", "+1", "−1"):
        await finger.tap(finger.find(label, page), 0.2)

    assert (await sparks.seat("Ben"))["life"] == before - 5


async def test_a_fifth_repeat_is_refused_aloud_however_quick(pod, world, finger, snapshot):
    await pod.start("revolution", world.ben, world.cy)
    await pod.do("repeat spell", card="Opt")
    page = await pod.press("Repeats")

    for gap in (5, 0.2, 0.2, 0.2):
        await finger.tap(finger.find("+1", page), gap)

    assert said(pod.panel()) == snapshot


async def test_a_quick_press_of_another_control_counts(sparks, finger):
    page, before = await sparks.press("Emblem"), (await sparks.seat("Ana"))["life"]

    await finger.tap(finger.find("Cast Bolas", page))
    await finger.tap(finger.find("1 life", page), 0.2)
    await finger.tap(finger.find("End turn", sparks.board), 0.2)

    assert (await sparks.seat("Ana"))["life"] == before - 3 + 1 - 1


async def test_another_players_quick_press_counts(sparks, finger, world):
    await finger.tap(finger.find("End turn", sparks.board))
    await Finger(sparks, world.ben).tap(finger.find("End turn", sparks.board), 0.3)

    assert await turn(sparks) == 3


async def test_typed_commands_are_not_taps(sparks, finger, world):
    await finger.tap(finger.find("End turn", sparks.board))
    for _ in range(2):
        world.env.backend.advance_clock(0.2)
        await sparks.end_turns()

    assert await turn(sparks) == 4


async def test_pile_positions_stay_until_they_are_dismissed(sparks, world):
    await sparks.do("life", amount=-99, player="Ben")
    await sparks.fill(await sparks.press("Count piles", user=world.ben), world.ben, exile="8", graveyard="6")
    positions = await draws_on_board(sparks)
    assert len(positions) == 2

    await sparks.end_turns(2)
    await world.restart()
    await sparks.do("life", amount=-1)
    assert await draws_on_board(sparks) == positions

    await sparks.press("Cards taken: Ben", user=world.ben)
    assert await draws_on_board(sparks) == []
    assert "Cards taken: Ben" not in labels(sparks.board)


async def test_another_players_tap_dismisses_pile_positions_only_after_a_question(sparks, world):
    await sparks.do("life", amount=-99, player="Ben")
    await sparks.fill(await sparks.press("Count piles", user=world.ben), world.ben, exile="8", graveyard="6")

    asked = await sparks.press("Cards taken: Ben")
    assert len(await draws_on_board(sparks)) == 2

    await sparks.press("Ben has the cards", on=asked)
    assert await draws_on_board(sparks) == []


async def test_pile_positions_leave_with_their_player(sparks, world):
    await sparks.do("life", amount=-99, player="Ben")
    await sparks.fill(await sparks.press("Count piles"), exile="8", graveyard="6")

    await sparks.do("life", amount=-99, player="Ben")

    assert await draws_on_board(sparks) == []
