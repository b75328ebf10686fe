"""Narrows, lengthens and straightens roads and rivers."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from suite.engine.text import _, length
from suite.terrain.checks.water import longest_course
from suite.terrain.editing import moved, with_points
from suite.terrain.geometry import TOLERANCE, Board, Edge
from suite.terrain.layout import Feature, Kind, Layout, shape_flaw
from suite.terrain.placing import run_through, runs_east
from suite.terrain.repair.draft import Change, Draft, Judge, moving
from suite.terrain.ruleset import Ruleset
from suite.terrain.survey import Piece


def mended_strip(draft: Draft, strip: Feature, faults: set[str], judge: Judge) -> Draft:
    rules, board, spare = judge.rules, Board(*draft.layout.board), draft.slack - 0.04
    most = rules.limits.strip_width
    if "crossings" in faults and strip.width > most - spare:
        words = _("Narrow {piece} from {width} to {new_width}.")
        words = words.format(piece=strip.label, width=length(strip.width), new_width=length(most - spare))
        draft = draft.changing(replace(strip, width=round(most - spare, 3)), Change.RESIZE, words, strip.width - most)
    # No slide sideways mends a loop that goes off the board at one end.
    loops_out = any(edge.runs_east != runs_east(strip, board) for edge in Piece(strip, board).overhangs)
    if ends := faults & {"road_ends", "river_ends", *["board"] * loops_out}:
        draft = judge.first_without(ends, _courses(draft, _now(draft, strip), rules), strip.id) or draft
    strip = _now(draft, strip)
    across = int(runs_east(strip, board))
    margin = rules.limits.river_margin + draft.slack if strip.kind is Kind.RIVER and rules.has("river_margin") else 0
    room = draft.layout.board[across] - 2 * margin - strip.width - 0.1
    if (sweep := float(np.ptp(np.array(Piece(strip, board).points)[:, across]))) > room > 0:
        return straightened(draft, strip, room / sweep, Change.RESIZE, level=True)
    return draft


def _now(draft: Draft, piece: Feature) -> Feature:
    return draft.layout.feature(piece.id) or piece


def _courses(draft: Draft, strip: Feature, rules: Ruleset) -> Iterator[Draft]:
    """Ways to make it cross the board, the least drastic first."""
    layout, board = draft.layout, Board(*draft.layout.board)
    edge = Edge.WEST if runs_east(strip, board) else Edge.SOUTH
    near, far = sorted(board.inset(edge, end) for end in (strip.points[0], strip.points[-1]))
    if far - near >= board.across(edge) - TOLERANCE and (by := -max(near, 0) or max(board.across(edge) - far, 0)):
        shift = board.at(edge, 0, by)
        yield draft.changing(moved(strip, *shift), Change.MOVE, moving(strip, *shift), abs(by))
    side = Edge.SOUTH if edge is Edge.WEST else Edge.WEST
    insets = [board.inset(side, point) for point in strip.points]
    if by := max(strip.width / 2 - min(insets), 0) or min(board.across(side) - strip.width / 2 - max(insets), 0):
        shift = board.at(side, 0, by)
        draft = draft.changing(moved(strip, *shift), Change.MOVE, moving(strip, *shift), abs(by))
        strip = _now(draft, strip)
    # Stretched and slewed, for one that ends on a side edge.
    first, last = (Edge.WEST, Edge.EAST) if edge is Edge.WEST else (Edge.SOUTH, Edge.NORTH)
    if board.inset(edge, strip.points[0]) > board.inset(edge, strip.points[-1]):
        first, last = last, first
    points, shares = np.array(strip.points), _shares(strip)
    start, end = board.foot(first, strip.points[0]) - points[0], board.foot(last, strip.points[-1]) - points[-1]
    slewed = with_points(strip, (points + start * (1 - shares) + end * shares).tolist())
    straight = run_through(_flat(slewed, 0), layout)
    for new in (strip, run_through(strip, layout), run_through(slewed, layout), straight):
        gained = max(math.dist(strip.points[at], new.points[at]) for at in (0, -1))
        words = _("Lead {piece} on to the edge, {length} farther.")
        if new is straight:
            words = _("Lay {piece} straight from edge to edge.")
        words = words.format(piece=strip.label, length=length(gained))
        result = draft if new is strip else draft.changing(new, Change.RESIZE, words, gained)
        most = longest_course(new.points, rules.limits) - 3 * draft.slack if new.kind is Kind.RIVER else math.inf
        if Piece(new, board).core.length > most:
            shares_kept = (share / 50 for share in range(49, 0, -1))
            kept = next((share for share in shares_kept if Piece(_flat(new, share), board).core.length <= most), 0)
            result = straightened(result, new, kept, Change.RESIZE)
        yield result


def _shares(strip: Feature) -> np.ndarray:
    """How far along it each point is, from 0 to 1, as a column."""
    gone = np.append(0, np.linalg.norm(np.diff(strip.points, axis=0), axis=1).cumsum())
    shares: np.ndarray = (gone / gone[-1])[:, None]
    return shares


def _flat(strip: Feature, share: float) -> Feature:
    """With that share of its bends."""
    points = np.array(strip.points) @ (1, 1j)
    level = (points - points[0]) / (points[-1] - points[0])
    along = level.real if (np.diff(level.real) > 0).all() else share * level.real + (1 - share) * _shares(strip)[:, 0]
    flat = points[0] + (along + 1j * share * level.imag) * (points[-1] - points[0])
    return with_points(strip, zip(flat.real.tolist(), flat.imag.tolist(), strict=True))


def straightened(draft: Draft, strip: Feature, share: float, change: Change, level: bool = False) -> Draft:
    """If `level`, it is also brought nearer to square with the board."""
    new = _flat(strip, share)
    if level:
        points, across = np.array(strip.points), int(runs_east(strip, Board(*draft.layout.board)))
        middle = (points[:, across].min() + points[:, across].max()) / 2
        points[:, across] = middle + share * (points[:, across] - middle)
        new = with_points(strip, points.tolist())
    effort = max(map(math.dist, strip.points, new.points))
    if shape_flaw(new.points, closed=False) or effort < 0.01:
        return draft
    words = _("Straighten {piece}, by {length} at its farthest.").format(piece=strip.label, length=length(effort))
    return draft.changing(_to_the_shore(new, draft.layout) if level else new, change, words, effort)


def _to_the_shore(strip: Feature, layout: Layout) -> Feature:
    return run_through(strip, layout) if any(each.kind is Kind.WATERWAY for each in layout.features) else strip
