"""One scenario on the bench: the tools, the map, and the panels."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

from suite.engine.hexes import hex_under
from suite.engine.text import _
from suite.hexes.editing import Line
from suite.ui.desk import Desk
from suite.ui.hexes.dialogs import SizeDialog
from suite.ui.hexes.editor import Editor, Job
from suite.ui.hexes.hex_panel import HexPanel
from suite.ui.hexes.panels import ArmyPanel, BattlePanel, Checks
from suite.ui.hexes.toolbox import MapTools, TroopTools, advice
from suite.ui.hexes.tracing import PicturePanel, image_of
from suite.ui.hexes.view import MapView
from suite.ui.parts import SteadyLabel
from suite.ui.widgets import button, caption, column, frame, label, row, scrolling


def _tabs(name: str, *pages: tuple[str, QWidget]) -> QTabWidget:
    tabs = QTabWidget()
    tabs.tabBar().setAccessibleName(name)
    for title, page in pages:
        tabs.addTab(area := scrolling(page), caption(title))
        area.setAccessibleName(_("Page: {title}").format(title=title))
    return tabs


class Bench(QWidget):
    def __init__(self, desk: Desk, editor: Editor, splitter: Callable[..., QSplitter]) -> None:
        super().__init__()
        self.editor = editor
        editor.setParent(self)
        sizing = [] if editor.scenario.game.is_fixed_size else [(_("Size of the map…"), self._ask_size)]
        self._left = _tabs(
            _("Tools"),
            (_("Map"), MapTools(editor, lambda: [button(*each) for each in sizing])),
            (_("Troops"), TroopTools(editor)),
            (_("Picture"), PicturePanel(editor, desk)),
        )
        self.view = MapView(editor, partial(image_of, desk.library))
        self._advice, self._where = SteadyLabel(map(advice, (*Job, *Line))), label(role="strong")
        foot = row(self._advice, self._where, self.view.give_up_zoomer())
        foot.setContentsMargins(6, 0, 0, 0)
        foot.setStretch(0, 1)
        self._hex = HexPanel(editor)
        pages = (_("Hex"), self._hex), (_("Armies"), ArmyPanel(editor)), (_("Battle"), BattlePanel(editor))
        self._right = _tabs(_("Panels"), *pages)
        checks = scrolling(Checks(editor))
        checks.setAccessibleName(_("Checks"))
        card = frame(column(checks, margin=3), "card")
        line = self.fontMetrics().lineSpacing()
        editor.changed.connect(lambda: card.setFixedHeight(max(line, 18) * (6 if editor.findings else 1) + 32))
        right = frame(column(self._right, card, margin=4, spacing=4))
        self._left.setMinimumWidth(max(230, self._left.tabBar().sizeHint().width()))
        right.setMinimumWidth(max(300, self._right.tabBar().sizeHint().width() + 8))
        middle = frame(column(self.view, foot, spacing=0))
        self.setLayout(column(splitter("hexes", (self._left, 240), (middle, 0), (right, 330))))
        self._left.currentChanged.connect(lambda: editor.choose(Job.SELECT))
        self.view.hovered.connect(self._show_foot)
        self.view.picked.connect(lambda: self._right.setCurrentIndex(0))
        editor.changed.connect(self._show_foot)
        editor.naming_wanted.connect(self._ask_name)

    def _show_foot(self) -> None:
        scenario, pointer = self.editor.shown, self.view.pointer
        place = hex_under(*pointer) if pointer else self.editor.place
        self._advice.show_text(advice(self.editor.tool))
        if place and place in scenario.map:
            terrain = scenario.game.lands[scenario.map.land(place)].name
            self._where.setText(_("{place}: {terrain}").format(place=place.name, terrain=terrain))
        else:
            self._where.clear()
        self.view.setAccessibleDescription(self._where.text())
        if self.editor.tool is Job.PICTURE:
            with QSignalBlocker(self._left):
                self._left.setCurrentIndex(2)

    def _ask_name(self) -> None:
        self._right.setCurrentIndex(0)
        self._hex.name_field.setFocus()
        self._hex.name_field.selectAll()

    def _ask_size(self) -> None:
        SizeDialog(self, self.editor.scenario, self.editor.edit).open()
