"""Exact chances of an order, of shooting and of a round of combat."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import product
from typing import Any

from suite.engine.memos import remembered
from suite.games.warmaster import blows, driving, losses, orders
from suite.games.warmaster.field import Field
from suite.games.warmaster.losses import Blow
from suite.games.warmaster.state import Unit
from suite.games.warmaster.tables import enemy_of

_FACES = range(1, 7)

Odds = dict[str, Fraction]
Count = Any  # an icepool Die of whole numbers


def _die(*faces: int) -> Count:
    import icepool  # type: ignore[import-untyped]  # slow to load, and most starts never ask for odds

    return icepool.Die(faces)


def of_an_order(need: int, by_general: bool, near_camels: bool = False) -> Odds:
    throws = Counter(orders.verdict(a + b, need, by_general, near_camels) for a, b in product(_FACES, repeat=2))
    return {each: Fraction(throws[each], 36) for each in ("obeyed", "failed", "blunder")}


@remembered(512)
def _unsaved(dice: int, needed: int, armour: int) -> Count:
    def stands(hit: int, save: int) -> int:
        return int(losses.scores([str(hit)], needed) and not (armour and losses.scores([str(save)], armour)))

    return dice @ _die(*(stands(hit, save) for hit, save in product(_FACES, repeat=2))).simplify()


def _hits(thrown: Sequence[Blow]) -> Count:
    return sum((_unsaved(each.dice, each.needed, each.armour) for each in thrown), _die(0))


def _chance(count: Count, holds: Callable[[int], bool]) -> Fraction:
    return Fraction(sum(weight for value, weight in count.items() if holds(value)), count.denominator())


def of_shooting(field: Field, target: Unit, thrown: Sequence[Blow], drives_back: bool = True) -> Odds:
    """Whatever the target might be driven into is left out."""
    hits, troop, left = _hits(thrown), field.troop(target), losses.hits_left(field, target)
    drives_back = drives_back and not target.foes
    odds = dict.fromkeys(("no_hits", "loses_a_stand", "driven_back", "confused", "destroyed"), Fraction(0))
    for count in hits.outcomes():
        share, lost = _chance(hits, count.__eq__), (target.hits + count) // troop.hits
        odds["no_hits"] += share * (not count)
        odds["loses_a_stand"] += share * bool(lost)
        if count >= left:
            odds["destroyed"] += share
            continue
        after = target.changed(stands=target.stands[: len(target.stands) - lost])
        if drives_back and (dice := driving.dice_for(field, after, field[thrown[0].unit], count)[0]):
            whole, without_a_six = dice @ _die(*_FACES), dice @ _die(*_FACES[:-1])
            stays = _chance(whole, lambda far: far <= troop.pace)
            odds["destroyed"] += share * (1 - stays)
            odds["driven_back"] += share * stays
            odds["confused"] += share * (
                stays - Fraction(5, 6) ** dice * _chance(without_a_six, lambda far: far <= troop.pace)
            )
    return odds


def _suffered(field: Field, unit: Unit, thrown: Sequence[Blow]) -> Count:
    left, hits = losses.hits_left(field, unit), _hits([each for each in thrown if each.target == unit.id])
    hits = hits - _unsaved(blows.maniples_behind(field, unit), 6, 0)
    return hits.clip(0, left)


def of_a_round(field: Field, combat: Sequence[str], side: str) -> Odds:
    """`side` is the first. Wiping the enemy out wins, whatever the score."""
    units = field.present(combat)
    thrown = [blow for each in units for blow in blows.blows_of(field, each)]
    own, theirs = ([each for each in units if each.side == whose] for whose in (side, enemy_of(side)))
    odds, totals = dict.fromkeys(("first_wins", "draw", "second_wins"), Fraction(0)), []
    for key, members in (("first", own), ("second", theirs)):
        counts, whole = [_suffered(field, each, thrown) for each in members], Fraction(1)
        for unit, count in zip(members, counts, strict=True):
            whole *= _chance(count, (field.troop(unit).hits - unit.hits).__gt__)
        total, most = sum(counts, _die(0)), sum(losses.hits_left(field, each) for each in members)
        odds |= {f"{key}_loses_a_stand": 1 - whole, f"{key}_destroyed": _chance(total, most.__eq__)}
        totals.append((total, most, sum(each.change for each in blows.steadiness(field, members))))
    (taken, own_most, own_bonus), (made, their_most, their_bonus) = totals
    weights = Counter[str]()
    for (lost, first), (won, second) in product(taken.items(), made.items()):
        lead = won + own_bonus - lost - their_bonus
        if lost == own_most or won == their_most:
            lead = (won == their_most) - (lost == own_most)
        weights["first_wins" if lead > 0 else "second_wins" if lead < 0 else "draw"] += first * second
    return odds | {key: Fraction(weight, weights.total()) for key, weight in weights.items()}
