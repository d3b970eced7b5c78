"""The Fade page and those behind it: one permanent, proliferating, and the board wipe."""

from collections.abc import Callable
from typing import Any

from formats.sparks import permanents
from formats.sparks.add_panel import AddPage
from formats.sparks.permanents import Adjust, Remove, SpendBank, Steal, Wipe
from formats.sparks.state import Permanent, SparksGame, SparksSeat
from formats.sparks.ticking import Proliferate, Tick
from podjudge.game.move import GameIntent, Page
from podjudge.game.panels.parts import own_seat, seat_menu
from podjudge.game.view import Menu, Panel
from podjudge.words import clipped, plural

_Held = tuple[SparksSeat, Permanent]
_IN_A_MENU = 25


class FadePage(Page[SparksGame], name="fade.page"):
    seat: int | None = None

    def draw(self, game: SparksGame) -> Panel:
        seat = game.state.seat(number := own_seat(game, self.seat))
        offers = [
            AddPage(seat=number).offer(game, "Add", "main"),
            RemovePage(seat=number).offer(game, "Remove"),
            ProliferatePage(seat=number).offer(game, "Proliferate"),
            Tick(seat=number).offer(game, "Tick"),
        ]
        if seat.bank and not seat.permanents:
            offers.append(SpendBank(seat=number, amount=1).offer(game, "Spend 1 banked"))
        held = [(seat, permanent) for permanent in seat.permanents]
        listing = "; ".join(permanent.tally for permanent in seat.fading) or "nothing fading"
        return Panel(
            f"{seat}: {clipped(listing, 400)}",
            [
                seat_menu(game, number, lambda other: FadePage(seat=other)),
                offers,
                *_menus(
                    game, held, "Adjust, bank or move one", lambda id: PermanentPage(id=id), several=False
                ),
            ],
        )


class PermanentPage(Page[SparksGame], name="fade.one"):
    id: int

    def draw(self, game: SparksGame) -> Panel:
        id = self.id
        if not any(each.id == id for seat in game.state.alive for each in seat.permanents):
            return Panel("That permanent has left the battlefield.")
        seat, permanent = permanents.located(game, id)
        thieves = [
            Steal(ids=(id,), to=other.number).offer(game, str(other))
            for other in game.state.alive
            if other is not seat
        ]
        spendable = sorted({1, 2, 3, seat.bank} - {0}) if seat.is_fragile(permanent) else []
        return Panel(
            f"{seat}'s {permanent}: {described(seat, permanent)}.",
            [
                [
                    Adjust(id=id, amount=-1).offer(game, "−1"),
                    Adjust(id=id, amount=1).offer(game, "+1"),
                    Remove(ids=(id,)).offer(game, "It left", "bad"),
                    FadePage(seat=seat.number).offer(game, "Back"),
                ],
                [
                    SpendBank(seat=seat.number, amount=n, id=id).offer(game, f"+{n} banked")
                    for n in spendable
                    if n <= seat.bank
                ],
                Menu("Stolen by…", thieves),
            ],
        )


class RemovePage(Page[SparksGame], name="fade.remove.page"):
    seat: int | None = None

    def draw(self, game: SparksGame) -> Panel:
        if not (held := _on_the_table(game, own_seat(game, self.seat), lambda seat: seat.permanents)):
            return Panel("Nothing is entered.")
        wipes = [
            Wipe(creatures=True).offer(game, "Everyone's creatures", "bad"),
            Wipe(creatures=False).offer(game, "Everything", "bad"),
        ]
        menus = _menus(game, held, "Pick those that left", lambda id: Remove(ids=(id,)), several=True)
        return Panel("What left the battlefield?", [*menus, wipes])


class ProliferatePage(Page[SparksGame], name="fade.proliferate.page"):
    seat: int

    def draw(self, game: SparksGame) -> Panel:
        held = _on_the_table(game, self.seat, permanents.can_proliferate)
        menus = _menus(
            game,
            held,
            "Or pick, from anyone's",
            lambda id: Proliferate(seat=self.seat, ids=(id,)),
            several=True,
        )
        own = Proliferate(seat=self.seat).offer(game, f"All of {game.state.seat(self.seat)}'s", "main")
        return Panel("One more fade counter on which permanents?", [[own], *menus])

    def after_a_move(self) -> Page[SparksGame]:
        return FadePage(seat=self.seat)


def described(seat: SparksSeat, permanent: Permanent) -> str:
    if permanent not in seat.fading:
        return "not fading while LIGHT"
    counters = plural(permanent.counters, "fade counter")
    return f"{counters}, printed Fading" if permanent.printed else counters


def _on_the_table(game: SparksGame, first: int, of: Callable[[SparksSeat], list[Permanent]]) -> list[_Held]:
    """This player's first, so that theirs are never the ones that do not fit."""
    seats = sorted(game.state.alive, key=lambda seat: seat.number != first)
    return [(seat, permanent) for seat in seats for permanent in of(seat)][:100]


def _menus(
    game: SparksGame,
    held: list[_Held],
    prompt: str,
    intent: Callable[[int], GameIntent[Any]],
    *,
    several: bool,
) -> list[Menu]:
    offers = [
        intent(each.id).offer(game, str(each), hint=f"{seat}: {described(seat, each)}") for seat, each in held
    ]
    return [
        Menu("More of them" if start else prompt, offers[start : start + _IN_A_MENU], several)
        for start in range(0, len(offers), _IN_A_MENU)
    ]
