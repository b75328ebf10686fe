"""The battle as the table draws it."""

import math
from collections.abc import Iterator

import shapely

from suite.engine.phrases import Figure, Length, Phrase, Value, say, say_n, series, term
from suite.engine.plane import Point, Pose
from suite.engine.table import Drawing, Gauge, Ink, Scene
from suite.games.warmaster import (
    charging,
    combat,
    deployment,
    encampment,
    orders,
    pieces,
    placing,
    shooting,
    support,
    turn,
    victory,
)
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import Array, Shape, rect_at, shortest_line
from suite.games.warmaster.state import Commander, Phase, State, Topic, Unit
from suite.games.warmaster.tables import COMMAND_RANGES, SIDES, SOUTH, Army, Special

_ARRAYS = {Array.LINE: say("in line"), Array.COLUMN: say("in column"), Array.IRREGULAR: say("irregular")}
_SPECIALS = {
    Special.SKIRMISH: say("Skirmish"),
    Special.SHOCK: say("Shock"),
    Special.WARBAND: say("Warband rule"),
    Special.RESTRICTED: say("no brigade bonus"),
    Special.PHALANX: say("Phalanx"),
    Special.LEGION: say("Legion"),
    Special.MANIPLE: say("Maniple"),
    Special.TRIARII: say("Triarii"),
    Special.SHIELDWALL: say("Shieldwall"),
    Special.SLOW: say("Slow"),
    Special.UNRELIABLE: say("Unreliable"),
    Special.FANATICS: say("Fanatics"),
    Special.CAMELS: say("Camels"),
    Special.HEAVY_CHARIOTS: say("Heavy chariots"),
    Special.SCYTHED: say("Scythed chariots"),
    Special.LIGHT_ARTILLERY: say("Light artillery"),
    Special.HEAVY_ARTILLERY: say("Heavy artillery"),
    Special.RUNNERS: say("Chariot runners"),
    Special.HAMIPPOI: say("Hamippoi"),
    Special.ENCAMPMENT: say("Encampment"),
    Special.NOT_CORE: say("Not core"),
}


def turn_name(state: State, number: int) -> Phrase:
    if not number:
        return say("Deployment")
    army = state.tables.main_army(SIDES[(number - 1) % 2]).name
    return say("Turn {turn} of {last}: {army}", turn=(number + 1) // 2, last=state.last_turn // 2, army=army)


def circle(centre: Point, radius: float, ink: Ink = Ink.REACH) -> Drawing:
    return Drawing(ink, tuple(Pose(*centre, step * 5).world(0, radius) for step in range(72)))


def fan(pose: Pose, width: float, depth: float, reach: float, half_arc: int) -> tuple[Point, ...]:
    """All that is within reach of a rectangle's front, out to that angle on either side; or of any of it, at 180."""
    right = [(width / 2, 0.0)] * (half_arc < 180)
    for degrees in (*range(half_arc, 89, -10), *range(min(half_arc, 90), -1, -5)):
        angle, back = math.radians(degrees), depth if degrees > 90 else 0
        right.append((width / 2 + reach * math.sin(angle), reach * math.cos(angle) - back))
    return tuple(pose.world(across, ahead) for across, ahead in right + [(-x, y) for x, y in reversed(right)])


def range_drawings(field: Field, unit: Unit) -> list[Drawing]:
    troop, box = field.troop(unit), unit.shape.frame
    if unit.foes or not troop.range:
        return []
    return [Drawing(Ink.RANGE, fan(box.pose, box.width, box.depth, troop.range, shooting.half_arc(troop)))]


def arrow(ink: Ink, source: Shape, target: Shape) -> Drawing:
    return Drawing(ink, shortest_line(source, target))


def _awaited(field: Field) -> set[str]:
    if field.agenda:
        if (task := field.agenda[0]).aside:
            return {friend for friend, _unit in task.aside}
        return (
            {unit for each in combat.waiting(field) for unit in each} if task.topic is Topic.COMBATS else {*task.units}
        )
    if field.phase is Phase.INITIATIVE:
        return {each.id for each in field.standing(field.active) if charging.provocations(field, each)}
    leaves = field.placings.values()
    return {each.unit for each in leaves if each.leave in placing.MARCHES and each.origin == field[each.unit].stands}


def _paths(field: Field) -> Iterator[Drawing]:
    """The ground over which units are about to retreat or be driven, or of the stands that a question is about."""
    task = field.agenda[0] if field.agenda else None
    if task and task.topic is Topic.LOSS:
        unit = field[task.units[0]]
        yield from (
            Drawing(Ink.PATH, rect_at(each, unit.base).points) for each in task.stands if each not in unit.stands
        )
    if task and task.topic is Topic.AIM:
        for stand in field[task.units[0]].shape.stands[task.figure : task.figure + 1]:
            yield Drawing(Ink.PATH, stand.points)
    if task and task.topic in (Topic.RETREAT, Topic.DRIVEN):
        for id, way in zip(task.units, task.ways, strict=True):
            for block in field[id].shape.blocks if field[id].stands else ():
                swept = shapely.MultiPoint([*block.points, *block.at(block.pose.shifted(way, task.figure)).corners])
                yield Drawing(Ink.PATH, tuple((x, y) for x, y in shapely.get_coordinates(swept.convex_hull).tolist()))


def _gauge(field: Field, army: Army) -> Gauge:
    lost = victory.core_lost(field, army)
    caption = say("{lost} lost; withdraws at {most}", lost=Figure(lost), most=army.break_point)
    if army.id in field.withdrawn:
        caption = say("Withdrawn")
    if army.id == army.side:
        caption = say(
            "{losses} · {points} points won", losses=caption, points=Figure(float(victory.points_won(field, army.side)))
        )
    return Gauge(army.id, army.name, army.colour, 0 if army.side == SOUTH else 180, lost, army.break_point, caption)


def _tallies(field: Field) -> Iterator[Phrase]:
    if field.agenda or field.phase not in turn.COMMAND:
        return
    if field.commanding:
        yield say("{commander} is giving orders.", commander=field.name(field.commanding))
    if away := [
        each.id
        for each in field.units.values()
        if each.away and field.tables.army_of[each.id].id not in field.withdrawn
    ]:
        yield say("Off the table: {units}", units=field.names(away))


def _is_there(field: Field, commander: Commander) -> bool:
    """An army whose withdrawal ends the battle is left on the table, and its commanders with it."""
    army = field.tables.army_of[commander.id]
    return commander.is_alive and (army.id not in field.withdrawn or any(field[each.id].stands for each in army.units))


def scene(field: Field) -> Scene:
    awaited, drawings = _awaited(field), []
    shown = [piece for each in field.standing() for piece in pieces.of_a_unit(field, each, each.id in awaited)]
    shown += [pieces.of_a_commander(field, each) for each in field.commanders.values() if _is_there(field, each)]
    if field.phase is Phase.DEPLOYMENT:
        shown += [pieces.of_a_camp(field, each, at) for each, at in encampment.camps(field, field.active).items()]
    for unit in field.standing(SOUTH):
        for foe in unit.foes:
            met = zip(unit.shape.stands, support.touches(field, unit.id), strict=True)
            points = [
                touch.stand.nearest(stand.centre) for stand, touches in met for touch in touches if touch.enemy == foe
            ]
            drawings += [Drawing(Ink.CLASH, (each,)) for each in points[len(points) // 2 :][:1]]
    drawings += _paths(field)
    if field.phase is Phase.DEPLOYMENT:
        west, south, east, north = deployment.zone(field.tables, field.active)
        drawings.append(Drawing(Ink.REACH, ((west, south), (east, south), (east, north), (west, north))))
    gauges = tuple(_gauge(field, each) for side in SIDES for each in field.tables.armies if each.side == side)
    phase = list(turn.PHASES).index(turn.step(field)) if field.phase in turn.PHASES else None
    phases = tuple(turn.PHASES.values())
    return Scene(
        field.tables.ground, tuple(shown), tuple(drawings), gauges, field.turn, phases, phase, tuple(_tallies(field))
    )


def facts(field: Field, unit: Unit) -> Iterator[Phrase]:
    troop = field.troop(unit)
    if unit.foes:
        yield say("In combat with {enemies}", enemies=field.names(unit.foes))
    if takers := dict.fromkeys(each.to for each in support.supports(field) if each.unit == unit.id != each.to):
        yield say("Supporting {units}", units=field.names(takers))
    stands = say_n("{count} stand", "{count} stands", len(unit.stands))
    yield series([term(troop.arm), stands, _ARRAYS[unit.shape.array], *(_SPECIALS[each] for each in troop.special)])
    figures = [say("Attack {attack}", attack=troop.attack), say("Hits {hits}", hits=troop.hits)]
    figures += [say("Armour {armour}+", armour=troop.armour)] * bool(troop.armour)
    yield series(figures + [say("range {range}", range=Length(troop.range))] * bool(troop.range))
    if troop.unenforced and field.turn:
        yield say("Not enforced: {rules}", rules=series(troop.unenforced))


def facts_of_a_commander(field: Field, commander: Commander) -> Iterator[Phrase]:
    officer = field.tables.officers[commander.id]
    figures: dict[str, Value] = {
        "command": officer.command,
        "range": Length(COMMAND_RANGES[officer.rank]),
        "attack": officer.attack,
    }
    yield say("{rank}: Command {command} within {range}, Attack +{attack}", rank=term(officer.rank), **figures)
    if commander.joined:
        yield say("With {unit}", unit=field.name(commander.joined))
    if commander.has_portents:
        yield say("Portents: he may roll one failed order again.")
    if orders.is_general(field, commander):
        yield say("If he fails an order, no more are given. If he is lost, the army withdraws.")
    if officer.unenforced and field.turn:
        yield say("Not enforced: {rules}", rules=series(officer.unenforced))
