"""/validate: a list from a file, from a paste box, or from the examples."""

from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from cogs.client import Interaction
from cogs.decks.card import complete_card
from cogs.decks.paste import LONGEST_COMMANDERS, open_paste_box
from cogs.decks.report import report_on
from cogs.ui.attachments import content_of
from cogs.ui.options import complete_format, implied_format
from podjudge.decks.judge import names_in
from podjudge.decks.readers import decode, refuse_if_too_big
from podjudge.format import Format


class ValidateCog(commands.Cog):
    @app_commands.command(description="Check a deck against a format's rules. Only you see the report.")
    @app_commands.describe(
        decklist="A text, CSV or deck file from any site. Leave it out to paste a list.",
        format="By default, this channel's game or this server's format.",
        commander="If the list does not say. Put ; between two.",
    )
    @app_commands.autocomplete(format=complete_format, commander=complete_card)
    async def validate(
        self,
        interaction: Interaction,
        decklist: discord.Attachment | None = None,
        format: str | None = None,
        commander: app_commands.Range[str, 1, LONGEST_COMMANDERS] | None = None,
    ) -> None:
        implied = await implied_format(interaction, format)
        if decklist:
            await _check_file(interaction, decklist, implied, commander or "")
        else:
            await open_paste_box(interaction, implied, commander)


async def _check_file(
    interaction: Interaction, file: discord.Attachment, format: Format | None, commander: str
) -> None:
    refuse_if_too_big(file.size)
    await interaction.response.defer(ephemeral=True, thinking=True)
    data = await content_of(file)
    text = await interaction.client.services.heavy.run(lambda: decode(data), user_id=interaction.user.id)
    name = Path(file.filename).stem.replace("_", " ")
    await report_on(interaction, text, name, format.key if format else "", names_in(commander))
