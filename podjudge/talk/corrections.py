"""Self-corrections: "four, no five", "six to Luis, sorry, to Oscar".

The words after the apology take the place of the nearest earlier words of the same shape.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from podjudge.talk.slots import LineSlots
from podjudge.talk.wording import verb_forms
from podjudge.talk.words import Word

_APOLOGY = re.compile(
    r"(?:(?:oh |or )?(?:no|nope|wait|sorry|oops|whoops|actually|rather|correction|i mean|i meant|my bad"
    r"|hang on"
    r"|hold on|scratch that|make (?:that|it)) )+(?:its |thats |it is )?"
)
_VERBS = {
    form: verb
    for verb in ("take", "lose", "gain", "pay", "get", "hit", "kill", "blink", "bounce", "play", "cast")
    for form in verb_forms(verb)
}
_PREPOSITIONS = ("to", "on", "at")
_ADDING = ("also", "too", "well", "another", "more")
_THE_TABLE = ("everyone", "everybody", "all", "you all", "you guys", "guys")
_LONGEST = 7


@dataclass(frozen=True)
class _Unit:
    """A number, a player, a card or one other word."""

    shape: str
    text: str
    start: int
    end: int


def apologies(words: Sequence[Word]) -> list[range]:
    """Each run of words, such as "no wait", that may begin a correction."""
    found: list[range] = []
    for start in range(len(words)):
        rest = "".join(f"{word.text} " for word in words[start:])
        is_to_table = rest.startswith(tuple(f"sorry {each} " for each in _THE_TABLE))
        if not (is_to_table or (found and start in found[-1])) and (apology := _APOLOGY.match(rest)):
            found.append(range(start, start + apology[0].count(" ")))
    return found


def corrected(words: Sequence[Word], slots: LineSlots) -> list[Word] | None:
    """The line with its first clear correction made, or None if it has none."""
    for apology in apologies(words):
        before, after = _units(words, slots, 0, apology.start), _units(words, slots, apology.stop, len(words))
        for length in range(min(len(before), len(after), _LONGEST), 0, -1):
            new, following = after[:length], after[length:]
            if any(unit.text in _ADDING for unit in following[:2]):
                break
            if length == 1 and following and _is_same_player(new[0], following[0]):
                break  # "no wait, that's me, I lose one" says the whole clause again
            said_to = new[-1].end + (bool(following) and following[0].text == "instead")
            ends_here = not following or words[following[0].start].after_pause
            ends_here = ends_here or following[0].text in ("and", "then", "pass", "go", "done", "instead")
            if old := _replaced(before, new, ends_here):
                put = [replace(words[new[0].start], after_pause=words[old[0].start].after_pause)]
                put += words[new[0].start + 1 : new[-1].end]
                between, rest = words[old[-1].end : apology.start], words[said_to:]
                return [*words[: old[0].start], *put, *between, *rest]
    return None


def _replaced(before: list[_Unit], new: list[_Unit], ends_here: bool) -> list[_Unit] | None:
    """The words that the new ones replace. Unless those end a clause, it must be the very last words."""
    starts = range(len(before) - len(new), -1, -1)
    fitting = [old for start in starts if _is_mended(old := before[start : start + len(new)], new)]
    if not fitting or not (ends_here or fitting[0][-1] is before[-1]):
        return None
    nearest, is_last = fitting[0], fitting[0][-1] is before[-1]
    if any(_differences(old, new) < _differences(nearest, new) for old in fitting):
        return None
    if not is_last and (len(fitting) > 1 or before.index(nearest[-1]) < len(before) - 6):
        return None
    # In "four to Ben, wait, I gain four", "I" begins a clause of its own.
    return None if new[-1].text == "i" and len(before) > 1 else nearest


def _is_same_player(one: _Unit, other: _Unit) -> bool:
    return one.shape == "player" and other.text in (one.text, "i" if one.text == "me" else "")


def _is_mended(old: list[_Unit], new: list[_Unit]) -> bool:
    if [unit.shape for unit in old] != [unit.shape for unit in new]:
        return False
    changed = [one.shape for one, other in zip(old, new, strict=True) if one.text != other.text]
    if changed == ["verb"] and len(new) == 1:
        return False  # "I've got no plays"
    return bool(changed) and ("verb" not in changed or len(changed) == 1) and changed != ["preposition"]


def _differences(old: list[_Unit], new: list[_Unit]) -> int:
    return sum(one.text != other.text for one, other in zip(old, new, strict=True))


def _units(words: Sequence[Word], slots: LineSlots, start: int, stop: int) -> list[_Unit]:
    units = []
    while start < stop:
        text = words[start].text
        ends = {
            shape: end
            for shape in ("card", "player", "times", "figure")
            for end, cost, _ in sorted(slots(shape, start), key=lambda fit: fit[0])
            if cost < 1 and end <= stop
        }
        if text in _VERBS or not ends:
            shape = "verb" if text in _VERBS else "preposition" if text in _PREPOSITIONS else text
            units.append(_Unit(shape, _VERBS.get(text, text), start, start + 1))
        else:
            shape, end = max(reversed(ends.items()), key=lambda pair: pair[1])
            units.append(_Unit(shape, " ".join(word.text for word in words[start:end]), start, end))
        start = units[-1].end
    return units
