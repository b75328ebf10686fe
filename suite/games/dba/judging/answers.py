"""The judge's answers. Each comes from the functions that a battle is played by."""

import math
from dataclasses import replace

from suite.engine.game import Refusal
from suite.engine.phrases import say, say_n, signed
from suite.engine.table import Ink
from suite.games.dba import (
    approaches,
    combat,
    command,
    contact,
    facing,
    flight,
    groups,
    movement,
    odds,
    recoil,
    resolving,
    routes,
    scene,
    shooting,
    sight,
    support,
    zones,
)
from suite.games.dba.actions import March, Move
from suite.games.dba.field import Field
from suite.games.dba.judging.hearing import Hearing, Ruling
from suite.games.dba.pushing import Loss
from suite.games.dba.reasons import total
from suite.games.dba.state import Element, Where
from suite.games.dba.tables import BW, SLACK, enemy_of


def in_zone(case: Hearing) -> Ruling:
    field, first, second = case.field, case.first, case.second
    if first.post:
        return case.refuse(Refusal(say("No zone reaches into a camp or BUA."), "DBA-30"))
    if not second.post:
        return case.yes_or_no(zones.is_in_zone(field, first, second, case))
    line = field.terrain.posts[second.post].gap_line(first.box.corners)
    case.draw(Ink.MEASURE, line)
    case.note(say("The zone of a camp or BUA is a base width all round it."), "DBA-32")
    return case.yes_or_no(math.dist(*line) <= BW + SLACK)


def in_contact(case: Hearing) -> Ruling:
    if not case.second.post:
        return case.yes_or_no(contact.contact(case.field, case.first, case.second, case))
    case.note(say("A camp or BUA is attacked by a front edge that touches it."), "DBA-28")
    post = contact.assaulted_by(case.field, case.first)
    return case.yes_or_no(post and post.id == case.second.post)


def shot(case: Hearing) -> Ruling:
    field, first, second = case.field, case.first, case.second
    if field.troop(first).range:
        case.draw(Ink.RANGE, sight.arc(field, first))
    if not shooting.shot(field, first, second, why=case):
        return case.yes_or_no(False)
    if second.id not in [each.id for each, _seen in shooting.targets(field, first)]:
        enemy = shooting.targets(field, first)[0][0]
        case.drawings.append(scene.shot_arrow(field, first, enemy))
        return case.refuse(
            Refusal(say("It must shoot at {enemy}, which can shoot back.", enemy=field.name(enemy)), "DBA-66")
        )
    field.set(first, target=second.id)
    exchange = next((each for each in shooting.exchanges(field) if each.volley.target.id == second.id), None)
    return case.yes_or_no(True, odds.of_an_exchange(field, exchange) if exchange else None)


def _fight_of(field: Field, element: Element) -> tuple[Element, Element] | None:
    pair = next((pair for pair in combat.fights(field) if element.id in (pair[0].id, pair[1].id)), None)
    return pair and (pair if pair[0].id == element.id else (pair[1], pair[0]))


def fight(case: Hearing) -> Ruling:
    field = case.field
    facing.turn_to_face(field)
    case.take_events()
    if (pair := _fight_of(field, case.first)) is None:
        for enemy in sorted(field.standing(enemy_of(case.first.side)), key=lambda each: each.box.gap(case.first.box))[
            :1
        ]:
            contact.contact(field, case.first, enemy, case)
        return case.ruling(say("It has no fight of its own"), False)
    for own, enemy in (pair, pair[::-1]):
        # Only what bears on this fight is told: nobody wonders about a hill where there is none.
        for bears, rule in (
            (own.post or len(field.near(own.box, BW, side=enemy.side)) > 1, support.overlaps),
            (support.behind(field, own) or support.rear_support(field, own, enemy), support.rear_support),
            (any(hill.is_near(own.pose.point, BW) for hill in field.terrain.hills), support.is_uphill),
        ):
            if bears:
                rule(field, own, enemy, case)
        if any(river.is_near(own.pose.point, BW) and not river.holds(own.box.centre) for river in field.terrain.rivers):
            support.holds_bank(field, own, case)
    totals = [combat.fighter(field, own, enemy).total for own, enemy in (pair, pair[::-1])]
    verdict = say(
        "{own} against the {other} of {enemy}",
        own=signed(totals[0]),
        other=signed(totals[1]),
        enemy=field.name(pair[1]),
    )
    return case.ruling(verdict, None, odds.of_a_fight(field, *pair))


def give_way(case: Hearing, flees: bool) -> Ruling:
    """With all that follows: its helpers' recoils, and the enemy's pursuit."""
    field, first = case.field, case.first
    pair = _fight_of(field, first)
    own, enemy = (combat.fighter(field, *each) for each in (pair, pair[::-1])) if pair else (None, None)
    helpers = [each for each in contact.flankers(field, enemy.element) if each.id != first.id] if enemy else []
    if recoil.passage(field, first) and not field.options.must_pass and not flees:
        case.note(say("Its owner may instead push the friend back."), "DBA-52")
    for element in (first, *helpers):
        if element is not first:
            case.note(
                say("{element} is on the winner's flank, so it recoils too.", element=field.name(element)), "DBA-54"
            )
        second = resolving.sharer(own) if own and element is first else None
        recoil.recoil(field, field[element.id], True, second, case)
        resolving.fall_back(field, field[element.id], True, second)
        field.events[:] = [each for each in field.events if each.rule == "DBA-120"]  # `recoil` has told the rest
        case.take_events()
        if element is first and flees and field[first.id].where is Where.TABLE:
            _run(case)
    if field[first.id].is_backing:
        case.note(say("Its front is now in the river, so it goes on backing in later bounds."), "DBA-22")
    if enemy and contact.face_touched(enemy.element, first):
        flight.pursue(field, field[enemy.element.id], enemy.support.giver if enemy.support else None)
    if field[first.id].where is Where.LOST:
        return case.ruling(say("It is destroyed"), False)
    return case.ruling(say("It gets away") if flees else say("It survives"), True)


def _run(case: Hearing) -> None:
    field, start = case.field, case.field[case.first.id]
    if isinstance(end := flight.flight(field, start), Loss):
        resolving.lose(field, end)
        return
    field.put(end.changed(is_backing=False))
    case.draw(Ink.AIM, (start.box.centre, end.box.centre))
    case.note(say("It turns about and runs, swerving as little as it can."), "DBA-124")


def cost(case: Hearing) -> Ruling:
    if case.field.general(case.first.side) is None:
        case.note(say("No general is on the table, so it is taken to be near him."), "DBA-40")
    cost = total(command.pip_cost(case.field, [case.first], why=case))
    return case.ruling(say_n("{count} PIP", "{count} PIPs", cost))


def _fellows(case: Hearing) -> list[Element]:
    field = case.field
    return groups.fellows(
        case.first, [each for each in field.standing(case.first.side) if not contact.is_in_combat(field, each)]
    )


def in_group(case: Hearing) -> Ruling:
    fellows = groups.fellows(case.first, case.field.standing(case.first.side))
    members = fellows if case.second in fellows else [case.first, case.second]
    return case.yes_or_no(not isinstance(groups.body(members, case), Refusal))


def move(case: Hearing, action: Move | March) -> Ruling:
    field = case.field
    plan = movement.plan(field, action)
    for leg in sorted(plan.legs, key=lambda leg: -leg.length)[:1]:
        routes.length(leg.before.box, leg.route, case)
    ends = [case.first, *(leg.after for leg in plan.legs)]
    near = (enemy for each in ends for enemy in field.near(each.box, BW, side=enemy_of(each.side)))
    case.drawings += [scene.zone_drawing(each) for each in near if not contact.is_engaged(field, each)]
    ghosts = tuple(scene.piece(field, leg.after) for leg in plan.legs if leg.after.id != case.first.id)
    if plan.refusal:
        return replace(case.refuse(plan.refusal), ghosts=ghosts)
    if any(leg.is_unmeasured for leg in plan.legs):
        case.note(say("This move may exceed its paces."), "DBA-45")
    movement.make(field, action)
    case.take_events()
    case.notes += [each.note for each in plan.costs[1:]]
    ruling = case.ruling(say_n("Yes, for {count} PIP", "Yes, for {count} PIPs", total(plan.costs)), True)
    return replace(ruling, ghosts=tuple(each for each in ruling.ghosts if each.id != case.first.id))


def group_move(case: Hearing) -> Ruling:
    body = groups.body(_fellows(case))
    if isinstance(body, Refusal):
        return case.refuse(body)
    if len(body.members) == 1:
        return case.refuse(Refusal(say("It is in no group."), "DBA-44"))
    if (march := approaches.march_to(body, case.first, case.goal)) is None:
        return case.refuse(Refusal(say("A group goes only ahead, or wheels on a front corner."), "DBA-44"))
    return move(case, march)
