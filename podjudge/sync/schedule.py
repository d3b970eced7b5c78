"""Which caches are due, and when one that failed is tried again."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from datetime import timedelta

from podjudge.errors import Refusal
from podjudge.settings import Settings
from podjudge.sync.source import Source
from podjudge.sync.swap import newest
from podjudge.sync.update import AlreadySyncing, live_contents, update
from podjudge.sync.web import RateLimited

_log = logging.getLogger(__name__)

_FIRST_RETRY = timedelta(minutes=5)
_LONGEST_RETRY = timedelta(hours=6)


class Schedule:
    def __init__(
        self, settings: Settings, sources: Sequence[Source], clock: Callable[[], float] = time.time
    ) -> None:
        self._clock = clock
        self._settings = settings
        self._sources = [source for source in sources if source.is_usable]
        self._checked: dict[str, float] = {}
        """The modification time of each file when it was last found sound."""
        self._damaged: dict[str, float] = {}
        self._retry: dict[str, timedelta] = {}
        self._not_before: dict[str, float] = {}

    def report_damage(self, name: str) -> None:
        """A reader failed on this source's file. Safe from any thread."""
        for source in self._sources:
            if source.name == name and (modified := self._modified(source)):
                self._damaged[name] = modified

    async def run_due(self) -> None:
        for source in self._sources:
            if self._clock() >= self._not_before.get(source.name, 0) and await self._is_due(source):
                await self._refresh(source)

    async def _is_due(self, source: Source) -> bool:
        modified = self._modified(source)
        if modified is None or modified == self._damaged.get(source.name):
            return True
        if source.lifetime and self._clock() - modified >= source.lifetime.total_seconds():
            return True
        if self._checked.get(source.name) != modified:
            if await asyncio.to_thread(live_contents, source, self._settings) is None:
                return True
            self._checked[source.name] = modified
        return False

    async def _refresh(self, source: Source) -> None:
        _log.info("Downloading %s.", source.title)
        try:
            contents = await update(source, self._settings)
        except AlreadySyncing:
            _log.info("Another process is already updating %s.", source.title)
        except Refusal as refusal:
            if isinstance(refusal, RateLimited):
                # Cards and rulings come from one host, so everything waits.
                for other in self._sources:
                    self._hold(other, refusal.pause)
            _log.warning("Could not update %s. %s %s", source.title, refusal, self._postpone(source))
        except Exception:
            _log.exception("Could not update %s. %s", source.title, self._postpone(source))
        else:
            self._retry.pop(source.name, None)
            self._checked[source.name] = self._modified(source) or 0
            _log.info("Updated %s: %s.", source.title, contents.summary)

    def _postpone(self, source: Source) -> str:
        wait = self._retry.get(source.name, _FIRST_RETRY)
        self._retry[source.name] = min(wait * 2, _LONGEST_RETRY)
        self._hold(source, wait)
        minutes = (self._not_before[source.name] - self._clock()) / 60
        return f"Nothing was changed; the next try is in {minutes:.0f} minutes."

    def _hold(self, source: Source, wait: timedelta) -> None:
        self._not_before[source.name] = max(
            self._not_before.get(source.name, 0), self._clock() + wait.total_seconds()
        )

    def _modified(self, source: Source) -> float | None:
        try:
            return newest(source.path(self._settings)).stat().st_mtime
        except OSError:
            return None
