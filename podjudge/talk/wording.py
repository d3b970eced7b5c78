"""Wordings: the patterns in which a phrase says how it can be put.

    <subject> ~take/~eat {amount} [damage] (from {source:things} | in combat =combat)*

| Written | Matches |
|---|---|
| `take/eat` | Either word |
| `~take` | Any form of the verb |
| `(a b \\| c)`, `[a]`, `(a)*` | One of several runs; an optional one; any number of them |
| `{amount}`, `{source:things}` | A slot, whose value is passed under its own name or the one given |
| `{_:thing}` | A slot whose value is not passed |
| `<subject>` | A term: a wording that several phrases share |
| `=combat` | Nothing, and passes `combat=True` |
| `+1.5` | Nothing, and makes this reading so much less likely |
| `!`, `$` | Nothing, where there is no pause; and where there is one, or the line ends |
"""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from podjudge.talk.words import Word

VerbForm = Literal["base", "third", "ing", "past"]
Values = tuple[tuple[str, Hashable], ...]

_MISHEARD = 0.7
_MISTYPED = 1.3
_HEARD_FOR = {
    "4": "for", "four": "for", "fore": "for", "2": "to", "two": "to", "too": "to", "eye": "i", "past": "pass",
    "paths": "pass", "loose": "lose", "looses": "loses", "dye": "die", "dyes": "dies", "game": "gain",
    "games": "gains", "steel": "steal", "dun": "done", "tax": "takes", "yore": "your", "than": "then",
    "caste": "cast", "heel": "heal",
}  # fmt: skip
"""What dictation writes for a word of the grammar."""
_PASTS = {
    "take": "took taken", "lose": "lost", "go": "went gone", "get": "got gotten", "pay": "paid",
    "eat": "eaten", "deal": "dealt", "do": "done", "swing": "swung", "steal": "stole stolen", "lay": "laid",
    "give": "gave given", "become": "became", "come": "came", "make": "made", "draw": "drew drawn",
    "bring": "brought", "leave": "left", "fall": "fell", "spend": "spent", "shoot": "shot", "send": "sent",
    "blow": "blew blown", "find": "found", "run": "ran", "throw": "threw", "win": "won", "hold": "held",
    "keep": "kept", "say": "said", "buy": "bought",
}  # fmt: skip
_SIGN = re.compile(r"\)\*|[()\[\]|]|[^\s()\[\]|]+")


class Match(NamedTuple):
    """One way in which words fit a wording or a slot."""

    end: int
    cost: float = 0
    """How unlikely it is. One more clause costs 1."""
    values: Values = ()


Slots = Callable[[str, int], Iterable[tuple[int, float, Hashable]]]
"""For a slot's name and a place in the line: each end, cost and value that it can have there."""


@dataclass(frozen=True, eq=False)
class _Words:
    forms: Mapping[str, VerbForm | None]


@dataclass(frozen=True, eq=False)
class _Slot:
    name: str
    kind: str


@dataclass(frozen=True, eq=False)
class _Mark:
    sign: str


_Run = Sequence["_Words | _Slot | _Mark | CompiledWording"]


@dataclass(frozen=True, eq=False)
class CompiledWording:
    """A compiled wording: any one of several runs of parts."""

    runs: Sequence[_Run]
    repeats: bool = False

    def words(self) -> Iterator[str]:
        for part in (part for run in self.runs for part in run):
            if isinstance(part, _Words):
                yield from part.forms
            elif isinstance(part, CompiledWording):
                yield from part.words()

    def names(self) -> Iterator[str]:
        """Those under which it may pass a value."""
        for part in (part for run in self.runs for part in run):
            if isinstance(part, CompiledWording):
                yield from part.names()
            elif isinstance(part, _Slot) and part.name != "_":
                yield part.name
            elif isinstance(part, _Mark) and part.sign[0] == "=":
                yield part.sign[1:]


class Compiler:
    """The maker of `CompiledWording`s from their text, for one set of terms."""

    def __init__(self, terms: Mapping[str, str]) -> None:
        self._terms, self._compiled = terms, dict[str, CompiledWording]()

    def compile(self, text: str) -> CompiledWording:
        return self._group(iter(_SIGN.findall(text)))

    def _group(self, signs: Iterator[str]) -> CompiledWording:
        runs: list[list[_Words | _Slot | _Mark | CompiledWording]] = [[]]
        for sign in signs:
            if sign in (")", ")*", "]"):
                return CompiledWording([*runs, []] if sign == "]" else runs, repeats=sign == ")*")
            if sign == "|":
                runs.append([])
            else:
                runs[-1].append(self._group(signs) if sign in "([" else self._part(sign))
        return CompiledWording(runs)

    def _part(self, sign: str) -> _Words | _Slot | _Mark | CompiledWording:
        if sign[0] == "<":
            if sign not in self._compiled:
                self._compiled[sign] = self.compile(self._terms[sign[1:-1]])
            return self._compiled[sign]
        if sign[0] == "{":
            name, _, kind = sign[1:-1].partition(":")
            return _Slot(name, kind or name)
        if sign[0] in "=+!$":
            return _Mark(sign)
        forms: dict[str, VerbForm | None] = {}
        for word in [sign] if sign == "n/n" else sign.split("/"):
            forms |= verb_forms(word[1:]) if word[0] == "~" else {word: None}
        return _Words(forms)


class Matcher:
    """The fitting of wordings to one line, which remembers what it has found at each place."""

    def __init__(self, words: Sequence[Word], slots: Slots) -> None:
        self._words, self._slots = words, slots
        self._found: dict[tuple[CompiledWording, int], list[Match]] = {}
        self._possible: dict[CompiledWording, list[_Run]] = {}
        self._heard = {
            each for word in words for each in (word.text, _HEARD_FOR.get(word.text), *word.slip_for)
        }

    def matches(self, wording: CompiledWording, start: int) -> list[Match]:
        if (found := self._found.get((wording, start))) is None:
            found = [match for run in self._possible_runs(wording) for match in self._run(run, start)]
            if wording.repeats:
                once = [match for match in found if match.end > start]
                found = [Match(start), *self._then(once, wording, start)]
            found = self._found[wording, start] = _cheapest(found)
        return found

    def _possible_runs(self, wording: CompiledWording) -> list[_Run]:
        """Most runs need a word that is nowhere in the line, and so need not be tried at any place."""
        if wording not in self._possible:
            self._possible[wording] = [run for run in wording.runs if all(map(self._is_possible, run))]
        return self._possible[wording]

    def _is_possible(self, part: _Words | _Slot | _Mark | CompiledWording) -> bool:
        if isinstance(part, CompiledWording):
            return part.repeats or bool(self._possible_runs(part))
        return not (isinstance(part, _Words) and part.forms.keys().isdisjoint(self._heard))

    def _run(self, run: _Run, start: int) -> list[Match]:
        matches = [Match(start)]
        for part in run:
            if not (matches := self._then(matches, part, start)):
                break
        return matches

    def _then(
        self, so_far: list[Match], part: _Words | _Slot | _Mark | CompiledWording, start: int
    ) -> list[Match]:
        longer = []
        for at, cost, values in so_far:
            for match in self._part(part, at):
                gap = self._pause_cost(at) if start < at < match.end else 0
                if (joined := _joined(values, match.values)) is not None:
                    longer.append(Match(match.end, cost + match.cost + gap, joined))
        return longer

    def _pause_cost(self, at: int) -> float:
        return sum(cost for _, cost, _ in self._slots("pause", at)) if self._words[at].after_pause else 0

    def _part(self, part: _Words | _Slot | _Mark | CompiledWording, at: int) -> Sequence[Match]:
        if isinstance(part, CompiledWording):
            return self.matches(part, at)
        word = self._words[at] if at < len(self._words) else None
        if isinstance(part, _Mark):
            return _at_mark(part.sign, at, word is None or word.after_pause)
        if word is None:
            return ()
        if isinstance(part, _Slot):
            fits = self._slots(part.kind, at)
            return [
                Match(end, cost, () if part.name == "_" else ((part.name, value),))
                for end, cost, value in fits
            ]
        text = word.text if word.text in part.forms else _HEARD_FOR.get(word.text, "")
        if text not in part.forms:
            forms = {part.forms.get(verb) for verb in word.slip_for}
            return [Match(at + 1, _MISTYPED, (("verb", form),)) for form in sorted(filter(None, forms))]
        form = part.forms[text]
        return [Match(at + 1, 0 if text == word.text else _MISHEARD, (("verb", form),) if form else ())]


def verb_forms(verb: str) -> dict[str, VerbForm]:
    stem = verb.removesuffix("e") if verb != "die" else "dy"
    if re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]|equip|recur", verb):
        stem += verb[-1]
    third, past = verb + ("es" if verb.endswith(("s", "sh", "ch", "o", "x")) else "s"), f"{stem}ed"
    if re.search("[^aeiou]y$|ie$", verb):
        third, past = (f"{verb[:-1]}ies", f"{verb[:-1]}ied") if verb != "die" else ("dies", "died")
    pasts: dict[str, VerbForm] = dict.fromkeys(_PASTS.get(verb, past).split(), "past")
    return {**pasts, f"{stem}ing": "ing", third: "third", verb: "base"}


def may_be_third_or_past(word: str) -> bool:
    return word.endswith(("s", "ed")) or any(word in pasts.split() for pasts in _PASTS.values())


def _at_mark(sign: str, at: int, is_pause: bool) -> Sequence[Match]:
    if sign in "!$":
        return [Match(at)] if is_pause == (sign == "$") else ()
    return [Match(at, float(sign)) if sign[0] == "+" else Match(at, 0, ((sign[1:], True),))]


def _joined(earlier: Values, later: Values) -> Values | None:
    """None if a slot is filled twice, as one value would be lost. The first verb is the clause's."""
    if not (earlier and later):
        return earlier or later
    names = dict(earlier)
    if any(name in names and name != "verb" and value is not True for name, value in later):
        return None
    return (*earlier, *(pair for pair in later if pair[0] not in names))


def _cheapest(matches: list[Match]) -> list[Match]:
    if len(matches) < 2:
        return matches
    dearest_first = sorted(matches, key=lambda match: -match.cost)
    return list({(match.end, match.values): match for match in dearest_first}.values())
