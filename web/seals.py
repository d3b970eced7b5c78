"""A page can send back only what it was offered, since each offer is sealed for one seat of one game."""

import hashlib
import hmac
from dataclasses import dataclass

from podjudge.errors import Refusal
from podjudge.game.intent import Intent


@dataclass(frozen=True)
class Seals:
    seed: bytes
    """The game's own secret, so an offer outlives a restart and is void in the next game."""
    seat: int

    def seal(self, intent: Intent) -> str:
        token = intent.token
        return f"{self._mark(token)}.{token}"

    def open(self, sealed: str) -> Intent:
        mark, _, token = sealed.partition(".")
        if not hmac.compare_digest(mark.encode(), self._mark(token).encode()):
            raise Refusal("Nothing changed: that was not offered to this seat in this game.")
        return Intent.from_token(token)

    def _mark(self, token: str) -> str:
        # `person` keeps these hashes apart from those of the dice, which have the same key.
        message = f"{self.seat}/{token}".encode()
        return hashlib.blake2b(message, key=self.seed, person=b"offer", digest_size=12).hexdigest()
