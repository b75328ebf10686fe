"""Warmaster Ancients' way of laying a table: the players roll for features and place them in turn (WMA-60, WMA-61)."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from suite.engine.phrases import say, term
from suite.engine.resources import shipped_toml
from suite.engine.table import Cell, Sheet
from suite.engine.text import _
from suite.terrain.editing import frame
from suite.terrain.geometry import Board
from suite.terrain.layout import Feature, Kind, Layout
from suite.terrain.pieces import patterns
from suite.terrain.placing import dropped
from suite.terrain.ruleset import WARMASTER, rules_of, ruleset
from suite.terrain.survey import Piece

FACES = range(1, 7)
BEFORE_STOPPING = 2  # features
_KINDS: list[Kind] = [kind for kind in Kind if kind is not Kind.CAMP]
# Shares of the board's width, and of its depth from the player's own edge.
_SPOTS = [(x, y) for y in (0.33, 0.2, 0.42) for x in (0.2, 0.8, 0.5, 0.35, 0.65)]
_SHORES = [(0.01, 0.5), (0.99, 0.5)]
_MOUTHS = [(x, 0.01) for x in (0.15, 0.85, 0.3, 0.7)]  # of what runs from one player's edge to the other's


@dataclass(frozen=True)
class DiceTables:
    battlefields: tuple[str, ...]  # topographies, by the die
    features: Mapping[str, tuple[Kind, ...]]


def dice_tables(changes: Mapping[str, int]) -> DiceTables:
    """The house tables, with the user's changes to their sheet."""
    shipped, names = shipped_toml(WARMASTER, "battlefields.toml"), list(ruleset(WARMASTER).topographies)
    battlefields = tuple(
        names[changes.get(f"battlefield/{face}", names.index(name))]
        for face, name in zip(FACES, shipped["battlefields"], strict=True)
    )
    features = {
        name: tuple(
            _KINDS[changes.get(f"{name}/{face}", _KINDS.index(kind))] for face, kind in zip(FACES, kinds, strict=True)
        )
        for name, kinds in shipped["features"].items()
    }
    return DiceTables(battlefields, features)


def sheet(tables: DiceTables) -> Sheet:
    topographies = ruleset(WARMASTER).topographies
    names, titles = list(topographies), tuple(term(each.name) for each in topographies.values())
    kinds = tuple(say("{kind}", kind=each.label) for each in _KINDS)
    first = tuple(
        Cell(f"battlefield/{face}", names.index(name), 0, len(names) - 1, titles)
        for face, name in zip(FACES, tables.battlefields, strict=True)
    )
    rows = [
        (
            title,
            tuple(
                Cell(f"{name}/{face}", _KINDS.index(kind), 0, len(kinds) - 1, kinds)
                for face, kind in enumerate(tables.features[name], 1)
            ),
        )
        for name, title in zip(names, titles, strict=True)
    ]
    note = say("House tables, made for Castrum. The first line gives the battlefield, and the others its features.")
    columns = tuple(say("{face}", face=face) for face in FACES)
    return Sheet(say("Battlefields"), note, columns, ((say("Battlefield"), first), *rows), is_lasting=True)


@dataclass(frozen=True)
class Rolling:
    """How far the players have got. The south places first. All is read from the pieces that are still on the table,
    so that undoing a piece takes back its turn."""

    rolled: tuple[tuple[str, bool], ...] = ()  # each feature's id, and whether it is the south's
    stopped_at: int | None = None  # how many were down when a player stopped
    is_declined: bool = False  # the opponent wants no last feature

    def on(self, layout: Layout) -> "Rolling":
        kept = tuple(each for each in self.rolled if layout.feature(each[0]))
        return replace(self, rolled=kept) if (self.stopped_at or 0) <= len(kept) else Rolling(kept)

    @property
    def is_souths_turn(self) -> bool:
        is_next = not self.rolled or not self.rolled[-1][1]
        return is_next != (self.stopped_at is not None)

    @property
    def may_stop(self) -> bool:
        return len(self.rolled) >= BEFORE_STOPPING and not self.is_over

    @property
    def is_over(self) -> bool:
        return self.stopped_at is not None and (self.is_declined or len(self.rolled) > self.stopped_at)

    def stopped(self) -> "Rolling":
        """WMA-61: the first to stop leaves the opponent one more feature, which he may decline."""
        assert self.may_stop
        return (
            replace(self, stopped_at=len(self.rolled)) if self.stopped_at is None else replace(self, is_declined=True)
        )

    def with_feature(self, id: str) -> "Rolling":
        assert not self.is_over
        return replace(self, rolled=(*(each for each in self.rolled if each[0] != id), (id, self.is_souths_turn)))

    def flaw(self, layout: Layout) -> str:
        """WMA-60: each is placed in its player's own half."""
        board = Board(*layout.board)
        for id, is_souths in self.rolled:
            piece = layout.feature(id)
            if piece and not piece.kind.crosses and (frame(piece, board).centre[1] < board.depth / 2) != is_souths:
                text = _("{piece} belongs in the south half.") if is_souths else _("{piece} belongs in the north half.")
                return text.format(piece=piece.label)
        return ""


def battlefield(layout: Layout, tables: DiceTables, face: int) -> Layout:
    """An empty table of the kind that the die gives."""
    return replace(layout, topography=tables.battlefields[face - 1], features=(), photo=None, doubt=0, tape=())


def feature(layout: Layout, tables: DiceTables, face: int, is_souths: bool) -> Feature:
    """The piece that the die gives, on free ground in that player's half."""
    kind, board = tables.features[layout.topography][face - 1], Board(*layout.board)
    pattern = patterns(kind)[0].suited(rules_of(layout), board)
    piece, others = pattern.cut(layout.fresh_id(kind)), [Piece(each, board) for each in layout.features]
    spots = _SHORES if kind is Kind.WATERWAY else _MOUTHS if kind.crosses else _SPOTS
    places = (dropped(piece, (x * board.width, (y if is_souths else 1 - y) * board.depth), layout) for x, y in spots)
    return min(places, key=lambda each: sum(map(Piece(each, board).touches, others)))
