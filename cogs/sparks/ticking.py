"""The upkeep tick, asked for by hand."""

from cogs.client import Interaction
from cogs.sparks.adding import press_add
from cogs.table import slots
from cogs.table.play import Play
from cogs.table.turns import end_turn_button
from cogs.ui.controls import Style, control
from cogs.ui.replies import Rows
from formats.sparks import fade
from formats.sparks.play import Sparks
from podjudge.game.naming import who
from podjudge.game.step import require_unchanged
from podjudge.game.table import Table


async def tick(interaction: Interaction, player: str | None, *, again: bool) -> None:
    play = Play(interaction, Sparks)
    await play.act(lambda game: fade.tick(game, who(game, player), again=again), rows=_catch_up)


@control("fade.tick")
async def press_tick(interaction: Interaction, game_id: int, seat: int) -> None:
    await Play(interaction, Sparks, game_id).act(lambda game: fade.tick(game, seat), rows=_catch_up)


@control("fade.tick.again")
async def _tick_again(interaction: Interaction, game_id: int, seat: int, head: int) -> None:
    def again(game: Sparks) -> None:
        require_unchanged(game, head)
        fade.tick(game, seat, again=True)

    await Play(interaction, Sparks, game_id).act(again, rows=_catch_up)


@slots.next_steps.register
def _when_already_ticked(refusal: fade.AlreadyTicked, table: Table) -> Rows:
    return [[_tick_again(table.id, refusal.seat, table.head).button("Tick again", Style.primary)]]


@slots.next_steps.register
def _when_nothing_fades(refusal: fade.NothingFading, table: Table) -> Rows:
    return [[press_add(table.id, refusal.seat).button("Add permanent", Style.primary)]]


def _catch_up(game: Sparks) -> Rows:
    """The next seat's upkeep means that the turn before it is over."""
    state = game.state
    ticked = state.last_tick and state.last_tick.seat
    if ticked == state.active or ticked != state.after(state.active).number:
        return []
    return [[end_turn_button(game, f"End {game.people[state.active].name}'s turn too")]]
