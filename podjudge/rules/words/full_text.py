"""Word search, by SQLite's FTS5."""

import atexit
import sqlite3
import threading
import weakref
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from podjudge.rules.words.vocabulary import key_words

_TOKENIZER = "tokenize = 'porter unicode61'"
_TITLE_WEIGHT = 3
_REMEMBERED_WORDS = 10_000

_stemming = threading.Lock()


def quoted(words: Iterable[str], operator: str) -> str:
    """An FTS5 query in which each of these key words is only a word."""
    return f" {operator} ".join(f'"{word}"' for word in words)


def stem_lists(texts: Sequence[str]) -> list[list[str]]:
    """The stems of the key words of each tidied text, in order: `fading` and `fades` give `fade`."""
    return [[stem for word in key_words(text) for stem in _stems_of_word(word)] for text in texts]


def stems_of(texts: Sequence[str]) -> list[set[str]]:
    return [set(each) for each in stem_lists(texts)]


def stems(text: str) -> frozenset[str]:
    return frozenset(stem_lists([text])[0])


@lru_cache(_REMEMBERED_WORDS)
def _stems_of_word(word: str) -> tuple[str, ...]:
    """The stems of one word. SQLite stems only what it stores, so the word is stored and taken back."""
    with _stemming:
        db = _stemmer()
        db.execute("INSERT INTO words VALUES (?)", [word])
        found = tuple(stem for (stem,) in db.execute("SELECT term FROM stems ORDER BY offset"))
        db.rollback()
        return found


@cache
def _stemmer() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", check_same_thread=False)
    atexit.register(db.close)
    db.execute(f"CREATE VIRTUAL TABLE words USING fts5 (word, {_TOKENIZER})")
    db.execute("CREATE VIRTUAL TABLE stems USING fts5vocab (words, instance)")
    return db


class FullText:
    def __init__(self, titled_texts: Iterable[tuple[str, str]]) -> None:
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, self._db.close)
        self._db.execute(f"CREATE VIRTUAL TABLE texts USING fts5 (title, text, {_TOKENIZER})")
        self._db.executemany("INSERT INTO texts VALUES (?, ?)", titled_texts)

    def scores(self, words: Sequence[str]) -> dict[int, float]:
        """The BM25 score of each text that has any of the key words, by its place."""
        if not words:
            return {}
        query = f"SELECT rowid - 1, -bm25(texts, {_TITLE_WEIGHT}) FROM texts WHERE texts MATCH ?"
        return dict(self._db.execute(query, [quoted(words, "OR")]))
