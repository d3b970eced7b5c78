"""What players say of cards. Every format understands it, and one that tracks cards overrides the hooks."""

from dataclasses import replace

from podjudge.cards.card import Card
from podjudge.cards.oracle.removal import costs_life, is_an_answer
from podjudge.talk.card_slots import Thing, Things
from podjudge.talk.grammar import phrase
from podjudge.talk.listener import Listener, Misread
from podjudge.talk.slots import Amount, Players
from podjudge.talk.wording import verb_forms

_UNPLAYED = frozenset(
    form for verb in ("discard", "pitch", "mill", "reveal", "cycle", "suspend") for form in verb_forms(verb)
) | {"back", "copy"}
"""The words after which a card's name is of one that is not played."""
_DESCRIBING = ("is", "has", "on", "in", "got", "gets", "can", "does")


class CardPhrases(Listener):
    """Playing, aiming, fetching and using cards."""

    terms = """
        play: ~play/~cast/~recast/~replay/~drop/~slam/~jam/~summon/~deploy/~hardcast/~resolve/~kick/~windmill
            | ~lay/~stick/~dash/~blitz/~flashback/~present/~introduce | ~go with
            | ~roll/~whip/~bust/~break/~trot out
            | ~kick [things/it] off with | ~finish [up/off] with | ~curve into | say hello/hi to | behold
            | re/hard ~cast | ~flash [in/out] | ~play/~bring/~run/~put/~throw/~lay/~drop/~get out/down/in
            | ~cascade/~ramp into | ~follow [it/that] up with | followed by
            | ~start/~lead/~open [things] [off] with
            | here is/comes | heres | out/in/down comes | time for | my play is | ~respond with
            | ~cheat in/out
            | ~slam/~plop/~slap down | ~shock in | ~fire off | ~tap out [for] | will have/do +0.5
            | ~add/~land +0.5 | (lets | let me) do | ~buy back | ~chuck/~toss/~stick/~plonk/~plunk down/out
        colour: white/blue/black/red/green/colorless
        mana: [{_:figure} | out | all [of] [my]] [more] [<colour>] [mana | lands]
        price: {_:figure} (mana | <colour> [[and] {_:figure} [<colour>]] [mana])
        yard: graveyard/graveyards/grave/yard/bin/gy | grave yard
        hand: to/into [{_:owner} | the | its/their owners] hand/hands
        battlefield: to/into/onto/on/in [the/my] [empty] (play/battlefield/board/field | battle field)
            | on/onto the table
        cast_how: for {paid:figure} | [for] <price> | [it/which] ~cost [me] {paid:figure} [mana]
            | this time | for once | ! himself/herself | for free | [at/for] full price
            | with flash/haste/kicker/convoke/buyback | kicked/hardcast | off [of] ({_:definites} | it)
            | with {_:figure} [fade] counters | rebound | tapped/untapped
            | (from | out of) [my/the] (hand/exile/top | <yard>) | as a blocker | off the top | <battlefield>
            | ! out/down +0.3 | at instant speed | again
            | [with/for/where] x [is/at/equals/of] {_:figure} +0.6
        from_zone: from/of [the/my] ([command] zone | cz)
        aims: ~eat/~munch/~gobble/nicking/~nab/~snag/~imprint/~answer/~handle/~jail | ~lock up/away
            | ~take care of | ~deal with | ~go after | ~shoot down
        uses: trigger/triggers/activation/activations
        """

    # Hooks

    def on_play(self, seat: int, thing: Thing, *, announced: bool) -> None:
        """A card is played. If it was only `announced`, its name was said with no verb."""
        if announced and thing.guess and thing.guess.by_chance and not thing.on_table:
            self.unread()

    def on_aim(self, seat: int, card: Thing, targets: Things) -> None:
        """A card is played, or has just been, and is aimed at these."""

    def on_source(self, thing: Thing, *, may_be_new: bool) -> None:
        """Something is said to deal damage or to kill. It `may_be_new` if this can announce it too."""

    def on_leave(self, things: Things, *, controller: int | None = None, sure: bool = True) -> None:
        """They leave the battlefield or, if that is not `sure`, may do."""

    def on_blink(self, things: Things) -> None:
        """They leave the battlefield and come straight back."""

    def on_steal(self, things: Things, to: int, *, for_now: bool) -> None:
        """They come under this player's control."""

    def on_sweep(self, kinds: list[str], seats: tuple[int, ...] | None) -> None:
        """All permanents of these kinds leave, or only those of these players."""

    def on_find(self, seat: int, thing: Thing) -> None:
        """A card is fetched or brought back, perhaps to the battlefield."""

    def in_command_zone(self, thing: Thing, seat: int) -> list[tuple[int, str]]:
        """The owner and any name of each commander or signature spell that this player may mean."""
        return []

    def on_use(self, seat: int, thing: Thing, times: Amount) -> None:
        """A card's ability triggers or is activated."""

    def on_amount(self, thing: Thing, amount: int) -> None:
        """A card is played "for" so much, which may be its cost or what it does."""

    # Phrases

    @phrase("""
        <subject> <play> [both] ({thing:card} | {thing} +1) (<cast_how>)*
        <subject> (~tap <mana> | ~pay/~spend {_:figure} <mana> | [for] <price>
            | ~tap/~use {_:targets} [and {_:card} | and {_:figure} lands/mana] +0.3)
            (for | to <play> | into | i get) ({thing:card} | {thing} +1)
            (<cast_how>)*
        <subject> ~put/~bring/~return/~reanimate/~cheat {thing:card} [back] [from [my/the] <yard>]
            <battlefield>
        <subject> (~reanimate/~recur/~unearth | ~bring back) {thing:card} [from [my/the] <yard>] +0.2
        <subject> (~flash/~bring {thing} in/out/back | ~get/~put/~run {thing} out/down) (<cast_how>)*
        {who} ! {thing:spell} $ +0.5
        <subject> ~spend {_:figure} [mana] on {thing:card}
            | <subject> ~chuck/~pop/~stick {thing:card} down/out
        <subject> ~pay the tax for/on {thing} | {thing:card} [is] (back [out]
            | here) (<cast_how>)* =itself +0.5
        {thing:card} [both +0.2] (~enter [the battlefield] | etb/etbs | resolves
            | [is] ~come [back] (in/down/out/back | [out] <from_zone>
            | <battlefield>) | ~return <battlefield> | ~hit the board/table/battlefield | ~flash in
            | is on the stack | is <battlefield> =standing | [is] in $ +0.3) (<cast_how>)* =itself
        <subject> have/got [got] {thing:card} coming in/down/out
        """)
    def play(
        self, thing: Thing, who: Players = (), itself: bool = False, standing: bool = False, paid: int = 0
    ) -> None:
        if standing and thing.on_table:
            raise Misread  # "the angel is on the battlefield" is no news
        is_paid_for = self.has_word(*verb_forms("pay")) and self.has_word("for")
        card = thing.card
        needs_no_mana = thing.on_table or bool(card and (card.is_land or self._is_paid_in_life(card)))
        if is_paid_for and needs_no_mana and not self.in_command_zone(thing, self.agent):
            raise Misread  # "pay two for Propaganda", or for a land
        if not itself:
            self._require_no_owner(thing)
        if self.has_word("shock") and paid:
            raise Misread  # "shock in a land for two" is life
        if self.has_word("have") and not thing.is_bare:
            raise Misread  # "I'll have that dragon" takes it
        if itself and thing.owner:
            who = (thing.owner,)
        if itself and paid and not self.in_command_zone(thing, self.agent):
            self.unread()  # "thragtusk enters for five" may be life
        # "Krenko's in" may be an attack, and "Krenko's coming back" a threat.
        is_loose = (self.has_word("in") and not self.clause.verb) or self.has_word("coming")
        self.on_play(self.actor(who), self.recalled(thing), announced=itself and (is_loose or paid > 0))
        self.on_amount(thing, paid)

    @phrase("[into | plus | with/and +1 | {_:figure} mana !] {thing:card} (<cast_how>)* [time $] +0.2")
    def announce(self, thing: Thing, paid: int = 0) -> None:
        self.require_announcement()
        self._require_no_owner(thing)
        is_aimed = self.following is not None and self.following.phrase in ("aim", "declare")
        is_described = (
            not is_aimed
            and self.runs_on(self.clause, self.following)
            and self.words[self.clause.end].text in _DESCRIBING
        )
        if is_described or (self.has_word(*verb_forms("cost")) and not self.has_word("again")):
            self.unread()  # "wood elves is a 1/1", "mind stone on top", "sol ring costs one"
            return
        self.on_play(self._announcer(), self.recalled(thing), announced=True)
        self.on_amount(thing, paid)

    @phrase("""
        <subject> [<play> | ~use/~spend/~put/~throw/~point/~fire/~aim] {card} (<cast_how>)*
            ([~go] on/onto | at/~target/~hit/~shoot/~ping/~burn/~eat | aimed/pointed at) {things}
        <subject> [<play>] {card} ! (<aims> | to save/protect | into/gets =loosely +0.4) {things:definites}
        <subject> [<play>] {card} pops/popping/nabs/nabbing/imprinting {things:targets}
        {things:targets} [is/are] ~get/~eat [a/the] {card:spell} =passive
        <subject> [<play>] {card:spell} to {things:targets}
        <subject> [<play>] {card:spell} ! {things:targets} [for {_:figure} | with buyback]
        <subject> {card} ! [for] {things:definites} +0.9
        ([this time] (~target | hitting) | on +0.5 | it/which ~target/~shoot | [the/my] target is) {things}
        [it/which | its going to] <aims> {things:definites} =goes_on +0.2
        """)
    def aim(
        self,
        things: Things,
        card: Thing | None = None,
        who: Players = (),
        goes_on: bool = False,
        loosely: bool = False,
        passive: bool = False,
        paid: int = 0,
    ) -> None:
        """A clause that `goes_on` is about the card just played. A `passive` one names no player."""
        if loosely and not all(thing.on_table for thing in things):
            raise Misread  # "cultivate into the thragtusk" plays both
        if goes_on and not self.follows("play", "announce"):
            raise Misread
        has_verb = self.clause.verb or any(text.endswith("ed") for text in self.texts)
        if card and self.has_word("have", "has") and not has_verb:
            raise Misread  # "I have fiend hunter for the dragon" holds it back
        if card and card.is_spell:
            card = replace(card, owner=None, article="")  # "my swords" is on no battlefield
        if card and card.guess and card.guess.by_chance and not card.on_table:
            self.unread()
        if (card := card or self.last_thing) is None:
            raise Misread
        self.on_aim(self.actor(who), card, self.all_recalled(things))

    @phrase("""
        <subject> ([~go] ~get/~fetch/~find/~grab/~tutor/~ramp [up/for/back]
            | ~search/~look [my library/deck] for | ~search up/out) {things} [back] [tapped] +0.4
        for {things} +1 | {source:card} (~get me | ~find/~fetch [me]) {things} +0.5
        """)
    def find(self, things: Things, who: Players = (), source: Thing | None = None) -> None:
        self.name_doer((), source)
        if (self.clause.verb is None and not self.last_thing) or any(thing.is_chat for thing in things):
            raise Misread  # "for" alone follows a tutor's name
        if not all(thing.is_known or thing.is_generic for thing in things):
            self.unread()
        elif self.last_thing or not self.has_word(*verb_forms("tutor")):
            for thing in self.all_recalled(things):
                if not self.may_be_any_token(thing):
                    self.on_find(self.actor(who), thing)

    @phrase("""
        <subject> ~activate/~trigger/~use {things} [ability/trigger] [{times}]
        {things} [ability] [will | both/each] (~trigger/~activate/~fire/~proc | ~go off | <uses>) [{times}]
        [thats | <subject> ~get] (({times:amount} | {times:one}) [more/last] | {_:ordinal}) {things} <uses>
            [for {who:whom}]
        [thats | ~count/~add] ({times:amount} [more]
            | {times:one} [more]) <uses> of/from/on/off/for/with {things}
        {things} {times:amount} [more] <uses>
        {things} ability [{times}]
        {things} {times} +1.3
        """)
    def use(self, things: Things, who: Players = (), times: Amount = 1) -> None:
        if self.texts[0] in ("to", "for") and self.runs_on_from("sacrifice"):
            raise Misread  # in "sac it to the seer, activation", that is no misheard number
        is_for = self.texts[-2:-1] == ["for"]  # "a trigger for Ben" leaves the next clause the speaker's
        seat = self.agent if not who else self.one_of(self.seats(who)) if is_for else self.actor(who)
        for thing in self.all_recalled(things):
            self.on_use(seat, thing, times)

    def require_announcement(self) -> None:
        """Refuse to take a name as a play if it finishes the clause before: "I discard Bolas"."""
        before, first = self.texts_of(self.previous), self.texts[0]
        if not self.previous or self.previous.phrase not in ("idle", "aside", "block", "address"):
            return
        if first in ("a", "an", "with") and self.runs_on(self.previous, self.clause):
            raise Misread  # "I draw a sol ring", "not attacking with Tymna"
        between = self.words[self.previous.end : self.clause.start + 1]
        is_joined = all(word.text == "and" for word in between[:-1]) and not between[0].after_pause
        if is_joined and (_UNPLAYED.intersection(before) or (first == "its" and "draw" in before)):
            self.unread()

    def recalled(self, thing: Thing) -> Thing:
        """What "it" stands for, if that has been said. Any other thing is what "it" means from here on."""
        if thing.is_personal and not (self.last_thing and self._is_a_creature(self.last_thing)):
            raise Misread
        if thing.owner and thing.owner.sure and len(thing.owner.seats) == 1:
            self.seats((thing.owner,))  # whom "he" means next
        if thing.text or not self.things:
            self.things.append(thing)
        if self.moves and thing.card and is_an_answer(thing.card) and self.clause.phrase != "hit":
            self.unread()  # "hit Ben for four, he fogs" may undo what the line has done
        return self.things[-1]

    def all_recalled(self, things: Things) -> Things:
        if any(thing.is_chat for thing in things):
            raise Misread  # "my phone died"
        return tuple(map(self.recalled, things))

    def _require_no_owner(self, thing: Thing) -> None:
        """Refuse a name that owns what follows it, as in "Talrand's drakes"."""
        is_possessive = thing.text.endswith("'s") and not any("'s" in card.name for card in thing.cards)
        is_owned = self.following and self.following.phrase not in ("set_life", "total")
        if is_possessive and is_owned and self.runs_on(self.clause, self.following):
            raise Misread

    def _announcer(self) -> int:
        """Who plays a card that is only named. After another player's deed, it may be they or the speaker."""
        seat = self.actor()
        goes_on = self.follows("play", "announce", "idle", "aim")
        if seat != self.game.actor and self.game.state.is_seated(self.game.actor) and not goes_on:
            self.agent = self.ask_who(f"Who plays {self.said}?", (self.speaker, seat))
        return self.agent

    def _is_paid_in_life(self, card: Card) -> bool:
        """As in "pay four for Sylvan Library", which costs two."""
        is_in_text = any(f"pay {each} life" in card.rules_text for each in self.numbers)
        return is_in_text or (costs_life(card) and card.mana_value not in self.numbers)

    def _is_a_creature(self, thing: Thing) -> bool:
        return bool(self.in_command_zone(thing, self.agent)) or any(
            "Creature" in card.types for card in self.cards.meant_by(thing.text)
        )

    def may_be_any_token(self, thing: Thing) -> bool:
        """In "sac a goblin", a token is likelier than Goblin Warchief."""
        return thing.article == "a" and self.cards.is_token(thing.text)

    def name_doer(self, who: Players, source: Thing | None) -> None:
        if who:
            self.actor(who)
        if source:
            self.on_source(source, may_be_new=True)
