"""PDF pages and pictures. Each is made in memory, so that a file is written whole or not at all."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from PySide6.QtCore import QBuffer, QHashSeed, QIODevice, QMarginsF, QRectF, QSize, Qt, QUuid
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QFont,
    QImage,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextBlockFormat,
    QTextCursor,
    QTextDocument,
)

from suite.drawing.style import FADED_INK, GOLD, INK, PARCHMENT, RED, SERIF, font, pen, saved
from suite.engine.resources import RESOURCES
from suite.engine.text import _, length, ngettext, number

Paper = QPageSize.PageSizeId
Paint = Callable[[QPainter, QRectF], None]

# Pages are painted in units of 1/96 inch, like a screen: A4 has about 690 by 1000 inside its margins.
DOTS_PER_INCH = 96
MARGIN_MM = 14
_FOOTER = 20
_DATES = re.compile(rb'/(CreationDate|ModDate) \(D:[^)]*\)|xmp:(Create|Modify|Metadata)Date="[^"]*"')

_STYLE = f"""
h1, h2, h3 {{ font-family: {", ".join(f"'{name}'" for name in SERIF)}; }}
h2 {{ color: {RED.name()}; font-size: 16px; margin-top: 12px; margin-bottom: 3px; }}
h3 {{ font-size: 13px; margin-top: 8px; margin-bottom: 2px; }}
p {{ margin-top: 2px; margin-bottom: 4px; }}
th {{ background-color: {PARCHMENT.name()}; }}
.lead {{ color: {RED.name()}; }}
.note {{ color: {FADED_INK.name()}; }}
"""


def pdf(title: str, pages: Iterable[Paint], paper: Paper) -> bytes:
    """Calls each page's function with the room inside the margins. The same pages give the same bytes."""
    QHashSeed.setDeterministicGlobalSeed()  # or the fonts are written in another order at each start
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Castrum")
    writer.setDocumentId(QUuid.createUuidV5(QUuid(), title.encode()))
    writer.setResolution(DOTS_PER_INCH)
    writer.setPageSize(QPageSize(paper))
    writer.setPageMargins(QMarginsF(*[MARGIN_MM] * 4), writer.pageLayout().Unit.Millimeter)
    room = QRectF(0, 0, writer.width(), writer.height())
    with QPainter(writer) as painter:
        for index, paint in enumerate(pages):
            if index:
                writer.newPage()
            with saved(painter):
                paint(painter, room.adjusted(0, 0, 0, -_FOOTER))
            painter.setFont(font(9))
            painter.setPen(FADED_INK)
            painter.drawText(room, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight, "Castrum")
    # Qt cannot be told to leave the time out. Blanks keep the file's offsets true.
    return _DATES.sub(lambda date: b" " * len(date[0]), bytes(buffer.data().data()))


def picture(size: QSize, paint: Paint) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter, saved(painter):
        paint(painter, QRectF(image.rect()))
    return image


def png(image: QImage) -> bytes:
    return encoded(image, "PNG")


def encoded(image: QImage, kind: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, kind)  # type: ignore[call-overload]  # the stub wants bytes, which the call rejects
    return bytes(buffer.data().data())


def html(template: str, **values: object) -> str:
    """Fills a template of resources/templates. Values are escaped, so users' text stays text."""
    return _templates().get_template(template).render(values)


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(RESOURCES / "templates")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.globals.update(_=_, ngettext=ngettext)
    environment.filters.update(number=number, length_on_table=length)
    return environment


def paint_heading(painter: QPainter, room: QRectF, title: str, subtitle: str) -> QRectF:
    """Heads a page, and returns the room left below."""
    with saved(painter):
        top = room.top()
        for text, size, colour, is_title in ((title, 26, INK, True), (subtitle, 13, FADED_INK, False)):
            # A long name gets smaller, then wraps; it is never cut.
            painter.setFont(font(size, serif=is_title, bold=is_title))
            if (width := painter.fontMetrics().horizontalAdvance(text)) > room.width():
                painter.setFont(font(max(11, int(size * room.width() / width)), serif=is_title, bold=is_title))
            painter.setPen(colour)
            line = QRectF(room.left(), top, room.width(), room.height())
            wrap = Qt.TextFlag.TextWordWrap if " " in text else Qt.TextFlag.TextWrapAnywhere
            top = painter.drawText(line, wrap, text).bottom() + 2
        painter.setPen(pen(GOLD, 1.5))
        painter.drawLine(int(room.left()) + 1, int(top) + 4, int(room.right()) - 1, int(top) + 4)
    return QRectF(room.left(), top + 14, room.width(), room.bottom() - top - 14)


def _document(markup: str, size: int, serif: bool = False) -> QTextDocument:
    document = QTextDocument()
    document.setDocumentMargin(0)
    document.setUseDesignMetrics(True)
    body = font(size, serif=serif)
    body.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    document.setDefaultFont(body)
    document.setDefaultStyleSheet(_STYLE)
    document.setHtml(markup)
    return document


def _draw(painter: QPainter, document: QTextDocument, part: QRectF) -> None:
    context = QAbstractTextDocumentLayout.PaintContext()
    context.palette.setColor(QPalette.ColorRole.Text, INK)  # whatever the window's theme
    context.clip = part
    document.documentLayout().draw(painter, context)


def html_height(markup: str, width: float, size: int) -> float:
    document = _document(markup, size)
    document.setTextWidth(width)
    return document.size().height()


def paint_html(painter: QPainter, room: QRectF, markup: str, size: int = 12, serif: bool = False) -> QRectF:
    """Sets the text at the top of the room, smaller if it would not fit, and returns the room left below."""
    document, scale = _document(markup, size, serif), 1.0
    document.setTextWidth(room.width())
    while (
        document.size().height() * scale > max(room.height(), 1) or document.size().width() * scale > room.width() + 1
    ):
        scale *= 0.96
        document.setTextWidth(room.width() / scale)
    with saved(painter):
        painter.translate(room.topLeft())
        painter.scale(scale, scale)
        _draw(painter, document, QRectF())
    return room.adjusted(0, document.size().height() * scale, 0, 0)


def flowing_pdf(
    title: str,
    head: Callable[[QPainter, QRectF], QRectF],
    markup: str,
    paper: Paper,
) -> bytes:
    """Text that takes as many pages as it needs, below whatever `head` paints on the first."""
    document = _document(markup, 11)

    def page(number: int, painter: QPainter, room: QRectF) -> None:
        if not number:
            gap = QTextBlockFormat()
            gap.setLineHeight(head(painter, room).top(), QTextBlockFormat.LineHeightTypes.FixedHeight.value)
            cursor = QTextCursor(document)
            cursor.insertBlock()
            cursor.movePosition(QTextCursor.MoveOperation.Start)
            cursor.setBlockFormat(gap)
            document.setPageSize(room.size())
        part = room.translated(0, number * room.height())
        painter.translate(0, -part.top())
        painter.setClipRect(part.adjusted(0, 0, 2, 0))
        _draw(painter, document, part)

    def pages() -> Iterator[Paint]:
        yield partial(page, 0)  # only then is it known how many follow
        yield from (partial(page, number) for number in range(1, document.pageCount()))

    return pdf(title, pages(), paper)
