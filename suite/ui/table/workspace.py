"""The battle workspace: its header, the referee, and what leaves the window."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QHideEvent, QPainter, QShowEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from suite.drawing.battle import paint_empty_table, paint_position
from suite.engine.game import PUBLIC
from suite.engine.table import TERRAIN, LaysTerrain, SetValues, Sheet
from suite.engine.text import _
from suite.store.library import Item, Library
from suite.ui.computer.controls import PlayersDialog
from suite.ui.curtain import Curtain, Look
from suite.ui.desk import Desk, Export
from suite.ui.matches import stored_match
from suite.ui.shelves import BATTLES
from suite.ui.table.battle import Battle, summary, table_game
from suite.ui.table.exports import exports_of, save
from suite.ui.table.gauges import standard
from suite.ui.table.laying import Laying
from suite.ui.table.new_battle import NewBattleDialog
from suite.ui.table.screen import Screen
from suite.ui.table.sheets import SheetsDialog
from suite.ui.widgets import button, column, empty, frame, label, row
from suite.ui.workspace import Workspace


class TableWorkspace(Workspace):
    shelf = BATTLES

    battle: Battle  # once one is open
    shown: Screen

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._stage = column()
        self.curtain: Curtain | None = None
        self.laying: Laying | None = None
        self._campaign = button(_("To the campaign"), self._return_to_the_campaign, "campaign")
        self._tape = button(_("Measure"), self._set_measuring, "tape")
        self._referee = button(_("Referee"), lambda: self.battle.set_refereed(self._referee.isChecked()), "scales")
        self._change = button(_("Change…"), self._change_anything, "edit")
        for toggle in (self._tape, self._referee):
            toggle.setCheckable(True)
        turn = button(_("Turn the table"), lambda: self.shown.table.turn_round(), "turn-table")
        self._table_tools = frame(row(self._campaign, self._change, self._referee, self._tape, turn))
        self.tools.addWidget(self._table_tools)
        more = button(_("More"), icon="more")
        menu = QMenu(more)
        menu.aboutToShow.connect(partial(self._fill_menu, menu))
        more.setMenu(menu)
        self.set_body(frame(self._stage), more)

    def create_item(self) -> None:
        NewBattleDialog(self, self.desk).open()

    def open_item(self, item_id: int) -> None:
        battle = Battle(self.desk, item_id, self)
        self.close_item()
        self.item_id, self.battle = item_id, battle
        self._tape.setChecked(False)
        self._tape.setVisible(not battle.scene.ground.map)
        # His changes and rewinds could find out a stake, so a campaign's referee acts only from his own desk.
        self._referee.setVisible(battle.campaign is None)
        battle.changed.connect(self._show_tools)
        battle.curtain_wanted.connect(self._draw_the_curtain)
        battle.editor_wanted.connect(self._open_the_editor)
        battle.campaign_wanted.connect(self._return_to_the_campaign)
        self.shown = Screen(battle, self.splitter)
        self._stage.addWidget(self.shown)
        self.pages.setCurrentIndex(1)
        self.shown.setFocus()
        battle.describe(battle.name)
        battle.set_watched(self.isVisible())

    def close_item(self) -> None:
        if self.item_id is not None:
            self.battle.set_watched(False)
            super().close_item()
            empty(self._stage)
            self.curtain = self.laying = None
            self.battle.deleteLater()

    def _draw_the_curtain(self) -> None:
        battle, own = self.battle, self.battle.gauge(self.battle.seat)
        self.curtain = Curtain(
            self.desk,
            battle.seat,
            Look(own.name, own.colour, battle.onlookers),
            standard(own, 84),
            battle.lock(battle.seat),
        )
        self.curtain.drawn_aside.connect(battle.unveil)
        self._cover_the_table(self.curtain)

    def _open_the_editor(self) -> None:
        assert isinstance(self.battle.game, LaysTerrain)
        self.laying = Laying(self, self.battle, self.battle.game)
        self.laying.edited.connect(self.show_header)
        self.laying.left.connect(self._uncover_the_table)
        self._cover_the_table(self.laying)
        self._table_tools.hide()
        self.show_header()

    def _cover_the_table(self, cover: QWidget) -> None:
        self._stage.addWidget(cover)
        self.shown.hide()
        cover.setFocus()

    def _uncover_the_table(self) -> None:
        if cover := self.curtain or self.laying:
            cover.hide()
            cover.deleteLater()
            self.curtain = self.laying = None
            self.shown.show()
            self.shown.setFocus()
            self.show_header()
        self._table_tools.show()

    def hideEvent(self, event: QHideEvent) -> None:
        """Whoever comes back may be somebody else, and a campaign may have been rewound meanwhile."""
        if self.item_id is not None and not event.spontaneous() and self.window().isVisible():
            if self.battle.campaign:
                self.close_item()
            else:
                self.battle.set_watched(False)
                self.battle.unveil(PUBLIC)

    def showEvent(self, event: QShowEvent) -> None:
        if self.item_id is not None and not event.spontaneous():
            self.battle.set_watched(True)

    def _return_to_the_campaign(self) -> None:
        """With the result, if there is one."""
        battle, campaign = self.battle, self.battle.campaign
        is_due = campaign is not None and campaign.is_open and battle.match.outcome()
        if campaign and (not is_due or self.desk.attempt(lambda: campaign.take_result(battle.match))):
            self.desk.item_wanted.emit(campaign.item_id)

    def rename(self, name: str) -> None:
        self.battle.describe(name)
        self.show_header()

    def _show_tools(self) -> None:
        is_still_asked = self.battle.prompt is not None and self.battle.prompt.topic == TERRAIN
        if not (self.laying and is_still_asked):
            self._uncover_the_table()
        self._campaign.setVisible(self.battle.campaign is not None)
        self._referee.setChecked(self.battle.is_refereed)
        self._change.setVisible(self.battle.is_refereed and self.battle.replaying is None)
        self.show_header()

    def _set_measuring(self) -> None:
        self.shown.table.is_measuring = self._tape.isChecked()
        self.shown.setFocus()

    def _fill_menu(self, menu: QMenu) -> None:
        menu.clear()
        battle, match = self.battle, self.battle.match
        if battle.campaign is None:
            sheets = battle.game.house_sheets(match.state.tables)
            menu.addAction(_("Who plays…"), self._change_players)
            menu.addAction(_("House tables…"), lambda: self._edit(_("House tables"), sheets))
        typed = menu.addAction(
            _("We roll our own dice"), lambda: battle.attempt(lambda m: m.set_typed_dice(not m.typed_dice))
        )
        typed.setCheckable(True)
        typed.setChecked(match.typed_dice)
        menu.addSeparator()
        self.fill_export_menu(menu.addMenu(_("Export")))

    def _change_players(self) -> None:
        battle = self.battle
        dialog = PlayersDialog(self, battle.match, {seat: battle.seat_name(seat) for seat in battle.seats})
        battle.set_watched(False)
        dialog.accepted.connect(lambda: battle.unveil(PUBLIC))
        dialog.finished.connect(lambda: battle.set_watched(True))
        dialog.open()

    def _change_anything(self) -> None:
        self._edit(_("The referee's changes"), self.battle.game.referee_sheets(self.battle.view))

    def _edit(self, title: str, sheets: Sequence[Sheet]) -> None:
        battle, reason = (
            self.battle,
            QLineEdit(placeholderText=_("Changes are logged, with this if you give it"), maxLength=300),
        )
        reason.setAccessibleName(_("Reason"))

        def keep(values: dict[str, int]) -> None:
            battle.run(lambda match: match.correct(SetValues.of(values, reason.text())))

        dialog = SheetsDialog(self, title, sheets, keep)
        dialog.body.addLayout(row(label(_("Reason")), reason))
        dialog.open()

    # Either player may take back whatever came after the last roll, unless it was done behind the curtain or
    # by the computer.

    def can_undo(self) -> bool:
        if self.laying:
            return bool(self.laying.history.past)
        if self.item_id is None or self.battle.replaying is not None:
            return False
        if not all(event.is_seen_by(self.battle.viewer) for event in self.battle.match.head.events):
            return False
        seat = self.battle.match.head.seat
        return self._is_referees_step() or (seat in self.battle.people and self.battle.match.can_undo(seat))

    def _is_referees_step(self) -> bool:
        return self.battle.is_refereed and self.battle.match.head.kind == "correction"

    def can_redo(self) -> bool:
        if self.laying:
            return bool(self.laying.history.future)
        return (
            self.item_id is not None
            and self.battle.replaying is None
            and not self.battle.waits_for_the_curtain
            and self.battle.match.can_redo(self.battle.seat)
        )

    def undo(self) -> None:
        if self.laying:
            self.laying.undo()
        elif self._is_referees_step():
            self.battle.attempt(lambda match: match.rewind(match.head.parent or 0, _("to take back his change")))
        else:
            self.battle.attempt(lambda match: match.undo(match.head.seat))

    def redo(self) -> None:
        if self.laying:
            self.laying.redo()
        else:
            self.battle.attempt(lambda match: match.redo(self.battle.seat))

    def exports(self) -> Sequence[Export]:
        return exports_of(self.battle)

    def export(self, export: Export) -> None:
        save(self.battle, export)

    @classmethod
    def card(cls, library: Library, item: Item) -> tuple[str, str]:
        return summary(stored_match(library, item.id)), ""

    @classmethod
    def paint_thumbnail(cls, painter: QPainter, rect: QRectF, library: Library, item_id: int) -> None:
        match = stored_match(library, item_id)
        scene, middle = table_game(match).scene(match.view(PUBLIC)), rect.adjusted(-6, -54, 6, 54)
        paint_empty_table(painter, middle, scene.ground)
        paint_position(painter, middle, scene)
