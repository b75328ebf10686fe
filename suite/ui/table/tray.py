"""A game's chit and dice, what is left in its bag, and its order of battle."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QTextBrowser, QWidget

from suite.drawing.dice import paint_face
from suite.engine.counters import Face, OrderOfBattle
from suite.engine.text import _
from suite.reports.muster import order_html
from suite.ui.parts import Flow, Picture
from suite.ui.widgets import Dialog, frame, tooltip


def face_picture(face: Face, size: int) -> QWidget:
    """One that has been used is smaller, and faint."""

    def paint(painter: QPainter, rect: QRectF) -> None:
        inset = size / 8 * face.is_used
        painter.setOpacity(0.35 if face.is_used else 1)
        paint_face(painter, rect.adjusted(inset, inset, -inset, -inset), face.die, face.face)

    picture, name = (
        Picture(size, size, paint),
        _("{face}, used").format(face=face.name) if face.is_used else str(face.name),
    )
    picture.setAccessibleName(name)
    picture.setToolTip(tooltip(name))
    return picture


def bag(chits: Iterable[Face]) -> QWidget:
    flow = Flow(2)
    for chit in chits:
        flow.addWidget(face_picture(chit, 24))
    return frame(flow)


class OrderOfBattleDialog(Dialog):
    def __init__(self, parent: QWidget, order: OrderOfBattle) -> None:
        super().__init__(parent, _("Order of battle"))
        page = QTextBrowser()
        page.setAccessibleName(_("Order of battle"))
        page.setHtml(order_html(order))
        self.body.addWidget(page, 1)
        self.resize(1000, 660)
