"""Works the window with no mouse. Keys go to the window, as the system's do, so shortcuts and Tab are real."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog

from tests.ui.driving import settle, visible


class Keyboard:
    def __init__(self, shell):
        self._window = shell.window

    def _front(self):
        front = [self._window, *visible(self._window, QDialog)][-1]
        if not (QApplication.activePopupWidget() or front.isActiveWindow()):
            front.activateWindow()  # as a window manager would
            assert QTest.qWaitForWindowActive(front)
        return front

    @property
    def at(self):
        """The name of what has the focus."""
        focus = self._front().focusWidget()
        return focus and (focus.accessibleName() or (focus.text() if isinstance(focus, QAbstractButton) else ""))

    def press(self, keys, times=1):
        """Such as "Ctrl+2 Right Return"."""
        for name in keys.split() * times:
            key = QKeySequence(name)[0]
            QTest.keyClick(self._front().windowHandle(), key.key(), key.keyboardModifiers())
            settle()
        return self

    def type(self, text):
        for letter in text:
            QTest.sendKeyEvent(
                QTest.KeyAction.Click, self._front().windowHandle(), Qt.Key.Key_unknown, letter, Qt.KeyboardModifier(0)
            )
        settle()
        return self

    def tab_to(self, name, key="Tab"):
        passed = []
        while self.at != name:
            focus = self._front().focusWidget()
            assert focus not in passed, f"Tab never reaches {name!r}"
            passed.append(focus)
            self.press(key)
        return self

    def back_to(self, name):
        return self.tab_to(name, "Shift+Backtab")

    def use(self, name):
        return self.tab_to(name).press("Return")
