"""A table as a picture, and as a page with its pieces and its checklist."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from suite.drawing.style import AMBER, GREEN, RED
from suite.drawing.terrain.table import paint_table
from suite.reports.pages import Paper, html, paint_heading, paint_html, pdf, picture, png
from suite.terrain.checks import check_layout
from suite.terrain.geometry import Board
from suite.terrain.layout import Layout
from suite.terrain.plan import measures
from suite.terrain.ruleset import Ruleset
from suite.terrain.verdict import checklist, verdict

PICTURE = QSize(1800, 1800)
_MOST_PIECES = 20


def table_png(layout: Layout, rules: Ruleset) -> bytes:
    findings = check_layout(layout, rules)
    return png(picture(PICTURE, lambda painter, room: paint_table(painter, room, layout, findings)))


def table_pdf(layout: Layout, rules: Ruleset, paper: Paper) -> bytes:
    findings, board = check_layout(layout, rules), Board(*layout.board)
    subtitle = " · ".join((rules.topographies[layout.topography].label, rules.label, verdict(findings)))
    text = html(
        "terrain.html",
        pieces=[(feature, measures(feature, board)) for feature in layout.features[:_MOST_PIECES]],
        more=max(0, len(layout.features) - _MOST_PIECES),
        checklist=checklist(findings, rules),
        inks={"good": GREEN.name(), "warning": AMBER.name(), "error": RED.name()},
    )

    def page(painter: QPainter, room: QRectF) -> None:
        room = paint_heading(painter, room, layout.name, subtitle)
        side = room.height() * (0.52 if findings else 0.6)
        paint_table(painter, QRectF(room.left(), room.top(), room.width(), side), layout, findings)
        paint_html(painter, room.adjusted(0, side + 6, 0, 0), text, 11)

    return pdf(layout.name, [page], paper)
