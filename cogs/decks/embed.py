"""A deck report within Discord's limits."""

from collections.abc import Iterator

import discord

from cogs.ui.replies import text_file
from cogs.ui.text import cited, escape
from podjudge.decks.judge import Report, Verdict
from podjudge.decks.report import Group, as_text, data_date, finding_groups, headline, section_groups, summary
from podjudge.words import clipped

MARKS: dict[Verdict, str] = {"legal": "✅", "illegal": "❌", "incomplete": "❔"}

VERDICT_COLORS: dict[Verdict, int] = {"legal": 0x2E9E5B, "illegal": 0xD64545, "incomplete": 0xE0A030}
_ROOM = 3900
_LONGEST_ITEM = 600


def report_embed(report: Report) -> tuple[discord.Embed, list[discord.File]]:
    """The report, and a file with the whole of it if some had to be left out."""
    # Whoever has faults to fix should not scroll past lists that the fixes will change.
    brief = report.verdict == "illegal" and bool(report.sections)
    every_group = [*finding_groups(report), *([] if brief else section_groups(report))]
    longest = max((len(group.items) for group in every_group), default=0)
    # A few of each kind of fault say more than all of the first kind.
    for most in (longest, 10, 5, 3, 1):
        lines = [escape(summary(report)), *(line for group in every_group for line in _lines(group, most))]
        if len("\n".join(lines)) <= _ROOM:
            break
    shown = _fitting(lines)
    clips = any(len(item) > _LONGEST_ITEM for group in every_group for item in group.items)
    files = []
    if brief or most < longest or shown != lines or clips:
        shown.append("\n**The attached file has the whole report.**")
        files.append(text_file(as_text(report), "report.txt"))
    return verdict_embed(report, "\n".join(shown)), files


def verdict_embed(report: Report, description: str) -> discord.Embed:
    title = f"{MARKS[report.verdict]} {headline(report)}"
    embed = discord.Embed(title=title, description=description, color=VERDICT_COLORS[report.verdict])
    return embed.set_footer(text=data_date(report.setting.catalogue))


def _lines(group: Group, most: int) -> Iterator[str]:
    if group.heading:
        yield f"\n**{escape(group.heading)}**"
    lines = [f"- {escape(clipped(item, _LONGEST_ITEM))}" for item in group.items[:most]]
    if len(group.items) > most:
        lines.append(f"- and {len(group.items) - most:,} more")
    if group.fix:
        lines.append(f"{lines.pop()} {escape(group.fix)}" if len(lines) == 1 else escape(group.fix))
    if group.law:
        lines.append(f"*{escape(group.law)}*")
    yield from lines[:-1]
    yield from (cited(line, group.rule) for line in lines[-1:])


def _fitting(lines: list[str]) -> list[str]:
    length = 0
    for number, line in enumerate(lines):
        length += len(line) + 1
        if length > _ROOM + 1:
            return lines[:number]
    return list(lines)
