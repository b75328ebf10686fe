"""The box of ready-made pieces, sorted by what the topography asks for."""

import math
from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QMouseEvent, QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QComboBox, QGridLayout, QSizePolicy, QWidget

from suite.drawing.style import fit, saved
from suite.drawing.terrain.board import felt_colour
from suite.drawing.terrain.coats import board_rect
from suite.drawing.terrain.pieces import paint_feature
from suite.engine.text import NOTATION, _, length
from suite.terrain.checks.choice import set_names
from suite.terrain.checks.wording import so_many
from suite.terrain.geometry import Board
from suite.terrain.layout import Kind
from suite.terrain.pieces import Pattern, patterns, sample
from suite.terrain.ruleset import Ruleset, Topography
from suite.ui.terrain.editor import Editor, Tool
from suite.ui.terrain.view import TableView
from suite.ui.widgets import ComboBox, ToolButton, button, caption, column, ignore_passing_wheel, label, row, tooltip

_SWATCH = QSize(54, 36)
_COLUMNS = 4
_TILE_WIDTH = 64  # at least


@cache
def _swatch(kind: Kind, topography: str) -> QIcon:
    pixmap = QPixmap(_SWATCH * 3)
    pixmap.fill(Qt.GlobalColor.transparent)
    board, card = Board(10.5, 7), QPainterPath()
    card.addRoundedRect(board_rect(board), 0.8, 0.8)
    with QPainter(pixmap) as painter, saved(painter):
        fit(painter, board_rect(board), QRectF(pixmap.rect()))
        painter.fillPath(card, felt_colour(topography))
        painter.setClipPath(card)
        paint_feature(painter, sample(kind, board), board)
    return QIcon(pixmap)


def _greyed(swatch: QIcon) -> QIcon:
    """Half clear as well, or it would be the brightest thing in the dark theme."""
    pixmap = QPixmap(_SWATCH * 3)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setOpacity(0.55)
        swatch.paint(painter, pixmap.rect(), mode=QIcon.Mode.Disabled)
    return QIcon(pixmap)


class _Tile(ToolButton):
    """A click lays the piece in free ground; a drag carries it to the table."""

    def __init__(self, kind: Kind, palette: "Palette") -> None:
        super().__init__(palette)
        self.kind, self._palette = kind, palette
        self._pressed_at: QPoint | None = None
        self._is_carrying = False
        self.setAccessibleName(kind.label)
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.setIconSize(_SWATCH)
        self.setStyleSheet("QToolButton { font-size: 11px; padding: 1px 0 0 0; }")
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: palette.choose(kind))
        self.ensurePolished()
        is_long = self.fontMetrics().horizontalAdvance(kind.label) > _TILE_WIDTH
        self.setText(caption(kind.label.replace(" ", "\n", is_long)))
        self.setMinimumWidth(self.fontMetrics().size(0, self.text()).width() + 4)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = event.position().toPoint()
            self._palette.view.setFocus()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        view = self._palette.view
        if (
            self._pressed_at is not None
            and not self._is_carrying
            and not self.rect().contains(event.position().toPoint())
        ):
            self._is_carrying = True
            self.setDown(False)
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            view.pick_up(self._palette.pattern(self.kind), event)
        if self._is_carrying:
            view.carry(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            was_carrying, self._is_carrying, self._pressed_at = self._is_carrying, False, None
            self.unsetCursor()
            if was_carrying:
                self._palette.view.let_go(event)
        super().mouseReleaseEvent(event)


class Palette(QWidget):
    def __init__(self, editor: Editor, view: TableView) -> None:
        super().__init__()
        self._editor, self.view = editor, view
        self._sorted_for: object = None
        self._topography, self._size = _combo(_("Topography")), _combo(_("Size of new pieces"))
        self._topography.activated.connect(lambda: editor.choose_topography(self._topography.currentData()))
        self._size.addItems([_("Medium size"), _("Small size"), _("Large size")])
        self._size.activated.connect(self.refresh)
        self._standard_board = button(_("Use the standard board"), editor.use_standard_board)
        self._tiles = {kind: _Tile(kind, self) for kind in Kind}
        self._headings = [label(role="section") for _heading in range(4)]
        for heading in self._headings:  # or a long one would widen its column, and squeeze the tiles of the others
            heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            heading.setWordWrap(True)
        self._grid = QGridLayout()
        self._grid.setSpacing(1)
        for index in range(_COLUMNS):
            self._grid.setColumnStretch(index, 1)
        choices = row(
            column(label(_("Topography"), "section"), self._topography, spacing=2),
            column(label(_("New pieces"), "section"), self._size, spacing=2),
        )
        self.setLayout(column(choices, self._standard_board, self._grid, spacing=6))

    def pattern(self, kind: Kind) -> Pattern:
        return patterns(kind)[self._size.currentIndex()].suited(self._editor.rules, self._editor.board)

    def choose(self, kind: Kind) -> None:
        if self._editor.tool is Tool.DRAW or self._editor.backdrop:
            self.view.setFocus()
            self.view.drop_gesture()
            self._editor.take_up(Tool.DRAW, kind)
        else:
            self._editor.add(self.pattern(kind))

    def refresh(self) -> None:
        editor = self._editor
        for kind, tile in self._tiles.items():
            tile.setChecked(editor.tool is Tool.DRAW and kind is editor.kind_to_draw)
        self._standard_board.setVisible(editor.layout.board != editor.rules.nearest_board(editor.layout.board))
        sorted_for = editor.rules, editor.board, editor.layout.topography, self._size.currentIndex(), NOTATION.inches
        if sorted_for != self._sorted_for:
            self._sorted_for = sorted_for
            self._topography.clear()
            for id, topography in editor.rules.topographies.items():
                self._topography.addItem(topography.label, id)
            self._sort()
        self._topography.setCurrentIndex(self._topography.findData(editor.layout.topography))

    def _sort(self) -> None:
        rules, id = self._editor.rules, self._editor.layout.topography
        topography = rules.topographies[id]
        while self._grid.takeAt(0) is not None:
            pass
        for widget in (*self._headings, *self._tiles.values()):
            widget.hide()
        others = [kind for kind in rules.pieces if not topography.allows(kind) and kind is not Kind.CAMP]
        if rules.has("choice"):
            self._sort_by_role(rules, topography, others)
        else:
            others = []
            self._place(0, _("Any piece may be laid"), rules.pieces, 0)
        for kind in rules.pieces:
            tile, icon = self._tiles[kind], _swatch(kind, id)
            tile.setIcon(_greyed(icon) if kind in others else icon)
            tile.setToolTip(tooltip(self._about(kind, topography)))

    def _sort_by_role(self, rules: Ruleset, topography: Topography, others: Sequence[Kind]) -> None:
        def members(families: Sequence[Kind]) -> list[Kind]:
            return [kind for family in families for kind in rules.pieces if kind.family is family]

        limits = rules.limits
        compulsory = _("Compulsory: {needed}").format(
            needed=so_many(limits.least_compulsory, rules.most_compulsory(topography))
        )
        if topography.sets:
            compulsory = set_names(topography)
        optional = _("Optional: {needed}").format(needed=so_many(limits.least_optional, limits.most_optional))
        self._place(0, _("Any table"), [Kind.CAMP], 0, _COLUMNS - 1, 1)
        line = self._place(1, compulsory, members(topography.compulsory), 0, 0, _COLUMNS - 1)
        line = self._place(
            2, optional, members([k for k in topography.optional if k not in topography.compulsory]), line
        )
        self._place(3, _("Not allowed in {topography}").format(topography=topography.label), others, line)

    def _place(
        self, group: int, title: str, kinds: Sequence[Kind], line: int, first: int = 0, columns: int = _COLUMNS
    ) -> int:
        """Returns the next free line of the grid."""
        heading = self._headings[group]
        heading.setText(title)
        self._grid.addWidget(heading, line, first, 1, columns)
        heading.setVisible(bool(kinds))
        for index, kind in enumerate(kinds):
            self._grid.addWidget(
                self._tiles[kind], line + 1 + index // columns, first + index % columns, Qt.AlignmentFlag.AlignTop
            )
            self._tiles[kind].show()
        return line + 1 + math.ceil(len(kinds) / columns)

    def _about(self, kind: Kind, topography: Topography) -> str:
        pattern = self.pattern(kind)
        lines = [
            _("{kind}, {length} by {width}. Click it, or drag it to the table.").format(
                kind=kind.label, length=length(pattern.length), width=length(pattern.width)
            )
        ]
        if kind is Kind.BUA:
            lines.append(_("A built-up area: a walled town or city."))
        rules = self._editor.rules
        if not rules.has("choice"):
            return "\n".join(lines)
        if kind in rules.kinds.bad_going | rules.kinds.rough_going:
            lines.append(_("Bad going.") if kind in rules.kinds.bad_going else _("Rough going."))
        if kind in topography.compulsory and kind in topography.optional:
            lines.append(_("Counts as compulsory or as optional."))
        rivals = (other for pair in topography.not_both if kind in pair for other in pair if other is not kind)
        return "\n".join(lines + [_("Not together with {kind}.").format(kind=other.label) for other in rivals])


def _combo(name: str) -> QComboBox:
    combo = ComboBox()
    combo.setAccessibleName(name)
    ignore_passing_wheel(combo)
    return combo
