"""The choice of a deck's cards: an integer program that fills the format's slots at the least cost.

It is solved twice. First the goal alone is made least, exactly. Then, with that figure held, the best deck
is sought. Price, strength and shape can therefore never add a card to the shopping list.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeVar

import highspy
import numpy as np

from podjudge.building.order import Goal, Order
from podjudge.building.profile import Profile
from podjudge.building.shape import AIMS, SOUND_LANDS, in_cards
from podjudge.building.stock import Stock
from podjudge.cards.colors import BASIC_TYPES

Sum = Mapping[int, float]
"""Variables, each with its coefficient."""

_EXACT: dict[str, float] = {"threads": 1, "mip_rel_gap": 0.0}
# Limited by steps and not by the clock, so that a busy machine gives the same answer.
_NEARLY = _EXACT | {"mip_abs_gap": 0.5, "mip_max_nodes": 5, "mip_allow_restart": False}
Source = Literal["owned", "proxy", "bought"]
_Kind = TypeVar("_Kind", bound=Hashable)

_PROXY_COST = 1
_BASIC_COST, _NEEDLESS_BASIC_COST = 1, 60
"""The costs of buying a basic land.

A player who has all the basics that the format asks for is sent for more only if lands are too few.
"""


class Program:
    """An integer program, which HiGHS solves."""

    def __init__(self) -> None:
        self._highs = highspy.Highs()  # type: ignore[no-untyped-call]
        self._highs.silent()

    def variable(self, least: float = 0, most: float = math.inf, *, whole: bool = False) -> int:
        variable = self._highs.getNumCol()
        self._highs.addVar(least, most)
        if whole:
            self._highs.changeColIntegrality(variable, highspy.HighsVarType.kInteger)
        return variable

    def require(self, terms: Sum, least: float = -math.inf, most: float = math.inf) -> None:
        variables, weights = np.array(list(terms), np.int32), np.array(list(terms.values()), np.float64)
        self._highs.addRow(least, most, len(terms), variables, weights)

    def miss(self, terms: Sum, least: float = -math.inf, most: float = math.inf) -> int:
        """A new variable that is at least the amount by which the sum falls outside its bounds."""
        miss = self.variable()
        if least > -math.inf:
            self.require({**terms, miss: 1}, least=least)
        if most < math.inf:
            self.require({**terms, miss: -1}, most=most)
        return miss

    def minimise(self, terms: Sum, *, exactly: bool = True) -> list[float] | None:
        """Each variable's value, or None if nothing meets the rules."""
        highs, count = self._highs, self._highs.getNumCol()
        costs = np.zeros(count)
        costs[list(terms)] = list(terms.values())
        highs.changeColsCost(count, np.arange(count, dtype=np.int32), costs)
        highs.resetOptions()
        highs.silent()
        for name, value in (_EXACT if exactly else _NEARLY).items():
            highs.setOptionValue(name, value)
        highs.run()
        solution = highs.getSolution()
        return list(solution.col_value) if solution.value_valid else None


class Copies(NamedTuple):
    """The copies of one card that can be had in one way: owned, as proxies or bought."""

    stock: Stock
    source: Source
    most: int


def choose(stocks: Sequence[Stock], order: Order) -> list[tuple[Profile, Source]] | None:
    """Each card of the deck, or None if these cards make no legal deck."""
    model = _Model(stocks, order)
    goal = model.goal()
    if (values := model.program.minimise(goal)) is None:
        return None
    model.program.require(goal, most=round(sum(values[at] * weight for at, weight in goal.items())))
    # Proving that no deck is a hair better takes long, and strength is only a rule of thumb.
    values = model.program.minimise(model.faults(), exactly=False) or values
    return [
        (copies.stock.profile, copies.source)
        for variable, copies in model.copies.items()
        for _ in range(round(values[variable]))
    ]


class _Model:
    """One variable for each way to have each card, under the rules of the format."""

    def __init__(self, stocks: Sequence[Stock], order: Order) -> None:

        self.program, self._order = Program(), order
        self.copies: dict[int, Copies] = {}
        blueprint, keep = order.blueprint, {card.name for card in order.keep}
        placed = [(self._add(stock, stock.profile.name in keep), stock.profile.slots) for stock in stocks]
        self.program.require(self._count(lambda card: 1), order.size, order.largest)
        for kind in BASIC_TYPES:
            of_kind = {at: 1 for at, each in self.copies.items() if each.stock.profile.basic_type == kind}
            self.program.require(of_kind, least=blueprint.basics_per_type)
        self._fill(placed, blueprint.slots)
        proxies = [
            (at, each.stock.profile.proxy_kinds) for at, each in self.copies.items() if each.source == "proxy"
        ]
        self._fit(proxies, blueprint.proxies)
        if (budget := order.rules.limits.max_points) is not None:
            self.program.require({at: each.stock.points for at, each in self.copies.items()}, most=budget)

    def goal(self) -> Mapping[int, float]:
        order = self._order
        if order.goal is Goal.FEWEST_SWAPS:
            return {at: 1 if each.source == "bought" else -1 for at, each in self.copies.items()}
        if not order.collection:
            return {}
        bought = {at: each.stock.profile for at, each in self.copies.items() if each.source == "bought"}
        goal = {at: 1 for at, profile in bought.items() if not profile.is_basic}
        if order.goal is Goal.ENOUGH_SPELLS:
            most = in_cards(SOUND_LANDS.most, order.size)
            goal[self.program.miss(self._count(SOUND_LANDS.counts), most=most)] = 2
        return goal

    def faults(self) -> Mapping[int, float]:
        """What is to be paid, less the strength of the cards, plus the cost of each aim that is missed."""
        size, basic_cost = self._order.size, _NEEDLESS_BASIC_COST if self._has_the_basics() else _BASIC_COST
        faults = {}
        for at, (stock, source, _) in self.copies.items():
            faults[at] = -stock.worth
            if source == "bought":
                faults[at] += basic_cost if stock.profile.is_basic else stock.profile.expense
            elif source == "proxy":
                faults[at] += _PROXY_COST
        for aim in AIMS:
            miss = self.program.miss(
                self._count(aim.counts), in_cards(aim.least, size), in_cards(aim.most, size)
            )
            faults[miss] = aim.cost
        return faults

    def _add(self, stock: Stock, kept: bool) -> int:
        """Add a card to the model.

        The variable returned can be 1 only if the deck has the card, and is never more.
        """
        ways: dict[Source, int] = {"owned": stock.real, "proxy": stock.proxies, "bought": stock.for_sale}
        mine = {
            self.program.variable(most=most, whole=True): Copies(stock, source, most)
            for source, most in ways.items()
            if most
        }
        self.copies |= mine
        if sum(ways.values()) == 1 and not kept:
            return next(iter(mine))
        present = self.program.variable(least=int(kept), most=1)
        self.program.require(dict.fromkeys(mine, 1), most=stock.allowed)
        self.program.require(dict.fromkeys(mine, 1) | {present: -1}, least=0)
        return present

    def _fill(self, cards: Iterable[tuple[int, Collection[_Kind]]], room: Mapping[_Kind, int]) -> None:
        """Require that every place gets a card of its own."""
        for kind, takers in self._flows(cards, room, all_placed=False).items():
            self.program.require(takers, least=room[kind])

    def _fit(self, cards: Iterable[tuple[int, Collection[_Kind]]], room: Mapping[_Kind, int]) -> None:
        """Require that every card gets a place of its own."""
        for kind, takers in self._flows(cards, room, all_placed=True).items():
            self.program.require(takers, most=room[kind])

    def _flows(
        self, cards: Iterable[tuple[int, Collection[_Kind]]], kinds: Iterable[_Kind], *, all_placed: bool
    ) -> dict[_Kind, dict[int, int]]:
        """The variables for how many cards go to each kind of place.

        Cards that fit the same kinds travel together.

        Flows need not be whole numbers: where fractions can do it, whole cards can too.
        """
        alike: dict[Collection[_Kind], list[int]] = defaultdict(list)
        for variable, fits in cards:
            alike[fits].append(variable)
        takers: dict[_Kind, dict[int, int]] = {kind: {} for kind in kinds}
        for fits, variables in alike.items():
            balance = dict.fromkeys(variables, 1)
            for kind in fits:
                flow = self.program.variable()
                balance[flow], takers[kind][flow] = -1, 1
            self.program.require(balance, least=0, most=0 if all_placed else self._order.largest)
        return takers

    def _count(self, counts: Callable[[Profile], float]) -> Mapping[int, float]:
        return {at: amount for at, each in self.copies.items() if (amount := counts(each.stock.profile))}

    def _has_the_basics(self) -> bool:
        held = [each for each in self.copies.values() if each.source == "owned"]
        needed = self._order.blueprint.basics_per_type
        return all(
            sum(each.most for each in held if each.stock.profile.basic_type == kind) >= needed
            for kind in BASIC_TYPES
        )
