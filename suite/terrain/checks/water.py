"""Rivers and waterways."""

import math
import statistics

import shapely
from shapely.geometry.base import BaseGeometry

from suite.engine.text import _, length
from suite.terrain.checks.roads import crosses_the_board
from suite.terrain.checks.wording import (
    Findings,
    broken,
    gap_to_edge,
    overlapping,
    width_of,
)
from suite.terrain.geometry import TOLERANCE, Edge, banks, points_of, polygons_of
from suite.terrain.layout import Kind, Points
from suite.terrain.limits import Limits
from suite.terrain.marks import Mark, Span, Trace, Zone, zone
from suite.terrain.survey import Piece, Survey
from suite.terrain.tape import Figure, at_least, at_most


def rivers_cross_the_board(table: Survey) -> Findings:
    """DBA-13, DBA-313"""
    for river in table.all(Kind.RIVER):
        yield from crosses_the_board(table, river)
        most = longest_course(river.points, table.limits)
        if most < math.inf and table.may_exceed(course := river.core.length, most):
            message = _("{piece} is {length} long; the most is {most}.").format(
                piece=river.label, length=length(course), most=length(most)
            )
            what = _("the length of {piece} round its bends").format(piece=river.label)
            gauge = at_most(most, Figure(("length", river.id), what, course, spread=3))
            yield broken(message, [river], [Trace(river.points, length(course))], course, most, gauge)


def longest_course(river: Points, limits: Limits) -> float:
    """The Tournament gives a length; the Book, so many times the distance between the ends."""
    return min(limits.river_length or math.inf, limits.river_detour * math.dist(river[0], river[-1]) or math.inf)


def rivers_clear_of_edges(table: Survey) -> Findings:
    """DBA-14, DBA-314: measured from the bank."""
    board, least = table.board, table.limits.river_margin
    for river in table.all(Kind.RIVER):
        for edge in _edges_not_joined(table, river):
            nearest = board.nearest(edge, river.points)
            margin = max(0.0, board.inset(edge, nearest) - river.reach)
            if table.may_fall_short(margin, least):
                message = _("{piece} comes within {margin} of the {edge} edge; it must keep {least} away.").format(
                    piece=river.label, margin=length(margin), edge=edge.label, least=length(least)
                )
                band = Zone((board.band(edge, 0, least),), _("No river within {least}").format(least=length(least)))
                span = Span(board.foot(edge, nearest), board.foot(edge, nearest, margin), length(margin))
                yield broken(
                    message, [river], (band, span), margin, least, at_least(least, gap_to_edge(river, edge, margin))
                )


def _edges_not_joined(table: Survey, river: Piece) -> list[Edge]:
    first, last = table.edges_at(river.points[0]), table.edges_at(river.points[-1])
    for edge in Edge:
        if edge in first and edge.opposite in last:
            return [side for side in Edge if side not in (edge, edge.opposite)]
    # It breaks DBA-13 already. It is not blamed again for nearing an edge that it may be making for.
    joined = first | last
    if not joined:
        return []
    return [edge for edge in Edge if edge not in joined and edge.opposite not in joined]


def widths_and_crossings(table: Survey) -> Findings:
    """DBA-15, DBA-315"""
    most = table.limits.strip_width
    for strip in table.among((Kind.ROAD, Kind.RIVER)):
        if table.may_exceed(strip.width, most):
            message = _("{piece} is {width} wide; the most is {most}.").format(
                piece=strip.label, width=length(strip.width), most=length(most)
            )
            span = Span(*banks(strip.points, strip.width), length(strip.width))
            yield broken(message, [strip], [span], strip.width, most, at_most(most, width_of(strip)))
    for river in table.all(Kind.RIVER):
        for area in table.among(table.kinds.bar_rivers):
            if river.overlaps(area):
                message = _("{river} runs through {area}; it may only touch it.")
                message = message.format(river=river.label, area=area.label)
                yield overlapping(table, message, river, area)
    for water in table.all(Kind.WATERWAY):
        for area in table.areas:
            if water.overlaps(area):
                message = _("{area} lies in {water}; it may only touch the shore.")
                message = message.format(area=area.label, water=water.label)
                yield overlapping(table, message, area, water)


def waterway_along_an_edge(table: Survey) -> Findings:
    """DBA-16, DBA-312. A beach is open ground, so there is nothing to check in it."""
    for water in table.all(Kind.WATERWAY):
        edge = table.board.edge_behind(water.points)
        yield from _wide_enough(table, water, edge)
        yield from _narrow_enough(table, water, edge)


def _wide_enough(table: Survey, water: Piece, edge: Edge) -> Findings:
    board, least = table.board, table.limits.waterway_least
    whole = board.length(edge)
    must_be_wet = shapely.Polygon(board.band(edge, TOLERANCE, least - TOLERANCE + table.doubt, short_by=TOLERANCE))
    if water.core.covers(must_be_wet):
        return
    dry = must_be_wet.difference(water.core)
    if dry.is_empty:
        return
    band = Zone((board.band(edge, 0, least),), wanted=True)
    brink = shapely.LineString(board.band(edge, TOLERANCE, 0, short_by=TOLERANCE)[:2])
    if not water.core.covers(brink):
        covered = water.core.intersection(brink).length
        message = _("{piece} lies along {covered} of the {edge} edge; it must lie along all {whole}.").format(
            piece=water.label, covered=length(covered), edge=edge.label, whole=length(whole)
        )
        yield broken(message, [water], (band, zone(dry, _("Must be water"))), covered, whole)
        return
    spot = board.nearest(edge, points_of(dry))
    depth = board.inset(edge, spot)
    message = _("{piece} is only {depth} deep at its narrowest; the least is {least}.").format(
        piece=water.label, depth=length(depth), least=length(least)
    )
    marks = band, zone(dry), Span(board.foot(edge, spot), spot, length(depth))
    what = _("the depth of {piece} at its narrowest").format(piece=water.label)
    yield broken(message, [water], marks, depth, least, at_least(least, Figure(("least depth", water.id), what, depth)))


def _narrow_enough(table: Survey, water: Piece, edge: Edge) -> Findings:
    board, most, usual = table.board, table.limits.waterway_most, table.limits.waterway_half
    tip = board.farthest(edge, water.points)
    depth = board.inset(edge, tip)

    def beyond(inset: float) -> BaseGeometry:
        return water.core.intersection(shapely.Polygon(board.band(edge, inset, max(depth, inset) + 1)))

    def line(inset: float) -> Trace:
        return Trace(board.band(edge, inset, 0)[:2])

    if table.may_exceed(depth, most):
        message = _("{piece} is {depth} deep at its widest; the most is {most}.").format(
            piece=water.label, depth=length(depth), most=length(most)
        )
        marks: list[Mark] = [zone(beyond(most)), line(most), Span(board.foot(edge, tip), tip, length(depth))]
        what = _("the depth of {piece} at its widest").format(piece=water.label)
        yield broken(message, [water], marks, depth, most, at_most(most, Figure(("most depth", water.id), what, depth)))
    if not table.may_exceed(depth, usual):
        return
    deep, half = beyond(usual + TOLERANCE), board.length(edge) / 2
    stretches = _merged([[board.along(edge, point) for point in points_of(bay)] for bay in polygons_of(deep)])
    if table.may_exceed(total := sum(end - start for start, end in stretches), half):
        message = _("{piece} is over {usual} deep for {total} of its length; it may be for {half}.").format(
            piece=water.label, usual=length(usual), total=length(total), half=length(half)
        )
        marks = [zone(deep), line(usual)]
        marks += [
            Span(board.at(edge, start, usual), board.at(edge, end, usual), length(end - start))
            for start, end in stretches
        ]
        gauge = None
        if table.is_traced:
            # A shore that runs near the limit could be over it for any length, so the depth is what to measure.
            what = _("the depth that {piece} keeps within for half its length").format(piece=water.label)
            gauge = at_most(usual, Figure(("half depth", water.id), what, statistics.median(water.depths(edge, 61))))
        yield broken(message, [water], marks, total, half, gauge)


def _merged(bays: list[list[float]]) -> list[tuple[float, float]]:
    """The stretches of edge that have a bay before them. One bay may lie behind another."""
    stretches: list[tuple[float, float]] = []
    for start, end in sorted((min(bay), max(bay)) for bay in bays):
        if stretches and start <= stretches[-1][1]:
            start, before = stretches.pop()
            end = max(end, before)
        stretches.append((start, end))
    return stretches
