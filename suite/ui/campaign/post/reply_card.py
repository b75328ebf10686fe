"""The player's end: what he has answered, and what to do next."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from suite.campaign import words
from suite.campaign.actions import Action, March, RaiseArmies, StandingAnswers, StrikeOff
from suite.campaign.post.letters import subject
from suite.campaign.prompts import awaited
from suite.campaign.state import Phase
from suite.engine.text import _, ngettext
from suite.ui.campaign.chair import Chair
from suite.ui.campaign.dialogs import StandingAnswersDialog
from suite.ui.campaign.post.posted import OpenBriefing
from suite.ui.campaign.post.saving import save_reply
from suite.ui.icons import Sign
from suite.ui.widgets import button, column, empty, frame, label, row, tool_button


class ReplyCard(QFrame):
    def __init__(self, held: OpenBriefing) -> None:
        super().__init__()
        self._held, self._chair = held, Chair(held, held.home)
        self.setAccessibleName(_("Your reply"))
        self.setProperty("role", "bar")
        self._lines = column(margin=10, spacing=4)
        self.setLayout(self._lines)

    def refresh(self) -> None:
        held, lines = self._held, self._lines
        outbox, is_over = held.outbox, held.briefing.view.board.phase is Phase.OVER
        empty(lines)
        title = row(label(_("Briefing {number}").format(number=held.briefing.number), "section"), None)
        if not is_over:
            title.addWidget(
                button(_("Standing answers…"), lambda: StandingAnswersDialog(self, self._chair).open(), role="link")
            )
        lines.addLayout(title)
        for answer in outbox.answers:
            lines.addWidget(self._answer(answer))
        lines.addWidget(label(self._advice(), "muted", wrap=True))
        is_due = not outbox.unanswered and bool(outbox.answers) and not held.is_saved
        buttons = row(None)
        if outbox.answers:
            text = _("Save it again…") if held.is_saved else _("Save the reply…")
            buttons.addWidget(button(text, partial(save_reply, held), "export", "primary" if is_due else ""))
        if not (outbox.unanswered or is_due or is_over):
            buttons.addWidget(button(_("Open a briefing…"), held.desk.import_wanted.emit, "import"))
        lines.addLayout(buttons)

    def _advice(self) -> str:
        held, left = self._held, len(self._held.outbox.unanswered)
        if held.was_saved and not held.is_saved:
            return _("This is no longer the reply that you saved. If you have sent that one, tell the referee.")
        if left:
            return ngettext(
                "Answer {count} question below, then save your reply.",
                "Answer {count} questions below, then save your reply.",
                left,
            ).format(count=left)
        if held.is_saved:
            return _("Your reply is saved. Send it to the referee, and wait for the next briefing.")
        if held.outbox.answers:
            return _("Your reply is ready. Save it, and send the file to the referee.")
        if held.briefing.view.board.phase is Phase.OVER:
            return _("This is the last briefing. The referee can now export the whole chronicle.")
        return _("Nothing is asked of you now. Wait for the next briefing.")

    def _answer(self, answer: Action) -> QWidget:
        held = self._held
        text = self._in_words(answer)
        take_back = tool_button(
            "undo",
            _("Take back: {answer}").format(answer=text),
            lambda: held.desk.attempt(lambda: held.withdraw(answer)),
            16,
        )
        line = row(Sign("good", "good", 16), label(text, wrap=True), take_back, spacing=6)
        line.setStretch(1, 1)
        return frame(line)

    def _in_words(self, answer: Action) -> str:
        if isinstance(answer, StandingAnswers):
            return _("New standing answers")
        if isinstance(answer, RaiseArmies | March):
            return _("Your orders are sealed") if isinstance(answer, March) else _("Your armies are sealed")
        view = self._held.briefing.view
        question = next(q for q in awaited(view) if q.seat == view.viewer and (q.topic, q.about) == subject(answer))
        chosen = next((choice.label for choice in question.choices if choice.action == answer), None)
        if isinstance(answer, StrikeOff):
            chosen = words.troops(view.tables, answer.units)
        return f"{question.question}: {chosen}" if chosen else str(question.question)
