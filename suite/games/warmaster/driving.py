"""Drive-backs (WMA-31, WMA-32, WMA-132)."""

from suite.engine.game import Note
from suite.engine.phrases import Length, Phrase, say, say_n
from suite.engine.plane import Point
from suite.games.warmaster import commanders, losses, movement, pushing
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import shape_of, shifted
from suite.games.warmaster.state import Task, Topic, Unit
from suite.games.warmaster.tables import Special

_SHORT_OF = 1.0  # cm from an enemy or a combat
_COVERS = {1: Note(say("Defended: 1 die fewer"), "WMA-132"), 2: Note(say("Fortified: 2 dice fewer"), "WMA-132")}
_WARBANDS = {
    -1: Note(say("A warband at full strength: 1 die fewer"), "WMA-172"),
    1: Note(say("A warband that has lost a stand: 1 die more"), "WMA-172"),
}


def dice_for(field: Field, unit: Unit, shooter: Unit, hits: int) -> tuple[int, list[Note]]:
    cover = max(losses.cover_of(field, unit, each, shooter.shape.frame) for each in unit.shape.stands)
    mood = (1 if field.lost_stands(unit) else -1) if field.has(unit, Special.WARBAND) else 0
    notes = [each for each in (_COVERS.get(cover), _WARBANDS.get(mood)) if each]
    return max(hits - cover + mood, 0) if hits else 0, notes


def dice_of(field: Field, task: Task) -> tuple[int, list[Note]]:
    unit, shooter = field[task.units[0]], field[task.enemies[0]]
    return dice_for(field, unit, shooter if shooter.stands else unit, task.figure)


def throw(field: Field, task: Task) -> None:
    unit, (count, notes) = field[task.units[0]], dice_of(field, task)
    name = field.name(unit)
    if not count:
        field.tell(say("{unit} is not driven back.", unit=name), "WMA-132", unit, notes=notes)
        return
    reason = say_n("{unit}: {count} die of drive-back", "{unit}: {count} dice of drive-back", count, unit=name)
    roll = field.roll(count, unit.side, reason)
    field.tell(
        say("{unit} is driven back {far}.", unit=name, far=Length(roll.total)), "WMA-132", unit, roll, notes=notes
    )
    if roll.total > field.troop(unit).pace:
        losses.destroy(field, unit, say("{unit} is driven beyond its full pace, and routs.", unit=name), "WMA-132")
        return
    if "6" in roll.faces:
        losses.confuse(field, unit, say("a drive-back die shows 6"), "WMA-134")
    field.next_do(Task(Topic.DRIVEN, unit.side, task.units, figure=roll.total, ways=task.ways))


def course(field: Field, unit: Unit, way: Point, distance: float) -> tuple[float, Phrase | None, str]:
    """How far it goes if its friends let it, and what confuses it there."""
    stops: list[tuple[float, Phrase | None, str]] = [(distance, None, "")]
    if (run := pushing.terrain_run(field, unit, way, distance)) < distance + movement.CLEAR:
        stops.append((run - movement.CLEAR, say("it was driven into impassable terrain"), "WMA-32"))
    for run, other in pushing.in_the_way(field, unit, way, distance + movement.CLEAR):
        if other.side != unit.side or other.foes:
            stops.append((run - _SHORT_OF, say("it was driven into the enemy or a combat"), "WMA-134"))
    far, why, rule = min(stops, key=lambda each: each[0])
    return max(far, 0), why, rule


def friends_to_move(field: Field, task: Task) -> dict[str, float]:
    unit, way = field[task.units[0]], task.ways[0]
    return pushing.giving_way(field, unit, way, course(field, unit, way, task.figure)[0])


def drive_back(field: Field, task: Task, friends_yield: bool) -> None:
    """WMA-31: the whole unit goes, in the formation that it has."""
    unit, way = field[task.units[0]], task.ways[0]
    far, why, rule = course(field, unit, way, task.figure)
    stepped = [friend for friend, _unit in task.aside]
    touched = pushing.trampled(field, unit, way, far + _SHORT_OF * bool(why) + 0.01)
    shifts = friends_to_move(field, task) if friends_yield else {}
    pushing.make_way(field, shifts, way)
    if met := pushing.in_the_way(field, unit, way, far - 0.02):
        far, why, rule = met[0][0], say("it was driven into friends who did not make way"), "WMA-134"
        touched = pushing.trampled(field, unit, way, far + 0.01)
    if far > pushing.table_run(field, unit, way) + 0.01:
        pushing.leave_the_table(field, unit, way)
    else:
        while far > 0 and movement.why_not_there(field, unit, shape_of(shifted(unit.stands, way, far), unit.base)):
            far -= 0.5  # it would brush an enemy that lies beside its path
        if far > 0:
            commanders.march(field, unit, shifted(unit.stands, way, far), is_forced=True)
    if why:
        losses.confuse(field, unit, why, rule)
    pushing.jostle(field, dict.fromkeys((unit.id, *stepped, *shifts)) if stepped or shifts else ())
    losses.trample(field, unit, dict.fromkeys(touched + stepped))
