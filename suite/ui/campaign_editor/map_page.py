"""The map's page: the tools, the board, and the fields of what is selected."""

from PySide6.QtWidgets import QLineEdit, QWidget

from suite.campaign.design.addresses import Address
from suite.campaign.design.parts import Layer, Part
from suite.engine.text import _
from suite.ui.campaign_editor.editor import Editor
from suite.ui.campaign_editor.inspector import Inspector
from suite.ui.campaign_editor.palette import Palette
from suite.ui.campaign_editor.tools import RED_ZONE, SELECT, part_name
from suite.ui.campaign_editor.view import MapBoard
from suite.ui.parts import ShortLabel
from suite.ui.widgets import column, frame, row, scrolling


class MapPage(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self.board, self.inspector = MapBoard(editor), Inspector(editor)
        self._palette, self._advice = Palette(editor, self.board), ShortLabel(role="muted")
        tools = scrolling(self._palette)
        tools.setFixedWidth(self._palette.minimumSizeHint().width() + 12)
        middle = column(frame(row(self._advice, margin=6), "bar"), self.board, spacing=0)
        self.setLayout(row(tools, middle, spacing=0))
        self.board.name_wanted.connect(self._ask_for_name)

    def refresh(self) -> None:
        editor = self._editor
        subject = part_name(editor.chart, editor.part) if editor.part and editor.tool == SELECT else _(editor.tool.name)
        advice = editor.tool.advice
        if editor.tool in (SELECT, RED_ZONE) and not (editor.chart.zones or editor.part):
            advice = _("Put down a red zone for each town, then join the towns with roads.")
        self._advice.show_text(f"{subject} · {advice}")
        self.board.setAccessibleDescription(self._advice.text())
        for each in (self._palette, self.board, self.inspector):
            each.refresh()

    def _ask_for_name(self) -> None:
        """Enter goes back to the map."""
        self.inspector.ask_for_name()
        if isinstance(field := self.inspector.focusWidget(), QLineEdit):
            field.returnPressed.connect(self.board.setFocus)

    def point_at(self, address: Address) -> None:
        self._editor.take_up(SELECT)
        match address:
            case ("map", str(layer), int(place), *field):
                self._editor.select(Part(Layer(layer), place))
                self.board.fit()
                self.board.setFocus()
                if field:
                    self.inspector.point_at(address)
            case _:
                self._editor.select(None)
                self.board.setFocus()
