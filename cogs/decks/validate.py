"""/validate: a list from a file, from a paste box, or from the examples."""

import asyncio
from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from cogs.client import Interaction
from cogs.decks.card import complete_card
from cogs.decks.report import report_on
from cogs.ui.controls import Field, answers, control
from cogs.ui.options import format_choices, implied_format
from cogs.ui.replies import Offer
from podjudge.decks.judge import names_in
from podjudge.decks.readers import decode, refuse_if_too_big
from podjudge.errors import Refusal
from podjudge.format import Format

_EXAMPLES = {file.stem: file for file in sorted((Path(__file__).parents[2] / "examples").glob("*.txt"))}
_BOX = 4000
_COMMANDERS = 200


class ValidateCog(commands.Cog):
    @app_commands.command(description="Check a deck against a format's rules. Only you see the report.")
    @app_commands.describe(
        decklist="A text, CSV or deck file from any site. Leave it out to paste a list.",
        format="By default, this channel's game or this server's format.",
        commander="If the list does not say. Put ; between two.",
    )
    @app_commands.choices(format=format_choices())
    @app_commands.autocomplete(commander=complete_card)
    async def validate(
        self,
        interaction: Interaction,
        decklist: discord.Attachment | None = None,
        format: str | None = None,
        commander: app_commands.Range[str, 1, _COMMANDERS] | None = None,
    ) -> None:
        implied = await implied_format(interaction, format)
        if decklist:
            await _check_file(interaction, decklist, implied, commander or "")
        else:
            await _open_paste_box(interaction, implied, commander)


async def _check_file(
    interaction: Interaction, file: discord.Attachment, format: Format | None, commander: str
) -> None:
    refuse_if_too_big(file.size)
    await interaction.response.defer(ephemeral=True, thinking=True)
    try:
        data = await file.read()
    except (discord.HTTPException, OSError):
        raise Refusal("Discord did not give me that file. Send it again.") from None
    text = await interaction.client.services.heavy.run(lambda: decode(data), user_id=interaction.user.id)
    name = Path(file.filename).stem.replace("_", " ")
    await report_on(interaction, text, name, format.key if format else "", names_in(commander))


async def _open_paste_box(interaction: Interaction, format: Format | None, commander: str | None) -> None:
    hint = "1 Sol Ring\n1 Mind Stone\n…\nOr leave this empty to try an example deck."
    fields = [
        Field("decklist", "Your list", hint, required=False, max_length=_BOX, long=True),
        Field("more", "The rest, if it did not all fit", required=False, max_length=_BOX, long=True),
    ]
    if not format or format.deck.limits.commanders:
        label = "Commander, if the list does not say"
        fields.append(Field("commander", label, default=commander, required=False, max_length=_COMMANDERS))
    await _check_pasted(format.key if format else "").ask(interaction, "Check a deck", *fields)


@control("deck.paste")
async def _check_pasted(interaction: Interaction, format: str) -> None:
    typed = answers(interaction)
    text = "\n".join(filter(None, (typed.get("decklist"), typed.get("more"))))
    if not text:
        examples = [_check_example(name).button(name.replace("-", ", ").capitalize()) for name in _EXAMPLES]
        raise Offer("Paste or attach a list with /validate, or try an example deck:", examples[:5])
    await interaction.response.defer(ephemeral=True, thinking=True)
    await report_on(interaction, text, "", format, names_in(typed.get("commander", "")))


@control("deck.example")
async def _check_example(interaction: Interaction, name: str) -> None:
    if name not in _EXAMPLES:
        raise Refusal("That example is gone. /validate offers the others.")
    await interaction.response.defer(ephemeral=True, thinking=True)
    text = await asyncio.to_thread(_EXAMPLES[name].read_text, encoding="utf-8")
    await report_on(interaction, text, f"Example: {name}", "", ())
