"""The board: one message that shows the whole game and plays it."""

import discord

from cogs.table.drawing import controls
from cogs.table.notes import markup, render
from cogs.ui.replies import Reply
from cogs.ui.text import escape, fitted
from podjudge.game.notes import mark
from podjudge.game.rules import Game
from podjudge.game.view import Chip, SeatView, View, rows_of
from podjudge.table import Table
from podjudge.words import clipped, length

_DESCRIPTION = 4000
_TABLE_LIST = 600
_LONGEST_ITEM = 90
_COLOURS = {"lobby": 0x5865F2, "playing": 0x2E9E6B, "finished": 0xE3A72F, "abandoned": 0x80848E}


def board(table: Table, game: Game | None = None) -> Reply:
    """`game` is the table's working copy, if one is at hand."""
    game = game or table.game()
    view = table.view(game)
    embed = discord.Embed(
        title=markup(game, view.title), description=_description(game, view), colour=_COLOURS[view.status]
    )
    for label, chips in view.table.lists.items():
        if chips:
            embed.add_field(name=label, value=_list(game, chips, _TABLE_LIST), inline=False)
    if view.waiting:
        embed.add_field(
            name="Result" if table.over else "Waiting", value=markup(game, view.waiting), inline=False
        )
    elif view.latest:
        lines = [f"• {escape(clipped(game.named(text), 250))}" for text in view.latest]
        embed.add_field(name="Latest", value="\n".join(fitted(lines, 1000)), inline=False)
    embed.set_footer(text=" · ".join(view.table.tags))
    return Reply(render(game, view.now), [embed], controls(game, [*rows_of(view.prompts), *view.rows]))


def _heading(game: Game, seat: SeatView) -> str:
    name = markup(game, mark(seat.number))
    if seat.life is None:
        return " · ".join([f"**{name}**", *seat.details.tags])
    if seat.out:
        return f"### ~~{name}~~"
    return f"### {'▶ ' if seat.active else ''}{name} · {str(seat.life).replace('-', '−')}"


def _description(game: Game, view: View) -> str:
    """Headings always show whole. The lists share what room is left."""
    headings = [_heading(game, seat) for seat in view.seats]
    share = (_DESCRIPTION - sum(length(line) + 1 for line in headings)) // max(1, len(headings))
    lines = []
    for heading, seat in zip(headings, view.seats, strict=True):
        details, tags = seat.details, []
        if details.tags and seat.life is not None:
            tags = fitted([markup(game, " · ".join(details.tags))], share // 2)
        lines += [heading, *tags]
        if lists := {label: chips for label, chips in details.lists.items() if chips}:
            room = (share - sum(length(line) + 1 for line in tags)) // len(lists) - 1
            lines += [
                f"{label}: {_list(game, chips, room - len(label) - 2)}" for label, chips in lists.items()
            ]
    return "\n".join(lines)


def _list(game: Game, chips: list[Chip], room: int) -> str:
    shown: list[str] = []
    for chip in chips:
        text = escape(clipped(game.named(chip), _LONGEST_ITEM))
        if length("; ".join([*shown, text])) > room - len("; 99 more"):
            return "; ".join([*shown, f"{len(chips) - len(shown)} more"])
        shown.append(text)
    return "; ".join(shown)
