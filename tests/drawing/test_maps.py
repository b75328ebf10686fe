import math
from dataclasses import replace
from itertools import combinations, product

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage

from suite.campaign.map import CampaignMap, Going, Path, Zone
from suite.campaign.shipped import shipped_tables
from suite.drawing.battle_map import paint_battle_map, paint_terrain
from suite.drawing.blocks import paint_block
from suite.drawing.campaign_map import (
    Flag,
    flag_rects,
    map_bounds,
    paint_clash,
    paint_flag,
    paint_map,
    paint_march,
    paint_target,
    zone_rect,
)
from suite.drawing.campaign_map.layout import curve, name_rect, radius
from suite.drawing.dice import paint_face
from suite.drawing.style import fit
from suite.engine.dice import D6
from suite.games.commands_colors.board import Terrain
from suite.games.commands_colors.dice import BATTLE_DIE
from suite.games.commands_colors.units import unit_types
from suite.reports.pages import picture

pytestmark = pytest.mark.usefixtures("qapp")

SICILY = shipped_tables("sicily").map
ZONES = [zone.id for zone in SICILY.zones]
LINES = {path.ends: curve(SICILY.course(*path.ends)) for path in SICILY.paths}
FLAG = Flag("a", "IV", "Fourth army", "enna", "#a32c22", 0)


def box(rect):
    return shapely.box(rect.left(), rect.top(), rect.right(), rect.bottom())


def mark(zone):
    return shapely.Point(zone.x, zone.y).buffer(radius(zone))


def drawn(side, paint, *arguments):
    return picture(QSize(side, side), lambda painter, rect: paint(painter, rect, *arguments))


def on_map(paint, *arguments, chart=SICILY):
    """Two pixels to the km, with the map's own corner at the picture's."""

    def placed(painter, rect):
        fit(painter, QRectF(0, 0, *chart.size), rect)
        paint(painter, chart, *arguments)

    return picture(QSize(2 * int(chart.size[0]), 2 * int(chart.size[1])), placed)


def colour_at(image, x, y):
    return image.pixelColor(round(2 * x), round(2 * y))


def assert_told_apart_without_colour(images, pixels):
    greys = [image.convertToFormat(QImage.Format.Format_Grayscale8) for image in images]
    rows = [[grey.pixelColor(x, y).red() for x in range(grey.width()) for y in range(grey.height())] for grey in greys]
    for first, second in combinations(rows, 2):
        assert sum(abs(a - b) > 40 for a, b in zip(first, second, strict=True)) >= pixels


def camp(zones):
    return [replace(FLAG, id=str(index), zone=zone, shape=index % 2) for index, zone in enumerate(zones)]


def assert_nothing_hidden(flags):
    rects = flag_rects(SICILY, flags)
    assert set(rects) == {flag.id for flag in flags}
    assert not any(first.intersects(second) for first, second in combinations(rects.values(), 2))
    for rect in rects.values():
        assert map_bounds(SICILY).contains(rect)
        assert not any(rect.intersects(name_rect(zone)) or rect.contains(zone.x, zone.y) for zone in SICILY.zones)
    return rects


@pytest.mark.rule("SIC-01")
def test_paths_stay_on_land_and_never_cross():
    island = shapely.Polygon(SICILY.land[0])
    marks = shapely.union_all([mark(zone) for zone in SICILY.zones])
    between = {ends: line - marks for ends, line in LINES.items()}
    assert [ends for ends, line in between.items() if not island.contains(line)] == []
    assert [(a, b) for a, b in combinations(between, 2) if between[a].distance(between[b]) < 2] == []


def test_names_collide_with_nothing():
    for zone in SICILY.zones:
        others = [box(name_rect(other)) for other in SICILY.zones if other is not zone]
        others += [mark(other) for other in SICILY.zones] + [line.buffer(1) for line in LINES.values()]
        assert not box(name_rect(zone)).intersects(shapely.union_all(others)), zone.id
        assert map_bounds(SICILY).contains(name_rect(zone))


def test_a_click_means_one_zone():
    assert all(box(zone_rect(SICILY, zone.id)).contains(mark(zone)) for zone in SICILY.zones)
    assert not any(zone_rect(SICILY, a).intersects(zone_rect(SICILY, b)) for a, b in combinations(ZONES, 2))


@pytest.mark.rule("SIC-01")
def test_the_map_shows_red_and_blue_zones_and_is_the_same_each_time():
    image = on_map(paint_map)
    for zone in SICILY.zones:
        colour = colour_at(image, zone.x, zone.y + (radius(zone) - 1.7 if zone.red else 0))
        assert (colour.red() > colour.blue() + 50) if zone.red else (colour.blue() > colour.red() + 50), zone.id
    assert image == on_map(paint_map)


def small_map(going=Going.ROAD, value=1):
    zones = (Zone("a", "", 8, 10, True, value), Zone("b", "", 52, 10, True, 1))
    return CampaignMap(zones, (Path(("a", "b"), going),), (60, 20), (((0, 0), (60, 0), (60, 20), (0, 20)),))


def test_the_three_kinds_of_path_differ_without_colour():
    assert_told_apart_without_colour([on_map(paint_map, chart=small_map(going)) for going in Going], 80)


def test_an_edited_value_is_shown():
    assert on_map(paint_map, chart=small_map(value=1)) != on_map(paint_map, chart=small_map(value=12))


@pytest.mark.parametrize("zone", SICILY.zones, ids=ZONES)
def test_flags_at_one_zone_hide_nothing_and_a_few_stay_close(zone):
    assert_nothing_hidden(camp([zone.id] * 14))
    for count in (1, 2, 3):
        for rect in assert_nothing_hidden(camp([zone.id] * count)).values():
            spot = rect.center().toTuple()
            assert min(SICILY.zones, key=lambda other: math.dist(spot, (other.x, other.y))) is zone


@given(st.lists(st.sampled_from(["messana", "mylae", "tyndaris", "drepanum", "lilybaeum", "segesta"]), max_size=14))
def test_flags_at_neighbouring_zones_hide_nothing(zones):
    assert_nothing_hidden(camp(zones))


def test_flags_show_side_and_state_without_colour():
    flags = [
        replace(FLAG, shape=shape, fortified=fortified, exhausted=exhausted)
        for shape, fortified, exhausted in product((0, 1), (False, True), (False, True))
    ]
    images = [drawn(34, paint_flag, flag) for flag in flags]
    assert_told_apart_without_colour([*images, drawn(34, paint_flag, FLAG, True)], 40)


def test_a_march_follows_its_path_and_leaves_the_zones_in_view():
    route = ["mylae", "nebrodes", "centuripae"]
    image = on_map(paint_march, route, "#0000ff")
    for start, end in (route[:2], route[1:]):
        middle = curve(SICILY.course(start, end)).offset_curve(1.3).interpolate(0.5, normalized=True)
        assert colour_at(image, middle.x, middle.y) == QColor("#0000ff")
    assert all(colour_at(image, SICILY.zone(zone).x, SICILY.zone(zone).y) == QColor("white") for zone in route)


def test_every_path_can_be_marched_both_ways():
    def march(painter, chart, ends):
        paint_march(painter, chart, ends, "#0000ff")

    blank = on_map(march, ["enna"])
    for ends in LINES:
        assert blank != on_map(march, ends) != on_map(march, ends[::-1]) != blank


def test_a_clash_covers_its_zone_and_a_target_rings_it():
    enna, white = SICILY.zone("enna"), QColor("white")
    assert colour_at(on_map(paint_clash, "enna"), enna.x, enna.y) != white
    target = on_map(paint_target, "enna")
    assert colour_at(target, enna.x, enna.y) == white
    assert colour_at(target, enna.x + 6, enna.y) != white


def test_terrain_is_told_apart_without_colour():
    assert_told_apart_without_colour([drawn(36, paint_terrain, kind) for kind in Terrain], 40)


def test_battle_maps_differ_and_keep_to_their_room_whatever_the_caption():
    def paint(painter, rect, field, caption):
        paint_battle_map(painter, rect.adjusted(20, 20, -20, -20), field, north=caption)

    fields = shipped_tables("sicily").battle_maps
    images = [drawn(300, paint, field, "") for field in fields]
    assert all(first != second for first, second in combinations(images, 2))
    captioned = drawn(300, paint, fields[0], "<b>Rome</b> & {allies} " * 20)
    assert captioned != images[0]
    assert all(captioned.pixelColor(x, y) == QColor("white") for x in (18, 281) for y in range(300))


def test_die_faces_are_told_apart_at_18_pixels():
    faces = [drawn(18, paint_face, die.id, face) for die in (D6, BATTLE_DIE) for face in die.faces]
    assert_told_apart_without_colour(faces, 6)


def test_blocks_are_told_apart_at_28_pixels():
    names = [*(unit.id for unit in unit_types()), "leader"]
    assert_told_apart_without_colour([drawn(28, paint_block, name, "#a32c22") for name in names], 20)
