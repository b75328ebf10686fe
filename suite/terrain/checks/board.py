"""The board, and how terrain is spread over it."""

import math
from collections.abc import Callable

import shapely

from suite.engine.text import _, length, listed, ngettext
from suite.terrain.checks.wording import (
    Findings,
    broken,
)
from suite.terrain.geometry import TOLERANCE, Quarter, Rectangle, exceeds, points_of
from suite.terrain.marks import Box, Note, Span, Zone, zone
from suite.terrain.survey import Piece, Survey
from suite.terrain.tape import Figure, at_least, at_most


def all_on_the_board(table: Survey) -> Findings:
    """DBA-01, DBA-301, MA-01, WMA-162"""
    board, least, most = table.board, table.limits.board, table.limits.largest_board
    side = table.rules.nearest_board((board.width, board.depth))[0]
    worst = max(board.width, board.depth, key=lambda figure: abs(figure - side))
    if least and exceeds(abs(worst - side), 0):
        message = _("The board is {width} by {depth}; it must be {least} by {least}.")
        if most > least:
            message = _("The board is {width} by {depth}; it must be a square of {least} to {most}.")
        sides = {"width": board.width, "depth": board.depth, "least": least, "most": most}
        message = message.format(**{name: length(cm) for name, cm in sides.items()})
        yield broken(message, (), [Box(Rectangle(board.centre, board.width, board.depth, 0))], worst, side)
    for piece in table.pieces:
        for edge in piece.overhangs:
            tip = board.nearest(edge, piece.points)
            over = -board.inset(edge, tip)
            message = _("{piece} hangs {over} over the {edge} edge; all of it must be on the board.").format(
                piece=piece.label, over=length(over), edge=edge.label
            )
            marks = zone(piece.ground.difference(board.shape)), Span(board.foot(edge, tip), tip, length(over))
            what = _("how far {piece} hangs over the {edge} edge").format(piece=piece.label, edge=edge.label)
            gauge = at_most(0, Figure(("overhang", piece.id, edge.name.lower()), what, over))
            yield broken(message, [piece], marks, over, 0, gauge)


def room_to_deploy(table: Survey) -> Findings:
    """WMA-62"""
    board, limits = table.board, table.limits
    if exceeds(limits.least_depth, board.depth):
        message = _("The board is {depth} deep. To deploy more than {apart} apart, the armies need {least}.").format(
            depth=length(board.depth), apart=length(limits.deployed_apart), least=length(limits.least_depth)
        )
        span = Span((board.width / 2, 0), (board.width / 2, board.depth), length(board.depth))
        yield broken(message, (), [span], board.depth, limits.least_depth)


def terrain_in_the_quarters(table: Survey) -> Findings:
    """DBA-04"""

    def words(held: int) -> str:
        return ngettext(
            "Terrain lies in {held} quarter of the board and must lie in {needed}; there is none in the {empty}.",
            "Terrain lies in {held} quarters of the board and must lie in {needed}; there is none in the {empty}.",
            held,
        )

    yield from _spread(table, table.features, table.limits.quarters_with_terrain, words, _("No terrain"))


def obstacles_in_the_quarters(table: Survey) -> Findings:
    """DBA-05"""

    def words(held: int) -> str:
        return ngettext(
            "Bad going or water lies in {held} quarter and must lie in {needed}; there is none in the {empty}.",
            "Bad going or water lies in {held} quarters and must lie in {needed}; there is none in the {empty}.",
            held,
        )

    obstacles, needed = table.among(table.kinds.obstacles), table.limits.quarters_with_obstacles
    yield from _spread(table, obstacles, needed, words, _("No bad going or water"))


def _spread(table: Survey, pieces: list[Piece], needed: int, words: Callable[[int], str], label: str) -> Findings:
    empty = [quarter for quarter in table.board.quarters() if not any(piece.holds(quarter) for piece in pieces)]
    gauge, held = None, 4 - len(empty)
    if table.is_traced and pieces:
        # The verdict hangs on the last quarter that is needed.
        def deepest(quarter: Quarter) -> Figure:
            return max((_reach_into(piece, quarter) for piece in pieces), key=lambda each: _told(table, each))

        reaches = sorted(map(deepest, table.board.quarters()), key=lambda each: -_told(table, each))
        gauge = at_least(2 * TOLERANCE, reaches[needed - 1])
    if held < needed or gauge:
        message = words(held).format(held=held, needed=needed, empty=listed(quarter.label for quarter in empty))
        zones = [Zone((points_of(quarter.inside()),), label, wanted=True) for quarter in empty]
        yield broken(message, (), zones, held, needed, gauge)


def _told(table: Survey, reach: Figure) -> float:
    """A piece that the tape finds outside a quarter is out, however near the photo makes it."""
    taped = table.taped(reach, math.inf)
    return reach.traced if taped == math.inf else taped if taped > TOLERANCE else -math.inf


def _reach_into(piece: Piece, quarter: Quarter) -> Figure:
    """Negative if it stops short."""
    inward = (shapely.get_coordinates(piece.core.segmentize(0.25)) - piece.board.centre) * quarter.way
    what = _("how far {piece} reaches into the {quarter} quarter").format(piece=piece.label, quarter=quarter.label)
    return Figure(("reach", piece.id, quarter.name), what, float(inward.min(axis=1).max()) + piece.reach)


def areas_in_their_quarters(table: Survey) -> Findings:
    """DBA-305. A road, river or waterway that obeys its own rule reaches a second quarter."""
    quarters = table.board.quarters()
    for area in table.areas:
        least, most = 1 + (area.kind in table.kinds.must_straddle), 1 + (area.kind in table.kinds.may_straddle)
        held = [quarter for quarter in quarters if area.holds(quarter)]
        reaches = []
        if table.is_traced:
            reaches = sorted((_reach_into(area, quarter) for quarter in quarters), key=lambda each: -each.traced)
        marks = [Zone((points_of(quarter.inside()),), wanted=True) for quarter in held]
        is_askew = len(held) == 2 and not held[0].adjoins(held[1])
        if len(held) > most or is_askew or reaches:
            message = _("{piece} lies in the {quarters} quarters; it must keep to one.")
            if most > 1:
                message = _("{piece} lies in the {quarters} quarters; it may lie in two, side by side.")
            message = message.format(piece=area.label, quarters=listed(quarter.label for quarter in held))
            gauge = at_most(0, reaches[most]) if reaches and not is_askew else None
            yield broken(message, [area], [*marks, Note(area.middle, _("Crosses a quarter"))], len(held), most, gauge)
        if len(held) < least or (reaches and least > 1):
            message = _("{piece} must reach into a second quarter.") if least > 1 else _("{piece} is in no quarter.")
            gauge = at_least(2 * TOLERANCE, reaches[least - 1]) if reaches else None
            note = Note(area.middle, _("Too few quarters"))
            yield broken(message.format(piece=area.label), [area], [*marks, note], len(held), least, gauge)
