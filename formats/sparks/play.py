"""Where the rules of Sparks meet the shared ones."""

from typing import Any

from formats.sparks import emblem, fade
from formats.sparks.add_panel import AddPage
from formats.sparks.emblem_panel import EmblemPage, RecoveryForm
from formats.sparks.fade_panel import FadePage, PermanentPage
from formats.sparks.state import SparksGame
from podjudge.game.state import Loss
from podjudge.game.view import Chip, Details, Offer


class Sparks(SparksGame):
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
        if seat.protected:
            tags.append("🛡️ protected")
        if seat.bank:
            tags.append(f"bank {seat.bank}")
        if seat.pending_recoveries:
            tags.append("piles to count")
        fading = sorted(seat.fading, key=lambda permanent: permanent.counters)
        if resting := len(seat.permanents) - len(fading):
            tags.append(f"{resting} not fading")
        chips = [Chip(str(each), each.counters, opens=PermanentPage(id=each.id)) for each in fading]
        return Details(tags, {"Fading": chips}, seat.emblem)

    def offers(self) -> list[list[Offer]]:
        if self.state.status == "lobby":
            return []
        return [
            [
                AddPage().offer(self, "Add permanent"),
                FadePage().offer(self, "Fade"),
                EmblemPage().offer(self, "Emblem"),
            ]
        ]

    def prompts(self) -> list[Offer]:
        return [
            RecoveryForm(seat=seat.number).offer(self, f"Count piles: {seat}", "good")
            for seat in self.state.alive
            if seat.pending_recoveries and not self.state.over
        ]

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
