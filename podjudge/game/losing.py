"""Judging who loses, and the table's ways to dispute it."""

from podjudge.errors import Refusal
from podjudge.game import limits
from podjudge.game.counters import CANT_LOSE, pass_on_markers, set_marker
from podjudge.game.notes import mark
from podjudge.game.rules import Game
from podjudge.game.state import Fall, Loss, Result, Seat
from podjudge.words import listed

REASONS = {"decked": "drew from an empty library", "effect": "an effect", "conceded": "conceded"}


class CannotLose(Refusal):
    def __init__(self, seat: Seat, reason: str) -> None:
        super().__init__(f"{seat} is marked as unable to lose, so only conceding takes them out.")
        self.seat, self.reason = seat.number, reason


def judge(game: Game) -> None:
    """All who would lose now are judged together, and again until nobody would."""
    state = game.state
    for seat in state.alive:
        if seat.spared and not game.reason_to_lose(seat.number):
            set_marker(game, seat.number, CANT_LOSE, held=False)
    while state.status == "playing" and not game.question() and (losses := _losses(game)):
        state.fall = state.fall or Fall(losses=losses, before=state.model_dump_json())
        state.declared = []
        game.would_lose(losses)
        if state.status == "playing":
            pass_on_markers(game)


def eliminate(game: Game, number: int, reason: str, *, anyway: bool = False) -> None:
    """A loss for a reason that the bot cannot see."""
    seat = game.state.living(number)
    if CANT_LOSE in seat.counters and reason != "conceded":
        if not anyway:
            raise CannotLose(seat, reason)
        set_marker(game, number, CANT_LOSE, held=False)
    kind = "conceded" if reason == "conceded" else "declared"
    game.declare_loss(Loss(seat=number, reason=REASONS[reason], kind=kind))


def still_alive(game: Game, fall: Fall, numbers: list[int]) -> None:
    """Something that the bot cannot see kept these players in. The life and counters stand."""
    game.rejudge(fall, f"Taken back: {listed(map(mark, numbers))} did not lose.")
    for seat in map(game.state.living, numbers):
        _spare(game, seat)
    game.tip("That lasts until the reason to lose is gone, or you clear it under More, then Counters.")


def fell_together(game: Game, fall: Fall, numbers: list[int]) -> None:
    """Judge the last losses again, with these players' among them."""
    game.rejudge(fall, f"Judged again, with {listed(map(mark, numbers))} falling at the same time.")
    for seat in map(game.state.living, numbers):
        game.state.declared.append(Loss(seat=seat.number, reason="fell at the same time", kind="declared"))


def revive(game: Game, number: int, life: int | None) -> None:
    """The override for an elimination that is too far back to undo."""
    seat = game.state.seat(number)
    if not seat.out:
        raise Refusal(f"{seat} is still in the game.")
    seat.out = False
    seat.life = max(seat.life, 1) if life is None else limits.within(life, 1, limits.AMOUNT, "Life")
    game.say(f"{seat} is back in the game, at {seat.life} life.")
    if reason := game.reason_to_lose(number):
        _spare(game, seat)
        game.tip(f"{seat} still has {reason}, and can lose again once that is corrected.")


def end_game(game: Game, winner: int | None, *, draw: bool) -> None:
    """By the table's word. With neither a winner nor a draw, the game is abandoned."""
    state = game.state
    if winner is None and not draw:
        state.status, state.ending = "abandoned", "The game was abandoned. It is not scored."
        game.say(state.ending)
    elif state.status == "lobby":
        raise Refusal("This game has not begun, so it has no result. End it without a winner or a draw.")
    elif winner is None:
        results: dict[int, Result] = {seat.number: "loss" if seat.out else "draw" for seat in state.seats}
        game.finish(results, f"The table agreed on a draw for {listed(state.alive)}.")
    elif draw:
        raise Refusal("A game has a winner or is a draw. Give one of the two.")
    else:
        game.finish(game.results_when_won_by(winner), f"{state.living(winner)} wins, on the table's word.")


def _spare(game: Game, seat: Seat) -> None:
    set_marker(game, seat.number, CANT_LOSE, held=True)
    seat.spared = True


def _losses(game: Game) -> list[Loss]:
    declared = {loss.seat: loss for loss in game.state.declared}
    losses = []
    for seat in game.state.alive:
        if seat.number in declared:
            losses.append(declared[seat.number])
        elif CANT_LOSE not in seat.counters and (reason := game.reason_to_lose(seat.number)):
            losses.append(Loss(seat=seat.number, reason=reason))
    return losses
