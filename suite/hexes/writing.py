"""Writes a scenario as a file that a person could have typed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any

import tomlkit

from suite.engine.hexes import Hex, Link
from suite.hexes.lines import runs
from suite.hexes.model import HexGame, HexScenario, Setting, Side, Values, defaults


def _names(places: Iterable[Hex]) -> str:
    return " ".join(each.name for each in places)


def _settings(settings: Iterable[Setting], values: Values, left_out: Values | None = None) -> dict[str, Any]:
    def spelt(setting: Setting, value: int) -> int | str:
        return setting.choices[value][0] if setting.choices else bool(value) if setting.is_tick else value

    given = (each for each in settings if each.is_required or values[each.key] != (left_out or {}).get(each.key))
    return {each.key: spelt(each, values[each.key]) for each in given}


def _edges(edges: Iterable[Link]) -> list[str]:
    faced = defaultdict(list)
    for place, other in edges:
        faced[place].append(other)
    return [_names([place, *others]) for place, others in faced.items()]


def _value(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(_keys(value)) + " }"
    if isinstance(value, list):
        return "[\n" + "".join(f"  {_value(each)},\n" for each in value) + "]"
    return str(tomlkit.item(value).as_string())


def _keys(table: Mapping[str, Any]) -> Iterator[str]:
    return (f"{key} = {_value(value)}" for key, value in table.items() if value not in ("", [], None))


def _side(game: HexGame, side: Side) -> dict[str, Any]:
    units = [
        {"type": kind, "at": _names(each.at for each in alike), "name": name, "corps": corps, "arrives": turn or None}
        | _settings(game.unit_settings, values, game.unit_defaults(kind))
        for (kind, name, corps, turn, values), alike in groupby(
            side.units, lambda unit: (unit.type, unit.name, unit.corps, unit.arrives, unit.values)
        )
    ]
    objectives = [{"at": each.at.name} | _settings(game.objective_settings, each.values) for each in side.objectives]
    corps = [
        {"name": each.name} | _settings(game.corps_settings, each.values, defaults(game.corps_settings))
        for each in side.corps
    ]
    return {
        "name": side.name,
        "colour": side.colour,
        **_settings(game.side_settings, side.values),
        "objectives": objectives if game.objective_settings else _names(each.at for each in side.objectives),
        "corps": corps,
        "units": units,
    }


def scenario_text(scenario: HexScenario) -> str:
    game, board = scenario.game, scenario.map
    heading = {"format": 1, "game": game.id, "name": scenario.name, "about": scenario.about}
    marks = {
        "roads": [_names(run) for run in runs(board.roads)],
        "streams": _edges(board.streams),
        "ramparts": _edges(board.ramparts),
        "labels": [{"at": each.at.name, "text": each.text} for each in board.labels],
        "picture": scenario.picture and vars(scenario.picture),
    }
    lines = [*_keys(heading | _settings(game.settings, scenario.values)), 'hexes = """']
    lines += [" " * (place % 2) + " ".join(row) for place, row in enumerate(board.rows)]
    lines += ['"""', *_keys(marks)]
    for side in scenario.sides:
        lines += ["", f"[{side.id}]", *_keys(_side(game, side))]
    return "\n".join(lines) + "\n"
