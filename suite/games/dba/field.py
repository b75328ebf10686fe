"""The battlefield while the rules work on it: a State opened up, with the dice and what there is to tell."""

from collections.abc import Collection, Iterable, Sequence
from math import dist
from typing import Any

from suite.engine.dice import D6, Dice, GivenDice, Roll
from suite.engine.game import Event, Note
from suite.engine.phrases import Phrase, say, term
from suite.engine.plane import TOLERANCE, Box, Point
from suite.engine.table import Ground
from suite.games.dba.fates import FOLK
from suite.games.dba.state import Element, Face, Phase, State, Where
from suite.games.dba.tables import NORTH, SOUTH, Army, House, Muster, Tables, Troop, enemy_of, shipped_house
from suite.games.dba.terrain import BAD_FOR_CAMELS, BAD_GOING, BARRIERS, CAMP, Feature

_NO_DICE = GivenDice(())
_TABLE = Where.TABLE  # an enum's members are slow to look up

COLOURS = {SOUTH: "#a8452f", NORTH: "#2f5f8f"}


class Field:
    """Checks and previews open one without dice, and throw it away."""

    def __init__(self, state: State, dice: Dice = _NO_DICE) -> None:
        self.dice, self.memo = dice, state.memo
        self._use(state.tables)
        self.elements = {element.id: element for element in state.elements}
        self.phase, self.waiting, self.invader, self.turn = state.phase, state.waiting, state.invader, state.turn
        self.pips, self.made, self.underway = state.pips, state.made, state.underway
        self.seed, self.river, self.sequels = state.seed, state.river, state.sequels
        self.events: list[Event] = []
        # Like the memo, but it lasts for as long as no element moves. It must hold no Element, whose flags may change.
        self.survey: dict[Any, Any] = self.memo.setdefault("survey", {})
        # For contact.py: the contacts as last measured, and the elements that have moved since.
        self.contacts: dict[str, tuple[str, Face]]
        self.stirred: frozenset[str]
        self.contacts, self.stirred = self.memo.get("contacts") or ({}, frozenset(self.elements))

    def state(self) -> State:
        state = State(
            self.tables,
            tuple(self.elements.values()),
            self.phase,
            self.waiting,
            self.invader,
            self.turn,
            self.pips,
            self.made,
            self.underway,
            self.seed,
            self.river,
            self.sequels,
        )
        state.memo.update(contacts=(self.contacts, self.stirred), survey=self.survey)
        return state

    def _use(self, tables: Tables) -> None:
        self.tables, self.terrain, self.house = tables, tables.terrain, tables.house
        self.figures, self.options = tables.house.figures, tables.house.options

    # Reading

    def __getitem__(self, element: str) -> Element:
        return self.elements[element]

    @property
    def defender(self) -> str:
        return enemy_of(self.invader)

    @property
    def active(self) -> str:
        """DBA-111: the invader has the first bound."""
        return self.invader if self.turn % 2 else self.defender

    @property
    def is_first_bound(self) -> bool:
        return self.turn <= 2

    @property
    def is_river_dry(self) -> bool:
        return 0 < self.river <= self.figures.dry_river

    def troop(self, element: Element) -> Troop:
        return self.house.by_code[element.code]

    def name(self, element: Element) -> Phrase:
        if element.kind != FOLK:
            return self.tables.names[element.id]
        return say("Denizens") if element.id == "denizens" else say("Camp followers")

    def army_name(self, side: str) -> Phrase:
        return say("{name}", name=self.tables.army(side).name)

    def type_name(self, element: Element) -> Phrase:
        return term(self.troop(element).name)

    def standing(self, side: str | None = None) -> list[Element]:
        """Those on the table and not in a camp or BUA. The list is shared: leave it as it is."""
        found: list[Element] | None = self.memo.get(side)
        if found is None and side:
            found = self.memo[side] = [each for each in self.standing() if each.side == side]
        elif found is None:
            found = self.memo[side] = [
                each for each in self.elements.values() if each.where is _TABLE and not each.post
            ]
        return found

    def present(self, side: str | None = None) -> list[Element]:
        """All on the table."""
        return [each for each in self.elements.values() if each.where is _TABLE and (side is None or side == each.side)]

    def near(self, box: Box, distance: float, but: Collection[str] = (), side: str | None = None) -> list[Element]:
        """All the standing elements within that distance, and some a little farther."""
        discs: list[tuple[Point, float, Element]] | None = self.memo.get(("discs", side))
        if discs is None:
            discs = self.memo["discs", side] = [
                (each.box.centre, each.box.radius, each) for each in self.standing(side)
            ]
        here, reach = box.centre, box.radius + distance
        return [each for centre, radius, each in discs if dist(here, centre) <= reach + radius and each.id not in but]

    def occupant(self, post: str) -> Element | None:
        found: dict[str, Element] | None = self.memo.get("occupants")
        if found is None:
            found = self.memo["occupants"] = {
                e.post: e for e in self.elements.values() if e.post and e.where is Where.TABLE
            }
        return found.get(post)

    def owner(self, post: Feature) -> str:
        """Whose it was at the start. A camp is named after its side."""
        return (NORTH if post.id.startswith(NORTH) else SOUTH) if post.kind == CAMP else self.defender

    def general(self, side: str) -> Element | None:
        return next((each for each in self.elements.values() if each.is_general and each.side == side), None)

    def outline(self, element: Element) -> Sequence[Point]:
        return self.terrain.posts[element.post].outline if element.post else element.box.corners

    def is_in_bad_going(self, element: Element, for_whom: Element | None = None) -> bool:
        """DBA-116: any part of it. Camels make light of dunes and oases."""
        bad = bad_going_for(for_whom or element)
        return not element.post and any(each.kind in bad for each in self.terrain.under(element.box))

    def is_on_the_table(self, box: Box) -> bool:
        (x, y), ground, radius = box.centre, self.tables.ground, box.radius
        if radius <= x <= ground.width - radius and radius <= y <= ground.depth - radius:
            return True
        return box.is_within(0, 0, ground.width, ground.depth)

    def has_room(self, box: Box, but: Collection[str] = ()) -> bool:
        return (
            self.is_on_the_table(box)
            and not any(collides(box, each.box) for each in self.near(box, 0, but))
            and not any(each.kind in BARRIERS for each in self.terrain.under(box))
        )

    # Changing

    def put(self, *elements: Element) -> None:
        for new in elements:
            old, self.elements[new.id] = self.elements.get(new.id), new
            if old is None or old.box is not new.box or old.where is not new.where or old.post != new.post:
                self.stirred, self.survey = self.stirred | {new.id}, {}
        self.memo = {}

    def set(self, element: Element, **changes: Any) -> Element:
        self.put(changed := self[element.id].changed(**changes))
        return changed

    def set_tables(self, tables: Tables) -> None:
        self._use(tables)
        self.memo, self.survey = {}, {}

    # Telling

    def roll(self, side: str, reason: Phrase) -> Roll:
        return self.dice.roll(D6, 1, side, reason)

    def mention(self, text: Phrase, rule: str, at: Element | None = None, notes: Iterable[Note] = ()) -> None:
        """For the log. A report's picture says it better."""
        place = at.pose.point if at else None
        self.events.append(Event(text, rule, self.turn, is_routine=True, notes=tuple(notes), place=place))

    def tell(self, text: Phrase, rule: str, at: Element | None, *rolls: Roll, notes: Iterable[Note] = ()) -> None:
        place = at.pose.point if at else None
        self.events.append(Event(text, rule, self.turn, rolls, notes=tuple(notes), place=place))


def collides(first: Box, second: Box) -> bool:
    """Stricter than an overlap, so that rounding in later moves cannot make one of what was allowed."""
    if first.pose.facing == second.pose.facing:  # as most neighbours are, and then it is plain arithmetic
        right, ahead = first.pose.local(second.centre)
        across, along = (first.width + second.width) / 2, (first.depth + second.depth) / 2
        return max(abs(right) - across, abs(ahead + first.depth / 2) - along) < -TOLERANCE / 2
    return first.is_near(second, 0) and first.gap(second) < -TOLERANCE / 2


def bad_going_for(element: Element) -> frozenset[str]:
    return BAD_FOR_CAMELS if element.code.endswith("Cm") else BAD_GOING


def placed(ground: Ground, elements: Sequence[Element], house: House | None = None, mover: str = SOUTH) -> Field:
    """Any few elements as they stand, in a later bound of `mover`, who has 6 PIPs. Each is named by its id."""
    south, north = (
        Army(
            side,
            side,
            COLOURS[side],
            0,
            ground.topography,
            tuple(Muster(each.id, each.id, each.code, each.is_general) for each in elements if each.side == side),
        )
        for side in (SOUTH, NORTH)
    )
    tables = Tables("", (south, north), ground, house or shipped_house())
    return Field(State(tables, tuple(elements), Phase.MOVEMENT, (mover,), SOUTH, 3 + (mover == NORTH), pips=6))
