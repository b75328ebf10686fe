"""One formation on the field: a plate to change it by, and its bases."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QMenu, QSpinBox, QToolButton, QWidget

from suite.armies import editing, wording
from suite.armies.roster import CHIEF, MAX_COUNT, Entry, Roster
from suite.drawing.troops import FRONTAGE, MOST_FILES, Block
from suite.engine.text import _
from suite.ui.armies.troop_rows import Edit
from suite.ui.parts import Picture, ShortLabel
from suite.ui.widgets import caption, column, counter, frame, label, row, tool_button

PIXELS_PER_MM = 1.25
_SHADOW = 3
# All are as wide as the widest, so that no button moves from under the pointer as bases are added.
_WIDTH = round(MOST_FILES * FRONTAGE * PIXELS_PER_MM) + _SHADOW


class Formation(QWidget):
    """Shows whichever entry stands at its place in the roster, so that an edit keeps the keyboard's focus."""

    dragged = Signal(QPoint)  # both in the screen's coordinates
    dropped = Signal(QPoint)

    def __init__(self, place: int, roster: Roster, edit: Edit) -> None:
        super().__init__()
        self.place, self._roster, self._edit = place, roster, edit
        self._pressed: QPoint | None = None
        self._is_dragged = False
        self.bases = Picture(0, 0, self._paint_bases)
        self.bases.setCursor(Qt.CursorShape.OpenHandCursor)
        self._name, self._cost = ShortLabel(role="strong"), label()
        self.count = counter(_("Bases"), 1, 0, MAX_COUNT)
        self.count.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.count.setStyleSheet("padding: 1px 0")
        self.count.setFixedWidth(self.fontMetrics().horizontalAdvance("0000"))
        self.count.valueChanged.connect(self._set_count)
        self._fewer = tool_button("minus", _("Remove a base"), lambda: self._set_count(self.entry.count - 1), 14)
        more = tool_button("plus", _("Add a base"), lambda: self._set_count(self.entry.count + 1), 14)
        self.menu = QMenu(self)
        self.menu.aboutToShow.connect(self._fill_menu)
        options = tool_button("more", _("Command, split, merge or remove"), size=14)
        options.setMenu(self.menu)
        options.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        line = row(self._name, self._fewer, self.count, more, options, spacing=0)
        line.setContentsMargins(7, 2, 2, 2)
        line.setStretch(0, 1)
        layout = column(frame(line, "card"), spacing=4)
        layout.addWidget(self.bases, 0, Qt.AlignmentFlag.AlignHCenter)
        layout.addWidget(self._cost, 0, Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(layout)
        self.setFixedWidth(_WIDTH)

    @property
    def entry(self) -> Entry:
        return self._roster.entries[self.place]

    def show_roster(self, roster: Roster) -> None:
        self._roster = roster
        entry, size = self.entry, Block.of(self.entry, roster.army_list).size * PIXELS_PER_MM
        self.setAccessibleName(name := roster.army_list.word(entry.troop))
        self.bases.setFixedSize(round(size.width()) + _SHADOW, round(size.height()) + _SHADOW)
        self.bases.update()
        self._name.show_text(name)
        self._cost.setText(wording.points(roster.cost(entry)))
        self._fewer.setEnabled(entry.count > 1)
        if self.count.value() != entry.count:
            with QSignalBlocker(self.count):
                self.count.setValue(entry.count)

    def _paint_bases(self, painter: QPainter, rect: QRectF) -> None:
        painter.scale(PIXELS_PER_MM, PIXELS_PER_MM)
        Block.of(self.entry, self._roster.army_list).paint(painter)

    def portrait(self) -> QPixmap:
        """Its bases, faint, to follow the pointer."""
        pixmap = QPixmap(self.bases.size() * self.devicePixelRatio())
        pixmap.setDevicePixelRatio(self.devicePixelRatio())
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setOpacity(0.7)
            self._paint_bases(painter, QRectF(self.bases.rect()))
        return pixmap

    def _set_count(self, count: int) -> None:
        what = _("{troop}: {pieces}").format(troop=self._name.text(), pieces=self._roster.rules.pieces(count))
        self._edit(what, partial(editing.set_count, place=self.place, count=count))

    def put_under(self, commander: str) -> None:
        self._edit(_put_under(commander), partial(editing.assign, place=self.place, command=commander))

    def _fill_menu(self) -> None:
        roster, entry, place = self._roster, self.entry, self.place

        def offer(what: str, change: Callable[[Roster], Roster]) -> None:
            self.menu.addAction(caption(what), lambda: self._edit(what, change))

        self.menu.clear()
        for commander in (CHIEF, *roster.subordinates):
            if commander != entry.command:
                offer(_put_under(commander), partial(editing.assign, place=place, command=commander))
        self.menu.addSeparator()
        if entry.count > 1:
            offer(_("Split in two"), partial(editing.split_formation, place=place))
        # Formations that are alike need only one entry between them.
        for other, into in {other: into for into, other in enumerate(roster.entries) if into != place}.items():
            if other.troop == entry.troop:
                what = _("Merge into the {pieces} of {commander}").format(
                    pieces=roster.rules.pieces(other.count), commander=other.command or _("the commander-in-chief")
                )
                offer(what, partial(editing.merge_formations, place=place, into=into))
        self.menu.addSeparator()
        offer(_("Remove the formation"), partial(editing.remove_formation, place=place))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu.popup(event.globalPos())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = event.globalPosition().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.globalPosition().toPoint()
        if self._pressed is not None:
            self._is_dragged |= (at - self._pressed).manhattanLength() >= QApplication.startDragDistance()
            if self._is_dragged:
                self.dragged.emit(at)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_dragged, self._pressed, self._is_dragged = self._is_dragged, None, False
        if was_dragged:
            self.dropped.emit(event.globalPosition().toPoint())


def _put_under(commander: str) -> str:
    return _("Put under {name}").format(name=commander) if commander else _("Put under the commander-in-chief")
