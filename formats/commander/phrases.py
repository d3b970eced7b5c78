"""What players say of their commanders: casting them, and the damage that they deal."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import ClassVar

from formats.commander.casting import Cast, NameCommanders
from formats.commander.game import CommanderGame
from formats.commander.signature_spells import CastSpell, spell_of
from formats.commander.sources import label, sources
from formats.commander.state import CommanderSource
from podjudge.game.named_cards import label_of
from podjudge.game.notes import mark
from podjudge.talk.card_slots import Thing, Things
from podjudge.talk.grammar import phrase
from podjudge.talk.listener import Misread
from podjudge.talk.numbers import ORDINALS, is_number
from podjudge.talk.phrases import Phrases
from podjudge.talk.phrases.blows import Manner
from podjudge.talk.slots import Players

_NOUNS = ("commander", "general", "cmdr")
_SPELL_NOUNS = ("signature spell", "signature", "sig spell", "spell")
_DEALS_DAMAGE = re.compile(r"deals (?!combat)[\w ]{0,30}damage (?:to|equal|divided)")


class CommanderPhrases(Phrases):
    """The phrases of every format with commanders."""

    game: CommanderGame
    example = "cast my commander, 5 commander damage to Ben, pass"
    terms = """
        kind: commander/general/cmdr/cmd/commanders =commander
        how: (not | non) commander [damage] =plain | [with] commander/general $ =commander
        play: [my] {_:ordinal} cast of
        from_zone: from the removed from [the] game zone
        cast_how: [out] <from_zone> | out [the/my] [command] zone | [for the] {_:ordinal} time +1.5
            | (with/paying/plus/paid) [the] [{_:figure}] [extra] [commander] tax
        """
    counts_any_damage: ClassVar[bool] = False
    """A commander's damage is added up even if it is not dealt in combat."""

    def on_play(self, seat: int, thing: Thing, *, announced: bool) -> None:
        if self._cast_signature_spell(seat, thing, announced=announced):
            return
        own = [each for each in self.commanders_called(thing, seat) if each.seat.number == seat]
        own = own or (self._nicknamed(thing, seat) if thing.article == "the" and not announced else [])
        if not own:
            if theirs := self.commanders_called(thing, seat):
                self._cast_for_owner(theirs[0])
            elif not self._name_commander(seat, thing):
                super().on_play(seat, thing, announced=announced)
            return
        source = self._one_of(own)
        if any(isinstance(move, Cast) and move.commander == source.key for move in self.moves):
            if announced or self.has_word("resolves", "enters"):
                return
        elif announced and not self._is_announced_as_cast(source, thing):
            return
        is_from_elsewhere = self.has_word("hand", "graveyard", "yard", "reanimate", "return", "put")
        # "I pay one for Tymna" is too little for the card, and so is for her ability.
        is_underpaid = self.has_word("pay") and any(each < self._mana_value(source) for each in self.numbers)
        if not (is_from_elsewhere or (is_underpaid and not self.has_word("tax"))) or self.agrees(
            f"Is {source} cast from {self.game.home}?"
        ):
            self.make(Cast(commander=source.key))

    def on_aim(self, seat: int, card: Thing, targets: Things) -> None:
        if card is not self.last_thing:
            self._cast_signature_spell(seat, card, announced=False)

    def in_command_zone(self, thing: Thing, seat: int) -> list[tuple[int, str]]:
        spells = self.cards.among(thing.text, self.game.signature_spells(seat))
        commanders = [(each.seat.number, each.name) for each in self.commanders_called(thing, seat)]
        return commanders or [(seat, name) for name in spells.names if spells.sure]

    def source_of_damage(self, victim: int, manner: Manner) -> str:
        line = " ".join(word.text for word in self.words)
        is_plain = manner.plain or (not manner.combat and re.search(r"\bno[tn] ?combat", line))
        if not self.game.damage_sources() or (is_plain and not (manner.commander or self.counts_any_damage)):
            return ""
        attacker = self.dealer(victim, manner)
        attacker = self.game.state.active if attacker is None else attacker
        named = [self.commanders_called(thing, attacker) for thing in manner.sources]
        if not any(named) and not manner.commander:
            named = [self._nicknamed(thing, attacker) for thing in manner.sources]
        if not any(named) and not (manner.commander or any(each.is_known for each in manner.sources)):
            named = [self._hasty()]
        if not any(named) and not manner.commander:
            return ""
        if not any(named):
            # In the attacker's own turn, a source that is no card is a nickname: "the hippo".
            is_own = not manner.sources or (
                self.has_turn(attacker) and not any(each.cards for each in manner.sources)
            )
            own = sources(self.game, attacker) if attacker != victim and is_own else []
            spoken_of = [each for thing in self.things for each in self.commanders_called(thing, attacker)]
            own = [each for each in own if each in spoken_of] or own
            return self._one_of(
                own or [each for each in sources(self.game) if each.seat.number != victim]
            ).key
        source = self._one_of([each for found in named for each in found])
        if not manner.commander and (len(named) > 1 or not self._surely_counts(source, manner)):
            question = f"Is all of {self.said} {self.game.noun} damage from {source}?"
            if not self.agrees(question, "All of it", "None of it"):
                return ""
        return source.key

    @phrase("""
        [with] {amount:figure} (of it/that/which/those/them [is/are/being]
            | is/are/being) (commander/general [damage] [from {sources:things}] | from {sources:things})
        """)
    def part_is_commanders(self, amount: int, sources: Things = ()) -> None:
        """As in "Ben takes nine, four of it commander"."""
        if not self.blows or (whole := self.blows[-1]).amount < amount:
            raise Misread
        self.withdraw_blow(whole)
        self.harm((whole.seat,), whole.amount - amount, replace(whole.manner, sources=(), commander=False))
        part = replace(whole.manner, sources=sources, commander=not sources, combat=True, more=True)
        self.harm((whole.seat,), amount, part)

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

    def commanders_called(self, thing: Thing, seat: int) -> list[CommanderSource]:
        """Those that it may mean. Of namesakes, and for "the commander", they are this seat's."""
        every = sources(self.game)
        if thing.owner and thing.owner.kind != "they":
            owners = self.seats((thing.owner,))
            every = [each for each in every if each.seat.number in owners]
        if thing.text not in _NOUNS and not (thing.text == "oathbreaker" and self.game.has_signature_spells):
            fit = self.cards.among(thing.text, [each.name for each in every if each.name])
            every = [each for each in every if each.name in fit.names]
            if every and not fit.sure and not self.agrees(f"Is “{thing.text}” {every[0]}?"):
                return []
        return [each for each in every if each.seat.number == seat] or every

    def _nicknamed(self, thing: Thing, seat: int) -> list[CommanderSource]:
        """The commander that "the hippo" is, if the speaker agrees that its creature type stands for it."""
        is_one = not (thing.is_token or thing.cards or thing.article == "a")
        for source in sources(self.game, seat) if is_one else ():
            card = self.game.catalogue.find(source.name)
            words = thing.text.split()
            if (
                card
                and any(kind.lower() in words for kind in card.subtypes)
                and self.agrees(f"Is “{thing.text}” {source}?")
            ):
                return [source]
        return []

    def _hasty(self) -> list[CommanderSource]:
        """The commander that the line has cast and given haste, if the speaker says that it attacked."""
        cast = [move.commander for move in self.moves if isinstance(move, Cast)]
        said = " ".join(word.text for word in self.words)
        for source in (each for each in sources(self.game) if each.key in cast):
            card = self.game.catalogue.find(source.name)
            has_haste = re.search(r"\b(?:haste|greaves|boots)\b", said) or (card and "Haste" in card.keywords)
            if has_haste and self.agrees(f"Is {self.said} from {source}?"):
                return [source]
        return []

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
        # "Rith with the cloak, eight to Ben" and "Tymna, two commander to Ben" tell of an attack.
        rest = [word.text for word in self.words[self.clause.end :]]
        may_attack |= rest[:1] in (["with"], ["is"]) or (
            any(is_number(amount) and kind in _NOUNS for amount, kind in pairwise(rest))
            and not self.has_word("out", "back")
        )
        is_plain = self.has_turn(source.seat.number) and not (may_attack or self._is_at_work())
        is_plain |= self.has_word("mana", "again", "back", "out") and self._is_paid_in_full(source)
        is_plain |= ORDINALS.get(self.texts[-2:][0]) == source.commander.casts + 1
        is_plain &= source.commander.zone != "battlefield" and thing.is_bare
        return is_plain or self.agrees(f"Is {source} being cast?")

    def _is_paid_in_full(self, source: CommanderSource) -> bool:
        return self.game.cost(source.commander).startswith(tuple(f"{each} mana" for each in self.numbers))

    def _mana_value(self, source: CommanderSource) -> float:
        return card.mana_value if (card := self.game.catalogue.find(source.name)) else 0

    def _is_at_work(self) -> bool:
        """Whether the name runs on into what its ability may do: "Thrasios scry one"."""
        following = self.following
        is_deed = (
            following is not None
            and following.phrase in ("idle", "take")
            and following.verb == "base"
            and "who" not in following.arguments
        )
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
        source = self._one_of(own)
        is_cast = any(isinstance(move, CastSpell) and move.commander == source.key for move in self.moves)
        if is_cast and (announced or self.has_word("resolves")):
            return True
        question = f"A signature spell needs {source} on the battlefield. Is it there?"
        if source.commander.zone == "battlefield" or self.agrees(question):
            self.make(CastSpell(commander=source.key, anyway=True))
        return True

    def _one_of(self, found: list[CommanderSource]) -> CommanderSource:
        options = {label(self.game, each.key): each for each in found}
        return (
            found[0] if len(options) == 1 else self.ask(f"Which {self.game.noun}, in {self.said}?", options)
        )

    def _surely_counts(self, source: CommanderSource, manner: Manner) -> bool:
        """A commander with no ability that deals damage has dealt it in combat."""
        card = self.game.catalogue.find(source.name)
        return manner.combat or self.counts_any_damage or not (card and _DEALS_DAMAGE.search(card.rules_text))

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
