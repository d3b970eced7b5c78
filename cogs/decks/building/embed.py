"""A built deck within Discord's limits."""

import io

import discord

from cogs.decks.embed import MARKS, VERDICT_COLORS
from cogs.ui.replies import text_file
from cogs.ui.text import escape, fitted
from podjudge.building import picture, words
from podjudge.building.built import Built
from podjudge.decks.report import data_date

_ROOM = 3900
_LONGEST_LIST = 16
"""More lines than this would push the picture and the buttons off a phone's screen."""


def built_embed(built: Built) -> tuple[discord.Embed, list[discord.File]]:
    lines, parts = [f"**{escape(words.summary(built))}**"], words.shopping_list(built)
    files = [discord.File(io.BytesIO(picture.draw(built)), "deck.png"), text_file(built.text, "deck.txt")]
    if sum(len(items) for _, items in parts) > _LONGEST_LIST:
        lines.append("They are in the attached shopping list, and the menu below shows every card.")
        files.append(text_file(words.as_text(built), "shopping-list.txt"))
    else:
        for heading, items in parts:
            lines += [f"\n**{heading}**", *(f"- {escape(item)}" for item in items)]
    lines += [f"\n{escape(note)}" for note in words.notes(built)]
    lines.append(f"\n-# {escape(words.shape(built))}")
    embed = discord.Embed(
        title=f"{MARKS[built.verdict]} {words.headline(built)}",
        description="\n".join(fitted(lines, _ROOM)),
        color=VERDICT_COLORS[built.verdict],
    )
    footer = f"Moxfield and Archidekt import deck.txt. {data_date(built.order.catalogue)}"
    return embed.set_image(url="attachment://deck.png").set_footer(text=footer), files
