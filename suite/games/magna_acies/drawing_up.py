"""A sensible way to draw an army up, with its first orders. The rules allow any other."""

import math
from collections.abc import Iterator

from suite.engine.game import Refusal, Refused
from suite.engine.phrases import say
from suite.engine.plane import Pose, direction
from suite.games.magna_acies import deployment, paths
from suite.games.magna_acies.actions import Deploy, DeployAll
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Commander, Formation, Order, State
from suite.games.magna_acies.tables import FRONTAGE, SIDES, SOUTH, Tables, Troop

_GAP = 1.0  # between neighbours
_SUPPORT = 5.0  # between lines: room for the first to give ground
_WIDEST = 6  # horse and shooters of more bases than this stand in two ranks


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
        draw_up(field, side, DeployAll())
    for side in SIDES:
        give_first_orders(field, side)
    return field


def check(field: Field, plan: DeployAll) -> Refusal | None:
    """An army that only just fits may not fit in every order of battle."""
    try:
        draw_up(Field(field.state()), field.waiting[0], plan)
    except Refused as refused:
        return Refusal(say("The army does not fit in its deployment zone in that order of battle."), refused.rule)
    return None


def draw_up(field: Field, side: str, plan: DeployAll) -> None:
    """The strongest foot in the middle, shooters beside it and horse on the wings. Skirmishers screen the foot, and
    what the line has no room or no need for stands behind it."""
    tables = field.tables
    own = [field.set(field[muster.id], bases=0) for muster in tables.army(side).formations]
    own = [
        each.changed(bases=(bases := tables.musters[each.id].bases), files=_fewest_files(field.troop(each), bases))
        for each in own
    ]
    # The weakest come last, so that they are the ones left out of a line that is too long.
    own.sort(key=lambda each: (-2 * field.troop(each).combat - field.troop(each).shooting, -each.bases))
    screen = [each for each in own if field.troop(each).skirmishes] if plan.screen else []
    foot = [each for each in own if not field.troop(each).mounted and not field.troop(each).range]
    reserve = (
        sorted(foot, key=lambda each: each.bases * field.troop(each).cost)[: len(foot) // 4] if plan.reserve else []
    )
    line, left_out = _what_fits(field, [each for each in own if each not in screen + reserve])
    line = _left_to_right(field, _widened(field, line, plan), plan)
    ahead = deployment.depth(tables) - 0.5 - plan.set_back
    screened = ahead - max((each.box.depth + _GAP for each in screen), default=0)
    left_out += _draw_a_line(field, line, plan.shift, screened)
    middle = _middle(field, side, [each.id for each in foot], plan.shift)
    for rank, front in (
        (screen, ahead),
        (reserve + left_out, screened - max((each.box.depth for each in line), default=0) - _SUPPORT),
    ):
        rank, _too_many = _what_fits(field, rank)
        _draw_a_line(field, _left_to_right(field, rank, plan), middle, front)
    for formation in [each for each in own if not field[each.id].bases]:
        _squeeze_in(field, formation)
    _place_commanders(field, side)


def _fewest_files(troop: Troop, bases: int) -> int:
    if troop.range or troop.mounted:
        return bases if bases <= _WIDEST else math.ceil(bases / 2)
    return bases if bases < 4 else math.ceil(bases / 2)


def _width(line: list[Formation]) -> float:
    return sum(each.box.width + _GAP for each in line) - _GAP


def _room(field: Field) -> float:
    return field.tables.ground.width - 2 * _GAP


def _what_fits(field: Field, formations: list[Formation]) -> tuple[list[Formation], list[Formation]]:
    taken: list[Formation] = []
    left_out: list[Formation] = []
    for formation in formations:
        (taken if _width([*taken, formation]) <= _room(field) else left_out).append(formation)
    return taken, left_out


def _widened(field: Field, line: list[Formation], plan: DeployAll) -> list[Formation]:
    """As far as there is room, foot stands as wide as the plan says."""
    line = list(line)
    for place, formation in enumerate(line):
        files = {"deep": 0, "broad": 2 * formation.bases // 3, "thin": formation.bases}[plan.array]
        if files > formation.files and _width(line) + (files - formation.files) * FRONTAGE <= _room(field):
            line[place] = formation.changed(files=files)
    return line


def _left_to_right(field: Field, line: list[Formation], plan: DeployAll) -> list[Formation]:
    """From the middle outward, with the strongest horse on the plan's wing."""
    horse = [each for each in line if field.troop(each).mounted]
    foot = [each for each in line if each not in horse]
    foot = foot[1::2][::-1] + foot[::2]
    placed = foot + horse if plan.massed_horse else horse[1::2][::-1] + foot + horse[::2]
    return placed if plan.wing == "right" else placed[::-1]


def _middle(field: Field, side: str, formations: list[str], otherwise: float) -> float:
    """How far to the right the middle of those that are placed is."""
    across = [pose_at(field, side, 0, 0).local(field[each].pose.point)[0] for each in formations if field[each].bases]
    return (min(across) + max(across)) / 2 if across else otherwise


def pose_at(field: Field, side: str, across: float, ahead: float) -> Pose:
    """From the middle of the side's own edge."""
    table = field.tables.ground
    origin = Pose(table.width / 2, 0, 0) if side == SOUTH else Pose(table.width / 2, table.depth, 180)
    return Pose.at(origin.world(across, ahead), origin.facing)


def _try(field: Field, formation: Formation, pose: Pose, files: int) -> bool:
    """Formations that are not placed yet have no bases, so that they are in nobody's way."""
    field.formations[formation.id] = formation
    fits = deployment.check(field, Deploy(formation.id, pose, files)) is None
    field.set(formation, pose=pose, files=files, bases=formation.bases * fits)
    return fits


def _draw_a_line(field: Field, line: list[Formation], middle: float, front: float) -> list[Formation]:
    """Returns those that could not stand in their places."""
    spare, left_out = (_room(field) - _width(line)) / 2, []
    across = min(max(middle, -spare), spare) - _width(line) / 2
    for formation in line:
        pose = pose_at(field, formation.side, across + formation.box.width / 2, front)
        if not _try(field, formation, pose, formation.files):
            left_out.append(formation)
        across += formation.box.width + _GAP
    return left_out


def _spots(tables: Tables) -> Iterator[tuple[float, float]]:
    columns = int(tables.ground.width / 2 / FRONTAGE)
    for ahead in range(int(deployment.depth(tables)), 0, -2):
        for column in sorted(range(-columns, columns + 1), key=abs):
            yield column * FRONTAGE, ahead


def _squeeze_in(field: Field, formation: Formation) -> None:
    for files in dict.fromkeys(math.ceil(formation.bases / ranks) for ranks in (1, 2, 3, 5, 8, 12, 20)):
        if files <= formation.files and any(
            _try(field, formation, pose_at(field, formation.side, *spot), files) for spot in _spots(field.tables)
        ):
            return
    army = field.tables.army(formation.side).name
    raise Refused(
        Refusal(say("{army}: the army does not fit in its deployment zone. Choose a larger table.", army=army), "MA-01")
    )


def _place_commanders(field: Field, side: str) -> None:
    """Each behind the middle of his command, clear of the others."""
    origin, taken = pose_at(field, side, 0, 0), list[tuple[float, float]]()
    for commander in [each for each in field.commanders.values() if each.side == side]:
        led = [
            each for each in field.standing(side) if field.tables.musters[each.id].commander == commander.id
        ] or field.standing(side)
        across = sum(origin.local(each.box.centre)[0] for each in led) / len(led)
        ahead = max(min(origin.local(corner)[1] for each in led for corner in each.box.corners) - 6, 2)
        spots = [pose_at(field, side, across + step * 4, ahead).point for step in (0, 1, -1, 2, -2, 3, -3, 4, -4)]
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
    """MA-13: fighting troops of the first line attack the enemy that they face, and the rest are free to move."""
    line = [each for each in field.standing() if not field.troop(each).skirmishes]
    for formation in field.standing(side):
        way = direction(formation.pose.facing)
        ahead = {
            each: span[0] for each in line if each.id != formation.id and (span := formation.box.sweep(way, each.box))
        }
        target = min(
            ahead, key=lambda each: (round(ahead[each]), math.dist(each.pose.point, formation.pose.point)), default=None
        )
        if target and target.side != side and not field.troop(formation).range and paths.aim(formation, target):
            field.set(formation, order=Order.ATTACK, target=target.id)
        else:
            field.set(formation, order=Order.MOVE, target="")
