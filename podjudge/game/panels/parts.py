"""Pieces that many pages share."""

import re
from collections.abc import Callable
from typing import Any

from podjudge.errors import Refusal
from podjudge.game.move import Answers, GameIntent
from podjudge.game.naming import who
from podjudge.game.rules import Game
from podjudge.game.view import Blank, Menu, Row


def own_seat(game: Game, number: int | None) -> int:
    """That seat or, from a button that all share, the presser's own."""
    if number is not None:
        return number
    alive = [seat.number for seat in game.state.alive]
    return next(number for number in (game.actor, game.state.active, *alive) if number in alive)


def seat_menu(game: Game, current: int, page_for: Callable[[int], GameIntent[Any]]) -> Row:
    """Turns a page to another player. A table of one needs none."""
    offers = [
        page_for(seat.number).offer(game, str(seat), on=seat.number == current) for seat in game.state.alive
    ]
    return Menu("Player", offers) if len(offers) > 1 else []


def whose_blank(game: Game, number: int, label: str = "Whose") -> Blank:
    return Blank("player", label, default=game.people[number].name, required=False, holds="player")


def whose(game: Game, answers: Answers) -> int:
    return who(game, answers.get("player") or None)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def whole_number(text: str, what: str) -> int:
    """From a form, where a phone's keyboard may give a dash for a minus."""
    text = text.strip()
    sign, digits = (text[0], text[1:].lstrip()) if text.startswith(tuple("+-−–—")) else ("+", text)
    if len(digits) > 15 or not re.fullmatch(r"\d{1,12}|\d{1,3}(?:,\d{3}){1,3}", digits):
        raise Refusal(f"{what} must be a whole number, such as 7. Nothing changed.")
    return int(digits.replace(",", "")) * (1 if sign == "+" else -1)
