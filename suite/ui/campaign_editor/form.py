"""A page of fields, each of which edits one value of the design as it is typed."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QLayout,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QSpinBox,
    QWidget,
)

from suite.campaign.design.addresses import Address, value_at
from suite.campaign.design.limits import limit_at
from suite.campaign.tables import Tables
from suite.engine.text import _, tidy
from suite.ui.campaign_editor.editor import Editor
from suite.ui.decimals import DecimalField
from suite.ui.findings import rule_link
from suite.ui.widgets import (
    Part,
    caption,
    column,
    combo,
    counter,
    frame,
    ignore_passing_wheel,
    label,
    row,
)

Put = Callable[[Any], Tables]  # the design with a field's new value, where that changes more than the value
Read = Callable[[], Any]  # for a field that shows something other than one value


def _as_shown(address: Address, text: str) -> str:
    """A shipped campaign's words read as they do in play: in the reader's language, except for names on the map."""
    return text if address[:2] in (("map", "zones"), ("map", "decorations")) else _(text)


class Form(QScrollArea):
    """It is built anew only when its `shape` changes, so that typing never loses its place."""

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.editor = editor
        self.setWidgetResizable(True)
        self._shape: Hashable = object()
        self._fields: dict[Address, QWidget] = {}
        self._showings: list[Callable[[], object]] = []

    @property
    def tables(self) -> Tables:
        return self.editor.tables

    def shape(self) -> Hashable:
        """All that decides which fields there are, and what their menus hold."""
        raise NotImplementedError

    def build(self) -> QLayout:
        raise NotImplementedError

    def refresh(self) -> None:
        if (shape := self.shape()) != self._shape:
            self._shape = shape
            self._rebuild()
        for show in self._showings:
            show()

    def _rebuild(self) -> None:
        focus, scrolled = QApplication.focusWidget(), self.verticalScrollBar().value()
        had_focus = focus is not None and self.isAncestorOf(focus)
        address = next((address for address, field in self._fields.items() if field is focus), None)
        self._fields, self._showings = {}, []
        if had_focus:
            self.setFocus()
        if old := self.takeWidget():  # one of its fields may be sending the signal that led here
            old.hide()
            old.setParent(self)
            old.deleteLater()
        self.setWidget(content := frame(self.build()))
        content.show()
        self.verticalScrollBar().setValue(scrolled)
        if address in self._fields:
            self._fields[address].setFocus()

    def point_at(self, address: Address) -> None:
        """Gives the focus to the field of that value, or to the first within it."""
        if field := next((field for at, field in self._fields.items() if at[: len(address)] == address), None):
            self.ensureWidgetVisible(field)
            field.setFocus()
            if isinstance(field, QLineEdit):
                field.selectAll()

    def follow(self, show: Callable[[], object]) -> None:
        """`show` is called after every change to the design."""
        self._showings.append(show)

    def live_label(self, text: Callable[[], object], role: str = "") -> QWidget:
        widget = label(role=role, wrap=True)
        self.follow(lambda: widget.setText(str(text())))
        return widget

    def bind(
        self,
        field: QWidget,
        name: str,
        address: Address,
        put: Put | None,
        show: Callable[[Any], object],
        read: Read | None = None,
    ) -> Callable[[Any], None]:
        """Returns what to call with the field's new value."""
        field.setAccessibleName(name)
        self._fields[address] = field

        def showing() -> None:
            with QSignalBlocker(field):
                show(read() if read else value_at(self.tables, address))

        def edited(value: Any) -> None:
            if self._fields.get(address) is not field:
                return  # it is on its way out, and what it edited may be gone
            if put:
                self.editor.edit(put(value), name, address)
            else:
                self.editor.put(address, value, name)

        self.follow(showing)
        return edited

    def text(self, name: str, address: Address, put: Put | None = None, hint: str = "") -> QLineEdit:
        field = QLineEdit(maxLength=int(limit_at(self.tables, address).most), placeholderText=hint)

        def show(value: str) -> None:
            if tidy(field.text()) not in (value, shown := _as_shown(address, value)):
                field.setText(shown)
                field.setCursorPosition(0)

        edited = self.bind(field, name, address, put, show)
        field.textEdited.connect(lambda text: edited(tidy(text)))
        return field

    def paragraph(self, name: str, address: Address) -> QPlainTextEdit:
        field, most = QPlainTextEdit(tabChangesFocus=True), int(limit_at(self.tables, address).most)
        field.setFixedHeight(4 * field.fontMetrics().lineSpacing() + 6)

        def show(value: str) -> None:
            if tidy(field.toPlainText()) not in (value, shown := _as_shown(address, value)):
                field.setPlainText(shown)

        def take() -> None:
            if len(text := tidy(field.toPlainText())) > most:
                self.editor.desk.refuse(_("This text may have at most {most} letters.").format(most=most))
            edited(tidy(text[:most]))

        edited = self.bind(field, name, address, None, show)
        field.textChanged.connect(take)
        return field

    def number(self, name: str, address: Address, least: int | None = None, put: Put | None = None) -> QSpinBox:
        limit = limit_at(self.tables, address)
        field = counter(name, 0, int(limit.least if least is None else least), int(limit.most))
        field.valueChanged.connect(self.bind(field, name, address, put, partial(show_number, field)))
        return field

    def measure(self, name: str, address: Address, least: float, most: float, places: int = 1) -> QDoubleSpinBox:
        field = DecimalField(decimals=places, minimum=least, maximum=most)
        ignore_passing_wheel(field)
        field.valueChanged.connect(self.bind(field, name, address, None, partial(show_number, field)))
        return field

    def tick(self, name: str, address: Address, put: Put | None = None, read: Read | None = None) -> QWidget:
        field = QCheckBox(caption(name))
        field.toggled.connect(self.bind(field, name, address, put, field.setChecked, read))
        return field

    def choice(
        self,
        name: str,
        address: Address,
        entries: Mapping[Any, object],
        put: Put | None = None,
        read: Read | None = None,
    ) -> QComboBox:
        """A value that is none of the entries shows as a request to choose."""
        field, values = combo(name, entries.values()), list(entries)
        field.setPlaceholderText(_("Choose…"))
        field.setMinimumContentsLength(max(10, min(max(map(len, map(str, entries.values())), default=0), 16)))
        field.setMinimumWidth(70)  # a long row of menus gives way, and does not scroll
        edited = self.bind(
            field,
            name,
            address,
            put,
            lambda value: field.setCurrentIndex(values.index(value) if value in values else -1),
            read,
        )
        field.currentIndexChanged.connect(lambda place: edited(values[place]))
        return field

    def zones(self, only_red: bool = False) -> dict[str, str]:
        zones = sorted(self.tables.map.zones, key=lambda zone: zone.name)
        return {zone.id: zone.name for zone in zones if zone.red or not only_red}

    def sides(self) -> dict[str, str]:
        return {side.id: _(side.name) for side in self.tables.sides}


def show_number(field: QSpinBox | QDoubleSpinBox, value: Any) -> None:
    """What is being typed is left as it is."""
    if field.value() != value:
        field.setValue(value)


def labelled(*fields: QWidget | tuple[QWidget, str], stacked: bool = False) -> QFormLayout:
    """Each under its own name, some with a link to their rule."""
    form = QFormLayout()
    form.setRowWrapPolicy(form.RowWrapPolicy.WrapAllRows if stacked else form.RowWrapPolicy.WrapLongRows)
    form.setVerticalSpacing(5)
    for entry in fields:
        field, rule = entry if isinstance(entry, tuple) else (entry, "")
        if isinstance(field, QComboBox) and not stacked:
            field.setMinimumWidth(0)  # it need not give way, as it can go under its name
        is_narrow = isinstance(field, QSpinBox | QDoubleSpinBox | QCheckBox)
        line = row(field, *[None] * is_narrow, *([rule_link(rule)] if rule else []))
        line.setStretch(0, int(not is_narrow))
        if isinstance(field, QCheckBox):
            form.addRow(line)
        else:
            form.addRow(label(field.accessibleName()), line)
    return form


def panel(title: str, *parts: Part) -> QWidget:
    return frame(column(label(title, "heading"), *parts, margin=12, spacing=7), "card")
