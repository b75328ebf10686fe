"""Setting the armies out (MA-101): where they may stand, and a sensible way to draw them up."""

import math
from collections.abc import Iterator
from dataclasses import replace

from suite.engine.game import Refusal, Refused
from suite.engine.phrases import Length, say
from suite.engine.plane import Pose, direction
from suite.games.magna_acies import paths
from suite.games.magna_acies.actions import Deploy
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Commander, Formation, Order, State
from suite.games.magna_acies.tables import FRONTAGE, SIDES, SOUTH, Tables, Troop, enemy_of

_GAP = 1.5  # between neighbours
_SUPPORT = 8.0  # between lines: room for the first to give ground
_WIDEST = 5  # a formation of more bases than this stands in two ranks


def _depth(tables: Tables) -> float:
    return min(tables.house.deployment_depth, tables.ground.depth / 3)


def zone(tables: Tables, side: str) -> tuple[float, float, float, float]:
    """West, south, east and north."""
    table, depth = tables.ground, _depth(tables)
    return (0, 0, table.width, depth) if side == SOUTH else (0, table.depth - depth, table.width, table.depth)


def outside(tables: Tables) -> Refusal:
    return Refusal(say("An army deploys within {depth} of its own edge.", depth=Length(_depth(tables))), "MA-101")


def check(field: Field, action: Deploy) -> Refusal | None:
    formation = field[action.piece]
    if not 1 <= action.files <= formation.bases:
        return Refusal(say("Choose another width, from one base to all of them."), "MA-21")
    box = replace(formation, pose=action.pose, files=action.files).box
    if not box.is_within(*zone(field.tables, formation.side)):
        return outside(field.tables)
    refusal = paths.obstacle(field, formation, box)
    return Refusal(say("Another formation stands there."), "MA-101") if refusal and refusal.rule == "MA-23" else refusal


def deploy(field: Field, action: Deploy) -> None:
    formation = field.set(field[action.piece], pose=action.pose, files=action.files)
    field.mention(say("{formation} takes its place.", formation=field.name(formation)), "MA-101", formation)


def opening(tables: Tables) -> Field:
    """Both armies drawn up, for their players to keep or change."""
    formations = tuple(
        Formation(muster.id, army.side, Pose(0, 0), 0, 1, army.troops[muster.troop].depth / 10)
        for army in tables.armies
        for muster in army.formations
    )
    commanders = tuple(Commander(officer.id, army.side, (0, 0)) for army in tables.armies for officer in army.officers)
    field = Field(State(tables, formations, commanders))
    for side in SIDES:
        draw_up(field, side)
    for side in SIDES:
        give_first_orders(field, side)
    return field


def draw_up(field: Field, side: str) -> None:
    """The strongest foot in the middle, shooters beside it and horse on the wings, with a second line if it can."""
    tables = field.tables
    own = [field.set(field[muster.id], bases=0) for muster in tables.army(side).formations]
    own = [
        replace(each, bases=(bases := tables.musters[each.id].bases), files=_files(field.troop(each), bases))
        for each in own
    ]
    # Shooters come last, so that they are the ones left out of a line that is too long.
    own.sort(key=lambda each: (bool(field.troop(each).range), -field.troop(each).combat, -each.bases))
    heavy = [each for each in own if not field.troop(each).mounted and not field.troop(each).range]
    reserve = heavy[3 : len(heavy) // 3 + 3]  # a tired line needs a fresh one behind it
    front = _depth(tables) - 0.5
    waiting = _draw_a_line(field, [each for each in own if each not in reserve], front) + reserve
    left_over = _draw_a_line(field, waiting, front - max(each.box.depth for each in own) - _SUPPORT)
    for formation in left_over:
        _squeeze_in(field, formation)
    _place_commanders(field, side)


def _files(troop: Troop, bases: int) -> int:
    if troop.range or troop.mounted:
        return bases if bases <= _WIDEST + 1 else math.ceil(bases / 2)
    return bases if bases < 4 else math.ceil(bases / 2)


def _pose(field: Field, side: str, across: float, ahead: float) -> Pose:
    """From the middle of the side's own edge."""
    table = field.tables.ground
    origin = Pose(table.width / 2, 0, 0) if side == SOUTH else Pose(table.width / 2, table.depth, 180)
    return Pose.at(origin.world(across, ahead), origin.facing)


def _try(field: Field, formation: Formation, pose: Pose, files: int) -> bool:
    """Formations that are not placed yet have no bases, so that they are in nobody's way."""
    field.formations[formation.id] = formation
    fits = check(field, Deploy(formation.id, pose, files)) is None
    field.set(formation, pose=pose, files=files, bases=formation.bases * fits)
    return fits


def _draw_a_line(field: Field, formations: list[Formation], front: float) -> list[Formation]:
    """From the middle outward. Returns those that did not fit."""
    taken, left_over, width = [], [], -_GAP
    for formation in formations:
        if width + _GAP + formation.box.width <= field.tables.ground.width - 2 * _GAP:
            taken.append(formation)
            width += _GAP + formation.box.width
        else:
            left_over.append(formation)
    taken.sort(key=lambda each: field.troop(each).mounted)
    line, across = taken[::2][::-1] + taken[1::2], -width / 2
    for formation in line:
        if not _try(
            field, formation, _pose(field, formation.side, across + formation.box.width / 2, front), formation.files
        ):
            left_over.append(formation)
        across += formation.box.width + _GAP
    return left_over


def _spots(tables: Tables) -> Iterator[tuple[float, float]]:
    columns = int(tables.ground.width / 2 / FRONTAGE)
    for ahead in range(int(_depth(tables)), 0, -2):
        for column in sorted(range(-columns, columns + 1), key=abs):
            yield column * FRONTAGE, ahead


def _squeeze_in(field: Field, formation: Formation) -> None:
    for files in dict.fromkeys(math.ceil(formation.bases / ranks) for ranks in (1, 2, 3, 5, 8, 12, 20)):
        if files <= formation.files and any(
            _try(field, formation, _pose(field, formation.side, *spot), files) for spot in _spots(field.tables)
        ):
            return
    army = field.tables.army(formation.side).name
    raise Refused(
        Refusal(say("{army} does not fit in its deployment zone. Choose a larger table.", army=army), "MA-01")
    )


def _place_commanders(field: Field, side: str) -> None:
    """Each behind the middle of his command, clear of the others."""
    origin, taken = _pose(field, side, 0, 0), list[tuple[float, float]]()
    for commander in [each for each in field.commanders.values() if each.side == side]:
        led = [
            each for each in field.standing(side) if field.tables.musters[each.id].commander == commander.id
        ] or field.standing(side)
        across = sum(origin.local(each.box.centre)[0] for each in led) / len(led)
        ahead = max(min(origin.local(corner)[1] for each in led for corner in each.box.corners) - 6, 2)
        spots = [_pose(field, side, across + step * 4, ahead).point for step in (0, 1, -1, 2, -2, 3, -3, 4, -4)]
        clear = (
            spot
            for spot in spots
            if 0 <= spot[0] <= field.tables.ground.width
            and not any(each.box.holds(spot) for each in field.standing())
            and all(math.dist(spot, other) > 3 for other in taken)
        )
        taken.append(next(clear, spots[0]))
        field.set_commander(commander, place=taken[-1], attached="")


def give_first_orders(field: Field, side: str) -> None:
    """MA-13: fighting troops with a clear run at an enemy attack it, and the rest are free to move."""
    for formation in field.standing(side):
        way = direction(formation.pose.facing)
        ahead = {
            each: span[0] for each in field.standing(enemy_of(side)) if (span := formation.box.sweep(way, each.box))
        }
        aimed = [each for each in ahead if paths.aim(formation, each)]
        target = min(
            aimed, key=lambda each: (round(ahead[each]), math.dist(each.pose.point, formation.pose.point)), default=None
        )
        is_behind = any(each.id != formation.id and formation.box.sweep(way, each.box) for each in field.standing(side))
        if target and not field.troop(formation).range and not is_behind:
            field.set(formation, order=Order.ATTACK, target=target.id)
        else:
            field.set(formation, order=Order.MOVE, target="")
