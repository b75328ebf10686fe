"""The battlefield while the rules work on it: a State opened up, with the dice and what there is to tell."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import wraps
from typing import Any, TypeVar, cast

from suite.engine.dice import D6, Dice, GivenDice, Roll
from suite.engine.game import Event, Note
from suite.engine.memos import remembered
from suite.engine.phrases import Phrase, series
from suite.engine.plane import Point
from suite.games.warmaster.ground import Area
from suite.games.warmaster.shapes import TOUCH, Array, Shape, Stands
from suite.games.warmaster.state import Commander, Placing, State, Task, Unit
from suite.games.warmaster.tables import Special, Tables, Troop

Question = TypeVar("Question", bound=Callable[..., Any])

_POSITION = {"stands", "has_left_cover", "has_retreated", "is_confused", "rounds"}


@remembered(128)
def _memo_of(*_position: object) -> dict[object, Any]:
    """A search comes to the same position again and again, so what is worked out from one is kept for a while."""
    return {}


class Field:
    """Checks and previews open one without dice, and throw it away."""

    def __init__(self, state: State, dice: Dice | None = None) -> None:
        self.tables, self.terrain, self.troops = state.tables, state.tables.terrain, state.tables.troops
        self._dice = dice
        self._memo: dict[object, Any] | None = None
        self.units = {unit.id: unit for unit in state.units}
        self.commanders = {commander.id: commander for commander in state.commanders}
        self.last_turn, self.turn, self.phase, self.active = state.last_turn, state.turn, state.phase, state.active
        self.commanding, self.has_commanded = state.commanding, state.has_commanded
        self.placings = {each.unit: each for each in state.placings}
        self.agenda, self.withdrawn, self.sacked = state.agenda, state.withdrawn, state.sacked
        self.events: list[Event] = []

    def state(self) -> State:
        return State(
            self.tables,
            tuple(self.units.values()),
            tuple(self.commanders.values()),
            self.last_turn,
            self.turn,
            self.phase,
            self.active,
            self.commanding,
            self.has_commanded,
            tuple(self.placings.values()),
            self.agenda,
            self.withdrawn,
            self.sacked,
        )

    def copy(self) -> "Field":
        return Field(self.state())

    # Reading

    @property
    def memo(self) -> dict[object, Any]:
        if self._memo is None:
            position = [
                (each.stands and each.shape, each.has_left_cover, each.has_retreated, each.is_confused, each.rounds)
                for each in self.units.values()
            ]
            self._memo = _memo_of(self.terrain, *position)
        return self._memo

    def __getitem__(self, unit: str) -> Unit:
        return self.units[unit]

    def troop(self, unit: Unit) -> Troop:
        return self.troops[unit.id]

    def has(self, unit: Unit, special: Special) -> bool:
        return special in self.troops[unit.id].special

    def name(self, piece: Unit | Commander | str) -> str:
        return self.tables.names[piece if isinstance(piece, str) else piece.id]

    def names(self, units: Iterable[str]) -> Phrase:
        return _listed(tuple(map(self.name, units)))

    def side_name(self, side: str) -> str:
        return self.tables.main_army(side).name

    def standing(self, side: str | None = None) -> list[Unit]:
        return [each for each in self.units.values() if each.stands and (side is None or each.side == side)]

    def present(self, units: Iterable[str]) -> list[Unit]:
        return [unit for each in units if (unit := self.units[each]).stands]

    def around(self, point: Point, distance: float, but: str = "") -> list[Unit]:
        """All that may be within that distance of the point."""
        return [
            each
            for each in self.units.values()
            if each.stands and math.dist(point, each.shape.centre) <= distance + each.shape.radius and each.id != but
        ]

    def within(self, unit: Unit, distance: float, side: str, shape: Shape | None = None) -> list[Unit]:
        """That side's other units that are within the distance of it, or of a shape that it might have."""
        own = shape or unit.shape
        near = self.around(own.centre, own.radius + distance, unit.id)
        return [each for each in near if each.side == side and own.is_within(each.shape, distance)]

    def lost_stands(self, unit: Unit) -> int:
        return self.troops[unit.id].size - unit.strength

    def barriers(self, unit: Unit, shape: Shape | None = None) -> list[Area]:
        shape = shape or unit.shape
        return self.terrain.barriers(self.troops[unit.id].agility, shape.array is Array.COLUMN or len(shape.poses) == 1)

    def is_on_the_table(self, shape: Shape) -> bool:
        (x, y), radius, table = shape.centre, shape.radius, self.tables.ground
        if radius <= x <= table.width - radius and radius <= y <= table.depth - radius:
            return True
        return all(each.is_within(0, 0, table.width, table.depth) for each in shape.blocks)

    def is_in_dense_terrain(self, unit: Unit) -> bool:
        shape = unit.shape
        return any(
            each.effect.dense and each.is_near(shape.centre, shape.radius) for each in self.terrain.areas
        ) and any(self.terrain.is_dense(each.centre, shape.array is Array.COLUMN) for each in shape.stands)

    def is_fortified(self, unit: Unit) -> bool:
        """Most of it is."""
        if not self.troop(unit).is_infantry or not self.terrain.is_fortified(unit.shape.centre):
            return False
        return not (unit.has_left_cover or self.has(unit, Special.PHALANX))

    def joined_to(self, unit: Unit) -> list[Commander]:
        return [each for each in self.commanders.values() if each.joined == unit.id]

    def living(self, side: str) -> list[Commander]:
        return [
            each
            for each in self.commanders.values()
            if each.side == side and each.is_alive and self.tables.army_of[each.id].id not in self.withdrawn
        ]

    def place_of(self, commander: Commander) -> Point:
        return self[commander.joined].shape.centre if commander.joined else commander.place

    # Changing

    def set(self, unit: Unit, **changes: Any) -> Unit:
        if not _POSITION.isdisjoint(changes):
            self._memo = None
        changed = self.units[unit.id] = self.units[unit.id].changed(**changes)
        return changed

    def set_commander(self, commander: Commander, **changes: Any) -> None:
        self.commanders[commander.id] = replace(self.commanders[commander.id], **changes)

    def put(self, unit: Unit, stands: Stands) -> Unit:
        """Every change of place goes through here, so that contact is always on record."""
        unit = self.set(unit, stands=stands)
        near = self.around(unit.shape.centre, unit.shape.radius + TOUCH) if stands else []
        foes = tuple(each.id for each in near if each.side != unit.side and unit.shape.is_within(each.shape, TOUCH))
        if foes == unit.foes:
            return unit
        for other in map(self.__getitem__, {*foes} ^ {*unit.foes}):
            theirs = {*other.foes} ^ {unit.id}
            self.set(other, foes=tuple(each for each in self.units if each in theirs))
        return self.set(unit, foes=foes)

    def set_tables(self, tables: Tables) -> None:
        self.tables, self.terrain, self.troops, self._memo = tables, tables.terrain, tables.troops, None

    def allow(self, placing: Placing) -> None:
        self.placings[placing.unit] = placing

    def next_do(self, *tasks: Task) -> None:
        self.agenda = (*tasks, *self.agenda)

    # Telling

    @property
    def has_dice(self) -> bool:
        return self._dice is not None

    def roll(self, count: int, side: str, reason: Phrase) -> Roll:
        return (self._dice or GivenDice(())).roll(D6, count, side, reason)

    def _place(self, at: Unit | Point | None) -> Point | None:
        if not isinstance(at, Unit):
            return at
        stands = at.stands or at.away
        return stands[len(stands) // 2].point if stands else None

    def mention(self, text: Phrase, rule: str, at: Unit | Point | None) -> None:
        """For the log. A report's picture says it better."""
        self.events.append(Event(text, rule, self.turn, is_routine=True, place=self._place(at)))

    def tell(self, text: Phrase, rule: str, at: Unit | Point | None, *rolls: Roll, notes: Sequence[Note] = ()) -> None:
        self.events.append(Event(text, rule, self.turn, rolls, notes=tuple(notes), place=self._place(at)))


@remembered(1024)
def _listed(names: tuple[str, ...]) -> Phrase:
    """Units of one troop share its name: "Gauls 1, 2, 3"."""
    parts = [name.rpartition(" ") for name in names]
    return series(
        number if place and number.isdigit() and stem == parts[place - 1][0] else names[place]
        for place, (stem, _space, number) in enumerate(parts)
    )


def by_position(question: Question) -> Question:
    """For a question about a Field that reads nothing of its units but what is in _POSITION."""

    @wraps(question)
    def ask(field: Field, *given: object) -> object:
        memo, key = field.memo, (question, *given)
        if (answer := memo.get(key, memo)) is memo:
            answer = memo[key] = question(field, *given)
        return answer

    return cast(Question, ask)
