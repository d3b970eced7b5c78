"""The offers for what a card that has just been played may go on to do, so that saying it takes one tap."""

from dataclasses import replace
from functools import partial

from formats.sparks import battlefield
from formats.sparks.copies import Become, BecomeForm
from formats.sparks.permanents import ExileUnder, Remove, Reset, SetMultiplier, Steal
from formats.sparks.picking import on_the_table, picks
from formats.sparks.state import SparksGame
from podjudge.cards.card import Card
from podjudge.cards.oracle.on_permanents import PermanentAction, PermanentEffects, effects
from podjudge.cards.oracle.targeting import Targeting
from podjudge.game.move import Move
from podjudge.game.named_cards import label_of
from podjudge.game.pages.life import drain_offer, drains
from podjudge.game.pages.parts import pickable
from podjudge.game.view import Offer, Row

_ROWS = 2
_VERBS: dict[PermanentAction, str] = {
    "destroy": "Remove",
    "exile": "Exile",
    "hold": "Exile",
    "bounce": "Bounce",
    "tuck": "Tuck",
    "flicker": "Flicker",
    "flicker and keep": "Flicker",
    "take": "Take",
    "borrow": "Borrow",
}


def after_playing(game: SparksGame, number: int, card: Card, itself: int | None) -> list[Row]:
    """The offers for what a card may do. `itself` is the permanent that it became, if that is counted."""
    seat, does = game.state.seat(number), effects(card)
    rows = _on_permanents(game, number, does, itself)
    if does.drains and len(game.state.alive) > 1:
        fixed = does.drain and [drain_offer(game, number, *does.drain)]
        rows.append(fixed or drains(game, number, total=does.gains_the_total))
    if any(each.id == itself and each.multiplying for each in seat.permanents):
        return rows
    if does.multiplier == 0:
        prevented = SetMultiplier(targets="everyone", multiplier=0)
        rows.append([prevented.offer(game, "Prevent everyone's new counters")])
    elif does.multiplier and seat.multiplier in (1, 2) and "Class" not in card.subtypes:
        doubled = SetMultiplier(targets=(number,), multiplier=2 if seat.multiplier == 1 else 4)
        rows.append([doubled.offer(game, f"Double {seat}'s new counters")])
    return rows


def after_entering(game: SparksGame, id: int) -> list[Row]:
    """The offers for a permanent that has entered afresh, or as a copy."""
    for seat, permanent in battlefield.everything(game):
        if permanent.id == id and permanent.face_down:
            return [[BecomeForm(id=id).offer(game, "It is face up, as…", "main")]]
        if permanent.id == id and (card := battlefield.card_of(game, permanent)):
            return after_playing(game, seat.number, card, id)
    return []


def exile_offers(game: SparksGame, number: int, least: int) -> list[Row]:
    """The offers to exile the opponents' permanents of at least this mana value."""
    return _on_permanents(game, number, PermanentEffects((("exile", Targeting(least=least)),)), None)


def _on_permanents(game: SparksGame, number: int, does: PermanentEffects, itself: int | None) -> list[Row]:
    offers = list[Offer]()
    for deed, aim in does.deeds:
        held = [
            (seat, each)
            for seat, each in on_the_table(game)
            if each.id != itself
            and aim.fits(battlefield.looks(game, each))
            and _is_offered(deed, aim, number, (seat, each))
        ]
        if deed != "copy":
            holder = itself if deed == "hold" or does.holds_stolen else None
            moves = picks(game, held, partial(move_for, deed, number, holder))
            offers += [replace(each, label=f"{_VERBS[deed]} {each.label}") for each in moves]
        elif itself:
            cards = filter(None, (battlefield.card_of(game, each) for _, each in held))
            offers += [
                Become(id=itself, card=each.name).offer(game, f"Copy {label_of(each)}") for each in cards
            ]
    offers = list({offer.intent: offer for offer in offers}.values())
    if does.copies and itself:
        offers = [*offers[: 5 * _ROWS - 1], BecomeForm(id=itself).offer(game, "Copy another…")]
    return pickable("What does it do?", offers, _ROWS)


def _is_offered(deed: PermanentAction, aim: Targeting, number: int, held: battlefield.Held) -> bool:
    """Whether to offer this permanent. A player's own is offered for harm only if the card asks for it."""
    seat, permanent = held
    if aim.own:
        return number == (battlefield.owner_of(seat, permanent) if aim.by_owner else seat.number)
    return number != seat.number or deed in ("copy", "flicker", "flicker and keep")


def move_for(deed: PermanentAction, number: int, holder: int | None, id: int) -> Move[SparksGame]:
    """The move by which this player's card does that to a permanent. It may last as long as a `holder`."""
    match deed:
        case "take":
            return Steal(ids=(id,), to=number, holder=holder)
        case "borrow":
            return Steal(ids=(id,), to=number, this_turn=True)
        case "flicker":
            return Reset(ids=(id,))
        case "flicker and keep":
            return Reset(ids=(id,), to=number)
        case "hold" if holder:
            return ExileUnder(id=id, holder=holder)
    return Remove(ids=(id,), spared=deed != "destroy")
