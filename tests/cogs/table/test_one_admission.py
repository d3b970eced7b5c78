"""A press fetches its table once, and the game is parsed once for the move, the reply and the board."""

import inspect
from collections import Counter

import pytest

from cogs.table.board import boards, updater
from harness.simulated.world import said
from podjudge.play.tables import Tables
from podjudge.table import Table


@pytest.fixture
async def counts(pod, world, monkeypatch):
    await pod.start("commander", world.ben)
    counts = Counter()

    def count(owner, method, what):
        original = getattr(owner, method)

        def counted(*args):
            # The board's updater looks for the newest table by itself, after the press has been answered.
            is_updater = inspect.currentframe().f_back.f_globals["__name__"] in (
                boards.__name__,
                updater.__name__,
            )
            if what == "parses" or not is_updater:
                counts[what] += 1
            return original(*args)

        monkeypatch.setattr(owner, method, counted)

    count(Table, "load", "parses")
    count(Tables, "at", "fetches")
    count(Tables, "_holding", "fetches")
    count(type(world.services.db), "all", "reads")
    return counts


async def test_a_page_and_a_life_tap_on_it(pod, counts):
    await pod.do("life", amount=1)  # the server's organiser role is read once, and then remembered
    counts.clear()
    panel = await pod.press("Ben 40")
    assert counts == {"fetches": 1, "parses": 1}

    counts.clear()
    await pod.press("−1", on=panel)
    assert counts == {"fetches": 1, "parses": 1}
    assert "Ben · 39" in said(pod.board)


async def test_a_move_on_the_board(pod, counts):
    await pod.press("End turn")
    assert (counts["fetches"], counts["parses"]) == (1, 1)


async def test_a_command_hands_on_the_game_in_which_it_looked_up_a_name(pod, counts):
    await pod.do("life", amount=-1, player="Ben")
    # The second fetch is under the channel's lock, to see that no other move has come first.
    assert (counts["fetches"], counts["parses"]) == (2, 1)
