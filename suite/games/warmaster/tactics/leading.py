"""Where commanders go."""

import math
from collections.abc import Iterator, Sequence

from suite.engine.game import Plan
from suite.engine.plane import Point, Pose
from suite.games.warmaster import commanders
from suite.games.warmaster.actions import Action, Done, Ride
from suite.games.warmaster.field import Field
from suite.games.warmaster.state import Commander, Unit
from suite.games.warmaster.tables import COMMANDER_MOVE, SOUTH, Rank
from suite.games.warmaster.tactics import duels

_BEHIND = 7.0  # cm
_SAFE = 18.0  # cm from friends, so that he can escape to them if he is overrun


def _middle(field: Field, units: Sequence[Unit]) -> Point:
    """Units that are free to take orders count the most."""
    weights = [duels.worth(field, each.id) * (0.3 if each.foes else 1) for each in units]
    x, y = (
        sum(w * each.shape.centre[axis] for w, each in zip(weights, units, strict=True)) / sum(weights)
        for axis in (0, 1)
    )
    return x, y


def _spots(field: Field, commander: Commander, units: Sequence[Unit]) -> Iterator[Point]:
    middle, home = _middle(field, units), 180 if commander.side == SOUTH else 0
    nearest = min(units, key=lambda each: math.dist(each.shape.centre, middle)).shape.centre
    share = min(_SAFE / 2 / (math.dist(nearest, middle) or 1), 1)
    anchor = nearest[0] + (middle[0] - nearest[0]) * share, nearest[1] + (middle[1] - nearest[1]) * share
    start = commanders.start_of(field, commander)
    for turn, far in ((0, _BEHIND), (60, _BEHIND), (-60, _BEHIND), (0, 2 * _BEHIND), (180, 0)):
        x, y = Pose(*anchor, home + turn).world(0, far)
        share = min((COMMANDER_MOVE - 0.1) / (math.dist(start, (x, y)) or 1), 1)
        yield Pose.at((start[0] + (x - start[0]) * share, start[1] + (y - start[1]) * share), 0).point


def _rides(field: Field, side: str) -> Iterator[Ride]:
    """An army's commanders share it out from west to east. A subordinate takes a smaller share."""
    for army in (each for each in field.tables.armies if each.side == side):
        leaders = sorted(
            (each for each in field.living(side) if field.tables.army_of[each.id] is army), key=field.place_of
        )
        units = sorted(field.present(each.id for each in army.units), key=lambda each: each.shape.centre)
        sizes = [1 if field.tables.officers[each.id].rank is Rank.SUBORDINATE else 2 for each in leaders]
        for place, leader in enumerate(leaders if units else ()):
            first, last = (len(units) * sum(sizes[:end]) // sum(sizes) for end in (place, place + 1))
            if leader.rode_from:
                continue
            for spot in _spots(field, leader, units[first : max(last, first + 1)]):
                if not commanders.unit_at(field, spot) and not commanders.check(field, ride := Ride(leader.id, spot)):
                    yield from [ride] * bool(leader.joined or math.dist(spot, leader.place) > 4)
                    break


def plans(field: Field, side: str) -> Iterator[Plan[Action]]:
    """By habit they keep out of combat. One of them may lend his dice to a unit that is whole."""
    rides = list(_rides(field, side))
    yield (*rides, Done())
    fighters = [each for each in field.standing(side) if each.foes and each.is_charging and not field.lost_stands(each)]
    leaders = sorted(field.living(side), key=lambda each: field.tables.officers[each.id].rank is Rank.GENERAL)
    for leader in (each for each in leaders if not each.rode_from):
        for unit in sorted(fighters, key=lambda each: (not field.troop(each).armour, field.troop(each).armour))[:1]:
            join = Ride(leader.id, Pose.at(unit.shape.stands[0].centre, 0).point)
            if field.troop(unit).armour and not commanders.check(field, join):
                yield (join, *(each for each in rides if each.commander != leader.id), Done())
