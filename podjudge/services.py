"""Everything that a running bot holds open."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass

from podjudge.cards.library import CardLibrary
from podjudge.format import Format
from podjudge.game.tables import Tables
from podjudge.rules.desk import RulesDesk
from podjudge.settings import Settings
from podjudge.storage.database import Database
from podjudge.storage.games import Games
from podjudge.storage.servers import Servers


@dataclass(frozen=True)
class Services:
    settings: Settings
    formats: dict[str, Format]
    db: Database
    servers: Servers
    games: Games
    tables: Tables
    cards: CardLibrary
    desk: RulesDesk


@asynccontextmanager
async def open_services(settings: Settings, formats: dict[str, Format]) -> AsyncIterator[Services]:
    settings.data_dir.mkdir(parents=True, exist_ok=True)
    async with Database.open(settings.database) as db:
        with closing(CardLibrary(settings)) as cards, closing(RulesDesk(settings, formats, cards)) as desk:
            games = Games(db, formats)
            yield Services(settings, formats, db, Servers(db), games, Tables(games), cards, desk)
