"""The questions round a battle, and loyalty. Each function gives the sensible answers, the likeliest first."""

import math
from collections import Counter

from suite.campaign import flight, losses, scoring, staking
from suite.campaign.actions import (
    TO_THE_DEATH,
    Answer,
    ChooseEdge,
    Flee,
    Pursue,
    Remedy,
    SendArmy,
    SettleLoyalty,
    StakeBanners,
    StrikeOff,
)
from suite.campaign.force import Force
from suite.campaign.games import game_of
from suite.campaign.map import Going
from suite.campaign.state import View
from suite.campaign.tactics.situation import MIGHT
from suite.campaign.tactics.survey import chance, survey
from suite.games.commands_colors.board import HEXES, ROWS, BattleMap, Edge, Terrain

# What a hex in an army's own half of the field does for it.
_GROUND = {Terrain.CAMP: 3, Terrain.HILL: 2, Terrain.FOREST: 1, Terrain.MARSH: -1, Terrain.BROKEN: -0.5}


def armies_to_send(view: View, zone: str) -> list[SendArmy]:
    strength = survey(view.tables).strength
    flags = sorted(view.board.flags_of(view.viewer, zone), key=lambda flag: -strength(view.force(flag.id)))
    return [SendArmy(zone, flag.id) for flag in flags]


def edges(view: View, zone: str) -> list[ChooseEdge]:
    """Only the better one, since an estimated battle could not tell them apart."""
    field, middle = view.tables.field_numbered(view.board.battle(zone).map_number), ROWS // 2
    if not isinstance(field, BattleMap):
        return [ChooseEdge(zone, Edge.SOUTH)]  # which moves first
    north = sum(
        _GROUND.get(field.terrain(place), 0) * (1 if place.row < middle else -1)
        for place in HEXES
        if place.row != middle
    )
    return [ChooseEdge(zone, Edge.NORTH if north > 0 else Edge.SOUTH)]


def _forces(view: View, zone: str) -> tuple[Force, Force]:
    """The viewer's and his enemy's."""
    battle = view.board.battle(zone)
    own, enemy = battle.corner(view.viewer), battle.against(view.viewer)
    return view.board.revealed(own.army).force, view.board.revealed(enemy.army).force


def _weakest_first(view: View, force: Force) -> list[str]:
    worth = survey(view.tables).worth
    units = [troop for troop, held in force.counts if troop in worth for _each in range(held)]
    return sorted(units, key=worth.__getitem__)


def _weakest(view: View, force: Force, count: int) -> Force:
    return Force.of(Counter(_weakest_first(view, force)[:count]))


def _after(view: View, side: str, force: Force, toll: int) -> Force:
    """What is left once so much of its stake is lost, from the weakest up."""
    weights, lost = game_of(view.tables).weights(view.tables.side(side), force), Counter[str]()
    for troop in _weakest_first(view, force):
        if toll > 0:
            toll, lost[troop] = toll - weights[troop], lost[troop] + 1
    return force.less(Force.of(lost))


def _escape(view: View, zone: str, refuge: str, own: Force, enemy: Force) -> float:
    """The chance that an army which flees there is not destroyed (SIC-26 to SIC-28)."""
    tables = view.tables
    spare = max(own.units - tables.fewest_in_flight(view.viewer), 0)
    if view.tables.map.going(zone, refuge) is Going.ROAD:
        is_pursued = not view.board.flag(view.board.battle(zone).against(view.viewer).army).exhausted
        return float(not is_pursued or flight.pursuit_toll(tables, tables.enemy(view.viewer), enemy, own) <= spare)
    hit = 1 / len(game_of(tables).hazard.die.faces)
    return sum(math.comb(own.units, lost) * hit**lost * (1 - hit) ** (own.units - lost) for lost in range(spare + 1))


def stakes(view: View, zone: str) -> list[StakeBanners]:
    """An army that could not get away, or must not, may as well sell itself dearly."""
    tables, (own, enemy) = view.tables, _forces(view, zone)
    refuges = flight.refuges(view, zone, view.viewer)
    is_last_guard = (
        tables.cities_fall
        and zone == tables.side(view.viewer).city
        and len(view.board.flags_of(view.viewer, zone)) == 1
    )
    strength = survey(tables).strength
    odds, escapes = chance(strength(own), strength(enemy)), {}
    for stake in staking.stakes(tables, view.viewer, own) if refuges and not is_last_guard else ():
        if stake != TO_THE_DEATH and (left := _after(view, view.viewer, own, stake)).units:
            pursuer = _after(view, tables.enemy(view.viewer), enemy, round(stake * odds))
            escapes[stake] = max(_escape(view, zone, refuge, left, pursuer) for refuge in refuges)
    ways_out = [stake for stake, escape in escapes.items() if escape >= 0.25]
    if not ways_out:
        return [StakeBanners(zone, TO_THE_DEATH)]
    # Outmatched, it leaves while it still can. With an even fight it stays as long as there is a way out.
    timid, firm, desperate = (StakeBanners(zone, each) for each in (ways_out[0], ways_out[-1], TO_THE_DEATH))
    if staking.breaks_at(tables, view.viewer, own, TO_THE_DEATH):  # it would only last a little longer (CAM-123)
        return [timid, firm, desperate] if odds < 0.3 else [firm, desperate]
    if odds < 0.3:
        return [timid, firm, desperate] if escapes[ways_out[0]] >= 0.5 else [desperate, firm, timid]
    if ways_out[-1] < 0.8 * staking.usual(tables, view.viewer, own):
        return [desperate, firm] if odds < 0.5 else [desperate]
    return [firm, desperate] if odds < 0.5 else [desperate, firm]


def refuges(view: View, zone: str) -> list[Flee]:
    own, enemy = _forces(view, zone)
    home = survey(view.tables).turns[view.tables.side(view.viewer).city]

    def appeal(refuge: str) -> float:
        is_free = not view.board.flags_of(view.viewer, refuge)
        value = view.tables.map.zone(refuge).value * is_free
        return 10 * _escape(view, zone, refuge, own, enemy) + 0.3 * value - 0.2 * home[refuge]

    ways = sorted(flight.refuges(view, zone, view.viewer), key=appeal, reverse=True)
    return [Flee(zone, refuge) for refuge in ways if appeal(refuge) > appeal(ways[0]) - 3]


def pursuits(view: View, zone: str) -> list[Pursue]:
    own, enemy = _forces(view, zone)
    if not (toll := flight.pursuit_toll(view.tables, view.viewer, own, enemy)):
        return [Pursue(zone, False)]
    is_worth_it = toll > 1 or enemy.units - toll < view.tables.fewest_in_flight(view.tables.enemy(view.viewer))
    return [Pursue(zone, is_worth_it), Pursue(zone, not is_worth_it)]


def units_to_lose(view: View, army: str) -> list[StrikeOff]:
    debt = losses.debt_of(view.board, army)
    return [StrikeOff(army, _weakest(view, losses.eligible(view, army, debt.symbol), losses.owed(view, debt)))]


def loyalty(view: View, _about: str) -> list[SettleLoyalty]:
    """Trade pays whom it can. Then a unit is let go where the zone is worth more than what the unit might yet do."""
    return [_paid(view, price) for price in (2.0, 6.0, 0.7)]


def _paid(view: View, price: float) -> SettleLoyalty:
    strength, left = survey(view.tables).strength, view.tables.turns - view.board.turn
    answers = {answer.army: answer for answer in scoring.suggested_loyalty(view).answers}
    unpaid: dict[str, list[str]] = {}
    for army in (army for army, answer in answers.items() if answer.remedy is Remedy.FORFEIT):
        unpaid.setdefault(view.board.flag(army).zone, []).append(army)
    for zone, armies in unpaid.items():
        forces = {army: (force := view.force(army), _weakest(view, force, 1)) for army in armies}
        cost = sum(1 - strength(force.less(unit)) / strength(force) for force, unit in forces.values())
        is_spared = all(force.units > 1 for force, _unit in forces.values())
        if is_spared and price * MIGHT * cost * left < scoring.worth(view, zone, view.viewer):
            answers |= {army: Answer(army, Remedy.STRIKE, unit.counts[0][0]) for army, (_all, unit) in forces.items()}
    return SettleLoyalty(tuple(answers.values()))
