"""SQLite files that are written once, swapped in whole, and then only read."""

import sqlite3
import threading
import weakref
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import msgspec

DAMAGE = (sqlite3.DatabaseError, msgspec.DecodeError, UnicodeDecodeError)
"""What reading a damaged or outdated cache file raises."""


@contextmanager
def new_cache(path: Path, version: int) -> Iterator[sqlite3.Connection]:
    # No journal: a file that is not finished is never swapped in.
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA user_version={version}")
        yield db
        db.commit()


class CacheReader:
    """Safe from any thread. It closes when its last user lets go, so a swap never cuts a reader off."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._lock = threading.Lock()
        self.close = weakref.finalize(self, db.close)

    @classmethod
    def open(cls, path: Path, version: int, *, verify: bool = False) -> "CacheReader":
        """`verify` reads the whole file, so keep it off the event loop."""
        address = f"{path.resolve().as_uri()}?mode=ro&immutable=1"
        reader = cls(sqlite3.connect(address, uri=True, check_same_thread=False))
        if reader.one("PRAGMA user_version") != (version,):
            raise sqlite3.DatabaseError("it was not made by this version of Podjudge")
        if verify and reader.one("PRAGMA quick_check(1)") != ("ok",):
            raise sqlite3.DatabaseError("it fails SQLite's integrity check")
        return reader

    def all(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            return self._db.execute(query, values).fetchall()

    def one(self, query: str, *values: object) -> Any:
        """The first row of a query that has one unless the file is damaged."""
        rows = self.all(query, *values)
        if not rows:
            raise sqlite3.DatabaseError("a row is missing")
        return rows[0]
