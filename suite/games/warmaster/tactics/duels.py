"""What a fight is likely to come to, in points, by averages alone."""

import math
from typing import NamedTuple

from suite.engine.memos import remembered
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import REMEMBERED
from suite.games.warmaster.state import Unit
from suite.games.warmaster.tables import CLOSE, Arm, Special

_ARMY_WORTH = 300.0  # points that an army's whole way to its break point is worth, beside its units' cost
_PURSUIT = 1.4  # dice that a pursuing stand gains, on average


class Fighter(NamedTuple):
    attack: float
    stands: float
    hits: int  # of a stand
    wounds: float  # the chance that a die thrown at it is a hit that stands
    worth: float  # of one hit on it
    shock: float = 1.0  # dice that a stand gains by charging
    support: float = 0.0
    shots: float = 0.0  # at chargers
    is_mounted: bool = False
    is_foot: bool = True
    is_covered: bool = False
    has_pikes: bool = False
    is_frightening: bool = False


@remembered(REMEMBERED)
def _fighters(*_standing: object) -> dict[float, Fighter]:
    """Of one unit in one place, by its support."""
    return {}


def worth(field: Field, unit: str) -> float:
    return float(field.troops[unit].cost) + _ARMY_WORTH * field.tables.stakes[unit]


def fighter(field: Field, unit: Unit, support: float = 0) -> Fighter:
    known = _fighters(field.terrain, unit.id, unit.shape, unit.is_confused, unit.has_left_cover)
    if (found := known.get(support)) is None:
        found = known[support] = _fighter(field, unit, support)
    return found


def _fighter(field: Field, unit: Unit, support: float) -> Fighter:
    troop = field.troop(unit)
    special, armour, box = troop.special, troop.armour, unit.shape.frame
    is_covered = (
        troop.is_infantry
        and not unit.has_left_cover
        and bool(field.terrain.cover(box.centre, box.pose.world(0, CLOSE)))
    )
    saves = (7 - armour) / 6 if armour else 0
    saves += (Special.SHIELDWALL in special) / 12
    is_heavy = troop.arm is Arm.ELEPHANT or Special.HEAVY_CHARIOTS in special or Special.SCYTHED in special
    return Fighter(
        troop.attack - unit.is_confused,
        len(unit.stands),
        troop.hits,
        (1 - saves) / (3 if is_covered else 2),
        round(worth(field, unit.id) / (troop.size * troop.hits), 1),
        1 + is_heavy,
        support + len(unit.stands) * (Special.LEGION in special),
        troop.shots * len(unit.stands) * bool(troop.range),
        troop.is_mounted,
        troop.is_infantry,
        is_covered,
        Special.PHALANX in special,
        troop.arm is Arm.ELEPHANT,
    )


def _left(side: Fighter, hits: float) -> float:
    """Stands, on average: about a third of a stand's hits are short of taking one."""
    return max(side.stands - max(hits - (side.hits - 1) / 2.5, 0) / side.hits, 0)


def _cost(side: Fighter, hits: float) -> float:
    """Odd hits are forgotten, and the last stand is worth the most."""
    whole = side.stands * side.hits
    share = min(max(hits - 0.7 * min(hits, side.hits / 2), 0) / whole, 1)
    return whole * side.worth * share * (0.75 + 0.25 * share)


def swing(own: Fighter, theirs: Fighter, out: float, back: float) -> float:
    """Over two rounds, for the first, if it makes `out` hits in the first round and takes `back`."""
    lead = out + own.support - back - theirs.support
    wins = 1 / (1 + math.exp(min(max(-0.7 * lead, -20), 20)))
    mine, yours, total = _left(own, back), _left(theirs, out), 0.0
    for chance, winner, loser, is_own in ((wins, own, theirs, True), (1 - wins, theirs, own, False)):
        ahead, behind = (mine, yours) if is_own else (yours, mine)
        follows = 0.85 * (not (winner.is_foot and loser.is_mounted))
        made = follows * ahead * (winner.attack + _PURSUIT) * loser.wounds * min(behind * 2, 1)
        taken = follows * behind * loser.attack * winner.wounds * min(ahead * 2, 1)
        total += chance * (
            _cost(theirs, out + (made if is_own else taken)) - _cost(own, back + (taken if is_own else made))
        )
    return total


@remembered(REMEMBERED)
def charge_gain(own: Fighter, theirs: Fighter, is_frontal: bool = True) -> float:
    is_hedged = theirs.has_pikes and is_frontal and not own.is_foot
    bonus = 0 if theirs.is_covered or is_hedged else own.shock
    terror = theirs.is_frightening - own.is_frightening
    front = min(own.stands, theirs.stands + 1) if is_frontal else min(own.stands, 2.5)
    out = front * max(own.attack + bonus - max(terror, 0), 0.3) * theirs.wounds * (2 / 3 if is_hedged else 1)
    own = own._replace(wounds=own.wounds * 1.5) if own.is_covered else own
    if is_frontal:
        dice = min(theirs.stands, own.stands + 1) * max(theirs.attack + min(terror, 0), 0.3) + theirs.shots
    else:
        dice, theirs = 1.5 * max(theirs.attack * (not theirs.has_pikes) - 1, 0.5), theirs._replace(support=0)
    return swing(own, theirs, out, dice * own.wounds)
