"""What players say of dealing damage and draining life."""

import re
from dataclasses import replace
from typing import Any

from podjudge.cards.oracle.on_permanents import effects
from podjudge.cards.oracle.removal import costs_life, damage_to_player
from podjudge.game.life import ChangeLife
from podjudge.game.notes import mark
from podjudge.talk.card_slots import Thing, Things
from podjudge.talk.grammar import phrase
from podjudge.talk.listener import Misread
from podjudge.talk.phrases.blows import Manner
from podjudge.talk.phrases.life import LifePhrases
from podjudge.talk.slots import Amount, Players
from podjudge.talk.wording import verb_forms

_MOVES_LIFE = re.compile(
    r"damage (?:divided|to (?:any target|target (?:player|opponent)|each))|loses? \w+ life|gains? x life"
)


def _may_hurt(thing: Thing) -> bool:
    hurts = (
        "Creature" in each.types or re.search(r"deals|\bloses\b", each.rules_text) for each in thing.cards
    )
    return not thing.cards or any(hurts)


def _is_from_elsewhere(one: Manner, other: Manner) -> bool:
    names = [{thing.text for thing in each.sources} for each in (one, other)]
    return all(names) and names[0].isdisjoint(names[1])


class AttackPhrases(LifePhrases):
    """Life, spoken of from the side of whoever takes it away."""

    terms = """
        attack: (~attack/~swing/~bash/~crash/~come/~go/~get/~fly/~chip/~sneak/~charge/~run/~trample
            [in/out/over] | ~swampwalk/~islandwalk/~forestwalk/~mountainwalk/~plainswalk [in]
            | ~send [it]) =combat
        hit: ~smash/~slam/~run into =combat | ~sting =plain
            | ~hit/~smack/~whack/~punch/~slap/~bonk/~smash/~bash/~poke/~clock/~crack/~strike/~beat/~get/~tag
            =combat | ~peck/~stab/~bite/~bop/~boop/~thwack/~wallop/~pummel/~clobber/~chomp/~kick/~stomp/~slam
            =combat | ~thump/~nibble/~maul/~batter/~whomp/~pound/~nail =combat
            | (~get/~go/~come/~sneak/~slip through [on/to/at] | ~trample [over/into]) =combat
            | ~connect [with/on] =combat | <attack> [at/into/on/to/against/for/after]
            | ~ping/~shoot/~burn/~dome/~zap/~blast/~fry/~snipe/~torch/~hurt/damages/~nug/~shock/~bolt =plain
        strike: <attack> | ~hit/~connect =combat | ~ping =plain
        dealer: <subject> | {source:thing} [with/wearing {_:card} ! +0.3] (<will>)* +0.3 | which/that
        attackers: {sources:things} [with/wearing {_:definites} +0.3] ! =leading
        deal: ~deal/~do/~send/~put/~throw/~point/~assign/~ping/~shoot/~inflict/~fire/~aim/~direct/~push
            | ~chuck/~fling/~toss
        spell: [<play>] {source:spell}
        """

    def on_amount(self, thing: Thing, amount: int) -> None:
        """With "fireball for seven", a later clause must say who takes it."""
        card = None if self.in_command_zone(thing, self.agent) else thing.card
        if amount and card and card.is_land and costs_life(card):
            self.later(lambda: None if self.has_life_moved(self.agent) else self.unread())  # mana, or life?
        if not (amount and card and _MOVES_LIFE.search(card.rules_text.lower())):
            return
        drains, may_be_cost = effects(card).drains, "{X}" not in card.mana_cost and amount == card.mana_value

        def unless_said_elsewhere() -> None:
            if drains and not self.blows and (self.gainers or not may_be_cost):
                self.recalled(thing)
                self.drain(amount)
            elif not (self.blows or self.gainers) and (drains or not may_be_cost):
                self.unread()

        self.later(unless_said_elsewhere)

    @phrase("""
        <dealer> <hit> {whom} (<how>)* (for <amount> | {amount:figure}) <unit> (<how>)*
        <dealer> <strike> (<how>)* (for/with <amount> | {amount:figure}) <unit> (<how>)*
            [at/to/on/into/against] {whom} (<how>)*
        <dealer> <attack> [with] {sources:things} at/into/to {whom} for <amount> <unit> (<how>)*
        (<dealer> <attack> [with] {sources:things} | <attackers> +0.7) [in] for <amount> <unit>
            at/on/into {whom} (<how>)* =combat
        <attackers> ((<will>)* <hit> | ([in [the air]] at/into | in on) =combat) {whom} for
            <amount> <unit> (<how>)* +0.7
        <dealer> <deal> (<amount> | {amount:one}) <unit> (<how>)* to/at/on/into/onto {whom} (<how>)*
        <dealer> ~ping {whom} {amount:times} =plain
        <dealer> ~throw/~chuck/~fling/~toss {thrown:thing} at {whom} for <amount> <unit> =plain +0.3
        <dealer> ~deal {whom} <amount> <unit> (<how>)*
        <subject> <spell> [at/on/to/targeting] {whom} for <amount> <unit> (<how>)* =plain
        <subject> <spell> (for | [with/for] x is/equals/of) <amount> <unit> [each]
            (at/on/to/targeting | ~hit) {whom} =plain
        <subject> ~give {whom} <amount> (<kind>)* damage/dmg
        [<that_is> | its] (<amount> <unit> | {amount:one} point/damage) (<how>)* [~go/~come | ~trample [over]]
            (to/at/on/into/onto | for +1) {whom} (<how>)*
        [<dealer> <deal>] <amount> <unit> {whom:owners} way
        {amount:figure} {sources:things} damage to/at/on {whom}
        {amount:figure} (<kind>)* damage/dmg {whom} $ +0.5
        (<kind>)* damage to/on {whom} {amount:figure} +0.5
        """)
    def hit(
        self,
        whom: Players,
        amount: Amount,
        who: Players = (),
        source: Thing | None = None,
        thrown: Thing | None = None,
        **how: Any,
    ) -> None:
        manner = self._dealt(who, source, how)
        is_order = self.texts[0] in ("hit", "attack", "swing") and not (self.previous or self.is_own_turn)
        may_be_advice = is_order and self.following and self.following.phrase == "aside"
        if may_be_advice and not self.agrees(f"Has {self.said} happened?"):
            return  # "hit Ben for four, he's the threat"
        if thrown:
            self.on_leave((thrown,), sure=False)
        if source and self.clause.verb is None and not _may_hurt(source):
            self.unread()  # "mind twist Ben for three"
            return
        question = f"Is {self.said} for the player or the card?"
        if whom[0].by_commander and not manner.combat and self.agrees(question, "The card", "The player"):
            return
        is_after_drain = whom[0].kind == "me" and self.last_manner and self.last_manner.loss
        if self.clause.verb is None and (self.has_word("for", "life") or is_after_drain):
            told = replace(manner, sources=()) if self.has_word("life") else manner
            is_damage = self.has_word("damage", "dmg") or told != Manner(dealt=True)
            if not is_damage:
                self.bare_amount(amount, whom)  # "three for Ben" may be a gain
                return
        self.harm(self._aimed_at(whom, manner), self.amount(amount), manner)

    @phrase("{whom} for <amount> <unit> (<how>)* +0.2")
    def hit_likewise(self, whom: Players, amount: Amount, **how: Any) -> None:
        """The second half of "swing at Alex for nine and Will for four"."""
        before = self.last_manner or Manner()
        if before.dealt and before.loss:
            self.drain(amount, whom)
        elif before.dealt or (self.last_thing and _may_hurt(self.last_thing)):
            manner = replace(Manner(dealt=True, combat=before.combat), **how)
            self.harm(self.objects(whom), self.amount(amount), manner)
        else:
            self.bare_amount(amount, whom)

    @phrase("""
        <dealer> <hit> {whom} (<how>)* +0.5
        <dealer> <attack> [with] {sources:things} at/into {whom} +0.5
        <attackers> [in] at/into {whom} =combat +1
        {whom} with {sources:definites} =combat =goes_on +0.5
        <subject> <spell> ([at/on/to | aimed/pointed at] ! {whom} [in/to the face/dome | upstairs]
            | ! ([to the] face | to the dome | upstairs) [[on/at] {whom}]) +0.1
        (<subject> ~attack/~swing [in/out] [with] {sources:things} | <attackers> (~attack/~swing
            | [is/are] unblocked | ~get through $)) =combat +0.4
        (~target | [all [of it] | both] on/at +0.8) {whom} =plain =aimed
        """)
    def declare(
        self,
        whom: Players = (),
        who: Players = (),
        source: Thing | None = None,
        aimed: bool = False,
        goes_on: bool = False,
        **how: Any,
    ) -> None:
        """An attack or a spell with no amount, which a later clause may give."""
        if goes_on and not self.follows("declare"):
            raise Misread  # only "attack Ben with the angel and Cy with the elves" needs no second verb
        source = self.last_thing if aimed else source or self._spell_as_verb()
        card = source.card if source else None
        guesses = source.cards if source else ()
        is_spell = source is not None and source.is_spell
        if whom and whom[0].by_commander and is_spell:
            raise Misread  # "bolt Atraxa" is about the card
        manner = self._dealt(who, source, how)
        seats = self._aimed_at(whom, manner) if whom else ()
        self.declared = seats, manner
        if manner.combat and not source:
            self.things += manner.sources
        if (aimed or is_spell) and not any(
            re.search("damage (to|divided)", each.rules_text) for each in guesses
        ):
            return
        is_only_declared = self.has_word("attack", "attacks", "attacking", "swing", "swings", "swinging")

        burn = damage_to_player(card) if card and is_spell else None

        def unless_said_elsewhere() -> None:
            # "Bolt Ben and swing at him for four" is seven.
            blows = [blow.manner for blow in self.blows if blow.seat in seats]
            is_apart = burn and blows and all(each.combat and each.dealt for each in blows)
            if (any(map(self._has_been_hurt, seats)) and not is_apart) or (self.blows and not seats):
                return
            is_blocked = len(manner.sources) == 1 and self._is_blocked_in_this_line()
            if is_blocked or (is_only_declared and not (seats and (self.moves or self.is_passing))):
                return
            if amount := burn or self.ask_number(f"How much damage, in {self.said}?", 0):
                self.harm(seats or (self.ask_who(),), amount, replace(manner, more=True))

        self.later(unless_said_elsewhere)

    @phrase("""
        (<dealer> <strike> | in =combat +0.5) (<how>)* for <amount> <unit> (<how>)* +0.5
        <dealer> ~deal <amount> <unit> (<how>)* +0.5
        [<that_is> | its | for] <amount> [point/points of] (<kind>)* (damage/dmg | <kind>) (<how>)* +0.8
        (for | <that_is>) <amount> (<how>)* +1.5 | {amount:figure} [damage] ([in] total
            | [~get/~go] through | unblocked | in the air | on the ground) (<how>)* +1
        (<dealer> <deal> | <that_is> | +0.5) <amount> <unit> [~come] your way
        {amount:figure} from {sources:things} +1.2
        {amount:figure} $ =alone +2
        """)
    def hit_unsaid(
        self, amount: Amount, who: Players = (), source: Thing | None = None, alone: bool = False, **how: Any
    ) -> None:
        """Damage with no victim, who may be named before or after."""
        if (amount == "some" and not self.clause.verb) or (alone and (self.blows or not self.declared[0])):
            raise Misread  # "that's a lot of damage", or a number that follows no attack
        manner, earlier = self._dealt(who, source, how), len(self.blows)
        seats, declared = self.declared
        if (seats := seats or self.addressed) and not any(map(self.has_life_moved, seats)):
            self.harm(seats, self.amount(amount), declared.with_more_said(manner))
            return
        self.declared = (), manner

        def unless_said_elsewhere() -> None:
            if self._has_fallen_by(amount):
                if self.may_be_tracked(manner):
                    self._say_total_as_damage(self.amount(amount), manner)
            elif all(_is_from_elsewhere(blow.manner, manner) for blow in self.blows[earlier:]):
                rivals = self.opponents(self.actor()) if self.clause.verb and self.is_own_turn else ()
                is_one_total = len({self.game.sides.sharing_life(each)[0].number for each in rivals}) == 1
                is_plain = len(rivals) == 1 or (is_one_total and not (manner.sources or manner.commander))
                victim = rivals[0] if is_plain else self.ask_who(f"Who takes {self.said}?")
                self.harm((victim,), self.amount(amount), manner)

        self.later(unless_said_elsewhere)

    @phrase("<dealer> ~drain ({whom} [for] | for +0.2 | +0.3) <amount> <life> [each] [from {whom}] (<how>)*")
    def drain(
        self, amount: Amount, whom: Players = (), who: Players = (), source: Thing | None = None, **how: Any
    ) -> None:
        """The drainer gains what one victim loses. With several, the card or the speaker says how much."""
        manner = replace(self._dealt(who, source, how), loss=True)
        drainer, each = self.actor(), self.amount(amount)
        does = effects(self.last_thing.card) if self.last_thing and self.last_thing.card else None
        opponents = self.opponents(drainer)
        if whom:
            seats = opponents if whom[0].kind == "everyone" and not whom[0].but else self.objects(whom)
        elif len(opponents) == 1 or (does and does.drains):
            seats = opponents
        else:
            seats = self.ask_group(opponents, *((seat,) for seat in opponents))
        self.harm(seats, each, manner)

        def unless_said_elsewhere() -> None:
            if drainer not in self.gainers and drainer not in seats:
                gain = each * len(seats)
                if len(seats) > 1 and not (does and does.gains_the_total):
                    gain = self.ask_among(f"How much does {mark(drainer)} gain?", each, gain, 0)
                self.heal((drainer,), gain)
                self.gainers.discard(drainer)  # so that a second drain gains too

        self.later(unless_said_elsewhere)

    @phrase("{amount:figure} <life> from/off {whom} +0.5")
    def drain_group(self, amount: int, whom: Players) -> None:
        """As in "two from each of you". From one player, it may be a blow that the speaker takes."""
        if self.blows or self.gainers or whom[0].kind not in ("opponents", "my opponents", "others"):
            raise Misread
        if not self.last_thing:
            self.unread()
        self.harm(self.objects(whom), amount, Manner(loss=True))

    def _is_blocked_in_this_line(self) -> bool:
        texts = {word.text for word in self.words}
        is_chumped = any(text.startswith("chump") for text in texts)
        return is_chumped or (self.has_blocker and not any(text.startswith("trampl") for text in texts))

    def _has_been_hurt(self, seat: int) -> bool:
        counters = (game.state.seat(seat).counters.get("poison") for game in (self.before, self.game))
        return self.has_life_moved(seat) or len(set(counters)) > 1

    def _dealt(self, who: Players, source: Thing | None, how: dict[str, Any]) -> Manner:
        if who and who[0].by_commander:
            raise Misread  # it is the card that deals the damage
        is_leading, manner = how.pop("leading", False), Manner(dealt=True, **how)
        if who:
            self.actor(who)
        if is_leading:
            self._name_attackers(manner.sources)
        if not (source or who or manner.sources) and self._follows_its_subject():
            return replace(manner, sources=tuple(self.things[-1:]))
        if not source:
            return manner
        if "will" in self.texts[1:3] and self.clause.verb == "base" and not self.is_own_turn:
            self.unread()  # "Krenko will hit you for three" is a threat
        # "Goblin guide, hit Ben for two" plays the card, with or without its comma.
        is_thrown = "thrown" in self.clause.arguments
        is_own_clause = self.clause.verb in ("base", "ing") and not self.has_word("will", "is", "are")
        source = self.recalled(source)
        self.on_source(source, may_be_new=is_own_clause or not (manner.combat or is_thrown))
        return replace(manner, sources=(source, *manner.sources))

    def _follows_its_subject(self) -> bool:
        """Whether this clause goes on about the card just named: "Kraum enters, hits Ben"."""
        if self.previous is None or self.clause.verb != "third":
            return False
        return self.previous.phrase == "announce" or "itself" in self.previous.arguments

    def _name_attackers(self, attackers: Things) -> None:
        """The first may be a card that is being played: "master splicer and a golem token hit Cy for two"."""
        if any(each.is_spell for each in attackers):
            raise Misread
        for each in attackers if self.clause.phrase == "declare" else attackers[:1]:
            self.on_source(each, may_be_new=False)

    def _has_fallen_by(self, amount: Amount) -> bool:
        """Whether the speaker's new total has said whose damage it is: "two gets through, I'm at 38"."""
        if self.is_own_turn or self.blows:
            return False
        return -self.net_change(self.speaker) == amount

    def _say_total_as_damage(self, amount: int, manner: Manner) -> None:
        """Make the speaker's new total the damage that it came from: "that's 8 from Krenko, I'm at 32"."""
        for move in list(self.moves):
            if isinstance(move, ChangeLife) and move.targets == (self.speaker,):
                self.withdraw(move)
        self.harm((self.speaker,), amount, manner)

    def _spell_as_verb(self) -> Thing | None:
        """The card in "shock Ben", which says how much."""
        name = next((name for name in ("shock", "bolt") if self.has_word(*verb_forms(name))), None)
        return Thing(name, self.cards.guess(name)) if name else None

    def _aimed_at(self, whom: Players, manner: Manner) -> tuple[int, ...]:
        """Nobody attacks themselves, so "swing at everyone" means each opponent."""
        seats = self.objects(whom)
        if manner.combat and whom[0].kind == "everyone":
            self.affected = seats = tuple(seat for seat in seats if seat in self.opponents(self.actor()))
        return seats
