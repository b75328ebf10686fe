"""Where a piece may move (CCA-11 to CCA-13), and what the ground does to it (CCA-30 to CCA-37)."""

from suite.engine.phrases import say
from suite.games.commands_colors import losses, victory
from suite.games.commands_colors.board import Terrain
from suite.games.commands_colors.cards import DOUBLE_TIME, LINE_COMMAND, MOUNTED_CHARGE, Card
from suite.games.commands_colors.dice import HEAVY, LEADER, LIGHT
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import BESIDE, OFF
from suite.games.commands_colors.state import Piece
from suite.games.commands_colors.units import AUXILIA, LEADER_MOVE, LEADER_TROOP, WARRIORS, UnitType

Paths = dict[int, tuple[int, ...]]  # for each hex that can be reached, the hexes entered on the way

IMPASSABLE = frozenset((Terrain.RIVER, Terrain.WATER, Terrain.STEEP))
_CLOSED_TO_MACHINES = IMPASSABLE | {Terrain.BROKEN, Terrain.MARSH}
_STOPS_FOOT = frozenset((Terrain.FOREST, Terrain.FORD, Terrain.MARSH))
STOPS_RIDERS = _STOPS_FOOT | {Terrain.BROKEN}


def closed_to(kind: UnitType | None) -> frozenset[Terrain]:
    """A leader has no type."""
    return _CLOSED_TO_MACHINES if kind and kind.is_machine else IMPASSABLE


def closed_ground(field: Field, piece: Piece) -> frozenset[Terrain]:
    return closed_to(field.tables.types.get(piece.troop))


def stopping_ground(field: Field, piece: Piece) -> frozenset[Terrain]:
    return _STOPS_FOOT if piece.troop != LEADER_TROOP and field.kind(piece).is_foot else STOPS_RIDERS


def fights_on_entering(kind: UnitType, ground: Terrain) -> bool:
    if ground is Terrain.FOREST:
        return kind.id == WARRIORS or (kind.is_foot and kind.symbol == LIGHT)
    return ground is not Terrain.BROKEN or kind.is_foot


def allowance(field: Field, piece: Piece, card: Card) -> int:
    if piece.halted or not card.moves:
        return 0
    if field.terrain[piece.at] is Terrain.MARSH:
        return 1
    if piece.troop == LEADER_TROOP:
        return LEADER_MOVE
    kind = field.kind(piece)
    if card.id == LINE_COMMAND:
        return 1
    if card.id == DOUBLE_TIME and not kind.is_machine:
        return max(kind.move, 3 if kind.id == WARRIORS else 2)
    if card.id == MOUNTED_CHARGE and kind.symbol == HEAVY:
        return max(kind.move, 3)
    return kind.move + (kind.id in (WARRIORS, AUXILIA))


def is_charging(field: Field, unit: Piece, hexes: int) -> bool:
    """CCA-12: warriors that go beyond their move must attack."""
    return unit.troop == WARRIORS and hexes > field.kind(unit).move


def escort(field: Field, unit: Piece) -> Piece | None:
    """The leader who goes along when a unit moves by order: not one who has an order of his own still to use."""
    leader = field.leaders.get(unit.at)
    return leader if leader and (leader.play is None or leader.halted) else None


def walks(field: Field, piece: Piece, hexes: int, is_led: bool, slips: bool = False) -> Paths:
    """The shortest way to each hex. A leader counts as led, since he may not stop with another."""
    is_leader, closed, stopping = (
        piece.troop == LEADER_TROOP,
        closed_ground(field, piece),
        stopping_ground(field, piece),
    )
    units, leaders, terrain = field.units, field.leaders, field.terrain
    ends: Paths = {}
    seen, frontier = {piece.at}, [(piece.at, tuple[int, ...]())]
    for _step in range(hexes):
        reached, frontier = frontier, []
        for here, path in reached:
            for place in BESIDE[here]:
                if place in seen:
                    continue
                seen.add(place)
                unit, leader = units.get(place), leaders.get(place)
                if terrain[place] in closed or ((other := unit or leader) and other.side != piece.side):
                    continue
                if not (leader and is_led) and (is_leader or not unit):
                    ends[place] = (*path, place)
                if terrain[place] not in stopping and (is_leader or not other or (unit and slips)):
                    frontier.append((place, (*path, place)))
    return ends


def moves(field: Field, piece: Piece, card: Card) -> Paths:
    """Of a piece that the card orders."""
    if piece.troop == LEADER_TROOP:
        return walks(field, piece, allowance(field, piece, card), is_led=True)
    kind = field.kind(piece)
    slips = card.slips and kind.is_foot and kind.symbol == LIGHT
    found = walks(field, piece, allowance(field, piece, card), escort(field, piece) is not None, slips)
    if piece.troop != WARRIORS:
        return found
    return {
        place: path
        for place, path in found.items()
        if not is_charging(field, piece, len(path)) or any(each.side != piece.side for each in field.neighbours(place))
    }


def _set_out(field: Field, piece: Piece, path: tuple[int, ...]) -> tuple[Piece, Piece | None]:
    """Spends the order. Gives the piece, and the leader who goes along."""
    is_leader = piece.troop == LEADER_TROOP
    if joined := (field.units if is_leader else field.leaders).get(path[-1]):
        field.set(joined, halted=True)  # CCA-13
    piece = field.set(piece, moved=len(path), halted=True)
    return piece, None if is_leader else escort(field, piece)


def move(field: Field, piece: Piece, path: tuple[int, ...]) -> None:
    """By order."""
    field.fight = None  # a test in a marsh is then no part of the last combat
    piece, leader = _set_out(field, piece, path)
    go(field, piece, path, leader)


def suppose(field: Field, piece: Piece, path: tuple[int, ...]) -> Piece:
    """A move as it is planned, with no dice and no banners."""
    _put(field, path[-1], *_set_out(field, piece, path))
    return field[piece.id]


def go(field: Field, piece: Piece, path: tuple[int, ...], leader: Piece | None) -> None:
    """Any move, with the leader who goes along. CCA-34: each marsh on the way is a risk."""
    for place in path:
        if place != OFF and field.terrain[place] is Terrain.MARSH and not _wades(field, piece, place, leader):
            return
    if path:
        _put(field, path[-1], piece, leader)
    if piece.troop != LEADER_TROOP:
        victory.claim(field, field[piece.id])


def _put(field: Field, place: int, *pieces: Piece | None) -> None:
    for each in pieces:
        if each and field[each.id].blocks:
            field.set(each, at=place)


def _wades(field: Field, piece: Piece, place: int, leader: Piece | None) -> bool:
    """Says whether the piece lives."""
    reason = say("{piece} enters a marsh.", piece=field.name(piece))
    roll = field.roll(1, piece.side, reason)
    field.tell(reason, "CCA-34", roll, at=place)
    if piece.troop != LEADER_TROOP:
        _put(field, place, piece, leader)
        losses.wound(field, field[piece.id], roll.faces.count(field.kind(piece).symbol))
    elif LEADER in roll.faces:
        victory.eliminate(field, piece)
    return field[piece.id].blocks > 0
