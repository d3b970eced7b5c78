"""The wording of a question that asks only how a card stands: "is X legal?", "can I run X?"."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import product

from podjudge.rules.words.lexicon import Lexicon
from podjudge.rules.words.vocabulary import key_words

_LONGEST_NAME = 7
"""The most words in a name."""
_MOST_FRAME_WORDS_IN_A_NAME = 3
_LEGALITY = r"(?:il)?legal(?:ity)?|(?:un)?ban(?:ned)?|ban ?list|allowed|permitted|playable|restricted|pool"
_VERDICT = re.compile(rf"\b(?:{_LEGALITY})\b")
_LEAVE = re.compile(
    r"\b(?:(?:can|can'?t|may|could) \w+ (?:still )?(?:play|run|use|include|put)|ok|okay|fine|a problem)\b"
)
_WORKS = re.compile(r"(?:does|do) (.+?) (?:still )?work(?: here)?")
# What else such a question is made of.
_FRAME = re.compile(
    r"able|cards?|considered|count(?:er)?s?|deck|enter|fine|format|include|legit|list|many|may|much|not?|number"
    r"|cant|play|problem|put|run|use|want|why|yes"
)
# With one of these, the question is about a situation, which a card's standing does not settle.
_SITUATION = re.compile(
    r"\b(?:as (?:my|a) (?:commander|general)|if|when|while|with|copies|two|prox\w+|\d+"
    r"|companion|partner|background|side ?board)\b"
)
_HOW_MANY_COPIES = re.compile(
    r"\bhow many (?!(?:\w+ )?counters).{0,200}\b(?:play|run|use|include|put|allowed)\b"
)
_CLAUSE = re.compile(r"\b(?:something|anything|that|which|with) (?=\w)")
_OWNERS = ("my", "your", "his", "her", "their", "our", "the")


class StandingQuestion:
    """A tidied question, read as one on a card's standing. If it is none, it has no subject or names."""

    def __init__(self, text: str, lexicon: Lexicon) -> None:
        self._text = text
        self._words = text.split()
        self._lexicon = lexicon
        self._is_asked = self._asks_standing(text) and not _HOW_MANY_COPIES.search(text)
        self._places = [at for at, word in enumerate(self._words) if self._subject_words(word)]

    @cached_property
    def subject(self) -> str:
        """The X of "is X legal?", whether or not it is a card."""
        if not (self._is_asked and self._places) or _SITUATION.search(self._text):
            return ""
        return " ".join(self._words[self._places[0] : self._places[-1] + 1])

    @cached_property
    def has_unusual_subject(self) -> bool:
        """Whether the subject is more than words that the rulebooks use anyway, such as "proxies"."""
        return not self._lexicon.is_ordinary(self._lexicon.mended(self.subject))

    @property
    def may_be_misspelt(self) -> bool:
        """Whether the subject is worth the slow search for a misspelt name. Everyday words seldom are."""
        words = self.subject.split()
        is_prose = len(words) > 2 and all(map(self._lexicon.is_plain, words))
        return not is_prose and not self._lexicon.is_plain(self.subject)

    def is_about(self, name: str) -> bool:
        """Whether it asks how the card of this name stands, and nothing that would change the answer."""
        if name == self._asked_if_it_works or self._asks_nothing_but(name):
            return True
        # Other words may stand around a name that cannot be mistaken for anything else.
        rest = self._without(name)
        is_unmistakable = " " in name and not self._lexicon.is_ordinary(name)
        return (
            self._is_asked and is_unmistakable and self._wants_verdict(rest) and not _SITUATION.search(rest)
        )

    def possible_names(self) -> Iterator[str]:
        """The runs of words that could be the card's name, the longest first.

        A name may begin or end with the frame's own words, as Fade Away and Play with Fire do.
        """
        if self._asked_if_it_works:
            yield self._asked_if_it_works
        if not (self._is_asked and self._places):
            return
        first, last, more = self._places[0], self._places[-1] + 1, _MOST_FRAME_WORDS_IN_A_NAME
        spans = product(range(max(first - more, 0), first + 1), range(last, last + more + 1))
        runs = dict.fromkeys(" ".join(self._words[a:b]) for a, b in spans if b - a <= _LONGEST_NAME)
        yield from filter(self._asks_nothing_but, sorted(runs, key=lambda run: -len(run.split())))

    @cached_property
    def _asked_if_it_works(self) -> str:
        """The X of "does X work?"."""
        works = _WORKS.fullmatch(self._text)
        return works[1] if works and not self._lexicon.is_plain(works[1]) else ""

    def _asks_nothing_but(self, name: str) -> bool:
        rest = self._without(name)
        if not (self._is_asked and self._asks_standing(rest)) or self._subject_words(rest):
            return False
        if " " in name or not self._lexicon.is_plain(name):
            return True
        # An everyday word is no card in "why bother with fade counters" or "can I use my library".
        is_owned = any(f" {owner} {name} " in f" {self._text} " for owner in _OWNERS)
        return not is_owned and not _CLAUSE.search(rest)

    def _without(self, name: str) -> str:
        return f" {self._text} ".replace(f" {name} ", " ")

    def _asks_standing(self, text: str) -> bool:
        return self._wants_verdict(text) or bool(_LEAVE.search(text))

    def _wants_verdict(self, text: str) -> bool:
        return bool(_VERDICT.search(text)) or not self._lexicon.traits.isdisjoint(key_words(text))

    def _subject_words(self, text: str) -> list[str]:
        words = key_words(_VERDICT.sub("", text))
        return [word for word in words if word not in self._lexicon.traits and not _FRAME.fullmatch(word)]
