"""The `/server season` command, which starts a new season after asking."""

from dataclasses import replace

from cogs.league import standings
from cogs.table.board.boards import boards_of
from cogs.ui.context import Context
from cogs.ui.controls import Style, control
from cogs.ui.replies import Reply
from cogs.ui.text import escape
from podjudge.errors import Refusal
from podjudge.game import limits

# It travels in the button's id, where a character may take three places of 100.
_LONGEST_NAME = 25


async def ask(ctx: Context, typed: str | None) -> None:
    name = limits.typed(typed, _LONGEST_NAME, "A season's name") if typed else ""
    seasons = ctx.seasons
    current = (await seasons.all())[-1]
    if await seasons.has_games(current):
        question = (
            f"End {escape(str(current))}? Every format's standings start from nothing, and the old ones are "
            "kept. Reservations stay, and games under way count in the new season. This cannot be undone."
        )
        start = _start(current.number + 1, name).button(f"Start season {current.number + 1}", Style.danger)
        await ctx.show(Reply(question, rows=[[start, _cancel().button("Cancel")]]))
    elif name:
        await seasons.rename(current, name)
        renamed = escape(str(replace(current, name=name)))
        await ctx.send(Reply(f"The current season has no games yet, so it is now **{renamed}**."))
    else:
        raise Refusal(f"{current} has no games yet, so it is still new.", code="season_is_new")


@control("season.start", organizer=True)
async def _start(ctx: Context, number: int, name: str) -> None:
    season = await ctx.seasons.start(number, name)
    boards_of(ctx.client).check_endings()
    final = standings.turn_to("", number - 1, 0).button(f"Season {number - 1} standings")
    text = f"**{escape(str(season))}** begins, with game {season.first_game}."
    await ctx.send(Reply(text, rows=[[final]]))


@control("season.cancel")
async def _cancel(ctx: Context) -> None:
    await ctx.show(Reply("Nothing changed. The season goes on."))
