"""An event as it is kept, and the changes that an umpire makes to it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from pydantic import ValidationError

from suite.engine.codec import Codec
from suite.engine.errors import CastrumError, DocumentError
from suite.engine.text import _, fold
from suite.terrain.layout import Layout, Point
from suite.terrain.perspective import on_board
from suite.terrain.ruleset import Ruleset, rules_of

MAX_TABLES, MAX_ROUNDS, MAX_PLAYERS, MAX_RULINGS, MAX_NOTE = 500, 20, 1000, 50_000, 1000


class Place(NamedTuple):
    """Both count from 0."""

    round: int
    table: int

    @property
    def label(self) -> str:
        return _("Round {round}, table {table}").format(round=self.round + 1, table=self.table + 1)


@dataclass(frozen=True)
class Player:
    """His army is a roster file's text, or else what a spreadsheet's row said of it."""

    name: str
    roster: str = ""
    army: str = ""  # the name of its list
    elements: str = ""
    topography: str = ""


@dataclass(frozen=True)
class Table:
    layout: Layout
    defender: str = ""
    note: str = ""
    is_accepted: bool = False

    @property
    def is_bare(self) -> bool:
        return not (self.layout.features or self.layout.photo or self.defender or self.note)

    @property
    def has_photo_waiting(self) -> bool:
        photo = self.layout.photo
        return photo is not None and not (photo.corners and self.layout.features)

    def laid(self, layout: Layout) -> "Table":
        """What the umpire accepted was the table as it stood. His note stays."""

        def judged(layout: Layout) -> object:
            pieces = [(piece.kind, piece.points, piece.width) for piece in layout.features]
            return replace(layout, features=()), pieces

        return replace(self, layout=layout, is_accepted=self.is_accepted and judged(layout) == judged(self.layout))


@dataclass(frozen=True)
class Round:
    tables: tuple[Table, ...]
    is_preset: bool = False  # or else each defender lays his own


@dataclass(frozen=True)
class Event:
    name: str
    blank: Layout  # an empty table with the event's rules and board
    rounds: tuple[Round, ...] = ()
    players: tuple[Player, ...] = ()
    lists: tuple[str, ...] = ()  # its own copies of army lists, as their files' text
    rulings: str = ""
    format: Literal[1] = 1

    @property
    def rules(self) -> Ruleset:
        return rules_of(self.blank)

    @property
    def table_count(self) -> int:
        return len(self.rounds[0].tables)

    def tables(self) -> Iterator[tuple[Place, Table]]:
        for number, each in enumerate(self.rounds):
            yield from ((Place(number, at), table) for at, table in enumerate(each.tables))

    def table(self, place: Place) -> Table:
        return self.rounds[place.round].tables[place.table]

    def player(self, name: str) -> Player | None:
        return next((player for player in self.players if fold(player.name) == fold(name)), None)

    def with_round(self, number: int, changed: Round) -> "Event":
        return replace(self, rounds=(*self.rounds[:number], changed, *self.rounds[number + 1 :]))

    def with_table(self, place: Place, table: Table) -> "Event":
        old = self.rounds[place.round]
        tables = *old.tables[: place.table], table, *old.tables[place.table + 1 :]
        return self.with_round(place.round, replace(old, tables=tables))

    def with_layout(self, place: Place, layout: Layout) -> "Event":
        """Under the event's rules, wherever it came from."""
        return self.with_table(place, self.table(place).laid(replace(self.rules.applied_to(layout), name="")))

    def with_each_table(self, change: Callable[[Table], Table]) -> "Event":
        return replace(
            self, rounds=tuple(replace(each, tables=tuple(map(change, each.tables))) for each in self.rounds)
        )

    def with_rules(self, rules: Ruleset, board: Point) -> "Event":
        changed = self.with_each_table(lambda table: table.laid(on_board(rules.applied_to(table.layout), board)))
        return replace(changed, blank=rules.empty_table("", board))

    def resized(self, rounds: int, tables: int) -> "Event":
        """Raises CastrumError rather than drop a table that has anything on it."""
        for place, table in self.tables():
            if (place.round >= rounds or place.table >= tables) and not table.is_bare:
                raise CastrumError(_("{table} is in use. Clear it first.").format(table=place.label))
        kept = (*self.rounds, *[Round(())] * rounds)[:rounds]
        bare = [Table(self.blank)] * tables
        return replace(self, rounds=tuple(replace(each, tables=(*each.tables, *bare)[:tables]) for each in kept))

    def accepting(self, place: Place, note: str) -> "Event":
        if not note:
            raise CastrumError(_("Write a note first, to say why this table is accepted."))
        return self.with_table(place, replace(self.table(place), note=note, is_accepted=True))

    def renaming(self, old: str, new: str) -> "Event":
        if not new or (self.player(new) and fold(new) != fold(old)):
            raise CastrumError(_("Each player needs a name that no other has."))
        players = tuple(replace(player, name=new) if player.name == old else player for player in self.players)
        renamed = self.with_each_table(lambda table: replace(table, defender=new) if table.defender == old else table)
        return replace(renamed, players=players)


_CODEC = Codec[Event](Event)


def event_text(event: Event) -> str:
    return _CODEC.dump(event)


def parse_event(text: str) -> Event:
    try:
        return _CODEC.load(text)
    except (ValidationError, ValueError) as error:
        raise DocumentError(_("This event cannot be read. It may have been saved by a newer Castrum.")) from error
