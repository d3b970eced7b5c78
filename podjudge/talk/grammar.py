"""A format's phrases as a grammar, and the ways in which it parts a line into clauses."""

import heapq
import inspect
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, TypeVar, cast

from rapidfuzz import process
from rapidfuzz.distance import OSA

from podjudge.talk.card_slots import ARTICLES, NOUNS
from podjudge.talk.hedges import HEDGES
from podjudge.talk.numbers import is_number
from podjudge.talk.slots import SLOT_WORDS
from podjudge.talk.wording import CompiledWording, Compiler, Matcher, Slots, Values, VerbForm
from podjudge.talk.words import Word

_Method = TypeVar("_Method", bound=Callable[..., None])

UNREAD = "unread"
"""The phrase of a clause that is one word, which fits no other."""
FILLER = "filler"
COST_OF_AN_UNREAD_WORD = 6
_COSTS = {UNREAD: COST_OF_AN_UNREAD_WORD, FILLER: 0.15}
_MOST_STEPS = 3000
_SHORTEST_SLIPPED = 4


def phrase(wordings: str) -> Callable[[_Method], _Method]:
    """Mark a method as what to do when a clause has one of these wordings. Its slots are its arguments.

    Each line is a wording, and a line that is indented further goes on from the one before.
    """

    def marked(method: _Method) -> _Method:
        vars(method)["wordings"] = _entries(wordings)
        return method

    return marked


def _entries(text: str) -> list[str]:
    return re.sub(r"\n +", " ", inspect.cleandoc(text)).splitlines()


@dataclass(frozen=True)
class Clause:
    """A run of words that one phrase accounts for."""

    phrase: str
    """The name of its method."""
    start: int
    end: int
    values: Values = ()

    @property
    def verb(self) -> VerbForm | None:
        return cast("VerbForm | None", dict(self.values).get("verb"))

    @property
    def stands_alone(self) -> bool:
        """Whether it is never the second half of a sentence."""
        return "who" in self.arguments or self.phrase in ("address", "end_turn")

    @property
    def arguments(self) -> dict[str, Any]:
        return {name: value for name, value in self.values if name != "verb"}


@dataclass(frozen=True)
class Parse:
    """One way to part a whole line into clauses, without its filler."""

    clauses: tuple[Clause, ...]
    cost: float


@dataclass(frozen=True)
class Grammar:
    """The wordings of each phrase, and every word that is in any."""

    phrases: Mapping[str, CompiledWording]
    words: frozenset[str]

    def has(self, word: str) -> bool:
        return word in self.words or is_number(word)

    def slips(self, word: str) -> frozenset[str]:
        """The words that this one may be a slip of the thumb for. Such a slip keeps the first letter."""
        close = process.extract(word, self.words, scorer=OSA.distance, score_cutoff=1, limit=None)
        return frozenset(
            each for each, _, _ in close if len(each) >= _SHORTEST_SLIPPED and each[0] == word[0]
        )

    def parses(
        self, words: Sequence[Word], slots: Slots, misread: set[tuple[Clause, ...]]
    ) -> Iterator[Parse]:
        """The likeliest first. None begins with clauses that the caller has meanwhile put in `misread`."""
        clauses = self._clauses(words, slots)
        to_go = [0.0] * (len(words) + 1)
        for start in reversed(range(len(words))):
            to_go[start] = min(cost + to_go[clause.end] for cost, clause in clauses[start])
        order, seen = count(), set[tuple[int, tuple[Clause, ...]]]()
        heap: list[tuple[float, int, int, float, tuple[Clause, ...]]] = [(to_go[0], 0, 0, 0, ())]
        while heap and len(seen) < _MOST_STEPS:
            _, _, at, cost, said = heapq.heappop(heap)
            if (at, said) in seen or any(said[: len(start)] == start for start in misread):
                continue
            seen.add((at, said))
            if at == len(words):
                yield Parse(said, cost)
                continue
            for more, clause in clauses[at]:
                longer = said if clause.phrase == FILLER else (*said, clause)
                promise = round(cost + more + to_go[clause.end], 6)
                heapq.heappush(heap, (promise, -next(order), clause.end, cost + more, longer))

    def _clauses(self, words: Sequence[Word], slots: Slots) -> list[list[tuple[float, Clause]]]:
        """Every clause that can start at each place, with its cost."""
        matcher = Matcher(words, slots)
        return [
            [
                (_COSTS[UNREAD], Clause(UNREAD, start, start + 1)),
                *(
                    (_COSTS.get(name, 1) + match.cost, Clause(name, start, match.end, match.values))
                    for name, wording in self.phrases.items()
                    for match in matcher.matches(wording, start)
                    if match.end > start and (match.end == len(words) or slots("seam", match.end))
                ),
            ]
            for start in range(len(words))
        ]


_GRAMMARS: dict[type, Grammar] = {}


def grammar_of(phrases: type) -> Grammar:
    """What a class and its bases declare. A subclass adds to the wordings of a term or a phrase."""
    if phrases not in _GRAMMARS:
        _GRAMMARS[phrases] = _compiled(phrases)
    return _GRAMMARS[phrases]


def _compiled(phrases: type) -> Grammar:
    terms: dict[str, list[str]] = {}
    wordings: dict[str, list[str]] = {}
    for base in reversed(phrases.__mro__):
        for entry in _entries(vars(base).get("terms", "")):
            name, _, wording = entry.partition(": ")
            terms.setdefault(name, []).append(wording)
        for name, method in vars(base).items():
            for wording in getattr(method, "wordings", ()):
                wordings.setdefault(name, []).append(wording)
    compiler = Compiler({name: " | ".join(each) for name, each in terms.items()})
    compiled = {name: compiler.compile(" | ".join(each)) for name, each in wordings.items()}
    words = {word for wording in compiled.values() for word in wording.words()}
    return Grammar(compiled, frozenset({*words, *SLOT_WORDS, *ARTICLES, *NOUNS, *HEDGES}))
