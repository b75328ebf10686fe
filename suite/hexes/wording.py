"""A scenario in words, for its panels, its card and its printed sheet."""

from collections.abc import Sequence

from suite.engine.findings import Finding
from suite.engine.text import _, ngettext
from suite.hexes.editing import label_at
from suite.hexes.model import HexScenario, Objective, Unit


def verdict(findings: Sequence[Finding]) -> str:
    if errors := sum(each.is_error for each in findings):
        return ngettext("{count} thing to put right", "{count} things to put right", errors).format(count=errors)
    return _("Ready to play")


def unit_line(scenario: HexScenario, unit: Unit) -> str:
    parts = scenario.game.unit_name(unit), unit.corps and _(unit.corps), unit.arrives and arrival(scenario, unit)
    return " · ".join(each for each in parts if each)


def arrival(scenario: HexScenario, unit: Unit) -> str:
    return str(scenario.game.turn_name(scenario, unit.arrives)) if unit.arrives else _("At the start")


def unit_notes(scenario: HexScenario, unit: Unit) -> str:
    """Its figures, and whichever of its ticks are ticked."""
    settings = (each for each in scenario.game.unit_settings if each.suits(unit.type) and unit.values[each.key])
    return ", ".join(str(each.label if each.is_tick else each.shown(unit.values[each.key])) for each in settings)


def objective_line(scenario: HexScenario, objective: Objective) -> str:
    name, values = label_at(scenario.map, objective.at), objective.values
    figures = (str(each.shown(values[each.key])) for each in scenario.game.objective_settings)
    return " · ".join(filter(None, (objective.at.name, name and _(name), *figures)))
