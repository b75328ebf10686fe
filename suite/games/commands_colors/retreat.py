"""Giving ground: retreats, evasions, rampages and a leader's escape (CCA-20 to CCA-28)."""

from suite.engine.phrases import say, say_n
from suite.games.commands_colors import blows, losses, movement, victory
from suite.games.commands_colors.board import HEXES, Terrain
from suite.games.commands_colors.dice import LEADER
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import HOME_ROW, HOMEWARD, NAMES, OFF
from suite.games.commands_colors.movement import Paths
from suite.games.commands_colors.state import Piece, Step, Task
from suite.games.commands_colors.units import LEADER_MOVE, LEADER_TROOP

EVASION = 2  # hexes


def _marshes(field: Field, path: tuple[int, ...]) -> int:
    return sum(place != OFF and field.terrain[place] is Terrain.MARSH for place in path)


def ways_back(field: Field, unit: Piece, hexes: int) -> Paths:
    """CCA-22: every complete way, or failing that the longest, each by the driest path."""
    closed, is_led = movement.closed_ground(field, unit), unit.at in field.leaders
    rallied: Paths = {}
    frontier: Paths = {unit.at: ()}
    for _step in range(hexes):
        further: Paths = {}
        for here, path in sorted(frontier.items(), key=lambda each: _marshes(field, each[1])):
            for place in HOMEWARD[unit.side][here]:
                leader = field.leaders.get(place)
                if place in field.units or field.terrain[place] in closed:
                    continue
                if leader is None:
                    further.setdefault(place, (*path, place))
                elif leader.side == unit.side and not is_led:
                    rallied.setdefault(place, (*path, place))
        if not further:
            return rallied or frontier
        frontier = further
    return frontier | rallied


def hexes_denied(field: Field, hexes: int, path: tuple[int, ...]) -> int:
    return 0 if path and path[-1] in field.leaders else hexes - len(path)


def trampled(field: Field, unit: Piece, place: int) -> list[Piece]:
    """CCA-25: those who pay in its stead when an elephant's retreat is stopped at that hex."""
    behind = filter(None, map(field.occupant, HOMEWARD[unit.side][place])) if field.kind(unit).is_elephant else ()
    return [each for each in behind if each.troop != LEADER_TROOP or each.side != unit.side]


def take_flags(field: Field, unit: Piece, flags: int) -> None:
    if not flags:
        return
    field.next(Task(Step.RETREAT, field.keeper(unit), unit.id, flags * blows.hexes_per_flag(field, field.combat, unit)))
    for victim in list(field.neighbours(unit.at)) if field.kind(unit).is_elephant else ():
        reason = say("{elephant} rampages into {piece}.", elephant=field.name(unit), piece=field.name(victim))
        roll = field.roll(2, unit.side, reason)
        field.tell(reason, "CCA-25", roll, at=victim.at)
        if victim.troop == LEADER_TROOP:
            losses.hunt(field, victim, roll)
        else:
            losses.wound(field, victim, roll.faces.count(field.kind(victim).symbol))


def retreat(field: Field, unit: Piece, hexes: int, path: tuple[int, ...]) -> None:
    denied = hexes_denied(field, hexes, path)
    if path:
        text = say("{piece} retreats to {place}.", piece=field.name(unit), place=NAMES[path[-1]])
        field.tell(text, "CCA-22", at=path[-1])
    movement.go(field, unit, path, field.leaders.get(unit.at))
    unit = field[unit.id]
    if not denied or not unit.blocks:
        return
    text = say_n(
        "{piece} has {count} hex of its retreat blocked.",
        "{piece} has {count} hexes of its retreat blocked.",
        denied,
        piece=field.name(unit),
    )
    victims = trampled(field, unit, unit.at)
    field.tell(text, "CCA-25" if victims else "CCA-22", at=unit.at)
    for victim in victims:
        if victim.troop == LEADER_TROOP:
            victory.eliminate(field, victim)
        else:
            losses.wound(field, victim, denied)
    if not victims:
        losses.wound(field, unit, denied)


def can_evade(field: Field, unit: Piece, attacker: Piece) -> bool:
    return blows.may_evade(field.kind(unit), field.kind(attacker)) and unit.at not in ways_back(field, unit, 1)


def evade(field: Field, unit: Piece, path: tuple[int, ...]) -> None:
    field.tell(say("{piece} evades to {place}.", piece=field.name(unit), place=NAMES[path[-1]]), "CCA-20", at=path[-1])
    movement.go(field, unit, path, field.leaders.get(unit.at))
    if field.kind(unit).is_machine:
        field.tell(say("Its crew abandons the machines, which gives no banner."), "CCA-20", reveals=True)
        field.set(unit, at=OFF)
        victory.judge(field, unit.side)


def _gauntlet(field: Field, leader: Piece, path: tuple[int, ...]) -> list[Piece]:
    return [unit for place in path if (unit := field.units.get(place)) and unit.side != leader.side]


def escapes(field: Field, leader: Piece) -> Paths:
    """CCA-28: each by its safest path."""

    def risk(way: tuple[int, tuple[int, ...]]) -> int:
        foes = _gauntlet(field, leader, way[1])
        return sum(blows.ordinary_dice(field, each, leader) for each in foes) + _marshes(field, way[1])

    ends: Paths = {}
    frontier: Paths = {leader.at: ()}
    for _step in range(LEADER_MOVE):
        reached, frontier = frontier, {}
        for here, path in sorted(reached.items(), key=risk):
            if HEXES[here].row == HOME_ROW[leader.side]:
                ends.setdefault(OFF, (*path, OFF))
            for place in HOMEWARD[leader.side][here]:
                other = field.occupant(place)
                is_enemy = other is not None and other.side != leader.side
                if field.terrain[place] in movement.IMPASSABLE or (is_enemy and place not in field.units):
                    continue
                frontier.setdefault(place, (*path, place))
                if not is_enemy and place not in field.leaders:
                    ends.setdefault(place, (*path, place))
    return ends


def escape(field: Field, leader: Piece, path: tuple[int, ...]) -> None:
    name = field.name(leader)
    if not path:
        field.tell(say("{leader} has nowhere to go.", leader=name), "CCA-28", at=leader.at)
        victory.eliminate(field, leader)
        return
    if path[-1] == OFF:
        field.tell(say("{leader} leaves the field.", leader=name), "CCA-28", at=leader.at)
    else:
        field.tell(say("{leader} makes for {place}.", leader=name, place=NAMES[path[-1]]), "CCA-28", at=path[-1])
    for enemy in _gauntlet(field, leader, path):
        reason = say("{leader} rides through {enemy}.", leader=name, enemy=field.name(enemy))
        roll = field.roll(blows.ordinary_dice(field, enemy, leader), enemy.side, reason)
        field.tell(reason, "CCA-28", roll, at=enemy.at)
        if LEADER in roll.faces:
            victory.eliminate(field, leader)
            return
    movement.go(field, leader, path, None)
