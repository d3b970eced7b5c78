"""The indexer, which makes one file to search from the Comprehensive Rules, the handbook and the model."""

import hashlib
import sqlite3
from collections import defaultdict
from contextlib import closing
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
import numpy as np

from podjudge.rules.comprehensive.reader import ComprehensiveRules
from podjudge.rules.handbook.notes import CHECKED, NOT_RULES, NOTE_FILES, written_notes
from podjudge.rules.magic.entries import EntryKind, IndexEntry, entries_of
from podjudge.rules.ranking.bm25 import postings
from podjudge.rules.ranking.likeness import as_bytes
from podjudge.rules.ranking.vectors import embedded
from podjudge.rules.words.full_text import stem_lists
from podjudge.rules.words.vocabulary import VOCABULARY_FILE, spelled_out
from podjudge.sync.cache import CacheReader, new_cache
from podjudge.sync.source import Contents

if TYPE_CHECKING:
    from podjudge.rules.ranking.model import EmbeddingModel

POSTING = np.dtype([("place", "<i4"), ("score", "<f4")])

_LAYOUT = b"2"
_SCHEMA = """
CREATE TABLE about (source TEXT NOT NULL, model TEXT NOT NULL);
CREATE TABLE entries (
    place INTEGER PRIMARY KEY, kind INTEGER NOT NULL, id TEXT NOT NULL, entry BLOB NOT NULL,
    texts INTEGER NOT NULL, rules TEXT NOT NULL, keyword TEXT NOT NULL
);
CREATE INDEX entries_by_id ON entries (id);
CREATE TABLE terms (term TEXT PRIMARY KEY, postings BLOB NOT NULL) WITHOUT ROWID;
CREATE TABLE meanings (vectors BLOB NOT NULL);
"""


@cache
def index_version() -> int:
    """A number that changes with the handbook, so that each release makes its own index."""
    sources = (file.read_bytes() for file in [*NOTE_FILES, CHECKED, NOT_RULES, VOCABULARY_FILE])
    return int.from_bytes(hashlib.sha256(b"".join([_LAYOUT, *sources])).digest()[:3])


def write_index(
    edition: ComprehensiveRules, model: "EmbeddingModel | None", target: Path, kept_vectors: Path
) -> None:
    """Write the index to `target`.

    `kept_vectors` is a file that spares the next index from embedding what has not changed.
    """
    subrules = edition.subrules()
    entries, keywords = entries_of(subrules), {rule.number: rule.keyword for rule in subrules}
    with new_cache(target, index_version()) as db:
        db.executescript(_SCHEMA)
        db.execute("INSERT INTO about VALUES (?, ?)", [edition.source, model.fingerprint if model else ""])
        for place, (entry, texts) in enumerate(entries.items()):
            [keyword] = stem_lists([spelled_out(keywords.get(entry.id, ""))])
            row = [place, entry.kind, entry.id, msgspec.msgpack.encode(entry), len(texts)]
            db.execute(
                "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)",
                [*row, " ".join(entry.rules), " ".join(keyword)],
            )
        _write_terms(db, entries)
        if model:
            vectors = embedded([text for texts in entries.values() for text in texts], model, kept_vectors)
            db.execute("INSERT INTO meanings VALUES (?)", [as_bytes(vectors).tobytes()])


def inspect_index(path: Path) -> Contents:
    with closing(CacheReader.open(path, index_version(), verify=True)) as reader:
        counts = dict(reader.all("SELECT kind, count(*) FROM entries GROUP BY kind"))
        [model] = reader.one("SELECT model FROM about")
    notes, subrules = counts.get(EntryKind.NOTE, 0), counts.get(EntryKind.SUBRULE, 0)
    summary = f"{subrules:,} rules and {notes:,} notes, by words{' and meaning' if model else ''}"
    if withheld := len(written_notes()) - notes:
        summary += f" ({withheld:,} more withheld, as this edition words their rules otherwise)"
    return Contents(subrules, summary)


def pairs_in(stems: list[str]) -> list[str]:
    """Each two neighbours as one term, such as `first strike`."""
    return [f"{first} {second}" for first, second in pairwise(stems)]


def _write_terms(db: sqlite3.Connection, entries: dict[IndexEntry, list[str]]) -> None:
    # A word that is rare in the rules may be common in players' mouths, so each has its own statistics.
    groups: dict[tuple[bool, str], dict[int, list[str]]] = defaultdict(dict)
    for place, (entry, texts) in enumerate(entries.items()):
        stems, is_official = stem_lists(texts), entry.kind == EntryKind.SUBRULE
        groups[is_official, "words"][place] = [stem for each in stems for stem in each]
        groups[is_official, "pairs"][place] = [pair for each in stems for pair in pairs_in(each)]
    merged: dict[str, list[tuple[int, float]]] = defaultdict(list)
    for group in groups.values():
        for term, scores in postings(group):
            merged[term] += scores
    rows = ((term, np.array(scores, dtype=POSTING).tobytes()) for term, scores in merged.items())
    db.executemany("INSERT INTO terms VALUES (?, ?)", rows)
