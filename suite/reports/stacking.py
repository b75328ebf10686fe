"""Pages of painted blocks, one under another. A block is never split: if it does not fit, it starts the next page."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter

from suite.drawing.style import FADED_INK, INK, font, saved
from suite.reports.pages import Paint, Paper, pdf

Block = Callable[[QPainter, QRectF], QRectF]  # it paints at the top of the room, and returns the room left below

_ENDLESS = 100_000


def below(room: QRectF, height: float) -> QRectF:
    return room.adjusted(0, height, 0, 0)


def write(
    painter: QPainter,
    room: QRectF,
    text: object,
    lettering: QFont,
    colour: QColor = INK,
    alignment: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> QRectF:
    lettering.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # so that it measures as it prints
    painter.setFont(lettering)
    painter.setPen(colour)
    wrap = Qt.TextFlag.TextWordWrap if " " in str(text) else Qt.TextFlag.TextWrapAnywhere
    line = QRectF(room.left(), room.top(), room.width(), _ENDLESS)
    return below(room, painter.drawText(line, alignment | wrap, str(text)).height() + 2)


def height_of(block: Block, room: QRectF) -> float:
    """Found by painting it where nobody looks."""
    scrap = QImage(1, 1, QImage.Format.Format_RGB32)
    with QPainter(scrap) as painter:
        return block(painter, room.adjusted(0, 0, 0, _ENDLESS)).top() - room.top()


def stacked_pdf(title: str, blocks: Iterable[Block], paper: Paper) -> bytes:
    waiting = deque(blocks)

    def pages() -> Iterator[Paint]:
        number = 0

        def page(painter: QPainter, whole: QRectF) -> None:
            room = whole
            while waiting and (room == whole or height_of(waiting[0], room) <= room.height() + 8):
                with saved(painter):
                    room = waiting.popleft()(painter, room)
            if number > 1:
                foot = whole.translated(0, whole.height() + 7)
                write(painter, foot, number, font(9), FADED_INK, Qt.AlignmentFlag.AlignHCenter)

        while waiting:
            number += 1
            yield page

    return pdf(title, pages(), paper)
