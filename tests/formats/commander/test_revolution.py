import pytest

from harness.simulated.pod import Pod
from harness.simulated.world import labels, said
from tests.support.refusals import refusal_code
from tests.support.wire import table_of


@pytest.fixture
async def pod(pod, world):
    await pod.start("revolution", world.ben, world.cy, world.dee)
    return pod


async def points(pod):
    return list((await pod.seats("points")).values())


async def counts(pod):
    return {each["label"]: each["count"] for each in (await pod.export())["repeats"]}


@pytest.mark.parametrize("players", ["B", "B, C, D, E"])
async def test_it_takes_three_or_four(world, players):
    pod = Pod(world)

    refusal = await pod.refused("game start", format="revolution", players=players)

    assert "Revolution is for 3 or 4 players." in said(refusal)
    assert "`revolution.seats`" in said(refusal)


async def test_the_board_shows_30_life_the_scry_and_who_hunts_whom(pod):
    assert set((await pod.seats("life")).values()) == {30}
    assert await pod.seats("target") == {"Ana": "Dee", "Ben": "Ana", "Cy": "Ben", "Dee": "Cy"}
    assert "**Dee**: once hands are kept, you may scry 1." in said(pod.board)
    assert "Ben · 30\n🎯 hunts Ana · hunted by Cy" in said(pod.board)


async def test_a_commander_does_not_run_into_the_name_of_a_hunter(pod):
    await pod.do("general set", card="Cromat", player="Ben")
    assert "hunted by Cy · Commander: Cromat" in said(pod.board)


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("life", {"amount": -30, "by": "Dee"}),
        ("damage", {"amount": 21, "commander": "Ana"}),
        ("damage", {"amount": 10, "infect": True}),
        ("eliminate", {"reason": "decked"}),
        ("eliminate", {"reason": "conceded"}),
    ],
)
async def test_the_first_elimination_gives_the_game_to_the_hunter(pod, command, options):
    assert "Cy wins: their target, Ben, was eliminated." in await pod.do(command, player="Ben", **options)

    assert await points(pod) == [1, 0, 3, 1]
    assert await pod.seats("result") == {"Ana": "draw", "Ben": "loss", "Cy": "win", "Dee": "draw"}


@pytest.mark.parametrize(("first", "scored"), [("Ben", [1, 0, 3, 1]), ("Dee", [3, 1, 1, 0])])
async def test_the_game_waits_for_the_order_when_several_fall(pod, first, scored, snapshot):
    fall = await pod.run("life", amount=-30, player="Ben, Dee")

    assert labels(fall)[:2] == ["Ben first: Cy wins", "Dee first: Ana wins"]
    assert (await pod.export())["status"] == "playing"
    assert labels(await pod.refused("turn next"))[:2] == labels(fall)[:2]
    assert said(await pod.refused("eliminate", player="Cy")) == snapshot
    await pod.do("eliminate", player=first)
    assert await points(pod) == scored


async def test_a_fallen_hunter_can_still_win(pod):
    await pod.do("life", amount=-30, player="opponents")
    await pod.press("Ben first")

    assert await points(pod) == [1, 0, 3, 1]


async def test_a_responsible_player_who_falls_goes_first(pod):
    await pod.do("life", amount=-30, player="everyone", by="Cy")

    assert await points(pod) == [1, 1, 0, 3]


async def test_the_board_can_say_who_was_responsible(pod):
    await pod.do("life", amount=-30, player="Ana, Cy")

    await pod.press("Ben", on=await pod.press("Someone else caused it"))
    await pod.press("Cy first")

    assert await points(pod) == [1, 1, 0, 3]


async def test_a_server_may_give_the_loss_to_all_who_fell_but_the_winner(world, pod):
    await pod.choose_option("revolution.simultaneous", "all-lose")
    pod = Pod(world, world.guild.create_text_channel("later"))
    await pod.start("revolution", "Ben", "Cy", "Dee")

    await pod.press("Ben first", on=await pod.run("life", amount=-30, player="opponents"))

    assert await points(pod) == [1, 0, 3, 0]


async def test_a_second_player_falling_at_the_same_time_reopens_the_game(pod):
    ended = await pod.run("damage", amount=30, player="Ben")

    await pod.pick("Dee", on=await pod.press("Others fell", on=ended))
    await pod.press("Dee first")

    assert await points(pod) == [3, 1, 1, 0]


async def test_a_winner_by_the_tables_word_beat_their_target(pod):
    await pod.press("End game", on=await pod.run("game end", winner="Ana"))

    assert await points(pod) == [3, 1, 1, 0]


async def test_the_fifth_is_refused_with_the_rule_and_an_offer_to_end_the_turn(pod, snapshot):
    await pod.do("repeat ability", card="blood painter")
    for _ in range(3):
        await pod.press("+1 Blood Painter")

    fifth = await pod.press("+1 Blood Painter")

    assert (refusal_code(fifth), "4 times" in said(fifth)) == ("repeat_limit", True)
    assert said(fifth) == snapshot
    await pod.press("Forgot?", on=fifth)
    assert await counts(pod) == {"Blood Painter: ability (Ana)": 0}
    assert "+1 Blood Painter: ability · 0/4" in labels(pod.board)


async def test_ten_at_once_means_as_many_as_fit(pod):
    await pod.do("repeat spell", card="Opt")

    assert "Only 3 of those 10 happened. The other 7 did not." in await pod.do(
        "repeat spell", card="opt!", times=10
    )


async def test_spells_are_counted_by_caster_and_name(world, pod):
    await pod.do("repeat spell", card="Stamp", times=4)
    await pod.do("repeat spell", card="Giant")
    await pod.do("repeat spell", world.ben, card="stamp")

    assert await counts(pod) == {"Stamp (Ana)": 4, "Giant (Ana)": 1, "Stamp (Ben)": 1}


async def test_abilities_are_counted_by_owner_card_and_ability(world, pod):
    await pod.do("repeat ability", card="Blood Painter", ability="Drain", times=3)
    await pod.do("repeat ability", world.ben, card="Blood Paintre", ability="drain", owner="Ana")
    await pod.do("repeat ability", card="Blood Painter", ability="drain", copy=2)
    await pod.do("repeat ability", card="Blood Painter", ability="scry")
    await pod.do("repeat ability", world.ben, card="Blood Painter", ability="drain")

    assert list((await counts(pod)).values()) == [4, 1, 1, 1]


@pytest.mark.parametrize(("first", "then"), [("Grib, Goblin Boss", "grib"), ("Grib", "Grib, Goblin Boss")])
async def test_a_short_name_is_no_way_round_the_limit(pod, first, then):
    await pod.do("repeat ability", card=first, times=4)

    assert refusal_code(await pod.refused("repeat ability", card=then)) == "repeat_limit"


async def test_counting_a_stolen_card_as_your_own_is_questioned(world, pod, snapshot):
    await pod.do("repeat ability", card="Blood Painter", times=4)

    assert await pod.do("repeat ability", world.ben, card="Blood Painter") == snapshot


async def test_counts_survive_an_extra_turn_and_clear_for_another_player(pod):
    await pod.do("repeat spell", card="Opt", player="Cy", times=4)

    await pod.do("turn next", extra=True)
    await pod.refused("repeat spell", card="Opt", player="Cy")
    await pod.do("turn set", player="Dee")

    assert await counts(pod) == {"Opt (Cy)": 0}


async def test_counts_are_corrected_listed_and_dropped(pod):
    await pod.press("−1", on=await pod.run("repeat spell", card="Opt", times=3))
    await pod.do("repeat spell", card="Ponder")
    await pod.do("repeat set", label="pon", count=4)
    await pod.refused("repeat set", label="Opt", count=5)
    assert said(await pod.run("repeat list")) == "2/4 Opt (Ana)\n4/4 Ponder (Ana)"

    await pod.do("repeat clear", label="Opt (Ana)")

    assert await counts(pod) == {"Ponder (Ana)": 4}


async def test_idle_labels_make_room_and_live_ones_do_not(pod):
    for number in range(25):
        await pod.do("repeat spell", card=f"Spell {number}")
    assert refusal_code(await pod.refused("repeat spell", card="One more")) == "too_many_counts"

    await pod.end_turns()
    await pod.do("repeat spell", card="One more")

    assert len(await counts(pod)) == 25


async def test_a_refusal_has_its_rule_a_tap_away(pod):
    await pod.do("repeat spell", card="Opt", times=4)

    rule = await pod.press("Rule", on=await pod.refused("repeat spell", card="Opt"))

    assert "revolution.repeat-spells" in rule.response.embeds[0].footer.text


async def test_times_so_far_sets_the_count(pod):
    for times in ("2", "3"):
        form = await pod.press("Count an ability", on=await pod.press("Repeats"))
        await pod.fill(form, card="Some Artist", times=times)

    assert "3/4 Some Artist" in said(pod.board)


async def test_the_damage_page_opens_on_your_target(pod):
    await pod.press("5", on=await pod.press("Damage"))

    assert await pod.seats("life") == {"Ana": 30, "Ben": 30, "Cy": 30, "Dee": 25}


async def test_the_page_under_a_count_that_is_named_again_is_that_counts(pod):
    page = await pod.press("Repeats")
    for card, times in (("Lightning Bolt", "1"), ("Sol Ring", "1"), ("Lightning Bolt", "2")):
        page = await pod.fill(await pod.press("Count a spell", on=page), card=card, times=times)

    assert "Lightning Bolt (Ana): 4 of 4" in said(await pod.press("+2", on=page))


async def test_the_board_asks_once_who_fell_first(pod):
    await pod.do("life", amount=-30, player="Ben, Cy")

    question = (await table_of(pod)).public_view().waiting
    assert said(pod.board).count(question) == 1


async def test_a_latecomer_takes_over_the_last_players_scry(pod, world):
    await pod.press("End game, unscored", on=await pod.run("game end"))
    await pod.start("revolution", world.ben, world.cy)

    await pod.do("game join", world.dee)

    [scry] = [line for line in said(pod.board).splitlines() if "scry" in line]
    assert "Dee" in scry
