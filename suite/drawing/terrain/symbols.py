"""The small things that stand on terrain, each about a centimetre across and lit from the north-west."""

import cmath
import math
from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPolygonF

from suite.drawing.style import faded, pen
from suite.drawing.terrain.coats import SHADOW, Art, Coat


def _polygon(*corners: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    path.closeSubpath()
    return path


def _curves(*curves: tuple[float, float, float, float, float, float]) -> QPainterPath:
    """Each is a start, a point that it bends toward, and an end."""
    path = QPainterPath()
    for x, y, *rest in curves:
        path.moveTo(x, y)
        path.quadTo(*rest)
    return path


def oval(x: float, y: float, across: float, down: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), across, down)
    return path


def _scalloped(radius: float, lobes: int, phase: float) -> QPainterPath:
    def at(step: float, reach: float) -> QPointF:
        place = cmath.rect(radius * reach, phase + math.tau * step / lobes)
        return QPointF(place.real, place.imag)

    path = QPainterPath(at(0, 0.84))
    for lobe in range(lobes):
        path.quadTo(at(lobe + 0.5, 1.22 + 0.1 * math.sin(5 * lobe + phase)), at(lobe + 1, 0.84))
    return path


_LEAVES = (("#3d7036", "#5c9247"), ("#4b7d37", "#73a34e"), ("#33633a", "#4f864b"), ("#5a8638", "#86ac52"))


@cache
def tree(variety: int) -> Art:
    dark, light = _LEAVES[variety]
    return [
        Coat(oval(0.24, 0.28, 0.95, 0.95), SHADOW),
        Coat(_scalloped(1, 7 + variety % 2, variety), QColor(dark), pen("#1f3d20", 0.07)),
        Coat(_scalloped(0.56, 5, 2 * variety).translated(-0.18, -0.2), QColor(light)),
    ]


@cache
def palm(lean: int) -> Art:
    top = complex(0.3 * lean, -0.75)
    fronds = QPainterPath()
    fronds.setFillRule(Qt.FillRule.WindingFill)
    for reach in (-0.95 + 0.45j, -0.98 - 0.1j, -0.5 - 0.62j, 0.42 - 0.66j, 0.98 - 0.14j, 0.95 + 0.42j):
        tip, arch, sag = top + reach, top + reach * 0.55 - 0.52j, top + reach * 0.5 - 0.06j
        fronds.moveTo(top.real, top.imag)
        fronds.quadTo(arch.real, arch.imag, tip.real, tip.imag)
        fronds.quadTo(sag.real, sag.imag, top.real, top.imag)
    trunk = _curves((0, 0.8, -0.12 * lean, 0, top.real, top.imag))
    return [
        Coat(oval(0.3, 0.82, 0.6, 0.16), SHADOW),
        Coat(trunk, line=pen("#5e4023", 0.19)),
        Coat(fronds, QColor("#3f8f45"), pen("#1c4423", 0.05)),
    ]


@cache
def reeds() -> Art:
    blades = _curves(*((0.12 * n, 0, 0.15 * n, -0.4, 0.29 * n, -0.82 + 0.17 * abs(n)) for n in range(-2, 3)))
    water = _curves((-0.7, 0.04, 0, 0.04, 0.7, 0.04), (-0.35, 0.25, 0, 0.25, 0.4, 0.25))
    return [Coat(water, line=pen("#2c5f70", 0.08)), Coat(blades, line=pen("#26441f", 0.09))]


@cache
def grass() -> Art:
    blades = _curves(
        (-0.1, 0, -0.12, -0.2, -0.26, -0.32), (0, 0, 0, -0.2, 0.02, -0.42), (0.1, 0, 0.12, -0.2, 0.27, -0.3)
    )
    return [Coat(blades, line=pen(faded("#3e5222", 0.6), 0.06))]


@cache
def boulder(variety: int) -> Art:
    corners = (
        ((-0.6, 0.3), (-0.45, -0.25), (0.0, -0.5), (0.5, -0.2), (0.62, 0.32), (0.05, 0.45)),
        ((-0.7, 0.3), (-0.3, -0.38), (0.25, -0.3), (0.4, -0.05), (0.7, 0.3), (-0.1, 0.42)),
    )[variety]
    outline = _polygon(*corners)
    return [
        Coat(outline.translated(0.16, 0.13), SHADOW),
        Coat(outline, QColor("#8a8272")),
        Coat(_polygon(*corners[:3], (0.08, 0.05)), QColor("#cfc8b4")),
        Coat(outline, line=pen("#453d30", 0.06)),
    ]


@cache
def scrub() -> Art:
    return [Coat(_scalloped(0.42, 6, 1), QColor("#6f7a3a"), pen("#3d4520", 0.06))]


@cache
def dune() -> Art:
    crest = _curves((-1.25, 0.4, -0.1, -0.95, 1.25, 0.35))
    lee, windward = QPainterPath(crest), QPainterPath(crest)
    lee.quadTo(0.1, -0.05, -1.25, 0.4)
    windward.quadTo(-0.2, -1.65, -1.25, 0.4)
    return [Coat(windward, QColor("#faeec4")), Coat(lee, QColor("#c9a25c")), Coat(crest, line=pen("#8a6630", 0.07))]


_ROOFS = (("#d27a4d", "#9f4a2c"), ("#c4623f", "#8c3a26"), ("#d99a62", "#a5663a"))


@cache
def house(variety: int) -> Art:
    light, dark = _ROOFS[variety]
    x, y = 0.68 - 0.07 * variety, 0.42
    walls = _polygon((-x, -y), (x, -y), (x, y), (-x, y))
    return [
        Coat(walls, QColor(light)),
        Coat(_polygon((-x, y), (-x + 0.28, 0), (x - 0.28, 0), (x, -y), (x, y)), QColor(dark)),
        Coat(walls, line=pen("#46261a", 0.07)),
    ]


@cache
def tower() -> Art:
    return [Coat(oval(0, 0, 0.46, 0.46), QColor("#d8d2c0"), pen("#463f34", 0.08)), Coat(oval(0, 0, 0.2, 0.2), SHADOW)]


@cache
def tent() -> Art:
    front, side = ((-0.7, 0.45), (-0.22, -0.45), (0.26, 0.45)), ((-0.22, -0.45), (0.4, -0.52), (0.8, 0.3), (0.26, 0.45))
    edge = pen("#4a3823", 0.06)
    return [
        Coat(oval(0.25, 0.42, 0.8, 0.18), SHADOW),
        Coat(_polygon(*side), QColor("#d5c6a2"), edge),
        Coat(_polygon(*front), QColor("#faf3df"), edge),
        Coat(_polygon((-0.38, 0.45), (-0.22, -0.05), (-0.06, 0.45)), QColor("#8f2c22")),
    ]


@cache
def wave() -> Art:
    crests = _curves((-0.9, 0, -0.45, 0.42, 0, -0.08), (0, -0.08, 0.45, 0.42, 0.9, 0))
    return [Coat(crests, line=pen(faded("#ffffff", 0.7), 0.09))]


@cache
def summit() -> Art:
    return [Coat(_polygon((-0.42, 0.3), (0, -0.42), (0.42, 0.3)), QColor("#4a3520"))]


@cache
def pyramid() -> Art:
    art: Art = [Coat(_polygon((-0.9, -0.9), (1.2, -0.8), (1.2, 1.2), (-0.8, 1.2)), SHADOW)]
    corners = (-1, -1), (1, -1), (1, 1), (-1, 1)
    for side, colour in enumerate(("#e9d39c", "#b08f55", "#8f7040", "#f6e7bd")):
        art.append(Coat(_polygon(corners[side], corners[(side + 1) % 4], (0, 0)), QColor(colour), pen("#4a3823", 0.03)))
    return art
