"""The search for a clip's likeliest transcripts: a beam search that the table's vocabulary steers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from heapq import nlargest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from podjudge.cards.names.plain_forms import key_of
from podjudge.speech.clip import BYTES_A_SECOND, TableVocabulary, Transcript
from podjudge.speech.model import END, START, Decoding, Floats, SpeechModel
from podjudge.speech.respelling import Respelling, with_other_players
from podjudge.speech.slips import said, slips_between
from podjudge.speech.steering import Steering, Words, repeats_itself, words_written
from podjudge.talk.numbers import NUMBER_WORDS

_BEAM = 6
_CLOSER_TO_THE_SOUND = 2
"""How many more drafts are kept by half their favour. Fluent table talk would otherwise crowd them out."""
_AT_THE_START = 3
"""How many times wider the search is for the first token, whose sound is the most often lost in noise."""
_MOST_ENDING_ALIKE = 3
"""Drafts that end in the same two words go on alike, and would crowd out other ways to go on."""
_TOKENS_TRIED = 10
"""After each draft: the likeliest of all, and as many again of those that carry on a name."""
_HOPELESS = 10
"""A token or a draft that scores this far below the best is dropped."""
_NOT_WORTH_TRYING = 14
"""A token that puts its draft this far behind is dropped before it is steered, which is the slow part."""
_SETTLED = 5
"""The search stops when no draft is within this of the best that has ended."""
_END_WEIGHT = 4
"""The model never rules out an early end, and a transcript that stops short is spared its words' cost."""
_SURELY_OVER = -0.3
"""Where the end is likelier than this, the model goes on only by saying the line again."""
_SURELY_NOT_OVER = -4
_EACH_SOUND_WRITTEN = 0.5
"""In choosing the plainest. An unknown name has so many spellings that to skip it can beat each of them."""
_MOST_GUESSES, _NO_RIVAL = 6, 4
_USUAL_FOR_A_SLIP = 2.5
"""About what the model charges a right guess for each."""
_TOKENS_A_SECOND, _SPARE_TOKENS = 7, 6
_LONGEST_TOKEN = 12
_PLAIN = re.compile(r" ?[A-Za-z0-9]*|[.,?!'-]")
_NEVER_SAID = re.compile(r"(?<![A-Za-z])-$|\d[.']\d$|\d[A-Za-z]+$|[A-Za-z]\d$|  ")
"""A score, a decimal or a code such as 10mph. Otherwise "one to Will" would be written as 1-2."""


class _Draft(NamedTuple):
    """A transcript so far."""

    score: float = 0
    sound: float = 0
    text: str = ""
    words: Words = ()
    row: int = 0
    """Where the draft that it grew from stood in the last step."""
    token: int = START


class TranscriptSearch:
    """The search, with what it keeps of one model's tokens."""

    def __init__(self, model: SpeechModel) -> None:
        self._model = model
        self._barred = np.array([0 if _PLAIN.fullmatch(each) else -np.inf for each in model.tokens], "f")
        self._by_letters: dict[str, list[int]] = defaultdict(list)
        for number, token in enumerate(model.tokens):
            if not self._barred[number] and (letters := key_of(token)):
                self._by_letters[letters].append(number)

    def transcripts(self, clip: bytes, table: TableVocabulary) -> list[Transcript]:
        """There are none if nothing was said. The plainest is always among them."""
        decoding, steering = Decoding(self._model, clip), Steering(table)
        respelling = Respelling(table, steering)  # even for an empty clip, which is sent to get things ready
        if not (ended := self._searched(decoding, steering, len(clip))):
            return []
        finalists = _Finalists(ended, steering)
        finalists.add_guesses(finalists.guesses(respelling, table.players), decoding)
        return finalists.all

    def _searched(self, decoding: Decoding, steering: Steering, size: int) -> list[_Draft]:
        beam, ended = [_Draft()], list[_Draft]()
        greedy_row: int | None = 0
        for steps_left in reversed(range(_SPARE_TOKENS + _TOKENS_A_SECOND * size // BYTES_A_SECOND)):
            odds = decoding.advance([draft.row for draft in beam], [draft.token for draft in beam])
            grown: list[_Draft] = []
            least = max(draft.score + odds[row].max() for row, draft in enumerate(beam)) - _NOT_WORTH_TRYING
            for row, draft in enumerate(beam):
                end = float(odds[row, END])
                if draft.words and (end > _SURELY_NOT_OVER or not steps_left):
                    sound = draft.sound + _END_WEIGHT * end
                    score = sound + steering.final_favour(draft.words)
                    ended.append(draft._replace(score=score, sound=sound, token=END))
                if end < _SURELY_OVER:
                    grown += self._grown(draft, row, odds[row] + self._barred, steering, least)
            beam = _best(grown, _BEAM * _widening(beam[0]))
            if greedy_row is not None:
                greedy_row = _keep_greedy(beam, [each for each in grown if each.row == greedy_row])
            if not beam or (ended and greedy_row is None and _cannot_catch_up(beam, ended)):
                break
        return _best(ended, _BEAM)

    def _grown(
        self, draft: _Draft, row: int, odds: Floats, steering: Steering, least: float
    ) -> Iterator[_Draft]:
        starts = {
            end[: length + 1] for end in steering.endings(draft.words) for length in range(_LONGEST_TOKEN)
        }
        in_names = np.array([token for start in starts for token in self._by_letters.get(start, ())], int)
        likely = np.flatnonzero(odds > odds.max() - _HOPELESS)
        count = _TOKENS_TRIED * _widening(draft)
        least_odds = min(least - draft.score, odds.max() - 1)
        for token in {*_likeliest(likely, odds, count), *_likeliest(in_names, odds, count)}:
            if odds[token] < least_odds:
                continue
            text, sound = draft.text + self._model.tokens[token], draft.sound + float(odds[token])
            if _NEVER_SAID.search(text):
                continue
            words = words_written(text)
            yield _Draft(
                sound + steering.favour(words, whole=text[-1] in ".,?!"), sound, text, words, row, token
            )


class _Finalists:
    """A clip's transcripts: the drafts that ended, and guesses at what the search may have missed."""

    def __init__(self, ended: list[_Draft], steering: Steering) -> None:
        self._ended, self._steering = ended, steering
        self._plainest = max(ended, key=_plainness)
        self.all = [self._transcript(draft.text, draft.sound) for draft in ended]

    def add_guesses(self, texts: Iterable[str], decoding: Decoding) -> None:
        """Only those that could matter are put to the model."""
        seen = set(map(_as_said, self._ended))
        guesses: dict[str, float] = {}
        for text in texts:
            if (as_said := _as_said(_Draft(text=text, words=words_written(text), token=END))) not in seen:
                seen.add(as_said)
                guess = self._transcript(text, self._plainest.sound)
                guesses[text] = guess._replace(
                    sound=guess.sound - _USUAL_FOR_A_SLIP * (1 + guess.slips)
                ).score
        least = max([*guesses.values(), *(each.score for each in self.all)]) - _NO_RIVAL
        hopeful = [
            text for text in nlargest(_MOST_GUESSES, guesses, guesses.__getitem__) if guesses[text] > least
        ]
        for text, sound in zip(hopeful, decoding.odds_of(hopeful), strict=True):
            self.all.append(self._transcript(text, min(sound, self._plainest.sound - 1)))

    def guesses(self, respelling: Respelling, players: tuple[str, ...]) -> Iterator[str]:
        for text in dict.fromkeys((self._plainest.text, max(self._ended, key=_halfway).text)):
            yield from respelling.guesses(text)
        yield from with_other_players(max(self._ended).text.strip(), self._plainest.text, players)

    def _transcript(self, text: str, sound: float) -> Transcript:
        return Transcript(
            self._steering.respelt(text),
            sound,
            self._steering.final_favour(words_written(text)),
            slips_between(text, self._plainest.text),
        )


def _keep_greedy(beam: list[_Draft], grown: list[_Draft]) -> int | None:
    """Keep in the beam the draft that always takes the model's likeliest token. Gives its row, until it ends.

    A draft that skips a hard first name gets ahead of every draft that spells it, and would leave none.
    """
    greedy = max(grown, key=lambda draft: draft.sound, default=None)
    if not greedy or repeats_itself(greedy.words):
        return None
    if greedy.text not in (texts := [draft.text for draft in beam]):
        beam.append(greedy)
    return [*texts, greedy.text].index(greedy.text)


def _cannot_catch_up(beam: list[_Draft], ended: list[_Draft]) -> bool:
    going, gone = (max(draft.sound for draft in drafts) for drafts in (beam, ended))
    return beam[0].score < max(ended).score - _SETTLED and going < gone


def _widening(draft: _Draft) -> int:
    return _AT_THE_START if draft.token == START else 1


def _likeliest(tokens: NDArray[np.intp], odds: Floats, count: int) -> list[int]:
    return [int(token) for token in tokens[np.argsort(-odds[tokens])[:count]]]


def _best(drafts: list[_Draft], count: int) -> list[_Draft]:
    """The few that score best, and the one that sounds best. Those that are said alike count as one."""
    if not drafts:
        return []
    best: dict[tuple[str, bool], _Draft] = {}
    least, least_halfway = max(drafts).score - _HOPELESS, max(map(_halfway, drafts)) - _HOPELESS / 2
    hopeful = (each for each in drafts if each.score > least or _halfway(each) > least_halfway)
    for draft in sorted(hopeful, reverse=True):
        if first := best.get(key := _as_said(draft)):
            more = float(np.logaddexp(0, draft.score - first.score))
            best[key] = first._replace(score=first.score + more, sound=first.sound + more)
        else:
            best[key] = draft
    kept: dict[tuple[str, bool], _Draft] = {}
    endings = Counter[Words]()
    for key, draft in sorted(best.items(), key=lambda pair: pair[1], reverse=True):
        endings[ending := draft.words[-2:]] += 1
        if len(kept) < count and (draft.token == END or endings[ending] <= _MOST_ENDING_ALIKE):
            kept[key] = draft
    closer = sorted(best.values(), key=_halfway, reverse=True)[: _CLOSER_TO_THE_SOUND + 1]
    plainest = max(drafts, key=_plainness if drafts[0].token == END else lambda draft: draft.sound)
    for draft in (*closer, plainest):
        kept.setdefault(_as_said(draft), draft)
    return list(kept.values())


def _plainness(draft: _Draft) -> float:
    return draft.sound + _EACH_SOUND_WRITTEN * len(said(draft.text))


def _halfway(draft: _Draft) -> float:
    return (draft.score + draft.sound) / 2


def _as_said(draft: _Draft) -> tuple[str, bool]:
    """A draft's letters and numbers, however they are written, and whether its last word may go on."""
    words = (str(NUMBER_WORDS.get(word, word)) for word in draft.words)
    letters = "".join(f"({word})" if word.isdecimal() else word for word in words)
    return letters, draft.token == END or draft.text[-1].isalnum()
