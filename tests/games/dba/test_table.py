"""What the game tells the battle table."""

import pytest

from suite.engine.game import Refusal, Refused
from suite.engine.plane import Pose
from suite.engine.table import Grip, HasGroups, HasRosters, Ink, SetValues, TableGame
from suite.games.dba.actions import Enter, March, Move
from suite.scenarios import find_scenario
from tests.games.dba.positions import GAME, RIVER, TOWN, Battle, at, denizens, melee, square


def drag(battle, piece, x, y, facing=0, grip=Grip.SLIDE):
    return GAME.steer(battle.view, piece, grip, Pose(x, y, facing))


def test_it_is_a_table_game_with_groups():
    assert isinstance(GAME, TableGame) and isinstance(GAME, HasGroups) and isinstance(GAME, HasRosters)


@pytest.mark.parametrize(
    ("start", "to", "pose"),
    [
        ((31, 24, 0), (31, 29), (30, 30, 0)),
        ((38, 33, 0), (34, 33), (32, 32, 270)),
        ((30, 37, 90), (31, 33.5), (30, 31.5, 180)),
        ((30, 24, 0), (30, 40), (30, 30, 0)),  # dragged right through
    ],
)
def test_a_drag_snaps_to_front_flank_and_rear(start, to, pose):
    battle = Battle(at("S1", "2LH", *start), at("N1", "4Bd", 30, 30))
    assert drag(battle, "S1", *to, start[2]).action == Move("S1", Pose(*pose))


def test_a_drag_closes_the_door_lines_up_takes_a_bank_and_enters_a_town():
    assert drag(melee("4Bd", "4Bd", at("S2", "4Bd", 34, 30)), "S2", 33.4, 32.4).action == Move("S2", Pose(32, 32, 270))
    assert drag(Battle(at("S1", "4Bd", 30, 20), at("S2", "4Bd", 35, 17)), "S2", 34.4, 19.6).action == Move(
        "S2", Pose(34, 20)
    )
    bank = drag(Battle(at("S1", "4Bd", 20, 26, 10), terrain=[RIVER]), "S1", 20.5, 29.6, 10).action.to
    assert (bank.y, bank.facing) == (30, 0)
    assert drag(Battle(at("S1", "4Bd", 30, 36), denizens("south"), terrain=[TOWN]), "S1", 30, 44).action == Enter(
        "S1", "bua"
    )


def test_a_drag_is_held_at_its_limit_and_says_why():
    battle = Battle(at("S1", "4Bd", 30, 20), at("S2", "4Bd", 34, 20), terrain=[square("woods", 33, 23, 40, 30)])
    single, group = drag(battle, "S1", 30, 40), drag(battle, "S1+S2", 32, 24.5)
    assert (single.action.to.y, single.limit.rule) == (25, "DBA-45")
    assert (group.action.ahead, group.limit.rule) == (pytest.approx(3, abs=0.06), "DBA-44")
    assert battle.refuses(single.action) is battle.refuses(group.action) is None


def test_a_group_is_picked_dragged_and_foreseen_as_one():
    line = at("S1", "3Cv", 30, 22), at("S2", "3Cv", 34, 22), at("S3", "3Cv", 44, 22)
    battle = Battle(*line, at("N1", "4Ax", 31, 30), at("N2", "4Ax", 35, 30))
    group = GAME.group(battle.view, GAME.fellows(battle.view, "S2"))
    assert (set(group.members), group.frame.box.corners[:2]) == ({"S1", "S2"}, ((28, 22), (36, 22)))
    assert isinstance(GAME.group(battle.view, ["S1", "S3"]), Refusal)
    assert GAME.handling(battle.view, group.frame.id).grips == (Grip.SLIDE, Grip.WHEEL)
    action = drag(battle, group.frame.id, 32, 29).action
    seen = GAME.foresee(battle.view, action)
    assert (action, [each.pose for each in (seen.ghost, *seen.others)]) == (
        March("S1+S2", 8, 0, 1),
        [Pose(31, 30), Pose(35, 30)],
    )
    assert [str(each.title) for each in GAME.forecasts(battle.view, group.frame.id, action)] == [
        "S1 against N1",
        "S2 against N2",
    ]


def test_a_double_click_leaves_out_those_in_bad_going_unless_they_are_a_column():
    line = (at(f"S{n}", "4Bd", 26 + 4 * n, 20) for n in (1, 2, 3))
    battle = Battle(*line, at("S4", "4Bd", 38, 18.5), terrain=[square("woods", 37, 10, 50, 30)])
    assert [sorted(GAME.fellows(battle.view, each)) for each in ("S1", "S3")] == [["S1", "S2"], ["S3", "S4"]]


def test_a_selected_element_shows_its_reach_zones_command_arc_and_recoil():
    def inks(battle, piece):
        return [each.ink for each in GAME.handling(battle.view, piece).drawings]

    battle = Battle(at("S1", "4Bw", 30, 24), at("SG", "3Cv", 10, 10, is_general=True), at("N1", "4Bd", 30, 30))
    assert inks(battle, "S1") == [Ink.REACH, Ink.ZONE, Ink.RANGE]
    assert [str(each.label) for each in GAME.handling(battle.view, "SG").drawings if each.label] == [
        "Command: 600 paces",
        "Command: 1200 paces",
    ]
    assert Ink.PATH in inks(melee("4Bd", "4Bd"), "N1")


def test_a_forecast_gives_the_factors_and_a_recoil_that_would_destroy():
    battle = melee("4Bd", "4Ax", at("S2", "4Bd", 34, 30))
    (forecast,) = GAME.forecasts(battle.view, "S2", battle.to("S2", 32, 32, 270))
    # 5 against 2, which is 12/18/3/3/0.
    assert [(str(each.of), 36 * each.probability) for each in forecast.chances] == [
        ("N1 is destroyed", 12),
        ("N1 recoils and is destroyed", 18),
        ("nothing happens", 3),
        ("S1 recoils", 3),
    ]
    assert [each.rule for each in forecast.notes] == ["", "DBA-105", "", "DBA-105", "DBA-50", "DBA-55"]


def test_house_values_change_the_play_and_the_presets_differ_in_every_option():
    battle = melee("4Bd", "4Sp")
    edit = SetValues.of({"troop Sp/foot": 6, "beaten Bd/Sp": 3}, "")
    battle.state = GAME.correct(battle.state, edit)[0]
    assert (battle.totals("S1", "N1"), battle.done("33").lost) == ((5, 6), {"S1"})
    options = [GAME.house_sheets(tables)[0] for _name, tables in GAME.modes(find_scenario("zama").start)]
    assert [{cells[0].value for _row, cells in each.rows} for each in options] == [{0}, {1}, {0}]


def test_the_referee_snaps_to_contact_and_cannot_leave_an_overlap():
    battle = Battle(at("S1", "4Bd", 30, 20), at("N1", "4Bd", 30, 30))

    def corrected(edit):
        return GAME.correct(battle.state, edit)[0]

    assert corrected(GAME.referee_move("S1", Pose(30.3, 29.6, 3))).elements[0].pose == Pose(30, 30)
    assert str(GAME.faults(corrected(GAME.referee_move("S1", Pose(31.5, 31.2))))[0]) == "S1 overlaps N1."
    lost = corrected(SetValues.of({"element N1/lost": 1, "pips": 2}, "a slip"))
    assert ([each.left for each in GAME.strengths(lost)], lost.pips) == ([1, 0], 2)
    with pytest.raises(Refused, match="from 0 to 6"):
        corrected(SetValues.of({"pips": 7}, ""))
