"""Builds the catalogue's file from Scryfall's bulk file."""

import datetime
import re
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path

from podjudge.cards.bulk import read_rows
from podjudge.cards.gather import Gathering
from podjudge.cards.scryfall import CardRow
from podjudge.cards.store import VERSION, CardStore, write_cards
from podjudge.errors import Refusal
from podjudge.sync.cache import CacheReader, new_cache
from podjudge.sync.source import Contents
from podjudge.words import plural

_READING_SHARE = 0.6


def import_cards(bulk: Path, target: Path, progress: Callable[[float], None] = lambda done: None) -> None:
    rows = read_rows(bulk, CardRow, "cards", lambda done: progress(done * _READING_SHARE))
    gathering = Gathering(_only_cards(rows, bulk))
    with new_cache(target, VERSION) as db:
        write_cards(db, gathering.cards(), gathering.tokens, _date_of(bulk, gathering.newest))


def inspect_cards(path: Path) -> Contents:
    with closing(CardStore(CacheReader.open(path, VERSION, verify=True))) as store:
        return Contents(store.size, f"{plural(store.size, 'card')}, dated {store.date}")


def _only_cards(rows: Iterable[CardRow], bulk: Path) -> Iterable[CardRow]:
    """Scryfall's sets and tags have names too."""
    found = False
    for row in rows:
        if row.type_line or row.card_faces or row.layout:
            found = True
            yield row
    if not found:
        raise Refusal(f"{bulk.name} does not hold Scryfall's cards.")


def _date_of(bulk: Path, newest: datetime.date) -> datetime.date:
    """Scryfall dates a file in its name. A renamed one is no fresher than its newest card, or itself."""
    if stamp := re.search(r"(?<!\d)20\d{6}", bulk.name):
        with suppress(ValueError):
            return datetime.date.fromisoformat(stamp[0])
    saved = datetime.datetime.fromtimestamp(bulk.stat().st_mtime, datetime.UTC).date()
    return saved if newest == datetime.date.min else min(saved, newest)
