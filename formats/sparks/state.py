"""What a game of Sparks adds to the state."""

from typing import Literal

from pydantic import BaseModel

from formats.sparks.fragility import Fragility
from podjudge.cards.card import Card
from podjudge.game.notes import Note
from podjudge.game.rules import Game
from podjudge.game.state import Seat, State
from podjudge.game.view import Row
from podjudge.words import front_face

Side = Literal["dark", "light"]


class Permanent(BaseModel):
    """A permanent that fades, or would under a DARK emblem."""

    id: int = 0
    card: str
    counters: int
    """While Fragility is off, how many it had when they were taken off."""
    full: int
    """How many it gets when it becomes Fragile afresh."""
    owner: int | None = None
    """Set once it has changed hands."""
    printed: bool = False
    """It has the Fading keyword, which no emblem switches off."""
    robust: bool = False
    creature: bool | None = None
    """None if the card is not known."""
    face_down: bool = False
    copying: str | None = None
    """The card that it entered as a copy of, whose types it has."""
    exiles: "list[Permanent]" = []
    """What comes back when it leaves."""
    controls: list[int] = []
    """The ids of what goes back to its owner when it leaves."""

    def __str__(self) -> str:
        return f"{self.name} as {front_face(self.copying)}" if self.copying else self.name

    @property
    def name(self) -> str:
        return front_face(self.card)

    def take_after(self, card: Card, kind: Fragility) -> None:
        """From now on it fades as this card does."""
        self.full = kind.counters(light=False)
        self.printed, self.robust = kind.printed_fading is not None, kind.robust
        self.creature = "Creature" in card.types

    @property
    def tally(self) -> str:
        return f"{self} ({self.counters})"


class Recovery(BaseModel):
    """The positions drawn in each pile, counted from the top."""

    exile: list[int]
    graveyard: list[int]


class Tick(BaseModel):
    seat: int
    turn: int
    notes: list[Note]


class SparksSeat(Seat):
    emblem: Side = "dark"
    protected: bool = False
    bank: int = 0
    style: int = 0
    """The part of the bank that style points gave, so that a second claim corrects the first."""
    permanents: list[Permanent] = []
    tracked: bool = False
    """This player has said that they keep no dice, so needs no reminder of them."""
    entered: list[str] = []
    """The latest cards that they have entered in this game, still there or not."""
    multiplier: int = 1
    """On the fade counters that their permanents get: 2 under Doubling Season, 0 under Solemnity."""
    early_tick: Tick | None = None
    """A tick made by hand before End turn got there, under the `ordinary_turn` that it was for."""
    bolas_turn: int = 0
    """When they last owed Bolas a sacrifice."""
    powers_used: int = 0
    """Counts Bolas, Despark, Respark and death rewards, so that a double tap counts once."""
    pending_recoveries: int = 0
    recovery: Recovery | None = None

    @property
    def fading(self) -> list[Permanent]:
        """Those now counting down."""
        held = [] if self.out else self.permanents
        return [permanent for permanent in held if permanent.printed or self.emblem == "dark"]

    def is_fragile(self, permanent: Permanent) -> bool:
        return self.emblem == "dark" and not permanent.robust


class SparksState(State[SparksSeat]):
    last_tick: Tick | None = None
    permanents_made: int = 0


class SparksGame(Game):
    state: SparksState
    state_type = SparksState
    seat_type = SparksSeat
    played_in = "Stained Glass Sparks"

    def after_entering(self, id: int) -> list[Row]:
        """What this permanent may go on to do. A hook, since those are moves that lead back here."""
        return []
