"""Organisers correct, void and restore results, by command or button."""

from collections.abc import Callable

from cogs.client import Interaction
from cogs.league import retractions
from cogs.league.history import game_embed
from cogs.league.people import league, request_of
from cogs.table import painter
from cogs.ui.controls import control, rows_of
from cogs.ui.options import require_organizer
from cogs.ui.replies import Reply, in_time, send
from podjudge.errors import Refusal
from podjudge.game.rules import Game
from podjudge.league import results
from podjudge.league.players import identity
from podjudge.league.records import PastGame
from podjudge.league.results import Verdict
from podjudge.storage.results import Results

_NOBODY = 0


async def set_result(interaction: Interaction, number: int, verdict: Verdict) -> None:
    """With no verdict, a voided game gets its result back, and any other asks who won."""
    await require_organizer(interaction)
    past = await league(interaction).numbered(number)
    if verdict != Verdict():
        await _decide(interaction, number, verdict)
    elif past.voided:
        await _correct(interaction, number, results.restore, "Restored the result.")
    else:
        await send(interaction, _who_won(interaction, past), private=True)


async def void(interaction: Interaction, number: int) -> None:
    await require_organizer(interaction)
    done = "Voided the result. /result set restores it."
    await _correct(interaction, number, lambda game, _: results.void(game), done)


def _who_won(interaction: Interaction, past: PastGame) -> Reply:
    people = [finish.person for finish in past.finishes]
    buttons = [_won(past.number, identity(person)).button(f"{person.name} won") for person in people]
    buttons.append(_won(past.number, _NOBODY).button("Draw"))
    return Reply(
        "Who won? A correction is final for the players.",
        [game_embed(interaction, past)],
        rows_of(buttons, 3),
    )


@control("result.won")
async def _won(interaction: Interaction, number: int, winner: int) -> None:
    await require_organizer(interaction)
    past = await league(interaction).numbered(number)
    names = {identity(finish.person): finish.person.name for finish in past.finishes}
    if winner != _NOBODY and winner not in names:
        raise Refusal("That game's players have changed. Use /result set again.")
    await _decide(interaction, number, Verdict(names.get(winner), draw=winner == _NOBODY))


async def _decide(interaction: Interaction, number: int, verdict: Verdict) -> None:
    catalogue = interaction.client.services.cards.current
    await _correct(
        interaction, number, lambda game, _: results.decide(game, verdict, catalogue), "Corrected the result."
    )


async def _correct(
    interaction: Interaction, number: int, change: Callable[[Game, PastGame], None], done: str
) -> None:
    services = interaction.client.services
    async with in_time(interaction):
        past = await league(interaction).numbered(number)
        if past.format not in services.formats:
            raise Refusal(f"That game is in the format {past.format}, which is not installed.")
        async with services.tables.altering(past.channel_id or 0):
            # Read again: a player may have undone the ending while this waited for the channel.
            past = await league(interaction).numbered(number)
            await Results(services.db).correct(
                past, services.formats[past.format], request_of(interaction), lambda game: change(game, past)
            )
            corrected = await league(interaction).numbered(number)
    await send(interaction, Reply(done, [game_embed(interaction, corrected)]))
    if (table := await services.tables.at(interaction.channel_id or 0)) and table.id == past.id:
        await painter.redraw(interaction, table)
    await retractions.amend(interaction, corrected)
