"""The answer to a control that an earlier version of Podjudge posted."""

from cogs.table.board.boards import boards_of, is_board
from cogs.table.board.channels import channels_of
from cogs.ui.context import Context
from cogs.ui.controls import OUTDATED, control
from cogs.ui.replies import Reply, despite_discord


@control(OUTDATED)
async def _answer(ctx: Context) -> None:
    """Say that nothing changed, and bring the channel's board if it has one."""
    boards = boards_of(ctx.client)
    table = await ctx.table()
    on_the_board = table is not None and is_board(ctx.interaction, table)
    in_play = table is not None and not table.over
    advice = "Use the board as it is now." if on_the_board or in_play else "Run the command again."
    reply = Reply(f"That button is out of date, so nothing changed. {advice}")
    with channels_of(ctx.client).answering(ctx.interaction):
        await despite_discord(ctx.send(reply, private=True))
        if table and on_the_board:
            await boards.catch_up(table.channel_id, anyway=True)
        elif table and in_play:
            await boards.answer_with_board(ctx.interaction, table.load())
