"""Flight and pursuit (MA-24, MA-48, MA-50)."""

from dataclasses import replace
from itertools import takewhile

from suite.engine.dice import Roll
from suite.engine.phrases import Length, say
from suite.engine.plane import TOLERANCE, Box, Point, direction
from suite.games.magna_acies import contact, ground, morale, paths
from suite.games.magna_acies.actions import Pursue
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Formation, Order
from suite.games.magna_acies.tables import FLIGHT_MOUNTED, FLIGHT_ON_FOOT


def stride(field: Field, formation: Formation) -> float:
    """MA-48: 50 m a pip on foot, and 100 m mounted."""
    return FLIGHT_MOUNTED if field.troop(formation).mounted else FLIGHT_ON_FOOT


def catches(pursuit: float, flight: float) -> bool:
    """MA-48: a pursuer that reaches or passes the fugitive."""
    return pursuit >= flight - TOLERANCE


def _is_free(formation: Formation) -> bool:
    return formation.bases > 0 and formation.order is Order.HOLD


def next_to_decide(field: Field) -> Formation | None:
    """The winner that must say whether it pursues. Rash troops are not asked."""
    if not field.routs:
        return None
    rout = field.routs[0]
    undecided = [field[each] for each in rout.undecided] if field[rout.fugitive].bases else []
    return next((each for each in undecided if _is_free(each) and not field.troop(each).rash), None)


def decide(field: Field, action: Pursue) -> None:
    rout, winner = field.routs[0], field[action.piece]
    undecided = tuple(each for each in rout.undecided if each != winner.id)
    field.routs = (
        replace(rout, undecided=undecided, pursuers=rout.pursuers + (winner.id,) * action.pursues),
        *field.routs[1:],
    )
    names = {"formation": field.name(winner), "enemy": field.name(field[rout.fugitive])}
    field.tell(
        say("{formation} will pursue {enemy}.", **names)
        if action.pursues
        else say("{formation} will let {enemy} go.", **names),
        "MA-17",
        winner,
    )


def resolve_rout(field: Field) -> None:
    rout, field.routs = field.routs[0], field.routs[1:]
    fugitive = field[rout.fugitive]
    if not fugitive.bases or fugitive.order is not Order.FLIGHT:
        return
    fugitive = field.set(fugitive, pose=paths.turned(fugitive, 180).pose)
    way, fled = direction(fugitive.pose.facing), run(field, fugitive)
    for pursuer in [field[each] for each in rout.pursuers + rout.undecided]:
        if _is_free(field[pursuer.id]):
            _pursue(field, pursuer, fugitive, way, fled)


def _dash(field: Field, formation: Formation, is_flight: bool) -> tuple[Roll, float]:
    name = field.name(formation)
    roll = field.roll(
        1,
        formation.side,
        say("The flight of {formation}", formation=name)
        if is_flight
        else say("The pursuit by {formation}", formation=name),
    )
    return roll, roll.total * stride(field, formation)


def flight_path(field: Field, fugitive: Formation, distance: float) -> tuple[float, list[Formation]]:
    """MA-24: how far it goes, since it does not stop inside friends, and all that it runs into."""
    way, table = direction(fugitive.pose.facing), field.tables.ground
    others = field.near(fugitive.box, table.width + table.depth, (fugitive.id,))
    met = []
    for (meets, clears), other in sorted(
        ((span, o) for o in others if (span := fugitive.box.sweep(way, o.box))), key=lambda each: each[0]
    ):
        if meets < distance:
            met.append(other)
            distance = max(distance, clears + 2 * TOLERANCE)
    return distance, met


def is_cut_off(field: Field, fugitive: Formation, end: Box, met: list[Formation]) -> bool:
    is_barred = ground.is_barred(field.tables, field.troop(fugitive), fugitive.box, end)
    return is_barred or any(other.side != fugitive.side for other in met)


def run(field: Field, fugitive: Formation) -> float:
    """One flight move, straight ahead. Returns how far it went."""
    roll, rolled = _dash(field, fugitive, is_flight=True)
    distance, met = flight_path(field, fugitive, rolled)
    name, table = field.name(fugitive), field.tables.ground
    end = fugitive.box.at(fugitive.pose.shifted(direction(fugitive.pose.facing), distance))
    field.tell(
        say("{formation}: a flight of {distance}.", formation=name, distance=Length(distance)), "MA-48", fugitive, roll
    )
    friends = list(takewhile(lambda other: other.side == fugitive.side, met))
    if is_cut_off(field, fugitive, end, met):
        morale.remove(field, fugitive, say("{formation}: cut off, and destroyed.", formation=name), "MA-48")
    elif not end.is_within(0, 0, table.width, table.depth):
        morale.remove(field, fugitive, say("{formation}: off the table, and lost.", formation=name), "MA-48")
    else:
        field.set(fugitive, pose=end.pose, busy=True)
    for friend in friends:
        cause = say("the flight of {formation} through the ranks", formation=name)
        if field.troop(friend).morale < field.troop(fugitive).morale:
            morale.test_against_flight(field, friend, "MA-24", cause)
        else:
            morale.test_against_disorder(field, field[friend.id], "MA-24", cause)
    return distance


def _pursue(field: Field, pursuer: Formation, fugitive: Formation, way: Point, fled: float) -> None:
    roll, distance = _dash(field, pursuer, is_flight=False)
    names = {"formation": field.name(pursuer), "enemy": field.name(fugitive)}
    stop = paths.clear_run(field, pursuer, way, distance, passes=False, but=(fugitive.id,))
    is_caught = field[fugitive.id].bases > 0 and catches(stop.distance, fled)
    if not is_caught and field[fugitive.id].bases:  # short of it, whatever the angle between them
        short = paths.clear_run(field, pursuer, way, stop.distance, passes=False)
        stop = stop if short.why is None else paths.Stop(max(short.distance - 0.3, 0))
    field.tell(
        say("{formation}: a pursuit of {distance}.", distance=Length(stop.distance), **names), "MA-48", pursuer, roll
    )
    if is_caught:
        morale.remove(
            field, field[fugitive.id], say("{enemy}: caught by {formation}, and destroyed.", **names), "MA-48"
        )
    _charge(field, pursuer, way, stop)


def _charge(field: Field, pursuer: Formation, way: Point, stop: paths.Stop) -> None:
    """MA-50: cavalry is then out of hand. Any pursuer fights the enemy that it runs into."""
    order = Order.PURSUIT if field.troop(pursuer).mounted else Order.HOLD
    pursuer = field.set(pursuer, pose=pursuer.pose.shifted(way, stop.distance), order=order, busy=True)
    if stop.enemy and field[stop.enemy.id].bases:
        contact.meet(field, pursuer, field[stop.enemy.id])


def gallop_on(field: Field, cavalry: Formation) -> None:
    roll, distance = _dash(field, cavalry, is_flight=False)
    way = direction(cavalry.pose.facing)
    stop = paths.clear_run(field, cavalry, way, distance, passes=False)
    field.tell(
        say(
            "{formation}: {distance} more at the gallop.", formation=field.name(cavalry), distance=Length(stop.distance)
        ),
        "MA-50",
        cavalry,
        roll,
    )
    _charge(field, cavalry, way, stop)
