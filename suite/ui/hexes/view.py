"""The map in the editor. It shows the scenario, and hands the mouse and the keys to gestures."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QImage, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QGraphicsView

from suite.drawing.art import square
from suite.drawing.hex_board import bounds_of
from suite.drawing.hex_scenario import paint_set_up, paint_tag, paint_tracing, placing
from suite.drawing.hex_signs import HEXAGON
from suite.drawing.stamps import Stamp, paint_stamps
from suite.drawing.style import AMBER, INK, RED, faded, pen
from suite.engine.hexes import Hex, hex_under
from suite.engine.text import _
from suite.hexes import editing, lines
from suite.hexes.editing import Line
from suite.hexes.lines import Spot
from suite.hexes.model import HexScenario, Tracing
from suite.ui.canvas import Canvas
from suite.ui.hexes.editor import Editor, Job
from suite.ui.hexes.gestures import GRIPS, FitPicture, Gesture, fitted, gesture_at

Key, Button = Qt.Key, Qt.MouseButton
_ARROWS = {Key.Key_Up: (0, -1), Key.Key_Down: (0, 1), Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0)}
_KEYPAD = "631479"  # the neighbours of a hex, clockwise from the east, as they lie round the 5
_GRIP = 7  # pixels
_NUDGE = 0.05
_GLOW = QColor("#ffd21f")


@dataclass(frozen=True, eq=False)
class _Look:
    scenario: HexScenario
    image: QImage | None


def _paint_look(painter: QPainter, look: _Look) -> None:
    tracing, image = look.scenario.picture, look.image
    paint_set_up(painter, look.scenario, (lambda on: paint_tracing(on, tracing, image)) if tracing and image else None)


class MapView(Canvas):
    hovered = Signal()
    picked = Signal()  # a hex was clicked to see what is in it

    def __init__(self, editor: Editor, image_of: Callable[[Tracing], QImage | None]) -> None:
        super().__init__()
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setAccessibleName(_("Map"))
        self._editor, self._image_of = editor, image_of
        self._look: _Look | None = None
        self._framed: object = None
        self._gesture: Gesture | None = None
        self.pointer: Spot | None = None
        editor.changed.connect(self._refresh)
        editor.previewed.connect(self._refresh)
        editor.pointed.connect(self._bring_into_view)

    def _refresh(self) -> None:
        editor, scenario = self._editor, self._editor.shown
        tracing, is_fitting = scenario.picture, editor.tool is Job.PICTURE
        if self._gesture and self._gesture.before is not editor.scenario:  # undone in the middle of a drag
            self._gesture = None
        image = self._image_of(tracing) if tracing and (editor.shows_picture or is_fitting) else None
        if not (self._look and self._look.scenario is scenario and self._look.image is image):
            self._look = _Look(scenario, image)
            self.set_backdrop(_paint_look, self._look)
        if self._framed != (framed := (scenario.map.size, is_fitting)):
            self._framed, subject = framed, bounds_of(scenario.map).adjusted(-0.15, -0.15, 0.15, 0.15)
            if tracing and is_fitting:
                subject |= placing(tracing).mapRect(square(QPointF(), 1.06))
            self.set_subject(subject)
        self.viewport().setCursor(
            Qt.CursorShape.ArrowCursor if editor.tool is Job.SELECT else Qt.CursorShape.CrossCursor
        )
        self.viewport().update()

    def _bring_into_view(self) -> None:
        if place := self._editor.place:
            box = square(QPointF(*place.centre), 1)
            if not self.mapToScene(self.viewport().rect()).boundingRect().contains(box):
                self.ensureVisible(box)

    # What is drawn over the map

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        editor, pixel = self._editor, 1 / self.pixels_per_unit
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if editor.tool is Job.PICTURE and editor.shown.picture:
            self._paint_grips(painter, editor.shown.picture, pixel)
            return
        if self.pointer and hex_under(*self.pointer) in editor.shown.map:
            painter.setPen(pen(faded(INK, 0.7), 2 * pixel))
            if editor.tool in (Line.STREAM, Line.RAMPART):
                one, other = map(lines.middle, lines.ends(lines.edge_near(self.pointer)))
                painter.setPen(pen(faded(INK, 0.7), 4 * pixel))
                painter.drawLine(QLineF(*one, *other))
            else:
                painter.drawPolygon(HEXAGON.translated(*hex_under(*self.pointer).centre))
        if editor.place and not self._gesture:
            weight = 0.4 if editor.tool is Job.LABEL else 1  # or it would hide the name as it is typed
            for colour, width in ((INK, 5), (_GLOW if self.hasFocus() else QColor("white"), 3)):
                painter.setPen(pen(faded(colour, weight), weight * width * pixel))
                painter.drawPolygon(HEXAGON.translated(*editor.place.centre))
        self._paint_findings(painter, pixel)

    def _paint_findings(self, painter: QPainter, pixel: float) -> None:
        board, findings = self._editor.scenario.map, reversed(self._editor.findings)
        marked = {board.named(name): RED if each.is_error else AMBER for each in findings for name in each.about}
        for place, colour in (each for each in marked.items() if each[0] != self._editor.place):
            for ink in (pen("white", 4 * pixel), pen(colour, 2.5 * pixel, Qt.PenStyle.DashLine)):
                painter.setPen(ink)
                painter.drawPolygon(HEXAGON.translated(*place.centre))
        signs = (
            (at, Stamp(paint_tag, ("!" if ink == RED else "?", ink.name()), 0.5, 0.5)) for at, ink in marked.items()
        )
        paint_stamps(painter, ((QPointF(*at.centre) + QPointF(0.42, 0.3), sign) for at, sign in signs))

    def _paint_grips(self, painter: QPainter, tracing: Tracing, pixel: float) -> None:
        corners = [placing(tracing).map(QPointF(*each)) for each in GRIPS]
        painter.setPen(pen(RED, 2 * pixel))
        painter.drawPolygon(corners)
        painter.setBrush(QColor("white"))
        for corner in corners:
            painter.drawEllipse(corner, _GRIP * pixel, _GRIP * pixel)

    # The mouse

    def _spot(self, event: QMouseEvent) -> Spot:
        point = self.scene_point(event)
        return point.x(), point.y()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        editor, spot, is_erasing = self._editor, self._spot(event), event.button() == Button.RightButton
        if self._gesture:
            return
        if event.button() == Button.LeftButton and editor.tool is Job.PICTURE:
            self._gesture = FitPicture(editor, spot, 2 * _GRIP / self.pixels_per_unit)
        elif event.button() == Button.LeftButton or (is_erasing and editor.tool is not Job.SELECT):
            self._gesture = gesture_at(editor, spot, is_erasing)
            if not self._gesture:
                editor.select(hex_under(*spot))
            if editor.tool is Job.SELECT:
                self.picked.emit()
        if self._gesture:
            editor.preview(self._gesture.scenario)
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Two quick clicks are two clicks."""
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer = self._spot(event)
        if self._gesture:
            self._gesture.move(self.pointer)
            self._editor.preview(self._gesture.scenario)
        else:
            super().mouseMoveEvent(event)
        self.hovered.emit()
        self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        gesture, self._gesture = self._gesture, None
        if gesture:
            gesture.finish()

    def leaveEvent(self, event: QEvent) -> None:
        self.pointer = None
        self.hovered.emit()
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._give_up()
        super().focusOutEvent(event)

    def _give_up(self) -> None:
        self._gesture = None
        self._editor.preview(self._editor.scenario)

    # The keys

    def keyPressEvent(self, event: QKeyEvent) -> None:
        editor, key = self._editor, event.key()
        arrow = next((way for each, way in _ARROWS.items() if each == key), None)
        is_dragging = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if key == Key.Key_Escape:
            self._give_up() if self._gesture else editor.choose(Job.SELECT)
        elif self._gesture:
            return
        elif arrow and editor.tool is Job.PICTURE:
            self._nudge(arrow, is_dragging)
        elif arrow:
            self._step(arrow, is_dragging)
        elif (
            editor.place and key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space) and not isinstance(editor.tool, Line)
        ):
            self._use(editor.place)
        elif editor.place and key in (Key.Key_Delete, Key.Key_Backspace):
            self._erase(editor.place)
        elif editor.place and isinstance(editor.tool, Line) and event.text() and event.text() in _KEYPAD:
            self._draw(editor.tool, editor.place, editor.place.neighbours()[_KEYPAD.index(event.text())])
        else:
            super().keyPressEvent(event)

    def _step(self, arrow: tuple[int, int], is_dragging: bool) -> None:
        editor, board = self._editor, self._editor.scenario.map
        if not (here := editor.place):
            editor.point_at(board.hexes[len(board.hexes) // 2])
        elif 0 <= (row := here.row + arrow[1]) < len(board.rows):
            there = Hex(row, min(max(here.column + arrow[0], 0), len(board.rows[row]) - 1))
            if is_dragging:
                self._use(here, there)
            editor.point_at(there, editor.unit if is_dragging else None)

    def _use(self, place: Hex, to: Hex | None = None, is_erasing: bool = False) -> None:
        if gesture := gesture_at(self._editor, place.centre, is_erasing):
            gesture.move((to or place).centre)
            gesture.finish()

    def _erase(self, place: Hex) -> None:
        editor = self._editor
        if isinstance(editor.tool, Line):
            edges = [(place, other) for other in place.neighbours()]
            editor.edit(editing.lined(editor.scenario, editor.tool, edges, is_there=False), _("Erase"))
        else:
            self._use(place, is_erasing=True)

    def _draw(self, line: Line, place: Hex, other: Hex) -> None:
        """A road goes on from where it has got to."""
        self._editor.edit(editing.toggled(self._editor.scenario, line, (place, other)), _("Draw a line"))
        if line is Line.ROAD and other in self._editor.scenario.map:
            self._editor.point_at(other)

    def _nudge(self, arrow: tuple[int, int], is_stretching: bool) -> None:
        scenario, by = self._editor.scenario, QPointF(*arrow) * _NUDGE
        assert scenario.picture
        centre, (width, height) = QPointF(*scenario.picture.centre), scenario.picture.size
        if is_stretching:
            picture = fitted(scenario.picture, centre, (width + 2 * by.x(), height - 2 * by.y()))
        else:
            picture = fitted(scenario.picture, centre + by, (width, height))
        self._editor.edit(replace(scenario, picture=picture), _("Fit the picture"), "nudge")
