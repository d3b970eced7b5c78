"""Counting the piles for a recovery."""

from cogs.client import Interaction
from cogs.table import slots
from cogs.table.play import Play
from cogs.table.widgets import whole_number
from cogs.ui.controls import Field, Style, answers, control
from cogs.ui.replies import Rows
from formats.sparks import emblem
from formats.sparks.play import Sparks
from podjudge.game.step import require_unchanged
from podjudge.game.table import Table


@control("recovery")
async def count_piles(interaction: Interaction, game_id: int, seat: int) -> None:
    name = await Play(interaction, Sparks, game_id).look(lambda game: game.named(game.state.living(seat)))
    await _counted(game_id, seat).ask(
        interaction,
        f"Recovery: {name}",
        Field("exile", "Cards in exile", max_length=4),
        Field("graveyard", "Cards in the graveyard", max_length=4),
    )


@control("recovery.counted")
async def _counted(interaction: Interaction, game_id: int, seat: int) -> None:
    typed = answers(interaction)
    exile, graveyard = (whole_number(typed[pile], "Each pile") for pile in ("exile", "graveyard"))
    await Play(interaction, Sparks, game_id).act(
        lambda game: emblem.draw_recovery(game, seat, exile, graveyard)
    )


@control("recovery.now")
async def _recover_now(
    interaction: Interaction, game_id: int, head: int, seat: int, exile: int, graveyard: int
) -> None:
    def recover(game: Sparks) -> None:
        require_unchanged(game, head)
        emblem.recover_now(game, seat, exile, graveyard)

    await Play(interaction, Sparks, game_id).act(recover)


@slots.next_steps.register
def _when_none_pending(refusal: emblem.NoRecoveryPending, table: Table) -> Rows:
    route = _recover_now(table.id, table.head, refusal.seat, refusal.exile, refusal.graveyard)
    return [[route.button("Yes, recover", Style.danger)]]
