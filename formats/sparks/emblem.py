"""The Spark emblem: its two sides, the recovery, and the cascade."""

from __future__ import annotations

from typing import TYPE_CHECKING

from formats.sparks import fade, permanents
from formats.sparks.state import Recovery, Side, SparksSeat
from podjudge.errors import Refusal
from podjudge.game import limits
from podjudge.game.life import adjust_life
from podjudge.game.state import Loss
from podjudge.words import listed, plural

if TYPE_CHECKING:
    from formats.sparks.play import Sparks

_RECOVERY_LIFE = 7
_LARGEST_PILE = 250
FLIP_CHECKLIST = (
    "it is the start of your first main phase",
    "you have a Plains, an Island, a Swamp, a Mountain and a Forest",
    "you have five non-Bolas permanents, one for each colour",
    "you have a non-Bolas planeswalker",
)
FLIP_WARNING = "Flipping spends the recovery: a LIGHT player who would lose, loses."


class NoRecoveryPending(Refusal):
    def __init__(self, seat: SparksSeat, exile: int, graveyard: int) -> None:
        super().__init__(f"{seat} is DARK, with no recovery waiting. Would they lose the game right now?")
        self.seat, self.exile, self.graveyard = seat.number, exile, graveyard


class NotTheirTurn(Refusal):
    def __init__(self, game: Sparks, seat: SparksSeat) -> None:
        active = game.state.seat(game.state.active)
        super().__init__(
            f"{seat} may flip only on their own turn, and I have it as {active}'s.",
            rule=game.spec.cite("flip"),
        )
        self.seat = seat.number


def end_step(game: Sparks, seat: SparksSeat) -> None:
    if seat.emblem == "dark":
        adjust_life(game, seat.number, -1, "to the DARK emblem")


def begin_turn(game: Sparks, seat: SparksSeat) -> None:
    if seat.protected:
        seat.protected = False
        game.say(f"{seat}'s protection ends.")


def upkeep(game: Sparks, seat: SparksSeat) -> None:
    if seat.emblem == "light":
        adjust_life(game, seat.number, 1, "from the LIGHT emblem")


def would_lose(game: Sparks, losses: list[Loss]) -> None:
    """Judged together: LIGHT players die and DARK ones recover. Conceding is never replaced."""
    light_before = [seat for seat in game.state.alive if seat.emblem == "light"]
    for loss in losses:
        seat = game.state.seat(loss.seat)
        if seat.emblem == "light" or loss.kind == "conceded":
            game.knock_out(loss)
            seat.pending_recoveries, seat.protected = 0, False
        else:
            _recover(game, seat, loss)
    game.finish_if_decided([loss for loss in losses if game.state.seat(loss.seat).out])
    if game.state.over:
        return
    if any(seat.out for seat in light_before):
        cascade(game, [seat for seat in light_before if not seat.out])
    permanents.settle_thefts(game)


def cascade(game: Sparks, others: list[SparksSeat]) -> None:
    """A LIGHT player died or went DARK. It is one event, and does not set itself off again."""
    for seat in others:
        game.say(f"The cascade flips {seat} to DARK.", "cascade")
        game.task(f"{seat}: flip your emblem to DARK and sacrifice a land, to the graveyard.")
        turn_to(game, seat, "dark")


def turn_to(game: Sparks, seat: SparksSeat, side: Side) -> None:
    seat.emblem = side
    if side == "light":
        fade.lose_fragility(game, seat)
    else:
        fade.regain_fragility(game, seat)


def draw_recovery(game: Sparks, number: int, exile: int, graveyard: int) -> None:
    """A quarter of the exile pile and half the graveyard, both as first counted, go back at random."""
    seat = game.state.living(number)
    limits.within(exile, 0, _LARGEST_PILE, "The cards in exile")
    limits.within(graveyard, 0, _LARGEST_PILE, "The cards in the graveyard")
    if not seat.pending_recoveries:
        if seat.emblem == "dark":
            raise NoRecoveryPending(seat, exile, graveyard)
        raise Refusal(f"{seat} is LIGHT and has no recovery waiting.", rule=game.spec.cite("recovery"))
    draw = game.draw("recovery", number)
    seat.pending_recoveries -= 1
    seat.recovery = back = Recovery(
        exile=draw.positions("exile", exile, exile // 4),
        graveyard=draw.positions("graveyard", graveyard, graveyard // 2),
    )
    for pile, size, positions in (("exile", exile, back.exile), ("graveyard", graveyard, back.graveyard)):
        drawn = f"{listed(positions)} from the top" if positions else "none"
        game.note("draw", f"{seat}'s recovery, of {size} in {pile}: {drawn}.")
    returned = len(back.exile) + len(back.graveyard)
    game.task(f"{seat}: shuffle your library, with {plural(returned, 'drawn card')} in it.", "recovery")
    if graveyard:
        game.task(
            f"{seat}: exile the rest of your graveyard. That leaves {exile + graveyard - returned} in exile."
        )


def recover_now(game: Sparks, number: int, exile: int, graveyard: int) -> None:
    """A loss that the bot did not see, with the piles already counted."""
    seat = game.state.living(number)
    if seat.emblem == "dark" and not seat.pending_recoveries:
        _recover(game, seat, Loss(seat=number, reason="on the table's word"), counted=True)
    draw_recovery(game, number, exile, graveyard)


def flip(game: Sparks, number: int, graveyard: int | None) -> None:
    """The voluntary flip, on the player's word. Life does not change, and exiled cards stay exiled."""
    seat = require_may_flip(game, number)
    game.say(f"{seat} chooses to flip to LIGHT.", "flip")
    if graveyard is None:
        cards = "a quarter of your graveyard, rounded down,"
    else:
        limits.within(graveyard, 0, _LARGEST_PILE, "The cards in the graveyard")
        cards = f"{plural(graveyard // 4, 'card')} of the {graveyard} in your graveyard"
    game.task(f"{seat}: flip your emblem. You may choose {cards} to shuffle into your library.")
    turn_to(game, seat, "light")
    game.tip(f"On {seat}'s word that {listed(FLIP_CHECKLIST)}.")
    game.tip(FLIP_WARNING)


def require_may_flip(game: Sparks, number: int) -> SparksSeat:
    seat = game.state.living(number)
    if seat.emblem == "light":
        raise Refusal(f"{seat} is already LIGHT.", rule=game.spec.cite("flip"))
    if game.state.active != number:
        raise NotTheirTurn(game, seat)
    return seat


def override(
    game: Sparks,
    number: int,
    *,
    side: Side | None = None,
    protected: bool | None = None,
    bank: int | None = None,
    recoveries: int | None = None,
    dice: bool | None = None,
) -> None:
    """The table's word is final. Nothing is set off: no cascade and no recovery."""
    seat = game.state.living(number)
    if side not in (None, seat.emblem):
        game.say(f"{seat} is set to {side.upper()} by hand.")
        turn_to(game, seat, side)
    if protected not in (None, seat.protected):
        seat.protected = protected
        game.say(f"{seat} is {'now' if protected else 'no longer'} protected.")
    if bank not in (None, seat.bank):
        seat.bank = limits.within(bank, 0, 999, "A bank")
        game.say(f"{seat}'s bank is set to {bank}.")
    if recoveries not in (None, seat.pending_recoveries):
        seat.pending_recoveries = limits.within(recoveries, 0, 9, "Waiting recoveries")
        game.say(f"{seat} has {plural(recoveries, 'recovery', 'recoveries')} waiting.")
    if dice is not None and dice == seat.tracked:
        seat.tracked = not dice
        game.say(f"{seat} {'gets' if dice else 'gets no'} reminders about dice on their cards.")
    if not game.notes:
        raise Refusal(f"That changes nothing for {seat}. Give an option that differs from the board.")


def _recover(game: Sparks, seat: SparksSeat, loss: Loss, *, counted: bool = False) -> None:
    seat.life, seat.protected = _RECOVERY_LIFE, True
    seat.pending_recoveries += 1
    game.milestone(
        "recovery",
        seat.number,
        f"{seat} would lose ({loss.reason}), but recovers: {_RECOVERY_LIFE} life, LIGHT, "
        "and protection from everything until their next turn.",
        "recovery",
    )
    if game.option("sparks.recovery_clears_poison") == "yes" and seat.counters.pop("poison", 0):
        game.say(f"The recovery removes {seat}'s poison.", "poison")
    if game.reason_to_lose(seat.number) and not counted:
        seat.emblem = "light"
        game.tip(f"The recovery leaves {seat}'s poison, and a LIGHT player who would lose, loses.", "poison")
        return
    counting = "" if counted else " Count your exile and your graveyard, then press Count piles."
    game.task(f"{seat}: flip your emblem to LIGHT.{counting}")
    turn_to(game, seat, "light")
