"""Where a veteran's commanders go: into a combat that they would sway, or where the next orders will be easiest."""

import math
from collections.abc import Iterator

import numpy as np

from suite.engine.game import Plan
from suite.engine.plane import Pose
from suite.games.warmaster import commanders, orders
from suite.games.warmaster.actions import Action, Done, Ride
from suite.games.warmaster.field import Field
from suite.games.warmaster.state import Commander
from suite.games.warmaster.tables import CLOSE, COMMAND_RANGES, COMMANDER_MOVE
from suite.games.warmaster.tactics.veteran import matching, trying
from suite.games.warmaster.tactics.veteran.board import Board
from suite.games.warmaster.tactics.veteran.fights import Grid
from suite.games.warmaster.tactics.veteran.stance import Stance
from suite.games.warmaster.tactics.veteran.threats import PASSES

_SPACING = 4.0  # cm between the posts that are considered
_ORDERS = 0.2  # of a unit's worth, for being sure of its orders
_OVERRUN, _ASTRAY = 0.02, 0.15  # of a commander's price: in the enemy's way, and with few friends to escape to
_MISHAP = 0.018  # the chance that he falls in a way that no fight's odds foresee
_JOINS = 2  # combats that he thinks hard about
_FAR = 45.0  # cm from the enemy


class _Posts:
    def __init__(self, board: Board) -> None:
        self.board, own, enemy = board, board.own, board.enemy.places
        self.fronts = enemy.at(None).distance_to(own.places.centre[:, None]).min(1)
        toward = enemy.centre[abs(enemy.centre - own.places.centre[:, None]).argmin(1)] - own.places.centre
        march = toward / abs(toward) * np.clip(self.fronts - CLOSE + 3, 0, own.pace)
        self.marched = own.places._replace(centre=own.places.centre + march)
        self.weights = _ORDERS * own.worth * (0.25 + 0.75 * own.free) * np.where(self.fronts < 70, 1, 0.6)
        self.weights *= 1 if board.stance.own else 0.05  # he has given his last orders

    def _chances(self, commander: Commander, points: Grid) -> Grid:
        """For each post and unit, of a first order and then of a second."""
        field, own = self.board.field, self.board.own
        officer, armies = field.tables.officers[commander.id], field.tables.army_of
        first, second = (
            PASSES.take(officer.command - later - (far // CLOSE).astype(int), mode="clip")
            * (far < COMMAND_RANGES[officer.rank])
            for later, places in ((0, own.places), (2, self.marched))
            for far in [places.distance_to(points[:, None]) + 0.5]
        )
        found: Grid = first * (1 + second) / 2 * [armies[each.id] is armies[commander.id] for each in own.units]
        return found

    def worth(self, commander: Commander, points: Grid, posted: dict[Commander, complex]) -> Grid:
        """Of the orders that he adds to the others'."""
        weights = self.weights
        for other, point in posted.items():
            weights = weights * (1 - self._chances(other, np.array([point]))[0])
        found: Grid = self._chances(commander, points) @ weights
        return found

    def best(self, commander: Commander, posted: dict[Commander, complex]) -> tuple[Ride | None, float]:
        board, field = self.board, self.board.field
        start, steps = complex(*commanders.start_of(field, commander)), np.arange(-60, 61, _SPACING)
        points = start + (steps + 1j * steps[:, None]).ravel()
        points = points[(abs(points - start) < COMMANDER_MOVE) & (board.chart.from_the_edge(points) > 1)]
        if not len(points):
            return None, 0
        friends = board.own.places.distance_to(points[:, None])
        enemies = board.enemy.places.distance_to(points[:, None]).min(1)
        exposure = np.clip((np.minimum(self.fronts[friends.argmin(1)] + 7, _FAR) - enemies) / 6, 0, 2)
        exposure += np.clip((14 - enemies) / 6, 0, 2)
        refuges = np.minimum((friends < commanders.ESCAPE - 6) @ board.own.left, 2)
        risk = _OVERRUN * exposure + _ASTRAY * (1 - refuges / 2) ** 2
        worths = self.worth(commander, points, posted) - matching.price(field, commander) * risk
        worths -= 0.01 * friends.min(1) + 1000 * (friends.min(1) < 1.5)
        for other in posted.values():
            worths -= 2 * (abs(points - other) < _SPACING)
        for row in np.argsort(-worths.round(3), kind="stable")[:60]:
            ride = Ride(commander.id, Pose.at((float(points[row].real), float(points[row].imag)), 0).point)
            if not commanders.unit_at(field, ride.to) and not commanders.check(field, ride):
                return ride, float(worths[row])
        return None, 0


def _joins(field: Field, commander: Commander) -> Iterator[Ride]:
    for unit in (
        each for each in field.standing(commander.side) if each.foes and field.joined_to(each) in ([], [commander])
    ):
        ride = Ride(commander.id, Pose.at(unit.shape.stands[0].centre, 0).point)
        if field.tables.officers[commander.id].attack and not commanders.check(field, ride):
            yield ride


def plan(field: Field, stance: Stance) -> Plan[Action]:
    posts = _Posts(Board(field, stance))
    leaders = sorted(field.living(stance.side), key=lambda each: not orders.is_general(field, each))
    posted = {each: complex(*field.place_of(each)) for each in leaders if each.rode_from}
    rides: list[Action] = []
    for commander in (each for each in leaders if not each.rode_from):
        ride, worth = posts.best(commander, posted)
        alone = trying.after(field, ride) if ride else field
        joins = [(each, trying.after(field, each)) for each in _joins(field, commander)]
        field, mishap = alone, _MISHAP * matching.price(alone, commander)
        for join, joined in sorted(joins, key=lambda each: -stance.fortunes(each[1]))[:_JOINS]:
            local = stance.about(joined, [joined[joined.commanders[commander.id].joined]])
            gain = trying.worth(joined, local) - trying.worth(alone, local) - mishap
            if (total := gain + float(posts.worth(commander, np.array([complex(*join.to)]), posted)[0])) > worth:
                ride, worth, field = join, total, joined
        posted[commander] = complex(*(ride.to if ride else field.place_of(commander)))
        if ride and (commander.joined or math.dist(ride.to, commander.place) > 1):
            rides.append(ride)
    return (*rides, Done())
