import pytest

from harness.simulated.pod import Pod
from harness.simulated.world import labels, said
from tests.support.refusals import refusal_code


async def upkeep(pod):
    """Round the table to Ana again."""
    return await pod.end_turns(4)


@pytest.mark.parametrize(
    ("card", "name", "counters"),
    [
        ("pebble", "Pebble", 2),
        ("Hydra", "Hydra", 1),
        ("Brief Beast", "Brief Beast", 2),
        ("Giant", "Giant // Stamp", 3),
        ("Herald of Bolsa", "Herald of Bolas", 2),
    ],
)
async def test_counters_are_the_mana_value_or_the_printed_fading(pod, card, name, counters):
    await pod.do("fade add", card=card)

    assert await pod.fading() == {name: counters}


@pytest.mark.parametrize(
    ("card", "why"),
    [
        ("Gold Knight", "Gold Knight is Robust, because its mana cost has more than one colour."),
        ("Zap", "exile it as it resolves, unless you paid buyback"),
        ("Soldier", "tokens do not fade"),
    ],
)
async def test_a_card_that_does_not_fade_says_why(pod, card, why):
    assert why in said(await pod.refused("fade add", card=card))


async def test_several_cards_enter_as_one_action(pod, snapshot):
    added = await pod.run("fade add", card="Pebble; Gold Knight;;Unheard Of ; Bear")

    assert said(added) == snapshot
    assert await pod.fading() == {"Pebble": 2, "Bear": 3}
    await pod.pick("5 fade counters", on=added)
    assert await pod.fading() == {"Pebble": 2, "Bear": 3, "Unheard Of": 5}


async def test_an_unknown_card_asks_for_its_counters(pod):
    await pod.pick("0 fade counters", on=await pod.refused("fade add", card="a: 100% new card", player="Ben"))

    assert await pod.fading("Ben") == {"a: 100% new card": 0}


async def test_a_permanent_is_exiled_as_its_last_counter_comes_off(pod, snapshot):
    await pod.do("fade add", card="Pebble; Trinket")

    first = await upkeep(pod)
    assert first == snapshot
    assert await pod.fading() == {"Pebble": 1}
    assert await upkeep(pod) == snapshot
    assert await pod.fading() == {}


async def test_a_server_may_wait_one_more_upkeep(world, pod, snapshot):
    await pod.choose_option("sparks.fade_exile", "next-upkeep")
    later = Pod(world, world.guild.create_text_channel("later"))
    await later.start("sparks")
    for table in (pod, later):
        await table.do("fade add", card="Hydra")

    assert "exile Hydra" in await pod.do("fade tick"), "a running game keeps its options"
    assert "exile" not in await later.end_turns()
    assert await later.fading() == {"Hydra": 0}
    assert await later.end_turns() == snapshot


async def test_printed_fading_on_a_robust_card_runs_as_printed(pod, snapshot):
    await pod.do("fade add", card="Brief Hero")

    assert "Brief Hero 1 → 0" in await upkeep(pod)
    assert await upkeep(pod) == snapshot


async def test_under_light_only_printed_fading_counts_down(pod, snapshot):
    await pod.do("fade add", card="Pebble; Brief Beast")
    assert await pod.do("emblem flip") == snapshot
    await pod.do("fade add", card="Bear")

    await upkeep(pod)
    await upkeep(pod)
    assert await pod.fading() == {"Brief Beast": 0}
    assert await upkeep(pod) == snapshot


async def test_printed_fading_on_a_fragile_card_ends_in_exile(pod, snapshot):
    await pod.do("fade add", card="Brief Beast")
    await upkeep(pod)

    assert await upkeep(pod) == snapshot


@pytest.mark.parametrize(("refade", "pebble"), [("fresh", 2), ("resume", 1)])
async def test_going_dark_puts_the_counters_back(world, pod, refade, pebble):
    await pod.choose_option("sparks.refade", refade)
    pod = Pod(world, world.guild.create_text_channel("later"))
    await pod.start("sparks")
    await pod.do("fade add", card="Pebble; Brief Beast")
    await pod.do("fade tick")
    await pod.do("emblem flip")
    await pod.do("fade add", card="Bear")

    assert f"put fade counters back on Pebble ({pebble}) and Bear (3)." in await pod.do("emblem bolas")
    assert await pod.fading() == {"Pebble": pebble, "Brief Beast": 1, "Bear": 3}


async def test_a_table_with_dice_is_reminded_and_one_without_is_not(pod, snapshot):
    await pod.do("fade add", card="Pebble", player="Cy")
    await pod.do("emblem set", player="Cy", dice=False)

    assert await pod.end_turns() == snapshot
    assert "👉" not in await pod.end_turns()
    await pod.do("emblem set", player="Cy", dice=True)
    assert await pod.end_turns(4) == snapshot


async def test_no_upkeep_ticks_twice_unless_asked_to(pod):
    await pod.do("fade add", card="Bear", player="Ben")
    await pod.end_turns()

    shown = await pod.refused("fade tick", player="Ben")
    assert "Bear 3 → 2" in said(shown)
    await pod.double_tap("Tick again", on=shown)

    assert await pod.fading("Ben") == {"Bear": 1}


async def test_a_table_that_never_ends_a_turn_ticks_in_rotation(world, pod):
    for user in (world.ana, world.cy):
        await pod.do("fade add", user, card="Bear")

    for user in (world.ana, world.cy, world.ana):
        await pod.do("fade tick", user)
    await pod.do("fade tick", again=True)

    assert (await pod.fading(), await pod.fading("Cy")) == ({}, {"Bear": 2})


async def test_the_next_seats_tick_offers_end_turn_which_skips_it(world, pod):
    await pod.do("fade add", world.ben, card="Bear")

    ticked = await pod.run("fade tick", world.ben)
    assert labels(ticked) == ["End Ana's turn too"]
    await pod.press("End Ana's", on=ticked)

    assert ((await pod.export())["active"], await pod.fading("Ben")) == ("Ben", {"Bear": 2})
    await pod.refused("fade tick", world.ben)
    await pod.end_turns(4)
    assert await pod.fading("Ben") == {"Bear": 1}


async def test_catching_up_several_turns_skips_every_tick_made_for_them(pod):
    for player in ("Ben", "Dee"):
        await pod.do("fade add", card="Bear", player=player)
        await pod.do("fade tick", player=player)

    await pod.end_turns(3)

    assert (await pod.fading("Ben"), await pod.fading("Dee")) == ({"Bear": 2}, {"Bear": 2})


async def test_a_tick_by_hand_may_be_for_an_extra_turn(pod):
    for player in ("Ben", "Ana"):
        await pod.do("fade add", card="Bear", player=player)
        await pod.do("fade tick", player=player)

    await pod.do("turn next", extra=True)
    await pod.end_turns()

    assert (await pod.fading(), await pod.fading("Ben")) == ({"Bear": 2}, {"Bear": 2})


async def test_taking_off_the_last_counter_exiles_but_setting_none_does_not(pod, snapshot):
    await pod.do("fade add", card="Hydra; Pebble")

    listed = await pod.press("Permanents", on=await pod.press("More"))
    assert said(await pod.press("−1", on=await pod.press("Hydra", on=listed))) == snapshot
    await pod.do("fade adjust", card="Pebble", amount=0, set=True)

    assert await pod.fading() == {"Pebble": 0}


async def test_the_bolas_sacrifice_is_not_sent_to_exile(pod, snapshot):
    await pod.do("fade add", card="Pebble")
    await pod.do("emblem bolas")

    assert await pod.do("fade remove", card="Pebble") == snapshot


async def test_a_player_who_leaves_takes_their_own_and_returns_what_they_stole(pod):
    await pod.do("fade add", card="Bear; Pebble", player="Ben")
    await pod.do("fade add", card="Hydra")
    await pod.do("fade move", card="Bear")
    await pod.do("fade move", card="Hydra", to="Ben")

    await pod.do("eliminate", player="Ben", reason="conceded")
    assert (await pod.fading(), await pod.fading("Ben")) == ({"Hydra": 1}, {})

    await pod.do("game revive", player="Ben")
    assert await pod.fading("Ben") == {"Pebble": 2}


async def test_undo_takes_a_tick_back(pod, snapshot):
    await pod.do("fade add", card="Hydra")
    await pod.do("fade tick")

    assert await pod.do("undo") == snapshot
    assert await pod.fading() == {"Hydra": 1}
    assert await pod.do("fade tick") == snapshot


async def test_proliferate_adds_to_what_has_counters_and_not_to_the_bank(pod):
    await pod.do("emblem style", guru=1)
    await pod.do("fade add", card="Pebble; Trinket")
    await pod.do("fade add", card="Bear", player="Ben")

    await pod.do("fade proliferate")
    await pod.do("fade proliferate", card="pebble; bear")

    assert (await pod.fading(), await pod.fading("Ben")) == ({"Pebble": 4, "Trinket": 0}, {"Bear": 4})
    assert (await pod.seat("Ana"))["bank"] == 3
    assert refusal_code(await pod.refused("fade proliferate", card="Trinket")) == "no_fade_counter"


async def test_the_bank_goes_on_your_own_fragile_permanents(pod):
    await pod.do("emblem style", guru=1, euro=1)
    await pod.do("fade add", card="Pebble; Brief Hero")
    await pod.do("fade add", card="Bear", player="Ben")

    await pod.do("fade bank", card="Pebble", amount=3)

    assert (await pod.fading(), (await pod.seat("Ana"))["bank"]) == ({"Pebble": 5, "Brief Hero": 1}, 1)
    for options in ({"card": "Pebble", "amount": 2}, {"card": "Bear"}, {"card": "Brief Hero"}):
        await pod.refused("fade bank", **options)
    await pod.do("emblem flip")
    await pod.refused("fade bank", card="Pebble")


async def test_a_board_wipe_removes_everyones_at_once(pod, snapshot):
    await pod.do("fade add", card="Pebble; Bear")
    await pod.do("fade add", card="Hydra; Bear", player="Ben")
    await pod.do("emblem set", side="light", player="Ben")

    wiped = await pod.press("Creatures", on=await pod.press("Wipe"))

    assert said(wiped) == snapshot
    await pod.do("undo")
    await pod.do("fade remove", card="all", player="everyone")
    assert await pod.fading() == {}


async def test_a_name_that_two_players_have_means_the_callers_or_asks(world, pod, snapshot):
    for player in ("Ana", "Ben", "Cy"):
        await pod.do("fade add", card="Pebble", player=player)

    await pod.do("fade adjust", world.ben, card="Pebble", amount=2)
    await pod.do("fade remove", card="peb")

    assert await pod.fading("Ben") == {"Pebble": 4}
    assert said(await pod.refused("fade remove", card="Pebble")) == snapshot
    await pod.refused("fade adjust", card="Pebble", player="Cy", amount=-3)


async def test_a_stolen_permanent_fades_by_its_new_controllers_emblem(world, pod, snapshot):
    await pod.do("fade add", card="Bear", counters=1)
    await pod.do("emblem set", side="light", player="Ben")

    assert await pod.do("fade move", world.ben, card="Bear") == snapshot
    await pod.do("fade move", card="Bear", to="Cy")

    assert await pod.seats("fading") == {
        "Ana": [],
        "Ben": [],
        "Cy": [{"card": "Bear", "counters": 3}],
        "Dee": [],
    }


async def test_permanents_are_capped_and_listed_in_pages(world, pod):
    await pod.do("fade add", card=";".join(["Pebble"] * 50))

    assert refusal_code(await pod.refused("fade add", card="Bear")) == "too_many_permanents"
    listing = await pod.run("fade list", world.organizer)
    assert "Page 2 of 2" in said(await pod.press("Next", on=listing, user=world.organizer))
