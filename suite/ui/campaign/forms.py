"""A question on screen: its controls, what the answer would do, and the button that gives it."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QLayout, QWidget

from suite.campaign import losses, words
from suite.campaign.actions import Action, StrikeOff
from suite.campaign.force import Force
from suite.campaign.prompts import Question, awaited
from suite.campaign.tables import Tables
from suite.engine.game import Preview, Refusal
from suite.engine.phrases import Phrase
from suite.engine.text import _
from suite.ui.campaign import pieces
from suite.ui.campaign.chair import Chair
from suite.ui.campaign.hint import Hint
from suite.ui.findings import Remark, chances_text, rule_link
from suite.ui.parts import Flow, ShortLabel
from suite.ui.widgets import button, column, counter, empty, frame, label, row


def show_verdict(layout: QLayout, verdict: Preview | Refusal | None, more: Iterable[str] = ()) -> None:
    empty(layout)
    if isinstance(verdict, Refusal):
        layout.addWidget(Remark("error", verdict.reason, verdict.rule))
    elif verdict is not None:
        for line in filter(None, (*verdict.consequences, *more)):
            layout.addWidget(label(line, "muted", wrap=True))
        for warning in verdict.warnings:
            layout.addWidget(Remark("warning", warning))


class Card(QFrame):
    def __init__(
        self, tables: Tables, seat: str, title: Phrase | str, rule: str = "", names_seat: bool = False
    ) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setAccessibleName(str(title))
        title = f"{words.side_name(tables, seat)}: {title}" if names_seat else title
        top = row(pieces.emblem(tables, seat, 22))
        top.addWidget(label(title, "strong", wrap=True), 1)
        if rule:
            top.addWidget(rule_link(rule), 0, Qt.AlignmentFlag.AlignTop)
        self.body = column(top, margin=10, spacing=6)
        self.setLayout(self.body)


class Form(Card):
    """A subclass fills `controls`, says what `answer` they stand for, and calls `review` when they change.

    For hints it also puts an answer `in_words`, and can `take` one into its controls.
    """

    def __init__(self, chair: Chair, question: Question, confirm: str) -> None:
        super().__init__(
            chair.view.tables, question.seat, question.question, question.rule, names_seat=chair.by_referee
        )
        self.chair, self.question = chair, question
        self.controls, self._verdict = column(spacing=4), column(spacing=4)
        self._confirm = button(confirm, self._give, role="primary")
        buttons = row(None, self._confirm)
        for part in (self.controls, self._verdict, buttons):
            self.body.addLayout(part)
        # The veteran answers a side's questions in their order.
        if question == next(each for each in awaited(chair.view) if each.seat == question.seat):
            self.body.addWidget(hint := Hint(chair, self.in_words, self.take))
            hint.done.connect(self._confirm.setFocus)
            buttons.insertWidget(0, button(_("Hint"), hint.ask, "hint", "link"))

    def answer(self) -> Action | None:
        raise NotImplementedError

    def in_words(self, action: Any) -> list[object]:
        raise NotImplementedError

    def take(self, action: Any) -> None:
        raise NotImplementedError

    def odds(self) -> list[str]:
        return [chances_text(self.chair.odds(action))] if (action := self.answer()) else []

    def review(self) -> None:
        action = self.answer()
        verdict = self.chair.check(action) if action else None
        is_allowed = isinstance(verdict, Preview)
        show_verdict(self._verdict, verdict, self.odds() if is_allowed else ())
        self._confirm.setEnabled(is_allowed)

    def _give(self) -> None:
        if action := self.answer():
            self.chair.act(action)


class ChoiceForm(Form):
    """`picked` outlives the form, so that answering one question does not blank the others."""

    def __init__(self, chair: Chair, question: Question, picked: dict[Question, int]) -> None:
        super().__init__(chair, question, _("Confirm"))
        self._picked = picked
        self._group, flow = QButtonGroup(self), Flow(4)
        for place, choice in enumerate(question.choices):
            text = str(choice.label)
            option = button(text if question.topic == "send" else text[:1].upper() + text[1:])
            option.setCheckable(True)
            option.setChecked(picked.get(question) == place)
            self._group.addButton(option, place)
            flow.addWidget(option)
        self._group.idClicked.connect(self.pick)
        self.controls.addWidget(frame(flow))
        self.review()

    def pick(self, place: int) -> None:
        self._picked[self.question] = place
        self._group.buttons()[place].setChecked(True)
        self.review()

    def answer(self) -> Action | None:
        return self.question.choices[place].action if (place := self._group.checkedId()) >= 0 else None

    def _place_of(self, action: Action) -> int:
        return [choice.action for choice in self.question.choices].index(action)

    def in_words(self, action: Action) -> list[object]:
        return [self._group.button(self._place_of(action)).text().replace("&&", "&")]

    def take(self, action: Action) -> None:
        self.pick(self._place_of(action))


class ForceCounters(QWidget):
    """How many of each troop, out of those that there are."""

    changed = Signal()

    def __init__(self, tables: Tables, side: str, most: Force, chosen: Force) -> None:
        super().__init__()
        self._counters, lines = {}, column(spacing=3)
        for troop, count in tables.lines(most):
            name = str(words.troop_name(tables, troop))
            self._counters[troop] = field = counter(name, chosen.count(troop), 0, count)
            field.setSuffix(_(" of {count}").format(count=count))
            field.setMinimumWidth(84)
            field.valueChanged.connect(self.changed)
            line = row(pieces.block(tables, side, troop), ShortLabel(name), field)
            line.setStretch(1, 1)
            lines.addLayout(line)
        self.setLayout(lines)

    @property
    def force(self) -> Force:
        return Force.of({troop: field.value() for troop, field in self._counters.items()})

    def show_force(self, force: Force) -> None:
        for troop, field in self._counters.items():
            field.setValue(force.count(troop))


class LossForm(Form):
    def __init__(self, chair: Chair, question: Question) -> None:
        view = chair.view
        debt = losses.debt_of(view.board, question.about)
        eligible = losses.eligible(view, debt.army, debt.symbol)
        owed = losses.owed(view, debt)
        super().__init__(chair, question, _("Strike off") if owed else _("Carry on"))
        cheapest = losses.cheapest(view, debt.army, owed, debt.symbol)
        self._counters = ForceCounters(view.tables, question.seat, eligible if owed else Force(), cheapest)
        self._counters.changed.connect(self.review)
        self.controls.addWidget(self._counters)
        if not owed:
            self.controls.addWidget(
                label(_("It has none to give up, so it loses nothing. The enemy is not told."), wrap=True)
            )
        self.review()

    def answer(self) -> Action:
        return StrikeOff(self.question.about, self._counters.force)

    def in_words(self, action: StrikeOff) -> list[object]:
        return [words.troops(self.chair.view.tables, action.units) if action.units.units else _("Carry on")]

    def take(self, action: StrikeOff) -> None:
        self._counters.show_force(action.units)
