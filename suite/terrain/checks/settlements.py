"""Built-up areas and camps."""

import math

import shapely

from suite.engine.text import _, length
from suite.terrain.checks.areas import size
from suite.terrain.checks.wording import (
    Findings,
    broken,
    length_of,
    overlapping,
)
from suite.terrain.geometry import Edge, exceeds, points_of
from suite.terrain.layout import Kind
from suite.terrain.marks import Box, Span, Zone, zone
from suite.terrain.survey import Piece, Survey
from suite.terrain.tape import Figure, at_least, at_most


def bua_near_a_corner(table: Survey) -> Findings:
    """DBA-17, DBA-311: all of it."""
    board, most = table.board, table.limits.bua_reach
    for town in (piece for piece in table.pieces if piece.kind in table.kinds.near_a_corner):
        tips = {edge: board.farthest(edge, town.points) for edge in Edge}
        reaches = {edge: board.inset(edge, tip) for edge, tip in tips.items()}
        corner = [min(edge, edge.opposite, key=reaches.__getitem__) for edge in (Edge.SOUTH, Edge.WEST)]
        for edge in corner:
            if table.may_exceed(reaches[edge], most):
                message = _("{piece} reaches {reach} from the {edge} edge; all of it must be within {most}.").format(
                    piece=town.label, reach=length(reaches[edge]), edge=edge.label, most=length(most)
                )
                first, second = (shapely.Polygon(board.band(side, 0, most)) for side in corner)
                allowed = first.intersection(second)
                marks = (
                    Zone((points_of(allowed),), wanted=True),
                    zone(town.core.difference(allowed)),
                    Span(board.foot(edge, tips[edge]), tips[edge], length(reaches[edge])),
                )
                what = _("how far {piece} reaches from the {edge} edge").format(piece=town.label, edge=edge.label)
                gauge = at_most(most, Figure(("reach", town.id, edge.name.lower()), what, reaches[edge]))
                yield broken(message, [town], marks, reaches[edge], most, gauge)


def size_of_camps(table: Survey) -> Findings:
    """DBA-18, DBA-317"""
    for camp in table.all(Kind.CAMP):
        yield from size(table, camp, table.limits.camp_sides, table.limits.camp_across)
        box, least = camp.rectangle, table.limits.camp_length
        if least and table.may_fall_short(box.length, least):
            message = _("{piece} is only {length} long; the least is {least}.").format(
                piece=camp.label, length=length(box.length), least=length(least)
            )
            yield broken(message, [camp], [Box(box)], box.length, least, at_least(least, length_of(camp)))


def place_of_camps(table: Survey) -> Findings:
    """DBA-19, DBA-318: no army has an edge yet, so any will do."""
    for camp in table.all(Kind.CAMP):
        yield from _on_an_edge(table, camp)
        for piece in table.features:
            if piece.kind not in table.kinds.good_going and piece.overlaps(camp):
                message = _("{camp} overlaps {piece}; a camp must stand in good going.")
                message = message.format(camp=camp.label, piece=piece.label)
                yield overlapping(table, message, camp, piece)


def _on_an_edge(table: Survey, camp: Piece) -> Findings:
    board = table.board
    nearest = {edge: board.nearest(edge, camp.points) for edge in Edge}
    if any(not exceeds(board.inset(edge, point), 0) for edge, point in nearest.items()):
        return
    ways = [(point, board.foot(edge, point)) for edge, point in nearest.items()]
    ways += [camp.gap_line(water) for water in table.all(Kind.WATERWAY)]
    start, end = min(ways, key=lambda way: math.dist(*way))
    if exceeds(gap := math.dist(start, end), 0):
        message = _("{piece} is {gap} from the nearest edge or shore; it must touch one.").format(
            piece=camp.label, gap=length(gap)
        )
        what = _("the gap between {piece} and the nearest edge or shore").format(piece=camp.label)
        gauge = at_most(0, Figure(("gap to edge", camp.id), what, gap))
        yield broken(message, [camp], [Span(start, end, length(gap))], gap, 0, gauge)
