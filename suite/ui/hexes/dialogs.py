"""Starting a scenario, and changing the size of its map."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSpinBox, QWidget

from suite.catalogue import HEX_GAMES
from suite.drawing.hex_scenario import paint_scenario
from suite.engine.text import _, ngettext
from suite.hexes.editing import resized
from suite.hexes.model import HexGame, HexScenario
from suite.hexes.reading import LEAST_SIZE, MOST_SIZE
from suite.ui.hexes.keeping import starting_points
from suite.ui.parts import Picture
from suite.ui.widgets import Dialog, choice_list, column, combo, counter, frame, label, row


def _size_fields(size: tuple[int, int], changed: Callable[[], object]) -> tuple[QSpinBox, QSpinBox, QWidget]:
    across = counter(_("Hexes across"), size[0], LEAST_SIZE, MOST_SIZE)
    down = counter(_("Rows"), size[1], LEAST_SIZE, MOST_SIZE)
    for field in (across, down):
        field.valueChanged.connect(lambda: changed())
    return across, down, frame(row(label(across.accessibleName()), across, label(down.accessibleName()), down, None))


class NewScenarioDialog(Dialog):
    def __init__(self, parent: QWidget, start: Callable[[HexScenario], None]) -> None:
        super().__init__(parent, _("New scenario"), _("Create"))
        self._start, self._games = start, list(HEX_GAMES.values())
        self._ready: list[HexScenario] = []
        self._game, self._from = combo(_("Game"), [each.name for each in self._games]), choice_list(_("Start from"))
        self._from.setFixedWidth(280)
        self._picture, self._about = Picture(460, 380, self._paint), label(role="muted", wrap=True)
        self._about.setFixedWidth(460)
        self._across, self._down, self._size = _size_fields((LEAST_SIZE, LEAST_SIZE), self._picture.update)
        left = column(label(_("Game"), "section"), self._game, label(_("Start from"), "section"), self._from, spacing=4)
        self.body.addLayout(row(left, column(self._picture, self._size, self._about, None), spacing=16))
        self._game.currentIndexChanged.connect(self._offer)
        self._from.currentRowChanged.connect(self._show)
        self._from.itemDoubleClicked.connect(self.confirm)
        self._offer()
        self.setMinimumHeight(560)

    @property
    def game(self) -> HexGame:
        return self._games[self._game.currentIndex()]

    @property
    def _chosen(self) -> HexScenario:
        if (place := self._from.currentRow()) > 0:
            return self._ready[place - 1]
        return self.game.blank(_("New scenario"), (self._across.value(), self._down.value()))

    def _offer(self) -> None:
        self._from.clear()
        self._ready = [
            replace(each, name=_(each.name), about=each.about and _(each.about)) for each in starting_points(self.game)
        ]
        self._from.addItems([_("A blank map"), *(each.name for each in self._ready)])
        self._across.setValue(self.game.size[0])
        self._down.setValue(self.game.size[1])
        self._from.setCurrentRow(0)

    def _show(self) -> None:
        is_blank = self._from.currentRow() <= 0
        self._size.setVisible(is_blank and not self.game.is_fixed_size)
        self._about.setText(_("You can lay a picture under it, and trace that.") if is_blank else self._chosen.about)
        self._picture.update()

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_scenario(painter, rect, self._chosen)

    def confirm(self) -> None:
        self.conclude(partial(self._start, self._chosen))


class SizeDialog(Dialog):
    def __init__(self, parent: QWidget, scenario: HexScenario, keep: Callable[[HexScenario, str], None]) -> None:
        super().__init__(parent, _("Size of the map"), _("Apply"))
        self._scenario, self._keep = scenario, keep
        self._across, self._down, fields = _size_fields(scenario.map.size, self._warn)
        self.body.addWidget(fields)
        self.body.addWidget(label(_("The map grows, or is cut, on the east and the south."), "muted", True))
        self.setMinimumWidth(460)

    def _resized(self) -> HexScenario:
        return resized(self._scenario, self._across.value(), self._down.value())

    def _warn(self) -> None:
        lost = len(list(self._scenario.units())) - len(list(self._resized().units()))
        words = ngettext("{count} unit would be cut off.", "{count} units would be cut off.", lost)
        self.problem.setText(words.format(count=lost) if lost else "")

    def confirm(self) -> None:
        self._keep(self._resized(), _("Size of the map"))
        self.accept()
