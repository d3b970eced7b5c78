"""Sifts all the names down to the few hundred that typed words could stand for."""

import bisect
from collections.abc import Iterable, Mapping, Set
from itertools import chain
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from podjudge.cards.likeness import SHORTEST_PART, Typed, initials_of, other_numbers, possessor, slips_allowed
from podjudge.cards.names import Names
from podjudge.cards.typos import Typos
from podjudge.heavy import giving_way

_MOST = 60
_LONGEST_GUESS = 12


class _Lexicon:
    """Sorted terms, each with the places of the names that have it."""

    def __init__(self, terms_by_place: Iterable[Iterable[str]]) -> None:
        places: dict[str, list[int]] = {}
        for place, terms in giving_way(enumerate(terms_by_place)):
            for term in terms:
                places.setdefault(term, []).append(place)
        self.terms = sorted(places)
        in_order = [places[term] for term in giving_way(self.terms)]
        self._places = np.fromiter(chain.from_iterable(in_order), np.int32)
        self._starts = np.cumsum([0, *map(len, in_order)])

    def exactly(self, term: str) -> NDArray[np.int32]:
        return self._between(term, term + "\0")

    def starting(self, start: str) -> NDArray[np.int32]:
        return self._between(start, start + "\U0010ffff")

    def has_start(self, start: str) -> bool:
        at = bisect.bisect_left(self.terms, start)
        return at < len(self.terms) and self.terms[at].startswith(start)

    def _between(self, low: str, high: str) -> NDArray[np.int32]:
        first, last = bisect.bisect_left(self.terms, low), bisect.bisect_left(self.terms, high)
        return self._places[self._starts[first] : self._starts[last]]


class Sieve:
    def __init__(self, names: Names, fame: Mapping[int, float]) -> None:
        lines = names.words.split("\n")[1:-1]
        self._words = _Lexicon(map(str.split, lines))
        self._keys = _Lexicon([key] for key in names.keys)
        self._initials = _Lexicon(initials_of(line.split()) for line in lines)
        self._backwards = sorted(word[::-1] for word in self._words.terms)
        self._word_typos = Typos(self._words.terms)
        self._key_typos = Typos(names.keys)
        self._cards = np.array(names.cards, np.int32)
        # Of two equally known names the earlier is kept, so that every machine gives the same answer.
        self._fame = np.array([fame.get(card, 0) for card in names.cards]) - np.arange(len(lines)) * 1e-9

    def places(self, typed: Typed, near: Set[int]) -> set[int]:
        """Of each way to read the words: the best known names, and all those of the cards that are near."""
        size = len(self._cards)
        whole, begun, loose = np.ones(size, bool), np.ones(size, bool), np.ones(size, bool)
        for word in typed.needed:
            has = np.zeros(size, bool)
            has[self._words.exactly(word)] = True
            whole &= has
            has[self._words.starting(word)] = True
            begun &= has
            for places in self._loosely(word):
                has[places] = True
            loose &= has
        readings: list[NDArray[np.integer]] = [
            *map(np.flatnonzero, (whole, begun, loose)),
            self._keys.starting(typed.key),
            self._initials.exactly(typed.key),
        ]
        close = np.zeros(self._cards.max() + 1, bool)
        close[list(near)] = True
        found = {place for _, place in self._key_typos.near(typed.key, slips_allowed(typed.key))}
        for reading in readings:
            if len(reading) > _MOST:
                found.update(reading[close[self._cards[reading]]].tolist())
                found.update(reading[np.argpartition(-self._fame[reading], _MOST)[:_MOST]].tolist())
            else:
                found.update(reading.tolist())
        return found

    def _loosely(self, word: str) -> list[NDArray[np.int32]]:
        """The names with a word that this one ends, or is a slip away from."""
        terms = other_numbers(word)
        if len(word) >= SHORTEST_PART:
            first = bisect.bisect_left(self._backwards, word[::-1])
            last = bisect.bisect_left(self._backwards, word[::-1] + "\U0010ffff")
            terms += [backward[::-1] for backward in self._backwards[first:last]]
            terms += [self._words.terms[at] for _, at in self._word_typos.near(word, slips_allowed(word))]
        found = [self._words.exactly(term) for term in terms]
        if start := possessor(word):
            found.append(self._words.starting(start))
        if SHORTEST_PART < len(word) <= _LONGEST_GUESS and not self._words.has_start(word):
            found += [
                self._words.starting(start) for start in _slips_of(word) if self._words.has_start(start)
            ]
        return found


def _slips_of(word: str) -> set[str]:
    """A slip is a letter too many, a swap, a wrong letter or a missing one."""
    guesses = set()
    for cut in range(len(word)):
        head, tail = word[:cut], word[cut:]
        guesses |= {head + tail[1:], head + tail[1:2] + tail[0] + tail[2:]}
        guesses |= {head + letter + rest for letter in ascii_lowercase for rest in (tail, tail[1:])}
    return guesses
