"""Telling Discord which slash commands there are."""

import discord

from cogs.client import Client

_WOULD_REMOVE_ENTRY_POINT = 50240
_ENTRY_POINT = 4


async def register_commands(bot: Client) -> None:
    """An application with Activities has an Entry Point command, which Discord will not see left out."""
    try:
        await bot.tree.sync()
    except discord.HTTPException as error:
        if error.code != _WOULD_REMOVE_ENTRY_POINT:
            raise
        # The tree can neither read nor hold a command of that type.
        application = bot.application_id or 0
        registered = await bot.http.get_global_commands(application)
        entry_points = [command for command in registered if command.get("type") == _ENTRY_POINT]
        ours = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
        await bot.http.bulk_upsert_global_commands(application, [*ours, *entry_points])  # type: ignore[list-item]
