"""Revolution at the table: `/repeat`."""

from cogs.client import Client
from cogs.revolution.commands import RepeatCommands


async def setup(bot: Client) -> None:
    await bot.add_cog(RepeatCommands())
