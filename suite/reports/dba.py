"""DBA on paper: a ruling of the position judge, and the odds of every type against every other."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from suite.drawing.judge import paint_judged
from suite.engine.text import _
from suite.games.dba.calculator import every_pair
from suite.games.dba.judging.hearing import Ruling
from suite.games.dba.judging.position import Position
from suite.games.dba.judging.questions import wording
from suite.games.dba.tables import House
from suite.reports.pages import Paper, html, paint_heading, paint_html, pdf, picture, png


def _picture(position: Position, ruling: Ruling) -> QImage:
    return picture(QSize(1380, 860), lambda painter, rect: paint_judged(painter, rect, position, ruling))


def ruling_png(position: Position, ruling: Ruling) -> bytes:
    return png(_picture(position, ruling))


def ruling_pdf(position: Position, ruling: Ruling, paper: Paper) -> bytes:
    def page(painter: QPainter, room: QRectF) -> None:
        rules = _("DBA 2.2, Book rules") if position.is_book else _("DBA 2.2, Tournament rules")
        room, image = paint_heading(painter, room, position.name, rules), _picture(position, ruling)
        height = room.width() * image.height() / image.width()
        painter.drawImage(QRectF(room.left(), room.top(), room.width(), height), image)
        markup = html("ruling.html", position=position, question=wording(position), ruling=ruling)
        paint_html(painter, room.adjusted(0, height + 8, 0, 0), markup)

    return pdf(position.name, [page], paper)


def odds_pdf(house: House, paper: Paper) -> bytes:
    troops, rows = every_pair(house)
    cells = [
        [
            (
                *(int(36 * odds[f"{who}_destroyed"]) for who in ("second", "first")),
                *(int(36 * (odds[f"{who}_recoils"] + odds[f"{who}_flees"])) for who in ("second", "first")),
            )
            for odds in row
        ]
        for row in rows
    ]

    def page(painter: QPainter, room: QRectF) -> None:
        subtitle = _("Close combat, front to front in good going, with no support, overlap or general")
        room = paint_heading(painter, room, _("DBA 2.2: the odds"), subtitle)
        paint_html(painter, room, html("dba-odds.html", troops=troops, rows=zip(troops, cells, strict=True)), 10)

    return pdf(_("DBA odds"), [page], paper)
