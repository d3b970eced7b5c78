"""What players say of the emblem, its powers and fade counters."""

from formats.sparks import battlefield
from formats.sparks.copies import AddFaceDown, Become
from formats.sparks.emblem import DrawRecovery, Flip
from formats.sparks.permanent_phrases import PermanentPhrases
from formats.sparks.permanents import Adjust
from formats.sparks.powers import CastBolas, DeathReward, Despark, Power, Respark, is_bolas
from formats.sparks.ticks_by_hand import Proliferate
from podjudge.cards.card import Card
from podjudge.cards.oracle.on_permanents import effects
from podjudge.game.notes import mark
from podjudge.talk.card_slots import Thing, Things
from podjudge.talk.grammar import phrase
from podjudge.talk.listener import Misread
from podjudge.talk.phrases.blows import Manner
from podjudge.talk.slots import Players


class SparksPhrases(PermanentPhrases):
    """The phrases of Stained Glass Sparks."""

    example = "sol ring and wood elves, hit Ben for 4, pass"
    terms = """
        the: [the/my/his/her/their]
        bolas: [my | big bad] [nicol] bolas [[the] planeswalker]
        exile_count: ({exile:number} | {exile:single} | [an] {exile:none} [at all]) [card/cards] [in it]
        yard_count: ({graveyard:number} | {graveyard:single}
            | [an] {graveyard:none} [at all]) [card/cards] [in it]
        holds: [is [at] | has [got] | i have [got] | at | comes to | count is]
        exiled: <exile_count> ([are] [in/and/for] <the> exile [pile/zone/cards] | exiled [cards])
            | [in] <the> (exile [pile/zone] <holds> | exiles | exiled +0.3) <exile_count>
        buried: <yard_count> [are] [in/and/for] <the> <yard> [pile/cards]
            | [in] <the> (<yard> [pile] <holds> | yards | binned) <yard_count>
            | <the> <yard> is {graveyard:none}
        piles_lead: [[for] [my/the] recovery | [i [have]] counted [them/it] | done counting | for my piles
            | for {who:whom}] (<subject> [got | ~count | says/said [he/she/they has/have [got]]] | put down
            | there is/are | theres/thats/its | mine is/are | <the> piles are)
        and: [and/with/plus] [then/like] [i have [got] | theres | there is/are]
        fade: fade counter/counters
        """

    def matters(self, card: Card) -> bool:
        return super().matters(card) or is_bolas(self.game, card.name)

    def on_play(self, seat: int, thing: Thing, *, announced: bool) -> None:
        """Whichever Bolas is meant, the price is the same."""
        cards = thing.cards
        is_any_bolas = thing.text in ("bolas", "nicol bolas", "nicol", "nicky b")
        if is_any_bolas or (len(cards) > 1 and all(is_bolas(self.game, card.name) for card in cards)):
            self._cast_bolas(seat)
        else:
            super().on_play(seat, thing, announced=announced)

    def resolve_card(self, seat: int, card: Card) -> None:
        if is_bolas(self.game, card.name):
            self._cast_bolas(seat, card.name)
        super().resolve_card(seat, card)

    def is_automatic(self, manner: Manner) -> bool:
        if is_emblem := any(
            {"emblem", "dark", "light"} & set(each.text.split()) and not each.on_table
            for each in manner.sources
        ):
            self.remarks.append("I count the emblem's life myself, as turns end and begin.")
        return is_emblem

    @phrase("for/to/as the/his [bolas] tax/penalty")
    def filler(self) -> None:
        pass

    @phrase(
        "<subject> <play> <bolas> +0.4 | <bolas> [time | ~come down/out | resolves | is on the stack] +0.6"
    )
    def cast_bolas(self, who: Players = ()) -> None:
        if not self.clause.verb:
            self.require_announcement()
        self._cast_bolas(self.actor(who))

    @phrase("""
        [<piles_lead>] (<exiled> <and> <buried> | <buried> <and> <exiled>) [for [my/the] recovery]
        {exile:figure} and {graveyard:figure} exile and <yard>
        [<piles_lead>] (<exiled> | <buried>) +0.5
        """)
    def count_piles(self, who: Players = (), exile: int | None = None, graveyard: int | None = None) -> None:
        waiting = [seat.number for seat in self.game.state.alive if seat.pending_recoveries]
        seat = self.one_of(self.subject(who)) if who else self.game.actor
        if not waiting:
            self.remarks.append("No recovery is waiting for its piles to be counted.")
            return
        if seat not in waiting:
            seat = self.ask(
                "Whose piles are those?", {**{mark(each): each for each in waiting}, "Nobody's": -1}
            )
        if seat in waiting:
            exile = self.ask_number("How many cards are in exile?", 0) if exile is None else exile
            graveyard = (
                self.ask_number("How many are in the graveyard?", 0) if graveyard is None else graveyard
            )
            self.make(DrawRecovery(seat=seat, exile=exile, graveyard=graveyard))

    @phrase("<subject> (~flip [my emblem | the emblem] [to light] | ~go/~turn [to] light)")
    def flip(self, who: Players = ()) -> None:
        seat = self.game.state.seat(self.actor(who))
        if seat.emblem == "light" and seat.pending_recoveries:
            return  # the recovery has flipped it
        if self.runs_on(self.clause, self.following) and not self.has_word("light", "emblem"):
            raise Misread  # "flip a land"
        if self.has_word("light", "emblem") or self.agrees(f"Does {seat} choose to flip to LIGHT?"):
            self.make(Flip(seat=seat.number))

    @phrase("<subject> [~use/~activate [to]] (~despark | de/d/the ~spark) [[on/targeting] {things}]")
    def despark(self, who: Players = (), things: Things = ()) -> None:
        seat = self.actor(who)
        is_card = "Despark" in self.game.own_cards and seat == self.game.actor
        if not is_card or self.agrees(
            "Is that the emblem's Despark, or the card?", "The emblem's", "The card"
        ):
            self._use(Despark(seat=seat))
        self.on_leave(things)

    @phrase("<subject> [~use/~activate [to]] (~respark | re ~spark) [[on/targeting/for] {thing:card}]")
    def respark(self, who: Players = (), thing: Thing | None = None) -> None:
        self._use(Respark(seat=(seat := self.actor(who))))
        if thing:
            self.on_play(seat, thing, announced=False)

    @phrase("<subject> ~proliferate [on] [{things:targets}]")
    def proliferate(self, who: Players = (), things: Things = ()) -> None:
        seat = self.game.state.seat(self.actor(who))
        ids = tuple(each.id for _, each in self.held(things))
        if any(word.text in ("died", "dies", "reward") for word in self.words) and not things:
            self.make(DeathReward(seat=seat.number, reward="proliferate"))
        elif ids or (not things and battlefield.can_proliferate(seat)):
            self.make(Proliferate(seat=seat.number, ids=ids))

    @phrase("""
        <subject> (~put/~add | ~remove/~take =off) ({amount:number} [more]
            | {amount:one}) <fade> on/to/from/off {thing}
        {thing} (~get/~gain | ~lose =off) ({amount:number} [more] | {amount:one}) <fade>
        {thing} (has | is at/on | ~go to) {amount:number} <fade> =absolute
        """)
    def adjust(
        self, thing: Thing, amount: int, who: Players = (), off: bool = False, absolute: bool = False
    ) -> None:
        for _, permanent in self.held((self.recalled(thing),), rather=self.agent):
            self.make(Adjust(id=permanent.id, amount=-amount if off else amount, absolute=absolute))

    @phrase("""
        <subject> [<play>] [a] (morph/megamorph/facedown | manifest [the top card]
            | [card/creature] face down [card/creature])
        """)
    def play_face_down(self, who: Players = ()) -> None:
        may_be_theirs = self.moves and not who and self.has_word("manifest")  # as after Reality Shift
        self.make(AddFaceDown(seat=self.ask_who() if may_be_theirs else self.actor(who)))

    @phrase("[<subject> | it] (~copy | [~enter/~come [in]] as [a copy of] | ~become a copy of) {thing}")
    def copy(self, thing: Thing, who: Players = ()) -> None:
        """What the card just played enters as."""
        if not (self.played and self.played.id and effects(self.played.card).copies):
            raise Misread
        if held := self.held((thing,)):
            self.make(Become(id=self.played.id, card=held[0][1].copying or held[0][1].card))
        elif card := self.which_card(thing, lambda card: card.is_permanent):
            self.make(Become(id=self.played.id, card=card.name))
        else:
            self.unread()

    def _cast_bolas(self, seat: int, card: str = "") -> None:
        is_put = self.has_word("reanimate", "return", "put", "back", "respark", "enters")
        if not any(isinstance(move, CastBolas) for move in self.moves) and (
            not is_put or self.agrees("Is Bolas cast? Only casting has the penalty.")
        ):
            self._use(CastBolas(seat=seat, card=card))

    def _use(self, power: Power) -> None:
        """A power takes its own price in life, which the speaker may say as well, before or after."""
        life = self.game.state.seat(power.seat).life
        self.make(power)
        price = life - self.game.state.seat(power.seat).life
        if paid := [
            blow
            for blow in self.blows
            if (blow.seat, blow.amount) == (power.seat, price) and blow.manner.loss
        ]:
            self.withdraw_blow(paid[-1])
        else:
            self.included[power.seat] = -price


RULES = SparksPhrases
