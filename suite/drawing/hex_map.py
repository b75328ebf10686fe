"""A battle map, with the marks that players need to copy it onto their own board."""

import random
from string import ascii_uppercase

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from suite.drawing.art import DARK_ROCK, narrowed, stroke
from suite.drawing.hex_terrain import CORNER, HEXAGON, paint_ground, paint_sign
from suite.drawing.style import FADED_INK, INK, PARCHMENT, RED, faded, fit, lettering, paint_lettering, pen, saved
from suite.engine.hexes import ROW_PITCH, Hex
from suite.engine.text import _
from suite.games.commands_colors.board import (
    COLUMNS,
    HEXES,
    ROWS,
    SECTION_LINES,
    BattleMap,
    Edge,
    Terrain,
    deployment_zone,
)

_FIELD = QRectF(-0.5, -CORNER, COLUMNS, (ROWS - 1) * ROW_PITCH + 2 * CORNER)
_SHEET = _FIELD.adjusted(-1.0, -0.95, 1.0, 0.95)
BOARD = _FIELD.adjusted(-0.45, -0.36, 0.45, 0.36)
_STREAMS = (Terrain.RIVER, Terrain.FORD)
_DEPLOYMENT = QColor("#27466b")

BATTLE_MAP_ASPECT = _SHEET.width() / _SHEET.height()


def paint_battle_map(painter: QPainter, rect: QRectF, battle_map: BattleMap, north: str = "", south: str = "") -> None:
    """`north` and `south` caption the two edges, in place of their names."""
    with saved(painter):
        fit(painter, _SHEET, rect)
        paint_board(painter, battle_map, sheet=_SHEET)
        for edge in Edge:
            _paint_deployment_zone(painter, edge)
        for text, y in ((north or _("North"), _FIELD.top() - 0.6), (south or _("South"), _FIELD.bottom() + 0.6)):
            caption = lettering(text, QPointF(_FIELD.center().x(), y), 0.38, serif=True, bold=True)
            painter.fillPath(narrowed(caption, _FIELD.width()), INK)


def paint_board(painter: QPainter, battle_map: BattleMap, is_turned: bool = False, sheet: QRectF = BOARD) -> None:
    """A hex is one unit wide. A map that `is_turned` has the south at its top, and is lettered so."""
    painter.setPen(pen(DARK_ROCK, 0.025))
    painter.setBrush(PARCHMENT)
    painter.drawRoundedRect(sheet.adjusted(0.02, 0.02, -0.02, -0.02), 0.12, 0.12)
    _paint_hexes(painter, battle_map)
    for half_steps in SECTION_LINES:
        line = stroke([(half_steps / 2, _FIELD.top()), (half_steps / 2, _FIELD.bottom())])
        painter.strokePath(line, pen(faded(RED, 0.85), 0.04, Qt.PenStyle.DashLine))
    _paint_marks(painter, battle_map, -1 if is_turned else 1)


def paint_terrain(painter: QPainter, rect: QRectF, kind: Terrain) -> None:
    """One hex, for a key."""
    with saved(painter):
        fit(painter, HEXAGON.boundingRect().adjusted(-0.02, -0.02, 0.02, 0.02), rect)
        chance = random.Random(0)
        paint_ground(painter, kind, chance)
        paint_sign(painter, kind, chance, (QPointF(-0.5, 0), QPointF(0.5, 0)))
        painter.setPen(pen(FADED_INK, 0.025))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPolygon(HEXAGON)


def _paint_hexes(painter: QPainter, battle_map: BattleMap) -> None:
    chance = random.Random(battle_map.number)
    grid = QPainterPath()
    for place in HEXES:
        kind = battle_map.terrain(place)
        with saved(painter):
            painter.translate(*place.centre)
            paint_ground(painter, kind, chance)
            paint_sign(painter, kind, chance, _flows(battle_map, place) if kind in _STREAMS else ())
        grid.addPolygon(HEXAGON.translated(*place.centre))
        grid.closeSubpath()
    painter.strokePath(grid, pen("#8d8260", 0.018))


def _flows(battle_map: BattleMap, place: Hex) -> list[QPointF]:
    """A stream runs to the streams beside it. Where it ends, it runs off the board or into marsh or sea if it can."""
    here = QPointF(*place.centre)
    sides = {other: (QPointF(*other.centre) - here) / 2 for other in place.neighbours()}
    kinds = {other: battle_map.terrain(other) for other in sides if other in HEXES}
    flows = [sides[other] for other, kind in kinds.items() if kind in _STREAMS] or [QPointF(-0.5, 0)]
    mouths = [side for other, side in sides.items() if kinds.get(other) in (None, Terrain.MARSH, Terrain.WATER)]
    if len(flows) == 1 and mouths:
        flows.append(min(mouths, key=lambda side: QPointF.dotProduct(side, flows[0])))
    return flows


def _paint_deployment_zone(painter: QPainter, edge: Edge) -> None:
    """A heavy line along the front of the zone, and a labelled bracket at each end."""
    zone = deployment_zone(edge)
    rows = [place.row for place in zone]
    front, forward = (max(rows), 1) if edge is Edge.NORTH else (min(rows), -1)
    corners = [
        (place.centre[0] + across, place.centre[1] + forward * ahead)
        for place in zone
        if place.row == front
        for across, ahead in ((-0.5, CORNER / 2), (0, CORNER), (0.5, CORNER / 2))
    ]
    painter.strokePath(stroke(corners), pen(_DEPLOYMENT, 0.045))
    top, bottom = min(rows) * ROW_PITCH - CORNER / 2, max(rows) * ROW_PITCH + CORNER / 2
    for x, outward in ((_FIELD.left(), -1), (_FIELD.right(), 1)):
        with saved(painter):
            painter.translate(x + outward * 0.5, (top + bottom) / 2)
            painter.rotate(90 * outward)
            half = (bottom - top) / 2
            bracket = stroke([(-half, 0.1), (-half, 0), (half, 0), (half, 0.1)])
            painter.strokePath(bracket, pen(_DEPLOYMENT, 0.03))
            painter.fillPath(narrowed(lettering(_("Deployment"), QPointF(0, -0.24), 0.26), 2 * half), _DEPLOYMENT)


def _paint_marks(painter: QPainter, battle_map: BattleMap, way: int) -> None:
    """Rows are lettered and the hexes of a row are counted from the west. Every tile shows its own place."""
    for place, named in zip(HEXES, HEXES[::way], strict=True):
        if battle_map.terrain(place) is not Terrain.CLEAR:
            foot = QPointF(*place.centre) + QPointF(0, 0.39)
            name = lettering(f"{ascii_uppercase[named.row]}{named.column + 1}", foot, 0.19, bold=True)
            paint_lettering(painter, name, INK, PARCHMENT, 0.075)
    for row, letter in enumerate(ascii_uppercase[:ROWS][::way]):
        for x in (_FIELD.left() - 0.24, _FIELD.right() + 0.24):
            painter.fillPath(lettering(letter, QPointF(x, row * ROW_PITCH), 0.27, bold=True), FADED_INK)
    for column, number in enumerate(range(1, COLUMNS + 1)[::way]):
        for y in (_FIELD.top() - 0.17, _FIELD.bottom() + 0.17):
            painter.fillPath(lettering(str(number), QPointF(column, y), 0.25, bold=True), FADED_INK)
