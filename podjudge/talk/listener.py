"""What every phrase builds on: the game as the line has left it, and who and what was last spoken of."""

import zlib
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from inspect import signature
from itertools import combinations
from typing import Any, ClassVar, TypeVar

from podjudge.cards.card import Card
from podjudge.game.combined_move import make_next
from podjudge.game.game import Game
from podjudge.game.move import Move
from podjudge.game.named_cards import label_of
from podjudge.game.notes import mark
from podjudge.talk.card_names import CardNames
from podjudge.talk.card_slots import Thing
from podjudge.talk.grammar import Clause
from podjudge.talk.numbers import number_at
from podjudge.talk.player_names import PlayerMention
from podjudge.talk.slots import Amount, Players
from podjudge.talk.wording import may_be_third_or_past
from podjudge.talk.words import Word, spelling_of
from podjudge.words import listed, quoted

_T = TypeVar("_T")
_MOST_OFFERED = 24
_CUT_SHORT = "I stopped at the loss. If play goes on, say the rest again."


class Doubt(Exception):
    """A question that the speaker must answer before the line can be applied."""

    def __init__(self, question: str, answers: Mapping[str, str]) -> None:
        self.question = question
        self.answers = answers
        """By each button's label, the code that gives that answer."""


class Misread(Exception):
    """The clause makes no sense at this table, so the line must be parted some other way."""


def choose(question: str, options: Mapping[str, _T], answers: Collection[str], place: int = -1) -> _T:
    """The option that the speaker has picked. A code is good only for the very question that was asked."""
    codes = {label: f"{zlib.crc32(f'{place} {question} {label}'.encode()):x}" for label in options}
    for label, code in codes.items():
        if code in answers:
            return options[label]
    raise Doubt(question, codes)


class Listener:
    """The hearer of one line. It tries each move on a copy of the game, so later clauses see its result."""

    terms: ClassVar[str] = """
        will: will/am/is/are/have/has/each/both/all/still | then +0.3 | going to | go [ahead] and | let me/us
            | lets | be | ~end up | ~start/~begin/~finish [off] by
            | (have/has/had/get/gets/got/forgot/forgotten | ~decide/~choose/~proceed/~elect | would like) to
        that_is: thats | that is | that will be
        subject: {who} (<will>)* | i think i <will> (<will>)* | [<will> (<will>)* +0.4] | [time] to +0.3
        """
    """The wordings that several phrases share, each after its name. A subclass adds to them."""

    def __init__(self, game: Game, words: Sequence[Word], cards: CardNames, answers: Collection[str]) -> None:
        self.before, self.game = game, game.rehearsal()
        self.words, self.cards, self._answers = words, cards, answers
        self.moves: list[Move[Any]] = []
        self.remarks: list[str] = []
        """What the speaker should know of things that were understood and change nothing."""
        self.unread_places: list[int] = []
        self.clause = Clause("", 0, 0)
        self.previous: Clause | None = None
        self.following: Clause | None = None
        self.heeded: Clause | None = None
        """A clause that the one before it has already taken into account."""
        self.is_passing = False
        """The line ends the turn."""
        self._loose_ends: list[tuple[Clause, Callable[[], None]]] = []

        self.agent = game.actor
        """Who last played a card or attacked."""
        self.subjects: tuple[int, ...] = ()
        self.affected: tuple[int, ...] = ()
        """Whom something last happened to, or was aimed at."""
        self.others: tuple[int, ...] = ()
        """The last players to be named who are not the speaker."""
        self.addressed: tuple[int, ...] = ()
        self.things: list[Thing] = []
        """Each card or permanent that has been spoken of, the latest last."""

    @property
    def last_thing(self) -> Thing | None:
        return self.things[-1] if self.things else None

    def hear(self, clause: Clause, following: Clause | None = None) -> None:
        if following and following.phrase == "address" and following.start == clause.end:
            self.addressed = following.arguments["player"].seats[:1]  # "that's four to you, Ben"
        self.clause, self.following = self._with_subject(clause), following
        getattr(self, clause.phrase)(**self.clause.arguments)
        self.previous = self.clause

    def _with_subject(self, clause: Clause) -> Clause:
        """In "Ben hits me for four and gains four", the first clause's subject is the second's too."""
        who = self.previous.arguments.get("who") if self.previous else None
        if not who or who[0].kind == "me" or "who" in clause.arguments:
            return clause
        is_joined = self.words[clause.start - 1].text in ("and", "then") and self._begins_with_verb(clause)
        if is_joined and "who" in signature(getattr(self, clause.phrase)).parameters:
            return replace(clause, values=(*clause.values, ("who", who)))
        return clause

    def _begins_with_verb(self, clause: Clause) -> bool:
        """Whether its subject is in an earlier clause, as that of "gains four" is."""
        first = self.words[clause.start].text
        is_verb = clause.verb in ("third", "past") and may_be_third_or_past(first)
        return is_verb and not self.cards.may_be_part_of_a_name(first)

    def later(self, settle: Callable[[], None]) -> None:
        """Leave a part of this clause until the turn's other clauses have been heard, as they may say it."""
        self._loose_ends.append((self.clause, settle))

    def tie_up(self) -> None:
        current = self.clause
        while self._loose_ends:
            self.clause, settle = self._loose_ends.pop(0)
            settle()
        self.clause = current

    def unread(self) -> None:
        self.unread_places += range(self.clause.start, self.clause.end)

    # Moves

    def make(self, move: Move[Any]) -> None:
        if make_next(self.game, move, self.moves[-1] if self.moves else None):
            self.moves.append(move)
        elif not self.game.state.over and _CUT_SHORT not in self.remarks:
            self.remarks.append(_CUT_SHORT)

    def withdraw(self, move: Move[Any]) -> None:
        """Take back a move that a later clause says again in other words."""
        kept = [each for each in self.moves if each is not move]
        self.game, self.moves = self.before.rehearsal(), []
        for each in kept:
            self.make(each)

    # Questions

    @property
    def said(self) -> str:
        """The clause that is being heard, in quotation marks."""
        return quoted(spelling_of(self.words[self.clause.start : self.clause.end]))

    @property
    def texts(self) -> list[str]:
        """The words of the clause that is being heard."""
        return self.texts_of(self.clause)

    @property
    def numbers(self) -> list[int]:
        """The numbers in the clause that is being heard."""
        found = (number_at(self.words, place) for place in range(self.clause.start, self.clause.end))
        return [number[0] for number in found if number]

    def texts_of(self, clause: Clause | None) -> list[str]:
        return [word.text for word in self.words[clause.start : clause.end]] if clause else []

    def has_word(self, *texts: str) -> bool:
        return any(text in texts for text in self.texts)

    def runs_on(self, first: Clause | None, second: Clause | None) -> bool:
        """Whether one clause follows the other with no pause and no word between them."""
        return bool(first and second and first.end == second.start and not self.words[first.end].after_pause)

    def follows(self, *phrases: str) -> bool:
        """Whether the clause before is of one of these phrases."""
        return self.previous is not None and self.previous.phrase in phrases

    def runs_on_from(self, *phrases: str) -> bool:
        return self.follows(*phrases) and self.runs_on(self.previous, self.clause)

    @property
    def is_subject_of_next(self) -> bool:
        """Whether this clause is only a name, of which the next one speaks: "Krenko makes six goblins"."""
        following = self.following
        if not following or "who" in following.arguments:
            return False
        return following.verb == "third" and self.runs_on(self.clause, following)

    def ask(self, question: str, options: Mapping[str, _T]) -> _T:
        return choose(question, options, self._answers, self.clause.start)

    def agrees(self, question: str, yes: str = "Yes", no: str = "No") -> bool:
        return self.ask(question, {yes: True, no: False})

    def ask_who(self, question: str = "", among: Iterable[int] = ()) -> int:
        numbers = list(among) or [seat.number for seat in self.game.state.alive]
        return self.ask(question or f"Who is meant in {self.said}?", {mark(each): each for each in numbers})

    def one_of(self, seats: Sequence[int]) -> int:
        return seats[0] if len(seats) == 1 else self.ask_who(among=seats)

    def ask_among(self, question: str, *numbers: int) -> int:
        return self.ask(question, {str(each): each for each in numbers})

    def ask_number(self, question: str, least: int = 1) -> int:
        return self.ask_among(question, *range(least, _MOST_OFFERED + 1))

    def number(self, amount: Amount | None) -> int:
        return amount if isinstance(amount, int) else self.ask_number(f"How many, in {self.said}?")

    def which_card(self, thing: Thing, matters: Callable[[Card], object]) -> Card | None:
        """The card that was named. The speaker is asked only if one that it may be `matters`."""
        if not (guess := thing.guess) or not any(map(matters, guess.cards)):
            return None
        if guess.sure and len(guess.cards) == 1:
            return guess.cards[0]
        if guess.sure and len(guess.cards) == 2 and guess.best_known:
            return guess.best_known
        options: dict[str, Card | None] = {label_of(card): card for card in guess.cards[:4]}
        return self.ask(f"Which card is {quoted(thing.text)}?", options | {"None of these": None})

    # Players

    @property
    def speaker(self) -> int:
        """The speaker's seat. An organiser with none is asked whom they speak for."""
        if self.game.state.is_seated(self.game.actor):
            return self.game.actor
        return choose(
            "Whom do you say that for?", {str(s): s.number for s in self.before.state.alive}, self._answers
        )

    @property
    def is_own_turn(self) -> bool:
        return self.has_turn(self.game.actor)

    def has_turn(self, number: int) -> bool:
        return any(seat.number == number for seat in self.before.sides.active)

    def opponents(self, number: int) -> tuple[int, ...]:
        return tuple(seat.number for seat in self.game.sides.opponents(number))

    def seats(self, players: Players) -> tuple[int, ...]:
        numbers = tuple(dict.fromkeys(number for each in players for number in self._seats(each)))
        if len(numbers) > 1 and self.following and self.following.phrase == "exception":
            self.heeded = self.following
            spared = [number for each in self.following.arguments["whom"] for number in self._seats(each)]
            if not (numbers := tuple(number for number in numbers if number not in spared)):
                raise Misread
        self.others = tuple(number for number in numbers if number != self.game.actor) or self.others
        return numbers

    def actor(self, who: Players = ()) -> int:
        """The one player who does what the clause says: whoever it names, or whoever was acting."""
        if who:
            self.agent = self.one_of(self.seats(who))
        elif self.clause.verb == "third" and len(self.subjects) == 1 and self._begins_with_verb(self.clause):
            self.agent = self.subjects[0]
        elif not self.game.state.is_seated(self.agent):
            self.agent = self.speaker
        self.subjects = (self.agent,)
        return self.agent

    def subject(self, who: Players, *, harmed: bool = False) -> tuple[int, ...]:
        """Whom the clause happens to. With no subject, its verb and the clauses before must make it plain."""
        numbers = self.seats(who) if who else self._unspoken_subject(harmed)
        if numbers == (self.game.actor,):
            self.agent = self.game.actor
        self.subjects = self.affected = numbers
        return numbers

    def objects(self, whom: Players) -> tuple[int, ...]:
        self.affected = self.seats(whom)
        return self.affected

    def _unspoken_subject(self, harmed: bool) -> tuple[int, ...]:
        if self.addressed and self.clause.verb != "ing":
            return self.addressed
        if self.clause.verb == "third":
            # In "Mind Stone goes to one", the subject is no player.
            is_cut_off = self.previous and self.previous.phrase in ("announce", "aside", "unread")
            return (() if is_cut_off else self.affected or self.subjects) or (self.ask_who(),)
        rivals = [self.agent] if self.game.state.is_seated(self.agent) else []
        is_theirs = self.previous and self.previous.phrase == "idle" and "who" in self.previous.arguments
        if harmed or is_theirs or (len(self.affected) > 1 and self.affected == self.subjects):
            rivals += self.affected
        if not (rivals := [number for number in dict.fromkeys(rivals) if number != self.speaker]):
            return (self.speaker,)
        options = {mark(self.speaker): (self.speaker,), listed(map(mark, rivals)): tuple(rivals)}
        return self.ask(f"Who is meant in {self.said}?", options)

    def _seats(self, mention: PlayerMention) -> tuple[int, ...]:
        if mention.but:
            spared = self.seats(mention.but)
            return tuple(
                number for number in self._seats(PlayerMention(mention.kind)) if number not in spared
            )
        alive = tuple(seat.number for seat in self.game.state.alive)
        others = tuple(number for number in alive if number != self.game.actor)
        match mention.kind:
            case "named" if mention.sure and len(mention.seats) == 1:
                return mention.seats
            case "named":
                return (self.ask_who(among=mention.seats if mention.sure else [*mention.seats, *alive]),)
            case "me":
                return (self.speaker,)
            case "everyone":
                return alive
            case "my opponents":
                return self.opponents(self.speaker)
            case "opponents":
                return self.opponents(self.agent if self.game.state.is_seated(self.agent) else self.speaker)
            case "others":
                return self._everyone_else(alive)
            case "you" if self.addressed:
                return self.addressed
            case "they" if self.others or self.addressed:
                return self.others or self.addressed
            case "they" if self.game.sides.table.shared_life:
                return self._seats(PlayerMention("other team"))
            case "we":
                return self._we(alive)
            case "team" if mention.of:
                return self._team(self._seats(mention.of)[0])
            case "other team":
                rivals = self.opponents(self.speaker)
                firsts = {self.game.sides.team(number)[0].number: number for number in reversed(rivals)}
                teams = [self._team(number) for number in firsts.values()]
                return teams[0] if len(teams) == 1 else self.ask_group(*teams)
            case "target" | "targets":
                targets = tuple(seat.number for seat in self.game.sides.targets(self.speaker) if not seat.out)
                if targets and mention.kind == "targets":
                    return targets
                others = targets or others
            case "teammate":
                others = tuple(seat.number for seat in self.game.sides.teammates(self.speaker)) or others
            case "opponent":
                others = self.opponents(self.speaker)
            case "you two":
                return others if len(others) <= 2 else self.ask_group(*combinations(others, 2))
        return others if len(others) == 1 else (self.ask_who(among=others),)

    def _team(self, number: int) -> tuple[int, ...]:
        """The player's team. If it has one total, which is to change once, the player stands for it."""
        sides = self.game.sides
        if sides.table.shared_life and not self.has_word("both", "each"):
            return (number,)
        return tuple(seat.number for seat in sides.team(number) if not seat.out)

    def _we(self, alive: tuple[int, ...]) -> tuple[int, ...]:
        sides = self.game.sides
        if self.has_word("both", "each") and len(alive) == 2:
            return alive
        if len(sharing := tuple(seat.number for seat in sides.sharing_life(self.speaker))) > 1:
            # The team has one total, which changes once unless each player is meant.
            return sharing if self.has_word("both", "each") else (self.speaker,)
        team = [seat.number for seat in sides.teammates(self.speaker)]
        return self.ask_group(alive, (self.speaker, *(team or self.others)))

    def _everyone_else(self, alive: tuple[int, ...]) -> tuple[int, ...]:
        named = self.affected or self.subjects or (self.speaker,)
        rest = tuple(number for number in alive if number not in named)
        if self.speaker in named:
            return rest
        without_speaker = tuple(number for number in rest if number != self.speaker)
        return self.ask_group(without_speaker, rest, tuple(each for each in alive if each != self.speaker))

    def ask_group(self, *groups: tuple[int, ...]) -> tuple[int, ...]:
        options = {listed(map(mark, group)): group for group in groups[:_MOST_OFFERED] if group}
        return self.ask(f"Who is meant in {self.said}?", options)
