"""A table as it is laid: centimetres from the south-west corner, x east and y north."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count

import shapely

from suite.engine.text import N_, _, fold, number

Point = tuple[float, float]
Points = tuple[Point, ...]

MAX_FEATURES = 50
MAX_POINTS = 1000  # of one outline or path
MAX_POINTS_IN_ALL = 10_000
MAX_CM = 1000  # of any coordinate, board side or width


class Kind(StrEnum):
    WOODS = "woods"
    STEEP_HILL = "steep-hill"
    GENTLE_HILL = "gentle-hill"
    MARSH = "marsh"
    ROUGH = "rough"
    DUNES = "dunes"
    OASIS = "oasis"
    BUA = "bua"
    ROAD = "road"
    RIVER = "river"
    WATERWAY = "waterway"
    CAMP = "camp"
    # DBA 3.0 only
    FORT = "fort"
    HAMLET = "hamlet"
    EDIFICE = "edifice"
    PLOUGH = "plough"
    ENCLOSURES = "enclosures"
    SCRUB = "scrub"
    ROCKY = "rocky"
    BOGGY = "boggy"
    GULLY = "gully"

    @property
    def label(self) -> str:
        return _(_KIND_NAMES[self])

    @property
    def family(self) -> "Kind":
        """What it counts as in a choice of terrain."""
        return Kind.BUA if self in _TOWNS else self

    @property
    def is_strip(self) -> bool:
        """Has a path and a width, not an outline."""
        return self in (Kind.ROAD, Kind.RIVER)

    @property
    def crosses(self) -> bool:
        """Goes from one side of the board to the other."""
        return self in (Kind.ROAD, Kind.RIVER, Kind.WATERWAY)

    @property
    def is_area(self) -> bool:
        return self not in (Kind.ROAD, Kind.RIVER, Kind.WATERWAY, Kind.CAMP)

    @property
    def is_hill(self) -> bool:
        return self in (Kind.STEEP_HILL, Kind.GENTLE_HILL)


_TOWNS = Kind.BUA, Kind.FORT, Kind.HAMLET, Kind.EDIFICE
_KIND_NAMES = {
    Kind.WOODS: N_("Woods"),
    Kind.STEEP_HILL: N_("Steep hill"),
    Kind.GENTLE_HILL: N_("Gentle hill"),
    Kind.MARSH: N_("Marsh"),
    Kind.ROUGH: N_("Rough"),
    Kind.DUNES: N_("Dunes"),
    Kind.OASIS: N_("Oasis"),
    Kind.BUA: N_("BUA"),
    Kind.ROAD: N_("Road"),
    Kind.RIVER: N_("River"),
    Kind.WATERWAY: N_("Waterway"),
    Kind.CAMP: N_("Camp"),
    Kind.FORT: N_("Fort"),
    Kind.HAMLET: N_("Hamlet"),
    Kind.EDIFICE: N_("Edifice"),
    Kind.PLOUGH: N_("Plough"),
    Kind.ENCLOSURES: N_("Enclosures"),
    Kind.SCRUB: N_("Scrub"),
    Kind.ROCKY: N_("Rocky"),
    Kind.BOGGY: N_("Boggy"),
    Kind.GULLY: N_("Gully"),
}


_BELOW = Kind.WATERWAY, Kind.GENTLE_HILL, Kind.STEEP_HILL
_ABOVE = Kind.RIVER, Kind.ROAD, *_TOWNS, Kind.CAMP
_STACK = (*_BELOW, *(kind for kind in Kind if kind not in _BELOW + _ABOVE), *_ABOVE)


@dataclass(frozen=True)
class Feature:
    id: str
    kind: Kind
    points: Points  # the outline, or the centre line of a strip
    width: float = 0.0  # of a strip
    locked: bool = False  # a repair leaves it as it is

    @property
    def serial(self) -> str:
        """The "2" of "woods-2"; nothing if the user gave the piece a name."""
        found = re.fullmatch(rf"{self.kind}-(\d+)", fold(self.id))
        return found[1] if found else ""

    @property
    def label(self) -> str:
        """What a sentence calls it."""
        if self.serial:
            return _("{kind} {number}").format(kind=self.kind.label, number=self.serial)
        return _("{kind} “{name}”").format(kind=self.kind.label, name=self.id)

    @property
    def name(self) -> str:
        """What a map calls it."""
        return self.label if self.serial else self.id


@dataclass(frozen=True)
class Overrides:
    """A tournament's own changes to a rule set."""

    limits: tuple[tuple[str, float], ...] = ()
    waived: tuple[str, ...] = ()  # rule ids
    banned: tuple[Kind, ...] = ()


NO_OVERRIDES = Overrides()


@dataclass(frozen=True)
class Photo:
    picture: str  # its name in the library
    # Of the board, anticlockwise from the south-west, in the picture's pixels. There are none until they are clicked.
    corners: Points = ()


@dataclass(frozen=True)
class Taped:
    """A figure measured on the real table, and what the tracing made it at the time."""

    of: tuple[str, ...]
    traced: float
    taped: float


@dataclass(frozen=True)
class Layout:
    rules: str
    board: Point  # width and depth
    topography: str
    features: tuple[Feature, ...] = ()
    name: str = ""
    overrides: Overrides = NO_OVERRIDES
    photo: Photo | None = None
    doubt: float = 0  # how far out a figure traced from the photo may be
    tape: tuple[Taped, ...] = ()

    @property
    def point_count(self) -> int:
        return sum(len(feature.points) for feature in self.features)

    def feature(self, id: str | None) -> Feature | None:
        return next((feature for feature in self.features if feature.id == id), None)

    def bottom_to_top(self) -> list[Feature]:
        """As the pieces would be stacked on a real board."""
        return sorted(self.features, key=lambda feature: _STACK.index(feature.kind))

    def adding(self, feature: Feature) -> "Layout":
        return replace(self, features=(*self.features, feature))

    def replacing(self, id: str, feature: Feature) -> "Layout":
        return replace(self, features=tuple(feature if old.id == id else old for old in self.features))

    def without(self, id: str) -> "Layout":
        return replace(self, features=tuple(feature for feature in self.features if feature.id != id))

    def fresh_id(self, kind: Kind) -> str:
        taken = {fold(feature.id) for feature in self.features}
        return next(id for serial in count(1) if (id := f"{kind}-{serial}") not in taken)


def without_repeats(points: Points, closed: bool) -> Points:
    """Drops a point that is given twice running, and an outline's first point given again at its end."""
    kept = tuple(point for index, point in enumerate(points) if index == 0 or point != points[index - 1])
    return kept[:-1] if closed and len(kept) > 1 and kept[0] == kept[-1] else kept


def shape_flaw(points: Points, closed: bool) -> str:
    """Why these points are no outline or path that can be measured; nothing if they are one."""
    fewest = 3 if closed else 2
    if len(set(points)) < fewest:
        return _("needs at least {count} different points").format(count=fewest)
    if len(points) > MAX_POINTS:
        return _("may have at most {count} points").format(count=MAX_POINTS)
    if not all(abs(x) <= MAX_CM and abs(y) <= MAX_CM for x, y in points):
        return _("must stay within {limit} cm of the board's south-west corner").format(limit=MAX_CM)
    if not closed:
        line = shapely.LineString(points)
        return _("crosses itself") if line.is_closed or not line.is_simple else ""
    polygon = shapely.Polygon(points)
    if polygon.convex_hull.area < _SPECK:
        return _("encloses no ground")
    if crossing := re.search(r"\[(\S+) (\S+)\]", shapely.is_valid_reason(polygon)):
        x, y = (number(float(figure), 1) for figure in crossing.groups())
        return _("crosses itself at x {x}, y {y} cm").format(x=x, y=y)
    return _("encloses no ground") if polygon.area < _SPECK else ""


_SPECK = 1e-4  # square centimetres


def layout_flaw(layout: Layout, changed: Feature) -> str:
    """Why a layout could not be read back after this change to it; nothing if it could."""
    if len(layout.features) > MAX_FEATURES:
        return _("A table may have at most {count} pieces.").format(count=MAX_FEATURES)
    if layout.point_count > MAX_POINTS_IN_ALL:
        return _("A table's pieces may have at most {count} points in all.").format(count=MAX_POINTS_IN_ALL)
    if sum(fold(feature.id) == fold(changed.id) for feature in layout.features) > 1:
        return _("Another piece is already called “{name}”.").format(name=changed.id)
    if flaw := shape_flaw(changed.points, closed=not changed.kind.is_strip):
        return _("{piece} cannot have that shape: it {flaw}.").format(piece=changed.label, flaw=flaw)
    return ""
