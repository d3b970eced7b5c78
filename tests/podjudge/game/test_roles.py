"""Hidden roles stay hidden: two games that differ only in them look the same to everyone else."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from cogs.table.board.layout import board
from podjudge.cards.wanted import ANY
from podjudge.errors import Refusal
from podjudge.game import roles
from podjudge.game.agreed_ending import EndGame
from podjudge.game.clock import SetClock
from podjudge.game.elimination import ConfirmLosses, NameStriker
from podjudge.game.game import Person
from podjudge.game.life import ChangeLife
from podjudge.game.lobby import Begin, Invite, Leave, Reseat, Start
from podjudge.game.losing import StillAlive
from podjudge.game.move import Form, Page
from podjudge.game.pages.ending import EndPage
from podjudge.game.pages.private import PrivatePage
from podjudge.game.step import step
from podjudge.game.turns import EndTurn
from podjudge.game.undo import Redo, Undo
from podjudge.game.view import RefusalWithOffers
from podjudge.play.dispatch import Asked, follow
from podjudge.play.export import export
from podjudge.runtime.settings import Settings
from podjudge.services import open_services
from tests.podjudge.game.conftest import NOW, Seatside
from tests.podjudge.game.kit import NAMES, begun
from tests.podjudge.game.moves import random_move
from tests.podjudge.game.test_views import offers_in
from tests.podjudge.homebrew.kit import template
from web.render import Renderer

KINGDOMS = template("kingdoms")
PEOPLE = [Person(name, number) for number, name in enumerate(NAMES, 1)]
ORGANIZER = Person("Olive", 99)


@pytest.fixture
async def tables(data_dir, monkeypatch):
    """Two servers' worth of storage, whose games all have the same secret."""
    monkeypatch.setattr("podjudge.play.tables.secrets.token_bytes", lambda size: bytes(size))
    formats = {"kingdoms": KINGDOMS}
    async with (
        open_services(Settings(data_dir=data_dir / "one"), formats) as one,
        open_services(Settings(data_dir=data_dir / "other"), formats) as other,
    ):
        yield Seatside(one), Seatside(other)


def dealt(game):
    return {seat.number: seat.secret_role for seat in game.state.seats}


async def outcome_of(side, move):
    try:
        return (await side.make(move)).game.notes
    except Refusal as refusal:
        return str(refusal), getattr(refusal, "rows", ())


async def seen_by_all(side):
    table = await side.tables.at(1)
    view, log = table.public_view(), await side.services.games.log(table.id, 1, table.seq)
    reply = board(view)
    pages = [Renderer(table, playing=playing).table(view) for playing in (True, False)]
    return view, reply.content, reply.embeds[0].to_dict(), reply.rows, pages, export(table, log)


async def seen_by(side, person):
    """Every page and form that this person can reach from the board, one of each kind."""
    view, seen = (await side.tables.at(1)).public_view(), {}
    endings = [EndPage(winners=(seat.number,)) for seat in view.seats]
    waiting = [*endings, *(offer.intent for offer in view.prompts + view.offers)]
    while waiting:
        intent = waiting.pop()
        key = intent if intent in endings else type(intent)
        # Still alive may go straight on to its move.
        if not isinstance(intent, Page | Form) or key in seen or intent.intent_name == "alive.page":
            continue
        try:
            reached = await follow(side.tables, side.request(person, organizer=person is ORGANIZER), intent)
        except Refusal as refusal:
            seen[key] = str(refusal)
            continue
        if isinstance(reached, Asked):
            seen[key] = reached.view.title, [replace(field, wanted=ANY) for field in reached.view.fields]
        else:
            seen[key] = reached.panel
            waiting += [offer.intent for offer in offers_in(reached.panel.rows)]
    return seen


@pytest.mark.parametrize("seed", range(8))
async def test_games_that_differ_only_in_hidden_roles_look_the_same_until_one_shows(
    tables, monkeypatch, seed
):
    rng, (one, other), deal = random.Random(seed), tables, roles.deal
    start = Start(format="kingdoms", players=tuple(PEOPLE[: 5 + seed % 2]))
    game = (await one.make(start)).game
    king, onlooker, *rest = (seat.number for seat in game.state.seats)

    def deal_otherwise(game):
        deal(game)
        before, shift = dealt(game), rng.randrange(1, len(rest))
        for number, source in zip(rest, rest[shift:] + rest[:shift], strict=True):
            game.state.seat(number).secret_role = before[source]

    monkeypatch.setattr(roles, "deal", deal_otherwise)
    assert dealt((await other.make(start)).game) != dealt(game)

    for count in range(60):
        assert await seen_by_all(one) == await seen_by_all(other)
        if count % 10 == 0 or game.question():
            for person in (ORGANIZER, PEOPLE[king], PEOPLE[onlooker]):
                assert await seen_by(one, person) == await seen_by(other, person)
        move = rng.choice([Undo(), Redo()]) if rng.random() < 0.1 else random_move(rng, game)
        said = [await outcome_of(side, move) for side in tables]
        game, twin = [(await side.tables.at(1)).game() for side in tables]
        if any(
            each.state.over or sum(seat.role_shown for seat in each.state.seats) > 1 for each in (game, twin)
        ):
            break
        assert said[0] == said[1]
    assert count >= 3


async def test_each_player_is_shown_their_own_role_and_an_organiser_none(tables):
    side, _ = tables
    game = (await side.make(Start(format="kingdoms", players=tuple(PEOPLE[:6])))).game
    for number, role in dealt(game).items():
        shown = await follow(side.tables, side.request(PEOPLE[number]), PrivatePage())
        assert f"Your role is {role}." in str(shown.panel.text)
    shown = await follow(side.tables, side.request(ORGANIZER, organizer=True), PrivatePage())
    assert not any(role in str(shown.panel.text) for role in dealt(game).values())


async def test_undo_deals_nothing_again_however_the_seats_are_moved(tables):
    side, _ = tables
    for move in (Start(format="kingdoms"), Invite(people=tuple(PEOPLE[1:5])), Begin()):
        first = await side.make(move)
    for move in (Undo(), Reseat(), Leave(seat=2), Invite(people=(PEOPLE[2],)), Begin()):
        second = await side.make(move)
    assert dealt(second.game) == dealt(first.game)


@pytest.mark.parametrize("way", ["loss", "abandon"])
async def test_an_ending_that_is_taken_back_is_in_the_log_and_on_the_board(tables, way):
    side, _ = tables
    king = (await side.make(Start(format="kingdoms", players=tuple(PEOPLE[:5])))).game.state.active
    await side.make(ChangeLife(targets=(king,), amount=-50))
    ended = await side.make(EndGame() if way == "abandon" else ConfirmLosses())
    assert all(seat["role"] for seat in export(ended.table, [])["seats"])

    table = (await side.make(Undo())).table

    [entry] = await side.services.games.log(table.id, table.seq, table.seq)
    [warning] = [note for note in entry.notes if note.code == "roles-seen"]
    assert table.public_view().latest[-1] == warning.text
    assert [seat["role"] for seat in export(table, [])["seats"]] == ["King", *[None] * 4]


@pytest.mark.parametrize("way", ["undo", "dispute"])
async def test_a_slip_that_fells_the_king_is_taken_back_with_no_role_shown(tables, way):
    side, _ = tables
    king = (await side.make(Start(format="kingdoms", players=tuple(PEOPLE[:5])))).game.state.active
    slip = await side.make(ChangeLife(targets=(king,), amount=-50))

    mended = await side.make(StillAlive(seats=(king,)) if way == "dispute" else Undo())

    for outcome in (slip, mended):
        assert [seat["role"] for seat in export(outcome.table, [])["seats"]] == ["King", *[None] * 4]
    assert not mended.game.question()


@pytest.mark.parametrize("seed", range(30))
def test_no_loss_shows_a_role_without_a_question_and_a_harmless_one_asks_none(seed):
    game, rng = begun(KINGDOMS, 5 + seed % 2, bytes([seed])), random.Random(seed)
    king = game.state.active
    while not game.state.over:
        victim = rng.choice(game.state.alive).number
        is_harmless = victim != king and len(game.state.alive) == len(game.state.seats)
        step(game, ChangeLife(targets=(victim,), amount=-50))
        assert not game.state.over
        assert not (is_harmless and game.question())
        if choice := game.state.choice:
            step(game, ConfirmLosses() if choice.confirming else NameStriker())


async def test_the_last_turn_of_a_timed_game_ends_only_after_a_question(tables):
    side, _ = tables
    await side.make(Start(format="kingdoms", players=tuple(PEOPLE[:5])))
    await side.make(SetClock(deadline=NOW, stage="time"), organizer=True)
    for _ in range(5):
        await side.make(EndTurn())

    with pytest.raises(RefusalWithOffers) as asked:
        await side.make(EndTurn())

    [offer] = offers_in(asked.value.rows)
    assert (await side.make(offer.intent)).table.status == "finished"


def test_every_player_is_as_likely_to_get_each_role():
    deals = Counter(pair for seed in range(250) for pair in dealt(begun(KINGDOMS, 5, bytes([seed]))).items())
    for (_, role), count in deals.items():
        assert count == pytest.approx(100 if role == "Bandit" else 50, rel=0.4)
    assert len(deals) == 20
