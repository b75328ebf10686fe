"""A fight from the attack to the momentum that follows it (CCA-14 to CCA-23)."""

from functools import reduce

from suite.engine.dice import Roll
from suite.engine.phrases import Phrase, say, say_n
from suite.games.commands_colors import blows, hands, losses, movement, retreat
from suite.games.commands_colors.actions import Defence
from suite.games.commands_colors.blows import Tally
from suite.games.commands_colors.board import Terrain
from suite.games.commands_colors.cards import FIRST_STRIKE
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import NAMES
from suite.games.commands_colors.movement import Paths
from suite.games.commands_colors.state import Piece, Step, Task
from suite.games.commands_colors.units import LEADER_TROOP, WARRIORS


def attack(field: Field, unit: Piece, target: Piece, is_bonus: bool) -> None:
    field.fight = fight = blows.new_fight(field, unit, target, is_bonus)
    field.set(unit, battles=unit.battles + 1)
    names = {"piece": field.name(unit), "target": field.name(target)}
    if fight.is_shot:
        field.tell(say("{piece} shoots at {target}.", **names), "CCA-14", at=target.at)
    else:
        field.tell(say("{piece} attacks {target}.", **names), "CCA-16", at=target.at)
    if fight.is_shot or target.troop == LEADER_TROOP:
        strike(field, unit, target)
    else:
        field.next(Task(Step.DEFEND, field.keeper(target), target.id))


def may_strike_first(field: Field, side: str) -> bool:
    """CCA-48: for all that the enemy knows. The hand itself is never read, so being asked gives nothing away."""
    in_play = any(play.card == FIRST_STRIKE for play in field.plays)
    return field.cards_held(side) > 0 and FIRST_STRIKE not in field.discards and not in_play


def can_evade(field: Field, task: Task) -> bool:
    return task.step is Step.DEFEND and retreat.can_evade(field, field[task.piece], field[field.combat.attacker])


def has_a_choice(field: Field, task: Task) -> bool:
    side = field[task.piece].side
    return (task.seat == side and may_strike_first(field, side)) or can_evade(field, task)


def defend(field: Field, task: Task, how: Defence) -> None:
    attacker, defender = field[field.combat.attacker], field[field.combat.defender]
    if how is Defence.EVADE:
        field.tell(say("{piece} evades.", piece=field.name(defender)), "CCA-20", at=defender.at)
        field.next(Task(Step.EVADE, task.seat, defender.id))
        strike(field, attacker, defender, is_evaded=True)
        return
    if task.seat != defender.side:  # only the general holds cards
        field.next(Task(Step.FIRST_STRIKE, defender.side, defender.id))
        return
    blows_in_turn = [Task(Step.BLOW, piece=attacker.id), Task(Step.BLOW, piece=defender.id)]
    if how is Defence.FIRST_STRIKE:
        field.tell(say("{army} plays First Strike.", army=field.army_name(defender.side)), "CCA-48", reveals=True)
        hands.take(field, defender.side, FIRST_STRIKE)
        field.discards += (FIRST_STRIKE,)
        blows_in_turn.reverse()
    assert attacker.play is not None
    field.next(*blows_in_turn, Task(Step.ADVANCE, field.plays[attacker.play].seat, attacker.id))


def strike_if_in_place(field: Field, unit: Piece) -> None:
    """CCA-18: whoever rolls second does so only if both still stand where they stood."""
    fight = field.combat
    if (field[fight.attacker].at, field[fight.defender].at) == (fight.start, fight.goal):
        strike(field, unit, blows.opponent(field, fight, unit))


def strike(field: Field, unit: Piece, target: Piece, is_evaded: bool = False) -> None:
    blow = blows.blow(field, field.combat, unit, target, is_evaded)
    reason = say("{piece} rolls at {target}", piece=field.name(unit), target=field.name(target))
    tally, rolls = Tally(again=blow.dice), list[Roll]()
    while tally.again or not rolls:
        rolls.append(field.roll(tally.again, unit.side, reason))
        tally = reduce(blow.add, rolls[-1].faces, tally._replace(again=0))
    field.tell(*_score(field, unit, target, tally), *rolls, at=target.at, notes=blow.notes)
    if target.troop == LEADER_TROOP:
        losses.hunt(field, target, rolls[0])
        return
    if tally.flags and tally.hits < target.blocks:
        field.next(Task(Step.FLAGS, field.keeper(target), target.id, tally.flags))
    losses.wound(field, target, tally.hits)


def _score(field: Field, unit: Piece, target: Piece, tally: Tally) -> tuple[Phrase, str]:
    """What a roll came to, and its rule."""
    fight, name = field.combat, field.name(unit)
    if target.troop == LEADER_TROOP:
        helmets = say_n("{count} helmet", "{count} helmets", tally.hits)
        return say("{piece} rolls {helmets}.", piece=name, helmets=helmets), "CCA-27"
    names = {
        "piece": name,
        "hits": say_n("{count} hit", "{count} hits", tally.hits),
        "flags": say_n("{count} flag", "{count} flags", tally.flags),
    }
    if unit.id == fight.attacker:
        return say("{piece} scores {hits} and {flags}.", **names), "CCA-14" if fight.is_shot else "CCA-17"
    if Task(Step.BLOW, piece=target.id) in field.agenda:
        return say("{piece} strikes first: {hits} and {flags}.", **names), "CCA-48"
    return say("{piece} battles back: {hits} and {flags}.", **names), "CCA-18"


def ignorable(field: Field, task: Task) -> int:
    return min(task.number, blows.steadiness(field, field.combat, field[task.piece]))


def advances(field: Field, unit: Piece) -> Paths:
    """CCA-23: into the hex that the defender has lost."""
    fight = field.combat
    if unit.at != fight.start or field[fight.defender].at == fight.goal or field.kind(unit).is_machine:
        return {}
    is_wading = field.terrain[unit.at] is Terrain.FORD and (unit.moved > 0 or fight.is_bonus)
    return {} if is_wading or field.occupant(fight.goal) else {fight.goal: (fight.goal,)}


def rides_on(field: Field, unit: Piece) -> Paths:
    ground = field.terrain[unit.at]
    if ground in movement.stopping_ground(field, unit) or field.terrain[field.combat.start] is Terrain.MARSH:
        return {}
    return movement.walks(field, unit, 1, unit.at in field.leaders)


def advance(field: Field, task: Task, path: tuple[int, ...]) -> None:
    unit = field[task.piece]
    kind = field.kind(unit)
    field.tell(
        say("{piece} advances to {place}.", piece=field.name(unit), place=NAMES[path[-1]]), "CCA-23", at=path[-1]
    )
    if task.step is Step.ADVANCE and not field.combat.is_bonus:
        field.next(*[Task(Step.RIDE_ON, task.seat, unit.id)] * kind.is_cavalry, Task(Step.BONUS, task.seat, unit.id))
    movement.go(field, unit, path, field.leaders.get(unit.at))


def presses_on(field: Field, unit: Piece) -> bool:
    """CCA-23: whether it may attack again after an advance."""
    return not field.kind(unit).is_foot or unit.troop == WARRIORS or unit.at in field.leaders


def bonus_targets(field: Field, unit: Piece) -> list[Piece]:
    can = presses_on(field, unit) and movement.fights_on_entering(field.kind(unit), field.terrain[unit.at])
    return blows.foes_beside(field, unit) if can else []
