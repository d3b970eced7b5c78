"""What a table is told of a saved deck stays true."""

import pytest

from harness.simulated.pod import Pod
from harness.simulated.world import labels, said
from podjudge.game.lobby import VERDICTS
from podjudge.storage.decks import SavedDecks
from tests.support.cards import install_cards, row
from tests.support.refusals import refusal_code
from tests.support.wire import table_of

LEGEND = "Legendary Creature — Human"


@pytest.fixture(autouse=True)
def cards(data_dir):
    legends = [row(name, "{R}", LEGEND) for name in ("Grib", "Tam")]
    install_cards(data_dir, *legends, row("Pebble", "{2}"), row("Mountain", "", "Basic Land — Mountain"))


def decklist(general, *cards):
    heading = f"Commander\n1 {general}\n\nDeck\n" if general else ""
    return heading + "".join(f"1 {card}\n" for card in cards) + f"{99 - len(cards)} Mountain"


async def verdict_shown(pod):
    """The stored verdict on Ana's deck, which the board must give."""
    board = await board_of(pod)
    verdict = (await table_of(pod)).game().state.seat(0).deck.verdict
    assert f"deck {VERDICTS[verdict]}" in board
    return verdict


async def save(world, name, general, *cards):
    commanders = [general] if general else []
    text, names = decklist(general, *cards), [*commanders, *cards, "Mountain"]
    await SavedDecks(world.services.db).save(world.ana.id, name, "dreamwizards", text, commanders, names)


async def save_from_report(pod, text, format, **options):
    report = await pod.run("validate", decklist=("Mine.txt", text.encode()), format=format, **options)
    return await pod.fill(await pod.press("Save", on=report))


@pytest.fixture
async def lobby(cards, world, pod):
    await save(world, "Mine", "Grib", "Pebble", "Tam")
    await pod.run("game start", format="dreamwizards")
    await pod.do("deck use", name="Mine")
    assert await verdict_shown(pod) == "legal"
    return pod


@pytest.fixture
def office(world):
    return Pod(world, world.guild.create_text_channel("office"))


async def board_of(pod):
    await pod.world.env.advance_time(5)
    return said(pod.board)


async def ban(office, card, command="ban"):
    await office.do(f"server {command}", office.world.organizer, card=card, format="dreamwizards")


async def test_a_deck_saved_for_sparks_brings_its_general_to_dream_wizards(cards, pod):
    await save_from_report(pod, decklist("Grib", "Pebble"), "sparks")
    await pod.run("game start", format="dreamwizards")

    await pod.do("deck use", name="Mine")

    assert await pod.seats("commanders") == {"Ana": ["Grib"]}


async def test_a_ban_and_its_lifting_reach_the_lobby(lobby, office, snapshot):
    await ban(office, "Pebble")
    assert await board_of(lobby) == snapshot
    assert "Pebble" not in said(lobby.board)

    await ban(office, "Pebble", "allow")
    assert await board_of(lobby) == snapshot


async def test_a_ban_of_another_card_leaves_no_mark(world, lobby, office):
    await save(world, "Mine", "Grib", "Pebble")
    before = await lobby.export()

    await ban(office, "Tam")

    assert await lobby.export() == before


async def test_undo_does_not_bring_back_the_old_verdict(world, lobby, office, snapshot):
    await lobby.do("game join", world.ben)
    await ban(office, "Pebble")

    await lobby.do("undo")

    assert await lobby.seats("out") == {"Ana": False}
    assert await board_of(lobby) == snapshot
    await lobby.do("redo")
    assert list(await lobby.seats("out")) == ["Ana", "Ben"]
    assert await board_of(lobby) == snapshot


async def test_a_reservation_counts_from_its_game_until_its_release(world, lobby, office):
    await office.do("general reserve", world.ben, card="Tam")
    await office.run("game start", world.ben, format="dreamwizards", players="Sam")
    await office.do("general set", world.ben, card="Tam")
    await office.press("End game", await office.run("game end", world.ben, winner="Ben"), world.ben)
    assert await verdict_shown(lobby) == "illegal"

    await office.press("Release", await office.run("general release", world.ben), world.ben)
    assert await verdict_shown(lobby) == "legal"


async def test_replacing_the_list_is_judged_again(lobby, snapshot):
    question = await save_from_report(lobby, decklist("Grib", "Pebble", "Pebble"), "dreamwizards")

    await lobby.press("Replace it", on=question)

    assert await board_of(lobby) == snapshot


async def test_the_reports_rematch_checks_the_decks_again(world, lobby, office):
    await lobby.do("game join", world.ben)
    await lobby.do("game begin")
    await ban(office, "Pebble")
    await lobby.press("End game", on=await lobby.run("game end", winner="Ben"))
    report = lobby.channel.last_message
    assert labels(report) == ["Rematch", "Standings"]

    await lobby.press("Rematch", on=report)

    assert (await lobby.export())["status"] == "playing"
    assert "Ana's deck was checked again, and is now not legal." in await board_of(lobby)
    assert refusal_code(await lobby.press("Rematch", on=report, user=world.ben)) == "earlier_game"
    assert report.embeds[0].title.startswith("Game 1")


async def test_a_deck_with_no_general_does_not_inherit_the_last_decks(world, lobby):
    await save(world, "Headless", None, "Pebble")

    await lobby.do("deck use", name="Headless")

    assert (await lobby.seat("Ana"))["commanders"] == []


async def test_a_reservation_ends_in_every_lobby_when_its_holder_is_forgotten(world, lobby, office):
    await office.do("general reserve", world.ben, card="Tam")
    await office.run("game start", world.ben, format="dreamwizards", players="Sam")
    await office.do("general set", world.ben, card="Tam")
    await office.press("End game", await office.run("game end", world.ben, winner="Ben"), world.ben)
    assert await verdict_shown(lobby) == "illegal"

    await office.press("Forget me", await office.run("forget-me", world.ben), world.ben)

    assert await verdict_shown(lobby) == "legal"


async def test_a_guests_reservation_stops_binding_the_member_that_they_become(world, lobby, office):
    await office.do("general reserve", world.organizer, card="Tam", player="Sam")
    await office.run("game start", world.ben, format="dreamwizards", players="Sam")
    await office.do("general set", world.ben, card="Tam", player="Sam")
    await office.press("End game", await office.run("game end", world.ben, winner="Ben"), world.ben)
    assert await verdict_shown(lobby) == "illegal"

    await office.do("result merge", world.organizer, guest="Sam", member=world.ana)

    assert await verdict_shown(lobby) == "legal"


async def test_a_game_begins_with_the_verdicts_of_the_newest_card_data(world, lobby, data_dir):
    legends = [row(name, "{R}", LEGEND) for name in ("Grib", "Tam")]
    install_cards(data_dir, *legends, row("Pebble", "{U}"), row("Mountain", "", "Basic Land — Mountain"))
    await lobby.do("game join", world.ben)

    await lobby.do("game begin")

    assert "is now not legal" in await board_of(lobby)
