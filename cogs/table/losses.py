"""Controls for losing: saying that a player has, and disputing that they did."""

from cogs.client import Interaction
from cogs.table import slots
from cogs.table.notes import markup
from cogs.table.play import Play
from cogs.table.widgets import PICKED, bold, seat_meant, seat_menu
from cogs.ui.controls import Route, Style, chosen, control, option
from cogs.ui.replies import Item, Reply, Rows
from podjudge.errors import Refusal
from podjudge.game import losing
from podjudge.game.rules import Game
from podjudge.game.state import Fall
from podjudge.game.step import Phase
from podjudge.game.table import Table
from podjudge.words import listed

AFTER_A_LOSS = Phase.PLAY | Phase.QUESTION | Phase.OVER


@control("eliminate")
async def open_eliminate(interaction: Interaction, game_id: int, seat: int) -> None:
    await Play(interaction, Game, game_id).show(
        lambda game: _panel(game, seat_meant(interaction, game, seat))
    )


@control("eliminate.for")
async def eliminate_for(interaction: Interaction, game_id: int, seat: int, reason: str, anyway: bool) -> None:
    play = Play(interaction, Game, game_id)
    await play.act(
        lambda game: losing.eliminate(game, seat, reason, anyway=anyway), Phase.PLAY | Phase.QUESTION
    )


@control("revive")
async def _revive(interaction: Interaction, game_id: int) -> None:
    await Play(interaction, Game, game_id).act(
        lambda game: losing.revive(game, int(chosen(interaction)[0]), None)
    )


@control("fall.alive")
async def _still_alive(interaction: Interaction, game_id: int, head: int) -> None:
    play = Play(interaction, Game, game_id)
    fall = await play.look(lambda game: disputed(game, head), AFTER_A_LOSS)
    fallen = [loss.seat for loss in fall.losses if loss.kind == "automatic"]
    if len(fallen) > 1 and not chosen(interaction):
        await play.show(
            lambda game: _ask(game, "Who is still alive?", _still_alive(game_id, head), fallen), AFTER_A_LOSS
        )
        return

    def stay(game: Game) -> None:
        losing.still_alive(game, disputed(game, head), [*map(int, chosen(interaction))] or fallen)

    await play.act(stay, AFTER_A_LOSS)


@control("fall.others")
async def _others_fell(interaction: Interaction, game_id: int, head: int) -> None:
    def ask(game: Game) -> Reply:
        fall = disputed(game, head)
        fallen = listed(game.state.seat(loss.seat) for loss in fall.losses)
        question = f"Who else would have lost at the same moment as {fallen}?"
        return _ask(game, question, _others_fell(game_id, head), _bystanders(game, fall))

    def join(game: Game) -> None:
        losing.fell_together(game, disputed(game, head), [*map(int, chosen(interaction))])

    play = Play(interaction, Game, game_id)
    await (play.act(join, AFTER_A_LOSS) if chosen(interaction) else play.show(ask, AFTER_A_LOSS))


@slots.PROMPTS.filled_for(Game)
def _dispute_buttons(game: Game) -> list[Item]:
    fall, buttons = game.state.fall, list[Item]()
    if fall and any(loss.kind == "automatic" for loss in fall.losses):
        buttons.append(_still_alive(game.id, game.head).button("Still alive"))
    if fall and _bystanders(game, fall):
        buttons.append(_others_fell(game.id, game.head).button("Others fell at the same time"))
    return buttons


@slots.next_steps.register
def _eliminate_anyway(refusal: losing.CannotLose, table: Table) -> Rows:
    return [
        [eliminate_for(table.id, refusal.seat, refusal.reason, True).button("They lose anyway", Style.danger)]
    ]


def _panel(game: Game, number: int) -> Reply:
    reasons = {"conceded": "Concedes", "decked": "Decked", "effect": "Loses to an effect"}
    out = [option(game.named(seat), seat.number) for seat in game.state.seats if seat.out]
    return Reply(
        f"How would {bold(game, game.state.seat(number))} lose?",
        rows=[
            seat_menu(game, open_eliminate(game.id, PICKED), number),
            [
                eliminate_for(game.id, number, key, False).button(reasons[key], Style.danger)
                for key in reasons
            ],
            [_revive(game.id).menu("Bring a player back", out)] if out else [],
        ],
    )


def _ask(game: Game, question: str, route: Route, numbers: list[int]) -> Reply:
    options = [option(game.people[number].name, number) for number in numbers]
    return Reply(markup(game, question), rows=[[route.menu("Pick one or more", options, most=len(options))]])


def disputed(game: Game, head: int) -> Fall:
    if game.state.fall is None or head != game.head:
        raise Refusal("Play has moved on since that loss. Use Undo, or More and then Out.")
    return game.state.fall


def _bystanders(game: Game, fall: Fall) -> list[int]:
    before = game.state_type.model_validate_json(fall.before)
    return [seat.number for seat in before.alive if all(loss.seat != seat.number for loss in fall.losses)]
