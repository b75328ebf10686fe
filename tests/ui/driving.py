"""Works the window as a player does: by what is visible, with real mouse and key events."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QLabel,
    QMenu,
    QScrollArea,
    QTabBar,
    QTextEdit,
    QWidget,
)

LEFT = Qt.MouseButton.LeftButton


def settle():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()


def visible(parent, kind=QWidget):
    return [widget for widget in parent.findChildren(kind) if widget.isVisible()]


def _names(widget):
    text = widget.text().replace("&&", "&") if isinstance(widget, QAbstractButton) else None
    return (text, widget.accessibleName())


def find_all(parent, name, kind=QWidget):
    """Visible widgets by their button text or accessible name."""
    return [widget for widget in visible(parent, kind) if name in _names(widget)]


def find(parent, name, kind=QWidget):
    found = find_all(parent, name, kind)
    assert found, f"no {name!r} among {sorted({n for w in visible(parent, kind) for n in _names(w) if n})}"
    return found[0]


def click(target, name=None):
    """Clicks a widget, or the button of that name inside it."""
    widget = target if name is None else find(target, name, QAbstractButton)
    assert widget.isEnabled(), f"{name or widget} is disabled"
    area = widget.parentWidget()
    while area is not None and not isinstance(area, QScrollArea):
        area = area.parentWidget()
    if area is not None:
        area.ensureWidgetVisible(widget)
    # A check box takes clicks on its box and words, not on the space after them.
    QTest.mouseClick(widget, LEFT, pos=QPoint(min(10, widget.width() // 2), widget.height() // 2))
    settle()


def click_at(view, scene_point, button=LEFT):
    QTest.mouseClick(view.viewport(), button, pos=view.mapFromScene(scene_point))
    settle()


def drag(widget, start, end, steps=4, modifier=Qt.KeyboardModifier.NoModifier):
    QTest.mousePress(widget, LEFT, modifier, start)
    for step in range(1, steps + 1):
        QTest.mouseMove(widget, start + (end - start) * (step / steps))
    QTest.mouseRelease(widget, LEFT, modifier, end)
    settle()


def type_in(field, text, then=Qt.Key.Key_Tab):
    """Replaces what a field holds."""
    field.setFocus()
    QTest.keyClick(field, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClick(field, Qt.Key.Key_Delete)
    for letter in str(text):
        QTest.sendKeyEvent(QTest.KeyAction.Click, field, Qt.Key.Key_unknown, letter, Qt.KeyboardModifier.NoModifier)
    if then is not None:
        QTest.keyClick(field, then)
    settle()


def tab(times, key=Qt.Key.Key_Tab):
    """The names of the stops that the key comes to."""
    for _stop in range(times):
        QTest.keyClick(QApplication.activeWindow().windowHandle(), key)
        yield QApplication.focusWidget().accessibleName() or getattr(QApplication.focusWidget(), "text", str)()


def select(combo, text):
    """Chooses the first entry that starts with the text, by the arrow keys."""
    wanted = combo.findText(text, Qt.MatchFlag.MatchStartsWith)
    assert wanted >= 0, f"no {text!r} among {[combo.itemText(i) for i in range(combo.count())]}"
    QTest.keyClick(combo, Qt.Key.Key_Space)
    QTest.keyClick(combo.view(), Qt.Key.Key_Home)
    for _ in range(wanted):
        QTest.keyClick(combo.view(), Qt.Key.Key_Down)
    QTest.keyClick(combo.view(), Qt.Key.Key_Return)
    settle()


def open_tab(parent, title):
    for bar in visible(parent, QTabBar):
        for index in range(bar.count()):
            if bar.tabText(index).replace("&&", "&").startswith(title):
                QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())
                return settle()
    raise AssertionError(f"no tab {title!r}")


def choose(menu, text):
    """Clicks the entry that starts with the text. `menu` is a menu, or a button that has one."""
    menu = menu if isinstance(menu, QMenu) else menu.menu()
    if not menu.isVisible():
        menu.popup(QPoint(0, 0))  # a click on the button would block until the menu closed
    entries = {
        action.text().replace("&&", "\0").replace("&", "").replace("\0", "&"): action for action in menu.actions()
    }
    action = next((action for name, action in entries.items() if name.startswith(text)), None)
    assert action is not None and action.isEnabled(), f"no {text!r} among {list(entries)}"
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
    settle()


def dialog(window):
    """The topmost open dialog."""
    return visible(window, QDialog)[-1]


def words(parent):
    """All that can be read on screen."""
    texts = [widget.text() for kind in (QLabel, QAbstractButton) for widget in visible(parent, kind)]
    return "\n".join(texts + [widget.toPlainText() for widget in visible(parent, QTextEdit)])


def open_card(grid, name):
    """Clicks the picture on a card of the library."""
    card = grid.visualItemRect(grid.item([item.name for item in grid.shown].index(name)))
    QTest.mouseClick(grid.viewport(), LEFT, pos=card.topLeft() + QPoint(40, 40))
    settle()


def pick_row(rows, text):
    """Clicks the first row of a list that holds the text."""
    item = rows.findItems(text, Qt.MatchFlag.MatchContains)[0]
    rows.scrollToItem(item)
    QTest.mouseClick(rows.viewport(), LEFT, pos=rows.visualItemRect(item).center())
    settle()
