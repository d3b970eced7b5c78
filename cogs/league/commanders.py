"""The commanders that an organiser names with a result: asking which card, and listing unknown ones."""

import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from cogs.ui.cards import close_question
from cogs.ui.context import Context
from cogs.ui.controls import control
from cogs.ui.text import escape
from podjudge.decks.name_messages import which_card
from podjudge.errors import Refusal
from podjudge.game.game import Game
from podjudge.game.named_cards import WhichCard, as_it_stands, label_of
from podjudge.game.view import RefusalWithOffers
from podjudge.league.results import OrganizerVerdict
from podjudge.words import one_line, quoted

Again = Callable[..., Awaitable[None]]
"""A callback that runs the command again, given the context and a `verdict`."""


@contextmanager
def asking_which(ctx: Context, verdict: OrganizerVerdict, again: Again) -> Iterator[None]:
    try:
        yield
    except WhichCard as which:
        found, typed = which.found, one_line(verdict.commanders or "")
        place = re.search(rf"(?:^|[;:+/&,]| and) ?({re.escape(found.typed)}) ?(?:$|[;+/&]|and )", typed)
        if not place:
            raise
        names = {label_of(card): card.name for card in found.choices}
        names["None of these"] = as_it_stands(found.typed)
        before, after = typed[: place.start(1)], typed[place.end(1) :]
        # A whole verdict does not fit in a button.
        ctx.client.set_aside[ctx.interaction.id] = [
            (label, partial(again, verdict=replace(verdict, commanders=before + name + after)))
            for label, name in names.items()
        ]
        buttons = [_chose(ctx.interaction.id, number).button(label) for number, label in enumerate(names)]
        raise RefusalWithOffers(which_card(found), drawn=[buttons]) from None


@control("result.card", organizer=True)
async def _chose(ctx: Context, question: int, number: int) -> None:
    choices: list[tuple[str, Again]] = ctx.client.set_aside.pop(question, [])
    if not choices:
        raise Refusal("That question has been answered, or has lapsed. /history shows what was recorded.")
    label, again = choices[number]
    await close_question(ctx, label)
    await again(ctx)


def unknown_cards(game: Game) -> list[str]:
    """A line for each name that no card has."""
    unknown = [] if game.catalogue.is_starter else [found.typed for found in game.found if not found.card]
    return [f"-# I know no card named {escape(quoted(name))}, so it is kept as typed." for name in unknown]
