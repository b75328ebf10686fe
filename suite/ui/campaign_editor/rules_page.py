"""The campaign's page: its story, its sides, and the rules that are settings."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QLayout, QLineEdit, QWidget

from suite.campaign.design import cards
from suite.campaign.design.addresses import with_value
from suite.campaign.design.limits import limit_at
from suite.campaign.tables import Tables
from suite.engine.text import _, tidy
from suite.ui.campaign import pieces
from suite.ui.campaign_editor.form import Form, labelled, panel
from suite.ui.widgets import button, column, row

_PURSUITS = range(1, 10)


class RulesPage(Form):
    def shape(self) -> Hashable:
        return tuple(self.zones().items()), self.tables.has_track, tuple(self._pursuits())

    def _pursuits(self) -> dict[int | None, str]:
        limits = {units: str(units) for units in (*_PURSUITS, self.tables.max_pursuit) if units}
        return {None: _("No limit"), 0: _("Nobody pursues"), **limits}

    def build(self) -> QLayout:
        story = labelled(self.paragraph(_("Description"), ("about",)), (self.number(_("Turns"), ("turns",)), "SIC-35"))
        sides = [self._side(place) for place in (0, 1)]
        columns = row(
            column(panel(_("The war"), story), *sides, None, spacing=10),
            column(self._victory(), self._marching(), self._track(), None, spacing=10),
            margin=12,
            spacing=10,
        )
        for place in (0, 1):
            columns.setStretch(place, 1)
        return columns

    def _side(self, place: int) -> QWidget:
        at = ("sides", place)
        colour = button(_("Choose…"), partial(self._choose_colour, place))

        def show_colour(_colour: str) -> None:
            colour.setIcon(pieces.emblem_icon(self.tables, self.tables.side_ids[place]))

        self.bind(colour, _("Colour"), (*at, "colour"), None, show_colour)
        fields = labelled(
            self.text(_("The side's name"), (*at, "name")),
            colour,
            (self.choice(_("Start city"), (*at, "city"), self.zones(only_red=True)), "SIC-07"),
            self._army_names(place),
            (self.tick(_("Its armies roll for loyalty"), (*at, "mercenaries")), "SIC-31"),
        )
        return panel(_("Second side") if place else _("First side"), fields)

    def _choose_colour(self, place: int) -> None:
        dialog = QColorDialog(QColor(self.tables.sides[place].colour), self)
        dialog.colorSelected.connect(lambda c: self.editor.put(("sides", place, "colour"), c.name(), _("Colour")))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _army_names(self, place: int) -> QWidget:
        at, field = ("sides", place, "army_names"), QLineEdit(placeholderText=_("Separated by commas"))

        def names() -> tuple[str, ...]:
            return tuple(filter(None, map(tidy, field.text().split(","))))

        def show(value: tuple[str, ...]) -> None:
            if names() != value:
                field.setText(", ".join(value))
                field.setCursorPosition(0)

        def take() -> None:
            limit = limit_at(self.tables, at)
            if len(names()) > limit.entries[0][1] or any(len(name) > limit.most for name in names()):
                text = _("A side may have {names} names for its armies, of up to {letters} letters each.")
                self.editor.desk.refuse(text.format(names=limit.entries[0][1], letters=limit.most))
            else:
                edited(names())

        edited = self.bind(field, _("Names for armies"), at, None, show)
        field.textEdited.connect(take)
        return field

    def _victory(self) -> QWidget:
        def with_tie(winner: int) -> Tables:
            first, second = (replace(side, wins_ties=place == winner) for place, side in enumerate(self.tables.sides))
            return replace(self.tables, sides=(first, second))

        def tie() -> int | None:
            winners = [place for place, side in enumerate(self.tables.sides) if side.wins_ties]
            return None if len(winners) > 1 else next(iter(winners), -1)

        ties = {-1: _("Is a draw"), 0: _("Goes to the first side"), 1: _("Goes to the second side")}
        fields = labelled(
            (self.tick(_("A side that loses its start city loses"), ("cities_fall",)), "SIC-35"),
            (self.choice(_("A tie"), ("sides", 1, "wins_ties"), ties, with_tie, tie), "SIC-36"),
            (self.number(_("Dice for loyalty"), ("loyalty_dice",)), "SIC-31"),
        )
        return panel(_("Victory"), fields)

    def _marching(self) -> QWidget:
        scatters = self.number(_("Scatters below, in % of CORE"), ("scatters_below",))
        fields = labelled(
            (self.number(_("Dice on a forest path"), ("forest_dice",)), "SIC-12"),
            (self.number(_("Dice on a mountain path"), ("mountain_dice",)), "SIC-13"),
            (self.tick(_("Enemies that swap zones meet"), ("swaps_meet",)), "SIC-10"),
            (self.tick(_("Each side sets a secret stake"), ("has_stakes",)), "SIC-23"),
            (self.choice(_("Most units lost to a pursuit"), ("max_pursuit",), self._pursuits()), "SIC-27"),
            (scatters, "SIC-28"),
        )
        return panel(_("Marches and flight"), fields)

    def _track(self) -> QWidget:
        def with_top(top: int) -> Tables:
            return with_value(self.tables, ("top_naval_level",), top) if top else cards.without_track(self.tables)

        top = self.number(_("Highest level"), ("top_naval_level",), put=with_top)
        top.setSpecialValueText(_("No track"))
        fields: list[QWidget | tuple[QWidget, str]] = [(top, "SIC-34")]
        if self.tables.has_track or any(side.naval for side in self.tables.sides):
            fields += [
                self.text(_("The track's name"), ("track_name",), hint=_("Naval level")),
                self.number(_("The first side starts at"), ("sides", 0, "naval")),
                self.number(_("The second side starts at"), ("sides", 1, "naval")),
            ]
        return panel(_("Naval or other track"), labelled(*fields))
