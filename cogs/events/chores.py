"""Background work on events, which many changes may ask for at once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from podjudge.errors import Refusal

_log = logging.getLogger(__name__)


class Chore:
    """It runs for one event at a time. All who ask while it runs share one more run."""

    def __init__(self, work: Callable[[int], Awaitable[None]]) -> None:
        self._work = work
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._due: set[int] = set()
        self._stopped = False

    def start(self, event_id: int) -> None:
        self._due.add(event_id)
        if event_id not in self._tasks and not self._stopped:
            self._tasks[event_id] = asyncio.create_task(self._run(event_id))

    def is_running(self, event_id: int) -> bool:
        return event_id in self._tasks

    async def finished(self, event_id: int) -> None:
        if task := self._tasks.get(event_id):
            await asyncio.wait([task])

    async def stop(self) -> None:
        self._stopped, tasks = True, list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, event_id: int) -> None:
        try:
            while event_id in self._due:
                self._due.remove(event_id)
                try:
                    await self._work(event_id)
                except Refusal as refusal:
                    _log.warning("Work on an event has to wait: %s", refusal)
                except Exception:
                    _log.exception("Work on an event failed")
        finally:
            del self._tasks[event_id]
