"""The battle maps, and the dice table that picks one."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QLayout, QSizePolicy, QWidget

from suite.campaign.design.addresses import Address, value_at
from suite.campaign.design.field_checks import LOWEST_ROLL, fields_key
from suite.campaign.design.fields import add_field, remove_field
from suite.campaign.games import LISTED_GAMES
from suite.campaign.shipped import SICILY, shipped_tables
from suite.campaign.tables import Battlefield, Tables
from suite.drawing.campaign_battle import paint_field
from suite.engine.text import _
from suite.games.commands_colors.board import BattleMap
from suite.terrain.files import layout_text, parse_layout
from suite.ui.campaign_editor.choosing import ChoiceDialog
from suite.ui.campaign_editor.editor import Editor
from suite.ui.campaign_editor.form import Form, labelled
from suite.ui.campaign_editor.listing import EntryForm, ListPage
from suite.ui.findings import percent, rule_link
from suite.ui.hexes.keeping import battle_map_of, edit_battle_map, with_battle_maps
from suite.ui.shelves import LAYOUTS
from suite.ui.terrain.workspace import TerrainWorkspace
from suite.ui.widgets import button, column, label, row

Field = BattleMap | Battlefield


class FieldsPage(ListPage):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, _("Battle maps"), _FieldForm(editor))
        self._table = _DiceTable(editor)
        self._table.setFixedWidth(250)
        self.columns.addWidget(self._table)
        self.offer(button(_("Add a map…"), lambda: _choose(self, editor, self._add), "plus"))

    def address(self) -> Address:
        return (fields_key(self.editor.tables),)

    def note(self) -> str:
        return _("The campaign keeps its own copy of each.")

    def without(self, place: int) -> Tables:
        return remove_field(self.editor.tables, place)

    def _add(self, field: Field) -> None:
        self.grow(lambda: add_field(self.editor.tables, field), _("Add a battle map"))

    def refresh(self) -> None:
        super().refresh()
        self._table.refresh()

    def point_at(self, address: Address) -> None:
        super().point_at(address)
        self._table.point_at(address)


def _sources(editor: Editor) -> Iterator[tuple[str, Callable[[], Field]]]:
    library, tables = editor.desk.library, editor.tables
    if (game := LISTED_GAMES.get(tables.game)) is None:
        for item in with_battle_maps(library):
            yield item.name, partial(battle_map_of, library, item.id, 1)
        for field in shipped_tables(SICILY).battle_maps:
            yield _("{name} (from Sicily)").format(name=_(field.name)), partial(replace, field)
        return

    def from_library(item_id: int, name: str) -> Field:
        layout = parse_layout(library.body(item_id))
        return Battlefield(1, name, "", layout_text(replace(layout, photo=None, doubt=0, tape=())))

    def made_up() -> Field:
        taken = {each.layout for each in tables.battlefields}
        layouts = (layout_text(game.sample_layout(number)) for number in range(1, len(taken) + 20))
        return Battlefield(1, _("New battlefield"), "", next(each for each in layouts if each not in taken))

    yield _("One that Castrum makes up"), made_up
    for item in library.items(LAYOUTS.kind):
        yield f"{item.name} · {item.summary}", partial(from_library, item.id, item.name)


def _choose(parent: QWidget, editor: Editor, then: Callable[[Field], object]) -> None:
    def take(make: Callable[[], Field]) -> None:
        then(make())

    about = _("Maps of hexes are drawn under Scenarios, and tables for the other games under Terrain.")
    ChoiceDialog(
        parent, _("Battle map"), about, [(name, partial(take, make)) for name, make in _sources(editor)]
    ).open()


class _Picture(QWidget):
    def __init__(self, field: Callable[[], Field]) -> None:
        super().__init__()
        self._field = field
        self.setMinimumHeight(240)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_field(painter, QRectF(self.rect()), self._field())


class _FieldForm(EntryForm):
    def shape(self) -> Hashable:
        return self.entry

    def _field(self) -> Field:
        field: Field = value_at(self.tables, self.entry)
        return field

    def build(self) -> QLayout:
        if not (at := self.entry):
            return column(label(_("Add a battle map."), "muted"), None, margin=12)
        words = labelled(self.text(_("Name"), (*at, "name")), self.paragraph(_("Description"), (*at, "description")))
        picture, copying = _Picture(self._field), button(_("Edit a copy"), self._edit_copy, "edit")
        self.follow(picture.update)
        copying.setEnabled(not isinstance(self.window(), QDialog))
        replacing = button(_("Take the ground from…"), lambda: _choose(self, self.editor, self._replace))
        page = column(words, row(copying, replacing, None), picture, margin=12)
        page.setStretchFactor(picture, 1)
        return page

    def _replace(self, field: Field) -> None:
        key = "rows" if isinstance(field, BattleMap) else "layout"
        self.editor.put((*self.entry, key), getattr(field, key), _("Battle map"))

    def _edit_copy(self) -> None:
        desk, field = self.editor.desk, self._field()
        if isinstance(field, BattleMap):
            edit_battle_map(desk, field)
        else:
            filed = TerrainWorkspace.filed(replace(parse_layout(field.layout), name=field.name or _("New table")))
            desk.change(lambda: desk.item_wanted.emit(desk.library.add(LAYOUTS.kind, filed)))
        desk.tell(_("This is a copy. When it is ready, go back to the design and take the ground from it."))


class _DiceTable(Form):
    def _names(self) -> dict[int, str]:
        return {field.number: _(field.name) for field in self.tables.fields}

    def shape(self) -> Hashable:
        return tuple(self._names().items())

    def build(self) -> QLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(1, 1)
        for place in range(len(self.tables.maps_by_roll)):
            roll = place + LOWEST_ROLL
            field = self.choice(_("Roll of {roll}").format(roll=roll), ("maps_by_roll", place), self._names())
            chance = percent(Fraction(6 - abs(roll - 7), 36))
            for across, each in enumerate((label(roll, "strong"), field, label(chance, "muted"))):
                grid.addWidget(each, place, across)
        heading = row(label(_("Two dice pick the map"), "section", wrap=True), rule_link("SIC-21"))
        heading.setStretch(0, 1)
        return column(heading, grid, None, margin=12)
