"""What Sparks rules on when a question names a card."""

from collections.abc import Iterator

from formats.sparks.powers import DESPARK_FROM, counts_as_bolas
from formats.sparks.rulings import abilities, fragile, interactions
from formats.sparks.rulings.slots import slot
from formats.sparks.rulings.zones import zone
from podjudge.card_rulings.question import CardRuling
from podjudge.card_rulings.topics import Topics
from podjudge.cards.card import Card
from podjudge.spec.house_rules import HouseRules


class SparksTopics(Topics):
    TOPICS = (
        abilities.despark,
        abilities.respark,
        abilities.bolas,
        slot,
        interactions.face_down,
        interactions.doubling,
        interactions.copies,
        interactions.until_it_leaves,
        interactions.control,
        interactions.flicker,
        interactions.flashback,
        interactions.side_effects,
        interactions.dies,
        interactions.wipes,
        abilities.reward,
        zone,
        fragile.fade,
        fragile.robust,
        *Topics.TOPICS,
    )
    TERMS = frozenset(
        ["bolas", "fragile", "fragility", "robust", "fade", "fades", "faded", "fading", "sparks"]
        + [
            f"{ability}{ending}"
            for ability in ("despark", "respark")
            for ending in ("", "s", "ed", "ing", "able")
        ]
    )

    def special_rules(self, card: Card, house: HouseRules) -> Iterator[str]:
        if counts_as_bolas(card.name, house.choices(self.deck.spec)["sparks.bolas"]):
            yield f"Bolas penalty: when you cast it, {abilities.PENALTY}. If LIGHT, you also flip to DARK."
        if "Planeswalker" in card.types:
            yield "It has Despark while you are DARK, and Respark while you are LIGHT."
        if kinds := abilities.reward_kinds(card):
            yield f"Death reward: {abilities.offer(kinds)}."
        if card.is_permanent and card.mana_value >= DESPARK_FROM:
            yield "Its mana value is high enough for Despark."
        if met := interactions.meeting(card, *interactions.MEETINGS):
            yield f"Podjudge's ruling: {met[1]}"

    def rests_on_our_reading(self, ruling: CardRuling) -> bool:
        """Whether it rests on our reading of the banned wordings, or of a card that allows more copies."""
        is_by_wording = (
            ruling.rule == self.deck.spec.cite("ban-wording") and "you win the game" not in ruling.reason
        )
        return is_by_wording or (ruling.topic == "singleton" and ruling.value != 1)


RULES = SparksTopics
