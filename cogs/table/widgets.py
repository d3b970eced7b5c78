"""Pieces that many panels share."""

import re
from collections.abc import Callable, Iterable

from cogs.client import Interaction
from cogs.table.notes import markup
from cogs.ui.controls import Route, Style, chosen, option, rows_of
from cogs.ui.replies import Item
from podjudge.errors import Refusal
from podjudge.game.rules import Game
from podjudge.game.state import Seat
from podjudge.words import clipped

PICKED = -1
"""As a control's seat: the one just picked in its menu, or else the presser's own."""


def seat_meant(interaction: Interaction, game: Game, number: int) -> int:
    if number != PICKED:
        return number
    if picked := chosen(interaction):
        return int(picked[0])
    alive = [seat.number for seat in game.state.alive]
    return next(number for number in (game.actor, game.state.active, *alive) if number in alive)


def seat_menu(game: Game, route: Route, current: int) -> list[Item]:
    """Switches a panel to another player. A table of one needs none."""
    options = [
        option(game.named(seat), seat.number, chosen=seat.number == current) for seat in game.state.alive
    ]
    return [route.menu("Player", options)] if len(options) > 1 else []


def seat_buttons(game: Game, seats: Iterable[Seat], route: Callable[[int], Route]) -> list[list[Item]]:
    return rows_of((route(seat.number).button(clipped(game.named(seat), 20)) for seat in seats), 4)


def toggle(route: Route, label: str, *, on: bool) -> Item:
    """Its state is in its label too, for those who cannot tell the colours apart."""
    return route.button(f"✓ {label}", Style.primary) if on else route.button(label)


def bold(game: Game, seat: Seat) -> str:
    return markup(game, seat, bold=True)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def whole_number(text: str, what: str) -> int:
    """From a form, where a phone's keyboard may give a dash for a minus."""
    found = re.fullmatch(r"([+\-−–—]?)\s*(\d{1,12}|\d{1,3}(?:,\d{3})+)", text.strip())
    if not found:
        raise Refusal(f"{what} must be a whole number, such as 7. Nothing changed.")
    return int(found[2].replace(",", "")) * (1 if found[1] in ("", "+") else -1)
