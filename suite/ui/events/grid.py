"""Every table of every round, and how it stands."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPainterPath
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from suite.drawing.style import pen, saved
from suite.drawing.terrain.table import paint_sketch
from suite.engine.text import _
from suite.events.event import Event, Place, Table
from suite.events.standing import Status, standing
from suite.ui.events.office import SIGNS, Office
from suite.ui.icons import icon
from suite.ui.theme import theme
from suite.ui.widgets import tooltip

_HEIGHT, _NARROWEST = 68, 215


def lines_of(event: Event, table: Table) -> tuple[str, str, str]:
    """Its status; who defends what; and what is wrong, or the umpire's note."""
    stands = standing(table)
    ground = "" if table.is_bare else event.rules.topographies[table.layout.topography].label
    detail = {Status.ACCEPTED: table.note, Status.ILLEGAL: ", ".join(stands.broken), Status.UNCHECKED: stands.why}
    return (
        stands.status.label,
        " · ".join(filter(None, (table.defender, ground))),
        detail.get(stands.status, table.note),
    )


class TableGrid(QTableWidget):
    def __init__(self, office: Office) -> None:
        super().__init__()
        self.office = office
        self.setProperty("role", "bare")
        self.setAccessibleName(_("Tables"))
        self.setItemDelegate(_Cells(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setDefaultSectionSize(_HEIGHT)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setMinimumSectionSize(_NARROWEST)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.currentCellChanged.connect(lambda table, number: office.go_to(Place(max(number, 0), max(table, 0))))
        self.cellDoubleClicked.connect(lambda table, number: office.go_to(Place(number, table), on_bench=True))

    def refresh(self) -> None:
        event, place = self.office.document, self.office.place
        with QSignalBlocker(self):
            self.setRowCount(event.table_count)
            self.setColumnCount(len(event.rounds))
            titles = (_("Round {number}, preset") if each.is_preset else _("Round {number}") for each in event.rounds)
            self.setHorizontalHeaderLabels([title.format(number=number) for number, title in enumerate(titles, 1)])
            for at, table in event.tables():
                text, cell = "\n".join(filter(None, lines_of(event, table))), self.item(at.table, at.round)
                if cell is None or cell.text() != text:
                    self.setItem(at.table, at.round, cell := QTableWidgetItem(text))
                    cell.setToolTip(tooltip(text))
            self.setCurrentCell(place.table, place.round)
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.office.go_to(self.office.place, on_bench=True)
        else:
            super().keyPressEvent(event)


class _Cells(QStyledItemDelegate):
    def __init__(self, grid: TableGrid) -> None:
        super().__init__(grid)
        self._office = grid.office

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        event, place, colours = self._office.document, Place(index.column(), index.row()), theme()
        table, card, outline = event.table(place), option.rect.adjusted(4, 3, -4, -3), QPainterPath()
        sign, colour = SIGNS[standing(table).status]
        is_chosen = place == self._office.place
        outline.addRoundedRect(QRectF(card), 6, 6)
        with saved(painter):
            painter.fillPath(outline, QColor(colours.chosen if is_chosen else colours.card))
            painter.strokePath(outline, pen(colours.accent, 2) if is_chosen else pen(colours.line, 1))
            picture = QRect(card.left() + 5, card.top() + 5, card.height() - 10, card.height() - 10)
            if table.layout.features and not table.has_photo_waiting:
                paint_sketch(painter, QRectF(picture), table.layout)
            else:
                painter.setPen(pen(colours.edge, 1, Qt.PenStyle.DashLine))
                painter.drawRect(picture)
                if table.has_photo_waiting:
                    icon("camera", "accent").paint(painter, picture.adjusted(11, 11, -11, -11))
            left = picture.right() + 9
            icon(sign, colour).paint(painter, QRect(left, card.top() + 6, 16, 16))
            inks = getattr(colours, colour), colours.text, colours.muted
            lines = [line for line in zip(lines_of(event, table), inks, strict=True) if line[0]]
            for number, (text, ink) in enumerate(lines):
                box = QRect(left, card.top() + 5 + 17 * number, card.right() - left - 4, 18).adjusted(
                    20 * (not number), 0, 0, 0
                )
                font = QFont(option.font)
                font.setBold(not number)
                painter.setFont(font)
                painter.setPen(QColor(ink))
                shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, shown)
