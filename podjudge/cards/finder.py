"""The finder of cards by the words that a player typed.

Each card that the words could mean is weighed: how like its name they are, times how likely the card was
beforehand. A card that holds nearly all the weight is the answer. Otherwise the heaviest are the choices.
"""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from itertools import accumulate

import msgspec
from msgspec.structs import replace

from podjudge.cards.candidates import Candidate
from podjudge.cards.card import Card
from podjudge.cards.catalogue import Catalogue
from podjudge.cards.names.plain_forms import key_of, words_of
from podjudge.cards.names.typo_scoring import ONE_SLIP, TWO_SLIPS, Typed, among
from podjudge.cards.split_names import split_names
from podjudge.cards.wanted import ANY, NOWHERE, Near, Wanted

CHOICES = 3
_CLEAR_SHARE = 0.9
_LONG_NAME = 12
_LONGEST_NAME = 300

# Odds beforehand, where 1 is a card that was printed once.
_ON_TABLE = 20_000
_IN_DECK = 10_000
_ENTERED_BEFORE = 2_000
_FAME_POWER = 1.5
_MOST_FAME = 130
"""The most fame that counts, which is Sol Ring's.

A basic land has ten times the printings, but is named no more often.
"""
_FAR_BETTER_KNOWN = 3
_FAR_LIKELIER = 50
_NOVELTY = 0.001
_MISFIT = 0.003
_NOT_PREFERRED = 0.3
_BESIDE_A_LEGEND = 0.05
_OUT_OF_POOL = 0.2


class Found(msgspec.Struct, frozen=True):
    """The result of looking up a name: one card, a few choices, or neither if the name is unknown."""

    typed: str
    card: Card | None = None
    choices: tuple[Card, ...] = ()
    """Those that may have been meant, best first. The `name` of each finds it. There are none beside a card,
    unless that is of the wrong kind."""
    likely: tuple[Card, ...] = ()
    """The cards of which one was all but surely meant. Empty if that cannot be said."""
    exact: bool = False
    """Whether what was typed is one of the card's names, in full."""
    slipped: bool = False
    """Whether the card was found through a typo."""
    token: bool = False
    """Whether the name is a token's and no card's. There may be choices too."""

    @property
    def corrected(self) -> bool:
        return self.card is not None and not self.exact

    @property
    def other_name(self) -> str | None:
        """The flavour or printed name that was typed in place of the card's own."""
        if not self.card or key_of(self.typed) in (key_of(face.name) for face in self.card.faces):
            return None
        return next((name for name in self.card.other_names if key_of(name) == key_of(self.typed)), None)

    @property
    def unknown(self) -> bool:
        return not (self.card or self.choices or self.token)

    def agreed(self, answer: Callable[[Card], Hashable]) -> Card | None:
        """A card to answer for, if `answer` is the same whichever was meant."""
        return self.likely[0] if len(set(map(answer, self.likely))) == 1 else None


@dataclass(frozen=True)
class Finder:
    catalogue: Catalogue
    wanted: Wanted = ANY
    near: Near = NOWHERE
    in_full: bool = False
    """Whether names are meant to be written out, as in a deck list.

    Then no word is taken for the start of one, and fame decides nothing.
    """

    def find(self, text: str) -> Found:
        """The card that one name means."""
        text = text.strip()[:_LONGEST_NAME]
        named = self.catalogue.find(text)
        if named and text == named.name and self.wanted.fits(named) and self.catalogue.is_real(named):
            return Found(text, named, likely=(named,), exact=True)
        typed = Typed(text, in_full=self.in_full)
        token = self.catalogue.is_token(text)
        if token and not named and typed.words[-1:] == ["token"]:
            return Found(text, token=True)
        if len(typed.key) < 2 and not named:
            return Found(text)
        ranked = self._ranked(typed)
        if named:
            if found := self._by_name(text, named, ranked):
                return found
            ranked = [(weight, each) for weight, each in ranked if each.card != named]
        rivals = ranked
        if token:
            ranked = [(weight, each) for weight, each in ranked if not each.likeness.slipped]
            # `Zombie` is the token, whatever Zombie Master is near, and `Chandra` is no Chandra's Pyreling.
            rivals = [(w, each) for w, each in ranked if each.likeness.whole or not self._nearness(each.card)]
        likely = self._likely(typed, rivals, token)
        cards = tuple(each.card for each in likely)
        if len(likely) == 1:
            return Found(text, cards[0], likely=cards, slipped=likely[0].likeness.slipped)
        if cards and all(map(self.wanted.fits, cards)):
            # With two Bolases that can lead a deck, no planeswalker is offered as a third.
            ranked = [(weight, each) for weight, each in ranked if self.wanted.fits(each.card)]
        choices = tuple(each.card for weight, each in ranked[:CHOICES] if weight > ranked[0][0] / 1000)
        return Found(text, None, choices, cards, token=token and not likely)

    def split(self, text: str) -> list[str]:
        """The names in a text that may hold several."""
        return split_names(text, self.catalogue)

    def find_all(self, text: str) -> list[Found]:
        return [self.find(name) for name in self.split(text)]

    def complete(self, text: str, limit: int = 25, *, only_fitting: bool = False) -> list[str]:
        """Names for what has been typed so far, best first. Each of them finds its card."""
        text = text.strip()[:_LONGEST_NAME]
        typed = Typed(text)
        if not typed.key:
            return self._openers(limit)
        weighed = self._ranked(typed)
        ranked, named = [each for _, each in weighed], self.catalogue.find(text)
        if named and (found := self._by_name(text, named, weighed)) and found.card:
            ranked.sort(key=lambda each: each.card != named)
        if only_fitting:
            ranked = [each for each in ranked if self.wanted.fits(each.card)]
        names = [
            each.spelling if each.spelling in each.card.other_names else each.card.name for each in ranked
        ]
        return list(dict.fromkeys([*among(text, self._near_but_unknown), *names]))[:limit]

    def _openers(self, limit: int) -> list[str]:
        cards = self.catalogue.find_each(self._near_names).values()
        names = [card.name for card in [*cards, *self.catalogue.best_known()] if self.wanted.fits(card)]
        return list(dict.fromkeys([*self._near_but_unknown, *names]))[:limit]

    def _by_name(self, text: str, named: Card, ranked: list[tuple[float, Candidate]]) -> Found | None:
        """The answer when a card has the very name that was typed. None if that card is passed over."""
        itself = Found(text, named, likely=(named,), exact=True)
        if self._nearness(named):
            return itself
        others = [each for _, each in ranked if each.card != named and self._counts(each)]
        others = [each for each in others if not each.likeness.slipped]
        if not self.catalogue.is_real(named):
            # `Karn` is not the Vanguard card, but `Waste Land`, so spelt, is not Wasteland.
            others = [each for each in others if key_of(each.spelling) != key_of(text)]
            return None if any(each.likeness.whole or not self.in_full for each in others) else itself
        others = [each for each in others if self.wanted.fits(each.card)]
        near = [each.card for each in others if self._nearness(each.card)]
        if not self.wanted.fits(named):
            # Anoint is no permanent, so the start of Anointed Procession may have been meant.
            return None if near else replace(itself, choices=tuple(each.card for each in others[:CHOICES]))
        legends = [each.card for each in others if each.likeness.whole and "Legendary" in each.card.types]
        # `mind stone` is Mind Stone, although it would also do for The Mind Stone.
        namesakes = [card for card in legends if card.name != f"The {named.name}"]
        weight, fame = next(
            ((w, each.fame) for w, each in ranked if each.card == named), (math.inf, math.inf)
        )
        is_outweighed = near and near[0] == ranked[0][1].card and ranked[0][0] > _FAR_LIKELIER * weight
        if is_outweighed and _has_words(near[0], text):
            return None  # `tracker`, from a player whose deck has Tireless Tracker
        if self.in_full or not (rivals := near or namesakes or _better_known_by(text, fame, others)):
            return itself
        return Found(text, None, (*rivals[: CHOICES - 1], named), (*rivals, named))

    def _ranked(self, typed: Typed) -> list[tuple[float, Candidate]]:
        found = self.catalogue.candidates(typed, self._near_names)
        weighed = [(each.likeness.odds * self._odds(each), each) for each in found]
        spelt = (each for each in found if each.fame and each.likeness.whole and not each.likeness.slipped)
        if any("Legendary" in each.card.types and self.wanted.fits(each.card) for each in spelt):
            weighed = [(weight * _share_left(typed, each), each) for weight, each in weighed]
        if not any(self.wanted.fits(each.card) for each in found):
            weighed = [(weight / _MISFIT, each) for weight, each in weighed]
        weighed.sort(key=lambda pair: (not self._counts(pair[1]), -pair[0]))
        return weighed

    def _odds(self, candidate: Candidate) -> float:
        card = candidate.card
        odds = self._nearness(card)
        if not odds:
            odds = min(candidate.fame, _MOST_FAME) ** (0.01 if self.in_full else _FAME_POWER) or _NOVELTY
            if not self.near.pool(card):
                odds *= _OUT_OF_POOL
        if not self.wanted.fits(card):
            odds *= _MISFIT
        return odds * _NOT_PREFERRED ** sum(not prefers(card) for prefers in self.wanted.preferences)

    def _likely(self, typed: Typed, ranked: list[tuple[float, Candidate]], token: bool) -> list[Candidate]:
        """The fewest cards that hold nearly all the weight."""
        # The words may mean a card that we lack. The fewer the letters, the likelier a chance match.
        stranger = 2.5 * 0.4 ** len(typed.key)
        total = stranger + sum(weight for weight, _ in ranked)
        for count, held in enumerate(accumulate(weight for weight, _ in ranked), 1):
            if held >= total * _CLEAR_SHARE:
                likely = [each for _, each in ranked[:count]]
                return likely if self._is_trusted(likely[0], typed, token) else []
        return []

    def _is_trusted(self, best: Candidate, typed: Typed, token: bool) -> bool:
        if self._nearness(best.card):
            return True
        if self.catalogue.is_starter:
            return False
        if best.likeness.slipped:
            forgiven = TWO_SLIPS if len(typed.key) >= _LONG_NAME else ONE_SLIP
            return best.likeness.whole and best.likeness.odds >= forgiven
        return best.likeness.whole or not (token or self.in_full)

    def _counts(self, candidate: Candidate) -> bool:
        """Whether a candidate competes.

        A joke or playtest card comes after every real one, unless someone is playing it.
        """
        return bool(candidate.fame or self._nearness(candidate.card))

    def _nearness(self, card: Card) -> float:
        near = self.near
        for names, odds in (near.table, _ON_TABLE), (near.deck, _IN_DECK), (near.earlier, _ENTERED_BEFORE):
            if card.name in names or any(face.name in names for face in card.faces):
                return odds
        return 0

    @property
    def _near_names(self) -> list[str]:
        return [*self.near.table, *self.near.deck, *self.near.earlier]

    @property
    def _near_but_unknown(self) -> list[str]:
        """The names of nearby cards that the data lacks, which a player may hold all the same."""
        return [name for name in self._near_names if not self.catalogue.has(name)]


def _better_known_by(text: str, fame: float, others: list[Candidate]) -> list[Card]:
    """The far better known cards that have the typed name as part of their own.

    Few who type `snag` know of the card Snag: they mean Vapor Snag.
    """
    known = (each.card for each in others if each.fame >= _FAR_BETTER_KNOWN * fame)
    return [] if " " in text else [card for card in known if _has_words(card, text)]


def _has_words(card: Card, text: str) -> bool:
    return f" {words_of(text)} " in f" {words_of(card.front.name)} "


def _share_left(typed: Typed, candidate: Candidate) -> float:
    """The share of its weight that a candidate keeps when a legend's name was typed.

    Whoever types a legend's name has seldom made a typo, or meant Teferi's Puzzle Box by Teferi.
    """
    possession = f"{typed.words[-1]}'s " in candidate.spelling.lower()
    return _BESIDE_A_LEGEND if possession or candidate.likeness.slipped else 1
