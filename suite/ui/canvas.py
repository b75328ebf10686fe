"""A view of a map or a table: wheel to zoom, drag to pan."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QHideEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QGraphicsView, QStyleOptionGraphicsItem, QWidget

from suite.engine.text import _
from suite.ui.theme import theme
from suite.ui.widgets import frame, row, set_look, tool_button

_CLOSEST, _FARTHEST = 12.0, 0.6  # times the scale that fits
_STEP = 1.2
_EASEL = ThreadPoolExecutor(1)

Backdrop = tuple[Callable[[QPainter, Any], None], Hashable]


@lru_cache(maxsize=3)
def _picture(backdrop: Backdrop, surround: str, size: QSize, ratio: float, transform: QTransform) -> QImage:
    """Cached across views, since each viewer of a campaign gets a new one of the same map."""
    image = QImage(size * ratio, QImage.Format.Format_RGB32)  # opaque, so that it is copied and not blended
    image.setDevicePixelRatio(ratio)
    image.fill(QColor(surround))
    paint, subject = backdrop
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(transform)
        paint(painter, subject)
    return image.copy()  # without its paint engine, whose buffers take as much again


class Layer(QGraphicsItem):
    """Painted by a function, and again only after `update`."""

    def __init__(self, bounds: QRectF, paint: Callable[[QPainter], None]) -> None:
        super().__init__()
        self._bounds, self._paint = bounds, paint
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        self._paint(painter)


class Canvas(QGraphicsView):
    """Keeps its subject fitted until the user zooms or pans.

    The middle button always pans, and so does any left press that a subclass passes up to here.
    """

    zoomed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setScene(QGraphicsScene(self))
        self._subject = QRectF(0, 0, 1, 1)
        self._is_fitted, self._is_still = True, False
        self._pan_from: QPoint | None = None
        self._backdrop: Backdrop | None = None
        self._surround = theme().backdrop
        self._coming: tuple[Backdrop, Future[QImage]] | None = None
        self._lookout = QTimer(self, interval=30)
        self._lookout.timeout.connect(self._show_if_painted)
        # While the user zooms or pans, earlier pictures are stretched: the first, and over it the last.
        self._pictures: list[tuple[QImage, QTransform]] = []
        self._sharpener = QTimer(self, singleShot=True, interval=120)
        self._sharpener.timeout.connect(self._sharpen)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # the backdrop covers all of it
        self.setMouseTracking(True)
        self.setAcceptDrops(False)  # files dropped here are the window's
        self._zoomer = frame(
            row(
                tool_button("minus", _("Zoom out (-)"), lambda: self.zoom(1 / _STEP**2), 16),
                tool_button("fit", _("Fit to the window (0)"), self.fit, 16),
                tool_button("plus", _("Zoom in (+)"), lambda: self.zoom(_STEP**2), 16),
                margin=2,
                spacing=0,
            ),
            "card",
        )
        self._zoomer.setParent(self)

    def hold_still(self) -> None:
        """For a picture on a page, where the wheel is the page's."""
        self._is_still = True
        self._zoomer.hide()

    def give_up_zoomer(self) -> QWidget:
        """The zoom buttons, for a place where they hide no piece."""
        set_look(self._zoomer, "role", "")
        return self._zoomer

    def set_subject(self, subject: QRectF) -> None:
        """The part of the scene that Fit shows."""
        self._subject = subject
        room = max(subject.width(), subject.height()) * 2
        self.setSceneRect(subject.adjusted(-room, -room, room, room))
        self.fit()

    @property
    def pixels_per_unit(self) -> float:
        return abs(self.transform().m11())

    def scene_point(self, event: QMouseEvent | QWheelEvent) -> QPointF:
        """Finer than `mapToScene`, which rounds to whole pixels."""
        return self.viewportTransform().inverted()[0].map(event.position())

    def _fitting_scale(self) -> float:
        size = self.viewport().size()
        return max(min(size.width() / self._subject.width(), size.height() / self._subject.height()), 1e-3)

    def fit(self) -> None:
        factor = self._fitting_scale() / self.pixels_per_unit
        self.scale(factor, factor)
        self.centerOn(self._subject.center())
        self._is_fitted = True
        self.zoomed.emit()

    def zoom(self, factor: float, about: QPoint | None = None) -> None:
        about = self.viewport().rect().center() if about is None else about
        anchor, fitting = self.mapToScene(about), self._fitting_scale()
        factor = min(max(self.pixels_per_unit * factor, fitting * _FARTHEST), fitting * _CLOSEST) / self.pixels_per_unit
        self.scale(factor, factor)
        self._pan(about - self.mapFromScene(anchor))
        self.zoomed.emit()

    def _pan(self, by: QPoint) -> None:
        self._is_fitted = False
        self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() - by.x())
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() - by.y())

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()  # Qt would slide the old pixels along, with any label that keeps to the view's edge

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        if (surround := theme().backdrop) != self._surround:
            self._surround, self._pictures = surround, []
        if not self._pictures:
            self._sharpen()
        is_sharp = not self._pictures or self._pictures[-1][1] == self.viewportTransform()
        if not is_sharp:
            self._sharpener.start()
        may_fall_short = self._sharpener.isActive() or self.devicePixelRatio() % 1  # resized, or by part of a pixel
        if not (is_sharp and self._pictures) or may_fall_short:
            painter.fillRect(rect, QColor(surround))
        for image, transform in self._pictures[-1:] if is_sharp else self._pictures:
            painter.save()
            painter.setTransform(transform.inverted()[0], combine=True)
            painter.drawImage(0, 0, image)
            painter.restore()

    def set_backdrop(self, paint: Callable[[QPainter, Any], None], subject: Hashable) -> None:
        """What lies under the items and is slow to paint, such as a map."""
        self._lookout.stop()
        self._backdrop, self._coming, self._pictures = (paint, subject), None, []
        self.viewport().update()

    def change_backdrop(self, paint: Callable[[QPainter, Any], None], subject: Hashable) -> None:
        """The old one stays, and the window answers, while the new one is painted on a thread."""
        if self._coming:
            self._coming[1].cancel()
        shape = self.viewport().size(), self.devicePixelRatio(), self.viewportTransform()
        self._coming = (paint, subject), _EASEL.submit(_picture, (paint, subject), self._surround, *shape)
        self._lookout.start()

    def _show_if_painted(self) -> None:
        if self._coming and self._coming[1].done():
            self.set_backdrop(*self._coming[0])  # which finds the picture in the cache

    def _sharpen(self) -> None:
        if self._backdrop:
            transform = self.viewportTransform()
            shape = self.viewport().size(), self.devicePixelRatio(), transform
            self._pictures[1:] = [(_picture(self._backdrop, self._surround, *shape), transform)]
            self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._sharpener.start()
        if self._zoomer.parent() is self:
            self._zoomer.adjustSize()
            self._zoomer.move(self.width() - self._zoomer.width() - 8, self.height() - self._zoomer.height() - 8)
        if self._is_fitted:
            self.fit()

    def hideEvent(self, event: QHideEvent) -> None:
        self._pictures = []  # the last few are cached
        self._sharpener.stop()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._is_still:
            event.ignore()
        else:
            self.zoom(_STEP ** (event.angleDelta().y() / 120), event.position().toPoint())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() in (Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton):
            self._pan_from = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pan_from is None:
            super().mouseMoveEvent(event)
        elif (at := event.position().toPoint()) != self._pan_from:
            self._pan(at - self._pan_from)
            self._pan_from = at

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pan_from = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in ("+", "="):
            self.zoom(_STEP)
        elif event.text() == "-":
            self.zoom(1 / _STEP)
        elif event.text() == "0":
            self.fit()
        else:
            super().keyPressEvent(event)
