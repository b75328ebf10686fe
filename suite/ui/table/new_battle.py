"""Starting a battle: a ready scenario, or the user's own armies and table."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QComboBox, QFormLayout, QTabWidget, QToolButton, QWidget

from suite.catalogue import ALLIED_BATTLES, BATTLES
from suite.drawing.battle import ground_bounds, paint_empty_table, paint_position
from suite.engine.dice import SeededDice
from suite.engine.game import PUBLIC
from suite.engine.match import Match
from suite.engine.phrases import Phrase
from suite.engine.table import AnyTableGame, Sheet, TableGame
from suite.engine.text import _
from suite.players.series import sides_of
from suite.reports.pages import picture
from suite.scenarios import TABLE_GAMES, Scenario, battle_of, read_scenario, shipped_scenarios
from suite.store.matches import NewJournal
from suite.terrain.files import parse_layout
from suite.ui import shelves
from suite.ui.armies import keeping
from suite.ui.computer.controls import computers_of, player_combo
from suite.ui.desk import Desk
from suite.ui.hexes.offer import OwnScenarios
from suite.ui.pickers import picker
from suite.ui.table.sheets import SheetsDialog, keep_house_values, own_house_values
from suite.ui.widgets import Dialog, button, caption, column, combo, frame, label, row

_PICTURE = 250
_WIDEST = 1200


def _game(scenario: Scenario) -> AnyTableGame:
    assert isinstance(scenario.game, TableGame)
    return scenario.game


class NewBattleDialog(Dialog):
    """`chosen` is a roster, a layout or a scenario of the library to fight with."""

    def __init__(self, parent: QWidget, desk: Desk, chosen: int | None = None) -> None:
        super().__init__(parent, _("New battle"))
        self._desk = desk
        self._ready = [[read_scenario(path) for path in shipped_scenarios(game).values()] for game in TABLE_GAMES]
        self._dice = combo(_("Dice"), [_("Castrum rolls the dice"), _("We roll our own and type them in")])
        self._dice.setMinimumContentsLength(24)
        self._modes = combo(_("Rules"), [])
        self._modes.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._tabs = tabs = QTabWidget()
        for scenarios in self._ready:
            tabs.addTab(self._ready_page(scenarios), caption(_game(scenarios[0]).name))
        tabs.addTab(self._own_page(chosen), _("Your own armies"))
        tabs.setCurrentIndex(0 if chosen is None else len(self._ready))
        self._own_scenarios = OwnScenarios(desk.library, chosen, partial(self._card, is_shipped=False))
        tabs.addTab(self._own_scenarios, _("Your scenarios"))
        if self._own_scenarios.has_chosen:
            tabs.setCurrentWidget(self._own_scenarios)
        self._own_scenarios.changed.connect(self._offer_modes)
        tabs.setMinimumWidth(min(tabs.tabBar().sizeHint().width(), _WIDEST))
        self.body.addWidget(tabs)
        self._players = [player_combo(_("Near side")), player_combo(_("Far side"))]
        who = [part for field in self._players for part in (label(field.accessibleName(), "strong"), field)]
        self.body.insertLayout(0, row(*who, None, self._modes))
        tabs.currentChanged.connect(self._offer_modes)
        self._offer_modes()
        self.buttons.insertWidget(0, self._dice)
        self.buttons.insertWidget(1, button(_("Options and house tables…"), self._edit_house, "edit"))

    def _ready_page(self, scenarios: list[Scenario]) -> QWidget:
        return frame(column(row(*map(self._card, scenarios), spacing=14), margin=8))

    @property
    def _example(self) -> Scenario:
        """Of the game whose page is open, or whose army is chosen."""
        if self._tabs.currentWidget() is self._own_scenarios:
            return self._own_scenarios.scenario or self._ready[0][0]
        place = self._tabs.currentIndex()
        if place == len(self._ready):
            own = self._rosters[self._sides[0].currentIndex()].game if self._rosters else TABLE_GAMES[0]
            place = TABLE_GAMES.index(own)
        return self._ready[place][0]

    def _offer_modes(self) -> None:
        self._modes.clear()
        modes = _game(self._example).modes(self._example.start)
        self._modes.addItems([str(name) for name, _start in modes])
        self._modes.setCurrentIndex(
            next((n for n, (_name, start) in enumerate(modes) if start == self._example.start), 0)
        )
        self._modes.setVisible(self._modes.count() > 1)

    def _card(self, scenario: Scenario, is_shipped: bool = True) -> QWidget:
        game = _game(scenario)
        scene = game.scene(game.view(game.setup(scenario.start, SeededDice(""))[0], PUBLIC))

        def paint(painter: QPainter, rect: QRectF) -> None:
            paint_empty_table(painter, rect, scene.ground)
            paint_position(painter, rect, scene)

        start = QToolButton()
        size = (
            ground_bounds(scene.ground).size().scaled(_PICTURE, _PICTURE, Qt.AspectRatioMode.KeepAspectRatio).toSize()
        )
        start.setIcon(QIcon(QPixmap.fromImage(picture(size * 2, paint))))
        start.setIconSize(size)
        start.setAccessibleName(scenario.name)
        start.setCursor(Qt.CursorShape.PointingHandCursor)
        start.clicked.connect(lambda: self.conclude(partial(self._start, scenario)))
        near, far = ({each.side: each.name for each in scene.gauges}[side] for side in sides_of(game, scenario.start))
        sides = _("Near: {near}\nFar: {far}").format(near=near, far=far)
        words = (label(_(scenario.name), "heading"), label(sides, wrap=True), label(_(scenario.about), "muted", True))
        note = label(
            _("A house scenario. Click to play.") if is_shipped else _("Click the map to play."), "muted", True
        )
        card = frame(column(start, *words, None, note, spacing=4))
        card.setFixedWidth(_PICTURE + 10)
        return card

    def _own_page(self, chosen: int | None) -> QWidget:
        library = self._desk.library
        self._rosters = [item for item in library.items(shelves.ROSTERS.kind) if item.game in BATTLES]
        game = next((item.game for item in self._rosters if item.id == chosen), next(iter(BATTLES)))
        self._rosters.sort(key=lambda item: (item.id != chosen, item.game != game))
        if not self._rosters:
            return frame(column(label(_("Build an army under Armies first."), "muted"), None, margin=12))
        self._layouts = library.items(shelves.LAYOUTS.kind)
        names = [f"{item.name} ({item.summary})" for item in self._rosters]
        self._sides = [picker(_("Near army"), names), picker(_("Far army"), names, min(1, len(names) - 1))]
        tables = [
            _("The game's usual table"),
            *(f"{item.name} ({item.summary})" for item in self._layouts),
        ]
        self._table = picker(
            _("Table"), tables, next((n for n, item in enumerate(self._layouts, 1) if item.id == chosen), 0)
        )
        form = QFormLayout()
        self._allies = [picker(title, [_("None"), *names]) for title in (_("Near ally"), _("Far ally"))]
        for field in (*self._sides, *self._allies, self._table):
            form.addRow(field.accessibleName(), field)

        def offer_allies() -> None:
            has_allies = self._rosters[self._sides[0].currentIndex()].game in ALLIED_BATTLES
            for field in self._allies:
                field.setCurrentIndex(field.currentIndex() * has_allies)
                form.setRowVisible(field, has_allies)

        self._sides[0].currentIndexChanged.connect(offer_allies)
        self._sides[0].currentIndexChanged.connect(self._offer_modes)
        offer_allies()
        advice = label(
            _("Both armies must be for the same game. Castrum offers each player a deployment, which he may change."),
            "muted",
            True,
        )
        begin = button(_("Begin"), lambda: self.conclude(self._start_own), role="primary")
        return frame(column(form, advice, row(None, begin), None, margin=12, spacing=12))

    def _start_own(self) -> None:
        read = partial(keeping.stored_roster, self._desk.library)
        first, second = (read(self._rosters[field.currentIndex()]) for field in self._sides)
        place = self._table.currentIndex()
        layout = parse_layout(self._desk.library.body(self._layouts[place - 1].id)) if place else None
        allies = [[read(self._rosters[at - 1])] if (at := field.currentIndex()) else [] for field in self._allies]
        name = _("{first} against {second}").format(first=first.name, second=second.name)
        self._start(battle_of(name, (first, second), layout, allies))

    def _start(self, scenario: Scenario) -> None:
        game, library = _game(scenario), self._desk.library
        start = game.with_house_values(scenario.start, own_house_values(library, game.id))
        if modes := game.modes(start):
            start = modes[self._modes.currentIndex()][1]
        journal = NewJournal(library.database, shelves.BATTLES.kind, _(scenario.name))
        fields = dict(zip(sides_of(game, start), self._players, strict=True))
        computers = computers_of({seat: fields[side] for seat, side in game.seats(start).items()})
        Match.start(game, start, journal, typed_dice=self._dice.currentIndex() == 1, computers=computers)
        self._desk.item_wanted.emit(journal.item_id)

    def _edit_house(self) -> None:
        """A game may have a sheet for each of its scenarios, beside those that they share."""
        example, library = self._example, self._desk.library
        game = _game(example)
        values, sheets = own_house_values(library, game.id), dict[Phrase, Sheet]()
        for scenario in self._ready[TABLE_GAMES.index(game.id)]:
            for sheet in game.house_sheets(game.with_house_values(scenario.start, values)):
                if sheet.is_lasting:
                    sheets.setdefault(sheet.title, sheet)

        def keep(changes: dict[str, int]) -> None:
            game.with_house_values(example.start, values | changes)  # which may refuse them
            keep_house_values(library, game.id, values | changes)

        SheetsDialog(self, _("Options and house tables"), list(sheets.values()), keep).open()
