"""A whole campaign made up from one viewer's part of it."""

import random
from dataclasses import replace

from suite.campaign import raising
from suite.campaign.state import Army, Flag, Phase, Secrets, Stage, State, View
from suite.campaign.tables import Side
from suite.campaign.tactics import answers
from suite.campaign.tactics.levies import levies, reinforced
from suite.campaign.tactics.marches import marches
from suite.campaign.tactics.situation import spare_points

_AS_EXPECTED = 0.6  # how often the enemy is taken to do the likeliest thing, and not the next likeliest


def imagine(view: View, rng: random.Random) -> State:
    secrets = (view.secrets_of(side.id) or _secrets(view, side, rng) for side in view.tables.sides)
    return State(view.tables, view.board, tuple(secrets))


def _secrets(view: View, side: Side, rng: random.Random) -> Secrets:
    tables, board = view.tables, view.board
    if board.phase is Phase.RAISING:
        return Secrets(side.id, levies=next(levies(tables, side, rng)) if side.id in board.sealed else None)
    spare = spare_points(view, side)
    armies = tuple(_army(view, flag, spare, rng) for flag in board.flags + board.fallen if flag.side == side.id)
    secrets = Secrets(side.id, armies)
    theirs = View(side.id, tables, board, (secrets,))
    if board.phase is Phase.ORDERS and side.id in board.sealed:
        for orders in marches(theirs, random.Random(rng.random())):
            secrets = replace(secrets, orders=orders)
            if rng.random() < _AS_EXPECTED:
                break
    sent, stakes = [], []
    for battle in (battle for battle in board.battles if battle.corner(side.id).ready):
        if battle.stage is Stage.CHOOSING and len(here := board.flags_of(side.id, battle.zone)) > 1:
            sent.append((battle.zone, rng.choice(here).id))
        elif (shown := battle.corner(side.id).stake) and battle.stage in (Stage.FIGHTING, Stage.PLAYING):
            stakes.append((battle.zone, shown))
        elif battle.stage in (Stage.PREPARING, Stage.FIGHTING, Stage.PLAYING):
            likely = answers.stakes(theirs, battle.zone)
            stakes.append((battle.zone, (likely[0] if rng.random() < _AS_EXPECTED else rng.choice(likely)).stake))
    return replace(secrets, sent=tuple(sorted(sent)), stakes=tuple(stakes))


def _army(view: View, flag: Flag, spare: float, rng: random.Random) -> Army:
    """As it was last seen; or else with its share of the points that are not accounted for, more or less."""
    if flag.seen:
        return Army(flag.id, flag.seen.force, flag.seen.size)
    side = view.tables.side(flag.side)
    force = reinforced(view.tables, side, spare * 2 * rng.random() + 1, rng)
    return Army(flag.id, force, raising.size_of(view.tables, side, force) or 0)
