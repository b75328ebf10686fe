"""The library's things, as cards with a picture."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import (
    QEvent,
    QPoint,
    QSize,
    Qt,
)
from PySide6.QtGui import (
    QColor,
    QHelpEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QToolTip,
)

from suite.engine.text import _
from suite.store.library import Item, Sifted
from suite.ui.desk import Desk
from suite.ui.item_cards import CARD, MENU, Cards
from suite.ui.shelves import SHELVES
from suite.ui.theme import theme
from suite.ui.widgets import search_field, tooltip

_CELL = CARD + QSize(11, 11)


class ItemGrid(QListWidget):
    def __init__(self, desk: Desk, kind: str | None = None) -> None:
        super().__init__()
        self.desk, self._kind = desk, kind
        self._search, self._deleted = "", False
        self.shown: list[Item] = []
        self._has_more = False
        self.cards = Cards(desk.library, self.viewport(), lambda row: self.shown[row])
        self.setProperty("role", "bare")
        self.setAccessibleName(_("Library"))
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setMovement(QListWidget.Movement.Static)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setUniformItemSizes(True)
        self.setGridSize(_CELL)
        self.setMouseTracking(True)
        self.setItemDelegate(self.cards)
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
            self.scrollToTop()
            self._fill(1, Sifted(self.shown, self._has_more) if is_narrower else None)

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

    def _fill(self, screens: int = 2, sifted: Sifted | None = None) -> None:
        """Only as far as the user has scrolled, so that thousands cost no more than a dozen."""
        if not self.isVisible():
            return
        most, before = self._cards_down_to(screens), self.shown
        kinds = [self._kind] if self._kind else SHELVES
        self.shown = self.desk.library.find(kinds, self._search, self._deleted, most, sifted)
        self._has_more = len(self.shown) == most
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if self.shown else Qt.FocusPolicy.ClickFocus)  # Tab passes it by
        if self.shown == before and self.shown:
            return
        if self.shown[: len(before)] != before:
            self.cards.thumbnails.forget()
            self.setCurrentRow(-1)  # or Delete would take another card than the one that was chosen
        self.viewport().update()
        while self.count() > len(self.shown):
            self.takeItem(self.count() - 1)
        for place, item in enumerate(self.shown):
            (self.item(place) or QListWidgetItem(self)).setText(item.name)  # for screen readers, and typing a name

    def _top_up(self) -> None:
        if self._has_more and len(self.shown) < self._cards_down_to(1):
            self._fill()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._top_up()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.cards.keep_only(self.shown[: self._cards_down_to(1)])

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (index := self.indexAt(event.pos())).isValid():
            item, card = self.shown[index.row()], self.visualRect(index)
            QToolTip.showText(event.globalPos(), tooltip(f"{item.name}\n{item.summary}"), self.viewport(), card)
            return True
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.cards.check_the_look()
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
            if self._deleted or MENU.contains(at - self.visualRect(index).topLeft()):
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
