"""An integer programme with exact figures. HiGHS solves it in floats, so rows are made whole and answers checked."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import ceil, floor, gcd, lcm

from suite.armies import knapsack
from suite.armies.limits import Exact
from suite.engine.errors import CastrumError
from suite.engine.text import _

Sum = Mapping[int, Exact]  # coefficients, by variable

_LARGEST_COEFFICIENT = 10**8
_LARGEST_BUDGET = 2_000_000  # in the smallest coin, for working through every total
_SECONDS = 10.0
_OPTIONS = {
    "output_flag": False,
    "threads": 1,
    "time_limit": _SECONDS,
    "mip_rel_gap": 0.0,
    "mip_feasibility_tolerance": 1e-6,  # with a finer one HiGHS misses the best answer, and calls its own the best
    "mip_heuristic_run_feasibility_jump": False,  # it costs more than these small programmes do
}
_ROUGHLY = {"mip_rel_gap": 0.2, "mip_max_nodes": 1, "mip_allow_restart": False}


@dataclass(frozen=True)
class _Row:
    terms: dict[int, int]
    least: int | None
    most: int | None
    reason: Hashable

    def holds(self, values: Sequence[int]) -> bool:
        total = sum(values[variable] * times for variable, times in self.terms.items())
        return (self.least is None or total >= self.least) and (self.most is None or total <= self.most)


def added(*parts: tuple[Exact, Sum]) -> Sum:
    """Several sums, each times its factor."""
    total: dict[int, Exact] = {}
    for factor, terms in parts:
        for variable, times in terms.items():
            total[variable] = total.get(variable, 0) + factor * times
    return total


def _whole(terms: Sum) -> tuple[dict[int, int], Fraction]:
    """The smallest whole coefficients in the same proportion, and what they were multiplied by."""
    scale = Fraction(lcm(*(times.denominator for times in terms.values())))
    scale /= gcd(*(int(times * scale) for times in terms.values())) or 1
    whole = {variable: int(times * scale) for variable, times in terms.items() if times}
    if any(abs(times) > _LARGEST_COEFFICIENT for times in whole.values()):
        raise CastrumError(_("The list's figures are too finely divided to work with; round them to three decimals."))
    return whole, scale


class Programme:
    """Every variable is a whole number from 0 to its ceiling."""

    def __init__(self) -> None:
        self.ceilings: list[int] = []
        self._rows: list[_Row] = []

    def variable(self, most: int) -> int:
        self.ceilings.append(most)
        return len(self.ceilings) - 1

    def require(
        self, terms: Sum, least: Exact | None = None, most: Exact | None = None, reason: Hashable = None
    ) -> None:
        """Rows with a reason are those that `clash` may blame."""
        whole, scale = _whole(terms)
        low, high = None if least is None else ceil(least * scale), None if most is None else floor(most * scale)
        self._rows.append(_Row(whole, low, high, reason))

    def require_if(self, switch: int, terms: Sum, least: Exact, reason: Hashable) -> None:
        """The sum is at least `least` where the switch is 1."""
        lowest = sum(times * self.ceilings[variable] for variable, times in terms.items() if times < 0)
        self.require(added((1, terms), (lowest - least, {switch: 1})), lowest, reason=reason)

    def least(self, objective: Sum) -> list[int] | None:
        """The values that make the objective as small as it can be, or None if the rows cannot all hold."""
        return self._solve(self._rows, _whole(objective)[0])

    def fullest(self, prices: Sum, budget: Exact, near: Mapping[int, int]) -> list[int] | None:
        """The values that spend the most, where a row keeps them within the budget.

        The best that the rows on single variables allow is the best of all, if the other rows happen to hold too.
        """
        (whole, scale), (lows, highs) = _whole(prices), self._bounds()
        left = floor(budget * scale) - sum(lows[variable] * price for variable, price in whole.items())
        room = {variable: highs[variable] - lows[variable] for variable in whole}
        if 0 <= left <= _LARGEST_BUDGET and all(price > 0 and room[each] >= 0 for each, price in whole.items()):
            more = knapsack.fullest(whole, room, left, {each: count - lows[each] for each, count in near.items()})
            values = [low + more.get(variable, 0) for variable, low in enumerate(lows)]
            if all(row.holds(values) for row in self._rows):
                return values
            bound = _Row(whole, None, sum(values[each] * price for each, price in whole.items()), None)
            return self._solve([*self._rows, bound], added((-1, whole)))
        return self.least(added((-1, prices)))

    def _bounds(self) -> tuple[list[int], list[int]]:
        lows, highs = [0] * len(self.ceilings), list(self.ceilings)
        for row in self._rows:
            if len(row.terms) == 1 and row.least is not None:
                [(variable, sign)] = row.terms.items()
                if sign > 0:
                    lows[variable] = max(lows[variable], row.least)
                else:
                    highs[variable] = min(highs[variable], -row.least)
        return lows, highs

    def improved(self, objective: Sum, start: list[int]) -> list[int]:
        """For matters of taste: better than `start` if a short search finds that, with no proof of being best."""
        return self._solve(self._rows, objective, start) or start

    def clash(self) -> list[Hashable]:
        """Reasons whose rows cannot hold together, though they could without any one of them."""

        def can_hold(reasons: Iterable[Hashable]) -> bool:
            kept = {None, *reasons}
            return self._solve([row for row in self._rows if row.reason in kept], {}) is not None

        def needed(kept: list[Hashable], doubtful: list[Hashable], has_grown: bool) -> list[Hashable]:
            if has_grown and not can_hold(kept):
                return []
            if len(doubtful) <= 1:
                return doubtful
            first, second = doubtful[: len(doubtful) // 2], doubtful[len(doubtful) // 2 :]
            of_second = needed(kept + first, second, True)
            return needed(kept + of_second, first, bool(of_second)) + of_second

        return needed([], [reason for reason in dict.fromkeys(row.reason for row in self._rows) if reason], False)

    def _solve(self, rows: list[_Row], objective: Sum, start: list[int] | None = None) -> list[int] | None:
        import highspy  # with numpy it takes longer than checking a roster does

        model, solver, count = highspy.HighsLp(), highspy.Highs(), len(self.ceilings)  # type: ignore[no-untyped-call]
        model.num_col_, model.num_row_ = count, len(rows)
        model.col_cost_ = [float(objective.get(variable, 0)) for variable in range(count)]
        model.col_lower_, model.col_upper_ = [0] * count, list(self.ceilings)
        model.integrality_ = [highspy.HighsVarType.kInteger] * count
        model.row_lower_ = [-highspy.kHighsInf if row.least is None else row.least for row in rows]
        model.row_upper_ = [highspy.kHighsInf if row.most is None else row.most for row in rows]
        model.a_matrix_.format_ = highspy.MatrixFormat.kRowwise
        model.a_matrix_.start_ = [0, *accumulate(len(row.terms) for row in rows)]
        model.a_matrix_.index_ = [variable for row in rows for variable in row.terms]
        model.a_matrix_.value_ = [times for row in rows for times in row.terms.values()]
        for option, value in (_OPTIONS | (_ROUGHLY if start else {})).items():
            solver.setOptionValue(option, value)
        solver.passModel(model)
        if start:
            known = highspy.HighsSolution()
            known.col_value = [float(value) for value in start]
            solver.setSolution(known)
        solver.run()
        status, values = solver.getModelStatus(), [round(value) for value in solver.getSolution().col_value]
        is_sound = len(values) == count and all(row.holds(values) for row in rows)
        if start or status == highspy.HighsModelStatus.kInfeasible:
            return values if start and is_sound else None
        if status != highspy.HighsModelStatus.kOptimal or not is_sound:
            raise CastrumError(_("This army could not be worked out exactly; try rounder costs or fewer troops."))
        return values
