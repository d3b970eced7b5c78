"""Ranks one rulebook's passages for a question, by words and by meaning.

Each passage is known by many short examples: its title, its sentences, its whole text and the ways that
players ask for it. General Magic questions are the examples of one more class, "not covered". A kernel
ridge regression over the examples learns what tells the classes apart, which takes one linear solve. Its
score is added to the likeness of the nearest example and to the passage's BM25.
"""

import math
import re
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from podjudge.rules.passage import Passage
from podjudge.rules.rulebook import Rulebook
from podjudge.rules.vectors import Vectors, embedded, remembered, times
from podjudge.rules.vocabulary import GENERAL_QUESTIONS, key_words, spelled_out
from podjudge.rules.words import FullText, stems, stems_of

if TYPE_CHECKING:
    from podjudge.rules.model import Model

# Chosen on the tuning questions of benchmarks/rule_search.py.
_WORDS_SHARE = 0.25
_RIDGE = 0.7
_NEAREST_WEIGHT = 0.5
_BM25_WEIGHT = 0.15
_BM25_OF_A_WEAK_MATCH = 3
_UNRELATED = 0.05

_SENTENCE_END = re.compile(r"(?<=[a-z0-9)][.?!]) |\n+")
# Each example costs time to learn from, and an organiser could type hundreds.
_TYPED_SENTENCES = 8
_RULING_MARK = "Podjudge's ruling: "


class Ranking(NamedTuple):
    anchors: list[str]
    """Best first. A passage with nothing in common with the question is left out."""
    confidence: float
    """How far the best passage is ahead of "not covered"."""


class Index:
    def __init__(self, book: Rulebook, model: "Model | None", cache: Path, *, keep: bool = True) -> None:
        """`cache` is the path, less its ending, of the files that make the next start quick.

        Unless it is to `keep` them, they are another rulebook's, and are only borrowed from.
        """
        self._model = model
        self._anchors = list(book.passages)
        classes = [wordings(passage) + book.asked[anchor] for anchor, passage in book.passages.items()]
        classes = [[spelled_out(text) for text in each] for each in [*classes, GENERAL_QUESTIONS]]
        examples = [text for each in classes for text in each]
        sizes = [len(each) for each in classes]
        self._starts = np.cumsum([0, *sizes[:-1]])
        self._full_text = FullText((title, " ".join(rest)) for title, _whole, *rest in classes[:-1])

        example_stems = stems_of(examples)
        self._uses = Counter(stem for each in example_stems for stem in each)
        self._columns = {stem: column for column, stem in enumerate(sorted(self._uses))}
        self._size = len(examples)
        self._rows = {text: row for row, text in enumerate(examples)}
        self._words = np.empty((self._size, len(self._columns)), dtype=np.float16)
        for row, each in enumerate(example_stems):
            self._words[row] = self._word_vector(each)

        self._meanings: Vectors | None = None
        if model:
            self._meanings = embedded(
                examples, model, cache.with_name(f"{cache.name}.vectors.npz"), keep=keep
            )
        if self._meanings is not None and keep:
            inputs = [self._words, self._meanings, np.array([*sizes, _WORDS_SHARE, _RIDGE])]
            file = cache.with_name(f"{cache.name}.weights.npz")
            self._weights = remembered(lambda: self._learn(sizes), inputs, file)
        else:
            self._weights = self._learn(sizes)

    def rank(self, question: str, *hints: tuple[str, float]) -> Ranking:
        """A hint is a text and its weight. Hints sway the order, but never the confidence."""
        scores, general = self._scores(question)
        order = scores + sum(weight * self._scores(text)[0] for text, weight in hints)
        places = [place for place in np.argsort(-order, kind="stable") if order[place] > _UNRELATED]
        return Ranking([self._anchors[place] for place in places], float(scores.max(initial=0) - general))

    def meaning(self, text: str) -> Vectors | None:
        """None without the model. The rulebook's own wordings cost nothing."""
        if self._model is None or self._meanings is None:
            return None
        return self._meanings[self._rows[text]] if text in self._rows else self._model.recall(text)

    def rarity(self, stem: str) -> float:
        return math.log(1 + self._size / (1 + self._uses[stem]))

    def _learn(self, sizes: list[int]) -> Vectors:
        """How much each example speaks for each class."""
        words, meanings = self._words.astype(np.float32), self._meanings
        kernel = words @ words.T
        # Row by row, to spare several copies of the whole matrix.
        for row in range(self._size):
            kernel[row] = _kernel(kernel[row], None if meanings is None else times(meanings, meanings[row]))
            kernel[row, row] += _RIDGE
        return np.linalg.solve(kernel, np.repeat(np.eye(len(sizes), dtype=np.float32), sizes, axis=0))

    def _scores(self, text: str) -> tuple[Vectors, float]:
        """Each passage's score, and that of "not covered"."""
        asked = self._word_vector(stems(text))
        words = times(self._words[:, asked > 0], asked[asked > 0])
        vector = self.meaning(text)
        meaning = None if vector is None or self._meanings is None else times(self._meanings, vector)
        learned = times(self._weights.T, _kernel(words, meaning))
        likeness = words if meaning is None else _WORDS_SHARE * words + (1 - _WORDS_SHARE) * meaning
        scores = (learned + _NEAREST_WEIGHT * np.maximum.reduceat(likeness, self._starts))[:-1]
        bm25 = self._full_text.scores(key_words(text))
        best = max(bm25.values(), default=0)
        for place, score in bm25.items():
            scores[place] += _BM25_WEIGHT * score / (best + _BM25_OF_A_WEAK_MATCH)
        return scores, float(learned[-1])

    def _word_vector(self, some: set[str] | frozenset[str]) -> Vectors:
        """An unknown word has no column, but it shortens the rest, as it makes any match less sure."""
        length = math.hypot(*map(self.rarity, sorted(some)))
        vector = np.zeros(len(self._columns), dtype=np.float32)
        for stem in some & self._columns.keys():
            vector[self._columns[stem]] = self.rarity(stem) / length
        return vector


def wordings(passage: Passage) -> list[str]:
    """Its title, the whole of it, and each sentence."""
    text = passage.text.replace(_RULING_MARK, "")
    sentences = [each for each in _SENTENCE_END.split(text) if len(each.split()) > 3]
    if passage.is_plain:
        sentences = sentences[:_TYPED_SENTENCES]
    return [passage.title, f"{passage.title}. {text}", *(sentences or [text])]


def _kernel(words: Vectors, meaning: Vectors | None) -> Vectors:
    if meaning is None:
        return words * (1 + words) / 2
    kernel: Vectors = _WORDS_SHARE * words + (1 - _WORDS_SHARE) * meaning.clip(0) ** 2
    return kernel
