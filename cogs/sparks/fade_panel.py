"""The Fade panel and those behind it: one permanent, proliferating, and the board wipe."""

from collections.abc import Callable
from functools import partial

from cogs.client import Interaction
from cogs.sparks.adding import press_add
from cogs.sparks.ticking import press_tick
from cogs.table.notes import markup
from cogs.table.play import Play
from cogs.table.widgets import PICKED, bold, seat_meant, seat_menu
from cogs.ui.controls import Route, Style, chosen, control, option
from cogs.ui.replies import Item, Reply
from cogs.ui.text import fitted
from formats.sparks import permanents
from formats.sparks.play import Sparks
from formats.sparks.state import Permanent, SparksSeat
from podjudge.words import plural

_Held = tuple[SparksSeat, Permanent]
_WIPES = ((True, "Everyone's creatures"), (False, "Everything"))


@control("fade")
async def open_fade(interaction: Interaction, game_id: int, seat: int) -> None:
    await Play(interaction, Sparks, game_id).show(
        lambda game: _panel(game, seat_meant(interaction, game, seat))
    )


@control("fade.one")
async def _open_one(interaction: Interaction, game_id: int, menu: int) -> None:
    await Play(interaction, Sparks, game_id).show(partial(_one_panel, id=int(chosen(interaction)[0])))


@control("fade.adjust")
async def _adjust(interaction: Interaction, game_id: int, id: int, amount: int) -> None:
    play = Play(interaction, Sparks, game_id)
    await play.act(lambda game: permanents.adjust(game, id, amount), panel=partial(_one_panel, id=id))


@control("fade.bank")
async def _spend_bank(interaction: Interaction, game_id: int, seat: int, id: int, amount: int) -> None:
    panel = partial(_one_panel, id=id) if id else None
    play = Play(interaction, Sparks, game_id)
    await play.act(lambda game: permanents.spend_bank(game, seat, id or None, amount), panel=panel)


@control("fade.move")
async def _move(interaction: Interaction, game_id: int, id: int) -> None:
    play, to = Play(interaction, Sparks, game_id), int(chosen(interaction)[0])
    await play.act(lambda game: permanents.move(game, id, to), panel=partial(_one_panel, id=id))


@control("fade.remove.open")
async def _open_remove(interaction: Interaction, game_id: int, seat: int) -> None:
    await show_remove(interaction, game_id, seat)


async def show_remove(interaction: Interaction, game_id: int | None, seat: int) -> None:
    def panel(game: Sparks) -> Reply:
        held = _on_the_table(game, seat_meant(interaction, game, seat), lambda seat: seat.permanents)
        wipes = [_wipe(game.id, creatures).button(label, Style.danger) for creatures, label in _WIPES]
        menus = _menus(game, held, "Pick those that left", partial(_remove, game.id, 0), most=25)
        return (
            Reply("What left the battlefield?", rows=[*menus, wipes])
            if held
            else Reply("Nothing is entered.")
        )

    await Play(interaction, Sparks, game_id).show(panel)


@control("fade.remove")
async def _remove(interaction: Interaction, game_id: int, id: int, menu: int) -> None:
    ids = [*map(int, chosen(interaction))] or [id]
    await Play(interaction, Sparks, game_id).act(lambda game: permanents.remove(game, ids))


@control("fade.wipe")
async def _wipe(interaction: Interaction, game_id: int, creatures: bool) -> None:
    await Play(interaction, Sparks, game_id).act(
        lambda game: permanents.wipe(game, [seat.number for seat in game.state.alive], creatures=creatures)
    )


@control("fade.proliferate.open")
async def _open_proliferate(interaction: Interaction, game_id: int, seat: int) -> None:
    def panel(game: Sparks) -> Reply:
        held = _on_the_table(game, seat, permanents.can_proliferate)
        menus = _menus(game, held, "Or pick, from anyone's", partial(_proliferate, game.id, seat), most=25)
        own = _proliferate(game.id, seat, -1).button(f"All of {game.people[seat].name}'s", Style.primary)
        return Reply("One more fade counter on which permanents?", rows=[[own], *menus])

    await Play(interaction, Sparks, game_id).show(panel)


@control("fade.proliferate")
async def _proliferate(interaction: Interaction, game_id: int, seat: int, menu: int) -> None:
    ids = [*map(int, chosen(interaction))]
    await Play(interaction, Sparks, game_id).act(
        lambda game: permanents.proliferate(game, ids) if ids else permanents.proliferate_own(game, seat),
        panel=partial(_panel, number=seat),
    )


def described(seat: SparksSeat, permanent: Permanent) -> str:
    if permanent not in seat.fading:
        return "not fading while LIGHT"
    return plural(permanent.counters, "fade counter") + ", printed Fading" * permanent.printed


def _panel(game: Sparks, number: int) -> Reply:
    seat = game.state.seat(number)
    buttons: list[Item] = [
        press_add(game.id, number).button("Add", Style.primary),
        _open_remove(game.id, number).button("Remove"),
        _open_proliferate(game.id, number).button("Proliferate"),
        press_tick(game.id, number).button("Tick"),
    ]
    if seat.bank and not seat.permanents:
        buttons.append(_spend_bank(game.id, number, 0, 1).button("Spend 1 banked"))
    held = [(seat, permanent) for permanent in seat.permanents]
    listing = "; ".join(permanent.tally for permanent in seat.fading) or "nothing fading"
    return Reply(
        fitted([f"{bold(game, seat)}: {markup(game, listing)}"], 900)[0],
        rows=[
            seat_menu(game, open_fade(game.id, PICKED), number),
            buttons,
            *_menus(game, held, "Adjust, bank or move one", partial(_open_one, game.id), most=1),
        ],
    )


def _one_panel(game: Sparks, id: int) -> Reply:
    if not any(each.id == id for seat in game.state.alive for each in seat.permanents):
        return Reply("That permanent has left the battlefield.")
    seat, permanent = permanents.located(game, id)
    others = [option(game.named(other), other.number) for other in game.state.alive if other is not seat]
    spendable = sorted({1, 2, 3, seat.bank} - {0}) if seat.is_fragile(permanent) else []
    return Reply(
        f"{bold(game, seat)}'s {markup(game, permanent)}: {described(seat, permanent)}.",
        rows=[
            [
                _adjust(game.id, id, -1).button("−1"),
                _adjust(game.id, id, 1).button("+1"),
                _remove(game.id, id, 0).button("It left", Style.danger),
                open_fade(game.id, seat.number).button("Back"),
            ],
            [
                _spend_bank(game.id, seat.number, id, n).button(f"+{n} banked")
                for n in spendable
                if n <= seat.bank
            ],
            [_move(game.id, id).menu("Stolen by…", others)] if others else [],
        ],
    )


def _on_the_table(game: Sparks, first: int, of: Callable[[SparksSeat], list[Permanent]]) -> list[_Held]:
    """This player's first, so that theirs are never the ones that do not fit."""
    seats = sorted(game.state.alive, key=lambda seat: seat.number != first)
    return [(seat, permanent) for seat in seats for permanent in of(seat)][:100]


def _menus(
    game: Sparks, held: list[_Held], prompt: str, route: Callable[[int], Route], most: int
) -> list[list[Item]]:
    options = [
        option(str(permanent), permanent.id, f"{game.named(seat)}: {described(seat, permanent)}")
        for seat, permanent in held
    ]
    return [
        [route(start).menu("More of them" if start else prompt, options[start : start + 25], most=most)]
        for start in range(0, len(options), 25)
    ]
