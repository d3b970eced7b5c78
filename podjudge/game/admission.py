"""Who may change a channel's game, and when."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from podjudge.errors import Refusal
from podjudge.game.rules import Game, Person
from podjudge.game.step import WrongPhase
from podjudge.game.table import Table

_LOBBY_PATIENCE = timedelta(minutes=30)


@dataclass(frozen=True)
class Request:
    """Who asks, where and when."""

    id: int
    """Discord's id for the interaction. A request counts once, however often it arrives."""
    guild_id: int
    channel_id: int
    person: Person
    at: datetime
    game_id: int | None = None
    """The game that a button was made for."""


class NoGame(Refusal):
    def __init__(self) -> None:
        super().__init__("There is no game in this channel yet. Start one here, or with /game start.")


class GameUnderWay(Refusal):
    """The channel is taken."""


class NotSeated(Refusal):
    def __init__(self) -> None:
        super().__init__("Only the players at this table can change its game. You are welcome to watch.")


def table_for(table: Table | None, request: Request) -> Table:
    """The table, if there is one and the request was made for its game."""
    if table is None:
        raise NoGame
    _require_same_game(table, request)
    return table


def require_free(table: Table | None, request: Request) -> None:
    """Refuse to open a game over one that is still wanted."""
    if table and request.game_id:
        _require_same_game(table, request)
    if table and not table.over and not _is_forsaken_lobby(table, request):
        what = "lobby open" if table.status == "lobby" else "game under way"
        raise GameUnderWay(f"This channel has a {table.format.name} {what}. A thread can hold another.")


def require_seat(game: Game) -> None:
    if not game.state.is_seated(game.actor):
        raise NotSeated


def _require_same_game(table: Table, request: Request) -> None:
    if request.game_id not in (None, table.id):
        raise Refusal("That button belongs to an earlier game. /game status posts the current board.")


def reopenable(table: Table | None, request: Request) -> Table:
    table = table_for(table, request)
    require_seat(table.game(request.person.user_id))
    if table.is_final(request.at):
        raise WrongPhase(
            "That game's result is final: undo works for 15 minutes after the end. "
            "An organiser can correct it with /result set."
        )
    return table


def _is_forsaken_lobby(table: Table, request: Request) -> bool:
    """A lobby gives way if it has sat idle, or if it holds nobody but the asker and their guests."""
    users = {person.user_id for person in table.game().seated} - {None}
    idle = request.at - table.recent[-1].at > _LOBBY_PATIENCE
    return table.status == "lobby" and (idle or users <= {request.person.user_id})
