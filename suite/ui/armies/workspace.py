"""The Armies workspace: the builder, joined to the library."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QMenu, QToolButton, QWidget

from suite.armies import revision
from suite.armies.army_list import ArmyList
from suite.armies.completion import Clash, complete
from suite.armies.editing import new_roster
from suite.armies.limits import Exact
from suite.armies.roster import Roster
from suite.armies.roster_file import read_roster, roster_as_text, roster_from_text
from suite.armies.sharing import MARKUPS, Markup, as_post
from suite.catalogue import ARMY_RULES, BATTLES
from suite.drawing.troops import paint_army, paint_grass
from suite.engine.resources import RESOURCES
from suite.engine.text import _
from suite.reports.roster import roster_pdf
from suite.store.library import Filed, Item, Library
from suite.ui.armies import keeping
from suite.ui.armies.builder import ArmyBuilder
from suite.ui.armies.comparison import Comparison
from suite.ui.armies.forecast import ForecastDialog
from suite.ui.armies.list_sheet import show_list
from suite.ui.armies.miniatures import Miniatures
from suite.ui.armies.parts import PointsField
from suite.ui.armies.picker import ListPicker
from suite.ui.armies.prospects import Prospects
from suite.ui.desk import Desk, Export
from suite.ui.document_workspace import DocumentWorkspace
from suite.ui.findings import Remark
from suite.ui.icons import Sign
from suite.ui.lists.import_dialog import ImportDialog
from suite.ui.shelves import ROSTERS
from suite.ui.widgets import Dialog, button, caption, column, frame, label, row, tool_button

_MOST_PICTURED = 20  # formations on a library card
_MOST_CHANGES = 8


class ArmiesWorkspace(DocumentWorkspace[Roster]):
    shelf = ROSTERS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.builder = ArmyBuilder()
        self.builder.edited.connect(self.edit)
        self.builder.refused.connect(desk.refuse)
        self._from_miniatures = QCheckBox(_("From my miniatures"))
        self.builder.tools.addWidget(button(_("Complete my army"), self._complete, "complete", "primary"))
        self.builder.tools.addWidget(self._from_miniatures)
        self.points = PointsField()
        self.points.agreed.connect(self._agree)
        self._agreed = frame(row(label(_("Agreed points"), "strong"), self.points))
        self.builder.total.top.addWidget(
            button(_("List and factors"), lambda: show_list(self, self.document), role="link")
        )
        self.tools.addWidget(self._agreed)
        self._edition: ArmyList | None = None  # the list as it now is, where the roster's copy came from one
        self._changes = label(wrap=True)
        notice = row(Sign("warning", "warning"), self._changes, button(_("Use the new list"), self._revise), margin=8)
        notice.setStretch(1, 1)
        self._notice = frame(notice, "card")
        body = column(self._notice, self.builder, margin=12)
        body.setStretch(1, 1)
        self._fight = button(_("Fight a battle"), self._start_battle, "battle")
        self._forecast = button(_("Forecast"), lambda: ForecastDialog(desk, self.document).open(), "dice")
        self.set_body(frame(body), self._more_button(), self._forecast, self._fight)

    def _more_button(self) -> QToolButton:
        more = tool_button("more", _("More"))
        more.setMenu(menu := QMenu(more))
        more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        menu.addAction(_("Duplicate"), lambda: _duplicate(self.desk, self.document))
        menu.addAction(
            _("Compare with another army…"), lambda: Comparison(self.desk, self.document, self.item_id).open()
        )
        menu.addSeparator()
        menu.addAction(_("Edit the list"), self._edit_list)
        menu.addAction(_("My miniatures…"), self._open_miniatures)
        return more

    def landing_tools(self) -> list[QWidget]:
        return [
            button(_("Paste a list…"), self._paste_list, "paste"),
            button(_("My miniatures…"), self._open_miniatures, "miniatures"),
            button(_("What can I field?"), lambda: Prospects(self.desk).open(), "scales"),
        ]

    def create_item(self) -> None:
        def start(army_list: ArmyList, points: Exact) -> None:
            self.add(new_roster(army_list, points))

        picker = ListPicker(self, self.desk.library, _("Choose an army"), _("Raise this army"), start)
        picker.offer(_("Paste a list…"), "paste", self._paste_list)
        picker.offer(_("Use a list file…"), "import", self.desk.import_wanted.emit)
        picker.open()

    def _paste_list(self) -> None:
        ImportDialog(self.desk).open()

    def _open_miniatures(self) -> None:
        dialog = Miniatures(self.desk)
        dialog.finished.connect(self._catch_up)
        dialog.open()

    def open_item(self, item_id: int) -> None:
        if item_id != self.item_id:
            self._edition = None
        super().open_item(item_id)
        self._catch_up()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._catch_up()

    def _catch_up(self) -> None:
        """With the list and the miniatures, which are edited elsewhere."""
        if self.item_id is not None:
            self._edition = keeping.original(self.desk.library, self.document.army_list)[1]
            self.builder.collection = keeping.load_collection(self.desk.library)
            self.show_document(self.document)

    def close_item(self) -> None:
        self.builder.field.finish_naming()
        super().close_item()

    def show_document(self, document: Roster) -> None:
        self.points.show_points(document.points)
        self._agreed.setVisible(not document.rules.notation)
        for tool in (self._forecast, self._fight):
            tool.setVisible(document.rules.game in BATTLES)
        self._from_miniatures.setVisible(self.builder.collection.has_any_for(document.rules.game))
        self.builder.show_roster(document)
        changes = revision.changes(document, self._edition) if self._edition else []
        if changes[_MOST_CHANGES:]:
            changes[_MOST_CHANGES:] = [_("and more")]
        words = _("This army keeps its own copy of its list, which has since changed: {changes}.")
        self._changes.setText(words.format(changes="; ".join(changes)))
        self._notice.setVisible(bool(changes))

    def _agree(self, points: Exact) -> None:
        self.edit(replace(self.document, points=points), _("Change the agreed points"), gesture=self.points)

    def _revise(self) -> None:
        if self._edition:
            self.edit(revision.revised(self.document, self._edition), _("Use the new list"))

    def _complete(self) -> None:
        def job() -> None:
            self.builder.field.finish_naming()
            is_limited = self._from_miniatures.isVisible() and self._from_miniatures.isChecked()
            try:
                completed = complete(self.document, self.builder.collection if is_limited else None)
            except Clash as clash:
                self._explain(clash)
                return
            if completed == self.document:
                self.desk.tell(_("This army is complete: nothing more can be added."))
            self.edit(completed, _("Complete my army"))

        self.desk.attempt(job)

    def _explain(self, clash: Clash) -> None:
        dialog = Dialog(self, _("This army cannot be completed"))
        dialog.body.addWidget(label(_("No legal army keeps what you chose. These are in the way:"), wrap=True))
        for finding in clash.findings:
            dialog.body.addWidget(Remark("error", finding.message, finding.rule))
        dialog.body.addStretch(1)
        dialog.resize(560, dialog.heightForWidth(560))
        dialog.open()

    def _edit_list(self) -> None:
        """A house list, or one that came inside a roster file, is first copied to the library."""

        def job() -> None:
            item_id = keeping.original(self.desk.library, self.document.army_list)[0]
            if item_id is None:
                roster = revision.in_own_words(self.document)
                [(item_id, own)] = keeping.add_lists(self.desk.library, [roster.army_list])
                self.edit(replace(roster, army_list=replace(roster.army_list, id=own.id)), _("Edit the list"))
            self.desk.item_wanted.emit(item_id)

        self.desk.change(job)

    def _start_battle(self) -> None:
        self.builder.field.finish_naming()
        self.desk.battle_wanted.emit(self.item_id)

    def renamed(self, document: Roster, name: str) -> Roster:
        return replace(document, name=name)

    def exports(self) -> Sequence[Export]:
        return (
            Export(_("Roster file"), ".toml", lambda: roster_as_text(self.document).encode()),
            Export(_("PDF"), ".pdf", lambda: roster_pdf(self.document, self.desk.preferences.paper)),
        )

    def fill_export_menu(self, menu: QMenu) -> None:
        super().fill_export_menu(menu)
        menu.addSeparator()
        for markup in MARKUPS:
            menu.addAction(caption(_(markup.name)), partial(self._copy, markup))

    def _copy(self, markup: Markup) -> None:
        self.builder.field.finish_naming()
        QApplication.clipboard().setText(as_post(self.document, markup))
        self.desk.tell(_("Copied. Paste it wherever you like."))

    def export(self, export: Export) -> None:
        self.builder.field.finish_naming()
        super().export(export)

    @classmethod
    def filed(cls, document: Roster) -> Filed:
        return keeping.filed_roster(document)

    @classmethod
    def parse(cls, body: str) -> Roster:
        return roster_from_text(body, ARMY_RULES)

    @classmethod
    def read_file(cls, path: Path) -> Filed:
        return cls.filed(read_roster(path, ARMY_RULES))

    @classmethod
    def card_offers(cls, desk: Desk, item: Item) -> dict[str, Callable[[], object]]:
        def with_roster(job: Callable[[Roster], object]) -> Callable[[], object]:
            return lambda: desk.attempt(lambda: job(cls.parse(desk.library.body(item.id))))

        return {
            _("Duplicate"): with_roster(partial(_duplicate, desk)),
            _("Compare with another army…"): with_roster(lambda roster: Comparison(desk, roster, item.id).open()),
        }

    @classmethod
    def examples(cls) -> Sequence[Filed]:
        rosters = (read_roster(path, ARMY_RULES) for path in sorted(RESOURCES.glob("*/rosters/*.toml")))
        return [cls.filed(replace(roster, name=_(roster.name))) for roster in rosters]

    @classmethod
    def paint_thumbnail(cls, painter: QPainter, rect: QRectF, library: Library, item_id: int) -> None:
        roster = cls.parse(library.body(item_id))
        pictured = replace(roster, entries=roster.entries[:_MOST_PICTURED])
        paint_grass(painter, rect)
        paint_army(painter, rect, pictured, captions=False, largest=1)


def _duplicate(desk: Desk, roster: Roster) -> None:
    keeping.add_roster(desk, replace(roster, name=keeping.copy_name(roster.name)))
