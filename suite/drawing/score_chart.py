"""Each side's points, turn by turn."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from suite.campaign.state import View
from suite.drawing.art import square
from suite.drawing.style import INK, faded, font, pen, saved
from suite.engine.text import _

_LEFT, _RIGHT, _TOP, _BOTTOM = 32, 10, 24, 20
_RIGHT_OF = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def paint_score_chart(painter: QPainter, rect: QRectF, view: View, ink: QColor = INK) -> None:
    turns = view.tables.turns
    highest = max(score for tracks in view.board.tracks for score in tracks.scores)
    step = next(unit * 10**power for power in range(9) for unit in (2, 5, 10) if unit * 10**power * 5 >= highest)
    top = max(-(-highest // step), 2) * step
    plot = rect.adjusted(_LEFT, _TOP, -_RIGHT, -_BOTTOM)

    def at(turn: int, score: int) -> QPointF:
        return QPointF(plot.left() + plot.width() * turn / turns, plot.bottom() - plot.height() * score / top)

    with saved(painter):
        painter.setFont(font(11))
        for score in range(0, top + 1, step):
            painter.setPen(pen(faded(ink, 0.16 if score else 0.6), 1))
            painter.drawLine(at(0, score), at(turns, score))
            painter.setPen(faded(ink, 0.75))
            painter.drawText(QRectF(rect.left(), at(0, score).y() - 8, _LEFT - 6, 16), _RIGHT_OF, str(score))
        for turn in range(1, turns + 1):
            painter.drawText(square(at(turn, 0) + QPointF(0, 11), 24), Qt.AlignmentFlag.AlignCenter, str(turn))
        painter.drawText(QRectF(plot.left(), rect.top(), plot.width(), 16), _RIGHT_OF, _("Points after each turn"))
        key = QPointF(plot.left(), rect.top() + 8)
        for place, side in enumerate(view.tables.sides):
            colour = QColor(side.colour).lighter(175 if ink.lightness() > 128 else 100)
            scores = view.board.tracks_of(side.id).scores
            _paint_line(painter, [at(turn, score) for turn, score in enumerate(scores)], colour, is_first=not place)
            _paint_line(painter, [key, key + QPointF(18, 0)], colour, is_first=not place)
            painter.setPen(ink)
            words = painter.drawText(
                QRectF(key.x() + 26, rect.top(), 200, 16), Qt.AlignmentFlag.AlignVCenter, _(side.name)
            )
            key = QPointF(words.right() + 14, key.y())


def _paint_line(painter: QPainter, points: list[QPointF], colour: QColor, is_first: bool) -> None:
    """Squares on a whole line and discs on a dashed one, like the sides' flags, so that colour is not needed."""
    painter.setPen(pen(colour, 1.8, Qt.PenStyle.SolidLine if is_first else Qt.PenStyle.DashLine))
    painter.drawPolyline(points)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    for point in points[1:]:
        if is_first:
            painter.drawRect(square(point, 6.5))
        else:
            painter.drawEllipse(square(point, 7.5))
