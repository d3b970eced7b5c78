"""Every format's rulebook, read when first needed: passages by id, titles, and the formats' names."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache, partial

from podjudge.format import Format
from podjudge.rules.passage import Passage
from podjudge.rules.rulebook import Rulebook
from podjudge.rules.server import Ruling
from podjudge.rules.vocabulary import key_words, spelled_out, tidied

_IN_THIS_FORMAT = re.compile(r" (?:in|for) (?:this|the) format\b")


class Shelf:
    def __init__(self, formats: dict[str, Format]) -> None:
        self.formats = formats
        self._passage = lru_cache(512)(partial(Ruling.passage, formats=formats))

    @cached_property
    def books(self) -> dict[str, Rulebook]:
        return {key: Rulebook.of(format.spec) for key, format in self.formats.items()}

    def rulings(self, rulings: Iterable[Ruling], format: Format | None) -> tuple[Passage, ...]:
        """The server's rulings that hold in this format. With no format, all of them."""
        holding = (each for each in rulings if format is None or each.format in (None, format.key))
        return tuple(map(self._passage, holding))

    def titled(self, typed: str, format: Format | None, rulings: Iterable[Ruling]) -> Iterator[Passage]:
        """The passages whose title or id has a word that starts with each typed word."""
        books = [self.books[format.key]] if format else self.books.values()
        passages = {each.id: each for book in books for each in book.passages.values()}
        wanted = spelled_out(typed).split()
        for passage in [*self.rulings(rulings, format), *passages.values()]:
            words = " " + spelled_out(f"{passage.title} {passage.id}")
            if all(f" {word}" in words for word in wanted):
                yield passage

    def named_in(self, question: str, among: list[Format]) -> tuple[Format | None, str]:
        """The format that a tidied question names, and the question without the name."""
        question = _IN_THIS_FORMAT.sub("", question)
        for format in among:
            names = sorted(map(tidied, self.books[format.key].names), reverse=True)
            rest, found = re.subn(
                rf"(?:\b(?:in|for) )?\b(?:{'|'.join(map(re.escape, names))})\b(?!')", "", question
            )
            if found:
                return format, " ".join(rest.split()) if key_words(rest) else "what is this format"
        return None, question
