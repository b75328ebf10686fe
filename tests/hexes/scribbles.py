"""Scenarios made by editing at random."""

import random
from dataclasses import replace

from suite.hexes import editing, lines
from suite.hexes.editing import Line, Which
from suite.hexes.model import Tracing, Unit

NAMES = ["Culp's Hill", 'A "ford" \\ <b>&', "Żółć {0} %s", "#1 = [x]"]


def _values(rng, settings):
    return {
        each.key: rng.randint(*(0, len(each.choices) - 1) if each.choices else (each.least, each.most))
        for each in settings
    }


def scribbled(game, seed, edits=40):
    rng = random.Random(seed)
    scenario = game.blank(rng.choice(NAMES), None if game.is_fixed_size else (rng.randint(3, 14), rng.randint(3, 30)))
    scenario = replace(scenario, about="\n".join(NAMES), values=_values(rng, game.settings))
    scenario = replace(scenario, picture=rng.choice([None, Tracing("abc", (1.25, -3.0), (9.5, 7.0), 90.0)]))
    for _edit in range(edits):
        (one, other), side = rng.sample(scenario.map.hexes, 2), rng.choice(scenario.sides)
        match rng.choice([*editing.features(game), "label", "objective", "erase", *["unit"] * 4]):
            case Line.ROAD:
                scenario = editing.lined(scenario, Line.ROAD, lines.road_along([one, other]))
            case Line() as line:
                corners = (lines.corner_near(each.centre) for each in (one, other))
                scenario = editing.lined(scenario, line, lines.stream_along(corners))
            case "label":
                scenario = editing.labelled(scenario, one, rng.choice(NAMES))
            case "objective":
                scenario = editing.with_objective(scenario, side.id, one, _values(rng, game.objective_settings))
            case "erase":
                scenario = editing.erased(scenario, one)
            case "unit":
                kind, corps = rng.choice(game.troops).id, rng.choice([each.name for each in side.corps] or [""])
                values = game.unit_defaults(kind) if seed % 2 else _values(rng, game.unit_settings)
                unit = Unit(
                    kind, one, rng.choice(["", *NAMES]), corps, game.has_arrivals * rng.choice([0, 0, 2]), values
                )
                scenario = editing.with_unit(scenario, Which(side.id, len(side.units)), unit)
            case land:
                scenario = editing.painted(scenario, lines.hexes_between(one, other), land)
    return scenario
