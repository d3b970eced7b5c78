"""The words that a question is read against: which are ordinary, and what a misspelt one was meant to be."""

import re
from collections.abc import Callable, Collection, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, filterfalse

from rapidfuzz import process
from rapidfuzz.distance import OSA

from podjudge.rules.format_passages import Rulebook
from podjudge.rules.words.full_text import stems, stems_of
from podjudge.rules.words.vocabulary import (
    GENERAL_QUESTIONS,
    SLANG_WORDS,
    is_common,
    key_words,
    spelled_out,
    tidied,
)

_WORD = re.compile(r"[a-z]+")
_LOWER_CASE_WORD = re.compile(r"\b[a-z]+")
# In a shorter word, one slip is as likely to give another word.
_CORRECTABLE = re.compile(r"\b[a-z]{4,}\b")
_SHORT_WORD = 4
_LONG_WORD = 8


class RulebookWords:
    """The words of one format's rulebook, and of the ways that players ask for its passages."""

    def __init__(self, book: Rulebook, terms: frozenset[str]) -> None:
        titles = [spelled_out(passage.title) for passage in book.passages.values()]
        asked = [text for each in book.asked.values() for text in each]
        topics = spelled_out(" ".join([*titles, *asked, *GENERAL_QUESTIONS]))
        text = " ".join(passage.text for passage in book.passages.values())
        names = (word for name in book.names for word in key_words(tidied(name)))
        self.terms = terms.union(filterfalse(is_common, names))
        self.term_stems = stems(" ".join(self.terms))
        self.traits = frozenset(book.traits)
        self._title_stems = stems_of(titles)
        # A word that the text only ever capitalises is part of a card's name.
        self.ordinary = {*_WORD.findall(topics), *_LOWER_CASE_WORD.findall(text), *SLANG_WORDS}
        self.known = self.ordinary | set(_WORD.findall(spelled_out(text)))
        [self.stems] = stems_of([f"{topics} {spelled_out(text)}"])
        wordings = (
            " ".join([each.title, each.text, *book.asked[key]]) for key, each in book.passages.items()
        )
        ids = [passage.id for passage in book.passages.values()]
        self.stems_by_id = dict(zip(ids, stems_of(list(map(spelled_out, wordings))), strict=True))
        self.spellings = sorted(self.ordinary) + sorted(self.known - self.ordinary)

    def is_term(self, phrase: str) -> bool:
        """Whether a passage's title has the phrase: Despark, Persist, Nicol Bolas."""
        return bool(stems(phrase)) and any(stems(phrase) <= title for title in self._title_stems)


@dataclass(frozen=True)
class Lexicon:
    """All the words that are known for one question. Its methods take tidied text."""

    books: Sequence[RulebookWords]
    """The words of each format that is asked."""
    magic_words: Collection[str]
    """The words of the Comprehensive Rules, and their terms of several words."""
    server_words: Set[str]
    """The words of the server's own rulings."""
    is_english: Callable[[str], bool]

    @cached_property
    def format_terms(self) -> frozenset[str]:
        """The formats' names and their own words, which are not taken for the cards that share them."""
        return frozenset[str]().union(*(book.terms for book in self.books))

    @cached_property
    def traits(self) -> frozenset[str]:
        """The words that ask what a format makes of a card, such as "robust"."""
        return frozenset[str]().union(*(book.traits for book in self.books))

    def is_stem_of_a_term(self, stem: str) -> bool:
        """Whether one of `format_terms` has the stem."""
        return any(stem in book.term_stems for book in self.books)

    def is_term(self, phrase: str) -> bool:
        return any(book.is_term(phrase) for book in self.books)

    def is_ordinary(self, phrase: str) -> bool:
        """Whether the phrase is made of words that questions on a rulebook use anyway."""
        return any(book.ordinary.issuperset(_WORD.findall(phrase)) for book in self.books)

    def is_plain(self, phrase: str) -> bool:
        """Whether the phrase is ordinary or is one known word or term, and so is unlikely to name a card."""
        return self.is_ordinary(phrase) or self._is_word(phrase)

    def is_rules_wording(self, phrase: str) -> bool:
        """Whether it is one ordinary word, or a term of several such as "split second"."""
        return phrase in self.magic_words if " " in phrase else self.is_ordinary(phrase)

    def is_only_in_names(self, word: str) -> bool:
        """Whether a rulebook has the word, but only in cards' names."""
        return any(word in book.known and word not in book.ordinary for book in self.books)

    def stems_of(self, passage_id: str) -> Set[str] | None:
        """The stems of a passage and its phrasings, or None if no rulebook has it."""
        found = (book.stems_by_id[passage_id] for book in self.books if passage_id in book.stems_by_id)
        return next(found, None)

    def has_stem(self, stem: str) -> bool:
        """Whether a passage or one of its phrasings has the stem."""
        return any(stem in each for book in self.books for each in book.stems_by_id.values())

    def has_a_word(self, text: str) -> bool:
        """Whether any key word of the text is known."""
        asked = stems(text)
        is_in_a_book = any(not book.stems.isdisjoint(asked) for book in self.books)
        return is_in_a_book or any(self._is_word(word) for word in key_words(text) if len(word) > 2)

    def mended(self, text: str) -> str:
        """The text with slang spelled out, and each typo changed to the nearest word of the rules."""
        return spelled_out(_CORRECTABLE.sub(lambda found: self._corrected(found[0]), spelled_out(text)))

    def _is_word(self, word: str) -> bool:
        return (
            word in self.magic_words
            or word in self.server_words
            or (" " not in word and self.is_english(word))
        )

    def _corrected(self, word: str) -> str:
        if any(word in book.known for book in self.books) or self._is_word(word) or is_common(word):
            return word
        # A slip rarely changes the first letter, and "banding" is not "landing".
        spellings = chain(*(book.spellings for book in self.books), self.magic_words)
        alike = [each for each in spellings if each[0] == word[0]]
        if len(word) == _SHORT_WORD:
            # With one letter changed it is as likely to be a word that we lack: "poof" is not "pool".
            alike = [each for each in alike if len(each) > len(word) or sorted(each) == sorted(word)]
        slips = 1 if len(word) < _LONG_WORD else 2
        nearest = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=slips)
        return nearest[0] if nearest else word
