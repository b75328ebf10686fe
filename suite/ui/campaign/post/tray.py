"""The referee's end: who plays by file, who needs a briefing, and whose reply is awaited."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from suite.campaign import words
from suite.campaign.post.office import Standing
from suite.engine.game import PUBLIC, REFEREE
from suite.engine.phrases import say
from suite.engine.text import _
from suite.ui.campaign import pieces
from suite.ui.campaign.hosted import OpenCampaign
from suite.ui.campaign.post.saving import save_briefing
from suite.ui.campaign.refocus import keeping_the_focus
from suite.ui.icons import Sign
from suite.ui.parts import ShortLabel
from suite.ui.widgets import (
    Dialog,
    button,
    caption,
    column,
    empty,
    frame,
    label,
    row,
    show_at_once,
    tool_button,
    tooltip,
)


def _may_open(campaign: OpenCampaign, viewer: str, side: str) -> bool:
    """A briefing shows as much as the side's screen, so its passphrase guards both."""
    return viewer in (side, REFEREE) or not campaign.notes(side).is_locked


def _locked_out() -> str:
    return _("This side has a passphrase, so do this at the referee's desk.")


class Tray(QFrame):
    def __init__(self, campaign: OpenCampaign, viewer: str) -> None:
        super().__init__()
        self._campaign, self._viewer = campaign, viewer
        self.setAccessibleName(_("Play by file"))
        self._line = row(margin=6, spacing=6)
        self.setLayout(self._line)
        campaign.posted.connect(self.refresh)

    def refresh(self) -> None:
        sides = self._campaign.by_file
        with keeping_the_focus(self):
            empty(self._line)
            self.setVisible(bool(sides))
            for side in sides:
                self._line.addWidget(self._card(side), 1)
            if sides:
                self._line.addWidget(button(_("Open replies…"), self._campaign.desk.import_wanted.emit, "import"))
            show_at_once(self._line)

    def _card(self, side: str) -> QWidget:
        campaign = self._campaign
        tables, standing = campaign.view(PUBLIC).tables, campaign.office.standing(side)
        name, number = words.side_name(tables, side), len(campaign.office.issues(side))
        is_due = standing is Standing.NEEDS_BRIEFING and not campaign.needed_roll
        if campaign.needed_roll:
            sign, colour, text = "dice", "muted", _("Enter the dice first")
        elif is_due:
            sign, colour, text = "warning", "warning", _("Needs a briefing")
        elif standing is Standing.OWES_REPLY:
            sign, colour, text = "waiting", "accent", _("Reply {number} is awaited").format(number=number)
        else:
            sign, colour, text = "good", "good", _("Nothing to answer")
        save = button(_("Briefing…"), partial(save_briefing, campaign, side), role="primary" if is_due else "")
        save.setAccessibleName(_("Save {side}'s briefing").format(side=name))
        sheet = tool_button(
            "print", _("Print {side}'s order sheet").format(side=name), partial(save_briefing, campaign, side, True)
        )
        for control in (save, sheet):
            control.setEnabled(not campaign.needed_roll)
            if not _may_open(campaign, self._viewer, side):
                control.setEnabled(False)
                control.setToolTip(tooltip(_locked_out()))
        status = row(Sign(sign, colour, 15), ShortLabel(text, "strong" if is_due else "muted"), spacing=4)
        status.setStretch(1, 1)
        lines = column(ShortLabel(str(name), "strong"), status, spacing=0)
        line = row(pieces.emblem(tables, side, 28), lines, save, sheet, margin=5, spacing=6)
        line.setStretch(1, 1)
        card = frame(line, "card")
        card.setAccessibleName(_("{side} by file").format(side=name))
        return card


class ByFileDialog(Dialog):
    def __init__(self, parent: QWidget, campaign: OpenCampaign, viewer: str) -> None:
        super().__init__(parent, _("Play by file"), _("Save"))
        self._campaign, self._tables = campaign, campaign.view(PUBLIC).tables
        about = _(
            "You send each of these sides a briefing, by e-mail or chat. It holds only what that side may know. The "
            "player opens it in Castrum and sends back a small reply, which you drop on this window. A player "
            "without a computer gets a printed order sheet, and you enter it at the referee's desk."
        )
        self.body.addWidget(label(about, wrap=True))
        self._boxes = {}
        for side in campaign.people:
            text = _("{side} plays by file or on paper").format(side=words.side_name(self._tables, side))
            self._boxes[side] = box = QCheckBox(caption(text))
            box.setChecked(side in campaign.by_file)
            box.setEnabled(_may_open(campaign, viewer, side))
            self.body.addWidget(box)
            if not box.isEnabled():
                self.body.addWidget(label(_locked_out(), "muted", wrap=True))
        note = _("Battles are then entered, or left to the computer. Both sides read of this change in their logs.")
        self.body.addWidget(label(note, "muted", wrap=True))
        self.setMinimumWidth(520)

    def confirm(self) -> None:
        self.conclude(lambda: self._campaign.run(lambda _match: self._change()))

    def _change(self) -> None:
        campaign = self._campaign
        for side, box in self._boxes.items():
            if box.isChecked() != (side in campaign.by_file):
                name = words.side_name(self._tables, side)
                # Logged first, so that no failure can let a briefing out unnoticed.
                campaign.match.announce(
                    say("From now on {side} plays by file.", side=name)
                    if box.isChecked()
                    else say("{side} no longer plays by file.", side=name)
                )
                campaign.office.set_by_file(side, box.isChecked())
