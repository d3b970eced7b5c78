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
    _count_down(game, seat, by_hand=True)


def upkeep(game: Sparks, seat: SparksSeat) -> None:
    """The upkeep that End turn reaches. No upkeep ticks twice."""
    last = game.state.last_tick
    if last and last.by_hand and (last.seat, last.turn) == (seat.number, game.state.turn - 1):
        last.turn, last.by_hand = game.state.turn, False
        game.say(f"{seat}'s fading was already ticked for this upkeep.")
    elif seat.fading:
        _count_down(game, seat, by_hand=False)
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


def with_counters(permanents: list[Permanent]) -> str:
    return listed(f"{permanent} ({permanent.counters})" for permanent in permanents)


def _count_down(game: Sparks, seat: SparksSeat, *, by_hand: bool) -> None:
    start = len(game.notes)
    changes, exiled, sacrificed = list[str](), list[Permanent](), list[Permanent]()
    for permanent in seat.fading:
        # Fading as printed waits until there is no counter to remove. Fragility may not wait.
        waits = game.option("sparks.fade_exile") == "next-upkeep"
        waits |= permanent.printed and not seat.is_fragile(permanent)
        before, permanent.counters = permanent.counters, max(0, permanent.counters - 1)
        changes.append(f"{permanent} {before} → {permanent.counters}" if before else f"{permanent} has none")
        if before == 0 or (before == 1 and not waits):
            seat.permanents.remove(permanent)
            (exiled if seat.is_fragile(permanent) else sacrificed).append(permanent)
    game.say(f"{seat}'s fade counters: {listed(changes)}.")
    if exiled:
        game.task(f"{seat}: exile {listed(exiled)}.", "fading")
    if sacrificed:
        game.task(f"{seat}: sacrifice {listed(sacrificed)}, to the graveyard.", "printed-fading")
    game.state.last_tick = Tick(
        seat=seat.number, turn=game.state.turn, by_hand=by_hand, notes=game.notes[start:]
    )
