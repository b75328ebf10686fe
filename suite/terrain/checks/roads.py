"""Where roads run."""

import math

import shapely

from suite.engine.text import _, length, listed
from suite.terrain.checks.wording import (
    Findings,
    broken,
    gap_between,
)
from suite.terrain.geometry import TOLERANCE, Edge, shortest_line
from suite.terrain.layout import Kind
from suite.terrain.marks import Mark, Note, Span, Trace
from suite.terrain.survey import Piece, Survey
from suite.terrain.tape import Figure, at_most


def roads_cross_the_board(table: Survey) -> Findings:
    """DBA-10, DBA-316"""
    for road in table.all(Kind.ROAD):
        yield from crosses_the_board(table, road)


def crosses_the_board(table: Survey, strip: Piece) -> Findings:
    ends = strip.points[0], strip.points[-1]
    reached = [table.edges_at(end) for end in ends]
    if any(edge.opposite in reached[1] for edge in reached[0]):
        return

    def shortfall(end: int, edge: Edge) -> float:
        return 0 if edge in reached[end] else math.dist(*table.gap_to(edge, ends[end]))

    start = min(Edge, key=lambda edge: shortfall(0, edge) + shortfall(1, edge.opposite))
    short = [(end, edge) for end, edge in enumerate((start, start.opposite)) if edge not in reached[end]]
    total = sum(shortfall(end, edge) for end, edge in short)
    marks: list[Mark] = [Span(*table.gap_to(edge, ends[end]), length(shortfall(end, edge))) for end, edge in short]
    if all(reached):
        marks += [Note(ends[end], _("Wrong edge")) for end, _edge in short]
    gaps = listed(
        _("{gap} short of the {edge} edge").format(gap=length(shortfall(end, edge)), edge=edge.label)
        for end, edge in short
    )
    message = _("{piece} must join two opposite edges, and ends {gaps}.").format(piece=strip.label, gaps=gaps)
    what = _("how far {piece} ends short of the edge").format(piece=strip.label)
    yield broken(message, [strip], marks, total, 0, at_most(0, Figure(("shortfall", strip.id), what, total)))


def roads_run_straight(table: Survey) -> Findings:
    """DBA-11: a BUA to reach, or an area feature on the straight way, excuses any bend."""
    if table.all(Kind.BUA):
        return
    most = table.limits.road_stray
    for road in table.all(Kind.ROAD):
        ends = road.points[0], road.points[-1]
        straight = shapely.LineString(ends)
        strays = shapely.distance(shapely.points(road.points), straight)
        stray = float(strays.max())
        if table.may_exceed(stray, most) and not any(area.is_within(TOLERANCE, straight) for area in table.areas):
            message = _("{piece} bends {stray} off the straight way with nothing to avoid; the most is {most}.").format(
                piece=road.label, stray=length(stray), most=length(most)
            )
            bend = Span(*shortest_line(straight, shapely.Point(road.points[strays.argmax()])), length(stray))
            what = _("how far {piece} bends off the straight way").format(piece=road.label)
            gauge = at_most(most, Figure(("bend", road.id), what, stray))
            yield broken(message, [road], (Trace(ends), bend), stray, most, gauge)


def roads_meet_the_bua(table: Survey) -> Findings:
    """DBA-12"""
    for town in table.all(Kind.BUA):
        for road in table.all(Kind.ROAD):
            if not road.touches(town):
                gap = road.gap(town)
                message = _("{road} passes {gap} from {town}; it must touch or cross it.").format(
                    road=road.label, gap=length(gap), town=town.label
                )
                span = Span(*road.gap_line(town), length(gap))
                yield broken(message, (road, town), [span], gap, 0, at_most(0, gap_between(road, town, gap)))
