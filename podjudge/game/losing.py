"""Judging who loses, and the table's ways to dispute it."""

from typing import Literal, TypeVar

from podjudge.errors import Refusal
from podjudge.game import limits
from podjudge.game.counters import CANT_LOSE, set_marker
from podjudge.game.elimination import ChooseFirst, eliminate
from podjudge.game.game import Game
from podjudge.game.move import LethalMove, Move
from podjudge.game.notes import mark
from podjudge.game.phase import Phase, require_phase
from podjudge.game.state import Fall, Loss, Seat
from podjudge.game.view import RefusalWithOffers
from podjudge.words import listed

_G = TypeVar("_G", bound=Game)

Reason = Literal["decked", "effect", "conceded"]
_REASONS = {"decked": "drew from an empty library", "effect": "an effect", "conceded": "conceded"}
_MOVED_ON = "Play has moved on since that loss. Use Undo, or More and then Out."


def judge(game: Game) -> None:
    """Judge together all the players who would lose, and again until nobody would."""
    state = game.state
    for seat in state.alive:
        if seat.spared and not game.reason_to_lose(seat.number):
            set_marker(game, seat.number, CANT_LOSE, held=False)
    while state.status == "playing" and not game.question() and (losses := _losses(game)):
        state.fall = state.fall or Fall(losses=losses, before=state.model_dump_json())
        state.declared = []
        state.count_upheaval(loss.seat for loss in losses)
        if standing := game.replace_losses(losses):
            eliminate(game, standing)


class Eliminate(LethalMove[Game], name="out"):
    """A loss for a reason that the bot cannot see."""

    during = Phase.BEGUN

    seat: int
    reason: Reason
    anyway: bool = False

    def apply(self, game: Game) -> None:
        seat = game.state.living(self.seat)
        if game.spec.table.win != "target":
            require_phase(game, Phase.PLAY)
        if (safe := _unable_to_lose(game, self.seat)) and self.reason != "conceded":
            if not self.anyway:
                raise RefusalWithOffers(
                    f"{safe[0]} is marked as unable to lose, so only conceding takes them out.",
                    [self.model_copy(update={"anyway": True}).offer(game, "They lose anyway", "bad")],
                )
            for each in safe:
                set_marker(game, each.number, CANT_LOSE, held=False)
        kind = "conceded" if self.reason == "conceded" else "declared"
        if game.state.choice:
            ChooseFirst(seat=seat.number).apply(game)
        else:
            game.state.declared.append(Loss(seat=seat.number, reason=_REASONS[self.reason], kind=kind))


class Dispute(Move[_G]):
    """A move that has the last move's losses judged again."""

    during = Phase.AFTER_A_LOSS

    def moment(self, game: _G) -> tuple[int, ...]:
        return (game.head,)

    def why_stale(self, game: _G) -> str:
        return _MOVED_ON


class StillAlive(Dispute[Game], name="alive"):
    """The claim that something unseen kept these players in. Their life and counters stand."""

    seats: tuple[int, ...]

    def apply(self, game: Game) -> None:
        kept = [seat for number in self.seats for seat in game.sides.sharing_life(number)]
        game.rejudge(last_fall(game), f"Taken back: {listed(kept)} did not lose.")
        for seat in map(game.state.living, self.seats):
            _spare(game, seat)
        game.tip("That lasts until the reason to lose is gone, or you clear it under More, then Counters.")


class FellTogether(Dispute[Game], name="fell"):
    seats: tuple[int, ...]

    def apply(self, game: Game) -> None:
        names = listed(map(mark, self.seats))
        game.rejudge(last_fall(game), f"Judged again, with {names} falling at the same time.")
        for seat in map(game.state.living, self.seats):
            loss = Loss(seat=seat.number, reason="fell at the same time", kind="declared")
            game.state.declared.append(loss)


class Blame(Dispute[Game], name="hunt.blame"):
    """The claim that the last losses were this player's doing, which has them judged again."""

    seat: int

    def apply(self, game: Game) -> None:
        game.rejudge(last_fall(game), f"Judged again, as {game.state.seat(self.seat)}'s doing.")
        game.state.responsible = self.seat


class Revive(Move[Game], name="revive"):
    """The override for an elimination that is too far back to undo."""

    seat: int
    life: int | None = None

    def apply(self, game: Game) -> None:
        seat = game.state.seat(self.seat)
        if not seat.out:
            raise Refusal(f"{seat} is still in the game.")
        life = limits.within(max(seat.life, 1) if self.life is None else self.life, 1, limits.TOTAL, "Life")
        back = game.sides.sharing_life(self.seat)
        for each in back:
            each.out, each.life = False, life
        game.state.drop_tasks(lambda note: any(note.is_only_for(each.number) for each in back))
        game.say(f"{listed(back)} {'is' if len(back) == 1 else 'are'} back in the game, at {life} life.")
        for each in back:
            if reason := game.reason_to_lose(each.number):
                _spare(game, each)
                game.tip(f"{each} still has {reason}, and can lose again once that is corrected.")


def last_fall(game: Game, head: int | None = None) -> Fall:
    """The losses that the last move judged; given a `head`, only if that move is still the last."""
    if game.state.fall is None or head not in (None, game.head):
        raise Refusal(_MOVED_ON, code="play_moved_on")
    return game.state.fall


def _spare(game: Game, seat: Seat) -> None:
    set_marker(game, seat.number, CANT_LOSE, held=True)
    seat.spared = True


def _unable_to_lose(game: Game, number: int) -> list[Seat]:
    """The seats whose "can't lose" covers this player, as it does a shared life total (rule 810.8a)."""
    return [seat for seat in game.sides.sharing_life(number) if CANT_LOSE in seat.counters]


def _losses(game: Game) -> list[Loss]:
    """The losses that are due: each player's own, and those of all who share a life total with them."""
    own = {loss.seat: loss for loss in game.state.declared}
    for seat in game.state.alive:
        if (reason := game.reason_to_lose(seat.number)) and not _unable_to_lose(game, seat.number):
            own.setdefault(seat.number, Loss(seat=seat.number, reason=reason))
    return [
        own.get(seat.number) or Loss(seat=seat.number, reason="their teammate lost", kind="declared")
        for seat in (game.state.alive if own else ())
        if any(each.number in own for each in game.sides.sharing_life(seat.number))
    ]
