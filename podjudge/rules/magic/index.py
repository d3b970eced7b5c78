"""The index of ordinary Magic, as it is read: each entry's likeness to some words or to a meaning."""

import json
from collections.abc import Iterable, Set
from pathlib import Path

import msgspec
import numpy as np

from podjudge.rules.comprehensive.subrule import Subrule
from podjudge.rules.magic.entries import EntryKind, IndexEntry
from podjudge.rules.magic.indexer import POSTING, index_version
from podjudge.rules.ranking.bm25 import rarity
from podjudge.rules.ranking.likeness import Meanings
from podjudge.rules.ranking.vectors import Vectors
from podjudge.sync.cache import CacheReader

MOST_RULES = 3
"""The most rules that one answer rests on."""

_BM25_OF_A_WEAK_MATCH = 5


class MagicIndex:
    """The open index. Every array that it gives has one value for each entry, by the entry's place."""

    def __init__(self, path: Path) -> None:
        self._db = CacheReader.open(path, index_version())
        self.source, self.model_fingerprint = self._db.one("SELECT source, model FROM about")
        rows = self._db.all("SELECT kind, id, texts, rules, keyword FROM entries ORDER BY place")
        kinds, ids, sizes, rules, keywords = zip(*rows, strict=True)
        self.kinds = np.array(kinds)
        self.places: dict[str, int] = {id: place for place, id in enumerate(ids)}
        self.rules = np.array(
            [
                [self.places[each] for each in ((numbers.split() or [id]) * MOST_RULES)[:MOST_RULES]]
                for id, numbers in zip(ids, rules, strict=True)
            ],
            order="F",  # by column, which makes the maximum of each row ten times quicker
        )
        """The places of each entry's rules, repeated to fill the row."""
        self.notes_on: dict[int, list[int]] = {}
        """The places of the notes that rest on a subrule, by its place."""
        for note in np.flatnonzero(self.kinds == EntryKind.NOTE).tolist():
            for place in set(self.rules[note].tolist()):
                self.notes_on.setdefault(place, []).append(note)
        cited = [place for place, notes in self.notes_on.items() for _ in notes]
        self.citations = np.bincount(np.array(cited, dtype=int), minlength=len(ids))
        """The number of notes that rest on each subrule."""
        names, self._keyword_of = np.unique(keywords, return_inverse=True)
        self._keywords = [frozenset(name.split()) for name in names.tolist()]
        self.needs_keyword = (np.array(keywords) != "")[self.rules[:, 0]]
        """Whether each entry's main rule is about one keyword."""
        self.is_rare_keyword = np.bincount(self._keyword_of, self.citations)[self._keyword_of] == 0
        """Whether each subrule is about a keyword on which there is no note."""
        self._is_official = self.kinds == EntryKind.SUBRULE
        self._starts = np.cumsum([0, *sizes[:-1]])
        self._sizes = np.array(sizes)
        stored = b"".join(vectors for (vectors,) in self._db.all("SELECT vectors FROM meanings"))
        self._meanings = Meanings(np.frombuffer(stored, dtype=np.int8).reshape(sum(sizes), -1))

    def entry(self, place: int) -> IndexEntry:
        [packed] = self._db.one("SELECT entry FROM entries WHERE place = ?", int(place))
        return msgspec.msgpack.decode(packed, type=IndexEntry)

    def subrule(self, number: str) -> Subrule:
        entry = self.entry(self.places[number])
        return Subrule(number, entry.title, entry.text)

    def by_words(self, terms: Iterable[str]) -> Vectors:
        """BM25, scaled so that a strong best match is near 1, among the subrules and among the rest."""
        found = np.frombuffer(b"".join(self._postings(terms).values()), dtype=POSTING)
        scores = np.bincount(found["place"], found["score"], len(self.kinds)).astype(float)
        for group in (self._is_official, ~self._is_official):
            scores[group] /= scores[group].max(initial=0) + _BM25_OF_A_WEAK_MATCH
        return scores

    def by_meaning(self, vector: Vectors) -> tuple[Vectors, Vectors]:
        """The likeness of each entry's nearest text, and the mean likeness of all its texts."""
        likeness = self._meanings.likeness(vector)
        total = np.add.reduceat(likeness, self._starts)
        return np.maximum.reduceat(likeness, self._starts), total / self._sizes

    def on_keyword(self, stems: Set[str]) -> Vectors:
        """For each entry, 1 if it has a rule on a keyword that is among the stems, and otherwise 0."""
        is_named = np.array([bool(each) and each <= stems for each in self._keywords], dtype=float)
        named: Vectors = is_named[self._keyword_of][self.rules].max(axis=1)
        return named

    def uses(self, terms: Iterable[str]) -> dict[str, int]:
        """The number of entries that have each term."""
        found = self._postings(terms := set(terms))
        return {term: len(found.get(term, b"")) // POSTING.itemsize for term in terms}

    def rarities(self, uses: dict[str, int]) -> dict[str, float]:
        """The rarity of each term, from the number of entries that have it."""
        return {term: rarity(count, len(self.kinds)) for term, count in uses.items()}

    def _postings(self, terms: Iterable[str]) -> dict[str, bytes]:
        query = "SELECT term, postings FROM terms WHERE term IN (SELECT value FROM json_each(?))"
        return dict(self._db.all(query, json.dumps(list(terms))))
