"""Tactical moves: what one would come to, and making it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from suite.engine.game import Refusal
from suite.engine.phrases import Phrase, say, say_n, series
from suite.games.dba import (
    command,
    contact,
    flight,
    further,
    groups,
    limits,
    meeting,
    pace,
    posts,
    routes,
    tracing,
    zones,
)
from suite.games.dba.actions import Dismount, Enter, FormColumn, Manoeuvre, March, Move
from suite.games.dba.field import Field
from suite.games.dba.groups import Body
from suite.games.dba.meeting import Meeting
from suite.games.dba.reasons import Factor, paces, total
from suite.games.dba.state import Element, Face, Underway
from suite.games.dba.tables import SLACK
from suite.games.dba.tracing import Leg

_DETOURS = ("DBA-31", "DBA-48", "DBA-113", "DBA-116")  # refusals that another way round might avoid


class Plan(NamedTuple):
    legs: Sequence[Leg] = ()
    refusal: Refusal | None = None
    costs: tuple[Factor, ...] = ()  # none if it goes on with the move before
    underway: Underway | None = None
    allowed: tuple[float, ...] = ()  # for each mover
    met: Meeting = Meeting()
    tests_river: bool = False

    @property
    def left(self) -> float:
        used = self.underway.used if self.underway else ()
        return max(min((most - far for most, far in zip(self.allowed, used, strict=True)), default=0), 0)


def plan(field: Field, action: Manoeuvre) -> Plan:
    found: Plan | None = field.memo.get(action)
    if found is None:
        found = field.memo[action] = _plan(field, action)
    return found


def _plan(field: Field, action: Manoeuvre) -> Plan:
    body = groups.body_of(field, action.piece)
    if isinstance(body, Refusal):
        return Plan(refusal=body)
    if refusal := limits.of_the_order(field, body, action):
        return Plan(refusal=refusal)
    first: Plan | None = None
    for legs in tracing.tracings(field, body, action):
        if first is None and not isinstance(action, Enter):
            is_column = len(legs) > 1 and body.is_column
            if refusal := limits.of_the_place(field, legs, is_column or isinstance(action, Dismount)):
                return Plan(legs, refusal)
        found = _judged(field, body, action, legs)
        if found.refusal is None:
            return found
        first = first or found
        if found.refusal.rule not in _DETOURS:
            break
    return first or Plan()


def _judged(field: Field, body: Body, action: Manoeuvre, legs: Sequence[Leg]) -> Plan:
    if isinstance(going := pace.over(field, body, action, legs), Refusal):
        return Plan(legs, going)
    move, whole = (
        Underway(body.id, going.lengths, going.limits, going.is_on_road),
        pace.carried_on(field, action, going, body.id),
    )
    goes_on = whole is not None and not (overrun := pace.too_far(field, legs, whole, False))
    costs: tuple[Factor, ...] = ()
    if whole and goes_on:
        move = whole
    else:
        costs = command.pip_cost(field, body.members, going.by_town, isinstance(action, Dismount))
    if (
        isinstance(action, Move)
        and zones.is_straight_back(legs[0].before.pose, action.to)
        and zones.holders(field, legs[0].before)
    ):
        move = replace(move, is_backing=True)
    found = Plan(legs, None, costs, move, pace.allowed(field, legs, move), tests_river=going.wades and not field.river)
    refusal = None if goes_on else pace.too_far(field, legs, move, True)
    refusal = refusal or limits.of_the_way(field, legs, body.is_column)
    stays = isinstance(action, Enter | Dismount)
    met = Meeting() if refusal or stays else meeting.meeting(field, [leg.after for leg in legs])
    if isinstance(met, Refusal):
        return found._replace(refusal=met)
    if not (refusal or isinstance(action, Dismount) or contact.is_engaged(field, legs[0].before)):
        refusal = limits.of_the_zones(field, legs, met, isinstance(action, March) and abs(action.slide) > SLACK)
    refusal = refusal or further.refusal(field, legs, goes_on, going.is_on_road, bool(met.enemies))
    if not refusal and total(costs) > field.pips:
        text = say_n(
            "It takes {count} PIP, with {left} left.",
            "It takes {count} PIPs, with {left} left.",
            total(costs),
            left=field.pips,
        )
        refusal = Refusal(text, "DBA-40" if total(costs) > 1 else "DBA-112")
    if refusal and whole and not goes_on and refusal.rule in ("DBA-40", "DBA-42", "DBA-112"):
        # No new move can be made, so what is wrong is that the old one is overrun.
        return Plan(legs, overrun, (), whole, pace.allowed(field, legs, whole))
    return found._replace(refusal=refusal, met=met) if refusal or met.enemies else found


def as_far_as_allowed(field: Field, action: Move | March) -> Move | March | None:
    """The longest first part of a move that is not refused."""
    whole = plan(field, action)
    if whole.refusal and whole.refusal.rule == "DBA-45" and whole.underway:
        # Mostly it is only too long, and then it stops at its limit exactly.
        excesses = zip(whole.legs, whole.underway.used, whole.allowed, strict=True)
        part = min(1 - (far - most) / leg.length for leg, far, most in excesses if leg.length)
        if part > 0 and not plan(field, exact := tracing.part_of(field, action, part)).refusal:
            return exact
    part = routes.farthest(lambda part: not plan(field, tracing.part_of(field, action, part)).refusal, 1, steps=9)
    return tracing.part_of(field, action, part) if part else None


def _who(field: Field, movers: Sequence[Element]) -> Phrase:
    if len(movers) == 1:
        return field.name(movers[0])
    return say("The group of {count} with {element}", count=len(movers), element=field.name(movers[0]))


def _deed(field: Field, action: Manoeuvre, found: Plan) -> tuple[Phrase, str]:
    movers = [leg.before for leg in found.legs]
    who, far = _who(field, movers), paces(max(leg.length for leg in found.legs))
    if found.met.enemies:
        enemies = series(dict.fromkeys(field.name(each) for each in found.met.enemies))
        return say("{who} moves {far} into contact with {enemies}.", who=who, far=far, enemies=enemies), "DBA-114"
    if isinstance(action, Enter):
        return say("{who} enters {post}.", who=who, post=posts.name(field, field.terrain.posts[action.post])), "DBA-28"
    if isinstance(action, Dismount):
        return say("{who} dismounts.", who=who), "DBA-115"
    if isinstance(action, FormColumn):
        return say("{who} forms column.", who=who), "DBA-43"
    if contact.is_engaged(field, movers[0]):
        return say("{who} breaks off, {far} back.", who=who, far=far), "DBA-47"
    return say("{who} moves {far}.", who=who, far=far), "DBA-113" if len(movers) == 1 else "DBA-44"


def place(field: Field, action: Manoeuvre, found: Plan) -> None:
    """Puts the movers, and whoever gives way or follows, where the plan says."""
    first = found.legs[0].before
    left = contact.attackers(field, first).get(Face.FRONT)
    field.made += 1
    field.put(
        *(leg.after.changed(moves=leg.before.moves + bool(found.costs), arrived=field.made) for leg in found.legs)
    )
    if first.post:
        posts.vacated(field, first.post)
    if isinstance(action, Enter):
        posts.enter(field, first, field.terrain.posts[action.post])
    if first.is_backing and not routes.is_front_in_river(field, field[first.id].pose):
        field.set(first, is_backing=False)
    if turned := found.met.conforms:
        field.put(turned)
        field.tell(say("{element} conforms to the group.", element=field.name(turned)), "DBA-41", turned)
    if left:
        flight.follow(field, left)
    is_over = found.met.enemies or left or isinstance(action, Enter | FormColumn)
    field.underway = None if is_over else found.underway


def make(field: Field, action: Manoeuvre) -> None:
    found = plan(field, action)
    costs, first = found.costs, found.legs[0].before
    if found.tests_river:
        action, found = _test_the_river(field, action, found)
    field.pips -= total(costs)
    if found.refusal:
        field.put(*(leg.before.changed(moves=leg.before.moves + bool(costs)) for leg in found.legs))
        field.underway = None
        field.tell(say("{element} halts at the river.", element=field.name(first)), "DBA-23", first)
        return
    text, rule = _deed(field, action, found)
    notes = [each.note for each in costs] if len(costs) > 1 else []
    if rule in ("DBA-113", "DBA-44"):
        field.mention(text, rule, found.legs[0].after, notes)
    else:
        field.tell(text, rule, found.legs[0].after, notes=notes)
    place(field, action, found)


def river_state(field: Field) -> Phrase:
    if field.is_river_dry:
        return say("The river is dry: it hinders nobody.")
    return say(
        "The river flows: singles and columns cross it, at {most} a move.", most=paces(routes.river_limit(field))
    )


def _test_the_river(field: Field, action: Manoeuvre, found: Plan) -> tuple[Manoeuvre, Plan]:
    """DBA-23: the move then goes as far as the river lets it."""
    first = found.legs[0].before
    field.tell(say("{element} tests the river.", element=field.name(first)), "DBA-23", first)
    roll = field.roll(first.side, say("The state of the river"))
    field.river, field.memo = roll.total, {}
    field.tell(river_state(field), "DBA-117", first, roll)
    if not found.costs:  # the rest of a move does not become a new one
        pips, field.pips = field.pips, 0
    if plan(field, action).refusal and isinstance(action, Move | March):
        action = as_far_as_allowed(field, action) or action
    again = plan(field, action)
    if not found.costs:
        field.pips = pips
    return action, again if again.legs else again._replace(legs=found.legs)
