"""Chooses the rules of a table or an event, its board, and a tournament's own changes."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QGridLayout, QTabWidget, QWidget

from suite.engine.rulebook import rules_by_id
from suite.engine.text import _
from suite.games.magna_acies.army import RULES as MAGNA_ACIES_ARMIES
from suite.games.magna_acies.scenario import open_field
from suite.terrain.layout import NO_OVERRIDES, Kind, Overrides, Point
from suite.terrain.limits import ADJUSTABLE, Unit
from suite.terrain.ruleset import MAGNA_ACIES, RULESETS, Ruleset, amended, ruleset
from suite.ui.terrain.figures import FigureField
from suite.ui.widgets import Dialog, button, caption, column, combo, counter, empty, frame, label, row, scrolling

_SMALLEST_BOARD = 30
_SCROLL_BAR = 16


class RulesDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        titles: tuple[str, str],
        present: tuple[Ruleset, Point],
        chosen: Callable[[Ruleset, Point], object],
        offered: tuple[str, ...] = RULESETS,
    ) -> None:
        """`titles` are those of the dialog and of its button."""
        super().__init__(parent.window(), *titles)
        self._present, self._chosen, self._offered = present, chosen, offered
        self._rules = combo(_("Rule set"), (_(ruleset(id).name) for id in offered), offered.index(present[0].id))
        self._rules.activated.connect(self._show_rules)
        self._note = label(role="muted", wrap=True)
        self._points = counter(_("Army points"), int(MAGNA_ACIES_ARMIES.usual_points), 1, 2000)
        self._points.valueChanged.connect(self._size_for_points)
        self._width, self._depth = FigureField(_("Board width")), FigureField(_("Board depth"))
        self._fields = [
            frame(column(label(field.accessibleName(), "section"), field, spacing=2))
            for field in (self._points, self._width, self._depth)
        ]
        self._amend = button(_("A tournament's own changes…"), self._show_changes, "edit")
        self._changes = column()
        self._limits: dict[str, FigureField] = {}
        self._applied: dict[str, QCheckBox] = {}
        self._allowed: dict[Kind, QCheckBox] = {}
        sizes = row(*self._fields)
        for index in range(len(self._fields)):
            sizes.setStretch(index, 1)
        self.body.addLayout(column(self._rules, self._note, sizes, row(self._amend, None), self._changes))
        self._rules.setMinimumWidth(500)  # a minimum of the dialog's own would keep it from growing for the limits
        self._show_rules()

    @property
    def _base(self) -> Ruleset:
        return ruleset(self._offered[self._rules.currentIndex()])

    def _show_rules(self) -> None:
        base, (present, board) = self._base, self._present
        is_present, is_free, is_by_points = base.id == present.id, not base.limits.board, base.id == MAGNA_ACIES
        self._note.setText(_(base.note))
        shown = is_by_points, is_free or base.limits.largest_board, is_free
        for field, is_shown in zip(self._fields, shown, strict=True):
            field.setVisible(bool(is_shown))
        self._show_board(*(board if is_present else base.empty_table("").board))
        if is_by_points and not is_present:
            self._size_for_points()
        empty(self._changes)
        self._limits, self._applied, self._allowed = {}, {}, {}
        self._amend.setVisible(bool(base.adjustable))
        if is_present and present.overrides != NO_OVERRIDES:
            self._show_changes()
        self.adjustSize()

    def _show_board(self, width: float, depth: float) -> None:
        self._width.show_length(width, _SMALLEST_BOARD)
        self._depth.show_length(depth, _SMALLEST_BOARD)

    def _size_for_points(self) -> None:
        """MA-01"""
        ground = open_field(self._points.value())
        self._show_board(ground.width, ground.depth)

    def _show_changes(self) -> None:
        base = self._base
        rules = self._present[0] if self._present[0].id == base.id else base
        self._amend.hide()
        limits = QGridLayout()
        limits.setColumnMinimumWidth(1, 110)
        limits.setColumnStretch(0, 1)
        for line, name in enumerate(base.adjustable):
            about, value = ADJUSTABLE[name], getattr(rules.limits, name)
            self._limits[name] = field = FigureField(_(about.label))
            if about.unit is Unit.LENGTH:
                field.show_length(value, about.least, about.most)
            else:
                field.show_number(value, about.least, about.most, about.unit is Unit.COUNT)
            usual = _("usually {figure}").format(figure=about.written(getattr(base.limits, name)))
            for place, cell in enumerate((label(_(about.label)), field, label(usual, "muted"))):
                limits.addWidget(cell, line, place)
        for rule in base.checks:
            self._applied[rule] = _box(f"{rule}  {_(rules_by_id()[rule].title)}", rule in rules.checks)
        for kind in base.pieces:
            if kind is kind.family and kind is not Kind.CAMP:
                self._allowed[kind] = _box(kind.label, kind not in rules.overrides.banned)
        tabs = QTabWidget()
        tabs.addTab(scrolling(frame(limits)), _("Limits"))
        for title, boxes in ((_("Rules applied"), self._applied), (_("Kinds allowed"), self._allowed)):
            tabs.addTab(scrolling(frame(column(*boxes.values(), None, margin=10))), title)
        tabs.setMinimumSize(limits.sizeHint().width() + _SCROLL_BAR, 340)
        self._changes.addWidget(tabs)
        if self.isVisible():  # or it would grow off the foot of a small screen
            self.resize(self.width(), self.height() + tabs.minimumHeight())
            self.move(self.x(), max(self.screen().availableGeometry().top(), self.y() - tabs.minimumHeight() // 2))

    def _overrides(self) -> Overrides:
        usual = self._base.limits
        return Overrides(
            tuple((name, field.figure) for name, field in self._limits.items() if field.figure != getattr(usual, name)),
            tuple(rule for rule, box in self._applied.items() if not box.isChecked()),
            tuple(kind for kind, box in self._allowed.items() if not box.isChecked()),
        )

    def confirm(self) -> None:
        def choose() -> None:
            rules, width = amended(self._base.id, self._overrides()), self._width.figure
            self._chosen(
                rules, rules.nearest_board((width, width)) if rules.limits.board else (width, self._depth.figure)
            )

        self.conclude(choose)


def _box(text: str, is_checked: bool) -> QCheckBox:
    box = QCheckBox(caption(text))
    box.setChecked(is_checked)
    return box
