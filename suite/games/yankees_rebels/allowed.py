"""Allowed answers, picked by chance. They lean towards the enemy, or random battles would see little fighting."""

import random

from suite.games.yankees_rebels import combat, command, movement, play, prompts, turn
from suite.games.yankees_rebels.actions import Action, Done, Fire, Move, Recover, Withdraw
from suite.games.yankees_rebels.field import Field
from suite.games.yankees_rebels.state import Step

_BOLDNESS = 0.8


def some(field: Field, rng: random.Random) -> list[Action]:
    task = field.agenda[0]
    match task.step:
        case Step.COMMAND:
            return _orders(field, rng) or [Done()]
        case Step.SHIFT:
            units = _one(turn.may_shift(field, task), rng)
            return [Done(), *[Move(unit, to) for unit in units for to in movement.shifts(field, unit)]]
        case Step.FIRE:
            shots: list[Action] = [Fire(task.unit, at) for at in combat.targets(field, task.unit, field.at[task.unit])]
            return shots if rng.random() < _BOLDNESS else [*shots, Done()]
        case Step.RETREAT:
            return [Move(task.unit, to) for to in combat.ways_back(field, task)]
    return [choice.action for choice in prompts.prompt(field).choices]


def _orders(field: Field, rng: random.Random) -> list[Action]:
    ready, is_bold = command.ready(field, field.in_play), rng.random() < _BOLDNESS
    if not (ready and is_bold) and (called := command.within_bugle_call(field, field.in_play)):
        unit = rng.choice(called)
        if rng.random() < 0.5:
            return [Recover(unit)] if play.may_recover(field, unit) else []
        return [Withdraw(unit, to) for to in _one(movement.withdrawals(field, unit), rng)]
    if not ready:
        return []
    unit = rng.choice(ready)
    if is_bold and (targets := combat.targets(field, unit, field.at[unit])):
        return [Fire(unit, at) for at in targets]
    places, enemies = movement.moves(field, unit), field.standing(1 - field.side(unit))
    if not (is_bold and places and enemies):
        return [Move(unit, to) for to in _one(places, rng)]
    nearest = min(map(field.at.__getitem__, enemies), key=field.chart.distances(field.at[unit]).__getitem__)
    return [Move(unit, min(places, key=field.chart.distances(nearest).__getitem__))]


def _one(choices: list[int], rng: random.Random) -> list[int]:
    return [rng.choice(choices)] if choices else []
