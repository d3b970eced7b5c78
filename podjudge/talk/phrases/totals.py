"""What players say of the total that they or another player have reached."""

from dataclasses import replace
from typing import Any

from podjudge.cards.oracle.removal import own_life_change
from podjudge.game.life import ChangeLife
from podjudge.game.notes import mark
from podjudge.talk.grammar import phrase
from podjudge.talk.listener import Misread
from podjudge.talk.phrases.blows import Manner
from podjudge.talk.phrases.life import LifePhrases
from podjudge.talk.player_names import PlayerMention
from podjudge.talk.slots import Players
from podjudge.words import quoted


class TotalPhrases(LifePhrases):
    """Life totals, which set a total or only confirm what the line has done to it."""

    @phrase("""
        <subject> [still | sitting/standing] (at/on | [back] down/up to/at | back to/at) {total:number}
            <life> [left] [not {_:figure}] (<how>)*
        <subject> ~go/~drop/~fall/~move/~climb/~come/~jump/~gain/~end/~rise/~sink/~dip/~heal/~tick [back]
            [down/up] [from {before:figure}]
            to/at {total:number} <life> [from {before:figure}] (<how>)*
        {who} [from {before:figure}] to {total:figure} <life> +0.3
        [{who}] [from] {before:figure} [down/up] to {total:figure} <life> +0.9
        to {total:figure} <life> +0.8
        {who} ! (have/has [got] | am/is/are) {total:figure} (life [left] | left)
        {who} am/is/are {total:figure} $ +1
        {total:figure} life left/remaining | [back] down/up to {total:figure} <life> for {who:whom}
        {before:figure} minus/plus {_:figure} [is/equals/at/makes/thats] {total:figure}
        no {who} am/is/are at {total:figure} <life>
        ([i] make that/it | that/it should (be | have been)) {total:figure} <life> for {who:whom}
        {total:figure} is {owner} [new] [life] total
        {who} should be [at/on] {total:figure} <life> (<how>)*
        [that/which/this/it/lifelink] [will] ~put/~set/~knock/~take/~bring/~drop/~leave/~make/~move/~get/~mark
            {who:whom} [back] [down/up] [from {before:figure}] to/at/on/with {total:number} <life>
        [<subject> ~set/~change/~put/~correct/~get/~bring] {owner} (life [total] | total) (is [at]
            | [up/down] to/at | ~become | ~go to | should be) {total:number}
        life [total] [is/to/at] {total:figure} $ +0.5
        {owner} (lifes | totals | life totals) [at] {total:number}
        """)
    def set_life(
        self,
        total: int,
        who: Players = (),
        owner: PlayerMention | None = None,
        before: int | None = None,
        **how: Any,
    ) -> None:
        who = (owner,) if owner else who
        if self.is_loyalty(who) or self._is_of_counters(total):
            return
        moved = [seat for seat in self.affected if self.has_life_moved(seat) or seat in self.declared[0]]
        if self.clause.verb == "base" and not (who or self.addressed) and self._is_own_total(moved, total):
            who, moved = (PlayerMention("me"),), []
        is_own = self._follows_from_card(total) or (not moved and self._follows_a_payment(total))
        if is_own and not (who or self.has_life_moved(self.speaker)):
            self.make(ChangeLife(targets=(self.speaker,), amount=total, absolute=True))
            return
        if self.texts[-2:-1] == ["with"] and not moved:
            raise Misread  # "that leaves me with four" may be cards
        if not (who or moved or self.clause.verb or before or self.has_word("down", "up", "life")):
            raise Misread  # "at 12" alone
        is_fragment = not (who or moved or self.clause.verb or self.has_word("life"))
        if is_fragment and self.runs_on_from("idle", "aside"):
            self.unread()  # "I mill down to seven"
        for seat in (self.one_of(moved),) if moved and not who else self.subject(who):
            life = self.game.state.living(seat).life
            is_odd = self.has_word("down" if total > life else "up") or before not in (None, life)
            # After other talk, or in "I have 3 left", so small a number is likelier to count cards or mana.
            is_plain = (
                self.has_word("life") or before or (self.has_word("at", "to", "on") and not self.previous)
            )
            is_odd |= 3 * total < life and not is_plain
            question = f"I have {mark(seat)} at {life}, and you said {self.said}. Which is right?"
            if life == total:
                self.remarks += [] if self.has_life_moved(seat) else [f"{mark(seat)} is at {life} already."]
            elif not is_odd and (cause := self._tracked_cause(seat, life - total, Manner(**how))):
                self.harm((seat,), life - total, cause)
            elif not (self.has_life_moved(seat) or is_odd) or self.ask_among(question, total, life) == total:
                self.make(ChangeLife(targets=(seat,), amount=total, absolute=True))

    @phrase("[thats | so | [which] ~make] {total:figure} [life] $ +1.5")
    def bare_total(self, total: int) -> None:
        """What a change of life comes to: "I gain six, forty-seven", or "crack my fetch, 29"."""
        if lives := [self.game.state.seat(seat).life for seat in self.affected if self.has_life_moved(seat)]:
            if lives != [total]:
                raise Misread
        elif self._follows_from_card(total) or self._follows_a_payment(total):
            self.make(ChangeLife(targets=(self.speaker,), amount=total, absolute=True))
        else:
            raise Misread

    def _follows_from_card(self, total: int) -> bool:
        """Whether the card just played brings the speaker to this very total: "obstinate baloth, 28"."""
        is_played = self.follows("announce", "play")
        card = self.last_thing.card if self.last_thing and is_played else None
        change = own_life_change(card) if card else 0
        return bool(change) and self.game.state.seat(self.speaker).life + change == total

    def _follows_a_payment(self, total: int) -> bool:
        """Whether it is a little less than the speaker had, after what costs life: "crack my fetch, 29"."""
        return self.may_have_cost_life() and 0 < self.game.state.seat(self.speaker).life - total <= 3 < total

    def _tracked_cause(self, seat: int, fall: int, manner: Manner) -> Manner | None:
        """The blow whose amount a new total gives: "Krenko at Ben, he's at 37", "I'm at 37 after Krenko"."""
        if self.has_life_moved(seat) or fall <= 0:
            return None
        targets, declared = self.declared
        if seat in targets and self.may_be_tracked(declared):
            return declared
        before = self.previous if self.follows("announce") else None
        named = manner.sources or (tuple(self.things[-1:]) if before else ())
        owners = {owner for each in named for owner, _ in self.in_command_zone(each, self.game.state.active)}
        if not (owners - {seat} and self.game.damage_sources()):
            return None
        is_plain = manner.sources or (before and before.arguments.get("paid") == fall)
        question = f"{mark(seat)} loses {fall}. Is that damage from {quoted(named[0].text)}?"
        return replace(manner, sources=named) if is_plain or self.agrees(question) else None

    def _is_own_total(self, moved: list[int], total: int) -> bool:
        """Whether "hit Ben for three and go to 44" has left Ben behind, as its verb and its total suggest."""
        is_theirs = any(abs(self.game.state.seat(seat).life - total) < 3 for seat in moved)
        own = self.game.state.seat(self.speaker).life if moved and not is_theirs else None
        card = self.last_thing.card if self.last_thing else None
        changes = {self.blows[-1].amount if self.blows else 0, own_life_change(card) if card else 0}
        return own is not None and self.agent == self.speaker and total - own in changes

    def _is_of_counters(self, total: int) -> bool:
        """Whether it is the count that the clause before has left: "I pay two energy, down to four"."""
        if not (self.previous and self.previous.phrase.endswith("_counters")) or self.has_word("life"):
            return False
        counters = [self.game.state.seat(seat).counters for seat in self.affected]
        return any(total == each.get(kind) for each in counters for kind in self.previous.arguments)
