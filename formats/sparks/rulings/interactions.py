"""Where Fragility meets what a card does. Each is found from that card's text, and is our own reading."""

from dataclasses import replace

from formats.sparks.fragility import fragility
from formats.sparks.rulings.fragile import (
    COUNTERS,
    FADE_FOCUS,
    FADING,
    RUNS_OUT,
    bound_for_the_graveyard,
    entering,
)
from formats.sparks.rulings.sides import emblem_for
from podjudge.cards.card import Card
from podjudge.topics.effects import Effect, has_keyword
from podjudge.topics.events import ASKS_WHERE, Event, event_of
from podjudge.topics.question import WHOSE, CardRuling, Question, called
from podjudge.words import plural

# What the format makes of each kind of card: the passage, and a sentence about the card.
MEETINGS = {
    Effect.FLICKER: (
        "flicker",
        "What {} returns is a new object, with fresh fade counters if it is Fragile.",
    ),
    Effect.HOLD: (
        "until-it-leaves",
        "When {} leaves, by fading too, the card that it exiled comes back with fresh fade counters if "
        "Fragile.",
    ),
    Effect.BOUNCE: (
        "flicker",
        "A Fragile permanent that {} bounces gets fresh fade counters when it is recast.",
    ),
    Effect.COPY: ("copies", "{} is Robust or Fragile, and gets fade counters, as the card that it copies."),
    Effect.TOKEN_COPY: ("copies", "The token copies that {} makes never fade."),
    Effect.STEAL: (
        "control",
        "A permanent that {} takes keeps its fade counters, and fades by its new controller's emblem "
        "and upkeep.",
    ),
    Effect.FACE_DOWN: (
        "face-down",
        "A permanent that is face down through {} is Fragile, with no fade counters.",
    ),
    Effect.DOUBLE_COUNTERS: ("doubling", "{} doubles the fade counters that your permanents get."),
    Effect.PREVENT_COUNTERS: (
        "doubling",
        "{} prevents fade counters, so a Fragile permanent enters with none and goes at the next upkeep.",
    ),
    Effect.OTHERS_DEATH: (
        "dies",
        "{} does not see a DARK player's Fragile creature die, as it is exiled instead.",
    ),
    Effect.GRANT_FLASHBACK: ("flashback", "{} cannot give flashback to a Fragile spell that was exiled."),
    Effect.WIPE: ("wipes", "What {} removes goes by its own controller's emblem, a card at a time."),
}

_FRAGILITY = f"{FADING}|fragile|fragility|robust|dark|light|emblem"
_FADE_COUNTERS = f"{_FRAGILITY}|{COUNTERS}"
_AFRESH = "reset(?:s|ting)?|refresh(?:es)?|restarts?|renews?|fresh|refill|top (?:it )?up"
_BLINKED = "blink(?:s|ed|ing)?|bounc(?:e|es|ed|ing)|recast|replay"
_FACE_DOWN = "face[ -]down|face[ -]up|(?:un|mega)?morph(?:s|ed|ing)?|manifest(?:ed)?|disguised?|cloaked"
_DEATH = "die|dies|died|dying|death|killed|destroyed|sacrificed?|exiled|fades?|faded|fading"
_PAYS_OFF = (
    "triggers?|triggered|draw|drain|drains|see|sees|work|works|count|counts|get (?:the|my|an?|two)"
    "|make|ability"
)


def flicker(question: Question) -> CardRuling | None:
    means = _doing(question, Effect.FLICKER, Effect.BOUNCE)
    if not question.has(f"{_FADE_COUNTERS}|{_AFRESH}") or question.has(ASKS_WHERE):
        return None
    card = _affected(question, means)
    if card and (means or question.has(_BLINKED)) and not _is_only(question, card, Effect.FLICKER):
        ruling = entering(question, card)
        if not ruling.value:
            return ruling
        fact = ruling.fact.replace(" enters with ", " comes back with a fresh set of ", 1)
        return _ours(
            question, ruling, fact, "Flickered, or bounced and cast again, it is a new object.", "flicker"
        )
    return _general(question, means, Effect.FLICKER, Effect.BOUNCE)


def doubling(question: Question) -> CardRuling | None:
    means = _doing(question, Effect.DOUBLE_COUNTERS, Effect.PREVENT_COUNTERS, Effect.ADD_COUNTERS)
    card = _affected(question, means)
    if not means or not question.has(_FRAGILITY if not card else _FADE_COUNTERS):
        return None
    doubles, prevents = Effect.DOUBLE_COUNTERS.on(means), Effect.PREVENT_COUNTERS.on(means)
    if not (doubles or prevents):
        if "+1/+1" not in means.text or _asks_its_own(question, means):
            return None
        fact, reason = f"{called(means)} does nothing to fade counters.", "It names another kind of counter."
        return _meeting(question, means, "doubling", fact, reason)
    if not card:
        return _general(question, means, Effect.DOUBLE_COUNTERS, Effect.PREVENT_COUNTERS)
    plain = entering(question, card)
    if not plain.value or not isinstance(plain.value, int):
        return plain if question.has(_FRAGILITY) else None
    counters = 2 * plain.value if doubles else 0
    fact = f"With {called(means)}, {called(card)} enters with {plural(counters, 'fade counter')}"
    fact += "." if emblem_for(question, card).side or card.fading else " if you are DARK."
    reason = (
        f"Its {plain.value} are doubled." if doubles else "So it is exiled at its controller's next upkeep."
    )
    return _ours(question, replace(plain, value=counters), fact, reason, "doubling")


def copies(question: Question) -> CardRuling | None:
    means = _doing(question, Effect.COPY, Effect.TOKEN_COPY)
    card = _affected(question, means)
    if not means or not question.has(_FADE_COUNTERS):
        return None
    if not Effect.COPY.on(means):
        return _general(question, means, Effect.TOKEN_COPY)
    if not card:
        if question.has("is # (?:robust|fragile)") and not question.has("cop(?:y|ies|ying|ied)"):
            return None
        anchor, sentence = MEETINGS[Effect.COPY]
        reason = "Rarity is not copied."
        return _meeting(question, means, anchor, sentence.format(called(means)), reason)
    kind, emblem = fragility(card, copied=True), emblem_for(question, means)
    counters = kind.counters(light=emblem.is_light)
    fact = f"As a copy of {called(card)}, {called(means)} enters with {plural(counters, 'fade counter')}"
    fact += "." if emblem.side or kind.robust else f" if {emblem.told}."
    reason = f"The copy is Robust, because {kind.why}." if kind.robust else "The copy is Fragile."
    if card.mythic and not kind.robust:
        reason += " Rarity is not copied."
    return question.ruling(means, "fade", counters, fact, reason, "copies", is_ours=True)


def control(question: Question) -> CardRuling | None:
    means = _doing(question, Effect.STEAL)
    if not means or not question.has(f"{_FADE_COUNTERS}|whose upkeep"):
        return None
    fades = question.has(f"@ (?:{FADING}|runs out|ran out)|{RUNS_OUT}", means)
    if "Aura" in means.subtypes and fades and question.has("back|returns?|keep|lose|happens"):
        fact = f"When {called(means)} leaves, what it took goes back with the counters that it has."
        return _meeting(question, means, "until-it-leaves", fact, "Fading away counts as leaving.")
    card = _affected(question, means)
    if card and fragility(card).robust:
        return entering(question, card)
    return _general(question, means, Effect.STEAL)


def until_it_leaves(question: Question) -> CardRuling | None:
    means = _doing(question, Effect.HOLD)
    if not question.has(_FADE_COUNTERS) or not question.has(
        "back|returns?|returned|happens|stays?|free|released?"
    ):
        return None
    return _general(question, means, Effect.HOLD, is_asked=True)


def face_down(question: Question) -> CardRuling | None:
    card = question.subject(FADE_FOCUS)
    if not card or not question.has(_FACE_DOWN) or not question.has(f"{_FADE_COUNTERS}|how long"):
        return None
    if not card.is_permanent or ("anifest" in card.text and not question.has(FADE_FOCUS, card)):
        return _general(question, card, Effect.FACE_DOWN, is_asked=True)
    plain = entering(question, card)
    if question.has("face[ -]up|unmorph(?:s|ed|ing)?|flip (?:it|#)"):
        fact = plain.fact.replace(" enters with ", " gets ", 1)
        return _ours(
            question,
            plain,
            f"Turned face up, {fact}",
            "That is what it would have entered with.",
            "face-down",
        )
    fact = f"Face down, {called(card)} enters with no fade counters."
    reason = (
        "It is Fragile with mana value 0, so while you are DARK it goes at your next upkeep unless turned "
        "face up."
    )
    return _ours(question, replace(plain, value=0), fact, reason, "face-down")


def dies(question: Question) -> CardRuling | None:
    if (
        not question.has(f"{_DEATH}|fragile creatures?")
        or not question.has(_PAYS_OFF)
        or question.has("proliferate|rewards?|bonus")
    ):
        return None
    watcher = _doing(question, Effect.OTHERS_DEATH)
    card = _affected(question, watcher) if watcher else _doing(question, Effect.OWN_DEATH)
    if not card or "Creature" not in card.types:
        return _general(question, watcher, Effect.OTHERS_DEATH) if question.has(_FRAGILITY) else None
    event = event_of(question, card)
    if event not in (None, Event.DESTROYED, Event.SACRIFICED):
        return None
    ruling = bound_for_the_graveyard(question, card, Event.DESTROYED)
    if not ruling or (ruling.value == "graveyard" and watcher and not question.has(_FRAGILITY)):
        return None
    whose = called(watcher) if watcher else "its own ability"
    if ruling.value == "graveyard":
        return replace(ruling, reason=f"{ruling.reason} So it does die, and {whose} triggers.")
    return _ours(
        question, ruling, ruling.fact, f"Exiled instead, it never dies, so {whose} does not trigger.", "dies"
    )


def flashback(question: Question) -> CardRuling | None:
    means = _doing(question, Effect.GRANT_FLASHBACK)
    spells = [card for card in question.cards if not card.is_permanent and card != means]
    is_said = question.has("flashback|flash(?:ed|ing)? (?:it |# |that )?back")
    if not spells:
        is_asked = question.has(f"{_FRAGILITY}|exiled|work|works|useless|do anything")
        return _general(question, means, Effect.GRANT_FLASHBACK) if is_asked else None
    card = spells[0]
    if spells[1:] or not (means or (is_said and has_keyword(card, "flashback"))):
        return None
    if question.has("costs?|pay|speed|counter(?:ed)?|discard(?:ed)?|mill(?:ed)?"):
        return None
    if question.has(
        "(?:after|with|for|using|via) (?:its |the )?flashback|flashed (?:it |# )?back"
    ) and question.has(ASKS_WHERE):
        fact, reason = f"{called(card)} is exiled after it is flashed back.", "Flashback itself says so."
        return question.ruling(card, "zone", "exile", fact, reason, "flashback")
    ruling = bound_for_the_graveyard(question, card, Event.RESOLVED)
    if not ruling:
        return None
    then = "From the graveyard it can be flashed back."
    if ruling.value == "exile":
        then = "Once exiled, it cannot be flashed back."
    cited = question.deck.spec.cite("flashback")
    return replace(
        ruling, reason=f"{ruling.reason} {then}", rule=cited, is_ours=ruling.is_ours or bool(means)
    )


def wipes(question: Question) -> CardRuling | None:
    means = _doing(question, Effect.WIPE)
    asked = question.has("creatures|permanents|everything|board|stuff|legends|artifacts") and question.has(
        f"{_FRAGILITY}|{ASKS_WHERE}|rewards?"
    )
    if not means or question.others(means) or not asked or Effect.EXILE.on(means):
        return None
    return _general(question, means, Effect.WIPE)


def _doing(question: Question, *effects: Effect) -> Card | None:
    """The named card that does one of these. Of two, the one that is not asked about."""
    able = [card for card in question.cards if any(effect.on(card) for effect in effects)]
    subject = question.subject(FADE_FOCUS) if able[1:] else None
    return next((card for card in able if card != subject), None)


def _affected(question: Question, means: Card | None) -> Card | None:
    others = [card for card in question.cards if card != means and card.is_permanent]
    return others[0] if len(others) == 1 else None


def _is_only(question: Question, card: Card, effect: Effect) -> bool:
    return question.cards == [card] and effect.on(card)


def _asks_its_own(question: Question, card: Card) -> bool:
    """As in "how many fade counters does Restoration Angel get?", which is not about what it does."""
    own = (
        f"{FADE_FOCUS}|is {WHOSE}@ (?:robust|fragile)"
        "|@ (?:robust|fragile|fade counters|fade count|counters) ,"
        f"|@ (?:comes|enters)|where (?:does|do) {WHOSE}@|how long ~@|played @ ,"
    )
    return not question.others(card) and question.has(own, card) and not question.has(_AFRESH)


def _general(
    question: Question, means: Card | None, *effects: Effect, is_asked: bool = False
) -> CardRuling | None:
    if not means or (not is_asked and _asks_its_own(question, means)):
        return None
    for effect in effects:
        if effect.on(means):
            anchor, sentence = MEETINGS[effect]
            return _meeting(question, means, anchor, sentence.format(called(means)), "")
    return None


def _ours(question: Question, ruling: CardRuling, fact: str, reason: str, anchor: str) -> CardRuling:
    return replace(ruling, fact=fact, reason=reason, rule=question.deck.spec.cite(anchor), is_ours=True)


def _meeting(question: Question, card: Card, anchor: str, fact: str, reason: str) -> CardRuling:
    return question.ruling(card, "interaction", anchor, fact, reason, anchor, is_ours=True)
