"""The pictures on the library's cards."""

from contextlib import suppress

from PySide6.QtCore import QObject, QPoint, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QImage, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from suite.drawing.style import saved
from suite.engine.errors import CastrumError
from suite.store.library import Item, Library
from suite.ui.icons import icon
from suite.ui.shelves import SHELVES

PICTURE = QSize(228, 134)


class Thumbnails(QObject):
    """Each is painted after its card has shown, and kept on disk, so that the library is usable at once."""

    def __init__(self, library: Library, view: QWidget) -> None:
        super().__init__(view)
        self._library, self._view = library, view
        self._folder = library.database.path.parent / "thumbnails"
        self._wanted: list[Item] = []
        self._held: dict[str, QPixmap] = {}  # the last one shown comes last
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._fetch_one)

    def of(self, item: Item) -> QPixmap | None:
        """None until it is ready; the view is then painted again."""
        if found := self._held.pop(version := self._version(item), None):
            self._held[version] = found
        elif item not in self._wanted:
            self._wanted = [*self._wanted, item][-self.most :]  # the others have been scrolled past
            self._timer.start()
        return found

    def forget(self) -> None:
        """Other cards are on show, and should not wait behind these."""
        self._held, self._wanted = {}, []
        self._timer.stop()

    @property
    def most(self) -> int:
        """More than the view can show at once, and far fewer than a library can hold."""
        return (self._view.width() // PICTURE.width() + 1) * (self._view.height() // PICTURE.height() + 3)

    def _version(self, item: Item) -> str:
        return f"{item.id} {item.changed} {self._view.devicePixelRatio()}"

    def _fetch_one(self) -> None:
        item = self._wanted.pop(0)
        if self._wanted:
            self._timer.start()
        file = str(self._folder / f"{item.id}.png")
        image = QImage(file)
        if image.text("version") != self._version(item):
            image = self._paint(item)
            image.setText("version", self._version(item))
            with suppress(OSError):  # it is only a cache
                self._folder.mkdir(exist_ok=True)
                image.save(file)
        image.setDevicePixelRatio(self._view.devicePixelRatio())
        self._held[self._version(item)] = QPixmap.fromImage(image)
        self._held = dict(list(self._held.items())[-self.most :])
        self._view.update()

    def _paint(self, item: Item) -> QImage:
        image = QImage(PICTURE * self._view.devicePixelRatio(), QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(self._view.devicePixelRatio())
        image.fill(Qt.GlobalColor.transparent)
        room = QRect(QPoint(), PICTURE)
        with QPainter(image) as painter, saved(painter):
            try:
                SHELVES[item.kind].workspace().paint_thumbnail(painter, QRectF(room), self._library, item.id)
            except CastrumError:  # opening it says why
                icon("warning", "muted").paint(painter, room.adjusted(0, 47, 0, -47))
        return image.copy()  # without its paint engine
