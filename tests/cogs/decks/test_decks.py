"""/validate, /card and /deck, through the real bot."""

from datetime import UTC, datetime

import pytest

from harness.simulated.world import controls, labels, said
from podjudge.decks.readers import MAX_BYTES
from podjudge.errors import Refusal
from podjudge.storage.decks import MAX_DECKS, SavedDecks
from tests.podjudge.decks.judging import COMMANDER, SPARKS, swapped
from tests.support.cards import install_cards, install_rulings, row
from tests.support.refusals import refusal_code

UNMARKED = swapped(COMMANDER, "Commander", "1 Wall of Omens").replace("\nDeck\n", "\n").replace("\n\n", "\n")
UNMARKED = "".join(UNMARKED.rsplit("1 Wall of Omens\n", 1))


def validate(world, text, user=None, **options):
    data = text if isinstance(text, bytes) else text.encode()
    return (user or world.ana).slash(world.channel, "validate", decklist=("My_deck.txt", data), **options)


async def save(world, report, name):
    form = await world.ana.click(report.response, label="Save deck")
    return await world.ana.submit_modal(form, {"name": name})


def menu(result):
    return next(item for item in controls(result) if "options" in item)


async def ban(world, format, card, allowed=False):
    await world.services.db.write(
        "INSERT INTO server_cards VALUES (?, ?, ?, ?)", [world.guild.id, format, card, allowed]
    )


async def test_a_legal_sparks_deck_gets_a_private_report_in_one_message(world, snapshot):
    result = await validate(world, SPARKS, format="sparks")

    assert result.response.ephemeral
    assert said(result).startswith("✅ Legal in Stained Glass Sparks\n100 cards\n")
    assert "White 10/10: Teyo, the Shieldmage (WAR walker)" in said(result)
    assert result.response.embeds[0].footer.text == snapshot
    assert (labels(result), result.response.attachments) == (["Share verdict", "Save deck"], [])


async def test_a_fault_has_its_line_its_rule_and_its_fix(world, snapshot):
    result = await validate(world, f"1 Mana Crypt\n{swapped(SPARKS, '1 Sol Ring', '')}", format="sparks")

    assert all(each in said(result) for each in ("Line 1: Mana Crypt", "`sparks.bans`"))
    assert said(result) == snapshot
    assert "Colour assignment" not in said(result)
    assert "Colour assignment" in (await result.response.attachments[0].read()).decode()


async def test_with_no_format_each_gives_its_verdict_and_the_nearest_its_report(world, snapshot):
    result = await validate(world, SPARKS)

    assert [line[0] for line in result.response.content.splitlines()] == ["✅", "❔", "❔", "❌"]
    assert result.response.content == snapshot
    assert result.response.embeds[0].title == "✅ Legal in Stained Glass Sparks"

    other = await world.ana.click(result.response, label="Revolution")
    assert other.response.embeds[0].title.endswith(" in Revolution")


async def test_another_formats_report_brings_its_file_and_takes_the_last_away(world):
    result = await validate(world, COMMANDER)

    sparks = await world.ana.click(result.response, label="Stained Glass Sparks")
    assert len(sparks.response.attachments) == 1

    assert (await world.ana.click(sparks.response, label="Commander")).response.attachments == []


async def test_a_long_report_fits_and_is_attached_whole(world, data_dir):
    install_cards(data_dir, row("Sol Ring"))
    await world.restart()
    text = "\n".join(f"1 @everyone _Zzyzx_ {number} {'*_' * 30}" for number in range(300))

    result = await validate(world, text, format="sparks")

    [embed], [file] = result.response.embeds, result.response.attachments
    assert len(embed.description) <= 4096
    assert "@everyone" not in embed.description
    assert "Fix: deck size" in embed.description
    assert "Line 300:" in (await file.read()).decode()


async def test_the_commander_is_chosen_from_a_menu_even_after_a_restart(world, snapshot):
    result = await validate(world, UNMARKED, format="commander")
    assert said(result) == snapshot
    assert menu(result)["options"][0]["label"] == "Tolsimir, Friend to Wolves"

    await world.restart()
    chosen = await world.ana.select(result.response, ["Tolsimir, Friend to Wolves"])

    assert said(chosen).startswith("✅ Legal in Commander\n100 cards · commander: Tolsimir")
    assert "Tolsimir" in said(await world.ana.click(chosen.response, label="Share verdict"))


async def test_the_commander_option_names_it(world):
    result = await validate(world, UNMARKED, format="dreamwizards", commander="tolsimir")

    assert said(result).startswith("✅ Legal in Dream Wizards EDH\n100 cards · General: Tolsimir")


async def test_a_shared_verdict_is_public_and_names_no_card(world):
    result = await validate(world, swapped(SPARKS, "1 Sol Ring", "1 Mana Crypt"), format="sparks")

    shared = await world.ana.click(result.response, label="Share verdict")

    assert not shared.response.ephemeral
    assert said(shared).splitlines()[:3] == [
        "Ana's deck:",
        "❌ Not legal in Stained Glass Sparks",
        "100 cards · 1 fault",
    ]
    assert "Crypt" not in said(shared)


async def test_a_list_is_pasted_in_one_box_or_two(world):
    first, second = SPARKS.split("// Lands")
    form = await world.ana.slash(world.channel, "validate", format="sparks")

    result = await world.ana.submit_modal(form, {"decklist": first, "more": second})

    assert result.response.ephemeral
    assert said(result).startswith("✅ Legal in Stained Glass Sparks")


async def test_a_paste_that_fills_its_box_asks_for_the_rest(world):
    text = "".join(
        f"{line} ^{'Have' * 25}^\n" if line[:1] == "1" else f"{line}\n" for line in SPARKS.splitlines()
    )
    form = await world.ana.slash(world.channel, "validate", format="sparks")

    asked = await world.ana.submit_modal(form, {"decklist": text[:4000]})
    assert asked.response.ephemeral
    assert refusal_code(asked) == "list_cut_off"
    partial = await world.ana.click(asked.response, label="That is all of it")
    assert said(partial).startswith("❌")

    rest = text[text.rindex("\n", 0, 4000) + 1 :]
    form = await world.ana.click(asked.response, label="Add the rest")
    whole = await world.ana.submit_modal(form, {"decklist": rest[:4000], "more": rest[4000:]})
    assert said(whole).startswith("✅ Legal in Stained Glass Sparks\n100 cards")


async def test_a_player_with_too_many_checks_under_way_is_told_to_try_again(world, monkeypatch):
    monkeypatch.setattr("podjudge.runtime.heavy_work.JOBS_FOR_EACH_USER", 0)

    result = await validate(world, SPARKS, format="sparks")

    assert result.response.ephemeral
    assert refusal_code(result) == "busy"


async def test_an_empty_box_offers_the_examples(world):
    offer = await world.ana.submit_modal(await world.ana.slash(world.channel, "validate"), {"decklist": ""})

    result = await world.ana.click(offer.response, label="Sparks, illegal")

    assert result.response.embeds[0].title == "❌ Not legal in Stained Glass Sparks"


@pytest.mark.parametrize(
    ("data", "says"), [(b"%PDF-1.4", "PDF"), (b"https://moxfield.com/decks/x", "Export"), (b"\n", "empty")]
)
async def test_what_is_no_list_is_answered_privately(world, data, says):
    result = await validate(world, data)

    assert result.response.ephemeral
    assert says in said(result)


async def test_a_huge_file_is_refused_without_being_downloaded(world, monkeypatch):
    monkeypatch.delattr("discord.Attachment.read")

    assert "over 1 MiB" in said(await validate(world, b"x" * (MAX_BYTES + 1)))


async def test_a_servers_bans_show_there_and_nowhere_else(world, snapshot):
    await ban(world, "sparks", "Sol Ring")
    await ban(world, "sparks", "Mana Crypt", allowed=True)
    user = world.env.create_user("Eve")

    assert said(await validate(world, SPARKS, format="sparks")) == snapshot
    assert (
        said(await world.ana.slash(world.channel, "card", name="Mana Crypt", format="sparks"))
    ) == snapshot
    assert said(await user.slash("card", name="Sol Ring", format="sparks")) == snapshot


async def test_a_deck_is_saved_listed_checked_again_and_deleted(world, snapshot):
    assert said(await save(world, await validate(world, COMMANDER), "Wolves")) == snapshot

    listing = await world.ana.slash(world.channel, "deck list")
    assert listing.response.ephemeral
    assert said(listing) == snapshot

    [again] = (await world.ana.select(listing.response, [menu(listing)["options"][0]["value"]])).followups
    assert said(again).startswith("✅ Legal in Commander")

    deleted = await world.ana.slash(world.channel, "deck delete", name="wolves")
    assert (await deleted.response.attachments[0].read()).decode() == COMMANDER
    assert said(await world.ana.slash(world.channel, "deck list")) == snapshot


async def test_saving_over_a_deck_asks_first(world):
    decks = SavedDecks(world.services.db)
    await save(world, await validate(world, COMMANDER), "Mine")

    asked = await save(world, await validate(world, SPARKS), "mine")
    assert [deck.text for deck in await decks.all(world.ana.id)] == [COMMANDER]

    await world.ana.click(asked.response, label="Replace it")
    assert [(deck.text, deck.format) for deck in await decks.all(world.ana.id)] == [(SPARKS, "sparks")]


async def test_nobody_else_reaches_a_deck_or_a_draft(world, snapshot):
    decks = SavedDecks(world.services.db)
    await save(world, await validate(world, COMMANDER), "Secret")
    [deck] = await decks.all(world.ana.id)
    draft = await decks.add_draft(world.ana.id, "", COMMANDER, ())

    assert "Secret" not in said(await world.ben.slash(world.channel, "deck list"))
    assert said(await world.ben.slash(world.channel, "deck delete", name="Secret")) == snapshot
    assert await world.ben.autocomplete(world.channel, "deck delete", "name", "") == []
    assert len(await world.ana.autocomplete(world.channel, "deck delete", "name", "sec")) == 1
    # The buttons reach decks and drafts only through these.
    assert await decks.get(world.ben.id, deck.id) is None
    with pytest.raises(Refusal):
        await decks.draft(world.ben.id, draft.id)


async def test_decks_are_capped_drafts_expire_and_a_user_can_be_forgotten(world):
    db, decks = world.services.db, SavedDecks(world.services.db)
    for number in range(MAX_DECKS):
        await decks.save(world.ana.id, f"{'*' * 58}{number}", "sparks", "1 Forest", ["_" * 90], ["Forest"])
    report = await validate(world, SPARKS)

    assert "25 saved decks" in said(await save(world, report, "One more"))
    assert len(menu(await world.ana.slash(world.channel, "deck list"))["options"]) == MAX_DECKS

    await db.write("UPDATE deck_drafts SET checked_at = checked_at - 90000")
    assert refusal_code(await world.ana.click(report.response, label="Share verdict")) == "list_expired"

    assert await decks.forget(world.ana.id) == MAX_DECKS
    assert await db.all("SELECT id FROM deck_drafts UNION SELECT id FROM saved_decks") == []


@pytest.mark.parametrize("wait", [lambda world: world.env.advance_time(3601), lambda world: world.restart()])
async def test_an_expired_draft_is_deleted_within_the_hour_and_at_start(world, wait):
    await validate(world, SPARKS)
    await SavedDecks(world.services.db).add_draft(world.ana.id, "New", SPARKS, ())
    await world.env.advance_time(24 * 3600)
    await world.services.db.write("UPDATE deck_drafts SET checked_at = 0 WHERE name <> 'New'")

    await wait(world)

    assert [draft["name"] for draft in await world.services.db.all("SELECT name FROM deck_drafts")] == ["New"]


async def test_a_saved_decks_verdict_is_todays(world):
    services = world.services
    await save(world, await validate(world, COMMANDER), "Wolves")
    [deck] = await SavedDecks(services.db).all(world.ana.id)
    format = services.formats["dreamwizards"]
    appraise, now = services.deck_checker.appraise, datetime.now(UTC)

    assert (await appraise(deck, format, world.guild.id, now))[0] == "legal"
    await ban(world, "dreamwizards", "Sol Ring")
    assert (await appraise(deck, format, world.guild.id, now))[0] == "illegal"


async def test_card_says_where_a_fragile_card_goes(world, snapshot):
    result = await world.ana.slash(world.channel, "card", name="mind stone", format="sparks")

    assert not result.response.ephemeral
    assert "2 fade counters" in said(result)
    assert said(result) == snapshot


async def test_card_shows_the_image_every_format_and_all_rulings(world, data_dir):
    image = "https://cards.example/mind.jpg"
    install_cards(data_dir, row("Mind Stone", image_uris={"normal": image}), row("Wind Stone"))
    install_rulings(data_dir, "Mind Stone", *(f"Ruling {number}. {'Words. ' * 40}" for number in range(12)))
    await world.restart()

    offer = await world.ana.slash(world.channel, "card", name="Bind Stone")
    result = await world.ana.click(offer.response, label="Mind Stone")

    [shown] = result.followups
    [embed] = shown.embeds
    assert (embed.image.url, len(embed.fields)) == (image, 5)
    assert (result.response.content, result.response.components) == ("You chose Mind Stone.", [])
    page = await world.ana.click(shown, label="All 12 rulings")
    assert "Ruling 6." in said(await world.ana.click(page.response, label="Next"))


async def test_card_names_complete_with_the_players_own_cards_first(world):
    await SavedDecks(world.services.db).save(world.ana.id, "Mine", "sparks", "", [], ["Sorrow's Path"])

    mine = await world.ana.autocomplete(world.channel, "card", "name", "so")
    theirs = await world.ben.autocomplete(world.channel, "card", "name", "so")

    assert [choice["value"] for choice in mine] == ["Sorrow's Path", *(choice["value"] for choice in theirs)]
    assert "Sol Ring" in [choice["value"] for choice in theirs]
