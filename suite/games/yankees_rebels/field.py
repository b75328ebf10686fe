"""A State or a View, opened out to be read and changed."""

from collections.abc import Iterable

from suite.engine.dice import Dice, GivenDice, Roll
from suite.engine.game import Event, Note
from suite.engine.phrases import Phrase, say, term
from suite.games.yankees_rebels.state import Board, Command, State, Task, View
from suite.games.yankees_rebels.tables import Roster

UNKNOWN = -1  # a strength that the viewer may not read
_NO_DICE = GivenDice(())


class Field:
    def __init__(self, source: State | View, dice: Dice = _NO_DICE) -> None:
        board, self.tables, self.rosters = source.board, source.tables, source.rosters
        self.chart, self.dice = self.tables.chart, dice
        self.events: list[Event] = []
        self.lay_out(board)
        self.strength = [UNKNOWN] * len(board.at)
        for roster in self.rosters:
            ranks = self.tables.ranks[roster.side]
            self.strength[ranks.start : ranks.stop] = roster.now

    def lay_out(self, board: Board) -> None:
        self.at, self.acted, self.shown, self.hurt = [*board.at], [*board.acted], [*board.shown], [*board.hurt]
        self.holders, self.points, self.lost = [*board.holders], [*board.points], [*board.lost]
        self.always_react, self.no_shifts = [*board.always_react], [*board.no_shifts]
        self.first_game, self.agenda, self.turn, self.bag = board.first_game, [*board.agenda], board.turn, board.bag
        self.command, self.reacting, self.ending = board.command, board.reacting, board.ending
        self._presence: list[tuple[int, int] | None] = [None, None]

    def state(self) -> State:
        board = Board(
            tuple(self.at),
            tuple(self.acted),
            tuple(self.shown),
            tuple(self.hurt),
            tuple(self.holders),
            tuple(self.points),
            tuple(self.lost),
            tuple(self.always_react),
            tuple(self.no_shifts),
            self.first_game,
            tuple(self.agenda),
            self.turn,
            self.bag,
            self.command,
            self.reacting,
            self.ending,
        )
        return State(self.tables, board, tuple(map(self._brought_up_to_date, self.rosters)))

    def _brought_up_to_date(self, roster: Roster) -> Roster:
        ranks = self.tables.ranks[roster.side]
        now = tuple(self.strength[ranks.start : ranks.stop])
        return roster if now == roster.now else Roster(roster.side, now, roster.printed, roster.at_first)

    # Who is where

    def side(self, unit: int) -> int:
        return self.tables.units[unit].side

    def standing(self, side: int) -> list[int]:
        at = self.at
        return [unit for unit in self.tables.ranks[side] if at[unit] >= 0]

    def stack(self, place: int) -> list[int]:
        return [unit for unit, at in enumerate(self.at) if at == place]

    def presence(self, side: int) -> tuple[int, int]:
        """The hexes that its units are in, and those in their zones (YR-11)."""
        if (known := self._presence[side]) is None:
            ranks, ring, held, zone = self.tables.ranks[side], self.chart.ring, 0, 0
            for at in self.at[ranks.start : ranks.stop]:
                if at >= 0:
                    held |= 1 << at
                    zone |= ring[at]
            known = self._presence[side] = (held, zone)
        return known

    def with_room(self, side: int, places: Iterable[int]) -> list[int]:
        """Those that have room for another of its units (YR-103)."""
        held, count, most = self.presence(side)[0], self.at.count, self.tables.house.limits.stacking
        return [place for place in places if not held >> place & 1 or count(place) < most]

    def put(self, unit: int, place: int) -> None:
        side = self.side(unit)
        self.at[unit], self._presence[side] = place, None
        if (objective := self.tables.objective_at.get(place)) is not None and self.holders[objective] != side:
            self.holders[objective] = side  # YR-106
            text = say("{army} takes {place}.", army=self.tables.army_names[side], place=self.place_name(place))
            self.tell(text, "YR-106", place)

    def printed(self, unit: int) -> int:
        side = self.side(unit)
        known = (each.printed[unit - self.tables.ranks[side].start] for each in self.rosters if each.side == side)
        return next(known, UNKNOWN)

    # What is going on

    @property
    def hour(self) -> int:
        """The turn of this game."""
        return self.turn - self.tables.clock.turns * bool(self.first_game)

    @property
    def in_play(self) -> Command:
        assert self.command
        return self.command

    def seat(self, side: int) -> str:
        return self.tables.seats[side ^ bool(self.first_game)]

    def first(self, *tasks: Task) -> None:
        self.agenda[:0] = tasks

    def place_name(self, place: int) -> Phrase | str:
        name, label = self.chart.names[place], self.chart.labels.get(place)
        return say("{label} ({place})", label=term(label), place=name) if label else name

    def tell(
        self,
        text: Phrase,
        rule: str,
        place: int = -1,
        rolls: tuple[Roll, ...] = (),
        notes: tuple[Note, ...] = (),
        is_routine: bool = False,
        reveals: bool = False,
    ) -> None:
        point = self.chart.points[place] if place >= 0 else None
        reveals = reveals and self.tables.options.secret_strengths
        self.events.append(Event(text, rule, self.turn, rolls, None, reveals, False, is_routine, notes, point))
