"""How alike two names sound, for words that were spoken or that a phone's dictation wrote."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz import fuzz, process

from podjudge.cards.names.plain_forms import words_of

# Rough English spelling rules, in order. A capital is a sound that later rules leave alone.
_SPELLINGS = [
    (re.compile(spelling), sound)
    for spelling, sound in [
        (r"\b[kgp](?=n)|\bp(?=s)|\bw(?=r)|(?<=m)b\b|(?<=ou)l(?=d)", ""),
        (r"c(?=e)", "s"),
        (r"eigh|a(?=[^aeiouy ]es?\b)|a[iy](?![aeiou])", "A"),
        (r"igh|i(?=[^aeiouy ]es?\b)|(?<=\b[^aeiou ])y\b|(?<=\b[^aeiou ]{2})y\b|a[iy](?=a)|\beye?\b", "I"),
        (r"(?<=\w\w[^aeiou ])e(?=s?\b)|(?<=[AI][^aeiou ])e(?=s?\b)", ""),
        (r"ph", "f"),
        (r"ch(?=[lr])|ck|c(?![eiyhI])|q", "k"),
        (r"t?ch|sh|[ts]i(?=o)", "S"),
        (r"c|z|\bx", "s"),
        (r"x", "ks"),
        (r"d?g(?=[ey])", "j"),
        (r"th", "T"),
        (r"gh|(?<=\w)h|(?<=n)g\b", ""),
        (r"oo|ew|ou(?=i)|ue", "u"),
        (r"o[auw]|oe\b", "o"),
        (r"a[uw]", "o"),
        (r"e[eay]|ie|(?<=\w)y|e\b", "i"),
        (r"[eiu]r", "er"),
        (r"(.)(?=\1)", ""),
    ]
]
_BLURRED = str.maketrans("eiouAIydbgvzmTSj", "aaaaaaatpkfsntss")
_DOUBLED = re.compile(r"(.)(?=\1)")


@lru_cache(maxsize=8192)
def sound_of(name: str) -> str:
    """A spelling by sound, with no spaces: `Sol Ring` and `soul ring` both give `solrin`."""
    return _by_sound(words_of(name))


def likeness_by_sound(one: str, other: str) -> float:
    """The likeness, from 0 to 1, of two results of `sound_of`. Sounds that are easily confused count half."""
    return (fuzz.ratio(one, other) + fuzz.ratio(_blurred(one), _blurred(other))) / 200


class SoundIndex:
    """Names, each under one or more ways to say it, to be searched by sound."""

    def __init__(self, sounds: Sequence[str], names: Sequence[str]) -> None:
        self._sounds, self._names = sounds, names
        self._blurred = [_blurred(sound) for sound in sounds]

    @classmethod
    def of_whole_names(cls, names: Sequence[str]) -> "SoundIndex":
        """An index of tens of thousands of names, which are respelt a batch at a time."""
        sounds = []
        for start in range(0, len(names), 1000):
            sounds += _by_sound(" \n ".join(map(words_of, names[start : start + 1000])) + " ").split("\n")
        return cls(sounds, names)

    def like(self, text: str, least: float) -> dict[str, float]:
        """The few names that sound at least this much like the text, the best first."""
        sound, best = sound_of(text), dict[str, float]()
        close = process.extract(
            _blurred(sound), self._blurred, scorer=fuzz.ratio, score_cutoff=least * 100, limit=12
        )
        for likeness, place in sorted(
            ((likeness_by_sound(sound, self._sounds[place]), place) for _, _, place in close), reverse=True
        ):
            if likeness >= least:
                best.setdefault(self._names[place], likeness)
        return best


def _by_sound(words: str) -> str:
    for spelling, sound in _SPELLINGS:
        words = spelling.sub(sound, words)
    return _DOUBLED.sub("", words.replace(" ", ""))


def _blurred(sound: str) -> str:
    return _DOUBLED.sub("", sound.translate(_BLURRED))
