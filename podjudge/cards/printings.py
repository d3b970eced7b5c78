"""What a card's printings say about it as a whole."""

import datetime
from collections.abc import Iterable, Sequence
from typing import TypedDict

import msgspec

from podjudge.cards.card import Printing

_BOOSTER_SETS = frozenset({"core", "expansion", "masters", "draft_innovation"})
_THE_LIST = "plst"


class PrintingFacts(TypedDict):
    packed_printings: bytes
    sets: frozenset[str]
    rarities: frozenset[str]
    mythic: bool
    released: datetime.date | None
    price: float | None
    mtgo_rarities: frozenset[str]


def printing_facts(printings: Iterable[Printing]) -> PrintingFacts:
    """The fields of `Card` that come from its printings."""
    ordered = sorted(printings, key=lambda printing: printing.released or datetime.date.max)
    paper = [printing for printing in ordered if printing.paper]
    return {
        "packed_printings": msgspec.msgpack.encode(ordered),
        "sets": frozenset([printing.set for printing in paper]),
        "rarities": frozenset([printing.rarity for printing in paper if printing.rarity]),
        "mythic": _is_mythic(paper or ordered),
        "released": paper[0].released if paper else None,
        "price": min([printing.price for printing in paper if printing.price], default=None),
        "mtgo_rarities": frozenset([each.rarity for each in ordered if each.mtgo and each.rarity]),
    }


def _is_mythic(printings: Sequence[Printing]) -> bool:
    mythic = [printing for printing in printings if printing.rarity == "mythic"]
    if not mythic:
        return False
    lower = {printing.set for printing in printings if printing.rarity not in ("mythic", None)}
    return not lower or any(
        printing.paper and printing.set_type in _BOOSTER_SETS and printing.set not in {_THE_LIST, *lower}
        for printing in mythic
    )
