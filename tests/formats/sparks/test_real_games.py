"""What a real game does to permanents: flicker, wipes, disguises, held cards and doubled counters."""

import pytest

from harness.simulated.world import labels, said
from tests.support.cards import install_cards, row
from tests.support.refusals import refusal_code
from tests.support.wire import draws_on_board

RING = (
    "When this enchantment enters, exile another target nonland permanent.\n"
    "When this enchantment leaves the battlefield, return the exiled card to the battlefield."
)
JAIL = "When this creature enters, exile target creature until this creature leaves the battlefield."
SHIFT = "Exile target creature you control, then return that card to the battlefield under your control."
TYRANNY = (
    "When this creature enters, gain control of target creature for as long as you control this creature."
)
COPY = "You may have this creature enter as a copy of any creature"
STILLNESS = "Counters can't be put on artifacts, creatures, enchantments, or lands."
DOUBLING = (
    "If an effect would put one or more counters on a permanent you control, "
    "it puts twice that many of those counters on that permanent instead."
)


@pytest.fixture
async def pod(pod, data_dir):
    install_cards(
        data_dir,
        row("Pebble", "{2}"),
        row("Bear", "{2}{G}", "Creature — Bear"),
        row("Golem", "{4}", "Artifact Creature — Golem"),
        row("Shrine", "{3}{W}", "Enchantment"),
        row("Gold Knight", "{W}{U}", "Creature — Knight"),
        row("Prison", "{W}", "Enchantment", RING),
        row("Leash", "{U}", "Enchantment — Aura", "Enchant creature\nYou control enchanted creature."),
        row("Mimic", "{3}{U}", "Creature", f"{COPY}."),
        row("Springtime", "{4}{G}", "Enchantment", DOUBLING),
        row("Jailer", "{W}", "Creature — Human", JAIL),
        row("Stillness", "{W}", "Enchantment", STILLNESS),
        row("Hero", "{1}{R}", "Legendary Creature — Goblin"),
        row("Understudy", "{3}{U}", "Creature", f"{COPY}, except it isn't legendary."),
        row("Statue", "{4}", "Artifact", f"{COPY}, except it's an artifact in addition to its other types."),
        row(
            "Blink", "{W}", "Instant", "Exile target creature you control, then return it to the battlefield."
        ),
        row("Shift", "{W}", "Instant", SHIFT),
        row("Treason", "{R}", "Sorcery", "Gain control of target creature until end of turn. Untap it."),
        row("Warden", "{W}{U}", "Creature — Human", JAIL),
        row("Tyrant", "{U}{B}", "Creature — Dragon", TYRANNY),
        row("Summer", "{4}{G}", "Legendary Enchantment", DOUBLING),
        row("Rod of Ebb and Flow", "{3}"),
        row("Twin", "{U}{B}", "Creature", f"{COPY}."),
        row("Impostor", "{U}", "Legendary Creature", f"{COPY}, except it's legendary in addition."),
        row("Smash", "{R}", "Instant", "Destroy target artifact."),
    )
    return pod


async def add(pod, cards, user=None):
    """Through the board's form. Gives the panel."""
    return await pod.fill(await pod.press("Add", user=user), user, cards=cards)


@pytest.mark.parametrize(
    ("button", "after"),
    [("Remove", ({}, {})), ("Flicker", ({}, {"Bear": 3})), ("Steal", ({"Bear": 2}, {}))],
)
async def test_leaving_being_reset_and_being_stolen_take_two_taps(pod, button, after):
    await pod.do("fade add", card="Bear", player="Ben")
    await pod.end_turns()

    await pod.press("Bear", on=await pod.press(button))

    assert (await pod.fading("Ana"), await pod.fading("Ben")) == after


async def test_a_theft_by_another_player_takes_three(pod):
    await pod.do("fade add", card="Bear")

    await pod.press("Bear", on=await pod.press("To Cy", on=await pod.press("Steal")))

    assert await pod.fading("Cy") == {"Bear": 3}


async def test_a_stolen_permanent_that_is_flickered_goes_home_with_fresh_counters(pod, snapshot):
    await pod.do("fade add", card="Bear", player="Ben", counters=1)
    await pod.do("fade move", card="Bear")

    assert await pod.do("fade reset", card="bear") == snapshot
    assert (await pod.fading("Ana"), await pod.fading("Ben")) == ({}, {"Bear": 3})


@pytest.mark.parametrize(
    ("wipe", "left"),
    [
        ("Creatures", {"Pebble", "Shrine"}),
        ("Artifacts", {"Bear", "Shrine"}),
        ("Enchantments", {"Pebble", "Bear", "Golem"}),
        ("All nonland", set()),
    ],
)
async def test_a_wipe_takes_every_players_permanents_of_its_kind(pod, wipe, left):
    for player in ("Ana", "Cy"):
        await pod.do("fade add", card="Pebble, Bear, Golem, Shrine", player=player)

    await pod.press(wipe, on=await pod.press("Wipe"))

    assert set(await pod.fading("Ana")) == set(await pod.fading("Cy")) == left


async def test_a_face_down_card_is_no_token_and_gets_its_counters_when_turned_up(pod):
    assert "token" not in await pod.do("fade add", card="morph")
    assert await pod.fading() == {"Face-down card": 0}

    listed = await pod.press("Permanents", on=await pod.press("More"))
    form = await pod.press("Turn face up", on=await pod.press("Face-down", on=listed))
    await pod.fill(form, card="Bear")

    assert await pod.fading() == {"Bear": 3}


async def test_a_copy_fades_as_what_it_copies(pod):
    await pod.do("fade add", card="Bear", player="Ben")

    await pod.press("Copy Bear", on=await add(pod, "Mimic"))

    assert await pod.fading() == {"Mimic": 3}


async def test_a_copy_of_a_robust_card_does_not_fade(pod):
    form = await pod.press("Copy another", on=await add(pod, "Mimic"))

    assert "Robust" in said(await pod.fill(form, card="Gold Knight"))
    assert await pod.fading() == {}


async def test_an_exiled_card_comes_back_afresh_when_its_holder_fades(pod):
    await pod.do("fade add", card="Bear", player="Ben", counters=1)
    await pod.press("Exile Bear", on=await add(pod, "Prison"))
    assert await pod.fading("Ben") == {}

    await pod.end_turns(4)

    assert "Bear comes back from under Prison, with 3 fade counters" in said(pod.board)
    assert await pod.fading("Ben") == {"Bear": 3}


async def test_a_stolen_creature_goes_back_when_the_aura_leaves(pod, snapshot):
    await pod.do("fade add", card="Bear", player="Ben")
    await pod.press("Take Bear", on=await add(pod, "Leash"))

    assert await pod.do("fade remove", card="Leash") == snapshot
    assert (await pod.fading("Ana"), await pod.fading("Ben")) == ({}, {"Bear": 3})


async def test_a_holder_that_was_never_told_what_it_holds_still_reminds(pod, snapshot):
    await pod.do("fade add", card="Prison")

    assert await pod.do("fade remove", card="Prison") == snapshot


async def test_a_removal_spell_offers_only_what_it_can_hit(pod):
    await pod.do("fade add", card="Pebble, Bear", player="Ben")

    assert labels(await add(pod, "Smash")) == ["Remove Pebble"]


async def test_doubling_changes_one_seats_new_counters_until_it_is_set_back(pod, snapshot):
    await pod.press("Double Ana's", on=await add(pod, "Springtime"))
    await pod.do("fade add", card="Bear")
    await pod.do("fade add", card="Bear", player="Ben")
    assert said(pod.board) == snapshot

    await pod.pick("New counters are prevented", on=await pod.press("Permanents", on=await pod.press("More")))
    await pod.do("fade add", card="Pebble")

    assert await pod.fading() == {"Springtime": 5, "Bear": 6, "Pebble": 0}
    assert await pod.fading("Ben") == {"Bear": 3}


async def test_a_light_players_permanent_is_promised_no_counters(pod):
    await pod.do("fade add", card="Bear")
    await pod.do("emblem set", side="light")

    assert refusal_code(await pod.refused("fade adjust", card="Bear", amount=1)) == "controller_is_light"
    listed = await pod.press("Permanents", on=await pod.press("More"))
    assert "+1" not in labels(await pod.press("Bear", on=listed))


async def test_a_card_entered_after_the_upkeep_does_not_tick_in_that_turn(pod, world):
    await pod.end_turns()
    await pod.do("fade add", world.ben, card="Pebble")

    assert refusal_code(await pod.refused("fade tick", world.ben)) == "already_ticked"


async def test_entering_a_card_does_not_end_the_reminder_about_dice(pod):
    panel = await add(pod, "Golem")
    assert "dice" in await pod.end_turns(4)

    await pod.press("I keep no dice", on=panel)

    assert "dice" not in await pod.end_turns(4)


async def test_cards_from_earlier_games_are_offered_until_the_player_is_forgotten(pod, world):
    await add(pod, "Bear, Golem")
    await pod.press("End game, unscored", on=await pod.run("game end"))
    await pod.start("sparks", world.ben)

    assert labels(await pod.press("Add"))[:2] == ["Bear", "Golem"]
    assert (await pod.press("Add", user=world.ben)).modal

    await pod.press("End game, unscored", on=await pod.run("game end"))
    await pod.press("Forget me", on=await pod.run("forget-me"))
    await pod.start("sparks", world.ben)
    assert (await pod.press("Add")).modal


async def test_a_flicker_spell_offers_its_casters_own_creatures(pod):
    for player in ("Ana", "Ben"):
        await pod.do("fade add", card="Bear, Pebble", player=player, counters=1)

    await pod.press("Flicker Bear", on=await add(pod, "Blink"))

    assert (await pod.fading("Ana"), await pod.fading("Ben")) == (
        {"Bear": 3, "Pebble": 1},
        {"Bear": 1, "Pebble": 1},
    )


async def test_a_flickered_copy_chooses_again_and_goes_by_the_name_on_the_board(pod):
    await pod.do("fade add", card="Bear, Jailer", player="Ben")
    await pod.press("Copy Bear", on=await add(pod, "Mimic"))

    reset = await pod.run("fade reset", card="Mimic as Bear")
    assert await pod.fading() == {"Mimic": 4}

    assert "Exile Bear" in labels(await pod.press("Copy Jailer", on=reset))


async def test_a_flickered_face_down_card_comes_back_face_up(pod):
    await pod.do("fade add", card="morph")

    await pod.fill(
        await pod.press("It is face up", on=await pod.run("fade reset", card="morph")), card="Bear"
    )

    assert await pod.fading() == {"Bear": 3}


async def test_an_aura_that_is_flickered_with_what_it_stole_is_not_exiled(pod):
    await pod.do("fade add", card="Bear", player="Ben")
    await pod.press("Take Bear", on=await add(pod, "Leash"))

    assert "exile" not in await pod.do("fade reset", card="Bear; Leash")
    assert (await pod.fading("Ana"), await pod.fading("Ben")) == ({"Leash": 1}, {"Bear": 3})


async def test_a_copy_that_is_no_legend_fades(pod):
    await pod.fill(await pod.press("Copy another", on=await add(pod, "Understudy")), card="Hero")

    assert await pod.fading() == {"Understudy": 2}


async def test_a_wipe_takes_a_copy_by_the_type_that_it_keeps(pod):
    await pod.do("fade add", card="Bear")
    await pod.press("Copy Bear", on=await add(pod, "Statue"))

    await pod.do("fade remove", card="artifacts")

    assert await pod.fading() == {"Bear": 3}


async def test_a_double_tap_on_a_wipe_spares_what_it_brought_back(pod):
    await pod.do("fade add", card="Bear", player="Ben")
    await pod.press("Exile Bear", on=await add(pod, "Jailer"))

    await pod.double_tap("Creatures", on=await pod.press("Wipe"))

    assert await pod.fading("Ben") == {"Bear": 3}


@pytest.mark.parametrize(("card", "offer"), [("Stillness", "Prevent"), ("Springtime", "Double")])
async def test_a_change_to_new_counters_ends_with_its_card(pod, card, offer, snapshot):
    await pod.press(offer, on=await add(pod, card))

    assert await pod.do("fade remove", card=card) == snapshot

    await pod.do("fade add", card="Bear")
    assert await pod.fading() == {"Bear": 3}


@pytest.mark.parametrize(("holder", "back"), [("Jailer", {"Bear": 3}), ("Prison", {})])
async def test_a_player_who_leaves_lets_go_only_of_what_needs_no_trigger(pod, holder, back):
    await pod.do("fade add", card="Bear", player="Ben")
    await pod.press("Exile Bear", on=await add(pod, holder))

    await pod.do("eliminate", player="Ana", reason="conceded")

    assert await pod.fading("Ben") == back


async def test_despark_is_not_offered_a_face_down_card(pod):
    await pod.do("fade add", card="morph, Golem", player="Ben")

    offered = labels(await pod.press("Despark", on=await pod.press("Emblem")))

    assert [label for label in offered if label.startswith("Exile")] == ["Exile Golem"]


async def test_of_two_thefts_the_earlier_holds_again_when_the_later_ends(world, pod, snapshot):
    await pod.do("fade add", card="Bear", player="Ben")
    for thief in (world.ana, world.cy):
        await pod.press("Take Bear", on=await add(pod, "Leash", thief), user=thief)

    assert await pod.do("fade remove", card="Leash", player="Cy") == snapshot
    assert await pod.do("fade remove", card="Leash") == snapshot


async def test_a_stolen_aura_takes_its_creature_along_and_a_doubler_its_doubling(world, pod):
    await pod.do("fade add", card="Bear", player="Ben")
    await pod.press("Take Bear", on=await add(pod, "Leash"))
    await pod.press("Double", on=await add(pod, "Springtime"))

    await pod.do("fade move", world.cy, card="Leash; Springtime")

    for player in ("Ana", "Cy"):
        await pod.do("fade add", card="Pebble", player=player)
    assert await pod.fading("Ana") == {"Pebble": 2}
    assert await pod.fading("Cy") == {"Leash": 1, "Bear": 3, "Springtime": 5, "Pebble": 4}


async def test_counters_given_by_hand_are_never_doubled(pod):
    await pod.press("Double", on=await add(pod, "Springtime"))

    await pod.do("fade add", card="Golem", counters=4)

    assert (await pod.fading())["Golem"] == 4


async def test_prevention_reaches_a_latecomer_and_is_recalled_when_its_card_comes_back(world, pod, snapshot):
    await pod.press("Prevent", on=await add(pod, "Stillness"))
    await pod.do("game guest", names="Sam")
    await pod.do("fade add", card="Bear", player="Sam")
    assert await pod.fading("Sam") == {"Bear": 0}

    await pod.press("Exile Stillness", on=await add(pod, "Prison", world.ben), user=world.ben)

    assert await pod.do("fade remove", card="Prison") == snapshot


async def test_a_recovery_draw_stays_on_the_board_whatever_follows_that_turn(pod):
    await pod.do("life", amount=-50, player="Ben, Cy")
    for player in ("Ben", "Cy"):
        await pod.do("emblem recover", player=player, exile=13, graveyard=9)
    for _ in range(4):
        await pod.do("fade add", card="Bear")
        await pod.do("fade remove", card="Bear")

    assert len(await draws_on_board(pod)) == 4
    assert "flip your emblem" not in said(pod.board)
    await pod.do("eliminate", player="Cy", reason="conceded")
    assert len(await draws_on_board(pod)) == 2


async def test_an_earlier_theft_holds_again_when_the_later_thief_concedes(world, pod, snapshot):
    await pod.do("fade add", card="Bear")
    for thief in (world.ben, world.cy):
        await pod.press("Take Bear", on=await add(pod, "Leash", thief), user=thief)

    assert await pod.do("eliminate", player="Cy", reason="conceded") == snapshot


@pytest.mark.parametrize(
    "typed",
    [
        "bear token",
        "bear, token",
        "Bear, a token copy",
        "Bear (token)",
        "token copy of Bear",
        "2 Golem tokens",
        "Rod of Ebb and Flow token",
    ],
)
async def test_a_token_of_any_card_is_not_counted(pod, typed):
    refused = await pod.refused("fade add", card=typed)
    assert "sparks.tokens" in said(refused)
    assert "Counters for" not in str(labels(refused))

    await pod.refused("fade add", card=typed, counters=2)
    await pod.do("fade add", card=f"Pebble, {typed}")
    assert await pod.fading() == {"Pebble": 2}


async def test_a_token_that_leaves_does_not_take_its_namesake(pod):
    await pod.do("fade add", card="Bear")

    await pod.refused("fade remove", card="bear token")


async def steal_bens_bear(pod):
    await pod.do("fade add", card="Bear", player="Ben", counters=1)
    await pod.do("fade move", card="Bear")


@pytest.mark.parametrize(("spell", "keeper"), [("Shift", "Ana"), ("Blink", "Ben")])
async def test_a_flicker_returns_a_stolen_creature_to_whom_its_card_says(pod, spell, keeper):
    await steal_bens_bear(pod)

    await pod.press("Flicker Bear", on=await add(pod, spell))

    assert await pod.fading(keeper) == {"Bear": 3}


async def test_a_reset_asks_who_gets_a_stolen_creature_and_remembers_its_owner(pod):
    await steal_bens_bear(pod)

    await pod.press("Bear: Ana keeps it", on=await pod.press("Flicker"))
    assert await pod.fading() == {"Bear": 3}

    await pod.do("fade reset", card="Bear")
    assert await pod.fading("Ben") == {"Bear": 3}


async def test_what_entered_under_a_thief_goes_back_to_them_and_is_exiled_when_they_leave(
    world, pod, snapshot
):
    await steal_bens_bear(pod)
    await pod.do("fade reset", card="Bear", to="Ana")
    await pod.press("Take Bear", on=await add(pod, "Leash", world.cy), user=world.cy)

    await pod.do("fade remove", card="Leash")
    assert await pod.fading() == {"Bear": 3}

    assert await pod.do("eliminate", player="Ana", reason="conceded") == snapshot
    assert await pod.fading("Ben") == {}


@pytest.mark.parametrize(("card", "deed"), [("Warden", "Exile Bear"), ("Tyrant", "Take Bear")])
async def test_a_robust_card_never_fades_and_lets_go_when_it_leaves(pod, card, deed):
    await pod.do("fade add", card="Bear", player="Ben")
    await pod.press(deed, on=await add(pod, card))
    await pod.do("emblem flip")
    assert card not in await pod.do("emblem bolas")
    await pod.end_turns(4)
    assert card not in await pod.fading()
    assert await pod.fading("Ben") == {}
    await pod.refused("fade adjust", card=card, amount=1)

    await pod.press(card, on=await pod.press("Remove"))

    assert list(await pod.fading("Ben")) == ["Bear"]


async def test_a_robust_doubler_is_followed_through_a_wipe(pod):
    await pod.press("Double", on=await add(pod, "Summer"))
    await pod.do("fade add", card="Bear")

    await pod.do("fade remove", card="enchantments")
    await pod.do("fade add", card="Pebble")

    assert await pod.fading() == {"Bear": 6, "Pebble": 2}


async def test_a_copy_of_a_robust_holder_is_followed_too(pod):
    await pod.do("fade add", card="Bear", player="Ben")
    form = await pod.press("Copy another", on=await add(pod, "Mimic"))
    await pod.press("Exile Bear", on=await pod.fill(form, card="Warden"))

    await pod.do("fade remove", card="Mimic")

    assert await pod.fading("Ben") == {"Bear": 3}


@pytest.mark.parametrize(("card", "offer", "pebble"), [("Stillness", "Prevent", 0), ("Summer", "Double", 4)])
async def test_a_flickered_card_goes_on_changing_new_counters(pod, card, offer, pebble):
    await pod.do("fade add", card="Bear")
    await pod.press(offer, on=await add(pod, card))

    assert not labels(await pod.run("fade reset", card=f"{card}; Bear"))
    await pod.do("fade add", card="Pebble")

    assert (await pod.fading()).items() >= {"Bear": 3, "Pebble": pebble}.items()


@pytest.mark.parametrize(("command", "options"), [("turn next", {}), ("fade tick", {"player": "Ben"})])
async def test_a_theft_until_end_of_turn_is_over_before_the_next_upkeep(pod, command, options):
    await pod.do("fade add", card="Bear", player="Ben")
    await pod.press("Borrow Bear", on=await add(pod, "Treason"))
    assert await pod.fading() == {"Bear": 3}

    await pod.do(command, **options)

    assert (await pod.fading(), await pod.fading("Ben")) == ({}, {"Bear": 2})


async def test_a_borrowed_permanent_goes_back_to_an_earlier_thief(world, pod):
    await steal_bens_bear(pod)
    page = await pod.press("This turn only", on=await pod.press("To Cy", on=await pod.press("Steal")))
    await pod.press("Bear", on=page)

    await pod.end_turns()

    assert await pod.fading() == {"Bear": 1}


@pytest.mark.parametrize(("card", "fading"), [("Twin", {"Twin": 3}), ("Impostor", {})])
async def test_a_robust_card_fades_as_what_it_copies_unless_it_stays_a_legend(pod, card, fading):
    await pod.do("fade add", card="Bear", player="Ben")

    await pod.press("Copy Bear", on=await add(pod, card))

    assert await pod.fading() == fading
