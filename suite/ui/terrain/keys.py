"""What the keyboard does to the table."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from suite.engine.text import CM_PER_INCH, NOTATION, _
from suite.terrain import editing, placing
from suite.terrain.geometry import Edge
from suite.terrain.layout import Feature, Kind, Point
from suite.ui.terrain.editor import Editor, Tool

Key = Qt.Key

TOOL_KEYS = {Key.Key_V: Tool.SELECT, Key.Key_P: Tool.POINTS, Key.Key_D: Tool.DRAW, Key.Key_M: Tool.MEASURE}
_ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, 1), Key.Key_Down: (0, -1)}
_TURN, _STRIDE = 5, 5


def press(editor: Editor, event: QKeyEvent) -> bool:
    """Does what the key means, and says whether it meant anything."""
    key, piece = event.key(), editor.piece
    shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
    control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
    if key in TOOL_KEYS and not control:
        editor.take_up(TOOL_KEYS[Key(key)])
    elif key == Key.Key_Escape:
        if editor.tool is Tool.SELECT:
            editor.select(None)
        editor.take_up(Tool.SELECT)
    elif key in (Key.Key_Space, Key.Key_PageDown, Key.Key_PageUp):
        _select_next(editor, -1 if shift or key == Key.Key_PageUp else 1)
    elif piece is None:
        return False
    elif key in _ARROWS:
        (_grow if control else _nudge)(editor, piece, *_step(event))
    elif key == Key.Key_R and not control:
        _turn(editor, piece, 1 if shift else -1)
    elif key == Key.Key_L:
        editor.toggle_lock()
    elif key == Key.Key_D:
        editor.duplicate()
    elif key == Key.Key_Insert:
        editor.add_point()
    elif key in (Key.Key_Delete, Key.Key_Backspace):
        (editor.delete if editor.point is None else editor.remove_point)()
    else:
        return False
    return True


def _step(event: QKeyEvent) -> Point:
    size = CM_PER_INCH / 2 if NOTATION.inches else 1
    size *= 0.1 if Qt.KeyboardModifier.ShiftModifier in event.modifiers() else 1
    east, north = _ARROWS.get(Key(event.key()), (0, 0))
    return east * size, north * size


def aimed(editor: Editor, event: QKeyEvent) -> Point | None:
    """Where the cross-hairs are after this key, or None if it is not one of theirs."""
    if editor.tool not in (Tool.DRAW, Tool.MEASURE) or event.key() not in (*_ARROWS, Key.Key_Space):
        return None
    stride = _STRIDE if Qt.KeyboardModifier.ControlModifier in event.modifiers() else 1
    (x, y), (east, north), (width, depth) = editor.aim or editor.board.centre, _step(event), editor.layout.board
    return min(max(x + east * stride, 0), width), min(max(y + north * stride, 0), depth)


def _select_next(editor: Editor, step: int) -> None:
    if editor.tool is Tool.POINTS and editor.piece:
        editor.select(editor.selected, 0 if editor.point is None else (editor.point + step) % len(editor.piece.points))
    elif editor.tool in (Tool.SELECT, Tool.POINTS) and (ids := [feature.id for feature in editor.layout.features]):
        editor.select(ids[(ids.index(editor.selected) + step) % len(ids) if editor.selected in ids else 0])


def _nudge(editor: Editor, piece: Feature, east: float, north: float) -> None:
    if editor.point is None:
        editor.put(placing.slid(piece, east, north, editor.layout), piece, _("Move {piece}"), ("nudge", piece.id))
    else:
        x, y = piece.points[editor.point]
        changed = editing.with_point_at(piece, editor.point, (x + east, y + north))
        editor.put(changed, piece, _("Move a point"), ("nudge", piece.id, editor.point))


def _grow(editor: Editor, piece: Feature, longer: float, wider: float) -> None:
    box = editing.frame(piece, editor.board)
    length, width = (max(editing.SMALLEST_SIDE, side) for side in (box.length + longer, box.width + wider))
    editor.put(editing.resized(piece, length, width, editor.board), piece, _("Resize {piece}"), ("grow", piece.id))


def _turn(editor: Editor, piece: Feature, way: int) -> None:
    """`way` is 1 for anticlockwise. A waterway goes on to the next edge."""
    if piece.kind is Kind.WATERWAY:
        edges = list(Edge)
        edge = edges[(edges.index(editor.board.edge_behind(piece.points)) + way) % len(edges)]
        changed = editing.along_edge(piece, edge, editor.board)
    else:
        changed = placing.swung(piece, way * _TURN, editor.layout)
    editor.put(changed, piece, _("Turn {piece}"), ("turn", piece.id))
