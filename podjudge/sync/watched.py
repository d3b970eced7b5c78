"""A cache file as its reader sees it: opened on first use, and again whenever it is swapped."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Generic, TypeVar

from podjudge.sync.swap import newest

_log = logging.getLogger(__name__)

_T = TypeVar("_T")


class Watched(Generic[_T]):
    def __init__(
        self, path: Path, load: Callable[[Path], _T], on_damage: Callable[[], None] = lambda: None
    ) -> None:
        self._path = path
        self._load = load
        self._on_damage = on_damage
        self._lock = threading.Lock()
        self._stamp: tuple[int, ...] | None = None
        self._loaded: _T | None = None
        self._is_held = self._is_preparing = False

    def get(self) -> _T | None:
        """What `load` made of the file, or None while the file is absent or damaged."""
        loaded = self._loaded
        if self._is_preparing or (self._is_held and loaded is not None):
            return loaded
        return self._look(lambda loaded: None)

    @contextmanager
    def held(self, prepare: Callable[[_T], object]) -> Iterator[None]:
        """For the thread that swaps the file. Readers keep the old one until it has prepared the new."""
        self._is_held = True
        try:
            yield
            self._is_preparing = True  # which takes seconds, so no reader may ask for the lock
            self._look(prepare)
        finally:
            self._is_held = self._is_preparing = False

    def _look(self, prepare: Callable[[_T], object]) -> _T | None:
        with self._lock:
            path = newest(self._path)
            stamp = _stamp_of(path)
            if stamp != self._stamp:
                self._stamp = stamp
                try:
                    loaded = self._load(path)
                    prepare(loaded)
                    self._loaded = loaded
                except Exception as error:  # however a cache is broken, play goes on without it
                    self.discard(error)
            return self._loaded

    def discard(self, error: Exception) -> None:
        """Do without the file until another takes its place."""
        _log.warning("%s cannot be read (%s). It is left out until the next sync.", self._path.name, error)
        self._loaded = None
        self._on_damage()

    def close(self) -> None:
        self._stamp = self._loaded = None


def _stamp_of(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
