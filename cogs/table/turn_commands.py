"""`/turn`."""

from discord import app_commands
from discord.ext import commands

from cogs.client import Interaction
from cogs.table import choices
from cogs.table.play import Play
from podjudge.game import turns
from podjudge.game.naming import who
from podjudge.game.rules import Game


@app_commands.guild_only()
class TurnCommands(commands.GroupCog, name="turn", description="Whose turn it is"):
    @app_commands.command(description="End the turn, with every end-step and upkeep rule")
    @app_commands.describe(extra="The same player takes another turn")
    async def next(self, interaction: Interaction, extra: bool = False) -> None:
        await Play(interaction, Game).act(lambda game: turns.end_turn(game, extra=extra))

    @app_commands.command(description="Correct whose turn it is, with no end step or upkeep")
    @app_commands.describe(player="Whose turn it is", number="The turn's number, if that is wrong too")
    @app_commands.autocomplete(player=choices.player)
    async def set(self, interaction: Interaction, player: str, number: int | None = None) -> None:
        await Play(interaction, Game).act(lambda game: turns.set_turn(game, who(game, player), number))
