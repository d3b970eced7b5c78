"""The upkeep's countdown."""

from formats.sparks import battlefield
from formats.sparks.fade import goes_with_last_counter
from formats.sparks.state import Permanent, SparksGame, SparksSeat, Tick
from podjudge.words import listed


def upkeep(game: SparksGame, seat: SparksSeat) -> None:
    """The upkeep that End turn reaches. No upkeep ticks twice."""
    state = game.state
    early, seat.early_tick = seat.early_tick, None
    if early and (early.turn == state.ordinary_turn or state.resumes_after is not None):
        state.last_tick = early.model_copy(update={"turn": state.turn})
        game.say(f"{seat}'s fading was already ticked for this upkeep.")
    else:
        count_down(game, seat)
    if seat.emblem == "dark" and not seat.tracked:
        game.task(f"{seat}: {_dice_reminder(game, seat)}")


def count_down(game: SparksGame, seat: SparksSeat) -> Tick:
    start = len(game.notes)
    changes, exiled, sacrificed = list[str](), list[Permanent](), list[Permanent]()
    for permanent in seat.fading:
        before, permanent.counters = permanent.counters, max(0, permanent.counters - 1)
        changes.append(f"{permanent} {before} → {permanent.counters}" if before else f"{permanent} has none")
        if before == 0 or (before == 1 and goes_with_last_counter(game, seat, permanent)):
            (exiled if seat.is_fragile(permanent) else sacrificed).append(permanent)
    if changes:
        game.say(f"{seat}'s fade counters: {listed(changes)}.")
    if exiled:
        game.task(f"{seat}: exile {listed(exiled)}.", "fading")
    if sacrificed:
        game.task(f"{seat}: sacrifice {listed(sacrificed)}, to the graveyard.", "printed-fading")
    battlefield.leave(game, [*exiled, *sacrificed])
    game.state.last_tick = Tick(seat=seat.number, turn=game.state.turn, notes=game.notes[start:])
    return game.state.last_tick


def _dice_reminder(game: SparksGame, seat: SparksSeat) -> str:
    if seat.entered:
        return "turn down your dice, if any."
    if game.option("sparks.fade_exile") == "last-counter":
        return "take a fade counter off each Fragile permanent; exile any with none left."
    return "exile Fragile permanents with no fade counter; take one off each of the rest."
