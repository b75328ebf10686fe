"""Lost blocks, and the risk that they bring to a leader (CCA-26, CCA-27)."""

from dataclasses import replace

from suite.engine.dice import Roll
from suite.engine.phrases import say, say_n
from suite.games.commands_colors import victory
from suite.games.commands_colors.dice import LEADER
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import ENEMY
from suite.games.commands_colors.state import Piece, Step, Task


def _remove_blocks(field: Field, unit: Piece, count: int) -> None:
    if count >= unit.blocks:
        victory.eliminate(field, unit)
    elif count:
        field.set(unit, blocks=unit.blocks - count)
        text = say_n("{piece} loses {count} block.", "{piece} loses {count} blocks.", count, piece=field.name(unit))
        field.tell(text, "", at=unit.at)


def wound(field: Field, unit: Piece, hits: int) -> None:
    """Any loss of blocks tests the unit's leader, but only once in a combat."""
    leader, is_alone = field.leaders.get(unit.at), hits >= unit.blocks
    _remove_blocks(field, unit, hits)
    if leader is None or not hits:
        return
    if fight := field.fight:
        if leader.id in fight.tested:
            field.next(*[_escape(field, leader)] * is_alone)
            return
        field.fight = replace(fight, tested=(*fight.tested, leader.id))
    reason = say("{leader} is at risk.", leader=field.name(leader))
    roll = field.roll(1 if is_alone else 2, ENEMY[unit.side], reason)
    field.tell(reason, "CCA-26", roll, at=leader.at)
    if is_alone:
        hunt(field, leader, roll)
    elif roll.faces == (LEADER, LEADER):
        victory.eliminate(field, leader)


def _escape(field: Field, leader: Piece) -> Task:
    return Task(Step.ESCAPE, field.keeper(leader), leader.id)


def hunt(field: Field, leader: Piece, roll: Roll) -> None:
    """A lone leader falls to any helmet, and otherwise must get away."""
    if LEADER in roll.faces:
        victory.eliminate(field, leader)
    else:
        field.next(_escape(field, leader))
