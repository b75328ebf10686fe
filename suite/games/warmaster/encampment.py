"""An army's encampment: where it may be pitched, and how it is lost (WMA-184). It is a patch of the ground."""

from dataclasses import replace

import shapely

from suite.engine.game import Refusal
from suite.engine.phrases import say
from suite.engine.plane import Box, Point, Pose
from suite.engine.table import Patch
from suite.games.warmaster import deployment
from suite.games.warmaster.actions import Pitch
from suite.games.warmaster.field import Field
from suite.games.warmaster.ground import CAMP, Agility, Cover
from suite.games.warmaster.shapes import Array
from suite.games.warmaster.state import Unit
from suite.games.warmaster.tables import SIDES, SOUTH, Special, Tables, enemy_of

SIZE = 16.0  # cm square
_HALF = SIZE / 2


def outline(at: Point) -> tuple[Point, ...]:
    return tuple((at[0] + x * _HALF, at[1] + y * _HALF) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))


def _is_inside(unit: Unit, at: Point) -> bool:
    ground = Box(Pose(at[0], at[1] + _HALF), SIZE, SIZE)
    return any(ground.holds(each.centre) for each in unit.shape.stands)


def camps(field: Field, side: str) -> dict[str, Point]:
    """The middle of each."""
    return {
        each.id: (each.points[0][0] + _HALF, each.points[0][1] + _HALF)
        for each in field.tables.ground.patches
        if each.kind == CAMP and (unit := field.units.get(each.id))
        if unit.side == side and field.has(unit, Special.ENCAMPMENT)
    }


def within_reach(tables: Tables, side: str, at: Point) -> Point:
    """The nearest place in the deployment zone, or against the table's edge where that zone is too shallow."""
    _west, south, east, north = deployment.zone(tables, side)
    play = max(north - south - SIZE, 0)
    least = _HALF if side == SOUTH else north - _HALF - play
    return Pose.at((min(max(at[0], _HALF), east - _HALF), min(max(at[1], least), least + play)), 0).point


def _pitched(tables: Tables, camp: str, at: Point) -> Tables:
    patches = [each for each in tables.ground.patches if (each.kind, each.id) != (CAMP, camp)]
    return replace(tables, ground=replace(tables.ground, patches=(*patches, Patch(camp, CAMP, outline(at)))))


def _is_clear(tables: Tables, at: Point, but: Point | None = None) -> bool:
    """Of all terrain but gentle hills and roads, and but the camp itself where it stands."""
    ground, own = shapely.Polygon(outline(at)).buffer(-0.05), but and shapely.Polygon(outline(but))
    return not any(
        each.effect.cover is not Cover.HIGHER and each.polygon.intersects(ground) and not each.polygon.equals(own)
        for each in tables.terrain.areas
    )


def with_camps(tables: Tables) -> Tables:
    """Each on its table edge, on the clear ground that is nearest to an even spread; or there, if none is clear."""
    for side in SIDES:
        ids = [
            id
            for id, troop in tables.troops.items()
            if Special.ENCAMPMENT in troop.special and tables.army_of[id].side == side
        ]
        for place, camp in enumerate(ids, 1):
            width, y = tables.ground.width, 0 if side == SOUTH else tables.ground.depth
            steps = sorted(range(-int(width), int(width)), key=abs)
            spots = [within_reach(tables, side, (width * place / (len(ids) + 1) + each, y)) for each in steps]
            tables = _pitched(tables, camp, next((each for each in spots if _is_clear(tables, each)), spots[0]))
    return tables


def check(field: Field, side: str, action: Pitch) -> Refusal | None:
    if (now := camps(field, side).get(action.camp)) is None:
        return Refusal(say("That is not your encampment."), "WMA-184")
    if within_reach(field.tables, side, action.at) != action.at:
        return Refusal(say("An encampment stands in its deployment zone, or against its table edge."), "WMA-184")
    if not _is_clear(field.tables, action.at, now):
        return Refusal(say("An encampment needs open ground, or a gentle hill."), "WMA-184")
    if _displaced(field, side, action.at) and not _settle(field.copy(), action):
        return Refusal(say("The troops that stand there would have nowhere to go."), "WMA-184")
    return None


def _displaced(field: Field, side: str, at: Point) -> list[Unit]:
    """Those that could not have entered it as they stand."""
    return [
        each
        for each in field.standing(side)
        if field.troop(each).agility < Agility.FOOT and each.shape.array is not Array.COLUMN
        if each.stands[1:] and _is_inside(each, at)
    ]


def _settle(field: Field, action: Pitch) -> bool:
    field.set_tables(_pitched(field.tables, action.camp, action.at))
    return all(deployment.resettle(field, each) for each in _displaced(field, field[action.camp].side, action.at))


def pitch(field: Field, action: Pitch) -> None:
    """Troops that may not be in it go to the nearest place with room."""
    moved = [each.id for each in _displaced(field, field[action.camp].side, action.at)]
    _settle(field, action)
    field.mention(say("{units}: deployed.", units=field.names((action.camp, *moved))), "WMA-184", action.at)


def sack(field: Field) -> None:
    for side in SIDES:
        for camp, at in camps(field, side).items():
            inside = {each.side for each in field.standing() if _is_inside(each, at)}
            if inside == {enemy_of(side)} and camp not in field.sacked:
                field.sacked += (camp,)
                field.tell(say("{unit} is sacked.", unit=field.name(camp)), "WMA-184", at)
