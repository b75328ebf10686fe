"""What runs across a map of hexes: rivers, streams, roads and ramparts."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from suite.drawing.art import DARK_ROCK, stroke
from suite.drawing.hex_ground import eased, rounded, shaken
from suite.drawing.hex_signs import WATER, WATER_INK, paint_wave
from suite.drawing.style import pen, saved
from suite.engine.hexes import CORNER, Hex, HexMap, Land, Link
from suite.engine.memos import remembered
from suite.hexes.lines import Spot, ends, middle, runs

_RIVERS = (Land.RIVER, Land.FORD)
_STREAM_INKS = ((WATER_INK, 0.125), (WATER, 0.085))
_ROAD_INKS = ((QColor("#6f5436"), 0.13), (QColor("#d9b679"), 0.08))


@remembered(8)
def _roads(size: tuple[int, int], links: tuple[Link, ...]) -> list[QPainterPath]:
    board, meetings = HexMap.blank(*size), Counter(place for each in links for place in each)

    def way_out(end: Hex, last: Hex) -> list[Spot]:
        """A road that ends on the edge of the map goes on out of sight, as straight as it can."""
        outside = [each for each in end.neighbours() if each not in board and meetings[end] == 1]
        if not outside:
            return []
        (x, y), (far_x, far_y) = end.centre, max(outside, key=lambda each: math.dist(each.centre, last.centre)).centre
        return [(far_x, far_y), (2 * far_x - x, 2 * far_y - y)]

    return [
        stroke(
            rounded(
                [
                    *way_out(run[0], run[1])[::-1],
                    *eased([shaken(each.centre, 0.05) for each in run], 3),
                    *way_out(*run[:-3:-1]),
                ]
            )
        )
        for run in runs(links)
    ]


@remembered(8)
def _streams(size: tuple[int, int], links: tuple[Link, ...]) -> list[QPainterPath]:
    board, courses = HexMap.blank(*size), []
    for run in runs(map(ends, links)):
        points = eased([shaken(middle(corner), 0.06) for corner in run], 8)
        first, last = ([each.centre for each in corner if each not in board] for corner in (run[0], run[-1]))
        courses.append(stroke(rounded([*first, *points, *last])))
    return courses


def _paint_cased(painter: QPainter, courses: Iterable[QPainterPath], inks: Iterable[tuple[QColor, float]]) -> None:
    for colour, width in inks:
        for course in courses:
            painter.strokePath(course, pen(colour, width))


def paint_ways(painter: QPainter, board: HexMap) -> None:
    for place, land in zip(board.hexes, "".join(board.rows), strict=True):
        if land in _RIVERS:
            with saved(painter):
                painter.translate(*place.centre)
                _paint_river(painter, _flows(board, place), is_shallow=land == Land.FORD)
    _paint_cased(painter, _streams(board.size, board.streams), _STREAM_INKS)
    _paint_cased(painter, _roads(board.size, board.roads), _ROAD_INKS)


def _flows(board: HexMap, place: Hex) -> list[QPointF]:
    """A river runs to the rivers beside it. Where it ends, it runs off the board or into marsh or sea if it can."""
    here = QPointF(*place.centre)
    sides = {other: (QPointF(*other.centre) - here) / 2 for other in place.neighbours()}
    kinds = {other: board.land(other) for other in board.beside(place)}
    flows = [sides[other] for other, kind in kinds.items() if kind in _RIVERS] or [QPointF(-0.5, 0)]
    mouths = [
        side * (1.2 if other in kinds else 2.2)
        for other, side in sides.items()
        if kinds.get(other) in (None, Land.MARSH, Land.WATER)
    ]
    if len(flows) == 1 and mouths:
        flows.append(
            min(mouths, key=lambda side: QPointF.dotProduct(side, flows[0]) / QLineF(QPointF(), side).length())
        )
    return flows


def _paint_river(painter: QPainter, flows: Sequence[QPointF], is_shallow: bool) -> None:
    course = QPainterPath()
    first, *others = flows
    for end in others or [QPointF()]:
        course.moveTo(first)
        course.quadTo(QPointF(), end)
    for colour, width in ((WATER_INK, 0.44), (QColor("#cbe2e6") if is_shallow else WATER, 0.4)):
        banks = pen(colour, width)
        banks.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.strokePath(course, banks)
    halfway = course.percentAtLength(min(0.48, course.length() / 2))
    painter.translate(course.pointAtPercent(halfway))
    if not is_shallow:
        paint_wave(painter, 0, 0)
        return
    painter.rotate(-course.angleAtPercent(halfway))
    painter.setPen(pen(DARK_ROCK, 0.018))
    painter.setBrush(QColor("#a8926c"))
    for step in range(-2, 3):
        painter.drawEllipse(QPointF(0.015 * (-1) ** step, 0.125 * step), 0.075, 0.042)


def paint_ramparts(painter: QPainter, ramparts: Iterable[Link]) -> None:
    for place, facing in ramparts:
        outward = QLineF(*place.centre, *facing.centre)
        with saved(painter):
            painter.translate(outward.p1())
            painter.rotate(-outward.angle())
            painter.setPen(pen(DARK_ROCK, 0.08))
            painter.drawLine(QLineF(0.46, -CORNER * 0.46, 0.46, CORNER * 0.46))
            painter.setPen(pen(DARK_ROCK, 0.035))
            painter.drawLines([QLineF(0.46, each * 0.11, 0.58, each * 0.11) for each in range(-2, 3)])
