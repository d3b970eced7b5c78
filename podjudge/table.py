"""A channel's game as it was last committed, and a request to change it."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from podjudge.format import Format
from podjudge.game.build_view import public_view
from podjudge.game.game import NOBODY, Game, Person
from podjudge.game.log import LogEntry
from podjudge.game.state import Seat, State, Status
from podjudge.game.view import PublicView

UNDO_WINDOW = timedelta(minutes=15)
RECENT_ENTRIES = 4


@dataclass(frozen=True, slots=True)
class Request:
    """A request to change a game: who asks, where and when."""

    source: str
    """The front end, or whatever else it came from: `discord`, for one."""
    id: int
    """Its id within its source. A request counts once, however often it arrives."""
    guild_id: int
    channel_id: int
    """The game's channel, or 0 for a game that was played elsewhere."""
    person: Person
    at: datetime
    game_id: int | None = None
    """The game that it was made for; by default, the channel's latest."""
    organizer: bool = False
    asked_in: int | None = None
    """The channel in which an organiser asked, which need not be the game's."""


@dataclass(frozen=True, slots=True)
class Table:
    """A game as it was last committed: its channel, format, people and stored state."""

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
    recent: tuple[LogEntry, ...] = ()
    board_id: int | None = None
    ended_at: datetime | None = None
    sealed: bool = False
    """Whether its earlier states are gone, so that nothing in it can be undone."""
    found_final: bool = field(default=False, compare=False)
    """Whether `Tables.check_final` has found it final, so that views leave out Undo.

    Moves read their finality afresh.
    """

    @property
    def seq(self) -> int:
        return self.recent[-1].seq if self.recent else 0

    @property
    def over(self) -> bool:
        return self.status in ("finished", "abandoned")

    @property
    def offers_to_undo_ending(self) -> bool:
        return self.over and not (self.sealed or self.found_final)

    def load(self) -> "LoadedTable":
        """This table with its stored state parsed."""
        return LoadedTable(self, self.format.play.state_type.model_validate_json(self.stored))

    def game(self, user_id: int | None = None) -> Game:
        """A fresh working copy of the game, in which "me" is this user."""
        return self.load().game(user_id)

    def public_view(self) -> PublicView:
        return self.load().public_view()

    def is_final(self, now: datetime) -> bool:
        return self.sealed or (self.ended_at is not None and now - self.ended_at > UNDO_WINDOW)


@dataclass(frozen=True, slots=True)
class LoadedTable:
    """A table and its parsed state, which the steps of one request hand on so that it is parsed only once.

    The games that it gives all share that state, so only `Tables.make` may change one.
    """

    table: Table
    state: State[Seat]

    def game(self, user_id: int | None = None) -> Game:
        """The game, in which "me" is this user."""
        table = self.table
        game = table.format.play(table.format.spec, self.state, table.people, table.seed)
        game.id, game.head, game.final = table.id, table.head, table.sealed or table.found_final
        if user_id:
            game.actor = next((n for n, person in table.people.items() if person.user_id == user_id), NOBODY)
        return game

    def public_view(self) -> PublicView:
        """The view that everyone shares. Its game has no actor, and none of anyone's cards or secrets."""
        recent = self.table.recent
        begun = bool(recent and recent[-1].turn)
        game = self.game()
        game = game.rehearsal() if game.sides.has_secrets else game
        return public_view(game, [entry.notes for entry in recent if entry.turn or not begun])
