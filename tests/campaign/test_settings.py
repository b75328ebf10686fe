"""What a campaign may change of Sicily's rules, and what its event cards may do."""

from dataclasses import replace

import pytest

from suite.campaign import naval
from suite.campaign.actions import BattleResult, ChooseEdge, Ending, Flee, Pursue, StandingAnswers, StrikeOff
from suite.campaign.force import Force
from suite.campaign.tables import Clause, Does, Effect, NavalCard
from suite.campaign.tables import Test as If
from suite.engine.game import PUBLIC
from suite.games.commands_colors.board import Edge
from tests.campaign.positions import CARTHAGE, GAME, ROME, TABLES, War, army, force, with_side

CORE = TABLES.side(ROME).core  # nine units and a leader


def deck(*effects, changes=(0, 0), **settings):
    card = NavalCard("card", "A card", "", "", (Clause(If.ALWAYS, changes, effects=effects),))
    return replace(TABLES, naval_cards=(card,), **settings)


def after(effect, *armies, **start):
    return War(*armies, tables=deck(effect), **start).march()


@pytest.mark.rule("CAM-102")
def test_the_track_may_be_renamed_or_left_out():
    log = War(tables=deck(changes=(2, 0), track_name="Supply")).march().log(PUBLIC)
    assert "In any case: Rome +2 (Supply)." in log and "Supply: Rome 3, Carthage 3." in log
    assert "aval" not in log and "at sea" not in log
    war = War(naval=(0, 0), tables=deck(top_naval_level=0)).march("flag swords")
    assert war.asked(CARTHAGE) == ["loyalty"] and "aval" not in war.log(PUBLIC)


@pytest.mark.rule("CAM-103")
def test_a_deck_that_runs_out_draws_nothing():
    war = War(tables=deck()).march().march()
    assert (war.board.turn, war.board.cards_drawn) == (3, ("card",))


@pytest.mark.rule("CAM-103")
@pytest.mark.parametrize(
    ("test", "true_at", "false_at"),
    [(If.POINTS_AT_LEAST, 7, 8), (If.ARMIES_AT_LEAST, 2, 3), (If.ARMIES_AT_MOST, 2, 1), (If.FROM_TURN, 4, 5)],
)
def test_conditions(test, true_at, false_at):
    view = War(army("R1", "enna"), turn=4, scores=(7, 0)).state.view(PUBLIC)
    assert [naval.is_met(view, Clause(test, side=ROME, number=n)) for n in (true_at, false_at)] == [True, False]


@pytest.mark.rule("CAM-110")
@pytest.mark.parametrize(("number", "score"), [(3, 5), (-1, 1), (-9, 0)])
def test_points_come_and_go_after_scoring(number, score):
    assert after(Effect(Does.POINTS, ROME, number)).score(ROME) == score  # Messana is worth 2


@pytest.mark.rule("CAM-103", "CAM-110")
def test_the_last_card_can_decide_the_war_but_asks_for_no_losses():
    war = War(turn=15, tables=deck(Effect(Does.LOSSES, ROME), Effect(Does.POINTS, CARTHAGE, 1))).march()
    assert war.winner == CARTHAGE


@pytest.mark.rule("CAM-111")
@pytest.mark.parametrize(("has", "ends_with"), [(1, 3), (3, 4), (4, 4)])
def test_reinforcements_stop_at_the_card_and_only_the_owner_learns_how_many_came(has, ends_with):
    armies = army("R1", "enna", CORE.with_count("HI", has)), army("R2", "enna", CORE)
    war = after(Effect(Does.REINFORCEMENTS, ROME, 2, "enna", "HI"), *armies)
    assert (war.force("R1").count("HI"), war.force("R2")) == (ends_with, CORE)
    assert "Reinforcements reach R1." in war.log(CARTHAGE) and "R1 gains" not in war.log(CARTHAGE)
    assert ("R1 has no room" if has == 4 else f"R1 gains {ends_with - has}") in war.log(ROME)


@pytest.mark.rule("CAM-111")
@pytest.mark.parametrize(("extra", "gained"), [({"LI": 3}, 1), ({"LI": 4}, 0)])
def test_reinforcements_stop_at_the_largest_size(extra, gained):
    full = Force.of(dict(CORE.counts) | {"MI": 7, "AX": 5} | extra)  # 27 or 29 points over the CORE; 5 more cost 32
    war = after(Effect(Does.REINFORCEMENTS, ROME, 1, "enna", "HI"), army("R1", "enna", full))
    assert war.force("R1").units == full.units + gained


@pytest.mark.rule("CAM-112")
def test_replacements_refill_the_core_from_the_cheapest_up():
    worn = CORE.less(force(LI=1, MI=2, leader=1))
    war = after(Effect(Does.REPLACEMENTS, ROME, 2, "enna"), army("R1", "enna", worn), army("R2", "mylae", worn))
    assert (CORE.less(war.force("R1")), war.force("R2")) == (force(MI=1, leader=1), worn)


@pytest.mark.rule("CAM-113")
@pytest.mark.parametrize(("has", "loses"), [(3, 2), (2, 1), (1, 0)])
def test_losses_are_always_asked_for_and_never_take_the_last_unit(has, loses):
    war = after(Effect(Does.LOSSES, ROME, 2, "enna"), army("R1", "enna", force(MI=has)))
    assert (war.board.turn, war.asked(ROME)) == (1, ["strike-off"])
    assert war.refuses(ROME, StrikeOff("R1", force(MI=loses + 1))) == "CAM-113"
    war.act(ROME, StrikeOff("R1", force(MI=loses)))
    assert (war.board.turn, war.force("R1").units) == (2, has - loses)


@pytest.mark.rule("CAM-113")
def test_an_event_does_not_scatter_a_fugitive_and_standing_answers_serve_for_it():
    armies = army("R1", "enna", CORE, fled=True), army("R2", "mylae", force(MI=1))
    war = War(*armies, tables=deck(Effect(Does.LOSSES, ROME))).act(ROME, StandingAnswers(losses="cheapest")).march()
    assert (war.board.turn, war.force("R1").units, war.force("R2").units) == (2, 8, 1)


@pytest.mark.rule("CAM-114")
def test_exhaustion_costs_one_march():
    war = after(Effect(Does.EXHAUSTION, ROME, zone="enna"), army("R1", "enna"))
    assert war.flag("R1").exhausted and not war.flag("R-home").exhausted
    assert not war.march().flag("R1").exhausted


@pytest.mark.rule("CAM-115")
@pytest.mark.parametrize(("zone", "most", "comes"), [("", 2, True), ("", 1, False), ("agrigentum", 2, False)])
def test_a_new_army_needs_room_and_a_zone_without_enemies(zone, most, comes):
    war = War(tables=deck(Effect(Does.NEW_ARMY, ROME, zone=zone), max_armies=most)).march()
    new = [(flag.name, flag.label, flag.zone, war.force(flag.id)) for flag in war.board.flags_of(ROME)[1:]]
    assert new == [("Legio I", "II", "messana", CORE)] * comes


@pytest.mark.rule("CAM-104")
def test_a_campaign_sets_its_loyalty_dice():
    war = War(naval=(0, 0), tables=replace(TABLES, loyalty_dice=3)).march("swords swords flag")
    assert [each.flags for each in war.board.grumbles] == [1]


@pytest.mark.rule("CAM-104")
@pytest.mark.parametrize(("dice", "arrives"), [("swords swords flag", False), ("swords swords swords", True)])
def test_a_campaign_sets_its_path_dice(dice, arrives):
    reds = {zone.id for zone in TABLES.map.zones if zone.red}
    start, end = next(path.ends for path in TABLES.map.paths if path.going == "forest" and reds >= set(path.ends))
    war = War(army("R1", start), tables=replace(TABLES, forest_dice=3)).march(dice, R1=end)
    assert (war.zone("R1") == end) is arrives


@pytest.mark.rule("CAM-105")
def test_a_zone_with_its_own_battle_map_rolls_for_none():
    zones = tuple(replace(zone, battle_map=4) if zone.id == "enna" else zone for zone in TABLES.map.zones)
    war = War(army("R1", "enna"), army("C1", "enna"), tables=replace(TABLES, map=replace(TABLES.map, zones=zones)))
    battle = war.march("1 6").board.battle("enna")
    assert (battle.map_number, battle.deploys_first) == (4, CARTHAGE)


@pytest.mark.rule("CAM-106")
@pytest.mark.parametrize(
    ("most", "share", "left"), [(None, 100, None), (None, 56, None), (None, 55, 5), (2, 50, 7), (0, 100, 9)]
)
def test_pursuit_and_scattering_may_be_softened(most, share, left):
    """Thirteen units pursue nine, of a CORE of nine."""
    tables = replace(TABLES, max_pursuit=most, scatters_below=share)
    war = War(army("R1", "enna", force(MI=13)), army("C1", "enna", force(MI=9)), tables=tables).march()
    war.act(CARTHAGE, StandingAnswers(losses="cheapest")).win("enna", ROME).act(CARTHAGE, Flee("enna", "centuripae"))
    if most != 0:
        war.act(ROME, Pursue("enna", True))
    assert (war.zone("C1") and war.force("C1").units, war.board.battles) == (left, ())


@pytest.mark.rule("CAM-106", "CAM-125")
def test_without_stakes_both_break_at_six_banners_and_no_battle_ends_at_nightfall():
    war = War(army("R1", "enna"), army("C1", "enna"), tables=replace(TABLES, has_stakes=False)).march()
    war.act(ROME, ChooseEdge("enna", Edge.NORTH))
    for lost, ending, rule in ((6, Ending.BROKE, None), (5, Ending.BROKE, "SIC-24"), (5, Ending.NIGHTFALL, "SIC-24")):
        assert war.refuses(PUBLIC, BattleResult("enna", ROME, (Force(), force(MI=lost)), ending)) == rule


@pytest.mark.rule("CAM-106")
@pytest.mark.parametrize("falls", [True, False])
def test_a_side_may_outlive_its_city(falls):
    war = War(army("R1", "enna"), army("C1", "messana"), homes=False, tables=replace(TABLES, cities_fall=falls))
    assert war.march().winner == (CARTHAGE if falls else None)


@pytest.mark.rule("CAM-101")
def test_equal_scores_are_a_draw_if_neither_side_wins_ties():
    outcome = GAME.outcome(War(turn=15, tables=with_side(TABLES, ROME, wins_ties=False)).march().state)
    assert (outcome.winner, str(outcome.reason)) == (None, "A draw, at 2 points each.")
