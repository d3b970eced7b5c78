"""Keeping the list of fading permanents true to the battlefield."""

from collections.abc import Sequence

from formats.sparks.fade import goes_with_last_counter, regain_fragility, with_counters
from formats.sparks.state import Permanent, SparksGame, SparksSeat
from podjudge.errors import Refusal
from podjudge.game import limits
from podjudge.game.move import Move
from podjudge.game.naming import Targets, hit
from podjudge.words import listed, plural

_MOST_PERMANENTS = 50
_MOST_COUNTERS = 999


def enter(game: SparksGame, number: int, permanent: Permanent) -> None:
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


class Remove(Move[SparksGame], name="fade.remove"):
    """They left the battlefield some other way, perhaps all at once."""

    ids: tuple[int, ...]

    def apply(self, game: SparksGame) -> None:
        for seat, leaving in _by_controller(game, self.ids):
            seat.permanents = [permanent for permanent in seat.permanents if permanent not in leaving]
            game.say(f"{seat} no longer has {listed(leaving)}.")
            if fragile := [permanent for permanent in leaving if seat.is_fragile(permanent)]:
                but = " Only Bolas's sacrifice does go there." if seat.bolas_turn == game.state.turn else ""
                game.task(
                    f"{seat}: if headed for the graveyard, exile {listed(fragile)} instead.{but}", "fragile"
                )


class Wipe(Move[SparksGame], name="fade.wipe"):
    creatures: bool
    targets: Targets = "everyone"

    def apply(self, game: SparksGame) -> None:
        held = [
            each for number in hit(game, self.targets)[0] for each in game.state.living(number).permanents
        ]
        Remove(ids=tuple(each.id for each in held if each.creature or not self.creatures)).apply(game)
        if self.creatures and (unknown := [each for each in held if each.creature is None]):
            game.tip(
                f"I do not know the types of {listed(unknown)}. Remove any creature among them yourself."
            )


class Adjust(Move[SparksGame], name="fade.adjust"):
    id: int
    amount: int
    absolute: bool = False

    def apply(self, game: SparksGame) -> None:
        seat, permanent = located(game, self.id)
        before = permanent.counters
        after = self.amount if self.absolute else before + self.amount
        if after == before:
            raise Refusal(f"That leaves {permanent} at {before}.")
        permanent.counters = limits.within(
            after, 0, _MOST_COUNTERS, f"{permanent}'s fade counters, now {before},"
        )
        resting = "" if permanent in seat.fading else " to resume from when DARK"
        game.say(f"{seat}'s {permanent}: {before} → {after} fade counters{resting}.")
        if after or resting:
            return
        if not self.absolute and seat.is_fragile(permanent) and goes_with_last_counter(game, seat, permanent):
            seat.permanents.remove(permanent)
            game.task(f"{seat}: exile {permanent}.", "fading")
        else:
            game.tip(f"With none left, {permanent} goes at {seat}'s next upkeep.")


class Steal(Move[SparksGame], name="fade.move"):
    """A change of control. From now on each fades, or not, by its new controller's emblem."""

    ids: tuple[int, ...]
    to: int

    def apply(self, game: SparksGame) -> None:
        new = game.state.living(self.to)
        for id in self.ids:
            old, permanent = located(game, id)
            if new is old:
                raise Refusal(f"{old} already controls {permanent}. Name the player who took it.")
            _place(new, permanent)
            permanent.owner = old.number if permanent.owner is None else permanent.owner
            game.say(f"{new} now controls {permanent}, taken from {old}.")
            _change_hands(game, permanent, old, new)


class SpendBank(Move[SparksGame], name="fade.bank"):
    """Banked counters go on your own Fragile permanents. With no id, on one that you keep a die on."""

    seat: int
    amount: int
    id: int | None = None

    def apply(self, game: SparksGame) -> None:
        seat, amount, rule = game.state.living(self.seat), self.amount, game.spec.cite("bank")
        if not 1 <= amount <= seat.bank:
            raise Refusal(f"{seat} has {seat.bank} banked, so cannot spend {amount}.", rule=rule)
        if seat.emblem == "light":
            raise Refusal(f"{seat} is LIGHT, so has no Fragile permanents to put them on.", rule=rule)
        if self.id is None:
            game.task(f"{seat}: put {amount} more on your Fragile permanents.")
        else:
            controller, permanent = located(game, self.id)
            if controller is not seat or permanent.robust:
                raise Refusal(f"{permanent} is not one of {seat}'s Fragile permanents.", rule=rule)
            Adjust(id=self.id, amount=amount).apply(game)
        seat.bank -= amount
        game.say(f"{seat}'s bank: {seat.bank + amount} → {seat.bank}.")


def settle_thefts(game: SparksGame) -> None:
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


def proliferate(game: SparksGame, ids: list[int]) -> None:
    """One more on each chosen permanent that has any."""
    for seat, chosen in _by_controller(game, ids):
        if bare := [permanent for permanent in chosen if permanent not in can_proliferate(seat)]:
            raise Refusal(f"{listed(bare)}: no fade counter to add to.", rule=game.spec.cite("proliferate"))
        for permanent in chosen:
            permanent.counters = min(permanent.counters + 1, _MOST_COUNTERS)
        game.say(f"Proliferate: {seat} now has {with_counters(chosen)}.")


def can_proliferate(seat: SparksSeat) -> list[Permanent]:
    return [permanent for permanent in seat.fading if permanent.counters]


def located(game: SparksGame, id: int) -> tuple[SparksSeat, Permanent]:
    for seat in game.state.alive:
        for permanent in seat.permanents:
            if permanent.id == id:
                return seat, permanent
    raise Refusal("That permanent has already left the battlefield.")


def _by_controller(game: SparksGame, ids: Sequence[int]) -> list[tuple[SparksSeat, list[Permanent]]]:
    if not ids:
        raise Refusal("No permanent that I am counting fits that.")
    found = [located(game, id) for id in dict.fromkeys(ids)]
    groups = [(seat, [permanent for owner, permanent in found if owner is seat]) for seat in game.state.seats]
    return [(seat, permanents) for seat, permanents in groups if permanents]


def _change_hands(game: SparksGame, permanent: Permanent, old: SparksSeat, new: SparksSeat) -> None:
    old.permanents.remove(permanent)
    if not permanent.printed and (old.emblem, new.emblem) == ("light", "dark"):
        regain_fragility(game, new, [permanent])
    elif not permanent.printed and (old.emblem, new.emblem) == ("dark", "light"):
        game.task(f"{new}: take the fade counters off {permanent}.", "refade")


def _place(seat: SparksSeat, permanent: Permanent) -> None:
    if len(seat.permanents) >= _MOST_PERMANENTS:
        raise Refusal(f"{seat} has {_MOST_PERMANENTS} permanents entered, the most I keep. Remove one first.")
    seat.permanents.append(permanent)
