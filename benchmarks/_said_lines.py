"""Rewrite `podjudge/speech/said_lines.txt`, from which speech learns the usual order of words.

    python -m benchmarks._said_lines

It takes the labelled lines that are not held out, and puts its kind in place of each name and number.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from benchmarks._speech import FOLDERS, TABLES
from harness.card_files import card_file, imported
from harness.table_talk import reader_at
from podjudge.cards.catalogue import Catalogue
from podjudge.cards.library import CardLibrary
from podjudge.cards.names.common_words import is_common
from podjudge.cards.names.plain_forms import key_of
from podjudge.cards.names.typo_scoring import nicknames
from podjudge.speech.lexicon import short_names
from podjudge.speech.steering import MOST_WORDS_IN_A_NAME, WORD
from podjudge.speech.word_order import KINDS, OTHER, SAID_LINES
from podjudge.talk.numbers import is_number

_HEADING = "# Model-written lines, each after its count. `python -m benchmarks._said_lines` writes this file."
_ONLY_TYPED = re.compile(
    r"[^A-Za-z0-9 ,.?!'-]|(?<![a-z])-|\d[a-z]|[a-z]\d|\b(?:dmg|cmdr?|gy|eot|lol|hp|pls|u|ur|w|n)\b"
)
_FEWEST_TABLES = 3
"""A word that is said at fewer is taken for part of a name, or a slip."""
_FOR_I = re.compile(r"^i(?:'?(m|ve)|'(ll|d))?$")


def samples(rows: Iterable[dict[str, Any]], tables: dict[str, Any], catalogue: Catalogue) -> str:
    by_table = defaultdict(list)
    for row in rows:
        if not _ONLY_TYPED.search(row["line"].lower()):
            by_table[row["table"]].append(WORD.findall(row["line"].lower()))
    lines, tables_of = [], Counter[str]()
    for name, said in by_table.items():
        kinds = _kinds(tables[name], catalogue)
        here = [list(_without_names(words, kinds)) for words in said]
        tables_of.update({word for line in here for word in line})
        lines += here
    usual = {*KINDS, *(word for word, count in tables_of.items() if count >= _FEWEST_TABLES)}
    counts = Counter(" ".join(word if word in usual else OTHER for word in line) for line in lines if line)
    return "".join([f"{_HEADING}\n", *(f"{counts[line]} {line}\n" for line in sorted(counts))])


def _kinds(table: dict[str, Any], catalogue: Catalogue) -> dict[str, str]:
    """The kind of each name that may be said at a table, by its letters."""
    seats = table["seats"]
    grammar = reader_at(table, seats[0]["name"], catalogue).grammar
    cards = {card for seat in seats for card in seat.get("deck", ())}
    cards |= {
        each["card"] for seat in seats for each in seat.get("permanents", []) + seat.get("commanders", [])
    }
    here = {name for card in cards for name in (card, *short_names(card)) if not grammar.has(name.lower())}
    others = (
        name
        for name in (*catalogue.real_names, *nicknames())
        if not all(is_common(word) or grammar.has(word) for word in name.lower().split())
    )
    kinds = dict.fromkeys(map(key_of, (*here, *others)), "CARD")
    for seat in seats:
        kinds |= {key_of(seat["name"]): "PLAYER", key_of(f"{seat['name']}s"): "PLAYERS"}
    return kinds


def _without_names(words: list[str], kinds: dict[str, str]) -> Iterator[str]:
    at = 0
    while at < len(words):
        ends = range(min(len(words), at + MOST_WORDS_IN_A_NAME), at, -1)
        if end := next((end for end in ends if key_of("".join(words[at:end])) in kinds), 0):
            yield kinds[key_of("".join(words[at:end]))]
        elif not is_number(words[at]):
            yield _FOR_I.sub(lambda i: f"I'{i[1] or i[2] or ''}".rstrip("'"), words[at])
        elif not (at and words[at - 1].endswith("ty") and is_number(words[at - 1])):
            yield "NUMBER"
        at = end or at + 1


if __name__ == "__main__":
    files = [file for folder in FOLDERS for file in folder.glob("*.jsonl") if "held_out" not in file.name]
    labelled = [json.loads(row) for file in files for row in file.read_text(encoding="utf-8").splitlines()]
    with imported(card_file()) as settings:
        SAID_LINES.write_text(samples(labelled, TABLES, CardLibrary(settings).current), encoding="utf-8")
