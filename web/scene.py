"""One game, as all the pages that are open on it share it. Each picture is drawn once."""

import msgspec

from podjudge.game.rules import Game
from podjudge.storage.games import Games
from podjudge.table import Table
from web.clocks import Clocks
from web.drawing import Drawing


class Scene:
    def __init__(self, games: Games) -> None:
        self.clocks = Clocks(games)
        self._drawn: tuple[Table, Game] | None = None
        self._pictures: dict[int | None, msgspec.Raw] = {}

    def game(self, table: Table) -> Game:
        """To read, and never to change."""
        if self._drawn is None or self._drawn[0] is not table:
            self._drawn, self._pictures = (table, table.game()), {}
        return self._drawn[1]

    def picture(self, table: Table, seat: int | None) -> msgspec.Raw:
        game = self.game(table)
        if seat not in self._pictures:
            self._pictures[seat] = msgspec.Raw(msgspec.json.encode(Drawing(table, game, seat).table()))
        return self._pictures[seat]
