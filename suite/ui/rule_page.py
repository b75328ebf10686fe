"""The text of the rule reference, with a live diagram laid over each gap that is left for one."""

from collections.abc import Iterator

from PySide6.QtCore import QPoint, QRect, Qt, QTimer, QUrl
from PySide6.QtGui import QImage, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QTextBrowser, QWidget

from suite.games.dba.judging.diagrams import diagrams
from suite.ui.judge.diagram import HEIGHT, Diagram, diagram

_MARGIN = 11  # as the page sets a rule's text in


class RulePage(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "bare")
        self.shown: dict[str, Diagram] = {}  # made as each comes into view
        self._gaps: list[tuple[str, QTextCursor]] = []
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._place_diagrams)
        self.verticalScrollBar().valueChanged.connect(lambda: self._soon.start())
        self.verticalScrollBar().rangeChanged.connect(lambda: self._soon.start())

    def show_html(self, markup: str) -> None:
        for old in self.shown.values():
            old.hide()
            old.deleteLater()
        self.setHtml(markup)
        self.shown, self._gaps = {}, list(self._find_gaps())
        self._soon.start()

    def reveal(self, part: QWidget | None) -> None:
        """Scrolls to a part of a diagram."""
        if part and self.viewport().isAncestorOf(part):
            top, bar = part.mapTo(self.viewport(), QPoint()).y(), self.verticalScrollBar()
            bar.setValue(bar.value() + min(top, max(0, top + part.height() - self.viewport().height())))

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        gap = QImage(1, HEIGHT, QImage.Format.Format_ARGB32)
        gap.fill(Qt.GlobalColor.transparent)
        return gap

    def _find_gaps(self) -> Iterator[tuple[str, QTextCursor]]:
        block = self.document().begin()
        while block.isValid():
            for part in block.textFormats():
                if part.format.isImageFormat():
                    yield QUrl(part.format.toImageFormat().name()).path(), QTextCursor(block)
            block = block.next()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._soon.start()

    def _place_diagrams(self) -> None:
        room = self.viewport().rect()
        for rule, gap in self._gaps:
            top = (
                self.document().documentLayout().blockBoundingRect(gap.block()).top() - self.verticalScrollBar().value()
            )
            place = QRect(_MARGIN, round(top), room.width() - 2 * _MARGIN, HEIGHT)
            if rule not in self.shown and place.intersects(room):
                self.shown[rule] = diagram(rule, diagrams()[rule])
                self.shown[rule].setParent(self.viewport())
            if rule in self.shown:
                self.shown[rule].setGeometry(place)
                self.shown[rule].setVisible(place.intersects(room))
