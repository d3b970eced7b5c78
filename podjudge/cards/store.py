"""The catalogue's file: one packed card to a row, and the names beside them."""

import datetime
import sqlite3
import sys
from collections.abc import Callable, Iterable, Set
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from podjudge.cards.card import Card, Printing
from podjudge.cards.names.exact import NameIndex
from podjudge.cards.names.known_names import NameEntry, Names, entries_for
from podjudge.cards.names.sounds import SoundIndex
from podjudge.runtime.heavy_work import giving_way
from podjudge.sync.cache import CacheReader

if TYPE_CHECKING:
    from podjudge.cards.names.index import CandidateIndex

VERSION = 1
"""The version of the file's layout.

Raise it when older files can no longer be read: they are then rebuilt. A field with a default needs no new
version, and is filled in by the next weekly refresh.
"""

_SCHEMA = """
CREATE TABLE cards (number INTEGER PRIMARY KEY, card BLOB NOT NULL);
CREATE TABLE listing (number INTEGER PRIMARY KEY, prominence INTEGER NOT NULL, tags TEXT NOT NULL);
CREATE TABLE about (date TEXT, cards INTEGER NOT NULL, names BLOB NOT NULL);
"""

_READ_AT_ONCE = 200
_BEST_KNOWN = 50

_pack = msgspec.msgpack.Encoder().encode
_unpack = msgspec.msgpack.Decoder(Card).decode


def _reading_only(whole: type[msgspec.Struct], **wanted: type) -> Any:
    """A type that skips a packed struct's other fields, which is several times quicker."""
    last = max(map(whole.__struct_fields__.index, wanted))
    fields = [(name, wanted.get(name, msgspec.Raw)) for name in whole.__struct_fields__[: last + 1]]
    return msgspec.defstruct(whole.__name__, fields, array_like=True, gc=False)


_printings_only = msgspec.msgpack.Decoder(_reading_only(Card, packed_printings=bytes)).decode
_Place = _reading_only(Printing, set=str, number=str)
_places: Callable[[bytes], list[Any]] = msgspec.msgpack.Decoder(list[_Place]).decode  # type: ignore[valid-type]


def write_cards(
    db: sqlite3.Connection,
    cards: Iterable[tuple[Card, float]],
    tokens: Iterable[str],
    date: datetime.date | None,
) -> None:
    """Fill an empty database with cards, each given with its prominence."""
    db.executescript(_SCHEMA)
    entries: list[NameEntry] = []
    melds = []
    number = 0
    for number, (card, prominence) in enumerate(cards, 1):
        entries += entries_for(card, number, prominence)
        db.execute("INSERT INTO cards VALUES (?, ?)", (number, _pack(card)))
        if card.layout == "meld":
            melds.append(number)
        if prominence:
            tags = " ".join((*card.front.types, *card.sets))
            db.execute("INSERT INTO listing VALUES (?, ?, ?)", (number, prominence, f" {tags} "))
    names = _pack(Names.of(entries, tokens, melds))
    db.execute("INSERT INTO about VALUES (?, ?, ?)", (date and date.isoformat(), number, names))
    db.commit()


class Listing(NamedTuple):
    """The real cards, by number."""

    fame: dict[int, float]
    legends: frozenset[int]


class CardStore:
    def __init__(self, reader: CacheReader) -> None:
        self._reader = reader
        date, size, names = reader.one("SELECT date, cards, names FROM about")
        self.date = datetime.date.fromisoformat(date) if date else None
        self.size: int = size
        self.index = NameIndex(msgspec.msgpack.decode(names, type=Names))
        self._inexact_index: CandidateIndex | None = None
        self._sounds: SoundIndex | None = None
        self._basics: dict[int, Card] = {}
        """The basic lands, kept unpacked. Every deck has some, and they have the most printings."""

    @cached_property
    def listing(self) -> Listing:
        fame = dict(self._reader.all("SELECT number, prominence FROM listing"))
        return Listing(fame, frozenset(self.tagged(["Legendary"])))

    @property
    def inexact_index(self) -> "CandidateIndex":
        """The index for inexact names.

        It is no `cached_property`, whose lock would hold the event loop behind a thread that gives way.
        """
        if self._inexact_index is None:
            from podjudge.cards.names.index import (
                CandidateIndex,  # NumPy is slow to load, and a name in full needs none
            )

            self._inexact_index = CandidateIndex(self.index.names, self.listing.fame)
        return self._inexact_index

    @property
    def sounds(self) -> SoundIndex:
        """The real cards' names by sound. Like `inexact_index`, it is made when it is first needed."""
        if self._sounds is None:
            names = self.index.names
            self._sounds = SoundIndex.of_whole_names(names.spellings[: names.first_novelty])
        return self._sounds

    @cached_property
    def best_known(self) -> list[Card]:
        numbers = self.tagged([])[:_BEST_KNOWN] + self.tagged(["Legendary", "Creature"])[:_BEST_KNOWN]
        cards = self.cards(set(numbers))
        return [cards[number] for number in numbers if not cards[number].is_basic]

    @cached_property
    def printed(self) -> dict[str, dict[str, int]]:
        """Each card's number, by set and collector number. Few lists need it, and it reads every card."""
        sets: dict[str, dict[str, int]] = {}
        for first in range(1, self.size + 1, _READ_AT_ONCE):
            query = "SELECT number, card FROM cards WHERE number >= ? LIMIT ?"
            for number, packed in self._reader.all(query, first, _READ_AT_ONCE):
                for printing in _places(_printings_only(packed).packed_printings):
                    sets.setdefault(printing.set, {})[sys.intern(printing.number.lower())] = number
        return sets

    def card(self, number: int) -> Card:
        return _unpack(self._reader.one("SELECT card FROM cards WHERE number = ?", number)[0])

    def cards(self, numbers: Set[int]) -> dict[int, Card]:
        cards = {number: self._basics[number] for number in numbers if number in self._basics}
        query = "SELECT number, card FROM cards WHERE number IN (SELECT value FROM json_each(?))"
        wanted = [number for number in numbers if number not in cards]
        # A few at a time, because every other look-up waits for the reader.
        for start in giving_way(range(0, len(wanted), _READ_AT_ONCE)):
            for number, packed in self._reader.all(query, str(wanted[start : start + _READ_AT_ONCE])):
                card = cards[number] = _unpack(packed)
                if card.is_basic:
                    self._basics[number] = card
        if len(cards) < len(numbers):
            raise sqlite3.DatabaseError("a row is missing")
        return cards

    def tagged(self, tags: Iterable[str]) -> list[int]:
        """The cards with all these types and set codes, best known first."""
        wanted = [f" {tag} " for tag in tags]
        tests = " AND ".join(["instr(tags, ?)"] * len(wanted)) or "1"
        query = f"SELECT number FROM listing WHERE {tests} ORDER BY prominence DESC, number"
        return [number for (number,) in self._reader.all(query, *wanted)]

    def close(self) -> None:
        self._reader.close()
