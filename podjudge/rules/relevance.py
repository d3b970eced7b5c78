"""How well one passage fits a question, for those with no phrasings to learn from: a server's rulings."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from podjudge.rules.passage import Passage
from podjudge.rules.vocabulary import key_words, spelled_out
from podjudge.rules.words import stems, stems_of

if TYPE_CHECKING:
    from podjudge.rules.model import Model

RELEVANT = 0.35

_WORDS_SHARE = 0.4
_TITLE_SHARE = 0.25
_WORDS_ALONE = 0.85


class _Wording(NamedTuple):
    title: str
    whole: str
    title_stems: set[str]
    stems: set[str]
    words: frozenset[str]


def relevance(
    question: str, passage: Passage, rarity: Callable[[str], float], model: "Model | None"
) -> float:
    """Up to 1: how much of the question is in the passage, and how near it is in meaning."""
    wording, asked = _wording(passage), stems(question)

    def share_in(some: set[str]) -> float:
        return sum(map(rarity, asked & some)) / sum(map(rarity, asked)) if asked else 0

    shared = (1 - _TITLE_SHARE) * share_in(wording.stems) + _TITLE_SHARE * share_in(wording.title_stems)
    # A question that holds the whole title is about it, whatever else it says.
    if wording.title_stems and wording.title_stems <= asked:
        shared = (1 + shared) / 2
    if model is None:
        return _WORDS_ALONE * shared
    meaning = max(
        float(model.recall(question) @ model.recall(each)) for each in (wording.title, wording.whole)
    )
    return _WORDS_SHARE * shared + (1 - _WORDS_SHARE) * meaning


def words_in(passage: Passage) -> frozenset[str]:
    return _wording(passage).words


@lru_cache(512)
def _wording(passage: Passage) -> _Wording:
    title, whole = spelled_out(passage.title), spelled_out(f"{passage.title}. {passage.text}")
    title_stems, whole_stems = stems_of([title, whole])
    return _Wording(title, whole, title_stems, whole_stems, frozenset(key_words(whole)))
