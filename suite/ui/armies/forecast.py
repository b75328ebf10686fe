"""A forecast: one army against another, many times over, between computer players."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter
from PySide6.QtWidgets import QFormLayout, QGridLayout, QWidget

from suite.armies.army_list import ArmyList
from suite.armies.check import check
from suite.armies.completion import complete
from suite.armies.roster import Roster
from suite.drawing.style import pen
from suite.engine.errors import CastrumError
from suite.engine.findings import is_legal
from suite.engine.table import TableGame
from suite.engine.text import _, ngettext, number
from suite.players.forecast import Prospect, Toll, fixtures, forecast
from suite.players.series import CORES, Score, interval
from suite.scenarios import battle_of
from suite.terrain.files import parse_layout
from suite.ui.armies import keeping
from suite.ui.desk import Desk
from suite.ui.findings import Remark
from suite.ui.parts import DeskDialog, Picture, ShortLabel
from suite.ui.pickers import picker
from suite.ui.shelves import LAYOUTS, ROSTERS
from suite.ui.table.sheets import own_house_values
from suite.ui.theme import theme
from suite.ui.waiting import wait_for
from suite.ui.widgets import column, combo, empty, frame, label, row, scrolling

GAMES = (20, 50, 100, 200, 500)
_PLAYERS = ("novice", "veteran")


class ForecastDialog(DeskDialog):
    def __init__(self, desk: Desk, roster: Roster) -> None:
        super().__init__(desk, _("Forecast for {army}").format(army=roster.name), _("Run the forecast"))
        self._roster, self._enemies = roster, _enemies(desk, roster)
        self._layouts = desk.library.items(LAYOUTS.kind)
        self._enemy = picker(_("Against"), (name for name, _make in self._enemies))
        self._table = picker(_("Table"), [_("The game's usual table"), *(item.name for item in self._layouts)])
        self._player = combo(_("Both commanded by"), [_("The novice"), _("The veteran, who takes ten times as long")])
        self._games = combo(_("Battles"), GAMES, 1)
        form, self._result = QFormLayout(), column(spacing=10)
        for field in (self._enemy, self._table, self._player, self._games):
            form.addRow(field.accessibleName(), field)
            field.currentIndexChanged.connect(self._clear)
        caution = _(
            "A forecast reflects computer play. It shows how these armies fare in the computer's hands, and people "
            "may do much better or worse with them."
        )
        self.body.addLayout(form)
        self.body.addWidget(scrolling(frame(column(self._result, None))), 1)
        self.body.addWidget(label(caution, "muted", True))
        self.close_button.setText(_("Close"))
        self.resize(720, 640)
        self._clear()

    def _clear(self) -> None:
        empty(self._result)
        self.problem.clear()
        words = _("Castrum fights the battles by the full rules. The armies change ends after each.")
        self._result.addWidget(label(words, "muted", True))

    def confirm(self) -> None:
        self._clear()
        try:
            self._run()
        except CastrumError as error:
            self.problem.setText(str(error))

    def _run(self) -> None:
        library, place = self.desk.library, self._table.currentIndex()
        rosters = (self._roster, self._enemies[self._enemy.currentIndex()][1]())
        layout = parse_layout(library.body(self._layouts[place - 1].id)) if place else None
        battles = [battle_of("", each, layout) for each in (rosters, rosters[::-1])]
        game = battles[0].game
        assert isinstance(game, TableGame)
        starts = [game.with_house_values(each.start, own_house_values(library, game.id)) for each in battles]
        matches = fixtures(game, starts, _PLAYERS[self._player.currentIndex()], GAMES[self._games.currentIndex()])
        # Never one core alone: only a process can be stopped in the middle of a battle.
        job = partial(forecast, matches, max(CORES, 2))
        wait_for(self.desk, _("Fighting the battles…"), job, partial(self._show, rosters), self)

    def _show(self, rosters: Sequence[Roster], prospect: Prospect) -> None:
        score = prospect.score
        low, high = interval(score.won, score.games)
        shares = {"share": score.won / score.games, "low": low, "high": high}
        percents = {name: round(100 * each) for name, each in shares.items()}
        counts = _("Won {won}, drawn {drawn}, lost {lost}.").format(**vars(score))
        doubt = _("Over very many battles it would win {low} to {high} % (a 95 % interval).").format(**percents)
        empty(self._result)
        self._result.addWidget(
            label(_("{army} wins {share} %").format(army=rosters[0].name, **percents), "heading", True)
        )
        self._result.addWidget(Picture(660, 34, partial(paint_score, score, (low, high))))
        self._result.addWidget(label(f"{counts} {doubt}", wrap=True))
        for roster in (each for each in rosters if not is_legal(check(each))):
            self._result.addWidget(Remark("warning", _("{army} is not a legal army.").format(army=roster.name)))
        sides = row(*map(_losses, rosters, prospect.tolls), spacing=12)
        for place in (0, 1):
            sides.setStretch(place, 1)
        self._result.addLayout(sides)


def _enemies(desk: Desk, roster: Roster) -> list[tuple[str, Callable[[], Roster]]]:
    """The list's historical enemy first, then the library's armies, then the other house lists."""

    def raised(army_list: ArmyList) -> tuple[str, Callable[[], Roster]]:
        name = _("{list}, as Castrum would raise them").format(list=army_list.title)
        return name, partial(complete, Roster(army_list.title, army_list, roster.points))

    lists = [each for each in keeping.house_lists().values() if each.rules.game == roster.rules.game]
    own_card = keeping.filed_roster(roster)
    own = [
        (f"{item.name} · {item.summary}", partial(keeping.stored_roster, desk.library, item))
        for item in desk.library.items(ROSTERS.kind)
        if item.game == roster.rules.game and (item.name, item.summary) != (own_card.name, own_card.summary)
    ]
    enemy = roster.army_list.opponent
    return [
        *(raised(each) for each in lists if each.id == enemy),
        *own,
        *(raised(each) for each in lists if each.id != enemy),
    ]


def paint_score(score: Score, margin: tuple[float, float], painter: QPainter, rect: QRectF) -> None:
    """Wins solid, draws hatched and defeats empty, over a bracket for the interval."""
    colours, bar = theme(), rect.adjusted(1, 1, -1, -14)
    won, drawn = (bar.width() * count / score.games for count in (score.won, score.drawn))
    painter.fillRect(bar, QColor(colours.field))
    painter.fillRect(QRectF(bar.left(), bar.top(), won, bar.height()), QColor(colours.good))
    hatching = QBrush(QColor(colours.muted), Qt.BrushStyle.BDiagPattern)
    painter.fillRect(QRectF(bar.left() + won, bar.top(), drawn, bar.height()), hatching)
    painter.setPen(pen(colours.edge, 1))
    painter.drawRect(bar)
    low, high = (bar.left() + bar.width() * each for each in margin)
    y = bar.bottom() + 8
    painter.setPen(pen(colours.text, 1.5))
    painter.drawLines([QLineF(low, y, high, y), *(QLineF(x, y - 4, x, y + 4) for x in (low, high))])


def _losses(roster: Roster, tolls: Sequence[Toll]) -> QWidget:
    bases, grid = sum(each.bases for each in tolls), QGridLayout()
    total = ngettext("Loses {lost} of {count} base, on average", "Loses {lost} of {count} bases, on average", bases)
    grid.setVerticalSpacing(1)
    grid.setColumnStretch(0, 1)
    for place, toll in enumerate(tolls):
        grid.addWidget(ShortLabel(str(toll.name)), place, 0)
        figure = _("{lost} of {count}").format(lost=number(toll.lost, 1), count=toll.bases)
        grid.addWidget(label(figure), place, 1, Qt.AlignmentFlag.AlignRight)
    heading = label(total.format(lost=number(sum(each.lost for each in tolls), 1), count=bases), "muted")
    return frame(column(ShortLabel(roster.name, "strong"), heading, grid, None, margin=10, spacing=4), "card")
