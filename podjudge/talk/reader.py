"""The reader: from a line to one action, or to the question that stands in its way.

Every word must belong to a phrase. A word that does not, a name that may be two, a second reading as likely
as the first, or a player going out, each becomes a question, and nothing is applied until it is answered.
"""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, islice, zip_longest

from podjudge.errors import Refusal
from podjudge.game.combined_move import CombinedMove
from podjudge.game.elimination import ConfirmLosses
from podjudge.game.game import Game
from podjudge.game.losing import Eliminate
from podjudge.game.notes import mark, summary
from podjudge.game.step import step
from podjudge.game.turns import EndTurn
from podjudge.talk.asides import ADVERBS, is_everyday
from podjudge.talk.card_names import CardNames
from podjudge.talk.corrections import apologies, corrected
from podjudge.talk.grammar import UNREAD, Clause, Parse, grammar_of
from podjudge.talk.hedges import HEDGES, Hedge, asks_for_a_fact, is_question
from podjudge.talk.listener import Doubt, Misread, choose
from podjudge.talk.phrases import Phrases, phrases_at
from podjudge.talk.player_names import PlayerNames
from podjudge.talk.reading import Reading, ReadingKind
from podjudge.talk.remark_slots import RemarkSlots
from podjudge.talk.words import Word, sentences, spelling_of, words_in
from podjudge.typed_input import MENTION
from podjudge.words import listed, quoted

LONGEST_LINE = 300
"""In characters."""
_MOST_WORDS = 70
_MOST_PARSES = 40
_MOST_CORRECTIONS = 4
_AS_LIKELY = 0.25
"""A reading that costs no more than this above the best is its rival."""
_BESIDE_THE_POINT = ("idle", "aside", "address", "timing")
"""The phrases that make no move, whatever their words."""
_WORDS_IN_STATE = {"opening", "lasting", "drawn", "tasks", "private", "fall"}
"""Readings that differ only in these fields say one thing in two ways."""
_OF_THIS_GAME = re.compile(r"\b(?:was|were|did|whose|who|whos|you|your|my turn|am i)\b")
_WHY_NOT: dict[Hedge, str] = {
    "question": "a question",
    "denial": "something that does not happen",
    "supposition": "something that is not happening now",
}


class LineTooLong(Refusal):
    """The refusal of a line past the limit, before any of it is read."""

    def __init__(self) -> None:
        super().__init__(
            f"A line can have up to {LONGEST_LINE} characters and {_MOST_WORDS} words. Say it in two."
        )


class Reader:
    """The reader for one speaker, the game's actor, at one moment. It never changes the game."""

    def __init__(self, game: Game, phrases: type[Phrases]) -> None:
        self.game, self.phrases = game, phrases_at(game.spec.table, phrases)
        self.grammar = grammar_of(self.phrases)
        self.cards = CardNames(game, self.grammar.has)
        self.players = PlayerNames(
            game, lambda word: self.grammar.has(word) or (len(word) > 3 and is_everyday(word))
        )

    def read(self, line: str, answers: Collection[str] = ()) -> Reading:
        """`answers` holds the codes of the buttons pressed so far for this line."""
        if len(line) > LONGEST_LINE or len(words := words_in(MENTION.sub(self._name_of, line))) > _MOST_WORDS:
            raise LineTooLong
        for _ in range(_MOST_CORRECTIONS):
            words = corrected(words, self.slots(words)) or words
        return _Line(self, line, [*map(self._with_slips, words)], answers).reading()

    def slots(self, words: Sequence[Word]) -> RemarkSlots:
        return RemarkSlots(words, self.players, self.cards, self.grammar.has)

    def _with_slips(self, word: Word) -> Word:
        tests = (self.grammar.has, is_everyday, self.players.is_name, self.cards.is_whole_name)
        is_owner = self.players.is_name(word.text.removesuffix("s"))  # "Ben's" is no slip for "bets"
        if is_owner or not word.text.isalpha() or any(is_meant(word.text) for is_meant in tests):
            return word
        return replace(word, slip_for=self.grammar.slips(word.text))

    def _name_of(self, mention: re.Match[str]) -> str:
        return next((each.name for each in self.game.seated if each.user_id == int(mention[1])), "somebody")


class _Line:
    """One line while it is being read."""

    def __init__(self, reader: Reader, line: str, words: list[Word], answers: Collection[str]) -> None:
        self._reader, self._line, self._answers = reader, line, answers
        self._words = _without_adverbs(words)
        self._cost = 0.0

    def reading(self) -> Reading:
        misread = set[tuple[Clause, ...]]()
        parses = self._reader.grammar.parses(self._words, self._reader.slots(self._words), misread)
        heard: list[tuple[Parse, Phrases]] = []
        for parse in islice(parses, _MOST_PARSES):
            if heard and parse.cost > heard[0][0].cost + _AS_LIKELY:
                break
            self._cost = heard[0][0].cost if heard else parse.cost
            listener = self._listener()
            try:
                self._hear(listener, self._meant(parse))
                heard.append((parse, listener))
            except Misread:
                misread.add(tuple(each for each in parse.clauses if each.start <= listener.clause.start))
            except Doubt as doubt:
                if not heard:
                    return self._not_applied(parse, []) or self._asking(doubt, self._rest_of(parse))
            except Refusal as refusal:
                if not heard:
                    return self._not_applied(parse, []) or self._refused(refusal)
        if not heard:
            return self._not_understood(range(len(self._words)))
        try:
            return self._decided(*self._likeliest(heard))
        except Doubt as doubt:
            return self._asking(doubt)

    def _listener(self) -> Phrases:
        return self._reader.phrases(self._reader.game, self._words, self._reader.cards, self._answers)

    def _hear(self, listener: Phrases, clauses: Sequence[Clause]) -> None:
        for clause, following in zip_longest(clauses, clauses[1:]):
            listener.hear(clause, following)
        listener.tie_up()

    def _hedged(self, parse: Parse) -> dict[range, Hedge]:
        """The sentences that are not meant to happen. A supposition reaches to the end of the line."""
        unread = {each.start for each in parse.clauses if each.phrase == UNREAD or _is_wild_guess(each)}
        read = {place for clause in parse.clauses for place in range(clause.start, clause.end)} - unread
        # "Can you undo that?" only sounds like a question.
        requests = {each.start for each in parse.clauses if each.arguments.get("politely")}
        requests |= {each.start for each in parse.clauses[1:] if self._is_relative(each)}
        hedged: dict[range, Hedge] = {}
        for sentence in sentences(self._words):
            # Beside a word that is not understood, filler such as "next" may be a hedge after all.
            loose = [] if unread.isdisjoint(sentence) else [place for place in sentence if place not in read]
            found = [HEDGES.get(self._words[place].text) for place in loose]
            if sentence.start in requests:
                continue
            if is_question(self._words[sentence.start : sentence.stop], self._reader.players.is_name):
                hedged[sentence] = "question"
            elif "supposition" in (*found, *hedged.values()):
                hedged[sentence] = "supposition"
            elif hedge := next(filter(None, found), None):
                hedged[sentence] = hedge
        return hedged

    def _is_relative(self, clause: Clause) -> bool:
        """Whether it goes on from the clause before, as "which kills the angel" does."""
        is_which = self._words[clause.start].text == "which" and clause.phrase in ("kill", "aim", "blink")
        return is_which and not self._words[-1].asks

    def _meant(self, parse: Parse) -> list[Clause]:
        hedged = {place for sentence in self._hedged(parse) for place in sentence}
        return [clause for clause in parse.clauses if hedged.isdisjoint(range(clause.start, clause.end))]

    def _likeliest(self, heard: list[tuple[Parse, Phrases]]) -> tuple[Parse, Phrases]:
        """Of readings that are about as likely and differ in what they do, the speaker picks."""
        by_result: dict[str, tuple[Parse, Phrases]] = {}
        for parse, listener in heard:
            by_result.setdefault(
                self._result(listener).state.model_dump_json(exclude=_WORDS_IN_STATE), (parse, listener)
            )
        rivals = list(by_result.values())[:3]
        if len(rivals) == 1 or self._not_applied(rivals[0][0], rivals[0][1].unread_places):
            return rivals[0]
        ways = [summary(self._result(listener).notes) or "Nothing changes." for _, listener in rivals]
        question = "".join(f"\n{number}. {way}" for number, way in enumerate(ways, 1))
        options = {f"Reading {number}": rival for number, rival in enumerate(rivals, 1)}
        return choose(f"I can read that in more than one way.{question}", options, self._answers)

    def _decided(self, parse: Parse, listener: Phrases) -> Reading:
        if not_applied := self._not_applied(parse, listener.unread_places):
            return not_applied
        unread = self._unread(parse, listener.unread_places)
        if listener.rewind and listener.moves:
            return self._refused(
                Refusal("Nothing changed. Say “undo” by itself, and then the rest.", code="undo_in_a_line")
            )
        if not (listener.moves or listener.rewind):
            if hedged := self._hedged(parse):
                return self._hedge(next(iter(hedged.values())))
            if unread:
                return self._not_understood(unread)
            return self._as(
                "nothing", " ".join(listener.remarks) or "Understood. That changes nothing that I track."
            )
        result = self._result(listener)
        does = (
            f"{listener.rewind.intent_name.title()} the last action."
            if listener.rewind
            else summary(result.notes)
        )
        if worries := self._worries(parse, listener, unread, result):
            question = f"{' '.join(worries)} I read it as: {does}"
            if not choose(question, {"Do that": True, "Cancel": False}, self._answers):
                return self._as("nothing", "Nothing changed.")
        # The speaker has just confirmed the losses, so the table need not.
        confirmation = [ConfirmLosses()] if result.state.choice and result.state.choice.confirming else []
        move = listener.rewind or CombinedMove(
            moves=(*listener.moves, *confirmation), remarks=tuple(listener.remarks)
        )
        return replace(self._as("move", does), move=move.as_shown(self._reader.game))

    def _worries(self, parse: Parse, listener: Phrases, unread: list[int], result: Game) -> list[str]:
        """The reasons to have the speaker confirm a reading."""
        worries = []
        hedged = [place for sentence in self._hedged(parse) for place in sentence]
        if hedged:
            worries.append(f"I left out {self._quoted(hedged)}.")
        if unread := [place for place in unread if place not in hedged]:
            worries.append(f"I did not understand {self._quoted(unread)}.")
        elif not hedged and (place := self._unmade_correction(parse)) is not None:
            worries.append(f"I am not sure what {self._quoted([place])} takes back.")
        if any(isinstance(move, EndTurn) for move in listener.moves[:-1]):
            worries.append("Part of that comes after the turn has ended.")
        were_in = {seat.number for seat in self._reader.game.state.alive}
        if gone := were_in - {seat.number for seat in result.state.alive}:
            worries.append(f"That puts {listed(map(mark, sorted(gone)))} out.")
        if listener.moves and (result.state.over or result.question()):
            is_sure = result.state.over or result.spec.table.win == "target"
            worries.append("That ends the game." if is_sure else "That may end the game.")
        if not worries and any(isinstance(move, Eliminate) for move in listener.moves):
            worries.append("That counts as losing the game.")  # though the format may replace the loss
        return worries

    def _unmade_correction(self, parse: Parse) -> int | None:
        """The place of a "wait" or a "sorry" that follows a clause and may take it back."""
        first = next(
            (each for each in parse.clauses if each.phrase not in (*_BESIDE_THE_POINT, "undo")), None
        )
        for apology in apologies(self._words):
            is_inside = any(
                each.start + (each.phrase == "aside") <= apology.start < each.end for each in parse.clauses
            )
            is_polite = self._words[apology.start].text == "sorry" and len(apology) == 1
            is_polite &= not any(
                each.start >= apology.stop and each.phrase not in (*_BESIDE_THE_POINT, "end_turn")
                for each in parse.clauses
            )
            if first and first.end <= apology.start and not (is_inside or is_polite):
                return apology.start
        return None

    def _not_applied(self, parse: Parse, also_unread: list[int]) -> Reading | None:
        """The reading of a line too little of which is meant, or understood, to be worth a question."""
        hedged, meant = self._hedged(parse), self._meant(parse)
        if hedged and all(clause.phrase in (UNREAD, "block", *_BESIDE_THE_POINT) for clause in meant):
            return self._hedge(next(iter(hedged.values())))
        is_chat = any(each.phrase == UNREAD for each in meant)
        guesses = [each for each in meant if _is_wild_guess(each) or (is_chat and _is_guesswork(each))]
        guessed = [place for each in guesses for place in range(each.start, each.end)]
        unread = self._unread(replace(parse, clauses=tuple(meant)), [*also_unread, *guessed])
        understood = sum(each.end - each.start for each in meant) - len(unread)
        if 2 * len(unread) > understood and unread:
            return self._hedge(next(iter(hedged.values()))) if hedged else self._not_understood(unread)
        return None

    def _unread(self, parse: Parse, also: list[int]) -> list[int]:
        return sorted({*also, *(clause.start for clause in parse.clauses if clause.phrase == UNREAD)})

    def _result(self, listener: Phrases) -> Game:
        game = self._reader.game.rehearsal()
        if listener.moves:
            step(game, CombinedMove(moves=tuple(listener.moves)))
        return game

    def _rest_of(self, parse: Parse) -> str:
        """What the clauses that are not in doubt would do."""
        listener = self._listener()
        for clause in self._meant(parse):
            with suppress(Doubt, Misread, Refusal):
                listener.hear(clause)
        return summary(self._result(listener).notes)

    def _asking(self, doubt: Doubt, rest: str = "") -> Reading:
        text = f"{doubt.question}\nI read the rest as: {rest}" if rest else doubt.question
        return replace(self._as("doubt", f"Nothing has changed yet. {text}"), answers=doubt.answers)

    def _hedge(self, hedge: Hedge) -> Reading:
        texts = [word.text for word in self._words]
        is_of_table = _OF_THIS_GAME.search(" ".join(texts[:4])) or any(
            map(self._reader.players.is_name, texts)
        )
        # "Who is my target?" has an answer in `/rule`, and "was that three?" is for the other players.
        is_answerable = asks_for_a_fact(self._words) or (len(texts) > 2 and not is_of_table)
        kind: ReadingKind = "question" if hedge == "question" and is_answerable else "nothing"
        return self._as(kind, f"Nothing changed: I took that as {_WHY_NOT[hedge]}.")

    def _not_understood(self, places: Sequence[int]) -> Reading:
        what = self._quoted(places) if places else "that"
        example = self._reader.phrases.example
        return self._as(
            "unread", f"Nothing changed: I did not understand {what}. Try a line like “{example}”."
        )

    def _quoted(self, places: Sequence[int]) -> str:
        runs = [
            [place for _, place in run]
            for _, run in groupby(enumerate(places), lambda pair: pair[1] - pair[0])
        ]
        return listed(quoted(spelling_of([self._words[place] for place in run])) for run in runs[:4])

    def _refused(self, refusal: Refusal) -> Reading:
        return replace(self._as("refused", str(refusal)), refusal=refusal)

    def _as(self, kind: ReadingKind, text: str) -> Reading:
        return Reading(kind, self._line, self._cost, text)


def _is_wild_guess(clause: Clause) -> bool:
    """Whether the clause is a name alone, which is far likelier to be ordinary words."""
    thing = clause.arguments.get("thing")
    return clause.phrase == "announce" and bool(
        thing and thing.guess and (thing.guess.is_wild or not thing.is_bare)
    )


def _is_guesswork(clause: Clause) -> bool:
    """Whether nothing that the clause is about is surely a card or a token."""
    things = [*clause.arguments.get("things", ()), *filter(None, [clause.arguments.get("thing")])]
    return bool(things) and not any(
        each.on_table or each.is_token_name or each.is_generic or (each.guess and each.guess.sure)
        for each in things
    )


def _without_adverbs(words: list[Word]) -> list[Word]:
    """They can stand anywhere and change nothing. An "actually" after a pause may be a correction."""
    kept: list[Word] = []
    pause, before = False, ""
    for word in words:
        is_adverb = word.text in ADVERBS or (word.text == "away" and before == "straight")
        before = word.text
        if is_adverb and not word.asks and not (word.text == "actually" and word.after_pause):
            pause |= word.after_pause
            if word.text == "now" and kept and kept[-1].text == "for":
                kept.pop()
        else:
            kept.append(replace(word, after_pause=True) if pause else word)
            pause = False
    return kept
