"""The campaign replayed on its map, turn by turn, and exported as a story."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QScrollArea, QSlider, QWidget

from suite.campaign import words
from suite.campaign.annals import Annal, Fight
from suite.campaign.chronicle import edition
from suite.drawing.campaign_map import map_bounds, paint_map
from suite.drawing.campaign_position import paint_annal
from suite.engine.errors import CastrumError
from suite.engine.files import write_whole
from suite.engine.text import _
from suite.reports.chronicle.booklet import chronicle_pdf
from suite.reports.chronicle.web import chronicle_html
from suite.ui.campaign import pieces
from suite.ui.campaign.chair import Chair
from suite.ui.canvas import Canvas, Layer
from suite.ui.desk import FileKind
from suite.ui.waiting import Progress, wait_for
from suite.ui.widgets import Dialog, button, column, combo, frame, label, row, set_look, tool_button

_PACE = 1800  # milliseconds a turn


class ChronicleDialog(Dialog):
    def __init__(self, parent: QWidget, chair: Chair) -> None:
        super().__init__(parent, _("Chronicle"))
        self._chair, self._readers = chair, chair.readers
        self.chronicle = chair.chronicle(self._readers[0])
        self._reader = combo(_("Told"), (edition(chair.view, reader) for reader in self._readers))
        self._reader.setMinimumContentsLength(24)
        self._reader.activated.connect(self._change_reader)
        self.map, chart = Canvas(), chair.view.tables.map
        self.map.setAccessibleName(_("Campaign map"))
        self._layer = Layer(map_bounds(chart), self._paint_turn)
        self.map.scene().addItem(self._layer)
        self.map.set_subject(map_bounds(chart))
        self.map.set_backdrop(paint_map, chart)
        self._story = QScrollArea(widgetResizable=True)
        self._story.setAccessibleName(_("The story of the turn"))
        self._story.setFixedWidth(370)
        self.turn = QSlider(Qt.Orientation.Horizontal)
        self.turn.setRange(0, max(len(self.chronicle.annals) - 1, 0))
        self.turn.setPageStep(1)
        self.turn.setAccessibleName(_("Turn shown"))
        self.turn.valueChanged.connect(self._show_turn)
        self._player = QTimer(self, interval=_PACE)
        self._player.timeout.connect(self._play_on)
        self._play = button(_("Play back"), self._play_or_pause)
        self._play.setEnabled(self.turn.maximum() > 0)
        earlier = tool_button("back", _("The turn before"), lambda: self._step(-1))
        later = tool_button("forward", _("The next turn"), lambda: self._step(1))
        stage = column(self.map, row(self._play, earlier, self.turn, later))
        stage.setStretch(0, 1)
        self.body.addLayout(row(stage, self._story, spacing=12))
        pdf = button(_("Export as PDF…"), self._export_pdf, "print")
        page = button(_("Export as a web page…"), self._export_html, "export")
        for place, control in enumerate((self._reader, pdf, page)):
            self.buttons.insertWidget(place, control)
        self.resize(parent.window().size() * 0.94)
        self.turn.setFocus()
        self._show_turn()

    @property
    def _annal(self) -> Annal | None:
        return self.chronicle.annals[self.turn.value()] if self.chronicle.annals else None

    def _change_reader(self, place: int) -> None:
        self.chronicle = self._chair.chronicle(self._readers[place])
        self._show_turn()

    # Replaying

    def _step(self, by: int) -> None:
        self._set_playing(False)
        self.turn.setValue(self.turn.value() + by)

    def _play_or_pause(self) -> None:
        if not self._player.isActive() and self.turn.value() == self.turn.maximum():
            self.turn.setValue(0)
        self._set_playing(not self._player.isActive())

    def _play_on(self) -> None:
        self.turn.setValue(self.turn.value() + 1)
        self._set_playing(self.turn.value() < self.turn.maximum())

    def _set_playing(self, is_playing: bool) -> None:
        self._play.setText(_("Pause") if is_playing else _("Play back"))
        if is_playing:
            self._player.start()
        else:
            self._player.stop()

    def _paint_turn(self, painter: QPainter) -> None:
        if annal := self._annal:
            paint_annal(painter, self.chronicle.view, annal)

    def _show_turn(self) -> None:
        self._layer.update()
        chronicle, annal, lines = self.chronicle, self._annal, column(margin=8, spacing=6)
        if annal is None:
            lines.addWidget(label(_("The story begins when both sides have sealed their armies."), "muted", True))
        else:
            lines.addWidget(label(f"{words.turn_name(annal.turn)} · {chronicle.score(annal)}", "section", True))
            lines.addWidget(label(chronicle.headline(annal), "heading", wrap=True))
            for fight in annal.fights:
                lines.addWidget(self._battle(fight))
            for passage in chronicle.passages(annal):
                if passage.heading:
                    lines.addWidget(label(passage.heading, "strong", wrap=True))
                lines.addWidget(label(" ".join(str(event.text) for event in passage.events), wrap=True))
        lines.addStretch(1)
        self._story.setWidget(frame(lines))

    def _battle(self, fight: Fight) -> QWidget:
        chronicle, tables = self.chronicle, self.chronicle.view.tables
        title = f"{chronicle.title(fight)} · {chronicle.field(fight)}"
        lines = column(label(title, "strong", wrap=True), margin=8, spacing=2)
        for each in fight.combatants:
            top = row(
                pieces.emblem(tables, each.side, 22),
                label(f"{each.name} · {chronicle.fortune(fight, each)}", wrap=True),
            )
            top.setStretch(1, 1)
            lines.addLayout(top)
            lines.addWidget(pieces.blocks(tables, each.side, each.force))
            lines.addWidget(label(chronicle.toll(each), "muted", wrap=True))
        return frame(lines, "card")

    # Exporting

    def _export_pdf(self) -> None:
        paper = self._chair.desk.preferences.paper
        self._export(_("Chronicle as PDF"), ".pdf", partial(chronicle_pdf, self.chronicle, paper))

    def _export_html(self) -> None:
        self._export(_("Chronicle as a web page"), ".html", partial(chronicle_html, self.chronicle))

    def _export(self, kind: str, suffix: str, make: Callable[[Progress], bytes]) -> None:
        desk, name = self._chair.desk, f"{self.chronicle.edition}, {self.chronicle.name}"
        self._set_playing(False)
        self.problem.clear()
        if path := desk.ask_where_to_save(desk.suggestion(name, suffix), FileKind(kind, suffix)):
            wait_for(desk, kind, make, partial(self._save, path), self)

    def _save(self, path: Path, contents: bytes) -> None:
        # The window's own messages are behind this dialog.
        try:
            write_whole(path, contents)
        except CastrumError as error:
            self._say(str(error), "error")
        else:
            self._chair.desk.saved(path)
            self._say(_("Saved {file}").format(file=path.name), "muted")

    def _say(self, text: str, role: str) -> None:
        self.problem.setText(text)
        set_look(self.problem, "role", role)
