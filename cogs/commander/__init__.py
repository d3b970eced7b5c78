"""Formats with a commander at the table: `/general` and its panel."""

from cogs.client import Client
from cogs.commander import panel as panel  # importing it adds its buttons to the board
from cogs.commander.commands import GeneralCommands


async def setup(bot: Client) -> None:
    await bot.add_cog(GeneralCommands())
