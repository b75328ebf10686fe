from dataclasses import replace

import pytest

from suite.campaign.design import cards, mapping
from suite.campaign.design.checks import check_design
from suite.campaign.design.fields import add_field, remove_field
from suite.campaign.design.parts import Layer, Part
from suite.campaign.games import BATTLE_GAMES
from suite.campaign.shipped import SICILY, shipped_campaigns, shipped_tables
from suite.campaign.tables import CardLine, Clause, Does, Effect, Size
from suite.campaign.tables import Test as When
from suite.catalogue import GAMES
from suite.engine.dice import SeededDice
from suite.engine.game import Refused
from tests.design.designs import blank, changed, found, valley, with_card, with_path, with_zone

rule = pytest.mark.rule
POINT = (Effect(Does.POINTS, "first"),)
OPEN = tuple("." * (13 - row % 2) for row in range(9))


@pytest.mark.parametrize("campaign", shipped_campaigns())
def test_the_shipped_campaigns_have_no_findings(campaign):
    assert check_design(shipped_tables(campaign)) == []


@rule("CAM-01")
@pytest.mark.parametrize("game", BATTLE_GAMES)
def test_a_blank_sheet_lacks_only_its_start_cities(game):
    assert found(blank(game)) == [("CAM-01", "error", "sides/0/city"), ("CAM-01", "error", "sides/1/city")]
    assert found(valley(game)) == []


@rule("CAM-01")
def test_a_start_city_is_red_and_not_shared():
    assert found(changed(valley(), {("sides", 1, "city"): "west"})) == [("CAM-01", "error", "sides/1/city")]
    tables = valley()
    tables = replace(tables, map=mapping.recolour_zone(tables.map, Part(Layer.ZONES, 1), red=False))
    assert found(tables) == []
    assert found(changed(tables, {("sides", 0, "city"): "ford"})) == [("CAM-01", "error", "sides/0/city")]


@rule("CAM-02")
def test_a_zone_that_cannot_be_reached_is_named_and_stops_the_campaign():
    tables = with_zone(valley(), "Isle", 150, 30)
    assert found(tables) == [("CAM-02", "error", "map/zones/3")]
    with pytest.raises(Refused, match="Isle cannot be reached from West") as refusal:
        GAMES[SICILY].setup(tables, SeededDice(""))
    assert refusal.value.rule == "CAM-02"
    assert found(with_path(tables, "isle", "east")) == []


@rule("CAM-03")
def test_a_waypoint_lies_between_two_red_zones():
    one = with_path(with_zone(valley(), "Pass", 150, 30, red=False), "west", "pass")
    two = with_path(one, "pass", "east")
    fault = [("CAM-03", "error", "map/zones/3")]
    assert (found(one), found(two), found(with_path(two, "pass", "ford"))) == (fault, [], fault)
    chain = with_path(with_path(with_zone(one, "Col", 200, 30, red=False), "pass", "col"), "col", "east")
    assert found(chain) == [("CAM-03", "error", "map/zones/4")]


@rule("CAM-04")
@pytest.mark.parametrize(
    ("key", "good", "bad", "about"),
    [("x", 62, 61.9, ""), ("y", 230, 230.1, ""), ("name", "Western", "WEST", "/name"), ("name", "F", "", "/name")],
)
def test_zones_can_be_told_apart(key, good, bad, about):
    assert found(changed(valley(), {("map", "zones", 1, key): good})) == []
    assert found(changed(valley(), {("map", "zones", 1, key): bad})) == [("CAM-04", "error", "map/zones/1" + about)]


@rule("CAM-05")
def test_zone_values():
    lesser = ("map", "zones", 1, "lesser_value")
    assert found(changed(valley(), {lesser: 1})) == []
    assert found(changed(valley(), {lesser: 2})) == [("CAM-05", "error", "map/zones/1/lesser_value")]
    assert found(changed(valley(), {("map", "zones", 1, "red"): False})) == [("CAM-05", "error", "map/zones/1/red")]
    worthless = {("map", "zones", place, "value"): 0 for place in range(3)}
    assert found(changed(valley(), worthless)) == [("CAM-05", "warning", "map")]


@rule("CAM-06")
@pytest.mark.parametrize(
    ("key", "good", "bad", "severity"),
    [
        ("name", "Redder", "red", "error"),
        ("name", "B", "", "error"),
        ("naval", 3, 4, "error"),
        ("wins_ties", False, True, "error"),
        ("army_names", ("Guard",), ("",), "error"),
        ("colour", "#000000", "#a32c22", "warning"),
    ],
)
def test_sides(key, good, bad, severity):
    tables = changed(valley(), {"top_naval_level": 3, ("sides", 0, "wins_ties"): True})
    assert found(changed(tables, {("sides", 1, key): good})) == []
    assert found(changed(tables, {("sides", 1, key): bad})) == [("CAM-06", severity, f"sides/1/{key}")]


def carded(*lines, **values):
    return changed(valley(), {("sides", 0, "card"): lines, ("sides", 1, "card"): (CardLine("LI", 1, 1),), **values})


@rule("CAM-07")
def test_a_card_that_no_army_can_satisfy():
    fault = [("CAM-07", "error", "sides/0/card")]
    assert found(carded(CardLine("HI", 5, 4), max_points=20)) == []
    assert found(carded(CardLine("HI", 5, 4), max_points=19)) == fault
    assert found(carded(CardLine("HI", 5, 0, 2), CardLine("leader", 5, 1))) == fault
    assert found(carded(CardLine("Dragons", 5, 1))) == fault
    led = CardLine("HI", 5, 4), CardLine("leader", 5, 2)
    assert found(carded(*led, max_leaders=2)) == []
    assert found(carded(*led, max_leaders=1)) == [("CAM-07", "error", "sides/0/card/leader")]


@rule("CAM-07")
def test_a_bonus_that_no_size_can_pay_for():
    assert found(carded(CardLine("HI", 5, 4), CardLine("EL", 32, 0, 1))) == []
    assert found(carded(CardLine("HI", 5, 4), CardLine("EL", 33, 0, 1))) == [("CAM-07", "warning", "sides/0/card/EL")]


@rule("CAM-07")
@pytest.mark.parametrize(("game", "most"), [("magna-acies", 100), ("warmaster-ancients", 40)])
def test_no_card_allows_an_army_too_large_to_play(game, most):
    def with_units(count):
        line = replace(valley(game).sides[0].card[0], cost=1, core=count - 2, bonus=2)
        return [each for each in found(changed(valley(game), {("sides", 0, "card"): (line,)})) if each[0] == "CAM-07"]

    assert (with_units(most), with_units(most + 1)) == ([], [("CAM-07", "error", "sides/0/card")])


@rule("CAM-07")
def test_an_army_list_that_cannot_be_read():
    tables = changed(valley("dba"), {("sides", 1, "army_list"): "format = 7"})
    assert found(tables) == [("CAM-07", "error", "sides/1/card")]


@rule("CAM-08")
def test_sizes_start_at_the_core_and_rise():
    def sized(*extras):
        return found(replace(valley(), sizes=tuple(Size("Size", extra, 0) for extra in extras)))

    assert sized(0, 10, 11) == []
    assert sized(1, 10, 11) == [("CAM-08", "error", "sizes/0/extra")]
    assert sized(0, 10, 10) == [("CAM-08", "error", "sizes/2/extra")]


@rule("CAM-09")
def test_every_roll_picks_a_map_however_maps_come_and_go():
    assert found(changed(valley(), {("maps_by_roll", 0): 11})) == [("CAM-09", "error", "maps_by_roll/0")]
    tables = changed(valley(), {("map", "zones", 0, "battle_map"): 10})
    field = tables.battle_maps[0]
    assert found(add_field(tables, field)) == [("CAM-09", "warning", "battle_maps/10")]
    while len(tables.battle_maps) > 1:
        tables = remove_field(tables, len(tables.battle_maps) - 1)
        assert found(tables) == []
    tables = remove_field(tables, 0)
    assert found(tables) == [("CAM-09", "error", "battle_maps")]
    assert found(add_field(tables, field)) == []


@rule("CAM-09")
def test_a_map_of_hexes_has_room_for_the_armies_and_a_way_across():
    def on(rows, units):
        tables = carded(CardLine("LI", 1, units - 2, 2))
        return found(replace(tables, battle_maps=(replace(tables.battle_maps[0], rows=rows),), maps_by_roll=(1,) * 11))

    fault = [("CAM-09", "error", "battle_maps/0")]
    assert (on(OPEN, 13 + 12 + 13), on(OPEN, 39)) == ([], fault)
    assert on((*OPEN[:4], "RRRRRR=RRRRRR", *OPEN[5:]), 9) == []
    assert on((*OPEN[:4], "RRRRRRRRRRRRR", *OPEN[5:]), 9) == fault
    assert on((".W" + "." * 11, "W" + "." * 11, *OPEN[2:]), 9) == fault


@rule("CAM-09")
def test_a_table_too_small_for_the_armies():
    tiny = '{"format": 1, "rules": "magna-acies", "board": [10, 10], "topography": "arable", "features": []}'
    tables = changed(valley("magna-acies"), {("battlefields", 2, "layout"): tiny})
    assert found(tables) == [("CAM-09", "error", "battlefields/2")]


@rule("CAM-10")
@pytest.mark.parametrize(
    ("clause", "about"),
    [
        (Clause(When.HOLDS, side="first", zone="north", effects=POINT), "zone"),
        (Clause(When.LEADS_ON_POINTS, side="third", effects=POINT), "side"),
        (Clause(When.LEADS_AT_SEA, side="first", effects=POINT), "test"),
        (Clause(When.ALWAYS, (1, 0)), "changes"),
        (Clause(When.ALWAYS, effects=(Effect(Does.LOSSES, "first", 0),)), "effects/0/number"),
        (Clause(When.ALWAYS, effects=(Effect(Does.LOSSES, "first", zone="north"),)), "effects/0/zone"),
        (Clause(When.ALWAYS, effects=(Effect(Does.REINFORCEMENTS, "first", troop="EL"),)), "effects/0/troop"),
    ],
)
def test_an_event_names_what_exists(clause, about):
    assert found(with_card(valley(), clause)) == [("CAM-10", "error", f"naval_cards/0/clauses/0/{about}")]


@rule("CAM-11")
@pytest.mark.parametrize(
    ("test", "most"),
    [(When.FROM_TURN, 1), (When.ZONES_AT_LEAST, 3), (When.ARMIES_AT_LEAST, 4), (When.LEVEL_AT_LEAST, 5)],
)
def test_a_condition_that_can_never_be_met(test, most):
    def asking(number):
        clause = Clause(test, side="first", number=number, effects=POINT)
        return found(with_card(replace(valley(), top_naval_level=5), clause))

    assert (asking(most), asking(most + 1)) == ([], [("CAM-11", "warning", "naval_cards/0/clauses/0")])


@rule("CAM-11")
def test_hidden_lines_idle_cards_and_short_decks():
    always, later = Clause(When.ALWAYS, effects=POINT), Clause(When.FROM_TURN, number=1, effects=POINT)
    assert found(with_card(valley(), later, always)) == []
    assert found(with_card(valley(), always, later)) == [("CAM-11", "warning", "naval_cards/0/clauses/1")]
    assert found(with_card(valley(), Clause(When.ALWAYS))) == [("CAM-11", "warning", "naval_cards/0")]
    assert found(replace(with_card(valley(), always), turns=2)) == [("CAM-11", "warning", "naval_cards")]


def test_a_renamed_zone_is_still_the_one_that_paths_sides_and_cards_name():
    effect = Effect(Does.EXHAUSTION, "second", zone="west")
    tables = with_card(valley(), Clause(When.HOLDS, side="first", zone="west", effects=(effect,)))
    renamed = mapping.rename_zone(tables, Part(Layer.ZONES, 0), " Île  d'Yeu ")
    assert (renamed.map.zones[0].name, renamed.sides[0].city) == ("Île d'Yeu", "ile-d-yeu")
    assert [line.zone for _at, line in cards.lines(renamed)] == ["ile-d-yeu"] * 2
    assert found(renamed) == []


def test_a_deleted_zone_is_missed_by_all_that_named_it():
    effect = Effect(Does.EXHAUSTION, "second", zone="west")
    tables = with_card(valley(), Clause(When.HOLDS, side="first", zone="west", effects=(effect,)))
    assert [about for *_rest, about in found(mapping.remove(tables, Part(Layer.ZONES, 0)))] == [
        "sides/0/city",
        "naval_cards/0/clauses/0/zone",
        "naval_cards/0/clauses/0/effects/0/zone",
    ]
