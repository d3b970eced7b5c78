"""A player's request to the builder."""

import random
from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto

from podjudge.building.collection import Collection
from podjudge.cards.card import Card
from podjudge.cards.catalogue import Catalogue
from podjudge.decks.blueprint import Blueprint
from podjudge.decks.deck import Setting
from podjudge.decks.findings import Finding
from podjudge.decks.rules import DeckRules
from podjudge.errors import Refusal

_LARGEST_DECK = 500


class Goal(Enum):
    """The quantity that is made least, exactly, before anything else is weighed."""

    FEWEST_TO_GET = auto()
    """The cards to get, basic lands aside. If the player's spells run out, basic lands fill the deck."""
    ENOUGH_SPELLS = auto()
    """The same, among the decks that do not have too many lands."""
    FEWEST_SWAPS = auto()
    """Changes to a deck, basic lands included."""


@dataclass(frozen=True)
class Order:
    """A request for a deck: its format, the player's cards, and what it must hold."""

    rules: DeckRules
    setting: Setting
    collection: Collection | None = None
    """The player's cards. With none, the deck is made from the whole pool."""
    keep: tuple[Card, ...] = ()
    seed: int = 0
    goal: Goal = Goal.FEWEST_TO_GET
    original: Counter[str] | None = None
    """Every card of the deck that is being fixed, known or not."""
    unknown: tuple[str, ...] = ()
    """The names among those that the card data lacks."""
    unread: tuple[int, ...] = ()
    """The numbers of that deck's lines which could not be read."""

    @property
    def blueprint(self) -> Blueprint:
        return blueprint_of(self.rules)

    @property
    def catalogue(self) -> Catalogue:
        return self.setting.catalogue

    @property
    def size(self) -> int:
        limits = self.rules.limits
        return max(limits.size, self.blueprint.fewest_cards) if limits.size_is_minimum else limits.size

    @property
    def largest(self) -> int:
        """The most cards that the deck may have.

        A deck that is being fixed may stay above a size that is only a minimum.
        """
        if self.original and self.rules.limits.size_is_minimum:
            return max(self.size, self.original.total())
        return self.size

    def owns(self, name: str) -> bool:
        return self.collection is not None and (
            name in self.collection.real or name in self.collection.proxies
        )

    def objection(self, card: Card) -> Finding | None:
        """The finding that keeps a deck with this card from being called legal, if any."""
        if card.is_accessory:
            return Finding("size", "error", f"{card.name} is kept apart from a deck, and is no part of it.")
        findings = self.rules.check_card(card, self.setting.house)
        return next((each for each in findings if each.severity == "error" or each.leaves_open), None)

    def allows(self, card: Card) -> bool:
        return not self.objection(card)

    def would_buy(self, card: Card) -> bool:
        """Whether the card may be suggested to buy. One that the judge has doubts about may not."""
        if card.is_basic or card.is_accessory or self.owns(card.name):
            return False
        return all(each.severity == "note" for each in self.rules.check_card(card, self.setting.house))


def blueprint_of(rules: DeckRules) -> Blueprint:
    if not can_build(rules) or not rules.blueprint:
        raise Refusal(
            f"I cannot build decks for {rules.spec.name}, though I can check one that you have built.",
            code="cannot_build_format",
        )
    return rules.blueprint


def can_build(rules: DeckRules) -> bool:
    return rules.blueprint is not None and not rules.limits.commanders and rules.limits.size <= _LARGEST_DECK


def new_seed() -> int:
    """A random seed that is short enough to type."""
    return random.randrange(1_000_000)
