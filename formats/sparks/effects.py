"""What a card's text does to other permanents, as far as it decides which buttons are worth offering."""

from dataclasses import dataclass

from podjudge.cards.card import Card
from podjudge.topics.effects import Effect

MULTIPLIES = {Effect.DOUBLE_COUNTERS: 2, Effect.PREVENT_COUNTERS: 0}
_REMOVES = ("destroy ", "exile ", "return ")
_KINDS = ("Creature", "Artifact", "Enchantment")


@dataclass(frozen=True)
class Effects:
    removes: bool = False
    bounces: bool = False
    holds_in_exile: bool = False
    steals: bool = False
    holds_stolen: bool = False
    copies: bool = False
    kinds: frozenset[str] = frozenset()
    """The types that it can do those to. Empty for any."""
    drains: bool = False
    gains_the_total: bool = False
    multiplier: int | None = None


def effects(card: Card) -> Effects:
    text = card.rules_text.lower()
    sentences = text.replace("\n", ". ").split(". ")
    removal = next(filter(None, map(_removed, sentences)), "")
    theft = next(
        (each for each in sentences if "gain control of " in each or "you control enchanted" in each), ""
    )
    copy = next((each.partition("as a copy of")[2] for each in sentences if "as a copy of" in each), "")
    return Effects(
        removes=bool(removal),
        bounces="hand" in removal,
        holds_in_exile=Effect.HOLD.on(card),
        steals=bool(theft),
        holds_stolen="enchanted" in theft or "as long as" in theft,
        copies=Effect.COPY.on(card),
        kinds=frozenset(kind for kind in _KINDS if _names(kind.lower(), removal or theft or copy)),
        drains="each opponent loses" in text and "gain" in text,
        gains_the_total="life lost this way" in text,
        multiplier=next((times for effect, times in MULTIPLIES.items() if effect.on(card)), None),
    )


def _removed(sentence: str) -> str:
    """The words after "target", if the sentence takes a permanent off the battlefield."""
    before, _, target = sentence.partition("target ")
    on_the_battlefield = {"card", "cards", "spell"}.isdisjoint(target.replace(",", "").split()[:5])
    on_the_battlefield &= not target.startswith(("player", "opponent"))
    return target if on_the_battlefield and any(verb in before for verb in _REMOVES) else ""


def _names(kind: str, words: str) -> bool:
    return kind in words and f"non{kind}" not in words
