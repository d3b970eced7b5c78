"""An integer program, solved by HiGHS, which lets go of the GIL while it works."""

import math
from collections.abc import Mapping

import highspy
import numpy as np

Sum = Mapping[int, float]
"""Variables, each with its coefficient."""

_EXACT: dict[str, float] = {"threads": 1, "mip_rel_gap": 0.0}
# Limited by steps and not by the clock, so that a busy machine gives the same answer.
_NEARLY = _EXACT | {"mip_abs_gap": 0.5, "mip_max_nodes": 5, "mip_allow_restart": False}


class Program:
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
