"""Whether a format's answer or ordinary Magic's should lead, where both have one.

A format has a passage on nearly every common word, so its own confidence is not enough. This is a logistic
regression, fitted to the house formats' tuning questions against those on ordinary Magic by
`python -m benchmarks.rule_precedence`.
"""

import math
from typing import NamedTuple

from podjudge.rules.format_search.answer import SURE, FormatAnswer
from podjudge.rules.magic.search import MagicFindings
from podjudge.rules.query import Query
from podjudge.rules.words.full_text import stems


class Evidence(NamedTuple):
    """The signs that a question is on a format's own rules, or the weight of each."""

    constant: float
    confidence: float
    has_ruling: float
    has_own_term: float
    log_length: float
    magic_rule: float
    magic_anything: float
    log_words_shared: float
    """The question's key words that the passage or its phrasings have."""
    log_other_words: float
    lacks_own_term: float
    """Whether the question lacks the format's own words, in which it is mostly asked about."""
    cards_named: float
    not_rules: float
    log_house_words: float
    """The question's key words that the format uses and ordinary Magic hardly does."""


_WITH_THE_MODEL = Evidence(
    12.38, 6.14, 2.21, 1.59, -2.77, -0.35, -0.4, 1.43, -1.19, -0.29, -0.19, -1.72, 1.32
)
_BY_WORDS = Evidence(8.19, 4.59, 3.45, 2.53, -2.9, -0.4, -0.37, 3.14, -0.48, -0.21, 0.27, -1.62, 2.02)
_MOST_CARDS = 3

# Where one format is asked, its rules hold, so it gives way only reluctantly.
_AGAINST_A_GUESS = -3.7
_AGAINST_A_SURE_ANSWER = -2
_AGAINST_DECLINING = -1.5
_WITH_NO_FORMAT = 1.5
# Words alone tell the two apart less well, so the format is given more benefit of the doubt.
_DOUBT_BY_WORDS = 0.5


def least_odds(query: Query, magic: MagicFindings) -> float:
    """The `house_odds` that the formats' answer needs in order to lead."""
    if query.formats[1:]:
        return _WITH_NO_FORMAT
    if magic.is_off_topic:
        return _AGAINST_DECLINING
    least = _AGAINST_A_SURE_ANSWER if magic.is_sure else _AGAINST_A_GUESS
    return least if magic.by_meaning else least - _DOUBT_BY_WORDS


def house_odds(query: Query, answer: FormatAnswer, magic: MagicFindings) -> float:
    """The logarithm of the odds that the question is on the format's own rules."""
    weights, evidence = _WITH_THE_MODEL if magic.by_meaning else _BY_WORDS, evidence_in(query, answer, magic)
    return sum(weight * value for weight, value in zip(weights, evidence, strict=True))


def evidence_in(query: Query, answer: FormatAnswer, magic: MagicFindings) -> Evidence:
    has_term = [not each.topics.TERMS.isdisjoint(query.typed.split()) for each in query.formats]
    asked = stems(query.text_without_names)
    # A card's standing is no passage of a rulebook, and has no words to compare.
    in_passage = query.lexicon.stems_of(answer.passages[0].id) if answer.passages else None
    shared = asked if in_passage is None else asked & in_passage
    return Evidence(
        constant=1,
        confidence=min(answer.confidence, SURE),
        has_ruling=bool(answer.ruling),
        has_own_term=any(has_term),
        log_length=math.log1p(len(query.text.split())),
        magic_rule=math.log(magic.about_rules / magic.nothing),
        magic_anything=-math.log(magic.nothing),
        log_words_shared=math.log1p(len(shared)),
        log_other_words=math.log1p(len(asked - shared)),
        lacks_own_term=all(format.topics.TERMS for format in query.formats) and not any(has_term),
        cards_named=min(len(query.named_cards), _MOST_CARDS),
        not_rules=magic.not_rules,
        log_house_words=math.log1p(sum(map(query.lexicon.has_stem, magic.unfamiliar_stems))),
    )
