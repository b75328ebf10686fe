"""The referee's changes, and what must be true whatever he or the rules do."""

from collections.abc import Iterator
from itertools import combinations

from suite.engine.game import Refusal, Refused
from suite.engine.measured import Edit, MovePiece
from suite.engine.phrases import Phrase, say
from suite.engine.plane import Pose, direction
from suite.engine.sheets import changed, revision
from suite.engine.table import SetValues
from suite.games.warmaster import casualties, combat, commanders, movement, pieces, pushing, sheets
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import TOUCH, Array, Stands, arrayed, carried, shape_of, shifted, stepped
from suite.games.warmaster.state import Phase, Topic, Unit
from suite.games.warmaster.tables import SOUTH, enemy_of

_SNAP = 1.5  # cm short of an enemy at which a unit that the referee puts down closes with it


def correct(field: Field, edit: Edit) -> None:
    if field.phase is Phase.OVER:
        raise Refused(Refusal(say("The battle is over. Go back in the replay to change it.")))
    if field.agenda and field.agenda[0].topic is not Topic.COMBATS:
        raise Refused(Refusal(say("The question that is open must be answered first.")))
    if isinstance(edit, MovePiece):
        _move(field, edit)
    else:
        _set_values(field, edit)
    if field.agenda and not combat.waiting(field):
        raise Refused(Refusal(say("A combat is about to be chosen, so one must be left to fight.")))


def _move(field: Field, edit: MovePiece) -> None:
    if commander := field.commanders.get(edit.piece):
        host = commanders.unit_at(field, edit.pose.point)
        joined = host.id if host and host.side == commander.side and commander.is_alive else ""
        field.set_commander(commander, place=edit.pose.point, joined=joined)
        field.tell(say("The referee moved {piece}.", piece=field.name(commander)), "", edit.pose.point)
        return
    if (held := pieces.held(field, edit.piece)) is None:
        raise Refused(Refusal(say("That is not a piece on the table.")))
    for unit in held.units:
        unit = field.put(unit, carried(unit.stands, held.pose, edit.pose))
        way = direction(unit.stands[0].facing)
        if field.turn and (met := pushing.in_the_way(field, unit, way, _SNAP)) and met[0][1].side != unit.side:
            unit = field.put(unit, shifted(unit.stands, way, met[0][0]))
        field.placings.pop(unit.id, None)
        field.tell(say("The referee moved {piece}.", piece=field.name(unit)), "", unit)


def _set_values(field: Field, edit: SetValues) -> None:
    values, text, notes = revision(sheets.referee_sheets(field), edit)
    field.tell(text, "", None, notes=notes)
    if (tables := sheets.with_house_values(field.tables, values)) != field.tables:
        field.set_tables(tables)
    field.last_turn = 2 * values["last turn"] if "last turn" in values else field.last_turn
    for id in field.units:
        unit = field.units[id] = changed(f"unit {id}", field[id], values)
        if (count := values.get(f"stands {id}")) is not None:
            field.placings.pop(id, None)
            if not count:
                commanders.leave(field, unit)
            field.put(field.set(unit, away=()), _with_stands(field, unit, count))
    for id, commander in field.commanders.items():
        field.commanders[id] = commander = changed(f"commander {id}", commander, values)
        if commander.joined and not commander.is_alive:
            field.set_commander(commander, place=Pose.at(field.place_of(commander), 0).point, joined="")


def _with_stands(field: Field, unit: Unit, count: int) -> Stands:
    if count <= len(unit.stands):
        return casualties.survivors(field, unit, len(unit.stands) - count) if count else ()
    table = field.tables.ground
    home = Pose(table.width / 2, 4, 0) if unit.side == SOUTH else Pose(table.width / 2, table.depth - 4, 180)
    front = unit.shape.frame.pose if unit.stands else home
    steps = sorted(
        ((x, y) for x in range(-60, 61, 2) for y in range(-20, 21, 2)), key=lambda at: abs(at[0]) + abs(at[1])
    )
    for right, ahead in steps:
        stands = arrayed(stepped(front, right, ahead), count, unit.base, Array.LINE)
        if not movement.why_not_there(field, unit, shape_of(stands, unit.base), may_touch=bool(unit.foes)):
            return stands
    raise Refused(Refusal(say("There is no room for {unit}.", unit=field.name(unit))))


def faults(field: Field) -> Iterator[Phrase]:
    for unit in field.standing():
        name, shape = field.name(unit), unit.shape
        if not field.is_on_the_table(shape):
            yield say("{unit} is off the table.", unit=name)
        if not shape.is_whole or (
            not shape.is_straight and any(a.overlaps(b) for a, b in combinations(shape.stands, 2))
        ):
            yield say("The stands of {unit} overlap, or do not touch.", unit=name)
        for other in field.around(shape.centre, shape.radius, unit.id):
            if shape.overlaps(other.shape):
                yield say("{unit} overlaps {other}.", unit=name, other=field.name(other))
        if unit.hits >= field.troop(unit).hits:
            yield say("{unit} has hits enough to lose a stand. Take off the stand instead.", unit=name)
        if unit.foes != tuple(each.id for each in field.within(unit, TOUCH, enemy_of(unit.side))):
            yield say("{unit} is not in combat with just those that it touches.", unit=name)
    table = field.tables.ground
    for commander in (each for each in field.commanders.values() if each.is_alive):
        if commander.joined and not field[commander.joined].stands:
            yield say("{commander} is with a unit that has gone.", commander=field.name(commander))
            continue
        x, y = field.place_of(commander)
        if not (0 <= x <= table.width and 0 <= y <= table.depth):
            yield say("{commander} is off the table.", commander=field.name(commander))
