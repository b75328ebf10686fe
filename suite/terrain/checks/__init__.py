"""DBA-01 to DBA-19: every way in which a table breaks the terrain rules, found at once."""

from suite.terrain.checks import areas, board, choice, roads, settlements, water
from suite.terrain.layout import Layout
from suite.terrain.marks import TerrainFinding
from suite.terrain.ruleset import Ruleset
from suite.terrain.survey import Survey

CHECKS = {
    "DBA-01": board.all_on_the_board,
    "DBA-02": choice.choice_of_features,
    "DBA-03": choice.repeated_features,
    "DBA-04": board.terrain_in_the_quarters,
    "DBA-05": board.obstacles_in_the_quarters,
    "DBA-06": areas.size_of_areas,
    "DBA-07": areas.length_of_areas,
    "DBA-08": areas.roughly_oval,
    "DBA-09": areas.gaps_between_areas,
    "DBA-10": roads.roads_cross_the_board,
    "DBA-11": roads.roads_run_straight,
    "DBA-12": roads.roads_meet_the_bua,
    "DBA-13": water.rivers_cross_the_board,
    "DBA-14": water.rivers_clear_of_edges,
    "DBA-15": water.widths_and_crossings,
    "DBA-16": water.waterway_along_an_edge,
    "DBA-17": settlements.bua_near_a_corner,
    "DBA-18": settlements.size_of_camps,
    "DBA-19": settlements.place_of_camps,
}


def check_layout(layout: Layout, rules: Ruleset) -> tuple[TerrainFinding, ...]:
    """All findings, in the order of the rules."""
    table = Survey(layout, rules)
    return tuple(finding for check in CHECKS.values() for finding in check(table))
