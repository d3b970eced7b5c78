"""The words that sites and players put over the parts of a deck."""

import re

from podjudge.decks.decklist import Zone

_ZONES = {
    Zone.MAIN: r"main( ?(deck|board))?|deck( ?list)?|the 9[89]|9[89]|library|md",
    Zone.COMMANDER: r"(my )?(commander|general|cmdr|cdr)(s|\(s\))?|command zone|partners?( commanders?)?",
    Zone.COMPANION: r"companions?",
    Zone.SIDEBOARD: r"side( ?(board|deck))?|sb|outside( the game)?",
    Zone.MAYBEBOARD: (
        r"maybe( ?board)?|considering|wish ?(list|board)|acquire( ?board)?|scratchpad"
        r"|attractions|stickers|sticker sheets|contraptions|planes|schemes|conspiracy|avatar|dungeon"
    ),
    Zone.TOKENS: r"tokens?( (and|&) extras)?",
}
_ZONE = re.compile("|".join(f"(?P<{zone.name}>{words})" for zone, words in _ZONES.items()), re.IGNORECASE)
_GROUP = re.compile(
    r"(?:(?:non-?(?:basic|land|creature)?|basic|legendary|other|utility|mana|card|board|spot|artifact)"
    r" ?){0,3}"
    r"(?:(?:creature|instant|artifact|enchantment|planeswalker|land|spell|battle|basic|legend|other|card"
    r"|rock|dork|tutor|wipe|finisher|wincon|win condition|counter|combo|permanent|colou?r|name)s?"
    r"|sorcery|sorceries|ramp|draw|advantage|removal|interaction|protection|recursion|utility|base|misc"
    r"|equipment|white|blue|black|red|green|gold|multi-?colou?r(?:ed)?|colou?rless|counterspells|about)",
    re.IGNORECASE,
)
_TALLY = re.compile(r"[\s:–—-]{0,4}[(\[]?x?\d+(?: cards?)?[)\]]?$|^\d+ (?=\D)")
_DECORATION = " \t:#/*_=-–—~[]<>"


def zone_named(words: str) -> Zone | None:
    """The zone that a heading, a category or a cell names."""
    match = _ZONE.fullmatch(words.strip())
    return Zone[str(match.lastgroup)] if match else None


def is_group(words: str) -> bool:
    """A common heading within the deck, such as `Creatures` or `Instants & Sorceries`."""
    return all(_GROUP.fullmatch(part.strip()) for part in re.split(r"[&/+]| and ", words))


def is_heading(words: str) -> bool:
    return bool(_ZONE.fullmatch(words) or (_GROUP.match(words) and is_group(words)))


def heading_words(line: str) -> str:
    """`Creatures`, from `## Creatures (25):` or `25 CREATURES`."""
    words = line.rstrip(_DECORATION.replace("]", "")).lstrip(_DECORATION)
    return _TALLY.sub("", words).strip(_DECORATION) or words
