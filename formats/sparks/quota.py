"""Ten cards of each colour, four of them planeswalkers and legendary creatures."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from weakref import WeakKeyDictionary

from podjudge.cards.card import Card
from podjudge.cards.catalogue import Catalogue
from podjudge.decks.colors import COLORS
from podjudge.decks.deck import Deck
from podjudge.decks.findings import Finding, Section
from podjudge.decks.matching import assign
from podjudge.spec import FormatSpec
from podjudge.words import listed, plural

_SUGGESTIONS = 3
_OPTIONS = 15


@dataclass(frozen=True, eq=False)
class _Role:
    noun: str
    tag: str
    types: tuple[str, ...] = ()
    printed_in: str | None = None

    def suits(self, card: Card) -> bool:
        return card.types.issuperset(self.types) and (not self.printed_in or self.printed_in in card.sets)


_REQUIRED = (
    _Role("planeswalker from War of the Spark", "WAR walker", ("Planeswalker",), "war"),
    _Role("legendary creature from War of the Spark", "WAR legend", ("Legendary", "Creature"), "war"),
    _Role("planeswalker", "walker", ("Planeswalker",)),
    _Role("legendary creature", "legend", ("Legendary", "Creature")),
)
_ANYTHING = _Role("card", "")
_ROLES = (*_REQUIRED, _ANYTHING)
_Slot = tuple[str, _Role]
_found: WeakKeyDictionary[Catalogue, dict[_Role, dict[str, list[Card]]]] = WeakKeyDictionary()


def check_quota(
    spec: FormatSpec, per_color: int, deck: Deck, catalogue: Catalogue, is_legal: Callable[[Card], bool]
) -> Iterator[Finding | Section]:
    room = {(c, role): 1 if role.types else per_color - len(_REQUIRED) for c in COLORS for role in _ROLES}
    # Sorted, so that the order of the list does not change the answer.
    cards = sorted(deck.cards, key=lambda card: card.name)
    slots = assign([_slots(card) for card in cards], room, _worth)
    short = Counter(room) - Counter(slot for slot in slots if slot)
    if short and short.total() <= deck.unknown:
        text = f"The colour quota: the cards that I know leave {plural(short.total(), 'slot')} open."
        yield Finding("not-checked", "warning", text, rule=spec.cite("color-quota"), leaves_open=True)
        return
    for (color, role), missing in short.items():
        options = _well_known(catalogue, role)[color]
        fillers = (card.name for card in options if card not in deck.cards and is_legal(card))
        yield _shortfall(spec, per_color, (color, role), missing, list(islice(fillers, _SUGGESTIONS)))
    if any(slots):
        filled: dict[_Slot | None, list[Card]] = defaultdict(list)
        for slot, card in zip(slots, cards, strict=True):
            filled[slot].append(card)
        rows = tuple(_row(color, filled, per_color) for color in COLORS)
        yield Section("Colour assignment", rows, spec.cite("color-quota"))


def _well_known(catalogue: Catalogue, role: _Role) -> dict[str, list[Card]]:
    """The most printed cards for a role, by colour. Finding them takes far longer than judging a deck."""
    found = _found.setdefault(catalogue, {})
    if role not in found:
        by_color: dict[str, list[Card]] = {color: [] for color in COLORS}
        for card in catalogue.cards(*role.types or ["Creature"], printed_in=role.printed_in):
            for color in _colors(card):
                if len(by_color[color]) < _OPTIONS:
                    by_color[color].append(card)
            if all(len(cards) == _OPTIONS for cards in by_color.values()):
                break
        found[role] = by_color
    return found[role]


def _colors(card: Card) -> frozenset[str]:
    return frozenset() if card.is_land else card.cost_colors | card.colors


def _slots(card: Card) -> list[_Slot]:
    if not (colors := sorted(_colors(card))):
        return []
    special = not card.types.isdisjoint(("Legendary", "Planeswalker"))
    roles = [role for role in _ROLES if role.suits(card)] if special else [_ANYTHING]
    return [(color, role) for color in colors for role in roles]


def _worth(slot: _Slot) -> int:
    """The narrowest slots are filled first, so that what is left open is the easiest to find."""
    _, role = slot
    return 1 + bool(role.types) + bool(role.printed_in)


def _shortfall(spec: FormatSpec, per_color: int, slot: _Slot, missing: int, fillers: list[str]) -> Finding:
    color, role = slot
    text = f"{COLORS[color].title()} needs {plural(missing, f'more {role.noun}')}"
    text += f", such as {listed(fillers, 'or')}." if fillers else "."
    fix = "Swap in what is missing."
    if role is _ANYTHING:
        law = f"Each colour needs {per_color} nonland cards, and a multicoloured card counts for one colour."
        return Finding("color-quota", "error", text, law, fix, spec.cite("color-quota"))
    law = (
        "Each colour needs two planeswalkers and two legendary creatures, one of each from War of the Spark, "
        "and a card fills one slot only."
    )
    return Finding("required-card", "error", text, law, fix, spec.cite("required-cards"))


def _row(color: str, filled: dict[_Slot | None, list[Card]], per_color: int) -> str:
    names = [
        f"{card.name} ({role.tag})" if role.tag else card.name
        for role in _ROLES
        for card in filled[color, role]
    ]
    return f"{COLORS[color].title()} {len(names)}/{per_color}: {' · '.join(names) or 'none'}"
