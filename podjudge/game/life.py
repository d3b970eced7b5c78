"""Life and damage."""

from podjudge.errors import Refusal
from podjudge.game import limits
from podjudge.game.counters import add_counters
from podjudge.game.rules import DamageSource, Game


def change_life(game: Game, numbers: list[int], amount: int, by: int) -> None:
    if limits.within(amount, -limits.AMOUNT, limits.AMOUNT, "A life change") == 0:
        raise Refusal("A change of 0 does nothing. Give −3 to lose 3 life, or 3 to gain it.")
    game.state.responsible = by
    for number in numbers:
        adjust_life(game, number, amount)


def set_life(game: Game, numbers: list[int], life: int, by: int) -> None:
    limits.within(life, -limits.AMOUNT, limits.AMOUNT, "A life total")
    game.state.responsible = by
    for number in numbers:
        _move(game, number, life, "is set by hand")


def adjust_life(game: Game, number: int, amount: int, why: str = "", rule: str | None = None) -> None:
    happening = f"{'gains' if amount > 0 else 'loses'} {abs(amount)} life {why}".rstrip()
    _move(game, number, game.state.seat(number).life + amount, happening, rule)


def deal_damage(
    game: Game,
    numbers: list[int],
    amount: int,
    by: int,
    source: DamageSource | None = None,
    *,
    infect: bool = False,
    lifelink: bool = False,
) -> None:
    """Damage to each of these players at once. Lifelink's gain comes before any loss is judged."""
    limits.within(amount, 1, limits.AMOUNT, "Damage")
    game.state.responsible = by
    happening = f"takes {amount} {'infect ' * infect}damage" + (f" from {source.label}" if source else "")
    dealt = 0
    for seat in map(game.state.living, numbers):
        if game.is_protected(seat.number):
            game.say(f"{seat} is protected, so takes no damage.", "protection")
            continue
        if infect:
            game.say(f"{seat} {happening}: {add_counters(game, seat.number, 'poison', amount)} poison.")
        else:
            _move(game, seat.number, seat.life - amount, happening)
        if source:
            game.damage_dealt(seat.number, amount, source)
        dealt += amount
    if lifelink and dealt:
        adjust_life(game, by, dealt, "from lifelink")


def _move(game: Game, number: int, life: int, happening: str, rule: str | None = None) -> None:
    seat = game.state.living(number)
    before, seat.life = seat.life, limits.within(life, -limits.TOTAL, limits.TOTAL, "A life total")
    game.say(f"{seat} {happening}: " + f"{before} → {life}.".replace("-", "−"), rule)
    game.life_changed(number, before)
