"""`/server`."""

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from cogs.client import Interaction
from cogs.league import house, overview, seasons
from cogs.league.people import server_id
from cogs.ui.options import format_choices, require_organizer
from cogs.ui.replies import Reply, send

_NO_FORMAT = "none"
_FORMAT = "By default, this channel's game or this server's format"


@app_commands.guild_only()
class ServerCommands(commands.GroupCog, name="server", description="Organisers: this server's house rules"):
    @app_commands.command(description="Set the format that commands assume")
    @app_commands.describe(format="The server's usual format")
    @app_commands.choices(format=[*format_choices(), Choice(name="No default", value=_NO_FORMAT)])
    async def format(self, interaction: Interaction, format: str) -> None:
        await require_organizer(interaction)
        services = interaction.client.services
        chosen = services.formats.get(format)
        await services.servers.set_default_format(server_id(interaction), chosen.key if chosen else None)
        text = (
            f"This server's format is now **{chosen.name}**."
            if chosen
            else "This server has no default format."
        )
        await send(interaction, Reply(text))

    @app_commands.command(description="Choose a ruling this server's way, or switch turn pings")
    @app_commands.describe(name="Which option", value="What it should be")
    @app_commands.autocomplete(name=house.complete_option, value=house.complete_value)
    async def option(self, interaction: Interaction, name: str, value: str) -> None:
        await house.set_option(interaction, name, value)

    @app_commands.command(description="Ban a card on this server, or take back an allowance")
    @app_commands.describe(card="The card", format=_FORMAT)
    @app_commands.choices(format=format_choices())
    @app_commands.autocomplete(card=house.complete_card)
    async def ban(self, interaction: Interaction, card: str, format: str | None = None) -> None:
        await house.rule_on_card(interaction, card, format, allowed=False)

    @app_commands.command(description="Allow a card that the format does not, or lift this server's ban")
    @app_commands.describe(card="The card", format=_FORMAT)
    @app_commands.choices(format=format_choices())
    @app_commands.autocomplete(card=house.complete_card)
    async def allow(self, interaction: Interaction, card: str, format: str | None = None) -> None:
        await house.rule_on_card(interaction, card, format, allowed=True)

    @app_commands.command(description="Start a new season, after asking. The old standings are kept")
    @app_commands.describe(name="What to call it")
    async def season(self, interaction: Interaction, name: str | None = None) -> None:
        await seasons.ask(interaction, name)

    @app_commands.command(description="Name the role whose members are organisers, besides Manage Server")
    @app_commands.describe(role="Leave it out for no role")
    async def organizer(self, interaction: Interaction, role: discord.Role | None = None) -> None:
        await require_organizer(interaction)
        role_id = role.id if role else None
        await interaction.client.services.servers.set_organizer_role(server_id(interaction), role_id)
        await send(interaction, Reply(f"Organisers are now {overview.organizers(interaction, role_id)}."))

    @app_commands.command(description="This server's format, season, options, bans and allowances")
    async def show(self, interaction: Interaction) -> None:
        await overview.show_page(interaction, 0)
