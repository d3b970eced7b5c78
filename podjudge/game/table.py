"""A channel's game as it was last committed."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from podjudge.format import Format
from podjudge.game.notes import Note
from podjudge.game.rules import Game, Person
from podjudge.game.state import Status

UNDO_WINDOW = timedelta(minutes=15)
RECENT_ENTRIES = 4


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of a game's log: an action, an undo or a redo."""

    seq: int
    actor: int
    at: datetime
    turn: int
    notes: tuple[Note, ...]


@dataclass(frozen=True, slots=True)
class Table:
    id: int
    guild_id: int
    channel_id: int
    format: Format
    seed: bytes
    people: dict[int, Person]
    status: Status = "lobby"
    stored: str = "{}"
    """The state, as JSON. Being text, it cannot be changed by anyone who holds it."""
    head: int = 0
    """The action whose state this is. Undo and redo move it."""
    recent: tuple[Entry, ...] = ()
    board_id: int | None = None
    ended_at: datetime | None = None
    sealed: bool = False
    """Its earlier states are gone, so nothing in it can be undone."""

    @property
    def seq(self) -> int:
        return self.recent[-1].seq if self.recent else 0

    @property
    def over(self) -> bool:
        return self.status in ("finished", "abandoned")

    def game(self, user_id: int | None = None) -> Game:
        """A fresh working copy, in which "me" is this user."""
        game = self.format.play(self.format.spec, self.stored, self.people, self.seed)
        game.id, game.head = self.id, self.head
        game.actor = next(
            (n for n, person in self.people.items() if user_id and person.user_id == user_id), -1
        )
        return game

    def is_final(self, now: datetime) -> bool:
        return self.sealed or (self.ended_at is not None and now - self.ended_at > UNDO_WINDOW)
