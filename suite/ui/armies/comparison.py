"""Two armies side by side."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from suite.armies.roster import Roster
from suite.armies.roster_file import roster_from_text
from suite.armies.sharing import compared
from suite.catalogue import ARMY_RULES
from suite.engine.errors import CastrumError
from suite.engine.text import _
from suite.ui.armies.field import Parade
from suite.ui.desk import Desk
from suite.ui.parts import DeskDialog, ShortLabel
from suite.ui.pickers import picker
from suite.ui.shelves import ROSTERS
from suite.ui.widgets import column, empty, frame, label, row, scrolling


class Comparison(DeskDialog):
    def __init__(self, desk: Desk, roster: Roster, item_id: int | None) -> None:
        super().__init__(desk, _("Compare armies"))
        self._roster = roster
        self._others = [item for item in desk.library.items(ROSTERS.kind) if item.id != item_id]
        self._others.sort(key=lambda item: roster.army_list.title not in item.summary)
        if not self._others:
            self.body.addWidget(label(_("There is no other army yet. Duplicate this one and change the copy.")))
            return
        choice = picker(_("The other army"), (f"{item.name} · {item.summary}" for item in self._others))
        choice.currentIndexChanged.connect(self._compare)
        own, self._parade, self._grid = Parade(_("No troops yet.")), Parade(_("No troops yet.")), QGridLayout()
        own.show_roster(roster)
        name = ShortLabel(roster.name, "heading")
        name.setFixedHeight(choice.sizeHint().height())
        sides = row(column(name, own), column(choice, self._parade), spacing=12)
        for across in (0, 1):
            sides.setStretch(across, 1)
        self.body.addLayout(sides, 2)
        self.body.addWidget(scrolling(frame(column(self._grid, None))), 3)
        self.resize(900, 660)
        self._compare(0)

    def _compare(self, at: int) -> None:
        empty(self._grid)
        try:
            other = roster_from_text(self.desk.library.body(self._others[at].id), ARMY_RULES)
        except CastrumError as error:
            self.problem.setText(str(error))
            return
        self.problem.clear()
        self._parade.show_roster(other)
        lines = [(("", self._roster.name, other.name, _("Difference")), "section")]
        for each in compared(self._roster, other):
            lines.append(((each.subject, each.first, each.second, each.change), "strong" * (each.first != each.second)))
        for down, (cells, role) in enumerate(lines):
            for across, text in enumerate(cells):
                self._grid.addWidget(label(text, role, wrap=True), down, across, Qt.AlignmentFlag.AlignTop)
                self._grid.setColumnStretch(across, 1 if across == 3 else 3)
