"""Keeps the keyboard's place in a panel that is made anew."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget


def _names_of(widget: QWidget | None, within: QWidget) -> tuple[str, ...]:
    """Its own and those of what holds it, since each side's card has the same buttons."""
    if widget is None or widget is within:
        return ()
    name = widget.accessibleName() or (widget.text() if isinstance(widget, QAbstractButton) else "")
    return (name, *_names_of(widget.parentWidget(), within))


@contextmanager
def keeping_the_focus(panel: QWidget, otherwise: QWidget | None = None) -> Iterator[None]:
    """It goes to the button that takes the place of the one that had it, or else to `otherwise`."""
    before = QApplication.focusWidget()
    names = _names_of(before, panel) if before and panel.isAncestorOf(before) else None
    yield
    if before and names and not before.isVisible():
        heirs = (each for each in panel.findChildren(QAbstractButton) if each.isVisible())
        if heir := next((each for each in heirs if _names_of(each, panel) == names), otherwise):
            heir.setFocus()
