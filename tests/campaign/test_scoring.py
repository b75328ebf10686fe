import random
from dataclasses import replace

import pytest

from suite.campaign import naval
from suite.campaign.actions import Answer, Flee, Pursue, Remedy, SettleLoyalty, StandingAnswers
from suite.campaign.state import Phase
from suite.campaign.tables import Clause, NavalCard
from suite.campaign.tables import Test as When
from suite.engine.game import PUBLIC
from suite.engine.match import Match
from tests.campaign.positions import CARTHAGE, GAME, ROME, TABLES, War, army, force
from tests.engine.playing import MemoryJournal, play

# Messana, Agrigentum and Catana are worth 2; Enna and Panormus 3; Mylae and Leontini 1.
LOYAL, ONE_FLAG, TWO_FLAGS = "light swords", "flag heavy", "flag flag"


def answers(**remedies):
    """C1="trade", or a troop to strike off."""
    return SettleLoyalty(
        tuple(
            Answer(name, Remedy(how)) if how in set(Remedy) else Answer(name, Remedy.STRIKE, how)
            for name, how in remedies.items()
        )
    )


@pytest.mark.rule("SIC-30")
def test_each_fortified_zone_scores_once_and_points_are_kept():
    war = War(army("R1", "enna"), army("R2", "enna"), army("R3", "mylae", exhausted=True)).march()
    assert war.score(ROME) == 2 + 3
    war.march(R1="motyum agrigentum", R2="motyum agrigentum")
    assert war.board.tracks_of(ROME).scores == (0, 5, 5 + 2 + 1)


@pytest.mark.rule("SIC-31")
def test_only_carthaginians_about_to_score_roll_for_loyalty():
    war = War(
        army("R1", "enna"), army("C1", "catana"), army("C2", "catana"), army("C3", "leontini", exhausted=True)
    ).march()
    assert [str(event.text).split()[0] for event in war.events if event.rolls] == ["C1", "C2", "C-home"]


@pytest.mark.rule("SIC-31")
@pytest.mark.parametrize(("remedy", "score", "units"), [("forfeit", 2, 12), ("MI", 5, 11)])
def test_a_flag_costs_the_zone_or_a_unit(remedy, score, units):
    war = War(army("C1", "enna"), naval=(1, 1)).march(ONE_FLAG)
    for wrong in (answers(), answers(C1="leader"), answers(C1="EL")):
        assert war.refuses(CARTHAGE, wrong) == "SIC-31"
    war.act(CARTHAGE, answers(C1=remedy))
    assert (war.score(CARTHAGE), war.force("C1").units) == (score, units)
    assert "Medium infantry" not in war.log(ROME)


@pytest.mark.rule("SIC-31")
def test_one_disloyal_army_forfeits_the_zone_for_both():
    war = War(army("C1", "enna"), army("C2", "enna")).march(f"{LOYAL} {ONE_FLAG}")
    assert war.act(CARTHAGE, answers(C2="forfeit")).score(CARTHAGE) == 2


@pytest.mark.rule("SIC-31", "SIC-24")
def test_an_army_that_gives_up_its_last_unit_does_not_score():
    war = War(army("C1", "enna", force(MI=1, leader=1))).march(ONE_FLAG)
    assert war.check(CARTHAGE, answers(C1="MI")).warnings
    assert (war.act(CARTHAGE, answers(C1="MI")).zone("C1"), war.score(CARTHAGE)) == (None, 2)


@pytest.mark.rule("SIC-32")
@pytest.mark.parametrize(("levels", "refusal"), [((1, 4), None), ((1, 3), "SIC-32"), ((4, 1), "SIC-32")])
def test_trade_ignores_as_many_flags_as_the_lead_counted_one_by_one(levels, refusal):
    war = War(army("C1", "enna"), army("C2", "catana"), naval=levels).march(f"{TWO_FLAGS} {ONE_FLAG}")
    assert war.refuses(CARTHAGE, answers(C1="trade", C2="trade")) == refusal


@pytest.mark.rule("SIC-32")
def test_the_allowance_renews_every_turn():
    war = War(army("C1", "enna"))
    for _turn in range(2):
        war.march(TWO_FLAGS).act(CARTHAGE, answers(C1="trade"))
    assert war.score(CARTHAGE) == 2 * (3 + 2)


@pytest.mark.rule("SIC-31", "SIC-32")
@pytest.mark.parametrize(
    ("standing", "score", "units"), [("forfeit", 3 + 2, 12), ("strike", 1 + 3 + 2, 11), ("trade", 0, 12)]
)
def test_standing_answers_spend_trade_on_the_richest_zone(standing, score, units):
    war = War(army("C1", "leontini"), army("C2", "enna"), naval=(1, 2)).act(CARTHAGE, StandingAnswers(loyalty=standing))
    war.march(f"{ONE_FLAG} {ONE_FLAG}")
    assert (war.score(CARTHAGE), war.force("C1").units, war.force("C2").units) == (score, units, 12)
    assert war.asked(CARTHAGE) == (["loyalty"] if standing == "trade" else ["march"])


@pytest.mark.rule("SIC-33")
@pytest.mark.parametrize(
    ("others", "worth"),
    [
        ((), 5),
        ((army("C1", "enna"),), 3),
        ((army("C1", "enna"), army("R2", "mylae", exhausted=True)), 5),  # unfortified, and still control
        ((army("C1", "enna"), army("R2", "mylae", exhausted=True), army("C2", "enna")), 5),
        ((army("C1", "enna"), army("R2", "tyndaris", exhausted=True)), 3),  # blue zones do not count
    ],
)
def test_syracuse_is_worth_five_to_the_side_with_more_red_zones(others, worth):
    assert War(army("R1", "syracusae"), *others).march().score(ROME) == 2 + worth


@pytest.mark.rule("SIC-34")
@pytest.mark.parametrize(
    ("clause", "is_met"),
    [
        (Clause(When.LEADS_AT_SEA, (1, 0), CARTHAGE), True),
        (Clause(When.LEADS_AT_SEA, (1, 0), ROME), False),
        (Clause(When.LEVEL_AT_MOST, (1, 0), CARTHAGE, number=3), True),
        (Clause(When.LEVEL_AT_MOST, (1, 0), CARTHAGE, number=2), False),
        (Clause(When.LEVEL_AT_LEAST, (1, 0), CARTHAGE, number=3), True),
        (Clause(When.LEVEL_AT_LEAST, (1, 0), CARTHAGE, number=4), False),
        (Clause(When.HOLDS, (1, 0), ROME, "enna"), True),
        (Clause(When.HOLDS, (1, 0), CARTHAGE, "enna"), False),
        (Clause(When.ZONES_AT_LEAST, (1, 0), ROME, number=2), True),
        (Clause(When.ZONES_AT_LEAST, (1, 0), ROME, number=3), False),
        (Clause(When.LEADS_ON_POINTS, (1, 0), ROME), True),
        (Clause(When.LEADS_ON_POINTS, (1, 0), CARTHAGE), False),
    ],
)
def test_a_card_acts_only_when_its_condition_is_met(clause, is_met):
    tables = replace(
        TABLES,
        naval_cards=(
            NavalCard("meninx", "Test", "", "", (clause,)),
            *TABLES.naval_cards[:-7],
            *TABLES.naval_cards[-6:],
        ),
    )
    assert War(army("R1", "enna"), tables=tables).march().board.tracks_of(ROME).naval == 1 + is_met


@pytest.mark.rule("SIC-34")
@pytest.mark.parametrize(("before", "after"), [((4, 3), (5, 1)), ((3, 4), (2, 5)), ((3, 3), (4, 3)), ((8, 1), (8, 0))])
def test_a_sea_battle_goes_by_who_leads_and_stays_on_the_track(before, after):
    war = War(naval=before).march(f"{LOYAL} ecnomus")
    assert tuple(tracks.naval for tracks in war.board.tracks) == after


def test_a_card_says_what_it_does():
    assert [str(line) for line in naval.card_text(TABLES, TABLES.naval_card("ecnomus"))] == [
        "If Rome leads at sea: Rome +1, Carthage −2.",
        "If Carthage leads at sea: Rome −1, Carthage +1.",
        "Otherwise: Rome +1.",
    ]


@pytest.mark.rule("SIC-34")
def test_every_shipped_sea_battle_has_a_different_result_for_each_leader():
    for card in (card for card in TABLES.naval_cards if card.is_battle):
        by_leader = {clause.side: clause.changes for clause in card.clauses if clause.test is When.LEADS_AT_SEA}
        assert by_leader[ROME] != by_leader[CARTHAGE]


@pytest.mark.rule("SIC-34", "SIC-35")
def test_fifteen_turns_draw_fifteen_different_cards():
    board = play(Match.start(GAME, TABLES, MemoryJournal(), "1"), (ROME, CARTHAGE), random.Random(1)).view(PUBLIC).board
    assert (board.turn, len(set(board.cards_drawn)), board.defeats) == (15, 15, ())


@pytest.mark.rule("SIC-35")
def test_a_city_falls_to_an_army_that_walks_in_and_nobody_scores():
    war = War(army("R1", "mylae"), army("C1", "tauromenium"), scores=(40, 0), homes=False).march(C1="messana")
    assert (war.winner, war.score(ROME)) == (CARTHAGE, 40)


@pytest.mark.rule("SIC-35")
def test_a_city_does_not_fall_to_a_fugitive_until_it_has_stayed_a_turn():
    war = War(army("R1", "mylae"), army("C1", "mylae"), homes=False).march().win("mylae", ROME)
    war.act(CARTHAGE, Flee("mylae", "messana")).act(ROME, Pursue("mylae", False))
    assert (war.winner, war.board.turn) == (None, 2)
    assert war.march().winner == CARTHAGE


@pytest.mark.rule("SIC-35")
def test_a_side_with_no_army_loses():
    war = (
        War(army("R1", "mylae", force(MI=3)), army("C1", "mylae"), scores=(40, 0), homes=False)
        .march()
        .win("mylae", CARTHAGE)
    )
    assert war.act(ROME, Flee("mylae", "messana")).act(CARTHAGE, Pursue("mylae", True)).winner == CARTHAGE
    assert "Rome has no army left" in war.log(PUBLIC)


@pytest.mark.rule("SIC-35")
@pytest.mark.parametrize(("scores", "winner"), [((5, 6), CARTHAGE), ((6, 6), ROME)])
def test_when_both_cities_fall_points_decide(scores, winner):
    war = War(army("R1", "heraclea"), army("C1", "mylae"), scores=scores, homes=False)
    assert war.march(R1="agrigentum", C1="messana").winner == winner


@pytest.mark.rule("SIC-35", "SIC-36")
@pytest.mark.parametrize(("scores", "winner"), [((9, 10), CARTHAGE), ((10, 10), ROME), ((11, 10), ROME)])
def test_after_turn_15_more_points_win_and_rome_wins_a_tie(scores, winner):
    war = War(turn=14, scores=scores).march()
    assert war.winner is None
    assert (war.march().winner, war.board.phase, war.asked(ROME)) == (winner, Phase.OVER, [])
