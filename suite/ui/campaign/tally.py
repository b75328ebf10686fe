"""The side panel for a battle on the players' own board, and the way to Castrum's table."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QMenu, QWidget

from suite.campaign import staking, words
from suite.campaign.actions import CountBanner, PlayHere, SendCourier
from suite.campaign.games import game_of
from suite.campaign.state import Corner
from suite.drawing.blocks import paint_block
from suite.drawing.dice import paint_face
from suite.engine.text import _
from suite.games.commands_colors import couriers
from suite.games.commands_colors.dice import BATTLE_DIE
from suite.ui.campaign import pieces
from suite.ui.campaign.chair import Chair
from suite.ui.findings import rule_link
from suite.ui.icons import painted
from suite.ui.parts import Flow, Picture
from suite.ui.widgets import (
    Dialog,
    ToolButton,
    button,
    caption,
    column,
    combo,
    counter,
    frame,
    label,
    row,
    scrolling,
    tooltip,
)


class PlayHereDialog(Dialog):
    def __init__(self, parent: QWidget, chair: Chair, zone: str) -> None:
        place = words.zone_name(chair.view.tables, zone)
        super().__init__(parent, _("Play the battle of {zone} here?").format(zone=place), _("To the table"))
        self._chair, self._zone = chair, zone
        self._mode = combo(_("Players"), [_("One against one"), _("In pairs, with couriers")])
        text = _(
            "Castrum lays out the map and both armies, and keeps the stakes secret until a side breaks. "
            "You may stop at any time and go on later, but you cannot start again."
        )
        if staking.are_open(chair.view.tables):
            text = _(
                "Castrum lays out the battlefield and both armies, each with its break point. "
                "You may stop at any time and go on later, but you cannot start again."
            )
        self.body.addLayout(column(label(text, wrap=True), self._mode))
        self._mode.setVisible(game_of(chair.view.tables).has_cards)
        self.setMinimumWidth(420)

    def confirm(self) -> None:
        action = PlayHere(self._zone, in_pairs=self._mode.currentIndex() == 1)
        self.accept()
        if self._chair.act(action):
            self._chair.go_to_the_table(self._zone)


def tally_panel(chair: Chair, zone: str) -> QWidget:
    advice = _("Click each piece as it is eliminated. Castrum says when a side has lost its stake.")
    sides = (_side(chair, zone, corner) for corner in chair.view.board.battle(zone).corners)
    panel = scrolling(
        frame(
            column(
                label(_("On your own board"), "section"),
                label(advice, "muted", True),
                *sides,
                None,
                margin=6,
                spacing=6,
            )
        )
    )
    panel.setAccessibleName(_("On your own board"))
    panel.setFixedWidth(300)
    return panel


def _side(chair: Chair, zone: str, corner: Corner) -> QWidget:
    tables, force = chair.view.tables, chair.view.board.revealed(corner.army).force
    side, standing = tables.side(corner.side), Flow(2)
    for troop, count in tables.lines(force.less(corner.lost)):
        lose = ToolButton()
        lose.setIcon(QIcon(painted(partial(paint_block, unit_type_id=troop, colour=side.colour))))
        lose.setIconSize(QSize(30, 30))
        lose.setText(f"×{count}")
        lose.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        lose.setAccessibleName(_("Lose {troop}").format(troop=words.troop_name(tables, troop)))
        lose.setToolTip(tooltip(lose.accessibleName()))
        lose.clicked.connect(lambda _checked=False, troop=troop: chair.act(CountBanner(zone, side.id, troop)))
        standing.addWidget(lose)
    lost = row(label(_("Has lost {banners}").format(banners=words.stake(tables, corner.lost.banners)), "strong"), None)
    if corner.lost.banners:
        lost.addWidget(back := button(_("Put back"), role="link"))
        back.setMenu(menu := QMenu(back))
        for troop, _count in tables.lines(corner.lost):
            menu.addAction(
                caption(words.troop_name(tables, troop)), partial(chair.act, CountBanner(zone, side.id, troop, -1))
            )
    cards = counter(
        _("Cards held"), min(len(corner.courier), tables.hand(force)) or tables.hand(force), 1, tables.hand(force)
    )
    send = button(_("Courier"), lambda: chair.act(SendCourier(zone, side.id, cards.value())), "dice")
    name = words.side_name(tables, side.id)
    lines = column(
        row(pieces.emblem(tables, side.id, 22), label(name, "strong"), None, rule_link("SIC-44")),
        frame(standing),
        lost,
        row(label(_("Cards held")), cards, None, send, spacing=4),
        margin=8,
        spacing=4,
    )
    if corner.courier:
        dice = (Picture(24, 24, partial(paint_face, die_id=BATTLE_DIE.id, face=face)) for face in corner.courier)
        lines.addLayout(row(*dice, None, spacing=2))
        lines.addWidget(label(couriers.news(name, corner.courier), wrap=True))
    card = frame(lines, "card")
    card.setAccessibleName(_("{side}'s losses").format(side=name))
    return card
