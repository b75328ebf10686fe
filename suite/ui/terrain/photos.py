"""Phone pictures: read, kept in the library, and straightened into a backdrop at the table's scale."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter, QPolygonF, QTransform
from PySide6.QtWidgets import QFileDialog, QWidget

from suite.drawing.style import faded, lettering, paint_lettering, pen, saved
from suite.drawing.terrain.board import framed_rect, paint_quarters
from suite.drawing.terrain.coats import board_rect, spot
from suite.engine.errors import DocumentError
from suite.engine.memos import remembered
from suite.engine.text import _
from suite.reports.pages import encoded, picture
from suite.store.library import Library
from suite.store.photos import keep_photo, kept_photo
from suite.terrain.geometry import Board, Edge
from suite.terrain.layout import Layout, Photo
from suite.terrain.spotting import contrasts_with_felt
from suite.terrain.verdict import first_few
from suite.ui.desk import Desk
from suite.ui.shelves import LAYOUTS
from suite.ui.waiting import Progress, wait_for

SUFFIXES = tuple(suffix for suffix in LAYOUTS.suffixes if suffix != ".json")
LONGEST_SIDE = 2400  # pixels that are kept: about a third of a millimetre each
_SHORTEST_SIDE = 200
_BACKDROP_SIDE, _COLOURS_SIDE = 1800, 600
_HEIC_BRANDS = b"heic", b"heix", b"hevc", b"mif1", b"msf1", b"avif"


def is_photo(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def read_photo(path: Path) -> bytes:
    """Upright and no larger than is of use, as a JPEG with nothing left of where or when it was taken."""
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    size = reader.size()
    if max(size.width(), size.height()) > LONGEST_SIDE:
        reader.setScaledSize(size.scaled(LONGEST_SIDE, LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio))
    if (image := reader.read()).isNull():
        raise DocumentError(_why_unread(path, size), file=str(path))
    if min(image.width(), image.height()) < _SHORTEST_SIDE:
        raise DocumentError(_("is too small a picture to measure from; use the camera's own file"), file=str(path))
    return encoded(picture(image.size(), lambda painter, room: painter.drawImage(room, image)), "JPEG")


def _why_unread(path: Path, size: QSize) -> str:
    try:
        with path.open("rb") as file:
            start = file.read(12)
    except OSError as error:
        return _("cannot be opened ({why})").format(why=error.strerror)
    if start[4:8] == b"ftyp" and start[8:] in _HEIC_BRANDS:
        return _(
            "is a HEIC picture, which Castrum cannot read. Export it as JPEG; on an iPhone, "
            "Settings > Camera > Formats > Most Compatible takes JPEGs from then on."
        )
    if size.width() * size.height() * 4 > QImageReader.allocationLimit() * 2**20:
        return _("is too large a picture, at {width} by {height}; save it as JPEG, or smaller").format(
            width=size.width(), height=size.height()
        )
    return _("is damaged, or is not a JPEG, PNG or WebP picture")


def take_in_photos(desk: Desk, paths: Sequence[Path], then: Callable[[dict[Path, str]], object]) -> None:
    """Keeps the pictures, and gives `then` each one's name in the library. One bad file does not stop the others."""
    errors: list[str] = []

    def read(progress: Progress) -> dict[Path, bytes]:
        pictures = {}
        for number, path in enumerate(paths):
            progress(number, len(paths))
            try:
                pictures[path] = read_photo(path)
            except DocumentError as error:
                errors.append(str(error))
        return pictures

    def keep(pictures: dict[Path, bytes]) -> None:
        if pictures:
            then({path: keep_photo(desk.library, data) for path, data in pictures.items()})
        if errors:
            refuse_some(desk, errors)

    wait_for(desk, _("Reading photos"), read, keep)


def refuse_some(desk: Desk, errors: Sequence[str]) -> None:
    desk.refuse("\n".join(first_few(errors)))


def ask_for_photos(parent: QWidget, desk: Desk) -> list[Path]:
    kinds = _("Photos") + " (" + " ".join(f"*{suffix} *{suffix.upper()}" for suffix in SUFFIXES) + ")"
    return [Path(file) for file in QFileDialog.getOpenFileNames(parent, _("Photos"), desk.preferences.folder, kinds)[0]]


@remembered(2)
def _decoded(data: bytes) -> QImage:
    return QImage.fromData(data)


def image_of(library: Library, photo: Photo | None) -> QImage | None:
    data = kept_photo(library, photo.picture) if photo else None
    return _decoded(data) if data else None


class Backdrop:
    """The photo as from straight above, with a little of what lies round the board."""

    def __init__(self, image: QImage, photo: Photo, board: Board) -> None:
        self._source, self._photo, self._board = image, photo, board
        self._image = _straightened(image, photo, board, framed_rect(board), _BACKDROP_SIDE)

    @cached_property
    def contrasts(self) -> list[np.ndarray]:
        small = _straightened(self._source, self._photo, self._board, board_rect(self._board), 2 * _COLOURS_SIDE)
        small = small.scaled(small.size() / 2, mode=Qt.TransformationMode.SmoothTransformation)
        small = small.convertToFormat(QImage.Format.Format_RGBX8888)
        pixels = np.frombuffer(small.constBits(), np.uint8).reshape(small.height(), small.width(), 4)
        return contrasts_with_felt(pixels[:, :, :3])

    def is_of(self, layout: Layout) -> bool:
        return (self._photo, self._board) == (layout.photo, Board(*layout.board))

    def paint(self, painter: QPainter, quarters: bool) -> None:
        board, framed = self._board, framed_rect(self._board)
        rim = -framed.left()
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(framed, self._image)
            if quarters:
                paint_quarters(painter, board, faded("white", 0.55))
            painter.setPen(pen("white", rim / 22))
            painter.drawRect(board_rect(board))
            for edge, words in ((Edge.NORTH, _("N")), (Edge.SOUTH, _("Defender's edge"))):
                outline = lettering(words, spot(board.at(edge, board.width / 2, -rim / 2)), rim * 0.5, bold=True)
                paint_lettering(painter, outline, QColor("white"), QColor("black"), rim / 8)


def _straightened(image: QImage, photo: Photo, board: Board, part: QRectF, side: int) -> QImage:
    scale = side / max(part.width(), part.height())
    size = QSize(round(part.width() * scale), round(part.height() * scale))
    corners = (0, 0), (board.width, 0), (board.width, board.depth), (0, board.depth)
    to_table = QTransform()
    seen = QPolygonF([QPointF(*corner) for corner in photo.corners])
    QTransform.quadToQuad(seen, QPolygonF([spot(corner) for corner in corners]), to_table)

    def paint(painter: QPainter, room: QRectF) -> None:
        painter.fillRect(room, QColor("#33281f"))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(room.width() / part.width(), room.height() / part.height())
        painter.translate(-part.topLeft())
        # Only what is near the board: the rest of a low shot may lie beyond the horizon.
        near = to_table.inverted()[0].map(QPolygonF(part)).boundingRect().intersected(QRectF(image.rect()))
        painter.setTransform(to_table, combine=True)
        painter.drawImage(near, image, near)

    return picture(size, paint)
