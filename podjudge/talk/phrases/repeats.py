"""What players say of spells and abilities that repeat, in a format that limits them."""

import re
from dataclasses import replace

from podjudge.cards.card import Card
from podjudge.game.named_cards import as_it_stands
from podjudge.game.repetition_limit import Count, CountNamed, SetCount
from podjudge.game.state import Repeat
from podjudge.talk.card_slots import Thing, Things
from podjudge.talk.grammar import phrase
from podjudge.talk.listener import Misread
from podjudge.talk.phrases.cards import CardPhrases
from podjudge.talk.slots import Amount, Players


def _only_its_ability_repeats(card: Card) -> bool:
    """Whether a permanent triggers again and again, and has no way of its own to be recast."""
    return "Whenever" in card.rules_text and not re.search(
        "from your graveyard|owner's hand", card.rules_text
    )


class RepeatPhrases(CardPhrases):
    """The phrases that count. An ability is counted whenever it is said, and a spell once it repeats."""

    example = "zulaport triggers twice, each opponent loses 2, pass"

    _uncounted: Thing | None = None
    """The spell last cast in this line, if no count was begun for it."""
    _has_counted = False

    def on_play(self, seat: int, thing: Thing, *, announced: bool) -> None:
        if self.in_command_zone(thing, seat):
            super().on_play(seat, thing, announced=announced)
        elif self._running(seat, thing, "spell") or (
            self.has_word("again", "recast", "replay") and not announced
        ):
            self._count(seat, thing, 1, "spell")
            if self.game.entry():  # the format also keeps track of each permanent
                super().on_play(seat, thing, announced=announced)
        elif announced and self._running(seat, thing, "ability"):
            if self.following and self.following.phrase in ("total", "count_it"):
                self.later(lambda: None if self._has_counted else self.unread())  # the next clause counts it
                return
            if self.agrees(f"Is {self.said} one more of its ability?"):
                self._count(seat, thing, 1, "ability")
        else:
            self._uncounted = thing
            super().on_play(seat, thing, announced=announced)

    def on_aim(self, seat: int, card: Thing, targets: Things) -> None:
        if self._running(seat, card, "spell") and card is not self.last_thing:
            self._count(seat, card, 1, "spell")
        super().on_aim(seat, card, targets)

    def on_use(self, seat: int, thing: Thing, times: Amount) -> None:
        self._count(seat, thing, self.number(times), "ability")
        super().on_use(seat, thing, times)

    @phrase("""
        <subject> (<play> | ~copy) {thing} (<cast_how>)* {times} (<cast_how>)*
        <subject> (<play> | ~copy) {times:figure} [more] [copies/casts of] {thing:card}
        {thing:card} [is/gets] cast/recast/copied {times}
        {times:amount} [more] (copies/casts/copy/cast of {thing} | {thing:card} copies/casts)
        <subject> ~copy {thing} | storm [count] [is/of/for] {times:figure} =storm
        """)
    def cast_again(
        self,
        thing: Thing | None = None,
        times: Amount = 1,
        who: Players = (),
        storm: bool = False,
        paid: int = 0,
    ) -> None:
        if storm and not self.last_thing:
            return
        seat, earlier, thing = self.actor(who), self._uncounted, self.recalled(thing or Thing())
        if self.has_word("again") and self.in_command_zone(thing, seat):
            raise Misread
        if (
            self._has_counted
            and self.clause.verb is None
            and self.words[self.clause.start - 1].text == "thats"
        ):
            self.total(self.number(times))  # "copy it, so that's two casts of bolt"
            return
        is_same = earlier is not None and (earlier is thing or earlier.guess == thing.guess)
        self._count(seat, thing, self.number(times) + is_same, "spell")

    @phrase("""
        [~count/~add] ({times:figure} more | ~add {times:figure} | another
            | plus {times:figure}) [for/on/to/of] {thing:card}
        ~count ({times:figure} | {times:one}) [for/on] {thing:card} | ~count {thing:card} [{times}]
        {thing:card} [with buyback] {times} +0.1 | <subject> ~do/~loop/~return/~recur {thing} {times}
        """)
    def count_more(self, thing: Thing, times: Amount = 1, who: Players = ()) -> None:
        """With no word to say whether it is the spell or the ability."""
        seat, thing = self.actor(who), self.recalled(thing)
        kinds = [kind for kind in ("spell", "ability") if self._running(seat, thing, kind)]
        if not kinds and self.in_command_zone(thing, seat) and self.has_word("again"):
            raise Misread
        if not kinds and thing.guess and not thing.guess.cards[0].is_permanent:
            kinds = ["spell"]
        if not kinds and thing.card and self.clause.verb is None and _only_its_ability_repeats(thing.card):
            kinds = ["ability"]
        options = {"The spell is cast": "spell", "Its ability happens": "ability"}
        kind = kinds[0] if len(kinds) == 1 else self.ask(f"What is counted in {self.said}?", options)
        self._count(seat, thing, self.number(times), kind)

    @phrase("[please] count it/that | ([thats] (another | one more) | thats one) cast/trigger/activation")
    def count_it(self) -> None:
        if self.follows("idle") and self.has_word("activation"):
            self._has_counted = False  # "tap the alchemist, that's one activation" is a new count
        if self._has_counted and not self.has_word("count", "thats"):
            self.unread()  # "zulaport triggers, another trigger" may be one or two
        elif self._has_counted:
            self._last_counted()
        elif not self._count_ability_named():
            self.total(1)

    @phrase("""
        (thats | that is | that makes) ({total:figure} (casts/triggers/activations/times/copies) [total
            | in all | so far] | {total:figure} (total | in all | so far | $ +0.5)
            | the {total:ordinal} [one/time/cast/trigger/activation])
        [for] [the/a] {total:ordinal} time/cast/trigger/activation | number {total:figure}
        [thats | that is] [the/a/my] {total:ordinal} ({thing:card} cast | cast of {thing:card})
        """)
    def total(self, total: int, thing: Thing | None = None) -> None:
        """How often the spell or ability just named has happened in all."""
        if thing:
            self._count(self.actor(), thing, 1, "spell")
        self._count_ability_named()
        if self._uncounted:
            self._count(self.actor(), self._uncounted, 1, "spell")
        if not self._has_counted:
            raise Misread
        repeat = self._last_counted()
        if total > repeat.count:
            self.make(Count(id=repeat.id, times=total - repeat.count))
        elif total < repeat.count:
            question = f"I have {repeat} at {repeat.count}, and you said {self.said}. Which is right?"
            if self.ask(question, {str(each): each for each in (total, repeat.count)}) == total:
                self.make(SetCount(id=repeat.id, count=total))

    def _last_counted(self) -> Repeat:
        """The count that the line has just raised, which must be of the kind that this clause speaks of."""
        repeat = next(each for each in self.game.state.repeats if each.id == self.game.state.last_counted)
        if repeat.kind == "spell" and self.has_word("trigger", "triggers", "activation", "activations"):
            raise Misread
        return repeat

    def _count_ability_named(self) -> bool:
        """Count the card last spoken of, if this clause says that its ability happened, and say if so."""
        if self._has_counted or not (self.last_thing and self.has_word("trigger", "activation")):
            return False
        is_activated = self.has_word("activation") and any(
            ": " in card.rules_text for card in self.last_thing.cards
        )
        if not (is_activated or self._running(self.agent, self.last_thing, "ability")):
            raise Misread  # in "sac the crawler, another trigger", it is some other card's
        self._count(self.actor(), self.last_thing, 1, "ability")
        return True

    def _running(self, seat: int, thing: Thing, kind: str) -> list[Repeat]:
        """The counts that it may mean. An ability goes by its card's owner, who need not be the speaker."""
        owners = self.seats((thing.owner,)) if thing.owner else None
        counts = [each for each in self.game.state.repeats if each.kind == kind]
        fit = self.cards.among(thing.text, [each.card for each in counts])
        counts = [each for each in counts if each.card in fit.names and fit.sure]
        own = [each for each in counts if each.seat in (owners or (seat,))]
        is_own_card = bool(thing.guess and thing.guess.cards[0].name in self.game.own_cards)
        return own if own or owners or kind == "spell" or is_own_card else counts

    def _count(self, seat: int, thing: Thing, times: int, kind: str) -> None:
        self._uncounted, self._has_counted = None, True
        running = self._running(seat, thing, kind)
        if not thing.text:
            running = [each for each in self.game.state.repeats if each.kind == kind]
            if not running:
                raise Misread
        if running:
            options = {str(each): each for each in running}
            is_clear = len(running) == 1 and thing.text
            repeat = running[0] if is_clear else self.ask(f"Which count, in {self.said}?", options)
            self.make(Count(id=repeat.id, times=times))
            return
        if (
            thing.is_token_name
            and (guess := self.cards.guess(thing.text.removesuffix("s")))
            and guess.is_firm
        ):
            thing = replace(thing, guess=guess)  # with Reassembling Skeleton in the deck, "the skeleton"
        if kind == "ability" and thing.is_spell:
            self.unread()  # "warden triggers" is not about Warrant // Warden
        seat = self.seats((thing.owner,))[0] if thing.owner else seat
        if commanders := [each for each in self.in_command_zone(thing, seat) if each[1]]:
            seat, name = commanders[0]
        elif card := (thing.guess and thing.guess.best_known) or self.which_card(thing, lambda card: True):
            name = card.name
        elif (kind == "ability" and self.cards.is_token(thing.text)) or self.agrees(
            f"I know no card “{thing.text}”. Count it by that name?"
        ):
            name = as_it_stands(thing.text)
        else:
            return
        self.make(CountNamed(is_spell=kind == "spell", seat=seat, card=name, times=times))
