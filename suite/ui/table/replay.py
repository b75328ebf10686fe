"""The slider that goes through a battle, and the button that plays it through."""

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSlider, QWidget

from suite.engine.text import _
from suite.ui.computer.opponent import pace
from suite.ui.table.battle import Battle
from suite.ui.widgets import button, row


class ReplayBar(QWidget):
    def __init__(self, battle: Battle) -> None:
        super().__init__()
        self._battle, self.slider = battle, QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(_("Replay"))
        self.slider.valueChanged.connect(lambda place: battle.replay(battle.match.line()[place].number))
        self._beat = QTimer(self)
        self._beat.timeout.connect(lambda: self.slider.setValue(self.slider.value() + 1))
        self._play = button("", self._toggle, role="link")
        self._play.setMinimumWidth(110)
        self.setLayout(row(self._play, self.slider, margin=4))

    def _toggle(self) -> None:
        if self._beat.isActive():
            self._beat.stop()
        else:
            if self._battle.replaying is None:
                self.slider.setValue(0)
            self._beat.start(pace(self._battle.desk) // 2)
        self.refresh()

    def refresh(self) -> None:
        line, replaying = [step.number for step in self._battle.match.line()], self._battle.replaying
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(len(line) - 1)
            self.slider.setValue(len(line) - 1 if replaying is None else line.index(replaying))
        if replaying is None:
            self._beat.stop()
        self._play.setText(_("Stop the replay") if self._beat.isActive() else _("Play the replay"))

    def hideEvent(self, event: QHideEvent) -> None:
        self._beat.stop()
