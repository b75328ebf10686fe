"""A briefing on paper, for a player without a computer: the map, a form for his answers, and the news."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from suite.campaign import briefing, raising, words
from suite.campaign.post.letters import Briefing
from suite.campaign.post.sheets import parts, standing_lines
from suite.campaign.state import Phase
from suite.engine.text import _
from suite.reports.campaign import sections
from suite.reports.campaign_pictures import print_position
from suite.reports.pages import Paper, flowing_pdf, html, paint_heading

_TALLEST_MAP = 360


def order_sheet_pdf(letter: Briefing, paper: Paper) -> bytes:
    view, tables = letter.view, letter.view.tables
    title = _("{side}'s order sheet {number}").format(side=words.side_name(tables, letter.seat), number=letter.number)

    def head(painter: QPainter, room: QRectF) -> QRectF:
        room = paint_heading(painter, room, title, " · ".join((letter.name, str(briefing.moment(view)), _("Secret"))))
        return print_position(painter, room, view, _TALLEST_MAP)

    markup = html(
        "order-sheet.html",
        tables=tables,
        side=tables.side(letter.seat),
        words=words,
        labels=[raising.label(place) for place in range(tables.max_armies)],
        parts=parts(view),
        standing=() if view.board.phase is Phase.OVER else standing_lines(view),
        sections=sections(view, letter.log, with_questions=False) if view.board.turn else (),
    )
    return flowing_pdf(title, head, markup, paper)
