from dataclasses import replace

import pytest

from suite.armies.completion import complete
from suite.armies.roster import Roster
from suite.armies.shipped import shipped_lists
from suite.catalogue import ARMY_RULES
from suite.engine.dice import SeededDice
from suite.engine.game import PUBLIC
from suite.engine.text import speak
from suite.scenarios import battle_of, find_scenario


@pytest.mark.parametrize("game", ["magna-acies", "warmaster-ancients"])
def test_the_table_names_our_lists_troops_in_the_readers_language_and_a_players_as_typed(game):
    def names(army_list):
        battle = battle_of("", [replace(roster, army_list=army_list)] * 2, None)
        state = battle.game.setup(battle.start, SeededDice(""))[0]
        return " ".join(str(each.name) for each in battle.game.scene(battle.game.view(state, PUBLIC)).pieces)

    ours = next(each for each in shipped_lists(ARMY_RULES).values() if each.rules.game == game)
    roster = complete(Roster("Host", ours, ours.rules.usual_points))
    speak("it")
    troop = next(entry.troop for entry in roster.entries if ours.word(entry.troop) != entry.troop)
    assert ours.word(troop) in names(ours)
    assert troop in names(replace(ours, house=False))


@pytest.mark.parametrize(("scenario", "name"), [("strasbourg", "Severo"), ("adys", "Régulo")])
def test_the_leaders_of_our_scenarios_are_named_in_the_readers_language(scenario, name):
    speak("es")
    battle = find_scenario(scenario)
    state = battle.game.setup(battle.start, SeededDice(""))[0]
    assert any(name in str(each.name) for each in battle.game.scene(battle.game.view(state, PUBLIC)).pieces)
