"""Allowed actions, picked by chance but bent on a fight."""

import math
import random
from collections.abc import Iterator, Sequence

from suite.engine.plane import Pose
from suite.games.dba import (
    approaches,
    combat,
    command,
    contact,
    further,
    groups,
    limits,
    opening,
    play,
    posts,
    prompts,
    routes,
    shooting,
    tracing,
    zones,
)
from suite.games.dba.actions import (
    Action,
    Aim,
    Deploy,
    DeployAll,
    Dismount,
    Done,
    Embark,
    Enter,
    Lay,
    LayAny,
    March,
    Move,
    Pitch,
    Resolve,
    Revolt,
    Swap,
)
from suite.games.dba.field import Field
from suite.games.dba.groups import Body
from suite.games.dba.reasons import total
from suite.games.dba.state import Element, Phase
from suite.games.dba.tables import BW, enemy_of

_LOOKED_AT = 4  # elements or groups for each action
_TABLES = 12  # of each topography; they are slow to generate, and remembered


def some(field: Field, seat: str, rng: random.Random) -> list[Action]:
    if prompts.asked(field) != seat:
        return []
    wishes = _WISHES.get(prompts.topic(field))
    for action in wishes(field, seat, rng) if wishes else ():
        if play.check(field, seat, action) is None:
            return [action]
    if wishes:
        return [Done()]
    asked = prompts.prompt(field)
    return [choice.action for choice in asked.choices] if asked else []


def _terrain(field: Field, seat: str, rng: random.Random) -> Iterator[Action]:
    if field.tables.is_agreed and rng.random() < 0.5:
        yield Done()
    seed = rng.randrange(_TABLES)
    yield Lay(opening.generated(field, seed)) if rng.random() < 0.2 else LayAny(seed)


def _camps(field: Field, seat: str, rng: random.Random) -> Iterator[Action]:
    if rng.random() < 0.2:
        yield Pitch(None if rng.random() < 0.3 else round(rng.uniform(0, field.tables.ground.width), 1))


def _deployment(field: Field, seat: str, rng: random.Random) -> Iterator[Action]:
    if rng.random() < 0.6 and field.standing(seat):
        element = rng.choice(field.standing(seat))
        if rng.random() < 0.6:
            yield Embark(element.id)
        if field.terrain.posts and rng.random() < 0.2:
            yield Enter(element.id, rng.choice(list(field.terrain.posts)))
        if rng.random() < 0.05:
            yield DeployAll()
        yield Deploy(element.id, contact.offset(element.pose, rng.uniform(-6, 6), rng.uniform(-6, 0)))


def _swaps(field: Field, seat: str, rng: random.Random) -> Iterator[Action]:
    if rng.random() < 0.4 and len(field.standing(seat)) > 1:
        first, second = rng.sample(field.standing(seat), 2)
        yield Swap(first.id, second.id)


def _shots(field: Field, seat: str, rng: random.Random) -> Iterator[Action]:
    if (shooters := shooting.shooters(field, seat)) and rng.random() < 0.6:
        shooter = rng.choice(shooters)
        if not shooter.target and rng.random() < 0.5:
            yield Aim(shooter.id, rng.choice(shooting.targets(field, shooter))[0].id)
        yield Resolve(shooter.id)


def _fights(field: Field, seat: str, rng: random.Random) -> Iterator[Action]:
    if (fights := combat.fights(field)) and rng.random() < 0.7:
        yield Resolve(rng.choice(fights)[0].id)


def _moves(field: Field, seat: str, rng: random.Random) -> Iterator[Action]:
    enemies = field.present(enemy_of(seat))
    if not (field.pips and enemies):
        return
    if posts.can_revolt(field, seat):
        yield Revolt()
    own = [
        each
        for each in field.present(seat)
        if not each.moves or (rng.random() < 0.3 and further.might_move_again(field, each))
    ]
    engaged = contact.contacts(field)
    free = [each for each in field.standing(seat) if not each.moves and each.id not in engaged]
    looked = 0
    for element in rng.sample(own, len(own)):
        if element.id in engaged or element.is_backing or contact.assaulted_by(field, element):
            if rng.random() < 0.04:
                yield Move(element.id, contact.offset(element.pose, 0, -limits.BREAK_OFF))
            continue
        if limits.why_still(field, element):
            continue
        enemy = min(enemies, key=lambda each: math.dist(each.box.centre, element.pose.point))
        fellows = (
            groups.fellows(element, free) if not (element.moves or element.post) and rng.random() < 0.8 else [element]
        )
        body = groups.body_of(field, groups.piece_id(each.id for each in fellows)) if len(fellows) > 1 else None
        if isinstance(body, Body) and _may_march(field, body):
            yield from _of_a_group(field, body, enemy, rng)
        if (not element.post or rng.random() < 0.3) and _can_pay(field, [element]):
            yield from _of_one(field, element, enemy, rng)
        if (looked := looked + 1) == _LOOKED_AT:
            return


def _can_pay(field: Field, movers: Sequence[Element]) -> bool:
    """Nearly always, with three PIPs; and `check` has the last word."""
    return field.pips > 2 or total(command.pip_cost(field, movers)) <= field.pips


def _may_march(field: Field, body: Body) -> bool:
    is_slowed = field.river and approaches.reach(field, body) == routes.river_limit(field)
    is_clear = body.is_column or not (is_slowed or any(map(field.is_in_bad_going, body.members)))
    return is_clear and _can_pay(field, body.members)


def _of_a_group(field: Field, body: Body, enemy: Element, rng: random.Random) -> Iterator[Action]:
    reach = approaches.reach(field, body)
    if rng.random() < 0.03:
        yield from approaches.columns(field, body)
    if field.near(body.frame, reach, side=enemy.side) or enemy.post:
        yield from approaches.charges(field, body, reach)[:1]
    turn = approaches.bearing(body.frame.pose, enemy.box.centre)
    if abs(turn) > 60 or rng.random() < 0.08:
        wheel = min(abs(turn), 90, math.degrees(reach / math.hypot(body.frame.width, body.frame.depth)) * 0.9)
        yield March(body.id, 0, round(math.copysign(wheel, turn), 2))
    else:
        far, met = approaches.run(field, body, reach)
        if far > 1:
            yield approaches.straight(body, far - 0.5 if met and met.side == enemy.side else far)


def _may_reach(field: Field, element: Element, pose: Pose, reach: float) -> bool:
    is_near = routes.length(element.box, (element.pose, pose)) <= reach
    return is_near or (
        math.dist(pose.point, element.pose.point) < BW and bool(tracing.door(field, element, element.at(pose)))
    )


def _of_one(field: Field, element: Element, enemy: Element, rng: random.Random) -> Iterator[Action]:
    body = Body((element,), element.box, True)
    reach, here = approaches.reach(field, body) or approaches.longest(field, body), element.pose.point
    if field.tables.musters[element.id].dismounts and rng.random() < 0.2:
        yield Dismount(element.id)
    for post in field.terrain.posts.values():
        is_wanted = field.owner(post) != element.side or rng.random() < 0.05
        if is_wanted and post.is_near(here, reach) and not posts.why_shut(field, element, post.id):
            yield Enter(element.id, post.id)
    if element.post:
        gate = field.terrain.posts[element.post].edge_near(enemy.box.centre)
        out = Pose(*gate, approaches.bearing(Pose(*gate), enemy.box.centre))
        yield Move(element.id, contact.offset(out, 0, min(element.depth + 2, reach)))
        return
    attacks = [
        pose for pose in approaches.attacks(field, element, reach - 1, 100) if math.dist(pose.point, here) <= reach
    ]
    for pose in sorted(attacks, key=lambda pose: math.dist(pose.point, here) + rng.uniform(0, 2))[:3]:
        if field.has_room(element.box.at(pose), (element.id,)) and _may_reach(field, element, pose, reach):
            yield Move(element.id, pose)
    turn = approaches.bearing(element.pose, enemy.box.centre)
    gap = math.dist(enemy.box.centre, element.box.centre) - enemy.box.radius - element.box.radius
    for swerve in dict.fromkeys((turn if abs(turn) > 20 else 0, 0, rng.uniform(-80, 80))):
        # Turning takes the outer corner some of the move.
        spent = abs(math.sin(math.radians(swerve) / 2)) * 2 * element.box.radius
        ahead = element.depth / 2 + max(min(reach - spent, gap), 0)
        pose = contact.offset(Pose(*element.box.centre, element.pose.facing + swerve), 0, ahead)
        if field.has_room(element.box.at(pose), (element.id,)):
            yield Move(element.id, pose)
    if zones.holders(field, element):
        yield Move(element.id, contact.offset(element.pose, 0, -min(reach, BW)))


_WISHES = {
    Phase.TERRAIN.value: _terrain,
    Phase.CAMPS.value: _camps,
    Phase.DEPLOYMENT.value: _deployment,
    Phase.SWAPS.value: _swaps,
    Phase.MOVEMENT.value: _moves,
    Phase.SHOOTING.value: _shots,
    Phase.COMBAT.value: _fights,
}
