"""Answers about ordinary Magic. This is the last source, so it also says when nothing was found."""

from podjudge.rules.comprehensive.reader import NOT_DOWNLOADED, CurrentEdition
from podjudge.rules.magic.passages import rules_cited
from podjudge.rules.magic.search import MagicFindings, MagicSearch
from podjudge.rules.passage import MOST_RESULTS, Answer, Passage
from podjudge.rules.query import Query
from podjudge.rules.words.full_text import stems
from podjudge.rules.words.vocabulary import spelled_out
from podjudge.words import first_few

# From this chance of being about the rules, a declined question still gets the nearest on buttons.
_WORTH_A_LOOK = 0.05

_UNSURE = "I am not sure that this settles it. It is the nearest of those that I found."
_NOT_RULES = "I do not advise on prices, strategy or the like. If that was a rules question, try other words."
_NOTHING = "I found no official rule that settles it either: try other words, a keyword or a rule's number."
_NOT_INDEXED = "The Comprehensive Rules are still being indexed, so ask again in a minute."
_NEAREST_SHOWN = 3
_UNASKED_SHOWN = 4


class OrdinaryMagic:
    def __init__(self, search: MagicSearch, edition: CurrentEdition) -> None:
        self._search = search
        self._edition = edition

    def answer(self, query: Query) -> Answer:
        glossary, found = self._edition.defining(query.text_with_name), self._search.search(query)
        if glossary is None:
            return _declined(query, NOT_DOWNLOADED)
        if glossary:
            return _on_a_term(glossary, found)
        if found is None:
            return _declined(query, _NOT_INDEXED)
        if query.is_gibberish:
            return _declined(query, _NOTHING)
        if not found.is_about_rules:
            nearest = found.passages[:_NEAREST_SHOWN] if found.about_rules >= _WORTH_A_LOOK else ()
            if found.is_off_topic:
                return Answer(notice=_NOT_RULES, near_misses=nearest)
            return _declined(query, _NOTHING, nearest)
        if not found.is_sure:
            return Answer(found.passages, " ".join([_UNSURE, *_unasked(query)]), is_unsure=True)
        return Answer((*found.passages, *self._edition.in_full(rules_cited(found.passages[0])[:1])))


def _on_a_term(glossary: list[Passage], found: MagicFindings | None) -> Answer:
    """The answer to a term alone: a note that is plainly on it, or else its glossary entry."""
    passages = [each for each in found.passages if each.byline] if found else []
    term = stems(spelled_out(glossary[0].title.partition(" (")[0]))
    titled = [each for each in passages if stems(spelled_out(each.title)) == term]
    titled += [each for each in passages[:1] if found and found.is_sure and each == found.passages[0]]
    by_id = {each.id: each for each in [*titled[:1], *glossary[: 1 if titled else 2], *passages]}
    return Answer(tuple(by_id.values())[:MOST_RESULTS])


def _declined(query: Query, outcome: str, nearest: tuple[Passage, ...] = ()) -> Answer:
    formats = query.formats
    whose = f"The {formats[0].name} rules" if len(formats) == 1 else "The formats' rules"
    sentences = [f"{whose} do not cover that.", outcome]
    if card := query.cards.card:
        sentences.append(f"/card shows the text and rulings of {card.name}.")
    return Answer(notice=" ".join([*sentences, *_unasked(query)]), near_misses=nearest)


def _unasked(query: Query) -> list[str]:
    """A sentence on the server's own formats that were left out of the search, if any were."""
    left_out = [each.name for each in query.server.formats if query.formats[1:] and each not in query.formats]
    names = first_few(left_out, _UNASKED_SHOWN, "or") if left_out else ""
    return [f"I did not search {names}: name the format to ask it."] if names else []
