"""How one of the library's things looks on its card."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QDateTime, QLocale, QModelIndex, QPersistentModelIndex, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from suite.drawing.style import pen, saved
from suite.engine.memos import remembered
from suite.engine.text import _, language
from suite.store.library import Item, Library
from suite.ui.icons import icon
from suite.ui.shelves import SHELVES
from suite.ui.theme import Theme, theme
from suite.ui.thumbnails import PICTURE, Thumbnails

CARD = QSize(228, 208)
MENU = QRect(CARD.width() - 34, PICTURE.height() + 6, 28, 28)
_LIT = QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus
_SPARE_PIXELS = 8_000_000  # of cards that have left the view: 32 MB, until the page is left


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
        self._faces: dict[Item, tuple[QImage, bool]] = {}  # with whether it has its picture; the latest comes last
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
        painter.drawImage(corner, self._face_of(self._item_at(index.row())))
        if option.state & _LIT:
            with saved(painter):
                painter.strokePath(_outline(1).translated(corner), pen(self._look[0].accent, 2))

    def _face_of(self, item: Item) -> QImage:
        """Its words show at once, and its picture when that is ready."""
        face, has_picture = self._faces.pop(item) if item in self._faces else (self._new_face(item), False)
        if not has_picture and (picture := self.thumbnails.of(item)):
            face, has_picture = _with_picture(face, picture, self._look[0]), True
        self._faces[item] = face, has_picture
        return face

    def _new_face(self, item: Item) -> QImage:
        face = _worded(item, self._view.font(), *self._look)
        if len(self._faces) >= self.thumbnails.most + _SPARE_PIXELS // (face.width() * face.height()):
            del self._faces[next(iter(self._faces))]
        return face


@remembered(len(SHELVES))
def _blank(kind: str, colours: Theme, ratio: float) -> QImage:
    face = QImage(CARD * ratio, QImage.Format.Format_RGB32)
    face.setDevicePixelRatio(ratio)
    face.fill(QColor(colours.window))
    with QPainter(face) as painter, saved(painter):
        painter.fillPath(_outline(0.5), QColor(colours.card))
        icon(SHELVES[kind].icon, "accent").paint(painter, QRect(10, PICTURE.height() + 11, 18, 18))
        icon("more", "muted").paint(painter, MENU.adjusted(5, 5, -5, -5))
    return _with_picture(face, QPixmap(), colours)


def _with_picture(face: QImage, picture: QPixmap, colours: Theme) -> QImage:
    with QPainter(face) as painter, saved(painter):
        with saved(painter):
            painter.setClipPath(_outline(0.5))
            painter.fillRect(QRect(QPoint(), PICTURE), QColor(colours.backdrop))
            painter.drawPixmap(0, 0, picture)
        painter.setClipRect(QRect(QPoint(), CARD if picture.isNull() else PICTURE))  # a second coat would show
        painter.strokePath(_outline(0.5), pen(colours.line, 1))
    return face.copy()  # without its paint engine


def _worded(item: Item, font: QFont, colours: Theme, ratio: float) -> QImage:
    day = QLocale(language()).toString(QDateTime.fromSecsSinceEpoch(int(item.changed)).date(), "d MMM yyyy")
    with QPainter(face := _blank(item.kind, colours, ratio).copy()) as painter:
        for text, box, colour, weight in (
            (item.name, QRect(34, 9, 160, 22), colours.text, QFont.Weight.DemiBold),
            (item.summary, QRect(11, 31, 208, 19), colours.muted, QFont.Weight.Normal),
            (f"{_(SHELVES[item.kind].noun)} · {day}", QRect(11, 49, 208, 19), colours.muted, QFont.Weight.Normal),
        ):
            font.setWeight(weight)
            painter.setFont(font)
            painter.setPen(QColor(colour))
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box.translated(0, PICTURE.height()), Qt.AlignmentFlag.AlignVCenter, text)
    return face.copy()
