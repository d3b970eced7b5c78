"""Taking a user out of the league's records, on every server."""

from dataclasses import dataclass

from podjudge.storage.database import Database


@dataclass(frozen=True)
class Forgotten:
    """A summary of what was changed to forget a user."""

    reservations: int
    games: int
    channels: set[int]
    """The channels where those games were played, and where the user had links."""


async def forget_player(db: Database, user_id: int) -> Forgotten:
    """Turn a user into a numbered guest everywhere, so that everyone else's results still add up."""
    async with db.transaction() as writer:
        reservations = await writer.execute("DELETE FROM reservations WHERE user_id = ?", [user_id])
        watched = await writer.execute_fetchall(
            """DELETE FROM links WHERE user_id = ?
            RETURNING (SELECT channel_id FROM games WHERE id = game_id) AS channel_id""",
            [user_id],
        )
        games = list(
            await writer.execute_fetchall(
                "SELECT guild_id, channel_id FROM players JOIN games ON id = game_id WHERE user_id = ?",
                [user_id],
            )
        )
        events = await writer.execute_fetchall(
            "SELECT guild_id FROM event_players JOIN events ON id = event_id WHERE user_id = ?", [user_id]
        )
        for guild_id in {each["guild_id"] for each in [*games, *events]}:
            [(number,)] = await writer.execute_fetchall(
                """INSERT INTO servers (guild_id, forgotten) VALUES (?, 1)
                ON CONFLICT DO UPDATE SET forgotten = forgotten + 1 RETURNING forgotten""",
                [guild_id],
            )
            values = [f"Former player {number}", user_id, guild_id]
            await writer.execute(
                """UPDATE players SET user_id = NULL, name = ?
                WHERE user_id = ? AND (SELECT guild_id FROM games WHERE id = game_id) = ?""",
                values,
            )
            await writer.execute(
                """UPDATE event_players SET user_id = NULL, name = ?
                WHERE user_id = ? AND (SELECT guild_id FROM events WHERE id = event_id) = ?""",
                values,
            )
    channels = {game["channel_id"] for game in (*games, *watched)} - {None}
    return Forgotten(reservations.rowcount, len(games), channels)


async def erase_from_files(db: Database) -> bool:
    """Clear erased rows from the files, and say whether that is done. A running backup delays it."""
    return await db.empty_log()
