"""Everything that one viewer sees. It is thrown away when somebody else sits down."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QApplication, QSplitter, QTabWidget, QWidget

from suite.campaign import words
from suite.campaign.battle_briefing import briefing, has_briefing
from suite.engine.game import REFEREE
from suite.engine.text import _
from suite.ui.campaign.agenda import Agenda
from suite.ui.campaign.battle_page import BattlePage
from suite.ui.campaign.chair import Chair
from suite.ui.campaign.chronicle import ChronicleDialog
from suite.ui.campaign.computer import Computer
from suite.ui.campaign.hosted import OpenCampaign
from suite.ui.campaign.intelligence import IntelligencePanel
from suite.ui.campaign.map_view import MapView
from suite.ui.campaign.orders import OrderBook
from suite.ui.campaign.panels import ArmiesPanel, BattlesPanel, CardsPanel, Scoreboard, ScoreChart
from suite.ui.campaign.post.posted import OpenBriefing
from suite.ui.campaign.post.reply_card import ReplyCard
from suite.ui.campaign.post.tray import Tray
from suite.ui.campaign.raising import RaisingPage
from suite.ui.campaign.referee import RefereeTools
from suite.ui.campaign.refocus import keeping_the_focus
from suite.ui.campaign.sitting import Sitting
from suite.ui.computer.controls import ComputerStrip
from suite.ui.log import LogPanel
from suite.ui.widgets import caption, column, frame

_MOST_FOR_THE_AGENDA = 0.64  # of the height; the log keeps the rest


class Screen(QWidget):
    seat_wanted = Signal(str)

    def __init__(
        self, campaign: Sitting, viewer: str, computer: Computer | None, split: Callable[..., QSplitter]
    ) -> None:
        """A campaign that is refereed elsewhere has no `computer`."""
        super().__init__()
        self.chair = chair = Chair(campaign, viewer)
        self._computer = computer
        self.book = OrderBook(chair, self)
        self.map = MapView(chair, self.book)
        self.pages = QTabWidget(tabBarAutoHide=True)
        self.pages.addTab(self.map, _("Map"))
        self._page_names = [""]
        self._scoreboard = Scoreboard(chair)
        self.agenda = Agenda(chair, self.book, computer)
        self.agenda.seat_wanted.connect(self.seat_wanted)
        self.map.zone_clicked.connect(self.agenda.pick_refuge)
        self.setFocusProxy(self.agenda)
        self.agenda.battle_wanted.connect(self._turn_to)
        self.agenda.chronicle_wanted.connect(lambda: ChronicleDialog(self, chair).open())
        self.log, self._chart = LogPanel(chair.desk, words.turn_name), ScoreChart(chair)
        self._parts: list[CardsPanel | Tray | ReplyCard | RefereeTools] = []
        panels = self._panels()
        side, centre = column(self.agenda, panels, spacing=0), column(self._scoreboard, self.pages, spacing=0)
        side.setStretch(1, 1)
        centre.setStretch(1, 1)
        self._side = frame(side)
        self._side.setMinimumWidth(max(360, panels.tabBar().sizeHint().width()))
        if isinstance(campaign, OpenCampaign):
            self._parts.append(tray := Tray(campaign, viewer))
            centre.addWidget(tray)
        self._reply = ReplyCard(campaign) if isinstance(campaign, OpenBriefing) else None
        if self._reply:
            self._parts.append(self._reply)
            side.insertWidget(0, self._reply)
        if viewer == REFEREE:
            self._parts.append(tools := RefereeTools(chair))
            centre.addWidget(tools)
        if computer:
            self._strip = frame(column(ComputerStrip(computer.opponent), margin=10), "bar")
            self._is_paused = computer.opponent.is_paused
            side.insertWidget(0, self._strip)
            computer.opponent.changed.connect(self._show_pause)
        self.setLayout(column(split("campaign", (frame(centre), 0), (self._side, 400))))
        # From what is asked, to where the answer is sent off, and to the page that it is about.
        self.tab_first = [part for part in (self.agenda, self._reply, self.pages) if part]
        self._side.installEventFilter(self)
        chair.changed.connect(self.refresh)
        chair.drafted.connect(self.book.reload)
        chair.desk.preferences_changed.connect(self.refresh)
        self.refresh()

    def _panels(self) -> QTabWidget:
        chair, tabs = self.chair, QTabWidget()
        cards: dict[str, CardsPanel] = {_("Armies"): ArmiesPanel(chair)}
        if chair.keeps_notes:
            cards[_("Intelligence")] = IntelligencePanel(chair)
        if chair.is_refereed_here:
            cards[_("Battles")] = BattlesPanel(chair)
        self._parts += cards.values()
        for title, panel in {_("Log"): self.log, **cards, _("Score"): self._chart}.items():
            tabs.addTab(panel, title)
        return tabs

    def refresh(self) -> None:
        if self.agenda.isAncestorOf(QApplication.focusWidget() or self):
            self.agenda.setFocus()  # its cards are about to go
        self.book.reload()
        if self._computer:
            self._strip.setVisible(self._computer.has_the_move and self.chair.viewer != REFEREE)
        self.agenda.refresh()
        if content := self.agenda.widget():
            content.installEventFilter(self)
        self._fit_agenda()
        with keeping_the_focus(self.pages, otherwise=self.agenda):
            self._show_pages()
        self._scoreboard.refresh()
        self.log.show_log(self.chair.log(), self.chair.view.board.turn)
        for part in self._parts:
            part.refresh()
        self._chart.update()

    def _show_pause(self) -> None:
        if self._computer and self._is_paused != self._computer.opponent.is_paused:
            self._is_paused = not self._is_paused
            self.refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit_agenda()
        return False

    def _fit_agenda(self) -> None:
        if content := self.agenda.widget():
            # As if it had a scroll bar, or one that has once narrowed its lines would stay for their sake.
            width = self._side.width() - self.agenda.verticalScrollBar().sizeHint().width()
            wanted = max(content.heightForWidth(width), content.minimumSizeHint().height())
            room = self._side.height() - (max(self._reply.heightForWidth(self._side.width()), 0) if self._reply else 0)
            self.agenda.setFixedHeight(min(wanted, max(int(room * _MOST_FOR_THE_AGENDA), 0)))

    def _show_pages(self) -> None:
        """Beside the map: a page for each side being raised, and for each battle."""
        chair, view = self.chair, self.chair.view
        was_on = self._page_names[self.pages.currentIndex()]
        self.pages.setCurrentIndex(0)
        while (page := self.pages.widget(1)) is not None:
            self.pages.removeTab(1)
            page.deleteLater()
        self._page_names = [""]
        mine = [
            question
            for question in chair.questions
            if question.seat in view.tables.side_ids and chair.may_speak_for(question.seat)
        ]
        for question in (question for question in mine if question.topic == "raise"):
            title = _("{side}'s armies").format(side=words.side_name(view.tables, question.seat))
            self._add_page(question.seat, RaisingPage(chair.answering(question)), title)
        for zone in (battle.zone for battle in view.board.battles if has_briefing(view, battle.zone)):
            self._add_page(zone, BattlePage(chair, zone), briefing(view, zone).title)
        # The page that the first question is about; else the one that was open.
        about = (mine[0].about or mine[0].seat) if mine and chair.viewer != REFEREE else was_on
        self._turn_to(about)

    def _add_page(self, name: str, page: QWidget, title: object) -> None:
        self._page_names.append(name)
        self.pages.addTab(page, caption(title))

    def _turn_to(self, name: str) -> None:
        self.pages.setCurrentIndex(self._page_names.index(name) if name in self._page_names else 0)
