"""Points, nights, the match, and the referee."""

import pytest

from suite.engine.game import Refused
from suite.engine.plane import Pose
from suite.engine.table import SetValues
from suite.games.yankees_rebels.actions import Concede, Done
from tests.games.yankees_rebels.positions import GAME, Battle, unit

HILL = ({"objectives": [{"at": "E5", "points": 2, "held": True}]}, {"objectives": [{"at": "E5", "points": 5}]})
MATCH = "Match of two games, variant 2"


def result(battle):
    outcome = GAME.outcome(battle.state)
    return outcome.winner, str(outcome.reason)


@pytest.mark.rule("YR-02", "YR-106")
def test_an_objective_scores_at_each_count_for_the_last_side_to_stop_in_it():
    battle = Battle([unit("A", "I1")], [unit("Hood", "E6")], sides=HILL, turns=5, count_every=2)
    assert battle.draw("rebels", "CBBBB").do("move Hood E4").idle().state.board.points == (0, 0)
    assert battle.idle().state.board.points == (2, 0)
    battle.draw("rebels", "CBBBB").do("move Hood E5").idle().draw("rebels", "CBBBB").do("move Hood E7").idle()
    assert (battle.state.board.points, GAME.outcome(battle.state)) == ((2, 5), None)
    assert result(battle.idle()) == ("confederacy", "Confederacy wins, 10 to 2 in victory points.")


@pytest.mark.rule("YR-106")
def test_a_draw_a_concession_and_an_army_destroyed():
    armies = [unit("A", "E5", 1)], [unit("Hood", "E6", 1)]
    assert result(Battle(*armies, turns=1).idle())[0] is None
    assert result(Battle(*armies).draw("I", "UUU").act(Concede()))[0] == "confederacy"
    ahead = Battle(*armies, sides=({}, {"head_start": 50})).draw("I", "UUU")
    assert result(ahead.do("fire A E6", "U x")) == ("union", "Union wins: Confederacy has no unit left.")
    awaited = Battle(armies[0], [*armies[1], unit("Law", "A1", arrives=2)]).draw("I", "UUU")
    assert GAME.outcome(awaited.do("fire A E6", "U x").state) is None


@pytest.mark.rule("YR-108")
def test_units_recover_at_night_up_to_their_printed_strength():
    army = [unit("A", "I1", 1, printed=4), unit("B", "I2", 3, printed=4)]
    battle = Battle(army, [unit("Hood", "A9")], turns_a_day=2, night_recovery=2)
    assert battle.idle().strength("A") == 1
    assert (battle.idle().strength("A"), battle.strength("B"), battle.strength("Hood")) == (3, 4, 4)
    assert str(GAME.turn_name(battle.view(), 3)) == "Turn 3 of 3, day 2, 8:00"


@pytest.mark.rule("YR-32")
def test_a_match_is_two_games_with_sides_swapped_and_points_added():
    battle = Battle([unit("A", "E5", 3)], [unit("Hood", "E6")], sides=HILL, turns=1, mode=MATCH).draw("I", "CCC")
    assert battle.asked == "first"
    battle.do("fire A E6", "UBB x").idle()
    assert (GAME.outcome(battle.state), battle.topic, battle.state.board.points) == (None, "ready", (3, 0))
    battle.act(Done()).act(Done()).draw("I", "CCC")
    assert (battle.asked, battle.strength("Hood")) == ("second", 4)
    battle.do("fire A E6", "UUB xx").draw("rebels", "UUUUU").do("fire Hood E5", "CC xx")
    assert [(each.name, each.score) for each in GAME.scene(battle.view()).gauges] == [
        ("Second player: Union", 2),
        ("First player: Confederacy", 5),
    ]
    assert result(battle.idle()) == ("first", "First player wins the match, 5 to 4 over both games.")


@pytest.mark.rule("YR-32", "YR-106")
def test_destroying_an_army_ends_one_game_of_a_match_and_scores_the_counts_to_come():
    battle = Battle([unit("A", "E7", 1)], [unit("Hood", "E6", 1)], sides=HILL, count_every=1, mode=MATCH)
    battle.draw("rebels", "CCCCC").do("fire Hood E7", "C x")
    assert (battle.topic, battle.state.board.points) == ("ready", (0, 1 + 1 + 3 * 5))
    assert str(GAME.turn_name(battle.act(Done()).act(Done()).view(), battle.state.board.turn)).startswith(
        "Game 2, turn 1"
    )


def corrected(battle, **values):
    edit = SetValues.of({key.replace("__", "/"): value for key, value in values.items()}, "a slip")
    battle.state, events = GAME.correct(battle.state, edit)
    return events


def test_the_referee_changes_strengths_points_and_tables_and_can_bring_a_unit_back():
    battle = Battle([unit("A", "E5"), unit("B", "I1")], [unit("Hood", "E6")], sides=HILL).draw("I", "UUU")
    (event,) = corrected(battle, strength__1=0, strength__2=2, points__0=7, holder__0=2, white__double=1, white__hat=2)
    assert "Hood, Strength: from 4 to 2" in [str(each.text) for each in event.notes]
    assert (battle.at("B"), battle.strength("Hood"), battle.state.board.points, battle.state.board.holders) == (
        "eliminated",
        2,
        (7, 0),
        (1,),
    )
    assert battle.state.tables.house.white.die.faces.count("hat") == 2
    corrected(battle, strength__1=3)
    assert (battle.idle().at("B"), battle.strength("B")) == ("I1", 3)


def test_the_referee_is_refused_what_the_rules_cannot_hold():
    battle = Battle([unit("A", "E4")], [unit("Hood", "E6")], {"A1": "W"}).draw("I", "UUU")
    for place, fault in (
        ("E6", "E6 holds units of both sides."),
        ("A1", "A cannot stand on that ground."),
        ("A2", None),
    ):
        edit = GAME.referee_move("0", Pose(*battle.state.tables.chart.points[battle.hex(place)]))
        assert next(map(str, GAME.faults(GAME.correct(battle.state, edit)[0])), None) == fault
    with pytest.raises(Refused, match="from 0 to 4"):
        corrected(battle, strength__0=5)
    with pytest.raises(Refused, match="add up to 6, not 7"):
        corrected(battle, black__cross=3)
    with pytest.raises(Refused, match="between two fights"):
        corrected(battle.do("move A E5"), strength__0=3)
