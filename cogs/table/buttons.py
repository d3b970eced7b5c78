"""The buttons that every board has, and the next steps that follow the commonest refusals."""

from cogs.table import lobby, slots
from cogs.table.ending import press_end
from cogs.table.life_panel import open_life
from cogs.table.more_panel import open_more
from cogs.table.records import press_log, press_status
from cogs.table.turns import end_turn_button, undo_button
from cogs.table.widgets import PICKED
from cogs.ui.controls import Style, rows_of
from cogs.ui.options import format_choices
from cogs.ui.replies import Item, Rows
from podjudge.game.admission import GameUnderWay, NoGame, NotSeated
from podjudge.game.lobby import TooFewSeats
from podjudge.game.rules import Game
from podjudge.game.step import Phase, WrongPhase, phase_of
from podjudge.game.table import Table


@slots.MAIN.filled_for(Game)
def _main_buttons(game: Game) -> list[Item]:
    match phase_of(game):
        case Phase.LOBBY:
            leave = lobby.press_leave(game.id).button("Leave")
            return [_join(game), _add_guest(game), leave, _begin(game, "Begin")]
        case Phase.PLAY:
            life = open_life(game.id, PICKED).button("Life")
            return [end_turn_button(game), life, undo_button(game), open_more(game.id).button("More")]
        case Phase.QUESTION:
            return [undo_button(game), open_more(game.id).button("More")]
        case _:
            # Rematch makes the result final, so it is kept a button away from Undo.
            return [undo_button(game), press_log(game.id, 0, 0).button("Log"), _rematch(game)]


@slots.next_steps.register
def _when_no_game(refusal: NoGame, table: Table | None) -> Rows:
    return _start_buttons()


@slots.next_steps.register
def _when_not_now(refusal: WrongPhase, table: Table) -> Rows:
    game = table.game()
    match phase_of(game):
        case Phase.LOBBY:
            seated = len(game.state.seats)
            begin = _begin(game, "Begin solo practice" if seated == 1 else "Begin")
            return [[*[begin] * (seated >= game.spec.table.min_seats), _add_guest(game)]]
        case Phase.QUESTION:
            return rows_of(slots.PROMPTS.items(game))
        case Phase.OVER:
            return [[_rematch(game)], *_start_buttons()]
        case _:
            return [[press_status().button("Show board")]]


@slots.next_steps.register
def _when_taken(refusal: GameUnderWay, table: Table) -> Rows:
    join = [_join(table.game())] * (table.status == "lobby")
    return [[*join, press_status().button("Show board"), press_end(table.id).button("End it…")]]


@slots.next_steps.register
def _when_watching(refusal: NotSeated, table: Table) -> Rows:
    return [[_join(table.game())]] if table.status == "lobby" else []


@slots.next_steps.register
def _when_too_few(refusal: TooFewSeats, table: Table | None) -> Rows:
    if table and table.status == "lobby" and table.format.key == refusal.format:
        return [[_add_guest(table.game())]]
    return [[lobby.start_format(refusal.format).button("Open a lobby", Style.primary)]]


def _start_buttons() -> Rows:
    buttons = [lobby.start_format(choice.value).button(choice.name) for choice in format_choices()]
    return rows_of(buttons, 4)[:4]


def _join(game: Game) -> Item:
    return lobby.press_join(game.id).button("Join", Style.primary)


def _add_guest(game: Game) -> Item:
    return lobby.ask_guests(game.id).button("Add guest")


def _begin(game: Game, label: str) -> Item:
    return lobby.press_begin(game.id).button(label, Style.success)


def _rematch(game: Game) -> Item:
    return lobby.press_rematch(game.id).button("Rematch", Style.primary)
