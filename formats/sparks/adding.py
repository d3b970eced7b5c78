"""Entering permanents: by name, or by their counters if the name is unknown."""

from formats.sparks import naming, permanents
from formats.sparks.naming import Arrival
from formats.sparks.powers import CastBolas, is_bolas
from formats.sparks.state import SparksGame
from podjudge.game.move import Move
from podjudge.game.view import Menu, Offering, Row
from podjudge.words import plural


class Add(Move[SparksGame], name="fade.add"):
    names_cards = True

    seat: int
    cards: tuple[str, ...]
    """As typed, so each may name several."""
    counters: int | None = None

    def apply(self, game: SparksGame) -> None:
        game.state.living(self.seat)
        arriving = self._arrivals(game)
        if not any(arrival.permanent for arrival in arriving):
            reasons = "\n".join(dict.fromkeys(arrival.why_not for arrival in arriving))
            raise Offering(reasons, *self.follow_ups(game), rule=game.spec.cite(arriving[0].rule or "fading"))
        for arrival in arriving:
            if arrival.permanent:
                permanents.enter(game, self.seat, arrival.permanent)
                if arrival.match.corrected:
                    game.tip(f'I read "{arrival.typed}" as {arrival.permanent}.')
            if arrival.why_not:
                game.tip(arrival.why_not, arrival.rule)

    def follow_ups(self, game: SparksGame) -> list[Row]:
        """A menu of counters for each unknown card, and the penalty if Bolas was among them."""
        arriving = self._arrivals(game)
        rows: list[Row] = [self._counters_menu(game, each) for each in arriving if each.unknown][:4]
        if any(each.match.card and is_bolas(game, each.match.card.name) for each in arriving):
            rows.append([CastBolas(seat=self.seat).offer(game, "It was cast: Bolas penalty", "bad")])
        return rows

    def _arrivals(self, game: SparksGame) -> list[Arrival]:
        return naming.arrivals(game.catalogue, ";".join(self.cards), self.counters)

    def _counters_menu(self, game: SparksGame, arrival: Arrival) -> Row:
        meant = [
            Add(seat=self.seat, cards=(name,)).offer(game, f"I meant {name}")
            for name in arrival.match.suggestions
        ]
        counts = [
            Add(seat=self.seat, cards=(arrival.typed,), counters=count).offer(
                game, plural(count, "fade counter")
            )
            for count in range(17)
        ]
        return Menu(f"Counters for {arrival.typed}", meant + counts)
