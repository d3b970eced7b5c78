"""What a card that has just been played may go on to do, offered so that saying it takes one tap."""

from collections.abc import Callable
from typing import Any

from formats.sparks import battlefield
from formats.sparks.battlefield import Held
from formats.sparks.disguises import Become, BecomeForm
from formats.sparks.effects import Effects, effects
from formats.sparks.permanents import ExileUnder, Remove, SetMultiplier, Steal
from formats.sparks.picking import on_the_table, picks
from formats.sparks.state import SparksGame
from podjudge.cards.card import Card
from podjudge.game.move import GameIntent
from podjudge.game.panels.life import drains
from podjudge.game.panels.parts import pickable
from podjudge.game.view import Offer, Row

_ROWS = 2


def sequels(game: SparksGame, number: int, card: Card) -> list[Row]:
    seat, does = game.state.seat(number), effects(card)
    itself = next((each.id for each in reversed(seat.permanents) if each.card == card.name), None)
    fitting = [held for held in on_the_table(game) if held[1].id != itself and _fits(game, held, does)]
    theirs = [held for held in fitting if held[0] is not seat]
    if does.holds_in_exile and itself:
        return _targets(game, "Exile", theirs, lambda id: ExileUnder(id=id, holder=itself))
    if does.steals:
        holder = itself if does.holds_stolen else None
        return _targets(game, "Take", theirs, lambda id: Steal(ids=(id,), to=number, holder=holder))
    if does.removes:
        verb = "Bounce" if does.bounces else "Remove"
        return _targets(game, verb, theirs, lambda id: Remove(ids=(id,), spared=does.bounces))
    if does.copies and itself:
        names = dict.fromkeys(
            each.copying or each.card for _, each in fitting if battlefield.card_of(game, each)
        )
        copies = [Become(id=itself, card=name).offer(game, f"Copy {name}") for name in names][: 5 * _ROWS - 1]
        return pickable("Copy…", [*copies, BecomeForm(id=itself).offer(game, "Copy another…")], _ROWS)
    if does.drains and len(game.state.alive) > 1:
        return [drains(game, number, total=does.gains_the_total)]
    if does.multiplier == 0:
        return [
            [SetMultiplier(targets="everyone", multiplier=0).offer(game, "Prevent everyone's new counters")]
        ]
    if does.multiplier:
        doubled = SetMultiplier(targets=(number,), multiplier=2 if seat.multiplier < 2 else 4)
        return [[doubled.offer(game, f"Double {seat}'s new counters")]]
    return []


def exile_offers(game: SparksGame, number: int, least: int) -> list[Row]:
    """For the opponents' permanents of at least this mana value."""
    held = [
        (seat, each)
        for seat, each in on_the_table(game)
        if seat.number != number
        and ((card := battlefield.card_of(game, each)) is None or card.mana_value >= least)
    ]
    return _targets(game, "Exile", held, lambda id: Remove(ids=(id,), spared=True))


def _fits(game: SparksGame, held: Held, does: Effects) -> bool:
    return not does.kinds or any(battlefield.is_a(game, held[1], kind) is not False for kind in does.kinds)


def _targets(
    game: SparksGame, verb: str, held: list[Held], intent: Callable[[int], GameIntent[Any]]
) -> list[Row]:
    offers = [
        Offer(f"{verb} {each.label}", each.intent, hint=each.hint) for each in picks(game, held, intent)
    ]
    return pickable(f"{verb}…", offers, _ROWS)
