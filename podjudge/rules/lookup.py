"""Passages that are asked for by their id or by a rule's number, which takes no search."""

import re

from podjudge.cards.library import CardLibrary
from podjudge.format import Format
from podjudge.rules.card_mentions.question_cards import card_named, legends_called
from podjudge.rules.comprehensive.reader import NOT_DOWNLOADED, PREFIX, CurrentEdition
from podjudge.rules.format_search.card_standing import CARD_PREFIX, standing_of, standings_of
from podjudge.rules.magic.passages import NOTE_PREFIX, RULING_PREFIX, rules_cited, ruling_passage
from podjudge.rules.magic.rulings import RulingOnCard
from podjudge.rules.magic.search import MagicSearch
from podjudge.rules.passage import Answer, Passage
from podjudge.rules.rulebooks import Rulebooks
from podjudge.rules.server_rules import ServerRules

_ID = re.compile(r"([\w-]+)\.([\w./-]+)")
_RULE_NUMBER = re.compile(
    r"(?:^(?:cr|rule)? ?(?=\d{3}\.?$)|\b(?:cr|rule) ?|\b(?=\d{3}\.\d))(\d{3}(?:\.\d+[a-z]{0,2})?)\b"
)


class PassageLookup:
    def __init__(
        self, rulebooks: Rulebooks, edition: CurrentEdition, magic: MagicSearch, cards: CardLibrary
    ) -> None:
        self._magic = magic
        self._rulebooks = rulebooks
        self._edition = edition
        self._cards = cards

    def answer(self, question: str, format: Format | None, server: ServerRules) -> Answer | None:
        """The passages with the question's id or rule number, or None if it has neither."""
        typed = question.strip("` ").lower()
        if id := _ID.fullmatch(typed):
            book, name = id.groups()
            if typed.startswith(NOTE_PREFIX):
                return self._note(typed.removeprefix(NOTE_PREFIX))
            if typed.startswith(RULING_PREFIX):
                return self._card_ruling(typed.removeprefix(RULING_PREFIX))
            if f"{book}." == PREFIX:
                return self._official(name)
            if book == "server":
                results = [each for each in self._rulebooks.rulings(server, None) if each.id == typed]
                return Answer(tuple(results), "" if results else "This server has no such ruling.")
            if owner := self._rulebooks.known(format, server).get(book):
                return self._in_rulebook(owner, name, format, server)
        number = _RULE_NUMBER.search(typed)
        return self._official(number[1]) if number else None

    def _official(self, reference: str) -> Answer:
        results = self._edition.look_up(reference)
        if results is None:
            return Answer(notice=NOT_DOWNLOADED)
        return Answer(tuple(results), "" if results else f"The Comprehensive Rules have no rule {reference}.")

    def _note(self, id: str) -> Answer:
        if not (note := self._magic.note(id)):
            return Answer(notice="The handbook has no such note for this edition of the rules. Ask in words.")
        return Answer((note, *self._edition.in_full(rules_cited(note))))

    def _card_ruling(self, reference: str) -> Answer:
        name, _, key = reference.partition(".")
        card = card_named(name, self._cards.current)
        rulings = [RulingOnCard(card, each) for each in self._cards.rulings(card)] if card else []
        results = tuple(ruling_passage(each) for each in rulings if each.key == key)
        return Answer(results[:1], "" if results else "I have no such ruling. /card shows a card's rulings.")

    def _in_rulebook(self, owner: Format, name: str, format: Format | None, server: ServerRules) -> Answer:
        books = self._rulebooks
        if name.startswith(CARD_PREFIX) and (standing := self._standing(owner, name, server)):
            return Answer(books.as_they_hold(standing, owner, server))
        if not (passage := books.book(owner).passages.get(name)):
            return Answer(notice=f"The {owner.name} rulebook has no passage with that id. Ask in words.")
        # Read from Revolution, a Commander passage leads on only to rules that hold in Revolution.
        reader = format if format and passage in books.book(format).passages.values() else owner
        results = books.search(reader).with_related(passage, books.rulings(server, reader))
        return Answer(books.as_they_hold(results, reader, server))

    def _standing(self, format: Format, name: str, server: ServerRules) -> list[Passage]:
        """The passages for an id such as `sparks.card.solring`. There are none if it names no card."""
        typed, catalogue = name.removeprefix(CARD_PREFIX).replace("-", " "), self._cards.current
        book, house = self._rulebooks.book(format), server.house(format.spec)
        if card := card_named(typed, catalogue):
            return standing_of(card, format, book, house)
        legends = legends_called(typed, catalogue)
        return standings_of(typed, legends, format, book, house) if legends else []
