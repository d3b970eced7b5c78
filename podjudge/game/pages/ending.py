"""Ending a game by the table's word, which always asks first."""

from podjudge.game.agreed_ending import EndGame
from podjudge.game.game import Game
from podjudge.game.move import Page, Who
from podjudge.game.notes import mark
from podjudge.game.phase import Phase
from podjudge.game.view import Menu, Panel, Row, rows_of
from podjudge.game.winning import may_win, wins
from podjudge.words import listed


class EndPage(Page[Game], name="end.page"):
    during = Phase.UNFINISHED

    winners: tuple[int, ...] = ()
    draw_agreed: bool = False

    def draw(self, game: Game) -> Panel:
        keep = PlayOn().offer(game, "Keep playing")
        if self.winners or self.draw_agreed:
            ending = EndGame(winners=self.winners, draw=self.draw_agreed)
            confirm = ending.offer(game, "End game", "bad")
            # Rehearsed, so that the question shows exactly what will be recorded.
            ending.apply(ended := game.rehearsal())
            results = ", ".join(f"{seat}: {seat.result}" for seat in ended.state.seats)
            if game.sides.has_secrets and self.winners:
                results = f"{wins(list(map(mark, self.winners)))}, with anyone whose role shares that win"
            return Panel(f"End the game? {results}.{_warning(game)}", [[confirm, keep]])
        if game.state.status == "lobby":
            return Panel("Close this lobby?", [[EndGame().offer(game, "End game", "bad"), keep]])
        teams = [team for team in game.sides.teams if not all(seat.out for seat in team)]
        results_on_offer = [
            *(EndGame(winners=(team[0].number,)).offer(game, f"{listed(team)} won") for team in teams),
            EndGame(draw=True).offer(game, "Draw"),
        ]
        return Panel(
            f"End the game? With no winner or draw it is abandoned, and not scored.{_warning(game)}",
            [
                [EndGame().offer(game, "End game, unscored", "bad"), keep],
                *rows_of(results_on_offer, 3),
                _several(game),
            ],
        )


def _warning(game: Game) -> str:
    return " Ending it shows every role." if game.sides.has_secrets else ""


def _several(game: Game) -> Row:
    """A menu of winners, where the format's own rule can make several."""
    hopefuls = [seat for seat in game.state.seats if may_win(game.sides, seat.number)]
    offers = [EndGame(winners=(seat.number,)).offer(game, str(seat)) for seat in hopefuls]
    return Menu("Several won", offers, several=True) if game.spec.table.win == "star" else []


class PlayOn(Page[Game], name="end.cancel"):
    during = Phase.ANY
    open_to = Who.ANYONE

    def draw(self, game: Game) -> Panel:
        return Panel("Nothing changed. Play on.")
