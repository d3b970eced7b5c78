"""Which side of the emblem a question is about: as it says, else as the asker's seat is, else either."""

import re
from typing import NamedTuple

from formats.sparks.state import Side, SparksSeat
from podjudge.card_rulings.question import MINE, Question
from podjudge.cards.card import Card

_ME = {"i", "my", "me", "we", "our"}
_THEM = {
    "he",
    "she",
    "they",
    "his",
    "her",
    "their",
    "opponent",
    "opponents",
    "player",
    "someone",
    "friend",
    "guy",
    "who",
}
_SIDE = "dark|light|flipped(?= (?:,|so|and|already|earlier|last|yet|now|my emblem))|flipped back(?! to)"
# "Do I go DARK?" does not say that I am.
_WONDERS = re.compile(
    r"\b(?:do|does|will|would) \w{1,20} (?:(?:have|need) to |still )?(?:go|flip|turn|become|send|put)"
    r"(?: me| us| back| to| over){0,3}$"
)
_DENIALS = {"not", "never", "before", "longer", "nobody", "neither"}


class Emblem(NamedTuple):
    side: Side | None
    """The side that is up, or None if it is not known."""
    is_theirs: bool = False
    seat: SparksSeat | None = None
    """The asker's seat, if the card is the asker's and the game has them on this side."""

    @property
    def is_light(self) -> bool:
        return self.side == "light"

    @property
    def told(self) -> str:
        """A clause: `you are DARK`."""
        return f"{'its controller is' if self.is_theirs else 'you are'} {(self.side or 'dark').upper()}"


def emblem_for(question: Question, card: Card) -> Emblem:
    """The emblem of whoever has the card."""
    is_theirs = question.is_theirs(card)
    is_mine = not is_theirs and question.has(f"{MINE} (?:own |new )?@|i \\w{{1,20}} @", card)
    said = _sides_said(question)
    for whose in ["theirs", ""] if is_theirs else ["mine", ""] if is_mine else ["mine", "", "theirs"]:
        if whose in said:
            return (
                Emblem(said[whose], True) if is_theirs or whose == "theirs" else _own(question, said[whose])
            )
    return Emblem(None, True) if is_theirs else _own(question, _seated(question))


def own_side(question: Question) -> Side | None:
    """The side of whoever would use an ability, whoever has the card that it is used on."""
    said = _sides_said(question)
    if question.has("(?:can|could|may) (?:they|he|she|(?:my |an? )?opponents?)"):
        return said.get("theirs")
    return said.get("mine") or said.get("") or _seated(question)


def _own(question: Question, side: Side | None) -> Emblem:
    return Emblem(side, seat=_seat(question) if side == _seated(question) else None)


def _seated(question: Question) -> Side | None:
    seat = _seat(question)
    return seat.emblem if seat else None


def _seat(question: Question) -> SparksSeat | None:
    seat = question.asker.seat if question.asker else None
    return seat if isinstance(seat, SparksSeat) and not seat.out else None


def _sides_said(question: Question) -> dict[str, Side | None]:
    """The last side that the question gives for the asker ("mine"), an opponent ("theirs") or nobody."""
    if question.has("(?:dark|light) (?:or|and|versus) (?:dark|light)"):
        return {"mine": None, "": None, "theirs": None}
    said: dict[str, Side | None] = {}
    for match in question.matches(_SIDE):
        before = match.string[: match.start()].rpartition(",")[2].split()
        after = match.string[match.end() :].split()
        if _WONDERS.search(" ".join(before)):
            continue
        is_light = match[0] in ("light", "flipped")
        if not _DENIALS.isdisjoint(before[-3:]) and not {"dark", "light"} & set(before[-3:]):
            is_light = not is_light
        person = next((word for word in reversed(before) if word in _ME | _THEM), "")
        if after[0] in ("player", "opponent", "guy") and before[-2:-1] not in (["as"], ["am"]):
            person = after[0]
        elif before[-1:] in (["while"], ["when"], ["if"]):
            person = ""
        whose = "mine" if person in _ME else "theirs" if person else ""
        said[whose] = "light" if is_light else "dark"
    return said
