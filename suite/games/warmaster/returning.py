"""Units that have left the table (WMA-13, WMA-122)."""

from collections.abc import Iterator

from suite.engine.game import Note, Refusal
from suite.engine.phrases import say, signed
from suite.engine.plane import Pose
from suite.games.warmaster import movement
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import Array, Shape, Stands, arrayed, shape_of, stepped
from suite.games.warmaster.state import Leave, Placing, Unit


def _spot(field: Field, unit: Unit, left_at: Stands) -> Pose:
    """On the edge where it left, facing in."""
    shape, table = shape_of(left_at, unit.base), field.tables.ground
    (x, y), corners = shape.centre, [corner for block in shape.blocks for corner in block.points]
    xs, ys = [corner[0] for corner in corners], [corner[1] for corner in corners]
    edges = (
        (min(ys), Pose(x, 0, 0)),
        (table.depth - max(ys), Pose(x, table.depth, 180)),
        (min(xs), Pose(0, y, 90)),
        (table.width - max(xs), Pose(table.width, y, 270)),
    )
    return min(edges, key=lambda each: each[0])[1]


def places(field: Field, unit: Unit, left_at: Stands) -> Iterator[Stands]:
    """WMA-13: the nearest with room, its rear along the edge. Only long-fronted units may come in a column."""
    spot, (width, depth), count = _spot(field, unit, left_at), unit.base, len(left_at)
    longest = int(max(field.tables.ground.width, field.tables.ground.depth))
    for array in (Array.LINE, Array.COLUMN) if width > depth and count > 1 else (Array.LINE,):
        ahead = depth * (count if array is Array.COLUMN else 1)
        for shift in (side * step for step in range(longest) for side in (1, -1)):
            stands = arrayed(stepped(spot, shift, ahead), count, unit.base, array)
            if not movement.why_not_there(field, unit, shape_of(stands, unit.base)):
                yield stands
                break


def why_not(field: Field, unit: Unit, left_at: Stands, end: Shape) -> Refusal | None:
    if end.poses in places(field, unit, left_at):
        return None
    return Refusal(say("It comes back as near as it can to where it left, with its rear along the edge."), "WMA-13")


def roll_for(field: Field, unit: Unit) -> None:
    name, lost = field.name(unit), field.lost_stands(unit)
    roll = field.roll(1, unit.side, say("{unit}: off the table", unit=name))
    notes = [Note(say("{change} stands lost", change=signed(-lost)), "WMA-122")] * bool(lost)
    result = roll.total - lost
    if result <= 0:
        field.tell(say("{unit} will not come back, and is lost.", unit=name), "WMA-122", unit, roll, notes=notes)
        field.set(unit, away=())
    elif result <= 2 or not (stands := next(places(field, unit, unit.away), None)):
        field.tell(say("{unit} stays off the table.", unit=name), "WMA-122", unit, roll, notes=notes)
    else:
        field.allow(Placing(unit.id, Leave.RETURN, unit.away, 0))
        # Having come on, it has no initiative.
        unit = field.put(field.set(unit, away=(), is_confused=False, is_spent=result < 5, has_advanced=True), stands)
        if result < 5:
            text = say("{unit} comes back, and cannot move in this turn.", unit=name)
        else:
            text = say("{unit} comes back, and may be given orders.", unit=name)
        field.tell(text, "WMA-13", unit, roll, notes=notes)
