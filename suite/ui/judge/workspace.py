"""The Judge workspace: one position, and what the rules say of it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QFormLayout, QMenu, QWidget

from suite.drawing.battle import ground_bounds
from suite.drawing.judge import paint_judged
from suite.engine.text import _
from suite.games.dba.army import GAME
from suite.games.dba.judging.diagrams import diagrams
from suite.games.dba.judging.position import OPEN_FIELD, STORED, Position
from suite.games.dba.judging.questions import judge, wording
from suite.games.dba.tables import NORTH, SOUTH
from suite.reports.dba import odds_pdf, ruling_pdf, ruling_png
from suite.store.library import Filed, Library
from suite.terrain.files import parse_layout
from suite.terrain.ground import ground_of
from suite.ui.desk import Desk, Export
from suite.ui.document_workspace import DocumentWorkspace
from suite.ui.judge.panels import Elements, Hearing
from suite.ui.judge.view import JudgeView
from suite.ui.pickers import offer_tables
from suite.ui.shelves import POSITIONS
from suite.ui.table.sheets import own_house_values
from suite.ui.widgets import button, column, combo, frame, label, scrolling

_MARGIN = 9  # cm of table that show round the elements
_RIVERS = (1, 3, 5)  # a die for each state


class JudgeWorkspace(DocumentWorkspace[Position]):
    shelf = POSITIONS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.view = view = JudgeView(Position(""))
        view.moved.connect(lambda position, gesture: self.edit(position, _("Move an element"), gesture))
        elements, self.hearing = Elements(view, self.edit, desk.refuse), Hearing(view, self.edit)
        QShortcut(
            QKeySequence(QKeySequence.StandardKey.Delete), view, context=Qt.ShortcutContext.WidgetShortcut
        ).activated.connect(elements.remove)
        self._rules = combo(_("Rules"), [_("Tournament"), _("Book")])
        self._rules.activated.connect(lambda place: self._change(is_book=place == 1))
        self._river = combo(_("River"), [_("Dry river"), _("Shallow river"), _("Deep river")])
        self._river.activated.connect(lambda place: self._change(river=_RIVERS[place]))
        ground = button(_("Choose the ground"), icon="terrain")
        ground.setMenu(menu := QMenu(ground))
        menu.aboutToShow.connect(partial(self._offer_tables, menu))
        self._setting = QFormLayout()
        for field in (self._rules, self._river):
            self._setting.addRow(field.accessibleName(), field)
        left = scrolling(
            frame(column(elements, label(_("The table"), "section"), ground, self._setting, None, margin=10))
        )
        right = scrolling(self.hearing)
        for side in (left, right):
            side.setMinimumWidth(290)
        self.set_body(self.splitter("judge", (left, 300), (view, 0), (right, 340)))
        self.setFocusProxy(view)

    def landing_tools(self) -> list[QWidget]:
        return [button(_("Print the table of odds"), self._print_odds, "print")]

    def _print_odds(self) -> None:
        house = Position("").field(own_house_values(self.desk.library, GAME)).house
        self.desk.export(
            _("DBA odds"), Export(_("Table of odds"), ".pdf", partial(odds_pdf, house, self.desk.preferences.paper))
        )

    def _change(self, **changes: Any) -> None:
        self.edit(replace(self.document, **changes), _("Change the table"))

    def _offer_tables(self, menu: QMenu) -> None:
        def take(item_id: int) -> None:
            self._change(ground=ground_of(parse_layout(self.desk.library.body(item_id))))
            self.view.set_subject(ground_bounds(self.document.ground))

        menu.clear()
        menu.addAction(_("An open field"), partial(self._change, ground=OPEN_FIELD))
        offer_tables(menu, self.desk, take)

    def create_item(self) -> None:
        self.add(Position(_("New position")).adding(SOUTH, "4Bd").adding(NORTH, "4Sp"))

    def open_item(self, item_id: int) -> None:
        is_another = item_id != self.item_id
        self.view.house_values = own_house_values(self.desk.library, GAME)
        super().open_item(item_id)
        if is_another:
            self.view.select("")
            self.view.put_the_tape_away()
            self.view.close_in(_MARGIN)

    def show_document(self, document: Position) -> None:
        self.view.show_position(document)
        self.hearing.refresh()
        self._rules.setCurrentIndex(document.is_book)
        self._river.setCurrentIndex(_RIVERS.index(document.river))
        self._setting.setRowVisible(self._river, any(each.kind == "river" for each in document.ground.patches))

    def renamed(self, document: Position, name: str) -> Position:
        return replace(document, name=name)

    def exports(self) -> Sequence[Export]:
        position, ruling = self.document, self.view.ruling
        return (
            Export(_("Page"), ".pdf", partial(ruling_pdf, position, ruling, self.desk.preferences.paper)),
            Export(_("Picture"), ".png", partial(ruling_png, position, ruling)),
        )

    @classmethod
    def filed(cls, document: Position) -> Filed:
        return Filed(document.name, wording(document) if document.elements else "", STORED.dump(document))

    @classmethod
    def parse(cls, body: str) -> Position:
        return STORED.load(body)

    @classmethod
    def examples(cls) -> Sequence[Filed]:
        return [
            cls.filed(replace(each, name=_(each.name))) for each in [diagrams()["DBA-53"]] if isinstance(each, Position)
        ]

    @classmethod
    def paint_thumbnail(cls, painter: QPainter, rect: QRectF, library: Library, item_id: int) -> None:
        position = cls.parse(library.body(item_id))
        paint_judged(painter, rect, position, replace(judge(position), drawings=()))
