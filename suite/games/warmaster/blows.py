"""The dice that each stand throws in combat, and the support that each side has (WMA-41, WMA-42, WMA-141)."""

from collections import Counter
from collections.abc import Iterator, Sequence

from suite.engine.game import Note
from suite.engine.phrases import say, say_n, signed
from suite.games.warmaster import losses, support
from suite.games.warmaster.field import Field
from suite.games.warmaster.ground import Cover
from suite.games.warmaster.losses import TO_HIT, Blow
from suite.games.warmaster.orders import Modifier, is_lone_elephant
from suite.games.warmaster.shapes import Part, Rect
from suite.games.warmaster.state import Unit
from suite.games.warmaster.support import FRONTAL, Touch
from suite.games.warmaster.tables import LONG_EDGE, Arm, Special

_PRIORITY = {Part.FRONT: 0, Part.FLANK: 1, Part.REAR: 1, Part.FRONT_CORNER: 2, Part.REAR_CORNER: 2}
_CHARGING = Modifier(1, say("charging an enemy in the open"), "WMA-141")
_TRAMPLING = Modifier(1, say("elephants charging"), "WMA-179")
_CRASHING = Modifier(1, say("heavy chariots charging"), "WMA-181")
_PURSUING = Modifier(1, say("pursuing"), "WMA-141")
_EAGER = Modifier(1, say("a warband pursuing"), "WMA-172")
_COWED = Modifier(-1, say("a warband that has retreated"), "WMA-172")
_SHOCK = Modifier(1, say("shock cavalry on a long edge"), "WMA-171")
_PIKES = Modifier(1, say("a phalanx on a long edge"), "WMA-173")
_TERROR = Modifier(-1, say("fighting elephants"), "WMA-179")
_FLANKED = Modifier(-1, say("attacked in the flank or rear"), "WMA-141")
_CONFUSED = Modifier(-1, say("confused"), "WMA-134")
_RAN, _REAR_RANK, _TURNED = (
    say("the enemy's retreat"),
    say("a rear rank of pikes"),
    say("a phalanx not facing its enemy"),
)
_LAST_DITCH = Note(say("With no attacks left, it makes one"), "WMA-42")
_SHIELDS = Note(say("A shieldwall that is charged saves one better"), "WMA-176")
_HEDGE = Note(say("A phalanx is defended against a mounted charge on its front"), "WMA-173")


def choices(touches: Sequence[Touch]) -> list[Touch]:
    """WMA-41: the front, then a flank or the rear, then a corner; one for each enemy unit."""
    best = min(_PRIORITY[each.own] for each in touches)
    return list({each.enemy: each for each in touches if _PRIORITY[each.own] == best}.values())


def undecided(field: Field, unit: Unit) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Each stand whose owner has yet to pick among enemies."""
    for place, touches in enumerate(support.touches(field, unit.id) if unit.foes[1:] else ()):
        enemies = tuple(each.enemy for each in choices(touches)) if touches else ()
        if enemies[1:] and dict(unit.aims).get(place) not in enemies:
            yield place, enemies


def _comes_on(unit: Unit) -> bool:
    """It has charged or advanced into this round. An advance is a charge, though it earns no bonus (WMA-50)."""
    return unit.is_charging or (unit.has_left_cover and not unit.has_fought)


def _meets_pikes(field: Field, unit: Unit, touch: Touch) -> bool:
    enemy, troop = field[touch.enemy], field.troop(unit)
    is_riding = _comes_on(unit) and (troop.is_mounted or troop.arm is Arm.ELEPHANT)
    if not (is_riding and touch.theirs in FRONTAL and field.has(enemy, Special.PHALANX)):
        return False
    met = support.touches(field, enemy.id)[enemy.stands.index(touch.stand.pose)]
    return not any(each.own in (Part.FLANK, Part.REAR) for each in met)


def _modifiers(field: Field, unit: Unit, met: Sequence[Touch], aim: Touch, cover: Cover) -> Iterator[Modifier]:
    troop, ran = field.troop(unit), dict(unit.pursuit).get(aim.enemy)
    special, is_charging = troop.special, unit.is_charging and cover is Cover.OPEN
    if Special.PHALANX in special and aim.own not in FRONTAL:
        yield Modifier(-troop.attack, _TURNED, "WMA-173")
    if is_charging:
        yield _CHARGING
        if troop.arm is Arm.ELEPHANT and not is_lone_elephant(field, unit):
            yield _TRAMPLING
        elif Special.HEAVY_CHARIOTS in special or Special.SCYTHED in special:
            yield _CRASHING
    if ran is not None:
        yield _PURSUING
        if ran >= 3:
            yield Modifier(ran // 3, _RAN, "WMA-141")
    if Special.WARBAND in special and (ran is not None or unit.has_retreated):
        yield _COWED if ran is None else _EAGER
    if (is_charging or ran is not None) and unit.base[0] == LONG_EDGE:
        yield from [_SHOCK] * (Special.SHOCK in special) + [_PIKES] * (Special.PHALANX in special)
    is_fearless = troop.arm is Arm.ELEPHANT or Special.FANATICS in special
    if not is_fearless and any(field.troops[each.enemy].arm is Arm.ELEPHANT for each in met):
        yield _TERROR
    if any(each.is_flanking for each in met):
        yield _FLANKED
    if unit.is_confused:
        yield _CONFUSED


def _armour(field: Field, unit: Unit, target: Unit) -> int:
    """WMA-176"""
    armour = field.troop(target).armour
    is_braced = _comes_on(unit) and not target.has_fought and field.has(target, Special.SHIELDWALL)
    if is_braced and not (field.is_fortified(target) or field.is_in_dense_terrain(target)):
        return max(armour - 1, 2) if armour else 6
    return armour


def _cover(field: Field, unit: Unit, stand: Rect, aim: Touch) -> Cover:
    cover = losses.cover_of(field, field[aim.enemy], aim.stand, stand)
    return max(cover, Cover.DEFENDED) if _meets_pikes(field, unit, aim) else cover


def blows_of(field: Field, unit: Unit) -> list[Blow]:
    troop, aims = field.troop(unit), dict(unit.aims)
    ranks = {each.stand: each.unit for each in support.supports(field) if each.adds_attack and each.to == unit.id}
    groups: dict[tuple[str, int], list[tuple[Touch, list[Modifier]]]] = {}
    for place, (stand, met) in enumerate(zip(unit.shape.stands, support.touches(field, unit.id), strict=True)):
        if met:
            options = choices(met)
            aim = next((each for each in options if each.enemy == aims.get(place)), options[0])
            cover = _cover(field, unit, stand, aim)
            changes = list(_modifiers(field, unit, met, aim, cover))
            if place in ranks:
                changes.append(Modifier(field.troops[ranks[place]].attack, _REAR_RANK, "WMA-173"))
            groups.setdefault((aim.enemy, TO_HIT[cover]), []).append((aim, changes))
    leader = max(
        (field.tables.officers[each.id] for each in field.joined_to(unit)), key=lambda o: o.attack, default=None
    )
    found: list[Blow] = []
    for (enemy, needed), stands in sorted(groups.items(), key=lambda each: (each[0][1], -len(each[1]))):
        dice = sum(max(troop.attack + sum(each.change for each in changes), 0) for _aim, changes in stands)
        base = say_n(
            "{count} stand of Attack {attack}", "{count} stands of Attack {attack}", len(stands), attack=troop.attack
        )
        notes = [Note(base, "WMA-141")]
        for each, count in Counter(each for _aim, changes in stands for each in changes).items():
            notes.append(Modifier(each.change * count, each.why, each.rule).note)
        if leader and not found:  # WMA-151
            dice += leader.attack
            notes.append(Note(say("{change} {why}", change=signed(leader.attack), why=leader.name), "WMA-151"))
        armour = _armour(field, unit, field[enemy])
        notes += [_SHIELDS] * (armour != field.troops[enemy].armour) + [_HEDGE] * _meets_pikes(
            field, unit, stands[0][0]
        )
        found.append(Blow(unit.id, enemy, dice, needed, armour, tuple(notes)))
    if found and not any(each.dice for each in found):
        return [Blow(unit.id, found[0].target, 1, found[0].needed, found[0].armour, (*found[0].notes, _LAST_DITCH))]
    return [each for each in found if each.dice]


def steadiness(field: Field, units: Sequence[Unit]) -> list[Modifier]:
    """What one side adds to the hits that it makes. WMA-43: it is counted before any stand is removed."""
    ids = {each.id for each in units}
    stands = sum(each.to in ids and not each.adds_attack for each in support.supports(field))
    legion = sum(
        bool(met) and all(each.own in FRONTAL for each in met)
        for unit in units
        if field.has(unit, Special.LEGION) and not unit.has_fought
        for met in support.touches(field, unit.id)
    )
    shots = sum(field[each].shot for each in {foe for unit in units for foe in unit.foes})
    found = (
        Modifier(stands, say("supporting stands"), "WMA-143"),
        Modifier(legion, say("legionaries in the first round"), "WMA-174"),
        Modifier(shots, say("hits from shooting before the round"), "WMA-133"),
    )
    return [each for each in found if each.change]


def maniples_behind(field: Field, unit: Unit) -> int:
    """WMA-175: only maniples relieve maniples."""
    return field.has(unit, Special.MANIPLE) * sum(
        each.to == unit.id and each.is_from_behind and field.has(field[each.unit], Special.MANIPLE)
        for each in support.supports(field)
    )
