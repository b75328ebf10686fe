"""Small builders for the window. Whatever text they are given is shown as text, never as markup."""

import html
from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QComboBox,
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QListWidget,
    QPushButton,
    QScrollArea,
    QSpinBox,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionComboBox,
    QStylePainter,
    QToolButton,
    QToolTip,
    QVBoxLayout,
    QWidget,
)

from suite.engine.errors import CastrumError
from suite.engine.text import _
from suite.ui.focus import first_stop, tab_on
from suite.ui.icons import set_icon

Part = QWidget | QLayout | None  # None is a gap that stretches


def label(text: object = "", role: str = "", wrap: bool = False) -> QLabel:
    """Roles: title, heading, section, strong, muted, good, warning, error."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(str(text))
    widget.setProperty("role", role)
    widget.setWordWrap(wrap)
    return widget


def set_look(widget: QWidget, name: str, value: object) -> None:
    """Changes a property that the style sheet reads, such as `role` or `chosen`."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)
        widget.update()


def caption(text: object) -> str:
    """For a button, a tab or a menu, where & would mark a shortcut."""
    return str(text).replace("&", "&&")


def tooltip(text: object) -> str:
    """Tooltips guess whether their text is markup, so make it markup and escape it."""
    return "<qt>" + html.escape(str(text)).replace("\n", "<br>") + "</qt>"


class _DecidingButton(QPushButton):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click may have put another question's button under the pointer, so the second does nothing."""


def button(text: object, clicked: Callable[[], object] | None = None, icon: str = "", role: str = "") -> QPushButton:
    """Roles: primary, link."""
    widget = _DecidingButton(caption(text)) if role == "primary" else QPushButton(caption(text))
    widget.setProperty("role", role)
    widget.setAutoDefault(True)  # Enter presses it when it has the focus
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if icon:
        set_icon(widget, icon, "rail_text" if role == "primary" else "text")
    if role == "link":
        widget.setCursor(Qt.CursorShape.PointingHandCursor)
    if clicked:
        widget.clicked.connect(lambda: clicked())
    return widget


class ToolButton(QToolButton):
    """Enter presses it, as it does the other buttons."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


def tool_button(icon: str, name: str, clicked: Callable[[], object] | None = None, size: int = 20) -> QToolButton:
    """An icon alone; its name is its tooltip and what a screen reader says."""
    widget = ToolButton()
    set_icon(widget, icon)
    widget.setIconSize(QSize(size, size))
    widget.setToolTip(tooltip(name))
    widget.setAccessibleName(name)
    if clicked:
        widget.clicked.connect(lambda: clicked())
    return widget


class _WheelGuard(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QWidget) and not watched.hasFocus():
            event.ignore()
            return True
        return False


def ignore_passing_wheel(field: QWidget) -> None:
    """Scrolling a page past a field must not change the field."""
    field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    field.installEventFilter(_WheelGuard(field))


def counter(name: str, value: int, least: int, most: int) -> QSpinBox:
    widget = QSpinBox()
    widget.setAccessibleName(name)
    widget.setRange(least, most)
    widget.setValue(value)
    ignore_passing_wheel(widget)
    return widget


class ComboBox(QComboBox):
    """A choice that is too long for it ends in "…", and is whole in the tooltip."""

    def __init__(self) -> None:
        super().__init__()
        # Without a delegate of its own, Qt makes another at each change of theme, and keeps them all.
        self.setItemDelegate(QStyledItemDelegate(self))

    def shown_text(self) -> str:
        self.initStyleOption(option := QStyleOptionComboBox())
        parts = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, self
        icon = 0 if self.itemIcon(self.currentIndex()).isNull() else self.iconSize().width() + 4
        room = self.style().subControlRect(*parts).width() - icon
        return self.fontMetrics().elidedText(self.currentText(), Qt.TextElideMode.ElideRight, room)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.isEditable() or (text := self.shown_text()) == self.currentText():
            super().paintEvent(event)
            return
        self.initStyleOption(option := QStyleOptionComboBox())
        option.currentText = text
        with (painter := QStylePainter(self)):
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and not self.toolTip() and self.shown_text() != self.currentText():
            QToolTip.showText(event.globalPos(), tooltip(self.currentText()), self)
            return True
        return super().event(event)


def combo(name: str, entries: Iterable[object], chosen: int = 0) -> QComboBox:
    """It takes the width that it is given, and opens as wide as its longest entry."""
    widget = ComboBox()
    widget.setAccessibleName(name)
    widget.addItems([str(entry) for entry in entries])
    widget.setCurrentIndex(chosen)
    widget.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    widget.setMinimumContentsLength(10)
    widget.setMaxVisibleItems(20)
    widget.view().setMinimumWidth(widget.view().sizeHintForColumn(0) + 24)
    ignore_passing_wheel(widget)
    return widget


def search_field(name: str, typed: Callable[[str], object]) -> QLineEdit:
    widget = QLineEdit(placeholderText=name, clearButtonEnabled=True)
    widget.setAccessibleName(name)
    widget.textChanged.connect(typed)
    return widget


def choice_list(name: str, entries: Iterable[str] = ()) -> QListWidget:
    widget = QListWidget()
    widget.setProperty("role", "list")
    widget.setAccessibleName(name)
    widget.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    widget.ensurePolished()  # or the rows are measured without their padding
    widget.addItems(list(entries))
    return widget


def row(*parts: Part, margin: int = 0, spacing: int = 8) -> QHBoxLayout:
    layout = QHBoxLayout()
    _fill(layout, parts, margin, spacing)
    return layout


def column(*parts: Part, margin: int = 0, spacing: int = 8) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, parts, margin, spacing)
    return layout


def _fill(layout: QBoxLayout, parts: tuple[Part, ...], margin: int, spacing: int) -> None:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)


def frame(layout: QLayout, role: str = "") -> QFrame:
    """Roles: card, bar."""
    widget = QFrame()
    widget.setProperty("role", role)
    widget.setLayout(layout)
    return widget


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setWidget(content)
    return area


def empty(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            empty(inner)
            inner.deleteLater()


def show_at_once(layout: QLayout) -> None:
    """Qt shows a new widget an event later, so a panel that is filled anew many times a second would blink."""
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        if (widget := item.widget()) is not None:
            widget.show()
        elif (inner := item.layout()) is not None:
            show_at_once(inner)


class Dialog(QDialog):
    """A title, a body, a line for what is wrong, and two buttons. Shown with `open`, so that nothing blocks."""

    def __init__(self, parent: QWidget, title: str, confirm: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.body = column(spacing=10)
        self.problem = label(role="error", wrap=True)
        self.confirm_button = button(confirm, self.confirm, role="primary")
        self.close_button = button(_("Cancel") if confirm else _("Close"), self.reject)
        self.buttons = row(self.problem, self.close_button)
        self.buttons.setStretch(0, 1)
        # Hidden, it is still the default, so that Enter in a field presses no other button.
        self.buttons.addWidget(self.confirm_button)
        layout = column(label(title, "heading", wrap=True), self.body, self.buttons, margin=18, spacing=12)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.confirm_button.setDefault(True)
        self.confirm_button.setVisible(bool(confirm))

    def showEvent(self, event: QShowEvent) -> None:
        """The keyboard starts at the first field. On a button, it would take Enter from the default one."""
        super().showEvent(event)
        self._make_room()
        if self.focusWidget() is None and (first := first_stop(self)) and not isinstance(first, QAbstractButton):
            first.setFocus()

    def _make_room(self) -> None:
        """Qt does not make a window taller for words that wrap, nor wider than a least width that it was given."""
        if layout := self.layout():
            width = max(self.width(), layout.minimumSize().width())
            self.resize(width, max(self.height(), layout.minimumHeightForWidth(width)))

    def focusNextPrevChild(self, next: bool) -> bool:
        return tab_on(self, next)

    def confirm(self) -> None:
        self.accept()

    def conclude(self, job: Callable[[], object]) -> None:
        """Runs the job and closes, or stays open and says why the job could not be done."""
        try:
            job()
        except CastrumError as error:
            self.problem.setText(str(error))
            self._make_room()
        else:
            self.accept()
