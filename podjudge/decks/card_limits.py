"""A format's limits on a card's printings and cost. Each gives None if the card is within it."""

import datetime
from collections.abc import Iterator
from typing import NamedTuple

from podjudge.cards.card import Card
from podjudge.cards.notation import mana_value
from podjudge.decks.pools import pool_of
from podjudge.decks.spec import DeckSpec
from podjudge.words import day, listed

_RARITIES = ("common", "uncommon", "rare", "mythic")
# Timeshifted cards and the like are as scarce as rares, and the online Power Nine as mythics.
_COUNTS_AS = {"special": "rare", "bonus": "mythic"}
# Pro Tour, convention and media promos, to which new cards are still being added.
_PROMO_SERIES = frozenset({"ppro", "purl", "pmei"})


class Breach(NamedTuple):
    """A card's breach of a limit: the fact and the rule, each in a sentence."""

    text: str
    law: str
    certain: bool = True
    """Whether the breach is sure. It is not where the card data lacks what would settle it."""


def laws(limits: DeckSpec) -> Iterator[str]:
    """The limits that the format sets on the cards of a deck, each in a sentence."""
    if limits.sets:
        yield f"A card needs a printing in {listed(sorted(code.upper() for code in limits.sets), 'or')}."
    if limits.max_rarity:
        yield _rarity_law(_up_to(limits.max_rarity), limits)
    if limits.max_mana_value is not None:
        yield _mana_value_law(limits)
    if limits.printed_until:
        yield _date_law(limits)


def of_sets(card: Card, limits: DeckSpec) -> Breach | None:
    if limits.sets and not card.is_basic and card.sets.isdisjoint(limits.sets):
        return Breach(f"{card.name} was not printed in any of this format's sets.", "")
    return None


def of_rarity(card: Card, limits: DeckSpec) -> Breach | None:
    if not limits.max_rarity or card.is_basic:
        return None
    allowed = _up_to(limits.max_rarity)
    return _printed_at(card, allowed, _rarity_law(allowed, limits), limits)


def of_commander_rarity(card: Card, limits: DeckSpec) -> Breach | None:
    if not limits.commander_rarity:
        return None
    law = f"A {limits.commander_title} needs a printing at {limits.commander_rarity}.{_not_promos(limits)}"
    return _printed_at(card, (limits.commander_rarity,), law, limits)


def of_mana_value(card: Card, limits: DeckSpec) -> Breach | None:
    """A breach of the highest mana value.

    Each half or face is weighed alone, as Tiny Leaders does: Fire // Ice is 2.
    """
    if limits.max_mana_value is None:
        return None
    values = {face.name: mana_value(face.mana_cost) for face in card.faces if face.mana_cost}
    if len(values) < 2 and not (values and card.is_land):
        values = {card.name: card.mana_value}
    name = max(values, key=values.__getitem__)
    if values[name] <= limits.max_mana_value:
        return None
    part = card.name if name == card.name else f"{name}, of {card.name},"
    return Breach(f"{part} has mana value {values[name]}.", _mana_value_law(limits))


def of_first_printing(card: Card, limits: DeckSpec) -> Breach | None:
    if not limits.printed_until:
        return None
    if not (first := _first_printed(card)):
        return Breach(f"My card data has no date for {card.name}.", _date_law(limits), certain=False)
    if first > limits.printed_until:
        return Breach(f"{card.name} was first printed on {day(first)}.", _date_law(limits))
    return None


def _first_printed(card: Card) -> datetime.date | None:
    """The date of a card's first paper printing.

    A series of promos that ran for years may carry the day or the year it began, and not the card's.
    """
    for printing in card.printings:
        date = printing.released
        if not (printing.paper and date) or printing.set in _PROMO_SERIES:
            continue
        if (printing.set_type, date.month, date.day) != ("promo", 1, 1):
            return date
    return card.released


def _up_to(rarity: str) -> tuple[str, ...]:
    return _RARITIES[: _RARITIES.index(rarity) + 1]


def _printed_at(card: Card, allowed: tuple[str, ...], law: str, limits: DeckSpec) -> Breach | None:
    def any_allowed(rarities: frozenset[str]) -> bool:
        return any(_COUNTS_AS.get(rarity, rarity) in allowed for rarity in rarities)

    if not card.printed_rarities:
        return Breach(f"My card data has no rarity for {card.name}.", law, certain=False)
    if not any_allowed(card.printed_rarities):
        return Breach(f"{card.name} has never been {listed(allowed, 'or')}.", law)
    if pool_of(limits.pool).commons_only and not card.is_basic and not any_allowed(card.regular_rarities):
        return Breach(f"{card.name} has never been {listed(allowed, 'or')} in a regular release.", law)
    return None


def _rarity_law(allowed: tuple[str, ...], limits: DeckSpec) -> str:
    law = f"A card needs a printing at {listed(allowed, 'or')}, on paper or Magic Online."
    return law + _not_promos(limits)


def _not_promos(limits: DeckSpec) -> str:
    """The sentence that the pools of commons add to a rule of rarity."""
    if not pool_of(limits.pool).commons_only:
        return ""
    return " Promos, Secret Lairs and sets that were not released in English do not count."


def _mana_value_law(limits: DeckSpec) -> str:
    return f"A card's mana value must be {limits.max_mana_value} or less, on each of its halves or faces."


def _date_law(limits: DeckSpec) -> str:
    assert limits.printed_until
    return f"A card must have been first printed by {day(limits.printed_until)}."
