"""The choice of a table, of an edge and of a beach."""

import math
import random

from suite.engine.plane import Point
from suite.engine.table import Ground
from suite.games.dba import camps, landing, opening
from suite.games.dba.actions import Action, Compass, Done, Land, LayAny, Pitch, Prefer
from suite.games.dba.field import Field
from suite.games.dba.tables import enemy_of
from suite.games.dba.tactics.appraisal import appraise
from suite.games.dba.tactics.survey import Survey
from suite.games.dba.terrain import BAD_GOING, BUA, terrain_of

_TABLES, _LOOKED_AT = 16, 4  # of each topography; they are slow to generate, and remembered


def _lightness(field: Field, side: str) -> float:
    """From 1 for an army that is at home in bad going, to -1 for one that is all mounted."""
    troops = [field.house.by_code[each.code] for each in field.tables.army(side).elements]
    return sum(1 if each.loose else -1 if each.mounted else -0.5 for each in troops) / len(troops)


def _suits(field: Field, side: str, ground: Ground) -> float:
    """Bad going counts most in the middle. A BUA takes an element to hold, and a river spoils any battle."""
    terrain, middle = terrain_of(ground), (ground.width / 2, ground.depth / 2)
    bad = sum(each.shape.area / (10 + math.dist(each.middle, middle)) for each in terrain.of(*BAD_GOING))
    edge = _lightness(field, side) - _lightness(field, enemy_of(side))
    return bad * (edge - 0.1) - 4 * len(terrain.of(BUA)) - 6 * len(terrain.rivers)


def table(field: Field, side: str, rng: random.Random) -> Action:
    """An agreed table is kept."""
    if field.tables.is_agreed:
        return Done()
    seeds = rng.sample(range(_TABLES), _LOOKED_AT)
    return LayAny(max(seeds, key=lambda seed: _suits(field, side, opening.generated(field, seed))))


def edge(field: Field, side: str) -> Action:
    """With room to deploy, a hill to stand on, and no river to cross."""
    ground, lightness = field.tables.ground, _lightness(field, side)

    def seen_from(name: Compass, point: Point) -> Point:
        """How far from the middle of that edge it is, along it and inland."""
        x, y = point
        across = abs(x - ground.width / 2) if name in ("south", "north") else abs(y - ground.depth / 2)
        return across, {"south": y, "north": ground.depth - y, "west": x, "east": ground.width - x}[name]

    def worth(name: Compass) -> float:
        found = 0.0
        for each in field.terrain.features:
            across, inland = seen_from(name, each.middle)
            is_ours, is_theirs = (across < 20 and abs(inland - at) < 11 for at in (17, ground.depth - 17))
            found += (is_ours - is_theirs) * (lightness if each.kind in BAD_GOING else 0.5 * bool(each.crest))
            if each.kind == "river":
                (west, south, east, north), is_upright = each.bounds, name in ("south", "north")
                found -= 2 * ((east - west > north - south) == is_upright)
        return found

    return Prefer(max(opening.edges_to_prefer(field), key=worth))


def camp(field: Field, side: str) -> tuple[Action, ...]:
    """Behind the middle of the line, where it is put; a camp that is not needed is only something to lose."""
    is_spare = camps.followers_of(side) in field.elements and not camps.needs_a_camp(field, side)
    return (Pitch(None), Done()) if is_spare else (Done(),)


def beach(field: Field, side: str) -> Action:
    survey = Survey(field, side)

    def worth(point: Point) -> float:
        return appraise(survey, [*survey.spots.values(), *map(survey.spot, landing.landed(field, side, point))]).worth()

    beaches = landing.beaches(field, side)
    return Land(max(beaches, key=worth)) if beaches else Done()
