"""The tools, each with a small picture of what it draws."""

from functools import cache, partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QIcon, QPainter, QPainterPath
from PySide6.QtWidgets import QGridLayout, QToolButton, QWidget

from suite.campaign.design.parts import Layer
from suite.campaign.map import LINES, CampaignMap, Decoration, Ornament, Path, Zone
from suite.drawing.campaign_map import paint_map
from suite.drawing.style import fit
from suite.engine.text import _
from suite.ui.campaign_editor.editor import Editor
from suite.ui.campaign_editor.tools import GROUPS, SELECT, Tool
from suite.ui.icons import painted
from suite.ui.widgets import button, column, label, tool_button, tooltip

_COLUMNS, _SIDE = 3, 16
_BLOB = ((3.0, 9.0), (4.0, 4.0), (8.0, 3.0), (10.0, 5.5), (13.5, 6.0), (12.5, 12.0), (8.0, 11.5), (5.0, 13.0))
_SIZES = {
    Ornament.RIVER: 2,
    Ornament.FRONTIER: 3.5,
    Ornament.COMPASS: 13,
    Ornament.HILLS: 30,
    Ornament.GALLEY: 15,
    Ornament.KEY: 44,
    Ornament.SCALE: 8,
}
_SIZES |= {Ornament.TITLE: 11, Ornament.LAND_NAME: 7, Ornament.SEA_NAME: 7, Ornament.TOWER: 11}
_PLACES = {Ornament.KEY: (1.5, 2.0), Ornament.SCALE: (2.0, 10.0), Ornament.COMPASS: (8.0, 9.0)}


def _sample(tool: Tool) -> CampaignMap:
    kind, sheet = tool.ornament, partial(CampaignMap, zones=(), paths=(), size=(_SIDE + 20, _SIDE + 20), inland=True)
    if tool.layer is Layer.ZONES:
        return sheet(zones=(Zone("", "", 8, 8, tool.red, 2),))
    if tool.layer is Layer.PATHS:
        return sheet(
            zones=(Zone("a", "", -5, 21, False), Zone("b", "", 21, -5, False)), paths=(Path(("a", "b"), tool.going),)
        )
    if tool.layer is not Layer.DECORATIONS:
        return sheet(land=(_BLOB,), inland=False) if tool.layer is Layer.LAND else sheet(waters=(_BLOB,))
    points = (
        ((-2.0, 4.0), (6.0, 6.0), (10.0, 11.0), (18.0, 12.0)) if kind in LINES else (_PLACES.get(kind, (8.0, 8.0)),)
    )
    text = {Ornament.TITLE: "A", Ornament.LAND_NAME: "AB", Ornament.SEA_NAME: "AB"}.get(kind, "")
    is_at_sea = kind in (Ornament.SEA_NAME, Ornament.GALLEY)
    return sheet(decorations=(Decoration(kind, points, _SIZES.get(kind, 14), text),), inland=not is_at_sea)


@cache
def _swatch(tool: Tool) -> QIcon:
    def paint(painter: QPainter, rect: QRectF) -> None:
        card = QPainterPath()
        card.addRoundedRect(rect, 10, 10)
        painter.setClipPath(card)
        fit(painter, QRectF(0.3, 0.3, _SIDE - 0.6, _SIDE - 0.6), rect)
        paint_map(painter, _sample(tool))

    return QIcon(painted(paint))


class Palette(QWidget):
    def __init__(self, editor: Editor, board: QWidget) -> None:
        super().__init__()
        self._editor, self._board = editor, board
        self._buttons: dict[Tool, QToolButton] = {}
        groups = column(margin=8, spacing=5)
        for title, tools in GROUPS.items():
            grid = QGridLayout()
            grid.setSpacing(1)
            for place, tool in enumerate(tools):
                grid.addWidget(self._button(tool), *divmod(place, _COLUMNS))
            groups.addWidget(label(_(title), "section", wrap=True))
            groups.addLayout(grid)
        groups.addWidget(button(_("The sheet"), self._show_sheet))
        groups.addStretch(1)
        self.setLayout(groups)

    def _button(self, tool: Tool) -> QToolButton:
        self._buttons[tool] = choice = tool_button("pointer", _(tool.name), partial(self._take_up, tool))
        if tool != SELECT:
            choice.setProperty("themed_icon", None)
            choice.setIcon(_swatch(tool))
        if tool.key:
            choice.setToolTip(tooltip(f"{_(tool.name)} ({tool.key})"))
        choice.setIconSize(QSize(34, 34))
        choice.setStyleSheet("QToolButton { padding: 1px; }")
        choice.setCheckable(True)
        return choice

    def _take_up(self, tool: Tool) -> None:
        self._editor.take_up(tool)
        self._board.setFocus()

    def _show_sheet(self) -> None:
        self._editor.select(None)
        self._take_up(SELECT)

    def refresh(self) -> None:
        for tool, choice in self._buttons.items():
            choice.setChecked(tool == self._editor.tool)
