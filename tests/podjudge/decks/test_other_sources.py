"""Lists with tokens in them, in other languages, or pasted in parts."""

import pytest

from harness.paths import SHARED
from podjudge.cards.catalogue import Catalogue
from podjudge.decks.readers import decode, read_decklist
from podjudge.decks.readers.pasted import joined
from tests.podjudge.decks.judging import found, judged, message
from tests.support.cards import catalogue_of, row
from tests.support.shared import needs_shared

CARDS = catalogue_of(
    row("Omnath", "{G}", "Legendary Creature", color_identity=["G"], set="wwk", collector_number="109"),
    row("Forest", "", "Basic Land — Forest", set="dom", collector_number="266"),
    row("Cultivate", "{G}", "Sorcery", set="m21", collector_number="177"),
    row("Cultivator", "{G}", "Creature", set="m21", collector_number="178"),
    row("Pridemate", "{G}", "Creature", set="war", collector_number="4"),
    *(row(name, "", "Token Creature", layout="token") for name in ("Saproling", "Monster", "Pridemate")),
)
WHOLE = "Commander\n1 Omnath\nDeck\n1 Cultivate\n98 Forest\n"


@pytest.mark.parametrize(
    "tokens", ["2 Saproling", "2 Monster // Saproling", "2 Pridemate (TWAR) 4", "2 Some Emblem (TWAR) 19"]
)
def test_tokens_beside_a_whole_deck_are_left_out_with_a_note(tokens):
    report = judged(WHOLE + tokens, "commander", CARDS)

    assert (report.verdict, report.deck.count) == ("legal", 100)
    assert message(report, "not-checked") == "Line 6: Left out 2 tokens."


@pytest.mark.parametrize(
    ("line", "verdict"),
    [("1 Saproling", "incomplete"), ("1 Pridemate (TWAR) 4", "incomplete"), ("1 Pridemate (TODO)", "legal")],
)
def test_a_token_in_the_place_of_a_card_leaves_the_verdict_open(line, verdict):
    assert judged(WHOLE.replace("1 Cultivate", line), "commander", CARDS).verdict == verdict


def test_set_and_number_outweigh_a_foreign_names_likeness_to_another_card():
    text = "Comandante\n1 Omnath, el locus (WWK) 109\nMazo\n1 Cultivator (M21) 177\n98 Bosque (DAR) 0266"

    report = judged(text, "commander", CARDS)

    assert (report.verdict, report.card_names) == ("legal", ["Omnath", "Cultivate", "Forest"])
    assert "3 lines by set and number" in message(report, "corrected-name")


def test_in_an_english_list_the_name_comes_first_and_a_foreign_one_is_pointed_out():
    text = "Commander\n1 Omnath\nDeck\n1 Cultivator (M21) 177\n98 Wald (DOM) 266"

    report = judged(text, "commander", CARDS)

    assert report.card_names == ["Omnath", "Cultivator", "Forest"]
    assert found(report, "warning") == [("corrected-name", "Forest")]


def test_foreign_names_alone_are_not_blamed_on_old_data(snapshot):
    advice = message(judged("1 Omnath, el locus\n99 Bosque", "commander", CARDS), "unknown-card")

    assert advice == snapshot
    assert "newer" not in advice


@pytest.mark.parametrize(
    "text",
    [
        "Commander\n1 Tolsimir, Friend to Wolves (WAR) 224 *F*\nDeck\n12 Forest (WAR) 262\n1x Sol Ring\n"
        "Sideboard\n1 Mind Stone",
        "Sol Ring\nMind Stone\nForest x12\nLlanowar Elves",
    ],
)
def test_a_list_cut_anywhere_reads_the_same_once_joined(text):
    is_card = Catalogue().has

    def read(text):
        entries = read_decklist(text, is_card).entries
        return [(e.count, Catalogue().find(e.name), e.zone, e.set_code, e.number) for e in entries]

    for at in range(1, len(text)):
        first, line_start = text[:at].strip(), text.rfind("\n", 0, len(text[:at].strip())) + 1
        for rest in (text[at:].strip(), text[line_start:]):
            assert read(joined(first, rest, is_card, cut=True)) == read(text), (first, rest)


@pytest.mark.parametrize(
    ("first", "rest", "text"),
    [("1 Sol", "Ring", "1 SolRing"), ("1 Forest", "1 Forest", None), ("1 Forest (WAR) 262", "Zzyzx", None)],
)
def test_parts_that_a_player_made_are_joined_only_to_mend_a_name(first, rest, text):
    assert joined(first, rest, Catalogue().has, cut=False) == (text or f"{first}\n{rest}")


@needs_shared
@pytest.mark.parametrize(
    ("case", "verdict"),
    [
        *((case, "legal") for case in ["tcgplayer-app.csv", "manabox-tokens.csv", "arena-spanish.txt"]),
        *((case, "illegal") for case in ["zirda.txt", "kaheera-grist.txt"]),
        ("umori-grist.txt", "legal"),
    ],
)
def test_reported_cases(full_cards, case, verdict):
    report = judged(decode((SHARED / "data" / "cases" / case).read_bytes()), "commander", full_cards)

    assert (report.verdict, report.deck.count) == (verdict, 100)


@needs_shared
@pytest.mark.parametrize("case", ["count-column.csv", "ligamagic.csv", "bare-comma.csv"])
def test_spreadsheets_from_other_countries(full_cards, case):
    text = decode((SHARED / "data" / "cases" / case).read_bytes())
    report = judged(text, "commander", full_cards, "Teysa Karlov")

    assert (report.verdict, report.deck.count) == ("legal", 100)
