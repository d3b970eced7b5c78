"""The names and numbers that may be said at a table, each with its chance."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache

import numpy as np

from podjudge.cards.names.plain_forms import key_of, words_of
from podjudge.cards.names.typo_scoring import SMALL_WORDS, nicknames
from podjudge.speech.clip import TableVocabulary
from podjudge.talk.numbers import NUMBER_WORDS

_WHOLE_NAME, _PART_OF_A_NAME, _ANY_NAME = 0.5, 0.4, 0.1
"""The rarity of a name at this table, of a part of one, and of any other card's."""
_IN_PLAY, _IN_A_DECK, _ENTERED_BEFORE = 0.35, 0.55, 0.2
"""The chance that a card which is named is one of these."""
_SHORTENED_IN_PLAY, _SHORTENED_IN_HAND = 0.6, 0.25
"""The chance that its name is then not said in full."""
_LEGEND, _FIRST_NAME = re.compile(r", |^\w+ the "), 8
_WELL_KNOWN = 200
"""About this many cards are equally likely. Beyond them, a card's chance falls with its rank."""
_AS_RARE_AS_ZERO = 30
_TITLE = re.compile(", | of ")
_SHORTEST_START, _SHORTEST_NICKNAME = 8, 4


class SortedNames:
    """Names of one kind, found by their first letters. Spaces do not count: the model puts them anywhere."""

    def __init__(self, kind: str, chances: Mapping[str, float], rarity: float = 0) -> None:
        self.kind = kind
        """The word that stands for them in the samples."""
        self.rarity = rarity
        """How much more the model charges for each of their letters than for one of ordinary English."""
        self.chances = chances
        by_key = {key_of(name): name for name in sorted(chances, key=chances.__getitem__)}
        self._keys = sorted(by_key)
        self._names = [by_key[key] for key in self._keys]
        self._chances = np.array([chances[name] for name in self._names])

    def find(self, letters: str, *, whole: bool) -> tuple[str, float] | None:
        """The name with these letters or, if not `whole`, the likeliest that starts so. Also its chance."""
        start, end = span_of(self._keys, letters, whole=whole)
        if start == end:
            return None
        best = start + int(self._chances[start:end].argmax())
        return self._names[best], float(self._chances[best])

    def endings(self, letters: str) -> Iterator[str]:
        """The rest of each name that starts with these letters."""
        return (key[len(letters) :] for key in self._keys[slice(*span_of(self._keys, letters, whole=False))])


def span_of(keys: list[str], letters: str, *, whole: bool) -> tuple[int, int]:
    """Where the sorted keys are these letters or, if not `whole`, start with them."""
    return bisect_left(keys, letters), bisect_left(keys, letters + (" " if whole else "~"))


def names_at(table: TableVocabulary) -> list[SortedNames]:
    """The players, and the cards that are on the table or the speaker's own."""
    players = {part.title() for name in table.players for part in (words_of(name), *words_of(name).split())}
    whole, parts = defaultdict[str, float](float), defaultdict[str, float](float)
    for cards, share, shortened in (
        (table.cards_in_play, _IN_PLAY, _SHORTENED_IN_PLAY),
        (table.own_cards, _IN_A_DECK if table.has_deck else _ENTERED_BEFORE, _SHORTENED_IN_HAND),
    ):
        for name, chance in _evenly(cards, share).items():
            whole[name] += chance * (1 - shortened)
            for part, of_these in _short_forms(name).items():
                parts[part] += chance * shortened * of_these
    return [
        SortedNames("PLAYER", _evenly(players, 1), _WHOLE_NAME),
        SortedNames("PLAYERS", _evenly((f"{name}'s" for name in players), 1), _WHOLE_NAME),
        SortedNames("CARD", whole, _WHOLE_NAME),
        SortedNames("CARD", parts, _PART_OF_A_NAME),
    ]


@lru_cache(maxsize=2000)
def _short_forms(name: str) -> dict[str, float]:
    """Each with its chance among them. A legend mostly goes by its first word."""
    weights = {part.title(): 1.0 for part in short_names(name)}
    weights |= {nickname: 1 for nickname, card in nicknames().items() if card == name}
    if _LEGEND.search(name):
        weights[words_of(name).partition(" ")[0].title()] = _FIRST_NAME
    return {part: weight / sum(weights.values()) for part, weight in weights.items()}


@lru_cache(maxsize=2)
def any_card(all_cards: str, has_deck: bool) -> SortedNames:
    """The best known are the first of its `chances`."""
    weights = {name: 1 / rank for rank, name in enumerate(_spoken_names(all_cards), _WELL_KNOWN)}
    scale = (0.08 if has_deck else 0.6) / sum(weights.values())
    return SortedNames("CARD", {name: weight * scale for name, weight in weights.items()}, _ANY_NAME)


@lru_cache(maxsize=1)
def card_words(all_cards: str) -> list[str]:
    """Every word that is in a card's name, sorted."""
    return sorted({word for name in all_cards.splitlines() for word in words_of(name).split()})


def _spoken_names(all_cards: str) -> list[str]:
    """Nicknames, then the best known first, each followed by any short form, such as Gray Merchant."""
    names = [nickname for nickname in nicknames() if len(nickname) >= _SHORTEST_NICKNAME]
    for name in all_cards.splitlines():
        start = _TITLE.split(name)[0]
        names += [name, start] if len(start) >= _SHORTEST_START else [name]
    return list(dict.fromkeys(names))


def _evenly(names: Iterable[str], share: float) -> dict[str, float]:
    distinct = sorted(set(names))
    return {name: share / len(distinct) for name in distinct}


def short_names(name: str) -> Iterator[str]:
    """What a card may be called for short: any one or two words of its name."""
    words = words_of(name).split()
    for run in (words[start : start + count] for count in (1, 2) for start in range(len(words))):
        if SMALL_WORDS.isdisjoint((run[0], run[-1])):
            yield " ".join(run)


@cache
def numbers() -> SortedNames:
    """Small ones are the likeliest."""
    words = {value: word for word, value in reversed(NUMBER_WORDS.items())}
    spelt = {
        tens + units: f"{words[tens]} {words[units]}" for tens in range(20, 100, 10) for units in range(1, 10)
    }
    names = [*words.items(), *spelt.items(), *((value, str(value)) for value in range(200))]
    return SortedNames("NUMBER", {name: 5 / ((value or _AS_RARE_AS_ZERO) + 5) ** 2 for value, name in names})
