"""The edge of a piece is found in a photo that is grainy and unevenly lit, as one from a hall is."""

import numpy as np
import pytest
import shapely
from shapely import affinity

from suite.terrain.spotting import contrasts_with_felt, fitted
from tests.terrain.helpers import oval

BOARD, FELT = (60, 60), (95, 128, 64)
X, Y = np.meshgrid(np.linspace(0.05, 59.95, 600), np.linspace(59.95, 0.05, 600))
LIGHTS = {
    "even": np.ones_like(X),
    "a window": 1.3 - 0.7 * np.hypot(X, Y - 60) / 85,
    "a lamp": 0.6 + 0.7 * np.exp(-(np.hypot(X - 35, Y - 25) ** 2) / 1800),
    "the umpire's shadow": 1 - 0.25 / (1 + np.exp((np.hypot(X - 20, Y) - 22) / 2)),
}


def ellipse(x, y, length, width, angle):
    return affinity.rotate(affinity.scale(shapely.Point(x, y).buffer(0.5, 32), length, width), angle)


PIECES = [
    (ellipse(12, 45, 14, 9, 80), (44, 74, 37)),  # dark green on green
    (ellipse(15, 15, 12, 9, 0), (107, 111, 85)),  # a marsh that hardly stands out
    (ellipse(45, 47, 16, 10, 20), (143, 138, 76)),
    (ellipse(42, 16, 30, 5, 25), (130, 100, 70)),
]
HILLTOP = ellipse(45, 47, 10, 6, 20), (235, 200, 150)  # it stands out far more than the hill's foot


def photo(light, seed=1):
    colours, chance = np.full((600, 600, 3), FELT, float), np.random.default_rng(seed)
    for shape, colour in (*PIECES, HILLTOP):
        colours[shapely.contains_xy(shape, X, Y)] = colour
    grain = np.kron(chance.normal(0, 6, (200, 200)), np.ones((3, 3))) + chance.normal(0, 4, X.shape)
    return ((colours + grain[..., None]) * light[..., None]).clip(0, 255)


@pytest.mark.parametrize("light", LIGHTS)
def test_a_dropped_oval_finds_the_edge_within_3_mm(light):
    contrast = contrasts_with_felt(photo(LIGHTS[light]))
    for shape, _colour in PIECES:
        found = fitted(oval("woods", 30, 30), contrast, BOARD, (shape.centroid.x + 1.5, shape.centroid.y + 1))
        assert shapely.hausdorff_distance(shapely.LinearRing(found.points), shape.exterior, 0.25) < 0.3


@pytest.mark.parametrize("light", LIGHTS)
def test_bare_felt_is_no_piece_however_bright_or_dark(light):
    contrast, dropped = contrasts_with_felt(photo(LIGHTS[light])), oval("woods", 30, 30)
    for point in ((2, 58), (57, 3), (30, 52), (4, 28)):
        assert fitted(dropped, contrast, BOARD, point) is dropped


def test_a_black_picture_has_no_pieces():
    dropped = oval("woods", 30, 30)
    assert fitted(dropped, contrasts_with_felt(np.zeros((600, 600, 3))), BOARD, (30, 30)) is dropped
