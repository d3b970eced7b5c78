"""A line of table talk, on its way from a front end to the move that it stands for."""

import asyncio
from dataclasses import replace
from typing import Any

from podjudge.errors import Refusal
from podjudge.game.game import Game
from podjudge.game.move import GameIntent, Move
from podjudge.game.phase import Phase, require_phase
from podjudge.game.undo import Rewind
from podjudge.game.view import Menu, Offer, RefusalWithOffers, Row, rows_of
from podjudge.talk.phrases import Phrases
from podjudge.talk.reader import Reader
from podjudge.talk.reading import Reading
from podjudge.words import clipped

_MOST_BUTTONS = 10
_LONGEST_NAME = 5
"""The most words in a name."""


class NothingToDo(Refusal):
    """The answer to a line that was understood, and changes nothing."""


class NotUnderstood(Refusal):
    """The answer to a line whose words fit no phrase."""


class RulesQuestion(NothingToDo):
    """A line that is a question about the rules. A front end that can answers it, in private."""

    def __init__(self, message: str, question: str) -> None:
        super().__init__(message)
        self.question = question


class Say(GameIntent[Game], name="say"):
    """A line of table talk. It is never stored: the log holds the moves that it stood for."""

    during = Phase.ANY
    names_cards = True

    line: str = ""
    """The words that were said. A front end may offer it empty, and send them as the answer `line`."""
    answers: tuple[str, ...] = ()
    """The codes of the buttons that have been pressed to settle it."""
    asked_at: int = 0
    """The game's head when the last of them was offered."""

    async def move(self, game: Game, phrases: type[Phrases]) -> Move[Any]:
        """The move to make, which is good only for this very state. Any other reading is a `Refusal`."""
        reading = await asyncio.to_thread(self._read, game, phrases)
        if reading.kind == "question":
            raise RulesQuestion(reading.text, reading.line)
        if isinstance(reading.move, Rewind):
            return reading.move.model_copy(update={"as_of": (self.asked_at or game.head,)})
        require_phase(game, Phase.PLAY)
        if reading.move:
            return reading.move.model_copy(update={"question": self.asked_at})
        if reading.kind == "doubt" or reading.other_lines:
            raise RefusalWithOffers(reading.text, *self._buttons(game, reading), code="line_in_doubt")
        raise reading.refusal or (NotUnderstood if reading.kind == "unread" else NothingToDo)(reading.text)

    def _read(self, game: Game, phrases: type[Phrases]) -> Reading:
        reader = Reader(game, phrases)
        reading = reader.read(self.line, self.answers)
        is_short = len(self.line.split()) <= _LONGEST_NAME
        if (
            reading.kind == "unread"
            and is_short
            and reader.read(played := f"play {self.line}").kind == "doubt"
        ):
            return replace(reading, other_lines=(played,))  # it may be a card that the data lacks
        return reading

    def _buttons(self, game: Game, reading: Reading) -> list[Row]:
        if reading.other_lines:
            return [
                [Offer(clipped(each, 80), Say(line=each, asked_at=game.head))] for each in reading.other_lines
            ]
        offers = [
            Offer(label, Say(line=reading.line, answers=(*self.answers, code), asked_at=game.head))
            for label, code in reading.answers.items()
        ]
        return [Menu("Pick one", offers)] if len(offers) > _MOST_BUTTONS else [*rows_of(offers, 4)]
