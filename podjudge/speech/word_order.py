"""The odds of each next word of table talk, counted from samples of its clauses."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from podjudge.speech.lexicon import span_of

Context = tuple[str, str]
"""The last two words of a clause."""

EDGE, OTHER = "EDGE", "OTHER"
"""The start or end of a clause, and any word that neither the samples nor the phrases have."""
NAMES = ("CARD", "PLAYER", "PLAYERS")
KINDS = (*NAMES, "NUMBER")
"""The words that stand in the samples for any of their kind."""
START: Context = (EDGE, EDGE)
_CHOICE = re.compile(r"\(([^()]*)\)")
SAID_LINES = Path(__file__).with_name("said_lines.txt")
"""Whole lines of every format, in the same form as a format's samples."""
_LINES_FOR_A_WEIGHT = 5
"""As how many of those lines a sample of weight 1 counts."""
_DISCOUNT = 0.75
"""What each count gives up to the words that were never seen in its place."""
_MOST_TRUST = 0.97
_OF_ANY_OTHER = 0.5
"""Among the words that no count speaks for."""


class WordOrder:
    """A trigram model of one format's talk, with Kneser-Ney smoothing.

    `podjudge/talk/phrases/samples.txt` describes its samples.
    """

    def __init__(self, samples: str, known: frozenset[str]) -> None:
        self._counts: dict[tuple[str, ...], dict[str, float]] = defaultdict(lambda: defaultdict(float))
        self.spellings: dict[str, str] = {}
        """How each ordinary word is written: "I'm" for "im"."""
        said = _clauses(SAID_LINES.read_text(encoding="utf-8"), 1)
        for count, clause in chain(_clauses(samples, _LINES_FOR_A_WEIGHT), said):
            words = [*START, *map(self._plain, clause), EDGE]
            for first, second, word in zip(words, words[1:], words[2:], strict=False):
                self._counts[first, second][word] += count
        for length in (2, 1):  # a shorter context counts the longer ones in which a word was seen
            for context in [each for each in self._counts if len(each) == length]:
                for word, count in self._counts[context].items():
                    self._counts[context[1:]][word] += min(count, 1)
        self._words = sorted({*known, *self._counts[()], OTHER})
        self._places = {word: place for place, word in enumerate(self._words)}
        unseen = np.full(len(self._words), (1 - _OF_ANY_OTHER) / len(self._words))
        unseen[self._places[OTHER]] = _OF_ANY_OTHER
        self._anywhere = self._mixed(unseen, self._counts[()])
        self._after = lru_cache(1000)(self._odds_after)

    def odds(self, context: Context, word: str, *, whole: bool = True) -> float | None:
        """The log-probability of the word or, if not `whole`, of the likeliest that starts so."""
        if whole:
            return self._after(context).item(self._places[word]) if word in self._places else None
        start, end = span_of(self._words, word, whole=False)
        return float(self._after(context)[start:end].max()) if end > start else None

    def context_after(self, context: Context, word: str) -> Context:
        """Pairs that were never seen and end in the same word go on alike, so they are made one."""
        return (context[1], word) if (context[1], word) in self._counts else ("", word)

    def odds_of_end(self, context: Context) -> float:
        return 0 if context == START else self._after(context).item(self._places[EDGE])

    def _plain(self, spelling: str) -> str:
        if spelling in (*KINDS, OTHER):
            return spelling
        self.spellings.setdefault(word := spelling.lower().replace("'", ""), spelling)
        return word

    def _odds_after(self, context: Context) -> NDArray[np.float32]:
        chances = self._anywhere
        for counts in filter(None, map(self._counts.get, (context[1:], context))):
            chances = self._mixed(chances, counts)
        return np.log(chances).astype(np.float32)

    def _mixed(self, chances: NDArray[np.float64], counts: dict[str, float]) -> NDArray[np.float64]:
        seen = np.array(list(counts.values()))
        kept = _MOST_TRUST * (seen - _DISCOUNT * np.minimum(seen, 1)) / seen.sum()
        mixed: NDArray[np.float64] = chances * (1 - kept.sum())
        mixed[[self._places[word] for word in counts]] += kept
        return mixed


def _clauses(samples: str, scale: float) -> Iterator[tuple[float, list[str]]]:
    """Each way to say each line, with an equal share of its weight."""
    for line in samples.splitlines():
        if line and not line.startswith("#"):
            weight, _, wording = line.partition(" ")
            ways = list(product(*(part.split("|") for part in _CHOICE.split(wording))))
            for way in ways:
                clauses = list(product(*(word.split("/") for word in " ".join(way).split())))
                yield from (
                    (scale * float(weight) / len(ways) / len(clauses), list(each)) for each in clauses
                )
