"""The armies, the terms of the battle, and what the checks say."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon
from PySide6.QtWidgets import QColorDialog, QLayout, QListWidget, QPlainTextEdit, QWidget

from suite.drawing.hex_scenario import paint_sign
from suite.engine.findings import Finding
from suite.engine.hexes import Hex
from suite.engine.text import _, fold, ngettext
from suite.hexes import editing
from suite.hexes.editing import Which
from suite.hexes.model import Corps, Values, defaults
from suite.hexes.wording import objective_line, unit_line, verdict
from suite.ui.findings import Remark
from suite.ui.hexes.forms import Panel, fill, form
from suite.ui.icons import painted
from suite.ui.widgets import button, choice_list, label, row, tool_button

_MOST_FINDINGS = 20
Listed = tuple[str, Hex, Which | None]


class _Listing(Panel):
    def listing(self, name: str, entries: Callable[[], list[Listed]], height: int) -> QListWidget:
        """Of things on the map. Choosing one selects its hex."""
        editor, rows = self.editor, choice_list(name)
        rows.setMinimumHeight(height)
        rows.setTextElideMode(Qt.TextElideMode.ElideRight)
        rows.setStyleSheet("QListWidget::item { padding: 2px; }")
        rows.currentRowChanged.connect(lambda place: editor.point_at(*entries()[place][1:]))

        def show() -> None:
            found = entries()
            chosen = [
                n for n, (_line, at, unit) in enumerate(found) if at == editor.place and unit in (None, editor.unit)
            ]
            chosen.sort(key=lambda place: place != rows.currentRow())
            fill(rows, [line for line, _at, _unit in found], next(iter(chosen), -1))

        self.watch(show)
        return rows


class ArmyPanel(_Listing):
    def shape(self) -> Hashable:
        return self.editor.side_id, len(self.editor.side.corps)

    def _change(self, gesture: object = None, **changes: Any) -> None:
        changed = editing.with_side(self.scenario, self.editor.side_id, **changes)
        self.editor.edit(changed, _("Change an army"), gesture and (self.editor.side_id, gesture))

    def build(self) -> None:
        editor, game = self.editor, self.scenario.game
        side = self.side(_("Army"), lambda: editor.side_id, lambda side: editor.choose(side_id=side))
        name = self.words(_("Army name"), lambda: editor.side.name, self._rename)
        colour, heading = button(_("Colour…"), self._ask_colour), label(role="section")
        self.watch(lambda: colour.setIcon(QIcon(painted(partial(paint_sign, text="", colour=editor.side.colour)))))
        settings = [each for each in game.side_settings if not each.is_victory]
        values = self.settings(settings, lambda: editor.side.values, lambda v, g: self._change(g, values=v))
        self.add(form(side, name, *values), row(colour, None))
        self.watch(lambda: heading.setText(_units(len(editor.side.units))))
        self.add(heading, self.listing(_("Order of battle"), self._order_of_battle, 170))
        if game.has_corps:
            self.add(label(_("Corps"), "section"), *(self._corps(place) for place in range(len(editor.side.corps))))
            self.add(row(button(_("Add a corps"), self._add_corps, "plus"), None))

    def _rename(self, name: str) -> None:
        if name:
            self._change("name", name=name)

    def _order_of_battle(self) -> list[Listed]:
        side = self.editor.side
        return [
            (f"{unit.at.name} · {unit_line(self.scenario, unit)}", unit.at, Which(side.id, place))
            for place, unit in sorted(enumerate(side.units), key=lambda each: each[1].arrives)
        ]

    def _ask_colour(self) -> None:
        dialog = QColorDialog(QColor(self.editor.side.colour), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(lambda colour: self._change(colour=colour.name()))
        dialog.open()

    def _put_corps(self, place: int, corps: Corps | None, gesture: object = None) -> None:
        changed = editing.with_corps(self.scenario, self.editor.side_id, place, corps)
        self.editor.edit(changed, _("Change a corps"), gesture)

    def _corps(self, place: int) -> QLayout:
        def corps() -> Corps:
            return self.editor.side.corps[place]

        def rename(name: str) -> None:
            if editing.is_free_name(self.editor.side, name) or fold(name) == fold(corps().name):
                self._put_corps(place, replace(corps(), name=name), rename)

        def write(values: Values, gesture: object) -> None:
            self._put_corps(place, replace(corps(), values=values), gesture)

        name = self.words(_("Name of corps {number}").format(number=place + 1), lambda: corps().name, rename)
        fields = self.settings(self.scenario.game.corps_settings, lambda: corps().values, write)
        words = _("Remove corps {number}").format(number=place + 1)
        parts = [part for each in fields for part in (label(each.accessibleName(), "muted"), each)]
        line = row(name, *parts, tool_button("delete", words, partial(self._put_corps, place, None), 16), spacing=4)
        line.setStretch(0, 1)
        return line

    def _add_corps(self) -> None:
        side = self.editor.side
        names = (_("Corps {number}").format(number=number) for number in count(len(side.corps) + 1))
        name = next(each for each in names if editing.is_free_name(side, each))
        self._put_corps(len(side.corps), Corps(name, defaults(self.scenario.game.corps_settings)))


def _units(count: int) -> str:
    return ngettext("{count} unit", "{count} units", count).format(count=count)


class BattlePanel(_Listing):
    def shape(self) -> Hashable:
        return tuple(side.name for side in self.scenario.sides)

    def _settings(self, is_victory: bool) -> list[QWidget]:
        def write(values: Values, gesture: object) -> None:
            self.editor.edit(replace(self.scenario, values=values), _("Change the battle"), gesture)

        chosen = [each for each in self.scenario.game.settings if each.is_victory == is_victory]
        return self.settings(chosen, lambda: self.scenario.values, write)

    def _side_terms(self) -> Iterator[QWidget | QLayout]:
        def write(side_id: str, values: Values, gesture: object) -> None:
            self.editor.edit(editing.with_side(self.scenario, side_id, values=values), _("Change the battle"), gesture)

        def read(side_id: str) -> Values:
            return self.scenario.side(side_id).values

        chosen = [each for each in self.scenario.game.side_settings if each.is_victory]
        for side in self.scenario.sides if chosen else ():
            yield label(_(side.name), "strong", True)
            yield form(*self.settings(chosen, partial(read, side.id), partial(write, side.id)))

    def build(self) -> None:
        terms = label(role="muted", wrap=True)
        self.watch(lambda: terms.setText(" ".join(map(str, self.scenario.game.victory(self.scenario)))))
        self.add(label(_("Victory"), "section"), form(*self._settings(True)), *self._side_terms(), terms)
        self.add(label(_("How it is played"), "section"), form(*self._settings(False)))
        self.add(label(_("Objectives"), "section"), self.listing(_("Objectives"), self._objectives, 80))
        self.add(label(_("About this battle"), "section"), self._about())

    def _objectives(self) -> list[Listed]:
        sides = self.scenario.sides
        return [(f"{_(s.name)} · {objective_line(self.scenario, e)}", e.at, None) for s in sides for e in s.objectives]

    def _about(self) -> QPlainTextEdit:
        field = QPlainTextEdit()
        field.setAccessibleName(_("About this battle"))
        field.setTabChangesFocus(True)
        field.setFixedHeight(90)

        def write() -> None:
            self.editor.edit(replace(self.scenario, about=field.toPlainText()), _("Change the battle"), field)

        def show() -> None:
            if field.toPlainText() != self.scenario.about:
                field.setPlainText(self.scenario.about)

        field.textChanged.connect(write)
        self.follow(field, show)
        return field


class Checks(Panel):
    def shape(self) -> Hashable:
        return tuple(self.editor.findings)

    def build(self) -> None:
        findings = self.editor.findings
        if any(each.is_error for each in findings):
            self.add(label(verdict(findings), "section"))
        else:
            self.add(Remark("good", verdict(findings)))
        self.add(*map(self._remark, findings[:_MOST_FINDINGS]))
        if (more := len(findings) - _MOST_FINDINGS) > 0:
            self.add(label(ngettext("And {n} more.", "And {n} more.", more).format(n=more), "muted"))
        self.add(None)

    def _remark(self, finding: Finding) -> QLayout:
        line = row(Remark(finding.severity.value, finding.message, finding.rule), spacing=0)
        line.setStretch(0, 1)
        for name in finding.about[:1]:
            place = self.scenario.map.named(name)
            show = tool_button("eye", _("Show {place}").format(place=name), partial(self.editor.point_at, place), 16)
            line.addWidget(show, 0, Qt.AlignmentFlag.AlignTop)
        return line
