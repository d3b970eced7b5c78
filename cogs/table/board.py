"""The board: one message that shows the whole game and plays it."""

import discord

from cogs.table import slots
from cogs.table.notes import markup, render
from cogs.ui.controls import rows_of
from cogs.ui.replies import Reply
from cogs.ui.text import escape, fitted
from podjudge.game.counters import MARKERS
from podjudge.game.lobby import VERDICTS
from podjudge.game.notes import summary
from podjudge.game.rules import Details, Game
from podjudge.game.state import Seat
from podjudge.game.table import Table
from podjudge.words import clipped, plural

_DESCRIPTION = 4000
_TABLE_LIST = 600
_LONGEST_ITEM = 90
_COLOURS = {"lobby": 0x5865F2, "playing": 0x2E9E6B, "finished": 0xE3A72F, "abandoned": 0x80848E}
_RESULTS = {"win": "🏆 wins", "draw": "draw", "loss": "loss"}


def board(table: Table, game: Game | None = None) -> Reply:
    """`game` is the table's working copy, if one is at hand."""
    game = game or table.game()
    state = game.state
    blocks = [_seat(game, seat) for seat in state.seats]
    whole_table = game.table_details()
    embed = discord.Embed(
        title=_title(game), description=_description(game, blocks), colour=_COLOURS[state.status]
    )
    for label, items in whole_table.lists.items():
        if items and not state.over:
            embed.add_field(name=label, value=_list(game, items, _TABLE_LIST), inline=False)
    if status := state.ending or game.question():
        embed.add_field(name="Result" if state.over else "Waiting", value=markup(game, status), inline=False)
    elif latest := _latest(game, table):
        embed.add_field(name="Latest", value=latest, inline=False)
    unscored = state.casual or (state.turn > 0 and len(state.seats) == 1)
    embed.set_footer(text=" · ".join([game.spec.name, *["unscored"] * unscored, *whole_table.tags]))
    rows = rows_of(slots.PROMPTS.items(game))
    rows += [slot.items(game) for slot in (slots.MAIN, slots.FORMAT, slots.SHORTCUTS)]
    return Reply(render(game, state.opening), [embed], rows)


def _title(game: Game) -> str:
    state = game.state
    if state.status == "playing":
        return f"Turn {state.turn} · {markup(game, state.seat(state.active))}"
    if state.status == "lobby":
        return f"Lobby · {len(state.seats)} of {plural(game.spec.table.max_seats, 'seat')}"
    return "Game over" if state.status == "finished" else "Game abandoned"


def _seat(game: Game, seat: Seat) -> tuple[list[str], Details]:
    """The seat's heading, and what goes under it."""
    state, name = game.state, escape(game.people[seat.number].name)
    details = game.seat_details(seat.number)
    if state.turn == 0:
        tags = ["guest"] * (game.people[seat.number].user_id is None)
        tags += [f"deck {VERDICTS[seat.deck.verdict]}"] if seat.deck else []
        return [" · ".join([f"**{name}**", *tags])], Details(lists=details.lists)
    verdict = [_RESULTS[seat.result]] if seat.result else ["out"] * seat.out
    if seat.result and (points := game.points(seat.number)) is not None:
        verdict.append(plural(points, "point"))
    if seat.out:
        return [f"### ~~{name}~~"], Details(verdict)
    turn = "▶ " * (seat.number == state.active and not state.over)
    heading = f"### {turn}{name} · {str(seat.life).replace('-', '−')}"
    counters = [MARKERS[name][0] if name in MARKERS else f"{name} {n}" for name, n in seat.counters.items()]
    return [heading], Details(verdict) if state.over else Details([*details.tags, *counters], details.lists)


def _description(game: Game, blocks: list[tuple[list[str], Details]]) -> str:
    """Headings always show whole. The lists share what room is left."""
    headings = sum(len(line) + 1 for heading, _ in blocks for line in heading)
    share = (_DESCRIPTION - headings) // max(1, len(blocks))
    lines = []
    for heading, details in blocks:
        tags = fitted([markup(game, " · ".join(details.tags))], share // 2) if details.tags else []
        lines += heading + tags
        if lists := {label: items for label, items in details.lists.items() if items}:
            room = (share - sum(len(line) + 1 for line in tags)) // len(lists) - 1
            lines += [
                f"{label}: {_list(game, items, room - len(label) - 2)}" for label, items in lists.items()
            ]
    return "\n".join(lines)


def _list(game: Game, items: list[str], room: int) -> str:
    shown: list[str] = []
    for item in items:
        text = escape(clipped(game.named(item), _LONGEST_ITEM))
        if len("; ".join([*shown, text])) > room - len("; 99 more"):
            return "; ".join([*shown, f"{len(items) - len(shown)} more"])
        shown.append(text)
    return "; ".join(shown)


def _latest(game: Game, table: Table) -> str:
    """The last few events, less those that already head the board."""
    events = [entry.notes for entry in table.recent if list(entry.notes) != game.state.opening][-3:]
    # The newest shows in full, since for a press on the board it is the only reply.
    texts = [summary(notes[:1] if notes is not events[-1] else notes) or summary(notes) for notes in events]
    return "\n".join(fitted([f"• {escape(clipped(game.named(text), 250))}" for text in texts], 1000))
