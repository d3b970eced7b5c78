"""Fade counters: the upkeep's countdown, and what the emblem does to it."""

from formats.sparks.state import Permanent, SparksGame, SparksSeat, Tick
from podjudge.words import listed


def upkeep(game: SparksGame, seat: SparksSeat) -> None:
    """The upkeep that End turn reaches. No upkeep ticks twice."""
    early, seat.early_tick = seat.early_tick, None
    if early and early.turn == game.state.turn:
        game.state.last_tick = early
        game.say(f"{seat}'s fading was already ticked for this upkeep.")
    elif seat.fading:
        count_down(game, seat)
    if seat.emblem == "dark" and not seat.tracked:
        if game.option("sparks.fade_exile") == "last-counter":
            game.task(f"{seat}: take a fade counter off each Fragile permanent; exile any with none left.")
        else:
            game.task(
                f"{seat}: exile Fragile permanents with no fade counter; take one off each of the rest."
            )


def lose_fragility(game: SparksGame, seat: SparksSeat) -> None:
    """Going LIGHT. The permanents are remembered, for the day that the emblem flips back."""
    if freed := [permanent for permanent in seat.permanents if not permanent.printed]:
        game.task(f"{seat}: take the fade counters off {listed(freed)}.", "refade")
    elif not seat.tracked:
        game.task(f"{seat}: take off your fade counters, except those of printed Fading.", "refade")


def regain_fragility(game: SparksGame, seat: SparksSeat, permanents: list[Permanent] | None = None) -> None:
    """Going DARK, or passing from a LIGHT player to a DARK one."""
    fresh = game.option("sparks.refade") == "fresh"
    fading = [permanent for permanent in permanents or seat.permanents if not permanent.printed]
    for permanent in fading:
        permanent.counters = permanent.full if fresh else permanent.counters
    if fading:
        game.task(f"{seat}: put fade counters back on {with_counters(fading)}.", "refade")
    elif not seat.tracked:
        how_many = "equal to its mana value" if fresh else "as it last had them"
        game.task(f"{seat}: put fade counters on each Fragile permanent, {how_many}.", "refade")


def goes_with_last_counter(game: SparksGame, seat: SparksSeat, permanent: Permanent) -> bool:
    """Otherwise it stays until an upkeep finds no counter to remove, as printed Fading has it."""
    as_printed = permanent.printed and not seat.is_fragile(permanent)
    return game.option("sparks.fade_exile") == "last-counter" and not as_printed


def with_counters(permanents: list[Permanent]) -> str:
    return listed(permanent.tally for permanent in permanents)


def count_down(game: SparksGame, seat: SparksSeat) -> Tick:
    start = len(game.notes)
    changes, exiled, sacrificed = list[str](), list[Permanent](), list[Permanent]()
    for permanent in seat.fading:
        before, permanent.counters = permanent.counters, max(0, permanent.counters - 1)
        changes.append(f"{permanent} {before} → {permanent.counters}" if before else f"{permanent} has none")
        if before == 0 or (before == 1 and goes_with_last_counter(game, seat, permanent)):
            seat.permanents.remove(permanent)
            (exiled if seat.is_fragile(permanent) else sacrificed).append(permanent)
    game.say(f"{seat}'s fade counters: {listed(changes)}.")
    if exiled:
        game.task(f"{seat}: exile {listed(exiled)}.", "fading")
    if sacrificed:
        game.task(f"{seat}: sacrifice {listed(sacrificed)}, to the graveyard.", "printed-fading")
    game.state.last_tick = Tick(seat=seat.number, turn=game.state.turn, notes=game.notes[start:])
    return game.state.last_tick
