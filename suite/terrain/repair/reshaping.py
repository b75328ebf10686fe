"""Mends what no move can: a piece that is the wrong size or shape wherever it lies."""

import math
import statistics
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from suite.engine.text import _, length
from suite.terrain.checks.water import longest_course
from suite.terrain.editing import frame, moved, resized, stretched, with_points
from suite.terrain.geometry import TOLERANCE, Board, Edge
from suite.terrain.layout import Feature, Kind, Layout, shape_flaw
from suite.terrain.perspective import on_board
from suite.terrain.pieces import Pattern
from suite.terrain.placing import run_through, runs_east
from suite.terrain.repair.draft import Change, Draft, Judge, Step, moving
from suite.terrain.ruleset import Ruleset
from suite.terrain.survey import Piece

_STATIONS = 61
_FLATTENINGS = 1, 0.8, 0.6, 0.4, 0.2, 0


def with_legal_board(draft: Draft, judge: Judge) -> Draft:
    layout = draft.layout
    board = judge.rules.nearest_board(layout.board)
    if not any(judge.check_of(error) in ("board", "deployment") and not error.about for error in judge.errors(layout)):
        return draft
    words = _("Use a board of {width} by {depth}.").format(width=length(board[0]), depth=length(board[1]))
    new = on_board(layout, board)
    kept = tuple(old if old.locked else each for old, each in zip(layout.features, new.features, strict=True))
    return replace(draft, layout=replace(new, features=kept), steps=(Step(Change.RESIZE, "", words),))


def reshaped(draft: Draft, judge: Judge) -> Draft:
    """Waterways go first, since roads and rivers end at their shores."""
    errors = judge.errors(draft.layout)
    for piece in sorted(draft.layout.features, key=lambda piece: piece.kind is not Kind.WATERWAY):
        faults = {judge.check_of(error) for error in errors if error.about[:1] == (piece.id,)}
        if piece.locked or not faults:
            continue
        before = draft
        if piece.kind is Kind.WATERWAY and faults & {"waterway", "board"}:
            draft = _first_without({"waterway", "board"}, _coasts(draft, piece, judge.rules), piece.id, judge) or draft
        elif piece.kind.is_strip:
            draft = _mended_strip(draft, piece, faults, judge)
        elif faults & {"size", "small", "length", "camp_size"}:
            draft = _sized(draft, piece, 1, judge.rules) or draft
        if draft is not before:
            errors = judge.errors(draft.layout)
    return draft


def shrunk(draft: Draft, ids: list[str], share: float, judge: Judge) -> Draft | None:
    """Those pieces made smaller, or as small as they may be. None if none can be."""
    result = draft
    for piece in draft.layout.features:
        if piece.id in ids and not piece.locked and piece.kind is Kind.RIVER:
            result = straightened(result, piece, share, Change.RESIZE, level=True)
        elif piece.id in ids and not piece.locked and not piece.kind.crosses:
            result = _sized(result, piece, share, judge.rules) or result
    return None if result is draft else result


def _first_without(checks: set[str], drafts: Iterable[Draft], id: str, judge: Judge) -> Draft | None:
    for draft in drafts:
        piece = draft.layout.feature(id)
        is_sound = piece and not shape_flaw(piece.points, not piece.kind.is_strip)
        if is_sound and checks.isdisjoint(judge.faults(draft.layout, id)):
            return draft
    return None


# Areas and camps


def _sized(draft: Draft, piece: Feature, share: float, rules: Ruleset) -> Draft | None:
    """At the legal size nearest to that share of its own."""
    layout, board = draft.layout, Board(*draft.layout.board)
    box, limits, spare = frame(piece, board), rules.limits, draft.slack - 0.02
    is_camp, is_long = piece.kind is Kind.CAMP, piece.kind in rules.kinds.must_be_long
    most = (limits.camp_sides if is_camp else limits.area_sides) - 1.5 * spare
    least = (limits.camp_across if is_camp else limits.area_across) + spare
    if not rules.has("camp_size" if is_camp else "size"):
        most, least = 2 * (box.length + box.width), min(box.width, least)
    # For each width, the range of lengths that is legal with it.
    widths = np.append(np.arange(least, most / 2, 0.05), box.width * share)
    low, high = np.maximum(widths, limits.camp_length + spare if is_camp else 0), most - widths
    if not is_camp and rules.has("length") and is_long:
        low = np.maximum(low, (widths + spare) * limits.gully_proportion + spare)
    elif not is_camp and rules.has("length") and piece.kind not in rules.kinds.may_be_long:
        high = np.minimum(high, (widths - spare) * limits.area_proportion - spare)
    if not is_camp and rules.has("small"):
        others = (frame(each, board).length for each in layout.features if each.kind.is_area and each.id != piece.id)
        if sum(cm < limits.small_length - TOLERANCE for cm in others) >= limits.small_areas:
            low = np.maximum(low, limits.small_length + spare)
    lengths = np.clip(box.length * share, low, high)
    changes = abs(lengths - box.length * share) + abs(widths - box.width * share) + 1e-3 * abs(widths - box.width)
    changes[(low > high) | (widths < least)] = np.inf
    best = changes.argmin()
    effort = abs(lengths[best] - box.length) + abs(widths[best] - box.width)
    if changes[best] == np.inf or effort < 0.01:
        return None
    new = resized(piece, float(lengths[best]), float(widths[best]), board)
    words = _("Resize {piece} from {length} by {width} to {new_length} by {new_width}.")
    reached, wanted = frame(new, board), replace(box, length=float(lengths[best]), width=float(widths[best]))
    if (
        shape_flaw(new.points, closed=True)
        or math.hypot(reached.length - wanted.length, reached.width - wanted.width) > 0.02
    ):
        # No stretch of a triangle, say, has every pair of sides.
        cut = Pattern(piece.kind, wanted.length, wanted.width).cut(piece.id)
        new = stretched(cut, frame(cut, board), wanted)
        words = _("Cut {piece} anew, from {length} by {width} to {new_length} by {new_width}.")
    figures = {"length": box.length, "width": box.width, "new_length": lengths[best], "new_width": widths[best]}
    words = words.format(piece=piece.label, **{name: length(cm) for name, cm in figures.items()})
    return draft.changing(new, Change.RESIZE, words, float(effort))


# Roads and rivers


def _mended_strip(draft: Draft, strip: Feature, faults: set[str], judge: Judge) -> Draft:
    rules, board, spare = judge.rules, Board(*draft.layout.board), draft.slack - 0.04
    most = rules.limits.strip_width
    if "crossings" in faults and strip.width > most - spare:
        words = _("Narrow {piece} from {width} to {new_width}.")
        words = words.format(piece=strip.label, width=length(strip.width), new_width=length(most - spare))
        draft = draft.changing(replace(strip, width=round(most - spare, 3)), Change.RESIZE, words, strip.width - most)
    # No slide sideways mends a loop that goes off the board at one end.
    loops_out = any(edge.runs_east != runs_east(strip, board) for edge in Piece(strip, board).overhangs)
    if ends := faults & {"road_ends", "river_ends", *["board"] * loops_out}:
        draft = _first_without(ends, _courses(draft, _now(draft, strip), rules), strip.id, judge) or draft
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


# Waterways


def _coasts(draft: Draft, water: Feature, rules: Ruleset) -> Iterator[Draft]:
    board, limits, spare = Board(*draft.layout.board), rules.limits, draft.slack
    edge = board.edge_behind(water.points)
    alongs, insets = (np.array([way(edge, point) for point in water.points]) for way in (board.along, board.inset))
    seat, origin = board.at(edge, -alongs.min(), -insets.min()), board.at(edge, 0, 0)
    if (by := math.dist(seat, origin)) > TOLERANCE:
        shift = float(seat[0] - origin[0]), float(seat[1] - origin[1])
        yield draft.changing(moved(water, *shift), Change.MOVE, moving(water, *shift), by)
    depths = np.array(Piece(water, board).depths(edge, _STATIONS))
    wet = np.flatnonzero(depths)
    depths = np.interp(range(_STATIONS), wet, depths[wet]) if len(wet) else depths
    usual = statistics.median(depths)
    for share in _FLATTENINGS:
        shore = usual + share * (depths - usual)
        least = limits.waterway_least + spare - shore.min()
        most = min(limits.waterway_most - shore.max(), limits.waterway_half - usual) - spare
        if least > most and share:
            continue
        lift = float(np.clip(0, least, most))
        effort = float(abs(shore + lift - depths).max())
        shallowest, deepest = length(shore.min() + lift), length(shore.max() + lift)
        words = _("Reshape {piece} to lie along the whole {edge} edge, {least} to {most} deep.")
        if shallowest == deepest:
            words = _("Reshape {piece} to lie along the whole {edge} edge, {most} deep.")
        words = words.format(piece=water.label, edge=edge.label, least=shallowest, most=deepest)
        # Its own points if they will do, and else a new shore that follows the old.
        own = (
            alongs.clip(0, board.length(edge)),
            np.where(insets > TOLERANCE, usual + share * (insets - usual) + lift, 0),
        )
        fresh = [board.length(edge), 0, *np.linspace(0, board.length(edge), _STATIONS)], [0, 0, *(shore + lift)]
        for outline in (own, fresh):
            points = (board.at(edge, float(along), float(inset)) for along, inset in zip(*outline, strict=True))
            yield draft.changing(with_points(water, points), Change.RESIZE, words, effort)
