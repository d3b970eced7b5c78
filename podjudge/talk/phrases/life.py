"""What players say of losing and gaining life."""

from collections.abc import Sequence
from typing import Any

from podjudge.cards.oracle.removal import costs_life, gains_life
from podjudge.game.life import ChangeLife
from podjudge.talk.card_slots import Thing
from podjudge.talk.grammar import Clause, phrase
from podjudge.talk.listener import Misread
from podjudge.talk.phrases.blows import Blows, Manner
from podjudge.talk.slots import Amount, Players
from podjudge.talk.wording import verb_forms

_NOT_OF_LIFE = ("idle", "aside", "unread")
"""The phrases after which a bare number does not go on with the last change of life."""


class LifePhrases(Blows):
    """Life, spoken of from the side of the player whose it is."""

    terms = """
        amount: [the [other/remaining] | my +0.5 | all [the] | the full | a total of | like | another =more
            | an extra/additional =more
            | a {_:adjectives}]
            {amount} [more/extra =more]
        kind: combat/trample/flying/unblocked/unblockable =combat | infect/poison =infect | lifelink =lifelink
            | (regular/normal/noncombat/direct/burn/other | non combat) =plain
        unit: [point/points [of]] (<kind>)* [damage/dmg/life/health/hp [points] | [from] mana burn]
        how: from/off [the/my] rads/radiation
            | [all/both] (with/from/off/using/via/by/through | off of | thanks/due to
            | because/cause/courtesy of | after +0.6) {sources:things}
            [trigger/triggers/ability/attack/damage] | from {by:player} +0.2 | with infect =infect
            | with/from/off [the] (lifelink | life link) =lifelink | not combat [damage] =plain
            | (with trample/flying/haste/menace/deathtouch/vigilance | with first/double strike | in the air
            | on the ground | in/from combat | unblocked) =combat | from/off/after [all [of]] that/those
            | myself/himself/herself | there | each/apiece | [in] total | too | as well | including me
            | me included | with both/everything | ~get/~go through | back | [to/in] the face/dome/head
            | upstairs | [as/its/thats/all/in/of | it is] <kind> damage
            | (as/its/thats/all | it is) <kind>
        struck: hit/pinged/smacked/burned/burnt/whacked/thwacked/punched/slapped/bonked/clobbered/zapped/domed
        whose: {who:whom} | {who:owners} (life [total] | total)
        life: [life/health/hp] [total] [points] [even $]
        """

    @phrase("""
        <subject> (~take/~eat/~suffer/~absorb/~soak/~tank/~receive/~catch/~cop/~wear [it] | ~soak up
            | [~get] <struck> [for] | [~get] dealt)
            <amount> <unit> (<how>)* [to/for {sources:things}]
        <subject> [~get] <struck> by {sources:things} for <amount> <unit> (<how>)*
        <subject> [~take] mana ~burn [for/of] {amount:figure}
        <subject> [~crack/~fetch/~play] <land> for {amount:figure} life =loss
        <subject> (~shock [in] [<land> | {_:card}]
            | ~fetch) for {amount:figure} [more =more] [life] =loss +0.2
        <subject> ~get <amount> (<kind>)* damage/dmg (<how>)*
        ~knock/~take/~bring {who:whom} down [by] {amount:figure} <life> =loss
        <subject> ~take {amount:one} (point [of damage] | damage) (<how>)*
        <subject> ~take (it [all] | all of it | the hit/damage/lot | the whole thing) (<how>)*
        {amount:figure} [damage] to the face/dome
        <subject> (~lose/~pay/~spend/~bleed | [~get] drained for) (<amount> <unit>
            | {amount:one} life/point) (<how>)*
            [to/for {sources:things} +0.8] =loss
        <subject> ([~go/~drop] down [by] | ~drop by | minus/negative) {amount:figure} <life> (<how>)* =loss
        minus/negative {amount} <life> [to/at/on/for/from] {who:whom} =loss
        (~take [away] | ~knock/~subtract/~remove) {amount} <life> (off [of] | from) <whose>
            [for {sources:things}] =loss
        thats {amount} <life> off [of] <whose> =loss +0.5
        (pain/shock land | painland/shockland) for {amount:figure} $ =loss
        ~put/~mark {who:whom} down for <amount> <unit>
        ({source:thing} | [which] +0.3) ~cost {who:whom} ({amount} | {amount:one}) life =loss
        """)
    def take(
        self, who: Players = (), amount: Amount | None = None, source: Thing | None = None, **how: Any
    ) -> None:
        manner = Manner(**how)
        if self._is_mana() or self.is_loyalty(who):
            return
        if (
            amount is None
            and self.has_word("it")
            and self.last_thing
            and not (self.blows or any(self.declared[0]))
        ):
            raise Misread  # "control magic on the angel, I take it"
        if self._is_damage_from(who):
            raise Misread
        if (
            self.texts[-2:-1] == ["the"]
            and self.last_thing
            and self.last_thing.is_spell
            and not self.declared[0]
        ):
            self.unread()  # "fact or fiction, I take the three"
        if who and who[0].by_commander and not manner.loss and self._is_the_card():
            return
        is_bare = not (who or manner.sources or manner.by or self.addressed or self.affected or self.previous)
        if is_bare and self.is_own_turn and self.has_word("take", "eat", "face", "dome"):
            # On one's own turn, "take four" is as often said to the defender.
            self.addressed = (self.ask_who(),)
        if not (who or self.addressed) and self.clause.verb == "base" and self.may_have_cost_life():
            self.affected = ()  # in "hit Ben for four, ancient tomb, take two", it is not Ben who does
        if self._is_a_tally(manner):
            return
        seats = self.subject(who, harmed=not manner.loss or self.clause.verb is None)
        if amount is not None:
            self.harm(seats, self.amount(amount), manner)
            self.things += [each for each in manner.sources if each.is_spell]  # it may be aimed next
            return

        def unless_said_elsewhere() -> None:
            if not any(map(self.has_life_moved, seats)):
                self.harm(seats, self.number(None), manner)

        self.later(unless_said_elsewhere)

    @phrase("""
        <subject> (~gain/~heal/~regain/~recover [back] | ~heal for) (<amount> <life>
            | {amount:one} life/point) (<how>)* [for {sources:things} +0.8]
        <subject> ~get (<amount> life | {amount:one} life | <amount> back) (<how>)*
        <subject> ([~go] up [by] | plus) {amount:figure} <life> (<how>)*
        plus {amount} <life> [to/for] {who:whom} (<how>)*
        {amount} life [back] for {who:whom} | ~gain {who:whom} <amount> <life>
        ~add {amount} <life> to <whose> | ~put/~bump {who:whom} up [by] {amount:figure} <life>
        <subject> ~give {whom} <amount> life
        ({source:thing} | which) ~gain/~give {whom} <amount> <life> +0.3
        (lifelink | life link) [for | ~gain [me]] <amount> <life>
        """)
    def gain(
        self, amount: Amount, who: Players = (), whom: Players = (), source: Thing | None = None, **how: Any
    ) -> None:
        if self.is_loyalty(who or whom):
            return
        if source:
            self.on_source(source, may_be_new=True)
        if amount == "same" and len({blow.seat for blow in self.blows}) > 1:
            each, total = self.blows[-1].amount, sum(blow.amount for blow in self.blows)
            amount = self.ask_among(f"How much is that, in {self.said}?", each, total)
        if self.texts[0] == "plus" and self.last_manner and not (who or self.has_word("life")):
            raise Misread  # "I take six, plus two from the tokens"
        if self.blows and not self.has_word("you"):
            self.addressed = ()  # "Ben, take three, gain three"
        seats = self.subject(whom or who, harmed=self.has_word("plus", "up"))
        manner, number = Manner(**how), self.amount(amount)
        if self._is_a_tally(manner):
            return
        if not (who or self.clause.verb) and self.net_change(seats[0]) == number:
            return  # "I gain four and lose one, up three"
        is_new = manner.more or manner.sources or source or not self._has_just_gained(seats, number)
        if not self.is_automatic(manner) and (is_new or self.agrees(f"Is {self.said} a second gain?")):
            self.heal(seats, number)

    @phrase("""
        {who} {amount:figure} <unit> +1.5
        {amount:figure} life to {who:whom} +1.5
        """)
    def bare_amount(self, amount: Amount, who: Players = (), **how: Any) -> None:
        """As in "I take three and Ben four" or, with nothing before it, "Ben 32"."""
        number, seats = self.amount(amount), self.subject(who)
        if self.has_word("damage", "dmg") or how:
            self.harm(seats, number, Manner(**how))
        elif self.last_amount and self._goes_the_same_way(seats):
            self._repeat(seats, number)
        else:
            meanings = {f"{verb} {number}": verb for verb in ("Takes", "Gains", "Is at")}
            match self.ask(f"What does {self.said} mean?", meanings):
                case "Takes":
                    self.harm(seats, number, Manner())
                case "Gains":
                    self.heal(seats, number)
                case _:
                    self.make(ChangeLife(targets=seats, amount=number, absolute=True))

    @phrase("[thats | for] {amount:figure} (life [total] | damage [to me] =damage) +0.7")
    def life_of_card(self, amount: int, damage: bool = False) -> None:
        """The card says which way it goes: "Thragtusk, five life", or "City of Brass, one damage"."""
        card = self.last_thing.card if self.last_thing and self.previous else None
        gains = card is not None and gains_life(card)
        if self.may_have_cost_life() == gains or (gains and damage) or self.blows or any(self.declared[0]):
            raise Misread
        if gains:
            self.heal((self.actor(),), amount)
        else:
            self.harm((self.actor(),), amount, Manner(loss=not damage))

    @phrase(
        "so do/does {who} | {who} ([do/does] (too | as well) | the same) $ | [the] same for/to {who:whom}"
    )
    def likewise(self, who: Players) -> None:
        if not self.last_amount:
            raise Misread
        earlier = self.affected
        if seats := tuple(seat for seat in self.subject(who) if seat not in earlier):
            self._repeat(seats, self.last_amount)

    @phrase("""
        <amount> <unit> from/off {sources:things} +0.7
        (another {amount} | {amount} more) <unit> (<how>)* +0.7
        {amount} <kind> [damage] (<how>)* +0.7
        plus {amount} <unit> from/off {sources:things} +0.5
        {amount} to/for {sources:definites} =goes_on +0.5
        <subject> ~do/~deal (another {amount} | {amount} more) <unit> +0.7
        """)
    def and_more(self, amount: Amount, who: Players = (), goes_on: bool = False, **how: Any) -> None:
        """The second half of "I take two from the pain land and three from the crypt"."""
        if not (self.last_amount and self.affected):
            raise Misread
        before, joint = self.texts_of(self.previous), self.words[self.clause.start - 1].text
        if goes_on and not (
            self.texts[1] in before and self.previous and "sources" in self.previous.arguments
        ):
            raise Misread  # it needs the pattern of "I lose three to the crypt, two to the tomb"
        is_added = joint in ("and", "plus", "then") or self.has_word("plus", "another", "more")
        if self.last_manner and how.get("sources") and not (is_added or self.last_manner.sources):
            self.unread()  # in "ten at Ben, six from Rith", it is a part of the ten
        cards = [each.card for each in how.get("sources", ()) if each.card]
        is_own = self.affected != (self.game.actor,) and any(map(costs_life, cards))
        is_unlike = is_own or any(map(gains_life, cards))
        if (how.get("lifelink") and amount == self.last_amount) or (is_unlike and self.last_manner):
            self.unread()  # "six damage, six lifelink" may be one blow
        elif self.last_manner is None:
            self.heal(self.affected, self.amount(amount))
        else:
            how |= {"loss": self.last_manner.loss, "more": True}
            self.harm(self.affected, self.amount(amount), Manner(**how))

    def has_life_moved(self, seat: int) -> bool:
        is_hit = any(blow.seat == seat for blow in self.blows)
        return is_hit or self.net_change(seat) != 0

    def _is_a_tally(self, manner: Manner) -> bool:
        """Whether "I've taken fifteen from that dragon" is the sum of earlier turns. The speaker is asked."""
        is_perfect = self.clause.verb == "past" and self.has_word("have", "has")
        may_be_one = is_perfect and bool(manner.sources or self.has_word("like", "that"))
        return may_be_one and self.agrees(f"Has {self.said} been counted already?")

    def net_change(self, seat: int) -> int:
        return self.game.state.seat(seat).life - self.before.state.seat(seat).life

    def _has_just_gained(self, seats: tuple[int, ...], amount: int) -> bool:
        is_after_gain = self.follows("gain")
        return is_after_gain and amount == self.last_amount and self.gainers.issuperset(seats)

    def _goes_the_same_way(self, seats: tuple[int, ...]) -> bool:
        """Whether an amount with no verb is like the one before. "Three to him, three for me" may drain."""
        earlier = self.last_manner
        may_be_gain = (
            seats == (self.game.actor,) and earlier and (earlier.loss or self.has_word("for", "life"))
        )
        return self.previous is not None and self.previous.phrase not in _NOT_OF_LIFE and not may_be_gain

    def is_loyalty(self, who: Players) -> bool:
        """Whether "minus three" or "down to one" is said of the card before it, and not of a player."""
        thing, after = self.last_thing, self.previous.phrase if self.previous else ""
        if who or not thing or after not in ("announce", "play", "use", "idle") or self.has_word("life"):
            return False
        if self.clause.verb and not self.has_word("goes", "going", "drops"):
            return False
        is_walker = thing.guess is not None and "Planeswalker" in thing.guess.cards[0].types
        if not is_walker and (thing.on_table or not thing.card):
            self.unread()
        return is_walker

    def _is_the_card(self) -> bool:
        """Whether "Atraxa takes three" is said of the creature. Only a sign that it may be is asked about."""
        is_in_combat = any(word.text.startswith(("block", "die", "dead")) for word in self.words)
        return is_in_combat and self.agrees(f"Who is hit in {self.said}?", "The card", "The player")

    def _is_damage_from(self, who: Players) -> bool:
        """Whether "take six from Ben" is said on Ben's turn, and so is no order to subtract."""
        is_order = self.words[self.clause.start].text == "take" and self.has_word("from")
        seats = [seat for each in who for seat in each.seats]
        return (
            is_order and not self.has_word("away") and not self.is_own_turn and any(map(self.has_turn, seats))
        )

    def _is_mana(self) -> bool:
        if self.has_word("life") or not self.has_word(*verb_forms("pay"), *verb_forms("spend")):
            return False
        if self._may_cost_life(self.clause, sources := self.clause.arguments.get("sources", ())):
            return False
        if self._pays_for_next():
            return True
        if sources and all(each.card and "pay" in each.card.rules_text for each in sources):
            return True  # "pay two for Propaganda"
        return not self.may_have_cost_life() and self.agrees(f"Is {self.said} mana or life?", "Mana", "Life")

    def _pays_for_next(self) -> bool:
        """Whether the amount is the mana for the next clause's ability: "pay one, sac mind stone"."""
        is_ability = self.following and self.following.phrase in ("sacrifice", "use")
        things = self.following.arguments["things"] if self.following and is_ability else ()
        cost = f"{{{self.clause.arguments.get('amount')}}}"
        return any(
            each.card and cost in each.card.rules_text and not costs_life(each.card) for each in things
        )

    def may_have_cost_life(self) -> bool:
        return self.previous is not None and self._may_cost_life(self.previous, self.things[-1:])

    def _may_cost_life(self, clause: Clause, things: Sequence[Thing]) -> bool:
        """Whether the clause is about a card for which life is paid, by its name or by its kind."""
        words = self.words[clause.start : clause.end]
        is_land = any(word.text.startswith(("fetch", "shock", "pain")) for word in words)
        return is_land or any(each.cards and all(map(costs_life, each.cards)) for each in things)

    def _repeat(self, seats: tuple[int, ...], amount: int) -> None:
        if (manner := self.last_manner) is None:
            self.heal(seats, amount)
        else:
            self.harm(seats, amount, Manner(loss=manner.loss, dealt=manner.dealt, infect=manner.infect))
