"""The campaign workspace: its header, and who is at the screen."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QHideEvent, QPainter, QShowEvent
from PySide6.QtWidgets import QDialog, QMenu, QPushButton, QToolTip

from suite.campaign import words
from suite.campaign.design.writing import design_text
from suite.campaign.post.files import is_a_letter
from suite.campaign.shipped import SICILY
from suite.campaign.tables import Tables
from suite.catalogue import GAMES
from suite.drawing.campaign_position import paint_campaign
from suite.engine.game import PUBLIC, REFEREE
from suite.engine.match import Match
from suite.engine.text import _
from suite.reports.campaign import map_picture, report_pdf, report_text
from suite.reports.order_sheet import order_sheet_pdf
from suite.reports.pages import png
from suite.store.library import Item, Library
from suite.store.matches import NewJournal
from suite.store.post import is_briefing
from suite.ui.campaign import pieces
from suite.ui.campaign.chair import Chair
from suite.ui.campaign.chronicle import ChronicleDialog
from suite.ui.campaign.computer import Computer
from suite.ui.campaign.curtain import curtain_for
from suite.ui.campaign.hosted import OpenCampaign
from suite.ui.campaign.menu import offer_to_anybody, offer_where_refereed
from suite.ui.campaign.post.arrivals import go_back, receive
from suite.ui.campaign.post.posted import OpenBriefing, briefing_summary, held_briefing
from suite.ui.campaign.screen import Screen
from suite.ui.campaign.sharing import copy_report, withdraw_report
from suite.ui.campaign.sitting import Sitting, summary
from suite.ui.campaign_editor.starting import NewCampaignDialog
from suite.ui.curtain import Curtain
from suite.ui.desk import Desk, Export
from suite.ui.matches import stored_match
from suite.ui.shelves import CAMPAIGNS
from suite.ui.widgets import button, column, empty, frame, row
from suite.ui.workspace import Workspace


class CampaignWorkspace(Workspace):
    shelf = CAMPAIGNS

    campaign: Sitting  # once one is open
    computer: Computer | None  # if it is refereed here
    chair: Chair  # the public's, while a curtain is drawn

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.shown: Screen | Curtain | None = None
        self._seat_buttons: dict[str, QPushButton] = {}
        self._seats, self._stage = row(spacing=4), column()
        self.tools.addLayout(self._seats)
        self.tools.addSpacing(16)
        self._copy = button(_("Copy report"), lambda: copy_report(self.chair), "copy")
        more = button(_("More"), icon="more")
        menu = QMenu(more)
        menu.aboutToShow.connect(partial(self._fill_menu, menu))
        more.setMenu(menu)
        chronicle = button(_("Chronicle"), lambda: ChronicleDialog(self, self.chair).open(), "rules")
        self.set_body(frame(self._stage), chronicle, self._copy, more)

    # Opening and closing

    def create_item(self) -> None:
        self.offer_campaigns()

    def offer_campaigns(self, design_id: int | None = None) -> None:
        NewCampaignDialog(self, self.desk, self._start, design_id).open()

    def _start(self, name: str, tables: Tables, typed_dice: bool, computers: dict[str, str]) -> None:
        journal = NewJournal(self.desk.library.database, self.shelf.kind, name)
        Match.start(GAMES[SICILY], tables, journal, typed_dice=typed_dice, computers=computers)
        self.open_item(journal.item_id)
        self.campaign.describe(name)

    def open_item(self, item_id: int) -> None:
        kind = OpenBriefing if is_briefing(self.desk.library.database, item_id) else OpenCampaign
        campaign = kind(self.desk, item_id, self)
        self.close_item()
        self.item_id, self.campaign = item_id, campaign
        self.computer = Computer(campaign) if isinstance(campaign, OpenCampaign) else None
        campaign.changed.connect(self._roll_in_the_open)
        campaign.changed.connect(self.show_header)
        campaign.drafted.connect(self.show_header)
        tables = campaign.view(PUBLIC).tables
        empty(self._seats)
        self._seat_buttons.clear()
        for seat in (PUBLIC, *tables.side_ids, REFEREE):
            icon = {PUBLIC: "eye", REFEREE: "scales"}.get(seat, "")
            self._seat_buttons[seat] = choice = button(
                words.side_name(tables, seat), partial(self.hand_over, seat), icon
            )
            choice.setCheckable(True)
            choice.setAccessibleName(_("Screen: {viewer}").format(viewer=words.side_name(tables, seat)))
            if not icon:
                choice.setIcon(pieces.emblem_icon(tables, seat))
            self._seats.addWidget(choice)
        self.pages.setCurrentIndex(1)
        self._seat(PUBLIC)
        campaign.describe(campaign.name)  # a battle on the table may have moved it on

    def close_item(self) -> None:
        if self.item_id is not None:
            super().close_item()
            self._clear_the_stage()
            self.campaign.deleteLater()

    def rename(self, name: str) -> None:
        self.campaign.describe(name)
        self.show_header()

    # Who is at the screen

    def hand_over(self, seat: str) -> None:
        if seat in (PUBLIC, self.campaign.home):
            self._seat(seat)
        elif seat == self.chair.viewer:
            self._seat_buttons[seat].setChecked(True)
        elif isinstance(self.campaign, OpenCampaign):
            self._clear_the_stage()
            curtain = curtain_for(self.campaign, seat)
            curtain.drawn_aside.connect(self._seat)
            self._stage_it(curtain, Chair(self.campaign, PUBLIC), seat)

    def _roll_in_the_open(self) -> None:
        """Both players gather round for typed dice, so a side's secrets leave the screen."""
        if self.chair.needed_roll and not self.chair.can_be_shared:
            self._seat(PUBLIC)

    def _seat(self, viewer: str) -> None:
        """A person who plays alone is his own public."""
        viewer = self.campaign.home if viewer == PUBLIC else viewer
        self._clear_the_stage()
        if viewer != PUBLIC:
            withdraw_report(viewer)
        screen = Screen(self.campaign, viewer, self.computer, self.splitter)
        screen.seat_wanted.connect(self.hand_over)
        self._stage_it(screen, screen.chair, viewer)

    def _clear_the_stage(self) -> None:
        """Nothing of the last viewer's may stay: no widget, dialog, message or undo."""
        self._watch(False)
        self.setFocus()  # a field saves when it is left
        for dialog in self.findChildren(QDialog):
            if dialog.isVisible() and not isinstance(dialog, NewCampaignDialog):
                dialog.reject()
        empty(self._stage)
        self.shown = None
        self.campaign.forget_drafting()
        self.desk.message.emit(None)
        QToolTip.hideText()

    def _stage_it(self, widget: Screen | Curtain, chair: Chair, seat: str) -> None:
        self.shown, self.chair = widget, chair
        self._stage.addWidget(widget)
        widget.setFocus()
        for each, choice in self._seat_buttons.items():
            choice.setChecked(each == seat)
            choice.setVisible(each in self.campaign.seats)
        self.show_header()
        self._let_the_computer_play()

    def _let_the_computer_play(self) -> None:
        self._watch(self.isVisible() and isinstance(self.shown, Screen) and self.chair.viewer != REFEREE)

    def _watch(self, is_watched: bool) -> None:
        if self.computer:
            self.computer.set_watched(is_watched)

    def showEvent(self, event: QShowEvent) -> None:
        if self.item_id is not None and not event.spontaneous():
            self._let_the_computer_play()

    def hideEvent(self, event: QHideEvent) -> None:
        """Whoever comes back to the campaign may be somebody else."""
        if self.item_id is not None and not event.spontaneous():
            if self.window().isVisible() and self.chair.viewer not in (PUBLIC, self.campaign.home):
                self._seat(PUBLIC)
            self._watch(False)

    def _fill_menu(self, menu: QMenu) -> None:
        menu.clear()
        offer_to_anybody(menu, self, self.chair)
        if isinstance(self.campaign, OpenCampaign):
            offer_where_refereed(menu, self, self.campaign, self.chair.viewer, self._seat)
        else:
            menu.addAction(_("Go back to an earlier briefing…"), lambda: go_back(self))
        menu.addSeparator()
        self.fill_export_menu(menu.addMenu(_("Export")))

    # Undo

    def can_undo(self) -> bool:
        return isinstance(self.shown, Screen) and self.campaign.undoer(self.chair.may_speak_for) is not None

    def can_redo(self) -> bool:
        return isinstance(self.shown, Screen) and self.campaign.redoer(self.chair.may_speak_for) is not None

    def undo(self) -> None:
        if job := self.campaign.undoer(self.chair.may_speak_for):
            self.desk.attempt(job)

    def redo(self) -> None:
        if job := self.campaign.redoer(self.chair.may_speak_for):
            self.desk.attempt(job)

    # Files that come by post

    @classmethod
    def recognises(cls, path: Path) -> bool:
        return path.suffix.lower() in cls.shelf.suffixes or is_a_letter(path)

    def import_file(self, path: Path) -> None:
        receive(self, path)

    # What leaves the window: only ever the view of whoever is at the screen

    def exports(self) -> Sequence[Export]:
        chair, campaign, paper = self.chair, self.campaign, self.desk.preferences.paper
        sheets = []
        if isinstance(campaign, OpenBriefing):
            sheets.append(Export(_("Order sheet"), ".pdf", lambda: order_sheet_pdf(campaign.briefing, paper)))
        return (
            Export(_("Report as PDF"), ".pdf", lambda: report_pdf(chair.name, chair.view, chair.log(), paper)),
            Export(_("Report as text"), ".txt", lambda: report_text(chair.name, chair.view, chair.log()).encode()),
            Export(_("Map as a picture"), ".png", lambda: png(map_picture(chair.view))),
            Export(_("Set-up as a campaign file"), ".toml", lambda: design_text(chair.view.tables).encode()),
            *sheets,
        )

    def export(self, export: Export) -> None:
        view = self.chair.view
        self.desk.export(
            f"{words.side_name(view.tables, view.viewer)}, {words.turn_name(view.board.turn)}, {self.chair.name}",
            export,
        )

    @classmethod
    def paint_thumbnail(cls, painter: QPainter, rect: QRectF, library: Library, item_id: int) -> None:
        if is_briefing(library.database, item_id):
            view = replace(held_briefing(library, item_id).view, viewer=PUBLIC, secrets=())
        else:
            view = stored_match(library, item_id).view(PUBLIC)
        paint_campaign(painter, rect.adjusted(-8, -22, 8, 22), view)

    @classmethod
    def card(cls, library: Library, item: Item) -> tuple[str, str]:
        if is_briefing(library.database, item.id):
            return briefing_summary(held_briefing(library, item.id)), ""
        return summary(stored_match(library, item.id).view(PUBLIC)), ""
