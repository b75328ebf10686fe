"""The rule reference, in a drawer that slides over the work without closing it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QScrollBar, QWidget
from shiboken6 import isValid

from suite.engine.rulebook import Rule, rulebooks, rules_by_id
from suite.engine.text import _, fold
from suite.games.dba.judging.diagrams import diagrams
from suite.reports.pages import html
from suite.ui.focus import tab_on
from suite.ui.rule_page import RulePage
from suite.ui.theme import theme
from suite.ui.widgets import ComboBox, column, label, row, tool_button

_SCROLLS = {
    Qt.Key.Key_Down: QScrollBar.SliderAction.SliderSingleStepAdd,
    Qt.Key.Key_Up: QScrollBar.SliderAction.SliderSingleStepSub,
    Qt.Key.Key_PageDown: QScrollBar.SliderAction.SliderPageStepAdd,
    Qt.Key.Key_PageUp: QScrollBar.SliderAction.SliderPageStepSub,
}


class RuleReference(QFrame):
    dismissed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "drawer")
        self.chosen = ""
        self._game = ComboBox()
        self._game.setAccessibleName(_("Game"))
        for book in rulebooks():
            self._game.addItem(_(book.name), book.game)
        self.search = QLineEdit(placeholderText=_("Search every game"), clearButtonEnabled=True)
        self.search.setAccessibleName(_("Search the rules"))
        self.page = RulePage()
        self.page.setAccessibleName(_("Rule reference"))
        self._came_from: QWidget | None = None
        self._game.activated.connect(self._turn_to_game)
        self.search.textChanged.connect(self.refresh)
        top = row(
            label(_("Rule reference"), "heading"), None, tool_button("close", _("Close the rules"), self.dismissed.emit)
        )
        self.setLayout(column(top, row(self._game, self.search), self.page, margin=14))
        self.refresh()

    def slide_out(self) -> None:
        if not self.isVisible():
            self._came_from = self.window().focusWidget()
        self.show()
        self.raise_()
        self.search.setFocus()

    def put_away(self) -> None:
        """The keyboard goes back to where it was, unless that has gone or the user has taken it elsewhere."""
        before, self._came_from = self._came_from, None
        if before and isValid(before) and before.isVisible() and self.isAncestorOf(self.window().focusWidget()):
            before.setFocus()
        self.hide()

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab stays in the drawer, since what lies under it cannot be seen."""
        if not tab_on(self, next):
            return super().focusNextPrevChild(next)
        self.page.reveal(self.focusWidget())
        return True

    def show_rule(self, rule_id: str) -> None:
        self.chosen = rule_id
        self._game.setCurrentIndex(self._game.findData(rules_by_id()[rule_id].game))
        self._turn_to_game()
        self.page.scrollToAnchor(rule_id)
        self.page.verticalScrollBar().setValue(self.page.verticalScrollBar().value() - 60)

    def _turn_to_game(self) -> None:
        self.search.clear()
        self.refresh()

    def refresh(self) -> None:
        words = fold(self.search.text()).split()
        books = [
            (book, rules)
            for book in rulebooks()
            if (words or book.game == self._game.currentData())
            and (rules := [rule for rule in book.rules if _mentions(rule, words)])
        ]
        values = {"search": words, "chosen": self.chosen, "diagrams": diagrams(), "theme": theme()}
        self.page.show_html(html("rules.html", books=books, **values))

    def recolour(self) -> None:
        """The reader keeps his place."""
        place = self.page.verticalScrollBar().value()
        self.refresh()
        self.page.document().size()  # lays it all out, so that there is somewhere to scroll to
        self.page.verticalScrollBar().setValue(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismissed.emit()
        elif event.key() in _SCROLLS:  # while the keyboard is in the search field
            self.page.verticalScrollBar().triggerAction(_SCROLLS[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)


def _mentions(rule: Rule, words: list[str]) -> bool:
    text = fold(f"{rule.id} {_(rule.title)} {rule.full_text}")
    return all(word in text for word in words)
