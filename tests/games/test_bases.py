"""Bases never overlap, and contact does not depend on the angle or on having been stored."""

from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
import shapely

from suite.engine.game import PUBLIC
from suite.engine.measured import MovePiece
from suite.engine.plane import Pose
from suite.games.dba import combat
from suite.games.dba.field import Field
from tests.games.dba import positions as dba
from tests.games.magna_acies import positions as magna_acies
from tests.games.warmaster import positions as warmaster
from tests.test_every_game import KITS, Kit

GAMES = {each.GAME.id: each.GAME for each in (magna_acies, dba, warmaster)}
ANGLES = (0, 0.001, 17.3, 45, 89.999, 133.33, 211.7, 299.95)


def reloaded(game, state):
    return game.states.load(game.states.dump(state))


@pytest.mark.parametrize("game", GAMES)
def test_no_bases_overlap_after_any_action(game):
    """By Shapely, which the rules do not use for bases. Each is shrunk by a fifth of a millimetre."""
    kit = Kit(GAMES[game], KITS[game][0](), None)
    match = kit.start(1)
    for seat, action in islice(kit.moves(match, 1), 250):
        match.act(seat, action)
        pieces = [each for each in kit.game.scene(match.view(PUBLIC)).pieces if not each.is_token]
        bases = shapely.buffer(np.array([shapely.Polygon(each.box.corners) for each in pieces], object), -0.02)
        assert [
            (pieces[a].id, pieces[b].id) for a, b in shapely.STRtree(bases).query(bases, "intersects").T if a < b
        ] == []


def turned(pose, angle, about):
    pose = pose.swung(about, angle)
    return Pose.at(pose.point, pose.facing)


@pytest.mark.parametrize("angle", ANGLES)
def test_a_dba_fight_with_an_overlap_is_the_same_at_any_angle_and_after_reloading(angle):
    def fights(state):
        field = Field(state)
        pairs = [each for pair in combat.fights(field) for each in (pair, pair[::-1])]
        return {own.id: combat.fighter(field, own, enemy).total for own, enemy in pairs}

    state = dba.Battle(dba.at("S1", "4Bd", 30, 30), dba.at("S2", "4Bd", 34, 30), dba.at("N1", "4Sp", 30, 30)).state
    state = replace(state, elements=tuple(replace(e, pose=turned(e.pose, angle, (31, 29))) for e in state.elements))
    assert fights(state) == fights(reloaded(dba.GAME, state)) == {"S1": 5, "N1": 4 - 1}
    assert dba.GAME.faults(state) == []


@pytest.mark.parametrize("angle", ANGLES)
def test_magna_acies_formations_meet_at_any_angle_and_are_in_contact_after_reloading(angle):
    game = magna_acies.GAME
    state = magna_acies.Battle(magna_acies.unit("S1", 50, 30), magna_acies.unit("N1", 50, 70)).state
    for piece, facing in (("S1", 0), ("N1", 180)):
        state = game.correct(state, MovePiece(piece, Pose.at((50.123, 49.877), facing + angle)))[0]
    assert (len(state.contacts), game.faults(state)) == (1, [])
    assert (reloaded(game, state), game.faults(reloaded(game, state))) == (state, [])


@pytest.mark.parametrize("angle", ANGLES)
def test_a_warmaster_charge_is_the_same_at_any_angle_and_after_reloading(angle):
    own, theirs = (turned(pose, angle, (100, 100)) for pose in (Pose(100, 100), Pose(100, 110, 180)))
    south, north = ({name: warmaster.at("foot", at.x, at.y, at.facing)} for name, at in (("a", own), ("x", theirs)))
    battle = warmaster.Battle(south, north).charge("a", "x")
    before = battle.dice("a"), battle.dice("x")
    battle.state = reloaded(warmaster.GAME, battle.state)
    assert (battle["a"].foes, warmaster.GAME.faults(battle.state)) == (("x",), [])
    assert before == (battle.dice("a"), battle.dice("x")) == (3 * (3 + 1), 3 * 3)
