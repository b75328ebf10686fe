"""What a combat is likely to cost each side, worked out from average rounds so that no dice need be thrown."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from suite.engine.memos import remembered
from suite.games.magna_acies import combat, ground, morale
from suite.games.magna_acies.factors import total
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.shooting import Volley
from suite.games.magna_acies.state import Commander, Contact, Face, Formation
from suite.games.magna_acies.tables import EXHAUSTED_AT, SEGMENTS, SOUTH

LOST_IN_FLIGHT = 0.75  # the share of fugitives that never fight again
WORN = 0.04  # of a formation's worth, for each point of fatigue
_ROUNDS = 9  # few combats last longer
_SURER = 0.94  # a round counts this much of the one before, as others may step in
_PANIC = 0.25  # of a command's points, when its commander falls
_WIDEST_EDGE = 6
_WINS = {
    edge: sum(combat.duel(first, second, edge, True, True)[1] for first, second in product(range(1, 7), repeat=2)) / 36
    for edge in range(-_WIDEST_EDGE, _WIDEST_EDGE + 1)
}


class Strength(NamedTuple):
    """All that matters of a formation in a combat. Equal strengths have equal prospects, which are remembered."""

    sign: int  # 1 for the south
    hits: int  # that it can still take
    files: int
    morale: int
    factor: int  # what does not change from round to round
    depth_bonus: int
    fatigue: int
    disordered: bool
    halved_at: int  # bases
    cost: float
    stake: float  # what the danger to its commanders adds to the cost of a base


class Terms(NamedTuple):
    rounds: int
    disorder: int
    trapped_damage: int
    half_losses_test: int


Link = tuple[int, int, Face]  # places among the strengths: the attacker, and the defender with the face struck


def sign_of(side: str) -> int:
    return 1 if side == SOUTH else -1


def worth(field: Field, formation: Formation) -> float:
    troop = field.troop(formation)
    return float(troop.cost) * (formation.bases - formation.damage / troop.morale)


def turns_left(field: Field) -> int:
    return 2 * SEGMENTS - field.turn


def strength(field: Field, formation: Formation) -> Strength:
    troop, tables, house = field.troop(formation), field.tables, field.house
    factor = troop.combat
    for effect in ground.under(tables, formation):
        factor += ground.combat_effect(effect, troop)
    found = Strength(
        sign_of(formation.side),
        formation.bases * troop.morale - formation.damage,
        formation.files,
        troop.morale,
        factor,
        0 if troop.mounted else house.depth_bonus,
        formation.fatigue,
        formation.disordered,
        tables.musters[formation.id].bases // 2,
        float(troop.cost),
        0.0,
    )
    leaders = field.attached_to(formation.id)
    return led_by(field, found, *leaders) if leaders else found


def led_by(field: Field, alone: Strength, *leaders: Commander) -> Strength:
    """MA-12, MA-62, MA-63."""
    tables, stake = field.tables, 0.0
    for leader in leaders:
        officer = tables.officers[leader.id]
        led = tables.command_points[officer.id] if officer.name else tables.army_points[leader.side]
        stake += float(officer.cost + _PANIC * led) * field.house.commander_risk / 6
    return alone._replace(factor=alone.factor + field.house.commander_bonus, stake=stake)


def of_a_melee(field: Field, fights: Sequence[Contact], strengths: dict[str, Strength]) -> float:
    """The points that the south should gain by it."""
    members = list(dict.fromkeys(each for fight in fights for each in (fight.attacker, fight.defender)))
    links = tuple((members.index(each.attacker), members.index(each.defender), each.face) for each in fights)
    house, rounds = field.house, min(turns_left(field) + 1, _ROUNDS)
    terms = Terms(rounds, house.disorder, house.trapped_damage, house.half_losses_test)
    return _fought_out(tuple(strengths[each] for each in members), links, terms)


def of_a_volley(field: Field, volley: Volley) -> float:
    """The points that it should destroy. A hit counts for more on a base that is nearly gone."""
    troop = field.troop(volley.target)
    hits = volley.shots * wins(total(volley.shooting) - total(volley.resistance))
    return hits * float(troop.cost) / (troop.morale - volley.target.damage / 2)


def wins(edge: float) -> float:
    """The chance that one pair of dice does damage, or that one shot hits."""
    return _WINS[round(edge)] if -_WIDEST_EDGE < edge < _WIDEST_EDGE else float(edge > 0)


@remembered(1 << 12)
def _fought_out(members: tuple[Strength, ...], links: tuple[Link, ...], terms: Terms) -> float:
    """Each formation is followed as if it stood, with the chance that it still does."""
    places = range(len(members))
    faces: list[list[Face]] = [[] for _each in places]
    for attacker, defender, face in links:
        faces[attacker].append(Face.FRONT)
        faces[defender].append(face)
    beset = [len(set(each)) > 1 for each in faces]
    stands, hits = [1.0] * len(members), [float(each.hits) for each in members]
    fatigue = [float(each.fatigue) for each in members]
    gain, weight = 0.0, 1.0
    for _round in range(terms.rounds):
        bases = [max(math.ceil(left / each.morale), 1) for left, each in zip(hits, members, strict=True)]
        shaken = [members[at].disordered or beset[at] or fatigue[at] > EXHAUSTED_AT - 0.5 for at in places]
        taken, done, engaged = [0.0] * len(members), [0.0] * len(members), [0.0] * len(members)
        for first, second, face in links:
            first_dice, first_factor = _fights_with(members[first], bases[first], Face.FRONT, faces[first])
            second_dice, second_factor = _fights_with(members[second], bases[second], face, faces[second])
            edge = first_factor - second_factor + fatigue[second] - fatigue[first]
            edge += terms.disorder * (shaken[second] - shaken[first])
            for one, other, damage in (
                (first, second, first_dice * wins(edge)),
                (second, first, second_dice * wins(-edge)),
            ):
                done[one] += damage * stands[other]
                taken[other] += damage * stands[one]
                engaged[other] += stands[one]
        for at, each in enumerate(members):
            if not engaged[at]:
                continue
            fighting, worse = min(engaged[at], 1), taken[at] - done[at]
            damage = min(taken[at] + (terms.trapped_damage * worse if beset[at] and worse > 0 else 0), hits[at])
            hits[at] -= damage
            fatigue[at] += fighting
            left = hits[at] / each.morale
            flees = 0.0
            if left < 0.1:
                flees = 1.0
            elif left <= each.halved_at and (shaken[at] or terms.half_losses_test):
                flees = fighting * morale.chance_to_fail(each.morale)
            elif shaken[at]:
                spread = math.sqrt(0.6 * (taken[at] + done[at]) * fighting) + 0.1
                beaten = (1 + math.tanh(0.85 * (worse - 0.5 * fighting) / spread)) / 2
                flees = fighting * beaten * morale.chance_to_fail(each.morale)
            loss = damage / each.morale * (each.cost + each.stake)
            loss += left * each.cost * (flees * LOST_IN_FLIGHT + WORN * fighting) + 2 * each.stake * flees
            gain -= each.sign * weight * stands[at] * loss
            stands[at] *= 1 - flees
        if all(stands[first] * stands[second] < 0.1 for first, second, _face in links):
            break
        weight *= _SURER
    return gain


def _fights_with(member: Strength, bases: int, face: Face, faces: list[Face]) -> tuple[float, int]:
    """Its dice against one enemy on that face, and its factor."""
    files = member.files if member.files < bases else bases
    if face is Face.FRONT:
        return files / faces.count(face), member.factor + member.depth_bonus * (2 * (bases - files) >= files)
    return (files if face is Face.REAR else -(-bases // files)) / faces.count(face), member.factor
