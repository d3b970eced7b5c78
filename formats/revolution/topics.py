"""What Revolution rules on, beyond Commander: the limit of four, and wins that are switched off."""

import re
from collections.abc import Iterator

from formats.commander.topics import CommanderTopics, cost, ending_asked, zone
from podjudge.card_rulings.question import CardRuling, Question, called
from podjudge.card_rulings.topics import Topics
from podjudge.cards.card import Card
from podjudge.cards.oracle.effects import Effect, has_keyword
from podjudge.spec.house_rules import HouseRules

_UNTIL = "until another player's turn"
_MANY = (
    r"(?:[5-9]|\d\d{1,20}|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|fifty|hundred"
    r"|million|dozen)"
)
_NAMES_THE_LIMIT = (
    "how many (?:more )?times|how often|infinite(?:ly)?|over and over|more than (?:4|four)"
    f"|(?:{_MANY}|4|four) (?:or more |# )?(?:times|triggers|activations)|how many ~(?:triggers?|activations)"
)
_ASKS_REPEATS = (
    "limit|limited|cap|capped|maximum|unlimited|loop(?:s|ed|ing)?|times|again|forever|repeat(?:edly)?"
    "|as (?:often|much) as|fifth|sixth|how many ~(?:copies|drains|pings|casts|uses)"
    "|storm (?:count|is|of|for|at)|keep (?!working)\\w{1,20}ing"
)
_NO_REPETITION = f"times (?:can|may) (?:i|#) (?:attack|block|(?:multi)?kick)|for x (?:is |equals )?{_MANY}"
_ASKS_AMOUNT = "how (?:many|much)|triggers?|sacrifice|draw|drain|copies|all of them|activate|pay|damage|gain"
_CASTING = "cast|casts|casting|recast|recasting|buyback|storm|replay|play"
_ABILITY = re.compile(r"(?m):|(?:^|— )When(?:ever)?\b|^At |^(?:Equip|Persist|Undying|Prowess|Extort)")
_PER_THING = re.compile(r"Whenever (?!one or more)|^Sacrifice a|^Pay 1 life", re.MULTILINE)
_ONCE = re.compile(r"only once|for the first time each turn|^[+−]\d", re.MULTILINE)


def repeats(question: Question) -> CardRuling | None:
    if question.has("commander tax|command zone|in (?:my|a|the) deck|hand size|life total|can (?:play|run)"):
        return None
    limit = question.deck.spec.table.repetitions
    if not limit or question.has(_NO_REPETITION):
        return None
    cards = question.cards
    if not question.has(_NAMES_THE_LIMIT) and not question.asks("repeats", _ASKS_REPEATS):
        is_asked = question.has(f"{_ASKS_AMOUNT}|# for {_MANY}") and question.may_ask("repeats")
        is_many = question.has(f"{_MANY}|(?:one|a|per|each|single|same) turn|wipe|all")
        is_many = is_many or (question.has("how many") and any(map(_multiplies, cards)))
        cards = [card for card in cards if is_asked and is_many and _repeats_by_itself(card)]
    card = _repeated(question, cards)
    if not card:
        return None
    name = called(card)
    reset = "Any more never happen. An extra turn of your own does not reset the count."
    is_cast = question.has(f"(?:{_CASTING}) (?:my )?@|@ (?:be )?(?:cast|recast)", card) and not question.has(
        "triggers?|activat(?:e|ions?)|ability"
    )
    is_often = question.has(f"{_NAMES_THE_LIMIT}|{_ASKS_REPEATS}|copies") or has_keyword(card, "storm")
    if not card.is_permanent and not (is_often or question.surely_asks("repeats")):
        return None
    if not card.is_permanent or (is_cast and not card.is_land):
        fact = f"Each player can cast {name} {limit} times at most, copies included, {_UNTIL}."
        return question.ruling(card, "repeats", limit, fact, reset, "repeat-spells")
    if not _ABILITY.search(card.text) or _ONCE.search(card.text):
        return None
    fact = f"Each ability of {name} can be activated or triggered {limit} times at most, {_UNTIL}."
    # That mana abilities and simultaneous triggers count is not in the authors' text.
    is_ours = "Add " in card.text or question.has("at once|same time|simultaneous(?:ly)?")
    return question.ruling(card, "repeats", limit, fact, reset, "repeat-abilities", is_ours=is_ours)


def ends_game(question: Question) -> CardRuling | None:
    asked = ending_asked(question)
    if not asked:
        return None
    card, effect = asked
    standing = question.deck.standing(card, question.house)
    if effect is Effect.YOU_WIN:
        fact = f"The “you win the game” of {called(card)} does nothing."
        reason = "The card is legal, and the rest of its text works." if standing.legal else standing.reason
        return question.ruling(card, "ends-game", False, fact, reason, "alternate-wins")
    fact = f"{called(card)} still makes a player lose the game."
    reason = "Only “you win the game” is switched off." if standing.legal else standing.reason
    return question.ruling(card, "ends-game", True, fact, reason, "alternate-losses")


def _repeats_by_itself(card: Card) -> bool:
    """Whether many of something can mean many of its abilities, rather than one large one."""
    return has_keyword(card, "storm") or bool(_PER_THING.search(card.text))


def _multiplies(card: Card) -> bool:
    """Whether it does one thing to many cards at once."""
    return Effect.WIPE.on(card) or "Each player" in card.text


def _repeated(question: Question, cards: list[Card]) -> Card | None:
    focus = (
        "(?:many|much|often|times) (?:can |does |will |do i get )?(?:my )?@"
        "|@ (?:triggers?|activations?|copies|(?:is )?(?:out|in play))"
        f"|(?:activate|trigger|loop|untap|recast) (?:my )?@|times can i (?:{_CASTING}|use) @"
    )
    named = [card for card in cards if question.has(focus, card)]
    able = [card for card in cards if card.is_permanent and _ABILITY.search(card.text)]
    storms = [card for card in cards if has_keyword(card, "storm")]
    return next(iter(named or storms or able or cards), None)


class RevolutionTopics(CommanderTopics):
    TOPICS = (zone, ends_game, repeats, cost, *Topics.TOPICS)

    def special_rules(self, card: Card, house: HouseRules) -> Iterator[str]:
        if Effect.LOSE.on(card):
            yield "Its “lose the game” works as printed."
        if has_keyword(card, "storm") and (limit := self.deck.spec.table.repetitions):
            yield f"With its copies, a player gets {limit} of it at most, {_UNTIL}."

    def rests_on_our_reading(self, ruling: CardRuling) -> bool:
        """Whether it rests on Commander's bans, which stand in for the authors' own list that we lack."""
        return ruling.rule == self.deck.spec.cite("bans") and "banned in Commander" in ruling.text


RULES = RevolutionTopics
