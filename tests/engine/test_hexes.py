import math

from hypothesis import given
from hypothesis import strategies as st

from suite.engine.hexes import Hex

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
