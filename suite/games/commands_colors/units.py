"""The unit types."""

from dataclasses import dataclass
from functools import cache

from suite.engine.resources import shipped_toml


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

    @property
    def is_cavalry(self) -> bool:
        return self.arm == "cavalry"


@cache
def unit_types() -> tuple[UnitType, ...]:
    return tuple(UnitType(**row) for row in shipped_toml("commands-colors", "units.toml")["units"])
