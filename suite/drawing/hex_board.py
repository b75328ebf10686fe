"""A whole map of hexes, in its frame and with its names. A hex is one unit wide, and the first is at the origin."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from suite.drawing.art import DARK_ROCK, square, stroke
from suite.drawing.hex_ground import GRASS, paint_land
from suite.drawing.hex_lines import paint_ramparts, paint_ways
from suite.drawing.hex_names import name_stamp, place_names
from suite.drawing.hex_signs import HEXAGON, paint_signs
from suite.drawing.stamps import paint_stamps, pixels_per_unit, way_up
from suite.drawing.style import FADED_INK, INK, PARCHMENT, RED, faded, fit, font, pen, saved
from suite.engine.hexes import CORNER, ROW_PITCH, Hex, HexMap, Land, row_name
from suite.engine.memos import remembered

_FEW_HEXES = 150  # a board this small is laid out with tiles, and each tile shows its place
_LEGIBLE = 46  # pixels to a hex, from which every hex of a larger map shows its place
_SPECK = 14  # pixels to a hex, under which nothing is written
_TEXT = 100


def field_of(board: HexMap) -> QRectF:
    columns, rows = board.size
    return QRectF(-0.5, -CORNER, columns, (rows - 1) * ROW_PITCH + 2 * CORNER)


def _type_size(board: HexMap) -> float:
    """Lettering grows with the map, so that it can be read when the whole is in view."""
    return min(max(1, max(board.size) / 17), 1.7)


def bounds_of(board: HexMap) -> QRectF:
    size = _type_size(board)
    return field_of(board).adjusted(-0.48 * size, -0.4 * size, 0.48 * size, 0.4 * size)


def paint_board(
    painter: QPainter,
    board: HexMap,
    sheet: QRectF | None = None,
    underlay: Callable[[QPainter], None] | None = None,
    is_named: bool = True,
) -> None:
    """Words and signs stay upright if the painter is turned half round. `underlay` covers the open ground."""
    field = field_of(board)
    with saved(painter):
        painter.setPen(pen(DARK_ROCK, 0.025))
        painter.setBrush(PARCHMENT)
        painter.drawRoundedRect((sheet or bounds_of(board)).adjusted(0.02, 0.02, -0.02, -0.02), 0.12, 0.12)
        with saved(painter):
            painter.setClipRect(field, Qt.ClipOperation.IntersectClip)
            painter.fillRect(field, GRASS)
            if underlay:
                underlay(painter)
            _paint_terrain(painter, board)
            painter.setPen(pen(faded(INK, 0.75) if underlay else faded("#6f6444", 0.5), 0.022))
            painter.drawLines(_grid(board.size))
            paint_ramparts(painter, board.ramparts)
        for half_steps in board.sections:
            line = stroke([(half_steps / 2, field.top()), (half_steps / 2, field.bottom())])
            painter.strokePath(line, pen(faded(RED, 0.85), 0.04, Qt.PenStyle.DashLine))
        painter.setPen(pen(DARK_ROCK, 0.03))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(field)
        if pixels_per_unit(painter) >= _SPECK:
            _paint_places(painter, board)
            _paint_margins(painter, board)
    if is_named:
        paint_names(painter, board)


def paint_names(painter: QPainter, board: HexMap, pieces: Sequence[QRectF] = ()) -> None:
    """Over the pieces, from which they step aside where they can."""
    if pixels_per_unit(painter) >= _SPECK:
        berths = place_names(board, field_of(board), _type_size(board), way_up(painter), pieces)
        paint_stamps(painter, ((box.center(), name) for box, name in berths))


def paint_sample(painter: QPainter, rect: QRectF, land: Land, line: str = "") -> None:
    """One hex, for a key. `line` is the field of a HexMap that it should show: roads, streams or ramparts."""
    place, blank = Hex(2, 1), HexMap.blank(3, 5)
    east, _south_east, _south_west, west, north_west, north_east = place.neighbours()
    row = land * 3 if land in (Land.RIVER, Land.FORD) else f".{land}."
    board = replace(blank, rows=(*blank.rows[:2], row, *blank.rows[3:]))
    if line == "roads":
        board = replace(board, roads=((west, place), (place, east)))
    elif line:
        sides = ((place, north_west), (place, north_east))
        board = replace(board, streams=sides) if line == "streams" else replace(board, ramparts=sides)
    with saved(painter):
        fit(painter, HEXAGON.boundingRect().adjusted(-0.02, -0.02, 0.02, 0.02), rect)
        with saved(painter):
            painter.setClipPath(
                stroke((each.x(), each.y()) for each in HEXAGON.toList()), Qt.ClipOperation.IntersectClip
            )
            painter.fillRect(HEXAGON.boundingRect(), GRASS)
            painter.translate(QPointF(0, 0.42 * (line in ("streams", "ramparts"))) - QPointF(*place.centre))
            _paint_terrain(painter, board)
            paint_ramparts(painter, board.ramparts)
        painter.setPen(pen(FADED_INK, 0.03))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPolygon(HEXAGON)


def _in_view(painter: QPainter, board: HexMap) -> list[Hex]:
    view = painter.worldTransform().inverted()[0].mapRect(QRectF(painter.window())).adjusted(-1, -1, 1, 1)
    if view.contains(field_of(board)):
        return list(board.hexes)
    return [place for place in board.hexes if view.contains(*place.centre)]


def _paint_terrain(painter: QPainter, board: HexMap) -> None:
    paint_land(painter, board)
    paint_signs(painter, ((place, board.land(place)) for place in _in_view(painter, board)))
    paint_ways(painter, board)


@remembered(4)
def _grid(size: tuple[int, int]) -> list[QLineF]:
    """Each side once."""
    board, corners = HexMap.blank(*size), HEXAGON.toList()
    return [
        QLineF(corners[(side + 1) % 6], corners[(side + 2) % 6]).translated(*place.centre)
        for place in board.hexes
        for side, other in enumerate(place.neighbours())
        if other > place or other not in board
    ]


def _write(painter: QPainter, words: Sequence[tuple[str, float, float]], size: float, bold: bool) -> None:
    """Each about its point. Much quicker than outlines."""
    scale, start = way_up(painter) * size / _TEXT, painter.transform()
    painter.setFont(font(_TEXT, bold=bold))
    painter.scale(scale, scale)
    for text, x, y in words:
        painter.drawText(square(QPointF(x, y) / scale, 4 * _TEXT), Qt.AlignmentFlag.AlignCenter, text)
    painter.setTransform(start)


def _paint_places(painter: QPainter, board: HexMap) -> None:
    way = way_up(painter)
    if len(board.hexes) <= _FEW_HEXES:
        labelled = {each.at for each in board.labels}
        tiles = (at for at in board.hexes if board.land(at) is not Land.CLEAR and at not in labelled)
        names = ((QPointF(at.centre[0], at.centre[1] + 0.39 * way), name_stamp(at.name, 0.19)) for at in tiles)
        paint_stamps(painter, names)
    elif pixels_per_unit(painter) >= _LEGIBLE:
        painter.setPen(faded(INK, 0.6))
        places = [(at.name, at.centre[0], at.centre[1] - 0.39 * way) for at in _in_view(painter, board)]
        _write(painter, places, 0.15, bold=False)


def _paint_margins(painter: QPainter, board: HexMap) -> None:
    """Rows are lettered, and the hexes of a row are counted from the west."""
    field, size, (columns, rows) = field_of(board), _type_size(board), board.size
    sides, ends = (
        (field.left() - 0.24 * size, field.right() + 0.24 * size),
        (field.top() - 0.2 * size, field.bottom() + 0.2 * size),
    )
    marks = [(row_name(row), x, row * ROW_PITCH) for row in range(rows) for x in sides]
    marks += [(str(column + 1), float(column), y) for column in range(columns) for y in ends]
    painter.setPen(FADED_INK)
    _write(painter, marks, 0.25 * size, bold=True)
