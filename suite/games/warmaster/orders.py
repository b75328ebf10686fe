"""Who may be ordered by whom, and the roll that it needs (WMA-02 to WMA-05, WMA-115 to WMA-117)."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from suite.engine.game import Note, Refusal
from suite.engine.phrases import Length, Phrase, say, signed
from suite.games.warmaster import charging, sight, victory
from suite.games.warmaster.field import Field, by_position
from suite.games.warmaster.shapes import ALIGNED, Edge, Rect, line_of, shortest_line
from suite.games.warmaster.state import Commander, Unit
from suite.games.warmaster.tables import (
    CLOSE,
    COMMAND_RANGES,
    LONG_EDGE,
    MOST_IN_A_BRIGADE,
    MOST_ORDERS,
    Arm,
    Rank,
    Special,
)

BEST_COMMAND = 10  # that a warband's bonus can give
BLUNDER = 12


@dataclass(frozen=True)
class Modifier:
    change: int
    why: Phrase
    rule: str

    @property
    def note(self) -> Note:
        return Note(say("{change} {why}", change=signed(self.change), why=self.why), self.rule)


_LATER = {1: Modifier(-1, say("second order"), "WMA-116"), 2: Modifier(-2, say("third order"), "WMA-116")}
_SLOW = Modifier(-1, say("slow troops, after their first order"), "WMA-04")
_NEAR = Modifier(-1, say("an enemy within {far}", far=Length(CLOSE)), "WMA-116")
_OUTFLANKED = Modifier(-1, say("an enemy off an open flank or rear"), "WMA-03")
_DENSE = Modifier(-1, say("dense terrain"), "WMA-116")
_UNRELIABLE = Modifier(-1, say("unreliable troops"), "WMA-177")
_WARBAND = Modifier(1, say("a brigade of warbands"), "WMA-05")
_SHAKEN = Modifier(-1, say("a skirmishing army that has lost a quarter of its units"), "WMA-116")
_LOST, _BLUNDERED = say("stands lost"), say("an earlier blunder")


def is_lone_elephant(field: Field, unit: Unit) -> bool:
    """WMA-179: fielded so, or all that is left of its unit."""
    return field.troop(unit).arm is Arm.ELEPHANT and unit.strength == 1


def brigade_size(field: Field, units: Sequence[Unit]) -> int:
    """WMA-179: among infantry, one single elephant goes free with each unit."""
    others = [each for each in units if not is_lone_elephant(field, each)]
    is_foot = all(field.troop(each).is_infantry for each in others)
    return max(len(others), len(units) - len(others)) if is_foot else len(units)


def is_together(field: Field, units: Sequence[Unit]) -> bool:
    """WMA-117. WMA-179: a screen of single elephants may have gaps, if they are clear."""
    is_screen, found = all(is_lone_elephant(field, each) for each in units), list(units[:1])

    def is_linked(first: Unit, second: Unit) -> bool:
        if first.shape.is_within(second.shape, ALIGNED):
            return True
        if not (is_screen and first.shape.is_within(second.shape, LONG_EDGE)):
            return False
        (start, end), own = shortest_line(first.shape, second.shape), {each.id for each in units}
        others = (each for each in field.around(start, LONG_EDGE) if each.id not in own)
        return not any(each.spans(start, end) for each in field.barriers(first)) and not any(
            block.is_crossed(start, end, 0) for each in others for block in each.shape.blocks
        )

    for each in found:
        found += [other for other in units if all(other is not u for u in found) and is_linked(each, other)]
    return len(found) == len(units)


def why_no_brigade(field: Field, units: Sequence[Unit]) -> Refusal | None:
    if brigade_size(field, units) > MOST_IN_A_BRIGADE:
        return Refusal(say("A brigade has at most {most} units.", most=MOST_IN_A_BRIGADE), "WMA-117")
    if not is_together(field, units):
        return Refusal(say("The units of a brigade must touch."), "WMA-117")
    armies = field.tables.army_of
    if any(a.orders != b.orders or armies[a.id] is not armies[b.id] for a, b in combinations(units, 2)):
        return Refusal(say("The units of a brigade must be of one army, and have had the same orders."), "WMA-117")
    return None


def why_not_ordered(field: Field, unit: Unit) -> Refusal | None:
    if unit.orders >= MOST_ORDERS and not unit.foes:
        return Refusal(say("{unit} has had its three orders.", unit=field.name(unit)), "WMA-02")
    return charging.why_idle(field, unit)


def distance(field: Field, commander: Commander, units: Sequence[Unit]) -> float:
    place = field.place_of(commander)
    return max(each.shape.distance_to(place) for each in units)


def why_not_by(field: Field, commander: Commander, units: Sequence[Unit]) -> Refusal | None:
    name, armies = field.name(commander), field.tables.army_of
    if commander.is_finished:
        return Refusal(say("{commander} has finished his orders for this turn.", commander=name), "WMA-115")
    if armies[commander.id] is not armies[units[0].id]:
        return Refusal(say("{commander} gives orders only to his own army.", commander=name), "WMA-64")
    if units[0].orders and commander.id != field.commanding:
        return Refusal(say("All of a unit's orders come from one commander."), "WMA-115")
    reach = COMMAND_RANGES[field.tables.officers[commander.id].rank]
    if distance(field, commander, units) > reach + 1e-6:
        return Refusal(say("{commander} gives orders only within {far}.", commander=name, far=Length(reach)), "WMA-150")
    return None


def _edge_of(block: Rect, edge: Edge) -> Rect:
    middle, length = block.against(edge)
    return line_of(middle, length)


@by_position
def threats(field: Field, unit: str) -> tuple[bool, bool]:
    """Whether an enemy is close, and whether one is off a flank or rear that no friend covers (WMA-03)."""
    own, is_close = field[unit], False
    for enemy in sight.enemies_within(field, unit, CLOSE):
        theirs = field[enemy].shape
        block = min(own.shape.blocks, key=lambda each: theirs.distance_to(each.centre))
        edge = block.zone_of(shortest_line(own.shape, theirs)[1])
        if (is_close and edge is Edge.FRONT) or not sight.is_in_the_open(field, unit, enemy):
            continue
        is_close = True
        if edge is not Edge.FRONT:
            side, friends = _edge_of(block, edge), field.within(own, ALIGNED, own.side)
            if not any(side.distance(each) <= ALIGNED for friend in friends for each in friend.shape.blocks):
                return True, True
    return is_close, False


def hindrances(field: Field, units: Sequence[Unit]) -> Iterator[Modifier]:
    """Those that no commander escapes. WMA-117: each counts once, from the worst unit."""
    if given := units[0].orders:
        yield _LATER[min(given, 2)]
        if any(field.has(each, Special.SLOW) for each in units):
            yield _SLOW
    found = [threats(field, each.id) for each in units]
    if any(is_close for is_close, _is_outflanked in found):
        yield _NEAR
        if any(is_outflanked for _is_close, is_outflanked in found):
            yield _OUTFLANKED
    if any(map(field.is_in_dense_terrain, units)):
        yield _DENSE
    if lost := max(map(field.lost_stands, units)):
        yield Modifier(-lost, _LOST, "WMA-116")
    if any(field.has(each, Special.UNRELIABLE) for each in units):
        yield _UNRELIABLE
    if blunders := max(each.blunders for each in units):
        yield Modifier(-blunders, _BLUNDERED, "WMA-118")


def steps_away(far: float) -> int:
    """Exactly 20 cm costs nothing."""
    return max(math.ceil(far / CLOSE - 1e-6) - 1, 0)


def _is_horde(field: Field, units: Sequence[Unit]) -> bool:
    """WMA-05. WMA-179: single elephants that go free among them do not spoil it."""
    if len(units) < 3:
        return False
    bands = [each for each in units if not is_lone_elephant(field, each)]
    return len(bands) == brigade_size(field, units) > 2 and all(
        field.has(each, Special.WARBAND) and not field.has(each, Special.RESTRICTED) for each in bands
    )


def modifiers(field: Field, commander: Commander, units: Sequence[Unit]) -> list[Modifier]:
    far, army, found = distance(field, commander, units), field.tables.army_of[commander.id], []
    if steps := steps_away(far):
        found.append(Modifier(-steps, say("at {far}", far=Length(far)), "WMA-116"))
        if army.is_skirmishing and 4 * victory.units_lost(field, army) >= len(army.units):
            found.append(_SHAKEN)
    if _is_horde(field, units) and field.tables.officers[commander.id].command < BEST_COMMAND:
        found.append(_WARBAND)
    return [*found, *hindrances(field, units)]


def needed(field: Field, commander: Commander, units: Sequence[Unit]) -> int:
    """On two dice, this or less."""
    return field.tables.officers[commander.id].command + sum(each.change for each in modifiers(field, commander, units))


def is_general(field: Field, commander: Commander) -> bool:
    return field.tables.officers[commander.id].rank is Rank.GENERAL


def fears_camels(field: Field, units: Sequence[Unit]) -> bool:
    """WMA-180: the enemy's, or an ally's."""
    return not field.tables.army_of[units[0].id].has_camels and any(
        field.has(other, Special.CAMELS) and each.shape.is_within(other.shape, CLOSE)
        for each in units
        if field.troop(each).is_mounted
        for other in field.standing()
    )


def verdict(total: int, need: int, by_general: bool, near_camels: bool) -> str:
    """What a roll comes to: "obeyed", "failed" or "blunder"."""
    if total <= need and (total < BLUNDER or by_general):
        return "obeyed"
    return "blunder" if near_camels or (total == BLUNDER and not by_general) else "failed"


def able(field: Field, units: Sequence[Unit]) -> list[Commander]:
    """Those who might order them: he who has begun, and then the best. A general comes last among equals."""
    found = [each for each in field.living(units[0].side) if not why_not_by(field, each, units)]
    return sorted(
        found, key=lambda each: (each.id != field.commanding, -needed(field, each, units), is_general(field, each))
    )
