"""Fielding an army's elephants as single stands (WMA-179)."""

import math
from dataclasses import replace
from itertools import groupby
from string import ascii_uppercase

from suite.engine.game import Refusal
from suite.engine.phrases import say
from suite.games.warmaster import commanders
from suite.games.warmaster.field import Field
from suite.games.warmaster.state import State, Unit
from suite.games.warmaster.tables import Arm, Muster, Troop

_OF = "/"  # in the id of a single elephant, after that of its unit


def is_herd(troop: Troop) -> bool:
    return troop.arm is Arm.ELEPHANT and troop.size > 1


def check(field: Field, unit: Unit) -> Refusal | None:
    if not is_herd(field.troop(unit)):
        return Refusal(say("Only a unit of several elephants can be split."), "WMA-179")
    herds = [each.id for each in field.tables.army_of[unit.id].units if is_herd(field.troops[each.id])]
    if any(len(field[each].stands) < field.troops[each].size for each in herds):
        return Refusal(say("Elephants that have lost a stand cannot be split."), "WMA-179")
    return None


def as_mustered(state: State) -> list[list[Unit]]:
    """Each unit of the rosters, as one unit or as the single elephants that it became."""
    return [list(units) for _id, units in groupby(state.units, key=lambda each: each.id.partition(_OF)[0])]


def _single(troop: Troop) -> Troop:
    """Worth its share, rounded up to 5."""
    return replace(troop, size=1, cost=5 * math.ceil(troop.cost / troop.size / 5)) if is_herd(troop) else troop


def split(field: Field, unit: Unit) -> None:
    """All of an army's are fielded alike. Each stays where it stands, and the first keeps its unit's id."""
    army, musters, singles = field.tables.army_of[unit.id], list[Muster](), dict[str, Unit]()
    for muster in army.units:
        if not is_herd(army.troops[muster.troop]):
            musters.append(muster)
            continue
        commanders.leave(field, herd := field[muster.id])
        field.placings.pop(herd.id, None)
        for letter, pose in zip(ascii_uppercase, herd.stands, strict=False):
            id = herd.id if letter == "A" else f"{herd.id}{_OF}{letter}"
            musters.append(Muster(id, f"{muster.name} {letter}", muster.troop))
            singles[id] = herd.changed(id=id, stands=(pose,))
    made = replace(army, troops=tuple(map(_single, army.troops)), units=tuple(musters))
    armies = tuple(made if each is army else each for each in field.tables.armies)
    field.set_tables(replace(field.tables, armies=armies))
    units = field.units | singles
    field.units = {each.id: units[each.id] for other in armies for each in other.units}
    text = say("{army} fields its elephants singly, and withdraws at {most}.", army=army.name, most=made.break_point)
    field.tell(text, "WMA-179", unit)
