"""The library's things, as cards with a picture."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import (
    QDateTime,
    QLocale,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import (
    QColor,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from suite.drawing.style import pen, saved
from suite.engine.text import _, language
from suite.store.library import Item
from suite.ui.desk import Desk
from suite.ui.icons import icon
from suite.ui.shelves import SHELVES
from suite.ui.theme import theme
from suite.ui.thumbnails import PICTURE, Thumbnails
from suite.ui.widgets import search_field, tooltip

CARD = QSize(228, 208)
_CELL = CARD + QSize(11, 11)
_MENU = QRect(CARD.width() - 34, PICTURE.height() + 6, 28, 28)


class ItemGrid(QListWidget):
    def __init__(self, desk: Desk, kind: str | None = None) -> None:
        super().__init__()
        self.desk, self._kind = desk, kind
        self._search, self._deleted = "", False
        self.shown: list[Item] = []
        self._has_more = False
        self.thumbnails = Thumbnails(desk.library, self.viewport())
        self.setProperty("role", "bare")
        self.setAccessibleName(_("Library"))
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setMovement(QListWidget.Movement.Static)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setUniformItemSizes(True)
        self.setGridSize(_CELL)
        self.setMouseTracking(True)
        self.setItemDelegate(_Cards(self))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._offer_menu)
        self.verticalScrollBar().valueChanged.connect(self._top_up)
        desk.library_changed.connect(self.refresh)
        desk.cards_reworded.connect(self._fill)

    def search_field(self) -> QLineEdit:
        field = search_field(_("Search"), self._search_for)
        field.setFixedWidth(240)
        return field

    def _search_for(self, text: str) -> None:
        is_narrower, self._search = text.startswith(self._search), text
        if self.shown or not is_narrower:
            self.refresh()

    def show_deleted(self, deleted: bool) -> None:
        self._deleted = deleted
        self.refresh()

    def refresh(self) -> None:
        self.scrollToTop()
        self._fill(1)

    def _cards_down_to(self, screens: float) -> int:
        """How many there is room for, from the top to that far below the first that is in view."""
        depth = self.verticalScrollBar().value() + screens * self.viewport().height()
        return max(1, self.viewport().width() // _CELL.width()) * (int(depth) // _CELL.height() + 2)

    def _fill(self, screens: int = 2) -> None:
        """Only as far as the user has scrolled, so that thousands cost no more than a dozen."""
        if not self.isVisible():
            return
        most, before = self._cards_down_to(screens), self.shown
        self.shown = self.desk.library.find([self._kind] if self._kind else SHELVES, self._search, self._deleted, most)
        self._has_more = len(self.shown) == most
        if self.shown == before and self.shown:
            return
        if self.shown[: len(before)] != before:
            self.setCurrentRow(-1)  # or Delete would take another card than the one that was chosen
        self.viewport().update()
        while self.count() > len(self.shown):
            self.takeItem(self.count() - 1)
        for place, item in enumerate(self.shown):
            entry = self.item(place) or QListWidgetItem(self)
            entry.setText(item.name)
            entry.setToolTip(tooltip(f"{item.name}\n{item.summary}"))

    def _top_up(self) -> None:
        if self._has_more and len(self.shown) < self._cards_down_to(1):
            self._fill()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._top_up()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.shown:
            if self._search.strip():
                text = _("Nothing matches that search.")
            elif self._deleted:
                text = _("Nothing has been deleted.")
            else:
                text = _("Nothing here yet. Start with a button above.")
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme().muted))
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, text)

    # Acting on a card

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        at = event.position().toPoint()
        index = self.indexAt(at)
        if event.button() == Qt.MouseButton.LeftButton and index.isValid():
            if self._deleted or _MENU.contains(at - self.visualRect(index).topLeft()):
                self._offer_menu(at)
            else:
                self.desk.item_wanted.emit(self.shown[index.row()].id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        item = self.shown[self.currentRow()] if self.currentRow() >= 0 else None
        if item and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            next(iter(self._offers(item).values()))()
        elif item and event.key() == Qt.Key.Key_Delete and not self._deleted:
            self._delete(item)
        else:
            super().keyPressEvent(event)

    def _offers(self, item: Item) -> dict[str, Callable[[], object]]:
        if self._deleted:
            return {_("Restore"): partial(self._restore, item)}
        return {
            _("Open"): partial(self.desk.item_wanted.emit, item.id),
            **SHELVES[item.kind].workspace().card_offers(self.desk, item),
            _("Delete"): partial(self._delete, item),
        }

    def _offer_menu(self, at: QPoint) -> None:
        if (index := self.indexAt(at)).isValid():
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for text, job in self._offers(self.shown[index.row()]).items():
                menu.addAction(text, job)
            menu.popup(self.viewport().mapToGlobal(at))

    def _delete(self, item: Item) -> None:
        if self.desk.change(lambda: self.desk.library.set_deleted(item.id, True)):
            self.desk.tell(_("Deleted “{name}”.").format(name=item.name), (_("Undo"), partial(self._restore, item)))

    def _restore(self, item: Item) -> None:
        self.desk.change(lambda: self.desk.library.set_deleted(item.id, False))


class _Cards(QStyledItemDelegate):
    def __init__(self, grid: ItemGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return CARD

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        item, colours = self._grid.shown[index.row()], theme()
        shelf = SHELVES[item.kind]
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(0.5, 0.5, CARD.width() - 1, CARD.height() - 1), 7, 7)
        with saved(painter):
            painter.translate(option.rect.topLeft())
            painter.fillPath(outline, QColor(colours.card))
            with saved(painter):
                painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
                painter.fillRect(QRect(QPoint(), PICTURE), QColor(colours.backdrop))
                if picture := self._grid.thumbnails.of(item):
                    painter.drawPixmap(0, 0, picture)
            is_lit = option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus)
            painter.strokePath(outline, pen(colours.accent, 2) if is_lit else pen(colours.line, 1))
            icon(shelf.icon, "accent").paint(painter, QRect(10, PICTURE.height() + 11, 18, 18))
            icon("more", "muted").paint(painter, _MENU.adjusted(5, 5, -5, -5))
            day = QLocale(language()).toString(QDateTime.fromSecsSinceEpoch(int(item.changed)).date(), "d MMM yyyy")
            lines = (
                (item.name, QRect(34, 9, 160, 22), colours.text, QFont.Weight.DemiBold),
                (item.summary, QRect(11, 31, 208, 19), colours.muted, QFont.Weight.Normal),
                (f"{_(shelf.noun)} · {day}", QRect(11, 49, 208, 19), colours.muted, QFont.Weight.Normal),
            )
            for text, box, colour, weight in lines:
                font = QFont(option.font)
                font.setWeight(weight)
                painter.setFont(font)
                painter.setPen(QColor(colour))
                text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
                painter.drawText(box.translated(0, PICTURE.height()), Qt.AlignmentFlag.AlignVCenter, text)
