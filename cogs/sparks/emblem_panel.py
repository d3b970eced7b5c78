"""The Emblem panel."""

from functools import partial

from cogs.client import Interaction
from cogs.table import slots
from cogs.table.notes import markup
from cogs.table.play import Play
from cogs.table.turns import end_turn_button, set_turn, undo_button
from cogs.table.widgets import PICKED, bold, seat_meant, seat_menu, whole_number
from cogs.ui.controls import Field, Route, Style, answers, chosen, control, option
from cogs.ui.replies import Item, Reply, Rows
from formats.sparks import emblem, powers
from formats.sparks.play import Sparks
from formats.sparks.state import SparksSeat
from podjudge.errors import Refusal
from podjudge.game.table import Table


@control("emblem")
async def open_emblem(interaction: Interaction, game_id: int, seat: int) -> None:
    await Play(interaction, Sparks, game_id).show(
        lambda game: _panel(game, seat_meant(interaction, game, seat))
    )


@control("emblem.checklist")
async def _open_checklist(interaction: Interaction, game_id: int, seat: int) -> None:
    def checklist(game: Sparks) -> Reply:
        name = bold(game, emblem.require_may_flip(game, seat))
        points = "".join(f"- {point}\n" for point in emblem.FLIP_CHECKLIST)
        rows = [
            [
                _ask_flip(game_id, seat).button("All true: flip", Style.danger),
                open_emblem(game_id, seat).button("Back"),
            ]
        ]
        return Reply(f"{name}, you may flip to LIGHT if:\n{points}{emblem.FLIP_WARNING}", rows=rows)

    await Play(interaction, Sparks, game_id).show(checklist)


@control("emblem.flip.ask")
async def _ask_flip(interaction: Interaction, game_id: int, seat: int) -> None:
    field = Field("graveyard", "Cards in your graveyard", required=False, max_length=4)
    await _flip(game_id, seat).ask(interaction, "Flip to LIGHT", field)


@control("emblem.flip")
async def _flip(interaction: Interaction, game_id: int, seat: int) -> None:
    typed = answers(interaction).get("graveyard")
    graveyard = whole_number(typed, "The graveyard") if typed else None
    await Play(interaction, Sparks, game_id).act(
        lambda game: emblem.flip(game, seat, graveyard), rows=take_back
    )


@control("emblem.power")
async def _use_power(interaction: Interaction, game_id: int, seat: int, used: int, name: str) -> None:
    def use(game: Sparks) -> None:
        if game.state.seat(seat).powers_used != used:
            raise Refusal("That was already paid for. For another, press Emblem on the board again.")
        if name == "bolas":
            powers.bolas(game, seat)
        elif name == "despark":
            powers.despark(game, seat)
        else:
            powers.respark(game, seat, name)

    await Play(interaction, Sparks, game_id).act(use)


def power(game: Sparks, number: int, name: str) -> Route:
    """Bolas, Despark or a mode of Respark. It is good for one press, since it costs life."""
    return _use_power(game.id, number, game.state.seat(number).powers_used, name)


@control("emblem.set")
async def _override(interaction: Interaction, game_id: int, seat: int) -> None:
    choice = chosen(interaction)[0]
    if choice == "bank":
        await _set_bank(game_id, seat).ask(
            interaction, "Set the bank", Field("bank", "Banked counters", max_length=4)
        )
        return

    def override(game: Sparks) -> None:
        if choice in ("dark", "light"):
            emblem.override(game, seat, side="dark" if choice == "dark" else "light")
        elif choice in ("dice", "no-dice"):
            emblem.override(game, seat, dice=choice == "dice")
        elif choice == "no-recovery":
            emblem.override(game, seat, recoveries=0)
        else:
            emblem.override(game, seat, protected=choice == "protected")

    await Play(interaction, Sparks, game_id).act(override, panel=partial(_panel, number=seat))


@control("emblem.bank")
async def _set_bank(interaction: Interaction, game_id: int, seat: int) -> None:
    bank = whole_number(answers(interaction)["bank"], "The bank")
    play = Play(interaction, Sparks, game_id)
    await play.act(lambda game: emblem.override(game, seat, bank=bank), panel=partial(_panel, number=seat))


def take_back(game: Sparks) -> Rows:
    """For a flip, since its warning may change the player's mind."""
    return [[undo_button(game)]]


@slots.next_steps.register
def _when_not_their_turn(refusal: emblem.NotTheirTurn, table: Table) -> Rows:
    game = table.game()
    if game.state.after(game.state.active).number == refusal.seat:
        return [[end_turn_button(game, f"End {game.people[game.state.active].name}'s turn")]]
    return [[set_turn(game.id, refusal.seat).button(f"It is {game.people[refusal.seat].name}'s turn")]]


def _panel(game: Sparks, number: int) -> Reply:
    seat = game.state.seat(number)
    if seat.emblem == "dark":
        side = "lose 1 at the end of your turn, and recover if you would lose"
        buttons: list[Item] = [
            _open_checklist(game.id, number).button("Flip to LIGHT…"),
            power(game, number, "despark").button("Despark"),
        ]
    else:
        side = "gain 1 in your upkeep, and nothing is Fragile; but you have no recovery"
        buttons = [power(game, number, mode).button(f"Respark, {mode}") for mode in powers.RESPARK_MODES]
    return Reply(
        f"{bold(game, seat)} is {seat.emblem.upper()}: {markup(game, side)}.",
        rows=[
            seat_menu(game, open_emblem(game.id, PICKED), number),
            [*buttons, power(game, number, "bolas").button("Cast Bolas", Style.danger)],
            [_corrections(game, seat)],
        ],
    )


def _corrections(game: Sparks, seat: SparksSeat) -> Item:
    other = "light" if seat.emblem == "dark" else "dark"
    options = [
        option(f"Set to {other.upper()}", other, "No cascade and no recovery"),
        option("Not protected", "unprotected") if seat.protected else option("Protected", "protected"),
        option("Set the bank…", "bank", f"Now {seat.bank}"),
        option("Remind me about my dice", "dice") if seat.tracked else option("No dice reminders", "no-dice"),
        *[option("No piles to count", "no-recovery")] * bool(seat.pending_recoveries),
    ]
    return _override(game.id, seat.number).menu("Correct by hand", options)
