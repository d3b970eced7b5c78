"""The limits on what one visitor may ask. Past one they are refused at once, so that nobody else waits."""

import time
from dataclasses import dataclass, field

MESSAGE_BYTES = 16_384
PAGES_FOR_A_SEAT = 8
PAGES_FOR_WATCHERS = 200
"""The most watchers' pages at one table."""
PAGES_KEPT_FOR_QUIET_LINKS = 40
"""The share of those that is kept for a link, or an overlay, with few pages open."""
PAGES_ON_A_QUIET_LINK = 4
PAGES = 5000
PAGES_KEPT_FOR_SEATS = 1000
"""The share of all pages that watchers cannot take."""
STALLED_SECONDS = 10
IDLE_SECONDS = 30
SHOWN_SECONDS = 15
CLIP_UPLOAD_SECONDS = 20

# So many at once, and then so many each second.
MESSAGES = 100, 20
MOVES = 30, 5
READS = 60, 10
"""Completions, cards and pages of the log."""
QUESTIONS = 15, 1 / 2
"""Uses of Ask. Every table's questions wait for the same thread."""
SHOWINGS = 3, 1 / 30
"""Uses of Show the table by one seat."""
EXPORTS = 20, 2
CONNECTIONS = 250, 5
CLIPS = 8, 1 / 3


@dataclass
class Allowance:
    """A limit on a rate: `burst` requests at once, and then `each_second`."""

    burst: int
    each_second: float
    _spent: float = 0
    _at: float = field(default_factory=time.monotonic)

    def take(self) -> bool:
        now = time.monotonic()
        self._spent, self._at = max(0, self._spent - (now - self._at) * self.each_second), now
        if self._spent + 1 > self.burst:
            return False
        self._spent += 1
        return True


class LinkAllowances:
    """The allowances of one link. They go with the link, so connecting afresh does not renew them."""

    def __init__(self) -> None:
        self.moves = Allowance(*MOVES)
        self.reads = Allowance(*READS)
        self.questions = Allowance(*QUESTIONS)
        self.exports = Allowance(*EXPORTS)
        self.connections = Allowance(*CONNECTIONS)
        self.clips = Allowance(*CLIPS)
