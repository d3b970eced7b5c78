"""The card file that several benchmarks read."""

import sys
from pathlib import Path

CARD_FILES = Path(__file__).parents[2] / "shared" / "data" / "cards"
DEFAULT_CARDS = CARD_FILES / "default-cards.jsonl.gz"


def card_file() -> Path:
    """The one named on the command line, or else the default."""
    bulk = Path(sys.argv[1]) if sys.argv[1:] else DEFAULT_CARDS
    if not bulk.exists():
        sys.exit(f"{bulk} is absent. Name a Scryfall default-cards file.")
    return bulk
