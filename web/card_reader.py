"""Reading a card on a page: its text, its standing in the game's format, its rulings and its pictures."""

from datetime import datetime

from podjudge.cards.card import Card, Face
from podjudge.cards.catalogue import Catalogue
from podjudge.cards.finder import Finder
from podjudge.cards.wanted import ANY, Near
from podjudge.decks.findings import Standing
from podjudge.decks.name_messages import face_lines, how_read, why_unclear
from podjudge.decks.report import data_date
from podjudge.game.game import Game
from podjudge.game.intent import Intent
from podjudge.game.named_cards import finder_at
from podjudge.game.view import PublicView
from podjudge.services import Services
from podjudge.table import LoadedTable
from web.render import Json
from web.showing import showable

PICTURE_ORIGIN = "https://cards.scryfall.io"
"""The one outside site that a page may load from."""
_MATCHES = 12


class CardReader:
    """The card look-ups of one page: a seat's, or with no seat a watcher's."""

    def __init__(self, services: Services, loaded: LoadedTable, seat: int | None, now: datetime) -> None:
        self._services = services
        self._table = loaded.table
        self._game = loaded.game()
        self._seat = seat
        self._now = now

    async def search(self, typed: str) -> Json:
        """Names for what has been typed, or with nothing typed the cards on the table."""
        if typed.strip():
            return {"names": (await self._finder()).complete(typed, _MATCHES)}
        cards = self._services.cards.current.find_each(self._game.cards_on_table())
        return {"names": sorted({card.name for card in cards.values()})}

    async def read(self, name: str) -> Json:
        finder = await self._finder()
        found = finder.find(name)
        if not (card := found.card):
            return {"refusal": why_unclear(found, finder.catalogue)}
        standing, rulings = await self._standing(card), self._services.cards.rulings(card)
        pictures = [card.image, card.back_image]
        title, *lines = [line for face in card.faces for line in face_lines(face)]
        return {
            "card": {
                **_card_text(card),
                "remark": how_read(found),
                "format": self._table.format.name,
                "verdict": "illegal" if not standing.legal else "legal" if standing.certain else "unsure",
                "standing": [standing.reason, *standing.in_play],
                "rule": next(iter(standing.rules), None),
                "rulings": [{"text": ruling.text, "year": ruling.date.year} for ruling in rulings],
                "pictures": [each for each in pictures if each and each.startswith(f"{PICTURE_ORIGIN}/")],
                "source": data_date(finder.catalogue),
                "show": None if self._seat is None else showable(self._table, title, lines, card.name),
            }
        }

    async def _finder(self) -> Finder:
        """A finder that prefers a player's own deck on their own page. A watcher's knows of no deck."""
        game, context = self._game, self._services.tables.game_context
        if self._seat is None:
            return Finder(self._services.cards.current, near=Near(game.cards_on_table()))
        game.actor = self._seat
        await context.add_cards(game, self._table.format)
        return finder_at(game, ANY)

    async def _standing(self, card: Card) -> Standing:
        """The card's standing. A player's commander is judged for them, since they may have reserved it."""
        table, seat = self._table, _led_by(self._game, card, self._seat)
        player = None if seat is None else table.people[seat]
        context = self._services.tables.game_context
        houses = await context.houses(table.guild_id, [table.format], self._now, player)
        # A link can be given to anyone, so it names nobody who is not at the table.
        return table.format.standing(card, houses[table.format].without_names())


def cards_behind(page: Intent, view: PublicView, catalogue: Catalogue) -> list[Json]:
    """The text of the cards whose chips open this page."""
    details = [view.table, *(seat.details for seat in view.seats)]
    chips = [chip for each in details for chips in each.lists.values() for chip in chips]
    names = [name for chip in chips if chip.opens == page for name in chip.cards]
    return [_card_text(card) for card in map(catalogue.find, names) if card]


def _led_by(game: Game, card: Card, otherwise: int | None) -> int | None:
    seats = (seat.number for seat in game.state.seats)
    return next((seat for seat in seats if card.name in game.command_zone(seat)), otherwise)


def _card_text(card: Card) -> Json:
    return {"name": card.name, "faces": [_face(face) for face in card.faces]}


def _face(face: Face) -> Json:
    return {
        "name": face.name,
        "cost": face.mana_cost,
        "type": face.type_line,
        "text": face.text.splitlines(),
        "stats": face.stats,
    }
