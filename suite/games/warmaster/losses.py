"""Hits, saves, lost units and confusion (WMA-131, WMA-134)."""

from collections.abc import Iterable
from dataclasses import dataclass

from suite.engine.game import Note
from suite.engine.phrases import Phrase, say, say_n
from suite.games.warmaster import commanders
from suite.games.warmaster.field import Field
from suite.games.warmaster.ground import Cover
from suite.games.warmaster.shapes import Rect
from suite.games.warmaster.state import Unit
from suite.games.warmaster.tables import Arm

TO_HIT = {Cover.OPEN: 4, Cover.DEFENDED: 5, Cover.FORTIFIED: 6}


@dataclass(frozen=True)
class Blow:
    """Dice that one unit throws at another, in shooting or in combat."""

    unit: str
    target: str
    dice: int
    needed: int
    armour: int  # 0 for no save
    notes: tuple[Note, ...] = ()


def cover_of(field: Field, unit: Unit, stand: Rect, attacker: Rect) -> Cover:
    """WMA-142"""
    troop = field.troop(unit)
    if not field.terrain.areas or unit.has_left_cover or not (troop.is_infantry or troop.arm is Arm.ARTILLERY):
        return Cover.OPEN
    return field.terrain.cover(stand.centre, attacker.centre)


def scores(faces: Iterable[str], needed: int) -> int:
    return sum(int(face) >= needed for face in faces)


def strike(field: Field, blow: Blow, rule: str) -> int:
    """Throws it and the saves against it, and gives the hits that stand."""
    unit, target = field[blow.unit], field[blow.target]
    name, enemy = field.name(unit), field.name(target)
    roll = field.roll(blow.dice, unit.side, say("{unit} to hit {enemy}", unit=name, enemy=enemy))
    hits = scores(roll.faces, blow.needed)
    thrown = say_n("{count} die, hitting on {on}+", "{count} dice, hitting on {on}+", blow.dice, on=blow.needed)
    notes = [*blow.notes, Note(thrown, "WMA-131" if blow.needed == TO_HIT[Cover.OPEN] else "WMA-142", roll)]
    if hits and blow.armour:
        saves = field.roll(hits, target.side, say("{enemy} to save against {unit}", unit=name, enemy=enemy))
        hits -= scores(saves.faces, blow.armour)
        notes.append(Note(say("Saves on {on}+", on=blow.armour), "WMA-131", saves))
    text = say_n("{unit}: {count} hit on {enemy}.", "{unit}: {count} hits on {enemy}.", hits, unit=name, enemy=enemy)
    field.tell(text, rule, target, notes=notes)
    return hits


def hits_left(field: Field, unit: Unit) -> int:
    return unit.strength * field.troop(unit).hits - unit.hits


def destroy(field: Field, unit: Unit, text: Phrase, rule: str) -> None:
    unit = field[unit.id]
    field.tell(text, rule, unit)
    commanders.fall_with(field, unit)
    field.placings.pop(unit.id, None)
    field.put(field.set(unit, away=(), hits=0, is_confused=False), ())


def confuse(field: Field, unit: Unit, why: Phrase, rule: str) -> None:
    if (unit := field[unit.id]).stands:
        field.set(unit, is_confused=True)
        field.tell(say("{unit} is confused: {why}.", unit=field.name(unit), why=why), rule, unit)


def rolls_a_six(field: Field, unit: Unit, rule: str) -> bool:
    name = field.name(unit)
    roll = field.roll(1, unit.side, say("{unit}: confused on a 6", unit=name))
    field.tell(say("{unit} tests for confusion.", unit=name), rule, unit, roll)
    return roll.total == 6


def jostle(field: Field, units: Iterable[str], why: Phrase, rule: str) -> None:
    """Each is confused on a 6."""
    for unit in field.present(units):
        if rolls_a_six(field, unit, rule):
            confuse(field, unit, why, rule)


def trample(field: Field, elephants: Unit, touched: Iterable[str]) -> None:
    """WMA-179: those that elephants blunder, retreat or are driven into."""
    if field.troop(elephants).arm is not Arm.ELEPHANT:
        return
    for unit in field.present(touched):
        if not rolls_a_six(field, unit, "WMA-179"):
            continue
        if unit.is_confused:
            destroy(field, unit, say("{unit} is trampled, and destroyed.", unit=field.name(unit)), "WMA-179")
        else:
            confuse(field, unit, say("elephants ran into it"), "WMA-179")
