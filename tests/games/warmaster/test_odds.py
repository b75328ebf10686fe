"""The odds that are shown, against every roll of the real rules."""

from collections import Counter
from fractions import Fraction

import pytest

from suite.engine.dice import GivenDice, NeedRoll
from suite.games.warmaster import odds, shooting
from suite.games.warmaster.actions import Done
from suite.games.warmaster.field import Field
from suite.games.warmaster.tables import Special
from tests.games.warmaster.battles import troop
from tests.games.warmaster.positions import GAME, Battle, at


def every_way(state, is_told=lambda events: False, faces=(), chance=Fraction(1)):
    """Each end of the phase, or as soon as its events tell enough. The face 1 stands for 1 to 3."""
    try:
        after, events = GAME.apply(state, "south", Done(), GivenDice(faces))
    except NeedRoll as need:
        after, events = need.state_so_far, need.so_far
        if not is_told(events):
            for face, sixths in (("1", 3), ("4", 1), ("5", 1), ("6", 1)):
                yield from every_way(state, is_told, (*faces, face), chance * Fraction(sixths, 6))
            return
    yield Field(after), events, chance


@pytest.mark.rule("WMA-144")
@pytest.mark.parametrize("long_edges", [0, 1])
def test_a_round_with_a_phalanx_on_either_edge(long_edges):
    def verdict(events):
        return next((str(each.text) for each in events if each.rule == "WMA-144"), "")

    pikes = troop("pikes", attack=1, size=1, hits=2, armour=6, special=(Special.PHALANX,))
    foe = troop("foe", attack=1, size=1, hits=2)
    battle = Battle({"a": at(pikes, 100, 100)}, {"x": at(foe, 100, 100)}, long_edges=long_edges).act(Done())
    real = Counter()
    for _field, events, chance in every_way(battle.state, verdict):
        told = verdict(events)
        real["draw" if "drawn" in told else "first_wins" if "South" in told else "second_wins"] += chance
    shown = odds.of_a_round(battle.field, ("a", "x"), "south")
    assert {key: shown[key] for key in ("first_wins", "draw", "second_wins")} == real


@pytest.mark.rule("WMA-131")
@pytest.mark.parametrize("armour", [0, 5])
def test_shooting(armour):
    bows, target = troop("bows", range=30, size=1), troop("target", armour=armour)
    battle = Battle({"a": at(bows, 100, 100)}, {"x": at(target, 100, 120)}).act(Done())
    real = Counter()
    for field, _events, chance in every_way(battle.state):
        real["driven_back"] += chance * (field["x"].stands != battle["x"].stands)
        real["confused"] += chance * field["x"].is_confused
    shown = odds.of_shooting(battle.field, battle["x"], shooting.volleys(battle.field, battle["a"]))
    assert {key: shown[key] for key in real} == real and all(real.values())
