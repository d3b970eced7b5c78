"""The commands and buttons by which organisers correct, void and restore results."""

from functools import partial

from cogs.league.commanders import asking_which, unknown_cards
from cogs.league.history import game_embed
from cogs.league.people import organizers_request
from cogs.league.reservation_news import news_lines
from cogs.ui.context import Context
from cogs.ui.controls import control
from cogs.ui.replies import Reply
from cogs.ui.text import escape, fitted
from podjudge.errors import Refusal
from podjudge.game.move import Correction
from podjudge.game.view import rows_of
from podjudge.league.players import identity
from podjudge.league.records import PastGame
from podjudge.league.results import Decide, OrganizerVerdict, Restore, Void

_NOBODY = 0
_CORRECTED = "Corrected the result."


async def set_result(ctx: Context, number: int, verdict: OrganizerVerdict) -> None:
    """Correct a game's result. With no verdict, restore a voided game, or else ask who won."""
    past = await ctx.league.numbered(number)
    if verdict != OrganizerVerdict():
        with asking_which(ctx, verdict, partial(set_result, number=number)):
            await _correct(ctx, past, Decide(verdict=verdict), _CORRECTED)
    elif past.voided:
        had = tuple((finish.person, finish.result) for finish in past.finishes)
        await _correct(ctx, past, Restore(had=had), "Restored the result.")
    else:
        await ctx.send(await _who_won(ctx, past), private=True)


async def void(ctx: Context, number: int) -> None:
    past = await ctx.league.numbered(number)
    await _correct(ctx, past, Void(), "Voided the result. /result set restores it.")


async def _who_won(ctx: Context, past: PastGame) -> Reply:
    people = [finish.person for finish in past.finishes]
    buttons = [_won(past.number, identity(person)).button(f"{person.name} won") for person in people]
    buttons.append(_won(past.number, _NOBODY).button("Draw"))
    return Reply(
        "Who won? A correction is final for the players.",
        [await game_embed(ctx, past)],
        rows_of(buttons, 3),
    )


@control("result.won", organizer=True)
async def _won(ctx: Context, number: int, winner: int) -> None:
    past = await ctx.league.numbered(number)
    names = {identity(finish.person): finish.person.name for finish in past.finishes}
    if winner != _NOBODY and winner not in names:
        raise Refusal("That game's players have changed. Use /result set again.")
    verdict = OrganizerVerdict(names.get(winner), draw=winner == _NOBODY)
    await _correct(ctx, past, Decide(verdict=verdict), _CORRECTED)


async def _correct(ctx: Context, past: PastGame, correction: Correction, done: str) -> None:
    request = organizers_request(ctx, past.channel_id or 0, past.id)
    outcome = await ctx.services.tables.make(request, correction)
    corrected = await ctx.league.numbered(past.number)
    lines = [done, *_changes(past, corrected), *unknown_cards(outcome.game)]
    lines += await news_lines(ctx.services.db, outcome.table, corrected, outcome.request.at)
    await ctx.send(Reply("\n".join(fitted(lines, 2000)), [await game_embed(ctx, corrected)]))


def _changes(before: PastGame, after: PastGame) -> list[str]:
    """A line for each result that changed. A new winner may change who loses, in some formats."""
    was = {identity(finish.person): finish.result for finish in before.finishes}
    lines = [
        f"{escape(finish.person.name)} had a {result}, and now has a **{finish.result}**."
        for finish in after.finishes
        if (result := was.get(identity(finish.person), finish.result)) != finish.result
    ]
    if lines and {finish.result for finish in after.finishes} == {"win", "draw", "loss"}:
        lines.append("-# If someone else took the loss, name them with the losers option of /result set.")
    return lines
