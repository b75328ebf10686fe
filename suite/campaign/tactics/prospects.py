"""How well a side stands: the points that it has and can expect, its armies, and the danger to each city."""

import math

from suite.campaign import victory
from suite.campaign.state import View
from suite.campaign.tactics.situation import MIGHT, WEAR, Situation, value_to
from suite.campaign.tactics.survey import chance

_THREAT = 0.6  # what a good attack is worth before it is made, for each turn that it is off
_ESCAPES = 0.15  # of beaten armies
_MARCHES_ON_THE_CITY = (1.0, 0.8, 0.5, 0.3)  # how seriously to take enemies so many steps away


def evaluate(view: View) -> float:
    """From -1, lost, to 1, won. The public and the referee are given the first side's."""
    side = view.viewer if view.viewer in view.tables.side_ids else view.tables.side_ids[0]
    if outcome := victory.outcome(view.tables, view.board):
        return 0.0 if outcome.winner is None else 1.0 if outcome.winner == side else -1.0
    now, enemy = Situation(view), view.tables.enemy(side)
    ahead = margin(now, side)
    falls, takes = _danger_to_the_city(now, side), _danger_to_the_city(now, enemy)
    return (1 - falls) * (1 - takes) * ahead / math.hypot(1, ahead) + takes - falls


def margin(now: Situation, side: str) -> float:
    """Its likely lead at the end, as a share of what may yet change hands."""
    enemy = now.tables.enemy(side)
    lives = {flag.id: _survival(now, flag.side, flag.zone) for flag in now.view.board.flags}
    more = sum(lives[flag.id] for flag in now.flags[side]) - sum(lives[flag.id] for flag in now.flags[enemy])
    lead = _final_score(now, side, lives, more) - _final_score(now, enemy, lives, -more)
    return lead / (2 + 2.5 * now.left)


def _survival(now: Situation, side: str, zone: str) -> float:
    enemies = now.garrisons[now.tables.enemy(side)].get(zone)
    return _ESCAPES + (1 - _ESCAPES) * chance(now.garrisons[side][zone], enemies) if enemies else 1.0


def _final_score(now: Situation, side: str, lives: dict[str, float], more_armies: float) -> float:
    own, enemies = now.garrisons[side], now.garrisons[now.tables.enemy(side)]
    might = sum(
        _survival(now, side, zone) * max(strength - WEAR * enemies.get(zone, 0), strength / 4)
        for zone, strength in own.items()
    )
    income = _income(now, side, lives, more_armies) * now.pay(side)
    tie = 0.5 * now.tables.side(side).wins_ties
    return now.view.board.tracks_of(side).score + tie + income + MIGHT * might * (now.left - 1) + _threats(now, side)


def _income(now: Situation, side: str, lives: dict[str, float], more_armies: float) -> float:
    """Each army goes to the best zone that is left, among those which the enemy cannot reach before it."""
    turns, enemies = now.survey.turns, now.garrisons[now.tables.enemy(side)]
    zones = [
        (zone.id, value_to(zone, more_armies), min((turns[each][zone.id] for each in enemies), default=math.inf))
        for zone in now.survey.prizes
    ]
    offers = []
    for flag in now.flags[side]:
        way = now.turns_from(flag)
        is_late = not flag.fortified and (now.has_moved or flag.exhausted)
        for zone, value, rival in zones:
            if way[zone] <= rival:
                points = now.harvest(value if way[zone] < rival or not rival else value / 2, way[zone])
                offers.append((lives[flag.id] * (points - value * (is_late and zone == flag.zone)), flag.id, zone))
    income, taken = 0.0, set()
    for points, army, zone in sorted(offers, reverse=True):
        if army not in taken and zone not in taken:
            income += points
            taken |= {army, zone}
    return income


def _threats(now: Situation, side: str) -> float:
    """What its armies stand to gain from weaker enemies, each by its best attack."""
    enemies, zone_of = now.garrisons[now.tables.enemy(side)], now.tables.map.zone
    best: dict[str, float] = {}
    for zone, strength in now.garrisons[side].items():
        attacks = [
            ((2 * chance(strength, each) - 1) * (zone_of(at).value + 1) * (now.left - turns) * _THREAT**turns, at)
            for at, each in enemies.items()
            if each < strength and (turns := now.survey.turns[zone][at]) < now.left
        ]
        if attacks and zone not in enemies:
            gain, target = max(attacks)
            best[target] = max(best.get(target, 0), gain)
    return sum(best.values())


def _danger_to_the_city(now: Situation, side: str) -> float:
    if not now.tables.cities_fall:
        return 0.0
    city, danger = now.tables.side(side).city, 0.0
    steps, turns = now.survey.steps[city], now.survey.turns[city]
    enemies = now.garrisons[now.tables.enemy(side)]
    for away, weight in enumerate(_MARCHES_ON_THE_CITY[: now.left + 1 - now.has_moved]):
        if (away or now.has_moved) and (
            besiegers := sum(each for zone, each in enemies.items() if steps[zone] <= away)
        ):
            guards = sum(each for zone, each in now.garrisons[side].items() if turns[zone] <= away)
            odds = chance(besiegers, guards)
            # Nobody need attack at bad odds, so those count for little until he has.
            danger = max(danger, weight * odds * (odds if away else 1) if guards else weight**0.25)
    return danger
