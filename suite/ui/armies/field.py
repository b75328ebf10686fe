"""The army drawn up on the grass, one command above another."""

from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QLineEdit, QScrollArea, QWidget

from suite.armies import editing, wording
from suite.armies.roster import CHIEF, Roster
from suite.drawing.style import saved
from suite.drawing.troops import GRASS, STANDARD, paint_army, paint_grass, paint_symbol
from suite.engine.documents import MAX_NAME_LENGTH
from suite.engine.text import _
from suite.ui.armies.formation import Formation
from suite.ui.armies.troop_rows import Edit
from suite.ui.parts import Flow, Picture
from suite.ui.theme import DARK, theme
from suite.ui.widgets import column, frame, label, row, set_look, tool_button, tooltip

_NIGHT_GRASS = QColor("#3d432e")
_LAYOUT_MS = 30


def _grass() -> QColor:
    return _NIGHT_GRASS if theme() is DARK else GRASS


class _Ground(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.hint = ""
        self.flow = Flow(8)
        self.setLayout(self.flow)
        self.setMinimumHeight(84)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_grass(painter, QRectF(event.rect()), _grass())
            if not self.flow.count():
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.hint)


class Parade(QWidget):
    """For a game without formations: the army as it will look on the table."""

    def __init__(self, if_empty: str) -> None:
        super().__init__()
        self._if_empty = if_empty
        self._roster: Roster | None = None
        self.setMinimumSize(240, 120)

    def show_roster(self, roster: Roster) -> None:
        self._roster = roster
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room, outline = QRectF(self.rect()), QPainterPath()
        outline.addRoundedRect(room, 7, 7)
        with QPainter(self) as painter, saved(painter):
            painter.setClipPath(outline)
            paint_grass(painter, room, _grass())
            if self._roster and self._roster.pieces:
                paint_army(painter, room, self._roster, captions=True, largest=2.2, ink=QColor(theme().text))
            else:
                painter.drawText(room, Qt.AlignmentFlag.AlignCenter, self._if_empty)


class Command(QFrame):
    """A commander and the ground on which his formations stand."""

    def __init__(self, is_chief: bool, edit: Edit) -> None:
        super().__init__()
        self.commander, self._colour, self._edit = CHIEF, "", edit
        self.setProperty("role", "card")
        self.ground, self._strength = _Ground(), label(role="muted")
        self._standard = Picture(26, 26, lambda painter, rect: paint_symbol(painter, rect, STANDARD, self._colour))
        header = row(self._standard)
        header.setContentsMargins(6, 4, 8, 4)
        self.name_field = None if is_chief else self._make_name_field()
        header.addWidget(self.name_field or label(wording.commander(CHIEF), "heading"), 1)
        header.addWidget(self._strength)
        if is_chief:
            self.ground.hint = _("Press Add beside a troop to raise a formation.")
        else:
            self.ground.hint = _("Drag formations here, or use the menu on a formation.")
            header.addWidget(tool_button("delete", _("Remove the subordinate"), self._remove, 16))
        layout = column(header, self.ground, spacing=0)
        layout.setContentsMargins(2, 0, 2, 2)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def _make_name_field(self) -> QLineEdit:
        field = QLineEdit()
        field.setProperty("role", "name")
        field.setStyleSheet("font-size: 13pt; padding: 0")
        field.setAccessibleName(_("Subordinate's name"))
        field.setToolTip(tooltip(_("Click to rename him")))
        field.setMaxLength(MAX_NAME_LENGTH)
        field.editingFinished.connect(self.finish_naming)
        return field

    def show_command(self, roster: Roster, commander: str) -> None:
        if self.name_field and (commander != self.commander or not self.name_field.isModified()):
            self.name_field.setText(commander)
            self.name_field.setCursorPosition(0)
        self.commander, self._colour = commander, roster.army_list.colour
        self.setAccessibleName(wording.commander(commander))
        pieces = roster.rules.pieces(sum(entry.count for entry in roster.command(commander).values()))
        self._strength.setText(f"{pieces} · {wording.points(roster.command_cost(commander))}")
        self.update()

    def start_naming(self) -> None:
        if self.name_field:
            self.show()
            self.name_field.setFocus()
            self.name_field.selectAll()

    def abandon_naming(self) -> None:
        if self.name_field:
            self.name_field.setModified(False)

    def finish_naming(self) -> None:
        if self.name_field and self.name_field.isModified():
            name = self.name_field.text()
            self.name_field.setText(self.commander)  # and so it stays if the name is refused
            self._edit(_("Rename a subordinate"), partial(editing.rename_subordinate, old=self.commander, new=name))

    def _remove(self) -> None:
        what = _("Remove {name}").format(name=self.commander)
        self._edit(what, lambda roster: editing.remove_subordinate(roster, self.commander))


class Field(QScrollArea):
    def __init__(self, edit: Edit) -> None:
        super().__init__()
        self._edit = edit
        self.commands: list[Command] = []
        self.formations: list[Formation] = []
        self._stack = column(spacing=8)
        self.setWidgetResizable(True)
        self.setWidget(frame(self._stack))
        self._ghost = QLabel(self.viewport())
        self._ghost.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._ghost.hide()

    def show_roster(self, roster: Roster) -> None:
        commanders = (CHIEF, *roster.subordinates)
        while len(self.commands) < len(commanders):
            self.commands.append(Command(not self.commands, self._edit))
            self._stack.addWidget(self.commands[-1])
        while len(self.formations) < len(roster.entries):
            self.formations.append(formation := Formation(len(self.formations), roster, self._edit))
            formation.dragged.connect(partial(self._drag, formation))
            formation.dropped.connect(partial(self._drop, formation))
        for command in self.commands[len(commanders) :]:
            command.abandon_naming()
        spare = [*self.formations[len(roster.entries) :], *self.commands[len(commanders) :]]
        del self.formations[len(roster.entries) :], self.commands[len(commanders) :]
        for formation in self.formations:
            formation.show_roster(roster)
        for command, commander in zip(self.commands, commanders, strict=True):
            command.show_command(roster, commander)
            self._stack.setStretchFactor(command, int(command is self.commands[-1]))
            self._stand(command, [self.formations[place] for place in roster.command(commander)])
        for widget in spare:
            widget.hide()
            widget.deleteLater()

    def _stand(self, command: Command, formations: list[Formation]) -> None:
        flow = command.ground.flow
        flow.setEnabled(False)  # or showing each formation would lay out all the others again
        while flow.takeAt(0):
            pass
        for formation in formations:
            flow.addWidget(formation)
            formation.show()
        flow.setEnabled(True)
        flow.invalidate()

    def finish_naming(self) -> None:
        for command in self.commands:
            command.finish_naming()

    def reveal(self, widget: QWidget) -> None:
        """Scrolls to it once it has been laid out."""
        QTimer.singleShot(_LAYOUT_MS, widget, lambda: self.ensureWidgetVisible(widget))

    def _command_at(self, on_screen: QPoint) -> Command | None:
        if not self.viewport().rect().contains(self.viewport().mapFromGlobal(on_screen)):
            return None
        return next((each for each in self.commands if each.rect().contains(each.mapFromGlobal(on_screen))), None)

    def _drag(self, formation: Formation, on_screen: QPoint) -> None:
        if self._ghost.isHidden():
            self._ghost.setPixmap(formation.portrait())
            self._ghost.adjustSize()
            self._ghost.show()
            self._ghost.raise_()
        at = self.viewport().mapFromGlobal(on_screen)
        self.ensureVisible(0, at.y() + self.verticalScrollBar().value(), 0, 30)
        self._ghost.move(at - self._ghost.rect().center())
        self._light(self._command_at(on_screen))

    def _drop(self, formation: Formation, on_screen: QPoint) -> None:
        self._ghost.hide()
        self._light(None)
        self.finish_naming()
        if (command := self._command_at(on_screen)) and command.commander != formation.entry.command:
            formation.put_under(command.commander)

    def _light(self, target: Command | None) -> None:
        for command in self.commands:
            set_look(command, "chosen", command is target)
