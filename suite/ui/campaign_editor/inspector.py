"""The fields of whatever is selected on the map, or else of the sheet itself."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from suite.campaign.design import mapping
from suite.campaign.design.addresses import Address, value_at, with_value
from suite.campaign.design.limits import SHEET_SIDES, SIZES
from suite.campaign.design.parts import Layer, Part, thing
from suite.campaign.map import LINES, NAMES, SPREADS, Decoration, Going, Ornament, Zone
from suite.campaign.tables import Tables
from suite.engine.text import _
from suite.ui.campaign_editor import keys
from suite.ui.campaign_editor.form import Form, labelled
from suite.ui.campaign_editor.pictures import ask_for_picture
from suite.ui.campaign_editor.tools import PATHS, tool_of
from suite.ui.widgets import Part as Piece
from suite.ui.widgets import button, column, combo, label, row, tool_button

Field = QWidget | tuple[QWidget, str]


class Inspector(Form):
    def shape(self) -> Hashable:
        chart, part = self.editor.chart, self.editor.part
        if part is None:
            return bool(chart.picture)
        it = thing(chart, part)
        if part.layer is not Layer.ZONES:
            return part, getattr(it, "kind", None)
        others = tuple(
            (zone.id, zone.name, zone.id in chart.neighbours(it.id)) for zone in chart.zones if zone is not it
        )
        return part, it.red, it.lesser_value is None, others, self.tables.fields

    def build(self) -> QLayout:
        if (part := self.editor.part) is None:
            return column(label(_("The sheet"), "heading"), *self._sheet(), None, margin=10)
        chart, address = self.editor.chart, ("map", part.layer.value, part.place)
        it = thing(chart, part)
        fields: list[Field] = []
        if part.layer is Layer.ZONES:
            fields += self._zone(part, address, it)
        elif part.layer is Layer.PATHS:
            goings = {going: _(tool.name) for going, tool in PATHS.items()}
            fields.append((self.choice(_("Going"), (*address, "going"), goings), "SIC-12"))
        elif part.layer is Layer.DECORATIONS:
            fields += self._decoration(address, it)
        title = self.live_label(lambda: _(tool_of(self.editor.chart, part).name), "heading")
        heading = row(title, tool_button("delete", _("Delete"), partial(keys.delete, self.editor, part)))
        return column(heading, labelled(*fields), None, margin=10)

    def ask_for_name(self) -> None:
        if part := self.editor.part:
            self.point_at(("map", part.layer.value, part.place, "name" if part.layer is Layer.ZONES else "text"))

    def _zone(self, part: Part, address: Address, zone: Zone) -> Iterator[Field]:
        def recoloured(red: bool) -> Tables:
            return replace(self.tables, map=mapping.recolour_zone(self.tables.map, part, red))

        def with_lesser(has_one: bool) -> Tables:
            value = thing(self.tables.map, part).value
            return with_value(self.tables, (*address, "lesser_value"), max(value - 2, 0) if has_one else None)

        yield self.text(_("Name"), (*address, "name"), lambda name: mapping.rename_zone(self.tables, part, name))
        yield self.choice(_("Kind"), (*address, "red"), {True: _("Red zone"), False: _("Waypoint")}, recoloured)
        if zone.red:
            yield self.number(_("Points a turn"), (*address, "value")), "SIC-30"
            lesser = (*address, "lesser_value")
            name = _("Less to the weaker side")
            yield (
                self.tick(
                    name, (*address, "has_lesser"), with_lesser, lambda: value_at(self.tables, lesser) is not None
                ),
                "SIC-33",
            )
            if zone.lesser_value is not None:
                yield self.number(_("Lesser value"), lesser)
        fields = {0: _("By the dice")} | {each.number: _(each.name) for each in self.tables.fields}
        yield self.choice(_("Battle map"), (*address, "battle_map"), fields)
        yield self._joiner(part, zone)

    def _joiner(self, part: Part, zone: Zone) -> QWidget:
        """Paths, for the keyboard."""
        joined = (zone.id, *self.editor.chart.neighbours(zone.id))
        others = {key: name for key, name in self.zones().items() if key not in joined}
        field = combo(_("New road to"), others.values(), -1)
        field.setPlaceholderText(_("Choose…"))
        field.setEnabled(bool(others))

        def join(place: int) -> None:
            ends = thing(self.editor.chart, part).id, list(others)[place]
            self.editor.add(lambda chart: mapping.add_path(chart, *ends, Going.ROAD), _("Road"))

        field.activated.connect(join)
        return field

    def _decoration(self, address: Address, decoration: Decoration) -> Iterator[Field]:
        kind, (least, _usual, most) = decoration.kind, SIZES[decoration.kind]
        if kind in NAMES or kind is Ornament.RIVER:
            yield self.text(_("Name"), (*address, "text"))
        name = _("Spread") if kind in SPREADS else _("Width") if kind in LINES else _("Size")
        yield self.measure(name, (*address, "size"), least, most)
        if kind in NAMES:
            yield self.number(_("Slant, in degrees"), (*address, "angle"))

    def _sheet(self) -> Iterator[Piece]:
        editor, fields = self.editor, []
        if not editor.chart.picture:
            fields += [
                self.choice(_("Ground"), ("map", "inland"), {True: _("All land"), False: _("All sea")}),
                self.measure(_("Width"), ("map", "size", 0), *SHEET_SIDES, places=0),
                self.measure(_("Height"), ("map", "size", 1), *SHEET_SIDES, places=0),
            ]
        yield labelled(
            *fields,
            self.measure(_("km to a unit"), ("map", "km"), 0.01, 100, places=2),
            self.text(_("Credits"), ("map", "credits")),
        )
        line = row(button(_("Use a picture…"), partial(ask_for_picture, self, editor), "camera"), None)
        if editor.chart.picture:
            removing = partial(editor.put, ("map", "picture"), "", _("Remove the picture"))
            line.insertWidget(1, tool_button("delete", _("Remove the picture"), removing))
        yield line
