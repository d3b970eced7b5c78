"""Reading a game's course back from its log."""

import asyncio
import json
import sqlite3
from collections import defaultdict

from podjudge.game.notes import MILESTONES, NOTES
from podjudge.league.timeline import Timeline, TimelineStep, timeline, worth_reading
from podjudge.storage.database import Database
from podjudge.table import Table


async def timeline_of(db: Database, table: Table) -> Timeline | None:
    """The game's timeline, or None once the game is sealed, since its earlier states are gone."""
    if table.sealed:
        return None
    # Following parents back from the head leaves out whatever was undone.
    rows = await db.all(
        """WITH RECURSIVE standing (seq, parent, turn, at, notes) AS (
            SELECT seq, parent, turn, at, notes FROM actions WHERE game_id = :game AND seq = :head
            UNION ALL
            SELECT a.seq, a.parent, a.turn, a.at, a.notes FROM standing
            JOIN actions a ON a.game_id = :game AND a.seq = standing.parent WHERE a.turn > 0
        )
        SELECT seq, turn, at, notes, EXISTS (
            SELECT 1 FROM json_each(notes)
            WHERE json_extract(value, '$.code') IN (SELECT value FROM json_each(:milestones))
        ) FROM standing ORDER BY seq""",
        {"game": table.id, "head": table.head, "milestones": json.dumps(MILESTONES)},
    )
    steps = await asyncio.to_thread(_steps, rows)
    lives: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for seq, seat, life in await db.all(
        """SELECT seq, json_extract(seat.value, '$.number'), json_extract(seat.value, '$.life')
        FROM actions, json_each(state, '$.seats') seat
        WHERE game_id = ? AND seq IN (SELECT value FROM json_each(?))""",
        [table.id, json.dumps(worth_reading(steps))],
    ):
        lives[seq][seat] = life
    return await asyncio.to_thread(timeline, table.game(), steps, lives) if steps[0].seq in lives else None


def _steps(rows: list[sqlite3.Row]) -> list[TimelineStep]:
    steps, after_milestone = [], False
    for seq, turn, at, notes, milestone in rows:
        steps.append(
            TimelineStep(seq, turn, at, NOTES.validate_json(notes) if milestone or after_milestone else ())
        )
        after_milestone = milestone
    return steps
