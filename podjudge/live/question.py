"""A question about the game at hand, and its answer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from typing import Any, Generic, NamedTuple, Self, TypeVar

from podjudge.game.game import Game
from podjudge.game.log import LogEntry
from podjudge.game.view import Details

_G = TypeVar("_G", bound=Game)

OTHER_CARD = "some other card"
"""The word that stands for the name of a card that is not in play."""

_NUMBERS = {
    word: number
    for number, word in enumerate(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "  # noqa: SIM905
        "sixteen seventeen eighteen nineteen twenty".split()
    )
} | {"thirty": 30, "forty": 40, "fifty": 50}
_LONGEST_NUMBER = 20
_BEFORE_AN_AMOUNT = ("for", "take", "takes", "deal", "deals", "lose", "loses", "pay", "pays", "another")
_WORDS_AFTER = 4
_ALL = ("everyone", "everybody", "everyones", "everybodys", "anyone", "anybody", "totals", "who can")
_BESIDE_THE_ASKER = ("from me", "than me", "by me", "or me", "me or", "for me", "my commander", "my turn")
_OTHER_TEAM = ("other team", "enemy team", "their team", "opposing team")
_TEAMMATE = ("my teammate", "my team mate", "my ally")
_OWN_TEAM = ("we", "us")
_SUPPOSES = ("if", "when", "say", "suppose", "assuming")
_ASKS = (",", "who", "what", "then", "do", "does", "is", "am", "will", "would", "can")


@dataclass(frozen=True)
class Named:
    """The words of a question that name someone or something at the table."""

    word: str
    """The text that stands for them when the topic is looked for: a pronoun, or a stand-in for a name."""
    seat: int | None = None
    """The player, or the commander's owner. None for any other card."""
    card: str = ""
    is_asker: bool = False
    """True for "I", "me" and "my"."""


class Cues(NamedTuple):
    """The words that give a name a part in a sentence, such as that of the player who is attacked."""

    before: frozenset[str]
    """The words that count just before the name."""
    after: frozenset[str]
    """The words that count a few words after it, unless another name comes between."""

    @classmethod
    def of(cls, before: str, after: str) -> "Cues":
        return cls(frozenset(before.split()), frozenset(after.split()))


@dataclass(frozen=True)
class LiveQuestion(Generic[_G]):
    """A question whose topic is known, with the game that it is about."""

    game: _G
    """A copy of the game with the asker as its actor. It has no hidden roles, so none can be given away."""
    private: Details
    """The details that only the asker may see. An answer that uses them must be marked `is_private`."""
    history: Sequence[LogEntry]
    """The latest moves that have not been undone, the newest first."""
    words: tuple[str | Named, ...]
    """The question in lower case, with typos mended and slang spelled out."""

    @property
    def players(self) -> list[int]:
        """The seats that it is about, the likeliest first.

        "Can I attack Ben" is about Ben, "can Ben attack me" about the asker, and "who can I hit" about all.
        """
        others = [each for each in self.names if not each.is_asker and each.seat is not None]
        asker = [each for each in self.names if each.is_asker]
        if not others and (side := self._side_named()):
            return side
        if not others:
            return [] if self.has(*_ALL) and not self.has("me", "my") else _seats(asker)
        is_object = self.has("me", "my") and not self.has(*_BESIDE_THE_ASKER)
        return _seats([*asker, *others] if is_object else others)

    @property
    def supposition(self) -> Self:
        """The clause that starts with "if" or the like, as a question by itself. Without one, the whole."""
        start = next((place for place, word in enumerate(self.words) if word in _SUPPOSES), None)
        if start is None:
            return self
        clause = replace(
            self, words=tuple(takewhile(lambda word: word not in _ASKS, self.words[start + 1 :]))
        )
        return clause if clause.names else self

    @property
    def about(self) -> int | None:
        return next(iter(self.players), None)

    @property
    def players_or_all(self) -> list[int]:
        return self.players or [seat.number for seat in self.game.state.alive]

    @property
    def own_seat(self) -> int | None:
        """The asker's seat, if they have one."""
        return self.game.actor if self.game.state.is_seated(self.game.actor) else None

    @property
    def names(self) -> list[Named]:
        return [word for word in self.words if isinstance(word, Named)]

    @property
    def cards(self) -> list[str]:
        return list(dict.fromkeys(each.card for each in self.names if each.card))

    @property
    def is_about_another_card(self) -> bool:
        """Whether every card that it names is out of play, so that the table knows nothing of it."""
        return OTHER_CARD in self.words and not self.cards

    @property
    def numbers(self) -> list[int]:
        """The numbers in it, whether typed or dictated."""
        words = (word.lstrip("+-") for word in self.words if isinstance(word, str))
        return [
            _NUMBERS[word] if word in _NUMBERS else int(word)
            for word in words
            if word in _NUMBERS or (word.isdecimal() and len(word) <= _LONGEST_NUMBER)
        ]

    @property
    def has_amount(self) -> bool:
        """Whether a number in it is a loss, as in "hits me for 12", and not a total, as in "drops to 0"."""
        amounts = tuple(word for before, word in pairwise(self.words) if before in _BEFORE_AN_AMOUNT)
        return any(replace(self, words=amounts).numbers)

    def has(self, *phrases: str) -> bool:
        text = f" {' '.join(word if isinstance(word, str) else word.word for word in self.words)} "
        return any(f" {phrase} " in text for phrase in phrases)

    def cued(self, cues: Cues) -> list[int]:
        """The seats whose names have one of these cues, in the order in which they are named."""
        found = []
        for place, word in enumerate(self.words):
            if isinstance(word, Named):
                before = self.words[place - 1] if place else ""
                if before in cues.before or not cues.after.isdisjoint(self._words_after(place)):
                    found.append(word)
        return _seats(found)

    def _side_named(self) -> list[int]:
        """The seats that a player in a team means by words such as "the other team"."""
        sides, own = self.game.sides, self.own_seat
        if own is None or not sides.has_teams:
            return []
        if self.has(*_OTHER_TEAM):
            return [seat.number for seat in sides.opponents(own)]
        if self.has(*_TEAMMATE) and not self.has("who"):
            return [seat.number for seat in sides.teammates(own)]
        return [seat.number for seat in sides.team(own)] if self.has(*_OWN_TEAM) else []

    def _words_after(self, place: int) -> Iterable[str]:
        for word in self.words[place + 1 : place + 1 + _WORDS_AFTER]:
            if isinstance(word, Named) or word in (",", "if", "who"):
                return
            yield word


@dataclass(frozen=True)
class LiveAnswer:
    """A topic's answer. It writes people as marks, as a note does."""

    fact: str
    """The first sentence, which settles the question and is true even if the question was misread."""
    more: Sequence[str] = ()
    """Further lines. Empty ones are left out."""
    rule: str | None = None
    """The anchor of the rulebook passage behind it."""
    about: int | None = None
    """The one seat that it is about, if there is one."""
    is_private: bool = False
    """True if only the asker may see it."""
    topic: str = ""
    """The topic's name, which is filled in for it."""
    card: str = ""
    """The first card in play that the question names, which is filled in likewise."""


LiveTopic = Callable[[LiveQuestion[Any]], LiveAnswer | None]
"""The function that answers one topic. With None, it leaves the question to the rulebooks."""


def _seats(names: Iterable[Named]) -> list[int]:
    return list(dict.fromkeys(each.seat for each in names if each.seat is not None))
