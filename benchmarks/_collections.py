"""Collections as a scanning app exports them, drawn from a Scryfall card file."""

import csv
import gzip
import io
import json
import random
from pathlib import Path

_HEADER = ("Name", "Set code", "Set name", "Collector number", "Foil", "Rarity", "Quantity", "Scryfall ID")
_IN_A_BOOSTER = {"common": 10, "uncommon": 4, "rare": 1, "mythic": 0.4}
Printing = tuple[str, str, str, str, str, str, str]


def printings_in(bulk: Path) -> list[Printing]:
    with (gzip.open if bulk.suffix == ".gz" else open)(bulk, "rt", encoding="utf-8") as lines:
        return [
            (
                r["name"],
                r["set"].upper(),
                r["set_name"],
                r["collector_number"],
                "normal",
                r["rarity"],
                r.get("id", ""),
            )
            for r in map(json.loads, lines)
            if r.get("rarity") in _IN_A_BOOSTER and not r.get("digital")
        ]


def collection(printings: list[Printing], rows: int, seed: int = 0) -> str:
    """Mostly commons, as boosters give them."""
    dice, text = random.Random(seed), io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_HEADER)
    for *about, id in dice.choices(printings, [_IN_A_BOOSTER[each[5]] for each in printings], k=rows):
        writer.writerow([*about, dice.choice((1, 1, 1, 2, 4)), id])
    return text.getvalue()
