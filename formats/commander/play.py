"""Commander's rules of play, which the formats that descend from it adjust."""

from typing import Any, ClassVar

from formats.commander import casting, damage
from formats.commander.damage import LETHAL
from formats.commander.sources import Source, label, sources
from formats.commander.state import Commander, CommanderCard, CommanderSeat, CommanderState, Zone
from podjudge.cards.card import Card
from podjudge.cards.catalogue import Catalogue
from podjudge.decks.commanders import can_command
from podjudge.game.rules import DamageSource, Details, Game
from podjudge.game.state import Loss
from podjudge.words import front_face


class CommanderGame(Game):
    state: CommanderState
    state_type = CommanderState
    seat_type = CommanderSeat
    played_in = "formats with a commander"
    damage_advice = "Only combat damage counts as a commander's."

    noun: ClassVar[str] = "commander"
    most_commanders: ClassVar[int] = 2
    home: ClassVar[str] = "the command zone"
    taxed: ClassVar[bool] = True
    cost_rule: ClassVar[str] = "tax"
    zones: ClassVar[dict[Zone, str]] = {
        "command": "in the command zone",
        "battlefield": "on the battlefield",
        "graveyard": "in the graveyard",
        "library": "in the library",
        "hand": "in hand",
        "exile": "in exile",
    }
    unremarkable_zones: ClassVar[tuple[Zone, ...]] = ("command", "battlefield")
    """The board names any other."""
    leaving: ClassVar[str] = (
        "take away every card you own, and hand back any that you took. Your spells leave the stack."
    )

    def cost(self, commander: Commander) -> str:
        """What it costs now from the command zone."""
        card, tax = commander.card, 2 * commander.casts
        if card is None or card.mana_value is None:
            return f"its mana cost plus {tax} tax" if tax else "its mana cost, with no tax"
        return (
            f"{card.mana_value + tax} mana ({card.mana_cost or 'no mana cost'}{f' + {tax} tax' * bool(tax)})"
        )

    def check_castable(self, source: Source) -> None:
        """Nobody logs the trip back to the command zone, so a commander is taken to have made it."""

    def after_casting(self, commander: Commander) -> str:
        return f"Next time from the command zone: {self.cost(commander)}."

    def move_commander(self, source: Source, zone: Zone) -> None:
        source.commander.zone = zone
        self.say(f"{source} is {self.zones[zone]}.")
        if zone == "command":
            self.tip(f"Casting it costs {self.cost(source.commander)}.", self.cost_rule)
        elif zone != "battlefield":
            self.tip("Its owner may put it in the command zone instead.", "command-zone")

    def reason_to_lose(self, number: int) -> str | None:
        for key, taken in self.state.seat(number).damage.items():
            if taken >= LETHAL:
                return f"{taken} damage from {label(self, key)}"
        return super().reason_to_lose(number)

    def would_lose(self, losses: list[Loss]) -> None:
        super().would_lose(losses)
        if not self.state.over:
            for loss in losses:
                self.task(f"{self.state.seat(loss.seat)}: {self.leaving}", "leaving")

    def commanders(self, number: int) -> list[str]:
        return [commander.card.name for commander in self.state.seat(number).commanders if commander.card]

    def name_commanders(self, number: int, names: list[str], catalogue: Catalogue) -> None:
        casting.set_commanders(self, number, [CommanderCard.named(name, catalogue) for name in names])
        for card in filter(None, map(catalogue.find, self.commanders(number))):
            if not self.may_lead(card):
                self.tip(f"{card.name} cannot be a {self.noun}, but I track it on your word.", "commander")

    def may_lead(self, card: Card) -> bool:
        return can_command(card) or "Background" in card.subtypes

    def damage_sources(self) -> list[DamageSource]:
        return [damage.damage_source(self, source) for source in sources(self) if not source.seat.out]

    def damage_source(self, text: str, by: int | None, catalogue: Catalogue) -> DamageSource:
        return damage.source_of(self, text, CommanderCard.named(text, catalogue), by)

    def damage_dealt(self, number: int, amount: int, source: DamageSource) -> None:
        damage.set_total(self, number, source.key, self.state.seat(number).damage.get(source.key, 0) + amount)

    def carry_over(self, previous: Game) -> None:
        super().carry_over(previous)
        assert isinstance(previous, CommanderGame)
        for seat in self.state.seats:
            seat.commanders = [
                Commander(slot=old.slot, card=old.card) for old in previous.state.seat(seat.number).commanders
            ]

    def seat_details(self, number: int) -> Details:
        seat = self.state.seat(number)
        totals = sorted(seat.damage.items(), key=lambda total: -total[1])
        return Details(
            lists={
                self.noun.capitalize(): [
                    line for each in seat.commanders if (line := self.commander_line(each))
                ],
                "Damage": [f"{taken}/{LETHAL} {label(self, key)}" for key, taken in totals],
            }
        )

    def commander_line(self, commander: Commander) -> str:
        facts = [front_face(commander.card.name)] if commander.card else []
        if commander.casts and self.taxed:
            facts.append(f"tax {2 * commander.casts}")
        if commander.zone not in self.unremarkable_zones:
            facts.append(self.zones[commander.zone])
        return " · ".join(facts)

    def export_seat(self, number: int) -> dict[str, Any]:
        totals = self.state.seat(number).damage
        return {
            "commanders": self.commanders(number),
            "commander_damage": {self.named(label(self, key, full=True)): totals[key] for key in totals},
        }


RULES = CommanderGame
