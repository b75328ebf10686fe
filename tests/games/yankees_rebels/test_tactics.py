"""What a wargamer would expect of the computer."""

import random

import pytest

from suite.games.yankees_rebels.actions import Fire
from suite.players.searching import Decision, by_habit, veteran
from tests.games.yankees_rebels.positions import GAME, Battle, unit

BOTH = pytest.mark.parametrize("player", [by_habit, veteran])


def choice(battle, player):
    return player(Decision(GAME, battle.asked, battle.view(), random.Random(0)))[0]


@BOTH
def test_it_takes_an_objective_that_lies_open(player):
    battle = Battle([unit("A", "E3")], [unit("Hood", "A11")], sides=({"objectives": [{"at": "G4"}]}, {}))
    assert choice(battle.draw("I", "UUU"), player) == battle.order("move", "A", "G4")


@BOTH
def test_with_no_objectives_it_seeks_the_enemy(player):
    battle = Battle([unit("A", "E1")], [unit("Hood", "E11")]).draw("I", "UUU")
    assert choice(battle, player) == battle.order("move", "A", "E3")


@BOTH
def test_guns_fire_at_the_enemy_in_the_open_and_do_not_close(player):
    rebels = [unit("Hood", "E6"), unit("Law", "C5")]
    battle = Battle([unit("A", "E2", 3, "artillery")], rebels, {"C5": "K"}).draw("I", "UUU")
    assert choice(battle, player) == battle.order("fire", "A", "E6")


@BOTH
def test_the_stronger_unit_of_a_stack_takes_the_loss(player):
    battle = Battle([unit("A", "E5", 1)], [unit("Hood", "E6", 1), unit("Law", "E6", 3)]).draw("I", "UUU")
    assert choice(battle.do("fire A E6", "U x"), player) == battle.order("pick", "Law")


def test_the_veteran_fires_at_the_enemy_who_has_no_way_back():
    ground = dict.fromkeys(("D4", "E3", "F4", "D3", "F3", "D5", "F5"), "W")
    battle = Battle([unit("A", "E5")], [unit("Hood", "E6"), unit("Law", "E4")], ground).draw("I", "UUU")
    assert choice(battle, veteran) == Fire(0, battle.hex("E4"))
