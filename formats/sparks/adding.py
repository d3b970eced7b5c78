"""Entering permanents: by name, or by their counters if the name is unknown."""

from collections.abc import Sequence
from typing import Self

from formats.sparks import battlefield, named_permanents
from formats.sparks.emblem import SetEmblem
from formats.sparks.follow_ups import after_playing
from formats.sparks.named_permanents import Arrival
from formats.sparks.powers import CastBolas, is_bolas
from formats.sparks.state import SparksGame
from podjudge.cards.finder import Found
from podjudge.game.intent import Intent
from podjudge.game.move import Move
from podjudge.game.named_cards import as_it_stands, label_of, remember
from podjudge.game.view import Menu, RefusalWithOffers, Row
from podjudge.words import front_face, plural


class Add(Move[SparksGame], name="fade.add"):
    names_cards = True

    seat: int
    cards: tuple[str, ...]
    """The names as they were typed, so that each may hold several."""
    counters: int | None = None

    def moment(self, game: SparksGame) -> tuple[int, ...]:
        """The newest of these cards that the seat has, so that other cards may enter meanwhile."""
        names = {front_face(name).strip('"') for name in self.cards}
        held = game.state.seat(self.seat).permanents
        return (max((each.id for each in held if str(each) in names), default=0),)

    def why_stale(self, game: SparksGame) -> str:
        return "That was already entered. For another copy, press Add again."

    def together(self, others: Sequence[Intent]) -> Self:
        moments = [each.as_of for each in (self, *others) if isinstance(each, Add)]
        return super().together(others).model_copy(update={"as_of": max(moments)})

    def apply(self, game: SparksGame) -> None:
        game.state.living(self.seat)
        arriving = named_permanents.arrivals(game, self.seat, ";".join(self.cards), self.counters)
        if not any(arrival.permanent for arrival in arriving):
            reasons = "\n".join(dict.fromkeys(arrival.why_not for arrival in arriving))
            rows = [self._other_readings(game, arriving[0].found), *self.follow_ups(game)][-5:]
            raise RefusalWithOffers(
                reasons, *filter(None, rows), code="robust", rule=game.spec.cite(arriving[0].rule or "fading")
            )
        for arrival in arriving:
            if arrival.permanent:
                # For an unknown card, the player is asked for its mana value.
                by_hand = self.counters is not None and arrival.found.card is not None
                battlefield.enter(game, self.seat, arrival.permanent, by_hand=by_hand)
                if arrival.found.slipped:
                    game.tip(f'I read "{arrival.found.typed}" as {arrival.permanent}.')
                if arrival.found.card:
                    remember(game, self.seat, [arrival.permanent.card])
            if arrival.why_not:
                game.tip(arrival.why_not, arrival.rule)

    def follow_ups(self, game: SparksGame) -> list[Row]:
        """A menu of counters for each unknown card, the penalty for Bolas, and what a card may do next."""
        arriving = [named_permanents.arrival(game.catalogue, found, self.counters) for found in game.found]
        rows: list[Row] = [self._counters_menu(game, each) for each in arriving if each.unknown][:4]
        if any(is_bolas(game, card.name) for each in arriving for card in each.found.likely[:1]):
            rows.append([CastBolas(seat=self.seat).offer(game, "It was cast: Bolas penalty", "bad")])
        seat = game.state.seat(self.seat)
        newest = {each.card: each.id for each in seat.permanents}
        cards = (each.found.card for each in arriving if each.found.card)
        played = (after_playing(game, self.seat, card, newest.get(card.name)) for card in cards)
        rows += next(filter(None, played), [])
        if not seat.tracked and 0 < len(seat.entered) <= len(game.found):
            rows.append([SetEmblem(seat=self.seat, dice=False).offer(game, "I keep no dice: no reminders")])
        return rows

    def _other_readings(self, game: SparksGame, found: Found) -> Row:
        """Offers of the permanents whose names start like a token or a spell. Only a refusal is private."""
        return [
            Add(seat=self.seat, cards=(card.name,), question=game.head).offer(
                game, f"I meant {label_of(card)}"
            )
            for card in found.choices
            if named_permanents.is_followed(card)
        ]

    def _counters_menu(self, game: SparksGame, arrival: Arrival) -> Row:
        name = arrival.found.typed
        counts = [
            Add(seat=self.seat, cards=(as_it_stands(name),), counters=count).offer(
                game, plural(count, "fade counter")
            )
            for count in range(17)
        ]
        return Menu(f"Counters for {name}", counts)
