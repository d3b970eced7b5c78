"""Fade counters: the upkeep's countdown, and what the emblem does to it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from formats.sparks.state import Permanent, SparksSeat, Tick
from podjudge.errors import Refusal
from podjudge.words import listed

if TYPE_CHECKING:
    from formats.sparks.play import Sparks


class NothingFading(Refusal):
    def __init__(self, seat: SparksSeat) -> None:
        if seat.emblem == "light":
            message = f"{seat} is LIGHT, so only printed Fading counts down, and none is entered."
        else:
            message = f"{seat} has no fading permanents entered. Add one, and I will count it down."
        super().__init__(message)
        self.seat = seat.number


class AlreadyTicked(Refusal):
    def __init__(self, seat: SparksSeat, tick: Tick) -> None:
        said = "\n".join(note.text for note in tick.notes)
        super().__init__(f"{seat}'s upkeep has already ticked this turn, so nothing changed:\n{said}")
        self.seat = seat.number


def tick(game: Sparks, number: int, *, again: bool = False) -> None:
    """An upkeep asked for by hand, at a table that may never press End turn."""
    seat, last = game.state.living(number), game.state.last_tick
    if last and (last.seat, last.turn) == (number, game.state.turn) and not again:
        raise AlreadyTicked(seat, last)
    if not seat.fading:
        raise NothingFading(seat)
    made, turns_away = _count_down(game, seat), _turns_until(game, seat)
    if number != game.state.active or len(game.state.alive) == 1:
        seat.early_tick = made.model_copy(update={"turn": made.turn + turns_away})
    else:
        # Play has come full circle by hand, so the others' ticks were for upkeeps now past.
        for other in game.state.seats:
            other.early_tick = None


def upkeep(game: Sparks, seat: SparksSeat) -> None:
    """The upkeep that End turn reaches. No upkeep ticks twice."""
    early, seat.early_tick = seat.early_tick, None
    if early and early.turn == game.state.turn:
        game.state.last_tick = early
        game.say(f"{seat}'s fading was already ticked for this upkeep.")
    elif seat.fading:
        _count_down(game, seat)
    if seat.emblem == "dark" and not seat.tracked:
        if game.option("sparks.fade_exile") == "last-counter":
            game.task(f"{seat}: take a fade counter off each Fragile permanent; exile any with none left.")
        else:
            game.task(
                f"{seat}: exile Fragile permanents with no fade counter; take one off each of the rest."
            )


def lose_fragility(game: Sparks, seat: SparksSeat) -> None:
    """Going LIGHT. The permanents are remembered, for the day that the emblem flips back."""
    if freed := [permanent for permanent in seat.permanents if not permanent.printed]:
        game.task(f"{seat}: take the fade counters off {listed(freed)}.", "refade")
    elif not seat.tracked:
        game.task(f"{seat}: take off your fade counters, except those of printed Fading.", "refade")


def regain_fragility(game: Sparks, seat: SparksSeat, permanents: list[Permanent] | None = None) -> None:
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


def goes_with_last_counter(game: Sparks, seat: SparksSeat, permanent: Permanent) -> bool:
    """Otherwise it stays until an upkeep finds no counter to remove, as printed Fading has it."""
    as_printed = permanent.printed and not seat.is_fragile(permanent)
    return game.option("sparks.fade_exile") == "last-counter" and not as_printed


def with_counters(permanents: list[Permanent]) -> str:
    return listed(permanent.tally for permanent in permanents)


def _turns_until(game: Sparks, seat: SparksSeat) -> int:
    turns, number = 1, game.state.after(game.state.active).number
    while number != seat.number:
        turns, number = turns + 1, game.state.after(number).number
    return turns


def _count_down(game: Sparks, seat: SparksSeat) -> Tick:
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
