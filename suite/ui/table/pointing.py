"""What an arrow key points at."""

from collections.abc import Sequence

from suite.engine.plane import Point, Pose
from suite.engine.table import Piece, Spot


def next_spot(spots: Sequence[Spot], present: Spot | None, start: Point | None, arrow: float, up: float) -> Spot:
    """The lit hex that way from the `present` one, or at first from the piece at `start`.

    Left and right go on from the end of a row into the next, so that they pass every one.
    """

    def as_read(spot: Spot) -> tuple[float, float]:
        right, ahead = Pose(0, 0, up).local(spot.at)
        return -round(ahead, 1), right

    rows = sorted(spots, key=as_read)
    if present and arrow % 180:
        return rows[(rows.index(present) + (1 if arrow == 90 else -1)) % len(rows)]
    if (origin := present.at if present else start) is None:
        return rows[0 if arrow in (90, 180) else -1]
    ways = [(Pose(*origin, arrow + up).local(spot.at), spot) for spot in rows]
    ahead = [(round(forward + abs(aside), 1), spot) for (aside, forward), spot in ways if forward > 0.1]
    return min(ahead, key=lambda each: each[0])[1] if ahead else present or rows[0]


def pieces_that_way(pieces: Sequence[Piece], members: Sequence[Piece], heading: float) -> list[Piece]:
    """The friends that lie within 45 degrees of that heading from one of the members, the nearest first."""

    def distance(piece: Piece) -> float:
        ways = (Pose(*member.box.centre, heading).local(piece.box.centre) for member in members)
        return min((forward + abs(aside) for aside, forward in ways if forward > abs(aside)), default=0)

    friends = (each for each in pieces if each.side == members[0].side and each not in members)
    return sorted(filter(distance, friends), key=distance)
