"""The workspace of the campaign editor."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from suite.campaign.design.blank import blank_design
from suite.campaign.design.checks import check_design, require_playable
from suite.campaign.design.reading import is_a_campaign, parse_design, read_design
from suite.campaign.design.writing import design_text
from suite.campaign.games import BATTLE_GAMES, game_of
from suite.campaign.shipped import shipped_campaigns, shipped_tables
from suite.campaign.tables import Tables
from suite.drawing.campaign_map.country import PICTURE_SIDE, decoded
from suite.drawing.campaign_start import paint_start
from suite.engine.documents import parse_toml, reading
from suite.engine.errors import DocumentError
from suite.engine.text import _, ngettext
from suite.reports.campaign_design import design_pdf, map_png
from suite.store.library import Filed, Item, Library
from suite.ui.armies.keeping import copy_name
from suite.ui.campaign_editor.checklist import standing
from suite.ui.campaign_editor.choosing import ChoiceDialog
from suite.ui.campaign_editor.editor import Editor
from suite.ui.campaign_editor.pages import Pages
from suite.ui.campaign_editor.pictures import lay_picture
from suite.ui.desk import Desk, Export
from suite.ui.document_workspace import DocumentWorkspace
from suite.ui.shelves import DESIGNS
from suite.ui.terrain.photos import is_photo
from suite.ui.widgets import button, column, frame


class DesignWorkspace(DocumentWorkspace[Tables]):
    shelf = DESIGNS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.design: Pages | None = None  # built with the first design that is opened
        self._room = column()
        self.set_body(frame(self._room), button(_("Begin a campaign"), self._begin, "campaign"))

    def show_document(self, document: Tables) -> None:
        if self.design is None:
            self.design = Pages(Editor(self.desk, document, self.edit))
            self._room.addWidget(self.design)
            self.setFocusProxy(self.design)
        self.design.editor.load(document)

    def open_item(self, item_id: int) -> None:
        is_another = item_id != self.item_id
        super().open_item(item_id)
        if is_another and self.design:
            self.design.start_afresh()
            self.design.map.board.setFocus()

    def create_item(self) -> None:
        def blank(game: str) -> None:
            self.add(blank_design(_("New campaign"), game))

        def copy(campaign: str) -> None:
            tables = shipped_tables(campaign)
            self.add(replace(tables, name=copy_name(_(tables.name))))

        entries = [
            *(
                (_("A blank sheet, for {game}").format(game=_(g.name)), partial(blank, key))
                for key, g in BATTLE_GAMES.items()
            ),
            *(
                (_("A copy of {name}").format(name=_(shipped_tables(key).name)), partial(copy, key))
                for key in shipped_campaigns()
            ),
        ]
        about = _("A blank sheet comes with army cards and battle maps that can be played as they are.")
        ChoiceDialog(self, _(self.shelf.new), about, entries).open()

    def _begin(self) -> None:
        self._finish_naming()
        if self.desk.attempt(lambda: require_playable(self.document)):
            self.desk.campaign_wanted.emit(self.item_id)

    def renamed(self, document: Tables, name: str) -> Tables:
        return replace(document, name=name)

    # Files

    def take_files(self, paths: list[Path]) -> list[Path]:
        """A picture that is dropped on an open design goes under its map."""
        if self.item_id is None or self.design is None or len(paths) != 1 or not is_photo(paths[0]):
            return paths
        self.design.go_to(("map",))
        lay_picture(self.design.editor, paths[0])
        return []

    @classmethod
    def recognises(cls, path: Path) -> bool:
        with reading(path) as text:
            return is_a_campaign(parse_toml(text))

    @classmethod
    def read_file(cls, path: Path) -> Filed:
        tables = read_design(path)
        if tables.map.picture and decoded(tables.map.picture).isNull():
            cause = _("is damaged, or has a side of more than {most} pixels").format(most=PICTURE_SIDE)
            raise DocumentError(cause, "map, picture", str(path))
        filed = cls.filed(tables)
        cls.parse(filed.body)  # written out in full, it must still be within the limits
        return filed

    @classmethod
    def filed(cls, document: Tables) -> Filed:
        turns = ngettext("{count} turn", "{count} turns", document.turns).format(count=document.turns)
        summary = " · ".join((standing(check_design(document)), turns, _(game_of(document).name)))
        words = " ".join([*(side.name for side in document.sides), *(zone.name for zone in document.map.zones)])
        return Filed(document.name, summary, design_text(document), words, document.game)

    @classmethod
    def parse(cls, body: str) -> Tables:
        return parse_design(body)

    @classmethod
    def card_offers(cls, desk: Desk, item: Item) -> dict[str, Callable[[], object]]:
        def copy() -> None:
            tables = cls.parse(desk.library.body(item.id))
            desk.library.add(cls.shelf.kind, cls.filed(replace(tables, name=copy_name(tables.name))))

        return {
            _("Begin a campaign"): lambda: desk.campaign_wanted.emit(item.id),
            _("Duplicate"): lambda: desk.change(copy),
        }

    @classmethod
    def paint_thumbnail(cls, painter: QPainter, rect: QRectF, library: Library, item_id: int) -> None:
        paint_start(painter, rect.adjusted(-8, -22, 8, 22), cls.parse(library.body(item_id)))

    def exports(self) -> Sequence[Export]:
        tables = self.document
        return (
            Export(_("Campaign file"), ".toml", lambda: design_text(tables).encode()),
            Export(_("Map as a picture"), ".png", partial(map_png, tables)),
            Export(_("Map, rules and cards"), ".pdf", partial(design_pdf, tables, self.desk.preferences.paper)),
        )
