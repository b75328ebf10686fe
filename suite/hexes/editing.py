"""The changes that an editor makes. Each gives a new scenario, and passes over whatever lies off the map."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from itertools import zip_longest
from typing import Any, NamedTuple

from suite.engine.hexes import Hex, HexMap, Label, Land, Link, link
from suite.engine.text import fold, tidy
from suite.hexes.model import Corps, Feature, HexGame, HexScenario, Objective, Side, Unit, Values, defaults


class Line(StrEnum):
    """Each value names a field of HexMap, and of HexGame."""

    ROAD = "roads"
    STREAM = "streams"
    RAMPART = "ramparts"


class Which(NamedTuple):
    """A unit, by its place in its side's list."""

    side: str
    place: int


def features(game: HexGame) -> dict[Land | Line, Feature]:
    """All that the game's maps can have."""
    return dict([*game.lands.items(), *((line, getattr(game, line)) for line in Line if getattr(game, line))])


def _with_map(scenario: HexScenario, **changes: Any) -> HexScenario:
    return replace(scenario, map=replace(scenario.map, **changes))


def with_side(scenario: HexScenario, side_id: str, /, **changes: Any) -> HexScenario:
    sides = (replace(side, **changes) if side.id == side_id else side for side in scenario.sides)
    return replace(scenario, sides=tuple(sides))


# The map


def painted(scenario: HexScenario, places: Iterable[Hex], land: Land) -> HexScenario:
    rows = list(map(list, scenario.map.rows))
    for place in (each for each in places if each in scenario.map):
        rows[place.row][place.column] = land
    return _with_map(scenario, rows=tuple(map("".join, rows)))


def has_line(board: HexMap, line: Line, edge: Link) -> bool:
    return (edge if line is Line.RAMPART else link(*edge)) in getattr(board, line)


def lined(scenario: HexScenario, line: Line, edges: Iterable[Link], is_there: bool = True) -> HexScenario:
    """A rampart shelters the first hex of its edge."""
    board, found = scenario.map, set(getattr(scenario.map, line))
    for one, other in edges:
        if not is_there:
            found -= {(one, other), (other, one)}
        elif one in board and other in board:
            found.add((one, other) if line is Line.RAMPART else link(one, other))
    return _with_map(scenario, **{line.value: tuple(sorted(found))})


def toggled(scenario: HexScenario, line: Line, edge: Link) -> HexScenario:
    return lined(scenario, line, [edge], not has_line(scenario.map, line, edge))


def label_at(board: HexMap, place: Hex) -> str:
    return next((each.text for each in board.labels if each.at == place), "")


def labelled(scenario: HexScenario, place: Hex, text: str) -> HexScenario:
    """No text takes the label away."""
    labels = [each for each in scenario.map.labels if each.at != place] + [Label(place, tidy(text))] * bool(tidy(text))
    return _with_map(scenario, labels=tuple(sorted(labels)))


def resized(scenario: HexScenario, columns: int, rows: int) -> HexScenario:
    """It grows or is cut on the east and the south."""
    old, new = scenario.map, HexMap.blank(columns, rows)
    letters = zip_longest(old.rows[:rows], new.rows, fillvalue="")
    board = replace(
        old,
        rows=tuple((kept + row)[: len(row)] for kept, row in letters),
        labels=tuple(each for each in old.labels if each.at in new),
    )
    lines: dict[str, Any] = {line: tuple(e for e in getattr(old, line) if e[0] in new and e[1] in new) for line in Line}
    sides = (
        replace(
            side,
            units=tuple(each for each in side.units if each.at in new),
            objectives=tuple(each for each in side.objectives if each.at in new),
        )
        for side in scenario.sides
    )
    return replace(scenario, map=replace(board, **lines), sides=tuple(sides))


# Units


def unit_of(scenario: HexScenario, which: Which) -> Unit:
    return scenario.side(which.side).units[which.place]


def units_at(scenario: HexScenario, place: Hex) -> list[Which]:
    """Those that start there, the last placed first; then those that arrive, in their order."""
    found = [Which(side.id, n) for side in scenario.sides for n, unit in enumerate(side.units) if unit.at == place]
    return sorted(found, key=lambda each: (turn := unit_of(scenario, each).arrives, each.place * (1 if turn else -1)))


def with_unit(scenario: HexScenario, which: Which, unit: Unit | None) -> HexScenario:
    """None takes it away, and a place past the last adds one."""
    units = scenario.side(which.side).units
    between = (unit,) if unit else ()
    return with_side(scenario, which.side, units=units[: which.place] + between + units[which.place + 1 :])


def retyped(scenario: HexScenario, unit: Unit, type_id: str) -> Unit:
    """It keeps the values that were chosen for it, if its new type has them."""
    game = scenario.game
    usual, values = game.unit_defaults(unit.type), game.unit_defaults(type_id)
    for setting in game.unit_settings:
        if unit.values[setting.key] != usual[setting.key] and setting.suits(type_id):
            values[setting.key] = unit.values[setting.key]
    return replace(unit, type=type_id, values=values)


# Corps


def is_free_name(side: Side, name: str) -> bool:
    return bool(tidy(name)) and all(fold(each.name) != fold(name) for each in side.corps)


def with_corps(scenario: HexScenario, side_id: str, place: int, corps: Corps | None) -> HexScenario:
    """Its units follow a change of name, and are left with no corps if it goes. A place past the last adds one."""
    side = scenario.side(side_id)
    was = {each.name for each in side.corps[place : place + 1]}
    units = (replace(each, corps=corps.name if corps else "") if each.corps in was else each for each in side.units)
    between = (corps,) if corps else ()
    return with_side(
        scenario, side_id, corps=side.corps[:place] + between + side.corps[place + 1 :], units=tuple(units)
    )


# Objectives


def objective_at(side: Side, place: Hex) -> Objective | None:
    return next((each for each in side.objectives if each.at == place), None)


def with_objective(scenario: HexScenario, side_id: str, place: Hex, values: Values | None) -> HexScenario:
    """None takes it away. Values that are not given stay as they were."""
    side = scenario.side(side_id)
    found = {each.at: each for each in side.objectives}
    if values is None:
        found.pop(place, None)
    else:
        before = found[place].values if place in found else defaults(scenario.game.objective_settings)
        found[place] = Objective(place, {**before, **values})
    return with_side(scenario, side_id, objectives=tuple(found.values()))


def without_objectives(scenario: HexScenario, place: Hex) -> HexScenario:
    for side in scenario.sides:
        scenario = with_objective(scenario, side.id, place, None)
    return scenario


def has_marks(scenario: HexScenario, place: Hex) -> bool:
    return bool(label_at(scenario.map, place)) or any(objective_at(side, place) for side in scenario.sides)


def marks_moved(scenario: HexScenario, place: Hex, to: Hex) -> HexScenario:
    """Its label and its objectives, unless they would take the place of others."""
    if has_marks(scenario, to):
        return scenario
    moved = labelled(labelled(scenario, place, ""), to, label_at(scenario.map, place))
    for side in scenario.sides:
        objectives = (replace(each, at=to) if each.at == place else each for each in side.objectives)
        moved = with_side(moved, side.id, objectives=tuple(objectives))
    return moved


def erased(scenario: HexScenario, place: Hex) -> HexScenario:
    """Without the uppermost thing in the hex: a unit, its objectives, its label, a line, or at last its terrain."""
    if units := units_at(scenario, place):
        return with_unit(scenario, units[0], None)
    edges = [(place, other) for other in place.neighbours()]
    tries = (
        without_objectives(scenario, place),
        labelled(scenario, place, ""),
        *(lined(scenario, line, edges, is_there=False) for line in Line),
    )
    return next((each for each in tries if each != scenario), None) or painted(scenario, [place], Land.CLEAR)
