"""Many ways to spend a bound's PIPs. The habit takes one good move at a time, and misses those that pay together."""

import math
from collections import Counter

from suite.games.dba.state import Face
from suite.games.dba.tactics.appraisal import Appraisal
from suite.games.dba.tactics.marching import Draft, Planner
from suite.games.dba.tactics.options import Option
from suite.games.dba.tactics.survey import Spot, Survey
from suite.games.dba.tactics.veteran.judging import Judge

_KEPT = 16  # drafts for each number of PIPs
_HOPE = 0.04  # for a charge that later moves might back up
_LOOKED_AT = 8  # steps for each draft that is kept, as many are refused or alike


class Drafter(Planner):
    def __init__(self, survey: Survey) -> None:
        self._judge = Judge(survey)
        super().__init__(survey)

    def _appraise(self, spots: dict[str, Spot]) -> Appraisal:
        return self._judge.appraise(spots.values())

    def drafts(self) -> list[Draft]:
        """The best few that spend one PIP, then two, and so on; most with other fights than the rest."""
        pips = self.root.field.pips
        steps: list[list[tuple[float, Draft, Option]]] = [[] for _spent in range(pips + 1)]
        found, latest, seen = [self.root], [self.root], set[frozenset[Spot]]()
        for spent in range(1, pips + 1):
            for draft in latest:
                if not draft.is_weighed:
                    self._weigh(draft)
                left, worth = draft.field.pips, draft.worth
                for option, gain in draft.gains.items():
                    if gain > -math.inf and (cost := self._cost(option)) <= left:
                        is_charge = any(each.hit and each.hit[1] is Face.FRONT for each in option.afters)
                        promise = worth + gain * cost + _HOPE * (is_charge and cost < left)
                        steps[max(pips - left + cost, spent)].append((promise, draft, option))
            latest, alike = [], Counter[frozenset[object]]()
            for _promise, draft, option in sorted(steps[spent], key=lambda each: -each[0])[: _LOOKED_AT * _KEPT]:
                places = frozenset(spot for each in (*draft.made, option) for spot in each.afters)
                hits = frozenset((each.stance.id, each.hit) for each in places if each.hit)
                if places not in seen and alike[hits] < (1 if hits else 3) and (after := self.after(draft, option)):
                    seen.add(places)
                    alike[hits] += 1
                    latest.append(after)
                    if len(latest) == _KEPT:
                        break
            found += latest
        return found
