"""What the computer does in positions where a player would have no doubt."""

import random
import statistics
from dataclasses import replace
from itertools import islice

import pytest

from suite.campaign import raising
from suite.campaign.actions import TO_THE_DEATH, EndBattle, Flee, March, Order, Remedy, StakeBanners
from suite.campaign.state import Sighting
from suite.campaign.tactics.levies import levies
from suite.engine.dice import SeededDice
from suite.engine.game import PUBLIC, Preview
from suite.players.searching import Decision, by_habit, novice, veteran
from tests.campaign.positions import CARTHAGE, GAME, ROME, TABLES, War, army, force, with_side
from tests.campaign.twins import twin

CORE = TABLES.side(ROME).core
LARGE, REMNANT = force(MI=8, HI=5, MC=2, leader=2), force(LI=2)
EVERY_PLAYER = pytest.mark.parametrize("player", [by_habit, novice, veteran])


def choice(war, seat, player=by_habit, seed=0):
    return player(Decision(GAME, seat, war.state.view(seat), random.Random(seed)))[0]


def routes(war, seat, player):
    return {order.army: order.route for order in choice(war, seat, player).orders}


def seen(name, zone, troops):
    return army(name, zone, troops, seen=Sighting(1, troops, 0))


@pytest.mark.rule("SIC-02", "SIC-03", "SIC-04", "SIC-05")
@pytest.mark.parametrize("side", TABLES.sides, ids=TABLES.side_ids)
def test_its_armies_are_legal_spend_their_points_and_differ_from_war_to_war(side):
    raised = [next(levies(TABLES, side, random.Random(seed))).levies for seed in range(15)]
    assert [raising.findings(TABLES, side, each) for each in raised] == [[]] * 15
    assert min(sum(side.cost(levy.force) for levy in each) for each in raised) >= 295
    assert (len(set(raised)), len({len(each) for each in raised}) > 1) == (15, True)


def test_it_raises_armies_from_any_card():
    tables = with_side(replace(TABLES, max_points=120, max_leaders=1), ROME, army_names=("II",))
    side = tables.side(ROME)
    for seed in range(5):
        assert raising.findings(tables, side, next(levies(tables, side, random.Random(seed))).levies) == []


@EVERY_PLAYER
def test_it_takes_a_rich_zone_that_is_free_and_stays_in_one_that_it_holds(player):
    war = War(army("R1", "leontini"), army("R2", "lilybaeum", fortified=True), turn=5)
    assert list(map(routes(war, ROME, player).get, ("R1", "R2"))) == [("syracusae",), None]


@EVERY_PLAYER
def test_it_hurries_home_when_the_enemy_is_at_the_gate(player):
    war = War(army("R1", "tauromenium"), army("C1", "mylae"), army("C2", "agrigentum"), turn=5, homes=False)
    assert routes(war, ROME, player) == {"R1": ("messana",)}


@EVERY_PLAYER
def test_it_takes_a_city_that_nobody_can_defend(player):
    war = War(army("R1", "heraclea"), army("R2", "messana"), army("C1", "syracusae"), turn=5, homes=False)
    assert routes(war, ROME, player)["R1"] == ("agrigentum",)


@EVERY_PLAYER
def test_it_attacks_a_remnant_and_not_a_host(player):
    def attacks(defenders):
        war = War(army("R1", "leontini", CORE), seen("C1", "syracusae", defenders), turn=5)
        return routes(war, ROME, player).get("R1") == ("syracusae",)

    assert (attacks(REMNANT), attacks(LARGE)) == (True, False)


@pytest.mark.rule("SIC-23")
@EVERY_PLAYER
def test_the_last_guard_of_a_city_fights_to_the_death(player):
    war = War(army("C1", "mylae", LARGE)).march(C1="messana")
    war.act(war.board.battle("messana").deploys_first, choice(war, war.board.battle("messana").deploys_first))
    assert choice(war, ROME, player) == StakeBanners("messana", TO_THE_DEATH)


@pytest.mark.rule("SIC-23", "SIC-27")
def test_an_outmatched_army_with_a_way_out_stakes_the_least():
    war = War(army("R1", "catana", force(LI=12, MC=1, leader=1)), army("C1", "leontini", force(HI=12, leader=3)))
    war.march(C1="catana").act(ROME, choice(war, ROME))
    assert choice(war, ROME) == StakeBanners("catana", 2)


def test_the_stronger_army_is_sent_first():
    war = War(army("R1", "catana", REMNANT), army("R2", "catana", LARGE), army("C1", "leontini")).march(C1="catana")
    assert choice(war, ROME).army == "R2"


@pytest.mark.rule("SIC-26", "SIC-27", "SIC-28")
@pytest.mark.parametrize(("pursuer", "by_road"), [(force(MI=12), False), (force(MI=10), True)])
def test_it_flees_over_rough_ground_only_if_a_pursuit_would_destroy_it(pursuer, by_road):
    war = War(army("R1", "centuripae", force(MI=10)), army("C1", "enna", pursuer), army("C2", "halaesa"))
    war.march(C1="centuripae", C2="enna").win("centuripae", CARTHAGE)
    assert (choice(war, ROME).refuge == "catana") == by_road


@pytest.mark.rule("SIC-27", "SIC-29")
@pytest.mark.parametrize(("fugitives", "pursues"), [(9, True), (12, False)])
def test_it_pursues_only_to_some_purpose(fugitives, pursues):
    war = War(army("R1", "catana", force(MI=12)), army("C1", "leontini", force(MI=fugitives))).march(C1="catana")
    war.win("catana", ROME).act(CARTHAGE, Flee("catana", "leontini"))
    assert choice(war, ROME).pursues == pursues


def test_it_gives_up_its_weakest_units():
    war = War(army("R1", "catana", force(MI=14)), army("C1", "leontini", force(HI=9, LI=3))).march(C1="catana")
    war.win("catana", ROME).act(CARTHAGE, Flee("catana", "leontini")).act(ROME, choice(war, ROME))
    assert choice(war, CARTHAGE).units == force(LI=2)


@pytest.mark.rule("SIC-31", "SIC-32")
@pytest.mark.parametrize(
    ("turn", "naval", "remedy"), [(1, (1, 3), Remedy.TRADE), (1, (3, 3), Remedy.FORFEIT), (15, (3, 3), Remedy.STRIKE)]
)
def test_mercenaries_are_paid_by_trade_and_a_unit_is_let_go_only_when_it_is_worth_less_than_the_zone(
    turn, naval, remedy
):
    war = War(army("C1", "phintias"), turn=turn, naval=naval).march("flag swords")
    assert [answer.remedy for answer in choice(war, CARTHAGE).answers] == [remedy]


@pytest.mark.rule("SIC-24")
def test_an_estimated_battle_is_a_result_that_the_rules_accept_and_favours_the_stronger():
    def wins(troops, stake):
        war = War(army("R1", "catana", troops), army("C1", "leontini", CORE)).march(C1="catana")
        war.stake("catana", stake, 6).act(PUBLIC, EndBattle("catana"))
        results = [choice(war, PUBLIC, seed=seed) for seed in range(200)]
        assert all(isinstance(war.check(PUBLIC, each), Preview) for each in results)
        return statistics.mean(each.winner == ROME for each in results)

    assert wins(CORE, 2) < 0.25 < 0.4 < wins(CORE, 6) < 0.6 < min(wins(LARGE, 6), wins(CORE, TO_THE_DEATH))


def test_points_armies_and_a_safe_city_each_count():
    def standing(*armies, scores=(20, 20), homes=True):
        return GAME.evaluate(War(*armies, turn=8, scores=scores, homes=homes).state.view(ROME))

    even = standing(army("R1", "catana"))
    assert standing(army("R1", "catana"), scores=(25, 20)) > even > standing(army("R1", "catana", REMNANT))
    besieger = (army("C1", "mylae"), army("C2", "agrigentum"))
    assert standing(army("R1", "messana"), *besieger, homes=False) > standing(
        army("R1", "enna"), *besieger, homes=False
    )


def test_it_guesses_what_is_sealed_from_the_view_alone():
    war = War(army("R1", "catana"), seen("C1", "enna", REMNANT), army("C2", "phintias"))
    war.act(CARTHAGE, March((Order("C2", ("camarina",)),)))
    views = (war.state.view(ROME), twin(war.state, CARTHAGE).view(ROME))
    first, second = ([GAME.imagine(view, random.Random(seed)) for seed in range(8)] for view in views)
    assert first == second
    guesses = [state.view(CARTHAGE) for state in first]
    assert {each.force("C1") for each in guesses} == {REMNANT}
    assert len({each.force("C2") for each in guesses}) > 1
    assert all(each.force("C2").holds(TABLES.side(CARTHAGE).core) and each.secrets[0].orders for each in guesses)


@pytest.mark.parametrize("seed", range(3))
def test_through_a_whole_war_every_candidate_is_allowed_and_battles_are_fought(seed):
    dice, rng, battles = SeededDice(str(seed)), random.Random(seed), 0
    state = GAME.setup(TABLES, dice)[0]
    while seat := GAME.asked(state):
        view = state.view(seat)
        actions = [plan[0] for plan in islice(GAME.candidates(view, rng), 12)]
        assert all(isinstance(GAME.check(view, action), Preview) for action in actions)
        state, battles = GAME.apply(state, seat, rng.choice(actions), dice)[0], battles + (actions[0].kind == "result")
        assert GAME.faults(state) == []
    assert battles
