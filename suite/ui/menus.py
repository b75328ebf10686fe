"""The menu bar, and with it the window's shortcuts."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QAction, QActionGroup, QDesktopServices, QKeySequence
from PySide6.QtWidgets import QMenu

from suite.engine.text import LANGUAGES, _
from suite.ui.backups import back_up_now, save_for_another_computer
from suite.ui.desk import Export
from suite.ui.language import SYSTEM
from suite.ui.shell import Shell
from suite.ui.shelves import SHELVES
from suite.ui.widgets import Dialog, label

if TYPE_CHECKING:
    from suite.ui.workspace import Workspace

Key = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell
        bar = shell.window.menuBar()
        self._file_menu(bar.addMenu(_("&File")))
        edit = bar.addMenu(_("&Edit"))
        self._undo = _add(edit, _("&Undo"), self._on_current(lambda current: current.undo()), Key.Undo)
        self._redo = _add(edit, _("&Redo"), self._on_current(lambda current: current.redo()), Key.Redo)
        self._redo.setShortcuts([QKeySequence(keys) for keys in ("Ctrl+Shift+Z", "Ctrl+Y")])
        _add(edit, _("&Find in the library"), self._find, Key.Find)
        self._view_menu(bar.addMenu(_("&View")))
        helping = bar.addMenu(_("&Help"))
        _add(helping, _("&Manual"), self._show_manual, "Shift+F1")
        _add(helping, _("&Rule reference"), shell.body.rules_tab.click, "F1")
        _add(helping, _("&About Castrum"), self._about)
        shell.commands_changed.connect(self._refresh)
        self._refresh()

    def _file_menu(self, menu: QMenu) -> None:
        shell = self._shell
        for shelf in SHELVES.values():
            _add(menu, _(shelf.new), partial(shell.create, shelf))
        _add(menu, _("&Import…"), shell.ask_and_import, Key.Open)
        _add(menu, _("Paste an army &list…"), self._paste_list, "Ctrl+Shift+V")
        menu.addSeparator()
        self._export = menu.addMenu(_("&Export"))
        self._export.aboutToShow.connect(self._on_current(lambda current: current.fill_export_menu(self._export)))
        self._print = _add(menu, _("&Print to PDF…"), self._on_current(lambda current: current.print_item()), Key.Print)
        self._close = _add(menu, _("&Close"), self._on_current(lambda current: current.close_item()), "Ctrl+W")
        menu.addSeparator()
        _add(menu, _("&Back up the library now"), partial(back_up_now, shell.desk))
        _add(menu, _("&Restore a backup…"), shell.desk.backups_wanted.emit)
        _add(menu, _("Save the library for &another computer…"), partial(save_for_another_computer, shell.desk))
        _add(menu, _("Export the &whole library…"), self._export_library)
        _add(menu, _("Show the library's &folder"), self._show_folder)
        menu.addSeparator()
        _add(menu, _("&Quit"), shell.window.close, "Ctrl+Q")

    def _view_menu(self, menu: QMenu) -> None:
        for number, (name, tab) in enumerate(self._shell.body.tabs.items(), 1):
            _add(menu, tab.text(), partial(self._enter, name), f"Ctrl+{number % 10}")
        menu.addSeparator()
        languages, restart = {SYSTEM: _("As the system")} | LANGUAGES, self._shell.desk.restart_wanted.emit
        self._preference(menu.addMenu(_("&Language")), "language", languages, partial(restart, None))
        themes = {"system": _("As the system"), "light": _("Light"), "dark": _("Dark")}
        self._preference(menu.addMenu(_("&Theme")), "theme", themes)
        self._preference(menu.addMenu(_("&Units")), "units", {"cm": _("Centimetres"), "inches": _("Inches")})
        self._preference(menu.addMenu(_("&Paper")), "paper_name", {"a4": _("A4"), "letter": _("Letter")})

    def _preference(
        self, menu: QMenu, name: str, choices: dict[str, str], then: Callable[[], object] | None = None
    ) -> None:
        preferences, group = self._shell.desk.preferences, QActionGroup(menu)

        def choose(value: str) -> None:
            if value != getattr(preferences, name):
                setattr(preferences, name, value)
                (then or self._shell.apply_preferences)()

        for value, text in choices.items():
            action = group.addAction(_add(menu, text, partial(choose, value)))
            action.setCheckable(True)
            action.setChecked(getattr(preferences, name) == value)

    def _on_current(self, job: Callable[[Workspace], object]) -> Callable[[], object]:
        return lambda: self._shell.current and job(self._shell.current)

    def _refresh(self) -> None:
        current = self._shell.current
        for action in (self._export.menuAction(), self._print, self._close):
            action.setEnabled(current is not None and current.item_id is not None)
        self._undo.setEnabled(current is not None and current.can_undo())
        self._redo.setEnabled(current is not None and current.can_redo())

    def _enter(self, name: str) -> None:
        """The keyboard goes along, so that its next key does not have to cross the rail."""
        self._shell.body.tabs[name].click()
        if self._shell.current:
            self._shell.current.take_the_keyboard()
        else:
            self._shell.library_page.grid.setFocus()

    def _find(self) -> None:
        self._shell.body.tabs["library"].click()
        self._shell.library_page.search.setFocus()

    def _paste_list(self) -> None:
        from suite.ui.lists.import_dialog import ImportDialog

        dialog = ImportDialog(self._shell.desk)
        dialog.text.paste()
        dialog.open()

    def _export_library(self) -> None:
        from suite.ui.archive import library_as_zip

        desk = self._shell.desk
        desk.export(_("Castrum library"), Export(_("Zip archive"), ".zip", lambda: library_as_zip(desk.library)))

    def _show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._shell.desk.library.database.path.parent))

    def _show_manual(self) -> None:
        from suite.ui.manual import Manual

        window, current = self._shell.window, self._shell.current
        manual = window.findChild(Manual) or Manual(window)
        manual.turn_to(current.shelf.page if current else "library")
        manual.show()
        manual.activateWindow()

    def _about(self) -> None:
        from suite.ui.licences import offer_licences

        dialog = Dialog(self._shell.window, _("About Castrum"))
        offer_licences(dialog)
        for paragraph in (
            _("Armies, terrain and campaigns for historical tabletop wargames. Free software under the MIT licence."),
            _("Castrum is not a publisher's product. Its lists, maps and cards are its own house values."),
            _("The Italian, Spanish and Polish translations were made by a language model."),
            _("The coastline is from Natural Earth. Ancient places are from Pleiades (AWMC and ISAW, CC BY 3.0)."),
            _("Modern places are from GeoNames (CC BY 4.0)."),
            _("Your library: {file}").format(file=self._shell.desk.library.database.path),
        ):
            dialog.body.addWidget(label(paragraph, wrap=True))
        dialog.resize(520, dialog.heightForWidth(520))
        dialog.open()


def _add(menu: QMenu, text: str, job: Callable[[], object], shortcut: Key | str = "") -> QAction:
    action = menu.addAction(text)
    action.setShortcut(QKeySequence(shortcut))
    action.triggered.connect(lambda: job())
    return action
