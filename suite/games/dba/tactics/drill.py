"""The moves of groups that are worth weighing: the whole line, and the parts into which it might split."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

from suite.engine.plane import turn_between
from suite.games.dba import approaches, contact, groups, routes, tracing
from suite.games.dba.actions import FormColumn, March
from suite.games.dba.field import Field, bad_going_for
from suite.games.dba.groups import Body
from suite.games.dba.state import Face
from suite.games.dba.tables import BW, SLACK
from suite.games.dba.tactics.options import Option, stride
from suite.games.dba.tactics.stances import Foe
from suite.games.dba.tactics.survey import Spot, Survey
from suite.games.dba.terrain import BARRIERS

File = list[Spot]  # from front to rear
Line = Sequence[File]  # from left to right
_SHORT = 3  # files; longer parts of a line are tried only from its ends


def lines_of(spots: Sequence[Spot]) -> list[Line]:
    by_left = {each.stance.left_key: each for each in spots}
    rears = {each.stance.rear_key for each in spots}
    fronts = {key: each for key, each in by_left.items() if key not in rears}
    rights = {each.stance.right_key for each in fronts.values()}
    lines: list[Line] = []
    for first in (each for key, each in fronts.items() if key not in rights):
        line = [[first]]
        while beside := fronts.get(line[-1][0].stance.right_key):
            line.append([beside])
        for file in line:
            while second := by_left.get(file[-1].stance.rear_key):
                file.append(second)
        lines.append(line)
    return lines


class Drill:
    def __init__(self, survey: Survey, field: Field) -> None:
        self._survey, self._field = survey, field

    def options(self, line: Line) -> Iterator[Option]:
        if sum(map(len, line)) < 2:
            return
        yield from self._charges(line)
        is_clear = [self._is_clear(file) for file in line]
        parts = {(0, len(line))}
        for keys in (is_clear, [(clear, _reach([file])) for clear, file in zip(is_clear, line, strict=True)]):
            for _key, run in groupby(range(len(line)), keys.__getitem__):
                places = list(run)
                parts.add((places[0], places[-1] + 1))
        parts |= {(at, at + 1) for at, clear in enumerate(is_clear) if not clear}
        for start, end in sorted(parts):
            if sum(map(len, part := line[start:end])) > 1:
                yield from self._advances(part, all(is_clear[start:end]))

    def _is_clear(self, file: File) -> bool:
        """It can go a move ahead as part of a wider group."""
        field, element = self._field, file[0].stance.element
        end = contact.offset(element.pose, 0, min(file[0].stance.reach, 5))
        if field.river > field.figures.dry_river and routes.is_front_in_river(field, element.pose, end):
            return False
        shunned = bad_going_for(element) | BARRIERS
        return not any(each.kind in shunned for each in field.terrain.crossed(file[-1].stance.element.box, end))

    def _body(self, part: Line) -> Body:
        members = tuple(each.stance.element for file in part for each in file)
        return Body(members, members[0].box if len(part) == 1 else groups.frame_of(members), len(part) == 1)

    def _option(self, part: Line, body: Body, action: March | FormColumn) -> Iterator[Option]:
        if isinstance(action, FormColumn) or (body.is_column and action.wheel):
            ends = {leg.after.id: leg.after for leg in next(tracing.tracings(self._field, body, action))}
            moved = [ends[each.id] for each in body.members]
        else:
            start = body.frame.pose
            end = start.swung(body.frame.corners[action.wheel > 0], action.wheel) if action.wheel else start
            end = contact.offset(end, action.slide, action.ahead)
            moved = [each.at(contact.offset(end, *start.local(each.pose.point))) for each in body.members]
        if all(self._field.is_on_the_table(each.box) for each in moved):
            afters = [self._survey.spot(each) for each in moved]
            if not any(each.is_taken for each in afters):
                yield Option(action, [each for file in part for each in file], afters)

    def _advances(self, part: Line, is_clear: bool) -> Iterator[Option]:
        body, reach = self._body(part), _reach(part)
        if body.is_column:
            reach = stride(self._field, body.members[0], reach, body.frame.pose.facing)
        elif not is_clear and len(part) <= _SHORT:
            for forming in approaches.columns(self._field, body):
                yield from self._option(part, body, forming)
        if is_clear or body.is_column:
            far, met = approaches.run(self._field, body, reach)
            far -= 0.5 * bool(met and met.side != self._survey.side)
            is_wary = reach > 5 or any(each.near for file in part for each in file) or self._is_close(part, far)
            for each in (far, far / 2) if is_wary else (far,):
                if each > 0.5:
                    yield from self._option(part, body, March(body.id, round(each, 3)))
        most = math.degrees(reach / math.hypot(body.frame.width, body.frame.depth)) * 0.97
        for wanted in self._wheels(part, body, is_clear):
            wheel = math.copysign(min(abs(wanted), most, 90), wanted)
            ahead = max(reach * (1 - abs(wheel) / most) - 0.05, 0) if most and (is_clear or body.is_column) else 0
            yield from self._option(part, body, March(body.id, round(ahead, 3), round(wheel, 3)))

    def _is_close(self, part: Line, far: float) -> bool:
        """That move might bring it within the enemy's."""
        return any(
            (foe := file[0].quarry) and file[0].stance.way_to(foe.edges[Face.FRONT]) < far + foe.reach for file in part
        )

    def _wheels(self, part: Line, body: Body, is_clear: bool) -> Iterator[float]:
        """To face its quarry, to square up with him, and to steer round what is ahead."""
        pose = body.frame.pose
        if not (quarries := [foe for file in part if (foe := file[0].quarry)]):
            return
        middle = sum(each.x for each in quarries) / len(quarries), sum(each.y for each in quarries) / len(quarries)
        if abs(turn := approaches.bearing(pose, middle)) > 20:
            yield turn if abs(turn) > 50 else turn / 2
        if 0.5 < abs(square := turn_between(pose.facing + 180, quarries[len(quarries) // 2].element.pose.facing)) < 60:
            yield square
        if not is_clear and len(part) <= _SHORT + 1:
            yield from (-30, 30)

    def _charges(self, line: Line) -> Iterator[Option]:
        marks = [self._mark(file[0]) for file in line]
        for start in range(len(line)) if any(marks) else ():
            for end in range(start + 1, len(line) + 1):
                part, aimed = line[start:end], [(*mark, at) for at in range(start, end) if (mark := marks[at])]
                if not aimed or sum(map(len, part)) < 2 or (end - start > _SHORT and start and end < len(line)):
                    continue
                _far, foe, at = min(aimed, key=lambda each: each[0])
                body = self._body(part)
                march = approaches.march_to(body, line[at][0].stance.element, contact.against(foe.element, Face.FRONT))
                if march is None:
                    continue
                spent = math.radians(abs(march.wheel)) * body.frame.width + math.hypot(march.ahead, march.slide)
                if spent <= _reach(part) + SLACK:
                    yield from self._option(part, body, march)

    def _mark(self, spot: Spot) -> tuple[float, Foe] | None:
        """The nearest enemy front before it that it could reach."""
        own, found = spot.stance, []
        for foe in self._survey.foes if own.can_charge else ():
            far = own.way_to(foe.edges[Face.FRONT])
            is_open = not (foe.is_second or foe.opponent or foe.element.post)
            if far <= own.reach + SLACK and is_open and abs(foe.local(own.x, own.y)[0]) <= BW:
                found.append((far, foe))
        return min(found, key=lambda each: each[0], default=None)


def _reach(part: Line) -> float:
    return min(each.stance.reach for file in part for each in file)
