"""What each server's organisers have chosen."""

from dataclasses import dataclass, field

from podjudge.house import HouseRules
from podjudge.storage.database import Database


@dataclass(frozen=True)
class Server:
    default_format: str | None = None
    organizer_role: int | None = None
    options: dict[str, str] = field(default_factory=dict)

    @property
    def turn_ping(self) -> bool:
        return self.options.get("turn_ping") == "yes"


class Servers:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def get(self, guild_id: int | None) -> Server:
        """The server's settings; in a direct message, the defaults."""
        row = await self._db.one(
            "SELECT default_format, organizer_role FROM servers WHERE guild_id = ?", [guild_id]
        )
        default_format, organizer_role = row or (None, None)
        return Server(default_format, organizer_role, await self._options(guild_id))

    async def house(self, guild_id: int | None, format: str) -> HouseRules:
        cards = await self._db.all(
            "SELECT card, allowed FROM server_cards WHERE guild_id = ? AND format = ?", [guild_id, format]
        )
        return HouseRules(
            options=await self._options(guild_id),
            banned=frozenset(card for card, allowed in cards if not allowed),
            allowed=frozenset(card for card, allowed in cards if allowed),
        )

    async def _options(self, guild_id: int | None) -> dict[str, str]:
        rows = await self._db.all("SELECT name, value FROM server_options WHERE guild_id = ?", [guild_id])
        return {row["name"]: row["value"] for row in rows}
