"""Every way in which a table breaks its terrain rules, found at once."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from suite.engine.findings import Severity
from suite.engine.text import _, length, listed
from suite.terrain.checks import areas, board, choice, roads, settlements, water
from suite.terrain.checks.wording import Findings
from suite.terrain.geometry import exceeds
from suite.terrain.layout import Layout
from suite.terrain.marks import Span, TerrainFinding
from suite.terrain.ruleset import Ruleset
from suite.terrain.survey import Survey
from suite.terrain.tape import Figure

# By the names that rule sets know them by.
CHECKS: dict[str, Callable[[Survey], Findings]] = {
    "board": board.all_on_the_board,
    "deployment": board.room_to_deploy,
    "choice": choice.choice_of_features,
    "repeats": choice.repeated_features,
    "obstacle": choice.some_obstacle,
    "quarters": board.terrain_in_the_quarters,
    "obstacle_quarters": board.obstacles_in_the_quarters,
    "own_quarter": board.areas_in_their_quarters,
    "size": areas.size_of_areas,
    "small": areas.few_small_areas,
    "length": areas.length_of_areas,
    "oval": areas.roughly_oval,
    "gaps": areas.gaps_between_areas,
    "edge_gap": areas.areas_clear_of_edges,
    "road_ends": roads.roads_cross_the_board,
    "road_bends": roads.roads_run_straight,
    "road_to_town": roads.roads_meet_the_bua,
    "river_ends": water.rivers_cross_the_board,
    "river_margin": water.rivers_clear_of_edges,
    "crossings": water.widths_and_crossings,
    "waterway": water.waterway_along_an_edge,
    "corner": settlements.bua_near_a_corner,
    "camp_size": settlements.size_of_camps,
    "camp_place": settlements.place_of_camps,
}


def check_layout(layout: Layout, rules: Ruleset) -> tuple[TerrainFinding, ...]:
    """All findings, in the order of the rules."""
    return tuple(filter(None, (_settled(finding, layout) for finding in _readings(layout, rules))))


def figures_to_tape(layout: Layout, rules: Ruleset) -> list[Figure]:
    """Those that the photo leaves in doubt, and those that have been typed."""
    if not layout.doubt:
        return []
    gauges = [finding.gauge for finding in _readings(layout, rules) if finding.gauge]
    figures = ((gauge, figure) for gauge in gauges for _weight, figure in gauge.terms)
    wanted = (figure for gauge, figure in figures if gauge.is_in_doubt(layout) or figure.taped(layout) is not None)
    return list({figure.of: figure for figure in wanted}.values())


def _readings(layout: Layout, rules: Ruleset) -> Iterator[TerrainFinding]:
    table = Survey(layout, rules)
    for rule, check in rules.checks.items():
        for finding in CHECKS[check](table):
            yield replace(finding, rule=rule)


def _settled(finding: TerrainFinding, layout: Layout) -> TerrainFinding | None:
    if not layout.doubt or (gauge := finding.gauge) is None:
        return finding
    if gauge.is_in_doubt(layout):
        message = _("Too close to call from the photo. Measure {figures} with a tape.")
        message = message.format(figures=listed(figure.what for figure in gauge.untaped(layout)))
        return replace(finding, message=message, severity=Severity.WARNING, needs_tape=True)
    if not exceeds(excess := gauge.excess(layout), 0):
        return None
    taped = {figure: cm for _weight, figure in gauge.terms if (cm := figure.taped(layout)) is not None}
    if not taped:
        return finding
    figures = (_("{figure} is {length}").format(figure=each.what, length=length(cm)) for each, cm in taped.items())
    labels = {length(figure.traced): length(cm) for figure, cm in taped.items()}
    marks = (
        replace(mark, label=labels.get(mark.label, mark.label)) if isinstance(mark, Span) else mark
        for mark in finding.marks
    )
    message = _("By the tape, {figures}, which misses the limit by {excess}.")
    return replace(finding, message=message.format(figures=listed(figures), excess=length(excess)), marks=tuple(marks))
