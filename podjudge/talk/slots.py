"""The slots of a wording: the numbers and players that can be read at each place in a line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal, TypeVar

from podjudge.talk.asides import ADJECTIVES, aside_lengths
from podjudge.talk.numbers import MISHEARD, ORDINALS, number_at
from podjudge.talk.player_names import PlayerKind, PlayerMention, PlayerNames
from podjudge.talk.words import Word

_T = TypeVar("_T")
Fits = Iterator[tuple[int, float, _T]]
"""Each end, cost and value."""
Amount = int | Literal["same", "some"]
Players = tuple[PlayerMention, ...]

_LONGEST_TITLE, _LONGEST_ASIDE = 10, 12
_WORD_OF_AN_ASIDE = 0.8
"""Its cost, which is such that words are an aside only if they fit no phrase."""
_SAME = "that much, that many, as much, the same, the same amount, that amount"
_VAGUE = """some, a bunch, a bunch of, a lot, a lot of, a few, a ton, lots, x, a couple, a couple of, several,
    a bit, a little, half, loads"""
_GROUPS: dict[PlayerKind, str] = {
    "me": "me, myself, i, my face",
    "you": "you, yourself, your face",
    "they": "he, she, they, him, her, them, himself, herself, that player, both of them, each of them",
    "everyone": """everyone, everybody, every one, each player, every player, all players, we all, all of us,
        all three of us, all four of us, all five of us, the lot of us,
        each of us, us all, the table, table, the whole table, whole table, the entire table, all""",
    "opponents": """each opponent, every opponent, all opponents, opponents, the opponents, each opp, opps,
        both opponents, all the opponents, all three opponents, each of the opponents""",
    "my opponents": """my opponents, all my opponents, all of my opponents, each of my opponents, you all,
        all of you, each of you, you guys, you each, you three, all three of you, all four of you,
        the three of you, the four of you, all you guys, you lot, you folks, the lot of you""",
    "you two": "both of you, you both, you two, the two of you",
    "others": """everyone else, everybody else, each other player, every other player, all other players,
        the others, the rest of you, the rest of the table, the other players, all the others""",
    "someone": "someone, somebody, one of you, one of them, a player, target player, that guy",
    "opponent": "an opponent, my opponent, opponent, the opponent, target opponent, opp",
    "target": "my target",
    "targets": "my targets, both my targets, both of my targets, each of my targets",
    "teammate": "my teammate, my partner, my ally",
    "we": "we, us, both of us",
}
_COMMA = re.compile(r",\s+")
_AMOUNTS: dict[str, Amount] = {
    **dict.fromkeys(_COMMA.split(_SAME), "same"),
    **dict.fromkeys(_COMMA.split(_VAGUE), "some"),
}
_TIMES = {"once": 1, "again": 1, "twice": 2, "thrice": 3}
_EXCEPT = ("but", "except", "except for", "besides", "other than", "apart from")
_NONE = ("no", "none", "nothing", "empty")
_PRONOUNS = {words: kind for kind, group in _GROUPS.items() for words in _COMMA.split(group)}
_OTHER_TEAM = ("the other team", "other team", "their team", "the enemy team")
OWNERS: dict[str, PlayerKind] = {"my": "me", "your": "you", "his": "they", "her": "they", "their": "they"}
SLOT_WORDS = frozenset(
    {*" ".join([*_AMOUNTS, *_PRONOUNS, *_EXCEPT]).split(), *OWNERS, *ORDINALS, *MISHEARD, *_TIMES, *_NONE}
    | {"times", "including", "own"}
)
"""The words that slots read by themselves."""


class LineSlots:
    """The slots of one line. Each public method is the slot of its name."""

    def __init__(self, words: Sequence[Word], players: PlayerNames) -> None:
        self._words, self._players = words, players
        self._texts = [word.text for word in words]
        self._found: dict[tuple[str, int], list[tuple[int, float, Any]]] = {}

    def __call__(self, slot: str, at: int) -> list[tuple[int, float, Any]]:
        if (slot, at) not in self._found:
            self._found[slot, at] = list(getattr(self, slot)(at)) if at < len(self._words) else []
        return self._found[slot, at]

    def figure(self, at: int) -> Fits[int]:
        """A number that was surely said as one."""
        if number := number_at(self._words, at):
            yield number[1], 0, number[0]

    def number(self, at: int) -> Fits[int]:
        yield from self.figure(at)
        if self._texts[at] in MISHEARD:
            yield at + 1, 1.2, MISHEARD[self._texts[at]]
        elif (
            (tens := number_at(self._words, at))
            and tens[0] >= 20
            and tens[0] % 10 == 0
            and self._text(tens[1]) in MISHEARD
            and not self._words[tens[1]].after_pause
        ):
            yield tens[1] + 1, 1.2, tens[0] + MISHEARD[self._texts[tens[1]]]

    def amount(self, at: int) -> Fits[Amount]:
        yield from self.number(at)
        for end, _, _ in self("figure", at):
            if self._text(end) == "or":
                yield from ((last, 0, "some") for last, _, _ in self("figure", end + 1))
        for end, text in self._runs(at, 3):
            if text in _AMOUNTS:
                yield end, 0.3, _AMOUNTS[text]

    def title(self, at: int) -> Fits[str]:
        """Any few words, for a phrase that itself knows whether they name something."""
        for end, text in self._runs(at, _LONGEST_TITLE):
            yield end, -0.05 * (end - at), text

    def aside(self, at: int) -> Fits[None]:
        *_, (end, _) = self._runs(at, _LONGEST_ASIDE)
        for length in aside_lengths(self._texts[at:end]):
            yield at + length, _WORD_OF_AN_ASIDE * length, None

    def adjectives(self, at: int) -> Fits[None]:
        """Words that add nothing to the name or amount after them: "big dumb", "whopping"."""
        for end, _ in self._runs(at, 3):
            if self._texts[end - 1] not in ADJECTIVES:
                return
            yield end, 0.3 * (end - at), None

    def one(self, at: int) -> Fits[int]:
        """The "a" of "a poison counter"."""
        if self._texts[at] in ("a", "an", "another"):
            yield at + 1, 0.1, 1

    def single(self, at: int) -> Fits[int]:
        if self._texts[at : at + 2] == ["a", "single"]:
            yield at + 2, 0.1, 1

    def none(self, at: int) -> Fits[int]:
        if self._texts[at] in _NONE:
            yield at + 1, 0.1, 0

    def times(self, at: int) -> Fits[Amount]:
        """As in "twice", "three more times" and "x3"."""
        if count := _TIMES.get(self._texts[at]):
            yield at + 1 + (self._text(at + 1) == "more"), 0, count
        if self._texts[at] in ("x", "times"):
            yield from self("figure", at + 1)
        for end, cost, amount in self("amount", at):
            end += self._text(end) == "more"
            if self._text(end) in ("time", "times", "x"):
                yield end + 1, cost, amount

    def ordinal(self, at: int) -> Fits[int]:
        if self._texts[at] in ORDINALS:
            yield at + 1, 0, ORDINALS[self._texts[at]]

    def name(self, at: int) -> Fits[PlayerMention]:
        """One player, by name."""
        for end, text in self._runs(at, 4):
            if holder := self._players.with_role(text):
                yield end, 0.1, holder
            if named := self._players.named(text.split()):
                yield end + (self._text(end) in ("player", "deck") and named[1].by_commander), *named
            if text.startswith("the ") and (named := self._players.named(text.split()[1:])):
                if named[1].by_commander and self._text(end) in ("player", "deck", "guy"):
                    yield end + 1, 0, replace(named[1], by_commander=False)
                elif named[1].by_commander:
                    yield end, named[0] + 0.3, named[1]

    def player(self, at: int) -> Fits[PlayerMention]:
        yield from self("name", at)
        if self._players.has_teams:
            yield from self._team(at)
        for end, text in self._runs(at, 5):
            if kind := _PRONOUNS.get(text):
                yield end, 1.1 if text == "all" else 0.05 if " " in text else 0.1, PlayerMention(kind)
                for start, words in self._runs(end, 2):
                    if words in _EXCEPT and kind != "me":
                        for last, cost, but in self("whom", start):
                            yield last, cost, PlayerMention(kind, but=but)
                    elif words == "including me" and kind == "everyone":
                        yield start, 0, PlayerMention(kind)
                if kind == "you":
                    yield from (fit for fit in self("name", end) if not fit[1])

    def who(self, at: int) -> Fits[Players]:
        """The subject of a clause. "Ben's" is "Ben is"."""
        if self._texts[at] not in ("himself", "herself"):
            yield from self._players_from(at)
        if self._texts[at] in ("everyones", "everybodys"):
            yield at + 1, 0.1, (PlayerMention("everyone"),)
        for end, cost, owner in self("owner", at):
            if owner.kind == "named":
                yield end, cost + 0.2, (owner,)

    def whom(self, at: int) -> Fits[Players]:
        """The object of a clause. "I" and "he" begin the next one."""
        for end, cost, players in self._players_from(at):
            if self._texts[end - 1] not in ("i", "he", "she", "they", "we"):
                yield end, cost, players
        for end, cost, owner in self("owner", at):
            if self._text(end) in ("face", "dome", "head"):
                yield end + 1, cost, (owner,)

    def owner(self, at: int) -> Fits[PlayerMention]:
        """As in "my" and "Tom's"."""
        if kind := OWNERS.get(self._texts[at]):
            yield at + 1, 0, PlayerMention(kind)
        if self._texts[at] == "our" and self._players.has_teams:
            yield at + 1, 0, PlayerMention("me")
        for end, text in self._runs(at, 3):
            named = (
                self._players.named(text[:-1].split()) if text.endswith("s") and text[-2:-1].strip() else None
            )
            if named and not self._players.is_name(text):
                yield end, *named
            elif text.endswith("s") and (named := self._players.named(text.split())) and not named[0]:
                yield end, 0.4, named[1]

    def owners(self, at: int) -> Fits[Players]:
        return ((end, cost, (owner,)) for end, cost, owner in self("owner", at))

    def _team(self, at: int) -> Fits[PlayerMention]:
        """As in "our team" and "Tom's team". At a table without teams, such words mean creatures."""
        for end, text in self._runs(at, 3):
            if text in _OTHER_TEAM:
                yield end, 0, PlayerMention("other team")
        for end, cost, owner in self("owner", at):
            if self._text(end) == "team" and owner.kind != "they":
                yield end + 1, cost, PlayerMention("team", of=owner)

    def _players_from(self, at: int) -> Fits[Players]:
        start = at + (self._texts[at] == "both" and self._text(at + 1) != "of")
        for end, cost, first in self("player", start):
            yield end, cost, (first,)
            for last, more, other in self("name", end + 1) if self._text(end) == "or" and first.seats else ():
                yield last, cost + more, (replace(first, seats=(*first.seats, *other.seats)),)
            for last, more, rest in self("_more_players", end):
                if first not in rest:  # "attack me and I will" has no list
                    yield last, cost + more, (first, *rest)

    def _more_players(self, at: int) -> Fits[Players]:
        for end, cost, player in self("player", at + (self._texts[at] == "and")):
            if self._texts[at] == "and":
                yield end, cost + 0.2 + 0.6 * self._words[at].after_pause, (player,)
            if player.sure:
                for last, more, rest in sorted(self("_more_players", end), key=lambda fit: fit[1])[:4]:
                    yield last, cost + more + 0.2, (player, *rest)

    def _runs(self, at: int, longest: int) -> Iterator[tuple[int, str]]:
        """The end and text of each run of words from here that has no pause in it."""
        for end in range(at + 1, min(at + longest, len(self._words)) + 1):
            if end > at + 1 and self._words[end - 1].after_pause:
                return
            yield end, " ".join(self._texts[at:end])

    def _text(self, at: int) -> str:
        return self._texts[at] if at < len(self._texts) else ""
