"""Offers generated tables to choose from."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from suite.drawing.terrain.table import paint_plain_table
from suite.engine.errors import CastrumError
from suite.engine.text import _, listed
from suite.terrain.collection import Collection
from suite.terrain.generate import generate
from suite.terrain.layout import Layout
from suite.terrain.ruleset import rules_of
from suite.ui.desk import Desk
from suite.ui.parts import DeskDialog
from suite.ui.terrain.collection import CollectionDialog, club_collection
from suite.ui.waiting import Progress, wait_for
from suite.ui.widgets import ToolButton, button, combo, counter, empty, label, row, tooltip

_OFFERED, _ACROSS, _SIDE, _SEEDS = 6, 3, 236, 999_999


class Sources(QWidget):
    """What tables are generated from: a seed, and perhaps the club's own pieces."""

    def __init__(self, desk: Desk, table: Layout, changed: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self._desk, self._table, self._changed = desk, table, changed
        self.seed = counter(_("Seed"), secrets.randbelow(9999) + 1, 0, _SEEDS)
        self.seed.setKeyboardTracking(False)
        self.seed.setToolTip(tooltip(_("The same seed always gives the same tables.")))
        self.seed.valueChanged.connect(lambda: changed())
        self._only_owned = QCheckBox(_("Only the club's pieces"))
        self._only_owned.toggled.connect(lambda: changed())
        self.setLayout(row(label(_("Seed")), self.seed, self._only_owned, button(_("The club's terrain…"), self._edit)))

    @property
    def collection(self) -> Collection | None:
        return club_collection(self._desk.library) if self._only_owned.isChecked() else None

    def _edit(self) -> None:
        dialog = CollectionDialog(self._desk, self._table)
        dialog.setParent(self.window(), dialog.windowFlags())
        dialog.finished.connect(lambda: self._changed())
        dialog.open()


class GenerateDialog(DeskDialog):
    def __init__(self, desk: Desk, table: Layout, chosen: Callable[[Layout], object]) -> None:
        super().__init__(desk, _("Choose a generated table"))
        self._table, self._chosen = table, chosen
        self._topographies = list(rules_of(table).topographies)
        labels = (each.label for each in rules_of(table).topographies.values())
        self._topography = combo(_("Topography"), labels, self._topographies.index(table.topography))
        self._topography.activated.connect(self.offer)
        self._sources, self._grid = Sources(desk, table, self.offer), QGridLayout()
        more = button(
            _("Six more"), lambda: self._sources.seed.setValue((self._sources.seed.value() + 1) % _SEEDS), "dice"
        )
        self.body.addLayout(row(self._topography, self._sources, None, more))
        self.body.addLayout(self._grid, 1)
        self.body.addStrut(_ACROSS * (_SIDE + 14))
        self.setMinimumHeight(2 * _SIDE + 170)

    def offer(self) -> None:
        table = replace(self._table, topography=self._topographies[self._topography.currentIndex()])
        seed, collection = self._sources.seed.value(), self._sources.collection

        def lay(progress: Progress) -> list[Layout] | str:
            try:
                return [generate(table, (seed, number), collection, progress) for number in range(1, _OFFERED + 1)]
            except CastrumError as error:
                return str(error)

        wait_for(self.desk, _("Generating tables"), lay, self._show, self)

    def _show(self, tables: list[Layout] | str) -> None:
        empty(self._grid)
        self.problem.setText(tables if isinstance(tables, str) else "")
        for at, table in enumerate([] if isinstance(tables, str) else tables):
            pixmap = QPixmap(QSize(_SIDE, _SIDE) * self.devicePixelRatio())
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                paint_plain_table(painter, QRectF(pixmap.rect()), table)
            choice = ToolButton()
            choice.setIcon(QIcon(pixmap))
            choice.setIconSize(QSize(_SIDE, _SIDE))
            choice.setAccessibleName(_("Table {number}").format(number=at + 1))
            choice.setToolTip(tooltip(listed(feature.name for feature in table.features)))
            choice.clicked.connect(partial(self._choose, table))
            self._grid.addWidget(choice, at // _ACROSS, at % _ACROSS)

    def _choose(self, table: Layout) -> None:
        self.accept()
        self._chosen(table)
