"""Beside the position: its elements on the left, and the question with its answer on the right."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from suite.engine.plane import Pose
from suite.engine.text import _, ngettext
from suite.games.dba.judging.hearing import Ruling
from suite.games.dba.judging.position import MOST_ELEMENTS, Placed, Position
from suite.games.dba.judging.questions import QUESTIONS, wording
from suite.games.dba.tables import NORTH, SOUTH, TYPE_OF, shipped_house
from suite.ui.decimals import DecimalField
from suite.ui.icons import Sign
from suite.ui.judge.view import JudgeView
from suite.ui.table.piece_panel import note_line, odds_card
from suite.ui.widgets import button, column, combo, empty, frame, label, row

Edit = Callable[[Position, str], None]
_CODES = list(TYPE_OF)


def _type_combo(name: str) -> QComboBox:
    troops = shipped_house().by_code
    return combo(name, (f"{code} · {_(troops[code].name)}" for code in _CODES), _CODES.index("4Bd"))


def verdict_line(ruling: Ruling, role: str) -> QWidget:
    sign = {True: ("good", "good"), False: ("error", "error"), None: ("scales", "accent")}[ruling.holds]
    line = row(Sign(*sign), label(ruling.verdict, role, True))
    line.setStretch(1, 1)
    return frame(line)


class Elements(QWidget):
    def __init__(self, view: JudgeView, edit: Edit, refuse: Callable[[str], None]) -> None:
        super().__init__()
        self._view, self._edit, self._refuse = view, edit, refuse
        self._new, self._code = _type_combo(_("Type to add")), _type_combo(_("Type"))
        self._name, self._general = label(role="heading"), QCheckBox(_("The general"))
        self._facing = DecimalField(decimals=1, maximum=359.9, suffix="°")
        self._facing.setWrapping(True)
        self._facing.setKeyboardTracking(False)
        self._facing.setAccessibleName(_("Facing"))
        self._code.activated.connect(lambda place: self._change(code=_CODES[place]))
        self._general.clicked.connect(lambda is_general: self._change(is_general=is_general))
        self._facing.valueChanged.connect(self._turn)
        form = QFormLayout()
        for field in (self._code, self._facing):
            form.addRow(field.accessibleName(), field)
        last = row(self._general, None, button(_("Remove"), self.remove, "delete"))
        self._card = frame(column(self._name, form, last, margin=10), "card")
        adders = column(
            *(
                button(text, partial(self._add, side), "plus")
                for side, text in ((SOUTH, _("Add to Red")), (NORTH, _("Add to Blue")))
            )
        )
        advice = (
            _("Drag an element, or its handle to turn it. It snaps to contact and to a line, unless you hold Ctrl."),
            _("Hold Shift and drag to measure, or press M: arrows then move the cross-hairs, and Space sets each end."),
            _("N selects the next element. Arrows move it, Q and E turn it (finely with Shift), and Enter snaps it."),
        )
        lines = (label(each, "muted", True) for each in advice)
        self.setLayout(column(label(_("Elements"), "section"), self._new, adders, self._card, *lines))
        view.judged.connect(self.refresh)

    @property
    def _held(self) -> Placed | None:
        return self._view.position.get(self._view.selected)

    def refresh(self) -> None:
        self._card.setVisible(self._held is not None)
        if held := self._held:
            self._name.setText(held.name)
            self._code.setCurrentIndex(_CODES.index(held.code))
            self._general.setChecked(held.is_general)
            with QSignalBlocker(self._facing):
                self._facing.setValue(held.pose.facing)

    def _add(self, side: str) -> None:
        position = self._view.position
        if len(position.elements) >= MOST_ELEMENTS:
            text = ngettext(
                "A position holds {count} element.", "A position holds up to {count} elements.", MOST_ELEMENTS
            )
            self._refuse(text.format(count=MOST_ELEMENTS))
            return
        position = position.adding(side, _CODES[self._new.currentIndex()])
        self._edit(position, _("Add an element"))
        self._view.select(position.elements[-1].id)
        self._view.setFocus()

    def remove(self) -> None:
        if held := self._held:
            self._edit(self._view.position.without(held.id), _("Remove {element}").format(element=held.name))

    def _turn(self, facing: float) -> None:
        if held := self._held:
            turned = held.pose.swung(held.box.centre, facing - held.pose.facing)
            self._change(pose=Pose.at(turned.point, facing))

    def _change(self, **changes: Any) -> None:
        if held := self._held:
            self._edit(
                self._view.position.putting(replace(held, **changes)), _("Change {element}").format(element=held.name)
            )


class Hearing(QWidget):
    def __init__(self, view: JudgeView, edit: Edit) -> None:
        super().__init__()
        self._view, self._edit = view, edit
        self._question = combo(_("Question"), (each.label for each in QUESTIONS.values()))
        self._first, self._second = combo(_("Element"), []), combo(_("Other element"), [])
        self._answer, self._form = column(spacing=6), QFormLayout()
        for field in (self._question, self._first, self._second):
            self._form.addRow(field.accessibleName(), field)
            field.activated.connect(self._ask)
        self.setLayout(column(self._form, self._answer, None, margin=10, spacing=12))
        # Words wait for the hand to pause, so that they never hold a drag up.
        self._pause = QTimer(self, singleShot=True, interval=30)
        self._pause.timeout.connect(self.refresh)
        view.judged.connect(self._pause.start)

    def _ask(self) -> None:
        position = self._view.position
        question = list(QUESTIONS)[self._question.currentIndex()]
        first, second = (field.currentData() or "" for field in (self._first, self._second))
        asked = replace(
            position,
            question=question,
            first=first,
            second=second,
            goal=position.goal if first == position.first else None,
        )
        self._edit(asked.with_subjects(QUESTIONS[question].second == "friend"), _("Change the question"))

    def refresh(self) -> None:
        self._pause.stop()
        position, ruling = self._view.position, self._view.ruling
        wanted, first = QUESTIONS[position.question].second, position.get(position.first)
        others = [
            each
            for each in position.elements
            if first and each is not first and (each.side == first.side) == (wanted == "friend")
        ]
        self._question.setCurrentIndex(list(QUESTIONS).index(position.question))
        for field, chosen, elements in (
            (self._first, position.first, position.elements),
            (self._second, position.second, others),
        ):
            field.clear()
            for each in elements:
                field.addItem(f"{each.name} · {each.code}", each.id)
            field.setCurrentIndex(field.findData(chosen))
        self._form.setRowVisible(self._second, bool(wanted))
        empty(self._answer)
        if first:
            self._answer.addWidget(label(wording(position), "strong", True))
        self._answer.addWidget(verdict_line(ruling, "heading"))
        for note in ruling.notes:
            self._answer.addLayout(note_line(note))
        if ruling.odds:
            self._answer.addWidget(odds_card(ruling.odds))
