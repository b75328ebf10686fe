"""Asks for the dice that the players threw, or the card that they drew."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QKeySequence, QShortcut
from PySide6.QtWidgets import QToolButton

from suite.campaign import words
from suite.engine.dice import DRAW, RollRequest
from suite.engine.text import _, ngettext
from suite.ui.campaign.chair import Chair
from suite.ui.campaign.forms import Card
from suite.ui.campaign.pieces import face_pixmap
from suite.ui.widgets import button, combo, label, row, tooltip


class DiceCard(Card):
    def __init__(self, chair: Chair, request: RollRequest) -> None:
        super().__init__(chair.view.tables, request.seat, request.reason)
        self._request = request
        self._faces: list[str] = []
        self._enter = button(_("Enter"), lambda: chair.give_faces(self._faces), role="primary")
        is_draw = request.die.id == DRAW
        automatic = button(_("Draw for me") if is_draw else _("Roll for me"), partial(chair.give_faces, None), "dice")
        self._buttons = row(automatic, None, self._enter)
        if is_draw:
            self._ask_for_a_card(chair)
        else:
            self._ask_for_faces()
        self.body.addLayout(self._buttons)

    def _ask_for_a_card(self, chair: Chair) -> None:
        cards = [card for card in chair.view.tables.naval_cards if card.id in self._request.die.faces]
        field = combo(_("The card drawn"), (_(card.name) for card in cards), -1)
        field.setPlaceholderText(_("Which card was drawn?"))

        def chosen(place: int) -> None:
            self._faces = [cards[place].id]
            self._enter.setEnabled(True)

        field.activated.connect(chosen)
        self._enter.setEnabled(False)
        self.body.addWidget(field)

    def _ask_for_faces(self) -> None:
        count, die = self._request.count, self._request.die
        hint = ngettext(
            "Throw {count} die and click what came up, or press 1 to 6.",
            "Throw {count} dice and click what came up, or press 1 to 6.",
            count,
        )
        faces = row(spacing=2)
        for key, face in enumerate(die.faces, 1):
            name, choice = str(words.FACES.get(face, face)), QToolButton()
            choice.setIcon(QIcon(face_pixmap(die.id, face)))
            choice.setIconSize(QSize(40, 40))
            choice.setAccessibleName(name)
            choice.setToolTip(tooltip(f"{name} ({key})"))
            # Not the button's own shortcut, which takes two quick presses for one.
            QShortcut(QKeySequence(str(key)), self).activated.connect(choice.click)
            choice.clicked.connect(partial(self._add, face))
            faces.addWidget(choice)
        self._thrown = label(role="strong", wrap=True)
        for enter in ("Return", "Enter"):
            QShortcut(QKeySequence(enter), self).activated.connect(self._enter.click)
        self._buttons.insertWidget(2, button(_("Clear"), partial(self._show_faces, [])))
        self.body.addWidget(label(hint.format(count=count), "muted", wrap=True))
        self.body.addLayout(faces)
        self.body.addWidget(self._thrown)
        self._show_faces([])

    def _add(self, face: str) -> None:
        self._show_faces([*self._faces, face][-self._request.count :])

    def _show_faces(self, faces: list[str]) -> None:
        self._faces = list(faces)
        names = [str(words.FACES.get(face, face)) for face in faces]
        self._thrown.setText(", ".join(names + ["?"] * (self._request.count - len(faces))))
        self._enter.setEnabled(len(faces) == self._request.count)
