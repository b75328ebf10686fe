"""The sign of each terrain, drawn one hex wide about the origin. None needs colour to be told from the rest."""

import math
import random
from collections.abc import Callable, Iterable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from suite.drawing.art import DARK_LEAF, DARK_ROCK, paint_peak, paint_tree, polygon, stroke
from suite.drawing.stamps import Stamp, paint_stamps
from suite.drawing.style import PARCHMENT, RED, faded, pen, saved
from suite.engine.hexes import CORNER, Hex, Land

HEXAGON = polygon(
    [(0, -CORNER), (0.5, -CORNER / 2), (0.5, CORNER / 2), (0, CORNER), (-0.5, CORNER / 2), (-0.5, -CORNER / 2)]
)
WATER, WATER_INK = QColor("#8dbbd0"), QColor("#2f607a")
_VARIANTS = 5  # of each sign, so that a wood does not look stamped
_RING = ((0, -0.3), (-0.27, -0.15), (0.27, -0.15), (0, 0), (-0.27, 0.15), (0.27, 0.15), (0, 0.3))


def paint_signs(painter: QPainter, places: Iterable[tuple[Hex, Land]]) -> None:
    signs = ((at, (land, hash((at.row, at.column)) % _VARIANTS)) for at, land in places if land in _SIGNS)
    paint_stamps(painter, ((QPointF(*at.centre), Stamp(_paint_sign, sign, 1.1, 1.1)) for at, sign in signs))


def _paint_sign(painter: QPainter, sign: tuple[Land, int]) -> None:
    _SIGNS[sign[0]](painter, random.Random(sign[1]))


def _paint_grass(painter: QPainter, chance: random.Random) -> None:
    for _tuft in range(2):
        x, y = 0.6 * chance.random() - 0.3, 0.6 * chance.random() - 0.3
        blades = [(x - 0.03, y - 0.035), (x - 0.01, y), (x, y - 0.05), (x + 0.01, y), (x + 0.03, y - 0.035)]
        painter.strokePath(stroke(blades), pen(faded(DARK_LEAF, 0.2), 0.01))


def _paint_trees(painter: QPainter, chance: random.Random, spots: Iterable[tuple[float, float]] = _RING) -> None:
    for x, y in spots:
        at = QPointF(x + chance.uniform(-0.04, 0.04), y + chance.uniform(-0.04, 0.04))
        paint_tree(painter, at, chance.uniform(0.28, 0.36))


def _paint_hill_trees(painter: QPainter, chance: random.Random) -> None:
    """Few enough for the slope to show."""
    _paint_trees(painter, chance, ((-0.12, -0.2), (0.14, -0.17), (-0.24, 0.05), (0.25, 0.07), (0, 0.17)))


def _paint_orchard(painter: QPainter, _chance: random.Random) -> None:
    for x, y in ((across * 0.22, down * 0.22) for across in (-1, 0, 1) for down in (-1, 0, 1)):
        paint_tree(painter, QPointF(x, y), 0.19)


def _paint_grain(painter: QPainter, chance: random.Random) -> None:
    painter.rotate(chance.choice((-20, 15, 70)))
    painter.setPen(pen("#8f7120", 0.022, Qt.PenStyle.DashLine))
    furrows = ((step * 0.115, math.sqrt(0.16 - (step * 0.115) ** 2)) for step in range(-3, 4))
    painter.drawLines([QLineF(-half, y, half, y) for y, half in furrows])


def _paint_houses(painter: QPainter, chance: random.Random) -> None:
    """From above, round a square that roads can cross."""
    for x, y in (*_RING[:3], *_RING[4:]):
        with saved(painter):
            painter.translate(x * 1.08, y * 1.08)
            painter.rotate(chance.choice((0, 90)) + chance.uniform(-6, 6))
            width, depth = chance.uniform(0.19, 0.26), chance.uniform(0.13, 0.17)
            roof, colour = (
                QRectF(-width / 2, -depth / 2, width, depth),
                chance.choice(("#b5573f", "#a04a38", "#77706a")),
            )
            painter.fillRect(roof, QColor(colour))
            painter.fillRect(roof.adjusted(0, depth / 2, 0, 0), QColor(colour).darker(135))
            painter.setPen(pen("#3a2a20", 0.016))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(roof)


def _paint_peaks(painter: QPainter, chance: random.Random) -> None:
    for x, y, width in ((0.02, -0.14, 0.68), (-0.19, 0.11, 0.5), (0.16, 0.17, 0.5)):
        paint_peak(painter, QPointF(x, y), width, 2 * chance.random() - 1)


def _paint_crags(painter: QPainter, chance: random.Random) -> None:
    painter.scale(0.85, 0.85)
    _paint_rocks(painter, chance, ((0.02, -0.2), (-0.2, 0), (0.2, 0.02), (0, 0.2)))


def _paint_waves(painter: QPainter, _chance: random.Random) -> None:
    for x, y in ((-0.08, -0.22), (0.1, 0), (-0.08, 0.22)):
        paint_wave(painter, x, y)


def _paint_rocks(painter: QPainter, chance: random.Random, spots: Iterable[tuple[float, float]] = _RING) -> None:
    for x, y in spots:
        with saved(painter):
            painter.translate(x, y)
            size = 0.07 + 0.05 * chance.random()
            painter.scale(size, size)
            painter.rotate(40 * chance.random() - 20)
            painter.setPen(pen("#4a443b", 0.16))
            painter.setBrush(QColor("#b1aa9c"))
            painter.drawPolygon(polygon([(-1, 0.6), (-0.8, -0.3), (0, -0.8), (0.8, -0.4), (1.1, 0.6)]))
            painter.fillPath(stroke([(0, -0.8), (0.8, -0.4), (1.1, 0.6), (0.2, 0.6)]), faded("#4a443b", 0.5))


def _paint_reeds(painter: QPainter, _chance: random.Random) -> None:
    for x, y in ((0, -0.22), (-0.24, 0.04), (0.24, 0.04), (0, 0.3)):
        painter.strokePath(stroke([(x - 0.15, y), (x + 0.15, y)]), pen(WATER_INK, 0.022))
        painter.strokePath(stroke([(x - 0.08, y + 0.055), (x + 0.08, y + 0.055)]), pen(WATER_INK, 0.018))
        for lean, height in ((-0.11, 0.1), (-0.055, 0.15), (0, 0.18), (0.055, 0.15), (0.11, 0.1)):
            painter.strokePath(stroke([(x + lean / 2, y - 0.02), (x + lean, y - height)]), pen(DARK_LEAF, 0.02))


def _paint_camp(painter: QPainter, _chance: random.Random) -> None:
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


def paint_wave(painter: QPainter, x: float, y: float) -> None:
    wave = QPainterPath(QPointF(x - 0.18, y - 0.02))
    for left in (x - 0.18, x - 0.06, x + 0.06):
        wave.quadTo(left + 0.06, y + 0.06, left + 0.12, y - 0.02)
    painter.strokePath(wave, pen(WATER_INK, 0.036))


_SIGNS: dict[Land, Callable[[QPainter, random.Random], None]] = {
    Land.CLEAR: _paint_grass,
    Land.FOREST: _paint_trees,
    Land.BROKEN: _paint_rocks,
    Land.MARSH: _paint_reeds,
    Land.CAMP: _paint_camp,
    Land.WATER: _paint_waves,
    Land.STEEP: _paint_peaks,
    Land.TOWN: _paint_houses,
    Land.ORCHARD: _paint_orchard,
    Land.GRAIN: _paint_grain,
    Land.WOODED_HILL: _paint_hill_trees,
    Land.ROCKY_HILL: _paint_crags,
}
