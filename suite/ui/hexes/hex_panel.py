"""The selected hex: its name, its objectives and its units."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QFormLayout, QWidget

from suite.engine.hexes import Hex
from suite.engine.text import _
from suite.hexes import editing
from suite.hexes.editing import Which
from suite.hexes.model import HexScenario, Side, Unit, Values
from suite.hexes.wording import unit_line
from suite.ui.hexes.forms import Panel, fill, form
from suite.ui.widgets import button, choice_list, label, row

_ROWS_SHOWN = 5


class HexPanel(Panel):
    def shape(self) -> Hashable:
        place, which = self.editor.place, self.editor.unit
        if not place:
            return ()
        aims = tuple((side.name, bool(editing.objective_at(side, place))) for side in self.scenario.sides)
        return place, aims, bool(which), len(editing.units_at(self.scenario, place))

    def build(self) -> None:
        if not (place := self.editor.place):
            advice = _("Choose a tool on the left, and work on the map. What is in the selected hex shows here.")
            keys = _("On the map, the arrow keys go from hex to hex, Enter uses the tool and Delete erases.")
            self.add(label(advice, "muted", True), label(keys, "muted", True))
            self.add(None)
            return
        title, effect = label(role="heading", wrap=True), label(role="muted", wrap=True)

        def describe() -> None:
            land = self.scenario.game.lands[self.scenario.map.land(place)]
            title.setText(_("{place}: {terrain}").format(place=place.name, terrain=land.name))
            effect.setText(str(land.effect))

        def name(text: str) -> None:
            self.editor.edit(editing.labelled(self.scenario, place, text), _("Name a place"), name)

        self.watch(describe)
        self.name_field = self.words(_("Place name"), lambda: editing.label_at(self.scenario.map, place), name)
        aims = [field for side in self.scenario.sides for field in self._objective(side, place)]
        self.add(title, effect, form(self.name_field, *aims))
        if self.editor.unit:
            self._add_units(place)
        self.add(None)

    def _objective(self, side: Side, place: Hex) -> list[QWidget]:
        def write(values: Values | None, gesture: object = None) -> None:
            changed = editing.with_objective(self.scenario, side.id, place, values)
            self.editor.edit(changed, _("Change an objective"), gesture)

        def read() -> Values:
            found = editing.objective_at(self.scenario.side(side.id), place)
            return found.values if found else {}

        title, is_one = _("Objective of {side}").format(side=_(side.name)), editing.objective_at(side, place)
        tick = self.tick(title, lambda: is_one, lambda is_on: write({} if is_on else None))
        return [tick, *self.settings(self.scenario.game.objective_settings if is_one else (), read, write)]

    # Its units

    @property
    def _which(self) -> Which:
        assert self.editor.unit
        return self.editor.unit

    @property
    def _unit(self) -> Unit:
        return editing.unit_of(self.scenario, self._which)

    def _change(self, gesture: object = None, **changes: Any) -> None:
        changed = editing.with_unit(self.scenario, self._which, replace(self._unit, **changes))
        self.editor.edit(changed, _("Change a unit"), gesture and (self._which, gesture))

    def _add_units(self, place: Hex) -> None:
        rows, count = choice_list(_("Units in this hex")), len(editing.units_at(self.scenario, place))
        rows.currentRowChanged.connect(lambda n: self.editor.select(place, editing.units_at(self.scenario, place)[n]))

        def list_them() -> None:
            here = editing.units_at(self.scenario, place)
            lines = [unit_line(self.scenario, editing.unit_of(self.scenario, each)) for each in here]
            fill(rows, lines, here.index(self._which))
            rows.setFixedHeight(min(count, _ROWS_SHOWN) * rows.sizeHintForRow(0) + 12)

        self.watch(list_them)
        copy, remove = button(_("Copy"), self._copy, "copy"), button(_("Remove"), self._remove, "delete")
        self.add(label(_("Units"), "section"), rows, self._unit_form(), row(copy, remove))

    def _unit_form(self) -> QFormLayout:
        game = self.scenario.game
        types = [each.id for each in game.troops]
        fields = [
            self.side(_("Army"), lambda: self._which.side, self._change_side),
            self.choice(
                _("Type"),
                lambda: [_(each.name) for each in game.troops],
                lambda: types.index(self._unit.type),
                lambda place: self._change(**vars(editing.retyped(self.scenario, self._unit, types[place]))),
            ),
            self.words(_("Unit name"), lambda: self._unit.name, lambda name: self._change("name", name=name)),
        ]
        if game.has_corps:
            fields.append(
                self.corps(_("In corps"), self._side, lambda: self._unit.corps, lambda to: self._change(corps=to))
            )
        if game.has_arrivals:
            fields += self.arrival(
                _("Arrives on turn"), lambda: self._unit.arrives, lambda turn: self._change("turn", arrives=turn)
            )
        settings = self.settings(game.unit_settings, lambda: self._unit.values, lambda v, g: self._change(g, values=v))
        rows = form(*fields, *settings)

        def offer() -> None:
            """One that the type may not have stays in view until it is put right."""
            unit = self._unit
            for each, field in zip(game.unit_settings, settings, strict=True):
                is_odd = unit.values[each.key] != game.unit_defaults(unit.type)[each.key]
                rows.setRowVisible(field, each.suits(unit.type) or is_odd)

        self.watch(offer)
        return rows

    def _side(self) -> Side:
        return self.scenario.side(self._which.side)

    def _change_side(self, side_id: str) -> None:
        if side_id != self._which.side:
            side = self.scenario.side(side_id)
            unit = replace(self._unit, corps=next((each.name for each in side.corps), ""))
            self._put(editing.with_unit(self.scenario, self._which, None), side, unit, _("Change a unit"))

    def _copy(self) -> None:
        self._put(self.scenario, self._side(), self._unit, _("Place a unit"))

    def _put(self, scenario: HexScenario, side: Side, unit: Unit, what: str) -> None:
        self.editor.unit = which = Which(side.id, len(side.units))
        self.editor.edit(editing.with_unit(scenario, which, unit), what)

    def _remove(self) -> None:
        self.editor.edit(editing.with_unit(self.scenario, self._which, None), _("Remove a unit"))
