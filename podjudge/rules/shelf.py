"""Every format's rulebook, read when first needed: passages by id, titles, and the formats' names."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from podjudge.format import Format
from podjudge.rules.passage import Passage
from podjudge.rules.rulebook import Rulebook
from podjudge.rules.server import Ruling, ServerRules
from podjudge.rules.vocabulary import key_words, spelled_out, tidied

_IN_THIS_FORMAT = re.compile(r" (?:in|for) (?:this|the) format\b")
_SERVERS_BOOKS_KEPT = 128
# Each one that is searched needs an index.
_SERVERS_FORMATS_ASKED = 3


class Shelf:
    def __init__(self, formats: dict[str, Format]) -> None:
        self.formats = formats
        """Those that are installed. A server's own come with each question."""
        self._passage = lru_cache(512)(_passage)
        self._own_book = lru_cache(_SERVERS_BOOKS_KEPT)(Rulebook.of)

    @cached_property
    def books(self) -> dict[str, Rulebook]:
        return {key: Rulebook.of(format.spec) for key, format in self.formats.items()}

    def book(self, format: Format) -> Rulebook:
        return self.books[format.key] if format.spec.folder else self._own_book(format.spec)

    def known(self, format: Format | None, server: ServerRules) -> dict[str, Format]:
        """By key. The format asked about may be an earlier revision than the server's, or a file."""
        return self.formats | {each.key: each for each in [*server.formats, format] if each}

    def to_ask(self, question: str, format: Format | None, server: ServerRules) -> tuple[list[Format], str]:
        """The formats to search for a tidied question, and the question without the name of one."""
        # A server's own come first, as "in Pauper Commander" also holds an installed format's name.
        own = sorted(server.formats, key=lambda each: -len(each.name))
        named, question = self._named_in(question, [format] if format else [*own, *self.formats.values()])
        if one := named or format:
            return [one], question
        return [*self.formats.values(), *_likeliest(question, own)], question

    def rulings(self, server: ServerRules, format: Format | None) -> tuple[Passage, ...]:
        """The server's rulings that hold in this format. With no format, all of them."""
        holding = (each for each in server.rulings if format is None or each.format in (None, format.key))
        known = self.known(format, server)
        return tuple(self._passage(each, known.get(each.format or "")) for each in holding)

    def titled(self, typed: str, format: Format | None, server: ServerRules) -> Iterator[Passage]:
        """The passages whose title or id has a word that starts with each typed word."""
        books = map(self.book, [format] if format else self.known(None, server).values())
        passages = {each.id: each for book in books for each in book.passages.values()}
        wanted = spelled_out(typed).split()
        for passage in [*self.rulings(server, format), *passages.values()]:
            words = " " + spelled_out(f"{passage.title} {passage.id}")
            if all(f" {word}" in words for word in wanted):
                yield passage

    def _named_in(self, question: str, among: list[Format]) -> tuple[Format | None, str]:
        """The format that a tidied question names, and the question without the name."""
        question = _IN_THIS_FORMAT.sub("", question)
        for format in among:
            names = sorted(filter(None, map(tidied, self.book(format).names)), reverse=True)
            rest, found = re.subn(
                rf"(?:\b(?:in|for) )?\b(?:{'|'.join(map(re.escape, names))})\b(?!')", "", question
            )
            if found:
                return format, " ".join(rest.split()) if key_words(rest) else "what is this format"
        return None, question


def _passage(ruling: Ruling, format: Format | None) -> Passage:
    return ruling.passage({format.key: format} if format else {})


def _likeliest(question: str, own: Sequence[Format]) -> list[Format]:
    """Those whose own rules share the most words with the question, then those with the most written."""
    asked = set(key_words(question))

    def likelihood(format: Format) -> tuple[int, int, int]:
        return len(asked & _own_words(format)), len(format.spec.written), format.revision or 0

    return sorted(own, key=likelihood, reverse=True)[:_SERVERS_FORMATS_ASKED]


@lru_cache(_SERVERS_BOOKS_KEPT)
def _own_words(format: Format) -> frozenset[str]:
    own = (each for each in format.spec.articles.values() if each.book == format.key)
    text = " ".join(part for each in own for part in (each.title, each.text, *each.asked))
    return frozenset(key_words(spelled_out(text)))
