"""Orders, marches, fortification and recovery (SIC-10 to SIC-15)."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product

from suite.campaign import sentences, words
from suite.campaign.actions import March
from suite.campaign.games import game_of
from suite.campaign.games.contract import Hazard
from suite.campaign.map import Going
from suite.campaign.proceedings import Proceedings
from suite.campaign.state import Debt, Flag, View
from suite.campaign.tables import Tables
from suite.engine.dice import D6
from suite.engine.game import Chance, Event, Preview, Refusal
from suite.engine.phrases import Phrase, say

Route = tuple[str, ...]


def path_dice(tables: Tables, going: Going | None) -> int:
    return tables.forest_dice if going is Going.FOREST else tables.mountain_dice if going is Going.MOUNTAIN else 0


def class_lost(hazard: Hazard, faces: Sequence[str]) -> str | None:
    """SIC-13: in the mountains, a flag beside a unit symbol also costs a unit of that class, or of any (CAM-126)."""
    return next((hazard.tolls[face] for face in faces if face in hazard.tolls), None) if hazard.bad in faces else None


def routes(tables: Tables, flag: Flag) -> list[Route]:
    """Where an army may be ordered: one path (SIC-10), and past a blue zone the red one beyond (SIC-11)."""
    if flag.exhausted or flag.heading:
        return []
    island = tables.map
    return [
        (step,) if island.zone(step).red else (step, *(end for end in island.neighbours(step) if end != flag.zone))
        for step in island.neighbours(flag.zone)
    ]


def needs_an_order(tables: Tables, flag: Flag) -> bool:
    """SIC-11: an army that fled into a blue zone is ordered to either end."""
    return not tables.map.zone(flag.zone).red and bool(routes(tables, flag))


def why_not(tables: Tables, flag: Flag, route: Route) -> Refusal | None:
    if flag.exhausted:
        return Refusal(say("{army} is exhausted and cannot march this turn.", army=flag.name), "SIC-29")
    if flag.heading:
        zone = words.zone_name(tables, flag.heading)
        return Refusal(
            say("{army} is on its way to {zone} and takes no new order.", army=flag.name, zone=zone), "SIC-11"
        )
    if route not in routes(tables, flag):
        text = say(
            "{army} marches along one path a turn, from {zone}.",
            army=flag.name,
            zone=words.zone_name(tables, flag.zone),
        )
        return Refusal(text, "SIC-10")
    return None


def check_orders(view: View, action: March) -> Preview | Refusal:
    tables = view.tables
    own = {flag.id: flag for flag in view.board.flags_of(view.viewer)}
    ordered = {order.army: order.route for order in action.orders}
    if len(ordered) < len(action.orders) or not ordered.keys() <= own.keys():
        return Refusal(say("Each of your armies takes one order at most."), "SIC-10")
    for flag in own.values():
        if flag.id in ordered and (refusal := why_not(tables, flag, ordered[flag.id])):
            return refusal
        if flag.id not in ordered and needs_an_order(tables, flag):
            return Refusal(say("{army} cannot stay on the way: order it to either end.", army=flag.name), "SIC-11")
    return Preview(warnings=tuple(_city_warning(view, ordered)))


def _city_warning(view: View, ordered: dict[str, Route]) -> Iterator[Phrase]:
    tables, city = view.tables, view.tables.side(view.viewer).city
    near = (city, *tables.map.neighbours(city))
    is_threatened = any(flag.zone in near for flag in view.board.flags_of(tables.enemy(view.viewer)))
    ends_up = [(ordered.get(flag.id) or _own_way(flag) or (flag.zone,))[0] for flag in view.board.flags_of(view.viewer)]
    if tables.cities_fall and is_threatened and city not in ends_up:
        yield say(
            "The enemy is close and {zone} will be unguarded. If it falls, you lose.",
            zone=words.zone_name(tables, city),
        )


def _own_way(flag: Flag) -> Route:
    return (flag.heading,) if flag.heading and not flag.exhausted else ()


def chances(view: View, action: March) -> Iterator[Chance]:
    hazard = game_of(view.tables).hazard
    for order in action.orders:
        going = view.tables.map.going(view.board.flag(order.army).zone, order.route[0])
        if dice := path_dice(view.tables, going):
            throws = list(product(hazard.die.faces, repeat=dice))
            yield Chance(say("held up"), Fraction(sum(hazard.bad in each for each in throws), len(throws)))
            if going is Going.MOUNTAIN and (costly := sum(class_lost(hazard, each) is not None for each in throws)):
                yield Chance(say("may lose a unit"), Fraction(costly, len(throws)))


def describe(tables: Tables, start: str, route: Route) -> Phrase:
    going = tables.map.going(start, route[0])
    assert going is not None
    how, names = words.GOINGS[going], [words.zone_name(tables, zone) for zone in route]
    if len(route) == 1:
        return say("to {zone} {going}", zone=names[0], going=how)
    return say("to {zone} {going}, through {waypoint}", zone=names[1], going=how, waypoint=names[0])


def seal_orders(now: Proceedings, side: str, action: March) -> None:
    now.set_secrets(side, orders=action)
    now.seal(side)
    now.mention(say("{side} has sealed its orders.", side=now.side_name(side)), "SIC-10")


def march(now: Proceedings) -> None:
    """SIC-10: every army moves at once."""
    now.head(say("Movement"))
    now.tell(say("The orders are opened."), "SIC-10", reveals=True)
    ordered: dict[str, Route] = {}
    for secrets in now.state.secrets:
        assert secrets.orders is not None
        ordered |= {order.army: order.route for order in secrets.orders.orders}
        now.set_secrets(secrets.side, orders=None)
    wanted = {flag: route for flag in now.board.flags if (route := ordered.get(flag.id) or _own_way(flag))}
    marching = {flag: route for flag, route in wanted.items() if _gets_through(now, flag, route)}
    for flag in _met_on_the_way(now, marching):
        del marching[flag]
    for flag, route in wanted.items():
        if flag in marching:
            now.move(flag.id, route[0], heading="".join(route[1:]))
            now.tell(_arrival(now, flag, route), "SIC-11" if route[1:] else "SIC-10")
        elif not now.tables.map.zone(flag.zone).red:
            now.set_flag(flag.id, heading=route[0])  # SIC-11: it tries again without a new order
    if not wanted:
        now.tell(say("No army moves."))


def opens_orders(event: Event) -> bool:
    return event.reveals and event.rule == "SIC-10"


def _arrival(now: Proceedings, flag: Flag, route: Route) -> Phrase:
    names = {"army": flag.name, "start": now.zone_name(flag.zone), "zone": now.zone_name(route[0])}
    if route[1:]:
        return say(sentences.MARCHES_ON, end=now.zone_name(route[1]), **names)
    return say(sentences.MARCHES, **names)


def _gets_through(now: Proceedings, flag: Flag, route: Route) -> bool:
    """SIC-12: on a forest or mountain path, any flag keeps the army where it is."""
    going, hazard = now.tables.map.going(flag.zone, route[0]), game_of(now.tables).hazard
    if going is None or not (dice := path_dice(now.tables, going)):
        return True
    names: dict[str, str | Phrase] = {"army": flag.name, "zone": now.zone_name(route[0]), "going": words.GOINGS[going]}
    rule = "CAM-126" if hazard.die is D6 else "SIC-12" if going is Going.FOREST else "SIC-13"
    roll = now.dice.roll(hazard.die, dice, flag.side, say("{army} sets out for {zone} {going}", **names))
    if hazard.bad not in roll.faces:
        now.tell(say(sentences.FINDS_THE_WAY, **names), rule, roll)
        return True
    now.tell(say("{army} sets out for {zone} {going}, but is held up.", **names), rule, roll)
    if going is Going.MOUNTAIN and (symbol := class_lost(hazard, roll.faces)) is not None:
        # The owner is asked even if he has no such unit: not asking would tell the enemy so.
        now.set_board(debts=(*now.board.debts, Debt(flag.id, 1, rule, symbol)))
        now.wear_down(flag.id, 1, is_certain=not symbol)
        if symbol:
            text = say(
                "The mountains cost {army} a {symbol} unit, if it has one.", army=flag.name, symbol=words.FACES[symbol]
            )
        else:
            text = say("The mountains cost {army} {units}.", army=flag.name, units=words.units(now.tables, 1))
        now.tell(text, rule)
    return False


def _met_on_the_way(now: Proceedings, marching: dict[Flag, Route]) -> list[Flag]:
    """SIC-10: the armies that stay where they are, because enemies who would have swapped with them meet them there."""
    stopped = []
    for path in now.tables.map.paths:
        on_it = [flag for flag, route in marching.items() if {flag.zone, route[0]} == set(path.ends)]
        swapping = [a for a in on_it if any(b.side != a.side and b.zone != a.zone for b in on_it)]
        if not swapping:
            continue
        if meeting := _meeting_place(now, path.ends, swapping[0].side):
            stopped += [flag for flag in swapping if flag.zone == meeting]
    return stopped


def _meeting_place(now: Proceedings, ends: tuple[str, str], roller: str) -> str | None:
    names = {"first": now.zone_name(ends[0]), "second": now.zone_name(ends[1])}
    cities = [side.city for side in now.tables.sides if side.city in ends]
    if not cities and not now.tables.swaps_meet:
        now.tell(say("Enemies pass each other between {first} and {second}.", **names), "SIC-10")
        return None
    rolls = []
    if not cities:
        rolls.append(
            now.dice.roll(D6, 1, roller, say("Enemies meet: at {first} on 1 to 3, at {second} on 4 to 6", **names))
        )
    meeting = cities[0] if cities else ends[rolls[0].total > 3]
    text = say("Enemies marching between {first} and {second} meet at {zone}.", zone=now.zone_name(meeting), **names)
    now.tell(text, "SIC-10", *rolls)
    return meeting


def fortify_and_recover(now: Proceedings) -> None:
    """SIC-14, then SIC-15: in that order, so an army that pursued misses this turn's fortification."""
    start = len(now.events)
    now.head(say("Fortification and recovery"))
    for flag in now.board.flags:
        is_alone = not now.board.flags_of(now.tables.enemy(flag.side), flag.zone)
        if flag.exhausted:
            now.set_flag(flag.id, exhausted=False)
            now.tell(say("{army} recovers.", army=flag.name), "SIC-15")
        elif is_alone and now.tables.map.zone(flag.zone).red and not flag.fortified:
            now.set_flag(flag.id, fortified=True)
            now.tell(say(sentences.FORTIFIES, army=flag.name, zone=now.zone_name(flag.zone)), "SIC-14")
    if len(now.events) == start + 1:
        now.events.pop()  # a heading with nothing under it
