"""The tools: one list for the map and one for the troops."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from suite.drawing.hex_board import paint_sample
from suite.drawing.hex_scenario import STAR, paint_sign, paint_unit
from suite.engine.hexes import Hex, Land
from suite.engine.text import _
from suite.hexes import editing
from suite.hexes.editing import Line
from suite.hexes.model import Feature, Unit
from suite.ui.hexes.editor import Editor, Job, Tool, Troops
from suite.ui.hexes.forms import Panel, form
from suite.ui.icons import icon, painted
from suite.ui.theme import theme
from suite.ui.widgets import choice_list, tooltip

Entry = tuple[Tool, str, QIcon | QPixmap]


def advice(tool: Tool) -> str:
    if isinstance(tool, Land):
        return _("Click or drag to paint. The right button clears.")
    if isinstance(tool, Troops):
        return _("Click a hex to place the unit. The right button removes one.")
    return {
        Job.SELECT: _("Click a hex to see what is in it. Drag a unit, an objective or a name to move it."),
        Job.ERASE: _("Click a hex to take away the uppermost thing in it."),
        Job.LABEL: _("Click a hex, and type its name."),
        Job.OBJECTIVE: _("Click a hex to make it this side's objective, and again to take it away."),
        Job.PICTURE: _("Drag the picture or its corners until it lies under the hexes. Escape ends."),
        Line.ROAD: _("Drag from hex to hex. The right button erases."),
        Line.STREAM: _("Drag along the sides of the hexes. The right button erases."),
        Line.RAMPART: _("Click just inside the side of the hex that it shelters. The right button erases."),
    }[tool]


class _Tools(Panel):
    def shape(self) -> Hashable:
        return theme()

    def tools(self, name: str, entries: Sequence[Entry]) -> QListWidget:
        entries = [
            (Job.SELECT, _("Select and move"), icon("pointer")),
            *entries,
            (Job.ERASE, _("Erase"), icon("delete")),
        ]
        rows, tools = choice_list(name), [tool for tool, _name, _picture in entries]
        rows.setIconSize(QSize(28, 28))
        rows.setStyleSheet("QListWidget::item { padding: 1px 2px; }")
        effects: dict[Tool, Feature] = dict(editing.features(self.scenario.game).items())
        for tool, words, picture in entries:
            rows.addItem(item := QListWidgetItem(_untinted(picture), words))
            item.setToolTip(tooltip(effects[tool].effect if tool in effects else words))
        rows.currentRowChanged.connect(lambda place: self.editor.choose(tools[place]))

        def follow() -> None:
            with QSignalBlocker(rows):
                rows.setCurrentRow(tools.index(self.editor.tool) if self.editor.tool in tools else -1)

        self.watch(follow)
        return rows


class MapTools(_Tools):
    def __init__(self, editor: Editor, extras: Callable[[], Sequence[QWidget]]) -> None:
        super().__init__(editor)
        self._extras = extras

    def build(self) -> None:
        entries: list[Entry] = []
        for tool, feature in editing.features(self.scenario.game).items():
            land, line = (tool, "") if isinstance(tool, Land) else (Land.CLEAR, tool)
            entries.append((tool, str(feature.name), painted(partial(paint_sample, land=land, line=line))))
        entries.append((Job.LABEL, _("Name a place"), icon("edit")))
        self.add(self.tools(_("Map tools"), entries), *self._extras())


class TroopTools(_Tools):
    def build(self) -> None:
        editor, game = self.editor, self.scenario.game
        fields = [self.side(_("Side"), lambda: editor.side_id, lambda side: editor.choose(side_id=side))]
        if game.has_corps:
            fields.append(self.corps(_("Corps"), lambda: editor.side, lambda: editor.corps, self._choose_corps))
        if game.has_arrivals:
            fields += self.arrival(_("Arrival"), lambda: editor.arrives, self._choose_arrival)
        entries: list[Entry] = [(Troops(each.id), _(each.name), QIcon()) for each in game.troops]
        self._rows = self.tools(_("Troops"), [(Job.OBJECTIVE, _("Objective"), QIcon()), *entries])
        self._coloured: object = None
        self.watch(self._colour)
        self.add(form(*fields), self._rows)

    def _colour(self) -> None:
        scenario, side = self.scenario, self.editor.side
        if self._coloured == (side.id, side.colour):
            return
        self._coloured, blank = (side.id, side.colour), scenario.game.blank("")
        units = (Unit(each.id, Hex(0, 0), values=scenario.game.unit_defaults(each.id)) for each in scenario.game.troops)
        paints = [
            partial(paint_sign, text=STAR, colour=side.colour),
            *(partial(paint_unit, scenario=blank, side=replace(side, units=()), unit=unit) for unit in units),
        ]
        for place, paint in enumerate(paints, 1):
            self._rows.item(place).setIcon(_untinted(painted(paint)))

    def _choose_corps(self, name: str) -> None:
        self.editor.corps = name

    def _choose_arrival(self, turn: int) -> None:
        self.editor.arrives = turn
        self.editor.choose()


def _untinted(picture: QIcon | QPixmap) -> QIcon:
    both = QIcon(picture)
    both.addPixmap(both.pixmap(72), QIcon.Mode.Selected)
    return both
