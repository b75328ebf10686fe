"""A campaign's curtain, and its passphrases."""

from PySide6.QtWidgets import QWidget

from suite.campaign import words
from suite.engine.game import PUBLIC, REFEREE
from suite.engine.text import _
from suite.ui.campaign.hosted import OpenCampaign
from suite.ui.campaign.pieces import emblem
from suite.ui.curtain import Curtain, Lock, Look, secret_field
from suite.ui.widgets import Dialog, column, label


def curtain_for(campaign: OpenCampaign, seat: str) -> Curtain:
    tables = campaign.match.view(PUBLIC).tables
    look = Look(words.side_name(tables, seat))
    if seat != REFEREE:
        look = Look(look.name, tables.side(seat).colour, words.side_name(tables, tables.enemy(seat)))
    lock = Lock(campaign.notes(seat), campaign.match.announce)
    return Curtain(campaign.desk, seat, look, emblem(tables, seat, 84), lock)


class PassphraseDialog(Dialog):
    def __init__(self, parent: QWidget, campaign: OpenCampaign, seat: str) -> None:
        super().__init__(parent, _("Passphrase"), _("Save"))
        self._campaign, self._seat = campaign, seat
        self._fields = (secret_field(_("New passphrase")), secret_field(_("The same again")))
        text = _("It guards this screen; leave it empty for none. It can be reset, but both sides are told.")
        self.body.addLayout(column(label(text, "muted", wrap=True), *self._fields))
        self.setMinimumWidth(420)

    def confirm(self) -> None:
        first, second = (field.text() for field in self._fields)
        if first != second:
            self.problem.setText(_("The two are not the same."))
        else:
            self.conclude(lambda: self._campaign.notes(self._seat).set_passphrase(first))
