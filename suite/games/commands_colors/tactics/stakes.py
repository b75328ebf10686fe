"""How near each side is to breaking, as far as the viewer knows, and when to give up."""

from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import ENEMY
from suite.games.commands_colors.tactics import exchanges
from suite.games.commands_colors.tactics.roads import NO_WAY, roads
from suite.games.commands_colors.units import LEADER_TROOP

_HIGHEST = 6  # SIC-23
_LAST_BANNER = 0.8  # what it is worth beyond any other
_HOPELESS = 0.4  # of the enemy's strength
_STALEMATE, _ENDLESS = 20, 400  # turns


def possible(field: Field, side: str) -> list[int | None]:
    """The stakes that a side which still stands could have."""
    if field.tables.banners or side in field.secrets:
        return [field.tables.banners or field.secrets[side].stake]
    leaders = sum(each.troop == LEADER_TROOP for each in field.tables.army(side).musters)
    return [*range(max(leaders, field.lost(side)) + 1, _HIGHEST + 1), None]


def urgency(field: Field, side: str) -> float:
    """What the side's next banner is worth beyond an ordinary one."""
    stakes, lost = possible(field, side), field.lost(side)
    return sum(_LAST_BANNER / max(stake - lost, 1) ** 2 for stake in stakes if stake) / len(stakes)


def _strength(field: Field, side: str) -> float:
    return sum(exchanges.worth(field.kind(each), each.blocks) for each in field.units.values() if each.side == side)


def _can_meet(field: Field) -> bool:
    ways, units = roads(field.tables.field.rows), field.units.values()
    return any(ways[one.at][other.at] < NO_WAY for one in units for other in units if one.side != other.side)


def should_concede(field: Field, side: str) -> bool:
    """To save what is left of a beaten army for the campaign, or to end a battle that cannot be fought."""
    if field.turn > _STALEMATE and (field.turn > _ENDLESS or not _can_meet(field)):
        return _strength(field, side) <= _strength(field, ENEMY[side]) or field.turn > _ENDLESS + 2
    if field.tables.banners or field.secrets[side].stake is None or field.lost(side) < field.lost(ENEMY[side]) + 2:
        return False
    return _strength(field, side) < _HOPELESS * _strength(field, ENEMY[side])
