"""Fills the window: opens the library, and moves between it and the workspaces."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject, Signal
from PySide6.QtWidgets import QApplication

from suite.engine.errors import CastrumError, DocumentError
from suite.engine.text import NOTATION, _, ngettext
from suite.store.library import CHILD
from suite.ui.backups import LIBRARY_SUFFIXES, BackupsDialog, DailyBackups, offer_library
from suite.ui.banner import Banner
from suite.ui.body import LIBRARY, Body
from suite.ui.desk import Desk
from suite.ui.icons import recolour_icons
from suite.ui.library_page import LibraryPage
from suite.ui.memory import Housekeeper
from suite.ui.rewording import Rewording
from suite.ui.shelves import BATTLES, CAMPAIGNS, LAYOUTS, LISTS, ROSTERS, SHELVES, Shelf
from suite.ui.theme import apply_theme
from suite.ui.window import Window

if TYPE_CHECKING:
    from suite.ui.rule_reference import RuleReference
    from suite.ui.workspace import Workspace

_ERRORS_SHOWN = 5
_SUFFIXES = list(dict.fromkeys(suffix for shelf in SHELVES.values() for suffix in shelf.suffixes))
_SUFFIXES += LIBRARY_SUFFIXES


@dataclass(frozen=True)
class Bookmark:
    """Where the user was, for a new window on the same library."""

    page: str
    items: dict[str, int]  # what each workspace had open
    rule: str | None  # None if the rule reference was shut


class Shell(QObject):
    commands_changed = Signal()

    def __init__(self, window: Window, body: Body, desk: Desk) -> None:
        super().__init__(window)
        self.window, self.body, self.desk = window, body, desk
        library = desk.library
        self.workspaces: dict[str, Workspace] = {}
        self._to_reopen: dict[str, int] = {}
        self.reference: RuleReference | None = None
        self.banner = Banner(body)
        housekeeper = Housekeeper(self)
        self.commands_changed.connect(lambda: housekeeper.turn_to(self.current.item_id if self.current else None))
        self._set_notation()
        if library.is_new:
            library.add_all((s.kind, each) for s in SHELVES.values() for each in s.workspace().examples())
        self.library_page = LibraryPage(desk, self.create)
        body.pages.addWidget(self.library_page)
        for name, tab in body.tabs.items():
            tab.clicked.connect(partial(self._tab_clicked, name))
        body.rules_tab.clicked.connect(self.show_rules)
        window.resized.connect(self._place_overlays)
        window.files_dropped.connect(self.import_files)
        desk.message.connect(self.banner.show_message)
        desk.rule_wanted.connect(self._show_rule)
        desk.item_wanted.connect(self.open_item)
        desk.battle_wanted.connect(self._fight_with)
        desk.campaign_wanted.connect(self._campaign_of)
        desk.import_wanted.connect(self.ask_and_import)
        desk.library_changed.connect(self._close_deleted)
        QApplication.styleHints().colorSchemeChanged.connect(self.apply_preferences)
        desk.backups_wanted.connect(lambda: BackupsDialog(desk, library.database.path).open())
        self.backups = DailyBackups(desk)
        Rewording(desk)
        self.go_to(LIBRARY)

    # Moving about

    @property
    def current(self) -> Workspace | None:
        return next((each for each in self.workspaces.values() if each is self.body.pages.currentWidget()), None)

    def workspace(self, kind: str) -> Workspace:
        if kind not in self.workspaces:
            self.workspaces[kind] = made = SHELVES[kind].workspace()(self.desk)
            made.commands_changed.connect(self.commands_changed)
            self.body.pages.addWidget(made)
        return self.workspaces[kind]

    def go_to(self, name: str) -> None:
        self._to_reopen.pop(name, None)
        page = self.library_page if name == LIBRARY else self.workspace(name)
        if page is not self.body.pages.currentWidget():
            self.banner.dismiss()
        self.body.pages.setCurrentWidget(page)
        for each, tab in self.body.tabs.items():
            tab.setChecked(each == name)
        self.commands_changed.emit()

    def _tab_clicked(self, name: str) -> None:
        self.show_rules(False)
        self._return_to(name)

    def _return_to(self, name: str) -> None:
        if name in self._to_reopen:
            self.open_item(self._to_reopen[name])
        else:
            self.go_to(name)

    def bookmark(self) -> Bookmark:
        items = {kind: each.item_id for kind, each in self.workspaces.items() if each.item_id is not None}
        rule = self.reference.chosen if self.reference and self.body.rules_tab.isChecked() else None
        return Bookmark(self.current.shelf.kind if self.current else LIBRARY, self._to_reopen | items, rule)

    def resume(self, bookmark: Bookmark) -> None:
        """The other tabs' items open when their tabs are chosen, so that the window is not kept waiting."""
        self._to_reopen = dict(bookmark.items)
        self._return_to(bookmark.page)
        if bookmark.rule:
            self._show_rule(bookmark.rule)
        self.show_rules(bookmark.rule is not None)

    def create(self, shelf: Shelf) -> None:
        self.go_to(shelf.kind)
        self.workspace(shelf.kind).create_item()

    def open_item(self, item_id: int) -> None:
        kind = self.desk.library.item(item_id).kind
        kind = BATTLES.kind if kind == CHILD else kind
        self.go_to(kind)
        self.desk.attempt(lambda: self.workspace(kind).open_item(item_id))

    def _fight_with(self, item_id: int) -> None:
        from suite.ui.table.new_battle import NewBattleDialog

        self.go_to(BATTLES.kind)
        NewBattleDialog(self.workspace(BATTLES.kind), self.desk, item_id).open()

    def _campaign_of(self, design_id: int) -> None:
        from suite.ui.campaign.workspace import CampaignWorkspace

        self.go_to(CAMPAIGNS.kind)
        assert isinstance(self.current, CampaignWorkspace)
        self.current.offer_campaigns(design_id)

    def _close_deleted(self) -> None:
        if self.current is None or self.current.item_id is None:  # deleting is offered only on these pages
            deleted = {item.id for item in self.desk.library.items(deleted=True)}
            self._to_reopen = {kind: each for kind, each in self._to_reopen.items() if each not in deleted}
            for workspace in self.workspaces.values():
                if workspace.item_id in deleted:
                    workspace.close_item()

    # Files

    def ask_and_import(self) -> None:
        self.import_files(self.desk.ask_what_to_open(_SUFFIXES))

    def import_files(self, paths: Iterable[Path]) -> None:
        """One bad file does not stop the others."""
        added, errors = [], []
        for path in self.current.take_files(list(paths)) if self.current else paths:
            try:
                if path.suffix.lower() in LIBRARY_SUFFIXES:
                    offer_library(self.desk, self.desk.library.database.path, path)
                    continue
                kind = _shelf_for(path).kind
                if (item_id := self.workspace(kind).import_file(path)) is None:
                    self.go_to(kind)
                else:
                    added.append(item_id)
            except CastrumError as error:
                errors.append(str(error))
        self.desk.library_changed.emit()
        if len(added) == 1:
            self.open_item(added[0])
        elif added:
            self.go_to(LIBRARY)
            self.desk.tell(ngettext("Imported {n} file.", "Imported {n} files.", len(added)).format(n=len(added)))
        if (more := len(errors) - _ERRORS_SHOWN) > 0:
            others = ngettext("{n} more file could not be read.", "{n} more files could not be read.", more)
            errors[_ERRORS_SHOWN:] = [others.format(n=more)]
        if errors:
            self.desk.refuse("\n".join(errors))

    # The rule reference

    def show_rules(self, shown: bool) -> None:
        if shown and self.reference is None:
            from suite.ui.rule_reference import RuleReference

            self.reference = RuleReference(self.body)
            self.reference.dismissed.connect(lambda: self.show_rules(False))
            self.desk.preferences_changed.connect(self.reference.recolour)
        self.body.rules_tab.setChecked(shown)
        if self.reference is not None:
            self._place_overlays()
            (self.reference.slide_out if shown else self.reference.put_away)()
            self.banner.raise_()

    def _show_rule(self, rule_id: str) -> None:
        self.show_rules(True)
        assert self.reference is not None
        self.reference.show_rule(rule_id)

    def _place_overlays(self) -> None:
        self.banner.place()
        if self.reference is not None:
            self.reference.setGeometry(self.body.pages.x(), 0, 440, self.body.pages.height())

    # Preferences

    def apply_preferences(self) -> None:
        apply_theme(self.desk.preferences.theme)
        recolour_icons()
        self._set_notation()
        self.desk.preferences_changed.emit()

    def _set_notation(self) -> None:
        NOTATION.decimal_point = QLocale().decimalPoint()
        NOTATION.inches = self.desk.preferences.units == "inches"


def _shelf_for(path: Path) -> Shelf:
    # Lists take any file that names a game, and Armies and Terrain whatever is left; each says what is wrong with it.
    for shelf in sorted(SHELVES.values(), key=lambda each: (each in (ROSTERS, LAYOUTS), each is LISTS)):
        if path.suffix.lower() in shelf.suffixes and shelf.workspace().recognises(path):
            return shelf
    if CAMPAIGNS.workspace().recognises(path):  # chats rename the attachments that they do not know
        return CAMPAIGNS
    raise DocumentError(_("Castrum opens these files: {kinds}").format(kinds=" ".join(_SUFFIXES)), file=str(path))
