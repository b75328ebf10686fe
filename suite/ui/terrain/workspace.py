"""The Terrain workspace: palette, table and checklist round one layout."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QToolButton

from suite.drawing.terrain.table import paint_plain_table
from suite.engine.documents import MAX_NAME_LENGTH
from suite.engine.text import N_, _, tidy
from suite.reports.terrain import table_pdf, table_png
from suite.store.library import Filed, Library
from suite.terrain.checks import check_layout
from suite.terrain.files import example_layouts, layout_text, parse_layout, read_layout
from suite.terrain.layout import Layout, Point
from suite.terrain.ruleset import DBA, Ruleset, rules_of, ruleset
from suite.terrain.verdict import verdict
from suite.ui.desk import Desk, Export
from suite.ui.shelves import LAYOUTS
from suite.ui.terrain.checklist import Checklist
from suite.ui.terrain.editor import Editor, Tool
from suite.ui.terrain.inspector import Inspector
from suite.ui.terrain.palette import Palette
from suite.ui.terrain.rules_dialog import RulesDialog
from suite.ui.terrain.view import TableView
from suite.ui.widgets import button, column, frame, label, scrolling, set_look, tool_button, tooltip
from suite.ui.workspace import DocumentWorkspace

_TOOLS = {
    Tool.SELECT: ("pointer", N_("Select"), N_("Select, move, turn and resize pieces (V)")),
    Tool.POINTS: ("points", N_("Points"), N_("Move, add and remove the points of a piece (P)")),
    Tool.DRAW: ("edit", N_("Draw"), N_("Draw an outline or a path of your own (D)")),
    Tool.MEASURE: ("tape", N_("Measure"), N_("Tape measure (M)")),
}


class TerrainWorkspace(DocumentWorkspace[Layout]):
    shelf = LAYOUTS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.editor = Editor(self._keep, self._refuse, self._refresh)
        self.view = TableView(self.editor)
        self._palette = Palette(self.editor, self.view)
        self._inspector, self._checklist = Inspector(self.editor), Checklist(self.editor, self.view)
        self._has_refused = False
        self._hint = label(role="muted", wrap=True)
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._hint.setFixedHeight(2 * self._hint.fontMetrics().lineSpacing() + 6)
        self._tool_buttons = {tool: self._tool_button(tool) for tool in Tool}
        self.tools.setSpacing(2)
        self.tools.addSpacing(16)
        left = scrolling(frame(column(self._palette, self._inspector, None, margin=8)))
        left.setMinimumWidth(290)
        middle = column(self.view, self._hint, spacing=0)
        self.set_body(
            self.splitter("terrain", (left, 300), (frame(middle), 0), (self._checklist, 300)),
            button(_("Fight a battle"), lambda: desk.battle_wanted.emit(self.item_id), "battle"),
        )
        self.setFocusProxy(self.view)

    def _tool_button(self, tool: Tool) -> QToolButton:
        icon, name, about = _TOOLS[tool]
        control = tool_button(icon, _(name), partial(self._take_up, tool))
        control.setText(_(name))
        control.setToolTip(tooltip(_(about)))
        control.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        control.setCheckable(True)
        self.tools.addWidget(control)
        return control

    def _take_up(self, tool: Tool) -> None:
        self.view.setFocus()
        self.view.drop_gesture()
        self.editor.take_up(tool)

    def _keep(self, layout: Layout, what: str, gesture: object) -> None:
        if self._has_refused:
            self._has_refused = False
            self.desk.message.emit(None)
        self.edit(layout, what, gesture)

    def _refuse(self, reason: str) -> None:
        self._has_refused = True
        self.desk.refuse(reason)

    def _refresh(self) -> None:
        for tool, control in self._tool_buttons.items():
            control.setChecked(tool is self.editor.tool)
        self._hint.setText(self.editor.flaw or _hint(self.editor))
        set_look(self._hint, "role", "error" if self.editor.flaw else "muted")
        for part in (self.view, self._palette, self._inspector, self._checklist):
            part.refresh()

    # The document

    def show_document(self, document: Layout) -> None:
        self.view.drop_gesture()
        self.editor.load(document)

    def open_item(self, item_id: int) -> None:
        is_another = item_id != self.item_id
        super().open_item(item_id)
        if is_another:
            self.editor.select(None)
            self.editor.take_up(Tool.SELECT)
            self.view.fit()

    def create_item(self) -> None:
        def lay(rules: Ruleset, board: Point) -> None:
            self.add(rules.empty_table(_("New table"), board))

        usual = ruleset(DBA)
        RulesDialog(self, (_("New table"), _("Create")), (usual, usual.empty_table("").board), lay).open()

    def renamed(self, document: Layout, name: str) -> Layout:
        return replace(document, name=name)

    @classmethod
    def filed(cls, document: Layout) -> Filed:
        rules = rules_of(document)
        summary = f"{rules.topographies[document.topography].label} · {verdict(check_layout(document, rules))}"
        return Filed(document.name, summary, layout_text(document))

    @classmethod
    def parse(cls, body: str) -> Layout:
        return parse_layout(body)

    @classmethod
    def read_file(cls, path: Path) -> Filed:
        layout = read_layout(path)
        return cls.filed(replace(layout, name=layout.name or tidy(path.stem)[:MAX_NAME_LENGTH] or _("New table")))

    @classmethod
    def examples(cls) -> Sequence[Filed]:
        return [cls.filed(replace(layout, name=_(layout.name))) for layout in example_layouts()]

    @classmethod
    def paint_thumbnail(cls, painter: QPainter, rect: QRectF, library: Library, item_id: int) -> None:
        paint_plain_table(painter, rect.adjusted(3, 3, -3, -3), cls.parse(library.body(item_id)))

    def exports(self) -> Sequence[Export]:
        rules = self.editor.rules
        return (
            Export(_("Layout file"), ".json", lambda: layout_text(self.document).encode()),
            Export(_("Picture"), ".png", lambda: table_png(self.document, rules)),
            Export(_("Page"), ".pdf", lambda: table_pdf(self.document, rules, self.desk.preferences.paper)),
        )


def _hint(editor: Editor) -> str:
    if editor.tool is Tool.MEASURE:
        return _("Drag to measure. The tape holds to outlines and edges; Shift keeps it square to the board.")
    if editor.tool is Tool.DRAW:
        return _(
            "Drawing: {kind} (pick another kind on the left).\n"
            "Drag freehand, or click each point and press Enter. Backspace takes a point back."
        ).format(kind=editor.kind_to_draw.label)
    if editor.piece is None:
        return _("Click a piece to select it, or press Space. Drag the felt to pan, and turn the wheel to zoom.")
    if editor.tool is Tool.POINTS:
        return _("Drag a point; with Shift its neighbours follow. Drag a + to add one. Del removes the chosen point.")
    return _(
        "Drag the piece or its handles; with Ctrl nothing snaps. Double-click to edit its points.\n"
        "Arrows move it, Ctrl+arrows resize it, R turns it. Shift takes finer steps, or turns it back."
    )
