"""Robust or Fragile, how many fade counters, and where a card goes."""

from formats.sparks.fragility import Fragility, fragility, is_our_reading
from formats.sparks.rulings.sides import Emblem, emblem_for
from podjudge.cards.card import Card
from podjudge.topics.effects import Effect, has_keyword
from podjudge.topics.events import AN_INTERACTION, ASKS_WHAT_HAPPENS, ASKS_WHERE, IN_FOCUS, Event, event_of
from podjudge.topics.question import MINE, NUMBER, THEIRS, WHOSE, CardRuling, Question, called
from podjudge.words import plural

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
_AT_ONCE = "right away|straight away|immediately|instantly"
ASKS_FADE = (
    f"{FADING}|{COUNTERS}|(?:an?|any|one) counter (?:on|,)|dice|(?:the|a) die|timer|clock|countdown"
    "|tick|ticks"
    "|how long ~(?:last|lasts|stay|stays|stick|live|survive|around|keep|have|before|until|get)"
    "|how many (?:turns|upkeeps|rounds)|(?:comes?|enters?) (?:in |into play "
    "|the battlefield )?with(?: how many| ,)"
    "|(?:go|goes) away|disappears?|vanish(?:es)?|expires?"
    "|(?:stay|stays|stick|sticks|last|lasts) (?:around|forever)"
    "|(?:stay|stays) ~(?:forever|permanently|for good)|ever (?:leave|go)"
    f"|(?:after|in|for) (?:{NUMBER}|one|a) (?:turns?|upkeeps?)|# , how many ,|exiled (?:{_AT_ONCE})"
)
FADE_FOCUS = (
    f"(?:does|do|will|would|is) {WHOSE}@ (?:still |ever |even |just )?"
    "(?:get|gets|have|enter|come|need|fade|last|stay|stick|start|tick|go away)"
    f"|(?:counters?|fade|dice|die) (?:for|on|onto) {WHOSE}@"
)
_NOT_ITS_OWN_COUNTERS = "tokens?|proliferat(?:e|es|ing)|bank|banked|style points|move|moves"
_ASKS_ROBUST = "(?:robust|fragile|fragility)(?! (?:creature|spell|permanent|stuff|thing|artifact|token)s?)"
_ASKS_WHAT_FOLLOWS = f"{ASKS_WHAT_HAPPENS}|get ~back|come back|(?:while|when|as|am|and) (?:dark|light) ,"
_ZONE_RULES = ("fragile", "fragile-spells", "mill-discard", "robust", "persist")
_ELSEWHERE = {Event.BOUNCED: "hand", Event.TUCKED: "library"}
_WITH_BUYBACK = "buyback|bought ~back|buy ~back"
_WITHOUT_BUYBACK = "(?:without|no|not|skip|skipped) ~buyback"


def robust(question: Question) -> CardRuling | None:
    asked = question.asks(
        f"{_ASKS_ROBUST}|is # an? (?:robust|fragile)|counts? as ~(?:multicoloured|mythic|gold)",
        "robust",
        "multicolored",
        "mythic",
    )
    card = question.subject(f"is {WHOSE}@|@ (?:is |a |considered |count as ){{0,3}}(?:robust|fragile)")
    if not asked or not card or question.has("tokens?"):
        return None
    kind = fragility(card)
    fact = f"{called(card)} is {'Robust' if kind.robust else 'Fragile'}."
    reason = _because(kind)
    if not kind.robust and emblem_for(question, card).is_light:
        reason += " While you are LIGHT, it loses Fragility."
    elif kind.fade is not None:
        reason += f" While you are DARK, it enters with {plural(kind.fade, 'fade counter')}."
    return question.ruling(card, "robust", kind.robust, fact, reason, kind.rule, is_ours=is_our_reading(card))


def fade(question: Question) -> CardRuling | None:
    card = question.subject(FADE_FOCUS)
    asked = question.asks(ASKS_FADE, "fading", "printed-fading")
    if not card or not asked or question.has(_NOT_ITS_OWN_COUNTERS):
        return None
    names_others = question.has("counters") and not question.has(COUNTERS)
    may_mean_others = names_others or (
        (Effect.OWN_COUNTERS.on(card) or (card.returns_by and question.has("back|return")))
        and question.has("counters?|with")
    )
    if not question.has(f"{FADING}|fragile|dark|light") and (may_mean_others or not card.is_permanent):
        return None
    if question.option("sparks.refade") == "resume" and question.has("(?:back|again) ~dark|dark again"):
        return None
    return entering(question, card)


def entering(question: Question, card: Card) -> CardRuling:
    kind, emblem, name = fragility(card), emblem_for(question, card), called(card)
    counters, anchor, is_ours = kind.counters(light=emblem.is_light), "fading", is_our_reading(card)
    fact = f"{name} enters with {plural(counters, 'fade counter')}."
    if kind.printed_fading is not None:
        reason, anchor = "Its printed Fading gives the number, DARK or LIGHT.", "printed-fading"
        is_ours = emblem.is_light
    elif not card.is_permanent:
        fact, reason, anchor = f"{name} gets no fade counters.", "It is not a permanent.", kind.rule
    elif kind.robust:
        fact, anchor = f"{name} gets no fade counters, and never fades.", kind.rule
        reason = f"It is Robust, because {kind.why}."
    elif emblem.is_light:
        fact, anchor, is_ours = f"{name} gets no fade counters while {emblem.told}.", "light", False
        reason = f"It is Fragile, so under a DARK emblem it gets {kind.fade}."
    else:
        reason = f"It is Fragile, with mana value {card.mana_value}"
        if emblem.side:
            reason += f", and {emblem.told}."
        else:
            fact = (
                f"{name} enters with {plural(counters, 'fade counter')} if {emblem.told}, and none if LIGHT."
            )
            reason += "."
        upkeeps = max(1, counters + (question.option("sparks.fade_exile") == "next-upkeep"))
        when = "next upkeep" if upkeeps == 1 else f"upkeep, {upkeeps} turns on"
        reason += f" It is exiled in its controller's {when}."
        is_ours = is_ours or not counters or "{X}" in card.mana_cost
    return question.ruling(card, "fade", counters, fact, reason, anchor, is_ours=is_ours)


def zone(question: Question) -> CardRuling | None:
    card = question.subject(IN_FOCUS)
    if not card or question.has("tokens?|copy|copies"):
        return None
    event = event_of(question, card)
    asks_where = question.has(ASKS_WHERE) or bool(
        event and question.gist in _ZONE_RULES and not question.has("can|could")
    )
    if event in (None, Event.RESOLVED) and _is_bought_back(question, card):
        fact, reason = (
            f"{called(card)} returns to your hand.",
            "Its buyback was paid, which works DARK or LIGHT.",
        )
        asked = question.asks(f"{ASKS_WHERE}|back|hand|returns?|works?|keep", "fragile-spells")
        return question.ruling(card, "zone", "hand", fact, reason, "fragile-spells") if asked else None
    if card.is_permanent and not event and question.has(RUNS_OUT):
        return _faded(question, card) if asks_where or question.has(ASKS_WHAT_HAPPENS) else None
    if not asks_where and (question.has(AN_INTERACTION) or not question.has(_ASKS_WHAT_FOLLOWS)):
        return None
    if not asks_where and question.others(card) and not question.has(f"(?:{MINE}|{THEIRS}) @", card):
        return None
    event = event or (_usual_end(question, card) if asks_where else None)
    return _after(question, card, event) if event else None


def _is_bought_back(question: Question, card: Card) -> bool:
    return has_keyword(card, "buyback") and question.has(_WITH_BUYBACK) and not question.has(_WITHOUT_BUYBACK)


def _usual_end(question: Question, card: Card) -> Event | None:
    """What is meant by "where does it go?" with nothing more said."""
    if (
        question.others(card)
        or has_keyword(card, "indestructible")
        or question.has(f"turns?|upkeeps?|{_AT_ONCE}")
    ):
        return None
    if not question.has(
        f"{IN_FOCUS}|graveyard or exiled?|exiled? or (?:the )?graveyard|where ~(?:it|he|she)", card
    ):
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
    where, is_ours = kind.destination(light=emblem.is_light), is_our_reading(card)
    has_own_way = Effect.OWN_WAY_OUT.on(card) and (event == Event.RESOLVED or card.is_permanent)
    if has_own_way and (where == "graveyard" or "shuffle" in card.text.lower()):
        return None
    is_unplayed = event in (Event.MILLED, Event.DISCARDED)
    when = "dies" if event == Event.DESTROYED and "Creature" in card.types else event
    if kind.robust:
        fact, reason = f"{name} goes to the graveyard when it {when}.", f"It is Robust, because {kind.why}."
        anchor = "persist" if card.returns_by else kind.rule
    elif emblem.is_light:
        fact, anchor = f"{name} goes to the graveyard when it {when}.", "light"
        reason, is_ours = f"It loses Fragility while {emblem.told}.", False
    else:
        fact, reason = _exiled(name, emblem, when)
        anchor = "fragile" if card.is_permanent else "fragile-spells"
        is_ours = is_ours or event == Event.SACRIFICED
        if event == Event.RESOLVED and has_keyword(card, "buyback"):
            reason += " With its buyback paid, it returns to your hand instead."
    anchor = "mill-discard" if is_unplayed else anchor
    return question.ruling(card, "zone", where, fact, reason, anchor, is_ours=is_ours)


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
