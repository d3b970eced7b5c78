"""One target opponent: the first elimination ends the game, and that player's hunter wins."""

from __future__ import annotations

from typing import TYPE_CHECKING

from formats.commander.state import CommanderSeat
from formats.revolution.state import Choice
from podjudge.errors import Refusal
from podjudge.game.state import Fall, Loss, Result
from podjudge.words import listed

if TYPE_CHECKING:
    from formats.revolution.play import Revolution


def target(game: Revolution, number: int) -> CommanderSeat:
    """The seat before, in turn order."""
    return game.state.beside(number, -1)


def hunter(game: Revolution, number: int) -> CommanderSeat:
    return game.state.beside(number, 1)


def would_lose(game: Revolution, losses: list[Loss]) -> None:
    responsible = game.state.active if game.state.responsible is None else game.state.responsible
    if len(losses) == 1:
        _eliminate(game, losses[0].seat, losses)
    elif any(loss.seat == responsible for loss in losses):
        game.say(f"{game.state.seat(responsible)} caused this and fell too, so goes first.", "simultaneous")
        _eliminate(game, responsible, losses)
    else:
        game.state.choice = Choice(chooser=responsible, losses=losses)
        game.say(f"{listed(game.state.seat(loss.seat) for loss in losses)} fall at once.", "simultaneous")
        game.task(f"{question(game)}")


def question(game: Revolution) -> str | None:
    if (choice := game.state.choice) is None:
        return None
    ways = (f"If {game.state.seat(loss.seat)}, {hunter(game, loss.seat)} wins." for loss in choice.losses)
    return f"{game.state.seat(choice.chooser)} picks who is eliminated first. {' '.join(ways)}"


def choose_first(game: Revolution, number: int) -> None:
    choice = game.state.choice
    if choice is None:
        raise Refusal("Nobody is waiting to be put in order now.")
    if all(loss.seat != number for loss in choice.losses):
        raise Refusal(
            f"{game.state.seat(number)} did not fall. {question(game)}", rule=game.spec.cite("simultaneous")
        )
    game.state.choice = None
    _eliminate(game, number, choice.losses)


def blame(game: Revolution, fall: Fall, number: int) -> None:
    """Judge the same losses again, as this player's doing."""
    game.rejudge(fall, f"Judged again, as {game.state.seat(number)}'s doing.")
    game.state.responsible = number


def results(game: Revolution, first: int) -> dict[int, Result]:
    everyone: dict[int, Result] = {seat.number: "draw" for seat in game.state.seats}
    return everyone | {first: "loss", hunter(game, first).number: "win"}


def _eliminate(game: Revolution, first: int, losses: list[Loss]) -> None:
    winner, outcome = hunter(game, first), results(game, first)
    all_lose = game.option("revolution.simultaneous") == "all-lose"
    for loss in sorted(losses, key=lambda loss: loss.seat != first):
        if loss.seat == first or (all_lose and loss.seat != winner.number):
            game.knock_out(loss)
            outcome[loss.seat] = "loss"
    game.finish(outcome, f"{winner} wins: their target, {game.state.seat(first)}, was eliminated.", "target")
