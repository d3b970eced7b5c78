"""Naming commanders, casting them, and where they are."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from formats.commander.sources import (
    Source,
    is_unclaimed_for,
    keyed,
    matching,
    one_of,
    sources,
    unclaimed_key,
)
from formats.commander.state import Commander, CommanderCard, Zone
from podjudge.errors import Refusal
from podjudge.game import limits
from podjudge.words import listed, plural

if TYPE_CHECKING:
    from formats.commander.play import CommanderGame


class NotCastable(Refusal):
    """The commander is not where it could be cast from."""

    def __init__(self, message: str, key: str, rule: str | None) -> None:
        super().__init__(message, rule=rule)
        self.key = key


def set_commanders(game: CommanderGame, number: int, cards: list[CommanderCard]) -> None:
    """Say which cards they are. Casts and damage already counted stay with them."""
    seat = game.state.living(number)
    if not 1 <= len(cards) <= game.most_commanders:
        more = ": there are no partners" if game.most_commanders == 1 else ", or two with ; between them"
        raise Refusal(f"Name one {game.noun}{more}.", rule=game.spec.cite("commander"))
    names = {card.name for card in cards}
    if len({name.casefold() for name in names}) < len(cards):
        raise Refusal("Those are the same card. Name each one once.")
    before = {source.key: source.commander.card for source in sources(game, number)}
    kept = {old.card.name: old for old in seat.commanders if old.card and old.card.name in names}
    spare = [old for old in seat.commanders if old not in kept.values()]
    spare.append(Commander(slot=max(old.slot for old in seat.commanders) + 1))
    seat.commanders = [kept.get(card.name) or spare.pop(0) for card in cards]
    for commander, card in zip(seat.commanders, cards, strict=True):
        commander.card = card
    game.say(f"{seat} plays {listed(card.name for card in cards)}.")
    _reassign_damage(game, before, sources(game, number))


def own_commander(game: CommanderGame, number: int, text: str | None) -> str:
    """The key of this player's commander, or of the partner that was named."""
    own = sources(game, number)
    found = matching(game, text, own) if text else own
    if not found:
        raise Refusal(f"{game.state.seat(number)} has {listed(own)}. /general set changes that.")
    return one_of(game, found).key


def is_own_commander(game: CommanderGame, number: int, text: str) -> bool:
    return bool(matching(game, text, sources(game, number)))


def cast(game: CommanderGame, key: str) -> None:
    source = _in_play(game, key)
    game.check_castable(source)
    if source.commander.zone == "hand":
        game.say(
            f"{source.seat} casts {_own(source)} from their hand, for its plain mana cost.", game.cost_rule
        )
    else:
        game.say(f"{source.seat} casts {_own(source)} for {game.cost(source.commander)}.", game.cost_rule)
        source.commander.casts += 1
    source.commander.zone = "battlefield"
    game.tip(game.after_casting(source.commander))


def move(game: CommanderGame, key: str, zone: Zone) -> None:
    source = _in_play(game, key)
    game.move_commander(source, zone)


def set_casts(game: CommanderGame, key: str, casts: int) -> None:
    source = _in_play(game, key)
    source.commander.casts = limits.within(casts, 0, 99, "The number of casts")
    game.say(f"{source} has been cast {plural(casts, 'time')}, so costs {game.cost(source.commander)}.")


def _in_play(game: CommanderGame, key: str) -> Source:
    source = keyed(game, key)
    game.state.living(source.seat.number)
    return source


def _own(source: Source) -> str:
    return str(source) if source.commander.card else f"their {source.noun}"


def _reassign_damage(
    game: CommanderGame, before: dict[str, CommanderCard | None], after: list[Source]
) -> None:
    """No damage is lost. A dropped partner's is kept under its name, and a claimed card's joins its total."""
    kept = {source.key for source in after}
    dropped = {
        key: unclaimed_key(game, card.name) for key, card in before.items() if card and key not in kept
    }
    for victim in game.state.seats:
        if len(after) > 1 and not any(before.values()) and after[0].key in victim.damage:
            game.tip(f"I count {victim}'s earlier damage as {after[0]}'s. Correct it by hand if it was not.")
        totals = Counter[str]()
        for key, taken in victim.damage.items():
            claimed = (source.key for source in after if is_unclaimed_for(key, str(source)))
            totals[next(claimed, dropped.get(key, key))] += taken
        victim.damage = dict(totals)
