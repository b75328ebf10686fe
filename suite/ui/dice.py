"""Asks for the dice that the players threw, or the card that they drew."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QKeySequence, QPixmap, QShortcut
from PySide6.QtWidgets import QGridLayout, QToolButton, QWidget

from suite.drawing.dice import face_name, paint_face
from suite.engine.dice import DRAW, RollRequest
from suite.engine.text import _, ngettext
from suite.games.yankees_rebels.dice import CHIT
from suite.ui.icons import painted
from suite.ui.widgets import button, column, combo, label, row, tooltip

_ROOM = 280  # for a line of buttons


def face_pixmap(die: str, face: str) -> QPixmap:
    return painted(lambda painter, rect: paint_face(painter, rect.adjusted(3, 3, -3, -3), die, face))


class DiceEntry(QWidget):
    """`give` takes the faces, or None to have them rolled. `names` are for cards and chits."""

    def __init__(
        self,
        request: RollRequest,
        give: Callable[[Sequence[str] | None], object],
        retype: Callable[[], object] | None,
        names: Mapping[str, object],
    ) -> None:
        super().__init__()
        self._request, self._names = request, names
        self._faces: list[str] = []
        self._body, self._thrown = column(spacing=6), label(role="strong", wrap=True)
        self._enter = button(_("Enter"), lambda: give(self._faces), role="primary")
        is_draw = request.die.id in (DRAW, CHIT)
        for_me = button(_("Draw for me") if is_draw else _("Roll for me"), partial(give, None), "dice")
        buttons = [self._enter]
        if request.die.id == DRAW:
            self._ask_for_a_card()
        else:
            self._ask_for_faces()
            buttons.insert(0, button(_("Clear"), partial(self._show_faces, [])))
        if sum(each.sizeHint().width() + 8 for each in (for_me, *buttons)) <= _ROOM:
            self._body.addLayout(row(for_me, None, *buttons))
        else:
            self._body.addLayout(column(row(None, *buttons), for_me, spacing=6))
        if retype:
            self._body.addLayout(row(button(_("Enter the last roll again"), retype, role="link"), None))
        self._enter_key = QShortcut(self)
        self._enter_key.setKeys([QKeySequence("Return"), QKeySequence("Enter")])
        self._enter_key.activated.connect(self._enter.click)
        QShortcut(QKeySequence("Backspace"), self).activated.connect(lambda: self._show_faces(self._faces[:-1]))
        self.setLayout(self._body)
        self._show_faces([])

    def _name(self, face: str) -> str:
        return str(self._names.get(face) or face_name(face))

    def _ask_for_a_card(self) -> None:
        cards = sorted(self._request.die.faces, key=self._name)
        field = combo(_("The card drawn"), map(self._name, cards), -1)
        field.setPlaceholderText(_("Which card was drawn?"))
        field.activated.connect(lambda place: self._show_faces([cards[place]]))
        self._body.addWidget(field)

    def _ask_for_faces(self) -> None:
        count, die, faces = self._request.count, self._request.die, QGridLayout()
        faces.setSpacing(2)
        kinds = dict.fromkeys(die.faces)  # a symbol may be on several faces
        hint = ngettext(
            "Throw {count} die and click what came up, or press 1 to {last}.",
            "Throw {count} dice and click what came up, or press 1 to {last}.",
            count,
        )
        for key, face in enumerate(kinds, 1):
            choice = QToolButton()
            choice.setIcon(QIcon(face_pixmap(die.id, face)))
            choice.setIconSize(QSize(38, 38))
            choice.setAccessibleName(self._name(face))
            choice.setToolTip(tooltip(f"{self._name(face)} ({key})" if key < 10 else self._name(face)))
            choice.clicked.connect(partial(self._add, face))
            if key < 10:  # not the button's own shortcut, which takes two quick presses for one
                QShortcut(QKeySequence(str(key)), self).activated.connect(choice.click)
            faces.addWidget(choice, *divmod(key - 1, 6))
        advice = _("Click the chit that was drawn.") if die.id == CHIT else hint.format(count=count, last=len(kinds))
        self._body.addWidget(label(advice, "muted", wrap=True))
        self._body.addLayout(faces)
        self._body.addWidget(self._thrown)

    def _add(self, face: str) -> None:
        self._show_faces([*self._faces, face][-self._request.count :])

    def _show_faces(self, faces: list[str]) -> None:
        self._faces = list(faces)
        self._thrown.setText(", ".join([*map(self._name, faces)] + ["?"] * (self._request.count - len(faces))))
        self._enter.setEnabled(len(faces) == self._request.count)
        self._enter_key.setEnabled(self._enter.isEnabled())  # until then it presses the button that has the focus
