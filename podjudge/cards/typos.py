"""Finds the names within a few keystrokes of a typed one."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA


class Typos:
    """A keystroke adds at most one letter and takes at most one away, so comparing the letters that two
    names hold, as bits, rules out nearly every name before any edit distance is worked out."""

    def __init__(self, keys: Sequence[str]) -> None:
        lengths = np.fromiter(map(len, keys), np.int64, len(keys))
        self._keys = keys
        self._by_length = np.argsort(lengths, kind="stable")
        self._lengths = lengths[self._by_length]
        self._letters = _letters(keys)[self._by_length]

    def near(self, key: str, reach: int) -> list[tuple[int, int]]:
        """The distance and place of every key within `reach` edits, nearest first. A swap is one edit."""
        start, stop = self._lengths.searchsorted((len(key) - reach, len(key) + reach + 1))
        typed, held = _letters([key])[0], self._letters[start:stop]
        close = np.flatnonzero(np.bitwise_count(held & ~typed) <= reach)
        close = close[np.bitwise_count(typed & ~held[close]) <= reach]
        places: list[int] = self._by_length[start + close].tolist()
        keys = [self._keys[place] for place in places]
        found = process.extract(key, keys, scorer=OSA.distance, score_cutoff=reach, limit=None)
        return sorted((int(distance), places[index]) for _, distance, index in found)


def _letters(keys: Sequence[str]) -> NDArray[np.uint64]:
    """For each key, 32 bits for the letters that it holds and 32 for those that it holds twice."""
    codes = np.frombuffer("".join(keys).encode("utf-32-le"), np.uint32) % 32
    owners = np.arange(len(keys)).repeat([len(key) for key in keys])
    counts = np.bincount(owners * 32 + codes, minlength=len(keys) * 32).reshape(-1, 32)
    return np.packbits(np.concatenate((counts > 0, counts > 1), axis=1)).view(np.uint64)
