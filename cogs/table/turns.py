"""Controls that move the game forward and back."""

from cogs.client import Interaction
from cogs.table.notes import markup
from cogs.table.play import Play
from cogs.table.widgets import seat_buttons
from cogs.ui.controls import Style, control
from cogs.ui.replies import Item, Reply
from podjudge.game import turns
from podjudge.game.rules import Game


@control("turn.end")
async def _end_turn(interaction: Interaction, game_id: int, turn: int, active: int, extra: bool) -> None:
    def end(game: Game) -> None:
        turns.require_turn(game, turn, active)
        turns.end_turn(game, extra=extra)

    await Play(interaction, Game, game_id).act(end)


def end_turn_button(game: Game, label: str = "End turn", *, extra: bool = False) -> Item:
    """Good for this turn only, so that two people pressing it pass one turn."""
    return _end_turn(game.id, game.state.turn, game.state.active, extra).button(label, Style.primary)


@control("turn.set")
async def set_turn(interaction: Interaction, game_id: int, seat: int) -> None:
    await Play(interaction, Game, game_id).act(lambda game: turns.set_turn(game, seat))


@control("turns")
async def open_turns(interaction: Interaction, game_id: int) -> None:
    await Play(interaction, Game, game_id).show(_panel)


@control("undo")
async def _press_undo(interaction: Interaction, game_id: int, head: int) -> None:
    await Play(interaction, Game, game_id).undo(head)


def undo_button(game: Game) -> Item:
    """Good only while the action that it was made for is the last."""
    return _press_undo(game.id, game.head).button("Undo")


@control("redo")
async def press_redo(interaction: Interaction, game_id: int) -> None:
    await Play(interaction, Game, game_id).redo()


def _panel(game: Game) -> Reply:
    state = game.state
    others = [seat for seat in state.alive if seat.number != state.active]
    text = f"It is {state.seat(state.active)}'s turn."
    text += " If it should be someone else's, tap their name: no end step or upkeep is run." * bool(others)
    extra = end_turn_button(game, "End turn, and take an extra one", extra=True)
    return Reply(
        markup(game, text), rows=[[extra], *seat_buttons(game, others, lambda seat: set_turn(game.id, seat))]
    )
