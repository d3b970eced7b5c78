"""The effects in a card's text that a format's rules can turn on."""

import re
from enum import Enum
from functools import lru_cache

from podjudge.cards.card import Card
from podjudge.cards.notation import without_reminders

_THING = r"(?:creature|permanent|artifact|enchantment|planeswalker)"
_COST = re.compile(r"—| [{(\d]")


class Effect(Enum):
    """A kind of effect.

    Each is a pattern of rules text in lower case, in which the card calls itself `this`.
    """

    FLICKER = re.compile(
        r"exile [^.\n]{0,80}(?:target|each|any number|this)[^.\n]{0,80}(?:, then|\. (?:if you do, )?"
        r"|\. at the [^.,]{0,80},) ?"
        r"return (?:it|them|that card|those cards|the exiled cards?)(?: \w+)? to the battlefield"
    )
    HOLD = re.compile(
        r"exile [^.\n]{0,160} until (?:this|that|target)[\w ]{0,80} leaves the battlefield"
        r"|when this[\w ]{0,80} leaves the battlefield, [\w ]{0,80}returns? (?:the exiled|all cards exiled"
        r"|that card|each card exiled|to [\w ]{1,20} all cards they own exiled)"
        r"|(?:^|\n)champion an? "
    )
    EXILE = re.compile(
        r"exiles? (?:up to \w+ |another |x |two )?(?:other )?(?:target|that|all"
        rf"|each) [\w ,-]{{0,60}}?(?:{_THING}|spell|land)s?\b"
        r"(?! cards?)|countered this way, exile"
    )
    EXILE_INSTEAD = re.compile(
        r"(?:if an? card(?: or token)? would be put into [\w' ]{0,80}graveyard[\w ]{0,80}"
        r"|creature[\w ]{0,80} would die(?: this turn)?), (?:instead )?exile"
    )
    BOUNCE = re.compile(
        r"returns? (?:up to \w+ |another |x |two )?(?:target|all|each|an?) (?!land|[^.\n]{0,80}card)"
        r"[^.\n]{0,80}to (?:its|their) owners?'s? hands?"
    )
    TUCK = re.compile(
        rf"put (?:target|all) [\w ,]{{0,80}}{_THING}s? (?:on top|on the bottom|into its owner's library)"
        r"|owner of target [\w ]{1,40} (?:shuffles|puts) it"
    )
    COUNTER = re.compile(r"counter target [\w ,]{0,80}spell")
    DESTROY = re.compile(
        r"destroy (?:up to \w+ |another |x |two )?(?:target|all|each|that)"
        r"|deals [\w ]{0,80}damage [\w ]{0,80}(?:any target|targets|creature)|gets? -[\dx]+/-[\dx]+"
        r"|\bfights?\b"
    )
    EDICT = re.compile(
        r"(?:player|opponent) sacrifices|sacrifice (?:an?|another) (?:creature|artifact|permanent)"
    )
    RECURS = re.compile(r"(?:return|put) target [^.\n]{0,60}card from (?:your|a) graveyard")
    DISCARD = re.compile(r"(?:player|opponent) discards|discard (?:a|two|three|your)")
    MILL = re.compile(r"\bmills?\b")
    WIPE = re.compile(r"destroy (?:all|each) |damage to each creature|all creatures get -")
    COPY = re.compile(r"enters?(?: the battlefield)?(?: tapped)? as a copy")
    TOKEN_COPY = re.compile(r"tokens? that(?:'s a| are) cop(?:y|ies)")
    STEAL = re.compile(r"gains? control of|you control enchanted|exchange control")
    FACE_DOWN = re.compile(r"(?:^|\n)(?:morph|megamorph|disguise)\b|\b(?:manifest|cloak)s?\b")
    DOUBLE_COUNTERS = re.compile(r"one or more counters on a permanent[^.\n]{0,80}twice that many")
    ADD_COUNTERS = re.compile(r"one or more (?:\S+ )?counters[^.\n]{0,80}(?:that many|twice)")
    PREVENT_COUNTERS = re.compile(r"counters can't be put on artifacts, creatures, enchantments")
    CHANGES_COUNTERS = re.compile(
        r"counters? (?:can't|would) be put|would put one or more counters|can't (?:have|get) counters"
        r"|proliferate|(?:remove|move) (?:an?|all|any number of|up to \w{1,9}) counters?|kind of counter"
    )
    REMOVE_COUNTERS = re.compile(
        r"remove (?:an?|all|any number of|up to \w{1,9}) counters? from (?:target|all|each|among|an?)"
    )
    PROLIFERATE = re.compile(r"\bproliferate")
    TOKENS = re.compile(r"creates? [^.\n]{0,80}\btokens?\b")
    EXTRA_TURN = re.compile(r"takes? (?:an|two) extra turn")
    OWN_COUNTERS = re.compile(r"(?:enters|escapes)[\w ]{0,20} with [^.\n]{0,40}counters? on")
    OWN_DEATH = re.compile(
        r"when(?:ever)? this(?: creature)? (?:enters (?:the battlefield )?or |or another [\w ]{1,40} )?dies"
    )
    OWN_LEAVING = re.compile(r"when this[\w ]{0,40} leaves the battlefield")
    OTHERS_DEATH = re.compile(
        r"(?:whenever (?:this[\w ]{0,80} or )?(?:an?|another|one or more)"
        r"|when(?:ever)? (?:equipped|enchanted)) [^,.\n]{0,80}\bdies?\b"
    )
    GRANT_FLASHBACK = re.compile(r"(?:gains?|has|have) flashback")
    OWN_WAY_OUT = re.compile(
        r"(?:^|[.\n] ?)(?:exile this(?: spell| card)?\b(?![^.\n]{0,80}:)|shuffle this"
        r"|put this[\w ]{0,80} on the bottom)"
        r"|if this[\w ]{0,80} would (?:die|be put into)|(?:^|\n)(?:rebound|madness|cipher)\b"
    )
    YOU_WIN = re.compile(r"\byou win the game")
    LOSE = re.compile(
        r"(?<!can't )(?<!don't )(?<!would )(?<!a player )(?<!another player )(?<!an opponent )"
        r"\bloses? the game"
    )

    def on(self, card: Card) -> bool:
        return bool(self.value.search(_plain_text(card.text, *(face.name for face in card.faces))))


def has_keyword(card: Card, keyword: str) -> bool:
    """Whether its front has the keyword itself, rather than granting it or naming it."""
    abilities = (each for line in card.front.text.lower().splitlines() for each in line.split(", "))
    return any(_COST.split(each)[0] == keyword for each in abilities)


@lru_cache(256)
def _plain_text(printed: str, *names: str) -> str:
    """A card's text in lower case, without reminder text, and with "this" for its name.

    It takes no `Card`, since cards are equal by name and a new catalogue may give one other text.
    """
    text = without_reminders(printed)
    for name in names:
        text = text.replace(name, "this").replace(name.partition(",")[0], "this")
    return text.lower()
