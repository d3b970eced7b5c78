"""The text of a game's report: how it ended, and how each player finished."""

from datetime import timedelta

import discord

from cogs.league.history import finish_line
from cogs.ui.text import escape, fitted
from podjudge.game.game import Game
from podjudge.league.records import Finish, PastGame
from podjudge.league.timeline import Timeline
from podjudge.words import clipped, plural


def report_embed(
    game: Game, past: PastGame, timeline: Timeline, stand_ins: list[str], news: list[str]
) -> discord.Embed:
    lines = [f"**{escape(game.named(game.state.ending))}**", ""]
    falls = {fall.seat: fall for fall in reversed(timeline.eliminations)}
    # The winners, then whoever else was left, then the fallen from the last to the first.
    lasted = {number: place for place, number in enumerate(falls, 1)}
    seats = zip(game.state.seats, stand_ins, strict=True)
    for seat, stand_in in sorted(seats, key=lambda s: (s[0].result != "win", lasted.get(s[0].number, 0))):
        person, leaders = game.people[seat.number], game.commanders(seat.number)
        finish = Finish(person, seat.result or "loss", leaders, game.points(seat.number))
        how = ""
        if fall := falls.get(seat.number):
            when = f" on turn {fall.turn}" if len(timeline.turns) > 1 else ""
            how = escape(game.named(f"out{when}: {fall.reason}"))
        if role := game.sides.role(seat.number):
            how = " · ".join(filter(None, [escape(role.name), how]))
        lines.append(finish_line(finish, how) + (f" · {stand_in} in the chart" if stand_in else ""))
    about = [_duration(timeline.length)]
    if game.state.turn > 1:
        about.insert(0, plural(game.state.turn, "turn"))
    if not past.scored:
        about.append("unscored")
    embed = discord.Embed(
        title=f"Game {past.number} · {game.spec.name}", description="\n".join(fitted(lines + news, 4000))
    )
    return embed.set_footer(text=" · ".join(about))


def _duration(length: timedelta) -> str:
    hours, minutes = divmod(length // timedelta(minutes=1), 60)
    if length.days >= 2:
        return plural(length.days, "day")
    return f"{hours} h {minutes} min" if hours else plural(minutes, "minute") if minutes else "under a minute"


def chart_in_words(timeline: Timeline) -> str:
    """A description of the life chart, for a screen reader."""
    lives = "; ".join(
        f"{each.name} from {each.life[0][1]} to {each.life[-1][1]}" for each in timeline.courses
    )
    return clipped(f"Life by turn: {lives}.", 1024)
