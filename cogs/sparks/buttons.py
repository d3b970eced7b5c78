"""What Sparks adds to the board."""

from cogs.sparks.adding import press_add
from cogs.sparks.emblem_panel import open_emblem
from cogs.sparks.fade_panel import open_fade
from cogs.sparks.recovery import count_piles
from cogs.sparks.rewards import ask_style, open_rewards
from cogs.table import slots
from cogs.table.widgets import PICKED
from cogs.ui.controls import Style
from cogs.ui.replies import Item
from formats.sparks.play import Sparks
from formats.sparks.powers import in_first_round


@slots.PROMPTS.filled_for(Sparks)
def _recoveries(game: Sparks) -> list[Item]:
    return [
        count_piles(game.id, seat.number).button(f"Count piles: {game.named(seat)}", Style.success)
        for seat in game.state.alive
        if seat.pending_recoveries and not game.state.over
    ]


@slots.FORMAT.filled_for(Sparks)
def _format_buttons(game: Sparks) -> list[Item]:
    if game.state.status != "playing":
        return []
    return [
        press_add(game.id, PICKED).button("Add permanent"),
        open_fade(game.id, PICKED).button("Fade"),
        open_emblem(game.id, PICKED).button("Emblem"),
    ]


@slots.MORE.filled_for(Sparks)
def _more_buttons(game: Sparks) -> list[Item]:
    style = [ask_style(game.id).button("Style points")] * in_first_round(game)
    return [open_rewards(game.id, PICKED).button("Death reward"), *style]
