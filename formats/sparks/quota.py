"""Ten cards of each colour, four of them planeswalkers and legendary creatures."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from weakref import WeakKeyDictionary

from podjudge.cards.card import Card
from podjudge.cards.catalogue import Catalogue
from podjudge.decks.colors import COLORS
from podjudge.decks.deck import Deck, Setting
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


_REQUIRED = (
    _Role("planeswalker from War of the Spark", "WAR walker", ("Planeswalker",), "war"),
    _Role("legendary creature from War of the Spark", "WAR legend", ("Legendary", "Creature"), "war"),
    _Role("planeswalker", "walker", ("Planeswalker",)),
    _Role("legendary creature", "legend", ("Legendary", "Creature")),
)
_ANYTHING = _Role("card", "")
_ROLES = (*_REQUIRED, _ANYTHING)
_Slot = tuple[str, _Role]
_IsLegal = Callable[[Card], bool]
_Names = dict[str, list[str]]
_found: WeakKeyDictionary[Catalogue, dict[tuple[_Role, _IsLegal], _Names]] = WeakKeyDictionary()


def check_quota(
    spec: FormatSpec, per_color: int, deck: Deck, setting: Setting, is_legal: _IsLegal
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
    taken = {card.name for card in cards}.union(setting.house.banned)
    for (color, role), missing in short.items():
        options = _well_known(setting.catalogue, role, is_legal)[color]
        fillers = (name for name in options if name not in taken)
        yield _shortfall(spec, per_color, (color, role), missing, list(islice(fillers, _SUGGESTIONS)))
    if any(slots):
        filled: dict[_Slot | None, list[Card]] = defaultdict(list)
        for slot, card in zip(slots, cards, strict=True):
            filled[slot].append(card)
        rows = tuple(_row(color, filled, per_color) for color in COLORS)
        yield Section("Colour assignment", rows, spec.cite("color-quota"))


def _well_known(catalogue: Catalogue, role: _Role, is_legal: _IsLegal) -> _Names:
    """The most printed legal cards for a role, by colour. Finding them takes longer than judging a deck."""
    found = _found.setdefault(catalogue, {})
    if (role, is_legal) not in found:
        by_color: _Names = {color: [] for color in COLORS}
        for card in catalogue.cards(*role.types or ["Creature"], printed_in=role.printed_in):
            for color in _colors(card):
                if len(by_color[color]) < _OPTIONS and is_legal(card):
                    by_color[color].append(card.name)
            if all(len(cards) == _OPTIONS for cards in by_color.values()):
                break
        found[role, is_legal] = by_color
    return found[role, is_legal]


def _colors(card: Card) -> frozenset[str]:
    return frozenset() if card.is_land else card.cost_colors | card.colors


def _slots(card: Card) -> tuple[_Slot, ...]:
    return _slots_of(_colors(card), card.types, "war" in card.sets)


@cache
def _slots_of(colors: frozenset[str], types: frozenset[str], in_war: bool) -> tuple[_Slot, ...]:
    roles = [role for role in _ROLES if types.issuperset(role.types) and (in_war or not role.printed_in)]
    return tuple((color, role) for color in sorted(colors) for role in roles)


def _worth(slot: _Slot) -> int:
    """The narrowest slots are filled first, so that what is left open is the easiest to find."""
    _, role = slot
    return 1 + bool(role.types) + bool(role.printed_in)


def _shortfall(spec: FormatSpec, per_color: int, slot: _Slot, missing: int, fillers: list[str]) -> Finding:
    color, role = slot
    text = f"{COLORS[color].title()} needs {plural(missing, f'more {role.noun}')}"
    text += f", such as {listed(fillers, 'or')}." if fillers else "."
    if role is _ANYTHING:
        law = f"Each colour needs {per_color} nonland cards, and a multicoloured card counts for one colour."
        return Finding("color-quota", "error", text, law, rule=spec.cite("color-quota"))
    law = "Each colour needs its own two planeswalkers and two legendary creatures, one of each from WAR."
    return Finding("required-card", "error", text, law, rule=spec.cite("required-cards"))


def _row(color: str, filled: dict[_Slot | None, list[Card]], per_color: int) -> str:
    names = [
        f"{card.name} ({role.tag})" if role.tag else card.name
        for role in _ROLES
        for card in filled[color, role]
    ]
    return f"{COLORS[color].title()} {len(names)}/{per_color}: {' · '.join(names) or 'none'}"
