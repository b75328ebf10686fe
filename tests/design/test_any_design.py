"""Random designs, with values at their limits. Each can be saved and drawn; each that passes the checks ends."""

import random
from dataclasses import replace

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor

from suite.campaign.design import cards, mapping
from suite.campaign.design.addresses import value_at, with_value
from suite.campaign.design.blank import blank_design
from suite.campaign.design.cards import troops_to_send
from suite.campaign.design.checks import check_design
from suite.campaign.design.limits import SIZES, limit_at
from suite.campaign.design.parts import OUTLINES, parts
from suite.campaign.design.reading import parse_design
from suite.campaign.design.writing import design_text
from suite.campaign.games import BATTLE_GAMES
from suite.campaign.games.switching import with_game
from suite.campaign.map import LINES, Going, Ornament
from suite.campaign.raising import flag_names
from suite.campaign.shipped import SICILY, shipped_tables
from suite.campaign.tables import Does
from suite.campaign.tables import Test as When
from suite.catalogue import GAMES
from suite.drawing.campaign_position import flag_places, paint_campaign
from suite.engine.dice import SeededDice
from suite.engine.findings import is_legal
from suite.engine.game import PUBLIC, REFEREE, Preview
from suite.players.playing import play_out
from suite.players.searching import Decision, at_random, by_habit, novice
from suite.reports.pages import picture
from tests.design.designs import changed, valley, with_path, with_zone

GAME = GAMES[SICILY]
NUMBERS = [
    *[(key,) for key in ("max_armies", "max_points", "max_leaders", "max_stake", "top_naval_level", "max_pursuit")],
    *[(key,) for key in ("forest_dice", "mountain_dice", "loyalty_dice", "scatters_below")],
    *[("hands", leaders) for leaders in range(4)],
    *[("sides", side, "naval") for side in (0, 1)],
    *[("sizes", size, key) for size in range(4) for key in ("extra", "deployment")],
]
TICKS = [
    *[(key,) for key in ("swaps_meet", "has_stakes", "cities_fall")],
    *[("sides", side, key) for side in (0, 1) for key in ("mercenaries", "wins_ties")],
]


def with_a_number(tables, address, rng):
    limit = limit_at(tables, address)
    least, most = int(limit.least), int(limit.most)
    return with_value(tables, address, rng.choice([least, most, rng.randint(max(least, 0), min(most, 9))]))


def with_a_zone(tables, rng):
    old, name = rng.choices([zone.id for zone in tables.map.zones], k=2), f"z{rng.randrange(10**6)}"
    tables = with_zone(tables, name, rng.randint(0, 345), rng.choice([0, rng.randint(0, 230)]), rng.random() < 0.6)
    for end in old:
        tables = with_path(tables, end, name, rng.choice(list(Going)))
    return tables


def with_an_event(tables, rng):
    tables = cards.add_event(tables)
    at, zones = ("naval_cards", len(tables.naval_cards) - 1, "clauses", 0), [zone.id for zone in tables.map.zones]
    tables = cards.with_test(tables, at, rng.choice([When.ALWAYS, rng.choice(list(When))]))
    if tables.has_track:
        tables = with_a_number(tables, (*at, "changes", rng.randrange(2)), rng)
    for place in range(rng.randint(1, 4)):
        effect, does = (*at, "effects", place), rng.choice(list(Does))
        tables = cards.with_effect(cards.add_effect(tables, at), effect, does, rng.choice(tables.side_ids))
        tables = with_value(tables, (*effect, "number"), rng.choice([1, 2, 99, -99 if does is Does.POINTS else 3]))
        tables = with_value(tables, (*effect, "zone"), rng.choice(["", rng.choice(zones)]))
    return tables


def with_a_card_changed(tables, rng):
    side = rng.randrange(2)
    kept = tables.sides[side].card
    if rng.random() < 0.3:
        return with_value(tables, ("sides", side, "card"), tuple(rng.sample(kept, min(len(kept), rng.randint(1, 2)))))
    address = ("sides", side, "card", rng.randrange(len(kept)), rng.choice(["cost", "core", "bonus"]))
    return with_a_number(tables, address, rng)


def edited(tables, rng):
    zone = ("map", "zones", rng.randrange(len(tables.map.zones)))
    return rng.choice(
        [
            lambda: with_a_number(tables, rng.choice(NUMBERS), rng),
            lambda: with_a_number(tables, rng.choice(NUMBERS), rng),
            lambda: with_a_number(tables, (*zone, rng.choice(["value", "lesser_value", "battle_map"])), rng),
            lambda: with_value(tables, (tick := rng.choice(TICKS)), not value_at(tables, tick)),
            lambda: with_a_zone(tables, rng),
            lambda: with_an_event(tables, rng),
            lambda: with_a_card_changed(tables, rng),
            lambda: mapping.remove(tables, rng.choice(list(parts(tables.map)))),
        ]
    )()


def legal_design(game, rng):
    """The checks alone decide which edits are kept."""
    tables = replace(valley(game), turns=rng.randint(1, 6))
    for _edit in range(30):
        if is_legal(check_design(tried := edited(tables, rng))):
            tables = tried
    assert parse_design(design_text(tables)) == tables
    return tables


def play_with_entered_results(tables, rng):
    """One side is the computer, and the other does anything that it may."""
    dice = SeededDice(str(rng.random()))
    state, players = GAME.setup(tables, dice)[0], dict.fromkeys((*tables.side_ids, PUBLIC), at_random)
    players[rng.choice(tables.side_ids)] = novice
    for _action in range(5000):
        if (seat := GAME.asked(state)) is None:
            return state
        view = GAME.view(state, seat)
        action = players[seat](Decision(GAME, seat, view, rng))[0]
        assert isinstance(GAME.check(view, action), Preview)
        state, events = GAME.apply(state, seat, action, dice)
        assert all(str(event.text) for event in events)
        assert GAME.faults(state) == []
    raise AssertionError("it never ends")


@pytest.mark.parametrize("game", BATTLE_GAMES)
def test_a_design_that_passes_the_checks_plays_to_its_end(game):
    for seed in range(3):
        rng = random.Random(f"{game} {seed}")
        assert GAME.outcome(play_with_entered_results(legal_design(game, rng), rng)), seed


@pytest.mark.parametrize("game", BATTLE_GAMES)
def test_and_so_do_its_battles(game):
    for seed in range(20):
        tables = replace(legal_design(game, random.Random(f"{game} {seed}")), turns=2)
        states = []
        play_out(GAME, tables, dict.fromkeys(tables.side_ids, by_habit), str(seed), states.append)
        assert GAME.faults(states[-1]) == [], seed
        if any(state.board.battles for state in states):
            return
    raise AssertionError("no battle was fought")


def scribbled(chart, rng):
    """Lines that cross themselves, double back, repeat a point or leave the sheet."""
    spots = [(rng.uniform(-70, 400), rng.uniform(-70, 300)) for _each in range(3)] + [(50, 100), (50, 101)]
    for layer in OUTLINES * 2:
        chart = mapping.add_outline(chart, layer, rng.choices(spots, k=rng.randint(3, 6)))[0]
    for kind in Ornament:
        chart, part = mapping.add_decoration(
            chart, kind, rng.choices(spots, k=rng.randint(2, 4) if kind in LINES else 1)
        )
        at = ("decorations", part.place)
        chart = with_value(with_value(chart, (*at, "size"), rng.choice(SIZES[kind][:2])), (*at, "text"), "Name")
    for path in chart.paths:
        chart = mapping.add_path(chart, *path.ends, path.going, rng.choices(spots, k=rng.randint(0, 3)))[0]
    return replace(chart, inland=rng.random() < 0.5)


def test_any_map_can_be_saved_and_drawn_with_a_crowd_on_the_march(qapp):
    for seed in range(2):
        rng, dice = random.Random(seed), SeededDice("")
        tables = changed(valley(), {"max_armies": 12, "max_points": 999, ("map", "zones", 0, "y"): 0})
        tables = replace(tables, map=scribbled(tables.map, rng))
        assert parse_design(design_text(tables)) == tables
        state = GAME.setup(tables, dice)[0]
        for seat in (*tables.side_ids, "first"):
            action = at_random(Decision(GAME, seat, GAME.view(state, seat), rng))[0]
            state = GAME.apply(state, seat, action, dice)[0]
        view = GAME.view(state, REFEREE)
        image = picture(QSize(351, 236), lambda painter, rect, view=view: paint_campaign(painter, rect, view))
        assert image.pixelColor(175, 118) != QColor("white")
        assert set(flag_places(view)) == {flag.id for flag in view.board.flags}


def test_a_blank_design_tells_its_armies_apart_and_offers_reinforcements_that_fit():
    blank = blank_design("Blank", "dba")
    assert [flag_names(side, 2, ["red i"]) for side in blank.sides] == [["Red II", "Red III"], ["Blue I", "Blue II"]]
    offered = troops_to_send(blank, "first")[0]
    assert next(line for line in blank.sides[0].card if line.troop == offered).bonus > 0


def test_rome_gets_the_romans_when_the_game_changes():
    rome, carthage = with_game(shipped_tables("sicily"), "warmaster-ancients").sides
    assert ("Romans at Cannae" in rome.army_list, "Carthaginians at Cannae" in carthage.army_list) == (True, True)
