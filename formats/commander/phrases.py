"""What players say of casting their commanders and signature spells."""

from itertools import pairwise

from formats.commander.casting import Cast, NameCommanders
from formats.commander.damage_phrases import COMMANDER_NOUNS, DamagePhrases
from formats.commander.signature_spells import CastSpell, spell_of
from formats.commander.sources import sources
from formats.commander.state import CommanderSource
from podjudge.game.named_cards import label_of
from podjudge.game.notes import mark
from podjudge.talk.card_slots import Thing, Things
from podjudge.talk.grammar import phrase
from podjudge.talk.listener import Misread
from podjudge.talk.numbers import ORDINALS, is_number
from podjudge.talk.slots import Players

_SPELL_NOUNS = ("signature spell", "signature", "sig spell", "spell")


class CommanderPhrases(DamagePhrases):
    """The phrases of every format with commanders."""

    example = "cast my commander, 5 commander damage to Ben, pass"
    terms = """
        play: [my] {_:ordinal} cast of
        from_zone: from the removed from [the] game zone
        cast_how: [out] <from_zone> | out [the/my] [command] zone | [for the] {_:ordinal} time +1.5
            | (with/paying/plus/paid) [the] [{_:figure}] [extra] [commander] tax
        """

    def on_play(self, seat: int, thing: Thing, *, announced: bool) -> None:
        if self._cast_signature_spell(seat, thing, announced=announced):
            return
        called = self.commanders_called(thing, seat)
        own = [each for each in called if each.seat.number == seat]
        own = own or (self.nicknamed(thing, seat) if thing.article == "the" and not announced else [])
        if not own:
            if called:
                self._cast_for_owner(called[0])
            elif self.has_word("recast", "replay", "zone", "tax") and not (
                thing.guess and thing.guess.is_firm
            ):
                self.unread()  # it may be the commander's name, misheard
            elif not self._name_commander(seat, thing):
                super().on_play(seat, thing, announced=announced)
            return
        if thing.count > 1 and self.runs_on(self.previous, self.clause):
            self.unread()  # in "foundry untapped 21 Kykar", the number belongs to the clause before
        source = self.one_commander(own)
        if any(isinstance(move, Cast) and move.commander == source.key for move in self.moves):
            if announced or self.has_word("resolves", "enters"):
                return
        elif announced and not self._is_announced_as_cast(source, thing):
            return
        if not self._may_be_no_cast(source) or self.agrees(f"Is {source} cast from {self.game.home}?"):
            self.make(Cast(commander=source.key))

    def on_aim(self, seat: int, card: Thing, targets: Things) -> None:
        if card is not self.last_thing:
            self._cast_signature_spell(seat, card, announced=False)

    def in_command_zone(self, thing: Thing, seat: int) -> list[tuple[int, str]]:
        spells = self.cards.among(thing.text, self.game.signature_spells(seat))
        commanders = [(each.seat.number, each.name) for each in self.commanders_called(thing, seat)]
        return commanders or [(seat, name) for name in spells.names if spells.sure]

    @phrase("""
        [my] commander/general [cast/recast/time | ~come [back] out/down/back | back out] (<cast_how>)* +0.8
        <subject> ~recast/~replay him/her (<cast_how>)*
        <subject> ~cast him/her [again] from [the/my] [command] zone (<cast_how>)*
        """)
    def announce_commander(self, who: Players = (), paid: int = 0) -> None:
        if self.blows and not self.has_word("my", "cast", "recast", "comes"):
            raise Misread  # "hit Ben for four, commander" is about the damage
        self.on_play(
            self.actor(who), Thing("commander"), announced=not self.has_word("cast", "recast", "comes")
        )

    @phrase("<subject> <play> both [of] [my] commanders/generals/partners (<cast_how>)*")
    def play_both(self, who: Players = (), paid: int = 0) -> None:
        if len(own := sources(self.game, self.actor(who))) != 2:
            raise Misread
        for source in own:
            self.make(Cast(commander=source.key))

    @phrase("<subject> <play> my commander/general ! {thing:card} (<cast_how>)*")
    def play_by_title(self, thing: Thing, who: Players = (), paid: int = 0) -> None:
        if not self.commanders_called(thing, self.actor(who)):
            raise Misread  # "cast my commander sol ring pass"
        self.play(thing, who)

    def _cast_for_owner(self, source: CommanderSource) -> None:
        """Another player's commander is named with a price or its zone, and no word of who casts it."""

        def unless_it_has_hit() -> None:
            if not any(blow.manner.sources for blow in self.blows) and (
                is_from_zone or self.agrees(f"Is {source} being cast?")
            ):
                self.make(Cast(commander=source.key))

        is_from_zone = self.has_word("zone", "cz", "tax")
        if "who" not in self.clause.arguments and (is_from_zone or self.clause.arguments.get("paid")):
            self.later(unless_it_has_hit)

    def _is_announced_as_cast(self, source: CommanderSource, thing: Thing) -> bool:
        """A name with no verb may also be that of a commander in play, which is doing something."""
        if self.is_subject_of_next:
            return False
        if self.has_word("zone", "cz", "tax"):
            return True
        may_attack = self.clause.phrase == "play" or (self.has_word("for") and not self.has_word("mana"))
        may_attack |= self._leads_into_an_attack()
        is_plain = self.has_turn(source.seat.number) and not (may_attack or self._is_at_work())
        is_plain |= self.has_word("mana", "again", "back", "out") and self._is_paid_in_full(source)
        is_plain |= source.commander.casts + 1 in map(ORDINALS.get, self.texts)
        is_plain &= source.commander.zone != "battlefield" and thing.is_bare
        return is_plain or self.agrees(f"Is {source} being cast?")

    def _is_paid_in_full(self, source: CommanderSource) -> bool:
        return self.game.cost(source.commander).startswith(tuple(f"{each} mana" for each in self.numbers))

    def _may_be_no_cast(self, source: CommanderSource) -> bool:
        """Whether it comes from another zone, or too little is paid: "I pay one for Tymna" is her ability."""
        card, is_paid = (
            self.game.catalogue.find(source.name),
            self.has_word("pay") and not self.has_word("tax"),
        )
        is_underpaid = is_paid and card is not None and any(each < card.mana_value for each in self.numbers)
        return is_underpaid or self.has_word("hand", "graveyard", "yard", "reanimate", "return", "put")

    def _leads_into_an_attack(self) -> bool:
        """As in "Rith with the cloak, eight to Ben" and "Tymna, two commander to Ben"."""
        rest = [word.text for word in self.words[self.clause.end :]]
        deals_damage = any(is_number(amount) and kind in COMMANDER_NOUNS for amount, kind in pairwise(rest))
        return rest[:1] in (["with"], ["is"]) or (deals_damage and not self.has_word("out", "back"))

    def _is_at_work(self) -> bool:
        """Whether the name runs on into what its ability may do: "Thrasios scry one"."""
        following = self.following
        if following is None or "who" in following.arguments:
            return False
        is_deed = following.phrase in ("idle", "take") and following.verb == "base"
        return is_deed and self.runs_on(self.clause, following)

    def _cast_signature_spell(self, seat: int, thing: Thing, *, announced: bool) -> bool:
        """Cast this player's signature spell if that is what was named, and say whether it was."""
        own = sources(self.game, seat) if self.game.has_signature_spells else []
        if own and thing.text not in _SPELL_NOUNS:
            fit = self.cards.among(thing.text, self.game.signature_spells(seat))
            own = [each for each in own if str(spell_of(each)) in fit.names]
            if own and not fit.sure and not self.agrees(f"Is “{thing.text}” {spell_of(own[0])}?"):
                return False
        if not own:
            return False
        source = self.one_commander(own)
        is_cast = any(isinstance(move, CastSpell) and move.commander == source.key for move in self.moves)
        if is_cast and (announced or self.has_word("resolves")):
            return True
        question = f"A signature spell needs {source} on the battlefield. Is it there?"
        if source.commander.zone == "battlefield" or self.agrees(question):
            self.make(CastSpell(commander=source.key, anyway=True))
        return True

    def _name_commander(self, seat: int, thing: Thing) -> bool:
        """For a player who casts a legend and has not yet said who their commander is."""
        if self.game.commanders(seat) or not (thing.guess and thing.guess.sure) or thing.on_table:
            return False
        card = self.which_card(thing, self.game.may_lead)
        if not (card and self.agrees(f"Is {label_of(card)} {mark(seat)}'s {self.game.noun}?")):
            return False
        self.make(NameCommanders(seat=seat, cards=card.name))
        self.make(Cast(commander=sources(self.game, seat)[0].key))
        return True


RULES = CommanderPhrases
