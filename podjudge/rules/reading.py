"""A question as one rulebook reads it: slang spelled out, typos mended, and any card picked out."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from podjudge.cards.card import Card
from podjudge.rules.card_names import CardNames
from podjudge.rules.lexicon import Lexicon
from podjudge.rules.mentions import card_in_question, named_card, standing_subject
from podjudge.rules.vocabulary import key_words, spelled_out

SOME_CARD = "this card"

_LONGEST_NAME = 3
"""In words."""


@dataclass(frozen=True)
class Reading:
    text: str
    """What to search for. A card that only lends its text stands here as `SOME_CARD`."""
    card: Card | None = None
    typed_name: str = ""
    asks_standing: bool = False
    """It asks whether the card is legal, Fragile or the like. With no card, the name was not found."""
    has_words: bool = True
    """False for gibberish, which the model would still place somewhere."""
    namesakes: tuple[Card, ...] = ()
    """In place of `card`, when several legends go by the typed name."""
    unknown_name: str = ""
    """What it asks the standing of, if that is neither a card that we know nor plain words."""


def read(
    question: str, lexicon: Lexicon, cards: CardNames, is_word: Callable[[str], bool], terms: Collection[str]
) -> Reading:
    """`question` is tidied. `is_word` vouches for words outside the rulebook: neither typos nor cards."""

    def mended(text: str) -> str:
        return spelled_out(lexicon.corrected(spelled_out(text), is_word, terms))

    def is_ordinary(phrase: str) -> bool:
        if phrase == question and lexicon.is_name(phrase):
            return False
        return lexicon.is_ordinary(phrase) or (" " not in phrase and is_word(phrase))

    if mention := card_in_question(question, cards, is_ordinary, lexicon.traits):
        return Reading(mended(question), *mention, asks_standing=True)
    subject = standing_subject(question, lexicon.traits)
    is_unknown = not lexicon.is_ordinary(mended(subject))
    legends = cards.legends(subject) if is_unknown else ()
    if len(legends) > 1:
        return Reading(mended(question), None, subject, asks_standing=True, namesakes=legends)
    card = legends[0] if legends else None
    # Looking for a misspelt name is slow, and a long run of everyday words is seldom one.
    is_prose = len(words := subject.split()) > 2 and all(map(is_ordinary, words))
    if not card and is_unknown and not is_prose and not is_ordinary(subject):
        card = cards.misspelt(subject)
    if card:
        return Reading(mended(question), card, subject, asks_standing=True)
    if mention := named_card(question, cards, is_ordinary):
        return Reading(mended(f" {question} ".replace(f" {mention.typed} ", f" {SOME_CARD} ")), *mention)
    text = mended(question)
    has_words = lexicon.shares_a_word(text) or any(is_word(word) for word in key_words(text) if len(word) > 2)
    is_name = (
        is_unknown and len(words) <= _LONGEST_NAME and not all(map(is_ordinary, mended(subject).split()))
    )
    return Reading(
        text, asks_standing=is_unknown, has_words=has_words, unknown_name=subject if is_name else ""
    )
