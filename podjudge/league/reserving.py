"""The hook of a format in which players reserve cards."""

from abc import ABC, abstractmethod
from datetime import datetime

from podjudge.cards.catalogue import Catalogue
from podjudge.decks.deck import Reservation
from podjudge.storage.database import Database


class ReservesCards(ABC):
    """Deck rules that also derive from this are given the server's reservations, as `Setting.reserved`."""

    @abstractmethod
    async def reserved_against(
        self, user_id: int, guild_id: int | None, db: Database, catalogue: Catalogue, now: datetime
    ) -> list[Reservation]:
        """What other players hold, or have asked for."""
