"""Notes carry their facts as fields, and a private one reaches nobody else."""

import json

from formats.sparks.emblem import Flip
from podjudge.game.combined_move import CombinedMove
from podjudge.game.game import Game, Person
from podjudge.game.life import ChangeLife, DealDamage
from podjudge.game.lobby import Begin, Invite, Start
from podjudge.game.losing import Eliminate
from podjudge.game.notes import Note
from podjudge.game.turns import EndTurn
from podjudge.game.undo import Redo, Undo

SECRET = "The secret word is heron."


async def begin(seatside, format):
    for move in (Start(format=format), Invite(people=(Person("Sam"), Person("Kim"))), Begin()):
        outcome = await seatside.make(move)
    return outcome


def coded(outcome, code):
    [note] = [note for note in outcome.game.notes if note.code == code]
    return note


async def test_a_change_of_life_says_whose_how_much_and_why(seatside):
    first = (await begin(seatside, "sparks")).game.state.active

    turn = await seatside.make(EndTurn())
    active, lost = turn.game.state.seat(turn.game.state.active), coded(turn, "life")
    assert (lost.seats, lost.life) == ((first,), (active.life, active.life - 1))
    assert lost.detail == "loses 1 life to the DARK emblem"
    assert coded(turn, "reminder").is_only_for(active.number)

    hit = await seatside.make(DealDamage(targets=(active.number,), amount=active.life, by=0))
    assert coded(hit, "damage").life == (active.life, 0)
    assert "→" not in coded(hit, "damage").text
    assert (coded(hit, "recovery").seats, coded(hit, "recovery").detail) == ((active.number,), "0 life")


async def test_a_private_note_is_kept_for_its_audience_alone_until_the_next_turn(seatside, monkeypatch):
    await begin(seatside, "commander")
    secret = Note(text=SECRET, kind="task", audience=(0,))
    monkeypatch.setattr(Game, "life_changed", lambda game, number, before: game.add_note(secret))

    made = [await seatside.make(move) for move in (ChangeLife(targets=(1,), amount=-1), Undo(), Redo())]

    game = made[-1].table.game()
    assert [game.private_notes(number) for number in (0, 1, -1)] == [[secret], [], []]
    assert made[1].game.private_notes(0) == []
    log = await seatside.services.db.all("SELECT move, notes FROM actions")
    public = [json.dumps(list(map(tuple, log))), *((each.game.notes, each.table.recent) for each in made)]
    assert SECRET not in repr([public, made[0].table.public_view(), made[-1].table.public_view()])
    assert (await seatside.make(EndTurn())).game.private_notes(0) == []


async def test_going_out_drops_a_players_earlier_tasks_even_from_the_same_action(seatside):
    first = (await begin(seatside, "sparks")).game.state.active
    moves = Flip(seat=first), Eliminate(seat=first, reason="conceded")

    outcome = await seatside.make(CombinedMove(moves=moves))

    assert any(note.is_only_for(first) for note in outcome.game.notes)
    assert not any(first in note.seats for note in outcome.table.public_view().now)


async def test_a_task_that_comes_of_going_out_is_kept(seatside):
    await begin(seatside, "commander")

    outcome = await seatside.make(Eliminate(seat=1, reason="conceded"))

    assert [note.seats for note in outcome.game.state.lasting] == [(1,)]
