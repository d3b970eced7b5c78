"""What players say of turns, of leaving the game and of taking an action back."""

from podjudge.game.agreed_ending import EndGame
from podjudge.game.clock import turns_to_come
from podjudge.game.losing import Eliminate, Reason
from podjudge.game.notes import mark
from podjudge.game.turns import EndTurn, ExtraTurn
from podjudge.game.undo import Redo, Rewind, Undo
from podjudge.talk.grammar import phrase
from podjudge.talk.listener import Listener, Misread
from podjudge.talk.player_names import PlayerMention
from podjudge.talk.slots import Players


class TurnPhrases(Listener):
    """Passing, extra turns, conceding, Undo and Redo."""

    terms = """
        turn: [the/my/his/her/their/our] turn
        that_is_all: [i think] (<that_is> | thats going to be | that will/should do | that does) [about]
            (it/all/everything | all she wrote | a wrap | my/your lot) | that will/should do me
        undo: [i will | i need/want to | let me | $ need to] (~undo | un do
            | ~revert/~rewind/~reverse) [<last>] | [i [will] | let me] (take/roll <last> back
            | take/roll back <last>) | go back [one [step/move]] $ | ctrl z
        entry: one/move/action/thing/line/entry/bit/trigger/activation/cast/damage/hit/attack/change/play
        last: that/it/this | [the/my/that | {_:owner}] last [<entry>] | that/the/my <entry>
        mistake: [thats | <last> was/is] (wrong | a mistake/typo/misclick/accident | not right | one too many)
            | that/it was not {_:whom} | that/it should have been ({_:whom} | {_:figure}) | go back +0.5
            | [i picked/hit/said/typed/put/entered/did | that/it was] [the] wrong
                (person/player/one/number/amount/button/target/name/thing/total/life | {_:thing})
            | [i] (typed/said/entered/did/read/counted/got/put) that/it [in] twice/wrong
            | i misread [it/that | the card] | fat finger/fingers | scratch/scrap/cancel/ignore/forget <last>
            | that/it was (meant/supposed (for | to be) {_:whom}
                | not meant/supposed to (happen | go through))
            | i did not mean (that/it | to [do that]) | hang about
            | [i] (misclick/misclicked/mistyped/miscounted/misspoke | messed/screwed [that/it] up
            | made a mistake) | typo
        onward: [it] [over/on] [to] {whom} | there/here/along | [it] on/over $ | to my/the left
        """

    rewind: Rewind | None = None
    """An Undo or a Redo, which can be no part of a longer action."""

    @phrase("""
        <subject> (~pass/~ship [it | <turn>] | ~end/~finish/~yield <turn> | ~end there/here/it
            | ~leave/~call it (there/here | at that | a turn) | ~say go/done
            | ~stop there/here | ~wrap [it/things] up [there/here]
            | [that] ~conclude/~end <turn> | ~give/~hand [over] <turn> | ~hand [it] over) [<onward>]
        [the/my] turn/turns ([is] over/done/yours | ends/passes) | end of [my] turn $ | [i [will]] end $
            | eot $ +0.5
        <that_is_all> (for/from me | for (<turn> | this turn) | i [have] got | i have)
            | [i think] <that_is> (<turn> | my go)
        (<that_is> | its) [the] end of (<turn> | my go) | {whom:who} can have the turn | i think i am good $
        [i think] {who} (<will>)* done/finished/through [with <turn> | here] | done/finished with <turn>
        next turn $
        ([all] done/finished | <that_is_all> | [i think] <that_is> me | i am all set
            | [you can/may | you are good/free to] go [[right] ahead | on | for it]
            | take it away | carry on | next [player] $ | i yield
            | <subject> ~move/~go to [my/the] end [step] $ +0.5) =soft
        (go [ahead/on] | carry on | [its] all yours | [its] over to | on to | onto | to +1.5) {whom} =soft
        ([its | it is] {next_up:owner} turn/go/move | {whom:who} [[you] are | is] up | {whom:who} its you $
            | your up | {whom:who} go $
            | [its] all yours/you $ | [the] floor/turn is yours | have at it | [its] on you
            | to you $ +1) =soft
        """)
    def end_turn(
        self, who: Players = (), whom: Players = (), next_up: PlayerMention | None = None, soft: bool = False
    ) -> None:
        """`soft` words, such as "go ahead", also let another player's spell resolve."""
        if self.words[self.clause.start].text == "to" and self.previous:
            raise Misread  # "to Ben" passes only by itself
        if self.has_word("next") and self.has_word("turn") and len(self.words) > 2:
            raise Misread  # "next turn, I hit Ben for ten"
        if soft and self.texts == ["go"] and self.following and self.words[self.clause.end].text == "and":
            raise Misread  # "go and get your land"
        if self.following and self.runs_on(self.clause, self.following) and not self.following.stands_alone:
            raise Misread  # "your turn to shuffle", "done searching"
        if self.texts[0] in ("end", "eot") and self.has_word("of", "eot") and self._says_when():
            return
        following = whom[-1] if whom else next_up
        is_claimed = following is not None and following.kind == "me"
        if self.is_passing or (is_claimed and self.is_own_turn):
            return
        if not self.has_turn(self.one_of(self.seats(who)) if who else self.game.actor):
            question = f"It is {self.before.sides.turn_name(self.before.state.active)}'s turn. Does it end?"
            if (soft and not (self.moves or is_claimed)) or not self.agrees(question, "End it"):
                return
        self.is_passing = True
        self.tie_up()
        if following is None or following.kind not in ("named", "me") or self._agrees_who_is_next(following):
            self.make(EndTurn())

    @phrase("<subject> ~take/~get (an extra | another | extra) turn [after this [one]]")
    def extra_turn(self, who: Players = ()) -> None:
        self.make(ExtraTurn(seat=self.actor(who)))

    @phrase("""
        <subject> (~concede/~scoop/~forfeit/~resign/~surrender [it up | the game] | ~give up) =conceded
        {who} (<will>)* (dead/out/eliminated | ~die | ~lose [the game]) $
        and (dies | is dead/out) $ +0.3
        {who} (<will>)* (decked | decked/milled out) =decked
        """)
    def go_out(self, who: Players = (), conceded: bool = False, decked: bool = False) -> None:
        is_a_card = any(each.by_commander or (each.kind == "they" and self.last_thing) for each in who)
        if not (who or conceded):
            is_a_card = not (self.affected and all(map(self._has_lost, self.affected)))
        if is_a_card or (self.has_word("going", "will") and not conceded):
            raise Misread  # "Krenko dies", "I'm going to die"
        reason: Reason = "conceded" if conceded else "decked" if decked else "effect"
        for seat in self.subject(who) if who or conceded else ():
            if not self._has_lost(seat):  # as in "Ben takes twenty and he's dead"
                self.make(Eliminate(seat=seat, reason=reason))

    @phrase("{who} ~win [the game] $")
    def win(self, who: Players) -> None:
        self.make(EndGame(winners=self.seats(who)))

    @phrase("""
        (no/nope/nevermind/oh/sorry/wait | never mind)*
            [can/could/would you/we/i =politely] [<mistake>] <undo>
        [no] [wait] scratch/scrap/cancel the/that/my last [<entry>] [i said] $
        redo [that/it] =redo
        """)
    def undo(self, redo: bool = False, politely: bool = False) -> None:
        if self.rewind and not self._says_it_another_way():
            self.unread()  # a line is one action, so it undoes one
        if self.has_word("it") and self.has_word("back") and self.following and not self._is_excused():
            self.unread()  # "I take it back, you're no threat" is about a remark
        self.rewind = Redo() if redo else Undo()

    @phrase("(no/nope)* <mistake> | {_:excuse}")
    def excuse(self) -> None:
        """The reason for an Undo. In a line with none, it may take something back."""

        def unless_undone() -> None:
            if not self.rewind:
                self.unread()

        self.later(unless_undone)

    def _says_when(self) -> bool:
        """Whether "end of turn" only says when: "brainstorm end of turn", "end of turn, I lose 1"."""
        if self.following and self.following.phrase != "address":
            return True
        return not self.is_own_turn and self.runs_on_from("announce", "play", "aim")

    def _says_it_another_way(self) -> bool:
        """As in "take that back, undo". "Undo, undo" and "undo that, and undo it again" may be two."""
        joint = self.words[self.clause.start - 1].text
        return "undo" not in self.texts_of(self.previous) and joint not in ("and", "then")

    def _is_excused(self) -> bool:
        return self.following is not None and self.following.phrase in ("excuse", "undo")

    def _has_lost(self, seat: int) -> bool:
        has_fallen = self.game.state.seat(seat).upheaval > self.before.state.upheavals
        return has_fallen or bool(self.game.reason_to_lose(seat))

    def _agrees_who_is_next(self, named: PlayerMention) -> bool:
        expected, sides = self.one_of(self.seats((named,))), self.game.sides
        if not (coming := turns_to_come(self.game)) or sides.turn_of(expected) == coming[0]:
            return True
        return self.agrees(f"Next is {sides.turn_name(coming[0])}, not {mark(expected)}. Does the turn end?")
