"""What players say of their counters, the monarchy and the initiative."""

from podjudge.game.counters import MARKERS, ChangeCounter
from podjudge.game.notes import mark
from podjudge.talk.card_slots import Thing
from podjudge.talk.grammar import phrase
from podjudge.talk.listener import Misread
from podjudge.talk.phrases.blows import Manner
from podjudge.talk.phrases.life import LifePhrases
from podjudge.talk.slots import Amount, Players

_HARMFUL = ("poison", "rad")


class CounterPhrases(LifePhrases):
    """Poison, energy, experience and rad counters, and the markers that one player holds."""

    terms = """
        counter: (poison/infect/toxic =poison | energy =energy | experience/xp/exp =experience
            | rad/rads/radiation =rad) [counter/counters]
        counters: ([another | all [my] | my last]
            {amount} [more | of my/his/her/their] | {amount:one}) <counter> [each] [too | including me
            | from/off ({_:things} | [the] infect/toxic)]
        marker: [the] [new] (monarch/monarchy/crown =monarch | initiative =initiative)
        """

    @phrase("""
        <subject> (~get/~gain/~take/~receive/~make/~add | ~pick up | plus | [~go/~tick] up) <counters>
        <subject> ~get/~gain <counter> +0.5
        <subject> ~give {whom} <counters>
        <subject> ~poison {whom} for {amount:figure} =poison
        (<subject> | infect/toxic) [~give/~put/~add/~deal | thats] (<counters>
            | <counter> +0.5) to/on/for {whom} [each]
        {who} <counters> +0.5
        [with | plus | thats] <counters> +0.6
        """)
    def add_counters(self, amount: Amount = 1, who: Players = (), whom: Players = (), **kind: bool) -> None:
        [name] = kind
        if self.has_word("got") and (self.has_word("has", "have") or "'s got" in self.said):
            raise Misread  # "Ben's got three poison" is his total
        if not (who or whom or self.clause.verb) and self._follows_a_loss():
            self.remove_counters(amount, (), **kind)  # "I lose one life and one rad"
            return
        if whom:
            seats = self.objects(whom)
        elif name in _HARMFUL and not (who or self.clause.verb):
            seats = self.affected or self.addressed or (self.ask_who(),)
        else:
            seats = self.subject(who, harmed=name in _HARMFUL)
        number = self.number(amount)
        # "Hit Ben for three infect, he gets three poison" says one thing twice.
        infected = {blow.seat for blow in self.blows if blow.manner.infect and blow.amount == number}
        if number and (seats := tuple(seat for seat in seats if name != "poison" or seat not in infected)):
            self.make(ChangeCounter(targets=seats, name=name, amount=number))

    @phrase("""
        <subject> (~lose/~pay/~spend/~use/~remove/~dump/~sink/~burn | ~use up | ~cash in | minus | [~go] down)
            <counters> [for/to/on/into {_:thing} +0.8] [and {life:figure} life]
        <counters> spent/paid/used
        ~remove/~take <counters> from/off {who:whom}
        """)
    def remove_counters(self, amount: Amount, who: Players = (), life: int = 0, **kind: bool) -> None:
        [name], seats = kind, self.subject(who)
        self.make(ChangeCounter(targets=seats, name=name, amount=-self.number(amount)))
        if life:
            self.harm(seats, life, Manner(loss=True))

    @phrase("""
        <subject> (have/has [got] | at/on | [~go] [up/down] to) {total:number} <counter> [total]
        {who:owners} got {total:number} <counter> [total]
        [{who:owners}] <counter> (is [at] | [~go] [up/down] to) {total:number}
        (<subject> ~get [my/his/her/their] | thats {who:owners}) {total:ordinal} <counter>
        [that/which] ~put/~set/~bring {who:whom} [up/down] to/at/on {total:number} <counter>
        """)
    def set_counters(self, total: int, who: Players = (), **kind: bool) -> None:
        [name] = kind
        if (
            not (who or self.affected or self.addressed)
            and name not in _HARMFUL
            and self.agent == self.speaker
        ):
            self.affected = (self.speaker,)  # "experience goes to three"
        for seat in self.subject(who) if who or not self.affected else self.affected:
            held = self.game.state.seat(seat).counters.get(name, 0)
            has_moved = held != self.before.state.seat(seat).counters.get(name, 0)
            question = f"I have {mark(seat)} at {held} {name}, and you said {self.said}. Which is right?"
            if held != total and (not has_moved or self.ask_among(question, total, held) == total):
                self.make(ChangeCounter(targets=(seat,), name=name, amount=total, absolute=True))

    def _follows_a_loss(self) -> bool:
        is_and = self.clause.start > 0 and self.words[self.clause.start - 1].text == "and"
        if not (is_and and self.previous):
            return False
        is_paid = not {"pay", "spend"}.isdisjoint(self.texts_of(self.previous))
        return is_paid or self.previous.phrase == "remove_counters" or "loss" in self.previous.arguments

    @phrase("""
        <subject> (~become/~take/~get/~grab/~steal/~nick/~gain/~claim/~seize
            | ~take back) [both] <marker> [and <marker>] [back/again] [from/off {_:whom}] [with
            {source:thing}]
        {who} (<will>)* [be] <marker> [again]
        [that/which/it | i [will]] ~make/~give/~hand/~pass ({who:whom} <marker>
            | <marker> [back/over] to {who:whom})
        <marker> ([~go/~pass/~move] [back] to/for {who:whom} | is {who:whom} | [is] mine)
        [the] (monarchs/monarchys/crowns =monarch | initiatives =initiative) mine
        [for] <marker> =by_card +0.5
        """)
    def take_marker(
        self, who: Players = (), by_card: bool = False, source: Thing | None = None, **kind: bool
    ) -> None:
        """One that is taken `by_card` has no verb: "Palace Jailer, monarch"."""
        card = self.last_thing.card if self.last_thing else None
        if by_card and not (card and all(f"the {name}" in card.rules_text for name in kind)):
            raise Misread
        self.name_doer((), source)
        seat = self.speaker if self.has_word("mine") else self.one_of(self.subject(who))
        for name in kind:
            if name in self.game.state.seat(seat).counters:
                self.remarks.append(f"{mark(seat)} {MARKERS[name][1]} already.")
            else:
                self.make(ChangeCounter(targets=(seat,), name=name, amount=1))
