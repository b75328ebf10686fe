"""A position whose elements can be dragged, and that is judged again at every step."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from suite.drawing.inks import on_screen
from suite.drawing.judge import goal_of, paint_ruling, scene_of_action
from suite.engine.plane import Point, Pose, direction
from suite.engine.table import Drawing, Grip, Ink, Piece
from suite.engine.text import _
from suite.games.dba.judging.position import Position
from suite.games.dba.judging.questions import judge
from suite.ui.table.field import ARROWS, SWINGS, FieldView, Handle
from suite.ui.table.gestures import Tape, spun_to, swung
from suite.ui.terrain.sights import paint_sight

_STRIDE = 5  # cm, for the cross-hairs with Ctrl


class JudgeView(FieldView):
    judged = Signal()  # the ruling or the selection is new
    moved = Signal(object, object)  # a Position to keep, and the gesture that made it

    def __init__(self, position: Position) -> None:
        super().__init__(position.ground)
        self.setAccessibleName(_("Position"))
        self.house_values: Mapping[str, int] = {}
        self.selected, self._before = "", position  # as it stood when a drag began
        self.tape: Tape | None = None
        self._aim: Point | None = None  # the cross-hairs, while the keys are measuring
        self._is_unrolling = False  # the tape's end follows them
        self._drag: Callable[[Point], Pose] | None = None
        self.show_position(position)

    def show_position(self, position: Position) -> None:
        self.position, self.ruling = position, judge(position, self.house_values)
        self.show_ground(position.ground)
        self.show_pieces(self.ruling.pieces)
        self.viewport().update()
        self.judged.emit()

    def close_in(self, margin: float) -> None:
        self.set_subject(scene_of_action(self.position, self.ruling, margin))

    def select(self, element: str) -> None:
        self.selected = element
        self.viewport().update()
        self.judged.emit()

    @property
    def _movable(self) -> list[Piece]:
        return [*filter(None, [goal_of(self.position, self.ruling)]), *self.ruling.pieces]

    @property
    def _held(self) -> Piece | None:
        return next((each for each in self._movable if each.id == self.selected), None)

    def handles(self) -> list[Handle]:
        return self.handles_of(held, (Grip.SPIN,)) if (held := self._held) else []

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        painter.setFont(self.font())
        if held := self._held:
            self.paint_edge(painter, held)
        paint_ruling(painter, self.position, self.ruling)
        if held:
            self.paint_handles(painter, self.handles(), held.pose.facing)
        if self.tape:
            self.paint_labelled(painter, [Drawing(Ink.MEASURE, (self.tape.start, self.tape.end))])
        if self._aim:
            at = painter.transform().map(on_screen(self._aim))
            painter.resetTransform()
            paint_sight(painter, at, 16)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        start, held, goal = self.point_of(event), self._held, goal_of(self.position, self.ruling)
        self.setFocus()
        self.put_the_tape_away()
        self._before = self.position
        if event.button() != Qt.MouseButton.LeftButton:
            super().mousePressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.tape = Tape(start)
        elif held and self.handle_at(self.handles(), start):
            self._drag = lambda to: spun_to(held, to)
        elif piece := goal if goal and goal.box.holds(start) else self.piece_at(start):
            # It starts from where the player put it, which for a garrison is not where it is drawn.
            pose = placed.pose if (placed := self.position.get(piece.id)) else piece.pose
            self._drag = lambda to: pose.shifted((to[0] - start[0], to[1] - start[1]), 1)
            self.select(piece.id)
        else:
            self.select("")
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            snaps = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
            self.show_position(self._before.moving(self.selected, self._drag(self.point_of(event)), snaps))
        elif self.tape and event.buttons() & Qt.MouseButton.LeftButton:
            self.tape.move(self.point_of(event))
            self.viewport().update()
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag = self._drag, None
        if drag:
            self.moved.emit(self.position, None)
        super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, held, ids = Qt.Key(event.key()), self._held, [each.id for each in self._movable]
        step = 0.2 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
        if self._aim and key in ARROWS:
            is_far = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            self._aim_at(Pose(*self._aim, ARROWS[key]).world(0, _STRIDE if is_far else 1 if step == 1 else 0.1))
        elif self._aim and key == Qt.Key.Key_Space:
            self._set_an_end(self._aim)
        elif key == Qt.Key.Key_M and not self._aim:
            middle = self.mapToScene(self.viewport().rect().center())
            self._aim_at(held.pose.point if held else (middle.x(), -middle.y()))
        elif key in (Qt.Key.Key_M, Qt.Key.Key_Escape):
            self.put_the_tape_away()
        elif key == Qt.Key.Key_N and ids:
            self.put_the_tape_away()
            self.select(ids[(ids.index(self.selected) + 1) % len(ids) if held else 0])
        elif held and key in ARROWS:
            self._nudge(held.pose.shifted(direction(ARROWS[key]), step / 2))
        elif held and key in SWINGS:
            self._nudge(swung(held, Grip.SPIN, SWINGS[key] * step))
        elif held and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._nudge(held.pose, snaps=True)
        else:
            super().keyPressEvent(event)

    def _aim_at(self, place: Point) -> None:
        self._aim = min(max(place[0], 0), self.ground.width), min(max(place[1], 0), self.ground.depth)
        if self.tape and self._is_unrolling:
            self.tape.move(self._aim)
        self.ensureVisible(QRectF(on_screen(self._aim), on_screen(self._aim)), 20, 20)
        self.viewport().update()

    def _set_an_end(self, place: Point) -> None:
        self._is_unrolling = not self._is_unrolling
        if self._is_unrolling:
            self.tape = Tape(place)
        self.viewport().update()

    def put_the_tape_away(self) -> None:
        self.tape, self._aim, self._is_unrolling = None, None, False
        self.viewport().update()

    def _nudge(self, to: Pose, snaps: bool = False) -> None:
        self.show_position(self.position.moving(self.selected, to, snaps))
        self.moved.emit(self.position, self.selected)
