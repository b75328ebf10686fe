from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suite.armies.check import check
from suite.armies.roster import Entry, Roster
from suite.armies.roster_file import read_roster
from suite.armies.shipped import shipped_lists
from suite.catalogue import ARMY_RULES
from suite.engine.dice import SeededDice
from suite.engine.errors import CastrumError
from suite.engine.findings import is_legal
from suite.engine.resources import RESOURCES
from suite.players.playing import play_out
from suite.players.searching import at_random
from suite.scenarios import battle_of, find_scenario, shipped_scenarios
from tests.games.magna_acies.positions import GAME

LISTS = [each for each in shipped_lists(ARMY_RULES).values() if each.rules.game == GAME.id]


def played(scenario, seed):
    def watch(state):
        assert GAME.faults(state) == []

    return play_out(GAME, scenario.start, {"south": at_random, "north": at_random}, str(seed), watch)


@pytest.mark.parametrize("name", shipped_scenarios("magna-acies"))
def test_random_games_of_each_scenario_end_with_no_overlap_and_do_fight(name):
    for seed in range(4):
        state = played(find_scenario(name), seed).state
        assert (
            sum(muster.bases for muster in state.tables.musters.values()) - sum(f.bases for f in state.formations) > 8
        )


def test_the_scenarios_armies_are_legal():
    rosters = sorted((RESOURCES / GAME.id / "scenarios" / "armies").glob("*.toml"))
    assert [is_legal(check(read_roster(path, ARMY_RULES))) for path in rosters] == [True] * 4


@st.composite
def rosters(draw):
    army_list = draw(st.sampled_from(LISTS))
    entry = st.builds(Entry, st.sampled_from([troop.name for troop in army_list.troops]), st.integers(1, 9))
    return Roster(
        "Army", army_list, draw(st.sampled_from([150, 300])), tuple(draw(st.lists(entry, min_size=1, max_size=8)))
    )


@given(rosters(), rosters(), st.integers(0, 9))
def test_any_two_armies_deploy_and_fight_to_an_end(south, north, seed):
    state = played(battle_of("Test", (south, north), None), seed).state
    first, second = state.tables.armies
    assert (first.name != second.name, first.colour != second.colour) == (True, True)
    assert len({muster.name for muster in state.tables.musters.values()}) == len(state.formations)


def test_an_army_that_cannot_fit_or_has_no_bases_is_refused_with_the_cause():
    horde = Roster("Horde", LISTS[0], 50, (Entry(LISTS[0].troops[0].name, 300),))
    with pytest.raises(CastrumError, match="does not fit"):
        GAME.setup(battle_of("Test", (horde, horde), None).start, SeededDice(""))
    with pytest.raises(CastrumError, match="To fight, Horde must have"):
        battle_of("Test", (replace(horde, entries=()), horde), None)
