"""What comes of a card that is said to be played: it enters, or it sweeps the battlefield."""

import re
from functools import cached_property
from typing import NamedTuple

from formats.sparks import battlefield
from formats.sparks.adding import Add
from formats.sparks.named_permanents import arrival, is_followed
from formats.sparks.permanent_mentions import PermanentMentions
from formats.sparks.permanents import Kind, Reset, Wipe
from formats.sparks.state import SparksGame
from podjudge.cards.card import Card
from podjudge.cards.finder import Found
from podjudge.cards.oracle.on_permanents import effects
from podjudge.cards.oracle.removal import kills, sweep_of
from podjudge.game.move import Move
from podjudge.game.named_cards import as_it_stands, label_of
from podjudge.game.notes import mark
from podjudge.talk.card_slots import Thing
from podjudge.talk.listener import Misread
from podjudge.talk.slots import Amount
from podjudge.talk.wording import verb_forms
from podjudge.words import quoted

_KINDS: dict[str, Kind | None] = {
    "creature": "Creature",
    "artifact": "Artifact",
    "enchantment": "Enchantment",
    "permanent": None,
}


_TO_HAND = re.compile(r"to your hand|into your hand|on top")


class Played(NamedTuple):
    """A card that the line has played."""

    card: Card
    id: int | None = None
    """The permanent that it became, if that is being counted."""


class ArrivalPhrases(PermanentMentions):
    """The hooks for playing cards."""

    played: Played | None = None
    """The latest."""

    @cached_property
    def _swept(self) -> set[str]:
        return set()

    def matters(self, card: Card) -> bool:
        """Whether playing this card changes anything that is tracked."""
        return is_followed(card) or sweep_of(card) is not None

    def on_play(self, seat: int, thing: Thing, *, announced: bool) -> None:
        guess = thing.guess
        if thing.is_token or (announced and self._is_only_mentioned(seat, thing)):
            return
        if thing.count > 1 and any(map(self.matters, thing.cards)):
            self.unread()  # a deck holds one of each, so the number belongs to something else
        if guess is None:
            self._play_unknown(seat, thing)
        elif announced and guess.is_wild:
            self.unread()
        elif (card := self.which_card(thing, self.matters)) is None:
            self.played = Played(guess.cards[0])
            if thing.card and thing.card.is_permanent and not thing.card.is_land and guess.is_firm:
                self.remarks.append(arrival(self.game.catalogue, Found(thing.text, thing.card), None).why_not)
            super().on_play(seat, thing, announced=announced)
        elif not (announced and self._may_be_something_else(thing)) or self.agrees(
            f"Is {label_of(card)} being played?"
        ):
            self.resolve_card(seat, card)

    def resolve_card(self, seat: int, card: Card) -> None:
        if self.played and self.played.card == card and self.has_word("enters", "resolves", "etb"):
            return  # "I cast Thragtusk, Thragtusk enters"
        self.played = Played(card)
        sweep = sweep_of(card)
        if sweep and sweep.kinds:
            self.on_sweep(list(sweep.kinds), self.opponents(seat) if sweep.spares_own else None)
        elif sweep:
            self.remarks.append(f"I cannot tell what {label_of(card)} removes, so say what leaves.")
        elif is_followed(card) and (move := self._entering(seat, card)):
            self.make(move)
            self.played = Played(card, self.game.state.permanents_made)

    def on_source(self, thing: Thing, *, may_be_new: bool) -> None:
        card = thing.guess.cards[0] if thing.guess and not thing.guess.is_wild else None
        is_unknown = thing.is_bare and not (thing.is_known or thing.is_generic)
        if is_unknown and self.clause.phrase in ("kill", "blink", "steal"):
            raise Misread  # it may be a misheard permanent, which must not be left out in silence
        is_own = bool(card and effects(card).deeds and thing.owner and thing.owner.kind == "me")
        if not (card and (thing.is_bare or is_own)) or (self.played and self.played.card == card):
            return
        is_flashed_in = "Flash" in card.keywords or bool(effects(card).deeds)
        if self._is_in_play(thing, card) or (card.is_permanent and not (self.is_own_turn or is_flashed_in)):
            return
        if may_be_new and thing.is_bare:
            self.on_play(self.actor(), thing, announced=True)
        elif (
            thing.guess
            and thing.guess.in_full
            and is_followed(card)
            and self.agrees(f"I am not counting {label_of(card)}. Has it just entered?")
        ):
            self.resolve_card(self.actor(), card)

    def on_use(self, seat: int, thing: Thing, times: Amount) -> None:
        if self.has_word(*verb_forms("use")):
            self.on_source(thing, may_be_new=False)

    def on_sweep(self, kinds: list[str], seats: tuple[int, ...] | None) -> None:
        if not (kinds or self._swept):
            kinds = self.ask(f"What leaves, in {self.said}?", {f"All {kind}s": [kind] for kind in _KINDS})
        for kind in (_KINDS[each] for each in kinds if each not in self._swept):
            held = [
                each
                for seat, each in battlefield.everything(self.game)
                if seat.number in (seats or [seat.number])
            ]
            if any(not kind or battlefield.is_a(self.game, each, kind) for each in held):
                self.make(Wipe(kind=kind, targets=seats or "everyone"))
        self._swept.update(kinds)  # so that "wrath of god, all creatures die" sweeps once

    def on_find(self, seat: int, thing: Thing, *, sure: bool = False) -> None:
        text = self.played.card.rules_text.replace("enters the battlefield", "") if self.played else None
        is_to_hand = text is not None and "the battlefield" not in text and bool(_TO_HAND.search(text))
        card = None if is_to_hand else self.which_card(thing, is_followed)
        if card and (sure or self.agrees(f"Does {label_of(card)} enter the battlefield?")):
            self.resolve_card(seat, card)

    def _entering(self, seat: int, card: Card) -> Move[SparksGame] | None:
        """Decks hold one of each card, so a second is asked about."""
        add = Add(seat=seat, cards=(card.name,))
        for twin in self.game.state.seat(seat).permanents:
            if twin.card == card.name:
                options = {"It entered afresh": Reset(ids=(twin.id,)), "Another copy": add, "Nothing": None}
                return self.ask(f"{mark(seat)} has {twin} already. What has happened?", options)
        return add

    def _may_be_something_else(self, thing: Thing) -> bool:
        """Whether a name with no verb may be ordinary words, a token ("and a beast") or a target."""
        is_token = self.may_be_any_token(thing) and not (thing.guess and thing.guess.in_full)
        is_verb = thing.is_spell and self.texts_of(self.following)[:1] == ["with"]  # "rebuild with the elves"
        is_verb |= self._is_equipping(thing)
        is_by_chance = bool(thing.guess and thing.guess.by_chance)
        return is_by_chance or is_token or is_verb or self._has_just_left(thing) or self._follows_removal()

    def _is_equipping(self, thing: Thing) -> bool:
        """As in "clamp the elves", which says nothing of when the Equipment entered."""
        is_equipment = any("Equipment" in card.subtypes for card in thing.cards)
        return is_equipment and self.clause.phrase == "aim" and not (self.clause.verb or self.has_word("on"))

    def _has_just_left(self, thing: Thing) -> bool:
        """As in "both my creatures die, the angel and the elves"."""
        was_own = any(seat.number == self.agent for seat, _ in self.fitting(thing, self.before))
        return was_own and self.clause.phrase == "announce"

    def _follows_removal(self) -> bool:
        """Whether a name may be the target of the spell just before it, though it is not being counted."""
        spell = self.played.card if self.played and not self.played.card.is_permanent else None
        is_removal = spell is not None and (bool(effects(spell).deeds) or kills(spell, None) is not None)
        return is_removal and self.runs_on_from("announce", "play")

    def _is_in_play(self, source: Thing, card: Card) -> bool:
        """Whether a source is a permanent that was there before, and not the speaker's own copy of one."""
        controllers = [seat.number for seat, _ in self.fitting(source, self.before)]
        is_on_entering = effects(card).deeds or self.clause.phrase == "find" or self.clause.verb == "base"
        return self.agent in controllers or (bool(controllers) and not is_on_entering)

    def _is_only_mentioned(self, seat: int, thing: Thing) -> bool:
        """Whether a name with no verb is that of a permanent in play: "phyrexian arena, I lose one"."""
        fitting, card = self.fitting(thing), thing.card
        if fitting and not thing.is_bare:
            self.unread()
            return True
        is_plain = bool(card and thing.guess and (thing.guess.in_full or card.name in self.game.own_cards))
        if card and is_plain:
            fitting = [each for each in fitting if each[1].card == card.name]
        for controller, permanent in fitting:
            if controller.number == seat:
                if self.clause.arguments.get("paid"):
                    self.unread()  # "oracle for one" may be an attack
                self.remarks.append(f"{permanent} is on the battlefield already.")
                return True
        if not fitting or (is_plain and self.is_own_turn and not self.is_subject_of_next):
            return False
        controller, permanent = fitting[0]
        return not self.agrees(f"{controller} has {permanent}. Is {mark(seat)} playing {quoted(thing.text)}?")

    def _play_unknown(self, seat: int, thing: Thing) -> None:
        fitting = self.fitting(thing) or self.fitting(thing, self.before)
        if fitting and (card := self.game.catalogue.find(fitting[0][1].card)):
            self.resolve_card(seat, card)
        elif thing.is_generic and self.following and self.following.phrase == "announce":
            return  # "play a rock, mind stone"
        elif thing.is_generic or thing.is_token_name:
            self.unread()
        else:
            question = f"I do not know {quoted(thing.text)}. If it is Fragile, how many fade counters?"
            counts = {"It does not fade": -1, **{str(count): count for count in range(17)}}
            if (counters := self.ask(question, counts)) >= 0:
                self.make(Add(seat=seat, cards=(as_it_stands(thing.text),), counters=counters))
