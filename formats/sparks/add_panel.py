"""Where a permanent is entered: a page of the player's own cards, or a form."""

from formats.sparks import naming
from formats.sparks.adding import Add
from formats.sparks.state import SparksGame
from podjudge.game.intent import Intent
from podjudge.game.move import Answers, Form, Page
from podjudge.game.panels.parts import own_seat, whole_number, whose, whose_blank
from podjudge.game.view import Blank, Menu, Panel, Sheet
from podjudge.words import plural

_IN_A_MENU = 25


class AddPage(Page[SparksGame], name="fade.add.page"):
    names_cards = True

    seat: int | None = None

    def instead(self, game: SparksGame) -> Intent | None:
        number = own_seat(game, self.seat)
        has_a_deck = number == game.actor and naming.would_fade(game.catalogue, game.own_cards)
        return None if has_a_deck else AddForm(seat=number)

    def draw(self, game: SparksGame) -> Panel:
        number = own_seat(game, self.seat)
        offers = [
            Add(seat=number, cards=(str(each),)).offer(
                game, str(each), hint=plural(each.full, "fade counter")
            )
            for each in naming.would_fade(game.catalogue, game.own_cards)
        ]
        parts = [offers[start : start + _IN_A_MENU] for start in range(0, len(offers), _IN_A_MENU)][:4]
        menus = [Menu(f"{part[0].label} to {part[-1].label}", part, several=True) for part in parts]
        return Panel(
            "The cards in your deck that fade:", [*menus, [AddForm(seat=number).offer(game, "Type a name…")]]
        )


class AddForm(Form[SparksGame], name="fade.add.form"):
    seat: int | None = None

    def ask(self, game: SparksGame) -> Sheet:
        return Sheet(
            "Add permanents",
            [
                Blank(
                    "cards",
                    "Card, or several with ; between",
                    "Mind Stone; Blastoderm",
                    longest=2000,
                    holds="cards",
                ),
                whose_blank(game, own_seat(game, self.seat)),
                Blank(
                    "counters",
                    "Fade counters",
                    "Leave empty: I look them up",
                    required=False,
                    longest=4,
                    holds="number",
                ),
            ],
        )

    def filled(self, game: SparksGame, answers: Answers) -> Intent:
        counters = whole_number(answers["counters"], "Fade counters") if answers["counters"] else None
        return Add(seat=whose(game, answers), cards=(answers["cards"],), counters=counters)
