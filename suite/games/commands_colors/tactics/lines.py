"""Deploying a line of battle (SIC-22): heavy foot in the middle, then the light troops, and horse on the wings."""

from suite.games.commands_colors import deployment
from suite.games.commands_colors.actions import Action, Done, Move
from suite.games.commands_colors.board import COLUMNS, HEXES, Terrain
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import ENEMY, HOME_ROW, NUMBER, OFF, RING
from suite.games.commands_colors.state import Piece
from suite.games.commands_colors.tactics.roads import roads
from suite.games.commands_colors.units import LEADER_TROOP

_MIDDLE = COLUMNS - 1  # in half hexes
_GROUND = {Terrain.HILL: -1, Terrain.CAMP: -1, Terrain.FOREST: 3, Terrain.BROKEN: 3, Terrain.FORD: 4, Terrain.MARSH: 20}


def _line(field: Field, side: str) -> dict[str, int]:
    """Each piece's hex. It does not depend on where they stand now, so a deployment can be finished from any point."""
    own = field.standing(side)
    units = [each for each in own if each.troop != LEADER_TROOP]
    foot = [each for each in units if field.kind(each).is_foot and field.kind(each).swords]
    wing = min(len(foot) + 2, 9)
    far_side = [NUMBER[each] for each in HEXES if each.row == HOME_ROW[ENEMY[side]]]
    ways, placed = roads(field.tables.field.rows), dict[str, int]()

    def cost(unit: Piece, at: int) -> float:
        kind, place = field.kind(unit), HEXES[at]
        depth = 1 if kind.is_machine else 2  # the front row leaves the most room to fall back
        out = wing + 2 if kind.is_horse else 0 if unit in foot or kind.is_machine else wing - 1
        detour = min(ways[at][each] for each in far_side) - abs(place.row - HOME_ROW[ENEMY[side]])
        return (
            7 * abs(abs(place.row - HOME_ROW[side]) - depth)
            + abs(abs(place.half_steps - _MIDDLE) - out)
            + _GROUND.get(field.terrain[at], 0) * (1 if kind.swords else 0.3)
            + 2 * detour
            - (not RING[at].isdisjoint(placed.values()))
        )

    def rank(unit: Piece) -> tuple[bool, bool, int]:
        kind = field.kind(unit)
        return unit not in foot, kind.is_horse, -kind.dice

    for unit in sorted(units, key=rank):
        free = (at for at in deployment.zone(field, unit) if at not in placed.values())
        if (best := min(free, key=lambda at: cost(unit, at), default=None)) is None:
            return {}
        placed[unit.id] = best
    inspired: set[int] = set()
    hosts = {placed[each.id]: field.kind(each) for each in units}
    for leader in (each for each in own if each.troop == LEADER_TROOP):
        if hosts:
            at = max(
                hosts,
                key=lambda at: 2 * hosts[at].dice + len(RING[at] & hosts.keys() - inspired) - 3 * (at in inspired),
            )
            placed[leader.id] = at
            inspired |= RING[at]
            del hosts[at]
    return placed


def deploy(field: Field, side: str) -> list[Action]:
    line, actions = _line(field, side), list[Action]()

    def go(piece: Piece, to: int) -> None:
        if to in deployment.places(field, piece):
            actions.append(Move(piece.id, to))
            deployment.deploy(field, piece, to)

    for is_leader, by_hex in ((False, field.units), (True, field.leaders)):
        waiting = [each for each in line if (field[each].troop == LEADER_TROOP) == is_leader]
        while waiting := [each for each in waiting if field[each].at != line[each]]:
            name = next((each for each in waiting if line[each] not in by_hex), waiting[0])
            if other := by_hex.get(line[name]):  # they stand in each other's places, so one steps aside
                spare = (at for at in deployment.places(field, other) if at not in line.values())
                go(other, next(spare, OFF))
            go(field[name], line[name])
            waiting.remove(name)
    return [*actions, Done()]
