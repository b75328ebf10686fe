"""The message that floats at the foot of the window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from suite.engine.text import _
from suite.ui.desk import Message
from suite.ui.findings import rule_link
from suite.ui.icons import Sign
from suite.ui.widgets import button, empty, label, row, tool_button

_WIDEST = 720


class Banner(QFrame):
    """News goes by itself. An error stays until it is dismissed or replaced."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "banner")
        self.message: Message | None = None
        self._line = row(margin=10, spacing=10)
        self.setLayout(self._line)
        self._timer = QTimer(self, singleShot=True, interval=8000)
        self._timer.timeout.connect(self._expire)
        self.hide()

    def dismiss(self) -> None:
        self.show_message(None)

    def _expire(self) -> None:
        """Not from under a hand that is reaching for its button."""
        if self.underMouse() or self.isAncestorOf(self.window().focusWidget()):
            self._timer.start()
        else:
            self.dismiss()

    def show_message(self, message: Message | None) -> None:
        self.message = message
        self._timer.stop()
        self.hide()
        empty(self._line)
        if message is None:
            return
        sign = "error" if message.is_error else "good"
        words = label(message.text, wrap=True)
        words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        words.setFixedWidth(min(_WIDEST, words.fontMetrics().size(0, message.text).width() + 8))
        self._line.addWidget(Sign(sign, sign, 22))
        self._line.addWidget(words)
        if message.rule:
            self._line.addWidget(rule_link(message.rule))
        if message.offer:
            self._line.addWidget(button(message.offer[0], partial(self._take_offer, message.offer[1])))
        self._line.addWidget(tool_button("close", _("Dismiss"), self.dismiss, 16))
        if not message.is_error:
            self._timer.start()
        self.show()
        self.raise_()
        self.place()

    def _take_offer(self, job: Callable[[], object]) -> None:
        self.dismiss()
        job()

    def place(self) -> None:
        if (room := self.parentWidget()) is not None:
            self.resize(self.sizeHint().width(), max(self.heightForWidth(self.sizeHint().width()), 44))
            self.move((room.width() - self.width()) // 2, max(0, room.height() - self.height() - 56))
