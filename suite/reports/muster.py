"""The sheet of a game with an order of battle: its tables, and a page with a box for each strength point."""

from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from suite.engine.counters import OrderOfBattle
from suite.engine.table import AnyTableGame
from suite.engine.text import _
from suite.reports.pages import Paper, html, paint_heading, paint_html, pdf


def order_html(order: OrderOfBattle) -> str:
    return html("order-of-battle.html", order=order)


def muster_pdf(name: str, game: AnyTableGame, tables: Any, order: OrderOfBattle, paper: Paper) -> bytes:
    def rules(painter: QPainter, room: QRectF) -> None:
        markup = html("battle-sheet.html", summary=game.summary(), sheets=game.house_sheets(tables), armies=())
        subtitle = _("{battle}. {provenance}").format(battle=name, provenance=game.provenance)
        paint_html(painter, paint_heading(painter, room, game.name, subtitle), markup, 11)

    def armies(painter: QPainter, room: QRectF) -> None:
        paint_html(painter, paint_heading(painter, room, _("Order of battle"), name), order_html(order), 11)

    return pdf(name, [rules, armies], paper)
