"""Places on the board and in its panels that other modules fill, so that the board imports none of them."""

from collections.abc import Callable
from functools import singledispatch
from typing import Any, TypeVar

from cogs.ui.replies import Item, Rows
from podjudge.errors import Refusal
from podjudge.game.rules import Game
from podjudge.game.table import Table

_G = TypeVar("_G", bound=Game)
_Filler = Callable[[_G], list[Item]]


class Slot:
    """The shared buttons come before a format's own, unless `own_first`."""

    def __init__(self, *, own_first: bool = False) -> None:
        self._own_first = own_first
        self._fillers: list[tuple[type[Game], _Filler[Any]]] = []

    def filled_for(self, kind: type[_G]) -> Callable[[_Filler[_G]], _Filler[_G]]:
        """Add buttons here in games of this class or a subclass."""

        def register(filler: _Filler[_G]) -> _Filler[_G]:
            self._fillers.append((kind, filler))
            self._fillers.sort(key=lambda entry: len(entry[0].__mro__), reverse=self._own_first)
            return filler

        return register

    def items(self, game: Game) -> list[Item]:
        return [item for kind, fill in self._fillers if isinstance(game, kind) for item in fill(game)]


PROMPTS = Slot(own_first=True)
"""What the table owes or may dispute. These head the board, and follow the reply that caused them."""
MAIN = Slot()
FORMAT = Slot()
SHORTCUTS = Slot()
MORE = Slot()


@singledispatch
def next_steps(refusal: Refusal, table: Table | None) -> Rows:
    """Buttons that keep a refusal from being a dead end. Register one for each kind that has any."""
    return ()
