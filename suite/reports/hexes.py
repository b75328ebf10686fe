"""A scenario on hexes as a picture, and as a sheet to set it up from: map, key, victory and order of battle."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from suite.drawing.hex_board import bounds_of, paint_sample
from suite.drawing.hex_scenario import ARROW, STAR, paint_scenario, paint_sign
from suite.drawing.style import FADED_INK
from suite.engine.hexes import Land
from suite.engine.text import _
from suite.hexes import wording
from suite.hexes.editing import features
from suite.hexes.model import HexScenario, Side
from suite.reports.pages import Paint, Paper, flowing_pdf, html, html_height, paint_heading, paint_html, picture, png

_PICTURE = 2400
_SAMPLE, _GAP, _KEY_TEXT = 30, 6, 9
_KEY_COLUMNS = 3


def scenario_png(scenario: HexScenario) -> bytes:
    size = bounds_of(scenario.map).size().scaled(_PICTURE, _PICTURE, Qt.AspectRatioMode.KeepAspectRatio)
    return png(picture(size.toSize(), partial(paint_scenario, scenario=scenario)))


def _key(scenario: HexScenario) -> Iterator[tuple[Paint, str]]:
    """Of what is on this map."""
    board, letters = scenario.map, "".join(scenario.map.rows)
    entry: Callable[..., str] = partial(html, "hex-key.html")
    for kind, feature in features(scenario.game).items():
        if isinstance(kind, Land) and kind in letters:
            yield partial(paint_sample, land=kind), entry(name=feature.name, effect=feature.effect)
        elif not isinstance(kind, Land) and getattr(board, kind):
            yield partial(paint_sample, land=Land.CLEAR, line=kind), entry(name=feature.name, effect=feature.effect)
    sign, (left, right) = partial(paint_sign, colour=FADED_INK.name()), (_(side.name) for side in scenario.sides)
    if any(side.objectives for side in scenario.sides):
        words = _("On the left of a hex for {left}, and on the right for {right}.").format(left=left, right=right)
        yield partial(sign, text=STAR), entry(name=_("Objective"), effect=words)
    if any(unit.arrives for _side, unit in scenario.units()):
        yield partial(sign, text=ARROW), entry(name=_("Arrivals"), effect=_("So many units come on here."))


def _paint_head(scenario: HexScenario, painter: QPainter, room: QRectF) -> QRectF:
    room = paint_heading(painter, room, _(scenario.name), scenario.game.name)
    entries, width, bounds = list(_key(scenario)), room.width() / _KEY_COLUMNS, bounds_of(scenario.map)
    lines = [entries[first : first + _KEY_COLUMNS] for first in range(0, len(entries), _KEY_COLUMNS)]
    text_width = width - _SAMPLE - 2 * _GAP
    heights = [max(_SAMPLE, *(html_height(text, text_width, _KEY_TEXT) for _paint, text in line)) + 4 for line in lines]
    height = min(room.width() * bounds.height() / bounds.width(), room.height() - sum(heights) - 3 * _GAP)
    paint_scenario(painter, QRectF(room.left(), room.top(), room.width(), height), scenario)
    top = room.top() + height + 2 * _GAP
    for line, depth in zip(lines, heights, strict=True):
        for place, (paint, text) in enumerate(line):
            left = room.left() + place * width
            paint(painter, QRectF(left, top, _SAMPLE, _SAMPLE))
            paint_html(painter, QRectF(left + _SAMPLE + _GAP, top, text_width, depth), text, _KEY_TEXT)
        top += depth
    return room.adjusted(0, top - room.top(), 0, 0)


def _army(scenario: HexScenario, side: Side) -> dict[str, object]:
    """Units that differ only in where they stand share a line."""
    game, corps = scenario.game, [each.name for each in side.corps]
    units = sorted(side.units, key=lambda u: (corps.index(u.corps) if u.corps in corps else len(corps), u.arrives))
    lines = []
    for _same, alike in groupby(units, lambda unit: (unit.type, unit.name, unit.corps, unit.arrives, unit.values)):
        unit, *others = alike
        lines.append(
            {
                "corps": wording.corps_name(scenario, unit.corps),
                "name": unit.name and _(unit.name),
                "type": _(game.troop(unit.type).name),
                "notes": wording.unit_notes(scenario, unit),
                "arrives": wording.arrival(scenario, unit),
                "at": " ".join(each.at.name for each in (unit, *others)),
            }
        )
    return {
        "name": _(side.name),
        "terms": [each.shown(side.values[each.key]) for each in game.side_settings],
        "objectives": [wording.objective_line(scenario, each) for each in side.objectives],
        "corps": [wording.corps_line(scenario, each) for each in side.corps],
        "units": lines,
    }


def scenario_pdf(scenario: HexScenario, paper: Paper) -> bytes:
    game, bounds = scenario.game, bounds_of(scenario.map)
    text = html(
        "hex-scenario.html",
        game=game,
        is_wide=bounds.width() > bounds.height(),  # the terms then fit under the map
        about=(scenario.about and _(scenario.about)).splitlines(),
        errors=[each for each in game.check(scenario) if each.is_error],
        victory=list(game.victory(scenario)),
        terms=[each.shown(scenario.values[each.key]) for each in game.settings],
        armies=[_army(scenario, side) for side in scenario.sides],
    )
    return flowing_pdf(scenario.name, partial(_paint_head, scenario), text, paper)
