"""/deck build, Fix my deck and Build from this, through the real bot."""

import random
from unittest.mock import AsyncMock

import pytest

from harness.simulated.pod import Pod
from harness.simulated.world import controls, labels, said
from podjudge.building.collection import LIMITS
from podjudge.building.sessions import MINUTES
from podjudge.storage.decks import SavedDecks
from tests.podjudge.building.kit import LEGAL, ROWS, SLOTTED, listing
from tests.podjudge.decks.judging import swapped
from tests.support.cards import install_cards
from tests.support.refusals import refusal_code

SHORT = swapped(LEGAL, "1 W War Walker", "1 Relic a")
EVERYTHING = listing(dict.fromkeys(row["name"] for row in ROWS))


@pytest.fixture(autouse=True)
def _cards(data_dir):
    install_cards(data_dir, *ROWS)


def build(world, text=None, **options):
    if text is not None:
        options["collection"] = ("cards.csv", text.encode())
    return world.ana.slash(world.channel, "deck build", **options)


def validate(world, text, **options):
    return world.ana.slash(world.channel, "validate", decklist=("Mine.txt", text.encode()), **options)


def menu(result, placeholder):
    return next(item for item in controls(result) if item.get("placeholder", "").startswith(placeholder))


async def choose(world, result, placeholder, label):
    item = menu(result, placeholder)
    [value] = [option["value"] for option in item["options"] if option["label"] == label]
    return Pod(world).seen(await world.ana.select(result.response, [value], custom_id=item["custom_id"]))


async def deck_of(result):
    [file] = [file for file in result.response.attachments if file.filename == "deck.txt"]
    return (await file.read()).decode()


async def test_a_collection_gets_a_private_deck_with_its_shopping_list(world):
    result = await build(world, SHORT, keep="W War Walker")

    assert result.response.ephemeral
    assert said(result).startswith(
        "✅ A legal deck for Stained Glass Sparks\n**You need 1 card.**\n\n"
        "**To get**\n- White: W War Walker †\n"
    )
    assert [file.filename for file in result.response.attachments] == ["deck.png", "deck.txt"]
    assert labels(result) == ["See or swap cards", "Save deck", "Build another"]
    assert said(await validate(world, await deck_of(result), format="sparks")).startswith("✅ Legal")


async def test_an_unclear_keep_is_asked_once_and_needs_no_second_upload(world, snapshot):
    asked = await build(world, LEGAL, keep="Gate; Relic")
    assert said(asked) == snapshot
    relic = labels(asked)[1]

    answered = await world.ana.click(asked.response, label=relic)

    assert (said(asked), labels(asked)) == (f"You chose {relic}.", [])
    [deck] = answered.followups
    assert deck.ephemeral
    assert said(deck).splitlines()[1] == "**You need 2 cards.**"
    assert "Gate" in said(deck)
    assert relic in said(deck)


async def test_with_no_collection_the_long_shopping_list_is_a_file(world):
    result = await build(world)

    assert result.response.attachments[-1].filename == "shopping-list.txt"
    assert len(said(result)) < 1000


async def test_another_deck_differs_and_keeps_what_was_swapped_in(world):
    result = await build(world, EVERYTHING)
    first = await deck_of(result)
    white = await choose(world, result, "See or swap", "White")
    old = menu(white, "Choose a card")["options"][-1]["label"]
    offered = await choose(world, white, "Choose a card", old)
    assert labels(offered) == [
        "Choose the card to put in",
        "Previous",
        "Next",
        "Find by name",
        "Back to the deck",
    ]
    new = menu(offered := await world.ana.click(offered.response, label="Next"), "Choose the card")[
        "options"
    ][0]

    after = await choose(world, offered, "Choose the card", new["label"])
    assert set(first.splitlines()) ^ set((await deck_of(after)).splitlines()) == {
        f"1 {old}",
        f"1 {new['label']}",
    }

    another = await deck_of(await world.ana.click(after.response, label="Build another"))
    assert f"1 {new['label']}\n" in another
    assert len(set(first.splitlines()) - set(another.splitlines())) > 3


async def test_a_candidate_is_found_by_name(world):
    white = await choose(world, await build(world, LEGAL), "See or swap", "White")
    form = await world.ana.click(
        (await choose(world, white, "Choose a card", "W Walker")).response, label="Find by name"
    )

    found = await world.ana.submit_modal(form, {"name": "WG wal"})

    [option] = menu(found, "Choose the card")["options"]
    assert (option["label"], option["description"]) == (
        "WG Walker",
        "To get · WG · Robust · Legendary Planeswalker — Test",
    )


async def test_a_servers_bans_apply_even_if_made_after_the_first_deck(world):
    result = await build(world, LEGAL)
    await world.organizer.slash(world.channel, "server ban", card="W Walker", format="sparks")

    assert "1 W Walker\n" not in await deck_of(await world.ana.click(result.response, label="Build another"))


async def test_a_deck_can_be_saved_after_a_restart_but_its_collection_is_gone(world, data_dir):
    result = await build(world, LEGAL + "1 Winner")
    text = await deck_of(result)
    await world.restart()

    assert refusal_code(await world.ana.click(result.response, label="Build another")) == "build_expired"
    await world.ana.submit_modal(await world.ana.click(result.response, label="Save deck"), {"name": "Built"})
    assert (await SavedDecks(world.services.db).named(world.ana.id, "Built")).text == text
    assert not [file for file in data_dir.glob("podjudge.db*") if b"Winner" in file.read_bytes()]


async def test_an_idle_collection_is_dropped(world):
    result = await build(world, LEGAL)
    await world.env.advance_time(MINUTES * 60 + 1)

    assert refusal_code(await choose(world, result, "See or swap", "Lands")) == "build_expired"


async def test_too_many_lands_offers_to_buy_spells(world):
    result = await build(world, listing(SLOTTED))

    more = await world.ana.click(result.response, label="Buy more spells")

    assert "You need 10 cards and 40 basic lands." in said(more)
    assert "Buy more spells" not in labels(more)


async def test_an_illegal_report_offers_the_fewest_swaps(world):
    report = await validate(world, swapped(LEGAL, "1 W War Walker", "1 Winner"), format="sparks")

    result = await world.ana.click(report.response, label="Fix my deck")

    assert "**It takes 1 swap.**\n\n**Take out**\n- Winner\n\n**Put in**\n- White: W" in said(result)
    assert "Fix my deck" not in labels(await validate(world, SHORT, format="commander"))


async def test_a_fix_says_which_cards_it_took_out_for_being_unknown(world):
    report = await validate(world, f"{LEGAL.rstrip()}\n1 Zzyzx Qwerty", format="sparks")

    result = said(await world.ana.click(report.response, label="Fix my deck"))

    assert "Zzyzx Qwerty (a card that I do not know)" in result
    assert "I took out “Zzyzx Qwerty” only because" in result


async def test_a_list_far_over_a_deck_offers_to_build_from_it(world):
    report = await validate(world, EVERYTHING)

    assert "Fix my deck" not in labels(report)
    assert "To get**\n- Basic lands" in said(await world.ana.click(report.response, label="Build from this"))


async def test_other_formats_get_a_plain_message(world, snapshot):
    assert refusal_code(await build(world, format="commander")) == "cannot_build_format"

    await world.ana.slash(world.channel, "game start", format="commander")
    result = await build(world, LEGAL)
    assert result.response.content == snapshot


async def test_a_file_past_the_limit_is_refused(world):
    assert "over 20 MiB" in said(await build(world, "x" * (LIMITS.size + 1)))


async def test_names_from_a_file_stay_text(world):
    assert "@everyone" not in said(await build(world, LEGAL + "1 @everyone **loud**"))


async def test_a_second_tap_before_the_message_has_changed_builds_no_third_deck(world, monkeypatch):
    result, late = await build(world, EVERYTHING), AsyncMock()
    with monkeypatch.context() as patch:
        patch.setattr("cogs.ui.replies.replace", late)
        await world.ana.click(result.response, label="Build another")
    _, second = late.call_args.args

    again = await world.ana.click(result.response, label="Build another")

    assert await deck_of(again) == second.files[1].fp.read().decode()


async def test_the_oldest_collection_gives_way_when_memory_is_short(world, monkeypatch):
    monkeypatch.setattr("podjudge.building.sessions._MOST_NAMES", 100)
    older, newer = await build(world, LEGAL), await build(world, LEGAL)

    assert refusal_code(await choose(world, older, "See or swap", "Lands")) == "build_expired"
    assert "7 Forest" in said(await choose(world, newer, "See or swap", "Lands"))


async def test_whatever_is_tapped_gets_an_answer(world):
    dice, result = random.Random(0), await build(world, SHORT + "1 Gate\n1 W Bear z *PROXY*")
    for _ in range(40):
        usable = [item for item in controls(result) if not item.get("disabled")]
        item = dice.choice(
            [each for each in usable if each.get("label") not in ("Save deck", "Find by name")]
        )
        if "options" in item:
            value = dice.choice(item["options"])["value"]
            answer = await world.ana.select(result.response, [value], custom_id=item["custom_id"])
        else:
            answer = await world.ana.click(result.response, custom_id=item["custom_id"])
        assert answer.acknowledged
        assert "Something went wrong" not in said(answer)
        result = answer if controls(answer) else result


async def test_forget_me_drops_a_collection_from_memory(world):
    result = await build(world, LEGAL)
    await world.ana.click((await world.ana.slash(world.channel, "forget-me")).response, label="Forget me")

    assert refusal_code(await choose(world, result, "See or swap", "Lands")) == "build_expired"


async def test_a_servers_own_format_is_built_by_its_rules(world):
    toml = b'name = "Small Sparks"\nextends = "sparks"\n[deck]\nsize = 80\n'
    await world.organizer.slash(world.channel, "format import", file=("format.toml", toml))

    result = await build(world, LEGAL, format="small sparks")

    assert said(result).startswith("✅ A legal deck for Small Sparks")
    assert sum(int(line.split()[0]) for line in (await deck_of(result)).splitlines()) == 80
    form = await world.ana.click(result.response, label="Save deck")
    assert said(await world.ana.submit_modal(form, {"name": "Small"})).startswith("Saved")
    report = await validate(world, LEGAL, format="small sparks")
    assert "Take out 20 cards." in said(await world.ana.click(report.response, label="Fix my deck"))
