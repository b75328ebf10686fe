"""What is asked of the person at the screen, and who else is awaited."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton, QScrollArea, QWidget

from suite.campaign import victory, words
from suite.campaign.actions import Flee
from suite.campaign.games import game_of
from suite.campaign.prompts import Question
from suite.engine.game import PUBLIC, REFEREE
from suite.engine.phrases import term
from suite.engine.text import _, listed
from suite.ui.campaign.chair import Chair
from suite.ui.campaign.computer import Computer, FightDialog
from suite.ui.campaign.forms import Card, ChoiceForm, LossForm
from suite.ui.campaign.loyalty import LoyaltyForm
from suite.ui.campaign.orders import OrderBook, OrdersForm
from suite.ui.campaign.raising import RaisingForm
from suite.ui.campaign.result_dialog import EndBattleDialog, ResultDialog, enter_the_result
from suite.ui.campaign.tally import PlayHereDialog
from suite.ui.dice import DiceEntry
from suite.ui.widgets import button, column, frame, label, row


class Agenda(QScrollArea):
    seat_wanted = Signal(str)
    battle_wanted = Signal(str)
    chronicle_wanted = Signal()

    def __init__(self, chair: Chair, book: OrderBook, computer: Computer | None) -> None:
        super().__init__()
        self._chair, self._book, self._computer = chair, book, computer
        self._picked: dict[Question, int] = {}
        self.setWidgetResizable(True)
        self.setAccessibleName(_("To do"))
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self._press_the_first_red_button)

    def _press_the_first_red_button(self) -> None:
        self.setFocus()  # a field saves when it is left
        red = (each for each in self.findChildren(QPushButton) if each.property("role") == "primary")
        if first := next((each for each in red if each.isVisible()), None):
            first.click()

    def refresh(self) -> None:
        if (old := self.takeWidget()) is not None:
            old.deleteLater()  # later, since one of its buttons may be why we are here
        self.setWidget(frame(column(*self._cards(), None, margin=10)))

    def pick_refuge(self, zone: str) -> None:
        for form in self.findChildren(ChoiceForm):
            for place, choice in enumerate(form.question.choices):
                if isinstance(choice.action, Flee) and choice.action.refuge == zone:
                    form.pick(place)

    def _cards(self) -> Iterator[QWidget]:
        chair = self._chair
        view = chair.view
        if request := chair.needed_roll:
            card = Card(view.tables, request.seat, request.reason)
            names = words.FACES | {each.id: term(each.name) for each in view.tables.naval_cards}
            card.body.addWidget(DiceEntry(request, chair.give_faces, chair.retype if chair.can_retype else None, names))
            yield card
            return
        if outcome := victory.outcome(view.tables, view.board):
            card = Card(view.tables, outcome.winner or PUBLIC, _("The war is over"), "SIC-35")
            card.body.addWidget(label(outcome.reason, "heading", wrap=True))
            card.body.addLayout(row(None, button(_("Read the chronicle"), self.chronicle_wanted.emit, role="primary")))
            yield card
        questions = chair.questions
        self._picked = {question: place for question, place in self._picked.items() if question in questions}
        if chair.viewer == REFEREE and questions:
            counts = Counter(
                _("the table") if q.seat == PUBLIC else str(words.side_name(view.tables, q.seat)) for q in questions
            )
            yield label(
                _("Awaited: {seats}").format(seats=listed(f"{name} ({n})" for name, n in counts.items())),
                "strong",
                True,
            )
        if chair.viewer == REFEREE and questions and chair.computers:
            yield label(_("The computer waits while the desk is open."), "muted", True)
        yield from (self._form(each) for each in questions if each.seat != PUBLIC and chair.may_speak_for(each.seat))
        computer = self._computer
        if chair.viewer == REFEREE or not computer or not computer.has_the_move or computer.is_stopped:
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
        if question.choices:
            return ChoiceForm(chair, question, self._picked)
        forms = {"raise": RaisingForm, "strike-off": LossForm, "loyalty": LoyaltyForm}
        return forms[question.topic](chair, question)

    def _battle(self, question: Question) -> QWidget:
        chair, zone = self._chair, question.about
        card = Card(chair.view.tables, PUBLIC, question.question, question.rule)
        if (computer := self._computer) is None:  # the campaign is refereed elsewhere
            card.body.addWidget(label(_("The referee enters the result, or leaves it to the computer."), "muted", True))
            card.body.addLayout(row(button(_("Briefing"), partial(self.battle_wanted.emit, zone)), None))
            return card
        fight = button(_("Let the computer fight it…"), lambda: FightDialog(self, chair, computer, zone).open())
        if question.topic == "table":
            if chair.can_be_shared:
                card.body.addWidget(fight)
            if chair.viewer == REFEREE:
                card.body.addWidget(button(_("Stop it and decide…"), lambda: EndBattleDialog(self, chair, zone).open()))
            enter = button(_("To the table"), partial(chair.go_to_the_table, zone), role="primary")
        elif not chair.can_be_shared:  # both players will want to look, and this screen has secrets on it
            card.body.addWidget(
                label(
                    _("Print your briefing here. The battle is played, or its result entered, on the public view."),
                    "muted",
                    True,
                )
            )
            enter = button(_("Show the public view"), partial(self.seat_wanted.emit, PUBLIC), role="primary")
        elif question.topic == "result":
            enter = button(_("Enter the result…"), lambda: ResultDialog(self, chair, zone).open(), role="primary")
        else:
            play = button(_("Play here…"), lambda: PlayHereDialog(self, chair, zone).open(), role="primary")
            enter = button(_("Enter the result…"), lambda: enter_the_result(self, chair, zone), role="primary")
            card.body.addLayout(row(enter) if chair.is_by_file else row(play, enter))
            card.body.addWidget(fight)
            if not game_of(chair.view.tables).has_cards:
                card.body.addLayout(row(button(_("Briefing"), partial(self.battle_wanted.emit, zone)), None))
                return card
            enter = button(_("Count banners and couriers"), partial(self.battle_wanted.emit, zone))
        card.body.addLayout(row(button(_("Briefing"), partial(self.battle_wanted.emit, zone)), None, enter))
        return card

    def _waiting(self, side: str, questions: list[Question]) -> QWidget:
        tables = self._chair.view.tables
        name = words.side_name(tables, side)
        card = Card(tables, side, _("Waiting for {side}").format(side=name))
        for question in questions:
            card.body.addWidget(label(question.question, "muted", wrap=True))
        if self._chair.can_hand_over(side):
            text = _("Hand over to {side}").format(side=name)
            card.body.addLayout(row(None, button(text, partial(self.seat_wanted.emit, side), role="primary")))
        return card
