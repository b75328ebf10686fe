"""A game's log, turn by turn, with its dice and links to its rules."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker, Qt, QUrl, Signal
from PySide6.QtWidgets import QTextBrowser, QWidget

from suite.engine.game import Event
from suite.engine.phrases import Phrase
from suite.engine.text import _
from suite.reports.pages import html
from suite.ui.desk import Desk
from suite.ui.dice import face_pixmap
from suite.ui.theme import theme
from suite.ui.widgets import column, combo


class _LogText(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> object:
        return face_pixmap(*QUrl(name).path().split("/"))


class LogPanel(QWidget):
    place_wanted = Signal(object)  # a line was clicked: its place on the table

    def __init__(self, desk: Desk, turn_name: Callable[[int], Phrase]) -> None:
        super().__init__()
        self._desk, self._turn_name = desk, turn_name
        self._events: Sequence[Event] = ()
        self._turn = self._first_unread = 0
        self.turns = combo(_("Turn shown"), [])
        self.turns.activated.connect(self._show_turn)
        self.text = _LogText()
        self.text.setProperty("role", "bare")
        self.text.setAccessibleName(_("Log"))
        self.text.setOpenLinks(False)
        self.text.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Tab would stop at every link; the rule reference has its own search.
        self.text.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse | Qt.TextInteractionFlag.TextSelectableByMouse
        )
        self.text.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.text.anchorClicked.connect(self._follow)
        self.text.verticalScrollBar().rangeChanged.connect(self._scroll_to_news)
        self.setLayout(column(self.turns, self.text, margin=8, spacing=4))

    def show_log(self, events: Sequence[Event], turn: int) -> None:
        self._first_unread = len(self._events) if len(self._events) < len(events) else 0
        self._events, self._turn = events, turn
        with QSignalBlocker(self.turns):
            self.turns.clear()
            self.turns.addItems([_("Latest"), *(str(self._turn_name(each)) for each in range(turn + 1))])
        self._show_turn()

    def _show_turn(self) -> None:
        chosen = self.turns.currentIndex() - 1
        events = [
            (place, e)
            for place, e in enumerate(self._events)
            if e.turn == chosen or (chosen < 0 and e.turn >= self._turn - 1)
        ]
        self.text.setHtml(html("log.html", events=events, theme=theme(), turn_name=self._turn_name))
        self._scroll_to_news()

    def _scroll_to_news(self) -> None:
        """Again whenever the panel changes height, which it does as the questions above it come and go."""
        if self.turns.currentIndex() == 0:
            self.text.verticalScrollBar().setValue(self.text.verticalScrollBar().maximum())
            if self._first_unread:
                self.text.scrollToAnchor(f"event{self._first_unread}")

    def _follow(self, link: QUrl) -> None:
        if link.scheme() == "rule":
            self._desk.rule_wanted.emit(link.path())
        else:
            self.place_wanted.emit(self._events[int(link.path())].place)
