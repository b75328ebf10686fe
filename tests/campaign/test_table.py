"""Battles played on Castrum's table, or counted beside the players' own."""

import random
from dataclasses import replace

import pytest

from suite.campaign.actions import (
    BattleResult,
    ChangeArmy,
    CountBanner,
    EndBattle,
    Ending,
    PlayHere,
    SendCourier,
)
from suite.campaign.force import Force
from suite.engine.dice import GivenDice, NeedRoll, SeededDice
from suite.engine.game import PUBLIC, REFEREE, Preview, Refused
from suite.players.playing import play_out
from suite.players.searching import at_random
from tests.campaign.positions import CARTHAGE, GAME, ROME, TABLES, War, army, force
from tests.engine.playing import random_move

ROMANS = force(LI=1, LB=1, AX=1, MI=1, HI=1, HWM=1, MC=1, HC=1, leader=3)
PUNIC = force(LS=1, WA=2, LC=1, EL=2, HCH=1, leader=1)


def collision(rome=4, carthage=2, romans=ROMANS, map_number=1):
    war = War(army("R1", "enna", romans), army("C1", "enna", PUNIC)).march().stake("enna", rome, carthage)
    battles = (replace(war.board.battle("enna"), map_number=map_number),)
    war.state = replace(war.state, board=replace(war.board, battles=battles))
    return war


@pytest.mark.rule("SIC-23", "SIC-24")
@pytest.mark.parametrize("map_number", range(1, 11))
def test_a_played_result_accounts_for_every_unit_and_passes_the_checks_of_an_entered_one(map_number):
    stakes = ("death", "death") if map_number % 3 == 0 else (4, 2)
    war = collision(*stakes, map_number=map_number).act(PUBLIC, PlayHere("enna", in_pairs=map_number % 2 == 0))
    child = GAME.child(war.state, "enna")
    players = dict.fromkeys(child.seats, at_random)

    def is_sound(state):
        assert child.game.faults(state) == []

    final = play_out(child.game, child.scenario, players, str(map_number), is_sound).state
    result = GAME.result(war.state, "enna", final)
    for raised, lost, side in zip((ROMANS, PUNIC), result.losses, (ROME, CARTHAGE), strict=True):
        living = [p.troop for p in final.board.pieces if child.seats[p.side] == side and p.blocks]
        assert sorted(living) == [troop for troop, count in raised.less(lost).counts for _ in range(count)]
    entered = collision(*stakes).act(PUBLIC, EndBattle("enna"))
    crews_ran = any(p.troop == "HWM" and p.blocks and p.at < 0 for p in final.board.pieces)
    assert isinstance(entered.check(PUBLIC, result), Preview) or crews_ran
    assert war.act(PUBLIC, result).refuses(PUBLIC, result) is not None
    assert GAME.child(war.state, "enna") is None


@pytest.mark.parametrize("in_pairs", [False, True])
def test_the_table_can_show_every_moment_and_all_that_it_lights_is_allowed(in_pairs):
    child = GAME.child(collision(6, 6, map_number=4).act(PUBLIC, PlayHere("enna", in_pairs)).state, "enna")
    game, dice, rng = child.game, SeededDice("1"), random.Random(1)
    state = game.setup(child.scenario, dice)[0]
    while not game.outcome(state):
        seat, action = random_move(game, state, game.seats(child.scenario), rng)
        view = game.view(state, seat)
        scene = game.scene(view)
        lit = [
            (each.id, spot) for each in scene.pieces if each.is_awaited for spot in game.handling(view, each.id).spots
        ]
        offers = [("", each) for each in (*scene.spots, *(offer for card in scene.hand for offer in card.offers))]
        for piece, each in rng.sample(lit + offers, min(len(lit + offers), 3)):
            assert isinstance(game.check(view, each.action), Preview)
            assert game.foresee(view, each.action) is not None
            assert all(0 <= c.probability <= 1 for f in game.forecasts(view, piece, each.action) for c in f.chances)
        try:
            game.apply(state, seat, action, GivenDice(()))
        except NeedRoll as need:  # as players who type their dice see it
            assert game.scene(game.view(need.state_so_far, PUBLIC)).hand == ()
        state = game.apply(state, seat, action, dice)[0]


@pytest.mark.rule("SIC-22")
def test_the_second_army_deploys_when_the_first_is_ready_and_within_three_rows():
    child = GAME.child(collision().act(PUBLIC, PlayHere("enna")).state, "enna")
    view = child.game.view(child.game.setup(child.scenario, SeededDice("1"))[0], "north")
    pieces = child.game.scene(view).pieces
    spots = [spot for each in pieces for spot in child.game.handling(view, each.id).spots]
    assert ({each.side for each in pieces}, max(spot.action.to for spot in spots)) == ({"north"}, 13 + 12 + 13 - 1)
    assert collision(romans=force(MI=39)).refuses(PUBLIC, PlayHere("enna")) == "SIC-22"


def test_while_it_is_played_nobody_but_the_referee_can_see_the_stakes_or_change_the_troops():
    war = collision().act(PUBLIC, PlayHere("enna"))
    assert [war.refuses(seat, EndBattle("enna")) for seat in (ROME, PUBLIC, REFEREE)] == ["SIC-24", "SIC-24", None]
    assert war.refuses(PUBLIC, BattleResult("enna", ROME, (force(EL=1), Force()), Ending.BROKE)) == "SIC-24"
    assert None not in (war.refuses(PUBLIC, PlayHere("enna")), war.refuses(PUBLIC, CountBanner("enna", ROME, "MI")))
    with pytest.raises(Refused, match="on the table"):
        GAME.correct(war.state, ChangeArmy("R1", "R1", "enna", force(MI=3), 0, False, False, "A slip"))


@pytest.mark.rule("SIC-23", "SIC-24")
def test_counting_banners_shows_no_stake_until_a_side_breaks():
    low, high = (
        collision(carthage=stake).act(PUBLIC, CountBanner("enna", CARTHAGE, "leader")) for stake in (2, "death")
    )
    assert (low.state.view(ROME), low.log(ROME)) == (high.state.view(ROME), high.log(ROME))
    for action in (CountBanner("enna", CARTHAGE, "leader"), CountBanner("enna", ROME, "MI", -1), PlayHere("enna")):
        assert low.refuses(PUBLIC, action) == "SIC-24"
    assert low.act(PUBLIC, CountBanner("enna", CARTHAGE, "EL")).board.battle("enna").winner == ROME
    for troop in ("LS", "WA", "WA", "LC", "EL", "EL", "HCH"):
        assert high.board.battle("enna").stage == "fighting"
        high.act(PUBLIC, CountBanner("enna", CARTHAGE, troop))
    assert high.board.battle("enna").corner(CARTHAGE).stake == "death"


@pytest.mark.rule("SIC-44", "SIC-41")
def test_couriers_beside_a_real_board():
    war = collision()
    assert [war.refuses(PUBLIC, SendCourier("enna", CARTHAGE, n)) for n in (0, 4, 5)] == ["SIC-41", None, "SIC-41"]
    assert "courier fails" in war.act(PUBLIC, SendCourier("enna", ROME, 2), "flag swords").log(PUBLIC)
    assert "courier arrives" in war.act(PUBLIC, SendCourier("enna", ROME, 2), "light swords").log(PUBLIC)


def test_computer_players_fight_a_campaigns_battles_on_the_table():
    stages = set()
    players = dict.fromkeys((ROME, CARTHAGE), at_random)
    play_out(GAME, TABLES, players, "1:0", lambda state: stages.update(each.stage for each in state.board.battles))
    assert ("playing" in stages, "reporting" in stages) == (True, False)


def test_a_count_that_has_told_something_of_a_stake_bars_the_table_though_it_is_put_back():
    def after_counting(banners):
        war = collision(6, 6, romans=force(MI=8, leader=1))
        for change in (*[1] * banners, *[-1] * banners):
            war = war.act(PUBLIC, CountBanner("enna", ROME, "MI", change))
        return war.refuses(PUBLIC, PlayHere("enna"))

    # With one leader the least stake is 2.
    assert (after_counting(1), after_counting(2)) == (None, "SIC-24")
