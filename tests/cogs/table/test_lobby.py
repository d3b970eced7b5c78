import pytest

from harness.simulated.pod import Pod
from harness.simulated.world import labels, said
from tests.support.refusals import refusal_code


async def test_a_lobby_is_filled_and_begun_from_its_buttons(world, pod):
    await pod.run("game start", format="sparks")
    assert labels(pod.board) == ["Join", "Add guest", "Leave", "Begin", "Choose deck", "Web"]

    await pod.press("Join", user=world.ben)
    await pod.fill(await pod.press("Add guest"), names="Sam, Alex")
    await pod.press("Begin")

    game = await pod.export()
    assert (game["status"], game["turn"], game["active"]) == ("playing", 1, game["seats"][0]["name"])
    assert await pod.seats("life") == {"Ana": 50, "Ben": 50, "Sam": 50, "Alex": 50}
    assert len(pod.boards) == 1
    assert "Turn order, drawn at random" in said(pod.board)


async def test_named_players_begin_at_once_in_the_order_kept(world, pod):
    await pod.do(
        "game start",
        format="commander",
        players=f"{world.ben.mention} {world.cy.mention},Sam",
        keep_order=True,
        life=25,
    )

    assert list((await pod.seats("life")).items()) == [("Ana", 25), ("Ben", 25), ("Cy", 25), ("Sam", 25)]
    await pod.do("life", world.cy, amount=-1)


async def test_a_caller_who_names_themselves_takes_that_place(pod):
    await pod.do("game start", format="commander", players="Sam, ana, Alex", keep_order=True)

    assert list(await pod.seats("life")) == ["Sam", "Ana", "Alex"]


async def test_seats_are_shuffled_and_undoing_does_not_reshuffle(world):
    orders = set()
    for number in range(4):
        pod = Pod(world, world.guild.create_text_channel(f"table-{number}"))
        await pod.run("game start", format="sparks")
        await pod.do("game guest", names="A, B, C, D, E, F, G")
        await pod.do("game begin")
        order = tuple(await pod.seats("life"))
        await pod.do("undo")
        await pod.do("game begin")
        assert tuple(await pod.seats("life")) == order
        orders.add(order)
    assert len(orders) > 1


async def test_two_channels_hold_separate_games(world, pod):
    other = Pod(world, world.guild.create_text_channel("other"))
    await pod.start("sparks", "Sam")
    await other.start("commander", "Alex")

    await pod.do("life", amount=-5)

    assert await pod.seats("life") == {"Ana": 45, "Sam": 50}
    assert await other.seats("life") == {"Ana": 40, "Alex": 40}


async def test_a_channel_holds_one_game(world, pod, snapshot):
    await pod.start("sparks", "Sam")

    refusal = await pod.refused("game start", world.ben, format="commander")

    assert said(refusal) == snapshot
    assert labels(refusal) == ["Join", "Show board", "End it…"]


async def test_a_fresh_lobby_is_offered_and_an_abandoned_one_gives_way(world, pod):
    await pod.run("game start", format="sparks")
    assert "Join" in labels(await pod.refused("game start", world.ben, format="commander"))

    await world.env.advance_time(31 * 60)
    await pod.do("game start", world.ben, format="commander")

    assert (await pod.export())["format"] == "commander"
    assert len(pod.boards) == 1


async def test_someone_alone_in_a_lobby_may_start_over(pod):
    await pod.run("game start", format="sparks")
    await pod.do("game start", format="revolution")

    assert (await pod.export())["format"] == "revolution"


async def test_a_game_left_for_a_month_carries_on_from_its_buttons(world, pod):
    await pod.start("sparks", world.ben)
    await pod.do("fade add", card="Mind Stone", player="Ben")
    panel = await pod.press("Ana ")

    await world.restart()
    await world.env.advance_time(31 * 24 * 3600)
    await pod.press("−3", on=panel)
    await pod.press("End turn")

    assert await pod.seats("life") == {"Ana": 46, "Ben": 50}
    assert await pod.fading("Ben") == {"Mind Stone": 1}


async def test_two_people_of_one_name_are_told_apart(world, pod):
    twin = world.member("ana")
    await pod.start("commander", twin)

    await pod.do("life", twin, amount=-1)
    await pod.do("life", amount=-2, player="ana 2")

    assert await pod.seats("life") == {"Ana": 40, "ana 2": 37}


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ("Sam, sam", '"sam" is taken at this table'),
        ("everyone", '"everyone" is taken'),
        ("x" * 33, "from 1 to 32 characters"),
        ("<@1234>", "cannot find one of those people"),
        ("A, B, C, D, E, F, G, H", "is for 1 to 8 players"),
    ],
)
async def test_a_party_that_cannot_sit_starts_nothing(pod, players, cause):
    assert cause in said(await pod.refused("game start", format="sparks", players=players))


async def test_the_lobby_closes_when_its_last_member_leaves(world, pod):
    await pod.run("game start", format="commander")
    await pod.do("game guest", names="Sam, Alex")

    await pod.press("Sam", on=await pod.press("Leave"))
    assert list(await pod.seats("life")) == ["Ana", "Alex"]
    await pod.do("game leave")

    assert (await pod.export())["status"] == "abandoned"


async def test_leaving_a_game_in_play_offers_to_concede(world, pod):
    await pod.start("commander", world.ben, world.cy)

    await pod.press("Concede", on=await pod.refused("game leave", world.ben), user=world.ben)

    assert await pod.seats("out") == {"Ana": False, "Ben": True, "Cy": False}


async def test_reseating_keeps_the_turn_unless_it_is_the_first(pod):
    await pod.start("commander", "Ben", "Cy")
    await pod.do("game order", players="Cy, Ana, Ben")
    assert (await pod.export())["active"] == "Cy"

    await pod.end_turns()
    await pod.fill(await pod.press("Reseat", on=await pod.press("More")), order="Ben, Ana, Cy")

    assert ((await pod.export())["active"], list(await pod.seats("life"))) == ("Ana", ["Ben", "Ana", "Cy"])
    assert refusal_code(await pod.refused("game order", players="Ben, Ben, Cy")) == "incomplete_order"


async def test_a_play_command_in_a_lobby_offers_the_next_step(pod):
    await pod.run("game start", format="sparks")

    await pod.press("Begin solo practice", on=await pod.refused("fade tick"))
    form = await pod.press("Add permanent", on=await pod.refused("fade tick"))
    await pod.fill(form, cards="mind stone")

    assert await pod.do("fade tick") == "Ana's fade counters: Mind Stone 2 → 1."


async def test_a_command_with_no_game_offers_to_start_one(pod):
    await pod.press("Revolution", on=await pod.refused("life", amount=-1))

    assert (await pod.export())["format"] == "revolution"


async def test_a_rematch_keeps_players_settings_and_commanders(world, pod):
    await pod.start("commander", world.ben, life=20, casual=True)
    await pod.do("general set", card="Some Legend")
    await pod.do("life", amount=-20)

    await pod.press("Rematch", user=world.ben)

    assert await pod.seats("life") == {"Ana": 20, "Ben": 20}
    assert await pod.seats("commanders") == {"Ana": ["Some Legend"], "Ben": []}
    assert "unscored" in said(pod.board)


async def test_closing_a_lobby_cannot_end_the_game_that_it_became(pod):
    await pod.run("game start", format="sparks")
    question = await pod.run("game end")
    await pod.do("game begin")

    assert refusal_code(await pod.press("End game", on=question)) == "wrong_phase"


async def test_seats_are_not_redrawn_at_random_once_play_has_begun(pod):
    await pod.start("revolution", "Ben", "Cy")

    assert refusal_code(await pod.refused("game order")) == "incomplete_order"


async def test_a_list_of_players_may_end_with_and(pod):
    await pod.do("game start", format="commander", players='Bo, Cy and "Tom and Jerry"', keep_order=True)

    await pod.do("game order", players="Ana, Tom and Jerry, Cy and Bo")
    await pod.do("life", amount=-1, player="Bo and Tom and Jerry")

    lives = [("Ana", 40), ("Tom and Jerry", 39), ("Cy", 40), ("Bo", 39)]
    assert list((await pod.seats("life")).items()) == lives
