"""What Dream Wizards rules on: a General's cost, where it goes, Karakas and Rune-Tail."""

import math
from collections.abc import Iterator
from dataclasses import replace

from formats.commander.topics import CommanderTopics, ends_game, leader_costed, leader_moved, leads
from formats.dreamwizards.play import MINIMUM_COST, general_cost, rune_tail_life
from podjudge.card_rulings.fates import Fate
from podjudge.card_rulings.question import NUMBER, CardRuling, Question, called
from podjudge.card_rulings.roles import LEADER
from podjudge.card_rulings.topics import Topics
from podjudge.cards.card import Card
from podjudge.decks.findings import sentences
from podjudge.spec.house_rules import HouseRules

_KARAKAS, _RUNE_TAIL = "Karakas", "Rune-Tail, Kitsune Ascendant"
_RESERVED = (
    f"reserv(?:e|es|ed|ation)|taken|claimed|both|same|someone|else|(?:his|her|their|'s) {LEADER}"
    f"|(?:has|uses|plays|runs) (?:him|her|it|them|#) as (?:an? |the )?{LEADER}"
)
_UNLESS_RESERVED = "It is barred wherever it is another player's General."
_BY_ME = "my own|i (?:just )?(?:#|exiled?|cast #|used? #|blink) (?:on )?my|myself"
_NOT_A_GENERAL = (
    f"(?:not|non|other than|is not) ~{LEADER}|non-{LEADER}|in (?:the|my|his|their) 99|other legend(?:s|ary)?"
)


def cost(question: Question) -> CardRuling | None:
    if not (card := leader_costed(question)):
        return None
    name = called(card)
    if question.has("(?:from|in|out of) (?:my |the )?hand"):
        fact = f"{name} costs {card.mana_value} mana from your hand."
        reason = f"The minimum of {MINIMUM_COST} is only for the removed-from-game zone."
        return question.ruling(card, "cost", card.mana_value, fact, reason, "general-cost")
    mana = general_cost(card.mana_value)
    fact = f"{name} costs {mana} mana as a General, from the removed-from-game zone."
    if mana > card.mana_value:
        reason = f"Its mana value of {card.mana_value} is raised to {MINIMUM_COST}."
    else:
        reason = f"Its own cost, {card.mana_cost}, meets the minimum of {MINIMUM_COST}."
    if is_again := question.has(r"tax|again|recast|twice|times|second|third|fourth|fifth|\d{1,20}th"):
        reason += " There is no tax, so it costs the same each time."
    return question.ruling(card, "cost", mana, fact, reason, "general-cost", is_ours=is_again)


def zone(question: Question) -> CardRuling | None:
    if not (moved := leader_moved(question)) or question.has(_NOT_A_GENERAL):
        return None
    card, event = moved
    name = called(card) if leads(question, card) else f"As a General, {called(card)}"
    if event == Fate.EXILED and question.has(_BY_ME):
        fact = f"{name} is removed from the game or shuffled into your library, as you choose."
        reason = "Your own effect exiled it. Removed from the game, it can be cast again."
        return question.ruling(card, "zone", "exile", fact, reason, "general-zone")
    if event == Fate.EXILED:
        fact = f"{name} is shuffled into its owner's library."
        reason = "That happens in place of an opponent's effect exiling a General."
        return question.ruling(card, "zone", "library", fact, reason, "general-zone")
    where = {Fate.BOUNCED: "hand", Fate.TUCKED: "library"}.get(event, "graveyard")
    fact = f"{name} goes to its owner's {where}, and stays there."
    reason = "There is no command zone for it to return to."
    return question.ruling(card, "zone", where, fact, reason, "general-zone", is_ours=True)


def karakas(question: Question) -> CardRuling | None:
    land = next((card for card in question.cards if card.name == _KARAKAS), None)
    if not land or not question.has(
        f"bounc(?:e|es|ed|ing)|target|return|on|hit|save|protect(?:ed|ion)?|{LEADER}|# #"
    ):
        return None
    card = next((each for each in question.others(land) if question.deck.can_command(each)), land)
    if question.has("(?:in|into) (?:my |an? )?#|(?:play|run|include) #") and not question.has(
        "bounce|target"
    ):
        return None
    if question.has(_NOT_A_GENERAL):
        whom = (
            "a legendary creature that is no General"
            if card is land
            else f"{called(card)} if it is no General"
        )
        reason = "Only Generals have protection from it."
        return question.ruling(card, "karakas", True, f"Karakas can bounce {whom}.", reason, "karakas")
    whom = "a General" if card is land else f"{called(card)} while it is a General"
    reason = "Every General has protection from Karakas, even your own."
    return question.ruling(card, "karakas", False, f"Karakas cannot target {whom}.", reason, "karakas")


def rune_tail(question: Question) -> CardRuling | None:
    card = next((each for each in question.cards if each.front.name == _RUNE_TAIL), None)
    if not card or not question.has(
        "flip(?:s|ped)?|triggers?|life|threshold|transform|when|work|number|players?|pod|1v1"
    ):
        return None
    table = question.deck.spec.table
    seats = question.number(
        f"({NUMBER})(?: |-)(?:players?|people|man|way|of us)|(?:pod|table|game) of ({NUMBER})"
    )
    seats = seats or (2 if question.has("1v1|duel") else None)
    if seats and table.min_seats <= seats <= table.max_seats:
        starting = math.ceil(table.life / seats) if table.life_is_divided else table.life
    else:
        starting = question.number(f"start(?:ing|ed)? (?:life )?(?:at|with|on|is|of) ({NUMBER})") or 0
        starting = starting or (question.asker.state.starting_life if question.asker else 0)
    if not starting:
        fact = "Rune-Tail flips at 1.5 times your starting life, not at 30."
        return question.ruling(card, "rune-tail", None, fact, "", "rune-tail")
    life = rune_tail_life(starting)
    fact, reason = f"Rune-Tail flips at {life} life.", f"That is 1.5 times the starting life of {starting}."
    return question.ruling(card, "rune-tail", life, fact, reason, "rune-tail", is_ours=starting % 2 == 1)


class DreamWizardsTopics(CommanderTopics):
    TOPICS = (karakas, zone, cost, rune_tail, ends_game, *Topics.TOPICS)

    def rule(self, question: Question) -> CardRuling | None:
        """The ruling, with a warning if a legal card could be someone's General, and so barred to others."""
        ruling = super().rule(question)
        if not (ruling and ruling.topic in ("legal", "commander") and ruling.value):
            return ruling
        if question.has(_RESERVED):
            return None
        if self.deck.can_command(ruling.card):
            return replace(ruling, reason=sentences([ruling.reason, _UNLESS_RESERVED]))
        return ruling

    def special_rules(self, card: Card, house: HouseRules) -> Iterator[str]:
        if self.deck.can_command(card):
            mana = general_cost(card.mana_value)
            yield f"As a General it costs {mana} mana from the removed-from-game zone."
        if card.name == _KARAKAS:
            yield "It cannot target a General."
        if card.front.name == _RUNE_TAIL:
            yield "It flips at 1.5 times your starting life, not at 30."

    def rests_on_our_reading(self, ruling: CardRuling) -> bool:
        is_bringer = ruling.card.name.startswith("Bringer of the") and ruling.rule == self.deck.spec.cite(
            "colors"
        )
        return is_bringer or (ruling.topic == "singleton" and ruling.card.copy_limit != 1)


RULES = DreamWizardsTopics
