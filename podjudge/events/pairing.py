"""Splitting players into pods, and seating each pod.

Every pod has a cost, and a search swaps players between pods to lower the sum. It counts its tries and
reads no clock, so a seed gives the same pods on any machine.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations
from random import Random

from podjudge.events.past import Past
from podjudge.heavy import giving_way

# What each fault costs. Meeting a third time costs more than a second, and so on.
_REPEAT = 1000
_SHORT_POD = 1250
_SAME_NEIGHBOUR = 300
_NOBODY_DUE_TO_GO_FIRST = 30
_WIDEST_GAP = 100
"""Between the best record and the worst, in one pod. A gap of half that costs a quarter."""

_TRIES_PER_PAIR = 60
_MOST_TRIES = 60_000
_HOTTEST, _COLDEST = 250, 1
"""How much worse a swap may be and still be taken, as the search begins and as it ends."""


@dataclass(frozen=True)
class Pairing:
    pods: list[list[int]]
    """Each in turn order."""
    byes: list[int]


def pair(points: Mapping[int, int], sizes: Sequence[int], past: Past, random: Random) -> Pairing:
    """Pods of these sizes. Like `points` sit together, so give everyone the same to mix them."""
    players = sorted(points, key=lambda player: (-points[player], random.random()))
    resting = sorted(players, key=lambda player: -past.byes[player])[sum(sizes) :]
    players = [player for player in players if player not in resting]
    pods = _Search(players, points, sizes, past).run(random)
    pods.sort(key=lambda pod: (-sum(points[player] for player in pod) / len(pod), -len(pod)))
    return Pairing([seat(pod, past, random) for pod in pods], resting)


def seat(pod: Sequence[int], past: Past, random: Random) -> list[int]:
    """Nobody follows the same player again if that can be helped, since a format may make them a target.

    Turning the circle changes nobody's neighbour, so whoever has gone first least often can always do so.
    """
    first, *others = sorted(random.sample(pod, len(pod)), key=lambda player: past.firsts[player])
    random.shuffle(others)
    return min(_circles([first, *others]), key=past.repeated_neighbours)


def _circles(pod: list[int]) -> Iterator[list[int]]:
    """Every way round the table."""
    return ([pod[0], *order] for order in permutations(pod[1:]))


class _Search:
    """Simulated annealing. A player is known here by their place in the list, the best record first."""

    def __init__(
        self, players: list[int], points: Mapping[int, int], sizes: Sequence[int], past: Past
    ) -> None:
        self._players, self._sizes, self._largest = players, sizes, max(sizes)
        self._past = past
        self._neighbours: dict[frozenset[int], int] = {}
        span = points[players[0]] - points[players[-1]] or 1
        self._together = [
            [
                _REPEAT * past.met[a, b] ** 2 + round(_WIDEST_GAP * ((points[a] - points[b]) / span) ** 2)
                for b in players
            ]
            for a in players
        ]
        self._short = [_SHORT_POD * _triangle(past.short_pods[player]) for player in players]
        self._first = [_NOBODY_DUE_TO_GO_FIRST * past.firsts[player] for player in players]

    def run(self, random: Random) -> list[list[int]]:
        count = len(self._players)
        places = iter(range(count))
        pods = [[next(places) for _ in range(size)] for size in self._sizes]
        seats = [(number, place) for number, pod in enumerate(pods) for place in range(len(pod))]
        costs = [self._cost(pod) for pod in pods]
        total, floor = sum(costs), self._floor()
        best, lowest = [pod.copy() for pod in pods], total
        tries = min(_TRIES_PER_PAIR * count**2, _MOST_TRIES)
        # A large field has good pods close at hand, and too few tries to cool from a great heat.
        heat = max(_COLDEST, _HOTTEST * min(1.0, (32 / count) ** 2))
        cooling = (_COLDEST / heat) ** (1 / tries)
        for _ in giving_way(range(tries)):
            if lowest == floor:
                break
            heat *= cooling
            (a, i), (b, j) = random.choice(seats), random.choice(seats)
            if a == b:
                continue
            pods[a][i], pods[b][j] = pods[b][j], pods[a][i]
            cost_a, cost_b = self._cost(pods[a]), self._cost(pods[b])
            change = cost_a + cost_b - costs[a] - costs[b]
            if change > heat * random.expovariate(1):
                pods[a][i], pods[b][j] = pods[b][j], pods[a][i]
                continue
            costs[a], costs[b], total = cost_a, cost_b, total + change
            if total < lowest:
                best, lowest = [pod.copy() for pod in pods], total
        return [[self._players[place] for place in pod] for pod in best]

    def _cost(self, pod: list[int]) -> int:
        cost = min(map(self._first.__getitem__, pod))
        for a, b in combinations(pod, 2):
            cost += self._together[a][b]
        # With one repeat, going round the other way parts them. In a large pod there is always room.
        if cost >= 2 * _REPEAT and len(pod) <= 4:
            cost += self._same_neighbours(frozenset(pod))
        if len(pod) < self._largest:
            cost += sum(map(self._short.__getitem__, pod))
        return cost

    def _same_neighbours(self, pod: frozenset[int]) -> int:
        if pod not in self._neighbours:
            circles = _circles([self._players[place] for place in pod])
            self._neighbours[pod] = _SAME_NEIGHBOUR * min(map(self._past.repeated_neighbours, circles))
        return self._neighbours[pod]

    def _floor(self) -> int:
        """No split can cost less, so the search may stop there."""
        short_seats = sum(size for size in self._sizes if size < self._largest)
        return sum(sorted(self._short)[:short_seats]) + sum(sorted(self._first)[: len(self._sizes)])


def _triangle(count: int) -> int:
    return count * (count + 1) // 2
