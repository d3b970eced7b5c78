"""One move, and all that it sets off. Nothing here reads a clock or the network."""

from functools import partial
from itertools import filterfalse
from typing import Any

from podjudge.errors import Refusal
from podjudge.game import clock
from podjudge.game.game import Game
from podjudge.game.losing import judge
from podjudge.game.move import GameIntent, Move, Who
from podjudge.game.named_cards import Unclear
from podjudge.game.notes import Note, mark
from podjudge.game.phase import Phase, phase_of, require_phase, require_seat
from podjudge.game.turns import begin_next_turn

_TASKS_KEPT, _LASTING_KEPT = 3, 12


class NotAnOrganizer(Refusal):
    """The refusal of something that only a server's organisers may do."""

    def __init__(self) -> None:
        super().__init__("Only an organiser can do that: someone with Manage Server or the organiser role.")


def require_kind(game: Game, kind: type[Game]) -> None:
    if not isinstance(game, kind):
        raise Refusal(
            f"That is for {kind.played_in}, and the game here is {game.spec.name}. /help lists what it uses.",
            code="not_in_this_format",
        )


def admit(game: Game, intent: GameIntent[Any]) -> None:
    """Refuse what is for another format, another person, another phase or an earlier moment."""
    require_kind(game, intent.played_in)
    if intent.open_to is Who.PLAYER:
        require_seat(game)
    elif intent.open_to is Who.ORGANIZER and not game.organizing:
        raise NotAnOrganizer
    require_phase(game, intent.during)
    intent.require_fresh(game)


def step(game: Game, move: Move[Any]) -> None:
    """Make an admitted move on this working copy, which is to be thrown away if the move is refused."""
    from_outside, earlier_private = not game.state.is_seated(game.actor), list(game.state.private)
    try:
        move.apply(game)
    except Unclear as unclear:
        raise unclear.with_offers(game, move) from None
    if move.question:
        game.state.answered[game.actor] = move.question
    if move.aside:
        return
    settle(game)
    state = game.state
    notes = _drop_tasks_of_the_fallen(game)
    if state.over:
        state.opening, state.lasting, state.drawn, state.tasks, state.passing = [], [], [], [], None
    elif game.new_turn:
        state.opening, state.lasting, state.tasks = notes, [], []
        state.private = [note for note in state.private if not any(note is old for old in earlier_private)]
    else:
        _keep_tasks(game, notes)
    if from_outside and move.open_to is Who.PLAYER:
        sign_as_organizer(game)


def settle(game: Game) -> None:
    """Judge any losses, and then begin the next turn if one is due."""
    game.state.fall = None
    judge(game)
    if game.state.passing and phase_of(game) is Phase.PLAY:
        _pass_turn(game)
    game.state.responsible = None


def _drop_tasks_of_the_fallen(game: Game) -> list[Note]:
    """Drop the tasks that players were given before they went out, and give the move's other notes."""
    kept: list[Note] = []
    for note in game.notes:
        if note.code == "out":
            is_moot = partial(Note.is_only_for, number=note.seats[0])
            game.state.drop_tasks(is_moot)
            kept = list(filterfalse(is_moot, kept))
        kept.append(note)
    return kept


def _keep_tasks(game: Game, notes: list[Note]) -> None:
    state = game.state
    if not any(note.kind == "task" for note in notes):
        return
    tasks = [note for note in notes if note.kind in ("task", "draw")]
    if draws := [note for note in notes if note.kind == "draw"]:
        _keep_draws(game, draws, tasks)
        tasks = [note for note in tasks if note not in state.drawn]
    if draws or any(note.is_milestone for note in notes):
        state.lasting = [*state.lasting, *tasks][-max(_LASTING_KEPT, len(tasks)) :]
    else:
        state.tasks = [*state.tasks, *tasks][-max(_TASKS_KEPT, len(tasks)) :]


def _keep_draws(game: Game, draws: list[Note], tasks: list[Note]) -> None:
    """Keep each player's draw with their tasks from the same move, in place of their earlier draw."""
    state = game.state
    for number in (seat.number for seat in state.alive):
        if any(note.is_only_for(number) for note in draws):
            state.drawn = [note for note in state.drawn if not note.is_only_for(number)]
            state.drawn += [note for note in tasks if note.is_only_for(number)]


def _pass_turn(game: Game) -> None:
    if clock.turns_to_come(game):
        begin_next_turn(game)
        clock.count_turn(game)
        if game.spec.table.triggers:
            _judge_upkeep(game)
    else:
        clock.call_draw(game)


def _judge_upkeep(game: Game) -> None:
    """Judge the losses from an upkeep's triggers, as nobody's doing. A dispute keeps the new turn."""
    state = game.state
    state.responsible, state.opening, state.lasting, state.tasks = None, list(game.notes), [], []
    judge(game)


def sign_as_organizer(game: Game) -> None:
    game.say(f"{mark(game.actor)} did this as an organiser.")
