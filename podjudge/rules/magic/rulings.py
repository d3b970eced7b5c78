"""The official rulings on the cards that a question names, ranked for that question."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from podjudge.cards.card import Card
from podjudge.cards.library import CardLibrary
from podjudge.cards.official_rulings import OfficialRuling
from podjudge.rules.magic.index import MagicIndex
from podjudge.rules.query import Query
from podjudge.rules.ranking.bm25 import term_strengths
from podjudge.rules.words.full_text import stem_lists
from podjudge.rules.words.vocabulary import spelled_out

_MOST_NAMES = 6
_MOST_NAMESAKES = 3
# Without this, a question of one word would fit any ruling that has it perfectly.
_RARITY_OF_A_WORD = 5
_NAMES_ANOTHER_CARD = 0.3


class RulingOnCard(NamedTuple):
    card: Card
    ruling: OfficialRuling

    @property
    def key(self) -> str:
        """A name for it among the card's rulings, which stays the same when others are added."""
        return hashlib.sha256(self.ruling.text.encode()).hexdigest()[:6]


class RankedRuling(NamedTuple):
    ruling: RulingOnCard
    fits_question: float
    """The share of the question's telling words that it has."""
    fits_point: float
    """The same for the note or subrule that best answers the question."""

    @property
    def fit(self) -> float:
        return self.fits_question + self.fits_point


def ranked_rulings(
    query: Query, uses: dict[str, int], point: str, library: CardLibrary, index: MagicIndex
) -> list[RankedRuling]:
    """The named cards' rulings, best first.

    `uses` has the number of entries with each stem of the question, and `point` is the best entry's text.
    """
    cards = [card for meant in query.named_cards[:_MOST_NAMES] for card in meant[:_MOST_NAMESAKES]]
    by_text = {each.text: RulingOnCard(card, each) for card in cards[::-1] for each in library.rulings(card)}
    if not by_text:
        return []
    made, *texts = stem_lists([spelled_out(point), *map(spelled_out, by_text)])
    asked_rarities, point_rarities = index.rarities(uses), index.rarities(index.uses(made))
    ranked = [
        RankedRuling(
            each,
            _share(asked_rarities, strengths) + _NAMES_ANOTHER_CARD * _names_another(each, query.named_cards),
            _share(point_rarities, strengths),
        )
        for each, strengths in zip(by_text.values(), term_strengths(texts), strict=True)
    ]
    return sorted(ranked, key=lambda each: -each.fit)


def _share(rarities: dict[str, float], strengths: dict[str, float]) -> float:
    found = sum(rarity * strengths.get(stem, 0) for stem, rarity in rarities.items())
    return found / (sum(rarities.values()) + _RARITY_OF_A_WORD)


def _names_another(ruling: RulingOnCard, named: Sequence[tuple[Card, ...]]) -> bool:
    return any(meant[0].name in ruling.ruling.text for meant in named if ruling.card not in meant)
