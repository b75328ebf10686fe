"""The map on the drawing board: turns mouse and key events into gestures."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QGraphicsView

from suite.campaign.design.parts import near_sheet, with_new_handle
from suite.campaign.map import CampaignMap, Point
from suite.drawing.campaign_map import map_bounds
from suite.drawing.campaign_map.country import paint_country
from suite.drawing.campaign_map.sheet import paint_over_country
from suite.drawing.campaign_start import paint_start_cities
from suite.engine.text import _
from suite.ui.campaign_editor import keys, overlay
from suite.ui.campaign_editor.editor import Editor
from suite.ui.campaign_editor.gestures import Gesture, Hand, Place, begin
from suite.ui.campaign_editor.picking import handle_at
from suite.ui.campaign_editor.tools import SELECT
from suite.ui.canvas import Canvas

_LEFT, Key = Qt.MouseButton.LeftButton, Qt.Key
_CROSS_STEP = 5


class MapBoard(Canvas):
    name_wanted = Signal()  # of what was just put down

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._gesture: Gesture | None = None
        self._cross: Point | None = None
        self._size: tuple[float, float] | None = None
        self._country: CampaignMap | None = None
        self._seen = editor.chart
        # The country is slow to paint, so it waits until the typing or the nudging has stopped.
        self._catching_up = QTimer(self, singleShot=True, interval=60)
        self._catching_up.timeout.connect(self._catch_up)
        self.setAccessibleName(_("Campaign map"))
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)

    def refresh(self) -> None:
        editor, chart = self._editor, self._editor.chart
        if self._gesture and (self._gesture.tool != editor.tool or chart is not self._seen):
            self._gesture = None  # what it began with is gone
        if editor.tool == SELECT:
            self._cross = None
        if chart.size != self._size:
            self._size = chart.size
            self.set_subject(map_bounds(chart).adjusted(-4, -4, 4, 4))
            self._country = self._country_now()
            self.set_backdrop(paint_country, self._country)
        elif chart is not self._seen:
            self._catching_up.start()
        self._seen = chart
        self.viewport().setCursor(Qt.CursorShape.CrossCursor if editor.tool.layer else Qt.CursorShape.ArrowCursor)
        self.viewport().update()

    def start_afresh(self) -> None:
        self._size = None

    def _country_now(self) -> CampaignMap:
        chart = self._editor.chart
        return replace(chart, zones=tuple(replace(zone, value=0) for zone in chart.zones), credits="")

    def _catch_up(self) -> None:
        if (country := self._country_now()) != self._country:
            self._country = country
            self.change_backdrop(paint_country, country)

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        editor, gesture, dot = self._editor, self._gesture, 1 / self.pixels_per_unit
        chart = gesture.draft if gesture else editor.chart
        paint_over_country(painter, chart)
        paint_start_cities(painter, replace(editor.tables, map=chart))
        overlay.paint_faults(painter, chart, editor.findings, dot)
        if editor.part:
            overlay.paint_selection(painter, chart, editor.part, editor.handle, dot)
        if gesture:
            overlay.paint_trail(painter, gesture.trail, dot)
        if self._cross:
            overlay.paint_cross(painter, self._cross, dot)

    # The mouse

    def _hand(self, event: QMouseEvent) -> Hand:
        at = self.scene_point(event)
        return Hand((at.x(), at.y()), 1 / self.pixels_per_unit)

    def _press(self, hand: Hand) -> None:
        if self._gesture:
            self._gesture.press(hand)
        else:
            self._gesture = begin(self._editor, hand)
        self._tidy_up()

    def _release(self, hand: Hand) -> None:
        if gesture := self._gesture:
            gesture.release(hand)
            self._tidy_up()
            if isinstance(gesture, Place) and gesture.wants_a_name:
                self.name_wanted.emit()

    def _tidy_up(self) -> None:
        if self._gesture and self._gesture.is_over:
            self._gesture = None
        self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._cross = None
        if event.button() == _LEFT:
            self._press(self._hand(event))
        if event.button() != _LEFT or self._gesture is None:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._gesture and Qt.MouseButton.MiddleButton not in event.buttons():
            self._gesture.move(self._hand(event))
            self.viewport().update()
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == _LEFT:
            self._release(self._hand(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        editor, hand = self._editor, self._hand(event)
        if event.button() != _LEFT:
            self.mousePressEvent(event)
        elif self._gesture:
            self._gesture.finish()
            self._tidy_up()
        elif editor.tool == SELECT and (part := editor.part):
            chart, handle = with_new_handle(editor.chart, part, hand.at)
            if handle is None:
                self.name_wanted.emit()
            elif handle_at(editor.chart, part, hand.at, hand.reach) is None:
                editor.redraw(chart, _("Add a point"))
                editor.select(part, handle if editor.chart == chart else None)

    # The keyboard: with a drawing tool, a cross stands in for the pointer

    def keyPressEvent(self, event: QKeyEvent) -> None:
        editor, gesture, key = self._editor, self._gesture, event.key()
        if editor.tool.layer and key in (*keys.ARROWS, Key.Key_Space):
            self._steer_cross(event)
        elif gesture and key == Key.Key_Escape:
            self._gesture = None
        elif gesture and key in (Key.Key_Return, Key.Key_Enter):
            gesture.finish()
        elif gesture and key in (Key.Key_Backspace, Key.Key_Delete):
            gesture.take_back()
        elif key == Key.Key_F2:
            self.name_wanted.emit()
        elif gesture or not keys.press(editor, event):
            super().keyPressEvent(event)
        self._tidy_up()

    def _steer_cross(self, event: QKeyEvent) -> None:
        middle = self.mapToScene(self.viewport().rect().center())
        (x, y), (across, down) = self._cross or (middle.x(), middle.y()), keys.ARROWS.get(event.key(), (0, 0))
        step = 1 if Qt.KeyboardModifier.ShiftModifier in event.modifiers() else _CROSS_STEP
        self._cross = near_sheet(self._editor.chart, (x + across * step, y + down * step), _CROSS_STEP)
        hand = Hand(self._cross, min(1 / self.pixels_per_unit, 0.3))
        if event.key() == Key.Key_Space:
            self._press(hand)
            self._release(hand)
        else:
            self.ensureVisible(QRectF(QPointF(*hand.at), QPointF(*hand.at)), 0, 0)
            if self._gesture:
                self._gesture.move(hand)
