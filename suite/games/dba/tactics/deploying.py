"""Deployment and swaps: who should stand opposite whom, and on what ground."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, pairwise
from typing import TypeVar

from suite.engine.game import Plan
from suite.engine.plane import Box, Pose
from suite.games.dba import array, contact, deployment, groups, play
from suite.games.dba.actions import Action, Deploy, Done, Enter, Swap
from suite.games.dba.fates import FOLK
from suite.games.dba.field import Field, bad_going_for
from suite.games.dba.state import Element
from suite.games.dba.tables import BW, SLACK, enemy_of
from suite.games.dba.tactics.drill import lines_of
from suite.games.dba.tactics.duels import Party
from suite.games.dba.tactics.survey import Spot, Survey
from suite.games.dba.terrain import BARRIERS, BUA

File = tuple[Element, ...]
Change = TypeVar("Change")
_LEAST = 0.08  # the gain that is worth a change
_IN_LINE, _IN_STEP = 0.4, 0.1  # for neighbours, and more if they have one pace
_LANE = 15.0  # cm, to the middle of the table
_MOST_CHANGES = 6
_UNWIELDY = ("El", "WWg", "Art")  # a recoil into one is fatal
_GARRISONS = ("Hd", "Sp", "Bw", "Ax", "Bd", "Wb", "Ps", "Pk")  # the soonest spared first


class _Array:
    """The files of an army, and the places that they stand in."""

    def __init__(self, field: Field, side: str) -> None:
        self._field, self._survey = field, Survey(field, side)
        spots: list[Spot] = [each for each in self._survey.spots.values() if not each.stance.element.post]
        self.files = [tuple(each.stance.element for each in file) for line in lines_of(spots) for file in line]
        self.places = [file[0].pose for file in self.files]
        self._middle = sum(each.x for each in self.places) / (len(self.places) or 1)
        self._paces = [field.troop(file[0]).good for file in self.files]
        self._half_zone = (field.tables.ground.width - BW) / 2 - array.MARGIN
        self._fit = cache(self._fit_of)

    def _is_in_front(self, place: Pose) -> bool:
        return all(place.local(each.point)[1] < 1 for each in self.places)

    def _fit_of(self, at: int, place: Pose) -> float:
        file, duels = self.files[at], self._survey.duels
        own, worth = self._survey.spots[file[0].id].stance, 0.0
        lane = self._field.terrain.under(Box(contact.offset(place, 0, _LANE), BW, _LANE + own.depth))
        is_bad = any(each.kind in bad_going_for(own.element) for each in lane)
        foes = self._survey.foes if self._is_in_front(place) else ()
        for foe in (each for each in foes if not (each.is_second or each.element.post)):
            if (share := (1 - abs(foe.x - place.x) / (1.5 * BW)) / 1.5) > 0:
                bonus = duels.support(own.code, file[1].code, foe.code)[0] if file[1:] else 0
                theirs = duels.support(foe.code, foe.second.code, own.code)[0] if foe.second else 0
                odds = duels.fight(
                    Party(own.code, own.bonus + bonus, is_bad), Party(foe.code, foe.bonus + theirs, is_bad)
                )
                worth += 2 * share * odds.worth(own.worth, foe.worth)
        worth -= (0.25 * (is_bad and not own.troop.loose) + 0.4 * any(each.kind in BARRIERS for each in lane)) * len(
            file
        )
        worth -= 0.02 * abs(place.y - self._field.tables.ground.depth / 2)
        out = abs(place.x - self._middle)
        if own.element.is_general:
            return worth - 0.04 * max(out - 2.5 * BW, 0)
        return worth + 0.01 * out * (own.kind in ("Cv", "LH"))  # room to use its speed

    def worth(self, places: Sequence[Pose]) -> float:
        order = sorted(zip(places, self._paces, strict=True), key=lambda each: (round(each[0].y, 1), each[0].x))
        links = sum(
            _IN_LINE + _IN_STEP * (pace == other)
            for (west, pace), (east, other) in pairwise(order)
            if math.dist((west.x + BW, west.y), east.point) <= SLACK
        )
        return sum(self._fit(at, place) for at, place in enumerate(places)) + links

    def removals(self) -> list[tuple[File, Pose]]:
        """To the end of a line, where that gains, the best first."""
        ends = [contact.offset(place, way, 0) for place in filter(self._is_in_front, self.places) for way in (-BW, BW)]
        ends = [
            end
            for end in dict.fromkeys(ends)
            if abs(end.x - self._field.tables.ground.width / 2) <= self._half_zone
            and all(math.dist(end.point, each.point) > BW - SLACK for each in self.places)
        ]
        now = self.worth(self.places)
        gains = {
            (at, end): self.worth([*self.places[:at], end, *self.places[at + 1 :]]) - now
            for at in range(len(self.files))
            for end in ends
        }
        return [(self.files[at], end) for at, end in _best_first(gains)]

    def exchanges(self) -> list[tuple[File, File]]:
        """Those that gain, the best first."""
        now, gains = self.worth(self.places), {}
        for first, second in combinations(range(len(self.files)), 2):
            places = list(self.places)
            places[first], places[second] = places[second], places[first]
            gains[first, second] = self.worth(places) - now
        return [(self.files[first], self.files[second]) for first, second in _best_first(gains)]


def _best_first(gains: dict[Change, float]) -> list[Change]:
    return sorted((each for each in gains if gains[each] > _LEAST), key=lambda each: -gains[each])


def _tried(field: Field, side: str, actions: Sequence[Action]) -> Field | None:
    field = Field(field.state())
    for action in actions:
        if play.check(field, side, action):
            return None
        play.perform(field, side, action)
    return field


def _changes(field: Field, side: str) -> Iterator[Sequence[Action]]:
    """A file goes to the end of a line, or two change places by way of the ground behind the line."""
    line = _Array(field, side)
    for file, end in line.removals()[:6]:
        yield (Deploy(groups.piece_id(each.id for each in file), end),)
    for first, second in line.exchanges()[:3]:
        one, other = (groups.piece_id(each.id for each in file) for file in (first, second))
        for file in (first, second):
            aside = contact.offset(file[0].pose, 0, -max(sum(each.depth for each in at) for at in (first, second)))
            yield Deploy(one, aside), Deploy(other, first[0].pose), Deploy(one, second[0].pose)


def _garrisons(field: Field, side: str) -> Iterator[Sequence[Action]]:
    """Denizens alone would lose a BUA. The line closes up over the gap."""
    towns = [each.id for each in field.terrain.of(BUA) if side == field.defender]
    if not towns or any(each.post == towns[0] and each.kind != FOLK for each in field.present(side)):
        return
    files = sorted(_Array(field, side).files, key=lambda file: file[0].pose.x)
    spare = [file for file in files if len(file) == 1 and file[0].kind in _GARRISONS and not file[0].is_general]
    for file in sorted(spare, key=lambda file: _GARRISONS.index(file[0].kind))[:1]:
        at, entry = files.index(file), Enter(file[0].id, towns[0])
        wing, way = (files[:at][::-1], 1) if at < len(files) / 2 else (files[at + 1 :], -1)
        poses = ((groups.piece_id(each.id for each in other), other[0].pose) for other in wing)
        yield entry, *(Deploy(piece, pose.shifted((way, 0), BW)) for piece, pose in poses)
        yield (entry,)


def _shifts(field: Field, side: str) -> Iterator[Sequence[Action]]:
    """The whole line, so that neither of the enemy's wings is left with nobody before it."""
    own, enemy = field.standing(side), field.standing(enemy_of(side))
    body = groups.body(own) if len(own) > 1 and enemy else None
    if not isinstance(body, groups.Body):
        return
    line, middle = _Array(field, side), sum(each.pose.x for each in enemy) / len(enemy)

    def worth(shift: float) -> float:
        places = [each.shifted((1, 0), shift) for each in line.places]
        return line.worth(places) - 0.04 * abs(body.frame.pose.x + shift - middle)

    room = (field.tables.ground.width - body.frame.width) / 2 - array.MARGIN
    centred = field.tables.ground.width / 2 - body.frame.pose.x
    shifts = [each for each in range(-16, 17, 2) if abs(each - centred) <= room and worth(each) > worth(0) + _LEAST]
    for shift in sorted(shifts, key=worth, reverse=True):
        yield (Deploy(body.id, body.frame.pose.shifted((1, 0), shift)),)


def _reserves(field: Field, side: str) -> Iterator[Sequence[Action]]:
    """One that is left in the rear closes up behind the line, so as to march with it."""
    own = field.standing(side)
    for each in (each for each in own if each.kind not in _UNWIELDY and groups.is_alone(field, each)):
        fronts = [at for at in own if each.pose.local(at.pose.point)[1] > 0 and not groups.is_alone(field, at)]
        for front in sorted(fronts, key=lambda at: (at.kind not in ("Bd", "Sp"), abs(at.pose.x - each.pose.x))):
            place = contact.offset(front.pose, 0, -front.depth)
            if not field.is_in_bad_going(each.at(place)):
                yield (Deploy(each.id, place),)


def _swaps(field: Field, side: str) -> Iterator[Sequence[Action]]:
    for first, second in _Array(field, side).exchanges():
        if len(first) == len(second) == 1:
            yield (Swap(first[0].id, second[0].id),)


def _first_allowed(field: Field, side: str, ways: Iterator[Sequence[Action]]) -> tuple[Field, Sequence[Action]]:
    return next(((after, actions) for actions in ways if (after := _tried(field, side, actions))), (field, ()))


def deployed(field: Field, side: str) -> Plan[Action]:
    """From the line as it stands."""
    plan: list[Action] = []
    for step, times in ((_garrisons, 1), (_shifts, 1), (_changes, _MOST_CHANGES), (_reserves, 3)):
        for _time in range(times):
            field, actions = _first_allowed(field, side, step(field, side))
            plan += actions
            if not actions:
                break
    return (*plan, Done())


def swapped(field: Field, side: str) -> Plan[Action]:
    """One pair at a time, as the last swap ends the phase."""
    actions = _first_allowed(field, side, _swaps(field, side))[1] if field.made < deployment.MOST_SWAPS else ()
    return tuple(actions) or (Done(),)
