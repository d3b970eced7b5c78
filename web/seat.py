"""What a page does in its player's name."""

import hashlib
from datetime import datetime
from typing import Any

from podjudge.errors import Refusal
from podjudge.game.intent import Intent
from podjudge.game.life import ChangeLife, ChangeLives
from podjudge.game.move import Form, Move, Page
from podjudge.game.rules import Game
from podjudge.game.viewing import next_steps
from podjudge.play.following import Asked, Made, Shown, follow, redrawn
from podjudge.services import Services
from podjudge.table import Request, Table
from web.completing import completions, likeliest
from web.drawing import Drawing, Json
from web.messages import Complete, Press
from web.seals import opened

_SOURCE = "web"


class Seat:
    """For one message from the page."""

    def __init__(self, services: Services, table: Table, number: int, message_id: int, now: datetime) -> None:
        self._services = services
        self._table = table
        self._number = number
        # The page picks its own ids, so they are mixed with what it cannot pick. None can block another's.
        digest = hashlib.blake2b(f"{table.channel_id}/{number}/{message_id}".encode(), digest_size=8).digest()
        self._request = Request(
            source=_SOURCE,
            id=int.from_bytes(digest, signed=True),
            guild_id=table.guild_id,
            channel_id=table.channel_id,
            person=table.people[number],
            at=now,
            game_id=table.id,
        )

    async def was_counted(self) -> bool:
        return await self._services.games.has_counted(self._request)

    async def press(self, press: Press) -> Json:
        answers = press.answers and {name: text.strip() for name, text in press.answers.items()}
        intent, on = self._intent(press), self._page(press.on)
        match await follow(self._services.tables, self._request, intent, on, answers):
            case Shown() as shown:
                return {"panel": Drawing(self._table, shown.game).panel(shown)}
            case Asked() as asked:
                return {"sheet": Drawing(self._table, asked.game).sheet(asked)}
            case Made(outcome, page):
                drawing = Drawing(outcome.table, outcome.game)
                rows = drawing.rows(outcome.move.follow_ups(outcome.game))
                return {"made": True, "rows": rows, "panel": await self._panel(outcome.table, page)}

    async def look(self, on: str) -> Json:
        return {"panel": await self._panel(self._table, self._page(on))}

    async def complete(self, message: Complete) -> Json:
        form, game = opened(self._table, message.form), self._game()
        await self._services.tables.surroundings.add_cards(game, self._table.format)
        for blank in form.ask(game).blanks if isinstance(form, Form) else ():
            if blank.holds == "cards":
                names = completions(game, blank, message.typed)
                likely = names if message.typed else likeliest(game, blank, names)
                return {"blank": blank.name, "names": names, "likely": likely}
        raise Refusal("That asks for no card.")

    def ways_on(self, refusal: Refusal) -> list[Json]:
        game = self._game()
        return Drawing(self._table, game).rows(next_steps(refusal, game))

    def _game(self) -> Game:
        game = self._table.game()
        game.actor = self._number
        return game

    def _intent(self, press: Press) -> Intent:
        intents = [opened(self._table, sealed) for sealed in press.offers]
        pads = [
            each for each in intents if isinstance(each, ChangeLife) and not (each.amount or each.absolute)
        ]
        if pads and len(pads) == len(intents) == len(press.amounts):
            changes = tuple(zip((pad.targets for pad in pads), press.amounts, strict=True))
            return ChangeLives(changes=changes, as_of=min(pad.as_of for pad in pads))
        match intents:
            case [intent]:
                return intent
            case [Move() as first, *others] if all(type(other) is type(first) for other in others):
                return first.together(others)
        raise Refusal("Nothing changed: those cannot be picked together.")

    def _page(self, sealed: str | None) -> Page[Any] | None:
        page = opened(self._table, sealed) if sealed else None
        return page if isinstance(page, Page) else None

    async def _panel(self, table: Table, page: Page[Any] | None) -> Json | None:
        shown = await redrawn(self._services.tables, table, self._request, page)
        return Drawing(table, shown.game).panel(shown) if shown else None
