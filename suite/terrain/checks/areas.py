"""The size, shape and spacing of area features."""

from itertools import combinations, product

from suite.engine.findings import Severity
from suite.engine.text import _, length, number
from suite.terrain.checks.wording import (
    Findings,
    broken,
    gap_between,
    gap_to_edge,
    length_of,
    overlap,
    width_of,
)
from suite.terrain.geometry import TOLERANCE, Edge, nearest_oval, points_of
from suite.terrain.layout import Kind
from suite.terrain.marks import Box, Span, Trace, Zone
from suite.terrain.survey import Piece, Survey
from suite.terrain.tape import Gauge, at_least, at_most


def size_of_areas(table: Survey) -> Findings:
    """DBA-06, DBA-306"""
    for area in table.areas:
        yield from size(table, area, table.limits.area_sides, table.limits.area_across)


def size(table: Survey, piece: Piece, most_sides: float, least_across: float) -> Findings:
    box = piece.rectangle
    if table.may_exceed(sides := box.length + box.width, most_sides):
        message = _("{piece} is {length} by {width}, together {sides}; the most is {most}.").format(
            piece=piece.label,
            length=length(box.length),
            width=length(box.width),
            sides=length(sides),
            most=length(most_sides),
        )
        yield broken(
            message, [piece], [Box(box)], sides, most_sides, at_most(most_sides, length_of(piece), width_of(piece))
        )
    if table.may_fall_short(box.width, least_across):
        message = _("{piece} is only {width} across; the least is {least}.").format(
            piece=piece.label, width=length(box.width), least=length(least_across)
        )
        yield broken(message, [piece], [Box(box)], box.width, least_across, at_least(least_across, width_of(piece)))


def few_small_areas(table: Survey) -> Findings:
    """DBA-307: the shortest are the ones that are allowed."""
    least, most = table.limits.small_length, table.limits.small_areas
    by_length = sorted(table.areas, key=lambda area: table.taped(length_of(area), area.rectangle.length))
    for area in by_length[most:]:
        if table.may_fall_short(area.rectangle.length, least):
            message = _("{piece} is {length} long; only {most} of the areas may be under {least}.").format(
                piece=area.label, length=length(area.rectangle.length), most=most, least=length(least)
            )
            about, gauge = (area, *by_length[:most]), at_least(least, length_of(area))
            yield broken(message, about, [Box(area.rectangle)], area.rectangle.length, least, gauge)


def length_of_areas(table: Survey) -> Findings:
    """DBA-07, DBA-308"""
    for area in table.areas:
        box = area.rectangle
        if area.kind in table.kinds.must_be_long:
            times, sign = table.limits.gully_proportion, -1
            message = _("{piece} is {length} long; at {width} wide it must be {limit} long.")
        else:
            times, sign = table.limits.area_proportion, 1
            message = _("{piece} is {length} long; at {width} wide it may be {limit} long.")
        limit = box.width * times
        if area.kind not in table.kinds.may_be_long and table.may_exceed(sign * box.length, sign * limit):
            words = {"length": length(box.length), "width": length(box.width), "limit": length(limit)}
            gauge = Gauge(((sign, length_of(area)), (-sign * times, width_of(area))), 0)
            yield broken(message.format(piece=area.label, **words), [area], [Box(box)], box.length, limit, gauge)


def roughly_oval(table: Survey) -> Findings:
    """DBA-08: the umpire's call, so only ever a warning."""
    most = table.limits.oval_misfit
    for area in table.areas:
        if area.kind.family is Kind.BUA:
            continue
        oval = nearest_oval(area.polygon)
        # The two have the same area, so each has as much outside the other.
        misfit = 2 * (1 - area.core.intersection(oval).area / area.core.area)
        if misfit > most:
            message = _(
                "{piece} may not pass as an oval: it differs from one by {misfit} % (house limit {most} %). "
                "Ask the umpire."
            ).format(piece=area.label, misfit=number(100 * misfit, 1), most=number(100 * most, 1))
            mark = Trace(points_of(oval), _("Not oval"))
            yield broken(message, [area], [mark], misfit, most, severity=Severity.WARNING)


def gaps_between_areas(table: Survey) -> Findings:
    """DBA-09, DBA-309"""
    least = table.limits.area_gap
    for first, second in combinations(table.areas, 2):
        if (
            not first.is_within(least + table.doubt, second.core)
            or _stands_on(first, second)
            or _stands_on(second, first)
        ):
            continue
        if not table.may_fall_short(gap := first.gap(second), least):
            continue
        gauge = at_least(least, gap_between(first, second, gap))
        words = {"first": first.label, "second": second.label, "gap": length(gap), "least": length(least)}
        if gap > TOLERANCE or not first.overlaps(second):
            message = _("{first} and {second} are {gap} apart; they need {least}.").format(**words)
            yield broken(message, (first, second), [Span(*first.gap_line(second), length(gap))], gap, least, gauge)
        else:
            message = _("{first} and {second} overlap; they need {least} between them.").format(**words)
            if _may_stand_on(first, second) or _may_stand_on(second, first):
                message += " " + _("A BUA may stand on a hill only if all of it does.")
            yield broken(message, (first, second), [overlap(first, second)], gap, least, gauge)


def areas_clear_of_edges(table: Survey) -> Findings:
    """DBA-310"""
    board, least = table.board, table.limits.edge_gap
    for area, edge in product(table.areas, Edge):
        tip = board.nearest(edge, area.points)
        if table.may_fall_short(gap := max(0.0, board.inset(edge, tip)), least):
            message = _("{piece} is {gap} from the {edge} edge; it must keep {least} away.").format(
                piece=area.label, gap=length(gap), edge=edge.label, least=length(least)
            )
            marks = Zone((board.band(edge, 0, least),)), Span(board.foot(edge, tip), tip, length(gap))
            yield broken(message, [area], marks, gap, least, at_least(least, gap_to_edge(area, edge, gap)))


def _may_stand_on(town: Piece, hill: Piece) -> bool:
    return town.kind.family is Kind.BUA and hill.kind.is_hill


def _stands_on(town: Piece, hill: Piece) -> bool:
    return _may_stand_on(town, hill) and hill.covers(town)
