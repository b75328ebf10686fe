"""The curtain between one viewer's screen and the next."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from suite.campaign import words
from suite.drawing.style import GOLD, faded
from suite.engine.game import PUBLIC, REFEREE
from suite.engine.phrases import say
from suite.engine.text import _
from suite.ui.campaign.chair import OpenCampaign
from suite.ui.campaign.pieces import emblem
from suite.ui.widgets import Dialog, button, column, frame, label, row

_FOLD = 90


def _secret_field(name: str) -> QLineEdit:
    field = QLineEdit(placeholderText=name, echoMode=QLineEdit.EchoMode.Password)
    field.setAccessibleName(name)
    return field


class Curtain(QWidget):
    drawn_aside = Signal(str)  # for this viewer

    def __init__(self, campaign: OpenCampaign, seat: str) -> None:
        super().__init__()
        self._campaign, self._seat, self._notes = campaign, seat, campaign.notes(seat)
        tables = campaign.match.view(PUBLIC).tables
        self._name = words.side_name(tables, seat)
        if seat == REFEREE:
            self._colour = QColor("#3d4a3f")
            title, open_text = _("The referee's desk"), _("Open the desk")
            advice = _("It shows both sides' secrets. Both sides will read in their logs that it was opened.")
        else:
            self._colour = QColor(tables.side(seat).colour)
            title, open_text = _("For {side} only").format(side=self._name), _("I am {side}").format(side=self._name)
            advice = _("{enemy} should look away now.").format(enemy=words.side_name(tables, tables.enemy(seat)))
        self.passphrase = _secret_field(_("Passphrase"))
        self.passphrase.returnPressed.connect(self._try)
        self._problem = label(role="error", wrap=True)
        lines = [label(title, "title"), label(advice, "muted", wrap=True), self._problem]
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        enter = button(open_text, self._try, role="primary")
        forgotten = button(_("Forgotten passphrase…"), lambda: _ResetDialog(self).open(), role="link")
        card = frame(
            column(
                row(None, emblem(tables, seat, 84), None),
                *lines[:2],
                self.passphrase,
                self._problem,
                row(button(_("Back to the public view"), lambda: self.drawn_aside.emit(PUBLIC)), None, enter),
                row(None, forgotten, None),
                margin=28,
                spacing=12,
            ),
            "card",
        )
        card.setFixedWidth(440)
        self.setLayout(column(None, row(None, card, None), None))
        is_locked = self._notes.is_locked
        for part in (self.passphrase, self._problem, forgotten):
            part.setVisible(is_locked)
        self.setFocusProxy(self.passphrase if is_locked else enter)

    def _try(self) -> None:
        if not self._notes.admits(self.passphrase.text()):
            self._problem.setText(_("That is not the passphrase."))
            self.passphrase.clear()
        elif self._seat != REFEREE or self._campaign.desk.attempt(self._log_the_opening):
            self.drawn_aside.emit(self._seat)

    def _log_the_opening(self) -> None:
        self._campaign.match.announce(say("The referee's desk was opened."))

    def reset_passphrase(self) -> None:
        def reset() -> None:
            # Logged first, so that no failure can open a screen unnoticed.
            self._campaign.match.announce(say("A passphrase was reset: {seat}.", seat=self._name))
            self._notes.set_passphrase("")

        if self._campaign.desk.attempt(reset):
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


class PassphraseDialog(Dialog):
    def __init__(self, parent: QWidget, campaign: OpenCampaign, seat: str) -> None:
        super().__init__(parent, _("Passphrase"), _("Save"))
        self._campaign, self._seat = campaign, seat
        self._fields = (_secret_field(_("New passphrase")), _secret_field(_("The same again")))
        text = _("It guards this screen; leave it empty for none. It can be reset, but both sides are told.")
        self.body.addLayout(column(label(text, "muted", wrap=True), *self._fields))
        self.setMinimumWidth(420)

    def confirm(self) -> None:
        first, second = (field.text() for field in self._fields)
        if first != second:
            self.problem.setText(_("The two are not the same."))
        else:
            self.conclude(lambda: self._campaign.notes(self._seat).set_passphrase(first))
