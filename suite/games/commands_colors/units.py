"""The unit types."""

from dataclasses import dataclass
from functools import cache

from suite.engine.resources import shipped_toml

LEADER_TROOP = "leader"  # stands where a unit type's id would
LEADER_MOVE = 3


@dataclass(frozen=True)
class UnitType:
    id: str
    name: str
    symbol: str  # its class: the face of the battle die that hits it
    arm: str  # foot, cavalry, chariot, elephant or machine
    blocks: int
    move: int
    range: int  # 0 if it does not shoot
    dice: int  # in close combat; 0 for elephants, which roll as many as their opponent
    retreat: int  # hexes for each flag
    swords: bool = True  # whether they hit for it in close combat
    evades: tuple[str, ...] = ()  # the attackers that it may evade: arms, unit types, or "any"

    @property
    def is_cavalry(self) -> bool:
        return self.arm == "cavalry"

    @property
    def is_foot(self) -> bool:
        return self.arm in ("foot", "machine")

    @property
    def is_horse(self) -> bool:
        """Horses fear elephants."""
        return self.arm in ("cavalry", "chariot")

    @property
    def is_elephant(self) -> bool:
        return self.arm == "elephant"

    @property
    def is_machine(self) -> bool:
        return self.arm == "machine"


WARRIORS, AUXILIA = "WA", "AX"


@cache
def unit_types() -> tuple[UnitType, ...]:
    rows = shipped_toml("commands-colors", "units.toml")["units"]
    return tuple(UnitType(**row | {"evades": tuple(row.get("evades", ()))}) for row in rows)
