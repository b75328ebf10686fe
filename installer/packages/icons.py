"""The window's icon, in the forms that each system wants."""

import struct

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from suite.engine.resources import RESOURCES
from suite.ui.theme import LIGHT

DRAWING = RESOURCES / "icons" / "application.svg"
_MACOS_MARGIN = 0.1  # every icon in the Dock stands back from its edges


def _saved(image: QImage, kind: bytes) -> bytes:
    QImageWriter(buffer := QBuffer(), kind).write(image)
    return bytes(buffer.data().data())


def png(size: int, margin: float = 0) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    edge, side = size * margin, size * (1 - 2 * margin)
    with QPainter(image) as painter:
        QSvgRenderer(DRAWING.read_bytes()).render(painter, QRectF(edge, edge, side, side))
    return _saved(image, b"png")


def installer_side() -> bytes:
    """Beside the Windows installer's first and last pages. NSIS gives it 164 by 314, or more on a dense screen."""
    image = QImage(2 * 164, 2 * 314, QImage.Format.Format_RGB32)
    image.fill(QColor(LIGHT.rail))
    with QPainter(image) as painter:
        QSvgRenderer(DRAWING.read_bytes()).render(painter, QRectF(64, 80, 200, 200))
    return _saved(image, b"bmp")


def ico() -> bytes:
    """Qt writes only one size to a file, and so for `icns`."""
    pictures = {size: png(size) for size in (16, 24, 32, 48, 64, 256)}
    contents, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for size, picture in pictures.items():
        contents += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return contents + b"".join(pictures.values())


def icns() -> bytes:
    def chunk(tag: bytes, data: bytes) -> bytes:
        return tag + struct.pack(">I", 8 + len(data)) + data

    sizes = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    return chunk(b"icns", b"".join(chunk(tag, png(size, _MACOS_MARGIN)) for tag, size in sizes.items()))
