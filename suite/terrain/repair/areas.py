"""Gives an area or a camp a legal size."""

import math
from dataclasses import replace

import numpy as np

from suite.engine.text import _, length
from suite.terrain.editing import frame, resized, stretched
from suite.terrain.geometry import TOLERANCE, Board
from suite.terrain.layout import Feature, Kind, shape_flaw
from suite.terrain.pieces import Pattern
from suite.terrain.repair.draft import Change, Draft
from suite.terrain.ruleset import Ruleset


def sized(draft: Draft, piece: Feature, share: float, rules: Ruleset) -> Draft | None:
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
