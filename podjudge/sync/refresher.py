"""Keeps the caches fresh in the background."""

import asyncio
import contextvars
import threading
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, closing, suppress
from datetime import timedelta

from podjudge.settings import Settings
from podjudge.sync.schedule import Schedule
from podjudge.sync.source import Source
from podjudge.sync.update import sweep

_LOOK_EVERY = timedelta(minutes=1)


class Refresher:
    """Runs the schedule in a thread and an event loop of its own, so no disk write holds up a reply."""

    def __init__(
        self,
        settings: Settings,
        sources: Sequence[Source],
        around_each_look: Callable[[], AbstractContextManager[None]],
    ) -> None:
        self._around_each_look = around_each_look
        self._settings = settings
        self._sources = sources
        self._schedule = Schedule(settings, sources)
        self._loop = asyncio.new_event_loop()
        self._woken = asyncio.Event()
        self._task = self._loop.create_task(self._keep_fresh(), context=contextvars.Context())
        self._thread = threading.Thread(target=self._run, name="refresher", daemon=True)
        self._thread.start()

    def rebuild(self, name: str) -> None:
        """Replace a source's damaged file soon. Safe from any thread."""
        self._schedule.report_damage(name)
        with suppress(RuntimeError):  # already stopped
            self._loop.call_soon_threadsafe(self._woken.set)

    def stop(self) -> None:
        """Abandon any download or import, and wait for its files to be cleared away."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join(timeout=5)

    def _run(self) -> None:
        with closing(self._loop), suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)

    async def _keep_fresh(self) -> None:
        for source in self._sources:
            sweep(source, self._settings)
        while True:
            self._woken.clear()
            with self._around_each_look():
                await self._schedule.run_due()
            with suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_EVERY.total_seconds()):
                    await self._woken.wait()
