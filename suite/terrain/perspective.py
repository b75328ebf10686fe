"""From a photo of a table to the table: the board's four corners fix where everything else is."""

import math
from dataclasses import replace

import numpy as np

from suite.engine.text import _
from suite.terrain.editing import with_points
from suite.terrain.layout import Layout, Photo, Point, Points, shape_flaw

# House values: what a careful click is out by, in the picture and then in tracing on the screen.
_CLICK_PIXELS, _TRACING_CM = 3, 0.2
_SHORTEST_SIDE = 40  # pixels
_FLATTEST_CORNER = math.sin(math.radians(12))


def in_order(clicks: Points) -> Points:
    """Anticlockwise from the near left corner, in whatever order they were clicked. A picture's y runs down."""
    x, y = np.mean(clicks, axis=0)
    ring = sorted(clicks, key=lambda click: math.atan2(y - click[1], click[0] - x))
    near = max(range(len(ring)), key=lambda index: ring[index][1] + ring[(index + 1) % len(ring)][1])
    return (*ring[near:], *ring[:near])


def corners_flaw(corners: Points) -> str:
    """Why no board could look like this; nothing if one could."""
    if len(corners) != 4:
        return _("A board has four corners.")
    sides = np.diff([*corners, corners[0]], axis=0) @ (1, -1j)
    if not abs(sides).min() >= _SHORTEST_SIDE:
        return _("Two corners are almost in the same place. Drag one to where it belongs.")
    headings = sides / abs(sides)
    if not (np.roll(headings, -1) * headings.conj()).imag.min() >= _FLATTEST_CORNER:
        return _("These cannot be a board's corners: one lies in line with the others, or between them. Drag it.")
    return ""


class Perspective:
    def __init__(self, corners: Points, board: Point) -> None:
        width, depth = board
        self._board = (0, 0), (width, 0), (width, depth), (0, depth)
        rows, sums = [], []
        for (x, y), (u, v) in zip(self._board, corners, strict=True):
            rows += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
            sums += [u, v]
        self._matrix = np.append(np.linalg.solve(rows, sums), 1).reshape(3, 3)

    def in_picture(self, points: Points) -> Points:
        return _mapped(self._matrix, points)

    def on_table(self, pixels: Points) -> Points:
        return _mapped(np.linalg.inv(self._matrix), pixels)

    @property
    def doubt(self) -> float:
        """How far out a traced figure may be, where the picture is coarsest."""
        slips = (
            math.dist(corner, self.on_table(((u + across, v + down),))[0])
            for corner, (u, v) in zip(self._board, self.in_picture(self._board), strict=True)
            for across, down in ((1, 0), (0, 1))
        )
        return round(_TRACING_CM + _CLICK_PIXELS * max(slips), 2)


def _mapped(matrix: np.ndarray, points: Points) -> Points:
    result = np.column_stack([points, np.ones(len(points))]) @ matrix.T
    return tuple((x, y) for x, y in (result[:, :2] / result[:, 2:]).tolist())


def with_corners(layout: Layout, photo: Photo) -> Layout:
    """The table with this photo behind it. What was traced on the same picture stays on what it was traced from."""
    return _retraced(layout, photo, layout.board)


def _retraced(layout: Layout, photo: Photo, board: Point) -> Layout:
    new, features = Perspective(photo.corners, board), layout.features
    if layout.photo and layout.photo.corners and layout.photo.picture == photo.picture:
        old = Perspective(layout.photo.corners, layout.board)
        carried = (with_points(each, new.on_table(old.in_picture(each.points))) for each in features)
        features = tuple(
            before if shape_flaw(after.points, not after.kind.is_strip) else after
            for before, after in zip(features, carried, strict=True)
        )
    return replace(layout, board=board, features=features, photo=photo, doubt=new.doubt)


def on_board(layout: Layout, board: Point) -> Layout:
    """On a board of another size. What was traced from a photo grows with it; other pieces stay as they are."""
    if board == layout.board or not layout.photo or not layout.photo.corners:
        return replace(layout, board=board)
    return _retraced(layout, layout.photo, board)


def with_picture(layout: Layout, picture: str | None) -> Layout:
    """The table with a new photo, whose corners are yet to be clicked, or with none."""
    return replace(layout, photo=Photo(picture) if picture else None, doubt=0, tape=())
