"""The favour that a transcript earns for being likely talk at one table.

Favour is added to the model's log-probability. Each word costs by how unlikely it is in its place, and each
letter earns some back, since the model has already charged for it as a piece of ordinary English.
"""

import math
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from podjudge.cards.names.common_words import is_common
from podjudge.speech.clip import LETTERS_IN_A_FIGURE, TableVocabulary
from podjudge.speech.lexicon import any_card, card_words, names_at, numbers, span_of
from podjudge.speech.word_order import OTHER, START, Context, WordOrder

Words = tuple[str, ...]

WEIGHT = 0.7
"""Of the table's log-probabilities, beside the model's."""
_EACH_LETTER = 0.45
_A_PLAYER = 1.5
"""The model charges for any person's name, however short, and would rather write "then" than "Ben"."""
_SAID_AGAIN = 4
"""The cost of a word with which a transcript repeats itself, as the model is apt to."""
# For a word that the phrases lack: its chance among such words, and what each of its letters earns.
_COMMON_WORD, _WORD_OF_A_CARD, _UNKNOWN_WORD = (1e-3, _EACH_LETTER), (1.5e-4, 0.3), (1.5e-4, 0.0)
_HOPELESS = 5
"""A parting that is this far behind the best of the same words is dropped."""
MOST_WORDS_IN_A_NAME = 6
WORD = re.compile(r"[A-Za-z0-9][A-Za-z0-9']*")
_HYPHEN = re.compile(r"(?<=[A-Za-z])-")


class _Unit(NamedTuple):
    """What one or more words may be taken for: a word, a name or a number."""

    word: str
    """The word itself or, in capitals, its kind."""
    favour: float
    """Apart from what it costs in its place."""
    name: str = ""


class _Parting(NamedTuple):
    """One way to part a transcript into words and names."""

    favour: float
    names: tuple[tuple[int, int, str], ...]
    """Each with the places of its first word and its last."""


def words_written(text: str) -> Words:
    """A transcript's words, in lower case with no apostrophes."""
    return tuple(WORD.findall(text.lower().replace("'", "")))


def repeats_itself(words: Words) -> bool:
    """Whether the last three words have come before."""
    return f" {' '.join(words[-3:])} " in f" {' '.join(words[:-1])} "


class Steering:
    """The scorer of one clip's transcripts."""

    def __init__(self, table: TableVocabulary) -> None:
        self.order = _word_order(table.samples, table.words)
        self.near = names_at(table)
        self._names = [*self.near, any_card(table.all_cards, table.has_deck), numbers()]
        self._card_words = card_words(table.all_cards)
        self._partings = cache(self._best_partings)
        self._units = cache(self._units_of)

    def favour(self, words: Words, *, whole: bool) -> float:
        """For a transcript that goes on. Unless it is `whole`, so may its last word."""
        return max(parting.favour for parting in self._partings(words, whole).values())

    def final_favour(self, words: Words) -> float:
        return self._finished(words).favour

    def placings(self, context: Context, word: str) -> list[tuple[Context, float]]:
        """The context and the favour after a whole word, for each clause that it may be in."""
        return _placings(self.order, context, word, True)

    def as_heard(self, word: str) -> list[tuple[str, float]]:
        """What one word may be taken for, with its favour apart from what its letters earn."""
        (letters,) = words_written(word)
        earned = _EACH_LETTER * _length(letters)
        return [(unit.word, min(0, unit.favour - earned)) for unit in self._units(letters, True, True)]

    def endings(self, words: Words) -> set[str]:
        """The rest of each name at the table that these words may have begun."""
        return {ending for _, tail in _tails(words) for names in self.near for ending in names.endings(tail)}

    def respelt(self, text: str) -> str:
        """A finished transcript with its names rightly spelt, and no pause inside any."""
        text = _HYPHEN.sub(" ", text)
        places = [word.span() for word in WORD.finditer(text)]
        for first, last, name in reversed(self._finished(words_written(text)).names):
            text = text[: places[first][0]] + name + text[places[last][1] :]
        return " ".join(text.split())

    def _finished(self, words: Words) -> _Parting:
        return max(
            _Parting(favour + WEIGHT * self.order.odds_of_end(context), names)
            for context, (favour, names) in self._partings(words, True).items()
        )

    def _best_partings(self, words: Words, whole: bool) -> dict[Context, _Parting]:
        """The best for each context that the words may leave."""
        if not words:
            return {START: _Parting(0, ())}
        best: dict[Context, _Parting] = {}
        repetition = _SAID_AGAIN * repeats_itself(words)
        for start, tail in _tails(words):
            for word, own, name in self._units(tail, start == len(words) - 1, whole):
                named = ((start, len(words) - 1, name),) if name else ()
                for context, before in self._partings(words[:start], True).items():
                    for after, placed in _placings(self.order, context, word, whole):
                        favour = before.favour + placed + own - repetition * (len(words) - start)
                        if after not in best or favour > best[after].favour:
                            best[after] = _Parting(favour, before.names + named)
        least = max(best.values()).favour - _HOPELESS
        return {context: parting for context, parting in best.items() if parting.favour > least}

    def _units_of(self, letters: str, is_one_word: bool, whole: bool) -> list[_Unit]:
        units = []
        for names in self._names:
            if found := names.find(letters, whole=whole):
                favour = WEIGHT * math.log(found[1]) + (_EACH_LETTER + names.rarity) * _length(letters)
                favour += _A_PLAYER * (names.kind == "PLAYER")
                units.append(_Unit(names.kind, favour, name=found[0] if names.rarity else ""))
        if is_one_word:
            chance, each_letter = self._as_other_word(letters, whole)
            units.append(_Unit(letters, _EACH_LETTER * len(letters)))
            units.append(_Unit(OTHER, WEIGHT * math.log(chance) + each_letter * len(letters)))
        return units

    def _as_other_word(self, word: str, whole: bool) -> tuple[float, float]:
        if len(word) > 2 and word.isalpha() and is_common(word):
            return _COMMON_WORD
        start, end = span_of(self._card_words, word, whole=whole)
        return _WORD_OF_A_CARD if end > start else _UNKNOWN_WORD


@lru_cache(maxsize=50_000)
def _placings(order: WordOrder, context: Context, word: str, whole: bool) -> list[tuple[Context, float]]:
    """The context and the favour after a word: in the same clause, and as the start of another."""
    return [
        (order.context_after(before, word), WEIGHT * (odds + to_get_there))
        for before, to_get_there in {context: 0, START: order.odds_of_end(context)}.items()
        if (odds := order.odds(before, word, whole=whole or word.isupper())) is not None
    ]


_word_order = lru_cache(maxsize=8)(WordOrder)


def _length(letters: str) -> int:
    return len(letters) * (LETTERS_IN_A_FIGURE if letters.isdecimal() else 1)


def _tails(words: Words) -> Iterator[tuple[int, str]]:
    """Each place at which a name that reaches the end may start, with its letters."""
    for start in range(max(0, len(words) - MOST_WORDS_IN_A_NAME), len(words)):
        yield start, "".join(words[start:])
