import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suite.engine.hexes import Hex, HexMap, hex_under

hexes = st.builds(Hex, st.integers(-20, 20), st.integers(-20, 20))


def test_odd_rows_sit_half_a_hex_to_the_right():
    assert Hex(0, 3).centre == (3, 0)
    assert Hex(1, 3).centre == (3.5, math.sqrt(3) / 2)


def test_neighbours_run_clockwise_from_the_east():
    assert Hex(2, 2).neighbours() == (Hex(2, 3), Hex(3, 2), Hex(3, 1), Hex(2, 1), Hex(1, 1), Hex(1, 2))
    assert Hex(1, 2).neighbours() == (Hex(1, 3), Hex(2, 3), Hex(2, 2), Hex(1, 1), Hex(0, 2), Hex(0, 3))


@given(hexes)
def test_six_neighbours_are_one_hex_away_and_return_the_favour(place):
    assert len(set(place.neighbours())) == 6
    for other in place.neighbours():
        assert math.isclose(math.dist(place.centre, other.centre), 1)
        assert place in other.neighbours()


@given(hexes, st.floats(0, math.tau))
def test_a_point_is_in_the_hex_whose_sides_hold_it(place, angle):
    x, y = place.centre
    assert hex_under(x + 0.49 * math.cos(angle), y + 0.49 * math.sin(angle)) == place
    assert hex_under(x + 0.58 * math.cos(angle), y + 0.58 * math.sin(angle)).distance(place) == 1


def test_hexes_are_named_past_row_z_and_odd_rows_are_shorter():
    board = HexMap.blank(5, 28)
    assert [board.named(name) for name in ("a1", "Z 4", "AA5", "bb04")] == [
        Hex(0, 0),
        Hex(25, 3),
        Hex(26, 4),
        Hex(27, 3),
    ]
    assert all(board.named(place.name) == place for place in board.hexes)
    assert board.rim == {place for place in board.hexes if len(board.beside(place)) < 6}
    for name in ("B5", "A0", "CC1", "AB1", "7", ""):
        with pytest.raises(ValueError, match="from A1 to BB4"):
            board.named(name)
