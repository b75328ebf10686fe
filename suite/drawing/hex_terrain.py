"""One hex of a battle map, drawn one unit wide about the origin. Each terrain has a sign that needs no colour."""

import math
import random
from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from suite.drawing.art import DARK_LEAF, DARK_ROCK, paint_peak, paint_tree, polygon, stroke
from suite.drawing.style import PARCHMENT, RED, faded, pen, saved
from suite.games.commands_colors.board import Terrain

CORNER = 1 / math.sqrt(3)
HEXAGON = polygon(
    [(0, -CORNER), (0.5, -CORNER / 2), (0.5, CORNER / 2), (0, CORNER), (-0.5, CORNER / 2), (-0.5, -CORNER / 2)]
)

_GRASS, _WATER, _WATER_INK = QColor("#e6e2b4"), QColor("#7fb0c6"), QColor("#2f607a")
_GROUND = {
    Terrain.HILL: QColor("#dcc48c"),
    Terrain.FOREST: QColor("#a5b97c"),
    Terrain.BROKEN: QColor("#d5cbb4"),
    Terrain.MARSH: QColor("#b7cfb6"),
    Terrain.CAMP: QColor("#dfcda2"),
    Terrain.WATER: _WATER,
    Terrain.STEEP: QColor("#9c8665"),
}


def paint_ground(painter: QPainter, kind: Terrain, chance: random.Random) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_GROUND.get(kind, _GRASS).lighter(99 + int(4 * chance.random())))
    painter.drawPolygon(HEXAGON)


def paint_sign(painter: QPainter, kind: Terrain, chance: random.Random, flows: Sequence[QPointF]) -> None:
    """`flows` are the middles of the sides by which a river or ford leaves the hex."""
    with saved(painter):
        match kind:
            case Terrain.CLEAR:
                _paint_grass(painter, chance)
            case Terrain.HILL:
                _paint_hill(painter, chance)
            case Terrain.FOREST:
                for x, y in ((0, -0.3), (-0.27, -0.15), (0.27, -0.15), (0, 0), (-0.27, 0.15), (0.27, 0.15), (0, 0.3)):
                    paint_tree(painter, QPointF(x, y), 0.3 + 0.06 * chance.random())
            case Terrain.BROKEN:
                _paint_rocks(painter, chance)
            case Terrain.MARSH:
                _paint_reeds(painter)
            case Terrain.CAMP:
                _paint_camp(painter)
            case Terrain.RIVER | Terrain.FORD:
                _paint_stream(painter, flows, shallow=kind is Terrain.FORD)
            case Terrain.WATER:
                for x, y in ((-0.08, -0.22), (0.1, 0), (-0.08, 0.22)):
                    _paint_wave(painter, x, y)
            case Terrain.STEEP:
                for x, y, width in ((0.02, -0.14, 0.68), (-0.19, 0.11, 0.5), (0.16, 0.17, 0.5)):
                    paint_peak(painter, QPointF(x, y), width, 2 * chance.random() - 1)


def _paint_grass(painter: QPainter, chance: random.Random) -> None:
    for _tuft in range(2):
        x, y = 0.6 * chance.random() - 0.3, 0.6 * chance.random() - 0.3
        blades = [(x - 0.03, y - 0.035), (x - 0.01, y), (x, y - 0.05), (x + 0.01, y), (x + 0.03, y - 0.035)]
        painter.strokePath(stroke(blades), pen(faded(DARK_LEAF, 0.2), 0.01))


def _paint_hill(painter: QPainter, chance: random.Random) -> None:
    """Two round brows, hatched on the side away from the light."""
    side = 1 if chance.random() < 0.5 else -1
    for x, y, width in ((0.1 * side, 0.0, 0.66), (-0.06 * side, 0.26, 0.78)):
        with saved(painter):
            painter.translate(x, y)
            painter.scale(width, width)
            brow = QPainterPath(QPointF(-0.5, 0))
            brow.cubicTo(-0.3, -0.14, -0.24, -0.46, 0, -0.46)
            brow.cubicTo(0.24, -0.46, 0.3, -0.14, 0.5, 0)
            light = QLinearGradient(-0.3, -0.4, 0.4, 0)
            light.setColorAt(0, QColor("#f0dfac"))
            light.setColorAt(1, QColor("#bf9c5c"))
            painter.fillPath(brow, light)
            painter.strokePath(brow, pen(DARK_ROCK, 0.035))
            for left, top in ((0.1, -0.35), (0.2, -0.25), (0.29, -0.14)):
                painter.strokePath(stroke([(left, top), (left - 0.03, top / 4 - 0.01)]), pen(DARK_ROCK, 0.022))


def _paint_rocks(painter: QPainter, chance: random.Random) -> None:
    for x, y in ((0.02, -0.31), (-0.27, -0.13), (0.27, -0.11), (0, 0), (-0.24, 0.19), (0.26, 0.19), (0.01, 0.34)):
        with saved(painter):
            painter.translate(x, y)
            size = 0.07 + 0.05 * chance.random()
            painter.scale(size, size)
            painter.rotate(40 * chance.random() - 20)
            painter.setPen(pen("#4a443b", 0.16))
            painter.setBrush(QColor("#b1aa9c"))
            painter.drawPolygon(polygon([(-1, 0.6), (-0.8, -0.3), (0, -0.8), (0.8, -0.4), (1.1, 0.6)]))
            painter.fillPath(stroke([(0, -0.8), (0.8, -0.4), (1.1, 0.6), (0.2, 0.6)]), faded("#4a443b", 0.5))


def _paint_reeds(painter: QPainter) -> None:
    for x, y in ((0, -0.22), (-0.24, 0.04), (0.24, 0.04), (0, 0.3)):
        painter.strokePath(stroke([(x - 0.15, y), (x + 0.15, y)]), pen(_WATER_INK, 0.022))
        painter.strokePath(stroke([(x - 0.08, y + 0.055), (x + 0.08, y + 0.055)]), pen(_WATER_INK, 0.018))
        for lean, height in ((-0.11, 0.1), (-0.055, 0.15), (0, 0.18), (0.055, 0.15), (0.11, 0.1)):
            painter.strokePath(stroke([(x + lean / 2, y - 0.02), (x + lean, y - height)]), pen(DARK_LEAF, 0.02))


def _paint_camp(painter: QPainter) -> None:
    stakes = pen(DARK_ROCK, 0.055)
    stakes.setDashPattern([0.01, 1.35])
    painter.setPen(stakes)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(QPointF(), 0.42, 0.42)
    painter.strokePath(stroke([(0, -0.1), (0, -0.32)]), pen(DARK_ROCK, 0.02))
    painter.fillPath(stroke([(0, -0.33), (0.16, -0.275), (0, -0.22)]), RED)
    painter.setPen(pen(DARK_ROCK, 0.022))
    painter.setBrush(PARCHMENT.lighter(105))
    painter.drawPolygon(polygon([(0, -0.18), (0.26, 0.2), (-0.26, 0.2)]))
    painter.fillPath(stroke([(0, -0.02), (0.08, 0.2), (-0.08, 0.2)]), DARK_ROCK)


def _paint_stream(painter: QPainter, flows: Sequence[QPointF], shallow: bool) -> None:
    course = QPainterPath()
    first, *others = flows
    for end in others or [QPointF()]:
        course.moveTo(first)
        course.quadTo(QPointF(), end)
    for colour, width in ((_WATER_INK, 0.44), (QColor("#cbe2e6") if shallow else _WATER, 0.4)):
        banks = pen(colour, width)
        banks.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.strokePath(course, banks)
    painter.translate(course.pointAtPercent(0.5))
    if not shallow:
        _paint_wave(painter, 0, 0)
        return
    painter.rotate(-course.angleAtPercent(0.5))
    painter.setPen(pen(DARK_ROCK, 0.018))
    painter.setBrush(QColor("#a8926c"))
    for step in range(-2, 3):
        painter.drawEllipse(QPointF(0.015 * (-1) ** step, 0.125 * step), 0.075, 0.042)


def _paint_wave(painter: QPainter, x: float, y: float) -> None:
    wave = QPainterPath(QPointF(x - 0.18, y - 0.02))
    for left in (x - 0.18, x - 0.06, x + 0.06):
        wave.quadTo(left + 0.06, y + 0.06, left + 0.12, y - 0.02)
    painter.strokePath(wave, pen(_WATER_INK, 0.022))
