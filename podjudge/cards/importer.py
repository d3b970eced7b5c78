"""The card import, which gathers Scryfall's printings into cards and writes the catalogue's file."""

import datetime
import math
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from podjudge.cards.card import Card, Printing
from podjudge.cards.derive import derive_card
from podjudge.cards.scryfall import CardRow, read_rows
from podjudge.cards.store import VERSION, CardStore, write_cards
from podjudge.errors import Refusal
from podjudge.sync.cache import CacheReader, new_cache
from podjudge.sync.source import Contents
from podjudge.words import plural

_pack = msgspec.msgpack.Encoder().encode
_unpack_row = msgspec.msgpack.Decoder(CardRow).decode
_unpack_printing = msgspec.msgpack.Decoder(Printing).decode
_READING_SHARE = 0.6


class _Version(msgspec.Struct, gc=False):
    """The printings that share a name and an Oracle id. They are kept packed, at a third of the memory."""

    oracle_id: str | None
    novelty: bool
    printings: list[bytes] = []
    other_names: tuple[str, ...] = ()
    row: bytes = b""
    merit: tuple[bool, ...] = ()

    @property
    def playable(self) -> bool:
        return self.merit[0]


class PrintingsByCard:
    def __init__(self, rows: Iterable[CardRow]) -> None:
        self.tokens: set[str] = set()
        self.newest = datetime.date.min
        """The latest release date of any printing."""
        self._versions: dict[str, list[_Version]] = {}
        for row in rows:
            if row.is_token:
                self.tokens.update(row.name.split(" // "))
            elif not row.is_picture:
                self._add(row)

    def _add(self, row: CardRow) -> None:
        reversible = row.layout == "reversible_card"
        other_names = row.other_names()
        if reversible:
            row.fold_sides()
        novelty = row.is_novelty
        version = self._version(row, novelty)
        printing = row.printing()
        version.printings.append(_pack(printing))
        if other_names:
            version.other_names += tuple(other_names)
        if row.released_at and row.released_at > self.newest:
            self.newest = row.released_at
        # The card's text, legalities and picture come from its fullest and plainest printing.
        merit = (
            row.is_playable,
            not novelty,
            not reversible,
            row.faces[-1].oracle_text is not None,
            row.legalities is not None,
            printing.paper,
            row.lang in ("en", None) and not other_names,
            not row.promo_types,
        )
        if merit > version.merit:
            version.row, version.merit = _pack(row), merit

    def _version(self, row: CardRow, novelty: bool) -> _Version:
        versions = self._versions.setdefault(row.name, [])
        for version in versions:
            if version.oracle_id == row.oracle_id and version.novelty == novelty:
                return version
        versions.append(_Version(row.oracle_id, novelty))
        return versions[-1]

    def cards(self) -> Iterator[tuple[Card, float]]:
        """Each card and its fame, which is 0 for a joke, playtest or online card."""
        for name in sorted(self._versions):
            versions = self._versions.pop(name)
            best = max(versions, key=lambda version: version.merit)
            same = [version for version in versions if _same_card(version, best)]
            row = _unpack_row(best.row)
            row.oracle_id = row.oracle_id or next((v.oracle_id for v in same if v.oracle_id), None)
            printings = [_unpack_printing(packed) for version in same for packed in version.printings]
            other_names = sorted({other for version in same for other in version.other_names} - {name})
            card = derive_card(row, printings, other_names)
            real = best.playable or (bool(card.sets) and not best.novelty)
            yield card, _fame(card) if real else 0


def _fame(card: Card) -> float:
    """A card's fame: its number of printings, or the number that a card of its EDHREC rank tends to have."""
    if card.edhrec_rank is None:
        return len(card.printings)
    return math.pow(30_000 / (max(card.edhrec_rank, 1) + 10), 0.6)


def _same_card(version: _Version, best: _Version) -> bool:
    """Whether two versions are one card.

    A playtest or joke card that took a real card's name lends it no printings.
    """
    if version.oracle_id and version.oracle_id == best.oracle_id:
        return True
    return version.playable or not version.novelty or version.merit[:2] == best.merit[:2]


def import_cards(bulk: Path, target: Path, progress: Callable[[float], None] = lambda done: None) -> None:
    rows = read_rows(bulk, CardRow, "cards", lambda done: progress(done * _READING_SHARE))
    by_card = PrintingsByCard(_only_cards(rows, bulk))
    with new_cache(target, VERSION) as db:
        write_cards(db, by_card.cards(), by_card.tokens, _date_of(bulk, by_card.newest))


def inspect_cards(path: Path) -> Contents:
    with closing(CardStore(CacheReader.open(path, VERSION, verify=True))) as store:
        return Contents(store.size, f"{plural(store.size, 'card')}, dated {store.date}")


def _only_cards(rows: Iterable[CardRow], bulk: Path) -> Iterable[CardRow]:
    """The rows that are cards. A file with none is refused, as Scryfall's sets and tags have names too."""
    found = False
    for row in rows:
        if row.type_line or row.card_faces or row.layout:
            found = True
            yield row
    if not found:
        raise Refusal(f"{bulk.name} does not hold Scryfall's cards.")


def _date_of(bulk: Path, newest: datetime.date) -> datetime.date:
    """The date of a bulk file.

    Scryfall dates a file in its name. A renamed one is no fresher than its newest card, or itself.
    """
    if stamp := re.search(r"(?<!\d)20\d{6}", bulk.name):
        with suppress(ValueError):
            return datetime.date.fromisoformat(stamp[0])
    saved = datetime.datetime.fromtimestamp(bulk.stat().st_mtime, datetime.UTC).date()
    return saved if newest == datetime.date.min else min(saved, newest)
