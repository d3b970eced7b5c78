"""The search of ordinary Magic, which weighs the notes, the subrules and the named cards' rulings."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from podjudge.cards.library import CardLibrary
from podjudge.rules.magic.entries import EntryKind, IndexEntry
from podjudge.rules.magic.index import MagicIndex
from podjudge.rules.magic.passages import entry_passage, ruling_passage
from podjudge.rules.magic.ranking import chances
from podjudge.rules.magic.rulings import RankedRuling, ranked_rulings
from podjudge.rules.magic.signals import has_meaning, signals_for
from podjudge.rules.passage import Passage
from podjudge.rules.query import Query
from podjudge.rules.ranking.vectors import Vectors
from podjudge.rules.words.full_text import stems
from podjudge.sync.cache import DAMAGE, Watched

if TYPE_CHECKING:
    from podjudge.rules.ranking.model import EmbeddingModel

_T = TypeVar("_T")

# Chosen on the tuning questions of benchmarks/rule_magic.py.
_ABOUT_RULES = 0.7
_OFF_TOPIC = 0.75
_SURE = 0.55
_DOUBT_PER_CARD = 0.14
_DOUBTED_CARDS = 3
_A_GUESS = 0.2
_WORTH_OFFERING = 0.05
_REMOTE = 0.002
_LIKELY_BESIDE = 0.05
_RULING_FITS = 0.5
_RULING_AGREES = 0.22
_RULING_MAY_FIT = 0.35
_RULING_TOUCHES = 0.1
_RULING_IS_CLOSE = 0.5
_RULING_ANSWERS = 0.25
_LEAST_CHANCE = 1e-12
_LOOKED_AT = 40
_OFFERED = 3
_FAMILIAR = 3


@dataclass(frozen=True)
class MagicFindings:
    passages: tuple[Passage, ...]
    """The nearest few, best first."""
    sureness: float
    """The chance that the first settles the question."""
    is_sure: bool
    about_rules: float
    """The chance that any rule does, as against a question on prices, strategy or nothing at all."""
    not_rules: float
    """The chance that it is on one of the subjects that are known to be no matter of rules."""
    by_meaning: bool
    """False if only words were compared, for want of the model."""
    has_close_ruling: bool
    """True if a named card's ruling has most of the question's words, which makes it one of rules."""
    unfamiliar_stems: frozenset[str]
    """The question's stems that hardly any note or rule has."""

    @property
    def is_about_rules(self) -> bool:
        return self.about_rules >= _ABOUT_RULES or self.has_close_ruling

    @property
    def is_off_topic(self) -> bool:
        return self.not_rules >= _OFF_TOPIC and not self.has_close_ruling

    @property
    def nothing(self) -> float:
        """The chance that nothing in the index fits, which is never quite zero."""
        return max(1 - self.about_rules - self.not_rules, _LEAST_CHANCE)


class MagicSearch:
    """The search of the latest index. Its methods give None while there is none, or it is damaged."""

    def __init__(
        self,
        path: Path,
        cards: CardLibrary,
        model: Callable[[], "EmbeddingModel | None"],
        on_damage: Callable[[], None],
    ) -> None:
        self._file = Watched(path, MagicIndex, on_damage)
        self._cards = cards
        self._model = model
        self._last: tuple[Query, MagicFindings | None] | None = None

    def index(self) -> MagicIndex | None:
        return self._file.get()

    def search(self, query: Query) -> MagicFindings | None:
        # Several sources may ask about one question.
        if self._last is None or self._last[0] is not query:
            self._last = query, self._read(lambda index: self._search(query, index))
        return self._last[1]

    def note(self, id: str) -> Passage | None:
        """The note with this id, unless it is withheld."""

        def read(index: MagicIndex) -> Passage | None:
            entry = index.entry(index.places[id]) if id in index.places else None
            return entry_passage(entry, index) if entry and entry.kind == EntryKind.NOTE else None

        return self._read(read)

    def close(self) -> None:
        self._file.close()
        self._last = None

    def _search(self, query: Query, index: MagicIndex) -> MagicFindings:
        uses = index.uses(stems(query.text_without_names))
        signals = signals_for(query, uses, index, self._model())
        by_place = chances(signals, index.kinds)
        not_rules = float(by_place[index.kinds == EntryKind.NOT_RULES].sum())
        by_place[index.kinds == EntryKind.NOT_RULES] = 0
        likeliest = list(islice(_distinct(_with_notes_preferred(by_place, index), index), _OFFERED))
        best, sureness = likeliest[0]
        rulings = ranked_rulings(query, uses, f"{best.title}. {best.text}", self._cards, index)
        # The more cards there are, the more points there are that the question may turn on.
        is_sure = sureness >= _SURE + _DOUBT_PER_CARD * min(len(query.named_cards), _DOUBTED_CARDS)
        return MagicFindings(
            passages=tuple(_passages(likeliest, rulings, index)),
            sureness=sureness,
            is_sure=is_sure,
            about_rules=float(by_place.sum()),
            not_rules=not_rules,
            by_meaning=has_meaning(signals),
            has_close_ruling=any(each.fits_question >= _RULING_IS_CLOSE for each in rulings),
            unfamiliar_stems=frozenset(stem for stem, count in uses.items() if count < _FAMILIAR),
        )

    def _read(self, read: Callable[[MagicIndex], _T]) -> _T | None:
        index = self.index()
        try:
            return read(index) if index else None
        except DAMAGE as error:
            self._file.discard(error)
            return None


def _with_notes_preferred(by_place: Vectors, index: MagicIndex) -> Vectors:
    """The chances, with a subrule's given to a likely note on it, which says the same in plain words."""
    moved = by_place.copy()
    for place in np.argsort(-by_place * (index.kinds == EntryKind.SUBRULE))[:_LOOKED_AT]:
        note = max(index.notes_on.get(place, ()), key=by_place.__getitem__, default=None)
        if note is not None and by_place[note] >= _LIKELY_BESIDE * by_place[place]:
            moved[note] += moved[place]
            moved[place] = 0
    return moved


def _distinct(by_place: Vectors, index: MagicIndex) -> Iterator[tuple[IndexEntry, float]]:
    """The likeliest entries with their chances, less any subrule that an earlier one shows."""
    shown: set[str] = set()
    for place in np.argsort(-by_place, kind="stable")[:_LOOKED_AT]:
        entry = index.entry(place)
        if entry.rules and not shown.issuperset(entry.rules):
            shown.update(entry.rules)
            yield entry, float(by_place[place])


def _passages(
    likeliest: list[tuple[IndexEntry, float]], rulings: list[RankedRuling], index: MagicIndex
) -> list[Passage]:
    """The entries, best first. The less sure the best one is, the more room the cards' rulings get."""
    (best, sureness), *others = likeliest
    least_fit = _RULING_FITS if sureness >= _SURE else _RULING_MAY_FIT
    # Agreeing with the best entry is enough only if that is likely to be right.
    fitting = [
        each
        for each in rulings
        if (each.fit >= least_fit and each.fits_question >= _RULING_TOUCHES)
        or (sureness >= _SURE and each.fits_point >= _RULING_AGREES)
    ]
    if fitting and sureness < _A_GUESS and fitting[0].fits_question >= _RULING_ANSWERS:
        passages = [ruling_passage(fitting[0].ruling), entry_passage(best, index)]
    else:
        passages = [entry_passage(best, index, fitting[0].ruling if fitting else None)]
    passages += [entry_passage(each, index) for each, chance in others if chance >= _WORTH_OFFERING]
    passages += [ruling_passage(each.ruling) for each in fitting[1:2]]
    return passages + [
        entry_passage(each, index) for each, chance in others if _REMOTE <= chance < _WORTH_OFFERING
    ]
