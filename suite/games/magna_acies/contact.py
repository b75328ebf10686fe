"""Coming to blows (MA-16, MA-17, MA-44, MA-45)."""

from dataclasses import replace

from suite.engine.phrases import say
from suite.engine.plane import Pose, direction, turn_between
from suite.games.magna_acies import morale, paths
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Contact, Face, Formation, Order

_TOUCH = 0.1  # cm
_TURNS = {Face.LEFT: -90, Face.RIGHT: 90, Face.REAR: 180}
_FACES = {
    Face.FRONT: say("front"),
    Face.LEFT: say("left flank"),
    Face.RIGHT: say("right flank"),
    Face.REAR: say("rear"),
}


def face_struck(attacker: Formation, defender: Formation) -> Face:
    """The front, unless the attacker comes from behind the line of that front, and over 45 degrees from head-on."""
    turn = turn_between(defender.pose.facing, attacker.pose.facing)
    if abs(turn) >= 135 or defender.pose.local(attacker.box.centre)[1] > 0:
        return Face.FRONT
    if abs(turn) <= 45:
        return Face.REAR
    return Face.LEFT if turn > 0 else Face.RIGHT


def is_beset(field: Field, formation: Formation) -> bool:
    """MA-45: struck on several sides."""
    return len({contact.face_of(formation.id) for contact in field.contacts_of(formation.id)}) > 1


def meet(field: Field, mover: Formation, first: Formation | None = None) -> None:
    """MA-40: it strikes the enemy that stopped it, and every other that its front now touches."""
    way, fought = direction(mover.pose.facing), [fight.other(mover.id) for fight in field.contacts_of(mover.id)]
    touched = [
        enemy
        for enemy in field.near(mover.box, _TOUCH, fought)
        if enemy.side != mover.side and (span := paths.sweep(mover.box, way, enemy.box)) and span[0] <= _TOUCH
    ]
    met = {each.id for each in (first, *touched) if each}
    for enemy in sorted(met, key=lambda each: (each != mover.target, each)):
        if field[enemy].bases:
            strike(field, field[mover.id], field[enemy])


def strike(field: Field, attacker: Formation, defender: Formation) -> None:
    names = {"formation": field.name(attacker), "enemy": field.name(defender)}
    if defender.order is Order.FLIGHT:
        field.set(attacker, order=Order.FIGHTING if field.contacts_of(attacker.id) else Order.HOLD, target="")
        morale.remove(
            field, defender, say("{enemy}: caught in flight by {formation}, and destroyed.", **names), "MA-48"
        )
        return
    face, was_free = face_struck(attacker, defender), not field.contacts_of(defender.id)
    field.tell(
        say("{formation}: into contact with the {face} of {enemy}.", face=_FACES[face], **names), "MA-40", attacker
    )
    if morale.is_unready(defender) and not defender.disordered:
        field.tell(say("{enemy}: caught on the move, and disordered.", **names), "MA-16", defender)
    field.set(attacker, order=Order.FIGHTING, target="")
    defender = field.set(defender, order=Order.FIGHTING, target="", disordered=morale.is_unready(defender))
    field.contacts = (*field.contacts, Contact(attacker.id, defender.id, face))
    if is_beset(field, defender):
        field.set(defender, disordered=True)
        field.tell(say("{enemy}: struck on several sides, and disordered.", **names), "MA-45", defender)
    elif face is not Face.FRONT and was_free:
        field.set(defender, disordered=True)
        turn_to_face(field, field[defender.id])


def face_lone_enemies(field: Field) -> None:
    """One that was beset, and is left with enemies on one flank or its rear alone, turns to face them."""
    outflanked = {each.defender for each in field.contacts if each.face is not Face.FRONT}
    for formation in [each for each in field.standing() if each.id in outflanked]:
        if {each.face_of(formation.id) for each in field.contacts_of(formation.id)} in ({face} for face in _TURNS):
            turn_to_face(field, formation)


def turn_to_face(field: Field, formation: Formation) -> None:
    """MA-44: its new front stands where the struck edge was. With no room for that, its side bases fight."""
    contacts, name = field.contacts_of(formation.id), field.name(formation)
    face, shape = contacts[0].face, formation.box
    turned = paths.turned(formation, _TURNS[face])
    edge = Pose(*shape.centre, turned.pose.facing).world(0, (shape.depth if face is Face.REAR else shape.width) / 2)
    for step_back in (0, 0.5, 1, 2):
        pose = Pose(*edge, turned.pose.facing).shifted(direction(turned.pose.facing), -step_back)
        if not paths.obstacle(field, formation, turned.box.at(pose)):
            field.set(formation, pose=pose, files=turned.files)
            field.contacts = tuple(
                replace(each, face=Face.FRONT) if each in contacts else each for each in field.contacts
            )
            field.tell(say("{formation}: turned to face, in disorder.", formation=name), "MA-44", formation)
            return
    field.tell(
        say("{formation}: no room to turn, so the side bases fight, in disorder.", formation=name),
        "MA-44",
        formation,
    )
