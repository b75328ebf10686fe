"""One class for each thing that a press, a drag and a release can do. Each builds a scenario, and changes nothing."""

import math
from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF

from suite.drawing.hex_scenario import placing
from suite.engine.hexes import Hex, Land, hex_under
from suite.engine.text import _
from suite.hexes import editing, lines
from suite.hexes.editing import Line, Which
from suite.hexes.lines import Spot
from suite.hexes.model import HexScenario, Tracing, Unit
from suite.hexes.reading import FARTHEST
from suite.ui.hexes.editor import Editor, Job, Troops

GRIPS = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))  # the corners of a picture, before it is placed


class Gesture:
    what = ""  # its name for Undo

    def __init__(self, editor: Editor, spot: Spot, is_erasing: bool) -> None:
        self.editor, self.start, self.is_erasing = editor, spot, is_erasing
        self.before = self.scenario = editor.scenario
        self.place: Hex = hex_under(*spot)  # where it is now; then what it leaves selected
        self.unit: Which | None = None
        self.begin()

    def begin(self) -> None:
        pass

    def move(self, spot: Spot) -> None:
        if (place := hex_under(*spot)) != self.place and place in self.before.map:
            self.enter(place)
            self.place = place

    def enter(self, place: Hex) -> None:
        pass

    def finish(self) -> None:
        self.editor.place, self.editor.unit = self.place, self.unit
        self.editor.edit(self.scenario, self.what, None)


class _Paint(Gesture):
    def begin(self) -> None:
        self.what = _("Paint terrain")
        self.enter(self.place)

    def enter(self, place: Hex) -> None:
        assert isinstance(self.editor.tool, Land)
        land = Land.CLEAR if self.is_erasing else self.editor.tool
        self.scenario = editing.painted(self.scenario, lines.hexes_between(self.place, place), land)


class _Erase(Gesture):
    def begin(self) -> None:
        self.what, self._done = _("Erase"), set[Hex]()
        self.enter(self.place)

    def enter(self, place: Hex) -> None:
        for each in set(lines.hexes_between(self.place, place)) - self._done:
            self.scenario = editing.erased(self.scenario, each)
            self._done.add(each)


class _Draw(Gesture):
    """A drag draws a line. A click puts one on the nearest side of the hex, or takes it off."""

    line: Line

    def begin(self) -> None:
        self.what, self._is_drag = _("Erase") if self.is_erasing else _("Draw a line"), False

    def move(self, spot: Spot) -> None:
        self._is_drag |= math.dist(spot, self.start) > 0.3
        if self._is_drag:
            self.scenario = self.drawn(spot)

    def drawn(self, spot: Spot) -> HexScenario:
        raise NotImplementedError

    def finish(self) -> None:
        if not self._is_drag:
            edge = lines.edge_near(self.start)
            is_wanted = not (self.is_erasing or editing.has_line(self.before.map, self.line, edge))
            self.scenario = editing.lined(self.before, self.line, [edge], is_wanted)
        super().finish()


class _Road(_Draw):
    line = Line.ROAD

    def begin(self) -> None:
        super().begin()
        self._way = [self.place]

    def drawn(self, spot: Spot) -> HexScenario:
        """It passes only through hexes that the pointer goes well into, and going back takes it up again."""
        if math.dist(spot, (place := hex_under(*spot)).centre) < 0.45:
            for each in lines.hexes_between(self._way[-1], place)[1:]:
                self._way[-1:] = [] if self._way[-2:-1] == [each] else [self._way[-1], each]
        self.place = self._way[-1] if self._way[-1] in self.before.map else self.place
        return editing.lined(self.before, self.line, lines.road_along(self._way), not self.is_erasing)


class _Stream(_Draw):
    line = Line.STREAM

    def begin(self) -> None:
        super().begin()
        self._corner, self._edges = lines.corner_near(self.start), list[tuple[Hex, Hex]]()

    def drawn(self, spot: Spot) -> HexScenario:
        if math.dist(spot, lines.middle(corner := lines.corner_near(spot))) < 0.36:
            for edge in lines.stream_along((self._corner, corner)):
                self._edges = self._edges[:-1] if self._edges[-1:] == [edge] else [*self._edges, edge]
            self._corner = corner
        return editing.lined(self.before, self.line, self._edges, not self.is_erasing)


class _Rampart(_Draw):
    line = Line.RAMPART

    def drawn(self, spot: Spot) -> HexScenario:
        """On the side of the line that the pointer first comes by."""
        scenario = self.scenario
        for each in (self.start, spot):
            edge = lines.edge_near(each)
            is_faced = not self.is_erasing and editing.has_line(scenario.map, self.line, (edge[1], edge[0]))
            if math.dist(each, lines.middle(edge)) < 0.22 and not is_faced:
                scenario = editing.lined(scenario, self.line, [edge], not self.is_erasing)
        return scenario


class _Carry(Gesture):
    """The selected unit, or else the hex's objectives and label."""

    def begin(self) -> None:
        self.what = _("Move on the map")
        self.editor.select(self.place, self.editor.unit)
        self.unit = self.editor.unit

    def enter(self, place: Hex) -> None:
        if self.unit:
            unit = replace(editing.unit_of(self.scenario, self.unit), at=place)
            self.scenario = editing.with_unit(self.scenario, self.unit, unit)
        else:
            self.scenario = editing.marks_moved(self.before, hex_under(*self.start), place)


class _Muster(_Carry):
    def begin(self) -> None:
        editor, tool = self.editor, self.editor.tool
        assert isinstance(tool, Troops)
        self.what, self.unit = _("Place a unit"), Which(editor.side_id, len(editor.side.units))
        values = self.before.game.unit_defaults(tool.type)
        unit = Unit(tool.type, self.place, "", editor.corps, editor.arrives, values)
        self.scenario = editing.with_unit(self.before, self.unit, unit)


class _Dismiss(Gesture):
    def begin(self) -> None:
        self.what, here = _("Remove a unit"), editing.units_at(self.before, self.place)
        if here:
            chosen = self.editor.unit
            self.scenario = editing.with_unit(self.before, chosen if chosen and chosen in here else here[0], None)


class _Aim(Gesture):
    def begin(self) -> None:
        self.what, side = _("Change an objective"), self.editor.side
        goes = self.is_erasing or editing.objective_at(side, self.place)
        self.scenario = editing.with_objective(self.before, side.id, self.place, None if goes else {})


class _Name(Gesture):
    def finish(self) -> None:
        if self.is_erasing:
            self.what, self.scenario = _("Erase"), editing.labelled(self.before, self.place, "")
        super().finish()
        if not self.is_erasing:
            self.editor.naming_wanted.emit()


def fitted(tracing: Tracing, centre: QPointF, size: tuple[float, float]) -> Tracing:
    x, y = (round(min(max(each, -FARTHEST), FARTHEST), 2) for each in (centre.x(), centre.y()))
    width, height = (round(min(max(each, 1), FARTHEST), 2) for each in size)
    return replace(tracing, centre=(x, y), size=(width, height))


class FitPicture(Gesture):
    """A corner stretches it from the opposite one, and anywhere else slides it."""

    def __init__(self, editor: Editor, spot: Spot, reach: float) -> None:
        super().__init__(editor, spot, False)
        assert self.before.picture
        self.what, self._tracing = _("Fit the picture"), self.before.picture
        placed = placing(self._tracing)
        self._grip = next((e for e in GRIPS if QLineF(placed.map(QPointF(*e)), QPointF(*spot)).length() < reach), None)

    def move(self, spot: Spot) -> None:
        tracing, placed = self._tracing, placing(self._tracing)
        centre, size = QPointF(*tracing.centre) + QPointF(*spot) - QPointF(*self.start), tracing.size
        if self._grip:
            (x, y), now = self._grip, placed.inverted()[0].map(QPointF(*spot))
            across, down = max(2 * x * (now.x() + x), 1 / size[0]), max(2 * y * (now.y() + y), 1 / size[1])
            centre, size = placed.map(QPointF(x * (across - 1), y * (down - 1))), (size[0] * across, size[1] * down)
        self.scenario = replace(self.before, picture=fitted(tracing, centre, size))

    def finish(self) -> None:
        self.editor.edit(self.scenario, self.what, None)


_BY_TOOL: dict[object, type[Gesture]] = {
    Job.ERASE: _Erase,
    Job.LABEL: _Name,
    Job.OBJECTIVE: _Aim,
    Line.ROAD: _Road,
    Line.STREAM: _Stream,
    Line.RAMPART: _Rampart,
}


def gesture_at(editor: Editor, spot: Spot, is_erasing: bool = False) -> Gesture | None:
    """What the tool in hand would begin there. None if there is nothing for it to work on."""
    tool, place = editor.tool, hex_under(*spot)
    if tool is Job.PICTURE or (place not in editor.scenario.map and tool not in (Line.ROAD, Line.STREAM)):
        return None
    if isinstance(tool, Land):
        return _Paint(editor, spot, is_erasing)
    if isinstance(tool, Troops):
        return (_Dismiss if is_erasing else _Muster)(editor, spot, is_erasing)
    if tool is not Job.SELECT:
        return _BY_TOOL[tool](editor, spot, is_erasing)
    if editing.units_at(editor.scenario, place):
        return (_Dismiss if is_erasing else _Carry)(editor, spot, is_erasing)
    if is_erasing:
        return _Erase(editor, spot, is_erasing)
    return _Carry(editor, spot, is_erasing) if editing.has_marks(editor.scenario, place) else None
