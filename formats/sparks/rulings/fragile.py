"""Robust or Fragile, how many fade counters, and where a card goes."""

from dataclasses import replace

from formats.sparks.fade import multiplied
from formats.sparks.fragility import Fragility, fragility, our_reading
from formats.sparks.permanents import MULTIPLIERS
from formats.sparks.rulings.abilities import offer, reward_kinds
from formats.sparks.rulings.sides import Emblem, emblem_for
from podjudge.cards.card import Card
from podjudge.decks.findings import sentences
from podjudge.topics.effects import Effect, has_keyword
from podjudge.topics.events import (
    ABOUT_ANOTHER,
    AN_INTERACTION,
    ASKS_WHAT_HAPPENS,
    ASKS_WHERE,
    IN_FOCUS,
    Event,
    event_of,
)
from podjudge.topics.question import MINE, NUMBER, THEIRS, WHOSE, CardRuling, Question, called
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
_AT_ONCE = "right away|straight away|immediately|instantly"
_ASKS_FADE = (
    f"{COUNTERS}|(?:any|one) counter (?:on|,)|dice|(?:the|a) die|timer|clock|countdown|ticks?"
    "|how long|how many (?:turns|upkeeps|rounds)|(?:go|goes) away|disappears?|vanish(?:es)?|expires?"
    f"|forever|permanently|for good|(?:after|in|for) (?:{NUMBER}|one|a) (?:turns?|upkeeps?)|{_AT_ONCE}"
    "|when ~exiled"
)
_NAMES_FADING = f"{FADING}|# (?:comes?|enters?) (?:in |into play |the battlefield )?with(?: how many)? ,"
_ASKS_WHEN = "(?:when|how soon|what turn) (?:does|do|will|is|would)"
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
_ASKS_WHAT_FOLLOWS = f"{ASKS_WHAT_HAPPENS}|back|(?:while|when|as|am|and) (?:dark|light) ,"
_WHERE_OUTRIGHT = (
    "where (?:does|do|will|would) ~(?:go|end up)|graveyard or exiled?|exiled? or (?:the |to )?graveyard"
)
_ANOTHER_WAY_OUT = (
    "tokens?|copy|copies|flash(?:ed)? (?:it |# )?back|flashback(?:ed)?|unearth(?:ed)?|jump-?start(?:ed)?"
    "|disturb(?:ed)?|aftermath|adventure|madness|encore|embalm|suspend(?:ed)?|foretell|plot"
)
_ELSEWHERE = {Event.BOUNCED: "hand", Event.TUCKED: "library"}
_WITH_BUYBACK = "buyback|bought ~back|buy ~back"
_WITHOUT_BUYBACK = "(?:without|no|not|skip|skipped) ~buyback"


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
    return _as_we_read_it(question.ruling(card, "robust", kind.robust, fact, reason, kind.rule))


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
    names_others = question.has("counters") and not question.has(COUNTERS)
    has_others = " counter" in card.text and question.has("counters?") and not question.asks("fade")
    may_mean_others = (
        names_others
        or has_others
        or (
            (Effect.OWN_COUNTERS.on(card) or (card.returns_by and question.has("back|return")))
            and question.has("counters?|with")
        )
    )
    if not question.has(f"{FADING}|fragile|dark|light") and (may_mean_others or not card.is_permanent):
        return None
    if question.option("sparks.refade") == "resume" and question.has("(?:back|again) ~dark|dark again"):
        return None
    return _as_on_the_board(question, entering(question, card))


def _as_on_the_board(question: Question, ruling: CardRuling) -> CardRuling:
    """Under any standing change to the asker's counters, and with those that the card has now."""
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


def _as_we_read_it(ruling: CardRuling) -> CardRuling:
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
        return _as_we_read_it(question.ruling(card, "fade", 0, fact, reason, kind.rule))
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
    return _as_we_read_it(
        question.ruling(card, "fade", counters, f"{fact}.", reason, "fading", is_ours=is_ours)
    )


def zone(question: Question) -> CardRuling | None:
    card = question.subject(IN_FOCUS)
    if not card or question.has(_ANOTHER_WAY_OUT) or _is_about_something_else(question, card):
        return None
    event = event_of(question, card)
    asks_where = question.has(ASKS_WHERE) and question.may_ask("zone")
    asks_where = asks_where or question.asks("zone")
    if event and question.has(_WHERE_OUTRIGHT, card):
        asks_where = True
    if event in (None, Event.RESOLVED) and _is_bought_back(question, card):
        fact, reason = (
            f"{called(card)} returns to your hand.",
            "Its buyback was paid, which works DARK or LIGHT.",
        )
        asked = asks_where or question.has(f"{ASKS_WHERE}|back|hand|returns?|works?|keep")
        return question.ruling(card, "zone", "hand", fact, reason, "fragile-spells") if asked else None
    if card.is_permanent and not event and question.has(RUNS_OUT):
        return _faded(question, card) if asks_where or question.has(ASKS_WHAT_HAPPENS) else None
    if not asks_where and not question.asks("zone", _ASKS_WHAT_FOLLOWS):
        return None
    if not asks_where and event == Event.RESOLVED and not question.has("happens to|after|back|dark|light"):
        return None
    if not asks_where and question.others(card) and not question.has(f"(?:{MINE}|{THEIRS}) @", card):
        return None
    event = event or (_usual_end(question, card) if asks_where else None)
    return _after(question, card, event) if event else None


def _is_about_something_else(question: Question, card: Card) -> bool:
    if question.has(ABOUT_ANOTHER) and not question.has(IN_FOCUS, card):
        return True
    is_interaction = question.has(AN_INTERACTION) and not question.asks("zone")
    return (is_interaction or question.has(_ASKS_WHEN)) and not question.has(_WHERE_OUTRIGHT)


def _is_bought_back(question: Question, card: Card) -> bool:
    return has_keyword(card, "buyback") and question.has(_WITH_BUYBACK) and not question.has(_WITHOUT_BUYBACK)


def _usual_end(question: Question, card: Card) -> Event | None:
    """What is meant by "where does it go?" with nothing more said."""
    if (
        not all(map(Effect.RECURS.on, question.others(card)))
        or has_keyword(card, "indestructible")
        or card.layout == "adventure"
        or question.has(f"(?<!last )(?<!this )turns?|upkeeps?|eventually|{_AT_ONCE}")
    ):
        return None
    is_worded = question.has(f"{IN_FOCUS}|{_WHERE_OUTRIGHT}|where ~(?:it|he|she)|exiled", card)
    if not (is_worded or question.surely_asks("zone")):
        return None
    return Event.DESTROYED if card.is_permanent else Event.RESOLVED


def _after(question: Question, card: Card, event: Event) -> CardRuling | None:
    name = called(card)
    if event == Event.EXILED:
        reason = "An effect that exiles does so to any card, Robust or Fragile, DARK or LIGHT."
        return question.ruling(card, "zone", "exile", f"{name} is exiled.", reason, "mill-discard")
    if where := _ELSEWHERE.get(event):
        reason = "Fragility changes only where a card goes in place of the graveyard."
        fact = f"{name} goes to its owner's {where}."
        return question.ruling(card, "zone", where, fact, reason, "flicker" if where == "hand" else "fragile")
    if event == Event.SACRIFICED and _is_for_bolas(question, card):
        fact = f"{name} goes to the graveyard."
        reason = "The sacrifice for casting Bolas goes there, even if it is Fragile."
        return question.ruling(card, "zone", "graveyard", fact, reason, "bolas")
    return bound_for_the_graveyard(question, card, event)


def bound_for_the_graveyard(question: Question, card: Card, event: Event) -> CardRuling | None:
    kind, emblem, name = fragility(card), emblem_for(question, card), called(card)
    where = kind.destination(light=emblem.is_light)
    has_own_way = Effect.OWN_WAY_OUT.on(card) and (event == Event.RESOLVED or card.is_permanent)
    if has_own_way and (where == "graveyard" or "shuffle" in card.text.lower()):
        return None
    is_unplayed = event in (Event.MILLED, Event.DISCARDED)
    when = "dies" if event == Event.DESTROYED and "Creature" in card.types else event
    if kind.robust:
        fact, reason = f"{name} goes to the graveyard when it {when}.", f"It is Robust, because {kind.why}."
        anchor = "persist" if card.returns_by else kind.rule
        if event == Event.DESTROYED and (kinds := reward_kinds(card)):
            reason += f" Its controller may {offer(kinds)}."
    elif emblem.is_light:
        fact, anchor = f"{name} goes to the graveyard when it {when}.", "light"
        reason = f"It loses Fragility while {emblem.told}."
    else:
        fact, reason = _exiled(name, emblem, when)
        anchor = "fragile" if card.is_permanent else "fragile-spells"
        if event == Event.RESOLVED and has_keyword(card, "buyback"):
            reason += " With its buyback paid, it returns to your hand instead."
    anchor = "mill-discard" if is_unplayed else anchor
    is_ours = where == "exile" and event == Event.SACRIFICED
    ruling = question.ruling(card, "zone", where, fact, reason, anchor, is_ours=is_ours)
    return ruling if emblem.is_light else _as_we_read_it(ruling)


def _exiled(name: str, emblem: Emblem, when: str) -> tuple[str, str]:
    when = "would die" if when == "dies" else when
    if emblem.side:
        return f"{name} is exiled when it {when}.", f"It is Fragile, and {emblem.told}."
    fact = f"{name} is exiled when it {when} if {emblem.told}, and goes to the graveyard if LIGHT."
    return fact, "It is Fragile."


def _faded(question: Question, card: Card) -> CardRuling:
    kind, emblem, name = fragility(card), emblem_for(question, card), called(card)
    if not kind.counters(light=emblem.is_light) and (kind.robust or emblem.is_light):
        return entering(question, card)
    if kind.destination(light=emblem.is_light) == "graveyard":
        fact = f"{name} is sacrificed to the graveyard when its Fading runs out."
        reason = "It is Robust." if kind.robust else f"It loses Fragility while {emblem.told}."
        return question.ruling(card, "zone", "graveyard", fact, reason, "printed-fading", is_ours=True)
    fact = f"{name} is exiled when its fade counters run out."
    return question.ruling(card, "zone", "exile", fact, "It is Fragile.", "fading")


def _is_for_bolas(question: Question, card: Card) -> bool:
    return question.has("bolas") or any(each.name.startswith("Nicol Bolas") for each in question.others(card))


def _because(kind: Fragility) -> str:
    return f"{kind.why[0].upper()}{kind.why[1:]}."
