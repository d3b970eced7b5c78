"""The end of a game on the table's word: a win, a draw, or none."""

from podjudge.errors import Refusal
from podjudge.game.game import Game
from podjudge.game.move import Move
from podjudge.game.phase import Phase, require_phase
from podjudge.game.winning import may_win, results_when_drawn, results_when_won_by, wins, with_their_sides
from podjudge.words import listed


class EndGame(Move[Game], name="end"):
    """An ending on the table's word. With neither winners nor a draw, the game is abandoned."""

    during = Phase.UNFINISHED

    winners: tuple[int, ...] = ()
    """The players who won. Their teams, and the roles that win with theirs, win too."""
    draw: bool = False

    def moment(self, game: Game) -> tuple[int, ...]:
        """Whether it is a lobby, so that agreeing to close one never ends a game that has begun since."""
        return (int(game.state.status == "lobby"),)

    def require_fresh(self, game: Game) -> None:
        if self.as_of:
            require_phase(game, Phase.LOBBY if self.as_of[0] else Phase.BEGUN)

    def apply(self, game: Game) -> None:
        state, sides = game.state, game.sides
        state.ruled = game.organizing
        if not (self.winners or self.draw):
            state.status, state.ending = "abandoned", "The game was abandoned. It is not scored."
            game.say(state.ending)
        elif state.status == "lobby":
            raise Refusal("This game has not begun, so it has no result. End it without a winner or a draw.")
        elif not self.winners:
            game.finish(
                results_when_drawn(sides, state.alive),
                f"The table agreed on a draw for {listed(state.alive)}.",
            )
        elif self.draw:
            raise Refusal("A game has a winner or is a draw. Give one of the two.", code="winner_or_draw")
        else:
            for number in self.winners:
                if not may_win(sides, number):
                    state.living(number)
            winners = with_their_sides(sides, self.winners)
            game.finish(results_when_won_by(sides, winners), f"{wins(winners)}, on the table's word.")
