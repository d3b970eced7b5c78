"""Everything that a running bot holds open."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass
from datetime import datetime

from podjudge.building.sessions import BuildSessions
from podjudge.cards.library import CardLibrary
from podjudge.format import Format
from podjudge.game.game import Person
from podjudge.homebrew.registry import Registry
from podjudge.play.deck_checker import DeckChecker
from podjudge.play.game_context import GameContext
from podjudge.play.links import Links
from podjudge.play.tables import Tables
from podjudge.rules.server_rules import ServerRules
from podjudge.rules.service import RulesService
from podjudge.runtime.heavy_work import HeavyWork
from podjudge.runtime.settings import Settings
from podjudge.storage.database import Database
from podjudge.storage.decks import SavedDecks
from podjudge.storage.entered_cards import EnteredCards
from podjudge.storage.events import Events
from podjudge.storage.formats import Revisions
from podjudge.storage.games import Games
from podjudge.storage.links import StoredLinks
from podjudge.storage.lock import sole_use
from podjudge.storage.pruning import pruning
from podjudge.storage.rulings import Rulings
from podjudge.storage.servers import Servers


@dataclass(frozen=True)
class Services:
    settings: Settings
    formats: dict[str, Format]
    """The installed formats. A server has its own as well: ask the registry."""
    registry: Registry
    db: Database
    servers: Servers
    games: Games
    tables: Tables
    links: Links
    cards: CardLibrary
    rules: RulesService
    heavy: HeavyWork
    build_sessions: BuildSessions
    events: Events
    deck_checker: DeckChecker

    async def server_rules(self, guild_id: int | None, now: datetime, asker: Person) -> ServerRules:
        """What a server adds to the rulebooks, as it applies to this person."""
        if guild_id is None:
            return ServerRules()
        available = await self.registry.of(guild_id)
        by_format = await self.tables.game_context.houses(guild_id, list(available.values()), now, asker)
        houses = {format.key: house for format, house in by_format.items()}
        return ServerRules(houses, await Rulings(self.db).of(guild_id), list(available.own.values()))


@asynccontextmanager
async def open_services(settings: Settings, formats: dict[str, Format]) -> AsyncIterator[Services]:
    async with AsyncExitStack() as stack:
        stack.enter_context(sole_use(settings.database))
        db = await stack.enter_async_context(Database.open(settings.database))
        cards = stack.enter_context(closing(CardLibrary(settings)))
        rules = stack.enter_context(closing(RulesService(settings, formats, cards)))
        heavy = stack.enter_context(closing(HeavyWork()))
        build_sessions = stack.enter_context(closing(BuildSessions()))
        registry = Registry(formats, Revisions(db))
        games = Games(db, await stack.enter_async_context(pruning(db)), registry.stored)
        servers = Servers(db)
        events = Events(db)
        game_context = GameContext(registry, servers, SavedDecks(db), cards, EnteredCards(db), db)
        tables = Tables(games, events, game_context)
        tables.outcomes.subscribe(
            tables.game_context.keep_cards, unless=lambda outcome: not outcome.game.cards_to_keep
        )
        links = Links(StoredLinks(db), games, tables)
        yield Services(
            settings,
            formats,
            registry,
            db,
            servers,
            games,
            tables,
            links,
            cards,
            rules,
            heavy,
            build_sessions,
            events,
            DeckChecker(cards, heavy, SavedDecks(db), games, tables),
        )
