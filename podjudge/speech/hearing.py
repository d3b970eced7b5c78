"""What can be said at a table, and the choice among a clip's transcripts by what each would mean there.

The weights were fitted by logistic regression to tuning lines in synthetic voices, and then rounded.
"""

import inspect
import math
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from podjudge.game.combined_move import CombinedMove
from podjudge.speech.clip import TableVocabulary, Transcript
from podjudge.speech.omissions import sounds_left_out
from podjudge.speech.slips import said
from podjudge.talk.grammar import COST_OF_AN_UNREAD_WORD
from podjudge.talk.hedges import HEDGES
from podjudge.talk.reader import Reader
from podjudge.talk.reading import Reading
from podjudge.talk.words import words_in
from podjudge.words import front_face

# What a reading adds to its transcript's score. Misheard words seldom happen to make a move.
_EACH_MOVE, _AS_THE_PLAINEST, _UNCLEAR, _EACH_COST = 1.6, 1.0, -1.7, -0.13
_MOST_COST = 10
_TOO_FAR_BEHIND = 3
"""A transcript that scores this far below the best that makes sense is not read."""

# The log-odds that a move is what was said: a start, and then the weight of each sign.
_TRUST = 1.8
_BY_LEAD, _BY_FIT, _BY_COST = 0.8, 1.4, -0.35
"""Its log-odds against the other meanings, the model's log-probability for each sound, and its cost."""
_WITH_NO_DECK, _EACH_SOUND_LEFT_OUT, _OVERRULES_SENSE = -0.9, -1.0, -0.7
"""The last is for differing from a plainest transcript that makes sense as it is."""
_NO_TRUST = -3.0
"""The least that one hearing counts for, as where it lacks the meaning. The other cannot make up for it."""
_TRUST_HEARD_ONCE, _TRUST_HEARD_TWICE = 3.1, 1.3
"""What a move needs, to be made without asking."""

_UNWRITTEN = 0.01
"""The share of a meaning's rivals besides, since what was said may be in no transcript."""
_PAUSE, _COST_OF_NO_PAUSES = re.compile(r"[,.!](?= )"), 0.5
_WORTH_OFFERING = 0.1
"""Where the likeliest meaning is no move, the chance at which moves are offered."""
_MOST_OFFERED = 3


class Hearing(NamedTuple):
    """What a clip was taken to say."""

    line: str
    """It is empty if nothing was said."""
    choices: tuple[str, ...] = ()
    """If the line is in doubt, those that the speaker must choose among."""
    is_settled: bool = True
    """If not, the speaker would be asked something or not be understood, so a second hearing may help."""


class _Meaning(NamedTuple):
    """What some of a clip's transcripts would do."""

    share: float
    """Their part of the clip's chance."""
    trust: float
    """The log-odds that it is what was said."""
    reading: Reading
    """Of the best of them."""


def vocabulary(reader: Reader) -> TableVocabulary:
    game = reader.game
    commanders = [name for seat in game.state.seats for name in game.commanders(seat.number)]
    return TableVocabulary(
        words=frozenset(word for word in reader.grammar.words if word.isalpha()),
        samples=_samples(tuple(map(inspect.getfile, reader.phrases.__mro__[:-1]))),
        players=tuple(person.name for person in game.seated),
        cards_in_play=tuple(map(front_face, (*game.cards_on_table(), *commanders))),
        own_cards=tuple(map(front_face, game.own_cards or game.earlier_cards)),
        has_deck=bool(game.own_cards),
        all_cards="\n".join(game.catalogue.real_names),
    )


class ClipHearer:
    """The judge of one clip, which may be heard more than once. No transcript is read twice."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._read = cache(self._reading_of)
        self._hearings: list[dict[str, _Meaning]] = []
        self._plainest = ""

    def hear(self, transcripts: Sequence[Transcript]) -> Hearing:
        """The line that sounds and reads best, by these transcripts and any that it was given before."""
        if transcripts:
            plainest = max(transcripts, key=lambda each: (not each.slips, each.sound)).text
            self._hearings.append(self._meanings(transcripts, plainest))
            self._plainest = self._plainest or plainest
        return self._decided() if self._hearings else Hearing("")

    def _decided(self) -> Hearing:
        likeliest, *_ = ranked = sorted(_pooled(self._hearings), key=lambda meaning: -meaning.share)
        best, moves = likeliest.reading, [each for each in ranked if each.reading.move]
        if best.move:
            is_clear = likeliest.trust >= (_TRUST_HEARD_TWICE if self._hearings[1:] else _TRUST_HEARD_ONCE)
        else:
            is_clear = sum(each.share for each in moves) < _WORTH_OFFERING
            plainly = self._read(self._plainest)
            if best.kind != "doubt" and sounds_left_out(best.line, self._plainest) and not plainly.move:
                best = plainly  # so that the speaker is not told that it was understood
        if is_clear:
            return Hearing(best.line, is_settled=not _is_unclear(best))
        offered = [likeliest, *moves] if likeliest.reading.kind == "doubt" else moves
        return Hearing(best.line, tuple(each.reading.line for each in offered[:_MOST_OFFERED]), False)

    def _meanings(self, transcripts: Sequence[Transcript], plainest: str) -> dict[str, _Meaning]:
        """By what each would do. All transcripts that would change nothing count as one."""
        weights: dict[Transcript, float] = {}
        best = -math.inf
        for each in sorted(transcripts, key=lambda each: -each.score):
            if each.score > best - _TOO_FAR_BEHIND:
                weights[each] = each.score + _sense(self._read(each.text), self._read(plainest))
                best = max(best, min(each.score, weights[each] - _EACH_MOVE))
        chances = {each: math.exp(weight - best) for each, weight in weights.items()}
        alike: dict[str, list[Transcript]] = defaultdict(list)
        for each in sorted(chances, key=chances.__getitem__, reverse=True):
            alike[_effect(self._read(each.text))].append(each)
        meanings = {}
        for effect, group in alike.items():
            share = sum(chances[each] for each in group) / sum(chances.values())
            meanings[effect] = _Meaning(
                share, self._trust(group[0], share, plainest), self._read(group[0].text)
            )
        return meanings

    def _trust(self, transcript: Transcript, share: float, plainest: str) -> float:
        reading, plainly = self._read(transcript.text), self._read(plainest)
        trust = (
            _TRUST
            + _BY_LEAD * math.log(share / (1 - share + _UNWRITTEN))
            + _BY_FIT * transcript.sound / max(1, len(said(transcript.text)))
            + _BY_COST * min(reading.cost, _MOST_COST)
            + _WITH_NO_DECK * (not self._reader.game.own_cards)
        )
        if reading.text == plainly.text:
            return trust
        if _drops_a_hedge(reading, plainly):
            return _NO_TRUST
        trust += _EACH_SOUND_LEFT_OUT * sounds_left_out(transcript.text, plainest)
        return trust + _OVERRULES_SENSE * (plainly.cost < COST_OF_AN_UNREAD_WORD)

    def _reading_of(self, text: str) -> Reading:
        """The model guesses at pauses, as in "Cloudshift, my Kavu", so a costly line is tried with none."""
        reading = self._reader.read(text)
        if reading.cost > _moves(reading) + 1 and _PAUSE.search(text):
            unbroken = self._reader.read(_PAUSE.sub("", text))
            if unbroken.cost + _COST_OF_NO_PAUSES < reading.cost:
                return unbroken
        return reading


def _pooled(hearings: list[dict[str, _Meaning]]) -> list[_Meaning]:
    """Each meaning with its mean share and trust."""
    readings = {effect: meaning.reading for each in reversed(hearings) for effect, meaning in each.items()}
    pooled = []
    for effect, reading in readings.items():
        heard = [each.get(effect, _Meaning(0, _NO_TRUST, reading)) for each in hearings]
        share, trust = (
            fmean(each.share for each in heard),
            fmean(max(_NO_TRUST, each.trust) for each in heard),
        )
        pooled.append(_Meaning(share, trust, reading))
    return pooled


def _sense(reading: Reading, plainly: Reading) -> float:
    return (
        _EACH_MOVE * _moves(reading) * (not _drops_a_hedge(reading, plainly))
        + _AS_THE_PLAINEST * (reading.text == plainly.text)
        + _UNCLEAR * _is_unclear(reading)
        + _EACH_COST * min(reading.cost, _MOST_COST)
    )


def _effect(reading: Reading) -> str:
    return reading.text if reading.kind in ("move", "doubt") else ""


def _moves(reading: Reading) -> int:
    return len(reading.move.moves) if isinstance(reading.move, CombinedMove) else bool(reading.move)


def _is_unclear(reading: Reading) -> bool:
    return reading.kind in ("doubt", "unread")


def _drops_a_hedge(reading: Reading, plainly: Reading) -> bool:
    """Whether it lacks a sign of a question, a denial or a supposition that held the plainest back."""
    return plainly.kind in ("nothing", "question", "doubt") and bool(_hedges(plainly) - _hedges(reading))


def _hedges(reading: Reading) -> set[str]:
    return {word.text for word in words_in(reading.line) if word.text in HEDGES} | ({"?"} & set(reading.line))


@cache
def _samples(modules: tuple[str, ...]) -> str:
    """From the `samples.txt` beside each module that a format's phrases are made of."""
    files = {Path(module).with_name("samples.txt") for module in modules}
    return "\n".join(file.read_text(encoding="utf-8") for file in sorted(files) if file.exists())
