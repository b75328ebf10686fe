"""Pitching camps (DBA-19, DBA-108)."""

from dataclasses import replace

from suite.engine.game import Refusal
from suite.engine.phrases import Phrase, say
from suite.engine.plane import Point, Pose
from suite.engine.table import Patch
from suite.games.dba import array, posts, routes
from suite.games.dba.field import Field
from suite.games.dba.tables import SOUTH
from suite.games.dba.terrain import BUA, CAMP, inner

CAMP_WIDTH, CAMP_DEPTH = 8.0, 6.0


def followers_of(side: str) -> str:
    return f"{side}-followers"


def needs_a_camp(field: Field, side: str) -> bool:
    wagons = sum(each.kind == "WWg" for each in field.elements.values() if each.side == side)
    return wagons < 2 and not (side == field.defender and field.terrain.of(BUA))


def camp_site(field: Field, side: str, x: float) -> tuple[Point, ...]:
    """DBA-19: against that side's edge, or the shore that stands for it."""
    ground, inland = field.tables.ground, 0.0
    facing, base = (0, 0.0) if side == SOUTH else (180, ground.depth)
    edge = Pose(round(x, 2), base, facing)
    if water := array.home_water(field, side):

        def is_wet(far: float) -> object:
            site = inner(Pose(*edge.world(0, far + CAMP_DEPTH), facing), CAMP_WIDTH, CAMP_DEPTH)
            return field.terrain.reached(site, [water])

        inland = routes.farthest(is_wet, ground.depth / 2, 12) + 0.03
    corners = ((-1, 0), (1, 0), (1, 1), (-1, 1))
    return tuple(
        Pose.at(edge.world(across * CAMP_WIDTH / 2, inland + up * CAMP_DEPTH), 0).point for across, up in corners
    )


def check_camp(field: Field, side: str, x: float | None) -> Refusal | None:
    if x is None:
        text = say("Only an army with a BUA, or with two war wagons, may do without a camp.")
        return Refusal(text, "DBA-108") if needs_a_camp(field, side) else None
    if not CAMP_WIDTH / 2 <= x <= field.tables.ground.width - CAMP_WIDTH / 2:
        return Refusal(say("The camp must be on the table."), "DBA-01")
    site = camp_site(field, side, x)
    front = Pose((site[2][0] + site[3][0]) / 2, site[2][1], 0 if side == SOUTH else 180)
    others = [
        f for f in field.terrain.features if f.kind not in ("gentle-hill", "road", "plough") and f.id != f"{side}-camp"
    ]
    if found := field.terrain.reached(inner(front, CAMP_WIDTH, CAMP_DEPTH), others):
        return Refusal(say("A camp must stand in good going, and not in {terrain}.", terrain=found[0].name), "DBA-19")
    return None


def pitch(field: Field, side: str, x: float | None) -> None:
    ground, camp = field.tables.ground, f"{side}-camp"
    patches = tuple(each for each in ground.patches if each.id != camp)
    patches += () if x is None else (Patch(camp, CAMP, camp_site(field, side, x)),)
    field.set_tables(replace(field.tables, ground=replace(ground, patches=patches)))
    field.elements.pop(followers_of(side), None)
    if x is not None:
        posts.settle(field, followers_of(side), side, camp)


def pitch_anywhere(field: Field, side: str) -> None:
    """As near the middle as there is room. With no good going along its edge, an army has no camp."""
    middle = field.tables.ground.width / 2
    places = sorted(range(round(2 * middle) + 1), key=lambda x: abs(x - middle))
    pitch(field, side, next((float(x) for x in places if not check_camp(field, side, x)), None))


def camp_news(field: Field, side: str, x: float | None) -> Phrase:
    army = field.army_name(side)
    return (
        say("There will be no camp for {army}.", army=army)
        if x is None
        else say("The camp of {army} is moved.", army=army)
    )
