"""The curtain between one viewer's screen and the next."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from suite.drawing.style import GOLD, faded
from suite.engine.game import PUBLIC, REFEREE
from suite.engine.phrases import Phrase, say
from suite.engine.text import _
from suite.store.matches import SeatNotes
from suite.ui.desk import Desk
from suite.ui.widgets import Dialog, button, column, frame, label, row

_FOLD = 90
_WIDEST = 900


def secret_field(name: str) -> QLineEdit:
    field = QLineEdit(placeholderText=name, echoMode=QLineEdit.EchoMode.Password)
    field.setAccessibleName(name)
    return field


@dataclass(frozen=True)
class Look:
    name: Phrase | str
    colour: str = "#3d4a3f"
    onlookers: Phrase | str = ""


@dataclass(frozen=True)
class Lock:
    """Where a seat's passphrase is kept, and how both sides are told that it was got round."""

    notes: SeatNotes
    announce: Callable[[Phrase], object]


class Curtain(QWidget):
    drawn_aside = Signal(str)  # for this viewer

    def __init__(self, desk: Desk, seat: str, look: Look, emblem: QWidget, lock: Lock) -> None:
        super().__init__()
        self._desk, self._seat, self._notes, self._announce = desk, seat, lock.notes, lock.announce
        self._name, self._colour = look.name, QColor(look.colour)
        if seat == REFEREE:
            title, open_text = _("The referee's desk"), _("Open the desk")
            advice = _("It shows both sides' secrets. Both sides will read in their logs that it was opened.")
        else:
            title, open_text = _("For {side} only").format(side=self._name), _("I am {side}").format(side=self._name)
            advice = _("{enemy} should look away now.").format(enemy=look.onlookers)
        self.passphrase = secret_field(_("Passphrase"))
        self.passphrase.returnPressed.connect(self._try)
        self._problem = label(role="error", wrap=True)
        lines = [label(title, "title", wrap=True), label(advice, "muted", wrap=True), self._problem]
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        enter = button(open_text, self._try, role="primary")
        forgotten = button(_("Forgotten passphrase…"), lambda: _ResetDialog(self).open(), role="link")
        buttons = row(button(_("Back to the public view"), lambda: self.drawn_aside.emit(PUBLIC)), None, enter)
        card = frame(
            column(
                row(None, emblem, None),
                *lines[:2],
                self.passphrase,
                self._problem,
                buttons,
                row(None, forgotten, None),
                margin=28,
                spacing=12,
            ),
            "card",
        )
        card.setFixedWidth(min(max(440, card.minimumSizeHint().width()), _WIDEST))
        self.setLayout(column(None, row(None, card, None), None))
        is_locked = self._notes.is_locked
        for part in (self.passphrase, self._problem, forgotten):
            part.setVisible(is_locked)
        self.setFocusProxy(self.passphrase if is_locked else enter)

    def _try(self) -> None:
        if not self._notes.admits(self.passphrase.text()):
            self._problem.setText(_("That is not the passphrase."))
            self.passphrase.clear()
        elif self._seat != REFEREE or self._desk.attempt(self._log_the_opening):
            self.drawn_aside.emit(self._seat)

    def _log_the_opening(self) -> None:
        self._announce(say("The referee's desk was opened."))

    def reset_passphrase(self) -> None:
        def reset() -> None:
            # Logged first, so that no failure can open a screen unnoticed.
            self._announce(say("A passphrase was reset: {seat}.", seat=self._name))
            self._notes.set_passphrase("")

        if self._desk.attempt(reset):
            self._try()

    def paintEvent(self, event: QPaintEvent) -> None:
        folds = QLinearGradient(0, 0, _FOLD, 0)
        folds.setSpread(QLinearGradient.Spread.RepeatSpread)
        for at, darkness in ((0, 190), (0.45, 112), (0.6, 118), (1, 190)):
            folds.setColorAt(at, self._colour.darker(darkness))
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), folds)
            for top, height in ((54, 7), (40, 2)):
                painter.fillRect(QRectF(0, self.height() - top, self.width(), height), faded(GOLD, 0.6))


class _ResetDialog(Dialog):
    def __init__(self, curtain: Curtain) -> None:
        super().__init__(curtain, _("Reset the passphrase?"), _("Reset it"))
        text = _(
            "The passphrase is removed and the screen opens. Both sides will read in their logs that this was done."
        )
        self.body.addWidget(label(text, wrap=True))
        self.setMinimumWidth(420)
        self.accepted.connect(curtain.reset_passphrase)
