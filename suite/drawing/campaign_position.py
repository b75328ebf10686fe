"""The armies, marches and battles of a campaign, as one viewer knows them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from suite.campaign.actions import Order
from suite.campaign.annals import Annal, Track
from suite.campaign.state import Flag, View
from suite.campaign.tables import Tables
from suite.drawing import campaign_map
from suite.drawing.style import faded, fit, pen, saved

_CLOSE = 13  # km from its zone, within which a flag needs no line to it


def counter(tables: Tables, flag: Flag) -> campaign_map.Flag:
    colour, shape = tables.side(flag.side).colour, tables.side_ids.index(flag.side)
    return campaign_map.Flag(flag.id, flag.label, flag.name, flag.zone, colour, shape, flag.fortified, flag.exhausted)


def flag_places(view: View) -> dict[str, QRectF]:
    return campaign_map.flag_rects(view.tables.map, [counter(view.tables, flag) for flag in view.board.flags])


def paint_emblem(painter: QPainter, rect: QRectF, tables: Tables, side: str, label: str = "") -> None:
    """A side's flag, away from the map."""
    flag = Flag("", side, label or tables.side(side).name[:1], "", "")
    campaign_map.paint_flag(painter, rect, counter(tables, flag))


def paint_position(
    painter: QPainter, view: View, places: Mapping[str, QRectF], drafted: Iterable[Order] = (), selected: str = ""
) -> None:
    """In km, over the map."""
    tables, board = view.tables, view.board
    sealed = [order for secrets in view.secrets if secrets.orders for order in secrets.orders.orders]
    routes: dict[str, tuple[str, ...]] = {flag.id: (flag.heading,) for flag in board.flags if flag.heading}
    routes |= {order.army: order.route for order in (*sealed, *drafted)}
    for flag in board.flags:  # in a crowd, a flag may stand nearer to another zone than to its own
        zone = tables.map.zone(flag.zone)
        tether = QLineF(QPointF(zone.x, zone.y), places[flag.id].center())
        if tether.length() > _CLOSE:
            tether.setP1(tether.pointAt(5.5 / tether.length()))
            painter.setPen(pen(tables.side(flag.side).colour, 0.6))
            painter.drawLine(tether)
    for flag in board.flags:
        if flag.id in routes:
            colour = faded(tables.side(flag.side).colour, 0.6 if flag.heading else 1)
            campaign_map.paint_march(painter, tables.map, (flag.zone, *routes[flag.id]), colour)
    for battle in board.battles:
        campaign_map.paint_clash(painter, tables.map, battle.zone)
    for flag in board.flags:
        campaign_map.paint_flag(painter, places[flag.id], counter(tables, flag), flag.id == selected)


def paint_tracks(painter: QPainter, tables: Tables, tracks: Iterable[Track], opacity: float = 1) -> None:
    for track in tracks:
        if tables.map.going(track.start, track.end):
            colour = faded(tables.side(track.side).colour, opacity)
            campaign_map.paint_march(painter, tables.map, (track.start, track.end), colour)


def paint_annal(painter: QPainter, view: View, annal: Annal) -> None:
    """A past turn, over the map: its marches, its battles and flights, and where the armies then stood."""
    tables = view.tables
    flights = (Track(tables.enemy(each.winner), each.zone, each.refuge) for each in annal.fights if each.refuge)
    paint_tracks(painter, tables, annal.marches)
    paint_tracks(painter, tables, flights, 0.4)
    for zone in dict.fromkeys(fight.zone for fight in annal.fights):
        campaign_map.paint_clash(painter, tables.map, zone)
    still = replace(annal.board, flags=tuple(replace(flag, heading="") for flag in annal.board.flags))
    then = replace(view, board=still, secrets=())
    paint_position(painter, then, flag_places(then))


def paint_campaign(painter: QPainter, rect: QRectF, view: View) -> None:
    with saved(painter):
        fit(painter, campaign_map.map_bounds(view.tables.map), rect)
        campaign_map.paint_map(painter, view.tables.map)
        paint_position(painter, view, flag_places(view))
