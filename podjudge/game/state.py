"""The state of a game: all that is known of it at one moment. Every action stores it whole, as JSON.

Stored games must open in every later release: add fields with defaults, and rename none.
"""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Generic, Literal, TypeVar

from pydantic import BaseModel

from podjudge.errors import Refusal
from podjudge.game.notes import Note, mark

Status = Literal["lobby", "playing", "finished", "abandoned"]
Result = Literal["win", "draw", "loss"]
Stage = Literal["running", "warned", "time"]


class ChosenDeck(BaseModel):
    id: int
    verdict: str
    legends: list[str] = []
    """Its cards that could be a commander. Never shown, and kept only while the lobby needs them."""


class Seat(BaseModel):
    """One player's part of the state."""

    number: int
    """The number of the person who sits here, for the whole game. It says nothing of turn order."""
    life: int = 0
    counters: dict[str, int] = {}
    out: bool = False
    spared: bool = False
    """Whether their "can't lose" came from a disputed loss, and so ends with the reason for that loss."""
    upheaval: int = 0
    """The value of `State.upheavals` when this player last recovered or went out."""
    result: Result | None = None
    deck: ChosenDeck | None = None
    claimed: dict[str, int] = {}
    """The number of times that they have claimed each achievement, by its name."""
    secret_role: str | None = None
    """The name of their role. Whatever is shown to anyone must come from `Sides.role`, never from here."""
    role_shown: bool = False

    def __str__(self) -> str:
        return mark(self.number)


class Loss(BaseModel):
    """A player who would lose."""

    seat: int
    reason: str
    kind: Literal["automatic", "declared", "conceded"] = "automatic"


class Fall(BaseModel):
    """The losses that the last action judged, kept so that the table can dispute them."""

    losses: list[Loss]
    before: str
    """The state as it stood just before the judgement."""


class EliminationChoice(BaseModel):
    """Losses that wait for the table to say who went first, or who dealt the leader the last blow."""

    chooser: int
    losses: list[Loss]
    confirming: bool = False
    """Whether the table is asked only to confirm them, since they may show hidden roles."""


class Repeat(BaseModel):
    """A spell or ability that the table is counting."""

    id: int = 0
    kind: Literal["spell", "ability"]
    seat: int
    """The player who casts the spell, or who owns the card with the ability."""
    card: str
    shorthand: bool = False
    """Whether `card` is no name that the catalogue knows, and so may be the start of one."""
    ability: str = ""
    copy_number: int = 1
    """The number that tells apart two physical cards, or tokens, of one name."""
    count: int = 0

    @property
    def name(self) -> str:
        copy = f" #{self.copy_number}" if self.copy_number > 1 else ""
        return f"{self.card}{copy}: {self.ability or 'ability'}" if self.kind == "ability" else self.card

    def __str__(self) -> str:
        return f"{self.name} ({mark(self.seat)})"


class Clock(BaseModel):
    """The round's clock, in a game that is an event's pod."""

    deadline: datetime
    stage: Stage = "running"
    owed: list[int] = []
    """The seats whose last turn has not begun, once time is called."""


Seat_co = TypeVar("Seat_co", bound=Seat, covariant=True)


class State(BaseModel, Generic[Seat_co]):
    """The state that all formats share. A format subclasses it to add its own."""

    version: Literal[1] = 1
    status: Status = "lobby"
    seats: list[Seat_co] = []
    """The seats, in turn order."""

    casual: bool = False
    keep_order: bool = False
    life_override: int | None = None
    starting_life: int = 0
    options: dict[str, str] = {}
    """The server's options as they were when the game began."""

    turn: int = 0
    active: int = 0
    """The seat whose turn it is. Teammates may share it: see `Sides.active`."""
    opening: list[Note] = []
    """The notes from the start of this turn."""
    lasting: list[Note] = []
    """The tasks that recoveries and losses have given during this turn, which take a while."""
    drawn: list[Note] = []
    """The notes on which cards chance has picked, and what to do with them. They stay until dismissed."""
    tasks: list[Note] = []
    """The latest of this turn's other tasks."""
    private: list[Note] = []
    """This turn's notes that only some players may see. Read them with `Game.private_notes`."""
    extra_turns: list[int] = []
    """The seats that are owed an extra turn, with the next one last."""
    resumes_after: int | None = None
    """The seat whose ordinary turn came last, during an extra turn."""
    extras_taken: int = 0
    upheavals: int = 0
    """The number of times that players have recovered or been eliminated."""
    video: str = ""
    draws: dict[str, int] = {}
    """The number of random draws of each kind that each seat has made."""
    answered: dict[int, int] = {}
    """For each person, the game's head at the last question of which card that they answered."""
    fall: Fall | None = None
    choice: EliminationChoice | None = None
    ending: str = ""
    """The sentence that says how the game ended."""
    ruled: bool = False
    """Whether an organiser gave or confirmed that ending."""
    clock: Clock | None = None
    repeats: list[Repeat] = []
    """The spells and abilities that are counted, in the order that they were named, so buttons stay put."""
    repeats_made: int = 0
    last_counted: int = 0

    # What an action leaves for `step` to settle. They are state so that a disputed fall can resume from them.
    declared: list[Loss] = []
    responsible: int | None = None
    passing: Literal["next", "extra"] | None = None

    @property
    def alive(self) -> list[Seat_co]:
        return [seat for seat in self.seats if not seat.out]

    @property
    def over(self) -> bool:
        return self.status in ("finished", "abandoned")

    @property
    def scored(self) -> bool:
        return self.status == "finished" and not self.casual and len(self.seats) > 1

    @property
    def ordinary_turn(self) -> int:
        """The turn's number, not counting extra turns."""
        return self.turn - self.extras_taken

    @property
    def ordinary_seat(self) -> int:
        """The seat that the next ordinary turn follows."""
        return self.active if self.resumes_after is None else self.resumes_after

    @property
    def in_first_round(self) -> bool:
        return self.status == "playing" and self.ordinary_turn <= len(self.seats)

    def count_upheaval(self, numbers: Iterable[int]) -> None:
        self.upheavals += 1
        for number in numbers:
            self.seat(number).upheaval = self.upheavals

    def drop_tasks(self, is_moot: Callable[[Note], bool]) -> None:
        for notes in (self.opening, self.lasting, self.drawn, self.tasks, self.private):
            notes[:] = [note for note in notes if not is_moot(note)]

    def is_seated(self, number: int | None) -> bool:
        return any(seat.number == number for seat in self.seats)

    def seat(self, number: int) -> Seat_co:
        for seat in self.seats:
            if seat.number == number:
                return seat
        raise Refusal("That player is no longer at this table.")

    def beside(self, number: int, places: int) -> Seat_co:
        """The seat so many places later in turn order, in the game or not."""
        numbers = [seat.number for seat in self.seats]
        return self.seats[(numbers.index(number) + places) % len(numbers)]

    def living(self, number: int) -> Seat_co:
        seat = self.seat(number)
        if seat.out:
            raise Refusal(
                f"{seat} is out of this game. /undo or /game revive brings a player back.",
                code="player_is_out",
            )
        return seat

    def after(self, number: int) -> Seat_co:
        """The next player in turn order who is still in the game."""
        following = (self.beside(number, places + 1) for places in range(len(self.seats)))
        return next(seat for seat in following if not seat.out)
