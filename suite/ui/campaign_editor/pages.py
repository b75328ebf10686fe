"""All the pages of a design beside its checklist, for the workspace and for a dialog."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QTabWidget, QWidget

from suite.campaign.design.addresses import Address
from suite.campaign.design.checks import require_playable
from suite.campaign.design.reading import parse_design
from suite.campaign.design.writing import design_text
from suite.campaign.tables import Tables
from suite.engine.text import _
from suite.ui.campaign_editor.armies_page import ArmiesPage
from suite.ui.campaign_editor.checklist import Checklist
from suite.ui.campaign_editor.editor import Editor
from suite.ui.campaign_editor.events_page import EventsPage
from suite.ui.campaign_editor.fields_page import FieldsPage
from suite.ui.campaign_editor.form import Form
from suite.ui.campaign_editor.listing import ListPage
from suite.ui.campaign_editor.map_page import MapPage
from suite.ui.campaign_editor.rules_page import RulesPage
from suite.ui.campaign_editor.tools import RED_ZONE, SELECT
from suite.ui.campaign_editor.trial_page import TrialPage
from suite.ui.desk import Desk
from suite.ui.history import History
from suite.ui.widgets import Dialog, column, frame, row, tool_button

Page = MapPage | Form | ListPage | TrialPage


class Pages(QWidget):
    """Only the page that shows is kept up to date."""

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.editor, self._tabs, self._checklist = editor, QTabWidget(), Checklist(self.go_to)
        self.map, self._rules, self._armies = MapPage(editor), RulesPage(editor), ArmiesPage(editor)
        self.fields, self.events, self._trial = FieldsPage(editor), EventsPage(editor), TrialPage(editor)
        self._pages: dict[Page, str] = {
            self.map: _("Map"),
            self._rules: _("Sides and rules"),
            self._armies: _("Army cards"),
            self.fields: _("Battle maps"),
            self.events: _("Event cards"),
            self._trial: _("Test run"),
        }
        for page, title in self._pages.items():
            self._tabs.addTab(page, title)
        self.map.inspector.setFixedHeight(318)
        side = frame(column(self.map.inspector, self._checklist, spacing=0))
        side.setFixedWidth(300)
        self.setLayout(row(self._tabs, side, spacing=0))
        self.setFocusProxy(self._tabs)
        self._tabs.currentChanged.connect(self.refresh)
        editor.watchers.append(self.refresh)

    def refresh(self) -> None:
        page = list(self._pages)[self._tabs.currentIndex()]
        page.refresh()
        self.map.inspector.setVisible(page is self.map)
        self._checklist.show_findings(self.editor.findings)

    def start_afresh(self) -> None:
        """For another design."""
        self.map.board.start_afresh()
        self._trial.start_afresh()
        self._tabs.setCurrentIndex(0)
        self.editor.select(None)
        self.editor.take_up(SELECT if self.editor.chart.zones else RED_ZONE)

    def go_to(self, address: Address) -> None:
        page: Page
        match address:
            case ("map", *_rest):
                page = self.map
            case ("sizes", *_rest) | ("sides", _, "card", *_rest):
                page = self._armies
            case ("naval_cards", *_rest):
                page = self.events
            case ("battle_maps" | "battlefields" | "maps_by_roll", *_rest):
                page = self.fields
            case _:
                page = self._rules
        self._tabs.setCurrentWidget(page)
        page.point_at(address)


class SetupDialog(Dialog):
    """Changes one campaign's copy of its design. `keep` may raise a CastrumError to refuse it."""

    def __init__(
        self, parent: QWidget, desk: Desk, tables: Tables, keep: Callable[[Tables], None], is_begun: bool = False
    ) -> None:
        super().__init__(parent, _("Cards and values"), _("Keep these values"))
        self._keep, self._history = keep, History(self._load)
        self._editor = Editor(desk, tables, self._edit, is_begun)
        self.pages = Pages(self._editor)
        self.body.addWidget(self.pages)
        for place, (icon, name, keys, travel) in enumerate(
            (("undo", _("Undo"), "Ctrl+Z", self._history.undo), ("redo", _("Redo"), "Ctrl+Shift+Z", self._history.redo))
        ):
            step = tool_button(icon, name, partial(self._travel, travel))
            step.setShortcut(QKeySequence(keys))
            self.buttons.insertWidget(place, step)
        self.pages.refresh()
        self.resize(1300, 690)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter ends a field and Escape a drawing: neither may close a dialog that holds so much work."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            super().keyPressEvent(event)

    def _load(self, tables: Tables) -> bool:
        self._editor.load(tables)
        self.problem.clear()
        return True

    def _edit(self, tables: Tables, what: str, gesture: object) -> None:
        self._history.edit(self._editor.tables, tables, what, gesture)

    def _travel(self, travel: Callable[[Tables], None]) -> None:
        travel(self._editor.tables)

    def confirm(self) -> None:
        def keep() -> None:
            require_playable(self._editor.tables)
            parse_design(design_text(self._editor.tables))  # within the limits of a file, so that it can be exported
            self._keep(self._editor.tables)

        self.conclude(keep)
