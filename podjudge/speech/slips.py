"""How far apart two runs of words sound, in slips of the ear."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from podjudge.cards.names.sounds import sound_of
from podjudge.talk.numbers import NUMBER_WORDS

_NUMBERS = {value: word for word, value in reversed(NUMBER_WORDS.items())}
_IRREGULAR = {
    "i": "I", "ill": "Il", "im": "Im", "ive": "Iv", "id": "Id", "to": "tu", "two": "tu", "do": "du",
    "undo": "undu", "you": "yu", "who": "hu", "one": "wun", "won": "wun", "once": "wuns", "done": "dun",
    "none": "nun", "lose": "lus", "loses": "luses", "get": "get", "gets": "gets", "give": "giv",
    "gives": "givs", "have": "hav", "are": "ar", "of": "ov", "the": "Te", "they": "TA", "said": "sed",
    "taking": "tAkin", "making": "mAkin", "nineteen": "nIntin", "ninety": "nInti", "damage": "damij",
}  # fmt: skip
"""Words of table talk that the rules of spelling get wrong."""
_WORD = re.compile(r"[a-z]+|\d(?=\d\d(?!\d))|\d\d?")
"""The model writes 416 for "four sixteen"."""
_VOWELS = "aeiouAIy"
_CLOSE = "dbgvzmTSj", "tpkfsnfss"
_ALIKE = str.maketrans(_VOWELS + _CLOSE[0], "a" * len(_VOWELS) + _CLOSE[1])
_NO_VOWELS = str.maketrans("", "", "ah")
_SILENT_R = re.compile("(?<=a)r(?!a)")
"""Many accents drop it, so the model writes their "pass" as "parse"."""


@lru_cache(maxsize=20_000)
def said(words: str) -> str:
    """The sounds of some words or figures, with no spaces."""
    return "".join(map(_said, _WORD.findall(words.lower().replace("'", ""))))


def _said(word: str) -> str:
    if not word.isdecimal():
        return _IRREGULAR.get(word) or sound_of(word)
    if (value := int(word)) in _NUMBERS:
        return _said(_NUMBERS[value])
    return _said(_NUMBERS[value - value % 10]) + _said(_NUMBERS[value % 10])


class Sounds:
    """Some results of `said`, ready to be compared with others."""

    def __init__(self, sounds: Sequence[str]) -> None:
        self.lengths = np.array([len(sound) for sound in sounds])
        alike = [_SILENT_R.sub("", sound.translate(_ALIKE)) for sound in sounds]
        self._blurred = sounds, alike, [sound.translate(_NO_VOWELS) for sound in alike]
        """Three ways to hear them: exactly, with those easily confused as one, and with no vowels."""

    def slips(self, others: "Sounds") -> NDArray[np.float32]:
        """A row for each of these. Another consonant is one slip, and another vowel a third of one."""
        edits = [
            process.cdist(ours, theirs, scorer=Levenshtein.distance, dtype=np.int16)
            for ours, theirs in zip(self._blurred, others._blurred, strict=True)
        ]
        mean: NDArray[np.float32] = np.mean(edits, axis=0, dtype=np.float32)
        return mean


def slips_between(one: str, other: str) -> float:
    return float(Sounds([said(one)]).slips(Sounds([said(other)]))[0, 0])
