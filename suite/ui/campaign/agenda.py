"""What is asked of the person at the screen, and who else is awaited."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from suite.campaign import victory, words
from suite.campaign.prompts import Question, awaited
from suite.engine.game import PUBLIC
from suite.engine.text import _
from suite.ui.campaign.chair import Chair
from suite.ui.campaign.dice_card import DiceCard
from suite.ui.campaign.forms import Card, ChoiceForm, LossForm, LoyaltyForm
from suite.ui.campaign.orders import OrderBook, OrdersForm
from suite.ui.campaign.raising import RaisingForm
from suite.ui.campaign.result_dialog import EndBattleDialog, ResultDialog
from suite.ui.widgets import button, column, frame, label, row


class Agenda(QScrollArea):
    seat_wanted = Signal(str)
    battle_wanted = Signal(str)

    def __init__(self, chair: Chair, book: OrderBook) -> None:
        super().__init__()
        self._chair, self._book = chair, book
        self.setWidgetResizable(True)
        self.setAccessibleName(_("To do"))

    def refresh(self) -> None:
        if (old := self.takeWidget()) is not None:
            old.deleteLater()  # later, since one of its buttons may be why we are here
        self.setWidget(frame(column(*self._cards(), None, margin=10)))

    def _cards(self) -> Iterator[QWidget]:
        chair = self._chair
        view = chair.view
        if request := chair.needed_roll:
            yield DiceCard(chair, request)
            return
        if outcome := victory.outcome(view.tables, view.board):
            card = Card(view.tables, outcome.winner or PUBLIC, _("The war is over"), "SIC-35")
            card.body.addWidget(label(outcome.reason, "heading", wrap=True))
            yield card
        questions = awaited(view)
        yield from (self._form(each) for each in questions if each.seat != PUBLIC and chair.may_speak_for(each.seat))
        yield from (self._battle(each) for each in questions if each.seat == PUBLIC)
        is_busy = any(each.seat == chair.viewer for each in questions)
        for side in view.tables.side_ids:
            if (
                (theirs := [each for each in questions if each.seat == side])
                and not chair.may_speak_for(side)
                and not is_busy
            ):
                yield self._waiting(side, theirs)

    def _form(self, question: Question) -> QWidget:
        chair = self._chair.answering(question)
        if question.topic == "march":
            return OrdersForm(chair, question, self._book)
        forms = {"raise": RaisingForm, "strike-off": LossForm, "loyalty": LoyaltyForm}
        return forms.get(question.topic, ChoiceForm)(chair, question)

    def _battle(self, question: Question) -> QWidget:
        chair, zone = self._chair, question.about
        card = Card(chair.view.tables, PUBLIC, question.question, question.rule)
        if question.topic == "result":
            enter = button(_("Enter the result…"), lambda: ResultDialog(self, chair, zone).open(), role="primary")
        else:
            enter = button(_("The battle is over…"), lambda: EndBattleDialog(self, chair, zone).open(), role="primary")
        card.body.addLayout(row(button(_("Briefing"), partial(self.battle_wanted.emit, zone)), None, enter))
        return card

    def _waiting(self, side: str, questions: list[Question]) -> QWidget:
        tables = self._chair.view.tables
        name = words.side_name(tables, side)
        card = Card(tables, side, _("Waiting for {side}").format(side=name))
        for question in questions:
            card.body.addWidget(label(question.question, "muted", wrap=True))
        hand_over = button(
            _("Hand over to {side}").format(side=name), partial(self.seat_wanted.emit, side), role="primary"
        )
        card.body.addLayout(row(None, hand_over))
        return card
