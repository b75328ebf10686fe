"""The Lists workspace: the player's own army lists, joined to the library."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from suite.armies.army_list import ArmyList
from suite.armies.collection import Collection, collection_from_text, is_a_collection
from suite.armies.editing import new_roster
from suite.armies.list_editing import as_read, blank_list
from suite.armies.list_file import is_a_list, list_as_text
from suite.catalogue import ARMY_RULES
from suite.drawing.style import PARCHMENT
from suite.drawing.troops import paint_symbol
from suite.engine.documents import parse_toml, reading
from suite.engine.text import _
from suite.reports.roster import list_pdf
from suite.store.library import Filed, Item, Library
from suite.ui.armies import keeping
from suite.ui.armies.miniatures import Miniatures
from suite.ui.armies.picker import ListPicker
from suite.ui.desk import Desk, Export
from suite.ui.document_workspace import DocumentWorkspace
from suite.ui.lists.editor import ListEditor
from suite.ui.lists.import_dialog import ImportDialog
from suite.ui.shelves import LISTS
from suite.ui.widgets import button, tool_button

_PICTURED = (4, 2)  # troops across and down a library card


class ListsWorkspace(DocumentWorkspace[ArmyList]):
    shelf = LISTS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.editor = ListEditor()
        self.editor.edited.connect(self.edit)
        self._importing: ImportDialog | None = None
        self.tools.addWidget(button(_("Raise an army"), partial(self._on_list, _raise_army), "armies", "primary"))
        self.set_body(self.editor, tool_button("copy", _("Duplicate"), partial(self._on_list, _duplicate)))

    def _on_list(self, job: Callable[[Desk, ArmyList], None]) -> None:
        self.editor.finish_typing()
        self._finish_naming()
        job(self.desk, self.document)

    def landing_tools(self) -> list[QWidget]:
        return [button(_("Paste a list…"), lambda: self._import_dialog().open(), "paste")]

    def create_item(self) -> None:
        title = _("Start from a copy of a list, or from nothing")
        picker = ListPicker(
            self, self.desk.library, title, _("Copy this list"), lambda it, _: _duplicate(self.desk, it)
        )
        picker.offer(_("Paste a list…"), "paste", lambda: self._import_dialog().open())
        picker.offer(
            _("Empty list for this game"), "plus", lambda: self.add(keeping.as_own(blank_list(picker.army_list.rules)))
        )
        picker.open()

    def _import_dialog(self) -> ImportDialog:
        """Files that come together share one."""
        if self._importing is None:
            self._importing = ImportDialog(self.desk)
            self._importing.finished.connect(lambda: setattr(self, "_importing", None))
        return self._importing

    @classmethod
    def recognises(cls, path: Path) -> bool:
        if path.suffix.lower() not in (".json", ".toml"):
            return True
        with reading(path) as text:
            if path.suffix.lower() == ".json":
                return '"units"' in text and '"features"' not in text
            table = parse_toml(text)
        return is_a_list(table) or is_a_collection(table)

    def import_file(self, path: Path) -> None:
        if path.suffix.lower() == ".toml":
            with reading(path) as text:
                if is_a_collection(parse_toml(text)):
                    self._add_miniatures(collection_from_text(text, ARMY_RULES))
                    return
        self._import_dialog().add_file(path)
        self._import_dialog().open()

    def _add_miniatures(self, more: Collection) -> None:
        held = keeping.load_collection(self.desk.library).sets
        keeping.save_collection(self.desk.library, Collection(held + tuple(s for s in more.sets if s not in held)))
        Miniatures(self.desk).open()

    def open_item(self, item_id: int) -> None:
        self.editor.finish_typing()
        super().open_item(item_id)

    def close_item(self) -> None:
        self.editor.finish_typing()
        super().close_item()

    def show_document(self, document: ArmyList) -> None:
        self.editor.show_list(document)

    def renamed(self, document: ArmyList, name: str) -> ArmyList:
        return replace(document, name=name)

    def exports(self) -> Sequence[Export]:
        self.editor.finish_typing()
        return (
            Export(_("List file"), ".toml", lambda: list_as_text(self.document).encode()),
            Export(_("PDF"), ".pdf", lambda: list_pdf(self.document, self.desk.preferences.paper)),
        )

    @classmethod
    def filed(cls, document: ArmyList) -> Filed:
        return keeping.filed_list(document)

    @classmethod
    def parse(cls, body: str) -> ArmyList:
        return keeping.parse_list(body)

    @classmethod
    def card_offers(cls, desk: Desk, item: Item) -> dict[str, Callable[[], object]]:
        def run(job: Callable[[Desk, ArmyList], None]) -> None:
            desk.attempt(lambda: job(desk, cls.parse(desk.library.body(item.id))))

        return {_("Raise an army"): partial(run, _raise_army), _("Duplicate"): partial(run, _duplicate)}

    @classmethod
    def paint_thumbnail(cls, painter: QPainter, rect: QRectF, library: Library, item_id: int) -> None:
        army_list, (across, down) = cls.parse(library.body(item_id)), _PICTURED
        symbols = list(dict.fromkeys(army_list.symbol_of(army_list.profile(troop)) for troop in army_list.troops))
        ranks = [symbols[start : start + across] for start in range(0, len(symbols), across)][:down]
        side = rect.width() / (across + 0.5)
        painter.fillRect(rect, PARCHMENT)
        for y, rank in enumerate(ranks):
            for x, symbol in enumerate(rank):
                tile = QRectF((x - len(rank) / 2) * side, (y - len(ranks) / 2) * side, side, side)
                paint_symbol(painter, tile.translated(rect.center()).adjusted(3, 3, -3, -3), symbol, army_list.colour)


def _raise_army(desk: Desk, army_list: ArmyList) -> None:
    keeping.add_roster(desk, new_roster(army_list))


def _duplicate(desk: Desk, army_list: ArmyList) -> None:
    copy = keeping.as_own(replace(as_read(army_list), name=keeping.copy_name(army_list.title)))
    desk.change(lambda: desk.item_wanted.emit(desk.library.add(LISTS.kind, keeping.filed_list(copy))))
