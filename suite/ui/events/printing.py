"""Chooses what goes into the umpire's pack."""

from functools import partial

from PySide6.QtWidgets import QCheckBox

from suite.engine.text import N_, _
from suite.events.event import Event
from suite.reports.event import Part, pack_pdf
from suite.ui.desk import Desk, Export
from suite.ui.parts import DeskDialog
from suite.ui.waiting import wait_for
from suite.ui.widgets import column, combo

_PARTS = {
    Part.CHECKLISTS: N_("A checklist for each topography"),
    Part.RULINGS: N_("The event's rulings"),
    Part.PLANS: N_("A scale plan of each table"),
    Part.OUTLINES: N_("Outlines at full size, to cut from felt (about 8 sheets a table)"),
}


class PackDialog(DeskDialog):
    def __init__(self, desk: Desk, event: Event) -> None:
        super().__init__(desk, _("Print the umpire's pack"), _("Make the PDF"))
        self._event = event
        self._parts = {part: QCheckBox(_(words)) for part, words in _PARTS.items()}
        for box in self._parts.values():
            box.setChecked(True)
        rounds = (_("The tables of round {number}").format(number=number + 1) for number in range(len(event.rounds)))
        self._rounds = combo(_("Rounds"), (_("The tables of every round"), *rounds))
        self.body.addLayout(column(*self._parts.values(), self._rounds))

    def confirm(self) -> None:
        desk, event, chosen = self.desk, self._event, self._rounds.currentIndex()
        if not (parts := [part for part, box in self._parts.items() if box.isChecked()]):
            self.problem.setText(_("Choose something to print."))
            return
        self.accept()
        job = partial(
            pack_pdf, event, parts, [chosen - 1] if chosen else range(len(event.rounds)), desk.preferences.paper
        )
        wait_for(
            desk,
            _("Making the pack"),
            job,
            lambda data: desk.export(event.name, Export(_("Pack"), ".pdf", lambda: data)),
        )
