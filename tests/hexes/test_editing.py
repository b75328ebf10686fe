from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from suite.engine.hexes import Hex, link
from suite.hexes import editing, lines
from suite.hexes.editing import Line
from suite.hexes.model import Corps
from tests.hexes.test_files import TEXT, read

LANE = read(TEXT)
at = LANE.map.named
hexes = st.builds(Hex, st.integers(-9, 9), st.integers(-9, 9))


@given(hexes, hexes)
def test_a_road_takes_the_fewest_steps_and_a_stream_has_no_gap(start, end):
    way = lines.hexes_between(start, end)
    assert (len(way), way[-1]) == (start.distance(end) + 1, end)
    assert all(other in one.neighbours() for one, other in pairwise(way))
    source, mouth = lines.corners(start)[0], lines.corners(end)[3]
    courses = lines.runs(map(lines.ends, lines.stream_along((source, mouth))))
    assert [{course[0], course[-1]} for course in courses] == [{source, mouth}] * (source != mouth)


@given(st.sets(st.tuples(st.integers(0, 6), st.integers(0, 6)).filter(lambda step: step[0] < step[1])))
def test_runs_hold_every_step_once(steps):
    assert sorted(link(*step) for run in lines.runs(steps) for step in pairwise(run)) == sorted(steps)


def test_a_map_grows_and_is_cut_on_the_east_and_south():
    grown = editing.resized(LANE, 5, 5)
    assert grown.map.rows == (".H...", ".F..", "...C.", "....", ".....")
    assert editing.resized(grown, 4, 3) == LANE
    far = editing.labelled(editing.toggled(grown, Line.ROAD, (Hex(2, 3), Hex(2, 4))), Hex(4, 0), "Gone")
    assert editing.resized(editing.with_objective(far, "north", Hex(3, 3), {}), 4, 3) == LANE


def test_erasing_takes_one_layer_at_a_time():
    def layers(scenario):
        place, board = at("A2"), scenario.map
        aim = editing.objective_at(scenario.side("south"), place)
        return bool(aim), editing.label_at(board, place), len(board.streams), board.land(place)

    scenario, seen = LANE, []
    for _time in range(4):
        seen.append(layers(scenario := editing.erased(scenario, at("A2"))))
    assert seen == [(False, "The Knoll", 2, "H"), (False, "", 2, "H"), (False, "", 1, "H"), (False, "", 1, ".")]


def test_units_follow_their_corps_when_it_is_renamed_and_outlive_it():
    renamed = editing.with_corps(LANE, "south", 0, Corps("Van"))
    assert [each.corps for each in renamed.side("south").units] == ["Van", "Van"]
    assert [each.corps for each in editing.with_corps(renamed, "south", 0, None).side("south").units] == ["", ""]


def test_marks_move_together_but_never_onto_others():
    moved = editing.marks_moved(LANE, at("A2"), at("B1"))
    assert (moved.map.labels[0].at, moved.side("south").objectives[0].at) == (at("B1"), at("B1"))
    assert editing.marks_moved(LANE, at("A2"), at("A3")) == LANE
