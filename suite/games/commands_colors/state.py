"""A battle at one moment, in two parts: the board that all can see, and each side's secrets."""

from dataclasses import dataclass
from enum import StrEnum

from suite.games.commands_colors.grid import WHOLE_FIELD
from suite.games.commands_colors.tables import Tables

_COMMANDER = "-commander"


def commander_of(side: str) -> str:
    """His seat. A general's seat has the name of his side."""
    return side + _COMMANDER


def side_of(seat: str) -> str:
    return seat.removesuffix(_COMMANDER)


@dataclass(frozen=True)
class Piece:
    """A unit or a leader. One with no blocks is eliminated; one that is off the board with some has not been."""

    id: str
    side: str
    troop: str
    at: int
    blocks: int
    play: int | None = None  # the place in Board.plays of the card that ordered it
    moved: int = 0  # hexes, this turn
    halted: bool = False  # it may move no more
    battles: int = 0


@dataclass(frozen=True)
class Play:
    """A card on the table."""

    seat: str
    card: str
    effect: str  # the card that it acts as, which for Counter Attack is another
    sections: int = WHOLE_FIELD  # where its leader may stand
    has_no_troops: bool = False  # so it orders any one unit
    faces: tuple[str, ...] = ()
    picks: tuple[str, ...] = ()  # the pieces ordered, in turn


@dataclass(frozen=True)
class Fight:
    attacker: str
    defender: str
    start: int  # where each stood
    goal: int
    unhurt: tuple[str, ...] = ()  # warriors that were at full strength when it began
    is_shot: bool = False
    is_bonus: bool = False
    tested: tuple[str, ...] = ()  # the leaders who have had their one test


class Step(StrEnum):
    DEPLOY = "deploy"
    DEAL = "deal"
    CARD = "card"
    PLAN = "plan"
    OPEN = "open"  # a card takes effect
    ORDER = "order"
    MOVE = "move"
    BATTLE = "battle"
    MOVE_AGAIN = "move-again"
    END = "end"
    DEFEND = "defend"
    FIRST_STRIKE = "first-strike"  # in pairs, after the commander has chosen to stand
    BLOW = "blow"
    FLAGS = "flags"
    RETREAT = "retreat"
    EVADE = "evade"
    ESCAPE = "escape"  # a leader's
    ADVANCE = "advance"
    RIDE_ON = "ride-on"
    BONUS = "bonus"


@dataclass(frozen=True)
class Task:
    """Something still to happen this turn. It waits for its seat only if there is a choice."""

    step: Step
    seat: str = ""
    piece: str = ""
    number: int = 0  # the play, the flags, or the hexes of a retreat


@dataclass(frozen=True)
class Defeat:
    side: str
    conceded: bool = False


@dataclass(frozen=True)
class Board:
    pieces: tuple[Piece, ...]
    agenda: tuple[Task, ...]
    turn: int = 0
    plays: tuple[Play, ...] = ()
    last_plays: tuple[Play, ...] = ()  # of the turn before, for Counter Attack
    fight: Fight | None = None
    discards: tuple[str, ...] = ()
    held: tuple[int, int] = (0, 0)  # cards, south and north
    sealed: tuple[str, ...] = ()  # in pairs, the generals who have laid their cards
    silenced: tuple[str, ...] = ()  # the sides whose courier failed this turn
    defeat: Defeat | None = None
    taken: tuple[tuple[str, int], ...] = ()  # objectives: the side and the hex


@dataclass(frozen=True)
class Secrets:
    side: str
    stake: int | None
    hand: tuple[str, ...] = ()
    laid: tuple[tuple[str, str], ...] = ()  # face down: the seat and the card


@dataclass(frozen=True)
class View:
    viewer: str
    tables: Tables
    board: Board
    secrets: tuple[Secrets, ...]  # a general's own; both for the referee; for anybody else only the stakes, at the end


@dataclass(frozen=True)
class State:
    tables: Tables
    board: Board
    secrets: tuple[Secrets, ...]
