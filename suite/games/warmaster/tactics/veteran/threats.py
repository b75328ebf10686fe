"""The charges and the shooting that one side threatens, for many placings of the troops at once.

Arrays are by the placing, then by the attacker, then by the target.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from suite.games.warmaster import deployment, movement, orders
from suite.games.warmaster.field import Field
from suite.games.warmaster.state import Unit
from suite.games.warmaster.tables import CLOSE, COMMAND_RANGES, Arm, Special
from suite.games.warmaster.tactics import duels, missions
from suite.games.warmaster.tactics.veteran import matching, measuring
from suite.games.warmaster.tactics.veteran.fights import Grid
from suite.games.warmaster.tactics.veteran.measuring import Chart, Places

PASSES = np.array([missions.passes(need) for need in range(12)])
_INITIATIVE, _GETS_A_TURN = 0.97, 0.8  # that a charge finds room, and that no earlier order fails
_TWO_ORDERS, _THREE_ORDERS = 0.75, 0.2  # he must march first, and then risks being charged himself
_ROOM = np.array([0.75, 0.55, 0.15])  # for a second charge, by the friends at the target's sides
_THIRD, _MOST_CHARGES = 0.45, 7
_WORTH_IT = 10.0  # points for which a charge is sure to be tried
_EVADES = 0.08  # that skirmishers are caught
_PINNED, _NEIGHBOUR = 18.0, 4.0  # points, for a target that is engaged, and for each friend at its side
_AVENGER, _NEAR = 5.0, 28.0  # points, for each friend within so many cm who could charge the charger
_MOVES_TO_SHOOT = 0.45


class Footing(NamedTuple):
    """Of each unit of a side."""

    is_backed: Grid
    is_behind: Grid
    is_covered: Grid
    links: Grid  # with like troops, that can share its order
    neighbours: Grid
    avengers: Grid
    dense: Grid
    entry: Grid


class Sights(NamedTuple):
    far: Grid
    clear: Grid  # 0 to 1
    entry: Grid  # the agility that the way needs
    faces: Grid
    has_ahead: Grid  # the target is in the attacker's front zone
    is_frontal: Grid  # and the attacker in the target's


class Charges(NamedTuple):
    chances: Grid
    firsts: Grid  # what each would gain
    seconds: Grid  # if a friend had charged the same target: WMA-21 then gives it a flank

    def after(self, sooner: "Charges") -> "Charges":
        """A unit that is charged first makes no charge of its own."""
        met = (sooner.chances * np.minimum(sooner.firsts / _WORTH_IT, 1)).max(1)
        return self._replace(chances=self.chances * (1 - met[..., None]))

    def shared_out(self) -> Grid:
        """Each attacker takes one target, the best charges first."""
        able, rows = self.chances.any((0, 2)), np.arange(len(self.chances))
        chances, firsts, seconds = (each[:, able] for each in self)
        firsts, seconds, total = chances * firsts, chances * seconds, np.zeros(len(rows))
        gains, pinned = firsts.copy(), np.zeros((len(rows), firsts.shape[2]))
        for _attacker in range(min(gains.shape[1], _MOST_CHARGES)):
            attacker, target = np.divmod(gains.reshape(len(rows), -1).argmax(1), gains.shape[2])
            total += gains[rows, attacker, target]
            pinned[rows, target] += chances[rows, attacker, target]
            gains[rows, attacker] = firsts[rows, attacker] = seconds[rows, attacker] = 0
            count = pinned[rows, target, None]
            alone, crowding = np.maximum(1 - count, 0), _THIRD ** np.maximum(count - 1, 0)
            gains[rows, :, target] = alone * firsts[rows, :, target] + (1 - alone) * crowding * seconds[rows, :, target]
        return total


def _need(field: Field, unit: Unit) -> int:
    """For its first order. The commanders of the side that is moving have yet to take their posts."""
    best, armies, is_next = 0, field.tables.army_of, unit.side != field.active
    for commander in (each for each in field.living(unit.side) if armies[each.id] is armies[unit.id]):
        officer = field.tables.officers[commander.id]
        far = unit.shape.distance_to(field.place_of(commander)) if is_next else 0
        if far <= COMMAND_RANGES[officer.rank]:
            best = max(best, officer.command - orders.steps_away(far) - (not is_next))
    return best - field.lost_stands(unit) - unit.blunders - field.has(unit, Special.UNRELIABLE)


class Host:
    """One side's units. `fates` has, for those in combat, the shares that will be left and that will be free."""

    def __init__(self, field: Field, units: Sequence[Unit], fates: Mapping[str, tuple[float, float]]) -> None:
        self.units, self.places = units, Places.of([each.shape.frame for each in units])
        self.troops = [matching.troops_of(field, each.changed(hits=0)) for each in units]
        rows = [
            (
                0 if troop.arm is Arm.ARTILLERY or unit.is_confused else movement.pace(field, unit),
                *fates.get(unit.id, (1, 1)),
                *(duels.worth(field, unit.id) * len(unit.stands) / troop.size, troop.range, troops.shots),
                *(_need(field, unit), Special.SLOW in troop.special, troop.agility),
                *(troop.skirmishes, troop.is_mounted, troop.is_infantry, bool(unit.foes), unit.is_confused),
                troop.is_infantry and not troop.skirmishes and Special.PHALANX not in troop.special,
            )
            for unit, troops in zip(units, self.troops, strict=True)
            for troop in [field.troop(unit)]
        ]
        columns = np.array(rows, float).T
        self.pace, self.left, self.free, self.worth, self.range, self.shots = columns[:6]
        self.need, self.slow, self.agility = columns[6:9].astype(int)
        self.skirmishes, self.mounted, self.foot, self.engaged, self.confused, self.supports = columns[9:] > 0
        roles = [deployment.role(field.troop(each)) for each in units]
        self.alike = np.array([[first == second for first in roles] for second in roles])
        self.vigour = self.free * (self.pace > 0) * np.minimum(self.worth / 100, 1)
        is_dusk = field.last_turn - field.turn < 2
        self.volleys = np.array([matching.volleys(each.fighter, is_dusk) for each in self.troops])

    def footing(self, chart: Chart, places: Places) -> Footing:
        behind, beside = measuring.dressing(places.at(..., None), places.at(slice(None), None))
        cells, fars = chart.cells(places.centre), abs(places.centre[..., None] - places.centre[:, None])
        is_behind = behind.sum(1) > 0
        behind &= ~is_behind[..., None]  # a third rank is no use
        is_backed = (behind & self.supports).any(2) & self.supports
        return Footing(
            is_backed,
            is_behind,
            chart.is_covered(places) & self.foot & ~self.engaged,
            ((beside / 2 + behind) * self.alike).sum(2) + is_backed,
            beside.sum(2),
            np.minimum((np.clip((_NEAR - fars) / 8, 0, 1) * (fars > 5)) @ self.vigour, 3),
            chart.dense[cells],
            chart.entry[cells],
        )


class Menace:
    """From one host to another. `weigh` gives the attacker's gain from the points that he would take and lose."""

    def __init__(self, host: Host, enemy: Host, turns: int, weigh: Callable[[float, float], float]) -> None:
        self._host, self._enemy, self._turns, self._weigh = host, enemy, turns, weigh
        self._gains = np.full(len(host.units) * len(enemy.units) * 16, np.nan)  # by the pair, and by four flags

    def _chances(self, sights: Sights, own: Footing, theirs: Footing) -> Grid:
        """Of each charge's being made in that side's next turn: on initiative, or by one, two or three orders."""
        host, enemy, far = self._host, self._enemy, sights.far
        pace, is_seen = host.pace[:, None], sights.clear > 0.3
        is_nearest = far <= np.where(is_seen & sights.faces, far, np.inf).min(2, keepdims=True) + 0.3
        is_near = (is_seen & (far <= CLOSE)).any(2)
        first = _GETS_A_TURN * PASSES.take(host.need - own.dense - is_near, mode="clip")
        second = first * PASSES.take(host.need - 1 - host.slow - (is_near | (host.pace <= CLOSE)), mode="clip")
        way = far + 1 + 8 * ~sights.faces
        marching = second[..., None] * np.where(way <= 2 * pace, _TWO_ORDERS, _THREE_ORDERS * (way <= 3 * pace - 8))
        at_once = np.where(is_nearest & (far <= CLOSE), _INITIATIVE, first[..., None])
        chances: Grid = np.where(sights.faces & (far <= pace), at_once, marching) * sights.clear
        chances *= np.maximum(sights.entry, theirs.entry[:, None]) <= host.agility[:, None]
        chances *= (host.free * (host.pace > 0))[:, None] * enemy.left
        return chances

    def charges(self, sights: Sights, own: Footing, theirs: Footing) -> Charges:
        host, enemy, chances = self._host, self._enemy, self._chances(sights, own, theirs)
        flags = 4 * own.is_backed[..., None] + (2 * theirs.is_backed + theirs.is_covered)[:, None]
        places = flags + 16 * np.arange(chances[0].size).reshape(chances[0].shape)
        risk, is_likely = _AVENGER * (self._turns > 1) * theirs.avengers[:, None], chances > 0.02
        flanks = self._looked_up(places, is_likely) - risk
        fronts = self._looked_up(places + 8, is_likely & sights.is_frontal) - risk
        seconds = np.maximum(flanks + _PINNED, 0) * _ROOM.take(theirs.neighbours, mode="clip")[:, None]
        firsts = np.where(sights.is_frontal, fronts - _NEIGHBOUR * theirs.neighbours[:, None], flanks)
        firsts = np.maximum(firsts, np.maximum(0.2 * (firsts + 40), 0))  # a poor charge may still pin
        is_caught = host.skirmishes[:, None] & (host.mounted[:, None] | ~enemy.mounted)  # WMA-170
        evades = enemy.skirmishes & ~enemy.engaged & ~enemy.confused & ~is_caught
        return Charges(chances * np.where(evades, _EVADES, 1), np.where(enemy.engaged, seconds, firsts), seconds)

    def _looked_up(self, places: Grid, wanted: Grid) -> Grid:
        known, needed, rounds = self._gains, places[wanted], matching.rounds_ahead(self._turns - 1)
        for place in set(needed[np.isnan(known[needed])].tolist()):
            attacker, target = divmod(place // 16, len(self._enemy.units))
            flags = bool(place & 8), bool(place & 4), bool(place & 2), bool(place & 1)
            cost = matching.charge(self._host.troops[attacker], self._enemy.troops[target], rounds, *flags)
            known[place] = self._weigh(cost.made, cost.taken)
        return np.where(wanted, known[places], -np.inf)

    def volleys(self, sights: Sights, may_move: bool) -> Grid:
        """WMA-130: each shoots at the nearest."""
        host, enemy = self._host, self._enemy
        rows = (host.shots > 0) & ~host.engaged
        far, reach = sights.far[:, rows], host.range[rows, None] - 1
        in_arc = (sights.has_ahead[:, rows] | host.skirmishes[rows, None]) & (far <= reach)
        shares = np.where(in_arc, 1, _MOVES_TO_SHOOT * may_move * (far <= reach + host.pace[rows, None] - 3))
        far = np.where((sights.clear[:, rows] > 0.5) & ~enemy.engaged & (shares > 0), far, np.inf)
        is_aimed = (far.argmin(2)[..., None] == np.arange(far.shape[2])) & (far < np.inf)
        dice = (is_aimed * shares * host.shots[rows, None]).sum(1).round().astype(int).clip(0, matching.MOST_SHOTS)
        found: Grid = enemy.volleys[np.arange(len(enemy.units)), dice].sum(1)
        return found
