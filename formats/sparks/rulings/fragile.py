"""Robust or Fragile, and how many fade counters."""

from dataclasses import replace

from formats.sparks.fade import MULTIPLIERS, multiplied
from formats.sparks.fragility import Fragility, fragility, our_reading
from formats.sparks.rulings.side_asked_about import emblem_for
from podjudge.card_rulings.question import NUMBER, WHOSE, CardRuling, Question, called
from podjudge.cards.card import Card
from podjudge.cards.oracle.effects import Effect
from podjudge.decks.findings import sentences
from podjudge.words import ordinal, plural

FADING = "fade|fades|faded|fading"
COUNTERS = (
    r"(?<!/[+-]\d )(?<!loyalty )(?<!charge )(?<!poison )(?<!lore )(?<!time )(?<!energy )(?<!stun )"
    r"(?<!shield )(?<!age )(?<!level )(?<!oil )(?<!experience )counters(?! (?:my|his|their|it|an?|the) )"
)
RUNS_OUT = (
    f"(?:{FADING}) (?:out|away)|faded|(?:last|final) (?:fade )?counter"
    "|(?:out of|no more|zero|0) (?:fade )?counters"
    "|counters (?:run|ran|runs|are gone|hit)"
)
MADE_BY_IT = r"(?:the|my|his|their) (?!counter|fade)\S{1,20} (?:from|off|made by) (?:my |his )?@"
AT_ONCE = "right away|straight away|immediately|instantly"
_ASKS_FADE = (
    f"{COUNTERS}|(?:any|one) counter (?:on|,)|dice|(?:the|a) die|timer|clock|countdown|ticks?"
    "|how long|how many (?:turns|upkeeps|rounds)|(?:go|goes) away|disappears?|vanish(?:es)?|expires?"
    f"|forever|permanently|for good|(?:after|in|for) (?:{NUMBER}|one|a) (?:turns?|upkeeps?)|{AT_ONCE}"
    "|when ~exiled"
)
_NAMES_FADING = f"{FADING}|# (?:comes?|enters?) (?:in |into play |the battlefield )?with(?: how many)? ,"
_CHANGES_COUNTERS = (
    "@ (?:double|add|remove|stop|prevent|affect|reset|move|keep my|protect|give|put|save|work \\w{2,4})s? "
    f"~(?:{FADING}|counters|fragile)"
)
FADE_FOCUS = (
    f"(?:does|do|will|would|is) {WHOSE}@ (?:still |ever |even |just )?"
    "(?:get|gets|have|enter|come|need|fade|last|stay|stick|start|tick|go away)"
    f"|(?:counters?|fade|dice|die) (?:for|on|onto) {WHOSE}@"
)
_NOT_ITS_OWN_COUNTERS = (
    "tokens?|proliferat(?:e|es|ing)|bank|banked|style points|move|moves"
    f"|(?:my|his|their) (?:fade counters (?!on|for)\\w{{1,20}}|(?:{FADING}) (?:creature|permanent|guy)s?)"
)
_ASKS_ROBUST = (
    "(?:is|are|be|'s) ~# ~(?:robust|fragile)|# (?:is |counts? as |considered )?(?:an? )?(?:robust|fragile)"
    "|robust or fragile|fragile or robust|, (?:is (?:it|he|she|that) )?(?:robust|fragile)"
)
_OF_OTHER_CARDS = "(?:robust|fragile) (?:creature|spell|permanent|stuff|thing|artifact|token|guy)s?"
_HINTS_AT_ROBUST = "(?:robust|fragile)(?! #)|fragility|counts? as ~(?:multicoloured|mythic|gold)"


def asks_robust(question: Question) -> bool:
    if question.has(_OF_OTHER_CARDS):
        return question.has("# (?:is |counts? as |considered )?an? (?:robust|fragile)")
    return question.has(_ASKS_ROBUST) or question.asks("robust", _HINTS_AT_ROBUST)


def robust(question: Question) -> CardRuling | None:
    card = question.subject(f"is {WHOSE}@|@ (?:is |a |considered |count as ){{0,3}}(?:robust|fragile)")
    if not card or not asks_robust(question) or question.has("tokens?"):
        return None
    kind = fragility(card)
    fact = f"{called(card)} is {'Robust' if kind.robust else 'Fragile'}."
    reason = _because(kind)
    if not kind.robust and emblem_for(question, card).is_light:
        reason += " While you are LIGHT, it loses Fragility."
    elif kind.fade is not None:
        reason += f" While you are DARK, it enters with {plural(kind.fade, 'fade counter')}."
    return as_we_read_it(question.ruling(card, "robust", kind.robust, fact, reason, kind.rule))


def fade(question: Question) -> CardRuling | None:
    card = question.subject(FADE_FOCUS)
    asked = question.has(_NAMES_FADING) or question.asks("fade", _ASKS_FADE)
    if (
        not card
        or not asked
        or question.has(f"{_NOT_ITS_OWN_COUNTERS}|{_CHANGES_COUNTERS}|{MADE_BY_IT}", card)
    ):
        return None
    if any(map(Effect.CHANGES_COUNTERS.on, question.others(card))):
        return None
    if not question.has(f"{FADING}|fragile|dark|light") and _may_mean_other_counters(question, card):
        return None
    if question.option("sparks.refade") == "resume" and question.has("(?:back|again) ~dark|dark again"):
        return None
    return _as_on_the_board(question, entering(question, card))


def _may_mean_other_counters(question: Question, card: Card) -> bool:
    if not card.is_permanent or (question.has("counters") and not question.has(COUNTERS)):
        return True
    if Effect.OWN_COUNTERS.on(card) or (card.returns_by and question.has("back|return")):
        return question.has("counters?|with")
    return " counter" in card.text and question.has("counters?") and not question.asks("fade")


def _as_on_the_board(question: Question, ruling: CardRuling) -> CardRuling:
    """The ruling with the asker's doubling or prevention of counters, and those that the card has now."""
    card, seat = ruling.card, emblem_for(question, ruling.card).seat
    if not seat or not ruling.value or not isinstance(ruling.value, int):
        return ruling
    if seat.multiplier != 1:
        counters = multiplied(seat, ruling.value)
        fact = f"{called(card)} enters with {plural(counters, 'fade counter')}."
        reason = f"It would get {ruling.value}, but your new counters are {MULTIPLIERS[seat.multiplier]}."
        ruling = question.ruling(card, "fade", counters, fact, reason, "doubling", is_ours=True)
    if own := next((each for each in seat.fading if each.card == card.name), None):
        return replace(ruling, reason=f"The one on your board has {own.counters} left. {ruling.reason}")
    return ruling


def as_we_read_it(ruling: CardRuling) -> CardRuling:
    reading = our_reading(ruling.card)
    return replace(ruling, reason=sentences([ruling.reason, reading]), is_ours=True) if reading else ruling


def entering(question: Question, card: Card) -> CardRuling:
    kind, emblem, name = fragility(card), emblem_for(question, card), called(card)
    counters = kind.counters(light=emblem.is_light)
    fact = f"{name} enters with {plural(counters, 'fade counter')}"
    if kind.printed_fading is not None:
        reason = "Its printed Fading gives the number, DARK or LIGHT."
        return question.ruling(
            card, "fade", counters, f"{fact}.", reason, "printed-fading", is_ours=emblem.is_light
        )
    if not card.is_permanent:
        return question.ruling(
            card, "fade", 0, f"{name} gets no fade counters.", "It is not a permanent.", "fading"
        )
    if kind.robust:
        fact, reason = f"{name} gets no fade counters, and never fades.", f"It is Robust, because {kind.why}."
        return as_we_read_it(question.ruling(card, "fade", 0, fact, reason, kind.rule))
    if emblem.is_light:
        fact = f"{name} gets no fade counters while {emblem.told}."
        reason = f"It is Fragile, so under a DARK emblem it gets {kind.fade}."
        return question.ruling(card, "fade", 0, fact, reason, "light")
    reason = f"It is Fragile, with mana value {card.mana_value}"
    if emblem.side:
        reason += f", and {emblem.told}"
    else:
        fact += f" if {emblem.told}, and none if LIGHT"
    upkeeps = max(1, counters + (question.option("sparks.fade_exile") == "next-upkeep"))
    reason += f". Its controller's {'next' if upkeeps == 1 else ordinal(upkeeps)} upkeep exiles it."
    is_ours = not counters or "{X}" in card.mana_cost
    return as_we_read_it(
        question.ruling(card, "fade", counters, f"{fact}.", reason, "fading", is_ours=is_ours)
    )


def _because(kind: Fragility) -> str:
    return f"{kind.why[0].upper()}{kind.why[1:]}."
