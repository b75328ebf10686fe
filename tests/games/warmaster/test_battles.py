"""Deployment, victory, odds, the referee, imported lists and whole games."""

import json
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest
from click.testing import CliRunner

from suite.armies.check import check
from suite.armies.completion import complete
from suite.armies.roster import Entry, Roster
from suite.armies.roster_file import read_roster
from suite.armies.selector import list_from_selector
from suite.armies.shipped import shipped_lists
from suite.catalogue import ARMY_RULES
from suite.cli.odds import odds
from suite.engine.dice import GivenDice, SeededDice
from suite.engine.errors import CastrumError
from suite.engine.findings import is_legal
from suite.engine.game import Refusal, Refused
from suite.engine.plane import Pose
from suite.engine.resources import RESOURCES
from suite.engine.rulebook import rules_by_id
from suite.engine.table import Grip, SetValues
from suite.games.warmaster import army, victory
from suite.games.warmaster import odds as exact
from suite.games.warmaster.actions import Charge, DeployAll, Done, Move, Order, Place
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import apart, shifted
from suite.games.warmaster.tables import Special
from suite.players.playing import play_out
from suite.players.searching import at_random, by_habit
from suite.scenarios import battle_of, find_scenario, read_scenario, shipped_scenarios
from suite.terrain.ruleset import ruleset
from tests.armies.helpers import outside_data
from tests.games.warmaster import battles
from tests.games.warmaster.positions import GAME, GENERAL, PASS, Battle, at, hits

rule = pytest.mark.rule
ARMIES = RESOURCES / army.GAME / "scenarios" / "armies"


def roster(name):
    return read_roster(ARMIES / f"{name}.toml", ARMY_RULES)


def opened(tables):
    battle = Battle({})
    battle.state, battle.log = GAME.setup(tables, SeededDice(""))
    return battle


@rule("WMA-62", "WMA-162")
@pytest.mark.parametrize("name", shipped_scenarios(army.GAME))
def test_the_armies_deploy_more_than_90_cm_apart(name):
    battle = opened(find_scenario(name).start)
    for array in ("broad", "massed", "deep"):
        field = battle.act(DeployAll(array)).field
        assert 90 < min(apart(a.shape, b.shape) for a in field.standing("south") for b in field.standing("north")) < 91
    unit = max(field.standing("south"), key=lambda each: each.stands[0].y)
    assert battle.refusal(Place((Move(unit.id, shifted(unit.stands, (0, 1), 0.1)),))) == "WMA-62"


@rule("WMA-62")
def test_a_table_too_shallow_or_too_narrow_is_refused():
    rosters, rules = [roster("varro"), roster("hannibal")], ruleset(army.GAME)
    assert battle_of("", rosters, rules.empty_table("", (150, 106))).start.ground.depth == 106
    for board, words in (((150, 105), "106 cm deep"), ((10, 106), "no room")):
        with pytest.raises(CastrumError, match=words):
            battle_of("", rosters, rules.empty_table("", board))


@pytest.mark.parametrize("path", sorted(ARMIES.glob("*.toml")), ids=lambda path: path.stem)
def test_the_scenarios_armies_are_legal_and_break_where_the_builder_says(path):
    found = roster(path.stem)
    assert is_legal(check(found)) and found.spent >= 950
    assert battle_of("", [found, found], None).start.armies[0].break_point == army.break_point(found)


def line(*troops, lost=0):
    return {
        f"u{n}": at(each, 10 + 13 * (n % 14), 20 + 5 * (n // 14), stands=0 if n < lost else None)
        for n, each in enumerate(troops)
    }


@rule("WMA-107", "WMA-160", "WMA-175")
def test_worked_examples_of_the_break_point():
    assert [Battle(line(*["foot"] * count), reserve=0).state.tables.armies[0].break_point for count in (17, 18)] == [
        9,
        9,
    ]
    for first, is_broken in (("triarii", True), ("foot", False)):
        field = Battle(line(first, *["foot"] * 9, lost=4), reserve=0).field
        assert victory.is_broken(field, field.tables.armies[0]) == is_broken


@rule("WMA-161", "WMA-160")
def test_a_unit_down_to_one_stand_is_half_lost():
    dear = battles.troop("dear", cost=65)
    field = Battle({id: at(dear, 20 * n, 50, stands=n - 1) for n, id in enumerate("abc", 1)}).field
    assert (victory.points_won(field, "north"), victory.core_lost(field, field.tables.armies[0])) == (65 + 35, 1.5)


@rule("WMA-63", "WMA-161")
def test_the_turn_is_played_out_so_both_armies_can_break():
    def battle(second):
        south, north = ({a: at("foot", 50, 100), b: at("foot", 150, 100)} for a, b in ("ab", "xy"))
        fought = Battle(south, north, reserve=0).fight().answer("pick", hits(9, 9), "a")
        assert GAME.outcome(fought.state) is None
        return GAME.outcome(fought.answer("stand", second).answer("stand").state)

    assert battle(hits(9, 9)).winner == "south"
    assert (draw := battle(hits(0, 9) + hits(9, 9))).winner is None and "both" in str(draw.reason)


@rule("WMA-64")
def test_an_ally_breaks_by_itself_and_obeys_only_its_own_commanders():
    battle = Battle({"a": at("foot", 60, 60)}, allies={"b": at("foot", 100, 100), "c": at("foot", 20, 20, stands=0)})
    assert [battle.refusal(battle.moving("b", 5, by=each)) for each in (GENERAL, "ally general")] == ["WMA-64", None]
    battle.fight()
    assert (GAME.outcome(battle.state), battle["b"].stands, battle.state.withdrawn) == (None, (), ("ally",))
    assert victory.points_won(battle.field, "north") == 50


@rule("WMA-64")
def test_a_scenario_file_may_name_allies(tmp_path):
    def scenario(game, *names):
        paths = json.dumps([str(each) for each in names])
        (path := tmp_path / "s.toml").write_text(
            f'format = 1\ngame = "{game}"\nname = "S"\nrosters = {paths}\nallies = [[], [{json.dumps(str(names[0]))}]]'
        )
        return read_scenario(path).start

    armies = scenario(army.GAME, ARMIES / "darius.toml", ARMIES / "alexander.toml").armies
    assert [each.side for each in armies] == ["south", "north", "north"]
    with pytest.raises(CastrumError, match="no allied armies"):
        scenario("magna-acies", *[RESOURCES / "magna-acies" / "rosters" / "julian.toml"] * 2)


@rule("WMA-160")
@pytest.mark.parametrize(("die", "turns"), [("2", 6), ("3", 7), ("5", 8)])
def test_the_length_may_be_rolled(die, turns):
    battle = opened(GAME.with_house_values(battles.clash(), {"house/turns": 0})).act(Done()).act(Done(), die)
    for _turn in range(2 * turns):
        assert GAME.outcome(battle.state) is None
        battle.fight()
    assert GAME.outcome(battle.state).winner is None


def with_troop(found, **changes):
    first = replace(found.army_list.troops[0], **changes)
    army_list = replace(found.army_list, troops=(first, *found.army_list.troops))
    return replace(found, army_list=army_list, entries=(*found.entries, Entry(first.name, 1)))


@rule("WMA-184")
def test_an_encampment_is_a_village_that_is_lost_when_only_the_enemy_is_in_it():
    tables = battle_of(
        "", [roster("trajan"), with_troop(roster("decebalus"), name="Encampment", special=(), cost=50)], None
    ).start
    battle = opened(tables).act(Done()).act(Done())
    field = battle.field
    for unit in field.standing("north"):
        field.put(unit, shifted(unit.stands, (0, -1), 40))
    battle.state = GAME.correct(field.state(), GAME.referee_move("south-1", Pose(75, 118)))[0]
    assert victory.points_won(battle.field, "south") == 0
    assert victory.points_won(battle.fight().field, "south") >= 50 and "Encampment is sacked" in battle.words


@rule("WMA-185")
def test_a_rule_that_is_not_enforced_is_shown_before_the_battle():
    odd = with_troop(roster("trajan"), name="Dogs", special=("Skirmish", "Bite"))
    battle = opened(battle_of("", [odd, roster("decebalus")], None).start)
    marks = [str(mark.meaning) for piece in GAME.scene(battle.view).pieces for mark in piece.marks]
    assert marks == ["Not enforced: Bite"]
    assert all(
        "does not enforce the special rules of Bite" in each for each in (battle.words, str(battle.prompt.question))
    )


@rule("WMA-185", "WMA-04")
def test_every_selector_list_can_be_fielded_with_all_its_troops_and_upgrades():
    paths, specials, unenforced = sorted(outside_data("warmaster-lists").glob("*/*.json")), Counter(), set()
    for number, path in enumerate(paths):
        found = list_from_selector(path.read_text("utf-8"), ARMY_RULES)
        entries = [
            Entry(
                each.name,
                1 if each.type == "General" else 2,
                upgrades=tuple((u.name, 1) for u in found.upgrades if each.name in u.troops),
            )
            for each in found.troops
        ]
        tables = battle_of("", [Roster(found.name, found, 2000, tuple(entries)), roster("trajan")], None).start
        own = tables.armies[0]
        specials.update({special for each in own.troops for special in each.special})
        unenforced |= {name for each in (*own.troops, *own.officers) for name in each.unenforced}
        if number % 20 == 0:
            assert play_out(GAME, tables, {"south": by_habit, "north": at_random}, "1").actions
    assert len(paths) == 58 and set(specials) >= set(Special) - {Special.HAMIPPOI}
    assert {"Hannibal", "Alexander"} <= unenforced and not {"Portents", "Phalanx", "Skirmish"} & unenforced


def test_every_shipped_list_is_enforced_whole():
    for army_list in (each for each in shipped_lists(ARMY_RULES).values() if each.rules.game == army.GAME):
        entries = tuple(Entry(each.name, 1) for each in army_list.troops)
        assert "enforce" not in opened(battle_of("", [Roster("A", army_list, 1000, entries)] * 2, None).start).words
    assert complete(Roster("A", army_list, 1000)).spent > 900


@rule("WMA-144", "WMA-131")
def test_the_odds_of_a_round_are_those_of_playing_it_with_every_throw():
    own, theirs = (
        battles.troop("own", attack=2, size=1, hits=2),
        battles.troop("theirs", attack=1, size=1, hits=2, armour=5),
    )
    battle, results = (
        Battle({"a": at(own, 100, 100)}, {"x": at(theirs, 100, 100), "y": at("foot", 100, 102, stands=1)}).act(Done()),
        Counter(),
    )
    for faces in product("1456", repeat=5):  # 1 stands for 1 to 3
        events = GAME.apply(battle.state, "south", Done(), GivenDice(faces, SeededDice("")))[1]
        verdict = next(str(each.text) for each in events if each.rule == "WMA-144")
        key = "draw" if "drawn" in verdict else "first_wins" if "South" in verdict else "second_wins"
        results[key] += Fraction(3 ** faces.count("1"), 6**5)
    shown = exact.of_a_round(battle.field, ("a", "x", "y"), "south")
    assert {key: shown[key] for key in results} == results and len(results) == 3


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("8 -2 --order", {"obeyed": "5/12", "failed": "5/9", "blunder": "1/36"}),
        ("9 0 --order --general", {"obeyed": "5/6", "blunder": "0"}),
        ("infantry,stands=1 infantry,armour=5 --shoot", {"no_hits": "2/3", "confused": "1/18", "driven_back": "1/3"}),
        ("infantry,stands=1 infantry,fortified --shoot", {"no_hits": "5/6", "driven_back": "0"}),
        ("infantry,stands=1,attack=1 cavalry,stands=1,attack=1", {"first_wins": "1/4", "draw": "1/2"}),
        ("infantry,stands=1,attack=1,charge infantry,stands=1,attack=1,support=1", {"first_wins": "1/8"}),
    ],
)
def test_the_odds_command(arguments, expected):
    printed = json.loads(CliRunner().invoke(odds, [army.GAME, *arguments.split(), "--json"]).stdout)
    assert {key: printed[key] for key in expected} == expected


@pytest.mark.parametrize(
    "arguments",
    ["dragons infantry", "infantry,armour=1 cavalry", "cavalry,support=3 infantry", "x 1 --order", "8 0 --general"],
)
def test_the_odds_command_says_what_it_cannot_read(arguments):
    result = CliRunner().invoke(odds, [army.GAME, *arguments.split()])
    assert result.exit_code == 2 and "Error" in result.stderr


def test_a_drag_is_an_order_then_a_free_adjustment_and_on_to_an_enemy_a_charge():
    battle = Battle({"a": at("foot", 100, 100), "b": at("foot", 112, 110)}, {"x": at("foot", 100, 135)})

    def drag(x, y):
        return GAME.steer(battle.view, "a", Grip.SLIDE, Pose(x, y))

    assert (far := drag(100, 128)).limit.rule == "WMA-120" and far.action.moves[0].stands[1] == Pose(100, 120)
    assert isinstance(dressed := drag(99.3, 110.6).action, Order)
    assert battle.act(dressed, PASS).front("a") == (100, 110)
    assert battle.act(drag(100, 118).action)["a"].orders == 1
    assert drag(101, 136).action.charge == Charge("a", "x")
    assert isinstance(GAME.group(battle.view, ["a", "b"]), Refusal)


def test_the_referee_moves_a_unit_into_contact_changes_stands_and_is_held_to_the_limits():
    battle = Battle({"a": at("foot", 100, 100), "b": at("foot", 50, 50, stands=0)}, {"x": at("foot", 100, 120)})
    state = GAME.correct(battle.state, GAME.referee_move("a", Pose(100, 119)))[0]
    state = GAME.correct(state, SetValues.of({"stands x": 1, "stands b": 2, f"officer {GENERAL}/command": 10}, ""))[0]
    field = Field(state)
    assert (field["a"].foes, field["x"].strength, field["b"].strength, GAME.faults(state)) == (("x",), 1, 2, [])
    assert field.tables.officers[GENERAL].command == 10
    assert GAME.faults(GAME.correct(state, GAME.referee_move("a", Pose(100, 121.9)))[0])
    with pytest.raises(Refused):
        GAME.correct(state, SetValues.of({"stands x": 4}, ""))


def test_each_rule_of_the_comparison_shows_the_classic_game_beside_it():
    compared = [each for id, each in rules_by_id().items() if id.startswith("WMA-") and int(id[4:]) < 100]
    assert len(compared) == 45 and all(each.classic for each in compared)


@pytest.mark.parametrize("seed", range(6))
def test_motley_battles_have_no_faults_and_the_table_can_show_every_moment(seed):
    def watch(state):
        assert GAME.faults(state) == []
        view = GAME.view(state, GAME.asked(state) or "south")
        pieces = GAME.scene(view).pieces
        piece = pieces[len(state.placings) + state.turn % 5 - 1]
        for offer in GAME.handling(view, piece.id).offers[:2]:
            action = offer.action or offer.targets[0][1]
            GAME.foresee(view, action)
            assert all(0 <= each.probability <= 1 for each in GAME.odds(view, action))
        assert all(str(each.question) for each in GAME.prompts(view))

    play_out(
        GAME, battles.motley(seed), {"south": by_habit, "north": at_random if seed % 2 else by_habit}, str(seed), watch
    )
