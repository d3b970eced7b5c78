"""What the rules need from outside a game. It is read first, so that they never wait for anything."""

from dataclasses import dataclass
from typing import Any

from podjudge.cards.library import CardLibrary
from podjudge.format import Format
from podjudge.game.lobby import enrol
from podjudge.game.move import GameIntent
from podjudge.game.rules import Game
from podjudge.homebrew.registry import Registry
from podjudge.storage.decks import SavedDecks
from podjudge.storage.servers import Servers
from podjudge.table import Request, Table


@dataclass(frozen=True)
class Surroundings:
    registry: Registry
    servers: Servers
    decks: SavedDecks
    cards: CardLibrary

    async def format(self, guild_id: int, key: str) -> Format:
        """What a new game is played under: the latest revision, which the game then keeps."""
        return (await self.registry.of(guild_id)).playable(key)

    async def working_copy(self, table: Table, request: Request, intent: GameIntent[Any]) -> Game:
        game = table.game()
        game.actor, game.organizing = enrol(game, request.person), request.organizer
        game.catalogue = self.cards.current
        if table.status == "lobby":
            game.house = await self.servers.house(table.guild_id, table.format.key)
        if intent.names_cards:
            game.own_cards = await self.own_cards(game)
        return game

    async def own_cards(self, game: Game) -> list[str]:
        """Those of the saved deck that the actor chose for this game."""
        if not game.state.is_seated(game.actor):
            return []
        chosen, user_id = game.state.seat(game.actor).deck, game.people[game.actor].user_id
        deck = await self.decks.get(user_id, chosen.id) if chosen and user_id else None
        return list(deck.cards) if deck else []
