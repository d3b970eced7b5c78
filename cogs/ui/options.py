"""Options and checks that several commands share."""

from functools import cache

import discord
from discord import app_commands

from cogs.client import Interaction
from formats import find_formats
from podjudge.errors import Refusal
from podjudge.format import Format


@cache
def format_choices() -> list[app_commands.Choice[str]]:
    """For `@app_commands.choices(format=format_choices())`."""
    return [app_commands.Choice(name=format.name, value=key) for key, format in find_formats().items()]


async def implied_format(interaction: Interaction, key: str | None) -> Format | None:
    """The format named, else the channel's game's, else the server's default. None means all of them."""
    services = interaction.client.services
    if not key and (table := await services.tables.at(interaction.channel_id or 0)) and not table.over:
        return table.format
    key = key or (await services.servers.get(interaction.guild_id)).default_format
    return services.formats.get(key or "")


async def is_organizer(interaction: Interaction) -> bool:
    member = interaction.user
    if not isinstance(member, discord.Member):
        return False
    if interaction.permissions.manage_guild:
        return True
    role = (await interaction.client.services.servers.get(interaction.guild_id)).organizer_role
    return role is not None and (role == interaction.guild_id or member.get_role(role) is not None)


async def require_organizer(interaction: Interaction) -> None:
    if not await is_organizer(interaction):
        raise Refusal("Only an organiser can do that: someone with Manage Server or the organiser role.")
