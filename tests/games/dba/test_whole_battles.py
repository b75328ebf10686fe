import random
from dataclasses import replace
from itertools import permutations

import pytest

from suite.engine.game import Preview, Refusal
from suite.engine.plane import Pose
from suite.engine.table import Ground
from suite.games.dba import combat, command, contact, groups, recoil, shooting, support, zones
from suite.games.dba.actions import March, Move
from suite.games.dba.field import Field
from suite.games.dba.reasons import Why, total
from suite.games.dba.state import Phase
from tests.games.dba.battles import random_battle
from tests.games.dba.positions import GAME


def test_random_battles_end_with_no_overlap_and_do_fight():
    ends = [list(random_battle(seed))[-1][0] for seed in range(12)]
    assert sum(GAME.outcome(each).winner is not None for each in ends) >= 9


@pytest.mark.parametrize("seed", [1, 2, 4])
def test_the_table_can_show_and_steer_every_position(seed):
    rng = random.Random(seed)
    for state, action in random_battle(seed):
        view = GAME.view(state, GAME.asked(state) or "south")
        pieces = GAME.scene(view).pieces
        if not pieces or (state.turn and rng.random() < 0.6):
            continue
        piece = rng.choice([each for each in pieces if each.is_awaited] or pieces)
        piece = GAME.group(view, GAME.fellows(view, piece.id)).frame if rng.random() < 0.3 else piece
        handling = GAME.handling(view, piece.id)
        assert all(isinstance(GAME.check(view, each.action), Preview) for each in handling.offers if each.action)
        actions = [action] if action else []
        for grip in handling.grips:
            to = Pose(
                piece.pose.x + rng.uniform(-9, 9),
                piece.pose.y + rng.uniform(-9, 9),
                piece.pose.facing + rng.choice((0, 0, 30, -170)),
            )
            steered = GAME.steer(view, piece.id, grip, to)
            assert steered.limit is None or isinstance(GAME.check(view, steered.action), Preview)
            actions.append(steered.action)
        for each in actions:
            assert all(str(note.text) for note in GAME.foresee(view, each).notes)
            assert all(sum(c.probability for c in found.chances) >= 1 for found in GAME.forecasts(view, piece.id, each))


def turned(state, degrees):
    """About the middle of a table so large that its edges, which do not turn, play no part."""

    def turn(pose):
        return Pose(pose.x + 70, pose.y + 70, pose.facing).swung((100, 100), degrees)

    ground = state.tables.ground
    patches = tuple(replace(each, points=tuple(turn(Pose(*at)).point for at in each.points)) for each in ground.patches)
    tables = replace(state.tables, ground=Ground(200, 200, ground.topography, patches))
    return replace(state, tables=tables, elements=tuple(each.at(turn(each.pose)) for each in state.elements))


def verdicts(state, explained):
    field, found, rng = Field(state), {}, random.Random(0)

    def why():
        return Why() if explained else None

    for one, other in permutations(field.standing(), 2):
        if one.side != other.side and one.box.is_near(other.box, 12):
            second = support.rear_support(field, one, other, why())
            found[one.id, other.id] = (
                zones.is_in_zone(field, one, other, why()),
                contact.contact(field, one, other, why()),
                (seen := shooting.shot(field, one, other, why=why())) and seen.is_at_rear,
                second and second.giver.id,
                support.is_uphill(field, one, other, why()),
            )
    for each in field.standing():
        driven = recoil.recoil(field, each, why=why())
        found[each.id] = (
            {loss.element: loss.rule for loss in driven.losses},
            {moved.id for moved in driven.moved},
            {face: enemy.id for face, enemy in support.overlaps(field, each, why=why()).items()},
            support.holds_bank(field, each, why()),
            total(command.pip_cost(field, [each], why=why())),
            fellows := sorted(fellow.id for fellow in groups.fellows(each, field.standing(each.side))),
        )
        to = contact.offset(each.pose, rng.uniform(-3, 3), rng.uniform(-3, 6), rng.choice((0, rng.uniform(-90, 90))))
        for action in (Move(each.id, to), March("+".join(fellows), rng.uniform(0, 5), rng.choice((0, 12)))):
            verdict = GAME.check(GAME.view(state, each.side), action)
            found[each.id, action.kind] = verdict.rule if isinstance(verdict, Refusal) else ""
    for pair in combat.fights(field):
        found[pair[0].id, "fight"] = combat.fighter(field, *pair).total, combat.fighter(field, *pair[::-1]).total
    return found


@pytest.mark.parametrize("seed", range(8))
def test_verdicts_are_the_same_at_any_angle_and_with_or_without_their_reasons(seed):
    rng = random.Random(seed)
    states = [state for state, _action in random_battle(seed) if state.phase is Phase.MOVEMENT and state.turn > 3]
    for state in rng.sample(states, min(len(states), 3)):
        assert verdicts(turned(state, rng.uniform(0, 360)), True) == verdicts(turned(state, 0), False)
