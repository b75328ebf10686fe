"""A battle's briefing on screen, and the campaign's battle maps."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from suite.campaign import words
from suite.campaign.battle_briefing import Contestant, briefing
from suite.campaign.games import game_of
from suite.campaign.state import Stage
from suite.campaign.tables import Field, Tables
from suite.drawing.campaign_battle import paint_field
from suite.engine.game import REFEREE
from suite.engine.text import _
from suite.reports.briefing import battle_maps_pdf, briefing_pdf, map_about, map_rolls, map_title
from suite.ui.campaign import pieces
from suite.ui.campaign.chair import Chair
from suite.ui.campaign.tally import tally_panel
from suite.ui.desk import Desk, Export
from suite.ui.parts import ShortLabel, TallArea
from suite.ui.widgets import Dialog, button, choice_list, column, frame, label, row


class _Field(QWidget):
    def __init__(self, field: Field, north: str = "", south: str = "") -> None:
        super().__init__()
        self.field, self._captions = field, (north, south)
        self.setMinimumSize(320, 220)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_field(painter, QRectF(self.rect()), self.field, *self._captions)


class BattlePage(QWidget):
    def __init__(self, chair: Chair, zone: str) -> None:
        super().__init__()
        tables, told = chair.view.tables, briefing(chair.view, zone)
        top = row(ShortLabel(map_title(told.field), "heading"))
        top.setStretch(0, 1)
        if chair.viewer == REFEREE:
            for side in tables.side_ids:
                text = _("Print for {side}").format(side=words.side_name(tables, side))
                top.addWidget(button(text, partial(_print_briefing, chair.chair_of(side), zone), "print"))
        else:
            top.addWidget(button(_("Print the briefing"), partial(_print_briefing, chair, zone), "print"))
        about = label(f"{map_about(told.field)} {map_rolls(tables, told.field)}.", "muted", wrap=True)
        armies = row(*(_army_card(tables, contestant) for contestant in told.contestants), spacing=10)
        layout = column(top, about, _Field(told.field, told.north, told.south), armies, margin=10, spacing=6)
        layout.setStretch(2, 1)
        page = row(TallArea(frame(layout)), spacing=0)
        if chair.view.board.battle(zone).stage is Stage.FIGHTING and chair.can_be_shared and game_of(tables).has_cards:
            page.addWidget(tally_panel(chair, zone))
        self.setLayout(page)


def _army_card(tables: Tables, contestant: Contestant) -> QWidget:
    facts = QGridLayout()
    facts.setVerticalSpacing(1)
    facts.setHorizontalSpacing(12)
    facts.setColumnStretch(1, 1)
    for place, (heading, value) in enumerate(contestant.facts):
        facts.addWidget(label(heading, "muted"), place, 0, Qt.AlignmentFlag.AlignTop)
        facts.addWidget(label(value, wrap=True), place, 1)
    title = row(pieces.emblem(tables, contestant.side, 22), label(contestant.title, "strong"), None)
    card = frame(
        column(title, facts, pieces.blocks(tables, contestant.side, contestant.force), None, margin=8, spacing=3),
        "card",
    )
    card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return card


def _print_briefing(chair: Chair, zone: str) -> None:
    view, desk = chair.view, chair.desk
    name = (
        f"{briefing(view, zone).title}, {words.turn_name(view.board.turn)}, {words.side_name(view.tables, view.viewer)}"
    )
    desk.export(name, Export(_("Briefing"), ".pdf", lambda: briefing_pdf(view, zone, desk.preferences.paper)))


class BattleMapsDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, tables: Tables) -> None:
        super().__init__(parent, _("Battle maps"))
        self._tables = tables
        self.maps = choice_list(_("Battle maps"), map(map_title, tables.fields))
        self.maps.setFixedWidth(min(self.maps.sizeHintForColumn(0) + 24, 340))
        self._field, self._about = _Field(tables.fields[0]), label(role="muted", wrap=True)
        self.maps.currentRowChanged.connect(self._show_map)
        self.maps.setCurrentRow(0)

        def printer(name: Callable[[], str], fields: Callable[[], tuple[Field, ...]]) -> Callable[[], None]:
            export = Export(_("Battle maps"), ".pdf", lambda: battle_maps_pdf(tables, fields(), desk.preferences.paper))
            return lambda: desk.export(name(), export)

        one = printer(lambda: map_title(self._field.field), lambda: (self._field.field,))
        self.buttons.insertWidget(1, button(_("Print this map"), one, "print"))
        self.buttons.insertWidget(
            2, button(_("Print them all"), printer(self.windowTitle, lambda: tables.fields), "print")
        )
        self.body.addLayout(row(self.maps, column(self._field, self._about), spacing=14))
        self.resize(1020, 660)

    def _show_map(self, place: int) -> None:
        self._field.field = field = self._tables.fields[place]
        self._field.update()
        self._about.setText(f"{map_about(field)} {map_rolls(self._tables, field)}.")
