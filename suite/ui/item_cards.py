"""How one of the library's things looks on its card."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QDateTime, QLocale, QModelIndex, QPersistentModelIndex, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from suite.drawing.style import pen, saved
from suite.engine.text import _, language
from suite.store.library import Item, Library
from suite.ui.icons import icon
from suite.ui.shelves import SHELVES
from suite.ui.theme import Theme, theme
from suite.ui.thumbnails import PICTURE, Thumbnails

CARD = QSize(228, 208)
MENU = QRect(CARD.width() - 34, PICTURE.height() + 6, 28, 28)
_LIT = QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus
_SPARE_PIXELS = 4_000_000  # of cards that have left the view: 16 MB


def _outline(inset: float) -> QPainterPath:
    outline = QPainterPath()
    outline.addRoundedRect(QRectF(QRect(QPoint(), CARD)).adjusted(inset, inset, -inset, -inset), 7, 7)
    return outline


class Cards(QStyledItemDelegate):
    """A card is painted once and then copied, since scrolling and searching bring the same ones back."""

    def __init__(self, library: Library, view: QWidget, item_at: Callable[[int], Item]) -> None:
        super().__init__(view)
        self._view, self._item_at = view, item_at
        self.thumbnails = Thumbnails(library, view)
        self._faces: dict[Item, QPixmap] = {}  # the last one shown comes last
        self._look = (theme(), view.devicePixelRatio())

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return CARD

    def check_the_look(self) -> None:
        """Before the cards are painted: the user may have changed the theme, or the screen."""
        if (look := (theme(), self._view.devicePixelRatio())) != self._look:
            self._look, self._faces = look, {}

    def keep_only(self, items: Collection[Item]) -> None:
        self._faces = {item: face for item, face in self._faces.items() if item in items}
        self.thumbnails.forget()

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        corner = option.rect.topLeft()
        painter.drawPixmap(corner, self._face_of(self._item_at(index.row())))
        if option.state & _LIT:
            with saved(painter):
                painter.strokePath(_outline(1).translated(corner), pen(self._look[0].accent, 2))

    def _face_of(self, item: Item) -> QPixmap:
        if (face := self._faces.pop(item, None)) is None:
            face = _face(item, picture := self.thumbnails.of(item), self._view.font(), *self._look)
            if picture is None:
                return face
            if len(self._faces) >= self.thumbnails.most + _SPARE_PIXELS // (face.width() * face.height()):
                del self._faces[next(iter(self._faces))]
        self._faces[item] = face
        return face


def _face(item: Item, picture: QPixmap | None, font: QFont, colours: Theme, ratio: float) -> QPixmap:
    image, shelf, outline = QImage(CARD * ratio, QImage.Format.Format_RGB32), SHELVES[item.kind], _outline(0.5)
    image.setDevicePixelRatio(ratio)
    image.fill(QColor(colours.window))
    with QPainter(image) as painter, saved(painter):
        painter.fillPath(outline, QColor(colours.card))
        with saved(painter):
            painter.setClipPath(outline)
            painter.fillRect(QRect(QPoint(), PICTURE), QColor(colours.backdrop))
            if picture:
                painter.drawPixmap(0, 0, picture)
        painter.strokePath(outline, pen(colours.line, 1))
        icon(shelf.icon, "accent").paint(painter, QRect(10, PICTURE.height() + 11, 18, 18))
        icon("more", "muted").paint(painter, MENU.adjusted(5, 5, -5, -5))
        day = QLocale(language()).toString(QDateTime.fromSecsSinceEpoch(int(item.changed)).date(), "d MMM yyyy")
        for text, box, colour, weight in (
            (item.name, QRect(34, 9, 160, 22), colours.text, QFont.Weight.DemiBold),
            (item.summary, QRect(11, 31, 208, 19), colours.muted, QFont.Weight.Normal),
            (f"{_(shelf.noun)} · {day}", QRect(11, 49, 208, 19), colours.muted, QFont.Weight.Normal),
        ):
            font.setWeight(weight)
            painter.setFont(font)
            painter.setPen(QColor(colour))
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box.translated(0, PICTURE.height()), Qt.AlignmentFlag.AlignVCenter, text)
    return QPixmap.fromImage(image.copy())  # without its paint engine
