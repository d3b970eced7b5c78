"""The table: the board, its panels, and the commands that every format shares."""

from cogs.client import Client
from cogs.table import buttons as buttons  # importing it adds its buttons to the board
from cogs.table.game_commands import GameCommands
from cogs.table.play_commands import PlayCommands
from cogs.table.turn_commands import TurnCommands


async def setup(bot: Client) -> None:
    for cog in (GameCommands(), TurnCommands(), PlayCommands()):
        await bot.add_cog(cog)
