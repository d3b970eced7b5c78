"""Where a card goes, after what the question says happened to it."""

from formats.sparks.fragility import fragility
from formats.sparks.rulings.abilities import offer, reward_kinds
from formats.sparks.rulings.fragile import AT_ONCE, RUNS_OUT, as_we_read_it, entering
from formats.sparks.rulings.side_asked_about import Emblem, emblem_for
from podjudge.card_rulings.fates import (
    ABOUT_ANOTHER,
    AN_INTERACTION,
    ASKS_WHAT_HAPPENS,
    ASKS_WHERE,
    IN_FOCUS,
    Fate,
    event_of,
)
from podjudge.card_rulings.question import MINE, THEIRS, CardRuling, Question, called
from podjudge.cards.card import Card
from podjudge.cards.oracle.effects import Effect, has_keyword

_ASKS_WHEN = "(?:when|how soon|what turn) (?:does|do|will|is|would)"
_ASKS_WHAT_FOLLOWS = f"{ASKS_WHAT_HAPPENS}|back|(?:while|when|as|am|and) (?:dark|light) ,"
_WHERE_OUTRIGHT = (
    "where (?:does|do|will|would) ~(?:go|end up)|graveyard or exiled?|exiled? or (?:the |to )?graveyard"
)
_ANOTHER_WAY_OUT = (
    "tokens?|copy|copies|flash(?:ed)? (?:it |# )?back|flashback(?:ed)?|unearth(?:ed)?|jump-?start(?:ed)?"
    "|disturb(?:ed)?|aftermath|adventure|madness|encore|embalm|suspend(?:ed)?|foretell|plot"
)
_ELSEWHERE = {Fate.BOUNCED: "hand", Fate.TUCKED: "library"}
_WITH_BUYBACK = "buyback|bought ~back|buy ~back"
_WITHOUT_BUYBACK = "(?:without|no|not|skip|skipped) ~buyback"


def zone(question: Question) -> CardRuling | None:
    card = question.subject(IN_FOCUS)
    if not card or question.has(_ANOTHER_WAY_OUT) or _is_about_something_else(question, card):
        return None
    event = event_of(question, card)
    asks_where = question.asks("zone", ASKS_WHERE) or bool(event and question.has(_WHERE_OUTRIGHT))
    if event in (None, Fate.RESOLVED) and _is_bought_back(question, card):
        fact, reason = (
            f"{called(card)} returns to your hand.",
            "Its buyback was paid, which works DARK or LIGHT.",
        )
        asked = asks_where or question.has(f"{ASKS_WHERE}|back|hand|returns?|works?|keep")
        return question.ruling(card, "zone", "hand", fact, reason, "fragile-spells") if asked else None
    if card.is_permanent and not event and question.has(RUNS_OUT):
        return _faded(question, card) if asks_where or question.has(ASKS_WHAT_HAPPENS) else None
    if asks_where:
        event = event or _usual_end(question, card)
    elif not _asks_what_follows(question, card, event):
        return None
    return _after(question, card, event) if event else None


def _asks_what_follows(question: Question, card: Card, event: Fate | None) -> bool:
    """Whether it asks where the card then goes. A bare "what happens?" may be about what the card does."""
    if event == Fate.RESOLVED and not question.has("happens to|after|back|dark|light"):
        return False
    is_the_victim = not question.others(card) or question.has(f"(?:{MINE}|{THEIRS}) @", card)
    return is_the_victim and question.asks("zone", _ASKS_WHAT_FOLLOWS)


def _is_about_something_else(question: Question, card: Card) -> bool:
    if question.has(ABOUT_ANOTHER) and not question.has(IN_FOCUS, card):
        return True
    is_interaction = question.has(AN_INTERACTION) and not question.asks("zone")
    return (is_interaction or question.has(_ASKS_WHEN)) and not question.has(_WHERE_OUTRIGHT)


def _is_bought_back(question: Question, card: Card) -> bool:
    return has_keyword(card, "buyback") and question.has(_WITH_BUYBACK) and not question.has(_WITHOUT_BUYBACK)


def _usual_end(question: Question, card: Card) -> Fate | None:
    """The fate that "where does it go?" means, with nothing more said."""
    if (
        not all(map(Effect.RECURS.on, question.others(card)))
        or has_keyword(card, "indestructible")
        or card.layout == "adventure"
        or question.has(f"(?<!last )(?<!this )turns?|upkeeps?|eventually|{AT_ONCE}")
    ):
        return None
    is_worded = question.has(f"{IN_FOCUS}|{_WHERE_OUTRIGHT}|where ~(?:it|he|she)|exiled", card)
    if not (is_worded or question.surely_asks("zone")):
        return None
    return Fate.DESTROYED if card.is_permanent else Fate.RESOLVED


def _after(question: Question, card: Card, event: Fate) -> CardRuling | None:
    name = called(card)
    if event == Fate.EXILED:
        reason = "An effect that exiles does so to any card, Robust or Fragile, DARK or LIGHT."
        return question.ruling(card, "zone", "exile", f"{name} is exiled.", reason, "mill-discard")
    if where := _ELSEWHERE.get(event):
        reason = "Fragility changes only where a card goes in place of the graveyard."
        fact = f"{name} goes to its owner's {where}."
        return question.ruling(card, "zone", where, fact, reason, "flicker" if where == "hand" else "fragile")
    if event == Fate.SACRIFICED and _is_for_bolas(question, card):
        fact = f"{name} goes to the graveyard."
        reason = "The sacrifice for casting Bolas goes there, even if it is Fragile."
        return question.ruling(card, "zone", "graveyard", fact, reason, "bolas")
    return bound_for_the_graveyard(question, card, event)


def bound_for_the_graveyard(question: Question, card: Card, event: Fate) -> CardRuling | None:
    kind, emblem, name = fragility(card), emblem_for(question, card), called(card)
    where = kind.destination(light=emblem.is_light)
    has_own_way = Effect.OWN_WAY_OUT.on(card) and (event == Fate.RESOLVED or card.is_permanent)
    if has_own_way and (where == "graveyard" or "shuffle" in card.text.lower()):
        return None
    is_unplayed = event in (Fate.MILLED, Fate.DISCARDED)
    when = "dies" if event == Fate.DESTROYED and "Creature" in card.types else event
    if kind.robust:
        fact, reason = f"{name} goes to the graveyard when it {when}.", f"It is Robust, because {kind.why}."
        anchor = "persist" if card.returns_by else kind.rule
        if event == Fate.DESTROYED and (kinds := reward_kinds(card)):
            reason += f" Its controller may {offer(kinds)}."
    elif emblem.is_light:
        fact, anchor = f"{name} goes to the graveyard when it {when}.", "light"
        reason = f"It loses Fragility while {emblem.told}."
    else:
        fact, reason = _exiled(name, emblem, when)
        anchor = "fragile" if card.is_permanent else "fragile-spells"
        if event == Fate.RESOLVED and has_keyword(card, "buyback"):
            reason += " With its buyback paid, it returns to your hand instead."
    anchor = "mill-discard" if is_unplayed else anchor
    is_ours = where == "exile" and event == Fate.SACRIFICED
    ruling = question.ruling(card, "zone", where, fact, reason, anchor, is_ours=is_ours)
    return ruling if emblem.is_light else as_we_read_it(ruling)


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
    casts = [each for each in question.others(card) if each.name.startswith("Nicol Bolas")]
    is_its_ability = any(map(question.is_theirs, casts)) or question.has("made me|ability|ultimate")
    return (bool(casts) or question.has("bolas")) and not is_its_ability
