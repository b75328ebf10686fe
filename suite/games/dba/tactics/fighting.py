"""Aiming, the order of the fights, and how to recoil."""

import math

from suite.engine.game import Plan
from suite.games.dba import combat, odds, recoil, shooting
from suite.games.dba.actions import Action, Aim, Done, GiveWay, Resolve
from suite.games.dba.combat import Fighter
from suite.games.dba.fates import Result
from suite.games.dba.field import Field
from suite.games.dba.tables import enemy_of
from suite.games.dba.tactics.duels import Party, duels_of
from suite.games.dba.tactics.stances import worth_of

_HARM = {Result.STANDS: 0.0, Result.RECOILS: 0.05, Result.FLEES: 0.15, Result.DESTROYED: 1.0}


def _edge(side: str, first: Fighter, second: Fighter) -> float:
    """What that side may expect from it."""
    harm = sum(
        count * (_HARM[theirs] * worth_of(second.element) - _HARM[own] * worth_of(first.element))
        for (own, theirs), count in odds.tally(first, second).items()
    )
    return harm / 36 if first.element.side == side else -harm / 36


def aims(field: Field, side: str) -> Plan[Action]:
    """Each in turn takes the target that is best for all the shooting, so they come to shoot together."""
    field, plan = Field(field.state()), []

    def worth(shooter: str, target: str) -> float:
        field.set(field[shooter], target=target)
        return sum(_edge(side, *shooting.fighters(field, each)) for each in shooting.exchanges(field))

    for shooter in shooting.shooters(field, side):
        if len(targets := [each.id for each, _seen in shooting.targets(field, shooter)]) > 1:
            best = max(targets, key=lambda target: worth(shooter.id, target))
            field.set(shooter, target=best)
            if best != (shooter.target or targets[0]):
                plan.append(Aim(shooter.id, best))
    return (*plan, Done())


def fights(field: Field, side: str) -> Plan[Action]:
    """The surest first: each enemy that it drives back leaves his neighbours overlapped."""

    def lead(pair: tuple[Fighter, Fighter]) -> float:
        return pair[0].total - pair[1].total + _edge(side, *pair)

    pairs = [(combat.fighter(field, own, foe), combat.fighter(field, foe, own)) for own, foe in combat.fights(field)]
    return tuple(Resolve(own.element.id) for own, _foe in sorted(pairs, key=lead, reverse=True)[:-1]) or (Done(),)


def give_way(field: Field) -> Action:
    """Through the friend behind if that saves somebody, or if the friend is the better one to face the enemy."""
    element, duels = field[field.sequels[0].element], duels_of(field.house)
    passing, pushing = (recoil.recoil(field, element, passes) for passes in (True, False))
    enemies = field.standing(enemy_of(element.side))
    if len(passing.losses) != len(pushing.losses) or not (passing.passed and enemies):
        return GiveWay(element.id, len(passing.losses) < len(pushing.losses))
    foe = min(enemies, key=lambda each: math.dist(each.pose.point, element.pose.point))
    own, friends = (
        duels.fight(Party(foe.code), Party(each.code, each.is_general)).worth(1, worth_of(each))
        for each in (element, field[passing.passed])
    )
    return GiveWay(element.id, friends < own)
