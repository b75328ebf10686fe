"""A scenario on hexes, and what a game must say for its scenarios to be read, checked, edited and played."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from suite.engine.findings import Finding, Severity
from suite.engine.hexes import Hex, HexMap, Land
from suite.engine.phrases import Phrase, say
from suite.engine.table import Piece
from suite.engine.text import _

Values = Mapping[str, int]  # by the keys of a game's Settings, every one of them present


@dataclass(frozen=True)
class Unit:
    type: str
    at: Hex  # where it stands, or where it comes on
    name: str = ""
    corps: str = ""  # the name of one of its side's
    arrives: int = 0  # the turn; 0 if it is there at the start
    values: Values = field(default_factory=dict)


@dataclass(frozen=True)
class Corps:
    name: str
    values: Values = field(default_factory=dict)


@dataclass(frozen=True)
class Objective:
    at: Hex
    values: Values = field(default_factory=dict)


@dataclass(frozen=True)
class Side:
    id: str  # also the name of its table in a file
    name: str
    colour: str
    values: Values = field(default_factory=dict)
    corps: tuple[Corps, ...] = ()
    units: tuple[Unit, ...] = ()
    objectives: tuple[Objective, ...] = ()  # a hex that counts for both sides is in both lists


@dataclass(frozen=True)
class Tracing:
    """A picture that lies under the map while it is being drawn. It is measured in hex widths."""

    name: str  # in the library
    centre: tuple[float, float]
    size: tuple[float, float]
    angle: float = 0.0  # clockwise


@dataclass(frozen=True)
class HexScenario:
    game: "HexGame" = field(repr=False)
    name: str
    about: str
    map: HexMap
    sides: tuple[Side, ...]
    values: Values
    picture: Tracing | None = None

    def side(self, side_id: str) -> Side:
        return next(side for side in self.sides if side.id == side_id)

    def units(self) -> Iterator[tuple[Side, Unit]]:
        return ((side, unit) for side in self.sides for unit in side.units)


@dataclass(frozen=True)
class Setting:
    """A key in the file and a control in the editor: a whole number, a tick (0 to 1), or one of some words."""

    key: str
    label: Phrase
    default: int
    least: int = 0
    most: int = 1
    choices: tuple[tuple[str, Phrase], ...] = ()  # each as a file spells it and as it is shown; the value is its place
    hint: Phrase | None = None
    is_required: bool = False  # a file must give it
    is_victory: bool = False  # it is shown among the victory conditions
    types: tuple[str, ...] = ()  # of a unit's setting: the only types that have it

    @property
    def is_tick(self) -> bool:
        return not self.choices and (self.least, self.most) == (0, 1)

    def suits(self, type_id: str) -> bool:
        return not self.types or type_id in self.types

    def shown(self, value: int) -> Phrase:
        if self.is_tick:
            return say("{setting}: yes", setting=self.label) if value else say("{setting}: no", setting=self.label)
        return say("{setting}: {value}", setting=self.label, value=self.choices[value][1] if self.choices else value)


def defaults(settings: Iterable[Setting]) -> dict[str, int]:
    return {each.key: each.default for each in settings}


@dataclass(frozen=True)
class Feature:
    """A kind of terrain or line, in the game's words."""

    name: Phrase
    effect: Phrase


@dataclass(frozen=True)
class Troop:
    id: str
    name: str  # untranslated; a file may give this or the id
    values: Values = field(default_factory=dict)  # where its defaults differ from the Settings' own


_NO_CORPS = say("No corps")


def _numbered_turn(_scenario: HexScenario, turn: int) -> Phrase:
    return say("Turn {turn}", turn=turn)


def finding(rule: str, message: Phrase, *places: Hex, severity: Severity = Severity.ERROR) -> Finding:
    return Finding(rule, str(message), severity, tuple(each.name for each in places))


@dataclass(frozen=True, eq=False)
class HexGame:
    id: str
    name: str
    lands: Mapping[Land, Feature]
    troops: tuple[Troop, ...]
    sides: tuple[Side, ...]  # as a new scenario has them; their values, and their corps', may be left out
    size: tuple[int, int]  # the columns and rows of a new map
    check: Callable[[HexScenario], Iterable[Finding]]  # a finding is `about` the names of hexes; it must never raise
    start: Callable[[HexScenario], Any]  # what the Game's `setup` takes, from a scenario with no errors
    piece: Callable[[HexScenario, Side, Unit], Piece]  # a unit as the table would show it, on `hex_point(unit.at)`
    is_fixed_size: bool = False
    sections: tuple[int, ...] = ()
    roads: Feature | None = None  # None if the game has none
    streams: Feature | None = None
    ramparts: Feature | None = None
    has_corps: bool = False
    no_corps: Phrase = _NO_CORPS  # what a unit without one belongs to
    has_arrivals: bool = False
    settings: tuple[Setting, ...] = ()
    side_settings: tuple[Setting, ...] = ()
    corps_settings: tuple[Setting, ...] = ()
    unit_settings: tuple[Setting, ...] = ()
    objective_settings: tuple[Setting, ...] = ()
    victory: Callable[[HexScenario], Iterable[Phrase]] = lambda _scenario: ()  # its conditions, in sentences
    turn_name: Callable[[HexScenario, int], Phrase] = _numbered_turn

    def blank(self, name: str, size: tuple[int, int] | None = None) -> HexScenario:
        sides = tuple(
            replace(
                side,
                name=_(side.name),
                values=defaults(self.side_settings) | dict(side.values),
                corps=tuple(Corps(_(e.name), defaults(self.corps_settings) | dict(e.values)) for e in side.corps),
            )
            for side in self.sides
        )
        board = replace(HexMap.blank(*size or self.size), sections=self.sections)
        return HexScenario(self, name, "", board, sides, defaults(self.settings))

    def troop(self, type_id: str) -> Troop:
        return next(each for each in self.troops if each.id == type_id)

    def unit_name(self, unit: Unit) -> str:
        return _(unit.name or self.troop(unit.type).name)

    def unit_defaults(self, type_id: str) -> dict[str, int]:
        return defaults(self.unit_settings) | dict(self.troop(type_id).values)
