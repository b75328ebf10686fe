"""The movement phase (MA-14 to MA-16, MA-20 to MA-23)."""

import math
from dataclasses import dataclass, replace

from suite.engine.game import Refusal
from suite.engine.phrases import Length, Phrase, say, say_n
from suite.engine.plane import TOLERANCE, Point, direction
from suite.games.magna_acies import contact, ground, paths
from suite.games.magna_acies.actions import Advance, Manoeuvre, Reform, Turn, Wheel
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Formation, Order
from suite.games.magna_acies.tables import OBLIQUE

SHORTEST = 0.1  # cm; less is no move
STAND_OFF = 0.3  # how near a Move order may bring it to an enemy, so that touching always means fighting


@dataclass(frozen=True)
class Move:
    """What a manoeuvre comes to, allowed or not."""

    after: Formation
    cost: float
    refusal: Refusal | None = None
    strikes: Formation | None = None


def move_left(field: Field, formation: Formation) -> float:
    return max(field.troop(formation).move - formation.moved, 0)


def can_move(field: Field, formation: Formation) -> bool:
    return formation.order in (Order.ATTACK, Order.MOVE) and move_left(field, formation) >= SHORTEST


def why_still(field: Field, formation: Formation) -> Refusal | None:
    """Why it cannot move at all in this phase."""
    name = field.name(formation)
    if formation.order is Order.HOLD:
        return Refusal(say("{formation} cannot move under a Hold order.", formation=name), "MA-14")
    if formation.order is Order.FIGHTING:
        return Refusal(say("{formation} must fight on until one side flees or is destroyed.", formation=name), "MA-46")
    if formation.order in (Order.FLIGHT, Order.PURSUIT):
        return Refusal(say("{formation} cannot be moved while out of hand.", formation=name), "MA-48")
    if move_left(field, formation) < SHORTEST:
        return Refusal(say("{formation}: no move left.", formation=name), "MA-20")
    return None


def _too_far(field: Field, formation: Formation, cost: float, rule: str) -> Refusal | None:
    left = move_left(field, formation)
    if cost <= left + TOLERANCE:
        return None
    return Refusal(
        say("That takes {cost} of its move, and it has {left} left.", cost=Length(cost), left=Length(left)), rule
    )


def plan(field: Field, action: Manoeuvre) -> Move:
    formation = field[action.piece]
    if isinstance(action, Advance):
        move = _advance(field, formation, action)
    else:
        move = _wheel(field, formation, action) if isinstance(action, Wheel) else _reshape(field, formation, action)
        if formation.order is Order.ATTACK:
            text = say("Under an Attack order it goes straight at its target: no wheel, turn or change of array.")
            move = replace(move, refusal=Refusal(text, "MA-15"))
    if refusal := why_still(field, formation):
        return replace(move, refusal=refusal)
    if formation.order is Order.MOVE and not move.refusal:
        return replace(move, refusal=_too_close(field, formation, move.after))
    return move


def _too_close(field: Field, before: Formation, after: Formation) -> Refusal | None:
    for enemy in (each for each in field.near(after.box, STAND_OFF) if each.side != after.side):
        if paths.gap(after.box, enemy.box) < min(STAND_OFF, paths.gap(before.box, enemy.box)) - TOLERANCE:
            return paths.in_the_way(field, before, enemy)
    return None


def _going(field: Field, formation: Formation, way: Point, distance: float) -> tuple[float, float]:
    """MA-102: how much of that way is clear, and its pace over the rest."""

    def pace(far: float) -> float:
        return ground.pace(field.tables, formation, formation.pose.shifted(way, far))

    worst = pace(distance) if ground.may_hinder(field.tables, formation, distance) else 1
    return paths.farthest(lambda far: pace(far) >= 1, distance, 0.005) if worst < 1 and pace(0) >= 1 else 0, worst


def _cost(field: Field, formation: Formation, way: Point, distance: float) -> float:
    clear, pace = _going(field, formation, way, distance)
    return clear + (distance - clear) / pace


def _advance(field: Field, formation: Formation, action: Advance) -> Move:
    way = direction(formation.pose.facing + action.oblique)
    after = formation.changed(pose=formation.pose.shifted(way, action.distance))
    cost = _cost(field, formation, way, action.distance)
    if action.distance < SHORTEST / 2 and formation.order is not Order.ATTACK:
        return Move(after, cost, Refusal(say("Move it forward."), "MA-20"))
    if abs(action.oblique) > OBLIQUE or action.distance < 0:
        return Move(
            after, cost, Refusal(say("A formation moves ahead, or up to 30 degrees to either side of that."), "MA-20")
        )
    stop = paths.clear_run(field, formation, way, action.distance + TOLERANCE, bool(field.troop(formation).passes))
    refusal = _too_far(field, formation, cost, "MA-20") or (
        stop.why if stop.distance < action.distance - TOLERANCE / 3 else None
    )
    if formation.order is not Order.ATTACK:
        return Move(after, cost, refusal)
    course = paths.aim(formation, field[formation.target])
    if course is None or not course[0] - 0.01 <= action.oblique <= course[1] + 0.01:
        refusal = Refusal(
            say("It must head for its target, {enemy}.", enemy=field.name(field[formation.target])), "MA-15"
        )
    elif action.distance < SHORTEST / 2 and not stop.enemy:
        refusal = stop.why or Refusal(say("Move it forward."), "MA-20")
    return Move(after, cost, refusal, stop.enemy)


def _wheel(field: Field, formation: Formation, action: Wheel) -> Move:
    """MA-21: it pays for the way that its outer corner goes."""
    after = formation.changed(pose=paths.wheeled(formation, action.degrees))
    arc = math.radians(abs(action.degrees)) * formation.box.width
    cost = arc / ground.pace(field.tables, formation, after.pose)
    if arc < SHORTEST / 2 or abs(action.degrees) > 180:
        return Move(after, cost, Refusal(say("Wheel it forward, by up to half a circle."), "MA-21"))
    refusal = _too_far(field, formation, cost, "MA-21") or paths.obstacle(field, formation, after.box)
    steps = math.ceil(math.radians(abs(action.degrees)) * 2 * formation.box.radius)  # of a centimetre at most
    for step in range(1, steps):
        if not refusal:
            passing = formation.box.at(paths.wheeled(formation, action.degrees * step / steps))
            refusal = paths.obstacle(field, formation, passing, through_friends=bool(field.troop(formation).passes))
    return Move(after, cost, refusal)


def _reshape(field: Field, formation: Formation, action: Turn | Reform) -> Move:
    troop = field.troop(formation)
    if isinstance(action, Turn):
        after, cost, rule = paths.turned(formation, action.degrees), float(troop.turn), "MA-22"
    elif action.files == formation.files or not 1 <= action.files <= formation.bases:
        return Move(formation, 0, Refusal(say("Choose another width, from one base to all of them."), "MA-21"))
    else:
        after, cost, rule = formation.changed(files=action.files), troop.move * field.house.reform_cost / 100, "MA-21"
    return Move(after, cost, _too_far(field, formation, cost, rule) or paths.obstacle(field, formation, after.box))


def longest(field: Field, formation: Formation, oblique: float, wanted: float = math.inf) -> Advance:
    """As far as it may go that way, up to the distance wanted."""
    way, left = direction(formation.pose.facing + oblique), move_left(field, formation)

    far = min(wanted, left * max(1, ground.pace(field.tables, formation, formation.pose)))
    clear, pace = _going(field, formation, way, far)
    far = min(far, left if clear >= left else clear + (left - clear) * pace)
    margin = STAND_OFF if formation.order is Order.MOVE else 0
    passes = bool(field.troop(formation).passes)
    stop = paths.clear_run(field, formation, way, far + margin, passes)
    if margin and not stop.why and not passes:
        stop = paths.Stop(far)
    elif margin:
        stop = paths.clear_run(
            field, formation, way, max(stop.distance - 1.2 * margin, 0) if stop.enemy else far, passes
        )
    return Advance(formation.id, round(stop.distance, 3), oblique)


def full_advance(field: Field, formation: Formation) -> Advance:
    course = paths.aim(formation, field[formation.target]) if formation.order is Order.ATTACK else None
    return longest(field, formation, round(course[2], 2) if course else 0)


def make(field: Field, action: Manoeuvre, move: Move) -> None:
    before = field[action.piece]
    after = field.set(
        before, pose=move.after.pose, files=move.after.files, moved=round(before.moved + move.cost, 3), busy=True
    )
    text, rule = _described(field, action, after)
    field.mention(text, rule, after)
    if move.strikes:
        contact.meet(field, after, move.strikes)
    drop_stale_attacks(field, only=after)


def _described(field: Field, action: Manoeuvre, after: Formation) -> tuple[Phrase, str]:
    name = field.name(after)
    match action:
        case Advance():
            return say("{formation}: forward {distance}.", formation=name, distance=Length(action.distance)), "MA-20"
        case Wheel():
            values = {"formation": name, "degrees": str(round(abs(action.degrees)))}
            right, left = (
                say("{formation}: right wheel, {degrees}°.", **values),
                say("{formation}: left wheel, {degrees}°.", **values),
            )
            return right if action.degrees > 0 else left, "MA-21"
        case Turn():
            turns = {
                -90: say("{formation}: left turn.", formation=name),
                90: say("{formation}: right turn.", formation=name),
                180: say("{formation}: about turn.", formation=name),
            }
            return turns[action.degrees], "MA-22"
        case Reform():
            return say_n(
                "{formation}: a new array, {count} base wide.",
                "{formation}: a new array, {count} bases wide.",
                after.files,
                formation=name,
            ), "MA-21"


def drop_stale_attacks(field: Field, only: Formation | None = None) -> None:
    """MA-15: an Attack becomes Hold when its target is gone, or over 30 degrees off."""
    for formation in [each for each in field.formations.values() if each.order is Order.ATTACK and each.bases]:
        target = field[formation.target]
        if not target.bases:
            why = say("{formation} will hold: the target is gone.", formation=field.name(formation))
        elif (only is None or only.id == formation.id) and paths.aim(formation, target) is None:
            why = say("{formation} will hold: the target is over 30 degrees off.", formation=field.name(formation))
        else:
            continue
        field.set(formation, order=Order.HOLD, target="")
        field.tell(why, "MA-15", formation)


def begin(field: Field) -> None:
    drop_stale_attacks(field)
    if any(can_move(field, formation) for formation in field.standing(field.active)):
        field.waiting = (field.active,)


def resolve(field: Field) -> None:
    """MA-15: attackers that the player has not moved go their whole way, the nearest to their targets first."""
    attackers = [each for each in field.standing(field.active) if each.order is Order.ATTACK and not each.busy]
    for attacker in sorted(attackers, key=lambda each: paths.gap(each.box, field[each.target].box)):
        if field[attacker.id].order is Order.ATTACK:
            action = full_advance(field, field[attacker.id])
            if not (move := plan(field, action)).refusal:
                make(field, action, move)
            else:
                field.tell(
                    say("{formation} cannot advance: the way is blocked.", formation=field.name(attacker)),
                    "MA-15",
                    attacker,
                )
    drop_stale_attacks(field)
