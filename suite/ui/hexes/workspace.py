"""The Scenarios workspace: one scenario on hexes, of any game that is played on them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from suite.catalogue import HEX_GAMES
from suite.drawing.hex_scenario import paint_scenario
from suite.engine.documents import MAX_NAME_LENGTH, parse_toml, reading
from suite.engine.text import _, fold
from suite.hexes.model import HexScenario
from suite.hexes.reading import parse_scenario
from suite.hexes.writing import scenario_text
from suite.reports.hexes import scenario_pdf, scenario_png
from suite.store.library import Filed, Item, Library
from suite.ui.desk import Desk, Export
from suite.ui.document_workspace import DocumentWorkspace
from suite.ui.hexes import keeping
from suite.ui.hexes.bench import Bench
from suite.ui.hexes.dialogs import NewScenarioDialog
from suite.ui.hexes.editor import Editor
from suite.ui.hexes.tracing import lay_picture
from suite.ui.shelves import SCENARIOS
from suite.ui.table.new_battle import NewBattleDialog
from suite.ui.terrain.photos import is_photo
from suite.ui.widgets import button, column, empty, frame


class ScenariosWorkspace(DocumentWorkspace[HexScenario]):
    shelf = SCENARIOS
    bench: Bench  # once an item is open

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._room, self._benched = column(), 0
        self.set_body(frame(self._room), button(_("Play this now"), self._play, "battle", "primary"))

    def create_item(self) -> None:
        NewScenarioDialog(self, self.add).open()

    def show_document(self, document: HexScenario) -> None:
        if self._benched != self.item_id:
            empty(self._room)
            self._benched, self.bench = self.item_id or 0, Bench(self.desk, Editor(document, self.edit), self.splitter)
            self._room.addWidget(self.bench)
            self.bench.show()
        self.bench.editor.load(document)

    def open_item(self, item_id: int) -> None:
        super().open_item(item_id)
        self.bench.view.setFocus()

    def renamed(self, document: HexScenario, name: str) -> HexScenario:
        return replace(document, name=name)

    def _play(self) -> None:
        self._finish_naming()
        if error := next((each for each in self.bench.editor.findings if each.is_error), None):
            self.desk.refuse(error.message, error.rule)
            for name in error.about[:1]:
                self.bench.editor.point_at(self.document.map.named(name))
        else:
            NewBattleDialog(self, self.desk, self.item_id).open()

    # Files

    def take_files(self, paths: list[Path]) -> list[Path]:
        """A picture goes under the map that is open."""
        if self.item_id is not None and len(paths) == 1 and is_photo(paths[0]):
            lay_picture(self.desk, self.bench.editor, paths)
            return []
        return paths

    @classmethod
    def recognises(cls, path: Path) -> bool:
        with reading(path) as text:
            table = {fold(key): value for key, value in parse_toml(text).items()}
        return "hexes" in table or any(side.id in table for game in HEX_GAMES.values() for side in game.sides)

    @classmethod
    def read_file(cls, path: Path) -> Filed:
        with reading(path) as text:
            return cls.filed(cls.parse(text))

    def exports(self) -> Sequence[Export]:
        scenario = self.document
        return (
            Export(_("Scenario file"), ".toml", lambda: scenario_text(scenario).encode()),
            Export(_("Picture"), ".png", partial(scenario_png, scenario)),
            Export(
                _("Map, key and order of battle"), ".pdf", partial(scenario_pdf, scenario, self.desk.preferences.paper)
            ),
        )

    # The library

    @classmethod
    def filed(cls, document: HexScenario) -> Filed:
        return keeping.filed(document)

    @classmethod
    def parse(cls, body: str) -> HexScenario:
        return parse_scenario(body, HEX_GAMES)

    @classmethod
    def card_offers(cls, desk: Desk, item: Item) -> dict[str, Callable[[], object]]:
        def copy() -> None:
            name = _("{name} (copy)").format(name=item.name)[:MAX_NAME_LENGTH]
            desk.library.add(cls.shelf.kind, cls.filed(replace(keeping.stored(desk.library, item.id), name=name)))

        return {_("Play"): partial(desk.battle_wanted.emit, item.id), _("Make a copy"): partial(desk.change, copy)}

    @classmethod
    def paint_thumbnail(cls, painter: QPainter, rect: QRectF, library: Library, item_id: int) -> None:
        paint_scenario(painter, rect.adjusted(2, 2, -2, -2), keeping.stored(library, item_id))
