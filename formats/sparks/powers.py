"""What the format adds to cards: the Bolas penalty, Despark and Respark, death rewards and style points."""

from __future__ import annotations

from typing import TYPE_CHECKING

from formats.sparks import emblem, permanents
from formats.sparks.state import Side, SparksSeat
from podjudge.errors import Refusal
from podjudge.game import limits
from podjudge.game.life import adjust_life
from podjudge.words import listed, plural

if TYPE_CHECKING:
    from formats.sparks.play import Sparks

RESPARK_MODES = {
    "red-green": "pay {R}{G}, then return a target permanent card from your graveyard to the battlefield",
    "blue-green": "pay {U}{G}, return a target nonpermanent card from your graveyard to your hand, "
    "and add two mana of one colour",
}
# What died, and the reward that may be taken instead of proliferating.
DEATH_REWARDS = {
    "planeswalker": "1 life",
    "legendary creature": "+1/+1 counter",
    "legendary enchantment": "1 life",
    "legendary artifact": "Treasure",
    "legendary land": "Treasure",
}
_HAND_SIZE = 7


def is_bolas(game: Sparks, card: str) -> bool:
    name = card.casefold()
    return "bolas" in name if game.option("sparks.bolas") == "any-bolas" else name.startswith("nicol bolas")


def bolas(game: Sparks, number: int, card: str | None = None) -> None:
    """The price of casting a Bolas card. Whether it is fatal is judged after all of it."""
    seat = game.state.living(number)
    if card and not is_bolas(game, card):
        counted = game.spec.options["sparks.bolas"].choices[game.option("sparks.bolas")]
        raise Refusal(
            f"{card} has no penalty. In this game it is for {counted}.", rule=game.spec.cite("bolas")
        )
    adjust_life(game, number, -3, f"for casting {card or 'Bolas'}", "bolas")
    seat.powers_used, seat.bolas_turn = seat.powers_used + 1, game.state.turn
    where = "to exile if it is Fragile" if seat.emblem == "dark" else "to the graveyard"
    game.task(f"{seat}: discard a card, {where}. Sacrifice a nonland permanent, to the graveyard.")
    if seat.emblem == "light":
        game.say(f"{seat} flips to DARK.")
        game.task(f"{seat}: flip your emblem to DARK. You keep your lands.")
        emblem.turn_to(game, seat, "dark")
        emblem.cascade(game, [other for other in game.state.alive if other.emblem == "light"])


def despark(game: Sparks, number: int) -> None:
    seat = _activate(game, number, "Despark", "dark")
    game.task(
        f"{seat}: remove 2 loyalty and pay {{W}}{{B}}, then exile a target permanent of mana value 4 or more."
    )


def respark(game: Sparks, number: int, mode: str | None) -> None:
    seat = _activate(game, number, "Respark", "light")
    effect = RESPARK_MODES[mode] if mode else "either " + "; or ".join(RESPARK_MODES.values())
    game.task(f"{seat}: remove 2 loyalty and {effect}.")


def death_reward(game: Sparks, number: int, died: str, *, proliferate: bool) -> None:
    seat = game.state.living(number)
    reward = "to proliferate" if proliferate else f"the {DEATH_REWARDS[died].removeprefix('1 ')}"
    game.say(f"{seat}'s {died} died, and they choose {reward}.", "death-rewards")
    if proliferate:
        if permanents.can_proliferate(seat):
            permanents.proliferate_own(game, number)
        game.task(f"{seat}: add a counter of each kind to any other permanents and players you choose.")
    elif DEATH_REWARDS[died] == "1 life":
        adjust_life(game, number, 1)
    elif DEATH_REWARDS[died] == "Treasure":
        game.task(f"{seat}: create a Treasure token.")
    else:
        game.task(f"{seat}: put a +1/+1 counter on a target creature you control.")


def style_points(game: Sparks, number: int, *, guru: int = 0, apac: int = 0, euro: int = 0) -> None:
    """Three banked counters for each Guru land revealed from the opening hand, one for each APAC or EURO."""
    seat, rule = game.state.living(number), game.spec.cite("style-points")
    lands = {"Guru": guru, "APAC": apac, "EURO": euro}
    if not in_first_round(game):
        raise Refusal("Style points come from the opening hand. /emblem set corrects a bank.", rule=rule)
    for kind, count in lands.items():
        limits.within(count, 0, _HAND_SIZE, f"The number of {kind} lands")
    if sum(lands.values()) > _HAND_SIZE:
        raise Refusal(f"An opening hand has only {_HAND_SIZE} cards to reveal.", rule=rule)
    earned = 3 * guru + apac + euro
    if earned == seat.style:
        raise Refusal(f"That leaves {seat}'s style points at {earned}. Count every land revealed.", rule=rule)
    if seat.style:
        game.tip(f"This replaces the {seat.style} that {seat} claimed before.")
    seat.bank, seat.style = max(0, seat.bank - seat.style + earned), earned
    revealed = listed(plural(count, f"{kind} land") for kind, count in lands.items() if count)
    game.say(f"{seat} reveals {revealed or 'no lands'}: {seat.bank} in the bank.", "style-points")


def in_first_round(game: Sparks) -> bool:
    """Grace for a table that only now remembers its style points."""
    return game.state.turn <= len(game.state.seats)


def _activate(game: Sparks, number: int, ability: str, side: Side) -> SparksSeat:
    seat, rule = game.state.living(number), game.spec.cite(ability.lower())
    if seat.emblem != side:
        raise Refusal(
            f"{ability} needs a {side.upper()} emblem, and {seat} is {seat.emblem.upper()}.", rule=rule
        )
    if seat.life < 2:
        raise Refusal(f"{ability} costs 2 life, which {seat} cannot pay at {seat.life}.", rule=rule)
    seat.powers_used += 1
    adjust_life(game, number, -2, f"to pay for {ability}", ability.lower())
    return seat
