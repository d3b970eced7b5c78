"""Building the view of a game: what all formats share, around what its own format adds."""

from collections.abc import Sequence
from functools import lru_cache

from podjudge.errors import Refusal
from podjudge.game import clock
from podjudge.game.achievements import claim_chips, claim_offers
from podjudge.game.counters import MARKERS
from podjudge.game.dismissing import dismissals
from podjudge.game.game import NOBODY, Game
from podjudge.game.intent import FrontEndAction
from podjudge.game.life import ChangeLife
from podjudge.game.lobby import VERDICTS, Begin, Join, Rematch, has_room
from podjudge.game.names import named_details, named_offer, named_offers, named_rows, note_views
from podjudge.game.notes import Note, summary
from podjudge.game.pages.ending import EndPage
from podjudge.game.pages.life import life_offers, life_page
from podjudge.game.pages.losses import answers, disputes
from podjudge.game.pages.more import DicePage, MorePage
from podjudge.game.pages.private import PrivatePage
from podjudge.game.pages.repeats import repeat_chips, repeat_offers, repeat_shortcuts
from podjudge.game.pages.seating import GuestForm, WhoLeaves
from podjudge.game.phase import NotSeated, Phase, WrongPhase, phase_of
from podjudge.game.state import Seat
from podjudge.game.turns import EndTurn
from podjudge.game.undo import Undo
from podjudge.game.view import Details, Offer, PublicView, RefusalWithOffers, Row, SeatView, TeamView, rows_of
from podjudge.words import listed, plural

_RESULTS = {"win": "🏆 wins", "draw": "draw", "loss": "loss"}
_BADGES = ("🔵", "🔶", "🟩", "💜")  # unlike in shape too, for those who cannot tell the colours apart
_SHOW_BOARD = Offer("Show board", FrontEndAction(what="board"))
CHOOSE_DECK = Offer("Choose deck", FrontEndAction(what="decks"), role="deck")
_WEB = Offer("Web", FrontEndAction(what="link"), role="link")
_LOG = Offer("Log", FrontEndAction(what="log"), role="log")
_DICE = Offer("Roll", DicePage(), role="dice")
_MORE = Offer("More", MorePage(), role="more")
_NO_CHANGE = ChangeLife(targets=(), amount=0)


class GameUnderWay(Refusal):
    """The refusal to open a game in a channel that has one under way."""


def public_view(game: Game, recent: Sequence[Sequence[Note]]) -> PublicView:
    """The view that everyone shares. `recent` holds the notes of the last few moves, the newest last.

    Only `LoadedTable.public_view` calls this, with a game that it has just made for nobody.
    """
    assert game.actor == NOBODY
    state, phase = game.state, phase_of(game)
    entry = game.entry() if phase is Phase.PLAY else None
    active = [seat.number for seat in game.sides.active] if state.status == "playing" else []
    return PublicView(
        game_id=game.id,
        title=game.named(_title(game)),
        status=state.status,
        turn=state.turn,
        seats=[_seat(game, seat, phase, active) for seat in state.seats],
        teams=_teams(game),
        table=named_details(game, _table_details(game)),
        now=note_views(game, _now(game)),
        tips=note_views(game, _tips(game, recent)),
        video=state.video,
        entry=entry and named_offer(game, entry),
        waiting=game.named(state.ending or game.question() or ""),
        latest=[game.named(line) for line in _latest(game, recent)],
        last=note_views(game, recent[-1] if recent else ()),
        deadline=clock.deadline(game),
        last_turns=game.named(clock.last_turns(game)),
        prompts=prompts(game),
        offers=named_offers(game, _offers(game, phase)),
    )


def prompts(game: Game) -> list[Offer]:
    """The offers for whatever the table owes or may dispute."""
    return named_offers(game, [*answers(game), *game.prompts(), *disputes(game), *dismissals(game)])


def shortcuts(game: Game, number: int) -> list[Offer]:
    """One player's own shortcuts, while they are playing."""
    playing = phase_of(game) is Phase.PLAY and not game.state.seat(number).out
    return named_offers(game, [*game.shortcuts(number), *repeat_shortcuts(game)]) if playing else []


def next_steps(refusal: Refusal, game: Game) -> list[Row]:
    """The offers that go with a refusal, given the table's game as it stands."""
    return named_rows(game, _next_steps(refusal, game))


def _next_steps(refusal: Refusal, game: Game) -> Sequence[Row]:
    phase = phase_of(game)
    join = [_join(game)] if (phase is Phase.LOBBY or has_room(game)) and not game.seats_fixed else []
    match refusal, phase:
        case RefusalWithOffers(rows=rows), _:
            return rows
        case NotSeated(), _:
            return [join]
        case GameUnderWay(), _:
            return [[*join, _SHOW_BOARD, EndPage().offer(game, "End it…")]]
        case WrongPhase(), Phase.LOBBY:
            seated, guests = len(game.state.seats), GuestForm().offer(game, "Add guest")
            begin = Begin().offer(game, "Begin solo practice" if seated == 1 else "Begin", "good")
            return [[begin, guests] if seated in game.spec.table.sizes else [guests]]
        case WrongPhase(), Phase.QUESTION:
            return rows_of(prompts(game))
        case WrongPhase(), Phase.OVER if game.state.turn:
            return [[Rematch().offer(game, "Rematch", "main")]]
        case WrongPhase(), Phase.PLAY:
            return [[_SHOW_BOARD]]
    return []


def _title(game: Game) -> str:
    state = game.state
    if state.status == "playing":
        extra = "" if state.resumes_after is None else " (extra)"
        return f"Turn {state.turn} · {game.sides.turn_name(state.active)}{extra}"
    if state.status == "lobby":
        return f"Lobby · {len(state.seats)} of {plural(game.spec.table.max_seats, 'seat')}"
    return "Game over" if state.status == "finished" else "Game abandoned"


def _table_details(game: Game) -> Details:
    state, own = game.state, game.table_details()
    unscored = ["unscored"] if state.casual or (state.turn > 0 and len(state.seats) == 1) else []
    tags = [game.spec.name, *unscored, *own.tags]
    if state.extra_turns and not state.over:
        coming = (number for number in clock.turns_to_come(game)[:1] if number in state.extra_turns)
        tags += [f"extra turn next: {game.sides.turn_name(number)}" for number in coming]
    if state.repeats:
        own.lists["Repeats"] = repeat_chips(game)
    return Details(tags, {} if state.over else own.lists)


def _seat(game: Game, seat: Seat, phase: Phase, active: list[int]) -> SeatView:
    state, details = game.state, game.seat_details(seat.number)
    if state.turn == 0:
        tags = [] if game.people[seat.number].user_id else ["guest"]
        if seat.deck:
            tags.append(f"deck {VERDICTS[seat.deck.verdict]}")
        details = Details(tags, details.lists)
    elif seat.out or state.over:
        details = Details([*_verdict(game, seat), *_role(game, seat)], side=details.side)
    else:
        shared = ["poison"] if game.spec.table.shared_life else []
        own = [name for name in seat.counters if name not in shared]
        details.tags += [*_role(game, seat), *_targets(game, seat), *_counters(seat, own)]
    if seat.claimed:
        details.lists["Claimed"] = claim_chips(seat)
    in_play = phase is Phase.PLAY and not seat.out
    return SeatView(
        number=seat.number,
        name=game.name_of(seat.number),
        life=seat.life if state.turn else None,
        active=seat.number in active,
        out=seat.out,
        result=seat.result,
        details=named_details(game, details),
        pad=_pad(seat.number, _NO_CHANGE.moment(game)) if in_play else None,
        opens=life_page(seat.number) if in_play else None,
    )


@lru_cache(256)
def _pad(number: int, moment: tuple[int, ...]) -> ChangeLife:
    return ChangeLife(targets=(number,), amount=0, as_of=moment)


def _teams(game: Game) -> list[TeamView]:
    shares_life = game.spec.table.shared_life and game.state.turn > 0

    def view(team: list[Seat], number: int) -> TeamView:
        is_poisoned = shares_life and "poison" in team[0].counters and not (team[0].out or game.state.over)
        details = Details(_counters(team[0], ["poison"] if is_poisoned else []))
        return TeamView(number, tuple(seat.number for seat in team), _BADGES[number], shares_life, details)

    teams = game.sides.teams if game.sides.has_teams else []
    by_arrival = sorted(teams, key=lambda team: min(seat.number for seat in team))
    return [view(team, by_arrival.index(team)) for team in teams]


def _counters(seat: Seat, names: list[str]) -> list[str]:
    return [MARKERS[name][0] if name in MARKERS else f"{name} {seat.counters[name]}" for name in names]


def _role(game: Game, seat: Seat) -> list[str]:
    return [f"🎭 {role.name}"] if (role := game.sides.role(seat.number)) else []


def _targets(game: Game, seat: Seat) -> list[str]:
    sides = game.sides
    left = [target for target in sides.targets(seat.number) if not target.out]
    tags = [f"🎯 hunts {listed(left)}"] if left else []
    return [*tags, f"hunted by {sides.hunter(seat.number)}"] if sides.table.win == "target" else tags


def _verdict(game: Game, seat: Seat) -> list[str]:
    if not seat.result:
        return ["out"] if seat.out else []
    points = game.points(seat.number)
    return [_RESULTS[seat.result]] if points is None else [_RESULTS[seat.result], plural(points, "point")]


def _now(game: Game) -> list[Note]:
    state = game.state
    if state.over:
        return []
    opening = [note for note in state.opening if note.kind == "task"]
    tasks = [*opening, *state.lasting, *state.drawn, *state.tasks, *game.owed()]
    return [note for note in tasks if note.code != "question"]


def _tips(game: Game, recent: Sequence[Sequence[Note]]) -> list[Note]:
    """The tips from the start of this turn. They show for a few moves, as some tables never end a turn."""
    opening = game.state.opening
    tips = [note for note in opening if note.kind == "tip"]
    return tips if tips and any(notes[0] == opening[0] for notes in recent if notes) else []


def _latest(game: Game, recent: Sequence[Sequence[Note]]) -> list[str]:
    """A line for each of the last few moves, less what is shown as a task.

    What matters most is told by itself, so that it is never cut off.
    """
    told, tasks = [], [*game.state.lasting, *game.state.drawn, *game.state.tasks]
    for notes in recent:
        weighty = [note for note in notes if note.is_milestone or note.code == "roles-seen"]
        events = weighty or [note for note in notes if note not in tasks]
        told.append(summary(events))
    return list(filter(None, told))[-3:]


def _offers(game: Game, phase: Phase) -> list[Offer]:
    if phase is Phase.LOBBY:
        return [
            _join(game),
            GuestForm().offer(game, "Add guest", role="seating"),
            WhoLeaves().offer(game, "Leave", role="seating"),
            Begin().offer(game, "Begin", "good", role="seating"),
            CHOOSE_DECK,
            *game.lobby_offers(),
            _WEB,
            _DICE,
        ]
    undo = Undo().offer(game, "Undo", role="undo")
    own_role = [PrivatePage().offer(game, "My role")] if game.spec.table.win == "roles" else []
    if phase is Phase.PLAY:
        return [
            # Totals stay in sight on these when a panel pushes the board's top off a phone's screen.
            *life_offers(game, total=True),
            *own_role,
            *game.offers(),
            *repeat_offers(game),
            *claim_offers(game),
            EndTurn().offer(game, "End turn", "main", role="turn"),
            *(_WEB, _DICE, _MORE, undo),
        ]
    if phase is Phase.QUESTION:
        return [*own_role, _DICE, _MORE, undo]
    if not game.state.turn:
        return []
    rematch = Rematch().offer(game, "Rematch", "main", role="rematch")
    claims = claim_offers(game) if game.state.status == "finished" else []
    return [_LOG, rematch] if game.final else [*claims, undo, _LOG, rematch]


def _join(game: Game) -> Offer:
    return Join().offer(game, "Join", "main", role="seating")
