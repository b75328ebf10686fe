"""What is always in view: the turn and phase, and what is asked."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QFrame, QWidget

from suite.engine.dice import RollRequest
from suite.engine.game import PUBLIC, Choice, Preview, Prompt
from suite.engine.table import TERRAIN, Foresight
from suite.engine.text import _
from suite.ui.computer.controls import ComputerStrip
from suite.ui.dice import DiceEntry
from suite.ui.findings import chances_text, rule_link
from suite.ui.parts import ShortLabel
from suite.ui.table.battle import Battle
from suite.ui.table.exports import save_the_report
from suite.ui.table.gauges import standard
from suite.ui.table.hand import Hand
from suite.ui.table.hint import Hint
from suite.ui.table.piece_panel import in_lines
from suite.ui.table.tray import face_picture
from suite.ui.widgets import Dialog, button, column, empty, label, row, set_look, show_at_once, tooltip

_FACE = 36
_ROOM = 250  # for a line of buttons, when the card is at its narrowest


class _Title(ShortLabel):
    """In smaller type where the phases leave it too little room."""

    def __init__(self, text: str) -> None:
        super().__init__(text, "heading")
        self._large = self.sizeHint()
        self.setMinimumHeight(self._large.height())  # or the table would jump

    def resizeEvent(self, event: QResizeEvent) -> None:
        set_look(self, "role", "heading" if self.width() >= self._large.width() else "strong")


class PhaseStrip(QWidget):
    def __init__(self, battle: Battle) -> None:
        super().__init__()
        self._battle, self._lines = battle, column(margin=4, spacing=0)
        self.setLayout(self._lines)

    def refresh(self) -> None:
        battle, scene = self._battle, self._battle.scene
        empty(self._lines)
        title = _Title(str(battle.game.turn_name(battle.view, scene.turn)))
        phases = [label(name, "chip" if place == scene.phase else "muted") for place, name in enumerate(scene.phases)]
        line = row(title, *phases, spacing=8)
        if scene.tray:
            title.setFixedHeight(_FACE)  # or the table would jump whenever no chit is in play
            line.addLayout(row(*(face_picture(each, _FACE) for each in scene.tray.drawn), spacing=3))
        line.setContentsMargins(6, 0, 6, 0)
        line.setStretch(0, 1)
        self._lines.addLayout(line)
        show_at_once(self._lines)


def _usual(choices: tuple[Choice[Any], ...]) -> Choice[Any] | None:
    """The last, unless it is only one of several alike."""
    are_alike = len(choices) > 2 and len({type(each.action) for each in choices}) == 1
    return choices[-1] if choices and not are_alike else None


class _Foretelling(QObject):
    """Shows on the table what a button would do. Unlike a trial, that leaves a move by keys waiting."""

    def __init__(self, control: QWidget, battle: Battle, hand: Hand, action: object) -> None:
        super().__init__(control)
        self._battle, self._hand, self._action = battle, hand, action
        self._shown: tuple[Foresight, Foresight | None] | None = None  # with the one that it replaced
        control.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        battle, kind = self._battle, event.type()
        if kind in (QEvent.Type.Enter, QEvent.Type.FocusIn) and not self._shown:
            if battle.prompt and any(each.action == self._action for each in battle.prompt.choices):
                self._shown = battle.game.foresee(battle.view, self._action), self._hand.foretold
                battle.foretold.emit(self._shown[0])
        elif kind in (QEvent.Type.Leave, QEvent.Type.FocusOut) and self._shown:
            (own, before), self._shown = self._shown, None
            if self._hand.foretold is own:
                battle.foretold.emit(before)
        return False


class PromptCard(QFrame):
    def __init__(self, battle: Battle, hand: Hand) -> None:
        super().__init__()
        self._battle, self._lines = battle, column(spacing=6)
        self._hand, self._computer = hand, ComputerStrip(battle.opponent)
        self.setProperty("role", "card")
        self.hint = Hint(battle)
        self.setLayout(column(self._lines, self._computer, self.hint, margin=10, spacing=6))
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self._give_last_choice)

    def refresh(self) -> None:
        battle, match = self._battle, self._battle.match
        empty(self._lines)
        self._computer.setVisible(battle.computer_seat is not None and not battle.is_refereed)
        if battle.replaying is not None:
            self._add(label(_("Replay"), "heading"), label(_("This is how the table stood earlier."), "muted", True))
            self._add(button(_("Back to the battle"), partial(battle.replay, None), role="primary"))
            if battle.is_refereed:
                self._add(button(_("Play on from here"), partial(self._rewind, battle.replaying), "undo"))
        elif request := match.needed_roll:
            self._ask_for_dice(request)
        elif battle.outcome:
            self._add(label(battle.outcome.reason, "heading", True))
            self._add(label(_("Play the replay to see it again, or export the report."), "muted", True))
            self._add(button(f"{_('Battle report')}…", partial(save_the_report, battle), "print"))
            if battle.campaign and battle.campaign.is_open:
                self._add(button(_("Take the result to the campaign"), battle.campaign_wanted.emit, role="primary"))
        elif battle.computer_seat:
            self._head(battle.computer_seat, "")
            if battle.is_refereed:
                self._add(label(_("The computer waits until the referee stands back."), "muted", True))
        elif battle.prompt and battle.waits_for_the_curtain:
            self._head(battle.seat, battle.prompt.rule)
            hand_over = _("Hand over to {side}").format(side=battle.gauge(battle.seat).name)
            self._add(
                label(battle.prompt.question, wrap=True), button(hand_over, battle.curtain_wanted.emit, role="primary")
            )
        elif prompt := battle.prompt:
            self._head(prompt.seat, prompt.rule)
            self._add(
                label(prompt.question, wrap=True), *(label(each, "strong", True) for each in battle.scene.tallies)
            )
            if prompt.topic == TERRAIN:
                self._add(button(_("Open the terrain editor"), battle.editor_wanted.emit, "terrain"))
            self._add_choices(prompt.choices)
            for first, *rest in in_lines(self._links(prompt), _ROOM):
                self._lines.addLayout(row(first, None, *rest, spacing=4))
        show_at_once(self._lines)

    def _ask_for_dice(self, request: RollRequest) -> None:
        battle, tray = self._battle, self._battle.scene.tray
        if request.seat != PUBLIC:
            self._head(request.seat, "")
        retype = partial(battle.attempt, lambda match: match.retype()) if battle.match.can_retype else None
        names = {each.face: each.name for each in tray.chits} if tray else {}
        entry = DiceEntry(request, lambda faces: battle.attempt(lambda match: match.give_faces(faces)), retype, names)
        self._add(label(request.reason, wrap=True), entry)

    def _links(self, prompt: Prompt[Any]) -> Iterator[QWidget]:
        battle = self._battle
        if battle.has_secrets and battle.can_unveil:  # a hint might betray a secret, so it waits behind the curtain
            look = (
                _("{side}'s cards…").format(side=battle.gauge(battle.seat).name)
                if battle.has_cards
                else _("Open my roster…")
            )
            yield button(look, battle.curtain_wanted.emit, role="link")
        else:
            yield button(_("Hint"), partial(battle.adviser.ask, battle.seat), "hint", "link")
        if battle.has_cards and battle.is_solo and battle.seats[battle.seat] == battle.seat and not prompt.is_secret:
            text, viewer = (_("Hide my cards"), PUBLIC) if battle.scene.hand else (_("My cards"), battle.seat)
            yield button(text, partial(battle.unveil, viewer), role="link")
        elif battle.has_secrets and not battle.is_solo and battle.viewer != PUBLIC:
            yield button(
                _("Hide my cards") if battle.has_cards else _("Hide my roster"),
                partial(battle.unveil, PUBLIC),
                role="link",
            )
        if battle.scene.concession:
            yield button(_("Concede…"), self._ask_to_concede, role="link")

    def _ask_to_concede(self) -> None:
        dialog = Dialog(self, _("Concede the battle?"), _("Concede"))
        dialog.body.addWidget(label(_("The enemy wins at once. This cannot be undone.")))
        if self._battle.campaign:
            dialog.body.addWidget(label(_("An army that was to fight to the death is destroyed.")))
        verdict = self._battle.check(self._battle.scene.concession)
        for warning in verdict.warnings if isinstance(verdict, Preview) else ():
            dialog.body.addWidget(label(warning))
        dialog.accepted.connect(partial(self._battle.act, self._battle.scene.concession))
        dialog.open()

    def _add(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self._lines.addWidget(widget)

    def _head(self, seat: str, rule: str) -> None:
        gauge = self._battle.gauge(seat)
        top = row(
            standard(gauge), ShortLabel(self._battle.seat_name(seat), "strong"), *([rule_link(rule)] if rule else [])
        )
        top.setStretch(1, 1)
        self._lines.addLayout(top)

    def _add_choices(self, choices: tuple[Choice[Any], ...]) -> None:
        battle, controls = self._battle, []
        lit = [each.action for each in self._hand.spots]  # the panel below gives the odds of these
        for choice in choices:
            if choice.action not in lit and (odds := chances_text(battle.game.odds(battle.view, choice.action))):
                self._add(label(f"{choice.label}: {odds}", "muted", True))
            is_last = choice is _usual(choices)
            controls.append(control := button(choice.label, partial(self._choose, choice), role="primary" * is_last))
            control.setToolTip(tooltip(_("Ctrl+Enter")) if is_last else "")
            _Foretelling(control, battle, self._hand, choice.action)
        are_abreast = len(in_lines(controls, _ROOM)) == 1
        self._lines.addLayout(row(None, *controls, spacing=6) if are_abreast else column(*controls, spacing=3))

    def _give_last_choice(self) -> None:
        if self._battle.waits_for_the_curtain:
            self._battle.curtain_wanted.emit()
        elif (prompt := self._battle.prompt) and (choice := _usual(prompt.choices)):
            self._choose(choice)

    def _choose(self, choice: Choice[Any]) -> None:
        if self._hand.is_free():
            self._battle.act(choice.action)

    def _rewind(self, step: int) -> None:
        self._battle.attempt(lambda match: match.rewind(step, _("to play on from here")))
