"""The referee's changes, and what must be true whatever he or the rules do."""

from collections.abc import Iterator
from dataclasses import replace

from suite.engine.game import Refusal, Refused
from suite.engine.measured import Edit, MovePiece
from suite.engine.phrases import Phrase, say
from suite.engine.plane import direction
from suite.engine.sheets import changed, revision
from suite.engine.table import SetValues
from suite.games.magna_acies import contact, flight, movement, orders, paths, sheets
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import GIVEN_ORDERS, Formation, Order, Phase
from suite.games.magna_acies.tables import enemy_of

_SNAP = 1.5  # cm


def correct(field: Field, edit: Edit) -> None:
    if field.phase is Phase.OVER:
        raise Refused(Refusal(say("The battle is over. Go back in the replay to change it.")))
    if isinstance(edit, MovePiece):
        _move(field, edit)
    else:
        _set_values(field, edit)
    movement.drop_stale_attacks(field)


def _move(field: Field, edit: MovePiece) -> None:
    if commander := field.commanders.get(edit.piece):
        host = orders.formation_at(field, edit.pose.point)
        field.set_commander(
            commander, place=edit.pose.point, attached=host.id if host and host.side == commander.side else ""
        )
        field.tell(say("The referee moved {piece}.", piece=field.title(commander)), "", edit.pose.point)
        return
    formation = field.set(field[edit.piece], pose=edit.pose)
    if any(
        formation.box.gap(field[fight.other(formation.id)].box) > _SNAP for fight in field.contacts_of(formation.id)
    ):
        field.disengage(formation)
    field.tell(say("The referee moved {piece}.", piece=field.name(formation)), "", formation)
    if field.turn and field[formation.id].order in GIVEN_ORDERS:  # put just short of an enemy, it closes and attacks
        way = direction(formation.pose.facing)
        if (stop := paths.clear_run(field, formation, way, _SNAP, passes=False)).enemy:
            contact.meet(field, field.set(formation, pose=formation.pose.shifted(way, stop.distance)), stop.enemy)


def _set_values(field: Field, edit: SetValues) -> None:
    values, text, notes = revision(sheets.referee_sheets(field), edit)
    field.tell(text, "", None, notes=notes)
    if (tables := sheets.with_house_values(field.tables, values)) != field.tables:
        field.tables, field.house = tables, tables.house
    for formation in list(field.formations.values()):
        _change_formation(field, formation, values)
    for commander in list(field.commanders.values()):
        commander = changed(f"commander {commander.id}", commander, values)
        if commander.attached and not field[commander.attached].bases:
            commander = replace(commander, place=field[commander.attached].pose.point, attached="")
        field.commanders[commander.id] = commander
    field.turn += 2 * (values.get("segment", (field.turn + 1) // 2) - (field.turn + 1) // 2)


def _change_formation(field: Field, formation: Formation, values: dict[str, int]) -> None:
    new = changed(f"formation {formation.id}", field[formation.id], values)
    field.formations[new.id] = replace(new, files=min(new.files, new.bases or new.files))
    if (place := values.get(f"order {new.id}")) is not None:
        order = sheets.REFEREE_ORDERS[place]
        in_front = [
            each for each in field.standing(enemy_of(new.side)) if order is Order.ATTACK and paths.aim(new, each)
        ]
        if order is Order.FIGHTING or (order is Order.ATTACK and not in_front):
            raise Refused(
                Refusal(
                    say(
                        "{formation} must first be dragged up to, or turned toward, an enemy.",
                        formation=field.name(new),
                    )
                )
            )
        target = min(in_front, key=lambda each: new.box.gap(each.box)).id if in_front else ""
        field.disengage(new)
        if (order is Order.FLIGHT) != (new.order is Order.FLIGHT):  # fugitives have their backs to the enemy
            field.set(
                new, pose=paths.turned(field[new.id], 180).pose, disordered=new.disordered or order is Order.FLIGHT
            )
        field.set(new, order=order, target=target)
    if formation.bases and not new.bases:
        field.disengage(new)
        field.set(new, order=Order.HOLD, target="")


def faults(field: Field) -> Iterator[Phrase]:
    table = field.tables.ground
    for formation in field.standing():
        name = field.name(formation)
        if not formation.box.is_within(0, 0, table.width, table.depth):
            yield say("{formation} would be off the table.", formation=name)
        for other in field.near(formation.box, 0, (formation.id,)):
            if formation.box.overlaps(other.box):
                yield say("{formation} would overlap {other}.", formation=name, other=field.name(other))
        if formation.damage >= field.troop(formation).morale:
            yield say(
                "{formation} would have damage enough to lose a base. Set the damage below the Morale.", formation=name
            )
        if not 1 <= formation.files <= formation.bases:
            yield say("{formation} would have more files than bases.", formation=name)
        if (formation.order is Order.FIGHTING) != bool(field.contacts_of(formation.id)):
            yield say("{formation} would be in combat with nobody, or have an order in combat.", formation=name)
    if any(not field[each].bases for fight in field.contacts for each in (fight.attacker, fight.defender)):
        yield say("A formation that is lost is still in combat.")
    for commander in field.commanders.values():
        x, y = field.place_of(commander)
        if commander.alive and not (0 <= x <= table.width and 0 <= y <= table.depth):
            yield say("{commander} is off the table.", commander=field.title(commander))
    if field.routs and not flight.next_to_decide(field):
        yield say("The question of the pursuit must be answered first.")
