"""Each format's search, built when it is first needed."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from cachetools import LRUCache

from podjudge.format import Format
from podjudge.rules.gists import Gists
from podjudge.rules.search import FormatSearch
from podjudge.rules.shelf import Shelf

# Each takes a few megabytes, and under a second to build again.
_SERVERS_FORMATS_KEPT = 16


class Searches:
    """Those of the installed formats are kept for good, and those of servers' own for a while."""

    def __init__(self, shelf: Shelf, model: Callable[[], Any], cache: Path) -> None:
        self._shelf = shelf
        self._model = model
        self._cache = cache
        self._installed: dict[Format, FormatSearch] = {}
        self._own: LRUCache[Format, FormatSearch] = LRUCache(_SERVERS_FORMATS_KEPT)
        self._gists: dict[str, Gists] = {}
        self._lock = threading.Lock()

    def of(self, format: Format) -> FormatSearch:
        model, kept = self._model(), self._installed if format.spec.folder else self._own
        with self._lock:
            search = kept.get(format)
        if search is None or search.model is not model:
            search = FormatSearch(
                format, self._shelf.book(format), model, self._cache, partial(self.gists, format)
            )
            with self._lock:
                kept[format] = search
        return search

    def gists(self, format: Format) -> Gists:
        """A server's format is asked about in the same ways as its base."""
        model, base = self._model(), next((each for each in format.spec.lineage if each.folder), None)
        key = base.key if base else ""
        if key not in self._gists or self._gists[key].model is not model:
            self._gists[key] = Gists(base, model, self._cache)
        return self._gists[key]

    def is_built(self, format: Format) -> bool:
        with self._lock:
            return format in self._installed or format in self._own

    def clear(self) -> None:
        with self._lock:
            self._installed.clear()
            self._own.clear()
            self._gists.clear()
