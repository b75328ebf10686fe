"""The command cards (CCA-40 to CCA-53)."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from suite.engine.codec import Codec
from suite.engine.resources import shipped_toml
from suite.games.commands_colors.grid import CENTRE, LEFT, RIGHT, WHOLE_FIELD

FIRST_STRIKE, DOUBLE_TIME, LINE_COMMAND = "first-strike", "double-time", "line"
MOUNTED_CHARGE, MOVE_FIRE_MOVE, SPARTACUS = "charge", "move-fire-move", "spartacus"


class Kind(StrEnum):
    """How a card picks the pieces that it orders."""

    SECTION = "section"
    TROOPS = "troops"
    LEADERSHIP = "leadership"
    CHAIN = "chain"
    ALL = "all"
    DICE = "dice"
    RALLY = "rally"
    COUNTER = "counter"
    REACTION = "reaction"


@dataclass(frozen=True)
class Card:
    id: str
    name: str
    copies: int
    kind: Kind
    text: str
    quotas: tuple[int, int, int] = (0, 0, 0)
    troops: str = ""  # a class, or mounted, foot, missile or engaged
    most: int = 0  # pieces; 0 leaves it to the kind
    detaches: bool = False  # a leader may be ordered away from his unit
    slips: bool = False  # light foot may pass through friends
    moves: bool = True
    melee: bool = True
    shots: int = 1
    first_bonus: int = 0
    melee_bonus: int = 0
    shot_bonus: int = 0

    @property
    def sections(self) -> int:
        left, centre, right = self.quotas
        return LEFT * bool(left) | CENTRE * bool(centre) | RIGHT * bool(right) or WHOLE_FIELD


ANY_UNIT = Card("any", "", 0, Kind.TROOPS, "", most=1)  # what a card comes to when it has no troops to order


@cache
def shipped_cards() -> tuple[Card, ...]:
    return Codec[tuple[Card, ...]](tuple[Card, ...]).build(shipped_toml("commands-colors", "cards.toml")["cards"])
