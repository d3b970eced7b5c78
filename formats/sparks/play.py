"""Where the rules of Sparks meet the shared ones."""

from typing import Any

from formats.sparks import emblem, fade
from formats.sparks.state import SparksSeat, SparksState
from podjudge.game.rules import Details, Game
from podjudge.game.state import Loss


class Sparks(Game):
    state: SparksState
    state_type = SparksState
    seat_type = SparksSeat
    played_in = "Stained Glass Sparks"

    def end_step(self, number: int) -> None:
        emblem.end_step(self, self.state.seat(number))

    def begin_turn(self, number: int, previous: int) -> None:
        emblem.begin_turn(self, self.state.seat(number))

    def upkeep(self, number: int) -> None:
        emblem.upkeep(self, self.state.seat(number))
        fade.upkeep(self, self.state.seat(number))

    def is_protected(self, number: int) -> bool:
        return self.state.seat(number).protected

    def would_lose(self, losses: list[Loss]) -> None:
        emblem.would_lose(self, losses)

    def seat_details(self, number: int) -> Details:
        seat = self.state.seat(number)
        tags = ["☀️ LIGHT" if seat.emblem == "light" else "🌙 DARK"]
        tags += ["🛡️ protected"] * seat.protected
        tags += [f"bank {seat.bank}"] * bool(seat.bank)
        tags += ["piles to count"] * bool(seat.pending_recoveries)
        fading = sorted(seat.fading, key=lambda permanent: permanent.counters)
        if resting := len(seat.permanents) - len(fading):
            tags.append(f"{resting} not fading")
        return Details(tags, {"Fading": [permanent.tally for permanent in fading]})

    def export_seat(self, number: int) -> dict[str, Any]:
        seat = self.state.seat(number)
        return {
            "emblem": seat.emblem,
            "protected": seat.protected,
            "bank": seat.bank,
            "fading": [{"card": permanent.card, "counters": permanent.counters} for permanent in seat.fading],
            "recovery": seat.recovery and seat.recovery.model_dump(),
            "pending_recoveries": seat.pending_recoveries,
        }


RULES = Sparks
