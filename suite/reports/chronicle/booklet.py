"""The chronicle as a PDF: a title page, each turn with its map and battles, and the armies."""

from collections.abc import Iterator
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from suite.campaign import words
from suite.campaign.annals import Annal, Combatant, Fight
from suite.campaign.chronicle import Career, Chronicle
from suite.campaign.force import Force
from suite.drawing.score_chart import paint_score_chart
from suite.drawing.style import FADED_INK, GOLD, INK, PARCHMENT, RED, font, pen
from suite.engine.text import _
from suite.reports.chronicle.plates import FIELD, Plates, Pulse, unwatched
from suite.reports.pages import Paper, html, paint_html
from suite.reports.stacking import Block, below, height_of, stacked_pdf, write

_CENTRED = Qt.AlignmentFlag.AlignHCenter
_GAP, _PAD, _BLOCK, _FIELD_WIDTH = 12, 10, 24, 150
_FIGURE = 8  # the width of one
_TALLEST_MAP = 470


def chronicle_pdf(chronicle: Chronicle, paper: Paper, pulse: Pulse = unwatched) -> bytes:
    blocks = list(_Booklet(chronicle).blocks())

    def paint(place: int, painter: QPainter, room: QRectF) -> QRectF:
        pulse(place, len(blocks))
        return blocks[place](painter, room)

    return stacked_pdf(chronicle.name, (partial(paint, place) for place in range(len(blocks))), paper)


class _Booklet:
    """Each method paints at the top of the room, and returns the room left below."""

    def __init__(self, chronicle: Chronicle) -> None:
        self._chronicle, self._tables, self._plates = chronicle, chronicle.view.tables, Plates(chronicle.view)

    def blocks(self) -> Iterator[Block]:
        chronicle = self._chronicle
        yield self._title_page
        for annal in chronicle.annals:
            yield partial(self._turn, annal)
            yield from (partial(self._battle, fight) for fight in annal.fights)
            for passage in chronicle.passages(annal):
                yield partial(self._passage, html("chronicle-passage.html", passage=passage))
        for place, pair in enumerate(zip_longest(*map(chronicle.careers, self._tables.side_ids))):
            yield partial(self._armies, pair, not place)

    def _title_page(self, painter: QPainter, room: QRectF) -> QRectF:
        chronicle, sides = self._chronicle, self._tables.side_ids
        for place, side in enumerate(sides):
            painter.drawImage(
                QRectF(room.center().x() - 54 + place * 60, room.top(), 48, 48), self._plates.emblem(side)
            )
        over = f"{_('Chronicle')} · {chronicle.edition}"
        room = write(painter, below(room, 56), over, font(12, serif=True, bold=True), RED, _CENTRED)
        size = 34 if len(chronicle.name) < 60 else 18
        room = write(painter, room, chronicle.name, font(size, serif=True, bold=True), INK, _CENTRED)
        room = write(painter, room, chronicle.verdict, font(16, serif=True, italic=True), RED, _CENTRED)
        room = self._map(chronicle.annals[-1] if chronicle.annals else None, painter, below(room, _GAP), 440)
        paint_score_chart(painter, QRectF(room.left(), room.top(), room.width(), 150), chronicle.view)
        names = [words.side_name(self._tables, side) for side in sides]
        figures = html("chronicle-figures.html", names=names, rows=chronicle.reckoning())
        return paint_html(painter, below(room, 150 + _GAP), figures, 11)

    def _heading(self, painter: QPainter, room: QRectF, over: object, title: object) -> QRectF:
        room = write(painter, below(room, 18 * bool(room.top())), over, font(12, serif=True, bold=True), RED)
        room = write(painter, room, title, font(22, serif=True, bold=True))
        painter.setPen(pen(GOLD, 1.5))
        painter.drawLine(room.topLeft(), room.topRight())
        return below(room, _PAD)

    def _map(self, annal: Annal | None, painter: QPainter, room: QRectF, tallest: float = _TALLEST_MAP) -> QRectF:
        size = self._plates.bounds.size().scaled(room.width(), tallest, Qt.AspectRatioMode.KeepAspectRatio)
        rect = QRectF(room.center().x() - size.width() / 2, room.top(), size.width(), size.height())
        painter.drawImage(rect, self._plates.map)
        if annal:
            self._plates.paint_turn(annal, painter, rect)
        return below(room, size.height() + _GAP)

    def _turn(self, annal: Annal, painter: QPainter, room: QRectF) -> QRectF:
        chronicle, turn = self._chronicle, words.turn_name(annal.turn)
        over = f"{turn} · {chronicle.score(annal)}" if annal.turn else turn
        return self._map(annal, painter, self._heading(painter, room, over, chronicle.headline(annal)))

    def _passage(self, markup: str, painter: QPainter, room: QRectF) -> QRectF:
        return below(paint_html(painter, room, markup, 13, serif=True), 7)

    def _battle(self, fight: Fight, painter: QPainter, room: QRectF) -> QRectF:
        return _on_a_panel(painter, room, partial(self._fight, fight))

    def _fight(self, fight: Fight, painter: QPainter, room: QRectF) -> QRectF:
        title = f"{self._chronicle.title(fight)} · {self._chronicle.field(fight)}"
        room = below(write(painter, room, title, font(15, serif=True, bold=True)), 4)
        field = QRectF(room.left(), room.top(), _FIELD_WIDTH, _FIELD_WIDTH * FIELD.height() / FIELD.width())
        painter.drawImage(field, self._plates.field(fight.field))
        halves = zip(fight.combatants, _halves(room.adjusted(_FIELD_WIDTH + _GAP, 0, 0, 0)), strict=True)
        feet = [self._combatant(fight, each, painter, half).top() for each, half in halves]
        return below(room, max(field.bottom(), *feet) - room.top())

    def _combatant(self, fight: Fight, each: Combatant, painter: QPainter, room: QRectF) -> QRectF:
        fortune = self._chronicle.fortune(fight, each)
        room = self._named(painter, room, self._plates.emblem(each.side), each.name, fortune)
        room = self._troops(painter, room, each.side, each.force, each.lost)
        return write(painter, room, self._chronicle.toll(each), font(10), FADED_INK)

    def _armies(self, pair: tuple[Career | None, ...], is_first: bool, painter: QPainter, room: QRectF) -> QRectF:
        if is_first:
            room = self._heading(painter, room, self._chronicle.edition, _("The armies"))
        halves = zip(pair, _halves(room), strict=True)
        feet = [_on_a_panel(painter, half, partial(self._career, each)).top() for each, half in halves if each]
        return below(room, max(feet) - room.top())

    def _career(self, career: Career, painter: QPainter, room: QRectF) -> QRectF:
        flag = career.flag
        room = self._named(painter, room, self._plates.emblem(flag.side, flag.label), flag.name, career.fate)
        room = self._troops(painter, room, flag.side, career.troops, Force())
        return write(painter, room, career.known_as, font(10), FADED_INK)

    def _named(self, painter: QPainter, room: QRectF, emblem: QImage, name: str, fate: object) -> QRectF:
        painter.drawImage(QRectF(room.left(), room.top(), 30, 30), emblem)
        beside = write(painter, room.adjusted(36, 0, 0, 0), name, font(13, serif=True, bold=True))
        beside = write(painter, below(beside, -3), fate, font(11, serif=True, italic=True), RED)
        return below(room, beside.top() - room.top() + 3)

    def _troops(self, painter: QPainter, room: QRectF, side: str, force: Force, lost: Force) -> QRectF:
        x, lines = room.left(), self._tables.lines(force)
        for troop, count in lines:
            had, fell = f"×{count}", f"−{lost.count(troop)}" * bool(lost.count(troop))
            width = _BLOCK + 8 + _FIGURE * len(had + fell)
            if x + width > room.right() + 6:
                x, room = room.left(), below(room, _BLOCK + 3)
            painter.drawImage(QRectF(x, room.top(), _BLOCK, _BLOCK), self._plates.troop(side, troop))
            figure = QRectF(x + _BLOCK + 1, room.top() + 5, 60, _BLOCK)
            write(painter, figure, had, font(10))
            write(painter, figure.translated(_FIGURE * len(had) + 2, 0), fell, font(10, bold=True), RED)
            x += width
        return below(room, (_BLOCK + 5) * bool(lines))


def _halves(room: QRectF) -> tuple[QRectF, QRectF]:
    half = (room.width() + _GAP) / 2
    return room.adjusted(0, 0, -half, 0), room.adjusted(half, 0, 0, 0)


def _on_a_panel(painter: QPainter, room: QRectF, contents: Block) -> QRectF:
    inside = room.adjusted(_PAD, _PAD, -_PAD, 0)
    height = height_of(contents, inside) + 2 * _PAD
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(PARCHMENT)
    painter.drawRoundedRect(QRectF(room.left(), room.top(), room.width(), height), 5, 5)
    contents(painter, inside)
    return below(room, height + _PAD)
