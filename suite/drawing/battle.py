"""The battle table: its ground, pieces and arrows. A point (x, y) of the table is painted at (x, -y), in cm."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from suite.drawing.art import paint_art, square
from suite.drawing.counters import paint_counter
from suite.drawing.hex_table import (
    PRIZE_LIFT,
    hex_bounds,
    paint_hex_ground,
    paint_hex_names,
    paint_lit_hex,
    paint_standing_block,
)
from suite.drawing.inks import LIT, WHITE, on_screen, outline, paint_ink, pixel_of
from suite.drawing.style import GOLD, INK, PARCHMENT, RED, faded, fit, lettering, pen, saved
from suite.drawing.terrain.board import framed_rect, paint_board
from suite.drawing.terrain.pieces import paint_feature
from suite.drawing.troops import paint_base, paint_symbol
from suite.engine.memos import remembered
from suite.engine.phrases import Phrase
from suite.engine.plane import Pose
from suite.engine.resources import RESOURCES
from suite.engine.table import Drawing, Ground, Ink, Mark, Piece, Scene
from suite.terrain.geometry import Board
from suite.terrain.layout import Feature, Kind, Layout

_MARK = 2.3  # a counter's height


def ground_bounds(ground: Ground) -> QRectF:
    return hex_bounds(ground.map) if ground.map else framed_rect(Board(ground.width, ground.depth))


def paint_ground(painter: QPainter, ground: Ground) -> None:
    if ground.map:
        paint_hex_ground(painter, ground.map)
        return
    board = Board(ground.width, ground.depth)
    features = tuple(Feature(each.id, Kind(each.kind), each.points, each.width) for each in ground.patches)
    with saved(painter):
        painter.setClipRect(ground_bounds(ground), Qt.ClipOperation.IntersectClip)
        paint_board(painter, board, ground.topography)
        for feature in Layout("", (ground.width, ground.depth), ground.topography, features).bottom_to_top():
            paint_feature(painter, feature, board)


def _bases(piece: Piece) -> Iterator[QRectF]:
    """With the middle of the front edge at the origin, facing up."""
    width, depth = piece.base
    for place in range(piece.bases):
        rank, file = divmod(place, piece.files)
        abreast = min(piece.files, piece.bases - rank * piece.files)
        yield QRectF((file - abreast / 2) * width, rank * depth, width, depth)


def _stand_on(painter: QPainter, pose: Pose) -> None:
    painter.translate(on_screen(pose.point))
    painter.rotate(pose.facing)


@remembered(256)
def _base_picture(symbol: str, colour: str, base: tuple[float, float], pixels_per_cm: int) -> QImage:
    """A base has up to four figures, each slow to draw, and an army has many bases alike."""
    image = QImage(
        round(base[0] * pixels_per_cm), round(base[1] * pixels_per_cm), QImage.Format.Format_ARGB32_Premultiplied
    )
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.scale(pixels_per_cm / 10, pixels_per_cm / 10)
        paint_base(painter, QRectF(0, 0, base[0] * 10, base[1] * 10), symbol, colour)
    return image


def piece_bounds(piece: Piece) -> QRectF:
    return outline(piece.box.corners).boundingRect().adjusted(-1.1, -1.1, 1.1, 1.1)


def paint_piece(painter: QPainter, piece: Piece, up: float = 0) -> None:
    """`up` is the facing that the viewer has, so that a token stands the right way up."""
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        if piece.is_block:
            _stand_on(painter, Pose(*piece.pose.point, up))
            if piece.counter:
                paint_counter(painter, QRectF(-piece.base[0] / 2, -piece.base[1] / 2, *piece.base), piece)
            else:
                paint_standing_block(painter, piece)
        elif piece.is_token:
            _paint_token(painter, piece, up)
        else:
            _paint_bases(painter, piece)


def paint_over_pieces(painter: QPainter, scene: Scene, up: float = 0) -> None:
    """Place names, arrows, and the marks of every piece, so that none hides under a neighbour."""
    if scene.ground.map:
        paint_hex_names(painter, scene.ground.map, scene)
    paint_drawings(painter, scene.drawings)
    for piece in scene.pieces:
        with saved(painter):
            _paint_marks(painter, piece, up)


def _paint_token(painter: QPainter, piece: Piece, up: float) -> None:
    _stand_on(painter, Pose(*piece.pose.point, up))
    disc = square(QPointF(), piece.base[0])
    painter.setPen(pen(GOLD.lighter(125), 0.28))
    painter.setBrush(QColor(piece.colour))
    painter.drawEllipse(disc)
    paint_symbol(painter, square(QPointF(), piece.base[0] * 0.66), piece.symbol, piece.colour)


def _paint_bases(painter: QPainter, piece: Piece) -> None:
    scale = math.sqrt(abs(painter.deviceTransform().determinant()))
    picture = _base_picture(piece.symbol, piece.colour, piece.base, min(2 ** math.ceil(math.log2(max(scale, 4))), 256))
    _stand_on(painter, piece.pose)
    half, bases = piece.files * piece.base[0] / 2, list(_bases(piece))
    if piece.is_awaited:
        painter.setPen(pen(faded(LIT, 0.9), 4.5 * _line_width(painter)))
        painter.drawRect(QRectF(-half, 0, 2 * half, piece.box.depth))
    for base in bases:
        painter.fillRect(base, QColor(piece.colour).darker(220))
        painter.drawImage(base, picture)
    # The front: a pale edge, and a point in its middle.
    painter.setPen(pen(WHITE, _line_width(painter)))
    painter.drawLine(QLineF(-half + 0.1, 0, half - 0.1, 0))
    painter.setBrush(WHITE)
    _paint_point(painter)


def _line_width(painter: QPainter) -> float:
    """Lines and points stop growing as the view closes in, or they would hide where bases touch."""
    return min(0.2, 1.8 * pixel_of(painter))


def _paint_point(painter: QPainter) -> None:
    size = 3 * _line_width(painter)
    painter.drawPolygon([QPointF(-size, 0), QPointF(size, 0), QPointF(0, -size * 1.15)])


@cache
def _mark_icon(name: str, colour: str) -> QSvgRenderer:
    return QSvgRenderer(
        (RESOURCES / "icons" / f"mark-{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    )


def _mark_width(mark: Mark) -> float:
    return _MARK + 0.95 * len(mark.figure)


def _paint_marks(painter: QPainter, piece: Piece, up: float) -> None:
    """In a row behind it, or down the side of a block."""
    if piece.is_block:
        _stand_on(painter, Pose(*piece.pose.point, up))
        for place, mark in enumerate(piece.marks):
            paint_mark(painter, square(QPointF(-piece.base[0] / 2, place * 2 - piece.base[0] / 2), 2), mark)
        return
    marks = [each for each in piece.marks if not each.is_worn]
    right = piece.box.width / 2 - 0.05
    for mark in (each for each in piece.marks if each.is_worn):
        wide = 1.5 * _mark_width(mark) / _MARK
        with saved(painter):
            _stand_on(painter, Pose(*piece.pose.world(right - wide / 2, 0.75 - piece.box.depth), up))
            paint_mark(painter, QRectF(-wide / 2, -0.75, wide, 1.5), mark)
        right -= wide
    box, width = piece.box, sum(map(_mark_width, marks))
    sideways = abs(math.sin(math.radians(piece.pose.facing - up)))
    behind = _MARK / 2 + 0.15 + sideways * (width - _MARK) / 2
    pose = Pose(*piece.pose.point, up) if piece.is_token else box.pose
    _stand_on(painter, Pose(*pose.world(0, -(box.depth / 2 if piece.is_token else box.depth) - behind), up))
    left = -width / 2
    for mark in marks:
        paint_mark(painter, QRectF(left, -_MARK / 2, _mark_width(mark), _MARK), mark)
        left += _mark_width(mark)


def paint_mark(painter: QPainter, rect: QRectF, mark: Mark) -> None:
    size, ink = rect.height(), WHITE if mark.is_alarm else INK
    with saved(painter):
        painter.setPen(pen(INK, size / 24))
        painter.setBrush(RED if mark.is_alarm else PARCHMENT)
        painter.drawRoundedRect(rect.adjusted(size / 30, size / 30, -size / 30, -size / 30), size / 2, size / 2)
        _mark_icon(mark.icon, ink.name()).render(
            painter, square(QPointF(rect.left() + size / 2, rect.center().y()), size * 0.6)
        )
        if mark.figure:
            middle = QPointF((rect.left() + rect.right() + size * 0.6) / 2, rect.center().y())
            painter.fillPath(lettering(mark.figure, middle, size * 0.72, bold=True), ink)


def paint_ghost(painter: QPainter, piece: Piece, is_allowed: bool) -> None:
    """Where a piece would be. One that may not go there is struck through."""
    with saved(painter):
        if piece.is_block:
            painter.setOpacity(0.7 if is_allowed else 0.25)
            paint_piece(painter, piece, 180 * (painter.transform().m11() < 0))
            return
        _stand_on(painter, piece.box.pose)
        whole = QRectF(-piece.box.width / 2, 0, piece.box.width, piece.box.depth)
        painter.setPen(pen(WHITE if is_allowed else RED.lighter(130), _line_width(painter)))
        painter.setBrush(faded(piece.colour if is_allowed else RED, 0.55))
        if piece.is_token:
            painter.drawEllipse(whole)
        else:
            painter.drawRects(list(_bases(piece)))
            _paint_point(painter)
        if not is_allowed:
            painter.setPen(pen(WHITE, 1.25 * _line_width(painter)))
            painter.drawLines(
                [QLineF(whole.topLeft(), whole.bottomRight()), QLineF(whole.topRight(), whole.bottomLeft())]
            )


def paint_drawings(painter: QPainter, drawings: Iterable[Drawing]) -> None:
    with saved(painter):
        for drawing in drawings:
            if drawing.ink is Ink.CLASH:
                paint_mark(
                    painter,
                    square(on_screen(drawing.points[0]), _MARK * 0.85),
                    Mark("fighting", Phrase(""), is_alarm=True),
                )
            elif drawing.ink in (Ink.HEX, Ink.TARGET):
                paint_lit_hex(painter, on_screen(drawing.points[0]), drawing.ink is Ink.TARGET)
            elif drawing.ink is Ink.PRIZE and drawing.flag:
                paint_art(painter, square(on_screen(drawing.points[0]) - QPointF(0, PRIZE_LIFT), 2.7), drawing.flag)
            elif drawing.ink is Ink.PRIZE:
                paint_mark(
                    painter, square(on_screen(drawing.points[0]) - QPointF(0, 3), _MARK), Mark("star", Phrase(""))
                )
            else:
                paint_ink(painter, drawing)


def paint_position(painter: QPainter, rect: QRectF, scene: Scene) -> None:
    """Over a picture of the ground in the same rectangle."""
    with saved(painter):
        fit(painter, ground_bounds(scene.ground), rect)
        for piece in scene.pieces:
            paint_piece(painter, replace(piece, is_awaited=False))
        paint_over_pieces(
            painter, replace(scene, drawings=tuple(each for each in scene.drawings if each.ink is not Ink.REACH))
        )


def paint_empty_table(painter: QPainter, rect: QRectF, ground: Ground) -> None:
    with saved(painter):
        fit(painter, ground_bounds(ground), rect)
        paint_ground(painter, ground)
