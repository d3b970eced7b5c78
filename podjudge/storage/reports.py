"""Which message holds each game's report."""

from podjudge.storage.database import Database


class Reports:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def of(self, game_id: int) -> int | None:
        row = await self._db.one("SELECT message_id FROM reports WHERE game_id = ?", [game_id])
        return row["message_id"] if row else None

    async def keep(self, game_id: int, message_id: int) -> None:
        await self._db.write("INSERT OR REPLACE INTO reports VALUES (?, ?)", [game_id, message_id])

    async def take(self, game_id: int) -> int | None:
        """Give the game's report, and no longer count it as the game's."""
        rows = await self._db.write("DELETE FROM reports WHERE game_id = ? RETURNING message_id", [game_id])
        return rows[0]["message_id"] if rows else None
