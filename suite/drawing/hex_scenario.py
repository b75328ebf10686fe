"""A scenario before it is played: its map, its troops, where others will come on, and its objectives."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from suite.drawing.art import square
from suite.drawing.battle import paint_over_pieces, paint_piece, piece_bounds
from suite.drawing.hex_board import bounds_of, paint_board, paint_names
from suite.drawing.hex_table import in_hexes
from suite.drawing.stamps import Stamp, paint_stamps
from suite.drawing.style import INK, PARCHMENT, fit, lettering, pen, saved
from suite.engine.plane import Pose
from suite.engine.table import HEX_WIDTH, Ground, Piece, Scene
from suite.hexes.model import HexScenario, Side, Tracing, Unit

STAR, ARROW = "★", "►"
_STACKED = 0.11  # how far each piece of a stack is from the one under it
_DEEPEST = 4  # pieces of a stack that are shown
_TAG = 0.36


def _paint_piece(painter: QPainter, piece: Piece) -> None:
    painter.scale(1 / HEX_WIDTH, 1 / HEX_WIDTH)
    paint_piece(painter, piece)
    paint_over_pieces(painter, Scene(Ground(0, 0, ""), (piece,), (), (), 0, (), None))


def _stamp(piece: Piece) -> Stamp:
    return Stamp(_paint_piece, replace(piece, id="", pose=Pose(0, 0)), 1.3, 1.3)


def paint_unit(painter: QPainter, rect: QRectF, scenario: HexScenario, side: Side, unit: Unit) -> None:
    """Alone, for a list."""
    piece = replace(scenario.game.piece(scenario, side, unit), pose=Pose(0, 0))
    with saved(painter):
        fit(painter, piece_bounds(piece).adjusted(0.2, 0.2, -0.2, -0.2), rect)
        paint_piece(painter, piece)


def paint_tag(painter: QPainter, tag: tuple[str, str]) -> None:
    """A sign and perhaps a figure, on a side's colour."""
    text, colour = tag
    words = lettering(text, QPointF(), _TAG * 0.75, bold=True)
    width = max(_TAG, words.boundingRect().width() + _TAG * 0.4)
    painter.setPen(pen(PARCHMENT, 0.03))
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(QRectF(-width / 2, -_TAG / 2, width, _TAG), _TAG / 2, _TAG / 2)
    painter.fillPath(words, INK if QColor(colour).lightnessF() > 0.6 else QColor("white"))


def paint_sign(painter: QPainter, rect: QRectF, text: str, colour: str) -> None:
    """A tag alone, for a list or a key."""
    with saved(painter):
        fit(painter, square(QPointF(), _TAG * 1.3), rect)
        paint_tag(painter, (text, colour))


def _pieces(pieces: Iterable[Piece]) -> Iterator[tuple[QPointF, Stamp]]:
    stacks: dict[tuple[float, float], list[Piece]] = defaultdict(list)
    for piece in pieces:
        stacks[piece.pose.point].append(piece)
    for (x, y), stack in sorted(stacks.items(), key=lambda each: each[1][0].is_token):
        shown = stack[-_DEEPEST:]
        for place, piece in enumerate(shown):
            off = (place - (len(shown) - 1) / 2) * _STACKED
            yield QPointF(x / HEX_WIDTH + off, -y / HEX_WIDTH + off), _stamp(piece)


def _tags(scenario: HexScenario) -> Iterator[tuple[QPointF, Stamp]]:
    """The first side's stand on the left of a hex and the second's on the right, so colour is not all that differs."""
    held = {unit.at for _side, unit in scenario.units() if not unit.arrives}
    arrivals = [Counter(unit.at for unit in side.units if unit.arrives) for side in scenario.sides]
    for side, across, coming in zip(scenario.sides, (-1, 1), arrivals, strict=True):
        tags = [(each.at, QPointF(0.2 * across, -0.45), STAR) for each in side.objectives]
        for place, count in coming.items():
            is_shared = all(place in each for each in arrivals)
            tags.append((place, QPointF(0.3 * across * is_shared, 0.45 * (place in held)), f"{ARROW}{count}"))
        for place, off, text in tags:
            yield QPointF(*place.centre) + off, Stamp(paint_tag, (text, side.colour), 1.2, _TAG + 0.06)


def paint_set_up(painter: QPainter, scenario: HexScenario, underlay: Callable[[QPainter], None] | None = None) -> None:
    """A hex is one unit wide."""
    pieces = [scenario.game.piece(scenario, side, unit) for side, unit in scenario.units() if not unit.arrives]
    tags = list(_tags(scenario))
    paint_board(painter, scenario.map, underlay=underlay, is_named=False)
    paint_stamps(painter, (*_pieces(pieces), *tags))
    paint_names(painter, scenario.map, [*map(in_hexes, pieces), *(square(at, _TAG) for at, _tag in tags)])


def paint_scenario(painter: QPainter, rect: QRectF, scenario: HexScenario) -> None:
    with saved(painter):
        fit(painter, bounds_of(scenario.map), rect)
        paint_set_up(painter, scenario)


def placing(tracing: Tracing) -> QTransform:
    """From a square one unit wide about the origin to where the picture lies."""
    return QTransform().translate(*tracing.centre).rotate(tracing.angle).scale(*tracing.size)


def paint_tracing(painter: QPainter, tracing: Tracing, image: QImage) -> None:
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(placing(tracing), combine=True)
        painter.drawImage(square(QPointF(), 1), image)
