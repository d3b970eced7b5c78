"""The course of a game: each player's life from its start to its end."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import groupby
from typing import NamedTuple

from podjudge.game.game import Game
from podjudge.game.notes import Note
from podjudge.game.state import Result

# About one to every other pixel of a panel. Only these have their state read.
_MOST_MOMENTS = 200


class TimelineStep(NamedTuple):
    """An action that stands: it was not undone."""

    seq: int
    turn: int
    at: int
    notes: tuple[Note, ...]
    """The action's notes, which are left out unless it or the step before it has a milestone."""


Point = tuple[float, int]
"""A point on the life chart: the turns played so far, and the life total."""


@dataclass(frozen=True)
class Course:
    """One player's life totals through a game."""

    name: str
    result: Result | None
    life: list[Point]
    """The player's life totals, until they were eliminated."""
    recoveries: list[Point]
    out: bool


class Elimination(NamedTuple):
    """The moment at which a player went out, and the reason."""

    seat: int
    turn: int
    reason: str
    """The reason for the elimination, with people as marks."""


@dataclass(frozen=True)
class Timeline:
    """The turns, life totals and eliminations of one game."""

    turns: list[int]
    """The number of each turn played, which a table can set by hand."""
    courses: list[Course]
    """Each player's course, in turn order."""
    eliminations: list[Elimination]
    """The eliminations, the earliest first."""
    length: timedelta


def worth_reading(steps: Sequence[TimelineStep]) -> list[int]:
    """The actions to draw: an even spread, and each milestone with the moment before it."""
    spread = steps[:: len(steps) // _MOST_MOMENTS + 1]
    marked = [near for n, step in enumerate(steps) if step.notes for near in steps[max(n - 1, 0) : n + 1]]
    return sorted({step.seq for step in (*spread, *marked, steps[-1])})


def timeline(game: Game, steps: Sequence[TimelineStep], lives: dict[int, dict[int, int]]) -> Timeline:
    """A game's timeline. `lives` gives each seat's life after the actions that are worth reading."""
    turns = [list(run) for _, run in groupby(steps, key=lambda step: step.turn)]
    # A turn's actions are spread across it, so a table that never presses End turn still gets a chart.
    places = {
        step.seq: done + n / (max(len(run) - 1, 1) if run is turns[-1] else len(run))
        for done, run in enumerate(turns)
        for n, step in enumerate(run)
    }
    milestones = [
        (step, note)
        for step, following in zip(steps, [*steps[1:], None], strict=True)
        if not (following and following.notes and following.notes[0].code == "overruled")
        for note in step.notes
        if note.is_milestone
    ]
    out = {seat.number for seat in game.state.seats if seat.out}
    # Only a player's last elimination stands: any before it was overruled.
    falls = {
        note.seats[0]: (step, note)
        for step, note in milestones
        if note.code == "out" and note.seats[0] in out
    }
    courses = []
    for seat in game.state.seats:
        last = falls[seat.number][0] if seat.number in falls else steps[-1]
        points = {
            seq: (places[seq], life[seat.number])
            for seq, life in sorted(lives.items())
            if seq <= last.seq and seat.number in life
        }
        recoveries = [
            points[step.seq]
            for step, note in milestones
            if note.code == "recovery" and seat.number in note.seats
        ]
        courses.append(Course(game.named(seat), seat.result, list(points.values()), recoveries, seat.out))
    eliminations = [
        Elimination(number, step.turn, note.detail)
        for number, (step, note) in sorted(falls.items(), key=lambda fall: fall[1][0].seq)
    ]
    length = timedelta(seconds=steps[-1].at - steps[0].at)
    return Timeline([run[0].turn for run in turns], courses, eliminations, length)
