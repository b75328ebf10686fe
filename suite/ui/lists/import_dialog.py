"""Bringing lists in by paste or file, with a preview of what was understood."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from zlib import crc32

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QListWidgetItem, QMenu

from suite.armies.army_list import DEFAULT_COLOUR, ArmyList
from suite.armies.army_rules import ArmyRules, Trait
from suite.armies.editing import new_roster
from suite.armies.importing import WORKBOOK, Found, lists_in_file, lists_in_text
from suite.armies.list_editing import as_read
from suite.armies.prospects import list_warnings
from suite.armies.slips import Slip
from suite.armies.template import template
from suite.catalogue import ARMY_RULES
from suite.engine.documents import MAX_NAME_LENGTH, reading
from suite.engine.text import _, listed, ngettext, tidy
from suite.ui.armies import keeping
from suite.ui.armies.list_sheet import ListSheet
from suite.ui.desk import Desk, Export
from suite.ui.findings import FindingsList, Remark
from suite.ui.icons import icon
from suite.ui.lists.slip_box import SlipBox
from suite.ui.parts import DeskDialog, name_field
from suite.ui.shelves import LISTS
from suite.ui.widgets import button, caption, choice_list, column, combo, empty, frame, label, row, scrolling

_NOT_KNOWN = ""


class ImportDialog(DeskDialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, _("Bring in a list"), _("Raise an army"))
        self._from_files: list[Found] = []
        self._from_text: list[Found] = []
        self._names: dict[int, str] = {}  # what the player has said of each list, by its place
        self._answers: dict[int, dict[str, str]] = {}
        self._untitled = _("Pasted list")
        self.text = SlipBox(_("The list as text"))
        hint = _(
            "Paste a DBA list from a forum here, such as\n\n{example}\n\nor many lists, or rows from a spreadsheet."
        )
        self.text.setPlaceholderText(hint.format(example="1x3Cv (Gen), 6x4Bd, 3x4Sp or 4Ax, 2x2Ps"))
        self.text.paused.connect(self._read_text)
        self.rows = choice_list(_("Lists found"))
        self.rows.currentRowChanged.connect(self._show_chosen)
        left = frame(column(self.text, self.rows))
        left.setFixedWidth(380)
        self._name = name_field(_("The list's name"))
        self._name.textEdited.connect(self._rename)
        self._questions, self._trouble = row(), column()
        self._asked: dict[str, QComboBox] = {}
        self._sheet, self._warnings = ListSheet(with_factors=True), FindingsList(_("It has legal armies."))
        self._preview = frame(column(self._name, self._questions, scrolling(self._sheet), self._warnings))
        right = column(self._trouble, self._preview)
        right.setStretch(1, 1)
        self.body.addLayout(row(left, right, spacing=16))
        self._keep = button(_("Only keep the list"), partial(self._import, raise_army=False))
        self.buttons.insertWidget(2, self._keep)
        templates = button(_("Spreadsheet template"), icon="export")
        templates.setMenu(menu := QMenu(templates))
        for rules in ARMY_RULES.values():
            menu.addAction(caption(f"{rules.name}…"), partial(self._save_template, rules))
        self.buttons.insertLayout(0, row(button(_("Open files…"), self._open_files, "import"), templates))
        self.resize(1240, 660)
        self._list_found()
        self.text.setFocus()

    @property
    def found(self) -> list[Found]:
        return self._from_files + self._from_text

    def add_file(self, path: Path) -> None:
        found = lists_in_file(path, ARMY_RULES)
        is_typed = path.suffix.lower() not in (".toml", WORKBOOK) and any(
            isinstance(each.error, Slip) for each in found
        )
        if is_typed and not self.text.toPlainText():
            with reading(path) as text:  # so that the slip can be mended here
                self._untitled = tidy(path.stem)[:MAX_NAME_LENGTH] or self._untitled
                self.text.setPlainText(text)
            self.text.finish()
        else:
            moved = {at: at + len(found) * (at >= len(self._from_files)) for at in range(len(self.found))}
            self._names = {moved[at]: name for at, name in self._names.items() if at in moved}
            self._answers = {moved[at]: answers for at, answers in self._answers.items() if at in moved}
            self._from_files += found
            self._list_found()

    def _open_files(self) -> None:
        for path in self.desk.ask_what_to_open(list(LISTS.suffixes)):
            self.add_file(path)

    def _save_template(self, rules: ArmyRules) -> None:
        example = next(each for each in keeping.house_lists().values() if each.rules == rules)
        self.desk.export(_("My list"), Export(_("Spreadsheet"), ".csv", lambda: template(as_read(example))))

    def _read_text(self) -> None:
        text, before = self.text.toPlainText(), [each.name for each in self.found]
        self._from_text = lists_in_text(text, self._untitled, ARMY_RULES) if text.strip() else []
        kept = {at for at, (name, now) in enumerate(zip(before, self.found, strict=False)) if name == now.name}
        self._names = {at: name for at, name in self._names.items() if at in kept}
        self._answers = {at: answers for at, answers in self._answers.items() if at in kept}
        self._list_found()

    def _list_found(self) -> None:
        found = self.found
        with QSignalBlocker(self.rows):
            self.rows.clear()
            for at, each in enumerate(found):
                sign = "error" if each.error else "good"
                self.rows.addItem(QListWidgetItem(icon(sign, sign), self._names.get(at, each.name)))
            self.rows.setCurrentRow(next((at for at, each in enumerate(found) if each.error), 0))
        readable, unread = sum(not each.error for each in found), sum(bool(each.error) for each in found)
        self.rows.setVisible(len(found) > 1)
        self.text.setMaximumHeight(110 if self._from_files[1:] and not self._from_text else self.maximumHeight())
        self._keep.setVisible(readable == 1)
        self.confirm_button.setEnabled(readable > 0)
        many = ngettext("Import {count} list", "Import {count} lists", readable).format(count=readable)
        self.confirm_button.setText(many if readable > 1 else _("Raise an army"))
        left_out = ngettext(
            "{count} list has a slip, and is left out.", "{count} lists have slips, and are left out.", unread
        )
        self.problem.setText(left_out.format(count=unread) if readable and unread else "")
        self._show_chosen()

    def _as_answered(self, at: int) -> ArmyList | None:
        if (army_list := self.found[at].army_list) is None:
            return None
        traits = {key: value for key, value in {**army_list.traits, **self._answers.get(at, {})}.items() if value}
        if army_list.colour == DEFAULT_COLOUR and not army_list.id:  # so that cards can be told apart
            colours = sorted({each.colour for each in keeping.house_lists().values()})
            army_list = replace(army_list, colour=colours[crc32(army_list.name.encode()) % len(colours)])
        return replace(army_list, name=self._names.get(at, army_list.name), traits=traits)

    def _show_chosen(self) -> None:
        at = self.rows.currentRow()
        army_list, error = (self._as_answered(at), self.found[at].error) if self.found else (None, None)
        self.text.point_at(error if at >= len(self._from_files) else None)
        self._preview.setVisible(army_list is not None)
        empty(self._trouble)
        if army_list is None:
            hint = _("What Castrum reads appears here. It also opens spreadsheets and Warmaster Army Selector files.")
            self._trouble.addWidget(Remark("error", error) if error else label(hint, "muted", wrap=True))
            self._trouble.addStretch(1)
            return
        self._name.setText(army_list.name)
        self._name.setCursorPosition(0)
        self._ask(army_list)
        self._sheet.show_list(army_list)
        self._warnings.show_findings(warnings := list_warnings(army_list))
        self._warnings.setVisible(bool(warnings))

    def _ask(self, army_list: ArmyList) -> None:
        empty(self._questions)
        self._asked = {}
        for trait in army_list.rules.traits:
            keys = [*trait.choices, _NOT_KNOWN]
            answer = army_list.traits.get(trait.id, self._answers.get(self.rows.currentRow(), {}).get(trait.id))
            self._asked[trait.id] = box = combo(_(trait.name), [*map(_, trait.choices.values()), _("Not known")])
            box.setPlaceholderText(_("Choose…"))
            box.setCurrentIndex(-1 if answer is None else keys.index(answer))
            box.currentIndexChanged.connect(lambda index, t=trait, keys=keys: self._answer(t, keys[index]))
            self._questions.addLayout(row(label(_(trait.name), "strong"), box))
        self._questions.addStretch(1)

    def _answer(self, trait: Trait, value: str) -> None:
        """Not knowing it for one list answers for all that lack it."""
        chosen = self.rows.currentRow()
        for at in range(len(self.found)):
            if at == chosen or (value == _NOT_KNOWN and trait in self._unanswered(at)):
                self._answers.setdefault(at, {})[trait.id] = value
        self.problem.clear()
        if army_list := self._as_answered(chosen):
            self._sheet.show_list(army_list)

    def _unanswered(self, at: int) -> list[Trait]:
        army_list = self.found[at].army_list
        said = {**army_list.traits, **self._answers.get(at, {})} if army_list else {}
        return [trait for trait in army_list.rules.traits if trait.id not in said] if army_list else []

    def _rename(self, text: str) -> None:
        at = self.rows.currentRow()
        self._names[at] = tidy(text) or self.found[at].name
        self.rows.item(at).setText(self._names[at])

    def confirm(self) -> None:
        self._import(raise_army=True)

    def _import(self, raise_army: bool) -> None:
        self.text.finish()
        for at in range(len(self.found)):
            if lacking := self._unanswered(at):
                self.rows.setCurrentRow(at)
                self._asked[lacking[0].id].setFocus()
                words = _("The list does not say, so choose: {traits}.")
                self.problem.setText(words.format(traits=listed(_(trait.name) for trait in lacking)))
                return
        if lists := [each for at in range(len(self.found)) if (each := self._as_answered(at))]:
            self.conclude(partial(self._add, lists, raise_army))

    def _add(self, lists: list[ArmyList], raise_army: bool) -> None:
        (item_id, army_list), *others = keeping.add_lists(self.desk.library, lists)
        self.desk.library_changed.emit()
        if others:
            self.desk.tell(_("Imported {count} lists. They are under Lists.").format(count=len(lists)))
        elif raise_army:
            keeping.add_roster(self.desk, new_roster(army_list))
        else:
            self.desk.item_wanted.emit(item_id)
