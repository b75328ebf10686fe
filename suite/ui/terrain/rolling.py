"""Leads two players through rolling for a Warmaster Ancients battlefield."""

import secrets

from PySide6.QtWidgets import QWidget

from suite.engine.text import _
from suite.terrain import rolling
from suite.terrain.rolling import FACES, Rolling
from suite.terrain.ruleset import WARMASTER
from suite.ui.desk import Desk
from suite.ui.findings import rule_link
from suite.ui.table.sheets import SheetsDialog, keep_house_values, own_house_values
from suite.ui.terrain.editor import Editor, Tool
from suite.ui.widgets import button, column, combo, frame, label, row

_TABLES = f"{WARMASTER} battlefields"


class RollingCard(QWidget):
    def __init__(self, editor: Editor, desk: Desk) -> None:
        super().__init__()
        self._editor, self._desk = editor, desk
        self._rolling: Rolling | None = None  # until the battlefield is rolled
        self._result, self._asked, self._flaw = (
            label(role="muted", wrap=True),
            label(wrap=True),
            label(role="error", wrap=True),
        )
        self._die = combo(_("Die"), [_("Castrum rolls"), *(_("I rolled {face}").format(face=face) for face in FACES)])
        self._roll, self._stop = (
            button(_("Roll"), self._take_roll, "dice", "primary"),
            button(_("Stop"), self._take_stop),
        )
        self._again = button(_("Start again"), self.forget, role="link")
        title = row(label(_("Roll for terrain"), "strong"), None, rule_link("WMA-60"), rule_link("WMA-61"), spacing=4)
        links = row(button(_("House tables…"), self._edit_tables, role="link"), None, self._again)
        parts = title, self._result, self._asked, self._flaw, self._die, row(self._roll, self._stop), links
        self.setLayout(column(frame(column(*parts, margin=8, spacing=6), "card")))
        self.hide()

    def forget(self) -> None:
        self._rolling = None
        self._result.clear()
        self.refresh()

    def refresh(self) -> None:
        editor = self._editor
        self.setVisible(editor.layout.rules == WARMASTER and not editor.proposal)
        state = self._rolling and self._rolling.on(editor.layout)
        editor.halves = dict(state.rolled) if state else {}
        flaw = state.flaw(editor.shown) if state else ""
        self._asked.setText(_question(state, bool(editor.layout.features)))
        self._flaw.setText(flaw)
        for line in (self._flaw, self._result):
            line.setVisible(bool(line.text()))
        for control in (self._die, self._roll, self._stop):
            control.setVisible(not (state and state.is_over))
        self._roll.setEnabled(not flaw)
        self._stop.setEnabled(bool(state and state.may_stop and not flaw))
        self._again.setVisible(state is not None)

    def _tables(self) -> rolling.DiceTables:
        return rolling.dice_tables(own_house_values(self._desk.library, _TABLES))

    def _take_roll(self) -> None:
        editor, face = self._editor, self._die.currentIndex() or secrets.choice(FACES)
        self._die.setCurrentIndex(0)
        editor.take_up(Tool.SELECT)
        if self._rolling is None:
            self._rolling, table = Rolling(), rolling.battlefield(editor.layout, self._tables(), face)
            name = editor.rules.topographies[table.topography].label
            editor.replace_table(table, _("Roll the battlefield"))
        else:
            state = self._rolling.on(editor.layout)
            piece = rolling.feature(editor.layout, self._tables(), face, state.is_souths_turn)
            if not editor.put(piece, None, _("Add {piece}")):
                return
            self._rolling, name = state.with_feature(piece.id), piece.label
        self._result.setText(_("The die shows {face}: {result}.").format(face=face, result=name))
        self.refresh()
        editor.select(editor.selected)  # so that the table shades the other half

    def _take_stop(self) -> None:
        if self._rolling:
            self._rolling = self._rolling.on(self._editor.layout).stopped()
            self._result.clear()
            self.refresh()

    def _edit_tables(self) -> None:
        library = self._desk.library
        SheetsDialog(
            self.window(),
            _("House tables"),
            [rolling.sheet(self._tables())],
            lambda changes: keep_house_values(library, _TABLES, own_house_values(library, _TABLES) | changes),
        ).open()


def _question(state: Rolling | None, has_pieces: bool) -> str:
    if state is None:
        return (
            _("Roll for the kind of battlefield. This clears the table.")
            if has_pieces
            else _("Roll for the kind of battlefield.")
        )
    if state.is_over:
        return _("The battlefield is laid.")
    player = _("South") if state.is_souths_turn else _("North")
    if state.stopped_at is not None:
        return _("The other player has stopped. {player} may roll one last feature.").format(player=player)
    text = _("{player} rolls a feature, or stops.") if state.may_stop else _("{player} rolls a feature.")
    advice = _("Drag each piece to its place in its player's half.")
    return " ".join([text.format(player=player), *[advice] * bool(state.rolled)])
