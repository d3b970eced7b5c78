"""The signs that an entry answers a question. `ranking.py` weighs them."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np

from podjudge.cards.card import Card
from podjudge.rules.handbook.situations import Situation, situations_in
from podjudge.rules.magic.index import MagicIndex
from podjudge.rules.magic.indexer import pairs_in
from podjudge.rules.query import Query
from podjudge.rules.ranking.vectors import Vectors
from podjudge.rules.words.full_text import stem_lists
from podjudge.rules.words.vocabulary import spelled_out

if TYPE_CHECKING:
    from podjudge.rules.ranking.model import EmbeddingModel

Signals = dict[str, Vectors]
"""Each signal's value for every entry, by the signal's name."""

_EVERYDAY = 20
"""The number of entries that have a word, from which it counts as the game's own."""

_OPINION = re.compile(
    r"\b(?:should (?:i|we)|best|better|worst|(?<!for )good|bad|worth|recommend\w*|suggest\w*|tips?"
    r"|advice|ideas?|too (?!late|early)\w+|favou?rite|fun|rude|strong\w*|weak\w*"
    r"|cheap\w*|budget|prices?|pricey|expensive|buy|sell|opinions?|you think|would you|viable|popular|hate"
    r"|smart\w*|wiser?|optimal|useful|efficient|strateg\w+|cool\w*|nice\w*|\w{2,12}iest|(?:over|under)rated)\b"
)
# A rules question mostly asks whether something may be done, or what follows from it.
_ASKS_WHAT_FOLLOWS = re.compile(r"^(?:can (?!you)|does|do (?!you))|\b(?:if|when i|still|happens?|count as)\b")


def signals_for(
    query: Query, uses: dict[str, int], index: MagicIndex, model: "EmbeddingModel | None"
) -> Signals:
    """The signals for a question. `uses` has the number of entries with each of its stems."""
    cards = [each[0] for each in query.named_cards]
    card_texts = [spelled_out(card.rules_text.replace(card.name, "")) for card in cards]
    with_types = " ".join(word if isinstance(word, str) else _type_of(word[0]) for word in query.words)
    asked, asked_of_types, *printed = stem_lists([query.text_with_name, with_types, *card_texts])
    on_cards = {stem for each in printed for stem in each}
    words = index.by_words(asked)
    if asked_of_types != asked:
        words = (words + index.by_words(asked_of_types)) / 2
    on_a_card = index.on_keyword(on_cards) if cards else 0
    situations = list(situations_in(cards, query.text_without_names))
    signals = {
        "bias": np.ones(len(words)),
        **{name: np.full(len(words), float(value)) for name, value in _signs_of_rules(query, uses).items()},
        "words": words,
        "word_pairs": index.by_words(pairs_in(asked)),
        "words_of_rules": words[index.rules].max(axis=1),
        "card_words": index.by_words(on_cards),
        "card_wording": _raised_by((each for each in situations if each.is_one_wording), index),
        "situation": _raised_by((each for each in situations if not each.is_one_wording), index),
        "keyword_on_card": index.needs_keyword * on_a_card,
        "rare_keyword_asked": index.on_keyword(set(asked)) * index.is_rare_keyword,
        "keyword_absent": index.needs_keyword * (1 - index.on_keyword(on_cards.union(asked))),
        "citations": np.log1p(index.citations[index.rules].max(axis=1)),
    }
    if model and model.fingerprint == index.model_fingerprint:
        # The formats' search has just embedded this text.
        signals["nearest_meaning"], signals["mean_meaning"] = index.by_meaning(model.recall(query.text))
    return signals


def has_meaning(signals: Signals) -> bool:
    return "mean_meaning" in signals


def _signs_of_rules(query: Query, uses: dict[str, int]) -> dict[str, float]:
    """The signals that tell whether the question is on the rules at all, and are the same for every entry."""
    # A format's own words are unknown to the index, but are no sign of another subject.
    counts = [count for stem, count in uses.items() if not query.lexicon.is_stem_of_a_term(stem)]
    return {
        "opinion": bool(_OPINION.search(query.text)),
        "asks_what_follows": bool(_ASKS_WHAT_FOLLOWS.search(query.text)),
        "rules_talk": np.log1p(sum(each >= _EVERYDAY for each in counts)),
        "unknown_words": sum(not each for each in counts) / max(len(counts), 1),
    }


def _raised_by(situations: Iterable[Situation], index: MagicIndex) -> Vectors:
    """A score for each note that the situations raise. Several add up, but less than in proportion."""
    places = [index.places[id] for each in situations for id in each.notes if id in index.places]
    return np.sqrt(np.bincount(np.array(places, dtype=int), minlength=len(index.kinds)))


def _type_of(card: Card) -> str:
    return " ".join(card.front.type_line.partition("—")[0].lower().split()[-1:])
