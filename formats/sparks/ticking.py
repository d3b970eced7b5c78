"""Counting down and up by hand, at a table that may never press End turn."""

from formats.sparks import battlefield
from formats.sparks.add_panel import AddPage
from formats.sparks.state import SparksGame, SparksSeat
from formats.sparks.upkeep import count_down
from podjudge.game.move import Move
from podjudge.game.turns import EndTurn
from podjudge.game.view import Offering, Row


class Tick(Move[SparksGame], name="fade.tick"):
    """A player's upkeep."""

    seat: int
    again: bool = False

    def moment(self, game: SparksGame) -> tuple[int, ...]:
        return (game.head,) if self.again else ()

    def apply(self, game: SparksGame) -> None:
        seat, last = game.state.living(self.seat), game.state.last_tick
        if not (seat.fading or (last and last.notes)):
            raise _nothing_fading(game, seat)
        if last and (last.seat, last.turn) == (self.seat, game.state.turn) and not self.again:
            said = "\n".join(note.text for note in last.notes) or "Nothing was fading then."
            raise Offering(
                f"{seat}'s upkeep has already ticked this turn, so nothing changed:\n{said}",
                [Tick(seat=self.seat, again=True).offer(game, "Tick again", "main")],
            )
        if not seat.fading:
            raise _nothing_fading(game, seat)
        made, turns_away = count_down(game, seat), _turns_until(game, seat)
        if self.seat != game.state.active or len(game.state.alive) == 1:
            seat.early_tick = made.model_copy(update={"turn": game.state.ordinary_turn + turns_away})
        else:
            # Play has come full circle by hand, so the others' ticks were for upkeeps now past.
            for other in game.state.seats:
                other.early_tick = None

    def follow_ups(self, game: SparksGame) -> list[Row]:
        """The next seat's upkeep means that the turn before it is over."""
        state = game.state
        if self.seat == state.active or self.seat != state.after(state.active).number:
            return []
        return [[EndTurn().offer(game, f"End {state.seat(state.active)}'s turn too", "main")]]


class Proliferate(Move[SparksGame], name="fade.proliferate"):
    seat: int
    ids: tuple[int, ...] = ()
    """Anyone's; by default, all of that player's that have a counter."""

    def moment(self, game: SparksGame) -> tuple[int, ...]:
        """So that a double tap counts once."""
        return (sum(each.counters for _, each in battlefield.everything(game)),)

    def why_stale(self, game: SparksGame) -> str:
        return "Nothing changed: the counters have moved since I asked, perhaps by this very tap."

    def apply(self, game: SparksGame) -> None:
        ids = list(self.ids)
        if not ids:
            seat = game.state.living(self.seat)
            if not (ids := [permanent.id for permanent in battlefield.can_proliferate(seat)]):
                raise _nothing_fading(game, seat)
        battlefield.proliferate(game, ids)


def _nothing_fading(game: SparksGame, seat: SparksSeat) -> Offering:
    if seat.emblem == "light":
        message = f"{seat} is LIGHT, so only printed Fading counts down, and none is entered."
    else:
        message = f"{seat} has no fading permanents entered. Add one, and I will count it down."
    return Offering(message, [AddPage(seat=seat.number).offer(game, "Add permanent", "main")])


def _turns_until(game: SparksGame, seat: SparksSeat) -> int:
    turns, number = 1, game.state.after(game.state.ordinary_seat).number
    while number != seat.number:
        turns, number = turns + 1, game.state.after(number).number
    return turns
