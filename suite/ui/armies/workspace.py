"""The Armies workspace: the builder, joined to the library."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from suite.armies import revision
from suite.armies.check import check
from suite.armies.limits import Exact
from suite.armies.model import ArmyList, Roster
from suite.armies.roster_file import read_roster, roster_as_text, roster_from_text
from suite.armies.shipped import shipped_lists
from suite.catalogue import ARMY_RULES
from suite.drawing.troops import paint_army, paint_grass
from suite.engine.findings import is_legal
from suite.engine.resources import RESOURCES
from suite.engine.text import _, number
from suite.reports.roster import roster_pdf
from suite.store.library import Filed, Library
from suite.ui.armies.builder import ArmyBuilder
from suite.ui.armies.list_sheet import show_list
from suite.ui.armies.parts import PointsField
from suite.ui.armies.picker import ListPicker
from suite.ui.desk import Desk, Export
from suite.ui.icons import Sign
from suite.ui.shelves import ROSTERS
from suite.ui.widgets import button, column, frame, label, row
from suite.ui.workspace import DocumentWorkspace

_MOST_PICTURED = 20  # formations on a library card


class ArmiesWorkspace(DocumentWorkspace[Roster]):
    shelf = ROSTERS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.builder = ArmyBuilder()
        self.builder.edited.connect(self.edit)
        self.builder.refused.connect(desk.refuse)
        self.points = PointsField()
        self.points.agreed.connect(self._agree)
        self.tools.addWidget(button(_("List and factors"), lambda: show_list(self, self.document), "rules"))
        self.tools.addWidget(label(_("Agreed points"), "strong"))
        self.tools.addWidget(self.points)
        self._changes = label(wrap=True)
        notice = row(Sign("warning", "warning"), self._changes, button(_("Use the new list"), self._revise), margin=8)
        notice.setStretch(1, 1)
        self._notice = frame(notice, "card")
        body = column(self._notice, self.builder, margin=12)
        body.setStretch(1, 1)
        self.set_body(frame(body))

    @cached_property
    def lists(self) -> dict[str, ArmyList]:
        return shipped_lists(ARMY_RULES)

    def create_item(self) -> None:
        ListPicker(self, self.lists, self.add, self.desk.import_wanted.emit).open()

    def close_item(self) -> None:
        self.builder.field.finish_naming()
        super().close_item()

    def show_document(self, document: Roster) -> None:
        self.points.show_points(document.points)
        self.builder.show_roster(document)
        edition = self.lists.get(document.army_list.id)
        changes = revision.changes(document, edition) if edition else []
        words = _("This army keeps its own copy of its list. In Castrum's list, {changes}.")
        self._changes.setText(words.format(changes="; ".join(changes)))
        self._notice.setVisible(bool(changes))

    def _agree(self, points: Exact) -> None:
        self.edit(replace(self.document, points=points), _("Change the agreed points"), gesture=self.points)

    def _revise(self) -> None:
        self.edit(revision.revised(self.document, self.lists[self.document.army_list.id]), _("Use the new list"))

    def renamed(self, document: Roster, name: str) -> Roster:
        return replace(document, name=name)

    def exports(self) -> Sequence[Export]:
        return (
            Export(_("Roster file"), ".toml", lambda: roster_as_text(self.document).encode()),
            Export(_("PDF"), ".pdf", lambda: roster_pdf(self.document, self.desk.preferences.paper)),
        )

    def export(self, export: Export) -> None:
        self.builder.field.finish_naming()
        super().export(export)

    @classmethod
    def filed(cls, document: Roster) -> Filed:
        words = (
            _("{list}, {spent} of {agreed}")
            if is_legal(check(document))
            else _("Not legal: {list}, {spent} of {agreed}")
        )
        summary = words.format(
            list=document.army_list.name, spent=number(document.spent), agreed=number(document.points)
        )
        return Filed(document.name, summary, roster_as_text(document))

    @classmethod
    def parse(cls, body: str) -> Roster:
        return roster_from_text(body, ARMY_RULES)

    @classmethod
    def read_file(cls, path: Path) -> Filed:
        return cls.filed(read_roster(path, ARMY_RULES))

    @classmethod
    def examples(cls) -> Sequence[Filed]:
        return [cls.filed(read_roster(path, ARMY_RULES)) for path in sorted(RESOURCES.glob("*/rosters/*.toml"))]

    @classmethod
    def paint_thumbnail(cls, painter: QPainter, rect: QRectF, library: Library, item_id: int) -> None:
        roster = cls.parse(library.body(item_id))
        pictured = replace(roster, entries=roster.entries[:_MOST_PICTURED])
        paint_grass(painter, rect)
        paint_army(painter, rect, pictured, captions=False, largest=1)
