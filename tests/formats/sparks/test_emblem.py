import pytest

from harness.simulated.pod import Pod
from harness.simulated.world import labels, said
from tests.support.refusals import refusal_code


async def light(pod, *names):
    for name in names:
        await pod.do("emblem set", side="light", player=name)


async def test_the_game_opens_with_the_hand_procedure_and_nothing_ticks(pod):
    assert "`sparks.opening-hand`" in pod.board.content
    assert "End turn" in pod.board.content
    assert set((await pod.seats("life")).values()) == {50}
    assert set((await pod.seats("emblem")).values()) == {"dark"}


async def test_a_turn_ends_with_the_drain_and_the_next_begins_in_order(pod):
    await pod.do("life", amount=-50, player="Ben")
    await pod.do("fade add", card="Brief Beast", player="Ben")

    await pod.end_turns()

    assert (
        "Ana loses 1 life to the DARK emblem: 50 → 49. "
        "Turn 2: Ben. "
        "Ben's protection ends. "
        "Ben gains 1 life from the LIGHT emblem: 7 → 8. "
        "Ben's fade counters: Brief Beast 2 → 1."
    ) in said(await pod.run("game log"))
    await pod.end_turns()
    assert (await pod.seat("Ben"))["life"] == 8


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("life", {"amount": -60}),
        ("damage", {"amount": 50}),
        ("eliminate", {"reason": "decked"}),
        ("eliminate", {"reason": "effect"}),
    ],
)
async def test_a_dark_player_who_would_lose_recovers_at_once(pod, command, options):
    await pod.do(command, player="Ben", **options)

    ben = await pod.seat("Ben")
    assert (ben["life"], ben["emblem"], ben["protected"], ben["out"]) == (7, "light", True, False)
    assert labels(pod.board)[0] == "Count piles: Ben"


async def test_the_drain_itself_is_recovered_from_and_play_goes_on(pod):
    await pod.do("life", amount=1, set=True)

    await pod.press("End turn")

    assert ((await pod.export())["active"], (await pod.seat("Ana"))["life"]) == ("Ben", 7)
    await pod.end_turns(2)
    assert (await pod.seat("Ana"))["protected"]
    await pod.end_turns()
    assert not (await pod.seat("Ana"))["protected"]


async def test_disputing_the_drain_still_passes_one_turn(pod):
    await pod.do("fade add", card="Bear", player="Ben")
    await pod.do("life", amount=1, set=True)
    await pod.press("End turn")

    await pod.press("Still alive")

    ana = await pod.seat("Ana")
    assert (ana["life"], ana["emblem"], (await pod.export())["turn"]) == (0, "dark", 2)
    assert await pod.fading("Ben") == {"Bear": 2}


async def test_a_recovery_draws_a_quarter_and_a_half_in_public(pod):
    await pod.do("life", amount=-50)

    drawn = await pod.fill(await pod.press("Count piles"), exile="13", graveyard="9")

    recovery = (await pod.seat("Ana"))["recovery"]
    assert (len(set(recovery["exile"])), len(set(recovery["graveyard"]))) == (3, 4)
    assert set(recovery["exile"]) <= set(range(1, 14))
    assert set(recovery["graveyard"]) <= set(range(1, 10))
    [announced] = drawn.followups
    assert not announced.ephemeral
    assert "from the top of your 13-card exile." in announced.content
    assert "That leaves 15 in exile." in said(pod.board)
    assert "Count piles: Ana" not in labels(pod.board)


async def test_undoing_a_recovery_draws_the_same_cards_again(pod):
    await pod.do("life", amount=-50)
    first = await pod.do("emblem recover", exile=60, graveyard=30)
    await pod.do("undo")
    await pod.do("undo")
    await pod.do("roll")
    await pod.do("eliminate", player="Ana")

    assert await pod.do("emblem recover", exile=60, graveyard=30) == first


async def test_recoveries_have_no_limit_and_wait_in_line(pod):
    for _ in range(3):
        await pod.do("life", amount=0, set=True)
        await pod.do("emblem bolas")

    draws = {await pod.do("emblem recover", exile=80, graveyard=0) for _ in range(3)}

    assert len(draws) == 3
    assert (await pod.seat("Ana"))["pending_recoveries"] == 0


async def test_recover_with_none_pending_asks_a_dark_player_and_refuses_a_light_one(pod):
    await pod.press("Yes, recover", on=await pod.refused("emblem recover", exile=4, graveyard=3))

    ana = await pod.seat("Ana")
    assert (ana["life"], ana["emblem"], len(ana["recovery"]["exile"])) == (7, "light", 1)
    assert labels(await pod.refused("emblem recover", exile=4, graveyard=3)) == ["Rule"]


async def test_protection_stops_damage_but_not_life_loss(pod):
    await pod.do("life", amount=-50, player="Ben")

    await pod.do("damage", amount=9, player="Ben, Cy", lifelink=True)
    await pod.do("damage", amount=9, player="Ben", infect=True)
    await pod.do("life", amount=-2, player="Ben")

    assert await pod.seats("life") == {"Ana": 59, "Ben": 5, "Cy": 41, "Dee": 50}
    assert (await pod.seat("Ben"))["counters"] == {}


async def test_conceding_is_never_replaced_and_a_dark_concession_sets_nothing_off(pod):
    await light(pod, "Cy")
    await pod.do("eliminate", player="Ben", reason="conceded")

    assert ((await pod.seat("Ben"))["out"], (await pod.seat("Cy"))["emblem"]) == (True, "light")


@pytest.mark.parametrize(("clears", "out"), [("no", True), ("yes", False)])
async def test_ten_poison_kills_through_a_recovery_unless_it_clears(world, pod, clears, out):
    await pod.choose_option("sparks.recovery_clears_poison", clears)
    pod = Pod(world, world.guild.create_text_channel("later"))
    await pod.start("sparks", "Ben", "Cy")
    await light(pod, "Cy")

    await pod.do("counter", name="poison", amount=10)

    assert ((await pod.seat("Ana"))["out"], (await pod.seat("Cy"))["emblem"]) == (
        out,
        "dark" if out else "light",
    )


@pytest.mark.parametrize("reason", ["effect", "conceded"])
async def test_a_light_death_flips_every_other_light_player_once(pod, reason):
    await light(pod, "Ana", "Ben", "Cy")

    cascade = await pod.do("eliminate", player="Ana", reason=reason)

    assert await pod.seats("emblem") == {"Ana": "light", "Ben": "dark", "Cy": "dark", "Dee": "dark"}
    assert [line.split("**")[1] for line in cascade.splitlines() if "sacrifice a land" in line] == [
        "Ben",
        "Cy",
    ]
    await pod.do("undo")
    assert await pod.seats("emblem") == {"Ana": "light", "Ben": "light", "Cy": "light", "Dee": "dark"}


async def test_simultaneous_losses_spare_those_who_only_now_went_light(pod):
    await light(pod, "Ana", "Ben")

    await pod.do("life", amount=-50, player="Cy, Ana")

    assert await pod.seats("out") == {"Ana": True, "Ben": False, "Cy": False, "Dee": False}
    assert await pod.seats("emblem") == {"Ana": "light", "Ben": "dark", "Cy": "light", "Dee": "dark"}


async def test_a_light_player_who_fell_at_the_same_time_is_not_saved_by_the_cascade(pod):
    await light(pod, "Ana", "Ben")
    loss = await pod.run("life", amount=-50)

    await pod.pick("Ben", "Cy", on=await pod.press("Others fell", on=loss))

    assert await pod.seats("out") == {"Ana": True, "Ben": True, "Cy": False, "Dee": False}
    assert (await pod.seat("Cy"))["emblem"] == "light"


async def test_a_dark_player_outlives_the_light_ones_who_fell_with_them(pod):
    await light(pod, "Ana", "Ben", "Cy")

    await pod.do("life", amount=-50, player="everyone")

    assert await pod.seats("result") == {"Ana": "loss", "Ben": "loss", "Cy": "loss", "Dee": "win"}


async def test_bolas_costs_a_dark_player_three_life_a_card_and_a_permanent(pod, snapshot):
    await light(pod, "Ben")

    assert await pod.do("emblem bolas") == snapshot
    assert (await pod.seat("Ana"))["life"] == 47
    assert (await pod.seat("Ben"))["emblem"] == "light"


async def test_a_light_bolas_caster_at_three_sets_off_the_cascade_and_recovers(pod):
    await light(pod, "Ana", "Ben")
    await pod.do("life", amount=3, set=True)

    penalty = await pod.do("emblem bolas")

    ana = await pod.seat("Ana")
    assert (ana["life"], ana["emblem"], (await pod.seat("Ben"))["emblem"]) == (7, "light", "dark")
    assert [line.split("**")[1] for line in penalty.splitlines() if "sacrifice a land" in line] == ["Ben"]


async def test_which_cards_are_bolas_is_the_servers_choice(world, pod):
    await pod.refused("emblem bolas", card="Herald of Bolas")
    await pod.press("It was cast", on=await pod.refused("fade add", card="Nicol Bolas, the Example"))
    assert (await pod.seat("Ana"))["life"] == 47

    await pod.choose_option("sparks.bolas", "any-bolas")
    later = Pod(world, world.guild.create_text_channel("later"))
    await later.start("sparks")
    assert "loses 3 life for casting Herald of Bolas" in await later.do(
        "emblem bolas", card="herald of bolas"
    )


async def test_the_voluntary_flip_shows_its_checklist_and_warning(pod, snapshot):
    flipped = await pod.do("emblem flip", graveyard=11)

    assert "choose 2 cards of the 11 in your graveyard" in flipped
    assert flipped == snapshot
    ana = await pod.seat("Ana")
    assert (ana["life"], ana["emblem"], ana["protected"], ana["pending_recoveries"]) == (
        50,
        "light",
        False,
        0,
    )


async def test_the_voluntary_flip_is_on_your_own_turn(world, pod):
    await pod.press("It is Cy's turn", on=await pod.refused("emblem flip", world.cy), user=world.cy)

    await pod.do("emblem flip", world.cy)
    assert refusal_code(await pod.refused("emblem flip", world.cy)) == "already_light"


async def test_despark_needs_dark_and_respark_light_and_each_costs_two(pod, snapshot):
    await pod.refused("emblem respark")
    assert "mana value 4 or more" in await pod.do("emblem despark")
    await light(pod, "Ana")
    await pod.refused("emblem despark")

    assert "two mana" not in await pod.do("emblem respark", mode="red-green")
    assert await pod.do("emblem respark", mode="blue-green") == snapshot
    assert (await pod.seat("Ana"))["life"] == 44


async def test_life_that_a_player_does_not_have_cannot_be_paid(pod):
    await pod.do("life", amount=1, set=True)

    assert refusal_code(await pod.refused("emblem despark")) == "cannot_pay_life"


@pytest.mark.parametrize(
    ("choice", "effect"),
    [
        ("1 life", "gains 1 life"),
        ("+1/+1", "put a +1/+1 counter"),
        ("Treasure", "create a Treasure"),
        ("Proliferate", "Pebble (3)"),
    ],
)
async def test_death_rewards_are_under_emblem(pod, choice, effect):
    await pod.do("fade add", card="Pebble")

    assert effect in said(await pod.press(choice, on=await pod.press("Emblem")))


async def test_style_points_are_three_for_guru_and_one_for_the_others(pod):
    await pod.do("emblem style", guru=5)
    await pod.fill(await pod.press("Style points", on=await pod.press("More")), guru="2", apac="1", euro="1")
    assert (await pod.seat("Ana"))["bank"] == 8

    await pod.refused("emblem style", guru=5, apac=3)
    await pod.end_turns(4)
    assert refusal_code(await pod.refused("emblem style", guru=1, player="Ben")) == "past_the_opening_hand"


async def test_everything_on_the_emblem_is_set_by_hand_and_sets_nothing_off(pod):
    await light(pod, "Ana", "Ben")

    await pod.do("emblem set", side="dark", protected=True, bank=4, recoveries=1)

    ana = await pod.seat("Ana")
    assert (ana["emblem"], ana["protected"], ana["bank"], ana["pending_recoveries"]) == ("dark", True, 4, 1)
    assert (await pod.seat("Ben"))["emblem"] == "light"


async def test_sparks_has_no_commanders(pod):
    assert (
        refusal_code(await pod.refused("damage", amount=3, player="Ben", commander="Ana")) == "no_commanders"
    )
    assert refusal_code(await pod.refused("general cast")) == "not_in_this_format"


async def test_one_bolas_button_pays_once(pod):
    panel = await pod.press("Emblem")

    await pod.double_tap("Cast Bolas", on=panel)

    assert (await pod.seat("Ana"))["life"] == 47


async def test_an_old_offer_to_recover_does_not_reuse_its_counts(pod):
    offer = await pod.refused("emblem recover", exile=4, graveyard=3)
    await pod.do("life", amount=-1)

    assert refusal_code(await pod.press("Yes, recover", on=offer)) == "stale"


async def test_a_player_who_dies_of_poison_is_not_told_to_count_piles(pod):
    assert "👉" not in await pod.do("counter", name="poison", amount=10)
