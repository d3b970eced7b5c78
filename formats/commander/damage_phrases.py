"""Which commander a player means, and what they say of the damage that it deals."""

import re
from dataclasses import replace
from typing import ClassVar

from formats.commander.casting import Cast
from formats.commander.game import CommanderGame
from formats.commander.sources import label, sources
from formats.commander.state import CommanderSource
from podjudge.cards.card import Card
from podjudge.talk.card_slots import Thing, Things
from podjudge.talk.grammar import phrase
from podjudge.talk.listener import Misread
from podjudge.talk.phrases import Phrases
from podjudge.talk.phrases.blows import Manner

COMMANDER_NOUNS = ("commander", "general", "cmdr")
_DEALS_DAMAGE = re.compile(r"deals (?!combat)[\w ]{0,30}damage (?:to|equal|divided)")


class DamagePhrases(Phrases):
    """The phrases and hooks for commander damage."""

    game: CommanderGame
    terms = """
        kind: commander/general/cmdr/cmd/commanders =commander
        how: (not | non) commander [damage] =plain | [with] commander/general $ =commander
        """
    counts_any_damage: ClassVar[bool] = False
    """A commander's damage is added up even if it is not dealt in combat."""

    def source_of_damage(self, victim: int, manner: Manner) -> str:
        line = " ".join(word.text for word in self.words)
        is_plain = manner.plain or (not manner.combat and re.search(r"\bno[tn] ?combat", line))
        if not self.game.damage_sources() or (is_plain and not (manner.commander or self.counts_any_damage)):
            return ""
        attacker = self.dealer(victim, manner)
        attacker = self.game.state.active if attacker is None else attacker
        named = [self.commanders_called(thing, attacker) for thing in manner.sources]
        if not any(named) and not manner.commander:
            named = [self.nicknamed(thing, attacker) for thing in manner.sources]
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
            return self.one_commander(
                own or [each for each in sources(self.game) if each.seat.number != victim]
            ).key
        source = self.one_commander([each for found in named for each in found])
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

    def commanders_called(self, thing: Thing, seat: int) -> list[CommanderSource]:
        """Those that it may mean. Of namesakes, and for "the commander", they are this seat's."""
        every = sources(self.game)
        if thing.owner and thing.owner.kind != "they":
            owners = self.seats((thing.owner,))
            every = [each for each in every if each.seat.number in owners]
        if thing.text not in COMMANDER_NOUNS and not (
            thing.text == "oathbreaker" and self.game.has_signature_spells
        ):
            fit = self.cards.among(thing.text, [each.name for each in every if each.name])
            every = [each for each in every if each.name in fit.names]
            if every and not fit.sure and not self.agrees(f"Is “{thing.text}” {every[0]}?"):
                return []
        return [each for each in every if each.seat.number == seat] or every

    def nicknamed(self, thing: Thing, seat: int) -> list[CommanderSource]:
        """The commander that "the dragon" is, if it may be one and the speaker agrees."""
        is_other = thing.is_token or thing.is_generic or thing.on_table or thing.cards or thing.article == "a"
        for source in () if is_other else sources(self.game, seat):
            card = self.game.catalogue.find(source.name)
            if card and self._may_stand_for(thing, card) and self.agrees(f"Is “{thing.text}” {source}?"):
                return [source]
        return []

    def _may_stand_for(self, thing: Thing, card: Card) -> bool:
        """Whether it has the card's creature type or, being no other card's token, deals the card's power."""
        is_others_token = thing.is_token_name and thing.text not in card.rules_text.lower()
        is_its_size = card.front.power == str(self.last_amount) and not thing.text.endswith("s")
        is_its_type = any(kind.lower() in thing.text.split() for kind in card.subtypes)
        return is_its_type or (is_its_size and not is_others_token)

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

    def one_commander(self, found: list[CommanderSource]) -> CommanderSource:
        options = {label(self.game, each.key): each for each in found}
        return (
            found[0] if len(options) == 1 else self.ask(f"Which {self.game.noun}, in {self.said}?", options)
        )

    def _surely_counts(self, source: CommanderSource, manner: Manner) -> bool:
        """A commander with no ability that deals damage has dealt it in combat."""
        card = self.game.catalogue.find(source.name)
        return manner.combat or self.counts_any_damage or not (card and _DEALS_DAMAGE.search(card.rules_text))
