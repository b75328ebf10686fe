"""What a battle is played with. All of it is open to both sides; a Scenario adds the strengths, which may not be."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from suite.engine.hexes import HexMap
from suite.engine.phrases import Phrase, say, term
from suite.games.yankees_rebels.chart import Chart, chart_of
from suite.games.yankees_rebels.dice import DOUBLE, FLAGS, chit_face, tag_of
from suite.games.yankees_rebels.house import House, Troop

UNION, CONFEDERACY = SIDES = (0, 1)
NOBODY = -1
RESERVE, ANY_CORPS = -1, -2  # in place of a corps: of a unit that has none, and of the black chit
MATCH_SEATS = ("first", "second")


@dataclass(frozen=True)
class Unit:
    side: int
    troop: str
    name: str
    corps: int  # a place in its army's
    at: int  # where it stands, or comes on
    arrives: int = 0


@dataclass(frozen=True)
class Corps:
    name: str
    chits: int = 1


@dataclass(frozen=True)
class Army:
    name: str
    colour: str
    corps: tuple[Corps, ...]
    black_chits: int = 1
    head_start: int = 0  # victory points


@dataclass(frozen=True)
class Objective:
    at: int
    points: tuple[int, int]  # to each side, at every count
    holder: int = NOBODY


@dataclass(frozen=True)
class Clock:
    turns: int
    turns_a_day: int
    first_hour: int
    minutes: int  # to a turn
    count_every: int  # turns
    night_recovery: int

    @cached_property
    def counts(self) -> tuple[int, ...]:
        """The turns after which the objectives are counted."""
        return (*range(self.count_every, self.turns, self.count_every), self.turns)

    def time(self, turn: int) -> Phrase:
        day, place = divmod(turn - 1, self.turns_a_day)
        hours, minutes = divmod(60 * self.first_hour + place * self.minutes, 60)
        time = f"{hours % 24}:{minutes:02}"
        if self.turns > self.turns_a_day:
            return say("day {day}, {time}", day=day + 1, time=time)
        return say("{time}", time=time)


@dataclass(frozen=True)
class Options:
    secret_strengths: bool = False  # YR-30
    whole_corps: bool = False  # YR-31
    is_match: bool = False  # YR-32
    even_losses: bool = False  # YR-25
    doubles_count: bool = False  # YR-05, YR-12


class Chit(NamedTuple):
    side: int
    corps: int
    face: str
    name: Phrase
    copies: int


@dataclass(frozen=True)
class Tables:
    name: str
    map: HexMap
    armies: tuple[Army, Army]
    units: tuple[Unit, ...]  # the Union's first; a unit is known by its place here
    objectives: tuple[Objective, ...]
    clock: Clock
    loss_points: int  # for each enemy strength point
    unit_points: int  # and more for each enemy unit
    house: House
    options: Options

    @cached_property
    def chart(self) -> Chart:
        return chart_of(self.map, self.house)

    @cached_property
    def seats(self) -> tuple[str, str]:
        """In the first game, the Union's and the Confederacy's."""
        return MATCH_SEATS if self.options.is_match else FLAGS

    @cached_property
    def ranks(self) -> tuple[range, range]:
        """Each side's units."""
        split = sum(each.side == UNION for each in self.units)
        return range(split), range(split, len(self.units))

    @cached_property
    def troops(self) -> tuple[Troop, ...]:
        kinds = {each.id: each for each in self.house.troops}
        return tuple(kinds[each.troop] for each in self.units)

    @cached_property
    def names(self) -> tuple[Phrase, ...]:
        return tuple(
            term(unit.name) if unit.name else say("{troop} {number}", troop=term(troop.name), number=place)
            for place, (unit, troop) in enumerate(zip(self.units, self.troops, strict=True), 1)
        )

    @cached_property
    def army_names(self) -> tuple[Phrase, ...]:
        return tuple(term(each.name) for each in self.armies)

    @cached_property
    def objective_at(self) -> dict[int, int]:
        return {each.at: place for place, each in enumerate(self.objectives)}

    @cached_property
    def chits(self) -> tuple[Chit, ...]:
        found = []
        for side, army in enumerate(self.armies):
            for place, corps in enumerate(army.corps):
                name = say("{army}, {corps}", army=term(army.name), corps=term(corps.name))
                found.append(Chit(side, place, chit_face(side, place + 1, tag_of(corps.name)), name, corps.chits))
            name = say("{army}, black chit", army=term(army.name))
            found.append(Chit(side, ANY_CORPS, chit_face(side, 0, ""), name, army.black_chits))
        return tuple(found)

    def corps_name(self, side: int, corps: int) -> Phrase:
        return say("Reserve") if corps == RESERVE else term(self.armies[side].corps[corps].name)

    def lucky_faces(self, side: int) -> tuple[str, ...]:
        """Those on which a unit reacts (YR-12) or recovers (YR-05)."""
        return (FLAGS[side], DOUBLE) if self.options.doubles_count else (FLAGS[side],)


@dataclass(frozen=True)
class Roster:
    """The strengths of one side's units."""

    side: int
    now: tuple[int, ...]
    printed: tuple[int, ...]
    at_first: tuple[int, ...]


@dataclass(frozen=True)
class Scenario:
    tables: Tables
    rosters: tuple[Roster, ...]
