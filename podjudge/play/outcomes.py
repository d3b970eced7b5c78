"""Telling subscribers of each commit, without ever waiting for them."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from podjudge.game.game import Game
from podjudge.game.move import Move
from podjudge.table import LoadedTable, Request, Table

_log = logging.getLogger(__name__)

_BACKLOG = 200


@dataclass(frozen=True, slots=True)
class Outcome:
    """A committed move, with its request and the game before and after it."""

    request: Request
    move: Move[Any]
    table: Table
    game: Game
    """The working copy as the move left it, with its notes. All subscribers share it, so only read it."""
    before: Table | None
    """The game before the move or, if this one has just opened, the channel's last."""

    @property
    def loaded(self) -> LoadedTable:
        """The table after the move, with the state that the move left, which is only to be read."""
        return LoadedTable(self.table, self.game.state)

    @property
    def opened(self) -> bool:
        return self.before is None or self.before.id != self.table.id

    @property
    def is_mid_game(self) -> bool:
        """Whether the game was under way before the move, and still is."""
        return (
            not self.opened
            and self.before is not None
            and self.before.status == self.table.status == "playing"
        )


Subscriber = Callable[[Outcome], Awaitable[None]]


class Publisher:
    """The sender of outcomes. Each subscriber hears of a channel's once, in order and one at a time.

    One that fails goes on with the next, and one that falls far behind misses the oldest. Either can catch
    up, since every outcome holds the whole game and `Tables.at` gives the latest.
    """

    def __init__(self) -> None:
        self._subscribers: dict[Subscriber, Callable[[Outcome], bool]] = {}
        self._backlogs: dict[tuple[Subscriber, int], deque[Outcome]] = {}
        self._deliveries: set[asyncio.Task[None]] = set()

    def subscribe(
        self, subscriber: Subscriber, *, unless: Callable[[Outcome], bool] = lambda _: False
    ) -> None:
        """Add a subscriber. While idle, it is not woken for the outcomes that `unless` rules out."""
        self._subscribers[subscriber] = unless

    def unsubscribe(self, subscriber: Subscriber) -> None:
        del self._subscribers[subscriber]

    def publish(self, outcome: Outcome) -> None:
        for subscriber, unless in self._subscribers.items():
            key = subscriber, outcome.table.channel_id
            if key not in self._backlogs:
                if unless(outcome):
                    continue
                self._backlogs[key] = deque(maxlen=_BACKLOG)
                self._deliveries.add(asyncio.create_task(self._deliver(*key)))
            self._backlogs[key].append(outcome)

    async def drain(self, patience: float) -> None:
        """Give what is still being delivered this many seconds, and then cancel it."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + patience
        while self._deliveries and loop.time() < deadline:
            await asyncio.wait(self._deliveries, timeout=deadline - loop.time())
        for task in (late := list(self._deliveries)):
            task.cancel()
        await asyncio.gather(*late, return_exceptions=True)

    async def _deliver(self, subscriber: Subscriber, channel_id: int) -> None:
        backlog = self._backlogs[subscriber, channel_id]
        try:
            while backlog:
                try:
                    await subscriber(backlog.popleft())
                except Exception:
                    _log.exception("A subscriber failed, and the move stands")
        finally:
            del self._backlogs[subscriber, channel_id]
            self._deliveries.discard(asyncio.current_task())
