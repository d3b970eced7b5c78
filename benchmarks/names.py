"""Card names: typos against difflib, autocomplete, and resolving a deck.

python -m benchmarks.names [FILE]
"""

import difflib
import random
import statistics
import string
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from benchmarks._cards import card_file
from podjudge.cards.catalogue import Catalogue
from podjudge.cards.importer import import_cards
from podjudge.cards.library import CardLibrary
from podjudge.cards.sources import CARDS
from podjudge.settings import Settings

dice = random.Random(2019)


def mistype(name: str) -> str:
    """Drop, add, change or swap one letter."""
    while True:
        at = dice.choice([place for place, letter in enumerate(name) if letter.isalpha()])
        head, tail, letter = name[:at], name[at:], dice.choice(string.ascii_lowercase)
        slips = [tail[1:], letter + tail, letter + tail[1:], tail[1:2] + tail[0] + tail[2:]]
        if (typed := head + dice.choice(slips)).lower() != name.lower():
            return typed


def milliseconds(call: Callable[[str], object], texts: Iterable[str]) -> list[float]:
    times = []
    for text in texts:
        start = time.perf_counter()
        call(text)
        times.append((time.perf_counter() - start) * 1000)
    return times


def typos(cards: Catalogue, names: list[str]) -> None:
    cases = [(mistype(name), name) for name in dice.sample(names, 5000)]
    first = corrected = wrong = 0
    for typed, name in cases:
        match = cards.match(typed)
        right = (match.card or cards.find(next(iter(match.suggestions), ""))) == cards.find(name)
        first += right
        corrected += right and bool(match.card)
        wrong += not right and bool(match.card)
    print(
        f"One typo, {len(cases):,} names: right first {first / len(cases):.2%} (target 99%), "
        f"corrected {corrected / len(cases):.2%}, taken for another card {wrong / len(cases):.2%}"
    )
    typed_names = [typed for typed, _ in cases]
    ours = statistics.mean(milliseconds(cards.match, typed_names))
    theirs = statistics.mean(
        milliseconds(lambda text: difflib.get_close_matches(text, names), typed_names[:20])
    )
    print(f"  {ours:.3f} ms each, difflib {theirs:.0f} ms: {theirs / ours:.0f} times faster (target 30)")


def autocomplete(cards: Catalogue, names: list[str]) -> None:
    typed = dice.sample(names, 200) + [mistype(name) for name in dice.sample(names, 100)]
    times = milliseconds(cards.complete, [name[:end] for name in typed for end in range(len(name) + 1)])
    print(
        f"Autocomplete, {len(times):,} keystrokes: median {statistics.median(times):.2f} ms, "
        f"p99 {statistics.quantiles(times, n=100)[-1]:.2f} ms (target 10)"
    )


def lists(cards: Catalogue, names: list[str]) -> None:
    decks = [sum(milliseconds(cards.match, dice.sample(names, 100))) for _ in range(50)]
    print(f"100 names to cards: median {statistics.median(decks):.2f} ms")
    words = " ".join(names).split()
    unknown = sum(milliseconds(cards.match, [" ".join(dice.sample(words, 3)) for _ in range(5000)]))
    print(f"5,000 unknown names: {unknown:.0f} ms")


def main() -> None:
    bulk = card_file()
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(data_dir=Path(folder))
        settings.cache_dir.mkdir()
        import_cards(bulk, CARDS.path(settings))
        library = CardLibrary(settings)
        library.warm()
        cards = library.current
        names = [card.name for card in cards.cards()]
        for measure in (typos, autocomplete, lists):
            measure(cards, names)


if __name__ == "__main__":
    main()
