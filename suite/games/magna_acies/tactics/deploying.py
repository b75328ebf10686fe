"""Plans for deployment: the army as it stands, or drawn up afresh to suit the ground and the enemy."""

from collections.abc import Iterator
from dataclasses import replace

from suite.engine.game import Plan
from suite.games.magna_acies import deployment, drawing_up, ground, play
from suite.games.magna_acies.actions import Action, DeployAll
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.tables import FRONTAGE, enemy_of
from suite.games.magna_acies.tactics import commanding

_STEP = 3  # cm between the places at which the ground is looked over
_ASKEW = 2 * FRONTAGE  # off the enemy's middle, at which it is worth lining up on him


def plans(field: Field, side: str) -> Iterator[Plan[Action]]:
    yield next(commanding.plans(field, side))
    tried = {field.state().formations}
    for order_of_battle in _orders_of_battle(field, side):
        trial = Field(field.state())
        if not drawing_up.check(trial, order_of_battle):
            play.perform(trial, side, order_of_battle)
            if (formations := trial.state().formations) not in tried:
                tried.add(formations)
                yield (order_of_battle, *next(commanding.plans(trial, side)))


def _orders_of_battle(field: Field, side: str) -> Iterator[DeployAll]:
    origin = drawing_up.pose_at(field, side, 0, 0)
    across = [origin.local(corner)[0] for each in field.standing(enemy_of(side)) for corner in each.box.corners]
    shift = round(min(across) + max(across)) / 2 if across else 0
    left, right = _going(field, side, -1), _going(field, side, 1)
    usual = DeployAll(wing="left" if left > right else "right", shift=shift if abs(shift) > _ASKEW else 0)
    yield usual
    if left != right:
        yield replace(usual, massed_horse=True)
    if hill := _good_ground(field, side):
        yield replace(usual, shift=hill[0], set_back=hill[1], screen=False)
    full = replace(usual, reserve=False)
    other = replace(full, wing="right" if left > right else "left")
    yield replace(full, screen=False)
    yield replace(full, array="thin")
    yield replace(other, screen=False)
    yield replace(full, massed_horse=True)
    yield replace(other, array="thin", massed_horse=True, screen=False)
    yield replace(other, array="broad")


def _going(field: Field, side: str, wing: int) -> int:
    """How well horse would go up that wing."""
    table, features = field.tables.ground, field.tables.features
    spots = (
        drawing_up.pose_at(field, side, wing * share * table.width, ahead).point
        for share in (0.25, 0.33, 0.42)
        for ahead in range(int(table.depth / 4), int(table.depth * 3 / 4), 2 * _STEP)
    )
    return sum(min(effect.mounted_pace - 100, 0) for spot in spots for effect in ground.at(features, spot))


def _good_ground(field: Field, side: str) -> tuple[float, float] | None:
    """The shift and the set-back that would stand the longest stretch of the line where foot fights better."""
    tables, best = field.tables, list[int]()
    deep, half, set_back = deployment.depth(tables), int(tables.ground.width / 2), 0
    for back in range(0, int(deep / 2), _STEP) if tables.features else ():
        good = [
            across
            for across in range(-half, half, _STEP)
            for spot in [drawing_up.pose_at(field, side, across, deep - back - 2).point]
            if sum(effect.foot_combat for effect in ground.at(tables.features, spot)) > 0
        ]
        if len(good) > len(best):
            best, set_back = good, back
    return (float(best[len(best) // 2]), float(set_back)) if len(best) * _STEP >= 3 * FRONTAGE else None
