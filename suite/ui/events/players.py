"""The Players page: who has entered, and what the event makes of each army."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QHeaderView,
    QPlainTextEdit,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from suite.engine.documents import MAX_NAME_LENGTH
from suite.engine.errors import CastrumError
from suite.engine.text import _, fold, listed, ngettext, tidy
from suite.events.entries import entry, held_lists, list_wanted, with_lists, with_players
from suite.events.event import Event, Player
from suite.events.intake import TITLES, Intake, from_rows
from suite.games.dba.army import GAME
from suite.terrain.verdict import first_few
from suite.ui.armies.keeping import house_lists, own_lists
from suite.ui.events.office import SIGNS, Office
from suite.ui.icons import icon
from suite.ui.parts import DeskDialog
from suite.ui.terrain.photos import refuse_some
from suite.ui.widgets import button, column, label, row, tooltip


def enter(office: Office, intake: Intake, are_lists_only: bool = False) -> None:
    """A list that the event lacks comes from the organiser's library if it is there, and else from the files.

    Lists that are dropped by themselves replace the event's copies. A player's own copy never does.
    """

    def entered(event: Event) -> Event:
        event = with_players(
            with_lists(event, intake.lists, replacing=True) if are_lists_only else event, intake.players
        )
        wanted = {fold(list_wanted(player)) for player in event.players}
        known = *own_lists(office.desk.library).values(), *house_lists().values()
        named = (each for each in known if each.rules.game == GAME and wanted & {fold(each.name), fold(each.title)})
        return with_lists(event, [*named, *intake.lists])

    if (intake.players or intake.lists) and office.amend(entered, _("Enter players")):
        count = len(intake.players or intake.lists)
        words = ngettext("Entered {n} player.", "Entered {n} players.", count)
        office.desk.tell(
            (words if intake.players else ngettext("Took {n} list.", "Took {n} lists.", count)).format(n=count)
        )
    if intake.errors:
        refuse_some(office.desk, intake.errors)


def _example_row() -> str:
    return "     ".join((_("Player"), _("Romans of Crassus"), _("Arable"), "3Cv (Gen), 3Cv, 8x4Bd, 2x2Ps"))


class PasteDialog(DeskDialog):
    def __init__(self, office: Office) -> None:
        super().__init__(office.desk, _("Paste players from a spreadsheet"), _("Enter them"))
        self._office, self._text = office, QPlainTextEdit(QApplication.clipboard().text())
        self._text.setAccessibleName(_("Rows"))
        self._text.setTabChangesFocus(True)
        self._text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self._text.setPlaceholderText(_example_row())
        words = _("One row for each player, with the columns {columns}. Only the first is needed.")
        about = words.format(columns=listed(map(_, TITLES.values())))
        self.body.addLayout(column(label(about, wrap=True), self._text))
        self.resize(760, 440)

    def confirm(self) -> None:
        def take() -> None:
            if not (intake := from_rows(self._text.toPlainText())).players or intake.errors:
                raise CastrumError("\n".join(first_few(intake.errors)) or _("There is no player here."))
            enter(self._office, intake)

        self.conclude(take)


class _Roll(QTableWidget):
    def __init__(self, paste: Callable[[], object], remove: Callable[[], object]) -> None:
        super().__init__(0, 5)
        self._paste, self._remove = paste, remove

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Or the arrows could never choose the only row."""
        super().focusInEvent(event)
        is_by_tab = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        if is_by_tab and not self.selectionModel().hasSelection():
            self.selectRow(self.currentRow())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        elif event.matches(QKeySequence.StandardKey.Delete):
            self._remove()
        else:
            super().keyPressEvent(event)


class PlayersPage(QWidget):
    def __init__(self, office: Office) -> None:
        super().__init__()
        self._office, self._roll = office, _Roll(self._paste, self._remove_players)
        roll = self._roll
        roll.setAccessibleName(_("Players"))
        roll.setHorizontalHeaderLabels([_("Player"), _("Army"), _("Topography"), _("Roster"), _("Remarks")])
        roll.horizontalHeader().setStretchLastSection(True)
        roll.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        roll.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        roll.setTabKeyNavigation(False)
        roll.setShowGrid(False)
        roll.setProperty("role", "roll")
        roll.setAlternatingRowColors(True)
        roll.verticalHeader().hide()
        roll.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        roll.horizontalHeader().ensurePolished()  # or the headings are measured without their padding
        for place, width in enumerate((200, 240, 110, 130)):
            roll.setColumnWidth(place, max(width, roll.horizontalHeader().sectionSizeHint(place)))
        roll.itemChanged.connect(self._rename)
        roll.itemSelectionChanged.connect(self._enable)
        self._adopt = button(_("Take their lists as the event's"), self._adopt_lists)
        self._adopt.setToolTip(
            tooltip(_("For the chosen players whose list the event lacks. Read their copies first."))
        )
        self._remove = button(_("Remove"), self._remove_players, "delete")
        self._lists = label(role="muted", wrap=True)
        folder, paste = (
            button(_("Add a folder…"), self._ask_for_folder, "import"),
            button(_("Paste…"), self._paste, "paste"),
        )
        about = _("Drop a folder of roster files here, each named after its player, or paste rows from a spreadsheet.")
        top = row(folder, paste, label(about, "muted", wrap=True), self._adopt, self._remove)
        top.setStretch(2, 1)
        self.setLayout(column(top, roll, self._lists, margin=10))

    def refresh(self) -> None:
        event = self._office.document
        with QSignalBlocker(self._roll):
            self._roll.setRowCount(len(event.players))
            for line, player in enumerate(event.players):
                judged = entry(event, player)
                ground = event.rules.topographies.get(judged.topography)
                texts = (
                    player.name,
                    judged.army,
                    ground.label if ground else "",
                    judged.status.label,
                    "\n".join(judged.remarks),
                )
                for place, text in enumerate(texts):
                    if (cell := self._roll.item(line, place)) is None:
                        self._roll.setItem(line, place, cell := QTableWidgetItem())
                    cell.setText(text)
                    if place:
                        cell.setFlags(cell.flags() & ~Qt.ItemFlag.ItemIsEditable)
                    if place == 3:
                        cell.setIcon(icon(*SIGNS[judged.status]))
        names = [each.title for each in held_lists(event)]
        shown = [
            *names[:12],
            *[ngettext("{n} more", "{n} more", len(names) - 12).format(n=len(names) - 12)] * (len(names) > 12),
        ]
        held = _("Rosters are judged by the event's own lists: {lists}. Drop a list's file to replace one.")
        lacking = _("Rosters are judged by the event's own lists. Drop the lists' files here, or have them in Lists.")
        self._lists.setText(held.format(lists=listed(shown)) if names else lacking)
        self._enable()

    @property
    def _chosen(self) -> list[Player]:
        return [self._office.document.players[index.row()] for index in self._roll.selectionModel().selectedRows()]

    def _enable(self) -> None:
        self._remove.setEnabled(bool(self._chosen))
        self._adopt.setEnabled(any(entry(self._office.document, player).brought for player in self._chosen))

    def _paste(self) -> None:
        PasteDialog(self._office).open()

    def _ask_for_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(
            self, _("Folder of rosters"), self._office.desk.preferences.folder
        ):
            self._office.bring_in([Path(folder)])

    def _rename(self, cell: QTableWidgetItem) -> None:
        old, new = self._office.document.players[cell.row()].name, tidy(cell.text())[:MAX_NAME_LENGTH]
        self._office.amend(lambda event: event.renaming(old, new), _("Rename a player"))

    def _adopt_lists(self) -> None:
        brought = [each for player in self._chosen if (each := entry(self._office.document, player).brought)]
        self._office.amend(partial(with_lists, lists=brought), _("Take players' lists"))

    def _remove_players(self) -> None:
        """The tables that they defended keep their names."""
        chosen = self._chosen
        self._roll.clearSelection()
        staying = tuple(player for player in self._office.document.players if player not in chosen)
        self._office.amend(lambda event: replace(event, players=staying), _("Remove players"))
