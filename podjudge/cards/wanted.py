"""The context of a look-up: the kind of card that is wanted, and the cards that are near."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from podjudge.cards.card import Card

Test = Callable[[Card], bool]


@dataclass(frozen=True)
class Wanted:
    """The kind of card that a look-up is for, such as a permanent or a commander."""

    fits: Test = lambda card: True
    """The test of the kind that is wanted.

    A card that does not fit is still found, by its full name or for want of a better one.
    """
    preferences: tuple[Test, ...] = ()
    """Further tests, each of which makes a card somewhat likelier than one that fails it."""

    def preferring(self, test: Test) -> "Wanted":
        return replace(self, preferences=(*self.preferences, test))


def _may_lead(card: Card) -> bool:
    leader = "Creature" in card.types or not card.subtypes.isdisjoint({"Background", "Vehicle", "Spacecraft"})
    return card.says_commander or (leader and "Legendary" in card.types)


ANY = Wanted()
PERMANENT = Wanted(lambda card: any(face.is_permanent for face in card.faces))
SPELL = Wanted(lambda card: not card.is_land)
COMMANDER = Wanted(_may_lead)


@dataclass(frozen=True)
class Near:
    """The names of the cards that a player is likely to mean, the likeliest group first."""

    table: Collection[str] = ()
    deck: Collection[str] = ()
    earlier: Collection[str] = ()
    """The cards that the player entered in earlier games."""
    pool: Test = lambda card: True
    """Whether the format allows a card."""

    @property
    def public(self) -> "Near":
        """The same without the player's own cards, for an answer that others see."""
        return replace(self, deck=(), earlier=())


NOWHERE = Near()
