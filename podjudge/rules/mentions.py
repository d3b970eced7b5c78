"""The card that a question names, and whether the question is only about that card's standing."""

import re
from collections.abc import Callable, Iterator, Set
from itertools import chain
from typing import NamedTuple

from podjudge.cards.card import Card
from podjudge.rules.card_names import CardNames
from podjudge.rules.vocabulary import key_words

_LONGEST_NAME = 7
_SHORT_NAMES_TRIED = 2
_LEGALITY = r"(?:il)?legal(?:ity)?|(?:un)?ban(?:ned)?|ban ?list|allowed|permitted|playable|restricted|pool"
_VERDICT = re.compile(rf"\b(?:{_LEGALITY})\b")
_LEAVE = re.compile(
    r"\b(?:(?:can|can'?t|may|could) \w+ (?:still )?(?:play|run|use|include|put)|ok|okay|fine|a problem)\b"
)
_WORKS = re.compile(r"(?:does|do) (.+?) (?:still )?work(?: here)?")
# What else a bare question on a card's standing is made of.
_FRAME = re.compile(
    r"able|cards?|considered|count(?:er)?s?|deck|enter|fine|format|include|legit|list|many|may|much|not?|number"
    r"|cant|play|problem|put|run|use|want|why|yes"
)
# With one of these, the question is about a situation, which a card's standing does not settle.
_SITUATION = re.compile(
    r"\b(?:as (?:my|a) (?:commander|general)|if|when|while|with|copies|two|prox\w+|\d+)\b"
)
_HOW_MANY_COPIES = re.compile(
    r"\bhow many (?!(?:\w+ )?counters).{0,200}\b(?:play|run|use|include|put|allowed)\b"
)
_CLAUSE = re.compile(r"\b(?:something|anything|that|which|with) (?=\w)")


class Mention(NamedTuple):
    card: Card
    typed: str
    """The words of the question that name it."""


def _wants_verdict(question: str, traits: Set[str]) -> bool:
    return bool(_VERDICT.search(question)) or not asks_only_legality(question, traits)


def _asks_standing(question: str, traits: Set[str]) -> bool:
    return _wants_verdict(question, traits) or bool(_LEAVE.search(question))


def card_in_question(
    question: str, cards: CardNames, is_ordinary: Callable[[str], bool], traits: Set[str]
) -> Mention | None:
    """The card of "is X legal?", "can I run X?" or a question on one of `traits`, in tidied text."""
    if (works := _WORKS.fullmatch(question)) and not is_ordinary(name := works[1]):
        return next((each for each in _mentions(name, cards) if each.typed == name), None)
    if not _asks_standing(question, traits) or _HOW_MANY_COPIES.search(question):
        return None
    for mention in _mentions(question, cards):
        rest = f" {question} ".replace(f" {mention.typed} ", " ")
        is_long = " " in mention.typed
        is_bare = _asks_standing(rest, traits) and not _subject_words(rest, traits)
        # A name that is also an everyday word has to be all that is asked about: not "why bother with...".
        is_a_word = not _subject_words(mention.typed, traits) or (
            is_ordinary(mention.typed) and _CLAUSE.search(rest)
        )
        if is_bare and (is_long or not is_a_word):
            return mention
        # Other words may stand around a name that cannot be mistaken for anything else.
        if (
            is_long
            and not is_ordinary(mention.typed)
            and _wants_verdict(rest, traits)
            and not _SITUATION.search(rest)
        ):
            return mention
    return None


def standing_subject(question: str, traits: Set[str]) -> str:
    """The X of "is X legal?", card or not. Empty for any other kind of question."""
    is_situation = _SITUATION.search(question) or _HOW_MANY_COPIES.search(question)
    words = question.split() if _asks_standing(question, traits) and not is_situation else []
    places = [place for place, word in enumerate(words) if _subject_words(word, traits)]
    return " ".join(words[places[0] : places[-1] + 1]) if places else ""


def named_card(question: str, cards: CardNames, is_ordinary: Callable[[str], bool]) -> Mention | None:
    """The longest card name in tidied text. Thousands of cards are named like everyday words: not those."""
    whole = (each for each in _mentions(question, cards) if not is_ordinary(each.typed))
    rare = [word for word in key_words(question) if not is_ordinary(word)][:_SHORT_NAMES_TRIED]
    short = (Mention(legends[0], word) for word in rare if len(legends := cards.legends(word)) == 1)
    return next(chain(whole, short), None)


def asks_only_legality(question: str, traits: Set[str]) -> bool:
    return traits.isdisjoint(key_words(question))


def _mentions(question: str, cards: CardNames) -> Iterator[Mention]:
    words = question.split()
    for length in range(min(_LONGEST_NAME, len(words)), 0, -1):
        for start in range(len(words) - length + 1):
            typed = " ".join(words[start : start + length])
            if key_words(typed) and (card := cards.exact(typed)):
                yield Mention(card, typed)


def _subject_words(text: str, traits: Set[str]) -> list[str]:
    words = key_words(_VERDICT.sub("", text))
    return [word for word in words if word not in traits and not _FRAME.fullmatch(word)]
