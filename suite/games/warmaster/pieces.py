"""Units and commanders as the table's pieces. A straight unit is one piece, and any other is a piece for each stand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from suite.engine.phrases import say, say_n, series
from suite.engine.plane import Point, Pose
from suite.engine.table import Mark, Piece
from suite.games.warmaster import brigades
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import Array
from suite.games.warmaster.state import Commander, Phase, Unit
from suite.games.warmaster.tables import Rank

_STAND, _AND = "#", "+"
_TOKENS = {Rank.GENERAL: 3.6, Rank.LEADER: 3.0, Rank.SUBORDINATE: 2.4}  # cm across
_WAGON, _COUNTER = 4.0, 3.0


@dataclass(frozen=True)
class Held:
    """What a piece's id stands for."""

    units: list[Unit]
    pose: Pose  # of the piece
    stand: int | None = None  # the place of the one that is being moved by itself


def is_loose(field: Field, unit: Unit) -> bool:
    return unit.id in field.placings and field.placings[unit.id].is_loose


def ids_of(field: Field, unit: Unit) -> list[str]:
    count = len(unit.stands) if is_loose(field, unit) or not unit.shape.is_straight else 1
    return [unit.id, *(f"{unit.id}{_STAND}{place}" for place in range(1, count))]


def units_of(field: Field, pieces: Iterable[str]) -> list[Unit]:
    ids = dict.fromkeys(each.partition(_STAND)[0] for piece in pieces for each in piece.split(_AND))
    return field.present(each for each in ids if each in field.units)


def held(field: Field, piece: str) -> Held | None:
    if not (units := units_of(field, [piece])):
        return None
    unit, place = units[0], int(piece.partition(_STAND)[2] or 0)
    if _AND in piece or len(ids_of(field, unit)) <= max(place, 1):
        return Held(units, brigades.frame(units).pose)
    return Held(units, unit.stands[place], place if is_loose(field, unit) else None)


def fellows(field: Field, piece: str) -> tuple[str, ...]:
    units = units_of(field, [piece])
    if not units or is_loose(field, units[0]):
        return (piece,)
    return tuple(each for unit in brigades.fellows(field, units[0]) for each in ids_of(field, unit))


def frame(field: Field, units: Sequence[Unit]) -> Piece:
    box, first = brigades.frame(units), units[0]
    name = say_n("{first}", "A brigade of {count}", len(units), first=field.name(first))
    colour = field.tables.army_of[first.id].colour
    id = _AND.join([each.id for each in units] + [""] * (len(units) == 1))
    return Piece(id, first.side, name, field.troop(first).symbol, colour, box.pose, (box.width, box.depth))


def _marks(field: Field, unit: Unit) -> Iterable[Mark]:
    troop = field.troop(unit)
    if unit.hits:
        yield Mark(
            "damage", say("Hits: {hits}; a stand goes at {most}", hits=unit.hits, most=troop.hits), str(unit.hits)
        )
    if unit.is_confused:
        yield Mark("disorder", say("Confused"), is_alarm=True)
    if unit.pursuit:
        yield Mark("pursuit", say("Pursuing"))
    if unit.blunders:
        yield Mark("fatigue", say("−{count} on its orders, for a blunder", count=unit.blunders), str(unit.blunders))
    if unit.orders and not unit.is_spent and field.phase is Phase.ORDERS:
        yield Mark("orders", say_n("{count} order so far", "{count} orders so far", unit.orders), str(unit.orders))
    if troop.unenforced and field.phase is Phase.DEPLOYMENT:
        yield Mark("star", say("Not enforced: {rules}", rules=series(troop.unenforced)), is_alarm=True)


def _is_crowded(field: Field, unit: Unit) -> bool:
    """Counters behind it would hide a commander or another unit."""
    box = unit.shape.frame
    behind = box.pose.world(0, -box.depth - _COUNTER / 2)
    others = field.around(behind, _COUNTER, unit.id)
    return bool(field.joined_to(unit)) or any(each.shape.distance_to(behind) < _COUNTER / 2 for each in others)


def of_a_unit(field: Field, unit: Unit, is_awaited: bool = False) -> list[Piece]:
    ids, count = ids_of(field, unit), len(unit.stands)
    look = (
        unit.side,
        say("{unit}", unit=field.name(unit)),
        field.troop(unit).symbol,
        field.tables.army_of[unit.id].colour,
    )
    marks = tuple(_marks(field, unit))
    if marks and _is_crowded(field, unit):
        marks = tuple(replace(each, is_worn=True) for each in marks)
    if len(ids) == 1:
        files = count if unit.shape.array is Array.LINE else 1
        return [Piece(unit.id, *look, unit.shape.frame.pose, unit.base, count, files, marks, is_awaited=is_awaited)]
    return [
        Piece(id, *look, pose, unit.base, marks=marks * (id == ids[-1]), is_awaited=is_awaited)
        for id, pose in zip(ids, unit.stands, strict=True)
    ]


def of_a_camp(field: Field, camp: str, at: Point) -> Piece:
    """A token in its middle, by which it is moved in deployment."""
    army, name = field.tables.army_of[camp], say("{unit}", unit=field.name(camp))
    return Piece(camp, army.side, name, "wagon", army.colour, Pose(*at), (_WAGON, _WAGON), is_token=True)


def of_a_commander(field: Field, commander: Commander) -> Piece:
    officer, place, marks = field.tables.officers[commander.id], commander.place, []
    size = _TOKENS[officer.rank]
    if commander.joined:  # at its rear, so that the unit can still be picked up
        host, company = field[commander.joined], [each.id for each in field.joined_to(field[commander.joined])]
        box = host.shape.frame
        place = box.pose.world((company.index(commander.id) - (len(company) - 1) / 2) * size, -box.depth - size / 4)
    if commander.side == field.active and field.phase in (Phase.INITIATIVE, Phase.ORDERS):
        if commander.is_finished:
            marks.append(Mark("hold", say("He has finished his orders")))
        elif commander.id == field.commanding:
            marks.append(Mark("orders", say("He is giving the orders")))
    if officer.unenforced and field.phase is Phase.DEPLOYMENT:
        marks.append(Mark("star", say("Not enforced: {rules}", rules=series(officer.unenforced)), is_alarm=True))
    name, colour = say("{commander}", commander=officer.name), field.tables.army_of[commander.id].colour
    return Piece(
        commander.id,
        commander.side,
        name,
        "standard",
        colour,
        Pose(*place),
        (size, size),
        marks=tuple(marks),
        is_token=True,
    )
