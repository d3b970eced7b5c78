"""The life pad, which a player's panel comes back to, and the pages behind it."""

from collections.abc import Iterable
from functools import lru_cache

from podjudge.game.counters import ChangeCounter
from podjudge.game.game import Game
from podjudge.game.intent import Intent
from podjudge.game.life import ChangeLife, Drain
from podjudge.game.life_loss import likely_sources, short_label
from podjudge.game.move import Answers, LethalForm, Page
from podjudge.game.pages.counters import CountersPage, marker_offer
from podjudge.game.pages.damage import DamagePage
from podjudge.game.pages.parts import own_seat, signed, whole_number
from podjudge.game.phase import Phase, phase_of
from podjudge.game.state import Seat
from podjudge.game.targets import Targets, hit
from podjudge.game.view import FormField, FormView, Offer, Panel, Row, rows_of, spare_rows
from podjudge.words import clipped

_ROWS_ON_THE_PAD, _NAME = 4, 9
_GROUPS: dict[Targets, str] = {"opponents": "Opponents", "everyone": "Everyone"}


class Pad(Page[Game], name="pad"):
    """The life pad. It shows no totals, since it stays on the screen while others play."""

    def draw(self, game: Game) -> Panel:
        totals = game.sides.life_groups(game.state.alive)
        others = [seats[0] for seats in totals if all(seat.number != game.actor for seat in seats)]
        others = others or [seats[0] for seats in totals]
        if len(others) > _ROWS_ON_THE_PAD:
            return Panel("Whose life changes?", rows_of(life_offers(game), 4))
        rows = [
            [
                ChangeLife(targets=(seat.number,), amount=-1).offer(
                    game, f"{_short(game, game.sides.sharing_life(seat.number))} −1", "bad"
                ),
                *_changes(game, (seat.number,), -2, -3, -4),
            ]
            for seat in others
        ]
        return Panel("\n".join(["Take life, a row for each player:", *_protections(game, others)]), rows)


def panel_after_a_fall(game: Game) -> Panel:
    """The panel for just after a fall. It leaves nothing that could strike again under a tapping finger."""
    onward = [Pad().offer(game, "Play on")] if phase_of(game) is Phase.PLAY else []
    return Panel(_totals(game, game.state.seats), [onward])


class LifePage(Page[Game], name="life.page"):
    targets: Targets = ()

    def draw(self, game: Game) -> Panel:
        targets = self.targets or (own_seat(game, None),)
        seats = [game.state.living(number) for number in hit(game, targets)[0]]
        lines = [_totals(game, seats), *_protections(game, seats)]
        others, groups = [LifeForm(targets=targets).offer(game, "Other…")], list[Offer]()
        if len(game.state.alive) > 1:
            others.append(DrainPage(seat=seats[0].number if len(seats) == 1 else None).offer(game, "Drain"))
            groups = [
                LifePage(targets=group).offer(game, label, on=group == targets)
                for group, label in _GROUPS.items()
            ]
        losses = _changes(game, targets, *range(-1, -26, -1))
        gains = _changes(game, targets, *range(1, 11))
        rows = [*rows_of(losses[:10]), *spare_rows(losses[10:]), gains[:5], *spare_rows(gains[5:])]
        besides = _besides_life(game, seats[0].number) if len(seats) == 1 else []
        return Panel("\n".join(lines), [*rows, [*others, *groups], *besides])


def _besides_life(game: Game, number: int) -> list[Row]:
    """Poison, the markers that change hands, and damage from each commander, the likeliest first."""
    poison = ChangeCounter(targets=(number,), name="poison", amount=1).offer(game, "Poison +1")
    if (heads := game.sides.sharing_life(number))[1:]:
        # The total is the team's, but a marker or a commander's damage is one player's.
        likeliest = likely_sources(game, number)[:1]
        hits = [
            DamagePage(victim=head.number, source=source.key).offer(game, f"Damage to {head}")
            for source in likeliest
            for head in heads
        ]
        return [[poison, CountersPage(seat=number).offer(game, "Counters"), *hits[:3]]]
    markers = [marker_offer(game, number, marker) for marker in ("monarch", "initiative")]
    sources = [
        DamagePage(victim=number, source=source.key).offer(game, f"From {short_label(game, source.label)}")
        for source in likely_sources(game, number)
    ]
    return [[poison, *markers, *sources[:1]], *spare_rows(sources[1:], 3)]


class LifeForm(LethalForm[Game], name="life.form"):
    targets: Targets

    def ask(self, game: Game) -> FormView:
        return FormView(
            "Change life", [FormField("amount", "−12 loses, +12 gains, =12 sets", "-12", longest=12)]
        )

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
        lose, gain = (
            ChangeLife(targets=self.targets, amount=way * self.amount, once=True) for way in (-1, 1)
        )
        offers = [
            lose.offer(game, f"Lose {self.amount}", "bad"),
            gain.offer(game, f"Gain {self.amount}", "good"),
        ]
        return Panel("Which way?", [offers])

    def after_a_move(self) -> Page[Game]:
        return LifePage(targets=self.targets)


class DrainPage(Page[Game], name="drain.page"):
    seat: int | None = None

    def draw(self, game: Game) -> Panel:
        seat = game.state.living(own_seat(game, self.seat))
        rows = [drains(game, seat.number, total=False)]
        if len(game.sides.opponents(seat.number)) > 1:
            rows.append(drains(game, seat.number, total=True))
        return Panel(
            f"Each opponent of {seat}'s loses the first number, and {seat} gains the second.",
            [*rows, [DrainForm(seat=seat.number).offer(game, "Other…")]],
        )

    def after_a_move(self) -> Page[Game]:
        return Pad()


class DrainForm(LethalForm[Game], name="drain.form"):
    seat: int

    def ask(self, game: Game) -> FormView:
        each = FormField("each", "Each opponent loses", longest=6, holds="number")
        gain = FormField(
            "gain",
            "Life gained",
            "Leave empty for all that they lose",
            required=False,
            longest=6,
            holds="number",
        )
        return FormView(f"{game.state.seat(self.seat)} drains", [each, gain])

    def filled(self, game: Game, answers: Answers) -> Intent:
        each = whole_number(answers["each"], "The loss")
        gain = (
            whole_number(answers["gain"], "The gain")
            if answers["gain"]
            else each * len(game.sides.opponents(self.seat))
        )
        return Drain(seat=self.seat, each=each, gain=gain)


def life_offers(game: Game, *, total: bool = False) -> list[Offer]:
    """An offer of the life page for each total that is still in the game."""
    return [
        Offer(
            _short(game, sharing) + (f" {sharing[0].life}".replace("-", "−") if total else ""),
            life_page(sharing[0].number),
            role="seat",
        )
        for sharing in game.sides.life_groups(game.state.alive)
    ]


@lru_cache(256)
def life_page(number: int) -> LifePage:
    """One player's life page. Every board offers it, so it is made only once."""
    return LifePage(targets=(number,))


def _totals(game: Game, seats: list[Seat]) -> str:
    def total(sharing: list[Seat]) -> str:
        out = "is out" if len(sharing) == 1 else "are out"
        return f"{' & '.join(map(str, sharing))} {out if sharing[0].out else sharing[0].life}"

    return " · ".join(map(total, game.sides.life_groups(seats)))


def _protections(game: Game, seats: Iterable[Seat]) -> list[str]:
    protected = [seat for seat in seats if game.is_protected(seat.number)]
    return [f"🛡️ {seat} is protected: enter life loss only, not damage." for seat in protected]


def _short(game: Game, sharing: list[Seat]) -> str:
    """The names of the players who share a life total, short enough for a button."""
    names = _short_names(tuple(person.name for person in game.seated))
    return " & ".join([names[game.name_of(seat.number)] for seat in sharing])


@lru_cache(1024)
def _short_names(names: tuple[str, ...]) -> dict[str, str]:
    """A short form of each name at a table. Names that begin alike are told apart by how they end."""
    starts = [clipped(name, _NAME) for name in names]
    return {
        name: f"{clipped(name, _NAME - 4)}{name[-4:].lstrip()}" if starts.count(start) > 1 else start
        for name, start in zip(names, starts, strict=True)
    }


def drains(game: Game, number: int, *, total: bool) -> Row:
    """The offers of a drain in which the player gains what each opponent loses, or the `total` of it."""
    times = len(game.sides.opponents(number)) if total else 1
    return [drain_offer(game, number, each, each * times) for each in range(1, 6)]


def drain_offer(game: Game, number: int, each: int, gain: int) -> Offer:
    return Drain(seat=number, each=each, gain=gain).offer(game, f"−{each} +{gain}")


def _changes(game: Game, targets: Targets, *amounts: int) -> list[Offer]:
    return [
        ChangeLife(targets=targets, amount=amount).offer(
            game, signed(amount), "bad" if amount < 0 else "good"
        )
        for amount in amounts
    ]
