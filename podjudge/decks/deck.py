"""A deck as a format sees it, and the setting that it is judged in."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter

from podjudge.cards.card import Card
from podjudge.cards.catalogue import Catalogue
from podjudge.cards.finder import Found
from podjudge.decks.decklist import Entry
from podjudge.spec.house_rules import HouseRules


@dataclass(slots=True, eq=False)
class Listed:
    """An entry, with the card that it names."""

    entry: Entry
    match: Found
    count: int
    card: Card | None = field(init=False)

    def __post_init__(self) -> None:
        self.card = self.match.card

    @property
    def name(self) -> str:
        """The card's full name, or what was typed if no card has it."""
        return self.card.name if self.card else self.entry.name


@dataclass(frozen=True)
class Setting:
    """The circumstances in which a deck is judged: the card data, and a server's house rules."""

    catalogue: Catalogue
    house: HouseRules = field(default_factory=HouseRules)


@dataclass(frozen=True)
class Deck:
    listed: list[Listed]
    """The lines that count toward its size, commanders included."""
    commanders: list[Listed]
    companions: list[Listed]
    left_out: list[Listed]
    marked: bool
    """Whether the list itself says which its commanders are."""
    may_be_longer: bool
    """Whether a line was not read, or the commander is one of several in the sideboard."""
    has_proxy_column: bool
    signature_spells: list[Listed] = field(default_factory=list)

    @cached_property
    def count(self) -> int:
        return total(self.listed)

    @cached_property
    def cards(self) -> dict[Card, list[Listed]]:
        """Each known card, with the lines that list it."""
        cards: dict[Card, list[Listed]] = {}
        for listed in self.listed:
            if card := listed.card:
                cards.setdefault(card, []).append(listed)
        return cards

    @cached_property
    def unknown(self) -> int:
        """The number of its cards that could be anything, so that a shortfall of that many is not certain."""
        return total(listed for listed in self.listed if not listed.card) + self.may_be_longer

    def lines(self, card: Card) -> tuple[int, ...]:
        return lines_of(self.cards[card])


_count = attrgetter("count")


def total(listed: Iterable[Listed]) -> int:
    return sum(map(_count, listed))


def lines_of(listed: Iterable[Listed]) -> tuple[int, ...]:
    """The line numbers of these cards. A commander named apart from the list has no line."""
    return tuple(sorted({each.entry.line for each in listed} - {0}))


def known(listed: Iterable[Listed]) -> list[Card]:
    return [each.card for each in listed if each.card]
