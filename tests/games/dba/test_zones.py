import pytest

from suite.engine.table import Ink
from suite.games.dba import combat, zones
from suite.games.dba.actions import March
from suite.games.dba.reasons import Why
from tests.games.dba.positions import CAMP, RIVER, TOWN, Battle, at, denizens, followers

rule = pytest.mark.rule


def is_held(x, y, *others, facing=0, book=False):
    """N1's zone runs from x = 28 to 32, and from y = 30 down to 26."""
    battle = Battle(at("S1", "4Bd", x, y, facing), at("N1", "4Bd", 30, 30), *others, book=book)
    return zones.is_in_zone(battle.field, battle["S1"], battle["N1"])


@rule("DBA-30")
@pytest.mark.parametrize("book", [False, True])
def test_the_far_edge_counts_in_both_presets_and_the_sides_only_in_the_tournament(book):
    """Question 7 of the published ones."""
    assert (is_held(30, 26, book=book), is_held(30, 25.9, book=book)) == (True, False)
    assert (is_held(34, 28, book=book), is_held(33.8, 28, book=book), is_held(34.1, 28, book=book)) == (
        not book,
        True,
        False,
    )


@rule("DBA-30")
def test_another_element_screens_and_a_corner_is_enough():
    assert is_held(30, 27) and not is_held(30, 27, at("S2", "4Bd", 30, 29))
    assert not is_held(30, 27, at("S2", "4Bd", 33, 29)) and is_held(30, 27, at("S2", "4Bd", 34, 29))
    assert is_held(31.4, 25, facing=45) and not is_held(31.4, 24.4, facing=45)


@rule("DBA-30")
def test_the_verdict_says_why_and_draws_what_it_measured():
    battle, why = Battle(at("S1", "4Bd", 30, 27), at("S2", "4Bd", 30, 29), at("N1", "4Bd", 30, 30)), Why()
    zones.is_in_zone(battle.field, battle["S1"], battle["N1"], why)
    assert [(note.rule, "screens" in str(note.text)) for note in why.notes] == [("DBA-30", True)]
    assert {each.ink for each in why.drawings} == {Ink.ZONE, Ink.BLOCKED, Ink.CLEAR}


@rule("DBA-31")
def test_it_may_enter_and_stop_but_not_cross():
    battle = Battle(at("S1", "2LH", 25, 27.5, 90), at("N1", "4Bd", 30, 30))
    assert (battle.bars("S1", 31, 27.5), battle.bars("S1", 36, 27.5)) == (None, "DBA-31")
    assert Battle(at("S1", "2LH", 25, 23.9, 90), at("N1", "4Bd", 30, 30)).bars("S1", 36, 23.9) is None


@rule("DBA-31")
def test_in_a_zone_it_lines_up_makes_contact_or_backs_away():
    battle = Battle(at("S1", "3Cv", 31.5, 27), at("N1", "4Bd", 30, 30))
    assert [battle.bars("S1", *to) for to in ((30, 27), (30, 28), (30, 30), (31.5, 20))] == [None] * 4
    aside = (33, 27), (30, 26.5), (38, 24), (31.5, 27, 20), (35, 27)
    assert [battle.bars("S1", *to) for to in aside] == ["DBA-31"] * 5


@rule("DBA-31")
def test_once_lined_up_it_may_not_creep_nearer():
    battle = Battle(at("S1", "4Bd", 30, 27), at("S2", "4Bd", 34, 27), at("N1", "4Bd", 30, 30))
    assert [battle.bars("S1", 30, y) for y in (28, 30, 25)] == ["DBA-31", None, None]
    assert [battle.refuses(March("S1+S2", far)) for far in (1, 3)] == ["DBA-31", None]


@rule("DBA-31", "DBA-117")
def test_lined_up_in_a_deep_river_it_comes_no_nearer_though_it_cannot_reach():
    battle = Battle(at("S1", "4Bd", 30, 31), at("N1", "4Sp", 30, 34.5), terrain=[RIVER], river=6)
    assert (battle.bars("S1", 30, 33), battle.bars("S1", 30, 29)) == ("DBA-31", None)


@rule("DBA-30", "DBA-31")
def test_in_two_zones_it_picks_one():
    battle = Battle(at("S1", "4Bd", 32, 27), at("N1", "4Bd", 30, 30), at("N2", "4Bd", 34, 30))
    assert [battle.bars("S1", x, 30) for x in (30, 34)] == [None, None]


@rule("DBA-32")
def test_in_the_zone_of_a_bua_it_attacks_or_lacking_the_paces_comes_nearer():
    battle = Battle(at("S1", "4Bd", 30, 37), denizens(), terrain=[TOWN])
    assert [battle.bars("S1", *to) for to in ((30, 40), (30, 38), (33, 37), (30, 33))] == [
        None,
        "DBA-32",
        "DBA-32",
        None,
    ]
    turned_away = Battle(at("S1", "4Bd", 30, 34.6, 180), denizens(), terrain=[TOWN])
    assert turned_away.bars("S1", 31, 36.6) is None
    assert Battle(at("S1", "4Bd", 30, 35.9), denizens(), terrain=[TOWN]).bars("S1", 33, 35.9) is None


@rule("DBA-26", "DBA-27")
def test_one_may_attack_a_camp_and_three_a_bua():
    camp = Battle(at("S1", "4Bd", 30, 54), at("S2", "4Bd", 23, 57, 90), followers(), terrain=[CAMP])
    assert camp.bars("S2", 26, 57) == "DBA-26"
    walls = (
        at("S1", "4Bd", 30, 40),
        at("S2", "4Bd", 26, 44, 90),
        at("S3", "4Bd", 37, 44, 270),
        at("S4", "4Bd", 30, 51, 180),
    )
    assert Battle(*walls, denizens(), terrain=[TOWN]).move("S3", 34, 44).bars("S4", 30, 48) == "DBA-27"


@pytest.mark.rule("DBA-31")
def test_a_move_that_backs_out_of_a_zone_goes_on_only_straight_back():
    battle = Battle(at("S1", "3Cv", 30, 30), at("N1", "4Sp", 30, 33.5))
    battle.act(battle.to("S1", 30, 29.3))
    battle.act(battle.to("S1", 30, 29))
    assert (battle.bars("S1", 30, 27), battle.bars("S1", 36, 29)) == (None, "DBA-42")


@pytest.mark.rule("DBA-31")
def test_a_rear_rank_in_a_zone_holds_its_column():
    pikes = at("S1", "4Pk", 30, 30), at("S2", "4Pk", 30, 28.5)
    held, free = (Battle(*pikes, at("N1", "3Kn", 30, y, 0)) for y in (23.2, 22.8))
    assert (held.refuses(March("S1+S2", 5)), free.refuses(March("S1+S2", 5))) == ("DBA-31", None)


@pytest.mark.rule("DBA-31")
def test_contact_does_not_take_a_group_out_of_the_zone_of_an_enemy_on_its_flank():
    line = at("S1", "4Bd", 30, 30), at("S2", "4Bd", 34, 30), at("N1", "4Sp", 30, 34.9)
    pinned, free = (Battle(*line, at("N2", "3Kn", x, 27.5, 270)) for x in (38, 40.5))
    assert (pinned.refuses(March("S1+S2", 4.9)), free.refuses(March("S1+S2", 4.9))) == ("DBA-31", None)


@pytest.mark.rule("DBA-114")
@pytest.mark.parametrize("code", ["WWg", "Art", "3Cv"])
def test_nothing_sidles_into_an_enemys_front(code):
    battle = Battle(at("S1", code, 25, 32), at("N1", "4Bd", 31.5, 30, 270))
    assert (battle.bars("S1", 29.5, 32), battle.bars("S1", 29, 32)) == ("DBA-114", None)


@pytest.mark.rule("DBA-122")
def test_hordes_fall_to_warband_but_not_to_a_warband_garrison():
    in_camp = Battle(at("S1", "7Hd", 30, 54), at("N1", "4Wb", 30, 56, post="north-camp"), terrain=[CAMP])
    in_the_open = Battle(at("S1", "7Hd", 30, 30), at("N1", "4Wb", 30, 30))
    fates = [combat.fighter(each.field, each["S1"], each["N1"]).if_beaten for each in (in_camp, in_the_open)]
    assert fates == ["stands", "destroyed"]
