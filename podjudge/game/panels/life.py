"""The Life page: who, then how much."""

from podjudge.game.intent import Intent
from podjudge.game.life import ChangeLife
from podjudge.game.move import Answers, Form, Page
from podjudge.game.naming import Targets, hit
from podjudge.game.panels.parts import own_seat, signed, whole_number
from podjudge.game.rules import Game
from podjudge.game.view import Blank, Panel, Sheet, rows_of


class LifePage(Page[Game], name="life.page"):
    targets: Targets = ()

    def draw(self, game: Game) -> Panel:
        state, targets = game.state, self.targets or (own_seat(game, None),)
        choices: dict[Targets, str] = {(seat.number,): str(seat) for seat in state.alive}
        if len(choices) > 1:
            choices |= {"opponents": "Opponents", "everyone": "Everyone"}
        who = [
            LifePage(targets=each).offer(game, label, on=each == targets) for each, label in choices.items()
        ]
        seats = [state.seat(number) for number in hit(game, targets)[0]]
        lines = [" · ".join(f"{seat} {seat.life}" for seat in seats)]
        lines += [
            f"🛡️ {seat} is protected: enter life loss only, not damage."
            for seat in seats
            if game.is_protected(seat.number)
        ]
        losses = [ChangeLife(targets=targets, amount=-n).offer(game, signed(-n), "bad") for n in range(1, 11)]
        gains = [ChangeLife(targets=targets, amount=n).offer(game, signed(n), "good") for n in range(1, 6)]
        other = LifeForm(targets=targets).offer(game, "Other…")
        # Two rows are left for the names. Only eight seats fill them, and then +5 gives way.
        if len(who) < 10:
            who.append(other)
        else:
            gains[-1] = other
        return Panel("\n".join(lines), [*rows_of(who, max(3, (len(who) + 1) // 2)), *rows_of(losses), gains])


class LifeForm(Form[Game], name="life.form"):
    targets: Targets

    def ask(self, game: Game) -> Sheet:
        return Sheet("Change life", [Blank("amount", "−12 loses, +12 gains, =12 sets", "-12", longest=12)])

    def filled(self, game: Game, answers: Answers) -> Intent:
        text = answers["amount"]
        amount = whole_number(text.removeprefix("="), "Life")
        if amount and text[0].isdigit():
            return WhichWay(targets=self.targets, amount=amount)
        return ChangeLife(targets=self.targets, amount=amount, absolute=text.startswith("="))


class WhichWay(Page[Game], name="life.way"):
    targets: Targets
    amount: int

    def draw(self, game: Game) -> Panel:
        lose = ChangeLife(targets=self.targets, amount=-self.amount).offer(game, f"Lose {self.amount}", "bad")
        gain = ChangeLife(targets=self.targets, amount=self.amount).offer(game, f"Gain {self.amount}", "good")
        return Panel("Which way?", [[lose, gain]])

    def after_a_move(self) -> Page[Game]:
        return LifePage(targets=self.targets)
