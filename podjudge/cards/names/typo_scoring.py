"""The odds that a player who means a name would type these words for it."""

import bisect
import functools
import math
from collections.abc import Iterable, Iterator, Sequence
from importlib import resources
from typing import NamedTuple

import msgspec
from rapidfuzz.distance import OSA

from podjudge.cards.names.plain_forms import key_of, words_of
from podjudge.words import front_face

SMALL_WORDS = frozenset({"the", "of", "a", "an", "to", "and", "in", "from", "for", "on", "at", "with"})
SHORTEST_PART = 4
"""The fewest letters in which a slip is forgiven, or which may stand for the end of a word."""

# Relative odds, where 1 is a name's first word, typed in full.
_WHOLE_NAME = 8.0
_NICKNAME = 30.0
_INITIALS = 0.1
_START_OF_WORD = 0.4
_END_OF_WORD = 0.1
_OTHER_NUMBER = 0.2
_POSSESSOR = 0.03
_SLIP = 0.02
_LATER_WORD = 0.25
_SKIPPED_WORD = 0.5
_OUT_OF_ORDER = 0.05
_SURNAME = 3.0

_ROOM_FOR_SLIPS = (SHORTEST_PART, 8, 18)
"""The lengths that a word needs for one, two and three slips in it to be forgiven."""
_SLIP_POWERS = (0, 1, 1.5, 2.5)
_MOST_WORDS = 14
_RANKS = frozenset(
    {"admiral", "archangel", "baron", "captain", "commodore", "general", "grand", "high", "king", "lady"}
    | {"lord", "master", "prime", "prince", "princess", "professor", "queen"}
)


class Likeness(NamedTuple):
    odds: float
    slipped: bool = False
    """Whether it takes a typo to read the words so."""
    whole: bool = False
    """Whether the words stand for all of the name, or all of a legend's short name."""


UNLIKE = Likeness(0)
ONE_SLIP = _WHOLE_NAME * _SLIP
"""The odds of a whole name with one typo."""
TWO_SLIPS = _WHOLE_NAME * _SLIP**2


class _Name(NamedTuple):
    words: list[str]
    key: str
    initials: tuple[str, ...]
    weighty: frozenset[int]
    """The places of the words that are not small."""
    short: frozenset[int]
    """The places of the words before a title: Nicol Bolas, Tymna, or with no title Edgar or Sisay."""


class Typed:
    """The words that a player typed for one card. `in_full`: they are no shorthand."""

    def __init__(self, text: str, *, in_full: bool = False) -> None:
        self._in_full = in_full
        words = words_of(text).split()
        self.words = words if len(words) <= _MOST_WORDS else []
        self.key = "".join(self.words)
        self.needed = [word for word in self.words if word not in SMALL_WORDS] or self.words
        """The words that a name must account for."""
        self.nickname_of = None if in_full else nicknames().get(self.key)

    def likeness(self, spelling: str, *, legend: bool = False) -> Likeness:
        name = _parsed(spelling, legend)
        if not self.key:
            return UNLIKE
        if self.nickname_of == front_face(spelling):
            return Likeness(_NICKNAME, whole=True)
        if name.key == self.key:
            return Likeness(_WHOLE_NAME, whole=True)
        if any(word.isdecimal() and word not in name.words for word in self.words):
            return UNLIKE
        readings = [self._by_words(name), *self._by_letters(name)]
        if self._in_full and name.words[: len(self.words)] != self.words:
            readings = [reading for reading in readings if reading.whole]
        return max(readings, default=UNLIKE)

    def _by_letters(self, name: _Name) -> Iterator[Likeness]:
        """The likeness of the letters alone, whatever the spaces: `solring`, `mull drifter`, `jtms`."""
        if name.key.startswith(self.key):
            yield Likeness(_START_OF_WORD * _SKIPPED_WORD)
        if self.key in name.initials:
            yield Likeness(_INITIALS)
        if slips := _slips(self.key, name.key):
            yield Likeness(_WHOLE_NAME * _SLIP**slips, slipped=True, whole=True)

    def _by_words(self, name: _Name) -> Likeness:
        odds, slipped, cut = 1.0, False, False
        places: list[int] = []
        for word in self.words:
            fit, place = _best_word(word, name.words, places)
            if word not in self.needed and (not fit or (places and place < places[-1])):
                odds *= 1 if word == "the" else _SKIPPED_WORD
                continue
            if not fit:
                return UNLIKE
            odds *= fit
            slipped |= fit <= _SLIP
            cut |= fit in (_START_OF_WORD, _END_OF_WORD, _POSSESSOR)
            places.append(place)
        named = name.weighty.intersection(places)
        whole = not cut and named in (name.weighty, name.short)
        if places != sorted(places):
            odds *= _OUT_OF_ORDER
        if whole or (name.short and named > name.short):
            return Likeness(odds * _WHOLE_NAME, slipped, whole)
        if not cut and named and named < name.short:
            return Likeness(odds * _SURNAME, slipped)
        if min(places) > min(name.weighty):
            odds *= _LATER_WORD
        skipped = [place for place in name.weighty - named if min(places) < place < max(places)]
        return Likeness(odds * _SKIPPED_WORD ** len(skipped), slipped)


def among(text: str, names: Iterable[str]) -> list[str]:
    """The names that the text may mean, out of a few, best first. One alone is a clear answer.

    The names need be no cards' at all, so this serves for whatever was entered at a table.
    """
    typed, names = Typed(text), list(dict.fromkeys(names))
    if text in names:
        return [text]
    same = [name for name in names if typed.key and typed.key in map(key_of, [name, *name.split(" // ")])]
    if same:
        return same
    odds = {
        name: max(typed.likeness(face, legend="," in face).odds for face in {name, *name.split(" // ")})
        for name in names
    }
    least = max(odds.values(), default=0) * _SLIP * 2
    return sorted((name for name in names if odds[name] > least), key=lambda name: -odds[name])


def initials_of(words: Sequence[str]) -> tuple[str, ...]:
    """A long name's initials, with the small words and without."""
    if len(words) < 3:
        return ()
    short = "".join([word[0] for word in words if word not in SMALL_WORDS])
    full = "".join([word[0] for word in words])
    return (full, short) if len(short) >= 3 else (full,)


def slips_allowed(word: str) -> int:
    return bisect.bisect(_ROOM_FOR_SLIPS, len(word))


def other_numbers(word: str) -> list[str]:
    """The plural of a singular and the singular of a plural, roughly."""
    endings = [("", "s"), ("", "es"), ("f", "ves"), ("y", "ies")]
    endings += [(plural, singular) for singular, plural in endings]
    return [word.removesuffix(old) + new for old, new in endings if word.endswith(old) and len(word) > 2]


def possessor(word: str) -> str:
    """The name that a word may be the possessive of: `tefs` may be short for Teferi's.

    It is empty if there is none.
    """
    return word[:-1] if len(word) >= SHORTEST_PART and word.endswith("s") else ""


def _best_word(word: str, words: list[str], taken: list[int]) -> tuple[float, int]:
    """The word of a name that best fits a typed one.

    Of equally good words, it is the first after those already taken.
    """
    after = taken[-1] + 1 if taken else 0
    best, best_place = 0.0, 0
    for place in [*range(after, len(words)), *range(after)]:
        if place not in taken and (fit := _fit(word, words[place])) > best:
            best, best_place = fit, place
    return best, best_place


@functools.lru_cache(maxsize=4096)
def _fit(typed: str, word: str) -> float:
    if typed == word:
        return 1
    if word.startswith(typed):
        return _START_OF_WORD
    if typed[0] == word[0] and word in other_numbers(typed):
        return _OTHER_NUMBER
    if (start := possessor(typed)) and word.startswith(start) and word.endswith("s"):
        return _POSSESSOR
    if len(typed) >= SHORTEST_PART and word.endswith(typed):
        return _END_OF_WORD
    if slips := _slips(typed, word):
        return math.pow(_SLIP, slips)
    if len(typed) > SHORTEST_PART:
        starts = (word[: len(typed) + more] for more in (-1, 0, 1))
        if any(OSA.distance(typed, start, score_cutoff=1) == 1 for start in starts):
            return _SLIP * _START_OF_WORD / 2
    return 0


def _slips(typed: str, meant: str) -> float:
    """The odds of the slips that turn one word into the other, or 0 for more than are forgiven.

    Whoever makes one slip is apt to make another, so that counts less.
    """
    allowed = slips_allowed(typed)
    distance: int = OSA.distance(typed, meant, score_cutoff=allowed)
    return _SLIP_POWERS[distance] if distance <= allowed else 0


@functools.lru_cache(maxsize=4096)
def _parsed(spelling: str, legend: bool) -> _Name:
    words = words_of(spelling).split()
    weighty = frozenset(place for place, word in enumerate(words) if word not in SMALL_WORDS)
    title = 0
    if legend and "," in spelling:
        title = len(words_of(spelling.partition(",")[0]).split())
    elif legend:
        title = next((place for place, word in enumerate(words) if place and word in ("the", "of")), 1)
    short = frozenset(place for place in weighty if place < title)
    if title == 1 and words[0] in _RANKS and words[1:]:
        short = frozenset({len(words) - 1})
    return _Name(words, "".join(words), initials_of(words), weighty or frozenset(range(len(words))), short)


@functools.cache
def nicknames() -> dict[str, str]:
    """The card that each nickname stands for, by the nickname's key."""
    text = resources.files(__package__).joinpath("nicknames.toml").read_bytes()
    by_card = msgspec.toml.decode(text, type=dict[str, list[str]])
    return {key_of(nickname): name for name, nicknames in by_card.items() for nickname in nicknames}
