"""The commands and controls by which an organiser gives a pod its result, or more time."""

import discord

from cogs.events.coordinator import coordinator
from cogs.events.forms import MENU_LENGTH
from cogs.events.lookup import changing, read, unended
from cogs.events.message import next_step
from cogs.events.wording import names, pod_lines
from cogs.league.people import organizers_request
from cogs.ui.context import Context
from cogs.ui.controls import Picker, control, option
from cogs.ui.replies import Reply
from podjudge.errors import Refusal
from podjudge.events import round_clock
from podjudge.events.event import Event, Pod
from podjudge.events.signup import player_named
from podjudge.game import limits
from podjudge.game.view import FormField, rows_of
from podjudge.typed_input import number_in, split_people
from podjudge.words import first_few, listed, plural

_NOBODY = -1


async def set_result(
    ctx: Context, event_id: int, number: int, round: int | None, winner: str | None, *, draw: bool
) -> None:
    """Give a pod its result. With neither a winner nor a draw, ask who won."""
    event = await read(ctx, event_id)
    pod = event.numbered(number, round)
    if round is None:
        _require_one_round(event, pod, ctx.channel_id)
    if winner and draw:
        raise Refusal("A game has a winner or is a draw. Give one of the two.")
    if winner or draw:
        typed = split_people(winner or "", event.names(pod.seats))
        if winner and not typed:
            raise Refusal("Name who won, with commas between several.")
        await _decide(
            ctx, event_id, pod.key, [player_named(event, name, ctx.caller, pod.seats) for name in typed]
        )
    else:
        await _ask_who_won(ctx, event, pod)


def _require_one_round(event: Event, pod: Pod, channel_id: int | None) -> None:
    """Refuse a pod's number that may mean an earlier round's: one with no result, or this thread's."""
    for earlier in event.pods:
        asked_there = earlier.channel_id == channel_id != pod.channel_id
        is_namesake = earlier.number == pod.number and earlier is not pod
        if is_namesake and (asked_there or not event.is_finished(earlier)):
            raise Refusal(
                f"Do you mean {pod} of round {earlier.round} or of round {pod.round}? "
                "Ask again, and give the number as round.",
                code="which_round",
            )


@control("event.results", organizer=True)
async def _ask_which_pod(ctx: Context, event_id: int) -> None:
    event = await read(ctx, event_id)
    pods = [*event.unfinished, *(pod for pod in event.round.pods if event.is_finished(pod))]
    options = [_option(event, pod) for pod in pods]
    menus = [
        [_picked(event_id, start).menu("Which pod?", options[start : start + MENU_LENGTH])]
        for start in range(0, len(options), MENU_LENGTH)
    ]
    await ctx.show(Reply("Those with no result come first.", rows=menus[:5]))


@control("event.pod", organizer=True)
async def _picked(ctx: Context, event_id: int, _menu: int) -> None:
    event = await read(ctx, event_id)
    await _ask_who_won(ctx, event, event.pod(int(ctx.chosen[0])))


async def _ask_who_won(ctx: Context, event: Event, pod: Pod) -> None:
    buttons = [_won(event.id, pod.key, each).button(f"{event.people[each].name} won") for each in pod.seats]
    buttons.append(_won(event.id, pod.key, _NOBODY).button("Draw"))
    text = f"{pod_lines(event, pod, await coordinator(ctx).games.summary(pod))}\nWho won?"
    await ctx.show(Reply(text, rows=rows_of(buttons, 3)))


@control("event.won", organizer=True)
async def _won(ctx: Context, event_id: int, key: int, winner: int) -> None:
    await _decide(ctx, event_id, key, [] if winner == _NOBODY else [winner])


async def _decide(ctx: Context, event_id: int, key: int, winners: list[int]) -> None:
    """Record a pod's winners or draw. This works after the event has ended, too."""
    async with changing(ctx, event_id, ended_too=True) as event:
        pod = event.pod(key)
        if not set(winners) <= set(pod.seats):
            raise Refusal("That pod's players have changed. Ask again.")
        before = event.winners(pod) if event.results(pod) else None
        await coordinator(ctx).games.decide(event, pod, winners, organizers_request(ctx))
    event = await read(ctx, event_id)
    pod = event.pod(key)
    await _announce(ctx, event, pod_lines(event, pod, None) + _result_replaced(event, pod, before))


def _result_replaced(event: Event, pod: Pod, before: list[int] | None) -> str:
    """A line on the result that an organiser's has replaced.

    `before` holds the pod's earlier winners, or is None if it had no result.
    """
    if before is None:
        return ""
    if before == event.winners(pod):
        return "\nThis confirms the players' own result, which is now final."
    result = f"a win for {listed(names(event, before))}" if before else "a draw"
    return f"\nThis replaces {result}."


@control("event.draws", organizer=True)
async def _press_draws(ctx: Context, event_id: int, round: int) -> None:
    pods = await call_draws(ctx, event_id, round)
    event = await read(ctx, event_id)
    if not pods:
        raise Refusal("Every pod has its result already.")
    await _announce(ctx, event, f"A draw for those still in {first_few(list(map(event.title, pods)), 12)}.")


async def call_draws(ctx: Context, event_id: int, round: int) -> list[Pod]:
    """Record a draw for each pod with no result, while `round` is current. Each is committed by itself."""
    event = await unended(ctx, event_id)
    if round != len(event.plan.rounds):
        raise Refusal(f"Nothing changed: that button was for round {round}. See the event's message.")
    drawn = []
    for key in [pod.key for pod in event.unfinished]:
        async with changing(ctx, event_id) as latest:
            if not latest.is_finished(pod := latest.pod(key)):
                await coordinator(ctx).games.decide(latest, pod, (), organizers_request(ctx))
                drawn.append(pod)
    return drawn


async def _announce(ctx: Context, event: Event, text: str) -> None:
    buttons = [] if event.unfinished or event.plan.ended else [next_step(event)]
    await ctx.send(Reply(text, rows=[buttons]))


@control("event.time", organizer=True)
async def _ask_how_long(ctx: Context, event_id: int) -> None:
    event = await unended(ctx, event_id)
    options = [_option(event, pod) for pod in _timed(event, event.unfinished)][:MENU_LENGTH]
    await _timed_form(event_id).ask(
        ctx,
        "Add time",
        FormField("minutes", "Minutes to add", default="10", longest=3),
        Picker("pods", "To these pods; by default, to all", options, required=False, most=MENU_LENGTH),
    )


@control("event.timed", organizer=True)
async def _timed_form(ctx: Context, event_id: int) -> None:
    if (minutes := number_in(ctx.answers["minutes"])) is None or minutes < 0:
        raise Refusal("Give the minutes as a number, such as 10.")
    await add_time(ctx, event_id, minutes, [int(key) for key in ctx.picks.get("pods", ())])


async def add_time(ctx: Context, event_id: int, minutes: int, keys: list[int]) -> None:
    """Add time to these pods or, with no `keys`, to every pod that is playing."""
    limits.within(minutes, 1, round_clock.MOST_MINUTES, "The minutes")
    async with changing(ctx, event_id) as event:
        pods = _timed(event, [event.pod(key) for key in keys] or event.unfinished)
        for pod in pods:
            round_clock.add_time(pod, minutes, ctx.client.now())
    text = f"Added {plural(minutes, 'minute')} to the clock of {first_few(list(map(event.title, pods)), 12)}."
    await ctx.send(Reply(text))


def _timed(event: Event, pods: list[Pod]) -> list[Pod]:
    if not event.plan.minutes:
        raise Refusal("This event has no clock.")
    if timed := [pod for pod in pods if event.is_under_way(pod)]:
        return timed
    raise Refusal("Time can be added only to a pod that is playing.")


def _option(event: Event, pod: Pod) -> discord.SelectOption:
    return option(event.title(pod).capitalize(), pod.key, ", ".join(event.names(pod.seats)))
