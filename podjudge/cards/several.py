"""Splits a text into card names. The card data decides whether a comma or an "and" is part of one."""

import re

from podjudge.cards.catalogue import Catalogue
from podjudge.cards.likeness import Typed
from podjudge.errors import Refusal

MOST_NAMES = 50
_MOST_PARTS = 5
"""Who // What // When // Where // Why."""
_JOINT = re.compile(r"([,+&]|/+|(?<= )and(?= ))", re.IGNORECASE)
_FAIR_ODDS = 0.002


def split_names(text: str, catalogue: Catalogue) -> list[str]:
    lines = [_JOINT.split(line) for line in text.replace(";", "\n").splitlines() if line.strip()]
    if sum(len(parts) // 2 + 1 for parts in lines) > 2 * MOST_NAMES:
        raise Refusal(f"That is too many names at once. Give at most {MOST_NAMES}.")
    names = [" ".join(name.split()).strip(", ") for parts in lines for name in _names_in(parts, catalogue)]
    return [name for name in names if name]


def _names_in(parts: list[str], catalogue: Catalogue) -> list[str]:
    """`parts` holds words at its even places, and what joins them at its odd ones."""
    names: list[str] = []
    start = 0
    while start < len(parts):
        ends = range(min(len(parts), start + 2 * _MOST_PARTS - 1), start + 1, -2)
        end = next((end for end in ends if _is_one_name(parts[start:end], catalogue)), start + 1)
        name = "".join(parts[start:end])
        if names and _may_be_new(names[-1], parts[start - 1], name, catalogue):
            names[-1] += parts[start - 1] + name
        else:
            names.append(name)
        start = end + 1
    return names


def _is_one_name(parts: list[str], catalogue: Catalogue) -> bool:
    text, joints = "".join(parts), _joints(parts)
    card = catalogue.find(text)
    if card and ("," not in joints or any("," in name for name in (card.name, *card.other_names))):
        return True
    if not all(part.strip() for part in parts):
        return False
    return any(
        each.likeness.odds >= _FAIR_ODDS and joints <= _joints(_JOINT.split(each.spelling))
        for each in catalogue.candidates(Typed(text))
    )


def _joints(parts: list[str]) -> set[str]:
    return {joint.lower().replace("&", "and").replace("//", "/") for joint in parts[1::2]}


def _may_be_new(before: str, joint: str, after: str, catalogue: Catalogue) -> bool:
    """A name that the data lacks is kept whole, as `Zorblax, the Unprinted` should be."""
    sides = (before, after)
    if joint in ("+", "/") or not all(map(str.strip, sides)):
        return False
    if any((card := catalogue.find(side)) and catalogue.is_real(card) for side in sides):
        return False
    if catalogue.is_starter or after.lower().split()[0] == "the":
        return not catalogue.find(after)
    return not all(catalogue.candidates(Typed(side)) for side in sides)
