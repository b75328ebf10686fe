"""Lost blocks, and the risk that they bring to a leader (CCA-26, CCA-27)."""

from suite.engine.dice import Roll
from suite.engine.phrases import say, say_n
from suite.games.commands_colors import victory
from suite.games.commands_colors.dice import LEADER
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import ENEMY
from suite.games.commands_colors.state import Piece, Step, Task


def remove_blocks(field: Field, unit: Piece, count: int) -> None:
    if count >= unit.blocks:
        victory.eliminate(field, unit)
    elif count:
        field.set(unit, blocks=unit.blocks - count)
        text = say_n("{piece} loses {count} block.", "{piece} loses {count} blocks.", count, piece=field.name(unit))
        field.tell(text, "", at=unit.at)


def wound(field: Field, unit: Piece, hits: int, is_tested: bool = False) -> None:
    """`is_tested` if its leader has had this combat's one test; he still runs a risk if the unit dies."""
    leader = field.leaders.get(unit.at)
    remove_blocks(field, unit, hits)
    is_alone = hits >= unit.blocks
    if leader is None or not hits or (is_tested and not is_alone):
        return
    reason = say("{leader} is at risk.", leader=field.name(leader))
    roll = field.roll(1 if is_alone else 2, ENEMY[unit.side], reason)
    field.tell(reason, "CCA-26", roll, at=leader.at)
    if is_alone:
        hunt(field, leader, roll)
    elif roll.faces == (LEADER, LEADER):
        victory.eliminate(field, leader)


def hunt(field: Field, leader: Piece, roll: Roll) -> None:
    """A lone leader falls to any helmet, and otherwise must get away."""
    if LEADER in roll.faces:
        victory.eliminate(field, leader)
    else:
        field.next(Task(Step.ESCAPE, field.keeper(leader), leader.id))
