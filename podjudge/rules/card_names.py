"""Cards by what players call them: a nickname, a plural, a legend's first name, or a misspelling."""

import re
from functools import cache

from podjudge.cards.card import Card
from podjudge.cards.catalogue import Catalogue
from podjudge.cards.spelling import key_of
from podjudge.rules.vocabulary import NICKNAMES, tidied

_EPITHET = re.compile(r",| the | of ")
_COMPLETIONS = 60


class CardNames:
    """Made for one question, so that the formats share its look-ups."""

    def __init__(self, cards: Catalogue) -> None:
        self._cards = cards
        self.exact = cache(self._exact)
        self.legends = cache(self._legends)
        self.misspelt = cache(self._misspelt)

    def _exact(self, typed: str) -> Card | None:
        card = self._cards.find(NICKNAMES.get(typed, typed))
        if not card and " " in typed and typed.endswith("s"):
            return self._cards.find(typed[:-1])
        return card

    def _legends(self, typed: str) -> tuple[Card, ...]:
        """All that go by this short name. The starter cannot tell who else does."""
        names = [] if self._cards.is_starter else self._cards.complete(typed, _COMPLETIONS)
        if not any(key_of(_EPITHET.split(name)[0]) == key_of(typed) for name in names):
            return ()
        named = [
            self._cards.find(name)
            for name in names
            if key_of(_EPITHET.split(name)[0]) == key_of(typed) or tidied(name).startswith(f"{typed} ")
        ]
        return tuple(card for card in named if card and card.sets and "Legendary" in card.front.type_line)

    def _misspelt(self, typed: str) -> Card | None:
        return self._cards.match(typed).card
