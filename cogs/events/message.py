"""The event's one message."""

import discord

from cogs.events.wording import as_many_as_fit, names, pod_lines, standing_line
from cogs.ui.controls import Style, route_to
from cogs.ui.replies import Item, Reply, Rows
from cogs.ui.text import escape
from podjudge.events.event import Event
from podjudge.events.standings import standings
from podjudge.play.pod_games import PodSummary
from podjudge.words import plural

_LINES = 18
_FEWEST_LEADERS = 3
_METHODS = {"swiss": "Swiss pairing", "mix": "mixed pairing"}


def event_message(event: Event, format_name: str, summaries: dict[int, PodSummary]) -> Reply:
    """The event's message. `summaries` are those of the games under way, by their pod's key."""
    embed = discord.Embed(title=escape(event.plan.name), colour=discord.Colour.gold())
    embed.set_footer(text=_settings(event, format_name))
    heading = f"**{stage(event)}**"
    if event.plan.rounds:
        pods = [pod_lines(event, pod, summaries.get(pod.key)) for pod in event.round.pods]
        embed.description = "\n".join([heading, as_many_as_fit(pods, "\n", 3500)])
        _add_unseated(embed, event)
        _add_leaders(embed, event)
    else:
        players = as_many_as_fit(names(event, event.playing), ", ", 3500)
        embed.description = f"{heading}\n{players or 'Nobody has joined yet.'}"
    return Reply(embeds=[embed], rows=_buttons(event))


def stage(event: Event) -> str:
    plan, players = event.plan, plural(len(event.playing), "player")
    if plan.ended:
        return f"Ended after {plural(len(plan.rounds), 'round')}"
    if not plan.rounds:
        return f"Sign-up · {players}"
    round = f"Round {len(plan.rounds)}"
    if plan.most_rounds:
        round += f" of {plan.most_rounds}"
    return f"{round} · {players}" if event.unfinished else f"{round} is over · {players}"


def _add_leaders(embed: discord.Embed, event: Event) -> None:
    if any(map(event.results, event.pods)):
        lines = [standing_line(event, line) for line in standings(event)]
        # The more pods, the fewer leaders, so that 32 players fit a phone's screen.
        most = max(_FEWEST_LEADERS, _LINES - 2 * len(event.round.pods))
        shown = as_many_as_fit(lines[:most], "\n", 1000)
        title = f"Standings: the top {most}" if len(lines) > most else "Standings"
        embed.add_field(name=title, value=shown, inline=False)
        embed.set_footer(text=f"{embed.footer.text} · opp. is opponents' win rate, which breaks ties")


def next_step(event: Event) -> Item:
    """The button for the organiser's next step."""
    style = Style.secondary if event.unfinished else Style.primary
    if event.is_last_round:
        return route_to("event.end", event.id).button("End event", style)
    number = len(event.plan.rounds) + 1
    return route_to("event.pair", event.id, number).button(f"Pair round {number}", style)


def take_back_button(event: Event) -> Item:
    newest = max(pod.key for pod in event.round.pods)
    return route_to("event.unpair", event.id, newest).button("Take back pairing")


def links(event: Event) -> list[Item]:
    """The buttons under a round's announcement, whose threads push the event's message out of sight."""
    return [
        route_to("event.mine", event.id).button("My pod"),
        route_to("event.standings", event.id, 0).button("Standings"),
        route_to("event.desk", event.id).button("Organise"),
    ]


def _settings(event: Event, format_name: str) -> str:
    plan = event.plan
    parts = [format_name, _METHODS[plan.method]]
    if plan.most_rounds and not plan.rounds:
        parts.append(plural(plan.most_rounds, "round"))
    if plan.minutes and not plan.rounds:
        parts.append(f"{plan.minutes}-minute clock")
    return " · ".join(parts)


def _add_unseated(embed: discord.Embed, event: Event) -> None:
    round = event.round
    waiting = [each for each in event.playing if each not in round.byes and not round.pod_of(each)]
    groups = {"Bye, which counts as a win": round.byes, "In from the next round": waiting}
    for title, players in groups.items():
        if players and not event.plan.ended:
            embed.add_field(name=title, value=as_many_as_fit(names(event, players), ", ", 300), inline=False)


def _buttons(event: Event) -> Rows:
    table = route_to("event.standings", event.id, 0).button("Standings")
    if event.plan.ended:
        return [[table, route_to("event.export", event.id).button("Export")]]
    players = [
        route_to("event.join", event.id).button("Join", Style.success),
        route_to("event.drop", event.id).button("Drop"),
    ]
    if event.plan.rounds:
        players += [route_to("event.mine", event.id).button("My pod"), table]
    return [players, [next_step(event), route_to("event.desk", event.id).button("Organise")]]
