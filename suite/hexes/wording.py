"""A scenario in words, for its panels, its card and its printed sheet."""

from collections.abc import Iterable, Sequence

from suite.engine.findings import Finding
from suite.engine.text import _, ngettext
from suite.hexes.editing import label_at
from suite.hexes.model import Corps, HexScenario, Objective, Setting, Unit, Values


def verdict(findings: Sequence[Finding]) -> str:
    if errors := sum(each.is_error for each in findings):
        return ngettext("{count} thing to put right", "{count} things to put right", errors).format(count=errors)
    return _("Ready to play")


def corps_name(scenario: HexScenario, name: str) -> str:
    return _(name) if name else str(scenario.game.no_corps) if scenario.game.has_corps else ""


def unit_line(scenario: HexScenario, unit: Unit) -> str:
    parts = scenario.game.unit_name(unit), corps_name(scenario, unit.corps), unit.arrives and arrival(scenario, unit)
    return " · ".join(each for each in parts if each)


def arrival(scenario: HexScenario, unit: Unit) -> str:
    return str(scenario.game.turn_name(scenario, unit.arrives)) if unit.arrives else _("At the start")


def _figures(settings: Iterable[Setting], values: Values) -> str:
    """Those that are not nought."""
    return ", ".join(
        str(e.label if e.is_tick else e.shown(values[e.key])) for e in settings if values[e.key] or e.choices
    )


def _with_figures(name: str, settings: Iterable[Setting], values: Values) -> str:
    return f"{name} ({figures})" if (figures := _figures(settings, values)) else name


def unit_notes(scenario: HexScenario, unit: Unit) -> str:
    return _figures((each for each in scenario.game.unit_settings if each.suits(unit.type)), unit.values)


def corps_line(scenario: HexScenario, corps: Corps) -> str:
    return _with_figures(_(corps.name), scenario.game.corps_settings, corps.values)


def objective_line(scenario: HexScenario, objective: Objective) -> str:
    name = label_at(scenario.map, objective.at)
    place = f"{objective.at.name} {_(name)}" if name else objective.at.name
    return _with_figures(place, scenario.game.objective_settings, objective.values)
