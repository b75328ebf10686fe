"""How far it is from hex to hex on foot, round whatever cannot be crossed."""

from suite.engine.memos import remembered
from suite.games.commands_colors import movement
from suite.games.commands_colors.board import Terrain
from suite.games.commands_colors.grid import BESIDE

NO_WAY = 40


class Roads(dict[int, list[int]]):
    """By the starting hex, each worked out when it is first asked for."""

    def __init__(self, rows: tuple[str, ...]) -> None:
        terrain = list(map(Terrain, "".join(rows)))
        self.closed = frozenset(at for at, ground in enumerate(terrain) if ground in movement.IMPASSABLE)
        self.stopping = frozenset(at for at, ground in enumerate(terrain) if ground in movement.STOPS_RIDERS)

    def __missing__(self, start: int) -> list[int]:
        far = [NO_WAY] * len(BESIDE)
        far[start], reached = 0, [start]
        for here in reached:
            for place in BESIDE[here]:
                if far[place] == NO_WAY and place not in self.closed and far[here] + 1 < NO_WAY:
                    far[place] = far[here] + 1
                    reached.append(place)
        self[start] = far
        return far


roads = remembered(32)(Roads)


@remembered(64)
def nearest(rows: tuple[str, ...], places: frozenset[int]) -> list[int]:
    """From each hex to the nearest of those places."""
    return list(map(min, [NO_WAY] * len(BESIDE), *map(roads(rows).__getitem__, places)))
