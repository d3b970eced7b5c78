import asyncio

import pytest

from formats.dreamwizards import reservations
from harness.simulated.world import said
from podjudge.errors import Refusal
from podjudge.game.game import Person
from tests.support.cards import install_cards, row
from tests.support.refusals import refusal_code

WOLF, GIRL = "Tolsimir, Friend to Wolves", "Massacre Girl"


async def listed(club):
    lines = (await club.run("general list")).response.embeds[0].description.splitlines()
    return [line.partition(" until")[0] for line in lines if line.startswith("**")]


async def hold(club):
    await club.do("general reserve", card=WOLF)
    return await club.play("dreamwizards", "Sam", general=WOLF, winner="Sam")


async def test_a_request_is_pending_until_its_holder_finishes_a_game_with_it(club):
    await club.play("dreamwizards", "Sam", general=WOLF)
    await club.do("general reserve", card="tolsimir friend to wolves")
    await club.play("dreamwizards", "Sam", general=GIRL)
    await club.play("commander", "Sam", general=WOLF)
    assert await listed(club) == [f"**{WOLF}** · Ana · pending"]

    await club.play("dreamwizards", "Sam", general=WOLF, winner="Sam", casual=True)

    assert f"Ana now holds **{WOLF}**" in said(club.reports[-1])
    await club.wait(days=400)
    assert await listed(club) == [f"**{WOLF}** · Ana · held"]


async def test_an_undo_makes_it_pending_again(club):
    await hold(club)
    await club.do("undo")
    assert await listed(club) == [f"**{WOLF}** · Ana · pending"]
    await club.do("redo")
    assert await listed(club) == [f"**{WOLF}** · Ana · held"]


async def test_a_late_void_gives_the_holder_two_more_weeks(club):
    await hold(club)
    await club.wait(days=30)
    await club.organize("result void", game=1)
    await club.wait(days=13)
    assert await listed(club) == [f"**{WOLF}** · Ana · pending"]
    await club.wait(days=2)
    assert await listed(club) == []


async def test_a_request_lapses_after_fourteen_days_and_a_later_game_does_not_revive_it(club, world):
    await club.do("general reserve", card=WOLF)
    await club.wait(days=13.9)
    assert refusal_code(await club.refused("general reserve", world.ben, card=WOLF)) == "general_taken"
    await club.wait(days=0.2)
    await club.play("dreamwizards", "Sam", general=WOLF)
    await club.do("general reserve", world.ben, card=WOLF)
    assert await listed(club) == [f"**{WOLF}** · Ben · pending"]


async def test_people_asking_at_once_get_one_holder(club, world):
    book = reservations.ReserveList(world.services.db, world.guild.id, world.env.now())
    asks = (book.ask(Person(f"Player {n}", n), WOLF) for n in range(1, 6))

    outcomes = await asyncio.gather(*asks, return_exceptions=True)

    assert sum(isinstance(outcome, Refusal) for outcome in outcomes) == 4
    assert await listed(club) == [f"**{WOLF}** · Player 1 · pending"]


async def test_a_new_request_replaces_a_pending_one_but_asks_before_dropping_a_held_one(club, snapshot):
    await club.do("general reserve", card=GIRL)
    await hold(club)
    question = await club.refused("general reserve", card=GIRL)
    assert await listed(club) == [f"**{WOLF}** · Ana · held"]

    assert said(await club.press("Switch", on=question)) == snapshot

    assert await listed(club) == [f"**{GIRL}** · Ana · pending"]
    assert refusal_code(await club.press("Switch", on=question)) == "reservation_changed"


async def test_only_the_holder_or_an_organiser_releases(club, world):
    await hold(club)
    assert refusal_code(await club.refused("general release", world.ben, player="Ana")) == "not_an_organizer"
    assert refusal_code(await club.refused("general release", world.ben)) == "no_reservation"
    question = await club.refused("general release", world.organizer, player=world.ana.mention)
    assert await listed(club) == [f"**{WOLF}** · Ana · held"]
    await club.press("Release", on=question, user=world.organizer)
    assert (
        refusal_code(await club.press("Release", on=question, user=world.organizer)) == "reservation_changed"
    )
    await club.do("general reserve", world.ben, card=WOLF)
    await club.do("general release", world.ben)
    assert await listed(club) == []


async def test_an_organiser_reserves_for_a_guest_whose_game_elsewhere_counts(club):
    assert (
        refusal_code(await club.refused("general reserve", card=GIRL, player="Émile")) == "not_an_organizer"
    )
    assert "(a guest)" in await club.organize("general reserve", card=GIRL, player="Émile")
    await club.organize(
        "result add", format="dreamwizards", players="Sam, éMILE", winner="Sam", commanders=f";{GIRL}"
    )
    assert await listed(club) == [f"**{GIRL}** · Émile · held"]


async def test_naming_the_general_afterwards_confirms_it(club):
    await club.do("general reserve", card=WOLF)
    await club.play("dreamwizards", "Sam")
    await club.organize("result set", game=1, commanders=f"{WOLF};")
    assert await listed(club) == [f"**{WOLF}** · Ana · held"]


@pytest.mark.parametrize("card", ["Sol Ring", "Jace Beleren"])
async def test_the_card_must_be_able_to_be_a_general(club, card, snapshot):
    assert said(await club.refused("general reserve", card=card)) == snapshot
    assert card not in await club.suggested("general reserve", "card", card)
    assert WOLF in await club.suggested("general reserve", "card", "tols")


async def test_a_general_banned_on_the_server_is_refused(club, snapshot):
    await club.organize("server ban", card=WOLF, format="dreamwizards")
    assert said(await club.refused("general reserve", card=WOLF)) == snapshot


async def test_a_name_taken_without_card_data_is_matched_once_it_comes(club, world, data_dir, snapshot):
    assert "not checked" in await club.do("general reserve", card="cromat")
    install_cards(data_dir, row("Cromat", "{W}{U}{B}{R}{G}", "Legendary Creature — Illusion"))
    assert refusal_code(await club.refused("general reserve", world.ben, card="Cromat")) == "general_taken"
    assert said(await club.refused("general reserve", world.ben, card="Zzyzx")) == snapshot
    assert "Cromat has been asked for by Ana" in said(
        await club.validate("1 Cromat", "dreamwizards", world.ben)
    )


async def test_validate_names_a_reserved_general_anywhere_in_someone_elses_deck(club, world):
    deck = f"Commander\n1 Mowu, Loyal Companion\n\nDeck\n1 {WOLF}\n98 Forest"
    await hold(club)
    assert f"{WOLF} is reserved by Ana" in said(await club.validate(deck, "dreamwizards", world.ben))
    assert "reserve" not in said(await club.validate(deck, "dreamwizards"))
    assert "reserve" not in said(await club.validate(deck, "commander", world.ben))


async def test_a_pending_request_warns_until_it_lapses(club, world):
    await club.do("general reserve", card=WOLF)
    assert f"{WOLF} has been asked for by Ana" in said(await club.validate(WOLF, "dreamwizards", world.ben))
    await club.wait(days=15)
    assert "reserve" not in said(await club.validate(WOLF, "dreamwizards", world.ben))


async def test_the_list_pages_and_has_a_cap(club, monkeypatch):
    monkeypatch.setattr(reservations, "_MOST_RESERVATIONS", 16)
    for n in range(16):
        await club.organize("general reserve", card=f"General {n:02}", player=f"Guest {n}")
    assert refusal_code(await club.refused("general reserve", card=WOLF)) == "too_many_reservations"
    assert "General 15" in said(await club.press("Next", on=await club.run("general list")))


async def test_the_report_says_when_no_general_was_named_or_a_held_one_was_played(club, world):
    await hold(club)
    await club.do("general reserve", world.ben, card=GIRL)
    await club.start("dreamwizards", world.ben, "Sam")
    await club.do("general set", card=WOLF, player="Sam")

    await club.press("End game", on=await club.run("game end", winner="Ana"))
    report = club.reports[-1]

    assert said(report).splitlines()[-3:-1] == [
        f"⚠️ Sam played **{WOLF}**, which Ana holds.",
        f"⏳ **{GIRL}** stays pending, since Ben named no General. An organiser can add it with /result set.",
    ]


async def test_a_renamed_holder_is_listed_and_released_under_their_latest_name_here(
    club, elsewhere, world, snapshot
):
    await hold(club)
    for place, nick in ((club, "Anna"), (elsewhere, "Incognito")):
        world.env.backend.get_member(place.world.guild.id, world.ana.id).nick = nick
        await place.play("sparks", "Sam", winner="Sam")

    assert await listed(club) == [f"**{WOLF}** · Anna · held"]
    assert await club.read("general release", world.organizer, player="Anna") == snapshot


async def test_a_game_that_is_undone_for_a_late_request_confirms_it(club):
    await club.play("dreamwizards", "Sam", general=WOLF)
    await club.do("undo")
    await club.do("general reserve", card=WOLF)
    await club.world.env.advance_time(60)
    await club.do("redo")
    assert await listed(club) == [f"**{WOLF}** · Ana · held"]


async def test_a_confirming_game_is_found_in_any_run_of_a_long_history(club, monkeypatch):
    monkeypatch.setattr("podjudge.storage.reservations._GAMES_AT_ONCE", 2)
    for player, card in (("Kim", WOLF), ("Sam", GIRL)):
        await club.organize("general reserve", card=card, player=player)
        for commanders in (";", ";", ";", f"{card};", ";", ";", ";"):
            game = {"players": f"{player}, Lee", "winner": "Lee", "commanders": commanders}
            await club.organize("result add", format="dreamwizards", **game)
    assert await listed(club) == [f"**{GIRL}** · Sam · held", f"**{WOLF}** · Kim · held"]


async def test_a_format_based_on_dream_wizards_confirms_a_reservation_for_good(club, world):
    await club.run("format create", world.organizer, name="Short Dreams", base="dreamwizards")
    await club.do("general reserve", card=WOLF)

    await club.play("short dreams", "Sam", general=WOLF)

    assert f"Ana now holds **{WOLF}**" in said(club.reports[-1])
    file = ("format.toml", b'name = "Short Dreams"\nextends = "commander"')
    question = await club.run("format import", world.organizer, file=file)
    await club.press("Replace", on=question, user=world.organizer)
    assert await listed(club) == [f"**{WOLF}** · Ana · held"]


async def test_taking_a_held_general_warns_at_once_but_not_its_holder(club, world):
    await hold(club)
    await club.run("game start", format="dreamwizards")
    await club.press("Join", user=world.ben)

    assert "reserved by" not in await club.do("general set", card=WOLF)
    form = await club.press("Set General", user=world.ben)
    [panel] = (await club.fill(form, world.ben, cards=WOLF)).followups
    assert f"{WOLF} is reserved by another player" in said(panel)
