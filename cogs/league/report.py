"""The report that follows a finished game."""

import asyncio
import io
from datetime import timedelta

import discord
from discord.ext import commands

from cogs.client import Interaction
from cogs.league import reservations, standings
from cogs.league.history import finish_line
from cogs.league.people import league
from cogs.table.notes import markup
from cogs.ui.replies import Reply, despite_discord, send
from cogs.ui.text import fitted
from podjudge.game.table import Table
from podjudge.league.records import Finish, PastGame
from podjudge.league.timeline import Timeline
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
        db = interaction.client.services.db
        timeline = await timeline_of(db, table)
        if timeline is None:
            return
        async with self._drawing:
            png, stand_ins = await asyncio.to_thread(_draw, timeline)
        past = await league(interaction).with_id(table.id)
        now = await interaction.client.services.tables.at(table.channel_id)
        if past is None or (now and now.id == table.id and now.head != table.head):
            return  # The ending has been undone or corrected already.
        embed = _embed(table, past, timeline, stand_ins, await reservations.confirmed_by(interaction, table))
        files = []
        if interaction.app_permissions.attach_files:
            files.append(discord.File(io.BytesIO(png), _CHART, description=_in_words(timeline)))
            embed.set_image(url=f"attachment://{_CHART}")
        season = (await Seasons(db, table.guild_id).all())[-1]
        buttons = [standings.turn_to(past.format, season.number, 0).button("Standings")] * past.scored
        await despite_discord(send(interaction, Reply(embeds=[embed], rows=[buttons], files=files)))


def _draw(timeline: Timeline) -> tuple[bytes, list[str]]:
    # Imported here, off the event loop, and only by a bot that sees a game end.
    from podjudge.league.chart import draw, stand_in

    return draw(timeline), [stand_in(course, seat) for seat, course in enumerate(timeline.courses, 1)]


def _embed(
    table: Table, past: PastGame, timeline: Timeline, stand_ins: list[str], news: list[str]
) -> discord.Embed:
    game = table.game()
    points = game.spec.table.points if past.scored else None
    lines = [f"**{markup(game, game.state.ending)}**"]
    lines += [*(markup(game, line) for line in timeline.eliminations), ""]
    for seat, stand_in in zip(game.state.seats, stand_ins, strict=True):
        finish = Finish(game.people[seat.number], seat.result or "loss", game.commanders(seat.number))
        lines.append(finish_line(finish, points) + f" · {stand_in} in the chart" * bool(stand_in))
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
