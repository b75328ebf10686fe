"""All that a player can decide, and all that the referee can change."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Final, Literal

from pydantic import Field

from suite.campaign.force import Force
from suite.campaign.tables import Tables
from suite.games.commands_colors.board import Edge

TO_THE_DEATH: Final = "death"
Stake = int | Literal["death"]


@dataclass(frozen=True)
class Levy:
    name: str
    force: Force


@dataclass(frozen=True)
class RaiseArmies:
    levies: tuple[Levy, ...]
    kind: Literal["raise"] = "raise"


@dataclass(frozen=True)
class Order:
    army: str
    route: tuple[str, ...]  # a red zone, or a blue one and the red one beyond


@dataclass(frozen=True)
class March:
    orders: tuple[Order, ...] = ()
    kind: Literal["march"] = "march"


@dataclass(frozen=True)
class SendArmy:
    zone: str
    army: str
    kind: Literal["send"] = "send"


@dataclass(frozen=True)
class ChooseEdge:
    zone: str
    edge: Edge
    kind: Literal["edge"] = "edge"


@dataclass(frozen=True)
class StakeBanners:
    zone: str
    stake: Stake
    kind: Literal["stake"] = "stake"


@dataclass(frozen=True)
class EndBattle:
    """The fighting has stopped, so the stakes are shown. Checking a result sooner would give them away."""

    zone: str
    kind: Literal["end-battle"] = "end-battle"


@dataclass(frozen=True)
class PlayHere:
    zone: str
    in_pairs: bool = False
    kind: Literal["play-here"] = "play-here"


@dataclass(frozen=True)
class CountBanner:
    """A unit or leader was eliminated on the players' own board, or was counted by mistake."""

    zone: str
    side: str
    troop: str
    change: Literal[1, -1] = 1
    kind: Literal["count"] = "count"


@dataclass(frozen=True)
class SendCourier:
    zone: str
    side: str
    cards: int
    kind: Literal["courier"] = "courier"


class Ending(StrEnum):
    BROKE = "broke"  # the loser lost its stake, or all its units
    CONCEDED = "conceded"
    DECIDED = "decided"  # by the referee
    NIGHTFALL = "nightfall"  # on points, or drawn (CAM-125)


@dataclass(frozen=True)
class BattleResult:
    zone: str
    winner: str
    losses: tuple[Force, Force]  # of the sides, in their order
    ending: Ending = Ending.BROKE
    kind: Literal["result"] = "result"


@dataclass(frozen=True)
class Flee:
    zone: str
    refuge: str
    kind: Literal["flee"] = "flee"


@dataclass(frozen=True)
class Pursue:
    zone: str
    pursues: bool
    kind: Literal["pursue"] = "pursue"


@dataclass(frozen=True)
class StrikeOff:
    army: str
    units: Force
    kind: Literal["strike-off"] = "strike-off"


class Remedy(StrEnum):
    TRADE = "trade"
    FORFEIT = "forfeit"
    STRIKE = "strike"


@dataclass(frozen=True)
class Answer:
    army: str
    remedy: Remedy
    troop: str = ""  # the one struck off


@dataclass(frozen=True)
class SettleLoyalty:
    answers: tuple[Answer, ...]
    kind: Literal["loyalty"] = "loyalty"


@dataclass(frozen=True)
class StandingAnswers:
    """Given at any time. For loyalty, all but "ask" spend the trade allowance first, on the richest zones."""

    loyalty: Literal["ask", "trade", "forfeit", "strike"] = "ask"
    pursuit: Literal["ask", "always", "never"] = "ask"
    losses: Literal["ask", "cheapest"] = "ask"
    kind: Literal["standing"] = "standing"


Action = (
    RaiseArmies
    | March
    | SendArmy
    | ChooseEdge
    | StakeBanners
    | EndBattle
    | PlayHere
    | CountBanner
    | SendCourier
    | BattleResult
    | Flee
    | Pursue
    | StrikeOff
    | SettleLoyalty
    | StandingAnswers
)


@dataclass(frozen=True)
class ChangeArmy:
    army: str
    name: str
    zone: str  # none takes it off the map; one for a destroyed army brings it back
    force: Force
    size: int
    fortified: bool
    exhausted: bool
    reason: str
    kind: Literal["army"] = "army"


@dataclass(frozen=True)
class ChangeTracks:
    scores: tuple[int, int]
    naval_levels: tuple[int, int]
    reason: str
    kind: Literal["tracks"] = "tracks"


@dataclass(frozen=True)
class ChangeTables:
    tables: Tables
    kind: Literal["tables"] = "tables"


Edit = ChangeArmy | ChangeTracks | ChangeTables

StoredAction = Annotated[Action, Field(discriminator="kind")]
StoredEdit = Annotated[Edit, Field(discriminator="kind")]
