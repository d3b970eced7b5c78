"""The More panel: everything that a game needs now and then."""

from cogs.client import Interaction
from cogs.table import slots
from cogs.table.counters_panel import open_counters
from cogs.table.damage_panel import open_damage
from cogs.table.dice import open_dice
from cogs.table.ending import press_end
from cogs.table.help import press_help
from cogs.table.lobby import ask_order
from cogs.table.losses import open_eliminate
from cogs.table.play import Play
from cogs.table.records import press_log
from cogs.table.turns import open_turns, press_redo
from cogs.table.widgets import PICKED
from cogs.ui.controls import Style, control, rows_of
from cogs.ui.replies import Reply, Rows, show
from podjudge.game.rules import Game


@control("more")
async def open_more(interaction: Interaction, game_id: int) -> None:
    table = await Play(interaction, Game, game_id).table()
    game = table.game(interaction.user.id)
    looking = [press_log(game_id, 0, 0).button("Log"), press_help(table.format.key).button("Help")]
    ending = press_end(game_id).button("End game…", Style.danger)
    if not game.state.is_seated(game.actor):
        await show(interaction, Reply("You are watching this game.", rows=[looking]))
        return
    rows: Rows = [
        [
            open_damage(game_id).button("Damage"),
            open_counters(game_id, PICKED, "poison").button("Counters"),
            open_dice(game_id).button("Roll"),
            open_eliminate(game_id, PICKED).button("Out"),
        ],
        *rows_of(slots.MORE.items(game)),
        [
            open_turns(game_id).button("Turns"),
            ask_order(game_id).button("Reseat"),
            press_redo(game_id).button("Redo"),
        ],
        [*looking, ending],
    ]
    await show(interaction, Reply("What do you need?", rows=rows))
