"""The places that one order could take a brigade to."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from suite.engine.plane import Pose
from suite.games.warmaster import brigades, movement
from suite.games.warmaster.actions import Move
from suite.games.warmaster.shapes import Array, Rect, arrayed, carried
from suite.games.warmaster.state import Unit
from suite.games.warmaster.tables import CLOSE, Special
from suite.games.warmaster.tactics.veteran.board import Board
from suite.games.warmaster.tactics.veteran.fights import Grid
from suite.games.warmaster.tactics.veteran.measuring import Places

_STEPS = [  # shares of its pace, ahead and to the left
    share * complex(math.cos(math.radians(turn)), math.sin(math.radians(turn)))
    for share, turns in ((1, (0, 25, -25, 55, -55, 90, -90, 140, -140, 180)), (0.5, (0, 50, -50, 180)), (0.2, (0, 180)))
    for turn in turns
]
_SLIGHT = math.radians(24)  # a turn that is not worth making, since it would spoil the line
_REFORMING = 4.0  # cm of its move that a unit may need to form line
_IN_TOUCH = 60.0  # cm from the enemy, beyond which only the direction matters


class Moves(NamedTuple):
    """Of some units that move as one. The first placing is where they are."""

    units: Sequence[Unit]
    frame: Rect
    centres: Grid
    aheads: Grid
    places: Places

    def moves(self, row: int) -> tuple[Move, ...]:
        front, ahead = self.centres[row] + self.aheads[row] * self.frame.depth / 2, self.aheads[row]
        to = Pose.at((float(front.real), float(front.imag)), math.degrees(math.atan2(ahead.real, ahead.imag)))
        if _is_ragged(self.units):
            return tuple(Move(each.id, arrayed(to, len(each.stands), each.base, Array.LINE)) for each in self.units)
        return tuple(Move(each.id, carried(each.stands, self.frame.pose, to)) for each in self.units)


def _is_ragged(units: Sequence[Unit]) -> bool:
    return units[0].shape.array is not Array.LINE


def _place(places: Places, row: int) -> list[complex]:
    return [complex(each[row]) for each in places]


def _goals(board: Board, units: Sequence[Unit], own: Places, pace: float) -> Iterator[tuple[complex, complex]]:
    """Each is a place for its middle, and a way to face."""
    field, enemy, (centre, ahead, size) = board.field, board.enemy, _place(own, 0)
    fars = enemy.places.distance_to(own.centre)
    nearest: Grid = np.argsort(fars + 10 * enemy.skirmishes, kind="stable")[: 3 if fars.min() < _IN_TOUCH else 1]
    toward = complex(enemy.places.centre[nearest[0]]) - centre
    toward = toward / abs(toward) if toward else ahead
    yield from ((centre + pace * step * ahead, ahead) for step in _STEPS)
    if abs(np.angle(toward / ahead)) > _SLIGHT:
        yield from ((centre + pace * step * toward, toward) for step in (0, *_STEPS[:5], *_STEPS[9:11]))
    reach = field.troop(units[0]).range
    gaps = {CLOSE + 0.8, pace - 1.5, reach - 3 if reach else 30.8, 8}
    for at, facing, theirs in (_place(enemy.places, row) for row in nearest if fars[row] < _IN_TOUCH):
        line, depths = (at - centre) / (abs(at - centre) or 1) or ahead, size.real + theirs.real
        for way in (ahead, line):
            turn = facing / way
            far = ((at - centre) / way).real - size.real - abs(turn.real) * theirs.real - abs(turn.imag) * theirs.imag
            yield from ((centre + way * (far - gap), way) for gap in sorted(gaps) if abs(far - gap) < pace)
        yield at + facing * (depths + pace - 1.5), -facing
        side = math.copysign(1, ((centre - at) / facing).imag)
        for out, before in ((7, 3), (14, 9), (5, -6)):  # in its flank zone
            spot = at + facing * complex(before, side * (theirs.imag + size.imag / 2 + out))
            yield spot, (at - spot) / abs(at - spot)
    friends = board.own.places
    for row in np.argsort(abs(friends.centre - centre), kind="stable")[: len(units) + 4]:
        at, facing, theirs = _place(friends, row)
        if all(each.id != board.own.units[row].id for each in units):
            beside = complex(theirs.real - size.real, theirs.imag + size.imag)
            spots = (at + facing * each for each in (beside, beside.conjugate(), -theirs.real - size.real))
            yield from ((spot, facing) for spot in spots if abs(spot - centre) < pace)


def _within_reach(own: Places, goals: Grid, aheads: Grid, reach: Grid) -> tuple[Grid, Grid]:
    """As far toward each goal as no corner goes more than the reach. Turning comes first."""
    most = 2 * np.arcsin(np.minimum(0.47 * reach / abs(own.size), 1))
    aheads = own.ahead * np.exp(1j * np.clip(np.angle(aheads / own.ahead), -most, most))
    far = abs(goals - own.centre)
    ways = np.where(far > 0, goals - own.centre, 1) / np.where(far > 0, far, 1)
    swings = (Places(own.centre, aheads, own.size).corners - own.corners) * ways.conj()
    runs = (np.sqrt(np.maximum(reach**2 - swings.imag**2, 0)) - swings.real).min(0) - 0.02
    return own.centre + ways * np.clip(runs, 0, far), aheads


def moves_of(board: Board, units: Sequence[Unit]) -> Moves:
    field = board.field
    frame, pace, first = brigades.frame(units), min(movement.paces(field, units)), units[0]
    if _is_ragged(units):
        frame, pace = Rect(frame.pose, first.base[0] * len(first.stands), first.base[1]), max(pace - _REFORMING, 1)
    own = Places.of([frame])
    goals, aheads = np.array([(own.centre[0], own.ahead[0]), *_goals(board, units, own, pace)]).T
    reach = np.full(len(goals), pace)
    if any(field.has(each, Special.PHALANX) for each in units):  # WMA-173
        local = own.local(goals)
        is_straight = (abs(local.imag) < 0.01) & (local.real > 0) & (aheads == own.ahead)
        reach = np.where(is_straight, pace, min(pace, field.troop(first).pace / 2))
    centres, aheads = _within_reach(own, goals, aheads, reach)
    members = own if _is_ragged(units) else Places.of([each.shape.frame for each in units])
    turns = (aheads / own.ahead)[:, None]
    places = centres[:, None] + (members.centre - own.centre) * turns, members.ahead * turns
    found = Places(*places, np.broadcast_to(members.size, places[0].shape))
    marks = (np.round(centres) + 1000 * np.round(aheads, 1)).tolist()  # many goals come to the same place
    rows = [0, *{marks[row]: int(row) for row in np.flatnonzero(board.has_room(units, found)) if row}.values()]
    return Moves(units, frame, centres[rows], aheads[rows], found.at(rows))
