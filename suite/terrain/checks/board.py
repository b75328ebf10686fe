"""The board, and how terrain is spread over it."""

import shapely

from suite.engine.text import _, length, listed, ngettext
from suite.terrain.checks.wording import Findings, broken
from suite.terrain.geometry import TOLERANCE, Bounds, Rectangle, exceeds, points_of
from suite.terrain.layout import Kind
from suite.terrain.marks import Box, Span, Zone, zone
from suite.terrain.survey import Piece, Survey


def all_on_the_board(table: Survey) -> Findings:
    """DBA-01"""
    board, side = table.board, table.limits.board
    worst = max(board.width, board.depth, key=lambda figure: abs(figure - side))
    if exceeds(abs(worst - side), 0):
        message = _("The board is {width} by {depth}; it must be {side} by {side}.").format(
            width=length(board.width), depth=length(board.depth), side=length(side)
        )
        yield broken("DBA-01", message, (), [Box(Rectangle(board.centre, board.width, board.depth, 0))], worst, side)
    for piece in table.pieces:
        for edge in piece.overhangs:
            tip = board.nearest(edge, piece.points)
            over = -board.inset(edge, tip)
            message = _("{piece} hangs {over} over the {edge} edge; all of it must be on the board.").format(
                piece=piece.label, over=length(over), edge=edge.label
            )
            marks = zone(piece.ground.difference(board.shape)), Span(board.foot(edge, tip), tip, length(over))
            yield broken("DBA-01", message, [piece], marks, over, 0)


def terrain_in_the_quarters(table: Survey) -> Findings:
    """DBA-04"""
    empty, needed = _quarters_without(table, table.features), table.limits.quarters_with_terrain
    if (held := 4 - len(empty)) < needed:
        message = ngettext(
            "Terrain lies in {held} quarter of the board and must lie in {needed}; there is none in the {empty}.",
            "Terrain lies in {held} quarters of the board and must lie in {needed}; there is none in the {empty}.",
            held,
        ).format(held=held, needed=needed, empty=listed(empty))
        yield broken("DBA-04", message, (), _shown(empty, _("No terrain")), held, needed)


def obstacles_in_the_quarters(table: Survey) -> Findings:
    """DBA-05"""
    obstacles = table.among({Kind.RIVER, Kind.WATERWAY, *table.kinds.bad_going})
    empty, needed = _quarters_without(table, obstacles), table.limits.quarters_with_obstacles
    if (held := 4 - len(empty)) < needed:
        message = ngettext(
            "Bad going or water lies in {held} quarter and must lie in {needed}; there is none in the {empty}.",
            "Bad going or water lies in {held} quarters and must lie in {needed}; there is none in the {empty}.",
            held,
        ).format(held=held, needed=needed, empty=listed(empty))
        yield broken("DBA-05", message, (), _shown(empty, _("No bad going or water")), held, needed)


def _quarters_without(table: Survey, pieces: list[Piece]) -> dict[str, Bounds]:
    return {name: bounds for name, bounds in table.board.quarters().items() if not _holds(bounds, pieces)}


def _holds(quarter: Bounds, pieces: list[Piece]) -> bool:
    """Touching a quarter's border is not holding."""
    west, south, east, north = quarter
    inside = shapely.box(west + TOLERANCE, south + TOLERANCE, east - TOLERANCE, north - TOLERANCE)
    return any(piece.is_within(0, inside) for piece in pieces)


def _shown(quarters: dict[str, Bounds], label: str) -> list[Zone]:
    return [Zone((points_of(shapely.box(*bounds)),), label, wanted=True) for bounds in quarters.values()]
