"""A small position, or a small table, for each rule that is easier seen than read."""

import math
from functools import cache
from typing import Any

from suite.engine.plane import Point, Pose
from suite.engine.resources import shipped_toml
from suite.engine.rulebook import rules_by_id
from suite.engine.table import Ground, Patch
from suite.games.dba.judging.position import Placed, Position
from suite.games.dba.judging.questions import QUESTIONS
from suite.games.dba.tables import BOARD, NORTH, SOUTH
from suite.terrain.layout import Feature, Kind, Layout, Overrides
from suite.terrain.ruleset import DBA, ruleset

_OVAL_POINTS = 20


def _points(piece: dict[str, Any]) -> tuple[Point, ...]:
    if "oval" not in piece:
        return tuple((float(x), float(y)) for x, y in piece["points"])
    x, y, across, up = piece["oval"]
    turns = (math.tau * step / _OVAL_POINTS for step in range(_OVAL_POINTS))
    return tuple((round(x + across / 2 * math.cos(turn), 2), round(y + up / 2 * math.sin(turn), 2)) for turn in turns)


def _patches(entry: dict[str, Any]) -> tuple[Patch, ...]:
    pieces = enumerate(entry.get("terrain", ()), 1)
    return tuple(Patch(f"{each['kind']}-{n}", each["kind"], _points(each), each.get("width", 0)) for n, each in pieces)


def _position(name: str, entry: dict[str, Any]) -> Position:
    elements = tuple(
        Placed(side, number, code.rstrip("*"), Pose.at((x, y), facing), code.endswith("*"))
        for side, colour in ((SOUTH, "red"), (NORTH, "blue"))
        for number, (code, x, y, facing) in enumerate(entry.get(colour, ()), 1)
    )
    goal = Pose.at(entry["goal"][:2], entry["goal"][2]) if "goal" in entry else None
    ground = Ground(BOARD, BOARD, "arable", _patches(entry))
    position = Position(name, elements, entry["ask"], elements[0].id, goal=goal, ground=ground)
    return position.with_subjects(QUESTIONS[position.question].second == "friend")


def _layout(name: str, rule: str, entry: dict[str, Any]) -> Layout:
    """Every other rule is waived, so that only this one is drawn."""
    features = tuple(Feature(each.id, Kind(each.kind), each.points, each.width) for each in _patches(entry))
    others = tuple(each for each in ruleset(DBA).checks if each != rule)
    return Layout(DBA, (BOARD, BOARD), "arable", features, name, Overrides((), others, ()))


@cache
def diagrams() -> dict[str, Position | Layout]:
    found: dict[str, Position | Layout] = {}
    for rule, entry in shipped_toml("dba", "diagrams.toml").items():
        name = rules_by_id()[rule].title
        found[rule] = _position(name, entry) if "ask" in entry else _layout(name, rule, entry)
    return found
