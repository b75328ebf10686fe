"""The board's four corners, clicked on a photo under a magnifier."""

import math
from collections.abc import Callable

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPixmap, QPolygonF
from PySide6.QtWidgets import QWidget

from suite.drawing.style import INK, RED, lettering, paint_lettering, pen, saved
from suite.engine.text import _, ngettext
from suite.terrain.layout import Point, Points
from suite.terrain.perspective import corners_flaw, in_order
from suite.ui.canvas import Canvas
from suite.ui.terrain.overlays import WHITE
from suite.ui.terrain.sights import GOLD, paint_sight
from suite.ui.widgets import button, column, frame, label, row, set_look

_POWER, _LENS, _GRIP = 5, 84, 14  # the lens's radius and a corner's reach are in pixels of the screen
_STRIDE = 20  # pixels of the photo
_STARTS = (0.2, 0.8), (0.8, 0.8), (0.8, 0.2), (0.2, 0.2)
_NUDGES = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


class PhotoView(Canvas):
    """A new corner follows the pointer at the magnifier's scale until it is let go, so it can be set very finely."""

    def __init__(self, changed: Callable[[bool], None]) -> None:
        """`changed` is told whether a corner was added."""
        super().__init__()
        self.setAccessibleName(_("Photo"))
        self.setViewportUpdateMode(Canvas.ViewportUpdateMode.FullViewportUpdate)
        self.viewport().setCursor(Qt.CursorShape.CrossCursor)
        self._changed, self._image = changed, QImage()
        self.clicks: list[Point] = []
        self.turns = 0  # from the edge nearest the camera to the defender's
        self._chosen, self._pointer = 0, QPointF()
        self._held: tuple[QPointF, QPointF, bool] | None = None  # the pointer and the corner at the press; is it new
        self._lens_at: QPointF | None = None

    @property
    def corners(self) -> Points:
        ring = in_order(tuple(self.clicks)) if len(self.clicks) == 4 else ()
        return ring[self.turns % 4 :] + ring[: self.turns % 4]

    def show_photo(self, image: QImage, corners: Points) -> None:
        self._image, self.clicks, self._chosen, self._lens_at = image, list(corners), 0, None
        self.turns = in_order(corners).index(corners[0]) if corners else 0
        self.scene().clear()
        self.scene().addPixmap(QPixmap.fromImage(image)).setTransformationMode(
            Qt.TransformationMode.SmoothTransformation
        )
        margin = max(image.width(), image.height()) / 50
        self.set_subject(QRectF(image.rect()).adjusted(-margin, -margin, margin, margin))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = self.scene_point(event)
        gaps = [math.dist(click, (at.x(), at.y())) * self.pixels_per_unit for click in self.clicks]
        is_new = min(gaps, default=math.inf) > _GRIP
        if event.button() != Qt.MouseButton.LeftButton or (is_new and len(self.clicks) == 4):
            super().mousePressEvent(event)
            return
        self.clicks += [(at.x(), at.y())] * is_new
        self._chosen = len(self.clicks) - 1 if is_new else gaps.index(min(gaps))
        self._held = at, QPointF(*self.clicks[self._chosen]), is_new
        self.mouseMoveEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._lens_at = self._pointer = self.scene_point(event)
        if self._held:
            pressed, corner, is_new = self._held
            is_fine = is_new or Qt.KeyboardModifier.ShiftModifier in event.modifiers()
            self._put(corner + (self._pointer - pressed) / (_POWER if is_fine else 1))
        else:
            super().mouseMoveEvent(event)
        self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if held := self._held:
            self._held = None
            self._changed(held[2])

    def leaveEvent(self, event: QEvent) -> None:
        self._lens_at = None
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.clicks and event.key() in _NUDGES:
            stride = _STRIDE if Qt.KeyboardModifier.ControlModifier in event.modifiers() else 1
            self._put(QPointF(*self.clicks[self._chosen]) + QPointF(*_NUDGES[Qt.Key(event.key())]) * stride)
        elif event.key() == Qt.Key.Key_Space and not self._held:
            self._take_next()
        elif self.clicks and event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete) and not self._held:
            del self.clicks[self._chosen]
            self._chosen = len(self.clicks) - 1
        else:
            super().keyPressEvent(event)
            return
        self._changed(False)

    def _take_next(self) -> None:
        """A new corner, as far as can be from the others; or the next one, once there are four."""
        if len(self.clicks) < 4:
            width, height = self._image.width(), self._image.height()
            starts = [(width * across, height * down) for across, down in _STARTS]
            self.clicks.append(max(starts, key=lambda at: min((math.dist(at, c) for c in self.clicks), default=0)))
            self._chosen = len(self.clicks) - 1
        else:
            self._chosen = (self._chosen + 1) % 4
        self._put(QPointF(*self.clicks[self._chosen]))

    def _put(self, at: QPointF) -> None:
        self.clicks[self._chosen], self._lens_at = (round(at.x(), 2), round(at.y(), 2)), at

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        to_screen = self.viewportTransform()
        with saved(painter):
            painter.resetTransform()
            ring = [to_screen.map(QPointF(*corner)) for corner in self.corners]
            if ring:
                painter.setPen(pen(RED if corners_flaw(self.corners) else GOLD, 1.5))
                painter.drawPolygon(QPolygonF(ring))
                words = lettering(_("Defender's edge"), QLineF(ring[0], ring[1]).center(), 15, bold=True)
                paint_lettering(painter, words, WHITE, INK, 4)
            for click in self.clicks:
                paint_sight(painter, to_screen.map(QPointF(*click)), 11)
            if self._lens_at is not None:
                self._paint_lens(painter, self._lens_at)

    def _paint_lens(self, painter: QPainter, at: QPointF) -> None:
        spot, middle = self.viewportTransform().map(at), QRectF(self.viewport().rect()).center()
        # Toward the middle, so that it is whole and never under the hand.
        away = QPointF(math.copysign(1, middle.x() - spot.x()), math.copysign(1, middle.y() - spot.y()))
        centre, glass = spot + away * _LENS * 1.1, QPainterPath()
        glass.addEllipse(centre, _LENS, _LENS)
        with saved(painter):
            painter.fillPath(glass, INK)
            painter.setClipPath(glass)
            painter.translate(centre)
            painter.scale(_POWER * self.pixels_per_unit, _POWER * self.pixels_per_unit)
            painter.drawImage(-at, self._image)
        painter.strokePath(glass, pen(INK, 5))
        painter.strokePath(glass, pen(WHITE, 2))
        paint_sight(painter, centre, 36)


class CornerPicker(QWidget):
    """The fourth click finishes, unless the corners are being set a second time."""

    def __init__(self, picked: Callable[[Points], None], remove: Callable[[], None]) -> None:
        super().__init__()
        self._picked, self._is_first_time = picked, True
        self.view = PhotoView(self._changed)
        self._title, self._advice = label(role="heading"), label(role="muted", wrap=True)
        self._turn = button(_("Next edge for the defender"), self._next_edge, "redo")
        self._done = button(_("Done"), self._finish, role="primary")
        controls = button(_("Start again"), self._clear), self._turn, button(_("Remove the photo"), remove), self._done
        bar = row(column(self._title, self._advice, spacing=0), *controls, margin=10)
        bar.setStretch(0, 1)
        self.setLayout(column(frame(bar, "bar"), self.view, spacing=0))
        self.setFocusProxy(self.view)

    def show_photo(self, image: QImage, corners: Points) -> None:
        self._is_first_time = not corners
        self.view.show_photo(image, corners)
        self._changed(False)

    def _changed(self, is_added: bool) -> None:
        left = 4 - len(self.view.clicks)
        flaw = "" if left else corners_flaw(self.view.corners)
        more = ngettext("Click {n} more corner of the board", "Click {n} more corners of the board", left).format(
            n=left
        )
        self._title.setText(
            _("Click the board's four corners") if left == 4 else more if left else _("The board's corners")
        )
        advice = _(
            "In any order, on the playing surface. Keep the button down to aim finely; arrows nudge the last one."
        )
        advice = advice if left else _("Drag a corner to move it; with Shift it moves finely.")
        keys = _("Keys: Space for the next corner, arrows to move it (far with Ctrl), and Enter when done.")
        self._advice.setText(f"{flaw or advice}\n{keys}")
        set_look(self._advice, "role", "error" if flaw else "muted")
        for control in (self._turn, self._done):
            control.setEnabled(not left and not flaw)
        self.view.viewport().update()
        if is_added and self._is_first_time and not left and not flaw:
            self._finish()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._done.click()
        else:
            super().keyPressEvent(event)

    def _finish(self) -> None:
        self._picked(self.view.corners)

    def _clear(self) -> None:
        self.view.clicks = []
        self._changed(False)

    def _next_edge(self) -> None:
        self.view.turns += 1
        self._changed(False)
