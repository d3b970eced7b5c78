"""Creating an event, the organiser's panel for it, and ending it."""

from cogs.events.coordinator import coordinator
from cogs.events.lookup import changing, read, unended
from cogs.events.message import next_step, stage, take_back_button
from cogs.events.results import call_draws
from cogs.events.standings import table
from cogs.events.wording import winners_line
from cogs.table.board.boards import boards_of
from cogs.ui.context import Context
from cogs.ui.controls import Style, control, route_to
from cogs.ui.replies import Reply, despite_discord
from cogs.ui.text import escape
from podjudge.errors import Refusal
from podjudge.events.event import Event, Method, Plan
from podjudge.events.round_clock import MOST_MINUTES
from podjudge.events.rounds import MOST_ROUNDS, Unfinished, points_of, require_pairable
from podjudge.game import limits
from podjudge.game.view import RefusalWithOffers
from podjudge.words import plural

_LONGEST_NAME = 60
_USUAL_FORMAT = "commander"


async def create(
    ctx: Context,
    name: str,
    typed: str | None,
    rounds: int | None,
    minutes: int | None,
    method: Method,
) -> None:
    implied, available = await ctx.implied_format(typed), await ctx.formats()
    format = available.playable(implied.key if implied else _USUAL_FORMAT)
    require_pairable(format.spec)
    plan = Plan(
        name=limits.typed(name, _LONGEST_NAME, "An event's name"),
        format=format.key,
        points=points_of(format.spec),
        created=ctx.interaction.id,
        method=method,
        most_rounds=None if rounds is None else limits.within(rounds, 1, MOST_ROUNDS, "The number of rounds"),
        minutes=limits.within(minutes, 1, MOST_MINUTES, "A round's minutes") if minutes else None,
    )
    event = await ctx.services.events.create(ctx.server_id, ctx.channel_id, plan)
    await post(ctx, event)


async def post(ctx: Context, event: Event) -> None:
    """Post the event's message: in place of the old one in its channel, and privately anywhere else."""
    reply = await coordinator(ctx).message(event)
    if ctx.channel_id != event.channel_id:
        await ctx.send(reply, private=True)
        return
    message_id = await ctx.send(reply) or (await ctx.interaction.original_response()).id
    async with ctx.services.events.changing(event.id) as event:
        old, event.message_id = event.message_id, message_id
    if old:
        channel = ctx.client.get_partial_messageable(event.channel_id)
        await despite_discord(
            channel.get_partial_message(old).delete(), "the removal of an event's old message"
        )


@control("event.desk", organizer=True)
async def _desk(ctx: Context, event_id: int) -> None:
    event = await unended(ctx, event_id)
    people = [route_to("event.add", event_id).button("Add players")]
    people.append(route_to("event.remove", event_id).button("Drop a player"))
    results, pairing = [], []
    if event.plan.rounds:
        results.append(route_to("event.results", event_id).button("Give a result"))
        if event.plan.minutes:
            results.append(route_to("event.time", event_id).button("Add time"))
        pairing.append(route_to("event.swap", event_id).button("Swap players"))
        pairing.append(take_back_button(event))
    if event.unopened:
        pod = event.unopened[0]
        results.append(route_to("event.place", event_id, pod.key).button(f"Choose a channel for {pod}"))
    ending = [route_to("event.export", event_id).button("Export")]
    if event.is_last_round and len(event.plan.rounds) < MOST_ROUNDS:
        ending.append(route_to("event.another", event_id, len(event.plan.rounds) + 1).button("Another round"))
    ending.append(_press_end(event_id).button("End event"))
    if not event.is_last_round:
        people.insert(0, next_step(event))
    heading = f"**{escape(event.plan.name)}** · {stage(event)}"
    await ctx.show(Reply(heading, rows=[people, results, pairing, ending]))


@control("event.end", organizer=True)
async def _press_end(ctx: Context, event_id: int) -> None:
    await end(ctx, event_id)


async def end(ctx: Context, event_id: int) -> None:
    """End an event, asking first unless its last planned round has been played."""
    event = await unended(ctx, event_id)
    _require_results(event)
    round = len(event.plan.rounds)
    if not event.is_last_round:
        question = f"End the event? {_rounds_left(event)}No more rounds can be paired after that."
        raise RefusalWithOffers(
            question, drawn=[[_end_early(event_id, round).button("End it", Style.danger), next_step(event)]]
        )
    await _end(ctx, event_id, round, draws=False)


def _require_results(event: Event) -> None:
    if event.unfinished:
        round = len(event.plan.rounds)
        draws = _end_for_sure(event.id, round, True).button("End, with these as draws", Style.danger)
        without = _end_for_sure(event.id, round, False).button("End, and abandon these", Style.danger)
        raise RefusalWithOffers(f"{_rounds_left(event)}{Unfinished(event)}", drawn=[[draws, without]])


def _rounds_left(event: Event) -> str:
    """A sentence, with a space after it, on the planned rounds that are left. It is empty if none is."""
    most = event.plan.most_rounds
    if most is None or event.is_last_round:
        return ""
    return f"{plural(most - len(event.plan.rounds), 'round is', 'rounds are')} still to be paired. "


@control("event.early", organizer=True)
async def _end_early(ctx: Context, event_id: int, round: int) -> None:
    _require_results(await unended(ctx, event_id))  # a pod may have undone its ending since
    await _end(ctx, event_id, round, draws=False)


@control("event.ended", organizer=True)
async def _end_for_sure(ctx: Context, event_id: int, round: int, draws: bool) -> None:
    await _end(ctx, event_id, round, draws=draws)


async def _end(ctx: Context, event_id: int, round: int, *, draws: bool) -> None:
    if draws:
        await call_draws(ctx, event_id, round)
    async with changing(ctx, event_id) as event:
        if round != len(event.plan.rounds):
            raise Refusal(f"Nothing changed: that button was for round {round}. See the event's message.")
        for pod in [*event.unfinished, *event.plan.withdrawn]:
            await coordinator(ctx).games.close(event, pod, ctx.client.now())
        event.plan.ended, event.plan.withdrawn = True, []
    boards_of(ctx.client).check_endings()
    event = await read(ctx, event_id)
    await ctx.send(_final_report(event))


def _final_report(event: Event) -> Reply:
    if not any(map(event.results, event.pods)):
        return Reply(winners_line(event))
    ranking, export = table(event), route_to("event.export", event.id).button("Export")
    return Reply(winners_line(event), ranking.embeds, [*ranking.rows, [export]])
