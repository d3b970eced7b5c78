"""The Life panel: who, then how much. Any usual change is three taps from the board at most."""

from cogs.client import Interaction
from cogs.table.play import Play
from cogs.table.widgets import bold, seat_meant, signed, toggle, whole_number
from cogs.ui.controls import Field, Style, answers, control, rows_of
from cogs.ui.replies import Reply, show
from podjudge.game import life
from podjudge.game.naming import who_all
from podjudge.game.rules import Game
from podjudge.words import clipped

_OPPONENTS, _EVERYONE = -2, -3
_GROUPS = {_OPPONENTS: "opponents", _EVERYONE: "everyone"}


@control("life")
async def open_life(interaction: Interaction, game_id: int, target: int) -> None:
    await Play(interaction, Game, game_id).show(
        lambda game: _panel(game, seat_meant(interaction, game, target))
    )


@control("life.change")
async def _change(interaction: Interaction, game_id: int, target: int, amount: int) -> None:
    def change(game: Game) -> None:
        numbers, by = _targets(game, target)
        life.change_life(game, numbers, amount, by)

    await Play(interaction, Game, game_id).act(change, panel=lambda game: _panel(game, target))


@control("life.ask")
async def _ask(interaction: Interaction, game_id: int, target: int) -> None:
    field = Field("amount", "−12 loses, +12 gains, =12 sets", placeholder="-12", max_length=12)
    await _typed(game_id, target).ask(interaction, "Change life", field)


@control("life.typed")
async def _typed(interaction: Interaction, game_id: int, target: int) -> None:
    text = answers(interaction)["amount"]
    amount = whole_number(text.removeprefix("="), "Life")
    if amount and text[0].isdigit():
        lose = _change(game_id, target, -amount).button(f"Lose {amount}", Style.danger)
        gain = _change(game_id, target, amount).button(f"Gain {amount}", Style.success)
        await show(interaction, Reply("Which way?", rows=[[lose, gain]]))
        return

    def change(game: Game) -> None:
        numbers, by = _targets(game, target)
        (life.set_life if text.startswith("=") else life.change_life)(game, numbers, amount, by)

    await Play(interaction, Game, game_id).act(change, panel=lambda game: _panel(game, target))


def _targets(game: Game, target: int) -> tuple[list[int], int]:
    """The seats hit, and who caused it."""
    return who_all(game, _GROUPS[target]) if target in _GROUPS else ([target], game.state.active)


def _panel(game: Game, target: int) -> Reply:
    state = game.state
    choices = {seat.number: clipped(game.named(seat), 20) for seat in state.alive}
    if len(choices) > 1:
        choices |= {_OPPONENTS: "Opponents", _EVERYONE: "Everyone"}
    who = [
        toggle(open_life(game.id, number), label, on=number == target) for number, label in choices.items()
    ]
    seats = [state.seat(number) for number in _targets(game, target)[0]]
    lines = [" · ".join(f"{bold(game, seat)} {seat.life}" for seat in seats)]
    lines += [
        f"🛡️ {bold(game, seat)} is protected: enter life loss only, not damage."
        for seat in seats
        if game.is_protected(seat.number)
    ]
    losses = [_change(game.id, target, -n).button(signed(-n), Style.danger) for n in range(1, 11)]
    gains = [_change(game.id, target, n).button(signed(n), Style.success) for n in range(1, 6)]
    other = _ask(game.id, target).button("Other…")
    # Two rows are left for the names. Only eight seats fill them, and then +5 gives way.
    if len(who) < 10:
        who.append(other)
    else:
        gains[-1] = other
    return Reply("\n".join(lines), rows=[*rows_of(who, max(3, (len(who) + 1) // 2)), *rows_of(losses), gains])
