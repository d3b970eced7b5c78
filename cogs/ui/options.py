"""Options and checks that several commands share."""

from collections.abc import Iterable
from itertools import islice

import discord
from discord import app_commands

from cogs.client import Interaction
from podjudge.errors import Refusal
from podjudge.format import Format
from podjudge.homebrew.lineup import Lineup


async def server_formats(interaction: Interaction) -> Lineup:
    return await interaction.client.services.registry.of(interaction.guild_id)


async def complete_format(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """For `@app_commands.autocomplete(format=complete_format)`."""
    lineup = await server_formats(interaction)
    return format_suggestions(lineup.matching(typed), lineup)


async def complete_playable(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """The same without retired formats, for a command that leads to new games."""
    lineup = await server_formats(interaction)
    return format_suggestions(
        (each for each in lineup.matching(typed) if each.key not in lineup.retired), lineup
    )


def format_suggestions(formats: Iterable[Format], lineup: Lineup) -> list[app_commands.Choice[str]]:
    return [
        app_commands.Choice(
            name=f"{each.name} (retired)" if each.key in lineup.retired else each.name, value=each.key
        )
        for each in islice(formats, 25)
    ]


async def implied_format(interaction: Interaction, typed: str | None) -> Format | None:
    """The format named, else the channel's game's, else the server's default. None means all of them."""
    services = interaction.client.services
    if typed:
        lineup = await server_formats(interaction)
        # While another option is being completed, this one may be half typed.
        is_completing = interaction.type is discord.InteractionType.autocomplete
        return lineup.called(typed) if is_completing else lineup.find(typed)
    if (table := await services.tables.at(interaction.channel_id or 0)) and not table.over:
        return table.format
    key = (await services.servers.get(interaction.guild_id)).default_format
    return (await server_formats(interaction)).get(key) if key else None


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
