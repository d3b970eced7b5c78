"""The controls behind every offer of every view."""

from contextlib import suppress
from typing import Any

from cogs.client import Interaction
from cogs.table.drawing import PICK, PRESS, SUBMIT, intent_of
from cogs.table.play import do
from cogs.ui.controls import answers, chosen, control
from podjudge.errors import Refusal
from podjudge.game.move import Move, Page


@control(PRESS)
async def _press(interaction: Interaction, game_id: int, intent: str, page: str) -> None:
    await do(interaction, game_id, intent_of(intent), _page(page))


@control(PICK)
async def _pick(interaction: Interaction, game_id: int, _: str, page: str) -> None:
    first, *others = map(intent_of, chosen(interaction))
    await do(interaction, game_id, first.together(others) if isinstance(first, Move) else first, _page(page))


@control(SUBMIT)
async def _submit(interaction: Interaction, game_id: int, form: str, page: str) -> None:
    await do(interaction, game_id, intent_of(form), _page(page), answers(interaction))


def _page(token: str) -> Page[Any] | None:
    """A move still counts when the page that it was on has been forgotten."""
    with suppress(Refusal):
        if token and isinstance(page := intent_of(token), Page):
            return page
    return None
