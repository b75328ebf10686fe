"""Second thoughts in a fight: each choice is followed to where it leaves the whole army, pursuit and all."""

from collections.abc import Iterator

from suite.games.commands_colors import blows, combat, retreat, turn
from suite.games.commands_colors.actions import Done, IgnoreFlags, Move
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import OFF
from suite.games.commands_colors.state import Piece, Step, Task
from suite.games.commands_colors.tactics import fights
from suite.games.commands_colors.tactics.evaluation import evaluate
from suite.games.commands_colors.tactics.fights import Weighed
from suite.games.commands_colors.tactics.survey import Survey


def _moved(field: Field, unit: Piece, to: int, lost: int = 0) -> Field:
    """A copy, in which its leader has gone along."""
    field, leader = Field(field.state()), field.leaders.get(unit.at)
    blocks = max(unit.blocks - lost, 0)
    field.set(unit, at=to if blocks else OFF, blocks=blocks)
    if leader and blocks:
        field.set(leader, at=to)
    return field


def _pressing_on(field: Field, unit: Piece) -> Field:
    """With its second attack still to come, if it has one."""
    if not field.combat.is_bonus and combat.bonus_targets(field, unit):
        field = Field(field.state())
        field.set(unit, battles=0, moved=0)
    return field


def _pursuits(field: Field, unit: Piece, to: int, may_ride: bool) -> Iterator[Field]:
    field = _moved(field, unit, to)
    unit = field[unit.id]
    yield _pressing_on(field, unit)
    if may_ride and field.kind(unit).is_cavalry and not field.combat.is_bonus:
        for further in combat.rides_on(field, unit):
            yield from _pursuits(field, unit, further, False)


def momentum(survey: Survey, task: Task) -> Weighed:
    field, unit, is_advance = survey.field, survey.field[task.piece], task.step is Step.ADVANCE
    found: Weighed = [(evaluate(field if is_advance else _pressing_on(field, unit), survey.side), Done())]
    for to in turn.destinations(field, task, unit):
        best = max(evaluate(each, survey.side) for each in _pursuits(field, unit, to, is_advance))
        found.append((best, Move(unit.id, to)))
    return found


def _falling_back(field: Field, unit: Piece, hexes: int, path: tuple[int, ...], is_pursued: bool) -> float:
    """If the enemy makes the most of it."""
    lost = retreat.hexes_denied(field, hexes, path) if hexes else 0
    ends = [field := _moved(field, unit, path[-1] if path else unit.at, lost)]
    if is_pursued and unit.id == field.combat.defender and not field.combat.is_shot:
        attacker = field[field.combat.attacker]
        ends += [each for to in combat.advances(field, attacker) for each in _pursuits(field, attacker, to, True)]
    return min(evaluate(each, unit.side) for each in ends) - fights.wading(field, path)


def ways_back(survey: Survey, task: Task) -> Weighed:
    field, unit, is_retreat = survey.field, survey.field[task.piece], task.step is Step.RETREAT
    return [
        (_falling_back(field, unit, task.number * is_retreat, path, is_retreat), Move(unit.id, to))
        for to, path in turn.destinations(field, task, unit).items()
    ]


def flags(survey: Survey, task: Task) -> Weighed:
    field, unit, found = survey.field, survey.field[task.piece], Weighed()
    for count in range(combat.ignorable(field, task), -1, -1):
        hexes = (task.number - count) * blows.hexes_per_flag(field, field.combat, unit)
        ways = retreat.ways_back(field, unit, hexes).values()
        value = max(_falling_back(field, unit, hexes, path, True) for path in ways)
        found.append((value + (0 if hexes else fights.battle_back(survey, unit)), IgnoreFlags(count)))
    return found


def defences(survey: Survey, task: Task) -> Weighed:
    field, unit = survey.field, survey.field[task.piece]
    if not combat.can_evade(field, task):
        return fights.defences(survey, task)
    field = Field(field.state())
    field.pop()  # so that this attack is not counted again
    ways = retreat.ways_back(field, unit, retreat.EVASION).values()
    relief = max(_falling_back(field, unit, 0, path, False) for path in ways) - evaluate(field, unit.side)
    return fights.defences(survey, task, relief)
