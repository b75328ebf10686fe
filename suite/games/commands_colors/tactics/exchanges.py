"""What a fight is worth on average. These are quick estimates, remembered; `odds` has the exact chances."""

from dataclasses import dataclass
from functools import cache
from math import comb
from typing import NamedTuple

from suite.engine.memos import remembered
from suite.games.commands_colors import blows
from suite.games.commands_colors.board import Terrain
from suite.games.commands_colors.units import WARRIORS, UnitType

LEADER_WORTH = 1.6
_LAST_BLOCK = 0.3  # the share of a unit's worth that goes only with its last block
_DRIVEN_BACK = 0.03
GROUND_GIVEN = 0.03  # by evading
_REMEMBERED = 1 << 12


def worth(kind: UnitType, blocks: int) -> float:
    """A banner and the use of its dice, less the way that the enemy has already come towards them."""
    if blocks <= 0:
        return 0
    return (1 + 0.05 * (kind.dice or 4)) * (_LAST_BLOCK + (1 - _LAST_BLOCK) * blocks / kind.blocks)


@dataclass(frozen=True, eq=False)
class Fighter:
    """A unit as it stands. Equal ones are one object, so a pair of them is quick to look up."""

    kind: UnitType
    blocks: int
    ground: Terrain
    is_led: bool
    has_helmets: bool
    is_supported: bool
    is_sheltered: bool
    room: int  # the hexes that it can fall back

    @property
    def is_eager(self) -> bool:
        return self.kind.id == WARRIORS and self.blocks >= self.kind.blocks


fighter = remembered(_REMEMBERED)(Fighter)


class Toll(NamedTuple):
    harm: float
    kills: float  # the chance of it
    standing: tuple[float, ...]  # the chance that the target is still in its hex, by the blocks that it has lost

    @property
    def holds(self) -> float:
        return sum(self.standing)


class Exchange(NamedTuple):
    """For the attacker."""

    gain: float
    kills: float = 0
    dies: float = 0
    holds: float = 1  # the target


@cache
def _rolls(dice: int, hit: float, flag: float) -> tuple[tuple[int, int, float], ...]:
    """Hits, flags and their chance."""
    miss = 1 - hit - flag
    return tuple(
        (hits, flags, ways * hit**hits * flag**flags * miss ** (dice - hits - flags))
        for hits in range(dice + 1)
        for flags in range(dice - hits + 1 if flag else 1)
        for ways in [comb(dice, hits) * comb(dice - hits, flags)]
    )


@remembered(_REMEMBERED)
def _toll(dice: int, faces: float, target: Fighter, has_flags: bool = True, scare: int = 0) -> Toll:
    """`faces` of the six hit, and each flag drives it `scare` hexes more than usual."""
    kind, blocks = target.kind, target.blocks
    steadiness = 0 if kind.is_elephant else target.is_led + target.is_supported + target.is_sheltered + target.is_eager
    lost, standing = [0.0] * (blocks + 1), [0.0] * blocks
    for hits, flags, chance in _rolls(dice, faces / 6, has_flags / 6):
        hexes = max(flags - steadiness, 0) * (kind.retreat + scare)
        loss = min(hits + max(hexes - target.room, 0), blocks)
        lost[loss] += chance
        if loss < blocks and not (hexes and target.room):
            standing[loss] += chance
    harm = worth(kind, blocks) - sum(chance * worth(kind, blocks - loss) for loss, chance in enumerate(lost))
    if target.is_led:
        harm += LEADER_WORTH * (lost[-1] / 5 + sum(lost[1:-1]) / 36)
    return Toll(harm + _DRIVEN_BACK * (1 - sum(standing) - lost[-1]), lost[-1], tuple(standing))


def _dice(roller: Fighter, target: Fighter, is_attacking: bool) -> int:
    kind, grounds = roller.kind, (roller.ground, target.ground)
    dice = blows.dice_against(kind, target.kind) + roller.is_eager - (kind.arm == "chariot" and not is_attacking)
    if any(each in blows.CRAMPED for each in grounds):
        dice = min(dice, 2)
    elif Terrain.HILL in grounds:
        dice = min(dice, 3 if roller.ground is Terrain.HILL and kind.is_foot else 2)
    return max(dice - (roller.ground is Terrain.CAMP), 0)


def strike(roller: Fighter, target: Fighter, is_attacking: bool, bonus: int = 0) -> Toll:
    kind, other = roller.kind, target.kind
    faces = 1 - 0.6 * (other.is_elephant and kind.is_horse) + (roller.has_helmets and not kind.is_elephant)
    if kind.swords and not other.is_elephant:
        is_borne = other.arm == "chariot" or (target.is_sheltered and is_attacking)
        faces += (0.3 if is_borne else 1) + 0.35 * kind.is_elephant
    return _toll(_dice(roller, target, is_attacking) + bonus, faces, target, True, other.is_horse and kind.is_elephant)


def if_it_stands(attacker: Fighter, defender: Fighter, bonus: int) -> Exchange:
    out, back = strike(attacker, defender, True, bonus), strike(defender, attacker, False)
    return Exchange(out.harm - out.holds * back.harm, out.kills, out.holds * back.kills, out.holds)


def if_it_strikes_first(attacker: Fighter, defender: Fighter, bonus: int) -> Exchange:
    out, back = strike(attacker, defender, True, bonus), strike(defender, attacker, False)
    return Exchange(back.holds * out.harm - back.harm, back.holds * out.kills, back.kills)


def if_it_evades(attacker: Fighter, defender: Fighter, bonus: int) -> Exchange:
    out = _toll(_dice(attacker, defender, True) + bonus, 1, defender, False)
    abandoned = 0.25 * defender.kind.is_machine
    return Exchange(out.harm + GROUND_GIVEN + abandoned, out.kills, 0, 0)


@remembered(_REMEMBERED)
def melee(attacker: Fighter, defender: Fighter, bonus: int = 0) -> Exchange:
    """Against a defender who evades when it pays him."""
    standing = if_it_stands(attacker, defender, bonus)
    if defender.room and blows.may_evade(defender.kind, attacker.kind):
        return min(standing, if_it_evades(attacker, defender, bonus))
    return standing


@remembered(_REMEMBERED)
def assault(attackers: tuple[tuple[Fighter, int], ...], defender: Fighter) -> Exchange:
    """One after another, each with his extra dice, for as long as the defender holds."""
    (attacker, bonus), rest = attackers[0], attackers[1:]
    first = melee(attacker, defender, bonus)
    if not rest or not first.holds:
        return first
    gain, kills, dies, holds = first.gain, first.kills, first.dies, 0.0
    for loss, chance in enumerate(strike(attacker, defender, True, bonus).standing):
        then = assault(rest, fighter(*(vars(defender) | {"blocks": defender.blocks - loss}).values()))
        holds += chance * then.holds
        if then.gain > 0:
            gain, kills, dies = gain + chance * then.gain, kills + chance * then.kills, dies + chance * then.dies
    return Exchange(gain, kills, dies, holds)


@remembered(_REMEMBERED)
def shot(dice: int, target: Fighter) -> Exchange:
    out = _toll(dice, 1, target)
    return Exchange(out.harm, out.kills, 0, out.holds)


def hunt(dice: int) -> Exchange:
    """Of a lone leader."""
    kills = 1 - (5 / 6) ** dice
    return Exchange(kills * LEADER_WORTH, kills, 0, 0)
