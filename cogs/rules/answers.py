"""The desk's answer as a message: one passage, and buttons for the rules around it."""

import discord

from cogs.client import Interaction
from cogs.ui.controls import chosen, control, rows_of
from cogs.ui.options import implied_format, server_formats
from cogs.ui.replies import Item, Reply, from_private_message, in_time, replace, send
from cogs.ui.text import escape
from podjudge.format import Format
from podjudge.rules.passage import Answer, Passage
from podjudge.rules.server import ServerRules
from podjudge.storage.rulings import Rulings
from podjudge.words import clipped

_LABEL = 45


async def answer_question(interaction: Interaction, question: str, format: Format | None) -> None:
    """In public, because it settles the table's argument. Having nothing to show concerns only the asker."""
    answer = await _ask(interaction, question, format, private=False)
    await send(interaction, _reply(answer, format, _related(answer, format)), private=not answer.results)


@control("rule")
async def show_rule(interaction: Interaction, id: str, format: str = "") -> None:
    """Shows a passage privately: `show_rule("sparks.bolas").button("Rule")`."""
    await _show(interaction, id, format, in_place=False)


@control("rule.chosen")
async def show_chosen_rule(interaction: Interaction) -> None:
    """As `show_rule`, for a menu whose values are ids."""
    await _show(interaction, chosen(interaction)[0], "", in_place=False)


@control("rule.related")
async def _show_related(interaction: Interaction, id: str, format: str) -> None:
    await _show(interaction, id, format, in_place=from_private_message(interaction))


@control("rule.share")
async def _share(interaction: Interaction, id: str, format: str) -> None:
    await answer_question(interaction, id, await implied_format(interaction, format))


async def server_rules(interaction: Interaction) -> ServerRules:
    services, guild_id = interaction.client.services, interaction.guild_id
    if guild_id is None:
        return ServerRules()
    lineup = await server_formats(interaction)
    houses = await services.servers.houses(guild_id, lineup)
    return ServerRules(houses, await Rulings(services.db).of(guild_id), list(lineup.own.values()))


def passage_embed(passage: Passage) -> discord.Embed:
    body = passage.body if passage.is_markdown else escape(passage.body)
    parts = [_bold(passage.verdict), body, _bold(passage.note)]
    embed = discord.Embed(
        title=clipped(escape(passage.title), 256), description="\n\n".join(filter(None, parts))
    )
    return embed.set_footer(text=f"{passage.source} · {passage.id}")


async def _show(interaction: Interaction, id: str, key: str, *, in_place: bool) -> None:
    format = await implied_format(interaction, key)
    answer = await _ask(interaction, id, format, private=True, in_place=in_place)
    buttons = _related(answer, format)
    if answer.results and interaction.guild_id:
        buttons.append(_share(id, format.key if format else "").button("Show the table"))
    if in_place:
        await replace(interaction, _reply(answer, format, buttons))
    else:
        await send(interaction, _reply(answer, format, buttons), private=True)


async def _ask(
    interaction: Interaction, question: str, format: Format | None, *, private: bool, in_place: bool = False
) -> Answer:
    server = await server_rules(interaction)
    async with in_time(interaction, private=private and not in_place):
        return await interaction.client.services.desk.ask(question, format, server)


def _reply(answer: Answer, format: Format | None, buttons: list[Item]) -> Reply:
    embeds = [passage_embed(passage) for passage in answer.results[:1]]
    if embeds and format is None and answer.answered_by == "format":
        embeds[0].set_author(name=answer.results[0].source)
    return Reply(escape(answer.notice), embeds, rows_of(buttons, 2))


def _related(answer: Answer, format: Format | None) -> list[Item]:
    rulebooks = {each.source for each in answer.results if each.authority == "format"}

    def label(passage: Passage) -> str:
        if passage.authority == "server":
            return f"This server: {passage.title}"
        if passage.authority == "comprehensive" and answer.answered_by != "comprehensive":
            return f"Official: {passage.title}"
        if passage.authority == "format" and answer.answered_by in (None, "comprehensive"):
            return f"{'House' if format else passage.source}: {passage.title}"
        is_mixed = format is None and len(rulebooks) > 1
        return f"{passage.source}: {passage.title}" if is_mixed else passage.title

    key = format.key if format else ""
    related = answer.results[1:5] or answer.near_misses
    return [_show_related(each.id, key).button(clipped(label(each), _LABEL)) for each in related]


def _bold(text: str) -> str:
    return "\n\n".join(f"**{escape(line)}**" for line in text.splitlines() if line)
