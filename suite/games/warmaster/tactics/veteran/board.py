"""How well a side stands as a turn ends, and how well it would with some of its units elsewhere.

Arrays are by the placing that is tried, then by his own units, then by the enemy's.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from suite.games.warmaster import movement
from suite.games.warmaster.field import Field
from suite.games.warmaster.state import Phase, Unit
from suite.games.warmaster.tables import enemy_of
from suite.games.warmaster.tactics.veteran import matching, measuring
from suite.games.warmaster.tactics.veteran.fights import Grid
from suite.games.warmaster.tactics.veteran.measuring import Places
from suite.games.warmaster.tactics.veteran.stance import Stance
from suite.games.warmaster.tactics.veteran.threats import Charges, Footing, Host, Menace, Sights

_LINK = 2.5  # points for two units that touch, and so can share an order
_AHEAD = 22.0  # cm within which impassable ground is in its way, and that the way round is reckoned to add
# Shares of a unit's worth:
_FACING = 0.06  # for having its front to the enemy
_STRIDE = 0.000035  # by the square of the cm that it has still to go
_STRAY, _HUDDLE = 0.002, 32.0  # for each cm from the middle of its army, beyond so many
_CRAMPED, _EDGE = 0.01, 9.0  # for each cm less than so many from the table's edge, which a retreat might cross


class Verdicts(NamedTuple):
    worth: Grid
    charges: Grid  # what the moved units might gain by charging at once from there


class Board:
    def __init__(self, field: Field, stance: Stance) -> None:
        self.field, self.stance, side = field, stance, stance.side
        self.worth = self._fortunes = stance.fortunes(field)
        ours, theirs = (stance.in_mind(field.standing(each)) for each in (side, enemy_of(side)))
        if not (ours and theirs):
            return
        fates = {
            unit: (left, free)
            for units, cost in matching.combats(field, side)
            for unit, left, free in zip(units, cost.left, cost.free, strict=True)
        }
        self.chart = measuring.chart_of(field.terrain, field.tables.ground.width, field.tables.ground.depth)
        self.own, self.enemy = Host(field, ours, fates), Host(field, theirs, fates)
        self._rows, turns = {each.id: row for row, each in enumerate(ours)}, field.last_turn - field.turn
        self._ours = Menace(self.own, self.enemy, turns, stance.weigh)
        self._theirs = Menace(self.enemy, self.own, turns, lambda made, taken: -stance.weigh(taken, made))
        own, enemy = self.own.places, self.enemy.places
        footing = self.own.footing(self.chart, own.at(None))
        self._their_footing = self.enemy.footing(self.chart, enemy.at(None))
        self._everyone = Places(*map(np.concatenate, zip(own, enemy, strict=True)))
        is_behind = np.concatenate([footing.is_behind[0], self._their_footing.is_behind[0]])  # so it screens no more
        self._solid = np.concatenate([self.own.left, self.enemy.left]) * ~is_behind
        self._screens = measuring.screening(own.centre[:, None], enemy.centre, self._everyone) * self._solid
        self._measures = self._measured(own.at(None))
        self.worth = float(self._judged(own.at(None), footing, self._measures, self._screens.sum(2)[None], []).worth[0])

    def _apart_from(self, units: Sequence[Unit]) -> tuple[list[int], Grid]:
        rows, others = [self._rows[each.id] for each in units], np.ones(len(self._solid), bool)
        others[rows] = False
        return rows, others

    def has_room(self, units: Sequence[Unit], to: Places) -> Grid:
        """A first sifting. `to` has a row for each placing, and a column for each of the units."""
        rows, others = self._apart_from(units)
        corners = to._replace(size=to.size * 0.9).corners
        is_clear = self._everyone.at(others).distance_to(corners[..., None]).min((0, 2, 3)) > 0
        is_clear &= self.enemy.places.distance_to(to.centre[..., None]).min((1, 2)) > 1 + movement.CLEAR
        way = self.chart.between(self.own.places.centre[None, rows], to.centre)[1]
        way *= self.chart.entry[self.chart.cells(self.own.places.centre[rows])] <= self.own.agility[rows]
        is_open = (np.maximum(self.chart.entry[self.chart.under(to)].max(0), way) <= self.own.agility[rows]).all(1)
        found: Grid = is_clear & is_open & (self.chart.from_the_edge(to.corners).min((0, 2)) >= 0)
        return found

    def tried(self, units: Sequence[Unit], to: Places) -> Verdicts:
        (rows, others), enemy = self._apart_from(units), self.enemy.places.centre

        def spread(old: Grid, new: Grid) -> Grid:
            whole = old.repeat(len(to.centre), 0)
            whole[:, rows] = new
            return whole

        places = Places(*map(spread, self.own.places.at(None), to))
        measures = list(map(spread, self._measures, self._measured(to)))
        moved = measuring.screening(to.centre[..., None], enemy, self._everyone.at(others)) @ self._solid[others]
        screens = spread(self._screens[..., others].sum(2)[None], moved)
        movers = to.at(slice(None), None, None)
        screens += measuring.screening(places.centre[..., None], enemy, movers) @ self._solid[rows]
        return self._judged(places, self.own.footing(self.chart, places), measures, screens, rows)

    def _measured(self, places: Places) -> list[Grid]:
        own, enemy = places.at(..., None), self.enemy.places.at(None, None)
        (out, *outward), (back, *inward) = measuring.look(own, enemy), measuring.look(enemy, own)
        return [np.minimum(out, back), *self.chart.between(own.centre, enemy.centre), *outward, *inward]

    def _judged(
        self, places: Places, footing: Footing, measures: list[Grid], screens: Grid, rows: list[int]
    ) -> Verdicts:
        far, hidden, entry, faces, has_ahead, is_faced, is_ahead = measures
        own, stance, is_moving = self.own, self.stance, self.field.active == self.stance.side
        clear = np.clip(3 * (1 - screens), 0, 1) * (~hidden & (far > 0.1))
        outward = Sights(far, clear, entry, faces | own.skirmishes[:, None], has_ahead, is_ahead)
        back = (far, clear, entry, is_faced | self.enemy.skirmishes, is_ahead, has_ahead)
        inward = Sights(*(each.swapaxes(1, 2) for each in back))
        ours = self._ours.charges(outward, footing, self._their_footing)
        theirs = self._theirs.charges(inward, self._their_footing, footing)
        in_reach = (far <= own.pace[:, None] - 0.3) & outward.faces & (ours.chances > 0)
        at_once = Charges(*(each[:, rows] for each in ours._replace(chances=in_reach * clear)))
        ours, theirs = (ours.after(theirs), theirs) if is_moving else (ours, theirs.after(ours))
        is_shooting = is_moving and self.field.phase is not Phase.COMBAT
        worth = self._fortunes + self._order(places, footing) + stance.own * ours.shared_out()
        worth += (1 if is_shooting else stance.own) * self._ours.volleys(outward, not is_shooting)
        worth -= stance.theirs * (theirs.shared_out() + self._theirs.volleys(inward, True))
        return Verdicts(worth, at_once.shared_out())

    def _order(self, places: Places, footing: Footing) -> Grid:
        """What tells in later turns: an army that keeps together, faces the enemy and comes near him."""
        stance, worths, enemy = self.stance, self.own.worth, self.enemy
        lines = enemy.places.centre - places.centre[..., None]
        lengths = abs(lines)
        toward = (lines * enemy.worth / (lengths + 10) ** 3).sum(2)
        toward /= abs(toward) + 1e-12
        facing, wings = (toward * places.ahead.conj()).real, places.corners[:2] * 0.67 + places.centre * 0.33
        barred = (self.chart.between(wings, wings + _AHEAD * toward)[1] > self.own.agility).mean(0)
        strays = np.maximum(abs(places.centre - (places.centre @ worths / worths.sum())[:, None]) - _HUDDLE, 0)
        beyond = np.maximum((lengths + 12 * enemy.skirmishes).min(2) - stance.gap + _AHEAD * barred, 0)
        cramped = np.maximum(_EDGE - self.chart.from_the_edge(places.centre), 0)
        marches = stance.haste * _STRIDE * beyond * (np.minimum(beyond, 50) + 25)
        later = _LINK * footing.links.sum(1) + (_FACING * facing - _STRAY * strays - marches) @ worths
        found: Grid = bool(stance.own) * later - _CRAMPED * stance.theirs * cramped @ worths
        return found
