import io
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from podjudge.game.limits import PLAYER_NAME, TOTAL
from podjudge.game.notes import Note
from podjudge.league.chart import draw, short, writable
from podjudge.league.timeline import Course, Timeline, TimelineStep, worth_reading


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("$x^2$", "$x^2$"),
        ("🔥 José 🔥", "José"),
        ("Дмитрий Łukasz", "Дмитрий Łukasz"),
        ("𝓐𝓷𝓪", "Ana"),
        ("李明", ""),
        ("Li 明", ""),
        ("🔥", ""),
    ],
)
def test_a_name_is_written_whole_or_not_at_all(name, written):
    assert writable(name) == written


def test_huge_totals_are_short():
    assert [short(n) for n in (-3, 9999, 10_000, 999_999, TOTAL)] == ["−3", "9999", "10k", "999k", "10.0M"]


@st.composite
def timelines(draw):
    turns = draw(st.lists(st.integers(1, 99_999), min_size=1, max_size=300))
    point = st.tuples(st.floats(0, len(turns)), st.integers(-TOTAL, TOTAL))
    course = st.builds(
        Course,
        name=st.text(min_size=1, max_size=PLAYER_NAME),
        result=st.sampled_from(["win", "draw", "loss"]),
        life=st.lists(point, min_size=1, max_size=20).map(sorted),
        recoveries=st.lists(point, max_size=2),
    )
    return Timeline(turns, draw(st.lists(course, min_size=1, max_size=8)), [], timedelta())


@settings(max_examples=15)
@given(timelines())
def test_any_game_makes_an_opaque_picture_that_suits_a_phone(timeline):
    picture = Image.open(io.BytesIO(draw(timeline)))
    assert picture.mode == "RGB"
    assert picture.height < 1.5 * picture.width


def test_a_long_game_reads_few_states_but_every_milestone_and_both_ends():
    recovery = (Note(text="", code="recovery", seats=(0,)),)
    steps = [TimelineStep(seq, seq // 10, 0, recovery if seq == 1234 else ()) for seq in range(1, 5001)]
    read = worth_reading(steps)
    assert len(read) < 210
    assert {1, 1233, 1234, 5000} <= set(read)
