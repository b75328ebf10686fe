"""Choosing who plays a seat, and watching the computer play it."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from suite.engine.match import Match
from suite.engine.phrases import Phrase, say, series, term
from suite.engine.text import N_, _
from suite.ui.computer.opponent import PACES, Opponent
from suite.ui.widgets import Dialog, button, column, combo, label, row, tooltip

PERSON = ""
LEVELS = {PERSON: N_("A person"), "novice": N_("Computer, novice"), "veteran": N_("Computer, veteran")}


def player_combo(name: str, chosen: str = PERSON) -> QComboBox:
    field = combo(name, map(_, LEVELS.values()), list(LEVELS).index(chosen))
    field.setMinimumContentsLength(16)
    return field


def computers_of(fields: Mapping[str, QComboBox]) -> dict[str, str]:
    return {seat: level for seat, field in fields.items() if (level := list(LEVELS)[field.currentIndex()])}


class PlayersDialog(Dialog):
    """Hands seats to the computer, or takes them back. `accepted` comes once the match has been changed."""

    def __init__(self, parent: QWidget, match: Match[Any, Any, Any, Any], names: Mapping[str, Phrase | str]) -> None:
        super().__init__(parent, _("Who plays?"), _("Apply"))
        self._match, self._names, form = match, names, QFormLayout()
        self._fields = {
            seat: player_combo(str(name), match.computers.get(seat, PERSON)) for seat, name in names.items()
        }
        for field in self._fields.values():
            form.addRow(label(field.accessibleName()), field)
        self.body.addLayout(form)
        self.body.addWidget(label(_("A change is written in the log."), "muted"))

    def confirm(self) -> None:
        match, wanted = self._match, computers_of(self._fields)
        changes = series(
            say("{side}: {player}", side=name, player=term(LEVELS[wanted.get(seat, PERSON)]))
            for seat, name in self._names.items()
            if wanted.get(seat) != match.computers.get(seat)
        )
        if wanted == match.computers:
            self.reject()
        else:
            self.conclude(partial(match.set_computers, wanted, say("A change of players. {changes}.", changes=changes)))


class ComputerStrip(QWidget):
    """It stays while the computer plays, so that its buttons hold still under the pointer."""

    def __init__(self, opponent: Opponent) -> None:
        super().__init__()
        self._opponent, preferences = opponent, opponent.desk.preferences
        self._words = label(wrap=True)
        self._pause = button(_("Pause"), lambda: opponent.pause(not opponent.is_paused))
        self._skip = button(_("Skip"), opponent.skip)
        self._skip.setToolTip(tooltip(_("Go straight to the next question for a person")))
        paces = list(PACES)
        pace = combo(_("Pace"), (_(name) for name, _delay in PACES.values()))
        pace.setCurrentIndex(paces.index(preferences.pace if preferences.pace in PACES else "steady"))
        pace.setMinimumContentsLength(6)
        pace.activated.connect(lambda place: setattr(preferences, "pace", paces[place]))
        self.setLayout(column(self._words, row(pace, self._pause, self._skip, spacing=4), spacing=6))
        opponent.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        opponent = self._opponent
        doing = _("The computer is thinking…") if opponent.is_thinking else _("The computer is moving…")
        self._words.setText(_("The computer is paused.") if opponent.is_paused else doing)
        self._pause.setText(_("Go on") if opponent.is_paused else _("Pause"))
        self._skip.setEnabled(not (opponent.is_paused or opponent.is_skipping))
