"""The players whom words may name: by name, by a part or the sound of it, or by their commander."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from string import digits
from typing import Literal

from rapidfuzz.distance import OSA

from podjudge.cards.names.plain_forms import key_of, words_of
from podjudge.cards.names.sounds import likeness_by_sound, sound_of
from podjudge.cards.names.typo_scoring import SMALL_WORDS
from podjudge.game.game import Game
from podjudge.talk.numbers import is_number
from podjudge.words import front_face

_PARTS = re.compile(r"[A-Z]?[a-z]+|[A-Z]{1,32}(?![a-z])")
_LETTERS = dict(zip("013457", "oieast", strict=True))
_LEET = re.compile(r"(?<=[A-Za-z])[013457](?=[A-Za-z])")
"""A digit that stands for a letter, as in k1ng."""
_SHORTEST_START = 3
_LONG_NAME = 5
_HOMOPHONE = 1.4
_SURELY, _PERHAPS = 0.88, 0.66

PlayerKind = Literal[
    "named",
    "me",
    "you",
    "they",
    "everyone",
    "opponents",
    "my opponents",
    "others",
    "you two",
    "someone",
    "we",
    "opponent",
    "teammate",
    "target",
    "targets",
    "team",
    "other team",
]


@dataclass(frozen=True)
class PlayerMention:
    """Words that stand for a player or a group. Whom a pronoun means is settled later."""

    kind: PlayerKind
    seats: tuple[int, ...] = ()
    """For a name, each seat that it may mean."""
    sure: bool = True
    by_commander: bool = False
    of: "PlayerMention | None" = None
    """For a team, the player whose team it is."""
    but: "tuple[PlayerMention, ...]" = ()


class PlayerNames:
    """The names that the seats of one table go by. `is_ordinary` tells a word that is seldom a name."""

    def __init__(self, game: Game, is_ordinary: Callable[[str], bool]) -> None:
        self._is_ordinary = is_ordinary
        names = {seat.number: game.people[seat.number].name.replace("_", " ") for seat in game.state.seats}
        self._whole = {number: key_of(name) for number, name in names.items()}
        self._parts = {
            number: {
                *words_of(name).split(),
                *words_of(plain := _LEET.sub(lambda digit: _LETTERS[digit[0]], name)).split(),
                key_of(plain),
                *map(str.lower, _PARTS.findall(name)),
                key_of(name).strip(digits),
                *_initials(name),
            }
            for number, name in names.items()
        }
        self._commanders = {
            number: {key for name in game.commanders(number) for key in _short_names(name)}
            for number in names
        }
        self._own_commanders = self._commanders.get(game.actor, set())
        self.has_teams = game.sides.has_teams
        self._roles = {number: key_of(role.name) for number in names if (role := game.sides.role(number))}

    def with_role(self, text: str) -> PlayerMention | None:
        """Whom words such as "the king" name. Only a public role names anyone."""
        key = key_of(text.removeprefix("the ")) if self._roles else ""
        seats = tuple(number for number, role in self._roles.items() if role == key)
        return PlayerMention("named", seats) if seats else None

    def is_name(self, text: str) -> bool:
        """Whether the word is a player's name, or a part of it, as it is spelt."""
        return bool(self._spelt(text))

    def named(self, words: list[str]) -> tuple[float, PlayerMention] | None:
        """Whom these words name, and how unlikely that is."""
        key = "".join(words)
        if seats := self._spelt(key):
            return 0, PlayerMention("named", seats)
        if not key.isalpha() or self._spelt(key.removesuffix("s")):
            return None
        if all(map(self._is_ordinary, words)):
            seats = tuple(number for number, name in self._whole.items() if _is_homophone(key, name))
            return (_HOMOPHONE, PlayerMention("named", seats)) if seats and len(words) == 1 else None
        if key in self._own_commanders:
            return None  # from its owner, "Meren, pass" casts the card
        if seats := tuple(number for number, keys in self._commanders.items() if key in keys):
            return 0.6, PlayerMention("named", seats, by_commander=True)
        likeness = {
            number: max((_likeness(" ".join(words), part) for part in parts if part.isalpha()), default=0)
            for number, parts in self._parts.items()
        }
        best = max(likeness.values())
        if best < (_PERHAPS if len(words) == 1 else _SURELY):
            return None
        seats = tuple(number for number, each in likeness.items() if each >= max(_PERHAPS, best - 0.1))
        return (0.7 if best >= _SURELY else 3), PlayerMention("named", seats, sure=best >= _SURELY)

    def _spelt(self, key: str) -> tuple[int, ...]:
        whole = tuple(number for number, name in self._whole.items() if name == key and not key.isdecimal())
        if len(key) < 2 or key.isdecimal() or self._is_ordinary(key):
            return whole
        # Beside Ben and Ben K, "ben" is Ben.
        return whole or tuple(number for number, parts in self._parts.items() if key in parts)


def _initials(name: str) -> list[str]:
    words = words_of(name).split()
    return ["".join(word[0] for word in words)] if len(words) > 1 else []


def _is_homophone(said: str, name: str) -> bool:
    """As "been" is for Ben, and "D" for Dee."""
    sounds = (
        sound_of(said),
        sound_of(said.replace("ee", "e").replace("ay", "ei")),
        f"{said}i" if len(said) == 1 else None,
    )
    return sound_of(name) in sounds and not is_number(said)


def _likeness(said: str, name: str) -> float:
    if len(said) >= _SHORTEST_START and name.startswith(said):
        return 0.95
    if said == name[0]:
        return 1 if sound_of(name) == f"{said}i" else _PERHAPS  # dictation writes Dee as "D"
    is_slip = len(name) >= _LONG_NAME and said[0] == name[0] and OSA.distance(said, name) == 1
    is_longer = len(name) >= _SHORTEST_START and said.startswith(name)
    return max(likeness_by_sound(sound_of(said), sound_of(name)), is_slip * _SURELY, is_longer * _PERHAPS)


def _short_names(card: str) -> set[str]:
    """Krenko for Krenko, Mob Boss; Niv and Niv-Mizzet; Ur-Dragon for The Ur-Dragon."""
    words = words_of(front_face(card)).removeprefix("the ").split()
    keys = {
        "".join(words[:count]) for count in range(1, len(words) + 1) if words[count - 1] not in SMALL_WORDS
    }
    return {key for key in keys if len(key) >= _SHORTEST_START}
