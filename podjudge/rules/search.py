"""One format's answer to a question: its passages, a card's standing, a server's ruling, or nothing."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from podjudge.cards.card import Card
from podjudge.cards.catalogue import Catalogue
from podjudge.format import Format
from podjudge.house import HouseRules
from podjudge.rules.index import Index
from podjudge.rules.lexicon import Lexicon
from podjudge.rules.mentions import asks_only_legality
from podjudge.rules.passage import Passage
from podjudge.rules.reading import SOME_CARD, Reading, read
from podjudge.rules.relevance import RELEVANT, relevance, words_in
from podjudge.rules.rulebook import Rulebook
from podjudge.rules.standing import standing_of
from podjudge.rules.vocabulary import key_words, spelled_out

if TYPE_CHECKING:
    from podjudge.rules.model import Model

# Chosen on the tuning questions of benchmarks/rule_search.py.
_COVERED = 0.23
_COVERED_BY_WORDS = 0.25
_SURE = 1.0
# A server's ruling is there to override the rulebook, so one that fits well need only come close.
_RULING_HEAD_START = 0.07
_OVERRIDES = 0.43
_RELATED = 4
_CARD_TEXT = 200
_TYPE_WEIGHT = 2
_TEXT_WEIGHT = 1


@dataclass(frozen=True)
class Found:
    reading: Reading
    passages: list[Passage]
    """Best first. There are none if the format does not cover the question."""
    confidence: float = _SURE


class FormatSearch:
    def __init__(self, format: Format, book: Rulebook, model: "Model | None", cache: Path) -> None:
        self.model = model
        self._format = format
        self._book = book
        self._lexicon = Lexicon(book)
        self._index = Index(book, model, cache / format.key)
        self._by_name = {
            spelled_out(name): anchor
            for anchor, passage in book.passages.items()
            for name in (anchor, anchor.replace("-", " "), passage.title)
        }

    def read(
        self, question: str, cards: Catalogue, terms: Collection[str], rulings: Sequence[Passage]
    ) -> Reading:
        """`question` is tidied, and `terms` are Magic's own words."""
        vocabularies = [terms, *map(words_in, rulings)]

        def is_word(word: str) -> bool:
            return any(word in each for each in vocabularies) or bool(
                self.model and self.model.is_english(word)
            )

        return read(question, self._lexicon, cards, is_word, terms)

    def find(self, reading: Reading, house: HouseRules, rulings: Sequence[Passage]) -> Found:
        if reading.card and reading.asks_standing:
            return self._with_rulings(self._standing(reading, reading.card, house), rulings)
        return self._with_rulings(self._ranked(reading), rulings)

    def related(self, passage: Passage) -> list[Passage]:
        anchors = self._index.rank(spelled_out(f"{passage.title}. {passage.text}")).anchors
        return [each for anchor in anchors if (each := self._book.passages[anchor]).id != passage.id][
            :_RELATED
        ]

    def _standing(self, reading: Reading, card: Card, house: HouseRules) -> Found:
        legality_only = asks_only_legality(reading.text)
        standing = standing_of(card, self._format, self._book, house, legality_only=legality_only)
        if self._lexicon.is_term(reading.typed_name) and card.name not in house.banned | house.allowed:
            standing[:0] = self._ranked(Reading(reading.text)).passages[:1]
        return Found(reading, standing)

    def _ranked(self, reading: Reading) -> Found:
        anchors, confidence = self._index.rank(reading.text, *_hints(reading))
        if named := self._by_name.get(reading.text):
            anchors, confidence = list(dict.fromkeys([named, *anchors])), max(confidence, _SURE)
        passages = [self._book.passages[anchor] for anchor in anchors[: 1 + _RELATED]]
        if confidence >= (_COVERED if self.model else _COVERED_BY_WORDS) and (named or reading.has_words):
            return Found(reading, passages, confidence)
        # A passage with no phrasings loses too easily to the general questions, so its own words may vouch.
        plain = [passage for anchor, passage in self._book.passages.items() if not self._book.asked[anchor]]
        return Found(reading, self._relevant(reading.text, plain), confidence)

    def _with_rulings(self, found: Found, rulings: Sequence[Passage]) -> Found:
        reading, card = found.reading, found.reading.card
        question = reading.text.replace(SOME_CARD, reading.typed_name or SOME_CARD)
        name = set(key_words(spelled_out(card.front.name))) if card else set()
        on_the_card = [each for each in rulings if name and name <= words_in(each)]
        relevant = on_the_card[:2] or self._relevant(question, rulings)
        if not relevant:
            return found
        best, rest = found.passages[:1], found.passages[1:]
        if best and not on_the_card:
            to_beat = max(self._relevance(question, best[0]) - _RULING_HEAD_START, _OVERRIDES)
            if self._relevance(question, relevant[0]) < to_beat:
                return replace(found, passages=[*best, *relevant, *rest])
        return Found(reading, [relevant[0], *best, *relevant[1:], *rest], max(found.confidence, _SURE))

    def _relevant(self, question: str, passages: Sequence[Passage]) -> list[Passage]:
        """The best two, if they fit well enough."""
        fit = {passage: self._relevance(question, passage) for passage in passages}
        return sorted((each for each in fit if fit[each] >= RELEVANT), key=lambda each: -fit[each])[:2]

    def _relevance(self, question: str, passage: Passage) -> float:
        return relevance(question, passage, self._index.rarity, self.model)


def _hints(reading: Reading) -> list[tuple[str, float]]:
    """What a named card lends to the search: the question as asked of its type, and its own text."""
    if not (card := reading.card):
        return []
    kind = card.front.type_line.partition("—")[0].strip().lower()
    text = spelled_out(f"{card.name}. {card.rules_text}"[:_CARD_TEXT])
    return [(reading.text.replace(SOME_CARD, kind), _TYPE_WEIGHT), (text, _TEXT_WEIGHT)]
