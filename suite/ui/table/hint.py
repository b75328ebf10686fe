"""The Hint button, and the plan that it brings."""

from PySide6.QtWidgets import QApplication, QWidget

from suite.engine.game import Refusal
from suite.engine.text import _, ngettext
from suite.players.playing import in_words
from suite.ui.computer.opponent import decision_of
from suite.ui.table.battle import Battle
from suite.ui.table.piece_panel import in_lines
from suite.ui.widgets import button, column, empty, label, row

_MOST_LINES = 3
_ROOM = 270  # for a line of buttons


class Hint(QWidget):
    def __init__(self, battle: Battle) -> None:
        super().__init__()
        self._battle, self._lines = battle, column(spacing=3)
        self.setLayout(self._lines)
        battle.adviser.changed.connect(self.refresh)
        self.hide()

    def refresh(self) -> None:
        battle, plan = self._battle, self._battle.adviser.plan
        if self.isAncestorOf(QApplication.focusWidget() or self.window()):
            self.setFocus()  # the button that had it is about to go
        empty(self._lines)
        self.setVisible(bool(plan) or battle.adviser.is_thinking)
        battle.foretold.emit(battle.game.foresee(battle.view, plan[0]) if plan else None)
        if not plan:
            self._lines.addWidget(label(_("Thinking…"), "muted"))
            return
        steps = in_words(decision_of(battle.match, battle.seat), plan)
        self._lines.addWidget(label(_("The veteran would play it so"), "section"))
        for place, step in enumerate(steps[:_MOST_LINES]):
            self._lines.addWidget(label(step.text, "muted" if place else "strong", True))
        if more := len(steps[_MOST_LINES:]):
            text = ngettext("and {count} more step", "and {count} more steps", more)
            self._lines.addWidget(label(text.format(count=more), "muted"))
        takes = [button(_("Take this step") if steps[1:] else _("Do that"), lambda: self._follow(1))]
        if steps[1:]:
            takes.append(button(_("Take all"), lambda: self._follow(len(steps))))
        dismiss = button(_("Dismiss"), battle.adviser.forget, role="link")
        for line in in_lines([*takes, dismiss], _ROOM):
            self._lines.addLayout(
                row(*line[:-1], None, dismiss, spacing=4) if dismiss in line else row(*line, spacing=4)
            )

    def _follow(self, steps: int) -> None:
        """What is left of the plan stays on offer, for as long as it is the same player's to play."""
        battle, plan, seat = self._battle, self._battle.adviser.plan, self._battle.seat

        def can_go_on() -> bool:
            return bool(plan) and battle.seat == seat and not isinstance(battle.check(plan[0]), Refusal)

        while steps and can_go_on() and battle.act(plan[0]):
            plan, steps = plan[1:], steps - 1
        if can_go_on():
            battle.adviser.offer(plan)
