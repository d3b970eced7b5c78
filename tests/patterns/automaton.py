"""A regular expression as an automaton with a path for every way in which `re` may try to match it.

Where it is not exact it has more paths, never fewer. A set of characters is a bit mask over an alphabet.
"""

import re
from dataclasses import dataclass, field
from re import _compiler, _parser  # A proof has to read a pattern just as the engine does.

EDGE, ANYTHING = 1, -1
"""`EDGE` stands before the text and after it."""

_ONE_CHARACTER = {"LITERAL", "NOT_LITERAL", "IN", "ANY"}
_COMMON = "".join(map(chr, [*range(97, 123), *range(32, 256), *range(32)])) + "ıſ٣\u2003字\U0010ffff"
_FEW_REPEATS = 4


@dataclass(eq=False)
class Node:
    then: list["Node"] = field(default_factory=list)
    reads: int | None = None
    between: tuple[int, int] | None = None
    """An assertion, as the characters that may stand before it and after it."""
    may_fail: bool = False


class Automaton:
    def __init__(self, pattern: re.Pattern, method: str):
        parsed = _parser.parse(pattern.pattern, pattern.flags)
        self._groups, self._sets, self._befores = {}, {}, {EDGE}
        named = set(self._survey(parsed))
        nearby = sorted(chr(code + step) for code in named for step in (-1, 0, 1) if 255 < code < 0x10FFFF)
        self._alphabet = "".join(dict.fromkeys(_COMMON + "".join(nearby) + "".join(nearby).swapcase()))
        self._all = (2 << len(self._alphabet)) - 2
        self._end = Node()
        last = self._assertion(self._end, after=EDGE) if method == "fullmatch" else self._end
        start = self._sequence(parsed, parsed.state.flags, last)
        if method == "search":
            start = Node([start])
            start.then.append(Node([start], reads=self._all))
        self.steps: dict[tuple, list[tuple[int, tuple]]] = {}
        """From a state, which is a node just read and the kind of character it read: masks and new states."""
        self.safe = set()
        """The states from which the match cannot fail, so that the engine never backs out of them."""
        self._explore(Node([start]))

    def example(self, mask: int) -> str:
        return self._alphabet[(mask & -mask).bit_length() - 2]

    def _survey(self, part):
        """Notes the groups, and gives every number in the pattern, which includes its characters."""
        if isinstance(part, int):
            yield int(part)
        elif isinstance(part, _parser.SubPattern | list | tuple):
            if isinstance(part, tuple) and str(part[0]) == "SUBPATTERN":
                self._groups[part[1][0]] = part[1][3]
            for each in part:
                yield from self._survey(each)

    def _explore(self, start):
        kinds = [self._all]
        for before in self._befores:
            kinds = [part for kind in kinds for part in (kind & before, kind & ~before) if part]
        waiting, ways = [(start, EDGE)], {}
        while waiting:
            if (state := waiting.pop()) in self.steps:
                continue
            node, previous = state
            if node not in ways:
                ways[node] = list(_ways_on(node.then[0]))
            self.steps[state] = [
                (mask, (target, kind))
                for target, before, after, _ in ways[node]
                for kind in kinds
                if target.reads and before & previous and (mask := target.reads & after & kind)
            ]
            if any(target is self._end and not may_fail for target, *_, may_fail in ways[node]):
                self.safe.add(state)
            waiting += [target for _, target in self.steps[state]]

    def _sequence(self, items, flags, then):
        for item in reversed(list(items)):
            then = self._item(item, flags, then)
        return then

    def _item(self, item, flags, then):
        if (mask := self._one_character([item], flags)) is not None:
            return Node([then], reads=mask)
        match str(item[0]), item[1]:
            case "SUBPATTERN", (_, on, off, body):
                return self._sequence(body, (flags | on) & ~off, then)
            case "ATOMIC_GROUP", body:
                return self._sequence(body, flags, then)
            case "BRANCH", (_, bodies):
                return Node([self._sequence(body, flags, then) for body in bodies])
            case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT" as kind, (least, most, body):
                return self._repeat(least, most, body, kind == "POSSESSIVE_REPEAT", flags, then)
            case "ASSERT" | "ASSERT_NOT" as kind, (direction, body):
                return self._look(kind == "ASSERT", direction > 0, body, flags, then)
            case "AT", where:
                return self._anchor(str(where), flags, then)
            case "GROUPREF", group:
                return self._sequence(self._groups[group], flags, self._assertion(then))
        raise NotImplementedError(f"{item[0]} in a pattern")

    def _repeat(self, least, most, body, possessive, flags, then):
        mask, endless = self._one_character(body, flags), most == _parser.MAXREPEAT
        if possessive and endless and mask:
            then = Node([then], between=(ANYTHING, ~mask))
        # Thirty repeats of an ambiguous group are as bad as any number.
        if endless or (mask is None and most > _FEW_REPEATS):
            node = Node()
            node.then = [self._sequence(body, flags, node), then]
        else:
            node = then
            for _ in range(most - least):
                node = Node([self._sequence(body, flags, node), then])
        for _ in range(least):
            node = self._sequence(body, flags, node)
        return node

    def _look(self, positive, ahead, body, flags, then):
        mask = self._one_character(body, flags)
        if not ahead:
            before = ANYTHING if mask is None else mask if positive else ~mask
            return self._assertion(then, before=before)
        trial, after = self._sequence(body, flags, Node()), ANYTHING
        if positive:
            after = 0
            for target, *_ in _ways_on(trial):
                after |= target.reads or ANYTHING
        elif mask is not None:
            after = ~mask
        return Node([trial, self._assertion(then, after=after)])

    def _anchor(self, where, flags, then):
        word = self._one_character(_parser.parse(r"\w"), flags)
        line_end = self._one_character(_parser.parse(r"\n"), flags)
        places = {
            "AT_BEGINNING_STRING": [(EDGE, ANYTHING)],
            "AT_BEGINNING": [(EDGE | line_end if flags & re.MULTILINE else EDGE, ANYTHING)],
            "AT_END_STRING": [(ANYTHING, EDGE)],
            "AT_END": [(ANYTHING, EDGE | line_end)],
            "AT_BOUNDARY": [(word, ~word), (~word, word)],
            "AT_NON_BOUNDARY": [(word, word), (~word, ~word)],
        }
        return Node([self._assertion(then, before, after) for before, after in places[where]])

    def _assertion(self, then, before=ANYTHING, after=ANYTHING):
        self._befores.add(before)
        return Node([then], between=(before, after), may_fail=True)

    def _one_character(self, items, flags):
        """The characters that the items match, if they always match just one."""
        if len(items) != 1 or str(items[0][0]) not in _ONE_CHARACTER:
            return None
        if (key := (repr(items[0]), flags)) not in self._sets:
            state = _parser.State()
            state.flags = flags
            matcher = _compiler.compile(_parser.SubPattern(state, [items[0]]))
            self._sets[key] = sum(2 << found.start() for found in matcher.finditer(self._alphabet))
        return self._sets[key]


def _ways_on(node, before=ANYTHING, after=ANYTHING, may_fail=False, taken=frozenset()):
    """Each way to a node that reads or ends, with what it asserts on the way."""
    if node.reads is not None or not node.then:
        yield node, before, after, may_fail
        return
    if node.between:
        before, after = before & node.between[0], after & node.between[1]
    for place, then in enumerate(node.then):
        if (node, place) not in taken:
            yield from _ways_on(then, before, after, may_fail or node.may_fail, taken | {(node, place)})
