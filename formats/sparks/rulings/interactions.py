"""Where Fragility meets what a card does. Each is found from that card's text, and is our own reading."""

from dataclasses import replace

from formats.sparks.fragility import fragility
from formats.sparks.rulings.abilities import reward_kinds
from formats.sparks.rulings.fragile import (
    COUNTERS,
    FADE_FOCUS,
    FADING,
    MADE_BY_IT,
    RUNS_OUT,
    asks_robust,
    entering,
)
from formats.sparks.rulings.side_asked_about import Emblem, emblem_for, own_side
from formats.sparks.rulings.zones import bound_for_the_graveyard
from podjudge.card_rulings.fates import ASKS_WHERE, IN_FOCUS, Fate, event_of
from podjudge.card_rulings.question import MINE, THEIRS, WHOSE, CardRuling, Question, called
from podjudge.cards.card import Card
from podjudge.cards.oracle.effects import Effect, has_keyword
from podjudge.cards.oracle.on_permanents import MULTIPLIES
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
        "A permanent that changes hands through {} keeps its fade counters, and fades by its new "
        "controller's emblem and upkeep.",
    ),
    Effect.FACE_DOWN: (
        "face-down",
        "A permanent that is face down through {} is Fragile, with no fade counters.",
    ),
    Effect.DOUBLE_COUNTERS: (
        "doubling",
        "{} doubles the fade counters that its controller's permanents get.",
    ),
    Effect.PREVENT_COUNTERS: (
        "doubling",
        "{} prevents fade counters, so a Fragile permanent enters with none and goes at the next upkeep.",
    ),
    Effect.OTHERS_DEATH: (
        "dies",
        "{} does not see a DARK player's Fragile creature die, as it is exiled instead.",
    ),
    Effect.OWN_LEAVING: (
        "until-it-leaves",
        "When {} fades away or is exiled it leaves the battlefield, so that ability of it triggers.",
    ),
    Effect.OWN_DEATH: (
        "dies",
        "While {} is Fragile it is exiled instead of dying, so its own “dies” ability does not trigger.",
    ),
    Effect.GRANT_FLASHBACK: ("flashback", "{} cannot give flashback to a Fragile spell that was exiled."),
    Effect.PROLIFERATE: ("proliferate", "{} can add a fade counter to each permanent that has one."),
    Effect.REMOVE_COUNTERS: (
        "fading",
        "{} can remove fade counters, and losing the last one that way counts as it does in an upkeep.",
    ),
    Effect.EXTRA_TURN: (
        "extra-turns",
        "An extra turn from {} is a whole turn: fade counters come off, and the emblem drains or gives life.",
    ),
    Effect.TOKENS: ("tokens", "The tokens that {} makes are not Fragile, and never fade."),
    Effect.WIPE: (
        "wipes",
        "Of what {} destroys, a DARK player's Fragile cards are exiled and the rest go to the graveyard.",
    ),
}

_FRAGILITY = f"{FADING}|fragile|fragility|robust|dark|light|emblem"
_LASTING = "dice|stay forever|how many turns|stick around|how long ~(?:last|stay|around)"
_FADE_COUNTERS = f"{FADING}|fragile|fragility|robust|{COUNTERS}|{_LASTING}"
_STOLEN = "st(?:ole|olen|eals?|ealing)|(?:took|take|takes|gain|gains|gained) control"
_AFRESH = (
    "reset(?:s|ting)?|refresh(?:es)?|restarts?|renews?|fresh|refill|top (?:it )?up"
    "|back (?:up )?(?:to|at) (?:full|\\d)"
)
_BLINKED = "blink(?:s|ed|ing)?|bounc(?:e|es|ed|ing)|recast|replay"
_FACE_DOWN = "face[ -]down|face[ -]up|(?:un|mega)?morph(?:s|ed|ing)?|manifest(?:ed)?|disguised?|cloaked"
_DEATH = "die|dies|died|dying|death|killed|destroyed|sacrificed?|exiled|fades?|faded|fading"
_PAYS_OFF = (
    "triggers?|triggered|draw|drain|drains|see|sees|work|works|(?<!fade )counts?|get (?:the|my|an?|two)"
    "|make|ability|leaves? an?|give"
)
_DOES_TO_OTHERS = (
    "(?:creature|permanent|guy|thing|token|spell|card|legend|artifact)s?|stuff|everything|board|them|whose"
    "|cop(?:y|ies|ied|ying)|flashback|useless|(?:double|add|stop|prevent|affect|work|see|save|help)s?"
    f"|do (?:to|anything)|triggers?|@ (?:it|on|and|with|to|versus|{MINE}|{THEIRS})|(?:with|under|from|by) @"
)
_ON_FADING = f"(?:{FADING}|fragile|robust)"
_SIDE_EFFECTS = {
    Effect.TOKENS: f"tokens? ~{_ON_FADING}|{_ON_FADING} ~tokens?|tokens? ~get counters"
    f"|{MADE_BY_IT} ~{_ON_FADING}",
    Effect.PROLIFERATE: f"(?:proliferat(?:e|es|ing)|@ (?:adds?|puts?|keeps?|works?)) ~{_ON_FADING}",
    Effect.REMOVE_COUNTERS: f"(?:remov(?:e|es|ing)|strips?|@ (?:on|kills?|takes?|works?)) ~{_ON_FADING}",
    Effect.OWN_LEAVING: f"(?:get|triggers?|make|leaves?) (?!fade|counters)~(?:when|if) ~(?:{FADING})",
    Effect.EXTRA_TURN: f"{FADING}|{COUNTERS}|emblem|(?:lose|gain|costs?) ~life|drain",
}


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
    if not means or not question.has(_FADE_COUNTERS if card else _ON_FADING):
        return None
    doubles, prevents = Effect.DOUBLE_COUNTERS.on(means), Effect.PREVENT_COUNTERS.on(means)
    if not (doubles or prevents):
        if "+1/+1" not in means.text or _asks_its_own(question, means):
            return None
        fact, reason = f"{called(means)} does nothing to fade counters.", "It names another kind of counter."
        return _meeting(question, means, "doubling", fact, reason)
    is_across_the_table = card and doubles and question.is_theirs(card) != question.is_theirs(means)
    if is_across_the_table and "half" in means.text:
        return None
    if not card or is_across_the_table:
        return _general(question, means, Effect.DOUBLE_COUNTERS, Effect.PREVENT_COUNTERS)
    plain = entering(question, card)
    if not plain.value or not isinstance(plain.value, int):
        return plain if question.has(_FRAGILITY) else None
    counters = plain.value * MULTIPLIES[Effect.DOUBLE_COUNTERS if doubles else Effect.PREVENT_COUNTERS]
    fact = f"With {called(means)}, {called(card)} enters with {plural(counters, 'fade counter')}"
    fact += "." if emblem_for(question, card).side or card.fading else " if you are DARK."
    reason = (
        f"Its {plain.value} are doubled." if doubles else "So it is exiled at its controller's next upkeep."
    )
    return _ours(question, replace(plain, value=counters), fact, reason, "doubling")


def copies(question: Question) -> CardRuling | None:
    means = _doing(question, Effect.COPY, Effect.TOKEN_COPY)
    card = _affected(question, means)
    if not question.has(_FADE_COUNTERS):
        return None
    if not means:
        return _copy_of(question, card) if card else None
    if not Effect.COPY.on(means):
        return _general(question, means, Effect.TOKEN_COPY)
    if not card:
        is_itself = asks_robust(question) and not question.has("cop(?:y|ies|ying|ied)|# (?:of|on|as)")
        if is_itself or question.has("(?:no|not|nothing|without) ~cop(?:y|ying)"):
            return None
        anchor, sentence = MEETINGS[Effect.COPY]
        reason = "Rarity is not copied."
        return _meeting(question, means, anchor, sentence.format(called(means)), reason)
    return _as_a_copy(question, card, means, f"As a copy of {called(card)}, {called(means)}")


def _copy_of(question: Question, card: Card) -> CardRuling | None:
    """The ruling on a copy of the card, where the question does not name the card that copies."""
    if question.has(f"token (?:copy |copies )?of {WHOSE}@|@ token", card):
        fact = f"A token copy of {called(card)} gets no fade counters for Fragility, and never fades."
        is_plain = card.fading is None
        return question.ruling(card, "fade", 0, fact, "", "copies", is_ours=True) if is_plain else None
    if question.has(f"(?:cop(?:y|ies|ied|ying)|clon(?:es?|ed|ing)) (?:of )?{WHOSE}@", card):
        return _as_a_copy(question, card, card, f"A card that copies {called(card)}")
    return None


def _as_a_copy(question: Question, original: Card, card: Card, subject: str) -> CardRuling:
    kind = fragility(original, copied=True, by=card)
    emblem = emblem_for(question, card) if card != original else Emblem(own_side(question))
    counters = kind.counters(light=emblem.is_light)
    fact = f"{subject} enters with {plural(counters, 'fade counter')}"
    fact += "." if emblem.side or kind.robust else f" if {emblem.told}."
    reason = f"The copy is Robust, because {kind.why}." if kind.robust else "The copy is Fragile."
    if emblem.is_light and not kind.robust:
        reason = f"The copy loses Fragility while {emblem.told}."
    elif original.mythic and not kind.robust:
        reason += " Rarity is not copied."
    return question.ruling(card, "fade", counters, fact, reason, "copies", is_ours=True)


def control(question: Question) -> CardRuling | None:
    means = _doing(question, Effect.STEAL)
    if not (means or question.has(_STOLEN)) or not question.has(f"{_FADE_COUNTERS}|whose (?:upkeep|emblem)"):
        return None
    fades = question.has(f"@ (?:{FADING}|runs out|ran out)|{RUNS_OUT}", means)
    if means and "Aura" in means.subtypes and fades and question.has("back|returns?|keep|lose|happens"):
        fact = f"When {called(means)} leaves, what it took goes back with the counters that it has."
        return _meeting(question, means, "until-it-leaves", fact, "Fading away counts as leaving.")
    card = _affected(question, means)
    if card and fragility(card).robust:
        return entering(question, card)
    if card and not means:
        fact = (
            f"Stolen, {called(card)} keeps its fade counters, and loses them in its new controller's upkeep."
        )
        return _meeting(question, card, "control", fact, "Under a LIGHT player it stops fading.")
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
        not question.has(f"{_DEATH}|fragile (?:creatures?|guys?)|(?:when|while) (?:i am )?dark")
        or not question.has(_PAYS_OFF)
        or question.has("proliferate|rewards?|bonus")
    ):
        return None
    watcher = _doing(question, Effect.OTHERS_DEATH)
    card = _affected(question, watcher) if watcher else _doing(question, Effect.OWN_DEATH)
    if not card or "Creature" not in card.types:
        return _general(question, watcher, Effect.OTHERS_DEATH) if question.has(_FRAGILITY) else None
    if reward_kinds(card) and question.surely_asks("reward") and not question.has("triggers?"):
        return None
    event = event_of(question, card)
    if event not in (None, Fate.DESTROYED, Fate.SACRIFICED):
        return None
    ruling = bound_for_the_graveyard(question, card, Fate.DESTROYED)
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
        is_asked = question.has(f"{_FRAGILITY}|exiled|useless|(?:works?|do anything) (?:,|here|in)")
        return _general(question, means, Effect.GRANT_FLASHBACK) if is_asked else None
    card = spells[0]
    if asks_robust(question) or spells[1:] or not (means or (is_said and has_keyword(card, "flashback"))):
        return None
    if question.has("costs?|pay|speed|counter(?:ed)?|discard(?:ed)?|mill(?:ed)?"):
        return None
    if question.has(
        "(?:after|with|for|using|via) (?:its |the )?flashback|flashed (?:it |# )?back"
    ) and question.has(ASKS_WHERE):
        fact, reason = f"{called(card)} is exiled after it is flashed back.", "Flashback itself says so."
        return question.ruling(card, "zone", "exile", fact, reason, "flashback")
    ruling = bound_for_the_graveyard(question, card, Fate.RESOLVED)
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
    if not means or question.others(means) or not asked:
        return None
    return _general(question, means, Effect.WIPE)


def side_effects(question: Question) -> CardRuling | None:
    for effect, pattern in _SIDE_EFFECTS.items():
        means = _doing(question, effect)
        if means and question.has(pattern, means):
            return _general(question, means, effect, is_asked=True)
    return None


def _doing(question: Question, *effects: Effect) -> Card | None:
    """The named card that does one of these. Of two, the one that is not asked about."""
    able = [card for card in question.cards if any(effect.on(card) for effect in effects)]
    if question.has(ASKS_WHERE) and not question.has(RUNS_OUT) and Effect.OWN_DEATH not in effects:
        # Whatever it does, a card that was itself removed is not doing it here.
        victim = question.subject(IN_FOCUS)
        able = [card for card in able if card != victim or not question.has(f"(?:{MINE}|{THEIRS}) @", card)]
    subject = question.subject(FADE_FOCUS) if able[1:] else None
    return next((card for card in able if card != subject), None)


def _affected(question: Question, means: Card | None) -> Card | None:
    others = [card for card in question.cards if card != means and card.is_permanent]
    return others[0] if len(others) == 1 else None


def _is_only(question: Question, card: Card, effect: Effect) -> bool:
    return question.cards == [card] and effect.on(card)


def _asks_its_own(question: Question, card: Card) -> bool:
    """Whether it asks of the card's own fading, and not what it does: "is Restoration Angel fragile?"."""
    own = (
        f"{FADE_FOCUS}|is {WHOSE}@ (?:robust|fragile)"
        "|@ (?:robust|fragile|fade counters|fade count|counters) ,"
        f"|@ (?:comes|enters)|where (?:does|do) {WHOSE}@|how long ~@|played @ ,"
    )
    is_its_own = question.has(own, card) or asks_robust(question) or not question.has(_DOES_TO_OTHERS, card)
    return not question.others(card) and is_its_own and not question.has(_AFRESH)


def _general(
    question: Question, means: Card | None, *effects: Effect, is_asked: bool = False
) -> CardRuling | None:
    if not means or (not is_asked and _asks_its_own(question, means)):
        return None
    met = meeting(means, *effects)
    return _meeting(question, means, *met, "") if met else None


def meeting(card: Card, *effects: Effect) -> tuple[str, str] | None:
    """The passage and the sentence for the first of these that the card does."""
    exiles, is_robust = Effect.EXILE.on(card) or Effect.EXILE_INSTEAD.on(card), fragility(card).robust
    for effect in effects:
        is_moot = {Effect.WIPE: exiles, Effect.OWN_DEATH: is_robust, Effect.OWN_LEAVING: is_robust}.get(
            effect
        )
        if effect.on(card) and not is_moot:
            anchor, sentence = MEETINGS[effect]
            return anchor, sentence.format(called(card))
    return None


def _ours(question: Question, ruling: CardRuling, fact: str, reason: str, anchor: str) -> CardRuling:
    return replace(ruling, fact=fact, reason=reason, rule=question.deck.spec.cite(anchor), is_ours=True)


def _meeting(question: Question, card: Card, anchor: str, fact: str, reason: str) -> CardRuling:
    return question.ruling(card, "interaction", anchor, fact, reason, anchor, is_ours=True)
