import pytest

from harness.simulated.world import said
from tests.support.refusals import refusal_code

GUESTS = ("Ben", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal")


@pytest.mark.parametrize(
    ("seats", "life", "rune_tail"),
    [(2, 100, 150), (3, 67, 101), (4, 50, 75), (5, 40, 60), (6, 34, 51), (7, 29, 44), (8, 25, 38)],
)
async def test_200_life_is_shared_out_and_sets_rune_tails_threshold(pod, seats, life, rune_tail):
    await pod.start("dreamwizards", *GUESTS[: seats - 1])

    assert set((await pod.seats("life")).values()) == {life}
    assert f"flips at {rune_tail} life or more" in pod.board.content


async def test_the_opening_says_what_modern_players_get_wrong(pod):
    await pod.start("dreamwizards", "Ben")

    for point in ("at least 6", "no tax", "stays in the graveyard", "shuffled", "colourless", "Karakas"):
        assert point in pod.board.content


async def test_one_player_is_too_few(pod, snapshot):
    refusal = await pod.refused("game start", format="dreamwizards", players="Ana")

    assert (refusal_code(refusal), "2 to 8" in said(refusal)) == ("too_few_seats", True)
    assert said(refusal) == snapshot


@pytest.mark.parametrize(("general", "cost"), [("Grib, Goblin Boss", "6 mana"), ("Eldest Dragon", "8 mana")])
async def test_a_general_costs_at_least_six_and_is_never_taxed(pod, general, cost):
    await pod.start("dreamwizards", "Ben")
    await pod.do("general set", card=general)

    for _ in range(2):
        assert f"for {cost}" in await pod.do("general cast")
        await pod.do("general zone", zone="removed")


@pytest.mark.parametrize(
    ("zone", "where"), [("graveyard", "in the graveyard"), ("exile", "shuffled into the library")]
)
async def test_a_general_does_not_come_back_by_itself(pod, zone, where, snapshot):
    await pod.start("dreamwizards", "Ben")
    await pod.do("general cast")
    await pod.do("general zone", zone=zone)

    refusal = await pod.refused("general cast")

    assert where in said(refusal)
    assert "`dreamwizards.general-zone`" in said(refusal)
    await pod.pick("In hand", on=refusal)
    assert await pod.do("general cast") == snapshot


async def test_a_general_has_no_partner(pod):
    await pod.start("dreamwizards", "Ben")

    refusal = await pod.refused("general set", card="Tam the Weaver; Thrace, Sea Hero")

    assert "`dreamwizards.commander`" in said(refusal)


async def test_21_from_one_general_loses_across_its_deaths_and_brings_the_checklist(pod, snapshot):
    await pod.start("dreamwizards", "Ben", "Cy")
    await pod.do("damage", amount=20, player="opponents", commander="Ana")
    await pod.do("damage", amount=20, player="Ben", commander="Cy")
    await pod.do("general zone", zone="graveyard")

    lost = await pod.do("damage", amount=1, player="Ben", commander="Ana", by="Cy")

    assert await pod.seats("out") == {"Ana": False, "Ben": True, "Cy": False}
    assert lost == snapshot


async def test_rune_tail_is_flipped_on_reaching_its_threshold(pod, snapshot):
    await pod.start("dreamwizards", "Ben", "Cy")
    await pod.do("general set", card="Rune-Tail, Invented Fox")

    assert "Rune-Tail" not in await pod.do("life", amount=33)
    assert await pod.do("life", amount=1) == snapshot
    assert "Rune-Tail" not in await pod.do("life", amount=1)


async def test_ten_poison_loses_and_all_losing_together_is_a_draw(pod):
    await pod.start("dreamwizards", "Ben")

    await pod.do("counter", name="poison", amount=10, player="everyone")

    assert await pod.seats("result") == {"Ana": "draw", "Ben": "draw"}
