"""A campaign at one moment, in two parts: the board that all can see, and each side's secrets."""

from dataclasses import dataclass, field
from enum import StrEnum

from suite.campaign.actions import March, RaiseArmies, Stake, StandingAnswers
from suite.campaign.force import Force
from suite.campaign.tables import Tables
from suite.engine.game import REFEREE
from suite.engine.phrases import Phrase
from suite.games.commands_colors.board import Edge


class Phase(StrEnum):
    """Only those at which somebody may be awaited. Fortification and recovery run by themselves."""

    RAISING = "raising"
    ORDERS = "orders"
    MOVEMENT = "movement"
    COMBAT = "combat"
    SCORING = "scoring"
    EVENTS = "events"
    OVER = "over"


@dataclass(frozen=True)
class Sighting:
    """What a battle showed of an army."""

    turn: int
    force: Force
    size: int
    zone: str = ""


@dataclass(frozen=True)
class Wear:
    """Units that all know an army to have lost, though only its owner knows which."""

    turn: int
    units: int
    is_certain: bool = True  # else it may have had none of the kind


@dataclass(frozen=True)
class Flag:
    """An army as the map shows it (SIC-06)."""

    id: str
    side: str
    label: str
    name: str
    zone: str
    heading: str = ""  # the red zone that it is bound for, while in a blue one
    fortified: bool = False
    exhausted: bool = False
    fled: bool = False  # this turn
    seen: Sighting | None = None
    wear: tuple[Wear, ...] = ()  # since it was seen


class Stage(StrEnum):
    CHOOSING = "choosing"  # which army to send
    PREPARING = "preparing"  # the edge and the stakes
    FIGHTING = "fighting"
    PLAYING = "playing"  # on Castrum's own table
    REPORTING = "reporting"
    FLEEING = "fleeing"
    PURSUING = "pursuing"


@dataclass(frozen=True)
class Corner:
    """One side of a battle. Its army and its stake stand here only once they are revealed."""

    side: str
    ready: bool = False  # it has made this stage's secret choice
    army: str = ""
    edge: Edge | None = None
    stake: Stake | None = None
    lost: Force = field(default_factory=Force)  # as counted beside the players' own board
    was_probed: bool = False  # that count once rose far enough to tell something of its stake
    courier: tuple[str, ...] = ()  # its last roll there


@dataclass(frozen=True)
class Battle:
    zone: str
    corners: tuple[Corner, ...]
    stage: Stage = Stage.CHOOSING
    map_number: int = 0
    deploys_first: str = ""  # the other side has the initiative
    winner: str = ""
    in_pairs: bool = False
    is_unbroken: bool = False  # the loser withdraws in good order (CAM-125)

    def corner(self, side: str) -> Corner:
        return next(corner for corner in self.corners if corner.side == side)

    def against(self, side: str) -> Corner:
        return next(corner for corner in self.corners if corner.side != side)


@dataclass(frozen=True)
class Debt:
    """Units that an army must give up, which its owner picks."""

    army: str
    count: int
    rule: str
    symbol: str = ""  # the class that they must be of


@dataclass(frozen=True)
class Grumble:
    """A loyalty roll with flags in it."""

    army: str
    flags: int


@dataclass(frozen=True)
class Tracks:
    side: str
    naval: int
    scores: tuple[int, ...] = (0,)  # at the start, then after each scoring phase

    @property
    def score(self) -> int:
        return self.scores[-1]


@dataclass(frozen=True)
class Defeat:
    side: str
    cause: Phrase


@dataclass(frozen=True)
class Board:
    tracks: tuple[Tracks, ...]
    turn: int = 0
    phase: Phase = Phase.RAISING
    flags: tuple[Flag, ...] = ()
    fallen: tuple[Flag, ...] = ()
    sealed: tuple[str, ...] = ()  # the sides that have handed in their armies or orders
    held: tuple[tuple[str, str], ...] = ()  # side and zone, as they stood after movement
    battles: tuple[Battle, ...] = ()
    debts: tuple[Debt, ...] = ()
    grumbles: tuple[Grumble, ...] = ()
    forfeited: tuple[str, ...] = ()  # zones that will not score this turn
    cards_drawn: tuple[str, ...] = ()
    defeats: tuple[Defeat, ...] = ()

    def flag(self, army: str) -> Flag:
        return next(flag for flag in self.flags + self.fallen if flag.id == army)

    def flags_of(self, side: str, zone: str | None = None) -> list[Flag]:
        return [flag for flag in self.flags if flag.side == side and zone in (None, flag.zone)]

    def tracks_of(self, side: str) -> Tracks:
        return next(tracks for tracks in self.tracks if tracks.side == side)

    def battle(self, zone: str) -> Battle:
        return next(battle for battle in self.battles if battle.zone == zone)

    def revealed(self, army: str) -> Sighting:
        """An army that is in a battle, or has just fled from one."""
        seen = self.flag(army).seen
        assert seen is not None
        return seen


@dataclass(frozen=True)
class Army:
    id: str
    force: Force
    size: int  # a place in Tables.sizes, kept from when it was raised


@dataclass(frozen=True)
class Secrets:
    side: str
    armies: tuple[Army, ...] = ()
    levies: RaiseArmies | None = None
    orders: March | None = None
    sent: tuple[tuple[str, str], ...] = ()  # zone and army
    stakes: tuple[tuple[str, Stake], ...] = ()  # zone and stake
    standing: StandingAnswers = field(default_factory=StandingAnswers)


@dataclass(frozen=True)
class View:
    viewer: str
    tables: Tables
    board: Board
    secrets: tuple[Secrets, ...]  # a side's own; both for the referee; none for the public

    def secrets_of(self, side: str) -> Secrets | None:
        return next((secrets for secrets in self.secrets if secrets.side == side), None)

    def army(self, army_id: str) -> Army | None:
        """None if it is not this viewer's to know."""
        return next((army for secrets in self.secrets for army in secrets.armies if army.id == army_id), None)

    def force(self, army_id: str) -> Force:
        """Of an army that this viewer knows."""
        army = self.army(army_id)
        assert army is not None
        return army.force

    def stake(self, zone: str, side: str) -> Stake | None:
        secrets = self.secrets_of(side)
        shown = self.board.battle(zone).corner(side).stake
        return dict(secrets.stakes).get(zone, shown) if secrets else shown


@dataclass(frozen=True)
class State:
    tables: Tables
    board: Board
    secrets: tuple[Secrets, ...]

    def view(self, viewer: str) -> View:
        known = tuple(secrets for secrets in self.secrets if viewer in (secrets.side, REFEREE))
        return View(viewer, self.tables, self.board, known)
