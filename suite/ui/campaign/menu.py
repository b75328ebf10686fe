"""What the More button offers to whoever is at the screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialog, QMenu, QWidget

from suite.campaign import words
from suite.engine.game import PUBLIC
from suite.engine.text import _
from suite.ui.campaign.battle_page import BattleMapsDialog
from suite.ui.campaign.chair import Chair
from suite.ui.campaign.curtain import PassphraseDialog
from suite.ui.campaign.dialogs import CardsDialog, StandingAnswersDialog
from suite.ui.campaign.hosted import OpenCampaign
from suite.ui.campaign.post.tray import ByFileDialog
from suite.ui.computer.controls import PlayersDialog
from suite.ui.widgets import caption


def offer_to_anybody(menu: QMenu, owner: QWidget, chair: Chair) -> None:
    tables = chair.view.tables

    def leave_standing_answers(side: str) -> None:
        StandingAnswersDialog(owner, chair.chair_of(side)).open()

    menu.addAction(_("Battle maps…"), lambda: BattleMapsDialog(owner, chair.desk, tables).open())
    cards = _("Army and naval cards…") if tables.is_naval else _("Cards…")
    menu.addAction(cards, lambda: CardsDialog(owner, chair).open())
    menu.addSeparator()
    for side in filter(chair.may_speak_for, tables.side_ids):
        text = _("{side}'s standing answers…").format(side=words.side_name(tables, side))
        menu.addAction(caption(text), partial(leave_standing_answers, side))


def offer_where_refereed(
    menu: QMenu, owner: QWidget, campaign: OpenCampaign, viewer: str, seat: Callable[[str], None]
) -> None:
    """`seat` puts a viewer at the screen."""
    tables, is_typed = campaign.view(PUBLIC).tables, campaign.match.typed_dice
    names = {side: words.side_name(tables, side) for side in tables.side_ids}

    def change_players(dialog: QDialog, stays: str = PUBLIC) -> None:
        dialog.accepted.connect(lambda: seat(stays if stays in campaign.seats else PUBLIC))
        dialog.open()

    menu.addAction(_("Who plays…"), lambda: change_players(PlayersDialog(owner, campaign.match, names)))
    if campaign.people:
        menu.addAction(_("Play by file…"), lambda: change_players(ByFileDialog(owner, campaign, viewer), viewer))
    if viewer != PUBLIC:
        menu.addAction(_("Passphrase…"), lambda: PassphraseDialog(owner, campaign, viewer).open())
    change = partial(campaign.run, lambda match: match.set_typed_dice(not is_typed))
    typed = menu.addAction(_("We roll our own dice"), lambda: campaign.desk.attempt(change))
    typed.setCheckable(True)
    typed.setChecked(is_typed)
