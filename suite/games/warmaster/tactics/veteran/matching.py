"""Units matched against each other: in the combats on the table, in charges that might be made, and by shooting."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeVar, cast

from suite.engine.memos import remembered
from suite.engine.plane import Point
from suite.games.warmaster import blows, combat, pushing, retreat, support, victory
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import REMEMBERED
from suite.games.warmaster.state import Commander, Phase, Unit
from suite.games.warmaster.tables import Arm, Rank, Special
from suite.games.warmaster.tactics.veteran import fights
from suite.games.warmaster.tactics.veteran.fights import Cost, Fight, Fighter, Part

_GENERAL, _LEADER = 700.0, 40.0  # points, beside their cost
_STRENGTH, _STRENGTH_AT_DUSK = 0.65, 0.1  # of a loss, counted by stands; the rest is by victory points
_CONFUSION, _DRIVEN = 0.16, 0.02  # of a unit's worth
_ARMY, _BREAKING, _BRINK = 240.0, 600.0, 2  # points for the whole way to a break point; and within so many units of it
_RETREAT = 2.0  # cm, as a rule
MOST_SHOTS = 18

Answer = TypeVar("Answer")


class Troops(NamedTuple):
    """A fighter, with what tells only in a first round."""

    fighter: Fighter
    shock: int  # dice that a stand gains by charging
    shots: int
    special: tuple[Special, ...]


def price(field: Field, commander: Commander) -> float:
    officer = field.tables.officers[commander.id]
    return float(officer.cost) + (_GENERAL if officer.rank is Rank.GENERAL else _LEADER)


@remembered(REMEMBERED)
def _shares(size: int, is_dusk: bool) -> tuple[float, ...]:
    strength = _STRENGTH_AT_DUSK if is_dusk else _STRENGTH
    points = [1, 0.5 * (size >= 3), *[0] * size]  # WMA-161
    return tuple(strength * (1 - left / size) + (1 - strength) * points[left] for left in range(size + 1))


def shares_lost(field: Field, unit: Unit) -> tuple[float, ...]:
    """Of its worth, by the stands that it has left. At the last only victory points matter."""
    return _shares(field.troop(unit).size, field.last_turn - field.turn < 2)


def worths(field: Field, side: str) -> dict[str, float]:
    """Of each unit: its cost, and more for bringing its army nearer to the break point."""

    def count() -> dict[str, float]:
        found, stakes = dict[str, float](), field.tables.stakes
        for army in (each for each in field.tables.armies if each.side == side):
            whole = _BREAKING if army.break_point - victory.core_lost(field, army) <= _BRINK else _ARMY
            found |= {each.id: float(field.troops[each.id].cost) + whole * stakes[each.id] for each in army.units}
        return found

    if (key := (worths, side, field.turn, field.sacked)) not in field.memo:
        field.memo[key] = count()
    return cast(dict[str, float], field.memo[key])


def lost(field: Field, side: str) -> float:
    units = [each for each in field.units.values() if each.side == side]
    fallen = [each for each in field.commanders.values() if each.side == side and not each.is_alive]
    return sum(price(field, each) for each in fallen) + sum(
        worths(field, side)[each.id] * max(shares_lost(field, each)[each.strength], victory.share_lost(field, each.id))
        for each in units
        if field.lost_stands(each)
    )


def troops_of(field: Field, unit: Unit) -> Troops:
    troop, stands, leaders = field.troop(unit), len(unit.stands), field.joined_to(unit)
    worth, shares, special = worths(field, unit.side)[unit.id], shares_lost(field, unit), troop.special
    losses = [round(worth * (share - shares[stands])) for share in shares[: stands + 1]]
    losses[0] += round(sum(price(field, each) for each in leaders))
    fighter = Fighter(
        *(stands, unit.hits, troop.hits, troop.attack - unit.is_confused, troop.armour, tuple(losses)),
        max((field.tables.officers[each.id].attack for each in leaders), default=0),
        *(troop.is_infantry, troop.is_mounted, Special.WARBAND in special, troop.arm is Arm.ELEPHANT),
    )
    is_heavy = troop.arm is Arm.ELEPHANT or Special.HEAVY_CHARIOTS in special or Special.SCYTHED in special
    return Troops(fighter, 1 + is_heavy, troop.shots * stands * bool(troop.range), special)


def rounds_ahead(turns: int, fought: int = 0) -> int:
    """Of a combat, if so many turns follow the one in which it is fought."""
    return combat.MOST_ROUNDS * (1 + (turns > 0)) - fought


def _trapped(field: Field, unit: Unit, ways: dict[str, Point]) -> int:
    """WMA-145: its stands that would retreat into the enemy, or into friends who are fighting."""
    way, near = ways[unit.id], field.around(unit.shape.centre, unit.shape.radius + _RETREAT, unit.id)
    blocks = [each for each in near if each.side != unit.side or (each.foes and ways.get(each.id) != way)]
    return sum(
        any(pushing.run_to([stand], way, each.shape) < _RETREAT for each in blocks) for stand in unit.shape.stands
    )


def fight_of(field: Field, everyone: Sequence[Unit], side: str) -> Fight:
    units = [each for each in everyone if each.foes]
    places, parts, thrown = {each.id: place for place, each in enumerate(units)}, [], []
    ways = retreat.ways(field, units) if units[2:] else {}
    for unit in units:
        own, touches = blows.blows_of(field, unit), support.touches(field, unit.id)
        thrown += [(places[each.target], each.dice, each.needed, each.armour) for each in own]
        target = places[max(own, key=lambda each: each.dice).target if own else unit.foes[0]]
        is_flanked = any(each.is_flanking for met in touches for each in met)
        touching, maniples = sum(map(bool, touches)) + is_flanked, blows.maniples_behind(field, unit)
        fighter, trapped = troops_of(field, unit).fighter, _trapped(field, unit, ways) if ways and is_flanked else 0
        parts.append(Part(fighter, unit.side == side, target, touching, is_flanked, maniples, trapped))
    ours, theirs = ([each for each in everyone if (each.side == side) is is_ours] for is_ours in (True, False))
    first, second = (sum(each.change for each in blows.steadiness(field, members)) for members in (ours, theirs))
    backing = sum(1 if field[each.to].side == side else -1 for each in support.supports(field) if each.to in places)
    fought = min(max(each.rounds for each in everyone), combat.MOST_ROUNDS)
    rounds, sizes = rounds_ahead(field.last_turn - field.turn, fought), (len(ours), len(theirs))
    return Fight(tuple(parts), tuple(thrown), first - second, backing, sizes, fought, rounds)


def recalled(field: Field, topic: Hashable, question: Callable[[], Answer]) -> Answer:
    """The same position comes up again after every order that fails, and by way of many that are thought of."""
    units = [(u.hits, u.is_charging, u.has_fought, u.pursuit, u.aims, u.shot, u.blunders) for u in field.units.values()]
    leaders = [(each.place, each.joined, each.is_alive) for each in field.commanders.values()]
    key = (topic, field.turn, field.last_turn, field.phase is Phase.COMBAT, field.sacked, *units, *leaders)
    if key not in (memo := field.memo):
        memo[key] = question()
    return cast(Answer, memo[key])


def combats(field: Field, side: str) -> list[tuple[list[str], Cost]]:
    """Each with the units that touch the enemy. `side` is the first."""

    def costs() -> list[tuple[list[str], Cost]]:
        found = map(field.present, support.combats(field))
        return [([u.id for u in each if u.foes], fights.cost_of(fight_of(field, each, side))) for each in found]

    return recalled(field, side, costs)


@remembered(4 * REMEMBERED)
def charge(
    own: Troops, theirs: Troops, rounds: int, is_frontal: bool, is_backed: bool, meets_backing: bool, meets_cover: bool
) -> Cost:
    """One unit against one."""
    first, second = own.fighter, theirs.fighter
    has_pikes = Special.PHALANX in theirs.special
    is_covered = meets_cover or (has_pikes and is_frontal and not first.is_foot)
    terror = second.is_elephant - first.is_elephant
    out = first.stands * max(first.attack + own.shock * (not is_covered) - max(terror, 0), 0) + first.leader
    touching = second.stands if is_frontal else min(second.stands, 2)
    attack = second.attack + min(terror, 0) if is_frontal else (second.attack - 1) * (not has_pikes)
    back = touching * max(attack, 0) + second.leader + theirs.shots * is_frontal
    backing, their_backing = first.stands * is_backed, second.stands * (meets_backing and is_frontal)
    legion = first.stands * (Special.LEGION in own.special)
    legion -= second.stands * (Special.LEGION in theirs.special and is_frontal)
    armour = (max(second.armour - 1, 2) if second.armour else 6) if Special.SHIELDWALL in theirs.special else 0
    parts = Part(first, True, 1, first.stands), Part(second, False, 0, touching, not is_frontal)
    thrown = (1, max(out, 1), 4 + is_covered, armour or second.armour), (0, max(back, 1), 4, first.armour)
    lead, sizes = backing - their_backing, (1 + is_backed, 1 + bool(their_backing))
    return fights.cost_of(Fight(parts, thrown, lead + legion, lead, sizes, 0, rounds))


@remembered(REMEMBERED)
def volleys(target: Fighter, is_dusk: bool) -> tuple[float, ...]:
    """The points that each number of shots would cost it. Odd hits are forgotten, so shots are best massed."""

    def harm(hits: int) -> float:
        left = max(target.stands - hits // target.hits, 0)
        dice = max(hits - target.is_warband, 0)
        upset = (_CONFUSION * (1 - (5 / 6) ** dice) + _DRIVEN * bool(dice)) * (not is_dusk)
        return target.losses[left] + upset * (target.losses[0] - target.losses[left])

    chance = fights.wounds(4, target.armour)
    return tuple(
        sum(share * harm(hits) for hits, share in enumerate(fights.binomial(dice, chance)))
        for dice in range(MOST_SHOTS + 1)
    )
