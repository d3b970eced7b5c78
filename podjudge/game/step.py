"""One action, and all that it sets off. Nothing here reads a clock, a file or the network."""

from collections.abc import Callable
from enum import Flag, auto

from podjudge.errors import Refusal
from podjudge.game.losing import judge
from podjudge.game.rules import Game
from podjudge.game.turns import begin_next_turn

Action = Callable[[Game], None]


class Phase(Flag):
    """When an action may be taken."""

    LOBBY = auto()
    PLAY = auto()
    QUESTION = auto()
    """The table owes a decision."""
    OVER = auto()
    UNDER_WAY = LOBBY | PLAY
    UNFINISHED = LOBBY | PLAY | QUESTION


class WrongPhase(Refusal):
    """The action is a sound one, but not now."""


def phase_of(game: Game) -> Phase:
    if game.state.status == "playing":
        return Phase.QUESTION if game.question() else Phase.PLAY
    return Phase.OVER if game.state.over else Phase.LOBBY


def require_phase(game: Game, during: Phase) -> None:
    match phase_of(game):
        case phase if phase in during:
            return
        case Phase.LOBBY:
            raise WrongPhase("The game has not begun yet.")
        case Phase.OVER:
            raise WrongPhase("The last game here is over.")
        case Phase.QUESTION if Phase.PLAY in during:
            raise WrongPhase(f"First: {game.question()}", rule=game.spec.cite("simultaneous"))
        case _:
            raise WrongPhase("The game has already begun.")


def require_unchanged(game: Game, head: int) -> None:
    """For a button that answers a question about one moment."""
    if game.head != head:
        raise Refusal("Nothing changed: play has moved on since that button. Check the board, and ask again.")


def step(game: Game, action: Action, during: Phase = Phase.PLAY) -> None:
    """Apply the action to this working copy, which is to be thrown away if the action is refused."""
    require_phase(game, during)
    action(game)
    game.state.fall = None
    judge(game)
    state = game.state
    if state.passing and phase_of(game) is Phase.PLAY:
        begin_next_turn(game)
    state.responsible = None
    if state.over:
        state.opening, state.passing = [], None
    elif game.new_turn:
        state.opening = list(game.notes)
