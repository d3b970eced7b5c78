"""An interaction's own reply to its move. The painter sees to the board."""

from cogs.client import Interaction
from cogs.table.drawing import controls, panel
from cogs.table.notes import render
from cogs.table.painter import is_board, painter_of
from cogs.ui.replies import Reply, acknowledge, despite_discord, from_private_message, replace, send
from podjudge.game.view import rows_of
from podjudge.game.viewing import prompts
from podjudge.play.following import Made, redrawn


async def announce(interaction: Interaction, made: Made) -> None:
    outcome, painter = made.outcome, painter_of(interaction.client)
    table, game, before = outcome.table, outcome.game, outcome.before
    on_the_board = is_board(interaction, table)
    if (outcome.opened or game.new_turn) and not on_the_board:
        await painter.answer_with_board(interaction, table, ping=game.new_turn)
        return
    follow_ups = outcome.move.follow_ups(game)
    for_everyone = before is None or before.over != table.over or game.state.fall is not None
    for_everyone |= any(note.kind in ("task", "draw") for note in game.notes)
    if on_the_board:
        await painter.answer_in_place(interaction, table, game)
        await despite_discord(acknowledge(interaction))
        if not game.new_turn and (
            for_everyone or follow_ups or any(note.kind == "tip" for note in game.notes)
        ):
            await despite_discord(
                send(interaction, Reply(render(game, game.notes), rows=controls(game, follow_ups)))
            )
        return
    if from_private_message(interaction) and not for_everyone:
        tables = interaction.client.services.tables
        shown = await redrawn(tables, table, outcome.request, made.page)
        if shown and await despite_discord(replace(interaction, panel(shown, render(game, game.notes)))):
            return
    rows = [*rows_of(prompts(game) if game.state.fall else []), *follow_ups][:5]
    await despite_discord(send(interaction, Reply(render(game, game.notes), rows=controls(game, rows))))
