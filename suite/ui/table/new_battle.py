"""Starting a battle: a ready scenario, or the user's own armies and table."""

from functools import cache, partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QComboBox, QTabWidget, QWidget

from suite.catalogue import GAMES
from suite.drawing.battle import ground_bounds, paint_empty_table, paint_position
from suite.engine.dice import SeededDice
from suite.engine.game import PUBLIC, AnyGame
from suite.engine.match import Match
from suite.engine.phrases import Phrase
from suite.engine.table import AnyTableGame, Sheet, TableGame
from suite.engine.text import _
from suite.players.series import sides_of
from suite.reports.pages import picture
from suite.scenarios import TABLE_GAMES, Scenario, read_scenario, shipped_scenarios
from suite.store.matches import NewJournal
from suite.ui import shelves
from suite.ui.computer.controls import computers_of, player_combo
from suite.ui.desk import Desk
from suite.ui.hexes.offer import OwnScenarios
from suite.ui.table.own_armies import OwnArmies
from suite.ui.table.sheets import SheetsDialog, keep_house_values, own_house_values, values_of
from suite.ui.widgets import Dialog, ToolButton, button, caption, column, combo, frame, label, row, scrolling

_PICTURE = QSize(256, 230)
_BUTTON = _PICTURE + QSize(10, 10)
_MARGIN, _GAP = 8, 14
_WIDEST, _HEIGHT = 1200, 490
_OWN_ARMIES, _OWN_SCENARIOS = len(TABLE_GAMES), len(TABLE_GAMES) + 1  # their tabs


def _game(game: AnyGame) -> AnyTableGame:
    assert isinstance(game, TableGame)
    return game


def _shipped(game: str) -> list[Scenario]:
    return [read_scenario(path) for path in shipped_scenarios(game).values()]


class NewBattleDialog(Dialog):
    """`chosen` is a roster, a layout or a scenario of the library to fight with."""

    def __init__(self, parent: QWidget, desk: Desk, chosen: int | None = None) -> None:
        super().__init__(parent, _("New battle"))
        self._desk, self._chosen = desk, chosen
        self._shipped = cache(_shipped)
        self._pages: dict[int, QWidget] = {}
        self._dice = combo(_("Dice"), [_("Castrum rolls the dice"), _("We roll our own and type them in")])
        self._dice.setMinimumContentsLength(24)
        self._modes = combo(_("Rules"), [])
        self._modes.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._tabs = tabs = QTabWidget()
        for title in (*(_game(GAMES[each]).name for each in TABLE_GAMES), _("Your own armies"), _("Your scenarios")):
            tabs.addTab(frame(column()), caption(title))
        if chosen is not None:
            is_a_scenario = desk.library.item(chosen).kind == shelves.SCENARIOS.kind
            tabs.setCurrentIndex(_OWN_SCENARIOS if is_a_scenario else _OWN_ARMIES)
        most = max(len(shipped_scenarios(game)) for game in TABLE_GAMES)
        for_cards = most * (_BUTTON.width() + _GAP) + 2 * _MARGIN  # the spare gap is for a scroll bar
        tabs.setMinimumSize(min(max(tabs.tabBar().sizeHint().width(), for_cards), _WIDEST), _HEIGHT)
        self.body.addWidget(tabs)
        self._players = [player_combo(_("Near side")), player_combo(_("Far side"))]
        who = [part for field in self._players for part in (label(field.accessibleName(), "strong"), field)]
        self.body.insertLayout(0, row(*who, None, self._modes))
        tabs.currentChanged.connect(self._show_page)
        self._show_page()
        self.buttons.insertWidget(0, self._dice)
        self.buttons.insertWidget(1, button(_("Options and house tables…"), self._edit_house, "edit"))

    def _show_page(self) -> None:
        """Each is made when it is first opened, since maps are slow to draw and a library may be large."""
        if (place := self._tabs.currentIndex()) not in self._pages:
            self._pages[place] = page = self._page(place)
            room = self._tabs.currentWidget().layout()
            assert room
            room.addWidget(page)
            page.show()
        self._offer_modes()

    def _page(self, place: int) -> QWidget:
        library = self._desk.library
        if place == _OWN_SCENARIOS:
            scenarios = OwnScenarios(library, self._chosen, partial(self._card, is_shipped=False))
            scenarios.changed.connect(self._offer_modes)
            return scenarios
        if place == _OWN_ARMIES:
            armies = OwnArmies(library, self._chosen, lambda: self.conclude(lambda: self._start(armies.scenario())))
            armies.changed.connect(self._offer_modes)
            return armies
        return scrolling(frame(row(*map(self._card, self._shipped(TABLE_GAMES[place])), margin=_MARGIN, spacing=_GAP)))

    @property
    def _example(self) -> Scenario:
        """Of the game whose page is open, or whose army is chosen."""
        page = self._pages[place := self._tabs.currentIndex()]
        if isinstance(page, OwnScenarios):
            return page.scenario or self._shipped(TABLE_GAMES[0])[0]
        return self._shipped(page.game if isinstance(page, OwnArmies) else TABLE_GAMES[place])[0]

    def _offer_modes(self) -> None:
        self._modes.clear()
        modes = _game(self._example.game).modes(self._example.start)
        self._modes.addItems([str(name) for name, _start in modes])
        self._modes.setCurrentIndex(
            next((n for n, (_name, start) in enumerate(modes) if start == self._example.start), 0)
        )
        self._modes.setVisible(self._modes.count() > 1)

    def _card(self, scenario: Scenario, is_shipped: bool = True) -> QWidget:
        game = _game(scenario.game)
        scene = game.scene(game.view(game.setup(scenario.start, SeededDice(""))[0], PUBLIC))

        def paint(painter: QPainter, rect: QRectF) -> None:
            paint_empty_table(painter, rect, scene.ground)
            paint_position(painter, rect, scene)

        start = ToolButton()
        size = ground_bounds(scene.ground).size().scaled(_PICTURE, Qt.AspectRatioMode.KeepAspectRatio).toSize()
        start.setIcon(QIcon(QPixmap.fromImage(picture(size * 2, paint))))
        start.setIconSize(size)
        start.setFixedSize(_BUTTON)
        start.setAccessibleName(_(scenario.name))
        start.setCursor(Qt.CursorShape.PointingHandCursor)
        start.clicked.connect(lambda: self.conclude(partial(self._start, scenario, is_shipped)))
        near, far = ({each.side: each.name for each in scene.gauges}[side] for side in sides_of(game, scenario.start))
        sides = _("Near: {near}\nFar: {far}").format(near=near, far=far)
        words = (
            label(_(scenario.name), "heading", True),
            label(sides, wrap=True),
            label(_(scenario.about), "muted", True),
        )
        note = label(
            _("A house scenario. Click to play.") if is_shipped else _("Click the map to play."), "muted", True
        )
        card = frame(column(start, *words, None, note, spacing=4))
        card.setFixedWidth(start.width())
        return card

    def _start(self, scenario: Scenario, takes_all_values: bool = True) -> None:
        game, library = _game(scenario.game), self._desk.library
        values = own_house_values(library, game.id)
        if not takes_all_values:  # those for one shipped scenario must not undo what the editor did to a copy of it
            usual = [values_of(game.house_sheets(each.start)) for each in self._shipped(game.id)]
            values = {key: value for key, value in values.items() if all(key in each for each in usual)}
        start = game.with_house_values(scenario.start, values)
        if modes := game.modes(start):
            start = modes[self._modes.currentIndex()][1]
        journal = NewJournal(library.database, shelves.BATTLES.kind, _(scenario.name))
        fields = dict(zip(sides_of(game, start), self._players, strict=True))
        computers = computers_of({seat: fields[side] for seat, side in game.seats(start).items()})
        Match.start(game, start, journal, typed_dice=self._dice.currentIndex() == 1, computers=computers)
        self._desk.item_wanted.emit(journal.item_id)

    def _edit_house(self) -> None:
        example, library = self._example, self._desk.library
        game = _game(example.game)
        values = own_house_values(library, game.id)

        def sheets(changes: dict[str, int]) -> list[Sheet]:
            """A game may have one for each of its scenarios, beside those that they share."""
            found: dict[Phrase, Sheet] = {}
            for scenario in self._shipped(game.id):
                for sheet in game.house_sheets(game.with_house_values(scenario.start, changes)):
                    if sheet.is_lasting:
                        found.setdefault(sheet.title, sheet)
            return list(found.values())

        usual = values_of(sheets({}))

        def keep(changes: dict[str, int]) -> None:
            own = {key: value for key, value in (values | changes).items() if value != usual.get(key)}
            game.with_house_values(example.start, own)  # which may refuse them
            keep_house_values(library, game.id, own)

        dialog = SheetsDialog(self, _("Options and house tables"), sheets(values), keep)
        dialog.buttons.insertWidget(0, button(_("Back to Castrum's values"), partial(dialog.fill, usual), "undo"))
        dialog.open()
