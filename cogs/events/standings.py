"""The views of an event that anyone may ask for: the standings, the pods and the export."""

import io

import discord

from cogs.events.coordinator import coordinator
from cogs.events.lookup import read
from cogs.events.message import stage
from cogs.events.wording import pod_lines, scoring, standing_line
from cogs.ui.context import Context
from cogs.ui.controls import control, route_to
from cogs.ui.paging import page_of
from cogs.ui.replies import Reply
from cogs.ui.text import escape
from podjudge.events import export as files
from podjudge.events.event import Event
from podjudge.events.signup import number_of
from podjudge.events.standings import standings

_PLAYERS_PER_PAGE = 20
_PODS_PER_PAGE = 8


def table(event: Event, number: int = 0) -> Reply:
    lines = [standing_line(event, line, record=True) for line in standings(event)]
    page = page_of(lines, number, lambda n: _turn_to(event.id, n), _PLAYERS_PER_PAGE)
    embed = discord.Embed(
        title=f"{escape(event.plan.name)}: {'final standings' if event.plan.ended else 'standings'}",
        description=f"**{stage(event)}**\n{page.text or 'Nobody has joined yet.'}",
    )
    embed.set_footer(text=f"{scoring(event)} A record is wins-draws-losses.")
    return Reply(embeds=[embed], rows=[page.buttons])


@control("event.standings")
async def _turn_to(ctx: Context, event_id: int, page: int) -> None:
    await ctx.show(table(await read(ctx, event_id), page))


@control("event.mine")
async def _my_pod(ctx: Context, event_id: int) -> None:
    event = await read(ctx, event_id)
    me, buttons = number_of(event, ctx.caller), [_pods(event_id, 0).button("All pods")]
    if pod := event.round.pod_of(me):
        text = pod_lines(event, pod, await coordinator(ctx).games.summary(pod))
        if pod.channel_id:
            text += f"\nPlay in <#{pod.channel_id}>."
        elif not event.is_finished(pod):
            buttons.insert(0, route_to("event.place", event_id, pod.key).button("Choose a channel"))
    elif me in event.round.byes:
        text = "You have a bye this round, which counts as a win."
    elif me in event.playing:
        text = "You are in from the next round."
    else:
        text = "You are not in this event. Join puts you in the next round."
    await ctx.show(Reply(text, rows=[buttons]))


@control("event.pods")
async def _pods(ctx: Context, event_id: int, number: int) -> None:
    event = await read(ctx, event_id)
    summaries = await coordinator(ctx).games.summaries(event)
    lines = [pod_lines(event, pod, summaries.get(pod.key)) for pod in event.round.pods]
    page = page_of(lines, number, lambda n: _pods(event_id, n), _PODS_PER_PAGE)
    embed = discord.Embed(title=stage(event), description=page.text)
    await ctx.show(Reply(embeds=[embed], rows=[page.buttons]))


@control("event.export", private=True)
async def _press_export(ctx: Context, event_id: int) -> None:
    await export(ctx, event_id)


async def export(ctx: Context, event_id: int) -> None:
    event = await read(ctx, event_id)
    contents = await ctx.run_heavy(
        lambda: {"event.json": files.as_json(event), "standings.csv": files.as_csv(event)}
    )
    attached = [discord.File(io.BytesIO(content), name) for name, content in contents.items()]
    await ctx.send(Reply(f"{escape(event.plan.name)}: {stage(event)}.", files=attached), private=True)
