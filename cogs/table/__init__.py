"""The table: the board, the controls behind every view, and the commands that all formats share."""

from cogs.client import Client
from cogs.table import interactions, outdated  # noqa: F401 - importing them registers their controls
from cogs.table.board.boards import Boards
from cogs.table.board.channels import Channels
from cogs.table.game_commands import GameCommands
from cogs.table.panels import Panels
from cogs.table.play_commands import PlayCommands, TurnCommands
from cogs.table.repeat_commands import RepeatCommands
from cogs.table.say_command import SayCommand


async def setup(bot: Client) -> None:
    channels = Channels(bot)
    commands = GameCommands(), TurnCommands(), PlayCommands(), RepeatCommands(), SayCommand()
    for cog in (channels, Boards(bot, channels), Panels(), *commands):
        await bot.add_cog(cog)
