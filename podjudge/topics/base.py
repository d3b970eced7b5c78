"""The topics that every format rules on, and the hooks that a format's `topics.py` may override."""

from podjudge.decks.rules import DeckRules


class Topics:
    def __init__(self, deck: DeckRules) -> None:
        self.deck = deck
        self.spec = deck.spec
