"""The Terrain workspace: one layout on the bench."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from suite.drawing.terrain.table import paint_plain_table
from suite.engine.documents import MAX_NAME_LENGTH, reading
from suite.engine.text import _, ngettext, tidy
from suite.reports.terrain import table_pdf, table_png
from suite.reports.umpire import checklists_pdf, laying_out_pdf
from suite.store.library import Filed, Library
from suite.terrain.checks import check_layout
from suite.terrain.collection import is_a_collection, read_collection
from suite.terrain.files import example_layouts, layout_text, parse_layout, read_layout
from suite.terrain.layout import Layout, Point
from suite.terrain.perspective import with_picture
from suite.terrain.ruleset import DBA, Ruleset, rules_of, ruleset
from suite.terrain.verdict import verdict
from suite.ui.desk import Desk, Export
from suite.ui.document_workspace import DocumentWorkspace
from suite.ui.shelves import LAYOUTS
from suite.ui.terrain.bench import Bench
from suite.ui.terrain.collection import CollectionDialog, club_collection, keep_collection
from suite.ui.terrain.photos import ask_for_photos, is_photo, take_in_photos
from suite.ui.terrain.rules_dialog import RulesDialog
from suite.ui.widgets import button


class TerrainWorkspace(DocumentWorkspace[Layout]):
    shelf = LAYOUTS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.bench = Bench(self, self.edit, self._choose_rules)
        self.editor, self.view = self.bench.editor, self.bench.view
        self._photos: list[Path] = []  # dropped together, to be read together
        self.tools.addWidget(self.bench.tools)
        self.set_body(self.bench, button(_("Fight a battle"), lambda: desk.battle_wanted.emit(self.item_id), "battle"))
        self.setFocusProxy(self.bench)

    def landing_tools(self) -> list[QWidget]:
        return [
            button(_("Check a photo…"), lambda: self._lay_photos(ask_for_photos(self, self.desk)), "camera"),
            button(_("The club's terrain…"), self._show_collection),
        ]

    def _blank(self) -> Layout:
        """With the rules of the table that is open."""
        if self.item_id is None:
            return ruleset(DBA).empty_table("")
        return self.editor.rules.empty_table("", self.document.board)

    def _choose_rules(self) -> None:
        present = self.editor.rules, self.document.board
        RulesDialog(self, (_("Rules of this table"), _("Apply")), present, self.editor.choose_rules).open()

    def _show_collection(self) -> None:
        CollectionDialog(self.desk, self._blank()).open()

    # Files

    def take_files(self, paths: list[Path]) -> list[Path]:
        """A photo goes behind a table that is still empty. Any other makes a new table."""
        if self.item_id is not None and not self.document.features and len(paths) == 1 and is_photo(paths[0]):
            self.bench.take_photo(paths)
            return []
        return paths

    def import_file(self, path: Path) -> int | None:
        if is_photo(path):
            self._photos.append(path)
            QTimer.singleShot(0, self, self._lay_dropped_photos)
            return None
        with reading(path) as text:
            if not is_a_collection(text):
                return super().import_file(path)
        held = club_collection(self.desk.library)
        keep_collection(self.desk.library, (*held, *(each for each in read_collection(path) if each not in held)))
        self._show_collection()
        return None

    def _lay_dropped_photos(self) -> None:
        photos, self._photos = self._photos, []
        self._lay_photos(photos)

    def _lay_photos(self, paths: list[Path]) -> None:
        def lay(pictures: dict[Path, str]) -> None:
            tables = [with_picture(replace(self._blank(), name=_named(path)), name) for path, name in pictures.items()]
            ids = self.desk.library.add_all((self.shelf.kind, self.filed(table)) for table in tables)
            self.desk.library_changed.emit()
            self.desk.item_wanted.emit(ids[0])
            if more := len(ids) - 1:
                words = ngettext("{n} more photo waits in the library.", "{n} more photos wait in the library.", more)
                self.desk.tell(words.format(n=more))

        take_in_photos(self.desk, paths, lay)

    # The document

    def show_document(self, document: Layout) -> None:
        self.bench.load(document)

    def open_item(self, item_id: int) -> None:
        is_another = item_id != self.item_id
        super().open_item(item_id)
        if is_another:
            self.bench.start_afresh()

    def create_item(self) -> None:
        def lay(rules: Ruleset, board: Point) -> None:
            self.add(rules.empty_table(_("New table"), board))

        usual = ruleset(DBA)
        RulesDialog(self, (_("New table"), _("Create")), (usual, usual.empty_table("").board), lay).open()

    def renamed(self, document: Layout, name: str) -> Layout:
        return replace(document, name=name)

    @classmethod
    def filed(cls, document: Layout) -> Filed:
        rules = rules_of(document)
        standing = verdict(check_layout(document, rules))
        if document.photo and not document.features:
            standing = _("A photo to trace")
        parts = rules.topographies[document.topography].label, standing, rules.label * (rules is not ruleset(DBA))
        return Filed(document.name, " · ".join(filter(None, parts)), layout_text(document))

    @classmethod
    def parse(cls, body: str) -> Layout:
        return parse_layout(body)

    @classmethod
    def read_file(cls, path: Path) -> Filed:
        layout = read_layout(path)
        return cls.filed(replace(layout, name=layout.name or _named(path)))

    @classmethod
    def examples(cls) -> Sequence[Filed]:
        return [cls.filed(replace(layout, name=_(layout.name))) for layout in example_layouts()]

    @classmethod
    def paint_thumbnail(cls, painter: QPainter, rect: QRectF, library: Library, item_id: int) -> None:
        paint_plain_table(painter, rect.adjusted(3, 3, -3, -3), cls.parse(library.body(item_id)))

    def exports(self) -> Sequence[Export]:
        table, rules, paper = self.document, self.editor.rules, self.desk.preferences.paper
        exports = [
            Export(_("Layout file"), ".json", lambda: layout_text(table).encode()),
            Export(_("Picture"), ".png", partial(table_png, table, rules)),
            Export(_("Page"), ".pdf", partial(table_pdf, table, rules, paper)),
            Export(_("Scale plan and outlines to cut"), ".pdf", partial(laying_out_pdf, table, paper)),
        ]
        if rules.has("choice"):
            exports.append(Export(_("Checklist for each topography"), ".pdf", partial(checklists_pdf, rules, paper)))
        return exports


def _named(path: Path) -> str:
    return tidy(path.stem)[:MAX_NAME_LENGTH] or _("New table")
