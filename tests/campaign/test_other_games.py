"""Campaigns whose battles are Magna Acies!, DBA or Warmaster Ancients."""

from dataclasses import replace
from fractions import Fraction

import pytest

from suite.armies.shipped import shipped_lists
from suite.campaign import staking
from suite.campaign.actions import (
    TO_THE_DEATH,
    BattleResult,
    ChooseEdge,
    CountBanner,
    Ending,
    Flee,
    Levy,
    March,
    Order,
    PlayHere,
    StakeBanners,
)
from suite.campaign.force import Force
from suite.campaign.games import LISTED_GAMES, game_of
from suite.campaign.games.switching import with_game, with_list
from suite.campaign.raising import levy_findings
from suite.engine.dice import SeededDice
from suite.engine.game import PUBLIC
from suite.games.commands_colors.board import Edge
from suite.games.dba import victory as dba_victory
from suite.games.dba.field import Field as DbaField
from suite.games.dba.state import Where
from suite.games.magna_acies.state import Phase
from suite.players.playing import play_out
from suite.players.searching import by_habit
from tests.campaign.invented import DBA, MAGNA_ACIES, WARMASTER, sicily_by
from tests.campaign.positions import CARTHAGE, GAME, ROME, TABLES, War, army, with_side

# 108 and 110 points; seven elements and five with no general; six core units and five.
ARMIES = {
    MAGNA_ACIES: ({"Legionaries": 8, "Archers": 3, "Auxilia palatina": 4, "leader": 2}, {"Warband": 15, "Archers": 5}),
    DBA: ({"3Cv (Gen)": 1, "4Bd": 4, "2Ps": 2}, {"4Sp": 3, "2Ps": 2}),
    WARMASTER: (
        {"Hastati and principes": 4, "Allied foot": 2, "Velites": 2, "leader": 2},
        {"Gauls": 3, "Libyan veterans": 2},
    ),
}


def collision(game, rome=None, carthage=None, forces=None, **settings):
    """Rome wins the deployment roll and takes the south. Each stakes its usual break point, unless told."""
    tables, forces = replace(sicily_by(game), **settings), [Force.of(each) for each in forces or ARMIES[game]]
    homes = (army(name, side.city, side.core) for name, side in zip(("R-home", "C-home"), tables.sides, strict=True))
    war = War(army("R1", "enna", forces[0]), army("C1", "enna", forces[1]), *homes, homes=False, tables=tables).march()
    if "edge" in war.asked(ROME):
        war.act(ROME, ChooseEdge("enna", Edge.SOUTH))
    for side, stake, force in zip((ROME, CARTHAGE), (rome, carthage), forces, strict=True):
        if tables.has_stakes:
            war.act(side, StakeBanners("enna", stake or staking.usual(tables, side, force)))
    return war


def on_the_table(war):
    child = GAME.child(war.act(PUBLIC, PlayHere("enna")).state, "enna")
    return child, child.game.setup(child.scenario, SeededDice(""))[0]


@pytest.mark.rule("CAM-121")
@pytest.mark.parametrize("game", LISTED_GAMES)
def test_every_shipped_list_gives_a_card_whose_core_is_about_three_quarters_of_an_army(game):
    rules = LISTED_GAMES[game].army_rules
    for army_list in list(shipped_lists({game: rules}).values()):
        tables = with_list(sicily_by(game), ROME, army_list)
        side = tables.side(ROME)
        assert 0.6 <= side.cost(side.core) / rules.usual_points <= 0.75, army_list.name
        assert not levy_findings(tables, side, Levy("", side.core))
        assert sum(line.cost * line.bonus for line in side.card) >= tables.sizes[-1].extra
        assert list(game_of(tables).faults(replace(tables, battlefields=tables.battlefields[:1]))) == []


@pytest.mark.parametrize("game", LISTED_GAMES)
def test_a_campaign_changes_to_another_game_and_back(game):
    assert list(game_of(sicily_by(game)).faults(sicily_by(game))) == []
    assert with_game(sicily_by(game), TABLES.game) == TABLES


def test_a_list_card_or_layout_that_will_not_do_is_named():
    tables = sicily_by(DBA)
    general, *rest = tables.side(ROME).card
    for broken, cause in (
        (with_side(tables, ROME, army_list=sicily_by(WARMASTER).side(ROME).army_list), "needs an army list for DBA"),
        (with_side(tables, ROME, card=(general, replace(rest[0], troop="9Zz"))), "“9Zz”, which its army list"),
        (with_side(tables, ROME, card=(replace(general, bonus=1), *rest)), "more than one general"),
        (replace(tables, battlefields=(replace(tables.battlefields[0], layout="{"),)), "on “Battlefield 1”"),
    ):
        assert cause in str(next(game_of(tables).faults(broken)))


@pytest.mark.rule("CAM-123", "CAM-130", "CAM-131", "CAM-132")
@pytest.mark.parametrize(
    ("game", "troops", "offered", "last_stand"),
    [
        (MAGNA_ACIES, ARMIES[MAGNA_ACIES][0], [27, 41, 54], 81),
        (DBA, {"3Cv (Gen)": 1, "4Bd": 11}, [2, 3, 4], 6),
        (DBA, {"4Bd": 7}, [2, 3], 5),
        (DBA, {"4Bd": 6}, [1, 2], 3),
        (DBA, {"4Bd": 1}, [1], 1),
        (WARMASTER, ARMIES[WARMASTER][0], [2, 3], 5),
    ],
)
def test_stakes_are_shares_of_the_armys_own_break_point(game, troops, offered, last_stand):
    tables, force = sicily_by(game), Force.of(troops)
    assert staking.stakes(tables, ROME, force) == [*offered, TO_THE_DEATH]
    assert staking.breaks_at(tables, ROME, force, TO_THE_DEATH) == last_stand


@pytest.mark.rule("CAM-123", "CAM-120")
def test_stakes_are_shown_once_both_are_set_and_become_the_break_points():
    war = collision(MAGNA_ACIES, 27, TO_THE_DEATH)
    assert "The stakes at Enna are: Rome 27 points, Carthage to the death." in war.log(PUBLIC)
    assert war.refuses(PUBLIC, PlayHere("enna", in_pairs=True)) == "CAM-120"
    assert war.refuses(PUBLIC, CountBanner("enna", ROME, "Archers")) == "CAM-120"
    child, _start = on_the_table(war)
    assert child.seats == {"south": ROME, "north": CARTHAGE}
    assert child.scenario.army_points == {"south": 108, "north": 110}
    assert child.scenario.breaks_at == {"south": 27, "north": 83}


@pytest.mark.rule("CAM-130")
def test_bases_form_up_as_the_list_allows_under_the_commanders_that_are_left():
    south, north = on_the_table(collision(MAGNA_ACIES))[0].scenario.armies
    assert [(each.bases, each.commander[-1]) for each in south.formations] == [(4, "0"), (4, "0"), (4, "1"), (3, "1")]
    assert sorted(each.bases for each in north.formations) == [5, 7, 8]  # the list allows two warbands
    assert [each.cost for each in north.officers] == [0]


@pytest.mark.rule("CAM-122", "CAM-131")
def test_a_depleted_dba_army_fights_under_a_new_general_on_the_rolled_ground():
    war = collision(DBA)
    assert "Rome defends, and Carthage invades." in war.log(PUBLIC)
    child, start = on_the_table(war)
    south, north = child.scenario.armies
    assert [len(south.elements), south.breaks_at, len(north.elements), north.breaks_at] == [7, 3, 5, 2]
    assert [each.is_general for each in north.elements] == [True, False, False, False, False]
    assert (start.invader, start.phase, child.seats["north"]) == ("north", "edge", CARTHAGE)


@pytest.mark.rule("CAM-123")
@pytest.mark.parametrize(("south", "north", "beaten"), [(2, 1, None), (3, 2, None), (3, 1, "south"), (2, 2, "north")])
def test_in_dba_losses_are_compared_from_each_sides_own_stake(south, north, beaten):
    start = on_the_table(collision(DBA, 3, 2))[1]
    lost = [f"south-{7 - n}" for n in range(south)] + [f"north-{5 - n}" for n in range(north)]
    elements = tuple(each.changed(where=Where.LOST) if each.id in lost else each for each in start.elements)
    assert dba_victory.beaten(DbaField(replace(start, elements=elements))) == beaten


@pytest.mark.rule("CAM-132")
def test_a_warmaster_army_with_no_commander_has_an_acting_general():
    south, north = on_the_table(collision(WARMASTER, 2))[0].scenario.armies
    assert [(each.rank, each.command) for each in north.officers] == [("General", 8)]
    assert [each.rank for each in south.officers] == ["General", "Leader"]
    assert (south.break_point, north.break_point) == (2, 3)
    assert [each.armour for each in north.troops if each.name == "Libyan veterans"] == [5]


@pytest.mark.rule("CAM-121", "SIC-24")
@pytest.mark.parametrize("game", LISTED_GAMES)
@pytest.mark.parametrize("is_last_man", [False, True])
def test_what_is_lost_on_the_table_is_struck_off_in_the_campaign(game, is_last_man):
    romans, enemy = ARMIES[game]
    war = collision(game, forces=(romans, {next(iter(enemy)): 1} if is_last_man else enemy))
    child = on_the_table(war)[0]
    final = play_out(child.game, child.scenario, dict.fromkeys(child.seats, by_habit), "1").state
    assert child.game.faults(final) == []
    result = GAME.result(war.state, "enna", final)
    for edge, lost in zip(("south", "north"), result.losses, strict=True):
        own = [each for each in child.game.strengths(final) if each.side == edge]
        assert lost.units == sum(not each.left if game == WARMASTER else each.began - each.left for each in own)
    assert is_last_man or sum(lost.units for lost in result.losses)
    winner = "R1" if result.winner == ROME else "C1"
    before = war.force(winner)
    assert war.act(PUBLIC, result).force(winner) == before.less(result.losses[winner == "C1"])


@pytest.mark.rule("CAM-125")
@pytest.mark.parametrize(
    ("south", "north", "winner", "ending"),
    [
        (0, 0, ROME, Ending.NIGHTFALL),  # it won the deployment roll
        (1, 1, CARTHAGE, Ending.NIGHTFALL),  # 7 points to 6
        (4, 5, CARTHAGE, Ending.BROKE),  # 28 points of a stake of 27, though Carthage lost 30
        (3, 5, ROME, Ending.NIGHTFALL),
    ],
)
def test_the_field_goes_to_the_army_that_did_not_break_or_else_on_points(south, north, winner, ending):
    war = collision(MAGNA_ACIES, 27)
    start = on_the_table(war)[1]
    lost = (
        {"south-1": south, "north-2": north}
        if start.tables.troops["north-1"].range
        else {"south-1": south, "north-1": north}
    )
    formations = tuple(each.changed(bases=each.bases - lost.get(each.id, 0)) for each in start.formations)
    result = GAME.result(war.state, "enna", replace(start, formations=formations, phase=Phase.OVER))
    assert (result.winner, result.ending) == (winner, ending)


@pytest.mark.rule("CAM-124")
def test_an_entered_result_is_queried_if_it_is_odd_and_refused_if_it_is_impossible():
    war = collision(DBA, 3, 2)

    def entered(lost, ending=Ending.BROKE):
        return BattleResult("enna", ROME, (Force(), Force.of(lost)), ending)

    assert war.check(PUBLIC, entered({"4Sp": 2})).warnings == ()
    assert "unless it lost its general" in str(war.check(PUBLIC, entered({"4Sp": 1})).warnings[0])
    assert war.check(PUBLIC, entered({"4Sp": 1}, Ending.NIGHTFALL)).warnings == ()
    assert "should have broken" in str(war.check(PUBLIC, entered({"4Sp": 2}, Ending.NIGHTFALL)).warnings[0])
    assert war.refuses(PUBLIC, entered({"4Sp": 4})) == "SIC-24"
    assert war.act(PUBLIC, entered({"4Sp": 2})).force("C1") == Force.of({"4Sp": 1, "2Ps": 2})


@pytest.mark.rule("CAM-125")
@pytest.mark.parametrize("ending", [Ending.NIGHTFALL, Ending.BROKE])
def test_an_unbroken_army_withdraws_unharmed_even_from_a_fight_to_the_death(ending):
    war = collision(DBA, 3, TO_THE_DEATH).act(PUBLIC, BattleResult("enna", ROME, (Force(), Force()), ending))
    if ending is Ending.BROKE:
        assert war.zone("C1") is None
    else:
        war.act(CARTHAGE, Flee("enna", "centuripae"))
        assert (war.zone("C1"), war.force("C1").units, war.board.battles) == ("centuripae", 5, ())


@pytest.mark.rule("CAM-106")
def test_without_stakes_each_army_breaks_where_its_game_says():
    war = collision(DBA, has_stakes=False)
    assert war.asked(ROME) == ["end-battle"]
    assert [each.breaks_at for each in on_the_table(war)[0].scenario.armies] == [3, 2]


@pytest.mark.rule("CAM-126")
@pytest.mark.parametrize(
    ("dice", "arrives", "owes"), [("2 6", True, False), ("1 5", False, False), ("4 1", False, True)]
)
def test_the_mountains_are_crossed_with_ordinary_dice(dice, arrives, owes):
    tables = sicily_by(DBA)
    start, end = next(
        path.ends for path in tables.map.paths if path.going == "mountain" and tables.map.zone(path.ends[0]).red
    )
    armies = army("R1", start, tables.side(ROME).core), army("C1", "lilybaeum", tables.side(CARTHAGE).core)
    war = War(*armies, homes=False, tables=tables)
    route = (end,) if tables.map.zone(end).red else (end, *(z for z in tables.map.neighbours(end) if z != start))
    odds = GAME.odds(war.state.view(ROME), March((Order("R1", route),)))
    assert [each.probability for each in odds] == [Fraction(11, 36), Fraction(6, 36)]
    war.march(dice, R1=" ".join(route))
    assert (war.zone("R1") == end, "strike-off" in war.asked(ROME)) == (arrives, owes)
