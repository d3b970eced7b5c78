"""Keeping the list of fading permanents true to the battlefield."""

from __future__ import annotations

from typing import TYPE_CHECKING

from formats.sparks.fade import NothingFading, goes_with_last_counter, regain_fragility, with_counters
from formats.sparks.state import Permanent, SparksSeat
from podjudge.errors import Refusal
from podjudge.game import limits
from podjudge.words import listed, plural

if TYPE_CHECKING:
    from formats.sparks.play import Sparks

_MOST_PERMANENTS = 50
_MOST_COUNTERS = 999


def enter(game: Sparks, number: int, permanent: Permanent) -> None:
    seat = game.state.living(number)
    game.state.permanents_made += 1
    permanent = permanent.model_copy(update={"id": game.state.permanents_made})
    limits.within(permanent.counters, 0, _MOST_COUNTERS, "Fade counters")
    _place(seat, permanent)
    seat.tracked = True
    counters = plural(permanent.counters, "fade counter")
    if permanent not in seat.fading:
        game.say(f"{seat}'s {permanent} does not fade while they are LIGHT. I remember it for DARK.")
    elif permanent.counters == 0:
        game.say(f"{seat}'s {permanent} enters with 0 fade counters, so it goes at their next upkeep.")
    elif permanent.printed:
        game.say(f"{seat}'s {permanent} enters with {counters}, as its Fading says.", "printed-fading")
    else:
        game.say(f"{seat}'s {permanent} enters with {counters}.")


def remove(game: Sparks, ids: list[int]) -> None:
    """They left the battlefield some other way, perhaps all at once."""
    for seat, leaving in _by_controller(game, ids):
        seat.permanents = [permanent for permanent in seat.permanents if permanent not in leaving]
        game.say(f"{seat} no longer has {listed(leaving)}.")
        if fragile := [permanent for permanent in leaving if seat.is_fragile(permanent)]:
            but = " Only Bolas's sacrifice does go there." * (seat.bolas_turn == game.state.turn)
            game.task(
                f"{seat}: if headed for the graveyard, exile {listed(fragile)} instead.{but}", "fragile"
            )


def wipe(game: Sparks, numbers: list[int], *, creatures: bool) -> None:
    held = [permanent for number in numbers for permanent in game.state.living(number).permanents]
    remove(game, [permanent.id for permanent in held if permanent.creature or not creatures])
    if creatures and (unknown := [permanent for permanent in held if permanent.creature is None]):
        game.tip(f"I do not know the types of {listed(unknown)}. Remove any creature among them yourself.")


def adjust(game: Sparks, id: int, amount: int, *, absolute: bool = False) -> None:
    seat, permanent = located(game, id)
    before = permanent.counters
    after = amount if absolute else before + amount
    if after == before:
        raise Refusal(f"That leaves {permanent} at {before}.")
    permanent.counters = limits.within(
        after, 0, _MOST_COUNTERS, f"{permanent}'s fade counters, now {before},"
    )
    resting = " to resume from when DARK" * (permanent not in seat.fading)
    game.say(f"{seat}'s {permanent}: {before} → {after} fade counters{resting}.")
    if after or resting:
        return
    if not absolute and seat.is_fragile(permanent) and goes_with_last_counter(game, seat, permanent):
        seat.permanents.remove(permanent)
        game.task(f"{seat}: exile {permanent}.", "fading")
    else:
        game.tip(f"With none left, {permanent} goes at {seat}'s next upkeep.")


def move(game: Sparks, id: int, to: int) -> None:
    """A change of control. From now on it fades, or not, by its new controller's emblem."""
    old, permanent = located(game, id)
    new = game.state.living(to)
    if new is old:
        raise Refusal(f"{old} already controls {permanent}. Name the player who took it.")
    _place(new, permanent)
    permanent.owner = old.number if permanent.owner is None else permanent.owner
    game.say(f"{new} now controls {permanent}, taken from {old}.")
    _change_hands(game, permanent, old, new)


def settle_thefts(game: Sparks) -> None:
    """A player who is out takes their own cards with them, and leaves behind those that they took."""
    for seat in game.state.seats:
        for permanent in [each for each in seat.permanents if each.owner not in (None, seat.number)]:
            owner = game.state.seat(permanent.owner or 0)
            if owner.out:
                seat.permanents.remove(permanent)
                game.task(f"{seat}: {permanent} leaves the game with its owner, {owner}.")
            elif seat.out:
                owner.permanents.append(permanent)
                game.task(f"{owner}: take back {permanent} from {seat}.")
                _change_hands(game, permanent, seat, owner)


def proliferate(game: Sparks, ids: list[int]) -> None:
    """One more on each chosen permanent that has any."""
    for seat, chosen in _by_controller(game, ids):
        if bare := [permanent for permanent in chosen if permanent not in can_proliferate(seat)]:
            raise Refusal(f"{listed(bare)}: no fade counter to add to.", rule=game.spec.cite("proliferate"))
        for permanent in chosen:
            permanent.counters = min(permanent.counters + 1, _MOST_COUNTERS)
        game.say(f"Proliferate: {seat} now has {with_counters(chosen)}.")


def proliferate_own(game: Sparks, number: int) -> None:
    seat = game.state.living(number)
    if not can_proliferate(seat):
        raise NothingFading(seat)
    proliferate(game, [permanent.id for permanent in can_proliferate(seat)])


def can_proliferate(seat: SparksSeat) -> list[Permanent]:
    return [permanent for permanent in seat.fading if permanent.counters]


def spend_bank(game: Sparks, number: int, id: int | None, amount: int) -> None:
    """Banked counters go on your own Fragile permanents. With no id, on one that you keep a die on."""
    seat, rule = game.state.living(number), game.spec.cite("bank")
    if not 1 <= amount <= seat.bank:
        raise Refusal(f"{seat} has {seat.bank} banked, so cannot spend {amount}.", rule=rule)
    if seat.emblem == "light":
        raise Refusal(f"{seat} is LIGHT, so has no Fragile permanents to put them on.", rule=rule)
    if id is None:
        game.task(f"{seat}: put {amount} more on your Fragile permanents.")
    else:
        controller, permanent = located(game, id)
        if controller is not seat or permanent.robust:
            raise Refusal(f"{permanent} is not one of {seat}'s Fragile permanents.", rule=rule)
        adjust(game, id, amount)
    seat.bank -= amount
    game.say(f"{seat}'s bank: {seat.bank + amount} → {seat.bank}.")


def located(game: Sparks, id: int) -> tuple[SparksSeat, Permanent]:
    for seat in game.state.alive:
        for permanent in seat.permanents:
            if permanent.id == id:
                return seat, permanent
    raise Refusal("That permanent has already left the battlefield.")


def _by_controller(game: Sparks, ids: list[int]) -> list[tuple[SparksSeat, list[Permanent]]]:
    if not ids:
        raise Refusal("No permanent that I am counting fits that.")
    found = [located(game, id) for id in dict.fromkeys(ids)]
    groups = [(seat, [permanent for owner, permanent in found if owner is seat]) for seat in game.state.seats]
    return [(seat, permanents) for seat, permanents in groups if permanents]


def _change_hands(game: Sparks, permanent: Permanent, old: SparksSeat, new: SparksSeat) -> None:
    old.permanents.remove(permanent)
    if not permanent.printed and (old.emblem, new.emblem) == ("light", "dark"):
        regain_fragility(game, new, [permanent])
    elif not permanent.printed and (old.emblem, new.emblem) == ("dark", "light"):
        game.task(f"{new}: take the fade counters off {permanent}.", "refade")


def _place(seat: SparksSeat, permanent: Permanent) -> None:
    if len(seat.permanents) >= _MOST_PERMANENTS:
        raise Refusal(f"{seat} has {_MOST_PERMANENTS} permanents entered, the most I keep. Remove one first.")
    seat.permanents.append(permanent)
