"""The terrain editor on the battle's page, for a player who must lay the table."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from suite.engine.table import LaysTerrain
from suite.engine.text import _
from suite.store.matches import SeatNotes
from suite.terrain.files import layout_text, parse_layout
from suite.terrain.layout import Kind, Layout
from suite.ui.history import History
from suite.ui.pickers import offer_tables
from suite.ui.table.battle import Battle
from suite.ui.terrain.bench import Bench
from suite.ui.widgets import button, column, frame, row
from suite.ui.workspace import Workspace

_DRAFT = "layout"


class Laying(QWidget):
    """The draft is kept beside the match, so that it outlasts a restart."""

    edited = Signal()
    left = Signal()

    def __init__(self, workspace: Workspace, battle: Battle, game: LaysTerrain) -> None:
        super().__init__()
        self._battle, self._game, self._desk = battle, game, battle.desk
        self._notes = SeatNotes(battle.desk.library.database, battle.item_id, battle.seat)
        self._begun: Layout = game.layout_to_edit(battle.view)
        draft = self._notes.get(_DRAFT)
        self.history = History(self._keep)
        self.bench = Bench(workspace, self._edit, lambda: self._desk.refuse(_("The battle's own rules hold here.")))
        tables = button(_("One of my tables"), icon="library")
        tables.setMenu(menu := QMenu(tables))
        offer_tables(menu, battle.desk, self._take)
        done = button(_("Lay this table"), self._lay, "tick", "primary")
        bar = row(
            button(_("Back to the battle"), self.left.emit, "back"),
            None,
            self.bench.tools,
            None,
            tables,
            done,
            margin=6,
        )
        page = column(frame(bar, "bar"), self.bench, spacing=0)
        page.setStretch(1, 1)
        self.setLayout(page)
        self.setFocusProxy(self.bench)
        self._show(self._as_this_battles(parse_layout(draft)) if draft else self._begun)

    def _as_this_battles(self, layout: Layout) -> Layout:
        """Only the pieces are the player's to choose, so the checklist says what the battle will."""
        features = tuple(each for each in layout.features if each.kind is not Kind.CAMP)
        return replace(self._begun, features=features, photo=layout.photo)

    def _show(self, layout: Layout) -> None:
        self.draft = layout
        self.bench.load(layout)

    def _keep(self, layout: Layout) -> bool:
        if is_kept := self._desk.attempt(lambda: self._notes.put(_DRAFT, layout_text(layout))):
            self._show(layout)
        return is_kept

    def _edit(self, layout: Layout, what: str, gesture: object = None) -> None:
        if layout.topography != self._begun.topography:
            self._desk.refuse(_("The topography is the defender's own, and cannot be changed."))
        elif any(each.kind is Kind.CAMP for each in layout.features):
            self._desk.refuse(_("Camps are pitched later, once the sides have their edges."), "DBA-108")
        self.history.edit(self.draft, self._as_this_battles(layout), what, gesture)
        self._show(self.draft)
        self.edited.emit()

    def _take(self, item_id: int) -> None:
        self._edit(self._as_this_battles(parse_layout(self._desk.library.body(item_id))), _("Take a table"))

    def undo(self) -> None:
        self.history.undo(self.draft)
        self.edited.emit()

    def redo(self) -> None:
        self.history.redo(self.draft)
        self.edited.emit()

    def _lay(self) -> None:
        self._battle.act(self._game.laying(self.draft))
