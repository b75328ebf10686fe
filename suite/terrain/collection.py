"""The terrain pieces that a club owns."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from pydantic import Field

from suite.engine.documents import FileModel, Format, Name, parse_json, place, reading, validated
from suite.engine.errors import DocumentError
from suite.engine.text import _, fold
from suite.terrain.editing import frame, moved, turned
from suite.terrain.files import KindName, PointList, Width
from suite.terrain.geometry import Board
from suite.terrain.layout import Feature, Kind, Layout, Points, shape_flaw, without_repeats

MAX_ENTRIES, MAX_COUNT = 500, 999
_ALIKE = 0.2  # cm


@dataclass(frozen=True)
class Owned:
    """So many pieces alike. Roads, rivers and waterways are laid from sections, so only their width matters."""

    kind: Kind
    length: float
    width: float
    count: int = 1
    name: str = ""
    outline: Points = ()  # about its centre; without one it is an oval

    def is_like(self, feature: Feature, board: Board) -> bool:
        box = frame(feature, board)
        is_as_long = feature.kind.crosses or abs(box.length - self.length) < _ALIKE
        return feature.kind is self.kind and is_as_long and abs(box.width - self.width) < _ALIKE


Collection = tuple[Owned, ...]


def with_pieces_of(collection: Collection, layout: Layout) -> Collection:
    """The table's pieces added, each with its own outline."""
    board, added = Board(*layout.board), []
    for feature in (feature for feature in layout.features if feature.kind is not Kind.CAMP):
        box = frame(feature, board)
        level = turned(moved(feature, -box.centre[0], -box.centre[1]), -box.angle, (0, 0))
        size, name = (round(box.length, 2), round(box.width, 2)), "" if feature.serial else feature.id
        added.append(Owned(feature.kind, *size, 1, name, () if feature.kind.crosses else level.points))
    return (*collection, *added)


def left_after(collection: Collection, layouts: Iterable[Layout]) -> Collection:
    """What is still in the box once these tables are laid."""
    left = list(collection)
    for layout in layouts:
        for feature in layout.features:
            alike = (
                at for at, owned in enumerate(left) if owned.count and owned.is_like(feature, Board(*layout.board))
            )
            if (at := next(alike, None)) is not None:
                left[at] = replace(left[at], count=left[at].count - 1)
    return tuple(owned for owned in left if owned.count)


_Size = Annotated[Width, Field(ge=0.5, le=300)]


class _Entry(FileModel):
    kind: KindName
    length: _Size | None = None
    width: _Size
    count: Annotated[int, Field(ge=1, le=MAX_COUNT)] = 1
    name: Name | None = None
    outline: PointList = Field(default_factory=list)


class _CollectionFile(FileModel):
    format: Format
    pieces: Annotated[list[_Entry], Field(max_length=MAX_ENTRIES)]


def is_a_collection(text: str) -> bool:
    return isinstance(data := parse_json(text), dict) and "pieces" in map(fold, data)


def read_collection(path: Path) -> Collection:
    with reading(path) as text:
        return parse_collection(text)


def parse_collection(text: str) -> Collection:
    return tuple(_owned(entry, at) for at, entry in enumerate(validated(_CollectionFile, parse_json(text)).pieces))


def _owned(entry: _Entry, at: int) -> Owned:
    kind, outline = Kind(entry.kind), without_repeats(tuple(entry.outline), closed=True)
    if kind.crosses:
        return Owned(kind, entry.width, entry.width, entry.count, entry.name or "")
    if entry.length is None:
        raise DocumentError(_("is missing"), place("pieces", at, "length"))
    if outline and (flaw := shape_flaw(outline, closed=True)):
        raise DocumentError(flaw, place("pieces", at, "outline"))
    length, width = sorted((entry.length, entry.width), reverse=True)
    return Owned(kind, length, width, entry.count, entry.name or "", outline)


def collection_text(collection: Collection) -> str:
    def entry(owned: Owned) -> str:
        keys = vars(owned) | ({"length": None} if owned.kind.crosses else {})
        return json.dumps({key: value for key, value in keys.items() if value}, ensure_ascii=False)

    lines = ",\n".join(f"  {entry(owned)}" for owned in collection)
    return f'{{"format": 1,\n "pieces": [\n{lines}]}}\n'
