"""Which game a request is for, and whether that game is still open to it."""

from datetime import timedelta
from typing import Any

from podjudge.errors import Refusal
from podjudge.game.build_view import GameUnderWay
from podjudge.game.final_results import Finality, GameIsFinal
from podjudge.game.move import Correction, Move
from podjudge.game.phase import Phase
from podjudge.storage.games import Games
from podjudge.table import Request, Table

_LOBBY_PATIENCE = timedelta(minutes=30)


class NoGame(Refusal):
    def __init__(self) -> None:
        super().__init__("There is no game in this channel yet. Start one here, or with /game start.")


def table_for(table: Table | None, request: Request) -> Table:
    """The table, if there is one and the request was made for its game."""
    if table is None:
        raise NoGame
    if request.game_id not in (None, table.id):
        raise Refusal(
            "That button belongs to an earlier game. /game status posts the current board.",
            code="earlier_game",
        )
    return table


def require_free(table: Table, request: Request) -> None:
    """Refuse to open a game over one that is still wanted."""
    table_for(table, request)
    if not table.over and not _is_replaceable_lobby(table, request):
        what = "lobby open" if table.status == "lobby" else "game under way"
        raise GameUnderWay(f"This channel has a {table.format.name} {what}. A thread can hold another.")


async def require_not_final(games: Games, table: Table, request: Request, move: Move[Any]) -> None:
    """Refuse a move that could reopen an ended game or end it another way, once that game is final.

    An organiser's correction always passes, since it changes the result and leaves the game ended.
    """
    if not table.over or Phase.OVER not in move.during or isinstance(move, Correction):
        return
    finality = await games.finality(table, request.at)
    if finality and not (finality is Finality.GIVEN and request.organizer):
        raise GameIsFinal(finality)


def _is_replaceable_lobby(table: Table, request: Request) -> bool:
    """Whether it is a lobby that has sat idle, or that holds nobody but the asker and their guests."""
    users = {person.user_id for person in table.game().seated} - {None}
    idle = request.at - table.recent[-1].at > _LOBBY_PATIENCE
    return table.status == "lobby" and (idle or users <= {request.person.user_id})
