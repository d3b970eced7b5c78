"""Rolling dice, by command or from the More panel."""

import secrets
from functools import partial

from cogs.client import Interaction
from cogs.table.choices import game_here
from cogs.table.play import Play
from cogs.ui.controls import control, rows_of
from cogs.ui.replies import Reply, send, show
from cogs.ui.text import escape
from podjudge.game import rolling
from podjudge.game.dice import Draw
from podjudge.game.rules import Game
from podjudge.game.step import Phase


@control("roll.open")
async def open_dice(interaction: Interaction, game_id: int) -> None:
    kinds = ("coin", "d4", "d6", "2d6", "d8", "d10", "d12", "d20", "d100", "planar")
    buttons = [_press_roll(game_id, dice).button(dice) for dice in kinds]
    await show(interaction, Reply("Everyone sees the result.", rows=rows_of(buttons)))


@control("roll")
async def _press_roll(interaction: Interaction, game_id: int, dice: str) -> None:
    await Play(interaction, Game, game_id).act(lambda game: rolling.roll(game, dice), Phase.UNFINISHED)


async def roll_dice(interaction: Interaction, dice: str) -> None:
    """A player's roll is part of their game. Anyone else's is just a roll."""
    game = await game_here(interaction)
    if game and game.state.is_seated(game.actor):
        await Play(interaction, Game).act(lambda game: rolling.roll(game, dice), Phase.UNFINISHED)
    else:
        result = rolling.rolled(partial(Draw, secrets.token_bytes(32)), dice)
        await send(interaction, Reply(f"🎲 {escape(interaction.user.display_name)} {result}"))
