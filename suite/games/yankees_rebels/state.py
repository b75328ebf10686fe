"""A battle at one moment, in two parts: the board that all can see, and each side's roster."""

from dataclasses import dataclass
from enum import StrEnum

from suite.games.yankees_rebels.tables import Roster, Tables

TO_COME, ELIMINATED = -1, -2  # in place of a hex


class Step(StrEnum):
    READY = "ready"
    TURN = "turn"
    CHIT = "chit"
    SHIFT = "shift"
    CORPS = "corps"
    COMMAND = "command"
    REACT = "react"
    FIRE = "fire"
    ANSWER = "answer"  # those who reacted fire at a unit that does not
    LOSS = "loss"
    RETREAT = "retreat"


@dataclass(frozen=True)
class Task:
    """Something still to happen. It waits for its side only if the board shows that there is a choice."""

    step: Step
    side: int = 0
    unit: int = -1
    number: int = 0  # of shifts, losses or hexes
    at: int = -1  # the hex that was fired at; for a retreat, the hex that the fire came from
    done: tuple[int, ...] = ()  # the units that have shifted, tried to react, or taken a loss


@dataclass(frozen=True)
class Command:
    """The chit in play."""

    chit: int
    side: int
    corps: int
    faces: tuple[str, ...]
    calls: tuple[tuple[int, bool], ...] = ()  # for each unit activated: its hex, and whether it is of the corps
    bugles_blown: int = 0


@dataclass(frozen=True)
class Ending:
    loser: int  # a side that conceded or has no unit left; else NOBODY, and the points decide
    conceded: bool = False


@dataclass(frozen=True)
class Board:
    at: tuple[int, ...]  # by unit, as are the next three
    acted: tuple[bool, ...]
    shown: tuple[int, ...]  # YR-30: its strength when its dice last showed it, or 0
    hurt: tuple[int, ...]  # its losses since then
    holders: tuple[int, ...]  # by objective
    points: tuple[int, ...]  # by side, as are the next four
    lost: tuple[int, ...]
    always_react: tuple[bool, ...]
    no_shifts: tuple[bool, ...]
    first_game: tuple[int, ...]  # its points, once the second game of a match has begun
    agenda: tuple[Task, ...]
    turn: int  # it runs on through both games of a match
    bag: tuple[int, ...]
    command: Command | None
    reacting: tuple[int, ...]
    ending: Ending | None


@dataclass(frozen=True)
class View:
    viewer: str
    tables: Tables
    board: Board
    rosters: tuple[Roster, ...]  # those that the viewer may read


@dataclass(frozen=True)
class State:
    tables: Tables
    board: Board
    rosters: tuple[Roster, ...]


def seat_of(tables: Tables, board: Board, side: int) -> str:
    """YR-32: the players change sides for the second game."""
    return tables.seats[side ^ bool(board.first_game)]


def side_of(tables: Tables, board: Board, seat: str) -> int | None:
    return tables.seats.index(seat) ^ bool(board.first_game) if seat in tables.seats else None
