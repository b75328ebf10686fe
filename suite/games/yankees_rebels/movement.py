"""Where a unit may go: by its own move, a free shift, a bugle or a retreat, and where it comes on."""

from suite.games.yankees_rebels.field import Field

LONGEST_WITHDRAWAL = 3


def reach(field: Field, unit: int) -> dict[int, int]:
    """With the cost of each hex, and whether or not there is room in it (YR-10, YR-11)."""
    held, zone = field.presence(1 - field.side(unit))
    return field.chart.reach(field.at[unit], field.tables.troops[unit].move, zone, held)


def moves(field: Field, unit: int) -> list[int]:
    return field.with_room(field.side(unit), reach(field, unit))


def shifts(field: Field, unit: int) -> list[int]:
    """YR-07"""
    side = field.side(unit)
    held = field.presence(1 - side)[0]
    return field.with_room(side, [to for to in field.chart.beside[field.at[unit]] if not held >> to & 1])


def withdrawals(field: Field, unit: int) -> list[int]:
    """YR-05: outside all enemy zones, to a hex that is farther from the nearest enemy."""
    side, start, beside = field.side(unit), field.at[unit], field.chart.beside
    held, zone = field.presence(1 - side)
    barred, found, rim = held | zone, {start}, {start}
    for _step in range(LONGEST_WITHDRAWAL):
        rim = {to for at in rim for to in beside[at] if not barred >> to & 1} - found
        found |= rim
    from_here = field.chart.distances(start)
    enemies = {field.at[each] for each in field.standing(1 - side)}
    gap = min(map(from_here.__getitem__, enemies), default=0)
    for near in (at for at in enemies if from_here[at] <= gap + LONGEST_WITHDRAWAL):
        from_there = field.chart.distances(near)
        found = {at for at in found if from_there[at] > gap}
    return field.with_room(side, sorted(found - {start}))


def retreats(field: Field, side: int, start: int, hexes: int, away_from: int) -> tuple[int, list[int]]:
    """How many of the hexes a unit can give, and where it may then be (YR-27)."""
    held, zone = field.presence(1 - side)
    barred, far, beside = held | zone, field.chart.distances(away_from), field.chart.beside
    best: tuple[int, list[int]] = (0, [])
    rim = {start}
    for given in range(1, hexes + 1):
        rim = {to for at in rim for to in beside[at] if far[to] > far[at] and not barred >> to & 1}
        if ends := field.with_room(side, sorted(rim)):
            best = (given, ends)
    return best


def landing(field: Field, unit: int, keeps_clear: bool) -> int | None:
    """YR-104: its own hex, or else the nearest that it could stand in."""
    side, entry, chart = field.side(unit), field.tables.units[unit].at, field.chart
    held, zone = field.presence(1 - side)
    barred = held | zone if keeps_clear else held

    def free(places: list[int]) -> list[int]:
        return field.with_room(side, [at for at in places if chart.terrain[at].cost and not barred >> at & 1])

    if free([entry]):
        return entry
    far = chart.distances(entry)
    # Of hexes equally near, those at the edge of the map come first, so that a crowd gains no ground.
    return min(free([*range(len(far))]), key=lambda at: (far[at], chart.ring[at].bit_count()), default=None)
