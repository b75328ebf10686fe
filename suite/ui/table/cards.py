"""Under the table: the viewer's hand, or else the cards in play and the last dice."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QScrollArea, QSizePolicy, QWidget

from suite.drawing.dice import face_name, paint_face
from suite.drawing.style import FADED_INK, PARCHMENT, RED, lettering, pen, saved
from suite.engine.game import Event
from suite.engine.table import Card
from suite.engine.text import _
from suite.ui.parts import Flow, Picture
from suite.ui.table.hand import Hand
from suite.ui.table.piece_panel import Hover
from suite.ui.widgets import button, column, frame, label, row, tooltip

_HEIGHT, _NARROWEST, _WIDEST = 172, 100, 150


def _paint_sections(sections: tuple[int, ...], painter: QPainter, rect: QRectF) -> None:
    width = rect.width() / len(sections)
    with saved(painter):
        for place, count in enumerate(sections):
            part = QRectF(place * width, 0, width, rect.height()).adjusted(1, 1, -1, -1)
            painter.setPen(pen(FADED_INK, 1))
            painter.setBrush(RED if count else PARCHMENT)
            painter.drawRoundedRect(part, 2, 2)
            if count:
                painter.fillPath(lettering(str(count), QPointF(part.center()), 13, bold=True), PARCHMENT)


def _small(text: object, role: str) -> QLabel:
    words = label(text, role, True)
    words.setStyleSheet("font-size: 11px")
    words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return words


class CardTray(QScrollArea):
    def __init__(self, hand: Hand) -> None:
        super().__init__()
        self._hand, self._battle = hand, hand.battle
        self.setAccessibleName(_("Cards"))
        self.setWidgetResizable(True)
        self.setFixedHeight(_HEIGHT)

    def refresh(self, log: list[Event]) -> None:
        scene = self._battle.scene
        line = row(*map(self._card, scene.hand or scene.played), margin=4, spacing=4)
        if not scene.hand:
            line.addLayout(column(*self._last_rolls(log), None, margin=6, spacing=2), 1)
        if (old := self.takeWidget()) is not None:
            old.hide()
            old.deleteLater()  # later, since one of its buttons may be why we are here
        self.setWidget(frame(line))

    def _last_rolls(self, log: list[Event]) -> list[QWidget]:
        """Two where there is room, since one click brings both an attack and its answer."""
        events = [each for each in log if each.rolls][-2 if len(self._battle.scene.played) <= 2 else -1 :]
        parts: list[QWidget] = [label(_("Latest dice"), "section")] if events else []
        for event in (each for each in events if each.turn == events[-1].turn):
            dice = Flow(3)
            for roll in event.rolls:
                for face in roll.faces:
                    dice.addWidget(picture := Picture(32, 32, partial(paint_face, die_id=roll.die, face=face)))
                    picture.setAccessibleName(face_name(face))
            parts += [frame(dice), label(event.text, wrap=True)]
        return parts

    def _card(self, card: Card) -> QWidget:
        lines = column(_small(card.name, "strong"), margin=5, spacing=2)
        if any(card.sections):
            lines.addWidget(Picture(84, 22, partial(_paint_sections, card.sections)))
        lines.addWidget(text := _small(card.text, "muted"))
        text.setMinimumHeight(1)  # with large type the tooltip has the rest, and the buttons stay in view
        lines.addStretch(1)
        if card.remark:
            lines.addWidget(_small(card.remark, "strong"))
        buttons = row(spacing=2)
        for offer in card.offers:
            control = button(offer.label, partial(self._battle.act, offer.action), role="primary")
            control.setStyleSheet("padding: 3px 1px; font-size: 11px")
            control.setAccessibleName(f"{offer.label}: {card.name}")
            Hover(control, self._hand, offer.action)
            buttons.addWidget(control)
        lines.addLayout(buttons)
        face = frame(lines, "card")
        face.setToolTip(tooltip(f"{card.name}\n{card.text}"))
        face.setMinimumWidth(_NARROWEST)
        face.setMaximumSize(_WIDEST, _HEIGHT - 10)
        if not self._battle.scene.hand:
            face.setFixedWidth(_NARROWEST + 12)
        return face
