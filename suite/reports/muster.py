"""The sheet of a game with an order of battle: its tables, and a page with a box for each strength point."""

from itertools import chain
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from suite.engine.counters import OrderOfBattle
from suite.engine.table import AnyTableGame
from suite.engine.text import _
from suite.reports.battle_sheet import table_pages
from suite.reports.pages import Paper, html, paint_heading, paint_html, pdf


def order_html(order: OrderOfBattle) -> str:
    return html("order-of-battle.html", order=order)


def muster_pdf(name: str, game: AnyTableGame, tables: Any, order: OrderOfBattle, paper: Paper) -> bytes:
    def armies(painter: QPainter, room: QRectF) -> None:
        paint_html(painter, paint_heading(painter, room, _("Order of battle"), name), order_html(order), 11)

    return pdf(name, chain(table_pages(name, game, tables), [armies]), paper)
