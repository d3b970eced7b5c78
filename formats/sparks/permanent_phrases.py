"""What comes of the things that players say of permanents: leaving, blinking and changing hands."""

import re

from formats.sparks import battlefield
from formats.sparks.arrival_phrases import ArrivalPhrases, Played
from formats.sparks.battlefield import Held
from formats.sparks.copies import Become
from formats.sparks.follow_ups import move_for
from formats.sparks.named_permanents import is_followed
from formats.sparks.permanents import Remove, Reset, Steal
from formats.sparks.state import Permanent
from podjudge.cards.card import Card
from podjudge.cards.oracle.effects import Effect
from podjudge.cards.oracle.on_permanents import PermanentEffects, effects
from podjudge.cards.oracle.removal import is_harmless, kills
from podjudge.talk.card_slots import Thing, Things
from podjudge.talk.listener import Misread
from podjudge.talk.wording import verb_forms

_NOT_TO_THE_GRAVEYARD = ("exile", "exiles", "exiled", "exiling", "bounce", "bounces", "bouncing", "hand")


def _may_be_aimed(card: Card) -> bool:
    return bool(re.search("target|[Ee]nchant|[Ee]quip|copy|choose|fight|sacrifices", card.rules_text))


class PermanentPhrases(ArrivalPhrases):
    """The hooks for what happens to the permanents that are being counted."""

    def on_aim(self, seat: int, card: Thing, targets: Things) -> None:
        if not card.guess or not (card.is_bare or card.on_table):
            raise Misread
        if not (self.played and self.played.card in card.guess.cards):
            self.played = None
            if self.clause.verb == "third" and not self.is_own_turn:
                self.on_source(card, may_be_new=True)  # "Tim pings the elves" has been there all along
            else:
                self.on_play(seat, card, announced=True)
        played = self.played = self.played or Played(card.guess.cards[0])
        text, is_joined = (
            played.card.rules_text,
            not self.has_word("on", "at", "targeting", "targets", "target"),
        )
        if (
            Effect.RECURS.on(played.card) and not effects(played.card).deeds
        ) or "card in a graveyard" in text:
            for target in targets:
                self.on_find(seat, target, sure="to the battlefield" in text)
            return
        if "Counter target" in text and not (self.moves or targets[0].text):
            return  # "negate that" is about a spell
        if is_joined and any(self._is_next_card(target) for target in targets):
            raise Misread  # "cultivate wood elves" plays both
        if played.card.is_permanent and not _may_be_aimed(played.card):
            raise Misread  # "mind stone on top"
        is_passive = "passive" in self.clause.arguments
        if is_passive and any(deed in ("take", "borrow") for deed, _ in effects(played.card).deeds):
            raise Misread  # "my angel gets threatened", but by whom?
        for held in self.held(targets, rather_not=None if is_passive else seat):
            self._act_on(seat, played, held, sure=card.guess.sure, is_joined=is_joined)

    def on_leave(self, things: Things, *, controller: int | None = None, sure: bool = True) -> None:
        is_killed = self.clause.phrase in ("kill", "steal")
        held = self.held(things, controller=controller, rather_not=self.agent if is_killed else None)
        if not sure:
            for each in held:
                self._ask_later_if_it_leaves(each)
        elif is_killed and len(held) == 1 and (holder := self._waiting_holder()):
            self.make(move_for("hold", self.agent, holder, held[0][1].id))
        elif held:
            self.make(
                Remove(ids=tuple(each.id for _, each in held), spared=self.has_word(*_NOT_TO_THE_GRAVEYARD))
            )

    def on_blink(self, things: Things) -> None:
        if ids := tuple(each.id for _, each in self.held(things, rather=self.agent)):
            self.make(Reset(ids=ids))

    def on_steal(self, things: Things, to: int, *, for_now: bool) -> None:
        if self._waiting_holder() and self.has_word("take", "takes", "taking"):
            self.on_leave(things)  # "oblivion ring, taking the arena"
            return
        does = effects(self.played.card) if self.played else PermanentEffects()
        for_now |= any(deed == "borrow" for deed, _ in does.deeds)
        holder = None if for_now or to != self.agent else self._waiting_thief()
        if ids := tuple(each.id for seat, each in self.held(things, rather_not=to) if seat.number != to):
            self.make(Steal(ids=ids, to=to, holder=holder, this_turn=for_now))

    def _act_on(self, seat: int, played: Played, target: Held, *, sure: bool, is_joined: bool) -> None:
        """What the card's text does to its target. Where that is not plain, the speaker is asked."""
        (card, itself), (owner, permanent) = played, target
        does, looks = effects(card), battlefield.looks(self.game, permanent)
        deeds = {deed for deed, aim in does.deeds if aim.fits(looks)}
        is_lethal = kills(card, battlefield.card_of(self.game, permanent))
        is_attached = not card.subtypes.isdisjoint({"Aura", "Equipment"})
        does_nothing_known = sure and not does.deeds and is_lethal is None
        if sure and deeds == {"copy"} and itself:
            self.make(Become(id=itself, card=permanent.copying or permanent.card))
        elif sure and deeds and (len(deeds) == 1 or deeds <= {"destroy", "exile", "bounce", "tuck"}):
            deed = min(deeds)
            if deed not in ("take", "borrow") or owner.number != seat:
                self.make(
                    move_for(
                        deed, seat, itself if deed == "hold" or does.holds_stolen else None, permanent.id
                    )
                )
        elif sure and is_lethal:
            self.make(Remove(ids=(permanent.id,)))
        elif does_nothing_known and card.is_permanent and is_joined and not is_attached:
            raise Misread  # "sol ring the angel"
        elif not (does_nothing_known and (is_attached or is_harmless(card))):
            self._ask_later_if_it_leaves(target)

    def _ask_later_if_it_leaves(self, held: Held) -> None:
        """The line may go on to say so: "bolt the angel, it dies"."""
        seat, permanent = held

        def ask() -> None:
            is_there = any(each.id == permanent.id for _, each in battlefield.everything(self.game))
            if is_there and self.agrees(f"Does {seat}'s {permanent} leave the battlefield?"):
                self.make(Remove(ids=(permanent.id,)))

        self.later(ask)

    def _waiting_holder(self) -> int | None:
        """A permanent just played that exiles another until it leaves, as Banishing Light does."""
        newest = self._just_entered()
        if newest is None or newest.exiles or not battlefield.effects_of(self.game, newest).holds_in_exile:
            return None
        return newest.id if self.played or self.has_word(*verb_forms("exile")) else None

    def _waiting_thief(self) -> int | None:
        """A permanent just played that controls another until it leaves, as Control Magic does."""
        newest = self._just_entered()
        if newest is None or newest.controls or not battlefield.effects_of(self.game, newest).holds_stolen:
            return None
        return newest.id

    def _just_entered(self) -> Permanent | None:
        """The card last played in this line or, with none, in the player's line before on their own turn."""
        held = {each.id: (seat, each) for seat, each in battlefield.everything(self.game)}
        if self.played:
            return held[self.played.id][1] if self.played.id in held else None
        seat, newest = held.get(self.game.state.permanents_made, (None, None))
        is_own = seat is not None and seat.number == self.agent and self.has_turn(seat.number)
        return newest if newest and is_own and newest.counters >= newest.full else None

    def _is_next_card(self, thing: Thing) -> bool:
        return thing.is_bare and bool(thing.card and is_followed(thing.card)) and not self.fitting(thing)
