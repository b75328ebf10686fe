"""Pages to take to the table: a battle's briefing, and the battle maps."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from suite.campaign import staking, words
from suite.campaign.battle_briefing import Contestant, briefing
from suite.campaign.games import game_of
from suite.campaign.games.listed import layout_of
from suite.campaign.state import View
from suite.campaign.tables import Field, Tables
from suite.drawing.battle_map import paint_terrain
from suite.drawing.campaign_battle import field_aspect, paint_troop
from suite.drawing.style import FADED_INK, INK, font, pen
from suite.engine.game import PUBLIC
from suite.engine.text import _, length, listed
from suite.games.commands_colors.board import BattleMap
from suite.reports.campaign_pictures import print_field
from suite.reports.pages import Paper, html, paint_heading, paint_html, pdf

_GAP = 18
_BOX = 15
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


def map_title(field: Field) -> str:
    return _("Map {number}: {name}").format(number=field.number, name=_(field.name))


def map_rolls(tables: Tables, field: Field) -> str:
    rolls = [str(roll) for roll, number in enumerate(tables.maps_by_roll, 2) if number == field.number]
    zones = [zone.name for zone in tables.map.zones if zone.battle_map == field.number]
    if rolls and zones:
        text = _("A house map, used at {zones} and when 2D6 give {rolls}")
    elif rolls or zones:
        text = _("A house map, used when 2D6 give {rolls}") if rolls else _("A house map, used at {zones}")
    else:
        text = _("A house map, not in use")
    return text.format(rolls=listed(rolls), zones=listed(zones))


def _needs(field: Field) -> str:
    """What it takes to lay it out."""
    if isinstance(field, BattleMap):
        tiles = ", ".join(f"{count} × {_(kind.label)}" for kind, count in field.tiles().items())
        return _("Tiles: {tiles}.").format(tiles=tiles) if tiles else ""
    layout = layout_of(field)
    kinds = Counter(feature.kind.label for feature in layout.features)
    text = _("A table of {width} by {depth}, with: {pieces}.") if kinds else _("An open table of {width} by {depth}.")
    pieces = ", ".join(f"{count} × {kind}" for kind, count in kinds.items())
    return text.format(width=length(layout.board[0]), depth=length(layout.board[1]), pieces=pieces)


def map_about(field: Field) -> str:
    return f"{field.description and _(field.description)} {_needs(field)}".strip()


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
        height = min(room.width() / field_aspect(told.field), room.height() * 0.46)
        print_field(painter, QRectF(room.left(), room.top(), room.width(), height), told.field, told.north, told.south)
        note = _(
            "Tick a box for each unit or leader lost. When your ticks reach your stake, say so: the battle is over."
        )
        if staking.are_open(view.tables):
            game = game_of(view.tables)
            note = _("Fight it by {game}, with the break points below. Tick a box for each loss. {recovery}").format(
                game=game.name, recovery=game.wording.recovery
            )
        notes = html("notes.html", notes=[_needs(told.field), note])
        room = paint_html(painter, room.adjusted(0, height + 6, 0, 0), notes, 10)
        width = (room.width() - _GAP) / 2
        for place, contestant in enumerate(told.contestants):
            half = QRectF(room.left() + place * (width + _GAP), room.top() + 6, width, room.height() - 6)
            _paint_contestant(painter, half, view.tables, contestant)

    return pdf(str(told.title), [page], paper)


def _paint_contestant(painter: QPainter, room: QRectF, tables: Tables, contestant: Contestant) -> None:
    room = paint_html(painter, room, html("contestant.html", contestant=contestant), 11).adjusted(0, 6, 0, 0)
    lines = tables.lines(contestant.force)
    weights = game_of(tables).weights(tables.side(contestant.side), contestant.force)
    pitch = min(30.0, room.height() / len(lines))
    for place, (troop, count) in enumerate(lines):
        line = QRectF(room.left(), room.top() + place * pitch, room.width(), pitch)
        paint_troop(painter, QRectF(line.left(), line.top() + 1, pitch - 2, pitch - 2), tables, contestant.side, troop)
        painter.setFont(font(11))
        painter.setPen(INK)
        caption = line.adjusted(pitch + 4, 0, -line.width() / 2 - 2, 0)
        painter.drawText(caption, _MIDDLE | Qt.TextFlag.TextWordWrap, _caption(tables, troop, count, weights[troop]))
        step = min(_BOX + 5, line.width() / 2 / count)
        painter.setPen(pen(INK, 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for box in range(count):
            side = step * 0.75
            painter.drawRect(QRectF(line.center().x() + box * step, line.center().y() - side / 2, side, side))


def _caption(tables: Tables, troop: str, count: int, weight: int) -> str:
    """With what each counts against the stake, unless that is one."""
    name = f"{count} × {words.troop_name(tables, troop)}"
    if weight == 1:
        return name
    text = _("{troops} ({weight} each)") if weight else _("{troops} (not counted)")
    return text.format(troops=name, weight=words.stake(tables, weight))


def battle_maps_pdf(tables: Tables, fields: Sequence[Field], paper: Paper) -> bytes:
    return pdf(_("Battle maps"), [partial(_paint_map_page, tables, field) for field in fields], paper)


def _paint_map_page(tables: Tables, field: Field, painter: QPainter, room: QRectF) -> None:
    room = paint_heading(painter, room, map_title(field), map_rolls(tables, field))
    height = min(room.width() / field_aspect(field), room.height() * 0.8)
    print_field(painter, QRectF(room.left(), room.top(), room.width(), height), field)
    if not isinstance(field, BattleMap):
        paint_html(painter, room.adjusted(0, height + 12, 0, 0), html("notes.html", notes=[map_about(field)]))
        return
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
