"""All that works on one table: palette, table, checklist and photo. The Terrain and Events workspaces each have one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton, QStackedWidget, QToolButton

from suite.engine.text import N_, _
from suite.terrain.geometry import Board
from suite.terrain.layout import Layout, Points
from suite.terrain.perspective import with_corners, with_picture
from suite.ui.parts import SteadyLabel
from suite.ui.terrain.cards import RepairCard, TapeCard
from suite.ui.terrain.checklist import Checklist
from suite.ui.terrain.corners import CornerPicker
from suite.ui.terrain.editor import Editor, Tool
from suite.ui.terrain.generating import GenerateDialog
from suite.ui.terrain.inspector import Inspector
from suite.ui.terrain.palette import Palette
from suite.ui.terrain.photos import Backdrop, ask_for_photos, image_of, take_in_photos
from suite.ui.terrain.rolling import RollingCard
from suite.ui.terrain.view import TableView
from suite.ui.widgets import button, column, frame, row, scrolling, set_look, tool_button, tooltip
from suite.ui.workspace import Workspace

_TOOLS = {
    Tool.SELECT: ("pointer", N_("Select"), N_("Select, move, turn and resize pieces (V)")),
    Tool.POINTS: ("points", N_("Points"), N_("Move, add and remove the points of a piece (P)")),
    Tool.DRAW: ("edit", N_("Draw"), N_("Draw an outline or a path of your own (D)")),
    Tool.MEASURE: ("tape", N_("Measure"), N_("Tape measure (M)")),
}
# The longest hints, for which room is kept.
_DRAWING = N_(
    "Drawing: {kind} (pick another kind on the left).\n"
    "Drag freehand, or click each point and press Enter. Backspace takes a point back."
)
_TRACING = N_(
    "Drag a kind from the left on to its piece, or click the kind and trace it.\n"
    "Follow each piece where it meets the felt, not round the tops of hills and trees."
)
_POINTS = N_("Drag a point; with Shift its neighbours follow. Drag a + to add one. Del removes the chosen point.")
_MOVING = N_(
    "Its middle (+) may go anywhere that is not shaded. Drag it or its handles; with Ctrl nothing snaps.\n"
    "Arrows move it, Ctrl+arrows resize it, R turns it. Double-click to edit its points."
)


class Bench(QStackedWidget):
    def __init__(
        self, workspace: Workspace, store: Callable[[Layout, str, object], None], choose_rules: Callable[[], object]
    ) -> None:
        super().__init__()
        self._desk, self._store, self._has_refused = workspace.desk, store, False
        self.editor = editor = Editor(self._keep, self._refuse, self._refresh)
        self.view, self.corners = TableView(editor), CornerPicker(self._take_corners, self._remove_photo)
        self._palette, self._inspector = Palette(editor, self.view), Inspector(editor)
        self._rolling = RollingCard(editor, self._desk)
        self._cards = self._rolling, RepairCard(editor, self._desk, self.view), TapeCard(editor)
        self._checklist = Checklist(editor, self.view, choose_rules, *self._cards)
        self._hint = SteadyLabel(map(_, (_DRAWING, _TRACING, _POINTS, _MOVING)))
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._tool_buttons = {tool: self._tool_button(tool) for tool in Tool}
        self.tools = frame(row(*self._tool_buttons.values(), spacing=2))  # for the workspace's header
        self._picking: object = None
        left = scrolling(frame(column(self._palette, self._inspector, None, margin=8)))
        left.setMinimumWidth(290)
        middle = frame(column(self.view, self._hint, spacing=0))
        sources = row(self._photo_button(), button(_("Generate…"), self._generate, "dice"), margin=8)
        right = frame(column(self._checklist, sources, spacing=0))
        self.addWidget(workspace.splitter("terrain", (left, 300), (middle, 0), (right, 300)))
        self.addWidget(self.corners)
        self.setFocusProxy(self.view)

    def _tool_button(self, tool: Tool) -> QToolButton:
        icon, name, about = _TOOLS[tool]
        control = tool_button(icon, _(name), partial(self._take_up, tool))
        control.setText(_(name))
        control.setToolTip(tooltip(_(about)))
        control.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        control.setCheckable(True)
        return control

    def _take_up(self, tool: Tool) -> None:
        self.view.setFocus()
        self.view.drop_gesture()
        self.editor.take_up(tool)

    def _keep(self, layout: Layout, what: str, gesture: object) -> None:
        if self._has_refused:
            self._has_refused = False
            self._desk.message.emit(None)
        self._store(layout, what, gesture)

    def _refuse(self, reason: str) -> None:
        self._has_refused = True
        self._desk.refuse(reason)

    def _refresh(self) -> None:
        for tool, control in self._tool_buttons.items():
            control.setChecked(tool is self.editor.tool)
        self._hint.show_text(self.editor.flaw or _hint(self.editor))
        set_look(self._hint, "role", "error" if self.editor.flaw else "muted")
        for part in (self.view, self._palette, self._inspector, *self._cards, self._checklist):
            part.refresh()

    def load(self, layout: Layout) -> None:
        editor, photo = self.editor, layout.photo
        self.view.drop_gesture()
        if not (editor.backdrop and editor.backdrop.is_of(layout)):
            image = image_of(self._desk.library, photo) if photo and photo.corners else None
            editor.backdrop = Backdrop(image, photo, Board(*layout.board)) if image and photo else None
        editor.load(layout)
        self._pick_corners(photo is not None and not photo.corners)

    def start_afresh(self) -> None:
        """Another table has been loaded."""
        self._rolling.forget()
        self.editor.select(None)
        self.editor.take_up(Tool.SELECT)
        self.view.fit()

    def _generate(self) -> None:
        editor = self.editor
        dialog = GenerateDialog(self._desk, editor.layout, lambda table: editor.replace_table(table, _("Generate")))
        dialog.open()
        dialog.offer()

    # The photo

    def _photo_button(self) -> QPushButton:
        control = button(_("Photo"), icon="camera")
        menu = QMenu(control)
        menu.addAction(_("Choose a photo…"), lambda: self.take_photo(ask_for_photos(self, self._desk)[:1]))
        again = menu.addAction(_("Set the corners again"), partial(self._pick_corners, True))
        remove = menu.addAction(_("Remove the photo"), self._remove_photo)

        def enable() -> None:
            again.setEnabled(self.editor.backdrop is not None)
            remove.setEnabled(self.editor.layout.photo is not None)

        menu.aboutToShow.connect(enable)
        control.setMenu(menu)
        return control

    def take_photo(self, paths: list[Path]) -> None:
        def attach(pictures: dict[Path, str]) -> None:
            self.editor.replace_table(with_picture(self.editor.layout, *pictures.values()), _("Add a photo"))

        take_in_photos(self._desk, paths, attach)

    def _pick_corners(self, is_wanted: bool) -> None:
        photo = self.editor.layout.photo if is_wanted else None
        image = image_of(self._desk.library, photo)
        if photo and image and photo != self._picking:
            self.corners.show_photo(image, photo.corners)
        self._picking = photo
        is_turning = self.currentIndex() != int(image is not None) and self.isVisible()
        self.setCurrentIndex(int(image is not None))
        self.setFocusProxy(self.corners if image else self.view)
        if is_turning:
            self.setFocus()
        self.tools.setEnabled(image is None)

    def _take_corners(self, corners: Points) -> None:
        layout = self.editor.layout
        assert layout.photo
        self.editor.replace_table(with_corners(layout, replace(layout.photo, corners=corners)), _("Set the corners"))

    def _remove_photo(self) -> None:
        self.editor.replace_table(with_picture(self.editor.layout, None), _("Remove the photo"))


def _hint(editor: Editor) -> str:
    if editor.proposal:
        return _("This is the table as the repair would leave it. Dashed lines show where pieces are now.")
    if editor.aim:
        aiming = _("Arrows move the cross-hairs: far with Ctrl, finely with Shift.")
        if editor.tool is Tool.MEASURE:
            return "\n".join((aiming, _("Space sets each end of the tape.")))
        return "\n".join((aiming, _("Space sets a point, Backspace takes it back, and Enter finishes.")))
    if editor.tool is Tool.MEASURE:
        return _("Drag to measure. The tape holds to outlines and edges; Shift keeps it square to the board.")
    if editor.tool is Tool.DRAW:
        return _(_DRAWING).format(kind=editor.kind_to_draw.label)
    if editor.backdrop and editor.tool is Tool.SELECT:
        return _(_TRACING)
    if editor.piece is None:
        return _("Click a piece to select it, or press Space. Drag the felt to pan, and turn the wheel to zoom.")
    if editor.tool is Tool.POINTS:
        return _(_POINTS)
    return _(_MOVING)
