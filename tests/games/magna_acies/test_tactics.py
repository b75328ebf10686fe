"""What the computer does in small positions. The habit is tested, as every search starts from it."""

import random
from dataclasses import replace

import pytest

from suite.engine.game import Refusal
from suite.games.magna_acies.actions import Advance, Aim, GiveOrder, Pursue, Recall, Ride
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Order, Phase, Rout
from suite.games.magna_acies.tables import NORTH, SOUTH
from suite.games.magna_acies.tactics import posting
from suite.players.playing import play_out
from suite.players.searching import Decision, by_habit, novice, veteran
from suite.scenarios import find_scenario, shipped_scenarios
from tests.games.magna_acies.positions import BOWS, FOOT, GAME, HORSE, Battle, SteadyDice, melee, square, unit

ARCHERS = replace(BOWS, combat=1)
SKIRMISHERS = replace(FOOT, combat=0, morale=2, cost=2, shooting=1, range=4, turn=1, passes=1, loose=1)
LIGHT_HORSE = replace(HORSE, combat=1, morale=2, shooting=1, range=4, turn=2)


def attacking(target):
    return {"order": Order.ATTACK, "target": target}


def plan(battle, player=by_habit):
    return player(Decision(GAME, battle.prompt.seat, battle.view, random.Random(1)))


def moved(battle, player=by_habit):
    for action in plan(battle, player):
        battle.act(action)
    return battle


def with_orders(battle, count=6):
    """The south's orders phase."""
    commanders = tuple(replace(each, orders=count * (each.side == SOUTH)) for each in battle.state.commanders)
    battle.state = replace(battle.state, phase=Phase.ORDERS, commanders=commanders)
    return battle


def orders(battle, count=6, player=by_habit):
    given = plan(with_orders(battle, count), player)
    return {each.piece: each.target or each.order for each in given if isinstance(each, GiveOrder)}


def small(*units, **options):
    return Battle(*units, reserves=False, **options)


def played_on(battle, turns):
    """The north does nothing. With steady dice, no combat is decided."""
    last = battle.state.turn + turns
    while battle.prompt and battle.state.turn < last:
        moved(battle) if battle.prompt.seat == SOUTH else battle.act(battle.prompt.choices[-1].action)
    return battle


def test_a_line_advances_at_the_pace_of_its_slowest_and_the_horse_stays_by_it():
    battle = small(
        unit("S1", 40, 20, troop=replace(FOOT, move=6), **attacking("N1")),
        unit("S2", 50, 20, **attacking("N2")),
        unit("S3", 60, 20, troop=HORSE, **attacking("N3")),
        *(unit(f"N{place}", 30 + 10 * place, 90) for place in (1, 2, 3)),
    )
    assert [moved(battle)["S1"].pose.y, battle["S2"].pose.y, battle["S3"].pose.y] == [26, 26, 30]


def test_a_second_line_leaves_the_first_room_to_give_ground():
    battle = moved(melee({}, {}, unit("S2", 50, 38, order=Order.MOVE)))
    assert 38 < battle["S2"].pose.y <= 44.01


@pytest.mark.parametrize(("combat", "strikes"), [(2, True), (7, False)])
def test_an_attack_is_pressed_home_unless_it_is_hopeless(combat, strikes):
    battle = small(unit("S1", 50, 50, **attacking("N1")), unit("N1", 50, 58, troop=replace(FOOT, combat=combat)))
    assert bool(moved(battle).state.contacts) is strikes


def test_of_two_enemies_it_attacks_the_tired_one():
    for tired in ("N1", "N2"):
        enemies = [unit(name, x, 58, fatigue=3 * (name == tired)) for name, x in (("N1", 42.1), ("N2", 57.9))]
        assert orders(small(unit("S1", 50, 50), *enemies)) == {"S1": tired}


@pytest.mark.parametrize("side", [-1, 1])
def test_free_horse_rides_round_and_strikes_the_flank_of_an_enemy_who_is_pinned(side):
    battle = melee({"bases": 4}, {"bases": 4}, unit("S2", 50 + 20 * side, 30, troop=HORSE, order=Order.MOVE))
    assert f"S2: into contact with the {'left' if side > 0 else 'right'} flank of N1" in played_on(battle, 5).log()


def test_it_turns_to_meet_an_enemy_who_has_got_round_it():
    battle = played_on(small(unit("S1", 50, 50), unit("N1", 70, 48, facing=270)), 7)
    assert 45 < battle["S1"].pose.facing < 135 and battle.state.contacts


def test_the_one_order_goes_to_the_formation_that_would_be_caught_on_the_move():
    battle = small(
        unit("S1", 50, 50, troop=ARCHERS, order=Order.MOVE),
        unit("S2", 20, 50, bases=4),
        unit("N1", 50, 66, troop=HORSE, **attacking("S1")),
        unit("N2", 20, 75),
    )
    assert orders(battle, 1) == {"S1": Order.HOLD}


@pytest.mark.parametrize(("fatigue", "order"), [(0, "N1"), (4, Order.HOLD)])
def test_tired_troops_rest(fatigue, order):
    assert orders(small(unit("S1", 50, 50, fatigue=fatigue, order=Order.MOVE), unit("N1", 50, 65))) == {"S1": order}


def test_archers_come_into_range_and_stand_to_shoot():
    battle = played_on(small(unit("S1", 50, 40, troop=ARCHERS), unit("N1", 50, 65)), 7)
    assert (battle["S1"].order, battle.state.contacts) == (Order.HOLD, ())
    assert "Shots from S1 at N1" in battle.log()


@pytest.mark.parametrize(("disordered", "given"), [(False, {}), (True, {"S1": "N1"})])
def test_lancers_with_bows_shoot_until_the_enemy_is_shaken_and_then_close(disordered, given):
    lancers = replace(HORSE, shooting=2, range=6)
    assert orders(small(unit("S1", 50, 50, troop=lancers), unit("N1", 50, 54, disordered=disordered))) == given


def test_shots_go_where_they_cost_the_enemy_most():
    battle = small(
        unit("S1", 50, 50, troop=ARCHERS),
        unit("N1", 45, 55, troop=replace(FOOT, cost=1)),
        unit("N2", 55, 55, troop=replace(FOOT, cost=12)),
    )
    assert plan(battle.done())[0] == Aim("S1", "N2")


def test_skirmishers_retire_through_the_line_before_a_charge():
    battle = small(
        unit("S1", 50, 50),
        unit("S2", 50, 53, troop=SKIRMISHERS, order=Order.MOVE),
        unit("N1", 50, 62, **attacking("S1")),
    )
    assert (moved(battle)["S2"].pose.y <= 48, battle["S2"].pose.facing) == (True, 0)


def test_a_screen_does_not_keep_the_line_from_an_enemy_who_sits_still():
    battle = small(unit("S1", 50, 30, bases=4), unit("S2", 50, 33, troop=SKIRMISHERS), unit("N1", 50, 60))
    assert "S1: into contact with the front of N1" in played_on(battle, 11).log()


@pytest.mark.parametrize(("neighbour", "strikes"), [(70, True), (54.5, False)])
def test_it_counts_every_enemy_that_its_front_would_touch(neighbour, strikes):
    guard = unit("N2", neighbour, 58, troop=replace(FOOT, combat=9))
    battle = small(unit("S1", 50, 50, **attacking("N1")), unit("N1", 46, 58, troop=ARCHERS), guard)
    assert bool(moved(battle).state.contacts) is strikes


def test_light_horse_rides_out_of_reach_of_a_charge():
    battle = small(unit("S1", 50, 50, troop=LIGHT_HORSE, order=Order.MOVE), unit("N1", 50, 54, **attacking("S1")))
    assert (moved(battle)["S1"].pose.y < 44, battle["S1"].pose.facing) == (True, 0)


@pytest.mark.parametrize(("enemy", "given"), [(attacking("S1"), {}), ({}, {"S1": "N1"})])
def test_it_keeps_its_hill_while_the_enemy_comes_on(enemy, given):
    hill = square("gentle-hill", 40, 40, 60, 52)
    assert orders(small(unit("S1", 50, 50), unit("N1", 50, 75, **enemy), terrain=[hill])) == given


def test_horse_skirts_a_marsh():
    horse, marsh = unit("S1", 50, 20, troop=HORSE, order=Order.MOVE), square("marsh", 30, 38, 52, 60)
    assert plan(small(horse, unit("N1", 50, 120), terrain=[marsh]))[0] == Advance("S1", 20, 30)


def test_a_fugitive_is_recalled_before_the_advance_is_ordered():
    battle = small(unit("S1", 50, 40, facing=180, order=Order.FLIGHT), unit("S2", 30, 50), unit("N1", 30, 80))
    assert plan(with_orders(battle, 1))[0] == Recall("S1")


def joins(battle, commander):
    rides = [each for each in plan(with_orders(battle)) if isinstance(each, Ride) and each.piece == commander]
    return any(battle["S1"].box.holds(each.to) for each in rides)


@pytest.mark.parametrize(("enemy", "does"), [(FOOT, True), (replace(FOOT, combat=9), False)])
def test_a_commander_joins_an_even_combat_and_not_a_lost_one(enemy, does):
    battle = melee({"bases": 6, "command": 1}, {"bases": 6, "troop": enemy})
    commanders = tuple(
        replace(each, place=(50, 40)) if each.id == "S-sub" else each for each in battle.state.commanders
    )
    battle.state = replace(battle.state, commanders=commanders)
    assert joins(battle, "S-sub") is does


def test_a_commander_rides_after_horse_that_will_not_stop():
    battle = small(unit("S1", 100, 28, troop=HORSE, order=Order.PURSUIT), unit("N1", 20, 150))
    assert "reined in by a commander" in moved(with_orders(battle)).log()


@pytest.mark.parametrize(("own", "enemy", "pursues"), [(FOOT, FOOT, True), (HORSE, FOOT, True), (FOOT, HORSE, False)])
def test_foot_does_not_run_after_horse(own, enemy, pursues):
    battle = Battle(unit("S1", 50, 50, troop=own), unit("N1", 50, 50, troop=enemy, order=Order.FLIGHT))
    battle.state = replace(battle.state, phase=Phase.COMBAT, waiting=(), resolved=True, routs=(Rout("N1", ("S1",)),))
    assert plan(battle) == (Pursue("S1", pursues),)


def value(battle):
    return GAME.evaluate(GAME.view(battle.state, SOUTH))


@pytest.mark.parametrize("harm", [{"fatigue": 2}, {"damage": 2}, {"disordered": True}, {"bases": 2}])
def test_the_evaluation_foresees_how_a_combat_will_go(harm):
    whole = {"bases": 3, "start": 3}
    worse, even, better = (melee(whole | south, whole | north) for south, north in ((harm, {}), ({}, {}), ({}, harm)))
    assert value(worse) < value(even) < value(better)
    assert GAME.evaluate(GAME.view(better.state, NORTH)) == pytest.approx(value(worse))


def test_a_lead_counts_for_less_the_greater_it_is():
    def ahead_by(bases):
        return value(Battle(unit("S1", 50, 20, bases=12), unit("N1", 50, 180, bases=12 - bases, files=2, start=12)))

    assert ahead_by(4) - ahead_by(0) > ahead_by(8) - ahead_by(4) > 0


def posted(decision):
    return posting.plan(Field(decision.view.state), decision.seat)


def test_a_second_look_keeps_marching_foot_out_of_a_charge():
    """The horse moves 20 cm."""

    def gap_left(player):
        horse = unit("N1", 50, 75, troop=replace(HORSE, combat=5), **attacking("S1"))
        battle = moved(Battle(unit("S1", 50, 50, order=Order.MOVE), horse), player)
        return battle["S1"].box.gap(battle["N1"].box)

    assert gap_left(by_habit) < 20 < gap_left(posted)


@pytest.mark.parametrize("name", shipped_scenarios(GAME.id))
def test_every_step_of_a_second_look_is_allowed(name):
    others = []

    def careful(decision):
        state = decision.view.state
        if state.phase is not Phase.MOVEMENT or state.routs:
            return by_habit(decision)
        for action in (found := posted(decision)):
            assert not isinstance(GAME.check(GAME.view(state, decision.seat), action), Refusal)
            state = GAME.apply(state, decision.seat, action, SteadyDice())[0]
        others.append(found != by_habit(decision))
        return found

    play_out(GAME, find_scenario(name).start, {SOUTH: careful, NORTH: by_habit}, "1")
    assert any(others)


def test_the_veteran_sees_the_answer_that_the_novice_walks_into():
    """The bait is weak, but whoever takes it offers a flank to the horse."""

    def takes_the_bait(player):
        battle = Battle(
            unit("S1", 50, 50, bases=3, **attacking("N1")),
            unit("N1", 50, 60, bases=3, troop=replace(FOOT, combat=2)),
            unit("N2", 75.9, 62, facing=270, bases=1, troop=replace(HORSE, combat=7, cost=20)),
        )
        return bool(moved(battle, player).state.contacts)

    assert (takes_the_bait(novice), takes_the_bait(veteran)) == (True, False)


def test_a_hint_takes_up_a_phase_where_the_player_left_it():
    battle = small(
        unit("S1", 40, 20, **attacking("N1")),
        unit("S2", 50, 20, **attacking("N2")),
        unit("N1", 40, 90),
        unit("N2", 50, 90),
    ).act(Advance("S1", 3))
    assert [moved(battle, veteran)["S1"].pose.y, battle["S2"].pose.y] == [23, 30]
