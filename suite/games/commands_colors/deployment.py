"""Drawing an army up within three hexes of its edge (SIC-22)."""

from suite.games.commands_colors import movement
from suite.games.commands_colors.board import COLUMNS, HEXES, BattleMap, Edge, Terrain, deployment_zone
from suite.games.commands_colors.dice import HEAVY, LIGHT
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import HOME_ROW, NUMBER, OFF
from suite.games.commands_colors.movement import Paths
from suite.games.commands_colors.state import Piece
from suite.games.commands_colors.units import LEADER_TROOP

_MIDDLE = COLUMNS - 1  # in half hexes


def room(field: BattleMap, edge: Edge) -> int:
    """How many units of any kind are sure to find a hex."""
    unfit = movement.IMPASSABLE | {Terrain.BROKEN, Terrain.MARSH}
    return sum(field.terrain(place) not in unfit for place in deployment_zone(edge))


def zone(field: Field, piece: Piece) -> list[int]:
    """Where it could stand if it were alone."""
    closed, hexes = movement.closed_ground(field, piece), deployment_zone(Edge(piece.side))
    return [place for place in map(NUMBER.__getitem__, hexes) if field.terrain[place] not in closed]


def places(field: Field, piece: Piece) -> Paths:
    is_leader = piece.troop == LEADER_TROOP
    taken = {*field.leaders} if is_leader else {*field.units, *(field.leaders if piece.at in field.leaders else ())}
    return {place: (place,) for place in zone(field, piece) if place not in taken}


def deploy(field: Field, piece: Piece, place: int) -> None:
    if piece.troop != LEADER_TROOP and (leader := field.leaders.get(piece.at)):
        field.set(leader, at=place)
    field.set(piece, at=place)


def draw_up(field: Field, side: str) -> None:
    """A first suggestion: skirmishers in front, the heavy foot in the middle, horse on the wings."""
    waiting = [each for each in field.pieces.values() if each.side == side and each.at == OFF]
    units = [each for each in waiting if each.troop != LEADER_TROOP]
    for unit in sorted(units, key=lambda each: field.kind(each).symbol != HEAVY):
        kind = field.kind(unit)
        depth, out = 2 if kind.symbol == LIGHT or kind.is_elephant else 1, 9 if kind.is_horse else 0
        costs = {
            place: 6 * abs(abs(HEXES[place].row - HOME_ROW[side]) - depth)
            + abs(abs(HEXES[place].half_steps - _MIDDLE) - out)
            + 20 * (field.terrain[place] is Terrain.MARSH)
            for place in places(field, unit)
        }
        field.set(unit, at=min(costs, key=costs.__getitem__))
    hosts = sorted(units, key=lambda each: (field.kind(each).is_elephant, -field.kind(each).dice))
    for number, leader in enumerate(each for each in waiting if each.troop == LEADER_TROOP):
        field.set(leader, at=field[hosts[number].id].at if number < len(hosts) else next(iter(places(field, leader))))
