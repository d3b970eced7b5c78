"""The Counters panel: poison, the monarch, "can't lose", and any counter by name."""

from functools import partial

from cogs.client import Interaction
from cogs.table.notes import markup
from cogs.table.play import Play
from cogs.table.widgets import PICKED, bold, seat_meant, seat_menu, signed, toggle, whole_number
from cogs.ui.controls import Field, answers, chosen, control, option
from cogs.ui.replies import Reply
from podjudge.game.counters import MARKERS, USUAL, change_counter, counter_name
from podjudge.game.rules import Game


@control("counters")
async def open_counters(interaction: Interaction, game_id: int, seat: int, name: str) -> None:
    await Play(interaction, Game, game_id).show(
        lambda game: _panel(game, seat_meant(interaction, game, seat), name)
    )


@control("counters.kind")
async def _pick_kind(interaction: Interaction, game_id: int, seat: int) -> None:
    await Play(interaction, Game, game_id).show(partial(_panel, number=seat, name=chosen(interaction)[0]))


@control("counters.change")
async def _change(interaction: Interaction, game_id: int, seat: int, name: str, amount: int) -> None:
    await _apply(interaction, game_id, seat, name, amount)


@control("counters.ask")
async def _ask(interaction: Interaction, game_id: int, seat: int) -> None:
    fields = Field("name", "Counter", "ticket", max_length=24), Field("amount", "Add how many?", default="1")
    await _typed(game_id, seat).ask(interaction, "Any counter", *fields)


@control("counters.typed")
async def _typed(interaction: Interaction, game_id: int, seat: int) -> None:
    typed = answers(interaction)
    await _apply(
        interaction, game_id, seat, counter_name(typed["name"]), whole_number(typed["amount"], "That")
    )


async def _apply(interaction: Interaction, game_id: int, seat: int, name: str, amount: int) -> None:
    await Play(interaction, Game, game_id).act(
        lambda game: change_counter(game, [seat], name, amount, game.state.active),
        panel=partial(_panel, number=seat, name="poison" if name in MARKERS else name),
    )


def _panel(game: Game, number: int, name: str) -> Reply:
    seat = game.state.seat(number)
    kinds = [kind for kind in dict.fromkeys([*USUAL, *seat.counters, name]) if kind not in MARKERS]
    options = [option(f"{kind} ({seat.counters.get(kind, 0)})", kind, chosen=kind == name) for kind in kinds]
    markers = [
        toggle(_change(game.id, number, marker, -1 if held else 1), shown.capitalize(), on=held)
        for marker, (shown, _, _) in MARKERS.items()
        for held in [marker in seat.counters]
    ]
    return Reply(
        f"{bold(game, seat)} has {seat.counters.get(name, 0)} {markup(game, name)}.",
        rows=[
            seat_menu(game, open_counters(game.id, PICKED, name), number),
            [_pick_kind(game.id, number).menu("Counter", options)],
            [_change(game.id, number, name, amount).button(signed(amount)) for amount in (-2, -1, 1, 2, 3)],
            [*markers, _ask(game.id, number).button("Other…")],
        ],
    )
