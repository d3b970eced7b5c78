"""Picking who is eliminated first, when several fall at once."""

from functools import partial

from cogs.client import Interaction
from cogs.table import slots
from cogs.table.losses import AFTER_A_LOSS, disputed
from cogs.table.play import Play
from cogs.table.widgets import seat_buttons
from cogs.ui.controls import Style, control
from cogs.ui.replies import Item, Reply
from formats.revolution import hunt
from formats.revolution.play import Revolution
from podjudge.game.step import Phase


@slots.PROMPTS.filled_for(Revolution)
def _choices(game: Revolution) -> list[Item]:
    choice, fall = game.state.choice, game.state.fall
    buttons: list[Item] = [
        _choose(game.id, loss.seat).button(
            game.named(f"{game.state.seat(loss.seat)} first: {hunt.hunter(game, loss.seat)} wins"),
            Style.danger,
        )
        for loss in (choice.losses if choice and not game.state.over else ())
    ]
    if fall and len(fall.losses) > 1:
        buttons.append(_ask_who(game.id, game.head).button("Someone else caused it"))
    return buttons


@control("hunt.first")
async def _choose(interaction: Interaction, game_id: int, seat: int) -> None:
    play = Play(interaction, Revolution, game_id)
    await play.act(lambda game: hunt.choose_first(game, seat), Phase.PLAY | Phase.QUESTION)


@control("hunt.ask")
async def _ask_who(interaction: Interaction, game_id: int, head: int) -> None:
    def question(game: Revolution) -> Reply:
        disputed(game, head)
        rows = seat_buttons(game, game.state.seats, partial(_blame, game_id, head))
        return Reply("Whose spell, ability or attack was it?", rows=rows)

    await Play(interaction, Revolution, game_id).show(question, AFTER_A_LOSS)


@control("hunt.blame")
async def _blame(interaction: Interaction, game_id: int, head: int, seat: int) -> None:
    play = Play(interaction, Revolution, game_id)
    await play.act(lambda game: hunt.blame(game, disputed(game, head), seat), AFTER_A_LOSS)
