"""Ending a game by the table's word, which always asks first."""

from cogs.client import Interaction
from cogs.table.notes import markup
from cogs.table.play import Play
from cogs.ui.controls import Style, control, rows_of
from cogs.ui.options import is_organizer
from cogs.ui.replies import Reply, show
from podjudge.game.losing import end_game
from podjudge.game.naming import who
from podjudge.game.rules import Game
from podjudge.game.step import Phase

_DRAW, _ABANDON, _CLOSE_LOBBY = -1, -2, -3


async def ask(interaction: Interaction, game_id: int | None, winner: str | None, *, draw: bool) -> None:
    def question(game: Game) -> Reply:
        if winner is None and not draw:
            return _how(game)
        number = who(game, winner) if winner else None
        # Rehearsed on this throwaway copy, so that the question shows exactly what will be recorded.
        end_game(game, number, draw=draw)
        results = ", ".join(f"{seat}: {seat.result}" for seat in game.state.seats)
        confirm = _end(game.id, _DRAW if number is None else number).button("End game", Style.danger)
        return Reply(
            markup(game, f"End the game? {results}."),
            rows=[[confirm, _keep_playing().button("Keep playing")]],
        )

    play = Play(interaction, Game, game_id)
    await show(
        interaction,
        await play.look(question, Phase.UNFINISHED, seated_only=not await is_organizer(interaction)),
    )


@control("end.ask")
async def press_end(interaction: Interaction, game_id: int) -> None:
    await ask(interaction, game_id, None, draw=False)


@control("end")
async def _end(interaction: Interaction, game_id: int, outcome: int) -> None:
    await Play(interaction, Game, game_id).act(
        lambda game: end_game(game, outcome if outcome >= 0 else None, draw=outcome == _DRAW),
        Phase.LOBBY if outcome == _CLOSE_LOBBY else Phase.PLAY | Phase.QUESTION,
        seated_only=not await is_organizer(interaction),
    )


@control("end.cancel")
async def _keep_playing(interaction: Interaction) -> None:
    await show(interaction, Reply("Nothing changed. Play on."))


def _how(game: Game) -> Reply:
    keep = _keep_playing().button("Keep playing")
    if game.state.status == "lobby":
        return Reply(
            "Close this lobby?", rows=[[_end(game.id, _CLOSE_LOBBY).button("End game", Style.danger), keep]]
        )
    abandon = [_end(game.id, _ABANDON).button("End game, unscored", Style.danger), keep]
    winners = [_end(game.id, seat.number).button(f"{game.named(seat)} won") for seat in game.state.alive]
    return Reply(
        "End the game? With no winner or draw it is abandoned, and not scored.",
        rows=[abandon, *rows_of([*winners, _end(game.id, _DRAW).button("Draw")], 3)],
    )
