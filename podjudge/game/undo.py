"""Undo and redo, which go back to a stored state and never run a rule again."""

from collections.abc import Sequence
from typing import ClassVar

from podjudge.game.game import Game
from podjudge.game.move import Move
from podjudge.game.notes import Note, summary
from podjudge.game.phase import Phase


class Rewind(Move[Game]):
    """An undo or a redo."""

    during = Phase.ANY
    nothing_there: ClassVar[str]

    def notes(self, said: Sequence[Note]) -> list[Note]:
        """The notes for this undo or redo, given those of the move that goes or comes back."""
        raise NotImplementedError


class Undo(Rewind, name="undo"):
    nothing_there = "There is nothing to undo. /game end closes this game."

    def moment(self, game: Game) -> tuple[int, ...]:
        return (game.head,)

    def why_stale(self, game: Game) -> str:
        return "Nothing was undone: the game has moved on since that button. See the board."

    def notes(self, said: Sequence[Note]) -> list[Note]:
        notes = [Note(text=f"Undone: {summary(said)}")]
        if any(note.kind == "task" for note in said):
            notes.append(Note(text="Put back any cards and counters that were moved for it.", kind="tip"))
        return notes


class Redo(Rewind, name="redo"):
    nothing_there = "There is nothing to redo. Redo brings back what Undo has just taken."

    def notes(self, said: Sequence[Note]) -> list[Note]:
        return [Note(text=f"Redone: {summary(said)}"), *(note for note in said if note.kind == "task")]
