"""Ranking a season's players."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from podjudge.game.rules import Person
from podjudge.game.state import Result
from podjudge.league.players import Roster, identity
from podjudge.spec import Points

Tally = tuple[Person, Result, int]
"""How often someone had one result under one name."""


@dataclass(frozen=True)
class Line:
    name: str
    games: int
    wins: int
    draws: int
    points: int | None
    """None in a format without points."""
    place: int = 1

    @property
    def win_rate(self) -> float:
        return self.wins / self.games


def rank(latest_first: Sequence[Tally], points: Points | None) -> list[Line]:
    """By points, then wins, draws and win rate. Players level on all four share a place."""
    results: defaultdict[int, Counter[Result]] = defaultdict(Counter)
    for person, result, count in latest_first:
        results[identity(person)][result] += count
    players = Roster(person for person, _, _ in latest_first).players
    lines = [_line(players[key].label, counts, points) for key, counts in results.items()]
    lines.sort(key=lambda line: (_merit(line), -line.games, line.name.casefold()))
    places: dict[tuple[float, ...], int] = {}
    return [replace(line, place=places.setdefault(_merit(line), n)) for n, line in enumerate(lines, 1)]


def _line(name: str, counts: Counter[Result], points: Points | None) -> Line:
    earned = sum(getattr(points, result) * count for result, count in counts.items()) if points else None
    return Line(name, counts.total(), counts["win"], counts["draw"], earned)


def _merit(line: Line) -> tuple[float, ...]:
    return -(line.points or 0), -line.wins, -line.draws, -line.win_rate
