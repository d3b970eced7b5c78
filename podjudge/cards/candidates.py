"""The cards that typed words could mean, before anything is known of what is wanted."""

from collections.abc import Iterable
from typing import NamedTuple

from podjudge.cards.card import Card
from podjudge.cards.names.known_names import Kind
from podjudge.cards.names.typo_scoring import Likeness, Typed
from podjudge.cards.store import CardStore

_MOST = 60
_ACROSS_FACES = 0.05
"""The factor on the odds of a match with a two-faced card's whole name. Each face is also matched alone."""
_BY_KIND: dict[int, float] = {Kind.OTHER: 0.3, Kind.BACK: 0.5}


class Candidate(NamedTuple):
    card: Card
    spelling: str
    """The name of the card that the typed words are most like."""
    likeness: Likeness
    fame: float
    """The card's fame, as a number of printings. It is 0 for a joke, playtest, Vanguard or online card."""


def candidates(store: CardStore, typed: Typed, near: Iterable[str]) -> list[Candidate]:
    if not typed.key:
        return []
    index, names, listing = store.index, store.index.names, store.listing
    close = {names.cards[place] for name in near if (place := index.exact(name)) is not None}
    places = store.inexact_index.places(typed, close)
    if typed.nickname_of and (nicknamed := index.exact(typed.nickname_of)) is not None:
        places.add(nicknamed)
    best: dict[int, tuple[Likeness, str]] = {}
    for place in sorted(places):
        number, spelling = names.cards[place], names.spellings[place]
        if names.kinds[place] == Kind.BACK and index.exact(spelling) != place:
            continue  # a face that is named after another card
        likeness = typed.likeness(spelling, legend=number in listing.legends)
        if share := _BY_KIND.get(names.kinds[place]):
            likeness = likeness._replace(odds=likeness.odds * share)
        if " // " in spelling and not likeness.whole:
            likeness = likeness._replace(odds=likeness.odds * _ACROSS_FACES)
        if likeness.odds > (best[number][0].odds if number in best else 0):
            best[number] = likeness, spelling

    def promise(number: int) -> tuple[bool, float]:
        return number in close, best[number][0].odds * listing.fame.get(number, 0.01)

    chosen = sorted(best, key=promise, reverse=True)[: _MOST + len(close.intersection(best))]
    cards = store.cards(set(chosen))
    return [Candidate(cards[n], best[n][1], best[n][0], listing.fame.get(n, 0)) for n in chosen]
