"""The selected piece in figures, which can be typed."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QGridLayout, QLineEdit, QSizePolicy, QWidget

from suite.engine.documents import MAX_NAME_LENGTH
from suite.engine.text import _, tidy
from suite.terrain import editing, placing
from suite.terrain.geometry import Edge
from suite.terrain.layout import Feature, Kind
from suite.ui.terrain.editor import Editor, Tool
from suite.ui.terrain.figures import FigureField
from suite.ui.widgets import ComboBox, button, column, frame, ignore_passing_wheel, label, row, tool_button


class Inspector(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._kinds: list[Kind] = []
        self._name = QLineEdit(maxLength=MAX_NAME_LENGTH)
        self._name.setAccessibleName(_("Name of the piece"))
        self._name.editingFinished.connect(self._rename)
        self._kind, self._edge = ComboBox(), ComboBox()
        for combo, name, chosen in ((self._kind, _("Kind"), self._change_kind), (self._edge, _("Edge"), self._reseat)):
            combo.setAccessibleName(name)
            combo.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            combo.activated.connect(chosen)
            ignore_passing_wheel(combo)
        self._edge.addItems([edge.label for edge in Edge])
        self._x = FigureField(_("X"), _("From the west edge"), lambda cm: self._place(cm, None))
        self._y = FigureField(_("Y"), _("From the south edge"), lambda cm: self._place(None, cm))
        self._length = FigureField(
            _("Length"), _("The long side; of a road or river, from end to end"), lambda cm: self._resize(cm, None)
        )
        self._width = FigureField(_("Width"), _("The short side"), lambda cm: self._resize(None, cm))
        self._angle = FigureField(_("Angle"), _("Anticlockwise from east"), self._turn)
        self._lay_out()

    def _lay_out(self) -> None:
        editor, grid = self._editor, QGridLayout()
        grid.setHorizontalSpacing(6)
        grid.setVerticalSpacing(1)
        fields: list[QWidget] = [self._kind, self._angle, self._edge, self._length, self._width, self._x, self._y]
        cells = (0, 0), (0, 1), (0, 1), (2, 0), (2, 1), (4, 0), (4, 1)
        self._labels = {field: label(field.accessibleName(), "muted") for field in fields}
        for field, (line, across) in zip(fields, cells, strict=True):
            grid.addWidget(self._labels[field], line, across)
            grid.addWidget(field, line + 1, across)
            grid.setColumnStretch(across, 4 if across else 5)  # the kinds have long names
        self._point_name = label(role="strong")
        self._point_tools = frame(
            row(self._point_name, None, button(_("Add"), editor.add_point), button(_("Remove"), editor.remove_point))
        )
        self._lock = tool_button("lock", _("Lock, so that a repair leaves it alone (L)"), editor.toggle_lock)
        self._lock.setCheckable(True)
        top = row(
            self._name,
            self._lock,
            tool_button("copy", _("Duplicate (Ctrl+D)"), editor.duplicate),
            tool_button("delete", _("Delete (Del)"), editor.delete),
            spacing=2,
        )
        self._card = frame(column(top, grid, self._point_tools, margin=7, spacing=5), "card")
        self._invitation = label(_("Click a piece on the table to type its exact size and place."), "muted", wrap=True)
        self.setLayout(column(self._card, self._invitation))

    def refresh(self) -> None:
        editor, piece = self._editor, self._editor.piece
        self._card.setVisible(piece is not None)
        self._invitation.setVisible(piece is None and editor.tool is Tool.SELECT and bool(editor.layout.features))
        if piece is None:
            return
        if not self._name.isModified() and self._name.text() != piece.name:
            self._name.setText(piece.name)
            self._name.setCursorPosition(0)
        kinds = [
            kind for kind in dict.fromkeys((*editor.rules.pieces, piece.kind)) if kind.is_strip == piece.kind.is_strip
        ]
        if kinds != self._kinds:
            self._kinds = kinds
            self._kind.clear()
            for kind in kinds:
                self._kind.addItem(kind.label, kind.value)
        self._kind.setCurrentIndex(self._kind.findData(piece.kind.value))
        self._lock.setChecked(piece.locked)
        is_coast = piece.kind is Kind.WATERWAY
        for field, is_shown in ((self._edge, is_coast), (self._angle, not is_coast)):
            field.setVisible(is_shown)
            self._labels[field].setVisible(is_shown)
        if is_coast:
            self._edge.setCurrentIndex(list(Edge).index(editor.board.edge_behind(piece.points)))
        box = editing.frame(piece, editor.board)
        x, y = box.centre if editor.point is None else piece.points[editor.point]
        self._x.show_length(x)
        self._y.show_length(y)
        self._length.show_length(box.length, editing.SMALLEST_SIDE)
        self._width.show_length(box.width, editing.SMALLEST_SIDE)
        self._angle.show_angle(box.angle)
        self._point_tools.setVisible(editor.point is not None)
        if editor.point is not None:
            text = _("Point {number} of {count}")
            self._point_name.setText(text.format(number=editor.point + 1, count=len(piece.points)))

    def _change(self, what: str, change: Callable[[Feature], Feature], field: QWidget | None = None) -> None:
        """Steps of one field's arrows undo as one."""
        if piece := self._editor.piece:
            self._editor.put(change(piece), piece, what, field and (field, piece.id, self._editor.point))

    def _rename(self) -> None:
        if self._name.isModified():
            self._name.setModified(False)
            name = tidy(self._name.text())
            self._change(_("Rename {piece}"), lambda old: replace(old, id=name) if name not in ("", old.name) else old)

    def _change_kind(self) -> None:
        kind = Kind(self._kind.currentData())
        self._change(_("Change the kind of {piece}"), lambda piece: editing.as_kind(piece, kind, self._editor.layout))

    def _reseat(self, index: int) -> None:
        self._change(_("Move {piece}"), lambda piece: editing.along_edge(piece, list(Edge)[index], self._editor.board))

    def _place(self, x: float | None, y: float | None) -> None:
        editor = self._editor

        def change(piece: Feature) -> Feature:
            old = editing.frame(piece, editor.board).centre if editor.point is None else piece.points[editor.point]
            new = old[0] if x is None else x, old[1] if y is None else y
            if editor.point is not None:
                return editing.with_point_at(piece, editor.point, new)
            return editing.moved(piece, new[0] - old[0], new[1] - old[1])

        what = _("Move {piece}") if editor.point is None else _("Move a point")
        self._change(what, change, self._y if x is None else self._x)

    def _resize(self, length: float | None, width: float | None) -> None:
        def change(piece: Feature) -> Feature:
            box = editing.frame(piece, self._editor.board)
            return editing.resized(piece, length or box.length, width or box.width, self._editor.board)

        self._change(_("Resize {piece}"), change, self._length if length else self._width)

    def _turn(self, degrees: float) -> None:
        def change(piece: Feature) -> Feature:
            # A rectangle is the same after half a turn, so go the short way round.
            by = (degrees - editing.frame(piece, self._editor.board).angle + 90) % 180 - 90
            return placing.swung(piece, by, self._editor.layout)

        self._change(_("Turn {piece}"), change, self._angle)
