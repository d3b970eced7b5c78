"""Keeps a passage true of the cards that it names, where a format or a server has changed their standing."""

import re
from collections.abc import Iterator
from dataclasses import replace

from podjudge.cards.card import Card
from podjudge.cards.catalogue import Catalogue
from podjudge.format import Format
from podjudge.rulebook.setting_marks import without_empty_lines
from podjudge.rules.passage import Passage
from podjudge.spec.house_rules import HouseRules
from podjudge.words import first_few

_LONGEST_NAME = 7
"""The most words in a name."""
_NAMES_SHOWN = 8
_WORD = re.compile(r"\w[\w'-]{0,40}")
_SENTENCE = re.compile(r"(?<=[.*] )|(?<=\n)|(?=\n)")
_KEYWORDS = frozenset({"fear", "flashback", "lifelink", "persist", "vigilance"})
"""Keywords that are also the names of cards. A rulebook means the keyword."""
_PERMITS = re.compile(r"(?:is|are) (?:legal|allowed)|may play")


def corrected(
    passage: Passage, author: Format, reader: Format, house: HouseRules, cards: Catalogue
) -> Passage:
    """The passage as it holds in `reader` on this server. It was written for `author`, on no server."""
    if passage.authority != "format" or (author is reader and not (house.banned or house.allowed)):
        return passage
    # A passage speaks to every player, so nobody's reservation bears on it.
    house, barred, allowed = house.reserving([]), list[str](), list[str]()
    for card in _cards_named(passage.body, cards):
        is_legal = reader.deck.standing(card, house).legal
        if is_legal != author.deck.standing(card, HouseRules()).legal and not _is_a_word(card, author):
            (allowed if is_legal else barred).append(card.front.name)
    notes = [passage.note]
    for names, standing in (barred, "Not legal"), (allowed, "Legal"):
        if unsaid := [name for name in names if name not in passage.note]:
            notes.append(f"{standing} in {reader.name} on this server: {first_few(unsaid, _NAMES_SHOWN)}.")
    body = _without_permission(passage.body, barred) if barred and passage.is_markdown else passage.body
    return replace(passage, body=body, note="\n".join(filter(None, notes)))


def _cards_named(text: str, cards: Catalogue) -> Iterator[Card]:
    """The cards whose names the text spells out, capitals and all. Where names overlap, the longest."""
    words, end = list(_WORD.finditer(text)), 0
    spans = [
        (first.start(), last.end())
        for place, first in enumerate(words)
        for last in reversed(words[place : place + _LONGEST_NAME])
        if first[0][0].isupper() and last[0][0].isupper()
    ]
    found, seen = cards.find_each({text[start:stop] for start, stop in spans}), set[Card]()
    for start, stop in spans:
        card = found.get(name := text[start:stop])
        if card and start >= end and card.front.name == name:
            end = stop
            if card not in seen:
                seen.add(card)
                yield card


def _is_a_word(card: Card, format: Format) -> bool:
    """Whether the rulebook has the name as a term, like Bolas in Sparks, or as a plain word, like "exile"."""
    name = card.front.name.lower()
    is_term = name in _KEYWORDS or name.rpartition(" ")[2] in format.topics.TERMS
    return is_term or any(f" {name} " in article.text for article in format.spec.articles.values())


def _without_permission(body: str, barred: list[str]) -> str:
    """Leaves out the words that call such a card legal. A rule of which it is only an example stays."""

    def kept(sentence: str) -> str:
        rule, so, consequence = sentence.partition(", so ")
        if so and _PERMITS.search(consequence) and any(name in consequence for name in barred):
            return f"{rule}.{' ' if sentence.endswith(' ') else ''}"
        return "" if sentence.startswith(tuple(barred)) and _PERMITS.search(sentence) else sentence

    return without_empty_lines("".join(map(kept, _SENTENCE.split(body))))
