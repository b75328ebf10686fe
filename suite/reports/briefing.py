"""Pages to take to the table: a battle's briefing, and the battle maps."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from suite.campaign import words
from suite.campaign.briefing import Contestant, briefing
from suite.campaign.state import View
from suite.campaign.tables import Tables
from suite.drawing.blocks import paint_block
from suite.drawing.hex_map import BATTLE_MAP_ASPECT, paint_battle_map, paint_terrain
from suite.drawing.style import FADED_INK, INK, font, pen
from suite.engine.game import PUBLIC
from suite.engine.text import _, listed
from suite.games.commands_colors.board import BattleMap
from suite.reports.pages import Paper, html, paint_heading, paint_html, pdf

_GAP = 18
_BOX = 15
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


def map_title(field: BattleMap) -> str:
    return _("Map {number}: {name}").format(number=field.number, name=_(field.name))


def map_rolls(tables: Tables, field: BattleMap) -> str:
    rolls = [str(roll) for roll, number in enumerate(tables.maps_by_roll, 2) if number == field.number]
    return _("A house map, used when 2D6 give {rolls}").format(rolls=listed(rolls))


def tiles_needed(field: BattleMap) -> str:
    tiles = ", ".join(f"{count} × {_(kind.label)}" for kind, count in field.tiles().items())
    return _("Tiles: {tiles}.").format(tiles=tiles) if tiles else ""


def briefing_pdf(view: View, zone: str, paper: Paper) -> bytes:
    """It holds only the stakes that the viewer knows."""
    told = briefing(view, zone)
    reader = (
        _("For both sides")
        if view.viewer == PUBLIC
        else _("Secret, for: {reader}").format(reader=words.side_name(view.tables, view.viewer))
    )

    def page(painter: QPainter, room: QRectF) -> None:
        subtitle = f"{words.turn_name(view.board.turn)} · {map_title(told.field)} · {reader}"
        room = paint_heading(painter, room, str(told.title), subtitle)
        height = min(room.width() / BATTLE_MAP_ASPECT, room.height() * 0.46)
        paint_battle_map(
            painter, QRectF(room.left(), room.top(), room.width(), height), told.field, told.north, told.south
        )
        note = _(
            "Tick a box for each unit or leader lost. When your ticks reach your stake, say so: the battle is over."
        )
        room = paint_html(
            painter, room.adjusted(0, height + 6, 0, 0), html("notes.html", notes=[tiles_needed(told.field), note]), 10
        )
        width = (room.width() - _GAP) / 2
        for place, contestant in enumerate(told.contestants):
            half = QRectF(room.left() + place * (width + _GAP), room.top() + 6, width, room.height() - 6)
            _paint_contestant(painter, half, view.tables, contestant)

    return pdf(str(told.title), [page], paper)


def _paint_contestant(painter: QPainter, room: QRectF, tables: Tables, contestant: Contestant) -> None:
    room = paint_html(painter, room, html("contestant.html", contestant=contestant), 11).adjusted(0, 6, 0, 0)
    lines = tables.lines(contestant.force)
    pitch = min(30.0, room.height() / len(lines))
    for place, (troop, count) in enumerate(lines):
        line = QRectF(room.left(), room.top() + place * pitch, room.width(), pitch)
        paint_block(
            painter,
            QRectF(line.left(), line.top() + 1, pitch - 2, pitch - 2),
            troop,
            tables.side(contestant.side).colour,
        )
        painter.setFont(font(11))
        painter.setPen(INK)
        painter.drawText(line.adjusted(pitch + 4, 0, 0, 0), _MIDDLE, f"{count} × {words.troop_name(tables, troop)}")
        step = min(_BOX + 5, line.width() / 2 / count)
        painter.setPen(pen(INK, 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for box in range(count):
            side = step * 0.75
            painter.drawRect(QRectF(line.center().x() + box * step, line.center().y() - side / 2, side, side))


def battle_maps_pdf(tables: Tables, fields: Sequence[BattleMap], paper: Paper) -> bytes:
    return pdf(_("Battle maps"), [partial(_paint_map_page, tables, field) for field in fields], paper)


def _paint_map_page(tables: Tables, field: BattleMap, painter: QPainter, room: QRectF) -> None:
    room = paint_heading(painter, room, map_title(field), map_rolls(tables, field))
    height = room.width() / BATTLE_MAP_ASPECT
    paint_battle_map(painter, QRectF(room.left(), room.top(), room.width(), height), field)
    notes = [
        _(field.description),
        _("The effects of terrain below are a reminder, and unconfirmed: your rulebook decides."),
    ]
    room = paint_html(painter, room.adjusted(0, height + 12, 0, 0), html("notes.html", notes=notes))
    for place, (kind, count) in enumerate(field.tiles().items()):
        line = QRectF(room.left(), room.top() + 8 + place * 50, room.width(), 44)
        paint_terrain(painter, QRectF(line.left(), line.top(), 44, 44), kind)
        painter.setPen(INK)
        painter.setFont(font(12, bold=True))
        painter.drawText(line.adjusted(56, 2, 0, 0), 0, f"{count} × {_(kind.label)}")
        painter.setPen(FADED_INK)
        painter.setFont(font(11))
        painter.drawText(line.adjusted(56, 20, 0, 6), Qt.TextFlag.TextWordWrap, _(kind.effect))
