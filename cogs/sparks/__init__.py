"""Stained Glass Sparks at the table: `/fade` and `/emblem`."""

from cogs.client import Client
from cogs.sparks.emblem_commands import EmblemCommands
from cogs.sparks.fade_commands import FadeCommands


async def setup(bot: Client) -> None:
    await bot.add_cog(FadeCommands())
    await bot.add_cog(EmblemCommands())
