"""The shooting phase (MA-30 to MA-34)."""

import math
from collections import Counter
from dataclasses import dataclass

from suite.engine.game import Note
from suite.engine.memos import remembered
from suite.engine.phrases import say, say_n
from suite.engine.plane import TOLERANCE, Box, clipped, direction, line_between, nearest_on
from suite.games.magna_acies import ground, morale, paths
from suite.games.magna_acies.factors import Factor, notes, terrain_name, total
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import REMEMBERED, Formation, Order
from suite.games.magna_acies.tables import FRONTAGE, SIDES, enemy_of


@dataclass(frozen=True)
class Volley:
    shooter: Formation
    target: Formation
    shots: int
    shooting: list[Factor]
    resistance: list[Factor]


def scores(shooter_die: int, target_die: int, edge: int) -> bool:
    """MA-32: only a higher total. `edge` is the shooter's factors less the target's."""
    return shooter_die + edge > target_die


def can_shoot(field: Field, formation: Formation) -> bool:
    """MA-14 to MA-16."""
    return field.troop(formation).range > 0 and formation.order in (Order.HOLD, Order.MOVE)


def half_arc(field: Field, formation: Formation) -> int:
    """MA-31: the front half circle, or for some troops the flanks too."""
    return 135 if field.troop(formation).flanks else 90


def shots_at(field: Field, shooter: Formation, target: Formation) -> int:
    reach = field.troop(shooter).range + TOLERANCE
    if paths.gap(shooter.box, target.box) > reach:
        return 0
    screens = tuple(each.box for each in field.near(shooter.box, reach, (shooter.id, target.id)))
    return _shots(shooter.box, shooter.rank_depth, half_arc(field, shooter) - 90, reach, target.box, screens)


@remembered(REMEMBERED)
def _shots(shooter: Box, rank_depth: float, swing: int, reach: float, target: Box, screens: tuple[Box, ...]) -> int:
    """MA-30: from the centre of each base of the front rank."""
    normals = {direction(shooter.pose.facing + turn) for turn in (-swing, swing)}
    corners, files, shots = target.corners, round(shooter.width / FRONTAGE), 0
    for across in ((file + 0.5 - files / 2) * FRONTAGE for file in range(files)):
        front, centre = shooter.pose.world(across, 0), shooter.pose.world(across, -rank_depth / 2)
        marks = [nearest_on(part, centre) for normal in normals if (part := clipped(corners, front, normal))]
        lines = [line_between(centre, mark) for mark in marks if math.dist(mark, centre) <= reach]
        shots += any(not any(line.overlaps(screen) for screen in screens) for line in lines)
    return shots


def volley(field: Field, shooter: Formation, target: Formation, shots: int) -> Volley:
    return Volley(shooter, target, shots, _shooting(field, shooter), _resistance(field, target))


def volleys(field: Field, shooter: Formation) -> list[Volley]:
    """One for each enemy that it could shoot at, the most shots first. Nobody shoots into a combat."""
    if not can_shoot(field, shooter):
        return []
    reach = field.troop(shooter).range
    found = [
        volley(field, shooter, target, shots)
        for target in field.standing(enemy_of(shooter.side))
        if target.order is not Order.FIGHTING
        and shooter.box.is_near(target.box, reach)
        and (shots := shots_at(field, shooter, target))
    ]
    return sorted(found, key=lambda each: (-each.shots, total(each.resistance)))


def _unready(field: Field, formation: Formation) -> list[Factor]:
    if not morale.is_unready(formation):
        return []
    return (
        [Factor(say("disordered"), -field.house.disorder, "MA-35")]
        if formation.disordered
        else [Factor(say("on the move"), -field.house.disorder, "MA-16")]
    )


def _shooting(field: Field, shooter: Formation) -> list[Factor]:
    return [Factor(say("Shooting"), field.troop(shooter).shooting, "MA-32"), *_unready(field, shooter)]


def _resistance(field: Field, target: Formation) -> list[Factor]:
    cover = [
        Factor(terrain_name(each), each.cover, "MA-102") for each in ground.under(field.tables, target) if each.cover
    ]
    return [Factor(say("Resistance"), field.troop(target).resistance, "MA-32"), *cover, *_unready(field, target)]


def begin(field: Field) -> None:
    """Each shooter takes its best target. A side is asked only if one of its shooters has another."""
    asked = set()
    for shooter in field.standing():
        if options := volleys(field, shooter):
            field.set(shooter, target=options[0].target.id)
            asked |= {shooter.side} if len(options) > 1 else set()
    field.waiting = tuple(sorted(asked, key=lambda side: (side != field.active, SIDES.index(side))))


def resolve(field: Field) -> None:
    """MA-10: both sides shoot at once, so every volley is rolled before any loss is taken."""
    shooters = [each for each in field.standing() if each.target and can_shoot(field, each)]
    hits: Counter[str] = Counter()
    for aimed in [each for shooter in shooters for each in volleys(field, shooter) if each.target.id == shooter.target]:
        hits[aimed.target.id] += _shoot(field, aimed)
    for shooter in shooters:
        field.set(shooter, target="")
    for target, count in hits.items():
        lost = morale.take_damage(field, field[target], count)
        if field[target].bases and is_shaken(lost, count, field.house.any_hit_shakes):
            morale.test_against_disorder(field, field[target], "MA-34", say("losses from shooting"))


def is_shaken(bases_lost: int, hits: int, any_hit_shakes: int) -> bool:
    """MA-34."""
    return bool(hits if any_hit_shakes else bases_lost)


def _shoot(field: Field, volley: Volley) -> int:
    shooter, target = volley.shooter, volley.target
    names = {"formation": field.name(shooter), "enemy": field.name(target)}
    shots = field.roll(volley.shots, shooter.side, say("Shots from {formation} at {enemy}", **names))
    saves = field.roll(volley.shots, target.side, say("Resistance of {enemy} to the shots from {formation}", **names))
    edge = total(volley.shooting) - total(volley.resistance)
    hits = sum(scores(int(shot), int(save), edge) for shot, save in zip(shots.faces, saves.faces, strict=True))
    text = say_n(
        "Shots from {formation} at {enemy}: {count} hit.",
        "Shots from {formation} at {enemy}: {count} hits.",
        hits,
        **names,
    )
    working: list[Note] = notes(names["formation"], volley.shooting, shots) + notes(
        names["enemy"], volley.resistance, saves
    )
    field.tell(text, "MA-32", target, notes=working)
    return hits
