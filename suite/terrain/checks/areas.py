"""The size, shape and spacing of area features."""

from itertools import combinations

from suite.engine.findings import Severity
from suite.engine.text import _, length, number
from suite.terrain.checks.wording import Findings, broken
from suite.terrain.geometry import TOLERANCE, exceeds, falls_short, nearest_oval, points_of
from suite.terrain.layout import Kind
from suite.terrain.marks import Box, Span, Trace, Zone, zone
from suite.terrain.survey import Piece, Survey


def size_of_areas(table: Survey) -> Findings:
    """DBA-06"""
    for area in table.areas:
        yield from size("DBA-06", area, table.limits.area_sides, table.limits.area_across)


def size(rule: str, piece: Piece, most_sides: float, least_across: float) -> Findings:
    box = piece.rectangle
    if exceeds(sides := box.length + box.width, most_sides):
        message = _("{piece} is {length} by {width}, together {sides}; the most is {most}.").format(
            piece=piece.label,
            length=length(box.length),
            width=length(box.width),
            sides=length(sides),
            most=length(most_sides),
        )
        yield broken(rule, message, [piece], [Box(box)], sides, most_sides)
    if falls_short(box.width, least_across):
        message = _("{piece} is only {width} across; the least is {least}.").format(
            piece=piece.label, width=length(box.width), least=length(least_across)
        )
        yield broken(rule, message, [piece], [Box(box)], box.width, least_across)


def length_of_areas(table: Survey) -> Findings:
    """DBA-07"""
    for area in table.areas:
        box = area.rectangle
        most = box.width * table.limits.area_proportion
        if area.kind not in table.kinds.may_be_long and exceeds(box.length, most):
            message = _("{piece} is {length} long; at {width} wide it may be {most} long.").format(
                piece=area.label, length=length(box.length), width=length(box.width), most=length(most)
            )
            yield broken("DBA-07", message, [area], [Box(box)], box.length, most)


def roughly_oval(table: Survey) -> Findings:
    """DBA-08: the umpire's call, so only ever a warning."""
    most = table.limits.oval_misfit
    for area in table.areas:
        if area.kind is Kind.BUA:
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
            yield broken("DBA-08", message, [area], [mark], misfit, most, Severity.WARNING)


def gaps_between_areas(table: Survey) -> Findings:
    """DBA-09"""
    least = table.limits.area_gap
    for first, second in combinations(table.areas, 2):
        if not first.is_within(least, second.core) or _stands_on(first, second) or _stands_on(second, first):
            continue
        if not falls_short(gap := first.gap(second), least):
            continue
        words = {"first": first.label, "second": second.label, "gap": length(gap), "least": length(least)}
        if gap > TOLERANCE or not first.overlaps(second):
            message = _("{first} and {second} are {gap} apart; they need {least}.").format(**words)
            yield broken("DBA-09", message, (first, second), [Span(*first.gap_line(second), length(gap))], gap, least)
        else:
            message = _("{first} and {second} overlap; they need {least} between them.").format(**words)
            if _may_stand_on(first, second) or _may_stand_on(second, first):
                message += " " + _("A BUA may stand on a hill only if all of it does.")
            yield broken("DBA-09", message, (first, second), [overlap(first, second)], gap, least)


def overlap(first: Piece, second: Piece) -> Zone:
    return zone(first.ground.intersection(second.ground), _("Overlap"))


def _may_stand_on(town: Piece, hill: Piece) -> bool:
    return town.kind is Kind.BUA and hill.kind.is_hill


def _stands_on(town: Piece, hill: Piece) -> bool:
    return _may_stand_on(town, hill) and hill.covers(town)
