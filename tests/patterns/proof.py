"""Shows that a pattern takes time linear in any text, or finds the text to repeat so that it does not.

The engine's work is at most the number of paths that it can follow. That grows faster than the text only
if one text goes round a loop in two ways, or goes round two loops and also from one to the other (Weber and
Seidl, "On the degree of ambiguity of finite automata", 1991). A search's own advance is such a loop.
"""

from collections import deque
from itertools import product

import rustworkx

from tests.patterns.automaton import Automaton


def slow_text(pattern, method):
    """None if it is linear. The method is `match`, `fullmatch`, or `search` for all that scan the text."""
    automaton = Automaton(pattern, method)
    steps = automaton.steps
    every_loop, failing_loops = _loops(steps, set(steps)), _loops(steps, set(steps) - automaton.safe)

    def in_two_ways(place):
        one, other, parted = place
        for (i, (mask, a)), (j, (also, b)) in product(*map(enumerate, map(failing_loops.get, (one, other)))):
            yield mask & also, (a, b, parted or i != j)

    def from_loop_to_loop(place):
        first, between, second = place
        for (mask, a), (also, c) in product(every_loop[first], failing_loops[second]):
            if mask & also:
                yield from ((mask & also & too, (a, b, c)) for too, b in steps[between])

    trips = [((q, q, False), (q, q, True), in_two_ways) for q in failing_loops]
    trips += [
        ((p, p, q), (p, q, q), from_loop_to_loop)
        for p, q in product(every_loop, failing_loops)
        if p != q and p[1] == q[1] and p[0].reads & q[0].reads
    ]
    for start, goal, moves in trips:
        if masks := _shortest(start, goal, moves):
            return "".join(map(automaton.example, masks))
    return None


def _loops(steps, among):
    """For each of these states that is in a loop of them, the steps that stay in it."""
    graph, states = rustworkx.PyDiGraph(), [state for state in steps if state in among]
    number = dict(zip(states, graph.add_nodes_from(states), strict=True))
    graph.add_edges_from_no_data([(number[a], number[b]) for a in states for _, b in steps[a] if b in among])
    loops = {}
    for component in rustworkx.strongly_connected_components(graph):
        inside = {states[each] for each in component}
        for state in (states[each] for each in component):
            if staying := [step for step in steps[state] if step[1] in inside]:
                loops[state] = staying
    return loops


def _shortest(start, goal, moves):
    waiting, seen = deque([(start, ())]), {start}
    while waiting:
        place, masks = waiting.popleft()
        for mask, reached in moves(place):
            if mask and reached == goal:
                return (*masks, mask)
            if mask and reached not in seen:
                seen.add(reached)
                waiting.append((reached, (*masks, mask)))
    return None
