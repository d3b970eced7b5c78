"""The lines of text that describe a pod and a player's standing."""

from collections.abc import Sequence

import discord

from cogs.ui.text import escape
from podjudge.events.event import Event, Pod
from podjudge.events.standings import Placing, standings
from podjudge.play.pod_games import PodSummary
from podjudge.words import first_few, length, plural


def names(event: Event, players: Sequence[int]) -> list[str]:
    return [escape(event.people[player].name) for player in players]


def pod_lines(event: Event, pod: Pod, summary: PodSummary | None) -> str:
    """Two lines on a pod: the state of its game, and its players."""
    results = event.results(pod)
    fallen = summary.out if summary else set()
    if "draw" in results.values():
        fallen = {player for player, result in results.items() if result == "loss"}
    seats = []
    for player, name in zip(pod.seats, names(event, pod.seats), strict=True):
        if results.get(player) == "win":
            name = f"🏆 **{name}**"
        elif player in fallen:
            name = f"~~{name}~~"
        seats.append(name)
    return f"{pod_place(event, pod)} · {_progress(event, pod, summary)}\n{', '.join(seats)}"


def pod_place(event: Event, pod: Pod) -> str:
    """A link to the pod's channel, since a thread's own name would fill a phone's line."""
    title = event.title(pod).capitalize()
    if pod.channel_id:
        title = f"[{title}](https://discord.com/channels/{event.guild_id}/{pod.channel_id})"
    return f"**{title}**"


def _progress(event: Event, pod: Pod, summary: PodSummary | None) -> str:
    if results := event.results(pod):
        if "win" not in results.values():
            return "a draw"
        return "finished, and the rest draw" if "draw" in results.values() else "finished"
    if event.is_finished(pod):
        return "voided"
    if summary is None:
        return "no result" if pod.game_id or event.plan.ended else "not started"
    if summary.last_turns:
        return f"turn {summary.turn} · ⏰ last turns"
    if summary.deadline:
        return f"turn {summary.turn} · ends {discord.utils.format_dt(summary.deadline, 'R')}"
    return f"turn {summary.turn}"


def standing_line(event: Event, line: Placing, *, record: bool = False) -> str:
    """A player's line in the standings, with the tie-break wherever that decided the place."""
    [name] = names(event, [line.player])
    parts = [f"`{line.place}` **{name}**", plural(line.points, "point")]
    if record:
        parts.append(_record(line))
    if record and line.achievement_points:
        parts.append(f"{line.achievement_points:+} claimed")
    if line.level and line.opponents:
        parts.append(f"opp. {float(line.opponents_win_rate):.1%}")
    if line.player in event.plan.dropped:
        parts.append("dropped")
    return " · ".join(parts)


def _record(line: Placing) -> str:
    record = f"{line.results['win']}-{line.results['draw']}-{line.results['loss']}"
    return f"{record} + {plural(line.byes, 'bye')}" if line.byes else record


def winners_line(event: Event) -> str:
    """The line that names the winners of an event that has ended."""
    name = escape(event.plan.name)
    if not any(map(event.results, event.pods)):
        return f"**{name}** has ended, with no games finished."
    winners = names(event, [line.player for line in standings(event) if line.place == 1])
    return f"🏆 **{first_few(winners, 8)}** {'wins' if len(winners) == 1 else 'share'} **{name}**."


def scoring(event: Event) -> str:
    points = event.plan.points
    return f"Win {points.win}, draw {points.draw}, loss {points.loss}. Ties go by opponents' win rate (opp.)."


def as_many_as_fit(items: Sequence[str], separator: str, limit: int) -> str:
    """The items that fit the limit, joined, with a count of those that were left out."""
    kept: list[str] = []
    room = limit - length(f"{separator}and {len(items)} more")
    for item in items:
        room -= length(item + separator)
        if room < 0:
            return separator.join([*kept, f"and {len(items) - len(kept)} more"])
        kept.append(item)
    return separator.join(kept)
