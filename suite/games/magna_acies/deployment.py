"""Where an army may be set out (MA-101)."""

from suite.engine.game import Refusal
from suite.engine.phrases import Length, say
from suite.games.magna_acies import paths
from suite.games.magna_acies.actions import Deploy
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.tables import SOUTH, Tables


def depth(tables: Tables) -> float:
    return min(tables.house.deployment_depth, tables.ground.depth / 3)


def zone(tables: Tables, side: str) -> tuple[float, float, float, float]:
    """West, south, east and north."""
    table, deep = tables.ground, depth(tables)
    return (0, 0, table.width, deep) if side == SOUTH else (0, table.depth - deep, table.width, table.depth)


def outside(tables: Tables) -> Refusal:
    return Refusal(say("An army deploys within {depth} of its own edge.", depth=Length(depth(tables))), "MA-101")


def check(field: Field, action: Deploy) -> Refusal | None:
    formation = field[action.piece]
    if not 1 <= action.files <= formation.bases:
        return Refusal(say("Choose another width, from one base to all of them."), "MA-21")
    box = formation.changed(pose=action.pose, files=action.files).box
    if not box.is_within(*zone(field.tables, formation.side)):
        return outside(field.tables)
    refusal = paths.obstacle(field, formation, box)
    return Refusal(say("Another formation stands there."), "MA-101") if refusal and refusal.rule == "MA-23" else refusal


def deploy(field: Field, action: Deploy) -> None:
    formation = field.set(field[action.piece], pose=action.pose, files=action.files)
    field.mention(say("{formation}: deployed.", formation=field.name(formation)), "MA-101", formation)
