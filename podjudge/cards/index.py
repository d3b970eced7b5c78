"""Searches the names: exactly, through typos, and from the first few letters."""

import bisect
import itertools
from collections.abc import Iterator
from functools import cached_property
from string import ascii_lowercase
from typing import TYPE_CHECKING

from podjudge.cards.names import Kind, Names
from podjudge.cards.spelling import key_of, words_of

if TYPE_CHECKING:
    from podjudge.cards.typos import Typos

_SHORTEST_GUESS = 4
_LONGEST_GUESS = 40
_ROOM_FOR_TWO_TYPOS = 12


class NameIndex:
    """Every answer is a place in the lists of `Names`."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self._places = dict(zip(reversed(names.keys), range(len(names.keys) - 1, -1, -1), strict=True))
        self._places.pop("", None)
        # `Waste Land`, a playtest card, has the key of Wasteland. It answers to its own spelling only.
        self._outranked = {
            names.spellings[place].casefold(): place
            for place, key in enumerate(names.keys)
            if (first := self._places.get(key, place)) != place
            and names.kinds[place] == Kind.FULL
            and names.spellings[first].casefold() != names.spellings[place].casefold()
        }

    def exact(self, name: str) -> int | None:
        place = self._outranked.get(name.casefold())
        if place is None:
            place = self._places.get(key_of(name))
        return self._by_front(name) if place is None and "/" in name else place

    def _by_front(self, name: str) -> int | None:
        """Sites write `Card // Card` for a reversible printing, and a meld card with its result."""
        places = [self._places.get(key_of(side), -1) for side in name.split("/") if side.strip()]
        if not places or -1 in places:
            return None
        cards = {self.names.cards[place] for place in places}
        return places[0] if len(cards) == 1 or cards <= self.names.melds else None

    def nearest(self, name: str) -> tuple[int | None, list[int]]:
        """The name that was clearly meant, if there is one, and the names that may have been."""
        key = key_of(name)
        if len(key) < _SHORTEST_GUESS - 1:
            return None, []
        allowed = 2 if len(key) >= _ROOM_FOR_TWO_TYPOS else 1
        by_card: dict[int, tuple[int, int]] = {}
        for distance, place in self._typos.near(key, allowed + 1):
            by_card.setdefault(self.names.cards[place], (distance, place))
        near = list(by_card.values())
        longer = self._starting_with(words_of(name))
        if near and not longer and len(key) >= _SHORTEST_GUESS and near[0][0] <= allowed:
            distance, place = near[0]
            # One slip is clear if no other card is as near; two, only if none is even close.
            rivals = [other for apart, other in near[1:] if apart < 2 * distance]
            if all(place < self.names.first_novelty <= rival for rival in rivals):
                return place, []
        return None, longer + [place for _, place in near]

    def _starting_with(self, words: str) -> list[int]:
        """The names that go on from these whole words, as `Krenko, Mob Boss` does from `Krenko`."""
        places = self._by_first_word.get(words.partition(" ")[0], [])
        return [place for place in places if self.names.words.startswith(f"\n {words} ", self._starts[place])]

    def completions(self, text: str) -> Iterator[int]:
        """Names that start so, then names with words that start so, then near misses. May repeat."""
        words = words_of(text)
        if (place := self.exact(text)) is not None:
            yield place
        yield from self._containing(f"\n {words}")
        parts = sorted({f" {word}" for word in words.split()}, key=len, reverse=True)
        for place in self._containing(parts[0]) if parts else ():
            line = self.names.words[self._starts[place] : self._starts[place + 1]]
            if all(part in line for part in parts):
                yield place
        yield from self._nearly_starting_with(key_of(text))

    def _nearly_starting_with(self, key: str) -> list[int]:
        """Names that start so but for the spaces, or else but for one slip."""
        if len(key) < _SHORTEST_GUESS:
            return []
        if places := self._keys_from(key):
            return sorted(places)
        # A slip is a letter too many, a swap, a wrong letter or a missing one.
        guesses = set()
        for cut in range(min(len(key), _LONGEST_GUESS)):
            head, tail = key[:cut], key[cut:]
            guesses |= {head + tail[1:], head + tail[1:2] + tail[0] + tail[2:]}
            guesses |= {head + letter + rest for letter in ascii_lowercase for rest in (tail, tail[1:])}
        return sorted({place for guess in guesses for place in self._keys_from(guess)})

    def _keys_from(self, start: str) -> list[int]:
        keys = self._sorted_keys
        first = last = bisect.bisect_left(keys, start)
        while last < len(keys) and keys[last].startswith(start):
            last += 1
        return [self._places[key] for key in keys[first:last]]

    @cached_property
    def _sorted_keys(self) -> list[str]:
        return sorted(self._places)

    def _containing(self, part: str) -> Iterator[int]:
        position = self.names.words.find(part)
        while position >= 0:
            place = bisect.bisect_right(self._starts, position) - 1
            yield place
            position = self.names.words.find(part, self._starts[place + 1])

    @cached_property
    def _starts(self) -> list[int]:
        lines = self.names.words.split("\n")[1:-1]
        return [0, *itertools.accumulate(len(line) + 1 for line in lines)]

    @cached_property
    def _by_first_word(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for place, line in enumerate(self.names.words.split("\n ")[1:]):
            places.setdefault(line.partition(" ")[0], []).append(place)
        return places

    @cached_property
    def _typos(self) -> "Typos":
        from podjudge.cards.typos import Typos  # NumPy is slow to load, and most lists have no typo

        return Typos(self.names.keys)
