"""A server's seasons."""

from podjudge.errors import Refusal
from podjudge.league.records import Season
from podjudge.storage.database import Database


class Seasons:
    def __init__(self, db: Database, guild_id: int) -> None:
        self._db = db
        self._guild_id = guild_id

    async def all(self) -> list[Season]:
        """The first to the current one."""
        rows = await self._db.all(
            "SELECT number, name, first_game FROM seasons WHERE guild_id = ? ORDER BY number",
            [self._guild_id],
        )
        starts = {1: ("", 1)} | {number: (name, first_game) for number, name, first_game in rows}
        return [
            Season(number, name, first_game, starts[number + 1][1] if number + 1 in starts else None)
            for number, (name, first_game) in starts.items()
        ]

    async def has_games(self, season: Season) -> bool:
        sql = "SELECT 1 FROM games WHERE guild_id = ? AND number >= ? LIMIT 1"
        return await self._db.one(sql, [self._guild_id, season.first_game]) is not None

    async def start(self, number: int, name: str) -> Season:
        started = await self._db.write(
            """INSERT OR IGNORE INTO seasons
            SELECT :guild, :number, :name, coalesce(max(number), 0) + 1 FROM games WHERE guild_id = :guild
            RETURNING first_game""",
            {"guild": self._guild_id, "number": number, "name": name},
        )
        if not started:
            raise Refusal(f"Season {number} has already begun.")
        return Season(number, name, started[0]["first_game"], None)

    async def rename(self, season: Season, name: str) -> None:
        await self._db.write(
            "INSERT OR REPLACE INTO seasons VALUES (?, ?, ?, ?)",
            [self._guild_id, season.number, name, season.first_game],
        )
