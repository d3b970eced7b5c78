"""Who wins, under each of the ways that `table.win` offers."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from podjudge.errors import Refusal
from podjudge.game.sides import Sides
from podjudge.game.state import Result, Seat
from podjudge.spec.roles import Goal, RoleSpec
from podjudge.words import listed

_LEADERS_SIDE: tuple[Goal, ...] = ("leader", "with-leader")
_STANDING = " as the last player standing"


class Victory(NamedTuple):
    winners: list[Seat]
    why: str
    """The words that follow "Ana wins"."""


def victory(sides: Sides, out: Collection[int]) -> Victory | None:
    """The win that there is once these players are out, if any. It reads the hidden roles."""
    alive = [seat for seat in sides.state.seats if seat.number not in out]
    if not (alive and out):
        return None
    match sides.table.win:
        case "target":
            fallen = sides.state.seat(next(iter(out)))
            return Victory([sides.hunter(fallen.number)], f": their target, {fallen}, was eliminated")
        case "star":
            found = _in_a_star(sides, alive, out)
        case "roles":
            found = _by_role(sides, alive)
        case "last":
            found = None
    return found or _last_standing(sides, alive)


def wins(winners: Sequence[object]) -> str:
    """The start of a sentence: "Ana wins", or "Ana and Ben win"."""
    return f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}"


def with_their_sides(sides: Sides, named: Collection[int]) -> list[Seat]:
    """The players who are said to have won, with their teams and all whose role wins with theirs."""
    state = sides.state
    numbers = {seat.number for number in named for seat in sides.team(number)}
    if sides.has_teams and len(numbers) > sides.table.team_size:
        teams = "; ".join(map(listed, sides.teams))
        raise Refusal(
            f"Only one team wins, and teams are neighbours in turn order: {teams}.", code="two_teams_win"
        )
    # Roles come after every refusal, which would otherwise tell of them.
    if len(numbers) == len(state.seats) > 1:
        raise Refusal(
            "That would make everyone a winner. Call it a draw, or name fewer.", code="everyone_wins"
        )
    hopefuls = [seat for seat in state.seats if may_win(sides, seat.number)]
    numbers |= {seat.number for each in named for seat in _role_allies(sides, state.seat(each), hopefuls)}
    return [seat for seat in state.seats if seat.number in numbers]


def may_win(sides: Sides, number: int) -> bool:
    """Whether the player is in the game, or can win although they are out."""
    table = sides.table
    if table.win_when_out and table.win in ("star", "roles"):
        return True
    return any(not seat.out for seat in sides.team(number))


def results_when_won_by(sides: Sides, winners: Sequence[Seat]) -> dict[int, Result]:
    """Each seat's result. The others lose or, where each has one target, only the winners' targets do."""
    results: dict[int, Result] = {seat.number: "loss" for seat in sides.state.seats}
    if sides.table.win == "target":
        beaten = [seat.number for winner in winners for seat in sides.targets(winner.number)]
        results |= {number: "draw" for number in results if number not in beaten}
    return results | {seat.number: "win" for seat in winners}


def results_when_drawn(sides: Sides, drawn: Sequence[Seat]) -> dict[int, Result]:
    """Each seat's result. These players and their teams draw, and everyone else loses."""
    numbers = {seat.number for each in drawn for seat in sides.team(each.number)}
    return {seat.number: "draw" if seat.number in numbers else "loss" for seat in sides.state.seats}


def question(sides: Sides) -> str | None:
    """What the table must say before the players who are falling can go out."""
    state = sides.state
    if (choice := state.choice) is None or state.over:
        return None
    chooser = state.seat(choice.chooser)
    if choice.confirming:
        falling = listed(state.seat(loss.seat) for loss in choice.losses)
        verb = "Is" if len(choice.losses) == 1 else "Are"
        return f"{verb} {falling} really out? That may show hidden roles, so Undo now if it was a slip."
    if sides.table.win == "roles":
        return f"{chooser} falls. Who dealt the last blow? The answer may show hidden roles."
    ways = (f"If {state.seat(loss.seat)}, {sides.hunter(loss.seat)} wins." for loss in choice.losses)
    return f"{chooser} picks who is eliminated first. {' '.join(ways)}"


def true_role(sides: Sides, seat: Seat) -> RoleSpec | None:
    """The seat's role, hidden or not, for the rules alone. It is None in a copy that has no secrets."""
    return sides.role(seat.number, viewer=seat.number)


def _last_standing(sides: Sides, alive: list[Seat]) -> Victory | None:
    team = sides.team(alive[0].number)
    if any(seat not in team for seat in alive):
        return None
    return Victory(team, " as the last team standing" if sides.has_teams else _STANDING)


def _in_a_star(sides: Sides, alive: list[Seat], out: Collection[int]) -> Victory | None:
    hopefuls = sides.state.seats if sides.table.win_when_out else alive
    winners = [seat for seat in hopefuls if all(each.number in out for each in sides.targets(seat.number))]
    return Victory(winners, ": both players across from them are out") if winners else None


def _by_role(sides: Sides, alive: list[Seat]) -> Victory | None:
    roles = [role for seat in alive if (role := true_role(sides, seat))]
    if len(roles) < len(alive):
        return None
    goals, leader = {role.wins for role in roles}, sides.table.leader(len(sides.state.seats))
    hopefuls = sides.state.seats if sides.table.win_when_out else alive
    if len(alive) == 1 and goals <= {"alone", "usurp"}:
        return None
    rebels = [seat for seat in hopefuls if _goal(sides, seat) == "leader-out"]
    if rebels and "leader" not in goals:
        return Victory(rebels, f": {leader} is out")
    winners = _role_allies(sides, alive[0], hopefuls)
    if any(seat not in winners for seat in alive):
        return None
    if goals <= set(_LEADERS_SIDE):
        return Victory(winners, f": everyone left is on {leader}'s side")
    return (
        Victory(winners, f": everyone left has the role {roles[0].name}") if goals == {"together"} else None
    )


def _role_allies(sides: Sides, seat: Seat, among: Sequence[Seat]) -> list[Seat]:
    """Those whose roles win whenever this player's does."""
    goal = _goal(sides, seat)
    if goal in _LEADERS_SIDE:
        return [each for each in among if _goal(sides, each) in _LEADERS_SIDE]
    if goal == "leader-out":
        return [each for each in among if _goal(sides, each) == goal]
    return [each for each in among if goal == "together" and each.secret_role == seat.secret_role]


def _goal(sides: Sides, seat: Seat) -> Goal | None:
    role = true_role(sides, seat)
    return role.wins if role else None
