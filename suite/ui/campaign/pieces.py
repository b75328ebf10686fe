"""Flags, blocks and dice, as small widgets."""

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from suite.campaign import words
from suite.campaign.force import Force
from suite.campaign.state import Flag
from suite.campaign.tables import Tables
from suite.drawing.campaign_battle import paint_troop
from suite.drawing.campaign_map import paint_flag
from suite.drawing.campaign_position import counter, paint_emblem
from suite.engine.game import PUBLIC, REFEREE
from suite.ui.icons import Sign, painted
from suite.ui.parts import Flow, Picture
from suite.ui.widgets import frame, label, row, tooltip


def emblem(tables: Tables, seat: str, size: int = 26, letters: str = "") -> QWidget:
    if seat in (PUBLIC, REFEREE):
        return Sign("scales" if seat == REFEREE else "eye", "accent", size)
    return Picture(size, size, lambda painter, rect: paint_emblem(painter, rect, tables, seat, letters))


def flag_picture(tables: Tables, flag: Flag, size: int = 28) -> QWidget:
    return Picture(
        size, size, lambda painter, rect: paint_flag(painter, rect.adjusted(1, 1, -1, -1), counter(tables, flag))
    )


def block(tables: Tables, side: str, troop: str, size: int = 28) -> QWidget:
    picture = Picture(size, size, lambda painter, rect: paint_troop(painter, rect, tables, side, troop))
    picture.setToolTip(tooltip(words.troop_name(tables, troop)))
    return picture


def blocks(tables: Tables, side: str, force: Force) -> QWidget:
    """A whole force, on as many lines as it needs."""
    flow = Flow(4)
    for troop, count in tables.lines(force):
        flow.addWidget(frame(row(block(tables, side, troop), label(f"×{count}"), spacing=1)))
    widget = frame(flow)
    widget.setToolTip(tooltip(words.troops(tables, force)))
    return widget


def emblem_icon(tables: Tables, side: str, letters: str = "") -> QIcon:
    return QIcon(painted(lambda painter, rect: paint_emblem(painter, rect, tables, side, letters)))
