"""The guess at the commanders of a list that marks none, from where they stand and the deck's colours."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, pairwise

from podjudge.cards.card import Card
from podjudge.cards.wanted import Test
from podjudge.decks.commanders import are_partners, identity, is_background
from podjudge.decks.deck import Listed, known, total

_LONGEST_SIDEBOARD = 60
_SHORTEST_SORTED = 10


class CommanderGuesser:
    def __init__(self, main: list[Listed], leads: Test, signs: Test) -> None:
        """`leads` is whether a card could be meant as a commander, and `signs` as a signature spell."""
        self._main, self._leads, self._signs = main, leads, signs
        self._cards = known(main)
        self._identities = Counter[frozenset[str]]()
        for each in main:
            if each.card:
                self._identities[each.card.identity] += each.count

    def set_apart(self, group: list[Listed], missing: int) -> list[Listed]:
        """The commanders in a sideboard or a block of their own, when the rest is `missing` cards short."""
        group, _ = self.without_companion(group)
        leaders = [each for each in group if self._could_lead(each)]
        if total(group) == len(group) == missing <= 2 and all(map(self._looks_legendary, group)):
            return group
        if leaders and leaders == group and self._go_together(group) and self._nearly_fit(group):
            return group
        if missing in (1, 2):
            teams = combinations(leaders[:_LONGEST_SIDEBOARD], missing)
            fitting = [team for team in teams if self._go_together(team) and not self._misfits(known(team))]
            if len(fitting) == 1:
                return list(fitting[0])
        return []

    def on_first_lines(self) -> list[Listed]:
        team = self._main[:2]
        if not (all(map(self._could_lead, team)) and self._go_together(team)):
            team = team[:1]
        if not (team and self._could_lead(team[0]) and self._go_together(team)):
            return []
        in_order = _in_order(self._main[len(team) - 1 :])
        if not _is_sorted(in_order[1:]):
            return team if self._nearly_fit(team) else []
        if in_order and not in_order[0]:
            return team
        # It may head a sorted list by chance, so it has to suit the deck as well as any other.
        best = min((self._misfits([card]) for card in self._cards if self._leads(card)), default=0)
        return team if self._nearly_fit(team) and self._misfits(known(team)) <= best else []

    def on_last_lines(self) -> list[Listed]:
        """The commanders that follow an otherwise sorted list, when the blank line before them was lost."""
        for size in (2, 1):
            team, in_order = self._main[-size:], _in_order(self._main[: len(self._main) - size + 1])
            apart = len(in_order) >= _SHORTEST_SORTED and not in_order[-1] and _is_sorted(in_order)
            if (
                apart
                and all(map(self._could_lead, team))
                and self._go_together(team)
                and self._nearly_fit(team)
            ):
                return team
        return []

    def without_companion(self, group: list[Listed]) -> tuple[list[Listed], list[Listed]]:
        """The commanders and the companion, which some sites keep together."""
        if len(group) in (2, 3):
            for each in group:
                rest = [other for other in group if other is not each]
                if each.card and each.card.companion and all(map(self._looks_legendary, rest)):
                    return rest, [each]
        return group, []

    def _misfits(self, commanders: Sequence[Card]) -> int:
        colors = identity([card for card in commanders if not self._signs(card)], self._cards)
        return sum(count for needed, count in self._identities.items() if not needed <= colors)

    def _nearly_fit(self, team: list[Listed]) -> bool:
        """Whether the deck suits these colours.

        A few off-colour cards are a fault to report. Many mean that this is not the commander.
        """
        return self._misfits(known(team)) <= max(2, self._identities.total() // 10)

    def _could_lead(self, each: Listed) -> bool:
        card = each.card if each.count == 1 else None
        return card is not None and (self._leads(card) or is_background(card) or self._signs(card))

    def _looks_legendary(self, each: Listed) -> bool:
        """Whether it is meant as a commander if it stands where one does, although it may not be one."""
        return not each.card or self._could_lead(each) or "Planeswalker" in each.card.types

    def _go_together(self, team: Sequence[Listed]) -> bool:
        leaders = [card for card in known(team) if not self._signs(card)]
        if len(known(team)) > 2 * len(leaders):
            return False
        match leaders:
            case [one]:
                return self._leads(one)
            case [one, other]:
                return are_partners(one, other)
        return False


def _in_order(lines: list[Listed]) -> list[bool]:
    return [one <= other for one, other in pairwise(each.name.casefold() for each in lines)]


def _is_sorted(in_order: list[bool]) -> bool:
    return 10 * sum(in_order) >= 8 * len(in_order)
