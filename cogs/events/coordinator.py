"""Keeping Discord and the pods' games in step with each event, whatever changed it."""

import asyncio
from functools import partial

import discord
from discord.ext import commands

from cogs.client import Client
from cogs.events.message import event_message
from cogs.events.pod_threads import PodOpener
from cogs.events.round_clock import RoundClock
from cogs.ui.context import Context
from cogs.ui.replies import DISCORD_TROUBLE, Reply, log_trouble
from cogs.ui.retrying import Retry
from podjudge.events.event import Event
from podjudge.events.roster import follow
from podjudge.game.game import Game
from podjudge.game.move import Correction
from podjudge.play.outcomes import Outcome
from podjudge.play.pod_games import OPENED, PodGames, adopt, pod_awaiting
from podjudge.runtime.worker import Workers


class Coordinator(commands.Cog):
    """The cog that keeps each event's message, threads, games and clock up to date."""

    def __init__(self, bot: Client) -> None:
        self._bot, self._services, self._events = bot, bot.services, bot.services.events
        self.games = PodGames(bot.services.tables, bot.services.games)
        self._opener = PodOpener(bot, self.games)
        self._round_clock = RoundClock(bot, self.games, lambda event_id: self._timing.start(event_id))
        self._opening = Workers(self._open, "Opening an event's pods")
        self._timing: Workers = Workers(self._round_clock.keep_time, "Timing a round")
        self._painting = Workers(self._paint, "Redrawing an event")
        self._retries: dict[int, Retry] = {}
        """The next try at the pods that an outage has left without a place, by the event's id."""
        self._shown: dict[int, object] = {}
        """The last drawing of each running event's message, by the event's id."""
        self._watched: dict[int, int] = {}
        """The event of each pod's game that is under way, so that a move in any other costs nothing."""

    async def cog_load(self) -> None:
        self._watched = await self._events.games_under_way()
        self._services.tables.outcomes.subscribe(
            self._on_outcome,
            unless=lambda outcome: outcome.is_mid_game and outcome.table.id not in self._watched,
        )
        self._events.on_change = self._on_change

    async def cog_unload(self) -> None:
        self._services.tables.outcomes.unsubscribe(self._on_outcome)
        for workers in (self._opening, self._timing, self._painting):
            await workers.stop()
        self._round_clock.stop()
        for retry in self._retries.values():
            retry.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for event_id in await self._events.under_way():
            self._opening.start(event_id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        for event_id in await self._events.under_way(deleted.guild_id):
            self._opening.start(event_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for event_id in await self._events.under_way(channel.guild.id):
            self._opening.start(event_id)

    async def open_pods(self, event_id: int) -> str | None:
        """Close the games of withdrawn pods, and give a place to each that lacks one. Gives any obstacle."""
        self._opening.start(event_id)
        await self._opening.finished(event_id)
        return self._opener.obstacles.get(event_id)

    async def message(self, event: Event) -> Reply:
        format = (await self._services.registry.of(event.guild_id)).get(event.plan.format)
        name = format.name if format else event.plan.format
        # In a thread, since ranking a full event's players takes about 30 ms.
        return await asyncio.to_thread(event_message, event, name, await self.games.summaries(event))

    def _on_change(self, event: Event) -> None:
        for pod in event.unfinished:
            if pod.game_id:
                self._watched[pod.game_id] = event.id
        if not self._opening.is_running(event.id):  # or the message would be edited twice for each pod
            self._catch_up(event.id)

    def _catch_up(self, event_id: int) -> None:
        self._timing.start(event_id)
        self._painting.start(event_id)

    async def _open(self, event_id: int) -> None:
        try:
            await self._opener.open_pods(event_id)
        finally:
            self._catch_up(event_id)
        if event_id in self._opener.met_outage:
            self._retries.setdefault(event_id, Retry(partial(self._opening.start, event_id))).schedule()
        elif retry := self._retries.pop(event_id, None):
            retry.cancel()

    async def _on_outcome(self, outcome: Outcome) -> None:
        table, before = outcome.table, outcome.before
        # A pod's own game is in its lobby only if an organiser has undone its beginning.
        if before is None or outcome.opened or (before.status == "lobby" and table.id not in self._watched):
            if table.status == "playing" and outcome.request.source != OPENED:
                await self._adopt(outcome)
            return
        event_id = self._watched.get(table.id)
        if event_id is None and (before.over or isinstance(outcome.move, Correction)):
            event_id = await self._events.of_game(table.guild_id, table.id)
        if event_id is None:
            return
        if table.over:
            self._watched.pop(table.id, None)
        else:
            self._watched[table.id] = event_id
        was, now = before.game(), outcome.game
        if _seating(was) != _seating(now):
            async with self._events.changing(event_id) as event:
                if pod := event.pod_playing(table.id):
                    follow(event, pod, now)
        elif _shown_of(was) != _shown_of(now):
            self._catch_up(event_id)

    async def _adopt(self, outcome: Outcome) -> None:
        """Give a pod the game that its players have begun, if it has no thread or abandoned its own."""
        table = outcome.table
        for event_id in await self._events.under_way(table.guild_id):
            if pod_awaiting(await self._events.get(event_id), table):
                async with self._events.changing(event_id) as event:
                    if pod := pod_awaiting(event, table):
                        adopt(event, pod, table, self._bot.now())
                return

    async def _paint(self, event_id: int) -> None:
        event = await self._events.get(event_id)
        reply = await self.message(event)
        picture = event.message_id, [embed.to_dict() for embed in reply.embeds], reply.rows
        if event.message_id and picture != self._shown.get(event_id):
            self._shown[event_id] = picture if await self._edit(event, reply) else None
        if event.plan.ended:
            self._shown.pop(event_id, None)

    async def _edit(self, event: Event, reply: Reply) -> bool:
        channel = self._bot.get_partial_messageable(event.channel_id)
        try:
            await channel.get_partial_message(event.message_id or 0).edit(**reply.fields("attachments"))
        except discord.NotFound:
            # Someone deleted it, and /event show posts another.
            async with self._events.changing(event.id) as latest:
                if latest.message_id == event.message_id:
                    latest.message_id = None
            return False
        except DISCORD_TROUBLE as error:
            log_trouble("an edit of an event's message", error)
            return False
        return True


def coordinator(ctx: Context) -> Coordinator:
    cog = ctx.client.get_cog(Coordinator.__cog_name__)
    assert isinstance(cog, Coordinator)
    return cog


def _seating(game: Game) -> list[int]:
    return [seat.number for seat in game.state.seats]


def _shown_of(game: Game) -> object:
    state = game.state
    seats = [(seat.out, seat.result, seat.result and seat.claimed) for seat in state.seats]
    return state.status, state.turn, state.clock, seats
