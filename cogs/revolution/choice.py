"""Picking who is eliminated first, when several fall at once."""

from cogs.client import Interaction
from cogs.table import slots
from cogs.table.play import Play
from cogs.ui.controls import Style, control
from cogs.ui.replies import Item
from formats.revolution import hunt
from formats.revolution.play import Revolution
from podjudge.game.step import Phase


@slots.PROMPTS.filled_for(Revolution)
def _choices(game: Revolution) -> list[Item]:
    choice = game.state.choice
    return [
        _choose(game.id, loss.seat).button(
            game.named(f"{game.state.seat(loss.seat)} first: {hunt.hunter(game, loss.seat)} wins"),
            Style.danger,
        )
        for loss in (choice.losses if choice and not game.state.over else ())
    ]


@control("hunt.first")
async def _choose(interaction: Interaction, game_id: int, seat: int) -> None:
    play = Play(interaction, Revolution, game_id)
    await play.act(lambda game: hunt.choose_first(game, seat), Phase.PLAY | Phase.QUESTION)
