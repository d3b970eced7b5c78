"""Which of the permanents that are being counted a speaker means."""

from dataclasses import replace

from formats.sparks import battlefield
from formats.sparks.battlefield import Held
from formats.sparks.named_permanents import is_followed
from formats.sparks.state import Permanent, SparksGame
from podjudge.cards.names.plain_forms import words_of
from podjudge.talk.card_slots import Thing, Things
from podjudge.talk.listener import Misread
from podjudge.talk.phrases import Phrases
from podjudge.talk.words import singulars
from podjudge.words import quoted

_MOST_OFFERED = 24
_CARD_TYPES = ("creature", "artifact", "enchantment")
_NEVER_COUNTED = frozenset({"land", "lands", "fetch", "basic", "planeswalker", "walker", "spell", "card"})


class PermanentMentions(Phrases):
    """The finder of permanents for the phrases of Sparks."""

    game: SparksGame
    before: SparksGame

    def held(
        self,
        things: Things,
        *,
        controller: int | None = None,
        rather: int | None = None,
        rather_not: int | None = None,
    ) -> list[Held]:
        """The counted permanents that these mean. Of namesakes, one player's are taken or passed over."""
        found: list[Held] = []
        for thing in things:
            whose = None if thing.owner else controller
            if several := self._several(thing, whose):
                found += [each for each in several if each not in found]
                continue
            fitting = [each for each in _of(whose, self.fitting(thing)) if each not in found]
            if len({each.card for _, each in fitting}) == 1:
                fitting = _of(rather, fitting) or fitting
                fitting = [each for each in fitting if each[0].number != rather_not] or fitting
            if len(fitting) == 1 and self._is_sure(thing, fitting[0][1]):
                found += fitting
            elif not fitting and len(of_subtype := self._of_subtype(thing, whose)) == 1:
                found += of_subtype
            elif fitting := fitting or self._unnamed(thing, whose, is_listed=len(things) > 1):
                found += self._ask_which(thing, fitting)
        return found

    def fitting(self, thing: Thing, game: SparksGame | None = None) -> list[Held]:
        """The permanents whose names fit, by default as the line has left them."""
        if thing.is_token or not thing.text:
            return []
        held = self._owned(thing, battlefield.everything(game or self.game))
        names = self.cards.among(thing.text, [name for _, each in held for name in _names(each)]).names
        return [(seat, each) for seat, each in held if not set(names).isdisjoint(_names(each))]

    def _several(self, thing: Thing, controller: int | None) -> list[Held]:
        """The permanents that a plural stands for: "both dragons", "Ben's elves", "all my artifacts"."""
        if not (thing.every or thing.owner) or (not thing.every and self._is_named(thing)):
            return []
        held = self._owned(thing, _of(controller, battlefield.everything(self.game)))
        words = [*singulars(thing.text), *([thing.text] if thing.every else [])]
        named = [each for word in words for each in self.fitting(replace(thing, text=word))]
        several = [each for each in held if each in named or not self._traits(each).isdisjoint(words)]
        if thing.every == "both" and len(several) > 2:
            several = [each for each in several if each in named]
        is_plain = len(several) == 2 if thing.every == "both" else bool(thing.every) or len(several) > 1
        return several if is_plain else []

    def _is_named(self, thing: Thing) -> bool:
        """Whether the words are in a permanent's name as they stand, as "elves" is in Wood Elves."""
        return any(f" {thing.text} " in f" {words_of(each.card)} " for _, each in self.fitting(thing))

    def _of_subtype(self, thing: Thing, controller: int | None) -> list[Held]:
        """The permanents that "Ben's snake" may be. Any "artifact" may be one that is not counted."""
        if thing.is_bare or thing.is_generic or self.fitting(thing, self.before):
            return []
        held = self._owned(thing, _of(controller, battlefield.everything(self.game)))
        return [each for each in held if thing.text in self._traits(each)]

    def _traits(self, held: Held) -> frozenset[str]:
        looks = battlefield.looks(self.game, held[1])
        return looks.traits if looks else frozenset()

    def _owned(self, thing: Thing, held: list[Held]) -> list[Held]:
        if not thing.owner:
            return held
        if thing.owner.kind not in ("they", "you"):
            seats = self.seats((thing.owner,))
            return [(seat, each) for seat, each in held if seat.number in seats or each.owner in seats]
        others = [each for each in held if each[0].number != self.game.actor]
        named = self.addressed or (self.others if thing.owner.kind == "they" else ())
        theirs = [each for each in others if each[0].number in named]
        return theirs if self.cards.among(thing.text, [each.card for _, each in theirs]).names else others

    def _is_sure(self, thing: Thing, permanent: Permanent) -> bool:
        return not self.may_be_any_token(thing) and self.cards.among(thing.text, _names(permanent)).sure

    def _unnamed(self, thing: Thing, controller: int | None, *, is_listed: bool) -> list[Held]:
        """The permanents to ask about, for words that name none that is where they say it is."""
        if thing.is_token or self.may_be_any_token(thing):
            return []
        if _of(controller, self.fitting(thing, self.before)):
            return []  # it has left earlier in this line: "wrath, my elves die"
        if elsewhere := self.fitting(Thing(thing.text)):
            return elsewhere
        held = self._owned(thing, _of(controller, battlefield.everything(self.game)))
        if of_type := [each for each in held if self._traits(each) & {thing.text, *singulars(thing.text)}]:
            return of_type
        if (kind := thing.text.rpartition(" ")[2]) in _CARD_TYPES:
            # "My legendary creature" is no artifact. One whose card is unknown may be anything.
            return [each for each in held if kind in (self._traits(each) or {kind})]
        # In "Mulldrifter is blocked, my fish dies", the token's name may be a nickname.
        spoken_of = [each for other in self.things for each in self.fitting(other) if each in held]
        if spoken_of and thing.owner and self.cards.is_token(thing.text):
            return spoken_of
        if not (thing.guess and thing.guess.is_firm):
            return [] if self.cards.is_token(thing.text) or _NEVER_COUNTED & set(thing.text.split()) else held
        if any(map(is_followed, thing.guess.cards)):
            if thing.is_bare and is_listed:
                raise Misread  # "chupacabra and the elves die" plays the one and kills the other
            self.remarks.append(f"I was not counting {quoted(thing.text)}.")
        return []

    def _ask_which(self, thing: Thing, choices: list[Held]) -> list[Held]:
        options = {
            f"{seat}'s {each.tally if each in seat.fading else each}": [(seat, each)]
            for seat, each in choices[:_MOST_OFFERED]
        }
        return self.ask(f"Which permanent is {quoted(thing.text or 'it')}?", options | {"None of these": []})


def _of(controller: int | None, held: list[Held]) -> list[Held]:
    return [each for each in held if controller in (None, each[0].number)]


def _names(permanent: Permanent) -> list[str]:
    return [permanent.card, *filter(None, [permanent.copying])]
