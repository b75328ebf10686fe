"""Panels of fields. Each field reads the scenario and writes to it, so none can be out of step."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLayout, QLineEdit, QListWidget, QSpinBox, QWidget

from suite.engine.documents import MAX_NAME_LENGTH
from suite.engine.text import _, tidy
from suite.hexes.model import HexScenario, Setting, Side, Values
from suite.hexes.reading import LAST_TURN
from suite.hexes.wording import corps_name
from suite.ui.hexes.editor import Editor
from suite.ui.widgets import caption, column, combo, counter, empty, frame, label, show_at_once, tooltip


def _name_of(field: QWidget) -> str:
    return field.accessibleName() or str(field.property("text"))


class Panel(QWidget):
    """Built again only when its `shape` changes, so that a field keeps the focus while it is typed in."""

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.editor = editor
        self._holder, self._body = column(), column()
        self.setLayout(self._holder)
        self._built: Hashable = None
        self._readers: list[Callable[[], object]] = []
        self._typed_in: QWidget | None = None
        editor.changed.connect(self.refresh)

    @property
    def scenario(self) -> HexScenario:
        return self.editor.scenario

    def shape(self) -> Hashable:
        return ()

    def build(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        if (shape := self.shape()) != self._built:
            self._built, self._readers = shape, []
            focused = [_name_of(each) for each in self.findChildren(QWidget) if each.hasFocus()]
            for field in self.findChildren(QWidget):  # or one that loses the focus would write to what has gone
                field.blockSignals(True)
            empty(self._holder)
            self._body = column(margin=10)
            self.build()
            self._holder.addWidget(frame(self._body))
            show_at_once(self._holder)
            for field in [e for e in self.findChildren(QWidget) if e.isVisible() and _name_of(e) in focused][:1]:
                field.setFocus()
        for read in self._readers:
            read()

    def watch(self, read: Callable[[], object]) -> None:
        self._readers.append(read)

    def add(self, *parts: QWidget | QLayout | None) -> None:
        """None takes up the room that is left."""
        self._body.addLayout(column(*parts), int(None in parts))

    def follow(self, field: QWidget, show: Callable[[], object]) -> None:
        def read() -> None:
            if field is not self._typed_in:
                with QSignalBlocker(field):
                    show()

        self.watch(read)

    def typing(self, field: QWidget, write: Callable[[], object]) -> None:
        """Writes what is being typed, and leaves the field as it is though the scenario holds a tidier form."""
        self._typed_in = field
        try:
            write()
        finally:
            self._typed_in = None

    def words(self, name: str, read: Callable[[], str], write: Callable[[str], object]) -> QLineEdit:
        field = QLineEdit(maxLength=MAX_NAME_LENGTH)
        field.setAccessibleName(name)
        field.textEdited.connect(lambda text: self.typing(field, partial(write, tidy(text))))
        field.editingFinished.connect(self.refresh)
        self.follow(field, lambda: None if field.text() == read() else field.setText(read()))
        return field

    def number(
        self, name: str, span: tuple[int, int], read: Callable[[], int], write: Callable[[int], object]
    ) -> QSpinBox:
        field = counter(name, read(), *span)
        field.valueChanged.connect(lambda value: self.typing(field, partial(write, value)))
        self.follow(field, lambda: field.setValue(read()))
        return field

    def arrival(self, name: str, read: Callable[[], int], write: Callable[[int], object]) -> list[QWidget]:
        field, hour = self.number(name, (0, LAST_TURN), read, write), label(role="muted")
        field.setSpecialValueText(_("At the start"))
        self.watch(lambda: hour.setText(str(self.scenario.game.turn_name(self.scenario, read())) if read() else ""))
        self.watch(lambda: hour.setVisible(bool(read())))
        return [field, hour]

    def tick(self, name: str, read: Callable[[], object], write: Callable[[int], object]) -> QCheckBox:
        field = QCheckBox(caption(name))
        field.clicked.connect(lambda is_on: write(int(is_on)))
        self.follow(field, lambda: field.setChecked(bool(read())))
        return field

    def choice(
        self, name: str, entries: Callable[[], Sequence[str]], read: Callable[[], int], write: Callable[[int], object]
    ) -> QWidget:
        field = combo(name, entries())
        field.setMinimumContentsLength(13)
        field.activated.connect(write)

        def show() -> None:
            if [field.itemText(place) for place in range(field.count())] != list(entries()):
                field.clear()
                field.addItems(entries())
            field.setCurrentIndex(read())

        self.follow(field, show)
        return field

    def corps(
        self, name: str, side: Callable[[], Side], read: Callable[[], str], write: Callable[[str], object]
    ) -> QWidget:
        def names() -> list[str]:
            return [*(each.name for each in side().corps), ""]

        return self.choice(
            name,
            lambda: [corps_name(self.scenario, each) for each in names()],
            lambda: names().index(read()) if read() in names() else -1,
            lambda place: write(names()[place]),
        )

    def side(self, name: str, read: Callable[[], str], write: Callable[[str], object]) -> QWidget:
        ids = [side.id for side in self.scenario.sides]
        return self.choice(
            name,
            lambda: [_(side.name) for side in self.scenario.sides],
            lambda: ids.index(read()),
            lambda n: write(ids[n]),
        )

    def settings(
        self, settings: Iterable[Setting], read: Callable[[], Values], write: Callable[[Values, object], object]
    ) -> list[QWidget]:
        """`write` gets all the values, and a gesture for Undo."""
        return [self._setting(each, read, write) for each in settings]

    def _setting(
        self, setting: Setting, read: Callable[[], Values], write: Callable[[Values, object], object]
    ) -> QWidget:
        def get() -> int:
            return read()[setting.key]

        def put(value: int) -> None:
            write({**read(), setting.key: value}, put)

        name = str(setting.label)
        if setting.choices:
            field = self.choice(name, lambda: [str(words) for _word, words in setting.choices], get, put)
        else:
            field = (
                self.tick(name, get, put)
                if setting.is_tick
                else self.number(name, (setting.least, setting.most), get, put)
            )
        if setting.hint:
            field.setToolTip(tooltip(setting.hint))
        return field


def form(*fields: QWidget) -> QFormLayout:
    """Each under the name that a screen reader gives it."""
    rows = QFormLayout()
    rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    for field in fields:
        if field.accessibleName():
            rows.addRow(label(field.accessibleName(), wrap=True), field)
        else:
            rows.addRow(field)
    return rows


def fill(rows: QListWidget, entries: Sequence[str], chosen: int) -> None:
    with QSignalBlocker(rows):
        if [rows.item(place).text() for place in range(rows.count())] != list(entries):
            rows.clear()
            rows.addItems(entries)
        rows.setCurrentRow(chosen)
