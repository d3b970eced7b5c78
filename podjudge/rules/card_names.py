"""Cards by what players call them, for a question that is about nothing but a card's standing."""

from functools import cache

from podjudge.cards.card import Card
from podjudge.cards.catalogue import Catalogue
from podjudge.cards.finder import Finder
from podjudge.cards.likeness import Typed
from podjudge.rules.vocabulary import is_common


class CardNames:
    """Made for one question, so that the formats share its look-ups."""

    def __init__(self, cards: Catalogue) -> None:
        self._cards = cards
        self.exact = cache(self._exact)
        self.legends = cache(self._legends)
        self.misspelt = cache(self._misspelt)

    def _exact(self, typed: str) -> Card | None:
        card = self._cards.find(Typed(typed).nickname_of or typed)
        if not card and " " in typed and typed.endswith("s"):
            card = self._cards.find(typed[:-1])
        # "Urza" is the legends, not the Vanguard card.
        return None if card and not self._cards.is_real(card) and self.legends(typed) else card

    def _legends(self, typed: str) -> tuple[Card, ...]:
        """All that go by this short name, the best known first. The starter cannot tell who else does."""
        found = [] if self._cards.is_starter or is_common(typed) else self._cards.candidates(Typed(typed))
        named = [each for each in found if each.fame and each.likeness.whole and not each.likeness.slipped]
        return tuple(each.card for each in named if "Legendary" in each.card.front.type_line)

    def _misspelt(self, typed: str) -> Card | None:
        return Finder(self._cards).find(typed).card
