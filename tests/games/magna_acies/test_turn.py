import pytest

from suite.engine.game import Refused
from suite.engine.match import Match
from suite.engine.plane import Pose
from suite.engine.table import SetValues
from suite.games.magna_acies.actions import Advance, Deploy, DeployAll, Done, GiveOrder, Recall, Ride
from suite.games.magna_acies.scenario import open_field
from suite.games.magna_acies.state import Order, Phase
from suite.games.magna_acies.tables import NORTH, SOUTH
from suite.scenarios import find_scenario
from tests.engine.playing import MemoryJournal
from tests.games.magna_acies.positions import BOWS, GAME, HORSE, Battle, melee, unit


@pytest.mark.rule("MA-01")
def test_the_table_grows_with_the_points():
    assert [(table.width, table.depth) for table in map(open_field, (100, 150, 300))] == [(60, 90), (90, 90), (180, 90)]


@pytest.mark.rule("MA-10", "MA-13")
def test_the_phases_run_in_order_and_those_with_no_choice_run_by_themselves():
    battle = melee(
        {},
        {},
        unit("S2", 20, 50, troop=BOWS, disordered=True),
        unit("N2", 20, 55),
        unit("S3", 80, 20, order=Order.MOVE),
    )
    battle.done().done()
    assert [str(event.text) for event in battle.events if event.is_heading][:4] == [
        "Shooting",
        "Combat",
        "Orders",
        "Recovery",
    ]
    # The north has nothing that can move, so it is next asked for its orders.
    assert (battle.prompt.seat, battle.prompt.topic, battle.state.turn) == (NORTH, "orders", 2)
    assert (battle.done().prompt.topic, battle["S3"].order) == ("movement", Order.MOVE)


@pytest.mark.rule("MA-11")
@pytest.mark.parametrize(("dice", "orders"), [("6 1", (6, 1)), ("1 2", (1, 1)), ("3 3", (3, 2)), ("2 6", (2, 3))])
def test_the_chief_has_d6_orders_and_a_subordinate_d3(dice, orders):
    battle = Battle(unit("S1", 50, 50, command=1)).done(dice)
    assert (battle["S-chief"].orders, battle["S-sub"].orders) == orders


@pytest.mark.rule("MA-11", "MA-07")
def test_a_subordinate_orders_only_his_own_and_the_chief_anybody():
    def orders():
        return Battle(
            unit("S1", 20, 50, command=1), unit("S2", 40, 50, command=1), unit("S3", 60, 50), unit("S4", 80, 50)
        ).done("1 1")

    battle = orders().act(GiveOrder("S3", Order.MOVE))
    assert (battle.refuses(GiveOrder("S4", Order.MOVE)), battle.refuses(GiveOrder("S1", Order.MOVE))) == ("MA-11", None)
    battle = orders().act(GiveOrder("S1", Order.MOVE)).act(GiveOrder("S2", Order.MOVE))
    assert battle.refuses(GiveOrder("S3", Order.MOVE)) == "MA-11"


@pytest.mark.rule("MA-13", "MA-15")
def test_what_can_be_ordered():
    battle = Battle(unit("S1", 50, 50), unit("N1", 50, 80), unit("N2", 90, 60)).done()
    orders = [
        (Order.HOLD, ""),
        (Order.FLIGHT, ""),
        (Order.ATTACK, ""),
        (Order.ATTACK, "S-far"),
        (Order.ATTACK, "N2"),
        (Order.ATTACK, "N1"),
    ]
    assert [battle.refuses(GiveOrder("S1", *each)) for each in orders] == [
        "MA-13",
        "MA-13",
        "MA-13",
        "MA-15",
        "MA-15",
        None,
    ]


@pytest.mark.rule("MA-18", "MA-35")
@pytest.mark.parametrize(("die", "order", "y"), [("4", Order.HOLD, 52), ("5 3", Order.FLIGHT, 44)])
def test_a_recall_costs_an_order_and_is_a_morale_test(die, order, y):
    battle = Battle(
        unit("S1", 50, 50, 180, order=Order.FLIGHT, disordered=True), unit("N1", 20, 150, order=Order.MOVE)
    ).done("1")
    assert battle.refuses(GiveOrder("S1", Order.HOLD)) == "MA-18"
    assert battle.act(Recall("S1"))["S-chief"].orders == 0
    assert (battle.done(die)["S1"].order, battle["S1"].pose.y, battle["S1"].disordered) == (order, y, True)


@pytest.mark.rule("MA-48")
def test_a_fugitive_that_leaves_the_table_is_lost():
    def bases_after(die):
        return (
            Battle(unit("S1", 50, 6, 180, order=Order.FLIGHT), unit("N1", 20, 150, order=Order.MOVE))
            .done()
            .done(die)["S1"]
            .bases
        )

    assert (bases_after("3"), bases_after("4")) == (2, 0)


@pytest.mark.rule("MA-19")
def test_a_commander_moves_for_an_order_and_rides_free_with_his_formation():
    battle = Battle(unit("S1", 100, 15, order=Order.MOVE))
    assert battle.refuses(Ride("S-chief", (100, 14))) == "MA-10"
    battle.done("3")
    assert [battle.refuses(Ride("S-chief", (100, y))) for y in (21, 21.1)] == [None, "MA-19"]
    battle.act(Ride("S-chief", (100, 14)))
    assert (battle["S-chief"].attached, battle["S-chief"].orders, battle.refuses(Ride("S-chief", (90, 14)))) == (
        "S1",
        2,
        "MA-19",
    )
    battle.done().done().act(Advance("S1", 10))
    assert next(piece for piece in GAME.scene(battle.view).pieces if piece.id == "S-chief").pose.point == (100, 24)


@pytest.mark.rule("MA-35")
@pytest.mark.parametrize(("die", "disordered"), [("4", False), ("5", True)])
def test_disorder_lasts_until_a_rally(die, disordered):
    battle = Battle(unit("S1", 50, 50, disordered=True), unit("N1", 20, 150, order=Order.MOVE))
    assert battle.done().done(die)["S1"].disordered is disordered


@pytest.mark.rule("MA-49")
@pytest.mark.parametrize(("order", "fatigue"), [(Order.HOLD, 2), (Order.MOVE, 3)])
def test_only_holding_rests(order, fatigue):
    battle = Battle(unit("S1", 50, 50, fatigue=3, order=order), unit("N1", 20, 150, order=Order.MOVE))
    assert battle.done().done()["S1"].fatigue == fatigue


@pytest.mark.rule("MA-50")
@pytest.mark.parametrize(
    ("y", "dice", "order", "ends_at"),
    [(13, "", Order.HOLD, 13), (14, "2", Order.HOLD, 14), (14, "3 5", Order.PURSUIT, 34)],
)
def test_cavalry_gallops_on_unless_a_commander_is_close_or_it_rolls_low(y, dice, order, ends_at):
    # The commander stands at y = 1, and the formation's rear is 2 behind its front.
    battle = Battle(unit("S1", 100, y, troop=HORSE, order=Order.PURSUIT), unit("N1", 20, 150, order=Order.MOVE)).done()
    assert battle.refuses(GiveOrder("S1", Order.HOLD)) == "MA-50"
    assert (battle.done(dice)["S1"].order, battle["S1"].pose.y, battle.rolled_for("MA-50") > 0) == (
        order,
        ends_at,
        bool(dice),
    )


@pytest.mark.rule("MA-60")
@pytest.mark.parametrize(("start", "winner"), [(4, SOUTH), (5, None)])
def test_an_army_breaks_at_half_its_points(start, winner):
    battle = melee({}, {"bases": start - 1, "files": 2, "start": start, "damage": 3}, reserves=False).done("61 11")
    assert (battle.outcome and battle.outcome.winner) == winner


@pytest.mark.rule("MA-60")
def test_both_breaking_in_one_phase_is_a_draw():
    outcome = melee({"damage": 3}, {"damage": 3}, reserves=False).done("61 16").outcome
    assert (outcome.winner, str(outcome.reason)) == (None, "A draw: both armies broke together.")


@pytest.mark.rule("MA-61")
@pytest.mark.parametrize(
    ("start", "result"),
    [(3, "Victory for South on points, 5 to 0."), (2, "A draw: after 12 segments the losses are equal.")],
)
def test_after_twelve_segments_the_higher_score_wins(start, result):
    battle = Battle(unit("S1", 50, 50), unit("N1", 50, 90, start=start), turn=23).done().done()
    assert (battle.outcome, battle.state.turn) == (None, 24)
    assert str(battle.done().outcome.reason) == result


@pytest.mark.rule("MA-62")
@pytest.mark.parametrize(("start", "tests"), [(7, 0), (8, 2)])
def test_a_command_tests_once_at_half_its_points(start, tests):
    # With its subordinate's 10, the command has lost 25 of 55 points, or 30 of 60.
    battle = Battle(unit("S1", 20, 50, start=start, command=1), unit("S2", 40, 50, command=1), unit("S3", 60, 50))
    assert battle.done().done().done().rolled_for("MA-62") == tests


@pytest.mark.rule("MA-62", "MA-63")
@pytest.mark.parametrize(("commander", "rule", "tested"), [("S-sub", "MA-62", 2), ("S-chief", "MA-63", 3)])
def test_losing_a_commander_tests_his_command_or_the_whole_army(commander, rule, tested):
    south, other = {"command": 1, "damage": 3, "bases": 8, "files": 2}, unit("S2", 20, 50, command=1)
    battle = melee(south, {}, other, joined={commander: "S1"}).done("11 61  1  4 5")
    assert (battle.rolled_for(rule), battle["S1"].order, battle["S2"].order) == (tested, Order.FIGHTING, Order.FLIGHT)


@pytest.fixture
def match():
    return Match.start(GAME, find_scenario("strasbourg").start, MemoryJournal(), "1")


@pytest.mark.rule("MA-101")
def test_an_army_deploys_within_30_cm_of_its_edge_and_not_on_its_friends(match):
    def refusal(x, y):
        return getattr(GAME.check(match.view(SOUTH), Deploy("south-4", Pose(x, y), 2)), "rule", None)

    first = match.state.formations[0].pose
    assert [refusal(4, 30), refusal(4, 30.1), refusal(3.9, 30), refusal(first.x, first.y)] == [
        None,
        "MA-101",
        "MA-101",
        "MA-101",
    ]
    drawn_up = match.state
    match.act(SOUTH, Deploy("south-4", Pose(10, 10, 45), 1))
    match.act(SOUTH, DeployAll())
    assert match.state == drawn_up
    for side in (SOUTH, NORTH):
        match.act(side, Done())
    assert (match.state.turn, match.state.phase, match.state.waiting) == (1, Phase.MOVEMENT, (SOUTH,))


def test_the_referee_moves_and_changes_things_and_it_is_logged(match):
    for side in (SOUTH, NORTH):
        match.act(side, Done())
    warband = next(each for each in match.state.formations if each.side == NORTH)
    for skirmishers, x in (("north-3", 30), ("north-6", 45)):
        match.correct(GAME.referee_move(skirmishers, Pose(x, 85, 180)))
    with pytest.raises(Refused, match="would overlap"):
        match.correct(GAME.referee_move("south-1", Pose(*warband.box.centre)))
    match.correct(GAME.referee_move("south-1", Pose(warband.pose.x, warband.pose.y)))
    assert [(fight.attacker, fight.defender) for fight in match.state.contacts] == [("south-1", warband.id)]

    with pytest.raises(Refused, match="damage enough"):
        match.correct(SetValues.of({"formation south-2/damage": 4}, ""))
    match.correct(SetValues.of({"formation south-1/bases": 0, "house/disorder": 3, "segment": 12}, "A test"))
    state, event = match.state, match.log(SOUTH)[-1]
    assert (state.contacts, state.tables.house.disorder, state.turn) == ((), 3, 23)
    assert (str(event.text), str(event.notes[0].text)) == (
        "The referee made changes: A test",
        "Legionaries 1, Bases: from 4 to 0",
    )


def test_the_referees_flight_turns_a_formation_away_and_his_drag_snaps_to_contact():
    state = Battle(unit("S1", 50, 50), unit("N1", 50, 60)).state
    fleeing = GAME.correct(state, SetValues.of({"order S1": 2}, ""))[0].formations[0]
    assert (fleeing.order, fleeing.pose.facing, fleeing.disordered) == (Order.FLIGHT, 180, True)
    assert [len(GAME.correct(state, GAME.referee_move("S1", Pose(50, y)))[0].contacts) for y in (58.4, 58.6)] == [0, 1]
