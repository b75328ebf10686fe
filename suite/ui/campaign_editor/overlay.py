"""What the editor draws over the map: start cities, faults, the selection, and a line in the making."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from suite.campaign.design.addresses import pointed_at
from suite.campaign.design.parts import OUTLINES, Layer, Part, handles, thing
from suite.campaign.map import CampaignMap, Point
from suite.drawing.art import square, stroke
from suite.drawing.campaign_map.country import outline
from suite.drawing.campaign_map.flags import first_flag_rect
from suite.drawing.campaign_map.layout import name_rect
from suite.drawing.style import AMBER, INK, RED, faded, lettering, pen
from suite.engine.findings import Finding
from suite.ui.campaign_editor.picking import FLAG_HANDLE, NAME_HANDLE, shape_of

_CHOSEN, _WHITE = QColor("#1668c7"), QColor("#ffffff")


def part_at_fault(finding: Finding) -> Part | None:
    match pointed_at(finding.about):
        case ("map", str(layer), int(place), *_rest):
            return Part(Layer(layer), place)
    return None


def paint_faults(painter: QPainter, chart: CampaignMap, findings: Sequence[Finding], dot: float) -> None:
    """A dashed ring and an exclamation mark; errors last, over warnings."""
    for finding in sorted(findings, key=lambda finding: finding.is_error):
        if part := part_at_fault(finding):
            shape, colour = shape_of(chart, part).buffer(1.5), RED if finding.is_error else AMBER
            painter.strokePath(outline(shape), pen(_WHITE, 4 * dot))
            painter.strokePath(outline(shape), pen(colour, 2 * dot, Qt.PenStyle.DashLine))
            badge = QPointF(*shape.representative_point().coords[0]) + QPointF(5.5, -5.5)
            painter.setPen(pen(_WHITE, dot))
            painter.setBrush(colour)
            painter.drawEllipse(badge, 8 * dot, 8 * dot)
            painter.fillPath(lettering("!", badge, 13 * dot, bold=True), _WHITE)


def paint_selection(painter: QPainter, chart: CampaignMap, part: Part, handle: int | None, dot: float) -> None:
    edge, points = outline(shape_of(chart, part)), handles(chart, part)
    painter.strokePath(edge, pen(faded(_WHITE, 0.8), 3.5 * dot))
    painter.strokePath(edge, pen(_CHOSEN, 1.6 * dot))
    if part.layer is Layer.ZONES:
        flag = first_flag_rect(thing(chart, part))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for place, box in ((NAME_HANDLE, name_rect(thing(chart, part))), (FLAG_HANDLE, flag)):
            painter.setPen(pen(_CHOSEN, 2 * dot) if place == handle else pen(_CHOSEN, dot, Qt.PenStyle.DashLine))
            painter.drawRect(box)
        return
    painter.setPen(pen(_CHOSEN, 1.3 * dot))
    side = 5 if part.layer in OUTLINES and len(points) > 60 else 7
    for place, point in enumerate(points):
        painter.setBrush(_CHOSEN if place == handle else _WHITE)
        painter.drawRect(square(QPointF(*point), (11 if place == handle else side) * dot))


def paint_trail(painter: QPainter, trail: Sequence[Point], dot: float) -> None:
    painter.strokePath(stroke(trail), pen(_WHITE, 4 * dot))
    painter.strokePath(stroke(trail), pen(_CHOSEN, 2 * dot))


def paint_cross(painter: QPainter, at: Point, dot: float) -> None:
    """Where the keyboard points."""
    (x, y), arm = at, 11 * dot
    for ink in (pen(_WHITE, 4 * dot), pen(INK, 1.5 * dot)):
        for line in (((x - arm, y), (x + arm, y)), ((x, y - arm), (x, y + arm))):
            painter.strokePath(stroke(line), ink)
