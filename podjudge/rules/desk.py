"""Where a rules question is answered."""

from podjudge.cards.library import CardLibrary
from podjudge.format import Format
from podjudge.settings import Settings


class RulesDesk:
    def __init__(self, settings: Settings, formats: dict[str, Format], cards: CardLibrary) -> None:
        self._settings = settings
        self._formats = formats
        self._cards = cards

    def close(self) -> None:
        """Free the indexes and the model."""
