"""The report that follows a finished game."""

import asyncio
import io
from contextlib import suppress
from datetime import timedelta

import discord
from discord.ext import commands

from cogs.client import Interaction
from cogs.league import reservations, retractions, standings
from cogs.league.history import finish_line
from cogs.league.people import league
from cogs.table.notes import markup
from cogs.ui.replies import DISCORD_TROUBLE, Reply, log_trouble, send
from cogs.ui.text import fitted
from podjudge.errors import Refusal
from podjudge.game.table import Table
from podjudge.league.records import Finish, PastGame
from podjudge.league.timeline import Timeline
from podjudge.storage.reports import Reports
from podjudge.storage.seasons import Seasons
from podjudge.storage.timelines import timeline_of
from podjudge.words import clipped, plural

_CHART = "life.png"


class Reporter(commands.Cog):
    def __init__(self) -> None:
        # One chart at a time, so that many games ending together cost no more memory than one.
        self._drawing = asyncio.Lock()

    @commands.Cog.listener()
    async def on_game_finished(self, interaction: Interaction, table: Table) -> None:
        # With the database locked or full, the result is safe already, and the board shows it.
        with suppress(Refusal):
            await retractions.withdraw(interaction, table.id)  # "Others fell at the same time" ends it anew
            if timeline := await timeline_of(interaction.client.services.db, table):
                async with self._drawing:
                    png, stand_ins = await asyncio.to_thread(_draw, timeline)
                await _post(interaction, table, timeline, png, stand_ins)

    @commands.Cog.listener()
    async def on_game_reopened(self, interaction: Interaction, table: Table) -> None:
        with suppress(Refusal):
            await retractions.withdraw(interaction, table.id)


async def _post(
    interaction: Interaction, table: Table, timeline: Timeline, png: bytes, stand_ins: list[str]
) -> None:
    db = interaction.client.services.db
    past = await league(interaction).with_id(table.id)
    if past is None or await _has_moved_on(interaction, table):
        return
    embed = _embed(table, past, timeline, stand_ins, await reservations.news(interaction, past))
    files = []
    if interaction.app_permissions.attach_files:
        files.append(discord.File(io.BytesIO(png), _CHART, description=_in_words(timeline)))
        embed.set_image(url=f"attachment://{_CHART}")
    seasons = await Seasons(db, table.guild_id).all()
    season = max(each.number for each in seasons if each.first_game <= past.number)
    buttons = [standings.turn_to(past.format, season, 0).button("Standings")] * past.scored
    try:
        message_id = await send(interaction, Reply(embeds=[embed], rows=[buttons], files=files))
    except DISCORD_TROUBLE as error:
        log_trouble("a report", error)
        return
    if message_id:
        await Reports(db).keep(table.id, message_id)
        if await _has_moved_on(interaction, table):  # while the chart was uploading
            await retractions.withdraw(interaction, table.id)


async def _has_moved_on(interaction: Interaction, table: Table) -> bool:
    """Whether this ending has been undone or corrected."""
    now = await interaction.client.services.tables.at(table.channel_id)
    return now is not None and now.id == table.id and now.seq != table.seq


def _draw(timeline: Timeline) -> tuple[bytes, list[str]]:
    # Imported here, off the event loop, and only by a bot that sees a game end.
    from podjudge.league.chart import draw, stand_in

    return draw(timeline), [stand_in(course, seat) for seat, course in enumerate(timeline.courses, 1)]


def _embed(
    table: Table, past: PastGame, timeline: Timeline, stand_ins: list[str], news: list[str]
) -> discord.Embed:
    game = table.game()
    points = game.spec.table.points if past.scored else None
    lines = [f"**{markup(game, game.state.ending)}**", ""]
    falls = {fall.seat: fall for fall in reversed(timeline.eliminations)}
    # The winner, then whoever else was left, then the fallen from the last to the first.
    lasted = {number: place for place, number in enumerate(falls, 1)}
    seats = zip(game.state.seats, stand_ins, strict=True)
    for seat, stand_in in sorted(seats, key=lambda s: (s[0].result != "win", lasted.get(s[0].number, 0))):
        finish = Finish(game.people[seat.number], seat.result or "loss", game.commanders(seat.number))
        how = ""
        if fall := falls.get(seat.number):
            how = markup(game, f"out{f' on turn {fall.turn}' * (len(timeline.turns) > 1)}: {fall.reason}")
        lines.append(finish_line(finish, points, how) + f" · {stand_in} in the chart" * bool(stand_in))
    length = [plural(game.state.turn, "turn")] * (game.state.turn > 1) + [_duration(timeline.length)]
    embed = discord.Embed(
        title=f"Game {past.number} · {game.spec.name}", description="\n".join(fitted(lines + news, 4000))
    )
    return embed.set_footer(text=" · ".join(length + ["unscored"] * (not past.scored)))


def _duration(length: timedelta) -> str:
    hours, minutes = divmod(length // timedelta(minutes=1), 60)
    if length.days >= 2:
        return plural(length.days, "day")
    return f"{hours} h {minutes} min" if hours else plural(minutes, "minute") if minutes else "under a minute"


def _in_words(timeline: Timeline) -> str:
    """For a screen reader."""
    lives = "; ".join(
        f"{each.name} from {each.life[0][1]} to {each.life[-1][1]}" for each in timeline.courses
    )
    return clipped(f"Life by turn: {lives}.", 1024)
