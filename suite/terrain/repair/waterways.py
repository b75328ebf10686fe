"""Lays a waterway along its edge, at a legal depth."""

import math
import statistics
from collections.abc import Iterator

import numpy as np

from suite.engine.text import _, length
from suite.terrain.editing import moved, with_points
from suite.terrain.geometry import TOLERANCE, Board
from suite.terrain.layout import Feature
from suite.terrain.repair.draft import Change, Draft, moving
from suite.terrain.ruleset import Ruleset
from suite.terrain.survey import Piece

_STATIONS = 61
_FLATTENINGS = 1, 0.8, 0.6, 0.4, 0.2, 0


def coasts(draft: Draft, water: Feature, rules: Ruleset) -> Iterator[Draft]:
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
