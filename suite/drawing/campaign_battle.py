"""A campaign's troops and battlefields, in whichever game settles its battles."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from suite.campaign.games import troop_of
from suite.campaign.games.listed import layout_of
from suite.campaign.tables import COMMANDS_COLORS, Field, Tables
from suite.drawing.battle_map import BATTLE_MAP_ASPECT, paint_battle_map
from suite.drawing.blocks import paint_block
from suite.drawing.style import INK, PARCHMENT, font, saved
from suite.drawing.terrain.table import paint_table
from suite.drawing.troops import paint_symbol
from suite.games.commands_colors.board import BattleMap

_CAPTION = 20


def paint_troop(painter: QPainter, rect: QRectF, tables: Tables, side: str, troop: str) -> None:
    paint = paint_block if tables.game == COMMANDS_COLORS else paint_symbol
    paint(painter, rect, troop_of(tables, side, troop).picture, tables.side(side).colour)


def field_aspect(field: Field) -> float:
    if isinstance(field, BattleMap):
        return BATTLE_MAP_ASPECT
    width, depth = layout_of(field).board
    return width / depth


def paint_field(painter: QPainter, rect: QRectF, field: Field, north: str = "", south: str = "") -> None:
    """With a caption for each of those edges, if it has one."""
    if isinstance(field, BattleMap):
        paint_battle_map(painter, rect, field, north, south)
        return
    margin = _CAPTION + 2 if north or south else 0
    room = rect.adjusted(0, margin, 0, -margin)
    paint_table(painter, room, layout_of(field), ())
    reach = min(room.height(), room.width() / field_aspect(field) + _CAPTION) / 2
    with saved(painter):
        painter.setFont(font(12, bold=True))
        for text, top in ((north, room.center().y() - reach - margin), (south, room.center().y() + reach + 2)):
            if text:
                width = painter.fontMetrics().horizontalAdvance(text) + _CAPTION
                label = QRectF(room.center().x() - width / 2, top, width, _CAPTION)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(PARCHMENT)
                painter.drawRoundedRect(label, 4, 4)
                painter.setPen(INK)
                painter.drawText(label, Qt.AlignmentFlag.AlignCenter, text)
