"""Telling the table what a committed action did, in as few requests as it takes."""

from dataclasses import replace as with_changes

from cogs.client import Interaction
from cogs.table import painter, slots
from cogs.table.notes import render
from cogs.ui.controls import rows_of
from cogs.ui.replies import Reply, Rows, acknowledge, despite_discord, from_private_message, replace, send
from podjudge.game.rules import Game
from podjudge.game.tables import Outcome


async def announce(
    interaction: Interaction, outcome: Outcome, panel: Reply | None = None, rows: Rows = ()
) -> None:
    """`panel` replaces a private message that was pressed. `rows` follow a public reply."""
    table, game, before = outcome.table, outcome.game, outcome.before
    if before and before.id == table.id and before.status == "finished" and not table.over:
        interaction.client.dispatch("game_reopened", interaction, table)
    if game.new_turn or before is None or before.id != table.id:
        await _move_board(interaction, outcome)
        return
    for_everyone = before.over != table.over or game.state.fall is not None
    for_everyone |= any(note.kind in ("task", "draw") for note in game.notes)
    if painter.is_board(interaction, table):
        await painter.redraw(interaction, table, game, as_answer=True)
        if for_everyone or rows or any(note.kind == "tip" for note in game.notes):
            await despite_discord(send(interaction, Reply(render(game, game.notes), rows=rows)))
        await despite_discord(acknowledge(interaction))
    else:
        in_place = None if for_everyone or not from_private_message(interaction) else panel
        if not (in_place and await despite_discord(replace(interaction, _headed(in_place, game)))):
            prompts = rows_of(slots.PROMPTS.items(game)) if game.state.fall else []
            reply = Reply(render(game, game.notes), rows=[*prompts, *rows][:5])
            await despite_discord(send(interaction, reply))
        await painter.redraw(interaction, table, game)
    if table.status == "finished" and table.stored != before.stored:
        interaction.client.dispatch("game_finished", interaction, table)


async def _move_board(interaction: Interaction, outcome: Outcome) -> None:
    table, game, before = outcome.table, outcome.game, outcome.before
    ping = None
    if game.new_turn and (await interaction.client.services.servers.get(table.guild_id)).turn_ping:
        ping = table.people[game.state.active].user_id
    await painter.post(interaction, table, ping=ping)
    if before and before.id != table.id and before.status == "lobby" and before.board_id:
        await painter.remove(interaction, before.board_id)


def _headed(panel: Reply, game: Game) -> Reply:
    changed = render(game, game.notes, 1900 - len(panel.content))
    return with_changes(panel, content=f"{changed}\n\n{panel.content}")
