"""The names on a map of hexes. A hex is one unit wide."""

import textwrap
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from suite.drawing.art import narrowed, square
from suite.drawing.stamps import Stamp
from suite.drawing.style import INK, PARCHMENT, faded, lettering, paint_lettering
from suite.engine.hexes import ROW_PITCH, Hex, HexMap, Land
from suite.engine.memos import remembered
from suite.engine.text import _

_NEAR = 7  # hexes: the side of a square that holds every berth of a name

Berth = tuple[QRectF, Stamp]


def _outline(lines: tuple[str, ...], size: float, serif: bool, italic: bool) -> QPainterPath:
    outline = QPainterPath()
    for place, line in enumerate(lines):
        at = QPointF(0, (place - (len(lines) - 1) / 2) * size * 0.95)
        outline.addPath(narrowed(lettering(line, at, size, serif=serif, bold=True, italic=italic), 12 * size))
    return outline


def _paint_name(painter: QPainter, name: tuple[tuple[str, ...], float, bool, bool]) -> None:
    paint_lettering(painter, _outline(*name), INK, faded(PARCHMENT, 0.85), name[1] * 0.28)


@remembered(400)
def name_stamp(text: str, size: float, serif: bool = False, italic: bool = False, wraps: bool = True) -> Stamp:
    lines = textwrap.wrap(text, max(11, len(text) * 2 // 3), break_long_words=False) if wraps else [text]
    box = _outline(*(name := (tuple(lines), size, serif, italic))).boundingRect()
    return Stamp(_paint_name, name, box.width() + size * 0.4, box.height() + size * 0.7)


def _berths(field: QRectF, place: Hex, block: Stamp, line: Stamp, way: int) -> Iterator[Berth]:
    """The best first: at the foot of its hex, on one line between two rows of pieces, or just outside the hex."""
    x, y = place.centre
    offs = ((block, 0.2 + block.height / 2), (line, ROW_PITCH / 2), (block, 0.4 + block.height / 2))
    spots = [
        (name, across * name.width, side * off) for across in (0, -0.35, 0.35) for side in (1, -1) for name, off in offs
    ]
    for name, across, down in (*spots, *((block, side * (0.42 + block.width / 2), 0) for side in (1, -1))):
        left = min(max(x + across - name.width / 2, field.left()), field.right() - name.width)
        top = min(max(y + down * way - name.height / 2, field.top()), field.bottom() - name.height)
        yield QRectF(left, top, name.width, name.height), name


def _freest(berths: Iterator[Berth], taken: Sequence[QRectF], halo: float) -> Berth:
    tried = []
    for box, name in berths:
        letters = box.adjusted(halo / 2, halo, -halo / 2, -halo)
        covered = sum(
            part.width() * part.height() for part in map(letters.intersected, filter(letters.intersects, taken))
        )
        if not covered:
            return box, name
        tried.append((covered, (box, name)))
    return min(tried, key=lambda each: each[0])[1]


def place_names(board: HexMap, field: QRectF, scale: float, way: int, pieces: Sequence[QRectF]) -> Iterator[Berth]:
    """Towns take their places first. Each keeps off the pieces, the names before it, and its own hex's middle."""
    taken = list(pieces)
    for label in sorted(board.labels, key=lambda each: board.land(each.at) is not Land.TOWN):
        is_town, middle = board.land(label.at) is Land.TOWN, QPointF(*label.at.centre)
        size = (0.32 if is_town else 0.24) * scale
        block, line = (name_stamp(_(label.text), size, True, not is_town, wraps) for wraps in (True, False))
        near = [square(middle, 0.2), *filter(square(middle, _NEAR * scale).intersects, taken)]
        box, name = _freest(_berths(field, label.at, block, line, way), near, 0.4 * size)
        taken.append(box.adjusted(0, 0.3 * size, 0, -0.3 * size))
        yield box, name
