"""Finds the edge of a piece in a straightened photo, by where its colour gives way to the felt's."""

import math

import numpy as np
import shapely
from numpy.lib.stride_tricks import sliding_window_view

from suite.terrain.editing import with_points
from suite.terrain.geometry import nearest_oval, points_of
from suite.terrain.layout import Feature, Point, shape_flaw

_RAYS, _STEP, _CLEAR_STEPS = 144, 0.1, 6
_SHADES = 0.7, 1.1  # of the light: from the shadow of a hill or of the umpire, to a sheen on the felt
_LEAST_CONTRAST = 18  # of 255
_LIGHT_DEGREE, _LIGHT_SAMPLES = 3, 50


def contrasts_with_felt(colours: np.ndarray) -> list[np.ndarray]:
    """How unlike the felt each pixel is, as if the light were even: first taking no notice of shade, and then with it.

    `colours` is the board seen from above: rows from north to south, of red, green and blue.
    """
    rows, columns, _channels = colours.shape
    padded = np.pad(colours.astype(np.float32) + 1, ((1, 1), (1, 1), (0, 0)), mode="edge")
    # Blurred, to quieten the grain of felt and flock.
    blurred = np.asarray(sum(padded[y : y + rows, x : x + columns] for y, x in np.ndindex(3, 3))) / 9
    felt = _lit_felt(blurred)
    shares, usual = blurred / felt, felt[::8, ::8].mean(axis=(0, 1))
    shade = (shares @ usual**2 / (usual @ usual)).clip(*_SHADES)[..., None]
    return [np.sqrt((shares / light - 1) ** 2 @ usual**2) for light in (shade, 1)]


def _lit_felt(colours: np.ndarray) -> np.ndarray:
    """The bare board. Light changes smoothly across it, so what a smooth surface cannot follow is pieces."""
    rows, columns, _channels = colours.shape
    every = max(1, min(rows, columns) // _LIGHT_SAMPLES)
    downs, acrosses = (np.vander(np.linspace(-1, 1, count), _LIGHT_DEGREE + 1, True) for count in (rows, columns))
    terms = np.einsum("yi,xj->yxij", downs[::every], acrosses[::every]).reshape(-1, (_LIGHT_DEGREE + 1) ** 2)
    degrees = np.add.outer(*[range(_LIGHT_DEGREE + 1)] * 2).ravel()
    seen = np.log(colours[::every, ::every].reshape(-1, 3))
    misses = seen - np.median(seen, axis=0)
    for degree in np.repeat(range(1, _LIGHT_DEGREE + 1), 4):
        sizes = np.linalg.norm(misses, axis=1)
        is_felt = sizes <= 1.8 * np.median(sizes)
        weights = np.linalg.lstsq(terms[is_felt] * (degrees <= degree), seen[is_felt])[0]
        misses = seen - terms @ weights
    square = weights.reshape(_LIGHT_DEGREE + 1, _LIGHT_DEGREE + 1, 3)
    return np.asarray(np.exp(np.einsum("yi,xj,ijc->yxc", downs, acrosses, square, optimize=True)), np.float32)


def fitted(piece: Feature, contrasts: list[np.ndarray], board: Point, point: Point) -> Feature:
    """An oval dropped on a photo, drawn out to the piece beneath if that stands out from the felt."""
    headings = np.exp(1j * np.linspace(0, math.tau, _RAYS, endpoint=False))
    for contrast in contrasts:
        if (rim := _rim(contrast, board, complex(*point), headings)) is not None:
            break
    if rim is None:
        return piece
    # Again from its middle, with the rays spread as the piece is, so that the tips of a long one are not lost.
    for _look in range(2):
        middle = complex(*_polygon(rim).centroid.coords[0])
        squash = ((rim - middle) ** 2).mean() / (abs(rim - middle) ** 2).mean()
        stretch = squash / (1 + math.sqrt(1 - abs(squash) ** 2))
        closer = _rim(contrast, board, middle, (headings + stretch * headings.conj()) / (1 + abs(stretch)))
        rim = rim if closer is None else closer
    patch = _polygon(rim).simplify(_STEP / 2)
    is_ragged = patch.length > 1.15 * patch.convex_hull.length
    traced = with_points(piece, points_of(nearest_oval(_polygon(rim)) if is_ragged else patch))
    return piece if patch.area < 4 or shape_flaw(traced.points, closed=True) else traced


def _polygon(rim: np.ndarray) -> shapely.Polygon:
    return shapely.Polygon(np.column_stack([rim.real, rim.imag]))


def _rim(contrast: np.ndarray, board: Point, start: complex, headings: np.ndarray) -> np.ndarray | None:
    """Where each ray comes to open felt. None if the start is on felt, or no clear edge is within reach."""
    rows, columns = contrast.shape
    places = start + headings[:, None] * np.arange(0, max(board) * 0.45, _STEP)
    column, row = places.real / board[0] * columns, (1 - places.imag / board[1]) * rows
    seen = contrast[row.clip(0, rows - 1).astype(int), column.clip(0, columns - 1).astype(int)]
    if (own := np.median(seen[:, : round(1.5 / _STEP)])) < _LEAST_CONTRAST:
        return None
    # The foot of a hill may stand out far less than its top does.
    faintest = min(own / 2, max(_LEAST_CONTRAST * 0.7, 3 * np.median(contrast[::12, ::12])))
    is_felt = (seen < faintest) | (column < 0) | (column > columns) | (row < 0) | (row > rows)
    is_clear = sliding_window_view(is_felt, _CLEAR_STEPS, axis=1).sum(axis=2) >= _CLEAR_STEPS - 1
    is_clear &= is_felt[:, : 1 - _CLEAR_STEPS]
    if is_clear.any(axis=1).mean() < 0.75:
        return None
    # The edge is blurred. It lies where the contrast has fallen by half.
    ends = is_clear.argmax(axis=1)
    fringe = np.take_along_axis(seen, (ends[:, None] - np.arange(1, 5)).clip(0), axis=1)
    ends = ends - (fringe > fringe.max(axis=1, keepdims=True) / 2).argmax(axis=1)
    radii = np.where(is_clear.any(axis=1), ends - 0.5, np.nan) * _STEP
    radii = np.nan_to_num(radii, nan=np.nanmedian(radii))
    # A ray that ran off along a road, or stopped in a clearing, is outvoted by its neighbours.
    usual = _median_round(radii, _RAYS // 14)
    radii = _median_round(np.where(abs(radii - usual) > 0.2 * usual, usual, radii), 1)
    return np.asarray(start + headings * radii.clip(_STEP))


def _median_round(radii: np.ndarray, each_way: int) -> np.ndarray:
    return np.asarray(np.median([np.roll(radii, shift) for shift in range(-each_way, each_way + 1)], axis=0))
