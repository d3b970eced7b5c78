import json

import pytest
from typer.testing import CliRunner

from cli.app import app
from harness.paths import ROOT
from tests.support.cards import install_cards, install_rulings, row

LEGAL, ILLEGAL = (str(ROOT / "examples" / name) for name in ("sparks.txt", "sparks-illegal.txt"))


def run(*arguments, **options):
    return CliRunner().invoke(app, arguments, catch_exceptions=False, **options)


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_validate_prints_one_object_a_file_in_order(tmp_path):
    (tmp_path / "deck.png").write_bytes(b"\x89PNG\r\n")

    result = run("validate", ILLEGAL, "deck.png", LEGAL, "--format", "sparks", "--json")

    assert result.exit_code == 1
    assert [(o["file"], o["format"], o["verdict"], o["count"], o["commanders"]) for o in objects(result)] == [
        (ILLEGAL, "sparks", "illegal", 101, []),
        ("deck.png", "sparks", "unreadable", 0, []),
        (LEGAL, "sparks", "legal", 100, []),
    ]
    assert objects(result)[0]["findings"][0] == {
        "code": "size",
        "severity": "error",
        "cards": [],
        "message": "The deck has 101 cards. A deck has exactly 100. Remove 1 card.",
        "lines": [],
        "rule": "sparks.deck",
    }


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ([LEGAL, "--format", "sparks"], 0),
        ([LEGAL, "--format", "commander"], 1),
        ([LEGAL, "--format", "pauper"], 2),
        ([LEGAL], 2),
        ([LEGAL, "missing.txt", "--format", "sparks"], 2),
        ([".", "--format", "sparks"], 2),
    ],
)
def test_exit_codes(arguments, code):
    assert run("validate", *arguments).exit_code == code


def test_validate_reads_standard_input_and_takes_a_commander():
    result = run(
        "validate", "-", "--format", "commander", "--commander", "Yeva, Nature's Herald", input="99 Forest"
    )

    assert result.exit_code == 0
    assert result.stdout.startswith("-: Legal in Commander\n100 cards · commander: Yeva, Nature's Herald\n")


def test_card_gives_each_standing(snapshot):
    result = run(
        "card", "mind stone", "Kitchen Finks", "Mana Crypt", "Black Lotus", "--format", "sparks", "--json"
    )

    assert [(o["name"], o["legal"], o["robust"], o["fade"]) for o in objects(result)] == [
        ("Mind Stone", True, False, 2),
        ("Kitchen Finks", True, True, None),
        ("Mana Crypt", False, True, None),
        (None, None, None, None),
    ]
    assert objects(result)[3]["reason"] == snapshot


def test_card_shows_text_and_rulings_and_knows_what_is_no_card(data_dir, snapshot):
    install_cards(data_dir, row("Sol Ring", oracle_text="{T}: Add {C}{C}."))
    install_rulings(data_dir, "Sol Ring", "It makes two.")

    assert run("card", "Sol Rnig", "Zzyzx", "--format", "commander").stdout == snapshot


def test_a_known_card_is_legal_or_not_and_a_gap_in_the_data_is_told_apart(data_dir):
    install_cards(data_dir, row("Sol Ring"), row("Novelty", legalities={}))

    result = run("card", "Sol Ring", "Novelty", "Zzyzx", "--format", "commander", "--json")

    assert [(o["legal"], o["certain"]) for o in objects(result)] == [
        (True, True),
        (True, False),
        (False, False),
    ]
