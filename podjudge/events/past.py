"""What earlier rounds have dealt each player, which the next round tries to even out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import permutations


@dataclass
class Past:
    met: Counter[tuple[int, int]] = field(default_factory=Counter)
    followed: Counter[tuple[int, int]] = field(default_factory=Counter)
    """How often the first player sat straight after the second."""
    firsts: Counter[int] = field(default_factory=Counter)
    short_pods: Counter[int] = field(default_factory=Counter)
    """Rounds in a pod that was smaller than another."""
    byes: Counter[int] = field(default_factory=Counter)

    def add_round(self, pods: Sequence[Sequence[int]], byes: Sequence[int]) -> None:
        self.byes.update(byes)
        largest = max(map(len, pods))
        for seats in pods:
            self.met.update(permutations(seats, 2))
            self.followed.update(_neighbours(seats))
            self.firsts[seats[0]] += 1
            if len(seats) < largest:
                self.short_pods.update(seats)

    def repeated_neighbours(self, seats: Sequence[int]) -> int:
        return sum(self.followed[each] for each in _neighbours(seats))


def _neighbours(seats: Sequence[int]) -> list[tuple[int, int]]:
    """Each player, with the one before them in turn order."""
    return [(player, seats[place - 1]) for place, player in enumerate(seats)]
