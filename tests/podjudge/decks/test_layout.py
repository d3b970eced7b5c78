"""From lines to a deck: names, commanders, sideboards, and lines that are not cards."""

import pytest

from podjudge.cards.catalogue import Catalogue
from podjudge.decks.decklist import Unreadable
from podjudge.decks.resolve import resolve
from tests.podjudge.decks.judging import SPARKS, found, judged, message, swapped
from tests.support.cards import catalogue_of, face, faced, row

LEGEND, KAHEERA = "Legendary Creature — Elf", "Kaheera, the Orphanguard"
RELICS = "".join(f"1 Relic {letter * 3}\n" for letter in "abcdefghij")


@pytest.fixture(scope="module")
def cards():
    return catalogue_of(
        row("Forest", "", "Basic Land — Forest", color_identity=["G"]),
        *(row(name, "{G}", LEGEND) for name in ("Azusa, Seeker", "Toski, Squirrel")),
        row("Krenko, Boss", "{R}", LEGEND),
        *(row(name, "{G}", LEGEND, "Partner") for name in ("Gilanra", "Halana")),
        row("Kaheera, the Orphanguard", "{G}", "Legendary Creature — Cat", keywords=["Companion"]),
        row("Arahbo", "{G}", "Legendary Creature — Cat"),
        *(row(name) for name in ("Sol Ring", "Ice Tunnel", "Tunnel", "Mind Stone", "Wind Stone")),
        row("Carousel", "", "Artifact — Attraction"),
        *(row(f"Relic {letter * 3}") for letter in "abcdefghij"),
        row("Shock", "{R}", "Instant"),
        row("Ozolith", flavor_name="Bonding Tank"),
        row("Treasure", layout="token", type_line="Token Artifact — Treasure"),
        faced("split", face("Wear", "{G}"), face("Tear", "{G}")),
    )


@pytest.mark.parametrize(
    ("text", "commanders", "count"),
    [
        ("1 Toski, Squirrel\n98 Forest\n\n1 Azusa, Seeker", ["Azusa, Seeker"], 100),
        ("1 Toski, Squirrel\n\n98 Forest\n\n1 Azusa, Seeker", ["Toski, Squirrel"], 100),
        ("100 Forest\n\n1 Azusa, Seeker", ["Azusa, Seeker"], 101),
        ("99 Forest\n\n1 Krenko, Boss", ["Krenko, Boss"], 100),
        ("98 Forest\n\n1 Gilanra\n1 Halana", ["Gilanra", "Halana"], 100),
        ("99 Forest\n\n1 Kaheera, the Orphanguard\n1 Arahbo", ["Arahbo"], 100),
        ("99 Forest\n\n1 Shock\n1 Azusa, Seeker\n1 Krenko, Boss\n1 Sol Ring", ["Azusa, Seeker"], 100),
        ("99 Forest\n\n1 Sol Ring", [], 100),
        ("SB: 1 Azusa, Seeker\n\n99 Forest", ["Azusa, Seeker"], 100),
        ("99 Forest\nSideboard\n1 Toski, Squirrel\n1 Shock\n\n1 Azusa, Seeker", ["Azusa, Seeker"], 100),
        ("99 Forest\nMaybeboard\n1 Toski, Squirrel", [], 99),
        ("1 Toski, Squirrel\n99 Forest\nSB: 1 Azusa, Seeker", ["Toski, Squirrel"], 100),
        ("1 Toski, Squirrel\n99 Forest\n\n1 Shock\n1 Sol Ring", ["Toski, Squirrel"], 100),
        ("1 Halana\n1 Gilanra\n98 Forest", ["Halana", "Gilanra"], 100),
        ("1 Krenko, Boss\n98 Forest\n1 Sol Ring", ["Krenko, Boss"], 100),
        ("1 Krenko, Boss\n1 Sol Ring\n1 Toski, Squirrel\n1 Mind Stone\n96 Forest", [], 100),
        ("Commander\n1 Arahbo\n\nCompanion\n1 Kaheera, the Orphanguard\n\nDeck\n99 Forest", ["Arahbo"], 100),
        ("Commander\n1 Toski, Squirrel\n1 Sol Ring\n1 Tunnel\n97 Forest", ["Toski, Squirrel"], 100),
        ("Toski, Squirrel\n\n1 Sol Ring\n1 Toski, Squirrel\n98 Forest", ["Toski, Squirrel"], 100),
        ("1 Azusa, Seeker\n99 Forest\nTokens\n1 Treasure", ["Azusa, Seeker"], 100),
        ("1 Azusa, Seeker\n98 Forest\nTokens\n1 Sol Ring", ["Azusa, Seeker"], 100),
        ("4 Shock\n4 Sol Ring\n4 Tunnel\n4 Ozolith\n4 Wear\n4 Mind Stone\n36 Forest\n\n15 Shock", [], 60),
        (f"89 Forest\n{RELICS}1 Azusa, Seeker", ["Azusa, Seeker"], 100),
        (f"88 Forest\n{RELICS}1 Gilanra\n1 Halana", ["Gilanra", "Halana"], 100),
        (f"89 Forest\n{RELICS}1 Toski, Squirrel", [], 100),
        ("Commander: Toski\n98 Forest\n1 Toski, Squirrel\n1 Arahbo", ["Toski, Squirrel"], 100),
        ("Commanders: Halana, Gilanra\n98 Forest", ["Halana", "Gilanra"], 100),
        ("Commander\n1 Arahbo\n1 Kaheera, the Orphanguard\n\n99 Forest", ["Arahbo"], 100),
        ("Commander\n1 Kaheera, the Orphanguard\n1 Arahbo\n\n98 Forest", [KAHEERA, "Arahbo"], 100),
        ("1 Arahbo\n1 Carousel\n99 Forest", ["Arahbo"], 100),
        ("1 Arahbo\n1 Sol Ring\n\nShock\n98 Forest", ["Arahbo"], 100),
        ("Sol Ring\nForest\nForest ", [], 3),
    ],
)
def test_the_commander_is_told_from_its_place(cards, text, commanders, count):
    report = judged(text, "commander", cards)

    assert (report.commanders, report.deck.count) == (commanders, count)


@pytest.mark.parametrize("again", ["SB: 1 Azusa, Seeker", "COMMANDER: Azusa, Seeker", "\n1 Azusa, Seeker"])
def test_a_commander_listed_twice_counts_once(cards, again):
    report = judged(f"1 Azusa, Seeker\n99 Forest\n{again}", "commander", cards)

    assert (report.verdict, report.deck.count) == ("legal", 100)
    assert "listed twice" in message(report, "commander")


def test_an_unmarked_commander_is_not_guessed_but_offered(cards):
    text = "97 Forest\n1 Krenko, Boss\n1 Toski, Squirrel\n1 Sol Ring"
    assert list(judged(text, "commander", cards).commander_candidates()) == [
        "Toski, Squirrel",
        "Krenko, Boss",
    ]
    assert found(judged(text, "commander", cards)) == [("commander",)]

    report = judged(text.replace("Krenko, Boss", "Arahbo"), "commander", cards)
    assert (report.verdict, report.commanders) == ("incomplete", [])
    assert found(report, "warning") == [("commander", "Arahbo", "Toski, Squirrel")]


def test_two_possible_commanders_in_a_sideboard_leave_the_size_open(cards):
    text = "99 Forest\nSB: 1 Arahbo\nSB: 1 Toski, Squirrel"

    assert judged(text, "commander", cards).verdict == "incomplete"
    assert judged(text, "commander", cards, "Arahbo").verdict == "legal"


@pytest.mark.parametrize("typed", ["Toski, Squirrel", "toski", "Toski Squirel"])
@pytest.mark.parametrize(
    "text", ["1 Azusa, Seeker *CMDR*\n1 Toski, Squirrel\n98 Forest", "99 Forest\n1 Toski, Squirrel"]
)
def test_a_named_commander_overrules_the_list(cards, text, typed):
    report = judged(text, "commander", cards, typed)

    assert (report.verdict, report.commanders) == ("legal", ["Toski, Squirrel"])


def test_a_named_commander_is_added_if_missing_and_questioned_if_unknown(cards):
    assert judged("99 Forest", "commander", cards, "Arahbo").verdict == "legal"

    report = judged("1 Arahbo\n99 Forest", "commander", cards, "Nobody at all")
    assert (report.verdict, report.deck.count) == ("incomplete", 100)


@pytest.mark.parametrize("board", ["Sideboard", "Maybeboard", "SIDEBOARD:", ""])
def test_a_sideboard_is_left_out_with_a_note(board):
    flat = "\n".join(line for line in SPARKS.splitlines() if line[:1].isdigit())
    report = judged(f"{flat}\n\n{board}\n1 Mana Crypt\n2 No Such Card", "sparks", Catalogue())

    assert report.verdict == "legal"
    assert "Left out 3 cards" in message(report, "not-checked")
    assert ("remove the blank line" in message(report, "not-checked")) == (not board)


@pytest.mark.parametrize("kept", ["Commander\n1 {}", "SB: 1 {}", "1 {} *CMDR*"])
def test_a_card_kept_as_commander_counts_in_a_format_without_one(kept):
    text = swapped(SPARKS, "1 Mangara, the Diplomat", "") + "\n" + kept.format("Mangara, the Diplomat")
    report = judged(text, "sparks", Catalogue())

    assert (report.verdict, report.commanders) == ("legal", [])


def test_such_a_card_from_the_sideboard_is_counted_with_a_note(cards, snapshot):
    report = judged("99 Forest\nSideboard\n1 Azusa, Seeker", "sparks", cards)

    assert message(report, "commander") == snapshot


def test_names_are_matched_and_never_guessed_between(cards):
    report = judged(
        "1 Ice Tunnel\n1 wear/tear\n1 Sol Rnig\n1 Shock CE\n1 Bind Stone\n1 Treasure", "sparks", cards
    )

    assert [card.name for card in report.deck.cards] == ["Ice Tunnel", "Wear // Tear", "Sol Ring", "Shock"]
    assert message(report, "corrected-name").startswith("Line 3: “Sol Rnig” was read as Sol Ring.")
    assert "Mind Stone or Wind Stone?" in message(report, "unknown-card")
    assert "Line 6: “Treasure” is a token" in message(report, "unknown-card")


def test_a_card_under_both_its_names_is_two_copies(cards):
    report = judged("1 Arahbo\n1 Ozolith\n1 Bonding Tank\n97 Forest", "commander", cards)

    assert found(report) == [("singleton", "Ozolith")]
    assert "Lines 2 and 3: 2 copies of Ozolith, listed as Ozolith and Bonding Tank." in message(
        report, "singleton"
    )


@pytest.mark.parametrize(
    "title", ["Big green cats", "5 Colour Fun", "League deck 2", "Shocks", "Cats\nby Ana\n"]
)
def test_a_title_changes_nothing_but_is_mentioned(cards, title):
    report = judged(f"{title}\n1 Arahbo\n1 Sol Ring\n1 Tunnel\n97 Forest", "commander", cards)

    assert (report.verdict, report.commanders) == ("legal", ["Arahbo"])
    assert "read as a title" in message(report, "unread-line")


def test_an_unread_line_leaves_the_verdict_and_a_shortfall_open(cards):
    report = judged(
        "1 Arahbo\n1 Sol Ring\nand then some more lands\n90 Forest\n// 1 Shock", "commander", cards
    )

    assert report.verdict == "incomplete"
    assert "Line 3: I could not read “and then some more lands”" in message(report, "unread-line")
    assert "Line 5: “// 1 Shock” is commented out" in message(report, "unread-line")


def test_an_unknown_card_counts_but_does_not_excuse_a_certain_fault(cards):
    assert judged("1 Arahbo\n1 Zzyzx Road\n98 Forest", "commander", cards).verdict == "incomplete"
    assert found(judged("1 Arahbo\n1 Zzyzx Road\n99 Forest", "commander", cards)) == [("size",)]


def test_prose_is_no_decklist(cards, snapshot):
    with pytest.raises(Unreadable) as refusal:
        judged("Dear judge,\nplease look at this.", "commander", cards)
    assert str(refusal.value) == snapshot


def test_a_list_of_unknown_names_gets_few_searches(cards, monkeypatch):
    searched = []
    search = cards.candidates
    monkeypatch.setattr(
        cards, "candidates", lambda typed, *near: searched.append(typed) or search(typed, *near)
    )

    report = judged("\n".join(f"1 Zzyzx {number} Road" for number in range(2000)), "sparks", cards)

    assert 0 < len(searched) <= 120
    assert len(found(report, "warning")) > 2000


@pytest.mark.parametrize("format", ["sparks", "commander", "revolution", "dreamwizards"])
def test_on_the_starter_other_cards_are_not_checked_and_never_illegal(format):
    text = "\n".join(f"1 Real Card {letter}{other}x" for letter in "abcdefghij" for other in "abcdefghij")
    report = judged(text, format, Catalogue())

    assert report.verdict == "incomplete"
    assert "100 cards not checked: card data not downloaded yet" in message(report, "not-checked")


@pytest.mark.parametrize(("ending", "name"), [("ok", None), ("foil", "Mind Stone")])
def test_a_long_run_of_numbers_after_a_name_is_read_word_by_word(cards, ending, name):
    _, line = resolve(f"1 Sol Ring\n1 Mind Stone{' 12' * 40} {ending}", cards).listed
    assert (line.card and line.card.name) == name


@pytest.mark.parametrize(
    ("text", "commander"),
    [
        ("Commander: Urza\n\n1 Urza, Lord High Artificer\n99 Island", "Urza, Lord High Artificer"),
        ("Commander\n1 Eleventh Doctor\n\nDeck\n99 Island", "The Eleventh Doctor"),
    ],
)
def test_a_commander_may_go_by_a_short_name(text, commander):
    cards = catalogue_of(
        row("Island", "", "Basic Land — Island", color_identity=["U"]),
        row("Urza", "", "Vanguard", layout="vanguard", legalities={"commander": "not_legal"}),
        *(row(name, "{U}", LEGEND) for name in ("Urza, Lord High Artificer", "Urza, Lord Protector")),
        *(row(name, "{U}", LEGEND) for name in ("The Eleventh Doctor", "The Tenth Doctor")),
    )

    report = judged(text, "commander", cards)

    assert (report.verdict, [each.name for each in report.deck.commanders]) == ("legal", [commander])
