"""Moves, which change a game, and the pages and forms that lead to them.

class Despark(Move[SparksGame], name="despark"):
    seat: int

    def apply(self, game: SparksGame) -> None: ...
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from pydantic import Field

from podjudge.errors import Refusal
from podjudge.game.game import Game
from podjudge.game.intent import Intent
from podjudge.game.phase import Phase
from podjudge.game.view import FormView, Offer, Panel, Role, Row, Tone

_G = TypeVar("_G", bound=Game)
_T = TypeVar("_T")

Unlogged = Annotated[_T, Field(exclude=True)]
"""A field that may name a person or show a private deck. The move's notes say what came of it."""
Answers = dict[str, str]

_AFTER_A_FALL = "Nothing changed: a player has recovered or gone out since that button was drawn."


class Who(Enum):
    ANYONE = auto()
    PLAYER = auto()
    """Anyone with a seat, or an organiser."""
    ORGANIZER = auto()


class GameIntent(Intent, Generic[_G]):
    """An intent that needs a game. It says in which formats and phases it holds, and for whom."""

    played_in: ClassVar[type[Game]] = Game
    """The class of game that the intent is for. It is set from the type argument."""
    during: ClassVar[Phase] = Phase.PLAY
    open_to: ClassVar[Who] = Who.PLAYER
    names_cards: ClassVar[bool] = False
    """Whether the intent needs the player's own cards, which are read only then."""

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        for argument in cls.__pydantic_generic_metadata__["args"]:
            if isinstance(argument, type):
                cls.played_in = argument

    @classmethod
    def under_more(cls, game: _G) -> list[Offer]:
        """The intent's offers on the More page.

        This is all that it takes to put a move on every front end.
        """
        return []

    def offer(
        self,
        game: _G,
        label: str,
        tone: Tone = "plain",
        *,
        on: bool = False,
        hint: str = "",
        role: Role = "format",
    ) -> Offer:
        return Offer(label, self.as_shown(game), tone, on, hint, role)

    def as_shown(self, game: _G) -> Self:
        return self

    def require_fresh(self, game: _G) -> None:
        """Refuse if it was offered for a moment that has passed."""


class Page(GameIntent[_G]):
    """An intent that shows a player further offers, and changes nothing."""

    offers_seats: ClassVar[bool] = False
    """Whether the page needs to know if its reader may seat someone, which is looked up only then."""

    def draw(self, game: _G) -> Panel:
        raise NotImplementedError

    def instead(self, game: _G) -> Intent | None:
        """The intent to follow in place of the page, when the page would have only one thing on it."""
        return None

    def after_a_move(self) -> "Page[Any]":
        """The page to show once a move has been made on this one."""
        return self


class Form(GameIntent[_G]):
    """An intent that asks a player some questions, whose answers give another intent."""

    def ask(self, game: _G) -> FormView:
        raise NotImplementedError

    def filled(self, game: _G, answers: Answers) -> Intent:
        raise NotImplementedError

    def then(self, game: _G, answers: Answers) -> Page[Any] | None:
        """The page to show after its move, if the answers decide that."""
        return None


class Move(GameIntent[_G]):
    """An intent that changes the game. Its `apply` method is the rule."""

    aside: ClassVar[bool] = False
    """Whether the move is no part of play.

    Undo and redo pass over it, and a loss can be disputed after it.
    """
    seals: ClassVar[bool] = False
    """Whether the move leaves the game ended for good, so that nothing in it can be undone."""

    as_of: tuple[int, ...] = ()
    """The move's `moment` when it was offered. A typed command has none, and is never stale."""
    question: int = 0
    """The game's head when the question of which card was asked, if the move answers one."""

    def apply(self, game: _G) -> None:
        """Change this working copy and leave notes on it, or raise a `Refusal`."""
        raise NotImplementedError

    def moment(self, game: _G) -> tuple[int, ...]:
        """The numbers that must not have changed since the move was offered."""
        return ()

    def why_stale(self, game: _G) -> str:
        return "Nothing changed: play has moved on since that button. Check the board, and ask again."

    def follow_ups(self, game: _G) -> list[Row]:
        """The offers to show under the move's reply, given the game as the move left it."""
        return []

    def as_shown(self, game: _G) -> Self:
        return self.model_copy(update={"as_of": moment}) if (moment := self.moment(game)) else self

    def require_fresh(self, game: _G) -> None:
        if 0 < self.question <= game.state.answered.get(game.actor, 0):
            raise Refusal("You have already answered that. If it was the wrong card, undo and choose again.")
        if self.as_of and self.as_of != self.moment(game):
            raise Refusal(self.why_stale(game), code="stale")

    def together(self, others: Sequence[Intent]) -> Self:
        """One move for several that differ only in what they list."""
        listing = [name for name, value in self if isinstance(value, tuple) and name != "as_of"]
        return self.model_copy(
            update={
                name: tuple(dict.fromkeys(item for move in (self, *others) for item in getattr(move, name)))
                for name in listing
            }
        )

    @property
    def logged(self) -> str:
        return f'{{"{self.intent_name}":{self.model_dump_json(exclude_defaults=True)}}}'


class LethalMove(Move[_G]):
    """A move that can take a player out. It is good only until someone recovers or is eliminated."""

    def moment(self, game: _G) -> tuple[int, ...]:
        return (game.state.upheavals,)

    def why_stale(self, game: _G) -> str:
        if self.as_of[0] == game.state.upheavals:
            return "Nothing changed: that total has moved since I asked, perhaps by this very tap."
        return _AFTER_A_FALL


class LethalForm(Form[_G]):
    """A form for a `LethalMove`, which goes stale likewise, even while it is being typed in."""

    upheavals: int | None = None
    """The game's count of recoveries and eliminations when the form was offered."""

    def as_shown(self, game: _G) -> Self:
        return self.model_copy(update={"upheavals": game.state.upheavals})

    def require_fresh(self, game: _G) -> None:
        if self.upheavals not in (None, game.state.upheavals):
            raise Refusal(_AFTER_A_FALL, code="stale")


class Opening(Move[Game]):
    """The first move of a new game, which cannot be undone."""

    during = Phase.LOBBY
    open_to = Who.ANYONE

    format: str = ""
    """The format's key. By default it is that of the channel's last game, whose people are then known."""

    def require_may_follow(self, previous: Game) -> None:
        """Refuse if the channel's last game lacks something that this opening needs."""


class Correction(Move[Game]):
    """An organiser's change to the result of a finished game, however old."""

    during = Phase.OVER
    open_to = Who.ORGANIZER
    seals = True
