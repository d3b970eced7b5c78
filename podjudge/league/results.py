"""The moves by which an organiser records, decides, confirms, voids or restores a game's result."""

from dataclasses import dataclass, replace

from podjudge.errors import Refusal
from podjudge.game import lobby
from podjudge.game.game import Game, Person
from podjudge.game.move import Correction, Move, Opening, Unlogged, Who
from podjudge.game.phase import Phase
from podjudge.game.state import Result
from podjudge.game.targets import find_seat, seats_named, who
from podjudge.game.winning import may_win, results_when_drawn, results_when_won_by, wins, with_their_sides
from podjudge.typed_input import joined_people
from podjudge.words import listed, plural


@dataclass(frozen=True)
class OrganizerVerdict:
    """A result as an organiser typed it."""

    winner: str | None = None
    """One name, or several with commas."""
    draw: bool = False
    losers: str | None = None
    commanders: str | None = None


class RecordGame(Opening, name="result.add"):
    """The move that records a game which was played elsewhere."""

    open_to = Who.ORGANIZER

    players: Unlogged[tuple[Person, ...]]
    """The game's players, in turn order."""
    verdict: Unlogged[OrganizerVerdict]

    def apply(self, game: Game) -> None:
        lobby.invite(game, self.players)
        if len(self.players) not in game.spec.table.sizes:
            raise lobby.TooFewSeats(game)
        if len(self.players) == 1:
            raise Refusal("A result needs two players or more, with commas between them.")
        _decide(game, self.verdict)


class Adjudge(Move[Game], name="result.adjudge"):
    """The move by which an organiser ends a game under way. In a draw, players who are out lose."""

    during = Phase.BEGUN
    open_to = Who.ORGANIZER

    verdict: Unlogged[OrganizerVerdict]

    def apply(self, game: Game) -> None:
        verdict = self.verdict
        if verdict.draw and not verdict.losers:
            drawn = results_when_drawn(game.sides, game.state.alive)
            out = [game.name_of(number) for number, result in drawn.items() if result == "loss"]
            verdict = replace(verdict, losers=joined_people(out))
        game.state.ruled = True
        _decide(game, verdict)


class Confirm(Move[Game], name="result.confirm"):
    """The move by which an organiser confirms the players' own result, which makes it final for them."""

    during = Phase.OVER
    open_to = Who.ORGANIZER
    aside = True

    def apply(self, game: Game) -> None:
        game.state.ruled = True
        game.say("An organiser confirmed the result.")


class Decide(Correction, name="result.set"):
    """The move by which an organiser corrects a finished game's result."""

    verdict: Unlogged[OrganizerVerdict]

    def apply(self, game: Game) -> None:
        _decide(game, self.verdict)


class Void(Correction, name="result.void"):
    """The move that takes a finished game out of the standings."""

    def apply(self, game: Game) -> None:
        if game.state.status != "finished":
            raise Refusal("That result is void already. /result set restores it.", code="already_void")
        game.state.status, game.state.ending = (
            "abandoned",
            "An organiser voided the result. It is not scored.",
        )
        for each in game.state.seats:
            each.result = None
        game.say(game.state.ending)


class Restore(Correction, name="result.restore"):
    """The move that gives a voided game the result that it had."""

    had: Unlogged[tuple[tuple[Person, Result], ...]]

    def apply(self, game: Game) -> None:
        if game.state.status == "finished":
            raise Refusal("That result has been restored already.")
        results = {each.number: dict(self.had)[game.people[each.number]] for each in game.state.seats}
        winners = [each for each in game.state.seats if results[each.number] == "win"]
        game.finish(results, f"{wins(winners) if winners else 'A draw'}: an organiser restored the result.")


def _decide(game: Game, verdict: OrganizerVerdict) -> None:
    """Apply an organiser's verdict to the game. One that names only commanders keeps the result."""
    if verdict.commanders:
        _name_commanders(game, verdict.commanders)
        if game.state.status == "finished" and not (verdict.winner or verdict.draw or verdict.losers):
            return
    if bool(verdict.winner) == verdict.draw:
        raise Refusal("A game has a winner or is a draw. Give one of the two.")
    sides = game.sides
    losers = {seat.number for each in seats_named(game, verdict.losers or "") for seat in sides.team(each)}
    results: dict[int, Result] = {
        each.number: "loss" if each.number in losers else "draw" for each in game.state.seats
    }
    if verdict.draw:
        drawn = [each for each in game.state.seats if each.number not in losers]
        if len(drawn) < 2:
            raise Refusal("A draw is between two players or more.")
        game.finish(results, f"A draw for {listed(drawn)}, on an organiser's word.")
        return
    named = seats_named(game, verdict.winner or "") or (who(game, verdict.winner),)
    if both := [number for number in named if number in losers]:
        raise Refusal(f"{game.state.seat(both[0])} cannot both win and lose.")
    winners = [seat for seat in with_their_sides(sides, named) if seat.number not in losers]
    for seat in [seat for seat in winners if not may_win(sides, seat.number)]:
        seat.out = False
    results |= {seat.number: "win" for seat in winners} if losers else results_when_won_by(sides, winners)
    game.finish(results, f"{wins(winners)}, on an organiser's word.")


def _name_commanders(game: Game, text: str) -> None:
    for number, entry in _by_player(game, text.split(";")):
        if names := [name for name in entry.split("+") if name.strip()]:
            game.name_commanders(number, names)


def _by_player(game: Game, entries: list[str]) -> list[tuple[int, str]]:
    """The entries with their players' numbers. Each names one, as "Ana: Cromat", or they go by seat."""
    seats = game.state.seats
    parted = [entry.partition(":") for entry in entries if entry.strip()]
    if any(colon and find_seat(game, name) is not None for name, colon, _ in parted):
        if not all(colon for _, colon, _ in parted):
            raise Refusal("Put a player's name before each commander, as in Ana: Cromat; Ben: Phelddagrif.")
        return [(who(game, name), cards) for name, _, cards in parted]
    if len(entries) != len(seats):
        raise Refusal(
            f"Give {plural(len(seats), 'commander')} with ; between them, in this order: {listed(seats)}. "
            f"Or name each one's player, as in {seats[0]}: Cromat. Put + between partners."
        )
    return [(each.number, entry) for each, entry in zip(seats, entries, strict=True)]
