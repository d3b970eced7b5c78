"""Revolution at the table: `/repeat`, its panel, and the choice of who falls first."""

from cogs.client import Client
from cogs.revolution import choice as choice  # importing it adds its buttons to the board
from cogs.revolution.commands import RepeatCommands


async def setup(bot: Client) -> None:
    await bot.add_cog(RepeatCommands())
