"""Formats with a commander at the table: `/general`."""

from cogs.client import Client
from cogs.commander.commands import GeneralCommands


async def setup(bot: Client) -> None:
    await bot.add_cog(GeneralCommands())
