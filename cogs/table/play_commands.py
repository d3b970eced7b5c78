"""The commands of play that every format has."""

from typing import Literal

from discord import app_commands
from discord.ext import commands

from cogs.client import Interaction
from cogs.table import choices
from cogs.table.dice import roll_dice
from cogs.table.help import show_help
from cogs.table.play import Play
from cogs.ui.options import format_choices, implied_format
from podjudge.game import counters, life, losing
from podjudge.game.naming import who, who_all
from podjudge.game.rules import Game
from podjudge.game.step import Phase

_PLAYERS = "A name, several with commas, everyone or opponents"
_BY = "Who caused it; by default, the active player"


class PlayCommands(commands.Cog):
    @app_commands.command(description="Gain or lose life")
    @app_commands.describe(
        amount="-3 loses 3 life, 3 gains it",
        player=f"{_PLAYERS}; by default, you",
        by=_BY,
        set="Make the amount the new life total",
    )
    @app_commands.autocomplete(player=choices.players, by=choices.player)
    @app_commands.guild_only()
    async def life(
        self,
        interaction: Interaction,
        amount: int,
        player: str | None = None,
        by: str | None = None,
        set: bool = False,
    ) -> None:
        def change(game: Game) -> None:
            numbers, cause = who_all(game, player, by)
            (life.set_life if set else life.change_life)(game, numbers, amount, cause)

        await Play(interaction, Game).act(change)

    @app_commands.command(description="Deal damage, which protection stops")
    @app_commands.describe(
        amount="How much",
        player=_PLAYERS,
        by="Who dealt it; by default, the commander's owner or the active player",
        commander="The commander that dealt it, or its owner",
        infect="It gives poison counters instead",
        lifelink="Whoever dealt it gains that much life",
    )
    @app_commands.autocomplete(player=choices.players, by=choices.player, commander=choices.damage_source)
    @app_commands.guild_only()
    async def damage(
        self,
        interaction: Interaction,
        amount: int,
        player: str,
        by: str | None = None,
        commander: str | None = None,
        infect: bool = False,
        lifelink: bool = False,
    ) -> None:
        def deal(game: Game) -> None:
            numbers, cause = who_all(game, player, by)
            catalogue = interaction.client.services.cards.current
            source = game.damage_source(commander, cause if by else None, catalogue) if commander else None
            if source and source.owner is not None and not by:
                numbers, cause = who_all(game, player, game.named(game.state.seat(source.owner)))
            life.deal_damage(game, numbers, amount, cause, source, infect=infect, lifelink=lifelink)

        await Play(interaction, Game).act(deal)

    @app_commands.command(description="Poison, energy, the monarch, cant-lose, or any counter by name")
    @app_commands.describe(
        name="Which counter",
        amount="2 adds two, -1 removes one",
        player=f"{_PLAYERS}; by default, you",
        by=_BY,
        set="Make the amount the new total",
    )
    @app_commands.autocomplete(name=choices.counter, player=choices.players, by=choices.player)
    @app_commands.guild_only()
    async def counter(
        self,
        interaction: Interaction,
        name: str,
        amount: int,
        player: str | None = None,
        by: str | None = None,
        set: bool = False,
    ) -> None:
        def change(game: Game) -> None:
            numbers, cause = who_all(game, player, by)
            counters.change_counter(game, numbers, name, amount, cause, absolute=set)

        await Play(interaction, Game).act(change)

    @app_commands.command(description="A player would lose for a reason that I cannot see")
    @app_commands.describe(player="Who would lose", reason="Why; by default, an effect")
    @app_commands.autocomplete(player=choices.player)
    @app_commands.guild_only()
    async def eliminate(
        self,
        interaction: Interaction,
        player: str,
        reason: Literal["decked", "effect", "conceded"] = "effect",
    ) -> None:
        play = Play(interaction, Game)
        await play.act(
            lambda game: losing.eliminate(game, who(game, player), reason), Phase.PLAY | Phase.QUESTION
        )

    @app_commands.command(description="Take back the last action, and all that it set off")
    @app_commands.guild_only()
    async def undo(self, interaction: Interaction) -> None:
        await Play(interaction, Game).undo()

    @app_commands.command(description="Bring back what was just undone")
    @app_commands.guild_only()
    async def redo(self, interaction: Interaction) -> None:
        await Play(interaction, Game).redo()

    @app_commands.command(description="Roll dice or flip a coin, for all to see")
    @app_commands.describe(dice="d20 (the default), 2d6, d6+1, coin or planar")
    async def roll(self, interaction: Interaction, dice: str = "d20") -> None:
        await roll_dice(interaction, dice)

    @app_commands.command(description="How to use Podjudge, and this channel's format")
    @app_commands.describe(format="By default, this channel's")
    @app_commands.choices(format=format_choices())
    async def help(self, interaction: Interaction, format: str | None = None) -> None:
        await show_help(interaction, await implied_format(interaction, format))
