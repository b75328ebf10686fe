from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suite.terrain.checks import check_layout
from suite.terrain.editing import frame
from suite.terrain.files import layout_text, parse_layout
from suite.terrain.geometry import Board
from suite.terrain.layout import Kind, Overrides
from suite.terrain.repair import Irreparable, repair
from suite.terrain.repair.draft import Change
from suite.terrain.ruleset import DBA_RULESETS, ruleset
from tests.terrain.careless import careless_table
from tests.terrain.helpers import (
    CASES,
    RULES,
    block,
    broken_rules,
    case_layouts,
    coast,
    oval,
    piece,
    river,
    road,
    table,
)
from tests.terrain.strategies import tables_under_any_rules

MENDED_BY_MOVES = {"DBA-01", "DBA-04", "DBA-09", "DBA-11", "DBA-12", "DBA-14", "DBA-15", "DBA-17", "DBA-19"}
MENDED_BY_SIZE = {"DBA-06", "DBA-07", "DBA-10", "DBA-13", "DBA-16", "DBA-18"}


def locked(feature):
    return replace(feature, locked=True)


def forest(*pieces):
    return table(*pieces, topography="forest")


def greatest_change(layout):
    return max(step.change for step in repair(layout).steps)


def as_saved(draft):
    return parse_layout(layout_text(draft.layout))


@pytest.mark.parametrize(("case", "layout"), list(zip(CASES, case_layouts(), strict=True)), ids=range(len(CASES)))
def test_each_case_is_mended_by_the_least_kind_of_change(case, layout):
    draft = repair(layout)
    assert broken_rules(as_saved(draft)) == set()
    if case["breaks"] is None:
        assert (draft.layout, draft.sentences) == (layout, [])
    elif case["breaks"] in MENDED_BY_MOVES | MENDED_BY_SIZE:
        assert greatest_change(layout) is (Change.MOVE if case["breaks"] in MENDED_BY_MOVES else Change.RESIZE)


@given(st.integers(0, 10**6), st.sampled_from(DBA_RULESETS))
def test_every_careless_table_is_made_legal(seed, rules):
    assert broken_rules(as_saved(repair(careless_table(seed, ruleset(rules))))) == set()


@given(tables_under_any_rules, st.sets(st.integers(0, 6), max_size=2), st.sampled_from([0, 0.4]))
def test_whatever_is_proposed_is_legal_spares_what_is_locked_and_is_all_told(layout, locks, doubt):
    pieces = tuple(replace(each, locked=at in locks) for at, each in enumerate(layout.features))
    layout = replace(layout, features=pieces, doubt=doubt)
    try:
        draft = repair(layout)
    except Irreparable as refusal:
        assert any(rule in str(refusal) for rule in ruleset(layout.rules).checks)
        return
    assert broken_rules(as_saved(draft)) == set()
    for each in (each for each in pieces if each not in draft.layout.features):
        assert not each.locked and each.label in " ".join(draft.sentences)


@pytest.mark.rule("DBA-09")
@pytest.mark.parametrize(
    ("x", "y", "said"),
    [
        (32.7, 45, "1.3 cm toward the defender's right"),
        (7.3, 45, "1.3 cm toward the defender's left"),
        (20, 35, "2 cm toward the defender"),
        (20, 53.5, "2.5 cm away from the defender"),
    ],
)
def test_a_move_is_no_longer_than_the_shortfall_and_is_told_from_the_defenders_seat(x, y, said):
    marsh = oval("marsh", x, y, 10, 8 if y < 50 else 6)
    layout = forest(locked(oval("woods", 20, 45)), marsh, locked(river((0, 20), (60, 20))))
    assert repair(layout).sentences == [f"Move Marsh 1 by {said}."]


def test_a_piece_pushes_its_neighbour_when_that_is_shorter_than_going_round():
    row = (block(kind, x, 35, x + 10, 50) for kind, x in (("woods", 0), ("marsh", 13), ("marsh", 27)))
    assert repair(forest(*row, river((0, 20), (60, 20)))).sentences == [
        "Move Marsh 1 by 1 cm toward the defender's right.",
        "Move Marsh 2 by 1.1 cm toward the defender's right.",
    ]


@pytest.mark.rule("DBA-17")
def test_it_turns_before_it_resizes_and_resizes_before_it_swaps():
    def steppe(town):
        return table(oval("gentle-hill", 45, 45), oval("rough", 30, 35), town, topography="steppe")

    # The corner is 22.5 cm square: 23 by 12 cm fits it slantwise as an oval, and no way as a rectangle.
    assert repair(steppe(oval("bua", 12, 10, 23, 12))).sentences[0].startswith("Turn BUA 1 by ")
    assert greatest_change(steppe(block("bua", 1, 1, 24, 13))) is Change.RESIZE


@pytest.mark.rule("DBA-11")
def test_a_locked_bend_is_given_something_to_avoid():
    bent = locked(road((0, 25), (30, 35), (60, 25)))
    layout = table(bent, oval("woods", 30, 19), oval("steep-hill", 10, 50))
    assert repair(layout).sentences == ["Move Woods 1 by 2 cm away from the defender."]


@pytest.mark.rule("DBA-16")
def test_a_river_follows_the_shore_of_a_waterway_that_is_made_shallower():
    layout = table(coast((0, 12), (60, 12)), river((30, 12), (30, 60)), oval("woods", 10, 40), topography="littoral")
    assert repair(layout).sentences == [
        "Reshape Waterway 1 to lie along the whole south edge, 10 cm deep.",
        "Lead River 1 on to the edge, 2 cm farther.",
    ]


@pytest.mark.rule("DBA-02")
def test_a_stranger_is_swapped_in_place_unless_it_is_locked():
    pieces = oval("woods", 12, 45), oval("marsh", 45, 45), oval("dunes", 45, 12)
    draft = repair(forest(*pieces))
    assert draft.sentences == ["Swap Dunes 1 for Marsh 2, of the same shape."]
    assert draft.layout.features[2].points == pieces[2].points
    with pytest.raises(Irreparable, match="Dunes 1 is locked, and breaks DBA-02"):
        repair(forest(*pieces[:2], locked(pieces[2])))


def test_an_empty_table_a_heap_and_a_wrong_board_are_all_mended():
    heap = forest(*(oval("woods", 20 + n / 2, 30) for n in range(50)))
    for layout in (table(), heap, replace(case_layouts()[0], board=(40, 90))):
        assert broken_rules(repair(layout).layout) == set()


def test_a_road_along_the_brink_and_a_sliver_of_a_triangle_are_mended():
    sliver = piece("woods", (10, 40), (40, 41), (12, 43))
    layout = table(road((0, 0.5), (30, -2), (60, 0.5)), sliver, oval("steep-hill", 45, 20))
    draft = repair(layout)
    assert broken_rules(draft.layout) == set() and greatest_change(layout) is Change.RESIZE


def test_it_says_so_when_the_limits_leave_no_room():
    layout = replace(case_layouts()[0], topography="dry", overrides=Overrides((("area_gap", 70),)))
    with pytest.raises(Irreparable, match="No legal table was found"):
        repair(layout)


def test_a_traced_table_is_repaired_beyond_the_photos_doubt():
    layout = replace(forest(oval("woods", 20, 45), oval("marsh", 32.7, 45), river((0, 20), (60, 20))), doubt=0.4)
    assert check_layout(repair(layout).layout, RULES) == ()


@pytest.mark.rule("DBA-06", "DBA-07")
def test_a_resize_keeps_the_piece_where_it_was():
    draft = repair(forest(oval("woods", 20, 45, 14, 6), oval("marsh", 45, 45), river((0, 20), (60, 20))))
    box = frame(draft.layout.feature("woods-1"), Board(60, 60))
    assert (*box.centre, box.length, box.width) == pytest.approx((20, 45, 14, 7), abs=0.1)
    assert [each.kind for each in draft.layout.features] == [Kind.WOODS, Kind.MARSH, Kind.RIVER]
