"""The campaign map on screen, where orders are given by clicking a flag and then a zone."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QToolTip

from suite.campaign import briefing, movement, words
from suite.campaign.actions import Flee
from suite.campaign.annals import Track
from suite.campaign.map import CampaignMap, Zone
from suite.campaign.state import Flag
from suite.drawing.campaign_map import map_bounds, paint_map, paint_target, zone_rect
from suite.drawing.campaign_position import flag_places, paint_position, paint_tracks
from suite.engine.text import _
from suite.ui.campaign.chair import Chair
from suite.ui.campaign.orders import OrderBook
from suite.ui.canvas import Canvas, Layer
from suite.ui.widgets import tooltip


class MapView(Canvas):
    zone_clicked = Signal(str)

    def __init__(self, chair: Chair, book: OrderBook) -> None:
        super().__init__()
        self._chair, self._book = chair, book
        self.setAccessibleName(_("Campaign map"))
        self._chart: CampaignMap = chair.view.tables.map
        self._flags: tuple[Flag, ...] = ()
        self.places: dict[str, QRectF] = {}
        self._marches: tuple[Track, ...] = ()
        self._pressed: Flag | None = None
        bounds = map_bounds(self._chart)
        self._position = Layer(bounds, self._paint_position)
        self.scene().addItem(self._position)
        self.set_subject(bounds.adjusted(-2, -2, 2, 2))
        self.set_backdrop(paint_map, self._chart)
        book.changed.connect(self.refresh)

    def refresh(self) -> None:
        view = self._chair.view
        if view.tables.map != self._chart:
            self._chart = view.tables.map
            self.set_backdrop(paint_map, self._chart)
        if view.board.flags != self._flags:
            self._flags, self.places = view.board.flags, flag_places(view)
            self._marches = self._chair.last_marches()
        self._position.update()

    def _paint_position(self, painter: QPainter) -> None:
        view, selected = self._chair.view, self._book.selected
        paint_tracks(painter, view.tables, self._marches, 0.35)
        for route in movement.routes(view.tables, selected) if selected else ():
            paint_target(painter, self._chart, route[-1])
        for question in (each for each in self._chair.questions if self._chair.may_speak_for(each.seat)):
            for choice in question.choices:
                if isinstance(choice.action, Flee):
                    paint_target(painter, self._chart, choice.action.refuge)
        paint_position(painter, view, self.places, self._book.all_orders(), selected.id if selected else "")

    def _flag_at(self, point: QPointF) -> Flag | None:
        return next((flag for flag in self._chair.view.board.flags if self.places[flag.id].contains(point)), None)

    def _zone_at(self, point: QPointF) -> Zone | None:
        return next((zone for zone in self._chart.zones if zone_rect(self._chart, zone.id).contains(point)), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, selected = self.scene_point(event), self._book.selected
        flag, zone = self._flag_at(point), self._zone_at(point)
        if event.button() != Qt.MouseButton.LeftButton:
            super().mousePressEvent(event)
        elif (
            flag
            and self._book.commands(flag)
            and not (selected and selected.side != flag.side and self._book.reaches(flag.zone))
        ):
            self._pressed = flag
            self._book.select(flag)
        elif selected and (flag or zone):
            self._book.send_selected(flag.zone if flag else zone.id if zone else "")  # an enemy's flag means its zone
        elif zone:
            self.zone_clicked.emit(zone.id)
        else:
            super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A flag may also be dragged to its zone."""
        point, pressed, self._pressed = self.scene_point(event), self._pressed, None
        zone = self._zone_at(point)
        if pressed and zone and not self.places[pressed.id].contains(point):
            self._book.send_selected(zone.id)
        super().mouseReleaseEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self.scene_point(event)
        flag, zone = self._flag_at(point), self._zone_at(point)
        is_live = (flag and self._book.commands(flag)) or (zone and self._book.reaches(zone.id))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if is_live else Qt.CursorShape.ArrowCursor)
        super().mouseMoveEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._book.select(None)
        else:
            super().keyPressEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            text = self.describe(self.mapToScene(event.pos()))
            QToolTip.showText(event.globalPos(), text and tooltip(text), self)
            return True
        return super().viewportEvent(event)

    def describe(self, point: QPointF) -> str:
        view = self._chair.view
        if flag := self._flag_at(point):
            how, force = briefing.known_troops(view, flag)
            lines = [f"{words.side_name(view.tables, flag.side)}: {flag.name}", briefing.whereabouts(view, flag), how]
            lines += [words.troops(view.tables, force)] * bool(force.banners)
            return "\n".join(map(str, [*lines, self._chair.note(flag.id)])).rstrip()
        if (zone := self._zone_at(point)) is None:
            return ""
        if not zone.red:
            return _("{zone}: a waypoint, worth nothing").format(zone=zone.name)
        if zone.lesser_value is None:
            return _("{zone}: {points} a turn").format(zone=zone.name, points=words.points(zone.value))
        text = _("{zone}: {points} a turn to the side with more red zones, otherwise {lesser}")
        return text.format(zone=zone.name, points=words.points(zone.value), lesser=zone.lesser_value)
