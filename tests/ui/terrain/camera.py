"""Synthetic photos of a table, from a pinhole camera whose sums owe nothing to Castrum's."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageIOHandler, QImageWriter, QPainter, QPolygonF, QTransform
from PySide6.QtTest import QTest

from suite.terrain.geometry import Board, points_of
from suite.terrain.perspective import Perspective
from suite.terrain.survey import Piece
from tests.ui.driving import LEFT, drag, settle

FELTS = {"woods": "#24491f", "marsh": "#4f7f86", "river": "#3f7fc0", "road": "#d8c090", "bua": "#a0523a"}
CORNERS = (0, 0), (60, 0), (60, 60), (0, 60)


class Camera:
    """Looks at the middle of the board from the south, tilted so far from straight down, and rolled."""

    def __init__(self, tilt=35, swing=8, roll=3, size=(3200, 2400)):
        self.size, (tilt, swing, roll) = size, np.radians((tilt, swing, roll))
        back = np.array([math.sin(tilt) * math.sin(swing), -math.sin(tilt) * math.cos(swing), math.cos(tilt)])
        right = np.array([math.cos(swing), math.sin(swing), 0])
        up = np.cross(back, right)
        self._eye = np.array([30, 30, 0]) + 110 * back
        self._axes = math.cos(roll) * right + math.sin(roll) * up, math.cos(roll) * up - math.sin(roll) * right, -back

    def sees(self, point):
        right, up, ahead = (axis @ (np.array([*point, 0]) - self._eye) for axis in self._axes)
        focus = 1.3 * min(self.size)
        return QPointF(self.size[0] / 2 + focus * right / ahead, self.size[1] / 2 - focus * up / ahead)

    def shoot(self, layout, path, is_on_its_side=False):
        image = QImage(QSize(*self.size), QImage.Format.Format_RGB32)
        image.fill(QColor("#7b6248"))
        board = Board(*layout.board)
        grounds = [(Piece(each, board).ground.intersection(board.shape), each.kind) for each in layout.bottom_to_top()]
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for ground, kind in [(board.shape, "board"), *grounds]:
                painter.setBrush(QColor("#7fa650" if kind == "board" else FELTS.get(kind, "#b39558")))
                painter.drawPolygon(QPolygonF([self.sees(point) for point in points_of(ground)]))
        writer = QImageWriter(str(path))
        if is_on_its_side:  # as a phone saves it: the pixels unturned, and a note of how to turn them
            image = image.transformed(QTransform().rotate(-90))
            writer.setTransformation(QImageIOHandler.Transformation.TransformationRotate90)
        assert writer.write(image)
        return path

    def click_corners(self, bench, order=(0, 1, 2, 3)):
        """On the nearest pixel of the screen."""
        view = bench.corners.view
        scale = view.scene().itemsBoundingRect().width() / self.size[0]
        for number in order:
            QTest.mouseClick(view.viewport(), LEFT, pos=view.mapFromScene(self.sees(CORNERS[number]) * scale))
            settle()

    def aim_at_corners(self, bench, order):
        """As the screen advises: with the button held, until the magnifier, which enlarges five times, shows it."""
        view = bench.corners.view
        scale = view.scene().itemsBoundingRect().width() / self.size[0]
        for number in order:
            exact = view.viewportTransform().map(self.sees(CORNERS[number]) * scale)
            pressed = exact.toPoint()
            drag(view.viewport(), pressed, pressed + ((exact - pressed.toPointF()) * 5).toPoint(), steps=1)

    def on_screen(self, point, bench):
        """Where on the editor's table the backdrop shows a point of the real one."""
        layout, seen = bench.editor.layout, self.sees(point) * min(1, 2400 / max(self.size))
        return Perspective(layout.photo.corners, layout.board).on_table(((seen.x(), seen.y()),))[0]
