"""The map's keys, for what is selected and for the tools."""

from statistics import fmean

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from suite.campaign.design import mapping
from suite.campaign.design.parts import Layer, Part, handles, line_of, moved, parts, with_new_handle, without_handle
from suite.engine.text import _
from suite.ui.campaign_editor.editor import Editor
from suite.ui.campaign_editor.tools import SELECT, TOOLS

Key = Qt.Key
ARROWS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}
_STRIDE = 5


def press(editor: Editor, event: QKeyEvent) -> bool:
    """Whether the key meant anything."""
    key, part = event.key(), editor.part
    tool = next((tool for tool in TOOLS if tool.key and tool.key == event.text().upper()), None)
    if tool:
        editor.take_up(tool)
    elif key == Key.Key_Escape and editor.tool != SELECT:
        editor.take_up(SELECT)
    elif key == Key.Key_Escape:
        editor.select(None if editor.handle is None else part)
    elif key in (Key.Key_PageDown, Key.Key_PageUp):
        ring = [None, *parts(editor.chart)]
        editor.select(ring[(ring.index(part) + (1 if key == Key.Key_PageDown else -1)) % len(ring)])
    elif part is None:
        return False
    elif key in ARROWS:
        step = _STRIDE if Qt.KeyboardModifier.ShiftModifier in event.modifiers() else 1
        by = ARROWS[key][0] * step, ARROWS[key][1] * step
        editor.redraw(moved(editor.chart, part, by, editor.handle), _("Move on the map"), (part, editor.handle))
    elif event.text() in (".", ","):
        points = [None, *range(len(handles(editor.chart, part)))]
        editor.select(part, points[(points.index(editor.handle) + (1 if event.text() == "." else -1)) % len(points)])
    elif key == Key.Key_Insert or event.text().upper() == "P":
        _add_point(editor, part)
    elif key in (Key.Key_Delete, Key.Key_Backspace):
        fewer = None if editor.handle is None else without_handle(editor.chart, part, editor.handle)
        if fewer:
            editor.redraw(fewer, _("Remove a point"))
        else:
            delete(editor, part)
    else:
        return False
    return True


def delete(editor: Editor, part: Part) -> None:
    editor.edit(mapping.remove(editor.tables, part), _("Delete"))


def _add_point(editor: Editor, part: Part) -> None:
    """Halfway along the stretch after the chosen point."""
    line = line_of(editor.chart, part)
    start = 0 if editor.handle is None else editor.handle + (part.layer is Layer.PATHS)
    x, y = map(fmean, zip(*line[min(start, max(len(line) - 2, 0)) :][:2], strict=True))
    chart, handle = with_new_handle(editor.chart, part, (x, y))
    editor.redraw(chart, _("Add a point"))
    if editor.chart == chart:
        editor.select(part, handle)
