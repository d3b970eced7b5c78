"""Making, editing, sharing and retiring a format."""

import tomllib

import pytest

from harness.simulated.studio import DAMAGE, filled_in
from harness.simulated.world import labels, said
from podjudge.homebrew import limits
from tests.support.refusals import refusal_code

FORMS = ["Game", "Ways to play", "Deck", "Commanders", "Card pool", "Bans", "Points", "Name and tips"]


async def document(studio, format="brew"):
    return tomllib.loads((await studio.file_of(format)).decode())


@pytest.mark.parametrize(
    "base",
    ["sparks", "Dream Wizards", "revolution", "tiny leaders", "PreDH (template)", "duel", "oathbreaker"],
)
async def test_every_form_of_every_base_changes_nothing_when_sent_back_as_it_came(studio, base):
    panel = await studio.create("Brew", base)

    for label in [*labels(panel), "Winning", "Teams", "Loops"]:
        if label not in ("Write a rule", "Change or remove a written rule", "Ways to play"):
            form = await studio.open("brew", label)
            assert said(await studio.submit(form, {})).startswith("Nothing was changed.")


async def test_a_form_is_offered_only_where_the_base_has_a_use_for_it(studio):
    assert labels(await studio.create("Brew")) == [*FORMS, "Write a rule"]
    sparks = await studio.create("Glass", "sparks")

    assert "Commanders" not in labels(sparks)
    assert DAMAGE not in filled_in(await studio.open("glass", "Game"))
    assert filled_in(await studio.open("glass", "More deck rules"))["Cards of each colour"] == "10"


async def test_answers_are_read_as_people_type_them(few_cards, studio):
    await studio.create("Brew")

    game = {"Starting life": "25 life", "Players": "3-5", DAMAGE: "off"}
    await studio.save("brew", "Game", game)
    await studio.save(
        "brew", "Bans", {"Also banned": "- sol ring\n\n1 Krenko, Mob Boss, mind stone; SOL RING"}
    )
    points = "4 Mana Crypt\nrhystic: 2"
    scoring = {"Points for a win, a draw and a loss": "5-2-0", "Points that a deck may spend": "7"}
    await studio.save("brew", "Points", scoring | {"Cards that cost points": points})
    await studio.save("brew", "Card pool", {"First printed by": "2003", "Only these sets": "TST"})

    file = await document(studio)
    seats = {"min_seats": 3, "max_seats": 5}
    assert (
        file["table"]
        == {"life": 25, "commander_damage": 0, "points": {"win": 5, "draw": 2, "loss": 0}} | seats
    )
    assert file["deck"]["banned"] == ["Sol Ring", "Krenko, Mob Boss", "Mind Stone"]
    assert file["deck"]["points"] == {"Mana Crypt": 4, "Rhystic Study": 2}
    assert (str(file["deck"]["printed_until"]), file["deck"]["sets"]) == ("2003-12-31", ["tst"])


@pytest.mark.parametrize(
    ("form", "answers", "message"),
    [
        (
            "Game",
            {"Starting life": "0"},
            "“Starting life” must be a whole number from 1 to 99,999.",
        ),
        ("Game", {"Players": "9"}, "“Players” must be a number from 1 to 8"),
        ("Bans", {"Also banned": "Mana Crypt\nSol Rnig"}, "“Sol Rnig”: did you mean Sol Ring?"),
        ("Points", {"Cards that cost points": "4 Sol Ring"}, "“Points that a deck may spend” needs a number"),
        ("Card pool", {"First printed by": "5/6/2011"}, "a date with the year first"),
        ("Name and tips", {"Name": "SPARKS"}, "“Name” is that of Stained Glass Sparks, which is built in."),
        ("Name and tips", {"Name": "@everyone"}, "“Name” must be plain words"),
    ],
)
async def test_a_bad_answer_changes_nothing_and_what_was_typed_is_kept(
    few_cards, studio, form, answers, message
):
    await studio.create("Brew")

    refusal = await studio.change("brew", form, answers)

    assert message in said(refusal)
    assert await document(studio) == {"name": "Brew", "extends": "commander"}
    again = await studio.press("Back to the form", refusal, studio.organizer)
    assert answers.items() <= filled_in(again).items()


async def test_two_forms_that_were_open_at_once_both_count(few_cards, studio):
    await studio.create("Brew")
    await studio.save("brew", "Bans", {"Also banned": "Sol Ring"})
    first, second = await studio.open("brew", "Bans"), await studio.open("brew", "Bans")

    await studio.submit(first, {"Also banned": "Mind Stone", "Watch list": "Rhystic Study"})
    await studio.submit(second, {"Also banned": "Sol Ring\nMana Crypt"})

    assert (await document(studio))["deck"] == {
        "banned": ["Mind Stone", "Mana Crypt"],
        "watch_list": ["Rhystic Study"],
    }


async def test_a_tip_of_the_base_follows_the_settings_after_the_tips_are_edited(studio):
    await studio.create("Brew", "pauper commander")
    tips = filled_in(await studio.open("brew", "Name and tips"))["Said as each game begins"]
    await studio.save("brew", "Name and tips", {"Said as each game begins": f"{tips}\nBring snacks."})

    await studio.save("brew", "Game", {DAMAGE: "12"})

    now = filled_in(await studio.open("brew", "Name and tips"))["Said as each game begins"]
    assert "16 combat damage" in tips
    assert now == tips.replace("16", "12") + "\nBring snacks."


async def test_a_written_rule_is_found_at_once_as_text_and_can_be_changed_and_removed(studio, snapshot):
    await studio.create("Brew")
    text = "Whoever strikes the **gong** last makes the tea, @everyone."
    panel = await studio.save("brew", "Write a rule", {"Title": "The gong", "The rule": text})

    answer = said(await studio.run("rule", query="who makes the tea", format="brew"))
    assert "the \\*\\*gong\\*\\* last makes the tea, @\u200beveryone." in answer

    form = await studio.pick("The gong", on=panel, user=studio.organizer)
    panel = await studio.submit(form, {"The rule (empty it to remove it)": "Nobody makes tea."})
    assert said(await studio.run("rule", query="gong")) == snapshot

    form = await studio.pick("The gong", on=panel, user=studio.organizer)
    await studio.submit(form, {"The rule (empty it to remove it)": ""})
    assert "rules" not in await document(studio)


async def test_only_organisers_change_formats_and_anyone_reads_them(world, studio, snapshot):
    await studio.create("Brew", "duel commander")
    changes = {"create": {"name": "Mine"}, "edit": {"format": "brew"}, "retire": {"format": "brew"}}

    for command, options in (changes | {"import": {"file": ("f.toml", b'name = "Mine"')}}).items():
        assert refusal_code(await studio.run(f"format {command}", **options)) == "not_an_organizer"
    assert said(await studio.run("format list")) == snapshot
    assert "exactly 2 players" in said(await studio.run("format show", format="BREW"))
    assert (await studio.run("format export", format="brew")).response.attachments


async def test_a_built_in_format_is_shown_and_exported_but_never_changed(studio, snapshot):
    assert "life total of 50" in said(await studio.command("format show", format="sparks"))
    assert refusal_code(await studio.command("format edit", format="sparks")) == "format_built_in"
    assert refusal_code(await studio.command("format retire", format="sparks")) == "format_built_in"
    file = await studio.file_of("revolution")

    assert said(await studio.send_file(file)) == snapshot
    assert "Imported **Uprising**" in said(await studio.send_file(file.replace(b"Revolution", b"Uprising")))


async def test_a_format_belongs_to_its_server_even_under_the_same_name(studio, elsewhere):
    await studio.create("Brew")
    await studio.save("brew", "Game", {"Starting life": "33"})
    assert refusal_code(await elsewhere.command("format show", format="brew")) == "no_such_format"

    await elsewhere.create("Brew", "duel commander")

    assert "33" in said(await studio.command("rule", query="starting life", format="brew"))
    assert "20" in said(await elsewhere.command("rule", query="starting life", format="brew"))


async def test_importing_a_name_that_exists_asks_first_and_survives_a_restart(world, studio, snapshot):
    await studio.create("Brew")
    file = b'\xef\xbb\xbfname = "brew"\r\nextends = "commander"\r\n[table]\r\nlife = 7\r\n'

    await studio.press("Cancel", await studio.send_file(file), studio.organizer)
    question, stale = await studio.send_file(file), await studio.send_file(file.replace(b"7", b"8"))
    assert "table" not in await document(studio)
    await world.restart()

    assert "Revision 2" in said(await studio.press("Replace", question, studio.organizer))
    assert refusal_code(await studio.press("Replace", stale, studio.organizer)) == "format_changed"
    assert (await document(studio))["table"] == {"life": 7}
    assert said(await studio.send_file(file)) == snapshot


async def test_a_bad_file_changes_nothing(few_cards, studio, snapshot):
    refusal = await studio.send_file(b'name = "Brew"\n[deck]\nbanned = ["Mana Crpyt"]')

    assert said(refusal) == snapshot
    assert "64 KiB" in said(await studio.send_file(b"#" * 70_000))
    assert "Brew" not in said(await studio.run("format list"))


async def test_retiring_makes_room_and_can_be_taken_back(studio, monkeypatch, snapshot):
    monkeypatch.setattr(limits, "FORMATS_IN_USE", 1)
    await studio.create("Brew")
    await studio.command("server format", format="Brew")
    assert refusal_code(await studio.create("Other")) == "too_many_formats"

    retired = await studio.command("format retire", format="brew")

    assert said(await studio.command("server format")) == snapshot
    assert refusal_code(await studio.create("brew")) == "name_taken"
    assert said(await studio.press("Bring back", retired, studio.organizer)) == snapshot


async def test_the_largest_format_fits_discord(studio):
    rules = "".join(
        f'[[rules]]\ntitle = "{n} {"*" * 76}"\ntext = "{"_" * 900}"\n' for n in range(limits.RULES)
    )
    cards = ", ".join(f'"Card number {n} *"' for n in range(limits.CARDS))
    top = f'name = "{"W" * 40}"\nsummary = "{"*" * 200}"\nextends = "sparks"'
    file = f"{top}\n[deck]\nbanned = [{cards}]\n{rules}"

    panel = await studio.send_file(file.encode())

    assert "Write a rule" not in labels(panel)
    assert refusal_code(await studio.press("Bans", panel, studio.organizer)) == "too_long_for_a_form"
    assert "Card number 0" in said(await studio.run("format show", format="www"))
    assert "Card number" in said(await studio.run("rule", query="what is banned", format="www"))


async def test_quotas_that_no_deck_can_meet_are_pointed_out(studio, snapshot):
    await studio.create("Small Glass", "sparks")

    assert "take 75 cards" in said(await studio.save("small", "Deck", {"Cards in a deck": "60"}))
    too_few = await studio.change("small", "More deck rules", {"Cards of each colour": "3"})
    assert "“Cards of each colour” must be at least 4" in said(too_few)
    mended = said(await studio.save("small", "More deck rules", {"Cards of each colour": "6"}))
    assert "Cards of each colour: 6" in mended
    assert mended == snapshot


async def test_bans_are_typed_as_cards_are_everywhere(with_full_cards, studio):
    await studio.create("Brew")
    typed = "sol ring and mana vault + jtms / Fire // Ice, rhystic, Minsc & Boo, Timeless Heroes"

    await studio.save("brew", "Bans", {"Also banned": typed})

    assert filled_in(await studio.open("brew", "Bans"))["Also banned"].splitlines() == [
        "Fire // Ice",
        "Jace, the Mind Sculptor",
        "Mana Vault",
        "Minsc & Boo, Timeless Heroes",
        "Rhystic Study",
        "Sol Ring",
    ]
    assert "did you mean Karn" in said(await studio.change("brew", "Bans", {"Also banned": "Karn"}))
