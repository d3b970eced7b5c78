"""The splitting of a text into card names.

The card data decides whether a comma or an "and" is part of one.
"""

import re
from itertools import chain

from podjudge.cards.candidates import Candidate
from podjudge.cards.catalogue import Catalogue
from podjudge.cards.names.plain_forms import key_of
from podjudge.cards.names.typo_scoring import Typed
from podjudge.errors import Refusal
from podjudge.words import front_face

MOST_NAMES = 50
_MOST_PARTS = 5
"""The most parts that a name has, as in Who // What // When // Where // Why."""
_MOST_LOOSE_PARTS = 3
_MOST_SEARCHES = 36
"""The most searches for one text: enough for a dozen short names, and few enough that no table waits."""
_JOINT = re.compile(r"([,+&]|/+|(?<= )and(?= ))", re.IGNORECASE)
TOKEN_WORDS = re.compile(r"\(?\btokens?\b(?: cop(?:y|ies))?(?: of\b)?\)?", re.IGNORECASE)
"""The words that turn a card's name into that of a token which copies it."""
_TOKEN_REMARK = re.compile(r"\(?(?:(?:as )?an? )?tokens?(?: cop(?:y|ies))?\)?", re.IGNORECASE)
_FAIR_ODDS = 0.002


def split_names(text: str, catalogue: Catalogue, most: int = MOST_NAMES) -> list[str]:
    lines = [_JOINT.split(line) for line in text.replace(";", "\n").splitlines() if line.strip()]
    too_many = Refusal(f"That is too many names at once. Give from 1 to {most} cards.", code="too_many_names")
    if sum(len(parts) // 2 + 1 for parts in lines) > 3 * most:
        raise too_many
    splitter = _Splitter(catalogue)
    names = [" ".join(name.split()).strip(", ") for parts in lines for name in splitter.names_in(parts)]
    if len(names := [name for name in names if name]) > most:
        raise too_many
    return names


class _Splitter:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._searched: dict[str, list[Candidate]] = {}

    def names_in(self, parts: list[str]) -> list[str]:
        """The names in a text.

        `parts` holds words at its even places, and what joins them at its odd ones.
        """
        if (line := "".join(parts).strip()).startswith('"') and line.endswith('"'):
            return [line]
        names: list[str] = []
        start = 0
        while start < len(parts):
            ends = range(min(len(parts), start + 2 * _MOST_PARTS - 1), start + 1, -2)
            spans = [parts[start:end] for end in ends]
            span = next(
                chain(filter(self._is_name, spans), filter(self._is_like_a_name, spans)), [parts[start]]
            )
            name = "".join(span)
            if names and self._continues(names[-1], parts[start - 1], name):
                names[-1] += parts[start - 1] + name
            else:
                names.append(name)
            start += len(span) + 1
        return names

    def _is_name(self, parts: list[str]) -> bool:
        card = self._catalogue.find(TOKEN_WORDS.sub("", "".join(parts)))
        return card is not None and ("," not in parts or "," in "".join([card.name, *card.other_names]))

    def _is_like_a_name(self, parts: list[str]) -> bool:
        if len(parts) > _MOST_LOOSE_PARTS * 2 or not all(map(str.strip, parts)):
            return False
        if self._is_a_legend_and_title(parts):
            return True
        return not self._is_real(parts[0]) and any(
            each.likeness.odds >= _FAIR_ODDS and _is_jointed_like(parts, each.spelling)
            for each in self._search("".join(parts))
        )

    def _is_a_legend_and_title(self, parts: list[str]) -> bool:
        """Whether the parts are one legend's name and title.

        `Sheoldred, Apocalypse` is one card, though each word names another. So is `Meren, Nel Toth`.
        """
        first = self._catalogue.find(parts[0])
        if parts[1::2] != [","] or (first and "Legendary" not in first.types and self._is_real(parts[0])):
            return False
        return any(
            "Legendary" in each.card.types
            and each.likeness.odds >= 1
            and key_of(each.spelling).startswith(key_of(parts[0]))
            and _joints(_JOINT.split(each.spelling)) <= {","}
            for each in self._search("".join(parts))
        )

    def _continues(self, before: str, joint: str, after: str) -> bool:
        """Whether a part belongs to the name before it, as in `Wall of Omens, token`."""
        is_remark = joint == "," and bool(before.strip() and _TOKEN_REMARK.fullmatch(after.strip()))
        return is_remark or self._may_be_new(before, joint, after)

    def _may_be_new(self, before: str, joint: str, after: str) -> bool:
        """Whether the parts may be one name that the data lacks, such as `Zorblax, the Unprinted`."""
        sides = (before, after)
        if joint in ("+", "/") or not all(map(str.strip, sides)) or any(map(self._is_real, sides)):
            return False
        if self._catalogue.is_starter or after.lower().split()[0] == "the":
            return not self._catalogue.has(after)
        return not all(self._catalogue.is_token(side) or self._search(side) for side in sides)

    def _is_real(self, name: str) -> bool:
        return bool(self._catalogue.find_each([name]))

    def _search(self, text: str) -> list[Candidate]:
        if text not in self._searched:
            if len(self._searched) >= _MOST_SEARCHES:
                raise Refusal("That is too many short names for me to tell apart. Put ; between them.")
            self._searched[text] = self._catalogue.candidates(Typed(text))
        return self._searched[text]


def _is_jointed_like(parts: list[str], name: str) -> bool:
    """Whether the parts stand in the order of the card's own name.

    `Ludevic, Kraum` is two partners, and not Kraum, Ludevic's Opus.
    """
    if not _joints(parts) <= _joints(_JOINT.split(name)):
        return False
    if "," not in parts:
        return True
    sides = zip("".join(parts).split(",", 1), front_face(name).split(",", 1), strict=False)
    return all(Typed(typed).likeness(side).odds for typed, side in sides)


def _joints(parts: list[str]) -> set[str]:
    return {joint.lower().replace("&", "and").replace("//", "/") for joint in parts[1::2]}
