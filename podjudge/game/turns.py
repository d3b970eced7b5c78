"""Whose turn it is."""

from podjudge.errors import Refusal
from podjudge.game import limits
from podjudge.game.rules import Game


def require_turn(game: Game, turn: int, active: int) -> None:
    """Refuse a press that was meant for a turn that has passed."""
    state = game.state
    if (state.turn, state.active) != (turn, active):
        raise Refusal(
            f"Nothing changed: that button was for turn {turn}, which is over. "
            f"It is now turn {state.turn}, {state.seat(state.active)}'s."
        )


def end_turn(game: Game, *, extra: bool = False) -> None:
    """The end step. The next turn begins once any losses have been judged."""
    state = game.state
    seat = state.living(state.active) if extra else state.seat(state.active)
    state.passing = "extra" if extra else "next"
    if not seat.out:
        if "monarch" in seat.counters:
            game.task(f"{seat}: draw a card as the monarch.")
        game.end_step(seat.number)


def begin_next_turn(game: Game) -> None:
    state = game.state
    previous = state.seat(state.active)
    extra = state.passing == "extra" and not previous.out
    seat = previous if extra else state.after(previous.number)
    state.turn += 1
    state.active, state.passing = seat.number, None
    game.say(f"Turn {state.turn}: {seat}{', an extra turn' if extra else ''}.")
    game.begin_turn(seat.number, previous.number)
    game.upkeep(seat.number)
    if "initiative" in seat.counters:
        game.task(f"{seat}: you have the initiative, so venture into Undercity.")
    game.new_turn = True


def set_turn(game: Game, number: int, turn: int | None = None) -> None:
    """The override: no end step and no upkeep."""
    state = game.state
    seat, previous = state.living(number), state.active
    if number == previous and turn in (None, state.turn):
        raise Refusal(f"It is already {seat}'s turn.")
    if turn is not None:
        state.turn = limits.within(turn, 1, limits.AMOUNT, "The turn's number")
    state.active = number
    game.say(f"Turn {state.turn} is now {seat}'s, with no end step or upkeep run.")
    if number != previous:
        game.begin_turn(number, previous)
    game.new_turn = True
