"""The list editor's body, for any game. It is shown a list and asks for another."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QComboBox, QLineEdit, QTabWidget, QWidget

from suite.armies import columns, list_editing
from suite.armies.army_list import ArmyList
from suite.armies.army_rules import ArmyRules
from suite.armies.columns import Column, Keys
from suite.armies.list_editing import Table
from suite.armies.list_file import list_as_table, list_from_table
from suite.armies.list_keys import MAX_NOTE_LENGTH
from suite.armies.prospects import list_warnings
from suite.armies.wording import points
from suite.catalogue import ARMY_RULES
from suite.drawing.troops import STANDARD, paint_symbol
from suite.engine.documents import MAX_NAME_LENGTH
from suite.engine.errors import DocumentError
from suite.engine.findings import Finding
from suite.engine.text import N_, _, fold
from suite.ui.armies.keeping import house_special_rules
from suite.ui.armies.list_sheet import ListSheet
from suite.ui.findings import FindingsList
from suite.ui.lists.slip_box import SlipBox
from suite.ui.lists.tables import RowGrid
from suite.ui.parts import Picture
from suite.ui.widgets import button, column, combo, empty, frame, label, row, scrolling

_SECTIONS = {
    "troops": (N_("Troops"), N_("Add a troop"), N_("Click a cell and type. A factor in italics is the type's own.")),
    "upgrades": (N_("Upgrades"), N_("Add an upgrade"), N_("An upgrade is bought for one unit of the troops named.")),
    "limits": (N_("Shared limits"), N_("Add a limit"), N_("Each row says one thing. Point at a heading for help.")),
}
_COMMANDERS = (
    Column("chief_cost", N_("Commander-in-chief's cost")),
    Column("subordinate_cost", N_("Subordinate's cost")),
    Column("max_subordinates", N_("Most subordinates")),
)


class ListEditor(QWidget):
    """What is typed stays on show while it is not yet a list, so that one row can be changed in several steps."""

    edited = Signal(object, str, object)  # the new ArmyList, the edit's name for Undo, and its gesture

    army_list: ArmyList  # once one is shown

    def __init__(self) -> None:
        super().__init__()
        self._draft: Table = {}
        self._built_for: ArmyRules | None = None
        self._is_typing = False
        self._period, self._note = self._line(_("Period"), "period"), self._line(_("Note"), "note")
        self._period.setMaxLength(MAX_NAME_LENGTH)
        self._note.setMaxLength(MAX_NOTE_LENGTH)
        self._period.setFixedWidth(170)
        standard = Picture(30, 30, lambda painter, rect: paint_symbol(painter, rect, STANDARD, self.army_list.colour))
        about = row(standard, button(_("Colour…"), self._ask_colour), label(_("Period"), "strong"), self._period)
        about.addLayout(row(label(_("Note"), "strong"), self._note), 1)
        self._of_game = row()
        self._commanders: dict[str, QLineEdit] = {}
        self._traits: dict[str, QComboBox] = {}
        self.grids = {section: RowGrid(_(words[0])) for section, words in _SECTIONS.items()}
        self._tabs = QTabWidget()
        for section, grid in self.grids.items():
            grid.typed.connect(partial(self._cell_typed, section))
            self._tabs.addTab(self._page(section), _(_SECTIONS[section][0]))
        self.elements, self._sheet = SlipBox(_("Elements")), ListSheet(with_factors=True)
        self.elements.setFixedHeight(4 * self.fontMetrics().lineSpacing() + 16)
        self._sheet.setMaximumWidth(self.fontMetrics().horizontalAdvance("0" * 125))
        self.elements.paused.connect(self._elements_typed)
        self._notation = frame(column(label(_("Elements"), "strong"), self.elements, scrolling(self._sheet)))
        self._findings = column()
        layout = column(about, self._of_game, self._tabs, self._notation, self._findings, margin=12, spacing=10)
        layout.setStretch(2, 1)
        layout.setStretch(3, 1)
        self.setLayout(layout)

    def _line(self, name: str, key: str) -> QLineEdit:
        field = QLineEdit()
        field.setAccessibleName(name)
        field.textEdited.connect(lambda text: self._typed(name, lambda table: table.update({key: text}), field))
        return field

    def _page(self, section: str) -> QWidget:
        _title, add, hint = _SECTIONS[section]
        tools = row(
            button(_(add), partial(self._add_row, section), "plus"),
            button(_("Remove the row"), partial(self._remove_row, section), "delete"),
            label(_(hint), "muted"),
            None,
        )
        page = column(tools, self.grids[section])
        page.setContentsMargins(0, 8, 0, 0)
        return frame(page)

    def _build(self, rules: ArmyRules) -> None:
        self._built_for = rules
        self._tabs.setVisible(not rules.notation)
        self._notation.setVisible(bool(rules.notation))
        self._tabs.setTabVisible(1, bool(rules.quotas))
        self._tabs.setCurrentIndex(0)
        special = house_special_rules(rules)
        self.grids["troops"].set_columns(columns.in_readers_words(columns.troop_columns(rules), special))
        self.grids["upgrades"].set_columns(columns.in_readers_words(columns.upgrade_columns(rules), special))
        self.grids["limits"].set_columns(columns.limit_columns())
        empty(self._of_game)
        self._of_game.addWidget(label(rules.name, "section"))
        self._commanders, self._traits = {}, {}
        for each in _COMMANDERS if rules.organisation else ():
            self._commanders[each.key] = field = QLineEdit(placeholderText="0")
            field.setAccessibleName(_(each.title))
            field.setFixedWidth(64)
            field.textEdited.connect(partial(self._commander_typed, each))
            self._of_game.addLayout(row(label(_(each.title), "strong"), field))
        for trait in rules.traits:
            self._traits[trait.id] = box = combo(_(trait.name), [_("Not known"), *map(_, trait.choices.values())])
            box.activated.connect(lambda at, t=trait: self._set_trait(t.id, _(t.name), ["", *t.choices][at]))
            self._of_game.addLayout(row(label(_(trait.name), "strong"), box))
        self._of_game.addStretch(1)
        self._of_game.setSpacing(18)

    def show_list(self, army_list: ArmyList) -> None:
        if army_list.rules != self._built_for:
            self._build(army_list.rules)
        self.army_list, self._draft = army_list, list_as_table(army_list)
        if not self._is_typing:
            self._show_fields()
        self._show_grids()
        if army_list.rules.notation:
            self._sheet.show_list(army_list)
        self.elements.point_at(None)
        self._say(list_warnings(army_list))
        self.update()

    def _show_fields(self) -> None:
        army_list = self.army_list
        for field, text in ((self._period, army_list.period), (self._note, army_list.note)):
            field.setText(text)
            field.setCursorPosition(0)
        for each in _COMMANDERS if army_list.rules.organisation else ():
            self._commanders[each.key].setText(each.text(self._draft.get("commanders", {})))
        for trait in army_list.rules.traits:
            self._traits[trait.id].setCurrentIndex(["", *trait.choices].index(army_list.traits.get(trait.id, "")))
        with QSignalBlocker(self.elements):
            self.elements.setPlainText(self._draft.get("elements", ""))

    def _show_grids(self) -> None:
        for section, grid in self.grids.items():
            grid.show_rows(self._draft.get(section, []), self._implied if section == "troops" else lambda _keys: {})

    def _implied(self, keys: Keys) -> Mapping[str, object]:
        kinds = (kind for kind in self.army_list.rules.types.values() if fold(kind.id) == fold(keys.get("type", "")))
        return next((kind.factors for kind in kinds), {})

    def _say(self, findings: list[Finding]) -> None:
        rules = self.army_list.rules
        all_clear = _("It has legal armies.") if rules.notation else _("It has legal armies at {points}.")
        empty(self._findings)
        self._findings.addWidget(lines := FindingsList(all_clear.format(points=points(rules.usual_points))))
        lines.show_findings(findings)

    def finish_typing(self) -> None:
        self.elements.finish()
        for grid in self.grids.values():
            grid.finish_typing()

    def _change(self, what: str, change: Callable[[Table], object], gesture: object = None) -> None:
        draft = deepcopy(self._draft)
        try:
            change(draft)
            self._draft = draft
            army_list = list_from_table(draft, ARMY_RULES)
        except (DocumentError, ValueError) as error:
            self._show_grids()
            self.elements.point_at(error)
            self._say([Finding("", _("Not saved yet: {why}").format(why=error))])
        else:
            self.edited.emit(army_list, what, gesture)

    def _typed(self, what: str, change: Callable[[Table], object], field: QWidget) -> None:
        """The field keeps its text as it is being typed, stray spaces and all."""
        self._is_typing = True
        try:
            self._change(what, change, field)
        finally:
            self._is_typing = False

    def _elements_typed(self) -> None:
        self._typed(_("Elements"), lambda table: table.update(elements=self.elements.toPlainText()), self.elements)

    def _commander_typed(self, each: Column, text: str) -> None:
        field = self._commanders[each.key]
        self._typed(_(each.title), lambda table: each.fill(table.setdefault("commanders", {}), text), field)

    def _set_trait(self, key: str, what: str, value: str) -> None:
        self.elements.finish()
        self._change(what, lambda table: table.update({key: value}) if value else table.pop(key, None))

    def _cell_typed(self, section: str, at: int, cell: Column, text: str) -> None:
        self._change(_(cell.title), lambda table: list_editing.set_cell(table, section, at, cell, text))

    def _add_row(self, section: str) -> None:
        self.finish_typing()
        self._change(_(_SECTIONS[section][1]), lambda table: list_editing.add_row(table, section, self.army_list.rules))
        grid = self.grids[section]
        grid.setCurrentCell(grid.rowCount() - 1, 0)
        grid.setFocus()

    def _remove_row(self, section: str) -> None:
        self.finish_typing()
        if (at := self.grids[section].currentRow()) >= 0:
            self._change(_("Remove the row"), lambda table: list_editing.remove_row(table, section, at))

    def _ask_colour(self) -> None:
        dialog = QColorDialog(QColor(self.army_list.colour), self)
        dialog.colorSelected.connect(lambda colour: self._change(_("Colour"), lambda t: t.update(colour=colour.name())))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()
