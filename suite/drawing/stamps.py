"""Small pictures that a map repeats. On a screen each is drawn once and then copied; on paper they stay lines."""

import math
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPaintEngine, QPainter

from suite.drawing.style import saved
from suite.engine.memos import remembered

_LARGEST = 160  # pixels to a unit; any closer, few are in view


class Stamp(NamedTuple):
    paint: Callable[[QPainter, Any], None]  # about the origin
    subject: Hashable
    width: float
    height: float


def pixels_per_unit(painter: QPainter) -> float:
    return abs(painter.deviceTransform().m11())


def way_up(painter: QPainter) -> int:
    """-1 if the painter is turned half round."""
    return -1 if painter.deviceTransform().m11() < 0 else 1


def paint_stamps(painter: QPainter, stamps: Iterable[tuple[QPointF, Stamp]]) -> None:
    """Each is upright, even if the painter is turned half round."""
    pixels, way, to_device = pixels_per_unit(painter), way_up(painter), painter.deviceTransform()
    if painter.paintEngine().type() != QPaintEngine.Type.Raster or pixels > _LARGEST:
        for at, stamp in stamps:
            with saved(painter):
                painter.translate(at)
                painter.scale(way, way)
                stamp.paint(painter, stamp.subject)
        return
    with saved(painter):
        painter.setTransform(to_device.inverted()[0], combine=True)
        for at, stamp in stamps:
            image, middle = _image(stamp, round(pixels, 1)), to_device.map(at)
            painter.drawImage(round(middle.x()) - image.width() // 2, round(middle.y()) - image.height() // 2, image)


@remembered(400)
def _image(stamp: Stamp, pixels: float) -> QImage:
    half_width, half_height = (math.ceil(side * pixels / 2) + 1 for side in (stamp.width, stamp.height))
    image = QImage(2 * half_width, 2 * half_height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter, saved(painter):
        painter.translate(half_width, half_height)
        painter.scale(pixels, pixels)
        stamp.paint(painter, stamp.subject)
    return image.copy()  # an image that has been painted on keeps its paint engine, of some 160 kB
