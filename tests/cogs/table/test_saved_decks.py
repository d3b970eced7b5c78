import pytest

from harness.simulated.world import labels, said
from podjudge.storage.decks import SavedDecks
from tests.support.cards import install_cards, row

LEGEND = "Legendary Creature — Human"


@pytest.fixture
def save(world, data_dir):
    install_cards(
        data_dir,
        row("Grib", "{R}", LEGEND),
        row("Tam", "{R}", LEGEND),
        row("Pebble", "{2}"),
        row("Pea Shooter", "{3}"),
        row("Mountain", "", "Basic Land — Mountain"),
    )

    async def save(user, name, commander, *cards):
        text = "\n".join([f"1 {card}" for card in (commander, *cards)] + [f"{99 - len(cards)} Mountain"])
        decks = SavedDecks(world.services.db)
        await decks.save(user.id, name, "dreamwizards", text, [commander], [commander, *cards, "Mountain"])

    return save


async def test_choosing_a_deck_seats_you_sets_your_commander_and_shows_only_its_verdict(
    world, pod, save, snapshot
):
    await save(world.ben, "Secret brew", "Grib", "Pebble")
    await pod.run("game start", format="commander")

    await pod.pick("Secret brew", on=await pod.press("Choose deck", user=world.ben), user=world.ben)

    assert said(pod.board) == snapshot
    assert "Secret" not in said(pod.board)


async def test_an_illegal_deck_never_blocks_the_game(world, pod, save, snapshot):
    await save(world.ana, "Wrong format", "Grib", "Pebble")
    await pod.run("game start", format="sparks")

    assert await pod.do("deck use", name="wrong format") == snapshot
    await pod.do("game begin")


async def test_your_own_cards_come_first_and_enter_with_a_tap(world, pod, save):
    await save(world.ana, "Mine", "Grib", "Pebble")
    await pod.start("sparks", world.ben)
    await pod.do("deck use", name="Mine")

    async def offered(user):
        return [choice["value"] for choice in await user.autocomplete(pod.channel, "fade add", "card", "pe")]

    assert await offered(world.ana) == ["Pebble", "Pea Shooter"]
    assert await offered(world.ben) == ["Pea Shooter", "Pebble"]
    page = await pod.press("Add")
    assert labels(page) == ["Pebble", "Type…", "Face-down"]
    await pod.press("Pebble", on=page)
    assert await pod.fading() == {"Pebble": 2}


async def test_the_lobby_warns_of_another_seats_general_and_shows_no_other_card(world, pod, save, snapshot):
    await save(world.ana, "Mine", "Grib", "Tam", "Pebble")
    await pod.run("game start", format="dreamwizards")
    await pod.do("deck use", name="Mine")
    assert said(pod.board) == snapshot

    await pod.do("game join", world.ben, commander="Tam")

    assert said(pod.board) == snapshot
    assert "Pebble" not in said(pod.board)
