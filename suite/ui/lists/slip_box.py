"""A box for typed or pasted text, which underlines a slip in it."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from suite.armies.slips import Slip
from suite.drawing.style import faded
from suite.ui.theme import theme

_PAUSE_MS = 200


class SlipBox(QPlainTextEdit):
    paused = Signal()  # the text has changed, and the typing has stopped for a moment

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.paused)
        self.textChanged.connect(self._pause.start)

    def finish(self) -> None:
        """Without waiting for the pause."""
        if self._pause.isActive():
            self._pause.stop()
            self.paused.emit()

    def point_at(self, error: Exception | None) -> None:
        marks = []
        if isinstance(error, Slip):
            text, cursor, look = self.toPlainText(), QTextCursor(self.document()), QTextCharFormat()
            start = min(error.start, max(error.end - 1, 0))
            for place, mode in ((start, cursor.MoveMode.MoveAnchor), (error.end, cursor.MoveMode.KeepAnchor)):
                cursor.setPosition(len(text[:place].encode("utf-16-le")) // 2, mode)  # Qt counts an emoji as two
            look.setUnderlineStyle(look.UnderlineStyle.WaveUnderline)
            look.setUnderlineColor(QColor(theme().error))
            look.setBackground(faded(theme().error, 0.2))
            marks.append(mark := QTextEdit.ExtraSelection())
            mark.cursor, mark.format = cursor, look
            if not self.hasFocus():
                self.verticalScrollBar().setValue(cursor.block().firstLineNumber() - 2)
        self.setExtraSelections(marks)
