"""My miniatures: the bases that the player owns, and what each set may stand in for."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QIcon, QKeySequence, QPainter, QPixmap, QShortcut
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QTabWidget, QWidget

from suite.armies import wording
from suite.armies.army_list import DEFAULT_COLOUR
from suite.armies.army_rules import ArmyRules
from suite.armies.collection import Bases, Collection, Role, collection_as_text
from suite.armies.roster import MAX_COUNT
from suite.catalogue import ARMY_RULES
from suite.drawing.troops import paint_symbol
from suite.engine.errors import CastrumError
from suite.engine.text import _, tidy
from suite.ui.armies.keeping import load_collection, save_collection
from suite.ui.desk import Desk, Export
from suite.ui.parts import DeskDialog, name_field
from suite.ui.widgets import button, caption, choice_list, column, counter, frame, label, row, scrolling, tool_button

_ACROSS = 3
_ICON = QSize(28, 24)


def _icon(symbol: str) -> QIcon:
    pixmap = QPixmap(_ICON * 2)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_symbol(painter, QRectF(pixmap.rect()), symbol, DEFAULT_COLOUR)
    return QIcon(pixmap)


def _is_type(role: Role) -> bool:
    return role[1] in ARMY_RULES[role[0]].types


class Miniatures(DeskDialog):
    """Each edit is saved at once."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, _("My miniatures"))
        self._collection = load_collection(desk.library)
        self._past: list[Collection] = []
        self._future: list[Collection] = []
        self.sets = choice_list(_("Your bases"))
        self.sets.setIconSize(_ICON)
        self.sets.setFixedWidth(280)
        self.sets.currentRowChanged.connect(self._show_chosen)
        self._name = name_field(_("What they are"))
        self._name.textEdited.connect(lambda text: self._change(name=tidy(text) or _("New bases")))
        self._count = counter(_("Bases owned"), 0, 0, MAX_COUNT)
        self._count.valueChanged.connect(lambda count: self._change(count=count))
        self._boxes: dict[Role, QCheckBox] = {}
        self._named: dict[str, QLineEdit] = {}
        tabs = QTabWidget()
        for rules in ARMY_RULES.values():
            tabs.addTab(self._roles_page(rules), caption(rules.name))
        remove = tool_button("delete", _("Remove these bases"), self._remove)
        top = row(self._name, label(_("Bases owned"), "strong"), self._count, remove)
        self._form = frame(column(top, label(_("They may stand in for"), "section"), tabs))
        self._hint = label(_("Press Add bases for each set that you own, such as 8 bases of hoplites."), "muted", True)
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        left = column(self.sets, button(_("Add bases"), self._add, "plus", "primary"))
        self.body.addLayout(row(left, self._form, self._hint, spacing=16))
        self._undo = tool_button("undo", _("Undo"), partial(self._travel, self._past, self._future))
        self._redo = tool_button("redo", _("Redo"), partial(self._travel, self._future, self._past))
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._undo.click)
        QShortcut(QKeySequence("Ctrl+Y"), self).activated.connect(self._redo.click)
        self.buttons.insertLayout(0, row(self._undo, self._redo, button(_("Export…"), self._export, "export")))
        self.resize(980, 620)
        self._show(0)

    def _roles_page(self, rules: ArmyRules) -> QWidget:
        grid = QGridLayout()
        for place, kind in enumerate(rules.types.values()):
            box = QCheckBox(caption(_(kind.name) if kind.id == kind.name else f"{kind.id} {_(kind.name)}"))
            box.setIcon(_icon(kind.symbol))
            box.setIconSize(_ICON)
            box.clicked.connect(self._read_roles)
            grid.addWidget(box, place // _ACROSS, place % _ACROSS)
            self._boxes[rules.game, kind.id] = box
        self._named[rules.game] = named = QLineEdit(placeholderText=_("Names as in the lists, with commas between"))
        named.setAccessibleName(_("Troops by name"))
        named.textEdited.connect(self._read_roles)
        page = column(scrolling(frame(column(grid, None))), margin=8)
        page.addWidget(by_name := frame(row(label(_("Troops by name")), named)))
        by_name.setVisible(not rules.notation)
        return frame(page)

    def _show(self, chosen: int) -> None:
        self._list_sets(chosen)
        self._show_chosen()

    def _list_sets(self, chosen: int) -> None:
        with QSignalBlocker(self.sets):
            self.sets.clear()
            for each in self._collection.sets:
                roles = ", ".join(_(role[1]) if _is_type(role) else role[1] for role in each.roles) or _("no troop yet")
                self.sets.addItem(f"{each.name}\n{wording.bases(each.count)} · {roles}")
                symbols = [ARMY_RULES[role[0]].types[role[1]].symbol for role in each.roles if _is_type(role)]
                self.sets.item(self.sets.count() - 1).setIcon(_icon(symbols[0] if symbols else ""))
            self.sets.setCurrentRow(min(max(chosen, 0), self.sets.count() - 1))
        self._undo.setEnabled(bool(self._past))
        self._redo.setEnabled(bool(self._future))

    def _show_chosen(self) -> None:
        self._form.setVisible(bool(self._collection.sets))
        self._hint.setVisible(not self._collection.sets)
        if self._collection.sets:
            chosen = self._collection.sets[self.sets.currentRow()]
            self._name.setText(chosen.name)
            with QSignalBlocker(self._count):
                self._count.setValue(chosen.count)
            for role, box in self._boxes.items():
                box.setChecked(role in chosen.roles)
            for game, field in self._named.items():
                field.setText(", ".join(role[1] for role in chosen.roles if role[0] == game and not _is_type(role)))

    def _read_roles(self) -> None:
        roles = [role for role, box in self._boxes.items() if box.isChecked()]
        roles += [(game, tidy(name)) for game, field in self._named.items() for name in field.text().split(",")]
        self._change(roles=tuple(role for role in dict.fromkeys(roles) if role[1]))

    def _change(self, **fields: Any) -> None:
        sets, at = list(self._collection.sets), self.sets.currentRow()
        sets[at] = replace(sets[at], **fields)
        self._edit(sets)
        self._list_sets(at)

    def _add(self) -> None:
        self._edit([*self._collection.sets, Bases(_("New bases"), 4)])
        self._show(len(self._collection.sets))
        self._name.setFocus()
        self._name.selectAll()

    def _remove(self) -> None:
        at = self.sets.currentRow()
        self._edit([each for place, each in enumerate(self._collection.sets) if place != at])
        self._show(at)

    def _edit(self, sets: list[Bases]) -> None:
        before = self._collection
        if self._store(Collection(tuple(sets))):
            self._past.append(before)
            self._future.clear()

    def _travel(self, source: list[Collection], behind: list[Collection]) -> None:
        present = self._collection
        if self._store(source[-1]):
            source.pop()
            behind.append(present)
            self._show(self.sets.currentRow())

    def _store(self, collection: Collection) -> bool:
        try:
            save_collection(self.desk.library, collection)
        except CastrumError as error:
            self.problem.setText(str(error))
            return False
        self._collection = collection
        self.problem.clear()
        return True

    def _export(self) -> None:
        name = _("My miniatures")
        self.desk.export(name, Export(name, ".toml", lambda: collection_as_text(self._collection).encode()))
