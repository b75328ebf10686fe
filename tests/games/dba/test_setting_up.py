import math
from dataclasses import replace

import pytest

from suite.armies.check import check
from suite.armies.roster_file import read_roster
from suite.catalogue import ARMY_RULES
from suite.engine.dice import SeededDice
from suite.engine.errors import CastrumError
from suite.engine.findings import is_legal
from suite.engine.plane import Pose
from suite.engine.resources import RESOURCES
from suite.engine.table import Ground, Patch
from suite.games.dba import array, groups, landing, support
from suite.games.dba.actions import Deploy, DeployAll, Done, Embark, Enter, Land, Lay, LayAny, Pitch, Prefer, Swap
from suite.games.dba.state import Where
from suite.games.dba.tables import Army, Muster, Tables, shipped_house
from suite.scenarios import battle_of
from suite.terrain.checks import check_layout
from suite.terrain.files import read_layout
from suite.terrain.ruleset import rules_of
from tests.games.dba.positions import GAME, Battle, oval, square

rule = pytest.mark.rule
SCENARIOS = RESOURCES / "dba" / "scenarios"
NORTH_SEA = square("waterway", 0, 52, 60, 60)
LEGION = "3Cv 2LH 2LH 4Bd 4Bd 4Bd 4Bd 4Bd 4Sp 4Sp 2Ps 2Ps"
PHALANX = "3Kn 3Cv 2LH 4Pk 4Pk 4Pk 4Pk 4Pk 4Pk 4Ax 2Ps 2Ps"
PUNIC = "3Cv 2LH El El 4Sp 4Sp 4Sp 4Sp 3Wb 3Wb 2Ps 2Ps"


def army(side, aggression, topography, codes):
    elements = tuple(Muster(f"{side}-{n}", f"{side} {n}", code, n == 1) for n, code in enumerate(codes.split(), 1))
    return Army(side, side, "#333333", aggression, topography, elements)


def opened(*terrain, south=LEGION):
    """On an agreed table. The south has an aggression of 3 and is arable; the north has 2 and is littoral."""
    armies = army("south", 3, "arable", south), army("north", 2, "littoral", PUNIC)
    battle, tables = Battle(), Tables("Test", armies, Ground(60, 60, "arable", terrain), shipped_house(), True)
    battle.state = GAME.setup(tables, SeededDice(""))[0]
    return battle


def camped(*terrain, **options):
    """The south invades by its own edge, and the north is asked for its camp."""
    return opened(*terrain, **options).done("61").done().act(Prefer("south"), "4")


def deploying(*terrain, **options):
    return camped(*terrain, **options).done().done()


@rule("DBA-104", "DBA-106")
def test_the_lower_roll_defends_and_a_tie_is_rolled_again():
    assert [opened().done(dice).prompt.seat for dice in ("33", "35", "34 15")] == ["north", "south", "south"]
    assert opened().done("33").prompt.topic == "terrain"


@rule("DBA-106", "DBA-02")
def test_the_defenders_table_is_checked_for_his_topography():
    arable = read_layout(SCENARIOS / "zama.json")
    assert opened().done("16").refuses(GAME.laying(arable)) is None
    battle = opened().done("61")
    refusal, start = GAME.check(battle.view, GAME.laying(arable)), GAME.layout_to_edit(battle.view)
    finding = check_layout(replace(arable, topography="littoral"), rules_of(arable))[0]
    assert (refusal.rule, str(refusal.reason), start.topography) == (finding.rule, finding.message, "littoral")
    assert start.features == ()
    laid = GAME.layout_to_edit(battle.act(LayAny()).view)
    assert is_legal(check_layout(laid, rules_of(laid))) and laid.features


@rule("DBA-106")
@pytest.mark.parametrize(
    "patch",
    [Patch("a", "lava", ((0, 0), (1, 1), (0, 1))), Patch("a", "woods", ()), Patch("a", "road", ((0, 0), (9, 9)))],
)
def test_what_is_no_terrain_is_refused(patch):
    assert opened().done("16").refuses(Lay(Ground(60, 60, "arable", (patch,)))) == "DBA-106"


@rule("DBA-107")
@pytest.mark.parametrize(
    ("die", "corner"), [("4", (10, 20)), ("6", (10, 20)), ("1", (40, 10)), ("2", (50, 40)), ("3", (20, 50))]
)
def test_the_edge_roll_turns_the_table(die, corner):
    """On a 1 the invader gets the west edge, which was 10 cm from the wood, and it becomes the south."""
    battle = opened(square("woods", 10, 20, 14, 24)).done("61").done().act(Prefer("south"), die)
    assert battle.state.tables.ground.patches[0].points[0] == corner


@rule("DBA-107")
def test_the_invader_may_not_prefer_an_edge_near_a_bua():
    battle = opened(square("bua", 4, 4, 12, 12)).done("61").done()
    assert [battle.refuses(Prefer(edge)) for edge in ("south", "west", "north", "east")] == [
        "DBA-107",
        "DBA-107",
        None,
        None,
    ]


@rule("DBA-108", "DBA-19")
def test_camps():
    battle = camped(square("woods", 10, 50, 20, 60))
    assert [battle.refuses(Pitch(x)) for x in (24, 23.8, 3.9, None)] == [None, "DBA-19", "DBA-01", "DBA-108"]
    assert battle.act(Pitch(40)).done().prompt.seat == "south"
    assert [each.points[0] for each in battle.state.tables.ground.patches if each.kind == "camp"] == [(44, 60), (26, 0)]
    town = camped(square("bua", 4, 48, 12, 56)).act(Pitch(None)).done()
    assert (list(town.field.terrain.posts), town["denizens"].side, town.refuses(Pitch(None))) == (
        ["bua", "south-camp"],
        "north",
        "DBA-108",
    )
    assert camped(NORTH_SEA).field.terrain.posts["north-camp"].bounds[3] == pytest.approx(52, abs=0.05)


@rule("DBA-109", "DBA-24")
def test_the_deployment_zone():
    def refusals(battle, *places):
        battle.state = replace(battle.state, elements=tuple(e for e in battle.state.elements if e.id == "north-1"))
        return [battle.refuses(Deploy("north-1", Pose(x, y, 180))) for x, y in places]

    assert refusals(deploying(), (20, 45), (20, 44.9), (9.5, 50), (9.4, 50), (30, 53)) == [
        None,
        "DBA-109",
        None,
        "DBA-109",
        "DBA-109",
    ]
    assert refusals(deploying(NORTH_SEA), (20, 37), (20, 36.9)) == [None, "DBA-24"]


@rule("DBA-109")
def test_the_defender_deploys_first_and_the_line_is_a_real_one():
    battle = deploying(south=PHALANX)
    assert not battle.field.standing("south")
    field = battle.done().field
    pikes = [each for each in field.standing("south") if each.kind == "Pk"]
    assert sum(bool(support.behind(field, each)) for each in pikes) == 3
    kinds = [each.kind for each in sorted(field.standing("south"), key=lambda each: each.pose.x)]
    assert {kinds[0], kinds[-1]} <= {"Kn", "Cv", "LH"} and len(groups.fellows(pikes[0], field.standing("south"))) == 12


@rule("DBA-109")
def test_light_troops_take_the_bad_going_and_the_rest_keep_out():
    field = deploying(oval("woods", 20, 13, 6, 7)).done().field
    assert {each.kind for each in field.standing("south") if field.is_in_bad_going(each)} == {"Ps"}
    assert not any(array.why_not_there(field, each) for each in field.standing())


@rule("DBA-26", "DBA-27")
def test_garrisons_at_deployment():
    battle = deploying(square("bua", 4, 48, 12, 56))
    horse, foot = "north-1", "north-5"
    assert [battle.refuses(Enter(*each)) for each in ((horse, "bua"), (foot, "bua"), (horse, "north-camp"))] == [
        "DBA-27",
        None,
        None,
    ]
    assert battle.act(Enter(foot, "north-camp")).act(DeployAll())["north-followers"].where is Where.TABLE
    battle.act(Enter(foot, "bua")).act(Enter(horse, "north-camp")).done().done()
    assert battle.refuses(Swap(foot, "north-6")) == "DBA-110"
    assert (battle.done()["north-followers"].where, battle["denizens"].where) == (Where.LOST, Where.RESERVE)


@rule("DBA-110")
def test_the_defender_swaps_two_pairs_and_the_invader_begins():
    battle = deploying().done().done()
    warband = next(each for each in battle.field.standing("north") if support.behind(battle.field, each))
    second, before = support.behind(battle.field, warband), battle.where("north-1")
    battle.act(Swap("north-1", warband.id))
    assert (battle["north-1"].pose, battle.where(warband.id), battle[second.id].pose.y) == (warband.pose, before, 48)
    assert battle.refuses(Swap("north-5", "south-1")) == "DBA-110"
    assert (battle.act(Swap("north-5", "north-6")).state.turn, battle.prompt.seat) == (1, "south")


@rule("DBA-24")
@pytest.mark.parametrize("count", [1, 2, 4])
@pytest.mark.parametrize("bay", [0, 2])
def test_a_landing(count, bay):
    sea = Patch("sea", "waterway", ((0, 0), *((7 + bay * math.sin(y / 5), y) for y in range(0, 61, 2)), (0, 60)))
    battle, party = deploying(sea), ["north-1", "north-5", "north-11", "north-3"][:count]
    for each in party:
        battle.act(Embark(each))
    assert battle.refuses(Embark("north-6")) == ("DBA-24" if count == 4 else None)
    assert battle.done().refuses(Embark("south-1")) == "DBA-24"
    assert battle.done().refuses(Swap("north-1", "north-6")) == "DBA-24"
    assert (battle.done().done("3").prompt.topic, battle.refuses(Done())) == ("landing", "DBA-24")
    field = battle.act(Land((5, 28))).field
    touching = [each for each in party if field.terrain.waters[0].gap(field[each].box.corners) <= 0.05]
    assert (len(touching), battle.state.pips) == (min(count, 2), 2)
    assert len(GAME.fellows(battle.view, "north-1")) == count


@rule("DBA-24")
def test_beaches_are_named_as_the_lander_sees_them():
    battle = deploying(Patch("sea", "waterway", ((0, 0), (7, 0), (7, 60), (0, 60)))).act(Embark("north-1"))
    choices = battle.done().done().done().done("3").prompt.choices
    assert [str(each.label) for each in sorted(choices, key=lambda each: -each.action.near[1])] == [
        "Land at your own end",
        "Land in the middle",
        "Land at the enemy's end",
    ]


@rule("DBA-24")
@pytest.mark.parametrize(("side", "hand"), [("north", "right"), ("south", "left")])
def test_the_west_end_of_a_shore_that_faces_the_armies(side, hand):
    field = deploying(Patch("sea", "waterway", ((0, 0), (60, 0), (60, 7), (0, 7)))).field
    assert str(landing.beach_name(field, side, (10, 0))) == f"Land on your {hand}"


def test_the_scenarios_armies_are_legal_and_unfit_ones_are_refused():
    armies = [read_roster(path, ARMY_RULES) for path in sorted((SCENARIOS / "armies").glob("*.toml"))]
    assert [is_legal(check(each)) for each in armies] == [True] * 6
    with pytest.raises(CastrumError, match="needs twelve elements"):
        battle_of("Test", (armies[0], replace(armies[1], entries=armies[1].entries[1:])), None)
    with pytest.raises(CastrumError, match="not a legal DBA table"):
        battle_of("Test", armies[:2], read_layout(RESOURCES / "magna-acies" / "scenarios" / "trebia.json"))
    bare = Battle()
    bare.state = GAME.setup(battle_of("Test", (armies[0], armies[0]), None).start, SeededDice(""))[0]
    assert bare.done("61").refuses(Done()) == "DBA-106"
    assert len({each.name for each in bare.state.tables.musters.values()}) == 24
