"""The user's own armies and table, as a page of the New battle dialog."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from suite.catalogue import ALLIED_BATTLES, BATTLES
from suite.engine.text import _
from suite.scenarios import Scenario, battle_of
from suite.store.library import Library
from suite.terrain.files import parse_layout
from suite.ui.armies import keeping
from suite.ui.pickers import picker
from suite.ui.shelves import LAYOUTS, ROSTERS
from suite.ui.widgets import button, column, label, row


class OwnArmies(QWidget):
    """`chosen` is any item of the library."""

    changed = Signal()

    def __init__(self, library: Library, chosen: int | None, begin: Callable[[], object]) -> None:
        super().__init__()
        self._library = library
        self._rosters = [item for item in library.items(ROSTERS.kind) if item.game in BATTLES]
        self.game = next((item.game for item in self._rosters if item.id == chosen), next(iter(BATTLES)))
        self._rosters.sort(key=lambda item: (item.id != chosen, item.game != self.game))
        if not self._rosters:
            self.setLayout(column(label(_("Build an army under Armies first."), "muted"), None, margin=12))
            return
        self._layouts = library.items(LAYOUTS.kind)
        armies, tables = ([f"{item.name} ({item.summary})" for item in each] for each in (self._rosters, self._layouts))
        self._sides = [picker(_("Near army"), armies), picker(_("Far army"), armies, min(1, len(armies) - 1))]
        self._allies = [picker(title, [_("None"), *armies]) for title in (_("Near ally"), _("Far ally"))]
        place = next((place for place, item in enumerate(self._layouts, 1) if item.id == chosen), 0)
        self._table = picker(_("Table"), [_("The game's usual table"), *tables], place)
        self._form = QFormLayout()
        for field in (*self._sides, *self._allies, self._table):
            self._form.addRow(field.accessibleName(), field)
        advice = _(
            "Both armies must be for the same game. Castrum offers each player a deployment, which he may change."
        )
        start = row(None, button(_("Begin"), begin, role="primary"))
        self.setLayout(column(self._form, label(advice, "muted", True), start, None, margin=12, spacing=12))
        self._sides[0].currentIndexChanged.connect(self._follow_the_near_army)
        self._follow_the_near_army()

    def _follow_the_near_army(self) -> None:
        """An enemy that is for another game gives way to one that it can fight."""
        near, far = (field.currentIndex() for field in self._sides)
        self.game = self._rosters[near].game
        if self._rosters[far].game != self.game:
            enemies = (place for place, item in enumerate(self._rosters) if item.game == self.game and place != near)
            self._sides[1].setCurrentIndex(next(enemies, near))
        has_allies = self.game in ALLIED_BATTLES
        for field in self._allies:
            field.setCurrentIndex(field.currentIndex() * has_allies)
            self._form.setRowVisible(field, has_allies)
        self.changed.emit()

    def scenario(self) -> Scenario:
        """Raises CastrumError."""
        read = partial(keeping.stored_roster, self._library)
        first, second = (read(self._rosters[field.currentIndex()]) for field in self._sides)
        place = self._table.currentIndex()
        layout = parse_layout(self._library.body(self._layouts[place - 1].id)) if place else None
        allies = [[read(self._rosters[at - 1])] if (at := field.currentIndex()) else [] for field in self._allies]
        name = _("{first} against {second}").format(first=first.name, second=second.name)
        return battle_of(name, (first, second), layout, allies)
