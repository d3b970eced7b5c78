"""The Oathbreaker template, from its name to the end of a game."""

import pytest

from harness.simulated.world import said
from tests.support.cards import install_cards, row

NISSA, GROW = "Nissa, Tree Friend", "Grow Tall"
LEGAL = {"legalities": {"oathbreaker": "legal"}}


@pytest.fixture(autouse=True)
def cards(data_dir):
    install_cards(
        data_dir,
        row(NISSA, "{2}{G}", "Legendary Planeswalker — Nissa", **LEGAL),
        row(GROW, "{1}{G}", "Sorcery", **LEGAL),
        row("Fog", "{G}", "Instant", **LEGAL),
        row("Peek", "{U}", "Instant", **LEGAL),
        row("Wastes", "", "Basic Land", **LEGAL),
    )


@pytest.fixture
async def studio(studio):
    await studio.create("oathbreaker")
    await studio.start("oath", "Ben")
    return studio


async def test_a_game_is_played_to_its_end_with_two_taxes(studio, snapshot):
    await studio.do("general set", card="grow tall; nissa")
    assert await studio.seats("life") == {"Ana": 20, "Ben": 20}

    assert said(await studio.refused("general cast", card="grow")) == snapshot
    assert "for 3 mana" in await studio.do("general cast")
    assert "for 2 mana" in await studio.do("general cast", card="grow")
    assert "for 4 mana" in await studio.do("general cast", card="spell")
    assert "for 5 mana" in await studio.do("general cast", card="nissa")
    page = await studio.press("Commander")
    await studio.double_tap(f"Cast {GROW}", page)
    assert f"{GROW} · tax 6" in said(studio.board)
    assert f"{NISSA} · tax 4" in said(studio.board)

    await studio.do("general set", card="grow", casts=1)
    assert f"{GROW} · tax 2" in said(studio.board)
    await studio.do("damage", amount=20, player="Ben")
    ana = await studio.seat("Ana")
    assert (ana["result"], ana["commanders"], ana["signature_spells"]) == ("win", [NISSA], [GROW])

    await studio.press("Rematch")
    assert (await studio.seat("Ana"))["signature_spells"] == [GROW]
    assert "tax 2" not in said(studio.board)


async def test_a_player_who_did_not_enter_the_planeswalker_can_say_that_it_is_there(studio):
    refusal = await studio.refused("general cast", card="signature spell")

    await studio.press("It is on the battlefield", refusal)

    assert "plus 2 tax" in await studio.do("general cast", card="spell")


async def test_the_form_names_both_and_doubts_an_off_colour_spell(studio, snapshot):
    form = await studio.press("Set commander", await studio.press("Commander"))
    await studio.fill(form, cards="nissa", spells="peek")

    assert (await studio.seat("Ana"))["signature_spells"] == ["Peek"]
    assert await studio.do("general set", card="Peek") == snapshot
    assert (await studio.seat("Ana"))["commanders"] == [NISSA]


async def test_a_report_offers_the_spells_of_a_list_that_marks_none(studio):
    text = f"Commander\n1 {NISSA}\nDeck\n1 Fog\n1 {GROW}\n57 Wastes"
    report = await studio.run("validate", decklist=("deck.txt", text.encode()))

    chosen = said(await studio.pick(GROW, on=report))

    assert "Legal in" in chosen
    assert f"signature spell: {GROW}" in chosen


async def test_both_are_cast_by_saying_so(studio):
    await studio.do("general set", card="nissa; grow tall")

    await studio.do("say", line="I cast my oathbreaker, then grow tall")
    await studio.do("say", line="cast my signature spell")

    assert f"{GROW} · tax 4" in said(studio.board)
    assert f"{NISSA} · tax 2" in said(studio.board)
