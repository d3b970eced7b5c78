"""/format: a server makes, edits and shares formats of its own."""

from cogs.client import Client
from cogs.formats.commands import FormatCommands


async def setup(bot: Client) -> None:
    await bot.add_cog(FormatCommands())
