"""Pairing a round, changing it before play starts, and finding a channel for a pod that has no thread."""

from functools import partial
from random import Random

from cogs.events.coordinator import coordinator
from cogs.events.forms import player_box, typed_or_picked
from cogs.events.lookup import changing, read, unended
from cogs.events.message import links
from cogs.events.wording import as_many_as_fit, names, pod_place
from cogs.table.board.boards import boards_of
from cogs.ui.context import Context
from cogs.ui.controls import Style, control, route_to
from cogs.ui.replies import Reply
from podjudge.errors import Refusal
from podjudge.events import rounds
from podjudge.events.event import Event, Pod
from podjudge.events.signup import player_named
from podjudge.game.view import RefusalWithOffers
from podjudge.words import plural


@control("event.pair", organizer=True)
async def _press_pair(ctx: Context, event_id: int, number: int) -> None:
    await pair(ctx, event_id, number)


@control("event.another", organizer=True)
async def _another_round(ctx: Context, event_id: int, number: int) -> None:
    await pair(ctx, event_id, number, extend=True)


async def pair(ctx: Context, event_id: int, number: int | None, *, extend: bool = False) -> None:
    """Pair the next round. A button gives the `number` of the round that it was made for."""
    event = await unended(ctx, event_id)
    # A round that could not be opened is finished off first, in case what stopped it has been mended.
    is_stalled = any(None in (pod.channel_id, pod.game_id) for pod in event.needing_a_place)
    if is_stalled and await coordinator(ctx).open_pods(event_id) is None:
        obstacle = None
    else:
        await _add_round(ctx, event_id, number, extend=extend)
        boards_of(ctx.client).check_endings()
        obstacle = await coordinator(ctx).open_pods(event_id)
    event = await read(ctx, event_id)
    text = f"**Round {len(event.plan.rounds)}** is paired, in {plural(len(event.round.pods), 'pod')}."
    await ctx.send(_pairings(event, text, event.round.pods, obstacle))


async def _add_round(ctx: Context, event_id: int, number: int | None, *, extend: bool) -> None:
    available, heavy = await ctx.formats(), ctx.services.heavy
    async with changing(ctx, event_id) as event:
        paired = len(event.plan.rounds)
        if number not in (None, paired + 1):
            raise Refusal(f"Nothing changed: that button was for round {number}. See the event's message.")
        if extend and event.is_last_round:
            event.plan.most_rounds = paired + 1
        spec = available.playable(event.plan.format).spec
        if not paired:  # they may have been edited during the sign-up
            event.plan.points = rounds.points_of(spec)
        work = partial(rounds.next_pairing, event, spec, Random())
        try:
            rounds.add_round(event, await heavy.run(work, user_id=ctx.user.id))
        except rounds.Unfinished as refusal:
            results = route_to("event.results", event_id).button("Give a result")
            draws = route_to("event.draws", event_id, paired).button("Call them draws", Style.danger)
            raise RefusalWithOffers.of(refusal, drawn=[[results, draws]]) from None
        except rounds.NoRoundLeft as refusal:
            buttons = [route_to("event.end", event_id).button("End event", Style.primary)]
            if paired < rounds.MOST_ROUNDS:
                buttons.append(_another_round(event_id, paired + 1).button("Play another round"))
            raise RefusalWithOffers.of(refusal, drawn=[buttons]) from None


@control("event.unpair", organizer=True)
async def _press_take_back(ctx: Context, event_id: int, pods_made: int) -> None:
    await take_back(ctx, event_id, pods_made)


async def take_back(ctx: Context, event_id: int, pods_made: int | None) -> None:
    async with changing(ctx, event_id) as event:
        if pods_made not in (None, max(pod.key for pod in event.round.pods)):
            raise Refusal("Nothing changed: the pairing is not the one that this button was for.")
        number = len(event.plan.rounds)
        rounds.take_back(event, await coordinator(ctx).games.started(event))
    await coordinator(ctx).open_pods(event_id)
    text = f"Round {number}'s pairing is taken back, and its games are closed."
    await ctx.send(Reply(text, rows=[[_press_pair(event_id, number).button(f"Pair round {number}")]]))


@control("event.swap", organizer=True)
async def _ask_whom_to_swap(ctx: Context, event_id: int) -> None:
    event = await unended(ctx, event_id)
    players = [each for each in event.people if each in event.playing or event.round.pod_of(each)]
    boxes = player_box(event, "one", "Swap", players), player_box(event, "other", "With", players)
    await _swapped(event_id).ask(ctx, "Swap two players", *boxes)


@control("event.swapped", organizer=True)
async def _swapped(ctx: Context, event_id: int) -> None:
    await swap(ctx, event_id, typed_or_picked(ctx, "one"), typed_or_picked(ctx, "other"))


async def swap(ctx: Context, event_id: int, one: str, other: str) -> None:
    async with changing(ctx, event_id) as event:
        (await ctx.formats()).playable(event.plan.format)  # or its games could not reopen
        players = [player_named(event, each, ctx.caller) for each in (one, other)]
        rounds.swap(event, players[0], players[1], await coordinator(ctx).games.started(event))
    obstacle = await coordinator(ctx).open_pods(event_id)
    event = await read(ctx, event_id)
    pods = [pod for pod in event.round.pods if set(players) & set(pod.seats)]
    text = f"{' and '.join(names(event, players))} have swapped places. A changed pod begins again."
    await ctx.send(_pairings(event, text, pods, obstacle))


def _pairings(event: Event, heading: str, pods: list[Pod], obstacle: str | None) -> Reply:
    lines = [f"{pod_place(event, pod)}: {', '.join(names(event, pod.seats))}" for pod in pods]
    lines = [heading, as_many_as_fit(lines, "\n", 1200)]
    if event.round.byes:
        lines.append(f"Bye: {as_many_as_fit(names(event, event.round.byes), ', ', 150)}")
    if obstacle:
        lines.append(
            f"⚠️ {obstacle} A pod without a thread can use any free channel: one of its players runs "
            "/event play there, or presses My pod."
        )
    return Reply("\n".join(lines), rows=[links(event)])
