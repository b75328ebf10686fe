"""Built-up areas and camps."""

import math

import shapely

from suite.engine.text import _, length
from suite.terrain.checks.areas import overlap, size
from suite.terrain.checks.wording import Findings, broken
from suite.terrain.geometry import Edge, exceeds, points_of
from suite.terrain.layout import Kind
from suite.terrain.marks import Span, Zone, zone
from suite.terrain.survey import Piece, Survey


def bua_near_a_corner(table: Survey) -> Findings:
    """DBA-17: all of it."""
    board, most = table.board, table.limits.bua_reach
    for town in table.all(Kind.BUA):
        tips = {edge: board.farthest(edge, town.points) for edge in Edge}
        reaches = {edge: board.inset(edge, tip) for edge, tip in tips.items()}
        corner = [min(edge, edge.opposite, key=reaches.__getitem__) for edge in (Edge.SOUTH, Edge.WEST)]
        for edge in corner:
            if exceeds(reaches[edge], most):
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
                yield broken("DBA-17", message, [town], marks, reaches[edge], most)


def size_of_camps(table: Survey) -> Findings:
    """DBA-18"""
    for camp in table.all(Kind.CAMP):
        yield from size("DBA-18", camp, table.limits.camp_sides, table.limits.camp_across)


def place_of_camps(table: Survey) -> Findings:
    """DBA-19: no army has an edge yet, so any will do."""
    for camp in table.all(Kind.CAMP):
        yield from _on_an_edge(table, camp)
        for piece in table.features:
            if piece.kind not in table.kinds.good_going and piece.overlaps(camp):
                message = _("{camp} overlaps {piece}; a camp must stand in good going.")
                message = message.format(camp=camp.label, piece=piece.label)
                yield broken("DBA-19", message, (camp, piece), [overlap(piece, camp)])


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
        yield broken("DBA-19", message, [camp], [Span(start, end, length(gap))], gap, 0)
