"""What the ground does to a move, and whether the movers have the paces for it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from suite.engine.game import Refusal
from suite.engine.phrases import say
from suite.games.dba import routes, zones
from suite.games.dba.actions import Dismount, Enter, FormColumn, Manoeuvre, March, Move
from suite.games.dba.field import Field, bad_going_for
from suite.games.dba.groups import Body
from suite.games.dba.reasons import paces
from suite.games.dba.state import Underway
from suite.games.dba.tables import PACE, SLACK
from suite.games.dba.terrain import BARRIERS, BUA
from suite.games.dba.tracing import Leg


class Going(NamedTuple):
    lengths: tuple[float, ...]
    limits: tuple[float, ...]  # off the road
    is_on_road: bool
    by_town: bool
    wades: bool


def over(field: Field, body: Body, action: Manoeuvre, legs: Sequence[Leg]) -> Going | Refusal:
    """What the ground does to the move."""
    is_column, leader = body.is_column or isinstance(action, FormColumn), legs[0]
    post = action.post if isinstance(action, Enter) else leader.before.post
    by_town = bool(post) and field.terrain.posts[post].kind == BUA
    is_on_road = body.is_column and routes.is_on_road(field, leader.route)
    wades = not is_on_road and any(routes.is_front_in_river(field, *leg.route) for leg in legs if leg.leads)
    if wades and not is_column and field.river > field.figures.dry_river:
        return Refusal(say("Only single elements and columns can cross this river."), "DBA-23")
    saved, most = 0.0, []
    for leg in legs:
        crossed = routes.features(field, leg.before.box, leg.route)
        for feature in crossed:
            if feature.kind in BARRIERS and feature.id != post and not leg.door:
                held = field.occupant(feature.id)
                if not (feature.kind == BUA and body.is_column and held and held.side == leg.before.side):
                    text = say("Its way is barred by {terrain}.", terrain=feature.name)
                    return Refusal(text, "DBA-20" if feature.kind == BUA else "DBA-116")
                by_town, saved = True, feature.length_inside(leader.route[0].point, leader.route[-1].point)
            elif not (is_column or isinstance(action, Dismount)) and feature.kind in bad_going_for(leg.before):
                return Refusal(
                    say(
                        "{element} would be in {terrain}, where only a column holds together.",
                        element=field.name(leg.before),
                        terrain=feature.name,
                    ),
                    "DBA-44",
                )
        most.append(min(routes.allowance(field, leg.after, crossed), routes.river_limit(field) if wades else math.inf))
    return Going(tuple(max(leg.length - saved, 0) for leg in legs), tuple(most), is_on_road, by_town, wades)


def allowed(field: Field, legs: Sequence[Leg], move: Underway) -> tuple[float, ...]:
    if not move.is_on_road:
        return move.limits
    return tuple(max(most, field.troop(leg.after).road * PACE) for leg, most in zip(legs, move.limits, strict=True))


def too_far(field: Field, legs: Sequence[Leg], move: Underway, is_fresh: bool) -> Refusal | None:
    for leg, far, most in zip(legs, move.used, allowed(field, legs, move), strict=True):
        if far > most + SLACK and not (is_fresh and leg.is_unmeasured and most):
            troop, name = field.troop(leg.after), field.name(leg.before)
            if not most:
                return Refusal(say("{element} can cross bad going only by road.", element=name), "DBA-116")
            lengths = {"element": name, "far": paces(far), "most": paces(most)}
            if most == troop.bad * PACE != troop.good * PACE and not move.is_on_road:
                return Refusal(say("{element} would go {far}; in bad going it has {most}.", **lengths), "DBA-46")
            if most == routes.river_limit(field) < troop.good * PACE:
                return Refusal(say("{element} would go {far}; in this river it has {most}.", **lengths), "DBA-117")
            return Refusal(say("A corner of {element} would go {far}; it has {most}.", **lengths), "DBA-45")
    return None


def carried_on(field: Field, action: Manoeuvre, going: Going, piece: str) -> Underway | None:
    """DBA-113: the move so far and this part of it, as one."""
    before = field.underway
    if before is None or before.piece != piece or going.by_town or not isinstance(action, Move | March):
        return None
    if before.is_backing and not (isinstance(action, Move) and zones.is_straight_back(field[piece].pose, action.to)):
        return None
    used = tuple(first + second for first, second in zip(before.used, going.lengths, strict=True))
    limits = tuple(map(min, before.limits, going.limits))
    return Underway(piece, used, limits, before.is_on_road and going.is_on_road, before.is_backing)
