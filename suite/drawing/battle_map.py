"""A Commands & Colors battle map, with the marks that players need to copy it onto their own board."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from suite.drawing.art import narrowed, stroke
from suite.drawing.hex_board import field_of, paint_board, paint_sample
from suite.drawing.style import INK, fit, lettering, pen, saved
from suite.engine.hexes import CORNER, ROW_PITCH, HexMap, Land
from suite.engine.text import _
from suite.games.commands_colors.board import COLUMNS, ROWS, BattleMap, Edge, Terrain, deployment_zone

_FIELD = field_of(HexMap.blank(COLUMNS, ROWS))
_SHEET = _FIELD.adjusted(-1.0, -0.95, 1.0, 0.95)
_DEPLOYMENT = QColor("#27466b")

BATTLE_MAP_ASPECT = _SHEET.width() / _SHEET.height()


def paint_battle_map(painter: QPainter, rect: QRectF, battle_map: BattleMap, north: str = "", south: str = "") -> None:
    """`north` and `south` caption the two edges, in place of their names."""
    with saved(painter):
        fit(painter, _SHEET, rect)
        paint_board(painter, battle_map.hex_map, _SHEET)
        for edge in Edge:
            _paint_deployment_zone(painter, edge)
        for text, y in ((north or _("North"), _FIELD.top() - 0.6), (south or _("South"), _FIELD.bottom() + 0.6)):
            caption = lettering(text, QPointF(_FIELD.center().x(), y), 0.38, serif=True, bold=True)
            painter.fillPath(narrowed(caption, _FIELD.width()), INK)


def paint_terrain(painter: QPainter, rect: QRectF, kind: Terrain) -> None:
    """One hex, for a key."""
    paint_sample(painter, rect, Land(kind))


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
