"""The games of an event's pods. It opens, times and ends them by moves, as any front end would."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from podjudge.errors import Refusal
from podjudge.events import round_clock, signup
from podjudge.events.event import Event, Pod
from podjudge.events.roster import follow, pod_seated_in
from podjudge.game import clock
from podjudge.game.clock import SetClock
from podjudge.game.game import Game
from podjudge.game.lobby import Start
from podjudge.game.move import Move, Opening, Who
from podjudge.game.phase import Phase
from podjudge.game.state import Clock
from podjudge.league.results import Adjudge, Confirm, Decide, OrganizerVerdict, RecordGame
from podjudge.play.tables import Tables
from podjudge.storage.games import Games
from podjudge.table import Request, Table
from podjudge.typed_input import joined_people

OPENED, _RECORDED, _KEPT = "event.pod", "event.result", "event"
"""The sources of its requests."""
_IDS_EACH = 2**24
"""The room in a request's id for an event's pods, or for a game's moves."""


class OpenPod(Start, name="pod.open"):
    round: int = 1
    pod: int = 1
    clock: Clock | None = None

    def apply(self, game: Game) -> None:
        super().apply(game)
        game.state.clock = self.clock and self.clock.model_copy()
        game.say(f"This is pod {self.pod} of round {self.round}. Nobody has to report its result.")


class ClosePod(Move[Game], name="pod.close"):
    """The ending of a pod's game for good.

    An undo would bring back a game that the event no longer follows.
    """

    during = Phase.UNFINISHED
    open_to = Who.ORGANIZER
    seals = True

    def apply(self, game: Game) -> None:
        game.state.status = "abandoned"
        game.state.ending = (
            "An organiser closed this pod, so its game is not scored. See the event's message."
        )
        game.say(game.state.ending)


@dataclass(frozen=True)
class PodSummary:
    """The summary of a game under way that the event's message shows."""

    turn: int
    out: set[int]
    deadline: datetime | None
    last_turns: bool


class PodGames:
    """The games of events' pods. Whatever changes a pod here does so inside `Events.changing`."""

    def __init__(self, tables: Tables, games: Games) -> None:
        self._tables, self._games = tables, games

    async def under_way(self, pod: Pod) -> Table | None:
        """The pod's game, which is not yet in the pod's channel if it is being moved."""
        table = await self._tables.at(pod.channel_id) if pod.channel_id else None
        if table is None or table.id != pod.game_id:
            table = await self._games.with_id(pod.game_id) if pod.game_id else None
        return table if table and not table.over else None

    async def is_in_place(self, pod: Pod) -> bool:
        """Whether the pod's game is the one in the pod's channel."""
        table = await self._tables.at(pod.channel_id) if pod.channel_id else None
        return table is not None and table.id == pod.game_id

    async def summary(self, pod: Pod) -> PodSummary | None:
        if (table := await self.under_way(pod)) is None:
            return None
        game = table.game()
        out = {player for number, player in pod.players.items() if game.state.seat(number).out}
        return PodSummary(game.state.turn, out, clock.deadline(game), bool(clock.last_turns(game)))

    async def summaries(self, event: Event) -> dict[int, PodSummary]:
        return {pod.key: summary for pod in event.unfinished if (summary := await self.summary(pod))}

    async def started(self, event: Event) -> set[int]:
        """The keys of this round's pods in which a turn has passed or life has changed."""
        keys = set()
        for pod in event.round.pods:
            table = await self.under_way(pod)
            if event.is_finished(pod) or (table and _has_started(table.game())):
                keys.add(pod.key)
        return keys

    async def open(self, event: Event, pod: Pod, now: datetime) -> None:
        """Open the pod's game in the pod's channel, or bring it there if it has begun elsewhere."""
        if pod.game_id:
            table = await self.under_way(pod)
            if table and pod.channel_id and pod.channel_id != table.channel_id:
                await self._tables.relocate(table, pod.channel_id)
            return
        _start_clock(event, pod, now)
        move = OpenPod(
            format=event.plan.format,
            players=tuple(event.people[player] for player in pod.seats),
            keep_order=True,
            hosted=True,
            round=pod.round,
            pod=pod.number,
            clock=Clock(deadline=pod.deadline, stage=pod.told) if pod.deadline else None,
        )
        request = Request(
            OPENED, _id(event, pod), event.guild_id, pod.channel_id or 0, signup.HOST, now, organizer=True
        )
        table = await self._open_once(request, move)
        if stored := table.game().state.clock:
            pod.deadline = stored.deadline  # the earlier one, if the game was opened before a crash
        follow(event, pod, table.game())

    async def close(self, event: Event, pod: Pod, now: datetime) -> None:
        """Abandon its game, even one that a crash kept the pod from hearing of."""
        game_id = pod.game_id or await self._games.opened_by(OPENED, _id(event, pod))
        if table := await self.under_way(pod.model_copy(update={"game_id": game_id})):
            await self._make(table, ClosePod(), now)

    async def keep_time(self, pod: Pod, now: datetime) -> None:
        """Put the game's clock right: time has passed or been added, or an undo has gone back before that."""
        if pod.deadline and (table := await self.under_way(pod)):
            stage, shown = round_clock.stage_at(pod.deadline, now), table.game().state.clock
            if shown is None or (shown.deadline, shown.stage) != (pod.deadline, stage):
                with suppress(Refusal):  # it has just ended
                    await self._make(table, SetClock(deadline=pod.deadline, stage=stage), now)

    async def decide(self, event: Event, pod: Pod, winners: Collection[int], request: Request) -> None:
        """Record an organiser's word on who won, or with nobody a draw.

        `request` says who the organiser is.
        """
        if event.results(pod) and set(event.winners(pod)) == set(winners):
            await self._confirm(event, pod, request)
            return
        if event.is_finished(pod) or event.is_under_way(pod):
            table = await self._games.with_id(pod.game_id or 0)
            assert table
            names = [table.people[number].name for number, player in pod.players.items() if player in winners]
            verdict = OrganizerVerdict(joined_people(names) or None, draw=not winners)
            move = Decide(verdict=verdict) if table.over else Adjudge(verdict=verdict)
            await self._tables.make(_addressed(request, table), move)
            return
        verdict = OrganizerVerdict(joined_people(event.names(list(winners))) or None, draw=not winners)
        players = tuple(event.people[player] for player in pod.seats)
        request = replace(request, source=_RECORDED, id=_id(event, pod), channel_id=0, game_id=None)
        record = RecordGame(format=event.plan.format, players=players, verdict=verdict)
        follow(event, pod, (await self._open_once(request, record)).game())

    async def _confirm(self, event: Event, pod: Pod, request: Request) -> None:
        """Make the players' own result final, unless it is already."""
        table = await self._tables.at(pod.channel_id) if pod.channel_id else None
        if not table or table.id != pod.game_id or await self._games.finality(table, request.at):
            raise Refusal(f"Nothing changed: {event.title(pod)} has that result already.", code="same_result")
        await self._tables.make(_addressed(request, table), Confirm())

    async def _open_once(self, request: Request, move: Opening) -> Table:
        games = self._games
        if (game_id := await games.opened_by(request.source, request.id)) and (
            table := await games.with_id(game_id)
        ):
            return table
        return (await self._tables.make(request, move)).table

    async def _make(self, table: Table, move: Move[Any], now: datetime) -> None:
        place = table.guild_id, table.channel_id
        await self._tables.make(
            Request(_KEPT, _next_id(table), *place, signup.HOST, now, table.id, True), move
        )


def pod_awaiting(event: Event, table: Table) -> Pod | None:
    """The pod without a game whose players have just begun this one themselves."""
    pod = pod_seated_in(event, table.game())
    return pod if pod and not event.is_under_way(pod) else None


def adopt(event: Event, pod: Pod, table: Table, now: datetime) -> None:
    pod.channel_id, pod.called = table.channel_id, True
    _start_clock(event, pod, now)
    follow(event, pod, table.game())


def _start_clock(event: Event, pod: Pod, now: datetime) -> None:
    if event.plan.minutes and pod.deadline is None:
        round_clock.add_time(pod, event.plan.minutes, now)


def _has_started(game: Game) -> bool:
    state = game.state
    return state.turn > 1 or any(seat.out or seat.life != state.starting_life for seat in state.seats)


def _addressed(request: Request, table: Table) -> Request:
    """An organiser's request, as one for this game."""
    return replace(request, source=_KEPT, id=_next_id(table), game_id=table.id, channel_id=table.channel_id)


def _id(event: Event, pod: Pod) -> int:
    return event.id * _IDS_EACH + pod.key


def _next_id(table: Table) -> int:
    return table.id * _IDS_EACH + table.seq
