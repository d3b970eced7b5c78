"""What each companion asks of its deck: rule 702.139."""

import re
from collections import Counter
from collections.abc import Callable

from podjudge.cards.card import Card
from podjudge.decks.deck import Deck, total

_KAHEERA_TYPES = frozenset({"Cat", "Elemental", "Nightmare", "Dinosaur", "Beast"})
_CARD_TYPES = {
    "Artifact",
    "Battle",
    "Creature",
    "Enchantment",
    "Instant",
    "Kindred",
    "Planeswalker",
    "Sorcery",
}


def _each(fits: Callable[[Card], bool]) -> Callable[[Deck], list[Card]]:
    return lambda deck: [card for card in deck.cards if not fits(card)]


def _no_symbol_twice(card: Card) -> bool:
    symbols = re.findall(r"\{[^}]+\}", card.mana_cost)
    return len(symbols) == len(set(symbols))


def _suits_kaheera(card: Card) -> bool:
    return (
        "Creature" not in card.types or "Changeling" in card.keywords or bool(card.subtypes & _KAHEERA_TYPES)
    )


def _outside_the_commonest_type(deck: Deck) -> list[Card]:
    spells = [card for card in deck.cards if not card.is_land]
    types = Counter(sorted(kind for card in spells for kind in card.types & _CARD_TYPES))
    return [card for kind, _ in types.most_common(1) for card in spells if kind not in card.types]


def _repeated_spells(deck: Deck) -> list[Card]:
    return [card for card, lines in deck.cards.items() if not card.is_land and total(lines) > 1]


CONDITIONS: dict[str, tuple[str, Callable[[Deck], list[Card]]]] = {
    "Gyruda, Doom of Depths": ("even mana values only", _each(lambda card: card.mana_value % 2 == 0)),
    "Jegantha, the Wellspring": ("no cost to repeat a mana symbol", _each(_no_symbol_twice)),
    "Kaheera, the Orphanguard": (
        "every creature to be a Cat, Elemental, Nightmare, Dinosaur or Beast",
        _each(_suits_kaheera),
    ),
    "Keruga, the Macrosage": (
        "every nonland card to have mana value 3 or more",
        _each(lambda card: card.is_land or card.mana_value >= 3),
    ),
    "Lurrus of the Dream-Den": (
        "every permanent to have mana value 2 or less",
        _each(lambda card: not card.is_permanent or card.mana_value <= 2),
    ),
    "Lutri, the Spellchaser": ("no nonland card to be repeated", _repeated_spells),
    "Obosh, the Preypiercer": (
        "every nonland card to have an odd mana value",
        _each(lambda card: card.is_land or card.mana_value % 2 == 1),
    ),
    "Umori, the Collector": ("all nonland cards to share a card type", _outside_the_commonest_type),
}
"""What it needs, and the cards that stand in the way. Card text cannot settle Zirda's."""

EXTRA_CARDS = {"Yorion, Sky Nomad": 20}
