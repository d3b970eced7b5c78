import pytest

from harness.simulated.world import said
from tests.support.refusals import refusal_code


@pytest.fixture
async def pod(pod, world):
    await pod.start("commander", world.ben)
    return pod


async def test_undo_and_redo_walk_back_and_forth_and_are_logged(pod):
    for amount in (-1, -2, -4):
        await pod.do("life", amount=amount)

    assert await pod.do("undo") == "Undone: Ana loses 4 life: 37 → 33."
    await pod.do("undo")
    assert await pod.do("redo") == "Redone: Ana loses 2 life: 39 → 37."

    assert (await pod.seat("Ana"))["life"] == 37
    assert len((await pod.export())["log"]) == 7


async def test_a_new_action_ends_the_redo(pod):
    await pod.do("life", amount=-1)
    await pod.do("undo")
    await pod.do("life", amount=-8)
    await pod.refused("redo")

    await pod.do("undo")
    await pod.do("redo")

    assert (await pod.seat("Ana"))["life"] == 32


async def test_undo_survives_a_restart(world, pod):
    await pod.do("life", amount=-1)
    await pod.do("life", amount=-2)
    await pod.do("undo")

    await world.restart()
    await pod.do("redo")
    await pod.press("Undo")
    await pod.press("Undo")

    assert (await pod.seat("Ana"))["life"] == 40


async def test_the_end_of_a_game_is_undone_for_fifteen_minutes(world, pod):
    await pod.do("life", amount=-40)
    await world.env.advance_time(14 * 60)
    await pod.do("undo")
    assert await pod.seats("result") == {"Ana": None, "Ben": None}

    await pod.do("redo")
    await world.env.advance_time(16 * 60)

    assert refusal_code(await pod.refused("undo")) == "game_is_final"


async def test_buttons_of_an_earlier_game_do_nothing(pod):
    panel = await pod.press("Ana ")
    ending = await pod.run("life", amount=-40)
    await pod.do("game rematch")

    for stale in (await pod.press("−1", on=panel), await pod.press("Still alive", on=ending)):
        assert refusal_code(stale) == "earlier_game"
    assert await pod.seats("life") == {"Ana": 40, "Ben": 40}


async def test_two_people_pressing_end_turn_pass_one_turn(world, pod, snapshot):
    results = await pod.at_once((world.ana, pod.board, "End turn"), (world.ben, pod.board, "End turn"))

    assert (await pod.export())["turn"] == 2
    assert [result.ephemeral for result in results] == [False, True]
    assert refusal_code(results[1]) == "stale"
    assert said(results[1]) == snapshot
    assert len(pod.boards) == 1


async def test_two_people_pressing_undo_take_back_one_action(world, pod):
    await pod.do("life", amount=-1)
    await pod.do("life", amount=-2)

    await pod.at_once((world.ana, pod.board, "Undo"), (world.ben, pod.board, "Undo"))

    assert (await pod.seat("Ana"))["life"] == 39


async def test_two_life_changes_at_once_both_count(world, pod):
    mine = await pod.press("Ana ")
    his = await pod.press("Ana ", user=world.ben)

    await pod.at_once((world.ana, mine, "−1"), (world.ben, his, "−2"))

    assert "Ana · 37" in said(pod.board)
