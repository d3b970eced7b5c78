"""The catalogue now in use."""

from podjudge.settings import Settings


class CardLibrary:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def close(self) -> None:
        """Free the catalogue."""
