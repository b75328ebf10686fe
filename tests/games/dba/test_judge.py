"""The judge's answers. Each is worked out from its rule: a base is 4 cm wide, and 100 paces are 2.5 cm."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suite.engine.plane import Pose
from suite.engine.rulebook import rules_by_id
from suite.games.dba.judging.diagrams import diagrams
from suite.games.dba.judging.position import GOAL, STORED, Position
from suite.games.dba.judging.questions import QUESTIONS, judge
from suite.games.dba.tables import TYPE_OF
from suite.terrain.checks import check_layout
from suite.terrain.ruleset import rules_of

POSITIONS = {rule: each for rule, each in diagrams().items() if isinstance(each, Position)}
RED, BLUE = "south-1", "north-1"


def shifted(position, element, east, north):
    pose = position.destination if element == GOAL else position.get(element).pose
    return position.moving(element, Pose(pose.x + east, pose.y + north, pose.facing), snaps=False)


def verdict(position):
    return str(judge(position).verdict)


@pytest.mark.parametrize(
    ("rule", "first", "element", "east", "north", "then"),
    [
        ("DBA-22", "It survives", RED, 0, 0, "It survives"),
        ("DBA-30", "Yes", RED, 1, 0, "Yes"),  # its side on the side of the square
        ("DBA-30", "Yes", RED, 1.2, 0, "No"),
        ("DBA-30", "Yes", RED, 0, -1.2, "No"),
        ("DBA-31", "No", GOAL, -4.5, -3, "Yes, for 1 PIP"),  # straight back
        ("DBA-32", "No", GOAL, -4.5, 3.5, "Yes, for 1 PIP"),  # up to the camp
        ("DBA-40", "2 PIPs", RED, -3, 0, "1 PIP"),  # 15 cm from the general
        ("DBA-40", "2 PIPs", RED, -2.8, 0, "2 PIPs"),
        ("DBA-43", "Yes, for 1 PIP", GOAL, 0.7, 0, "No"),  # 5.2 cm
        ("DBA-44", "Yes", "south-3", 0, -0.5, "No"),
        ("DBA-46", "No", GOAL, -4, 0, "Yes, for 1 PIP"),  # 5 cm
        ("DBA-47", "Yes, for 1 PIP", GOAL, 2.2, 0, "No"),  # 4.8 cm back
        ("DBA-48", "Yes, for 1 PIP", "south-2", 0, 1, "No"),
        ("DBA-50", "+5 against the +3 of Blue 1", "south-2", 0.3, 0, "+5 against the +4 of Blue 1"),
        ("DBA-53", "It is destroyed", "north-2", 0, -1, "It survives"),  # 1.5 cm of room
        ("DBA-53", "It is destroyed", "north-2", 0, -0.8, "It is destroyed"),
        ("DBA-55", "It is destroyed", "south-2", 0, -2, "It survives"),
        ("DBA-61", "Yes", "south-2", 0, 5, "No"),
        ("DBA-62", "Yes", BLUE, 0, 1.2, "No"),  # 5.2 cm to its rear
        ("DBA-65", "No", "south-2", 0, -1, "Yes"),
        ("DBA-66", "No", "north-2", 0, 3, "Yes"),
        ("DBA-114", "No", RED, -2, 1.5, "Yes"),
        ("DBA-116", "Yes, for 1 PIP", GOAL, 1.2, 0, "No"),  # 10.2 cm by road
        ("DBA-120", "+6 against the +5 of Blue 1", "south-2", 0.5, 0, "+3 against the +5 of Blue 1"),
    ],
)
def test_a_diagram_shows_both_sides_of_its_rule(rule, first, element, east, north, then):
    position = POSITIONS[rule]
    assert (verdict(position), verdict(shifted(position, element, east, north))) == (first, then)


@pytest.mark.rule("DBA-30")
def test_the_book_does_not_count_the_side_of_the_square():
    touching = shifted(POSITIONS["DBA-30"], RED, 1, 0)
    assert (verdict(touching), verdict(replace(touching, is_book=True))) == ("Yes", "No")


@pytest.mark.rule("DBA-23")
def test_the_state_of_the_river_counts():
    assert [verdict(replace(POSITIONS["DBA-23"], river=die)) for die in (1, 3)] == ["Yes, for 1 PIP", "No"]


@pytest.mark.rule("DBA-51", "DBA-54")
def test_a_recoil_is_followed_to_its_end():
    assert [(each.id, each.pose.y) for each in judge(POSITIONS["DBA-51"]).ghosts] == [(RED, 27), (BLUE, 27)]
    assert [each.pose.point for each in judge(POSITIONS["DBA-54"]).ghosts] == [(30, 28.5), (26.5, 32)]


def test_house_values_count():
    position = POSITIONS["DBA-25"]
    assert verdict(position) == "+5 against the +5 of Blue 1"
    assert str(judge(position, {"figure/uphill": 2}).verdict) == "+6 against the +5 of Blue 1"


@pytest.mark.parametrize("rule", diagrams())
def test_every_diagram_is_a_possible_table_and_cites_real_rules(rule):
    subject = diagrams()[rule]
    if isinstance(subject, Position):
        ruling = judge(subject)
        cited = {note.rule for note in (*ruling.notes, *(ruling.odds.notes if ruling.odds else ()))} - {""}
        assert cited and cited <= rules_by_id().keys()
        assert STORED.load(STORED.dump(subject)) == subject
    else:
        assert {each.rule for each in check_layout(subject, rules_of(subject))} == {rule}


def test_overlapping_bases_get_no_ruling():
    ruling = judge(shifted(POSITIONS["DBA-50"], RED, 0, 0.5))
    assert (ruling.holds, str(ruling.notes[0].text)) == (None, "Red 1 overlaps Blue 1.")


def test_elements_are_added_in_free_ground_and_a_side_has_one_general():
    position = Position("")
    for place, code in enumerate(list(TYPE_OF)[:30]):
        position = position.adding(("south", "north")[place % 2], code)
    assert judge(position).holds is not None
    for element in ("south-1", "north-1", "south-2"):
        position = position.putting(replace(position.get(element), is_general=True))
    assert [each.id for each in position.elements if each.is_general] == ["north-1", "south-2"]


NUDGES = st.tuples(st.integers(0, 5), st.floats(-6, 6), st.floats(-6, 6), st.sampled_from([0, 0, 20, 90, 180]))


@given(st.sampled_from(list(POSITIONS.values())), st.lists(NUDGES, max_size=3), st.sampled_from(list(TYPE_OF)))
def test_every_question_has_an_answer_however_the_bases_are_put(position, nudges, code):
    position = position.putting(replace(position.elements[0], code=code))
    for place, east, north, turn in nudges:
        held = position.elements[place % len(position.elements)]
        position = position.moving(
            held.id, Pose(held.pose.x + east, held.pose.y + north, held.pose.facing + turn), True
        )
    for name, question in QUESTIONS.items():
        for first in position.elements:
            asked = replace(position, question=name, first=first.id).with_subjects(question.second == "friend")
            ruling = judge(asked)
            assert all(str(each) for each in (ruling.verdict, *(note.text for note in ruling.notes)))
            assert len(ruling.pieces) == len(position.elements)
