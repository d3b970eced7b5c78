"""The choice among a clip's transcripts, and the steering that produces them."""

import msgspec
import pytest

from harness.table_talk import reader_at
from podjudge.cards.catalogue import Catalogue
from podjudge.speech.clip import Transcript
from podjudge.speech.hearing import ClipHearer, Hearing, vocabulary
from podjudge.speech.lexicon import names_at
from podjudge.speech.omissions import sounds_left_out
from podjudge.speech.respelling import Respelling, with_other_players
from podjudge.speech.slips import said, slips_between
from podjudge.speech.steering import Steering, words_written
from podjudge.speech.word_order import WordOrder

TABLE = {
    "format": "sparks",
    "active": "Ana",
    "seats": [
        {"name": "Ana", "life": 30, "deck": ["Mind Stone", "Sol Ring", "Thragtusk"]},
        {"name": "Ben", "life": 30},
        {"name": "Priya K", "life": 30},
    ],
}


@pytest.fixture
def reader():
    return reader_at(TABLE, "Ana", Catalogue())


def transcripts(*rows):
    """From each one's text, sound and favour."""
    plainest, *_ = max(rows, key=lambda row: row[1])
    return [Transcript(text, sound, favour, slips_between(text, plainest)) for text, sound, favour in rows]


def hearing(reader, *hearings):
    hearer = ClipHearer(reader)
    return [hearer.hear(each) for each in hearings][-1]


def heard(reader, *rows):
    return hearing(reader, transcripts(*rows) if rows else [])


def test_transcripts_that_mean_the_same_add_up(reader):
    rival = ("Ben takes 5", -0.1, 1)
    alike = ("Ben takes 4", 0, 0), ("Ben takes four.", -1, 0), ("Ben takes for.", -1, 0)

    assert heard(reader, alike[0], rival).choices
    assert heard(reader, *alike, rival) == Hearing("Ben takes 4")


def test_two_likely_meanings_are_offered(reader):
    choices = heard(reader, ("Ben takes 13", 0, 0), ("Ben takes 30", -1, 0)).choices

    assert choices == ("Ben takes 13", "Ben takes 30")


def steered(line, sound):
    """A line with no rival, beside a plainest transcript that is as long and makes no sense."""
    return [Transcript(line, sound, 0, 4), Transcript("zug " * len(line.split()), 0, -99, 0)]


def test_a_move_that_fits_the_sound_badly_is_offered_even_with_no_rival_and_sooner_with_no_deck(reader):
    line, with_no_deck = "Ben takes 3", reader_at(TABLE, "Ana", Catalogue(), with_deck=False)

    assert hearing(with_no_deck, steered(line, -3)) == Hearing(line)
    assert hearing(reader, steered(line, -11)) == Hearing(line)
    assert hearing(with_no_deck, steered(line, -11)).choices == (line,)
    assert hearing(reader, steered(line, -20)).choices == (line,)


def test_words_that_do_nothing_count_against_a_move(reader):
    plain, idle = "I gain 3", "Thank you very much Priya I gain 3"

    assert hearing(reader, steered(plain, -1.2 * len(said(plain)))) == Hearing(plain)
    assert hearing(reader, steered(idle, -1.2 * len(said(idle)))).choices == (idle,)


def test_of_two_transcripts_that_score_alike_the_one_that_makes_more_moves_is_first(reader):
    whole = "Ben takes 3, go"

    assert heard(reader, ("Ben takes 3, so", 0, 0), (whole, -1, 2)).line == whole


def test_a_pause_that_spoils_a_line_is_left_out(reader):
    assert heard(reader, ("Hit, Ben, for, 4", 0, 0)) == Hearing("Hit Ben for 4")


def test_no_transcript_is_read_twice(reader, monkeypatch):
    lines, read = [], reader.read
    monkeypatch.setattr(reader, "read", lambda line: lines.append(line) or read(line))
    rivals = transcripts(("Ben takes 13", 0, 0), ("Ben takes 30", -1, 0))

    hearing(reader, rivals, rivals)

    assert sorted(lines) == ["Ben takes 13", "Ben takes 30"]


def test_a_line_that_is_not_understood_is_worth_hearing_again(reader):
    garbled = transcripts(("Zac keepern arca", 0, 0))

    assert not hearing(reader, garbled).is_settled
    assert "Ben takes 3" in hearing(reader, garbled, transcripts(("Ben takes 3", 0, 0))).choices


@pytest.mark.parametrize(
    ("second", "choices"),
    [
        ([("Ben takes 13", 0, 0), ("Ben takes 30", -9, 0)], set()),
        ([("Ben takes 30", 0, 0), ("Ben takes 13", -2, 0)], {"Ben takes 13", "Ben takes 30"}),
        ([("Ben takes 15", 0, 0)], {"Ben takes 13", "Ben takes 30", "Ben takes 15"}),
    ],
    ids=["agrees", "disagrees", "hears something else"],
)
def test_a_second_hearing_settles_a_doubt_only_if_it_agrees(reader, second, choices):
    first = transcripts(("Ben takes 13", 0, 0), ("Ben takes 30", -1, 0))

    result = hearing(reader, first, transcripts(*second))

    assert set(result.choices) == choices
    assert choices or result.line == "Ben takes 13"


@pytest.mark.parametrize("plainest", ["Did I take three now?", "I could take three.", "I don't take three."])
def test_a_hedged_line_that_was_steered_into_a_move_is_not_applied(reader, plainest):
    twice = transcripts(("And I take three now.", -2, 7), (plainest, 0, -19))

    assert hearing(reader, twice).choices
    assert hearing(reader, twice, twice).choices


def test_a_transcript_that_skips_words_loses(reader):
    whole = "3 at Ben, 3 at Priya, then I am done"

    assert heard(reader, ("I am done.", -7, 0), (whole, 0, -11)).line == whole


@pytest.mark.parametrize(
    ("short", "plainest"),
    [("Ben takes 3", "Ben takes three, parse."), ("I gain 5, go", "Fractoscopy, I gain five. Go.")],
)
def test_a_move_that_leaves_out_a_heard_word_is_never_applied_unasked(reader, short, plainest):
    twice = transcripts((short, -3, 4), (plainest, 0, -58))

    assert short in hearing(reader, twice).choices
    assert short in hearing(reader, twice, twice).choices


def test_a_name_that_the_model_would_rather_skip_is_kept(reader):
    whole, short = "Thragtusk, I gain 5", "I gain 5"

    result = hearing(
        reader, [Transcript(short, 3, 0, slips_between(short, whole)), Transcript(whole, 0, 0, 0)]
    )

    assert result == Hearing(whole)


def test_a_line_that_was_not_made_out_is_not_passed_off_as_small_talk(reader):
    plainest = "Zac keepern arca draw 2."

    assert heard(reader, ("Okay.", -7, 8), (plainest, 0, -88)) == Hearing(plainest, is_settled=False)


@pytest.mark.parametrize(
    ("text", "plainest"),
    [
        ("Island, go", "Island though"),
        ("4 to Ted", "Four to 10."),
        ("Sol Ring, pass", "A soul ring and pass"),
    ],
)
def test_other_words_for_the_same_sounds_leave_nothing_out(text, plainest):
    assert sounds_left_out(text, plainest) == 0


@pytest.mark.parametrize(
    ("plainest", "guess"),
    [
        ("Frack dusk, I gain five, then mined stoan.", "Thragtusk, I gain five, then Mind Stone."),
        ("Sorry and do the last one.", "Sorry undo the last one."),
        ("Hitpriya 416", "Hit Priya for sixteen"),
    ],
)
def test_sounds_are_parted_afresh_into_names_and_table_talk(reader, plainest, guess):
    table = vocabulary(reader)

    assert Respelling(table, Steering(table)).guesses(plainest)[0] == guess


def test_sounds_that_are_easily_confused_are_fewer_slips_apart():
    assert slips_between("I gain 2", "eye gain to") == 0
    assert 0 < slips_between("Ben", "pen") < slips_between("Ben", "Len") == 1
    assert slips_between("pass", "parse") < slips_between("pass", "past")


def test_only_a_player_whom_steering_put_in_gets_rivals():
    rivals = with_other_players("Ana takes 3, Ben takes 2", "And takes 3, Ben takes 2", ("Ana", "Ben"))

    assert set(rivals) == {"Ana takes 3, Ben takes 2", "Ben takes 3, Ben takes 2"}


def test_a_me_that_steering_put_in_may_be_any_player():
    assert set(with_other_players("12 to me", "12, 2 and 3", ("Abby", "Ben"))) == {"12 to Abby", "12 to Ben"}
    assert not set(with_other_players("12 to me", "12 to me", ("Abby", "Ben")))


def test_no_transcript_is_no_line(reader):
    assert heard(reader) == Hearing("")


@pytest.mark.parametrize(
    ("likely", "unlikely"),
    [("I gain two", "I came to"), ("hit Priya for four", "hit prior for four"), ("Thragtusk", "frag tusk")],
)
def test_table_talk_and_the_tables_names_are_favoured(reader, likely, unlikely):
    steering = Steering(vocabulary(reader))

    assert steering.final_favour(words_written(likely)) > steering.final_favour(words_written(unlikely)) + 3


def test_a_commanders_first_name_is_likelier_than_a_word_from_the_deck(reader):
    cards = {"cards_in_play": ("Tymna the Weaver",), "own_cards": ("Sol Ring", "Mind Stone")}
    *_, parts = names_at(msgspec.structs.replace(vocabulary(reader), **cards))

    assert max(parts.chances, key=parts.chances.get) == "Tymna"


def test_the_order_of_words_is_learnt_from_whole_lines():
    order = WordOrder("", frozenset())

    assert order.odds(("from", "the"), "command") > order.odds(("from", "the"), "turn") + 3


def test_names_are_respelt_without_their_pauses(reader):
    steering = Steering(vocabulary(reader))

    assert steering.respelt("mind, stone on ben's thrag-tusk. Pass") == "Mind Stone on Ben's Thragtusk. Pass"
