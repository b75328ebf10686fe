"""One class for each thing that the hand does on the map. None changes the design until it is over."""

import math
from dataclasses import dataclass
from functools import partial

import shapely

from suite.campaign.design import mapping
from suite.campaign.design.parts import OUTLINES, Layer, Part, moved
from suite.campaign.map import NAMES, CampaignMap, Point, Zone
from suite.engine.text import _
from suite.ui.campaign_editor.editor import Editor
from suite.ui.campaign_editor.picking import handle_at, part_at, zone_at
from suite.ui.campaign_editor.tools import SELECT

_REACH, _SLIP, _DRAG = 7, 3, 12  # pixels


@dataclass(frozen=True)
class Hand:
    at: Point
    dot: float  # one pixel, in the map's units

    @property
    def reach(self) -> float:
        return _REACH * self.dot


class Gesture:
    def __init__(self, editor: Editor, hand: Hand) -> None:
        self.editor, self.tool, self.start = editor, editor.tool, hand.at
        self.is_over = False
        self.draft: CampaignMap = editor.chart  # the map as it would be
        self.trail: list[Point] = []  # a line that is being drawn

    def press(self, hand: Hand) -> None:
        """A later click."""

    def move(self, hand: Hand) -> None:
        """With or without the button held."""

    def release(self, hand: Hand) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        """Enter, or a double click."""

    def take_back(self) -> None:
        self.is_over = True


class Move(Gesture):
    def __init__(self, editor: Editor, hand: Hand, part: Part, handle: int | None) -> None:
        super().__init__(editor, hand)
        self._part, self._handle = part, handle

    def move(self, hand: Hand) -> None:
        if self.draft is not self.editor.chart or math.dist(self.start, hand.at) > _SLIP * hand.dot:
            by = hand.at[0] - self.start[0], hand.at[1] - self.start[1]
            self.draft = moved(self.editor.chart, self._part, by, self._handle)

    def release(self, hand: Hand) -> None:
        self.move(hand)
        self.is_over = True
        self.editor.redraw(self.draft, _("Move on the map"))


class Place(Gesture):
    def release(self, hand: Hand) -> None:
        editor, tool, self.is_over = self.editor, self.tool, True
        if tool.layer is Layer.DECORATIONS:
            editor.add(partial(mapping.add_decoration, kind=tool.ornament, points=[hand.at]), _(tool.name))
            editor.take_up(SELECT)
        elif zone := zone_at(editor.chart, hand.at, 0):
            editor.select(editor.zone_part(zone.id))
        else:
            editor.add(partial(mapping.add_zone, at=hand.at, red=tool.red), _(tool.name))

    @property
    def wants_a_name(self) -> bool:
        return self.tool.layer is Layer.ZONES or self.tool.ornament in NAMES


class _Drawing(Gesture):
    """Click after click; the line to the pointer follows the last."""

    def __init__(self, editor: Editor, hand: Hand, first: Point) -> None:
        super().__init__(editor, hand)
        self.points, self.trail = [first], [first, hand.at]

    def move(self, hand: Hand) -> None:
        self.trail = [*self.points, hand.at]

    def take_back(self) -> None:
        self.points.pop()
        self.trail, self.is_over = [*self.points, self.trail[-1]], not self.points


class Link(_Drawing):
    """From zone to zone, by a drag or by clicks."""

    def __init__(self, editor: Editor, hand: Hand, zone: Zone) -> None:
        super().__init__(editor, hand, (zone.x, zone.y))
        self._first = zone

    def release(self, hand: Hand) -> None:
        zone = zone_at(self.editor.chart, hand.at, hand.reach)
        if zone is None:
            self.points.append(hand.at)
        elif zone != self._first:
            self.is_over, ends = True, (self._first.id, zone.id)
            self.editor.add(
                lambda chart: mapping.add_path(chart, *ends, self.tool.going, self.points[1:]), _(self.tool.name)
            )


class Trace(_Drawing):
    """A line or an outline: freehand in one drag, or by clicks."""

    def __init__(self, editor: Editor, hand: Hand) -> None:
        super().__init__(editor, hand, hand.at)
        self._stroke: list[Point] | None = [hand.at]  # while the button is first held
        self._is_outline = self.tool.layer in OUTLINES

    def press(self, hand: Hand) -> None:
        if self._is_outline and len(self.points) > 2 and math.dist(hand.at, self.points[0]) < hand.reach:
            self.finish()
        elif math.dist(hand.at, self.points[-1]) > _SLIP * hand.dot:
            self.points.append(hand.at)

    def move(self, hand: Hand) -> None:
        if self._stroke is None:
            super().move(hand)
        else:
            self.trail = self._stroke = [*self._stroke, hand.at]

    def release(self, hand: Hand) -> None:
        stroke, self._stroke = self._stroke, None
        if stroke and (line := shapely.LineString([*stroke, hand.at])).length > _DRAG * hand.dot:
            tolerance = hand.dot * (1 if self._is_outline else 2.5)
            self.points = [(x, y) for x, y in shapely.get_coordinates(line.simplify(tolerance)).tolist()]
            self.finish()

    def finish(self) -> None:
        tool = self.tool
        if len(self.points) >= 2 + self._is_outline and tool.layer:
            self.is_over = True
            if self._is_outline:
                self.editor.add(partial(mapping.add_outline, layer=tool.layer, points=self.points), _(tool.name))
            else:
                self.editor.add(partial(mapping.add_decoration, kind=tool.ornament, points=self.points), _(tool.name))


def begin(editor: Editor, hand: Hand) -> Gesture | None:
    """None leaves the press to pan the map."""
    chart, tool = editor.chart, editor.tool
    if tool.traces:
        return Trace(editor, hand)
    if tool.layer is Layer.PATHS:
        zone = zone_at(chart, hand.at, hand.reach)
        return Link(editor, hand, zone) if zone else None
    if tool.layer:
        return Place(editor, hand)
    part, handle = editor.part, None
    if part is None or (handle := handle_at(chart, part, hand.at, hand.reach)) is None:
        part, handle = part_at(chart, hand.at, hand.reach)
    editor.select(part, handle)
    return Move(editor, hand, part, handle) if part else None
