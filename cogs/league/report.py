"""Posting the report that follows a finished game, once and despite outages."""

import io
from contextlib import suppress
from datetime import datetime
from functools import partial

import discord
from discord.ext import commands

from cogs.client import Client
from cogs.league import standings
from cogs.league.report_editor import ReportEditor
from cogs.league.report_embed import chart_in_words, report_embed
from cogs.league.reservation_news import news_lines
from cogs.table.board.channels import channels_of
from cogs.table.render import controls
from cogs.ui.replies import Reply
from cogs.ui.retrying import Outbox
from podjudge.errors import Refusal
from podjudge.game.lobby import Rematch
from podjudge.game.move import Correction
from podjudge.league.timeline import Timeline
from podjudge.play.outcomes import Outcome
from podjudge.storage.league import League, Seasons
from podjudge.storage.recent import unreported_games
from podjudge.storage.reports import Reports
from podjudge.storage.timelines import timeline_of
from podjudge.table import Table

_CHART = "life.png"


class Reporter(commands.Cog):
    """The cog that posts a report when a game ends."""

    def __init__(self, bot: Client) -> None:
        self._bot, self._services = bot, bot.services
        self._has_caught_up = False
        self._outbox = Outbox("a report")
        self._report_editor = ReportEditor(bot)

    async def cog_load(self) -> None:
        self._services.tables.outcomes.subscribe(self._on_outcome, unless=lambda outcome: outcome.is_mid_game)

    async def cog_unload(self) -> None:
        self._services.tables.outcomes.unsubscribe(self._on_outcome)
        self._outbox.close()
        self._report_editor.close()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Post any report that is missing because the bot stopped just after a game's end."""
        if self._has_caught_up:
            return
        self._has_caught_up = True
        with suppress(Refusal):
            for game_id in await unreported_games(self._services.db):
                await self._outbox.deliver(game_id, partial(self._report_stored, game_id))

    async def _on_outcome(self, outcome: Outcome) -> None:
        table, before = outcome.table, outcome.before
        corrected = isinstance(outcome.move, Correction)
        if outcome.opened or before is None or not (corrected or "finished" in (before.status, table.status)):
            return
        await channels_of(self._bot).answered(table.channel_id)
        # With the database locked or full, the result is safe already, and the board shows it.
        with suppress(Refusal):
            if corrected:
                if past := await League(self._services.db, table.guild_id).with_id(table.id):
                    await self._report_editor.amend(past)
            elif _only_claims_differ(before, table) and await Reports(self._services.db).of(table.id):
                if past := await League(self._services.db, table.guild_id).with_id(table.id):
                    await self._report_editor.rescore(past)
            elif table.stored != before.stored:
                await self._report_editor.withdraw(table)  # "Others fell at the same time" ends it anew
                report = partial(self._report_stored, table.id)
                await self._outbox.deliver(table.id, report)

    async def _report_stored(self, game_id: int) -> None:
        """Report the game as it now stands, if it has a result and no report."""
        table = await self._services.games.with_id(game_id)
        is_reported = await Reports(self._services.db).of(game_id)
        if table and table.status == "finished" and not is_reported:
            await self._report(table, table.recent[-1].at)

    async def _report(self, table: Table, at: datetime) -> None:
        game, db, channels = table.game(), self._services.db, channels_of(self._bot)
        if (timeline := await timeline_of(db, table)) is None:
            return
        png, stand_ins = await self._services.heavy.run(partial(_draw, timeline), user_id=None)
        past = await League(db, table.guild_id).with_id(table.id)
        now = await self._services.tables.at(table.channel_id)
        if past is None or (now and now.id == table.id and now.stored != table.stored):
            return
        news = await news_lines(db, table, past, at)
        embed, files = report_embed(game, past, timeline, stand_ins, news), []
        if channels.allows(table.channel_id, "attach_files"):
            files.append(discord.File(io.BytesIO(png), _CHART, description=chart_in_words(timeline)))
            embed.set_image(url=f"attachment://{_CHART}")
        season = max(
            each.number for each in await Seasons(db, table.guild_id).all() if each.first_game <= past.number
        )
        [buttons] = controls(game.id, [[Rematch().offer(game, "Rematch", "main")]])
        if past.scored:
            buttons.append(standings.turn_to(past.format, season, 0).button("Standings"))
        reply = Reply(embeds=[embed], rows=[buttons], files=files)
        message_id = await channels.post(table.channel_id, reply, once=f"report.{table.id}.{table.seq}")
        with suppress(Refusal):  # it is posted, so a full disk must not have it tried again
            await Reports(db).keep(table.id, message_id)


def _only_claims_differ(before: Table, after: Table) -> bool:
    """Whether a finished game's achievements have changed, and its ending has not."""
    was, now = before.game().state, after.game().state
    is_same_end = was.status == now.status and was.ending == now.ending
    return is_same_end and [seat.claimed for seat in was.seats] != [seat.claimed for seat in now.seats]


def _draw(timeline: Timeline) -> tuple[bytes, list[str]]:
    # Imported here, off the event loop, and only by a bot that sees a game end.
    from podjudge.league.chart import draw, stand_in

    return draw(timeline), [stand_in(course, seat) for seat, course in enumerate(timeline.courses, 1)]
