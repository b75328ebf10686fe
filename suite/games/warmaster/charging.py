"""Making a charge, and what its targets do about it (WMA-15, WMA-23, WMA-113, WMA-133, WMA-170)."""

from suite.engine.game import Note, Refusal
from suite.engine.phrases import Length, say
from suite.engine.plane import Point
from suite.games.warmaster import casualties, charges, commanders, evading, losses, movement, pushing, shooting, sight
from suite.games.warmaster.actions import Charge
from suite.games.warmaster.field import Field
from suite.games.warmaster.losses import Blow
from suite.games.warmaster.shapes import Edge, Stands, apart
from suite.games.warmaster.state import Leave, Placing, Task, Topic, Unit
from suite.games.warmaster.tables import CLOSE, Special

EDGES = {Edge.FRONT: say("front"), Edge.REAR: say("rear"), Edge.LEFT: say("left flank"), Edge.RIGHT: say("right flank")}
_SUPPORT_SLACK = 6.0  # cm beyond its pace that a supporting unit may need, as it starts a rank behind


def why_idle(field: Field, unit: Unit) -> Refusal | None:
    """What stops both initiative and orders."""
    if unit.foes:
        return Refusal(say("{unit} is in combat.", unit=field.name(unit)), "WMA-115")
    if unit.is_confused:
        return Refusal(say("{unit} is confused, and cannot move in this turn.", unit=field.name(unit)), "WMA-134")
    if unit.is_spent:
        return Refusal(say("{unit} can be given no more orders in this turn.", unit=field.name(unit)), "WMA-115")
    return None


def provocations(field: Field, unit: Unit) -> list[Unit]:
    """WMA-113: the enemies against which it may use its initiative. Fortified ones may be passed over."""
    if unit.foes or unit.is_confused or unit.is_spent or unit.has_advanced:
        return []
    nearest = sight.nearest_seen(field, unit, CLOSE)
    if nearest and all(map(field.is_fortified, nearest)):
        others = (field[each] for each in sight.enemies_within(field, unit.id, CLOSE))
        nearest += [each for each in others if not field.is_fortified(each) and sight.sees(field, unit.id, each.id)][:1]
    return nearest


def check(field: Field, charge: Charge, reach: float) -> Refusal | None:
    unit, target = field[charge.unit], field.units.get(charge.target)
    if target is None or not target.stands or target.side == unit.side:
        return Refusal(say("That is not an enemy unit."), "WMA-124")
    if isinstance(found := charges.assault(field, unit.id, target.id, reach), Refusal):
        return found
    return None if 0 <= charge.placing < len(found.placings) else Refusal(say("There is no such placing."), "WMA-124")


def even_split(found: charges.Assault) -> list[Note]:
    """WMA-16"""
    if not found.rival:
        return []
    edges = {"first": EDGES[found.edge], "second": EDGES[found.rival.edge]}
    return [Note(say("It stands evenly in two zones. On a die, 1 to 3: {first}; 4 to 6: {second}", **edges), "WMA-16")]


def _declare(field: Field, charge: Charge, reach: float) -> Stands:
    found, unit = charges.assault(field, charge.unit, charge.target, reach), field[charge.unit]
    assert not isinstance(found, Refusal)
    names, stands = {"unit": field.name(unit), "enemy": field.name(charge.target)}, found.placings[charge.placing]
    notes = even_split(found)
    if found.rival and field.has_dice:
        roll = field.roll(1, unit.side, say("The edge that {unit} charges", unit=field.name(unit)))
        notes = [Note(notes[0].text, "WMA-16", roll)]
        if roll.total > 3:
            stands, found = found.rival.placings[0], found.rival
    notes += [Note(say("The edge that it must charge"), found.rule)] * (found.rule != "WMA-16")
    text = say("{unit} charges the {edge} of {enemy}.", edge=EDGES[found.edge], **names)
    field.tell(text, "WMA-15", unit, notes=notes)
    return stands


def close(field: Field, charge: Charge, reach: float, is_advance: bool = False) -> Unit:
    """Puts the charger, and any unit that follows it, in place. A preview takes the first of two even zones."""
    unit, placed = field[charge.unit], _declare(field, charge, reach)
    friend = charges.supporter(field, unit) if charge.is_supported else None
    field.allow(Placing(unit.id, Leave.CHARGE, unit.stands, reach))
    after = commanders.march(field, unit, placed, is_advance)
    after = field.set(after, is_charging=not is_advance, has_left_cover=True, is_spent=True, aims=())
    stands: Stands | None = charges.in_support(field, friend, after) if friend else None
    far = apart(friend.shape, friend.changed(stands=stands).shape) if friend and stands else 0
    if friend and stands and far <= field.troop(friend).pace + _SUPPORT_SLACK:
        field.placings.pop(friend.id, None)
        field.set(commanders.march(field, friend, stands, is_advance), is_spent=True)
        field.tell(say("{unit} follows in support.", unit=field.name(friend)), "WMA-23", field[friend.id])
    return after


def make(field: Field, charge: Charge, reach: float, is_advance: bool = False) -> None:
    """WMA-124: every unit that it touches, if only at a corner, has been charged."""
    unit = close(field, charge, reach, is_advance)
    field.next_do(*(Task(Topic.CHARGED, field[each].side, (each,), (unit.id,)) for each in unit.foes))


def way_out(field: Field, task: Task) -> Point:
    return pushing.away_from(field[task.units[0]], field[task.enemies[0]])


def escapes(field: Field, task: Task) -> tuple[float, ...]:
    """WMA-170: how far the charged unit might evade."""
    unit, charger = field[task.units[0]], field[task.enemies[0]]
    own, theirs = field.troop(unit), field.troop(charger)
    if not own.skirmishes or unit.is_confused or unit.has_evaded or unit.foes != (charger.id,) or unit.has_fought:
        return ()
    if theirs.skirmishes and (theirs.is_mounted or not own.is_mounted):
        return ()
    return evading.distances(field, unit.id, way_out(field, task))


def parting_shots(field: Field, task: Task) -> list[Blow]:
    unit, charger = field[task.units[0]], field[task.enemies[0]]
    if charger.id not in unit.foes:
        return []
    placing = field.placings.get(charger.id)
    return shooting.at_a_charger(field, unit, charger.changed(stands=placing.origin) if placing else charger)


def stand_and_shoot(field: Field, task: Task) -> None:
    """WMA-133: there is no drive-back, and the hits count in the first round."""
    if not (blows := parting_shots(field, task)):
        return
    charger = field[task.enemies[0]]
    field.set(field[task.units[0]], has_shot=True)
    hits = sum(losses.strike(field, each, "WMA-133") for each in blows)
    field.next_do(*casualties.wound(field, field.set(charger, shot=charger.shot + hits), hits))
    if field[charger.id].strength != charger.strength:
        field.placings.pop(charger.id, None)


def flee(field: Field, task: Task, distance: float) -> None:
    """WMA-170: riders that evade infantry shoot as they go."""
    unit, charger = field[task.units[0]], field[task.enemies[0]]
    evading.evade(field, unit, way_out(field, task), distance, "WMA-170")
    field.placings.pop(charger.id, None)
    if field[charger.id].foes:
        return
    charger, unit = field.set(charger, is_charging=False, shot=0), field[unit.id]
    may_shoot = field.troop(unit).is_mounted and field.troop(charger).is_infantry and not unit.has_shot
    blows = shooting.volleys(field, unit, charger) if may_shoot else []
    tasks = shooting.suffer(field, charger, blows) if blows else []
    field.next_do(*tasks or [Task(Topic.BALKED, charger.side, (charger.id,))])


def rush(field: Field) -> bool:
    """WMA-178: makes one charge that fanatics must make on initiative, and says whether there was any."""
    for unit in field.standing(field.active):
        for enemy in provocations(field, unit) if field.has(unit, Special.FANATICS) else ():
            if not check(field, charge := Charge(unit.id, enemy.id), reach := movement.pace(field, unit)):
                text = say(
                    "{unit} has an enemy within {far}, and must charge.", unit=field.name(unit), far=Length(CLOSE)
                )
                field.tell(text, "WMA-178", unit)
                make(field, charge, reach)
                return True
    return False
