"""What organisers type into a format's forms."""

import pytest

from podjudge.cards.catalogue import Catalogue
from podjudge.homebrew.file import FormatDraft
from podjudge.homebrew.questions import CardPoints, Number, Scoring, Seats
from podjudge.spec.mistakes import Mistake
from tests.podjudge.homebrew.kit import brewed

SCORING, SEATS, LIFE = Scoring("table.points", ""), Seats("table.seats", ""), Number("table.life", "")


def read(question, answer, base="commander"):
    return list(question.read(answer, FormatDraft(brewed("", base), {}), Catalogue()).values())


@pytest.mark.parametrize(
    "answer", ["3, 1, 0", "3-1-0", "win 3, loss 0, draw 1", "0 for a loss, 1 for a tie, 3 for a win."]
)
def test_points_go_to_the_results_that_are_named(answer):
    assert read(SCORING, answer) == [{"win": 3, "draw": 1, "loss": 0}]


@pytest.mark.parametrize(
    ("answer", "seats"),
    [("4", [4, 4]), ("up to 4", [2, 4]), ("At least 3", [3, 8]), ("3+", [3, 8]), ("min 3, max 5", [3, 5])],
)
def test_one_number_of_players_may_be_a_bound(answer, seats):
    assert read(SEATS, answer) == seats


@pytest.mark.parametrize(
    ("question", "answer"), [(SCORING, "1, 0.5"), (SCORING, "3, loss 0, 1"), (LIFE, "2,5"), (LIFE, "2.5")]
)
def test_what_could_be_misread_is_refused(question, answer):
    with pytest.raises(Mistake, match="whole number"):
        read(question, answer)


def test_points_that_the_base_has_cannot_be_left_out(snapshot):
    assert read(SCORING, "") == [None]
    with pytest.raises(Mistake) as mistake:
        read(SCORING, "", "revolution")
    assert str(mistake.value) == snapshot


@pytest.mark.parametrize(
    ("answer", "life"), [("30", 30), ("30 life", 30), ("30 Life each.", 30), ("1,000", 1000)]
)
def test_a_number_may_have_its_unit(answer, life):
    assert read(LIFE, answer) == [life]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        *((LIFE, answer) for answer in ("3o", "3 O", "l5", "2k", "2 hundred", "40ish", "3½")),
        *((SEATS, answer) for answer in ("3 to four", "2v2", "more than 3", "under 5", "2 or 4", "4o")),
        *((SCORING, answer) for answer in ("1o, 1, 0", "3, .5, 0", "3, 1½, 0")),
        (CardPoints("deck.points", ""), "1,000 Sol Ring"),
    ],
)
def test_no_part_of_an_answer_is_passed_over(question, answer):
    with pytest.raises(Mistake):
        read(question, answer)
