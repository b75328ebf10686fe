"""What the player can do with an element or group at the table, and what each gesture and button would come to."""

from dataclasses import replace

from suite.engine.game import Refusal
from suite.engine.phrases import say, say_n, series
from suite.engine.plane import Box, Point, Pose, clipped
from suite.engine.table import Drawing, Grip, Handling, Ink, Offer
from suite.games.dba import (
    approaches,
    camps,
    command,
    contact,
    groups,
    limits,
    movement,
    play,
    posts,
    prompts,
    recoil,
    scene,
    shooting,
    sight,
    tracing,
)
from suite.games.dba.actions import Action, Aim, Dismount, Embark, Enter, Move, Resolve, Swap
from suite.games.dba.fates import FOLK
from suite.games.dba.field import Field
from suite.games.dba.groups import Body
from suite.games.dba.reasons import Why, paces, total
from suite.games.dba.state import Element, Phase, Where
from suite.games.dba.tables import BW, PACE, enemy_of


def _round(box_pose: Pose, width: float, depth: float, reach: float) -> tuple[Point, ...]:
    """All that is within reach of a rectangle."""
    corners = ((width / 2, 0.0), (width / 2, -depth), (-width / 2, -depth), (-width / 2, 0.0))
    return tuple(
        Pose(*box_pose.world(*corner), box_pose.facing + 90 * at + 9 * step).world(0, reach)
        for at, corner in enumerate(corners)
        for step in range(11)
    )


def _on_the_table(field: Field, outline: tuple[Point, ...]) -> tuple[Point, ...]:
    ground, part = field.tables.ground, list(outline)
    for origin, normal in (
        ((0, 0), (1, 0)),
        ((0, 0), (0, 1)),
        ((ground.width, 0), (-1, 0)),
        ((0, ground.depth), (0, -1)),
    ):
        part = clipped(part, origin, normal)
    return tuple(part)


def _drawings(field: Field, element: Element) -> list[Drawing]:
    if element.where is not Where.TABLE:
        return []
    is_moving = field.phase is Phase.MOVEMENT and element.side == field.active  # its zone would hide its ghost
    found = [] if element.post or is_moving or not field.turn else [scene.zone_drawing(element)]
    if field.troop(element).range:
        found.append(Drawing(Ink.RANGE, sight.arc(field, element)))
    if element.is_general:
        for limit in (field.figures.hidden_command, field.figures.command):
            ring = _on_the_table(field, _round(element.pose, BW, element.depth, limit * PACE))
            found.append(Drawing(Ink.RANGE, ring, say("Command: {paces} paces", paces=limit)))
    is_asked = any(each.element == element.id for each in field.sequels[:1])
    if not element.post and (contact.is_in_combat(field, element) or is_asked):
        recoil.recoil(field, element, bool(field.options.must_pass), why=(why := Why()))
        found += [each for each in why.drawings if each.ink is Ink.PATH]
    return found


def fellows(field: Field, piece: str) -> tuple[str, ...]:
    """The largest group that it could move with just now."""
    element = field[piece]
    among = [each for each in field.standing(element.side) if not contact.is_in_combat(field, each)]
    if element not in among:
        return (piece,)
    if field.phase is not Phase.MOVEMENT or element.side != field.active:
        return tuple(each.id for each in groups.fellows(element, among))
    among = [each for each in among if bool(each.moves) == bool(element.moves)]
    if field.underway and piece in (moving := field.underway.piece.split(groups.JOIN)) and len(moving) > 1:
        return tuple(moving)
    is_mired = field.is_in_bad_going(element)
    wide = groups.fellows(element, [each for each in among if not (is_mired or field.is_in_bad_going(each))])
    return tuple(each.id for each in max(wide, groups.column_of(element, among), key=len))


def handling(field: Field, seat: str, piece: str) -> Handling[Action]:
    body = groups.body_of(field, piece)
    if isinstance(body, Refusal):
        return Handling((), why_fixed=body)
    first, is_group = body.members[0], len(body.members) > 1
    held: Handling[Action] = Handling(
        (series(map(field.name, body.members)),) if is_group else scene.facts(field, first),
        tuple(
            drawing for each in body.members for drawing in _drawings(field, each) if not (is_group and drawing.label)
        ),
    )
    topic = prompts.topic(field)
    if prompts.asked(field) != seat or topic == prompts.GIVE_WAY:
        return replace(held, why_fixed=Refusal(say("It is not this side's turn to move."), "DBA-111"))
    if field.phase in (Phase.SHOOTING, Phase.COMBAT):
        offers = () if is_group else _in_the_fighting(field, seat, first)
        return replace(held, offers=offers, why_fixed=Refusal(say("Elements move in the movement phase."), "DBA-111"))
    if first.side != seat:
        return replace(held, why_fixed=Refusal(say("It is not this side's turn to move."), "DBA-111"))
    if field.phase is Phase.CAMPS and first.id == camps.followers_of(seat):
        return replace(held, grips=(Grip.SLIDE,))
    if first.kind == FOLK or field.phase is Phase.CAMPS:
        return replace(held, why_fixed=limits.why_still(field, first))
    if topic == prompts.LANDING:
        refusal = Refusal(say("Those that wait offshore must land first."), "DBA-24")
        return replace(held, grips=(Grip.SLIDE,)) if first.where is Where.AFLOAT else replace(held, why_fixed=refusal)
    if field.phase is Phase.MOVEMENT:
        return _in_movement(field, body, held)
    return _before_battle(field, body, held)


def _before_battle(field: Field, body: Body, held: Handling[Action]) -> Handling[Action]:
    first, is_one = body.members[0], len(body.members) == 1
    if field.phase is Phase.SWAPS:
        swaps = tuple((each.id, Swap(first.id, each.id)) for each in field.standing(first.side) if each.id != first.id)
        offers: list[Offer[Action]] = [Offer(say("Swap with…"), "S", targets=swaps)]
        refusal = Refusal(say("Swap one element at a time."), "DBA-110")
        return replace(held, grips=(Grip.SLIDE,), offers=tuple(offers)) if is_one else replace(held, why_fixed=refusal)
    offers = [Offer(say("Keep back to land"), "L", Embark(first.id))]
    for post, key in zip(field.terrain.posts.values(), "IJK", strict=False):
        offers.append(Offer(say("Garrison {post}", post=posts.name(field, post)), key, Enter(first.id, post.id)))
    return replace(held, grips=(Grip.SLIDE, Grip.SPIN), offers=_possible(field, first.side, offers) if is_one else ())


def _possible(field: Field, seat: str, offers: list[Offer[Action]]) -> tuple[Offer[Action], ...]:
    return tuple(each for each in offers if each.action and play.check(field, seat, each.action) is None)


def _in_the_fighting(field: Field, seat: str, element: Element) -> tuple[Offer[Action], ...]:
    label = say("Fight this next") if field.phase is Phase.COMBAT else say("Shoot this next")
    offers = _possible(field, seat, [Offer(label, "F", Resolve(element.id))])
    if field.phase is Phase.SHOOTING and element.side == seat and len(targets := shooting.targets(field, element)) > 1:
        aims = tuple((each.id, Aim(element.id, each.id)) for each, _seen in targets)
        offers += (Offer(say("Aim at…"), "A", targets=aims),)
    return offers


def _in_movement(field: Field, body: Body, held: Handling[Action]) -> Handling[Action]:
    first, is_one = body.members[0], len(body.members) == 1
    if refusal := next(filter(None, (limits.why_still(field, each) for each in body.members)), None):
        return replace(held, why_fixed=refusal)
    reach, cost = approaches.reach(field, body), command.pip_cost(field, body.members, why=(why := Why()))
    facts = [
        say_n("A move costs {count} PIP", "A move costs {count} PIPs", total(cost)),
        *(each.note.text for each in cost[1:]),
    ]
    move = field.underway
    if (
        move
        and move.piece == body.id
        and (left := min(a - b for a, b in zip(move.limits, move.used, strict=True))) > 0.2
    ):
        reach, facts = left, [say("Its move may go on for {left}, at no more cost", left=paces(left))]
    frame = body.frame
    area = (
        _round(frame.pose, BW, first.depth, reach)
        if is_one
        else Box(contact.offset(frame.pose, 0, reach), frame.width, reach).corners
    )
    drawings = [] if first.post else [Drawing(Ink.REACH, area)]
    near = field.near(frame, approaches.longest(field, body) + BW, side=enemy_of(first.side))
    drawings += [scene.zone_drawing(each) for each in near if not contact.is_engaged(field, each)]
    drawings += why.drawings if len(cost) > 1 else []
    offers = _possible(field, first.side, _moves_to_offer(field, body, reach))
    grips = (Grip.SLIDE, Grip.SPIN if is_one else Grip.WHEEL)
    return Handling((*facts, *held.facts), (*drawings, *held.drawings), grips, offers)


def _moves_to_offer(field: Field, body: Body, reach: float) -> list[Offer[Action]]:
    first, offers = body.members[0], list[Offer[Action]]()
    if contact.is_engaged(field, first):
        return [Offer(say("Break off"), "B", Move(first.id, contact.offset(first.pose, 0, -limits.BREAK_OFF)))]
    if not first.post:
        whole = approaches.straight(body, approaches.longest(field, body))
        tries = (whole, approaches.straight(body, reach))
        ahead = next(
            (each for each in tries if not movement.plan(field, each).refusal), None
        ) or movement.as_far_as_allowed(field, tries[1])
        if ahead and field.underway and field.underway.piece == body.id and not movement.plan(field, tries[1]).refusal:
            ahead = tries[1]
        offers += [Offer(say("Advance in full"), "F", ahead)] if ahead else []
    if len(body.members) > 1:
        charges = (each for each in approaches.charges(field, body, reach) if not movement.plan(field, each).refusal)
        offers += [Offer(say("Into contact"), "A", each) for each in [next(charges, None)] if each]
        labels = (say("Column on the left"), say("Column on the centre"), say("Column on the right"))
        columns = list(approaches.columns(field, body))
        named = zip(
            labels if len(columns) == 3 else labels[::2], "ZXV" if len(columns) == 3 else "ZV", columns, strict=False
        )
        offers += [Offer(label, key, column, group=key) for label, key, column in named]
    elif not first.post:
        for pose in approaches.attacks(field, first, 0.1):
            if tracing.door(field, first, first.at(pose)):
                offers.append(Offer(say("Close on the flank"), "C", Move(first.id, pose)))
        offers.append(Offer(say("Turn about"), "X", Move(first.id, contact.offset(first.pose, 0, -first.depth, 180))))
        for post, key in zip(field.terrain.posts.values(), "IJK", strict=False):
            offers.append(Offer(say("Enter {post}", post=posts.name(field, post)), key, Enter(first.id, post.id)))
    return [*offers, Offer(say("Dismount"), "D", Dismount(body.id))]
