"""What lies on the table, and stands beside it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic

from suite.engine.counters import Counter, Tray
from suite.engine.game import Action
from suite.engine.hexes import ROW_PITCH, Hex, HexMap
from suite.engine.phrases import Phrase
from suite.engine.plane import Box, Point, Pose

HEX_WIDTH = 7.0  # cm


def hex_point(place: Hex) -> Point:
    """The first hex lies at the origin, and the rows run south from it."""
    across, down = place.centre
    return round(across * HEX_WIDTH, 3), round(-down * HEX_WIDTH, 3) + 0.0


@dataclass(frozen=True)
class Patch:
    """A piece of terrain, as in a layout file."""

    id: str
    kind: str
    points: tuple[Point, ...]
    width: float = 0.0


@dataclass(frozen=True)
class Ground:
    width: float
    depth: float
    topography: str
    patches: tuple[Patch, ...] = ()
    map: HexMap | None = None


def hex_ground(field: HexMap) -> Ground:
    columns, rows = field.size
    return Ground(columns * HEX_WIDTH, rows * ROW_PITCH * HEX_WIDTH, "", map=field)


@dataclass(frozen=True)
class Mark:
    """A counter beside a piece."""

    icon: str
    meaning: Phrase
    figure: str = ""
    is_alarm: bool = False
    is_worn: bool = False  # small, and on the base itself, where it hides no rank behind


@dataclass(frozen=True)
class Piece:
    """Bases in ranks behind a pose, the last rank centred. A token is a disc on its pose, and blocks nothing."""

    id: str
    side: str
    name: Phrase
    symbol: str
    colour: str
    pose: Pose
    base: tuple[float, float]  # width and depth
    bases: int = 1
    files: int = 1
    marks: tuple[Mark, ...] = ()
    is_token: bool = False
    is_awaited: bool = False  # it can do something now
    is_block: bool = False  # one upright block on its pose, whose `bases` are its strength
    counter: Counter | None = None  # the block is a flat counter, with this on it

    @property
    def box(self) -> Box:
        width, depth = self.base
        if self.is_block:
            return Box(Pose(*self.pose.world(0, depth / 2)), width, depth)
        pose = Pose(*self.pose.world(0, depth / 2), self.pose.facing) if self.is_token else self.pose
        return Box(pose, self.files * width, -(-self.bases // self.files) * depth)


class Ink(StrEnum):
    REACH = "reach"  # where a piece may go
    RANGE = "range"
    AIM = "aim"  # an arrow
    SHOT = "shot"  # a dashed arrow
    BLOW = "blow"  # a bold arrow
    CLASH = "clash"  # a point
    PRIZE = "prize"  # a point: ground that is worth taking
    HEX = "hex"  # a point: the hex there is lit
    TARGET = "target"  # the same, for a hex that can be attacked
    ZONE = "zone"  # ground that an enemy commands
    PATH = "path"  # ground that a piece would be driven over
    MEASURE = "measure"  # two points, shown with the length between them
    CLEAR = "clear"  # two points: a line of sight that is open
    BLOCKED = "blocked"  # and one that is not


@dataclass(frozen=True)
class Drawing:
    ink: Ink
    points: tuple[Point, ...]
    label: Phrase | None = None
    flag: str = ""  # on a prize: the picture of its holder's


@dataclass(frozen=True)
class Gauge:
    """How near a side is to breaking."""

    side: str
    name: str
    colour: str
    facing: float  # as it looks up the table from its own edge
    lost: float
    breaks_at: float  # 0 if the viewer does not know
    caption: Phrase
    in_banners: bool = False
    score: int | None = None  # in a game that is won on points
    flag: str = ""  # a picture, instead of an ancient standard


@dataclass(frozen=True)
class Offer(Generic[Action]):
    """A button. With targets, the player then picks a piece, and each has its action."""

    label: Phrase
    key: str
    action: Action | None = None
    targets: tuple[tuple[str, Action], ...] = ()
    group: str = ""  # offers of one group stand on one line
    spots: "tuple[Spot, ...]" = ()  # instead of an action: it lights these, and the player picks one


@dataclass(frozen=True)
class Spot:
    """A lit hex. A click on it, or only on the piece that it names, gives its action."""

    at: Point
    action: Any
    piece: str = ""
    is_target: bool = False
    is_shared: bool = False  # with a friend, whom a click on his counter selects instead


@dataclass(frozen=True)
class Card:
    name: Phrase
    text: Phrase
    sections: tuple[int, ...]  # a figure for each part of the field, from the left; all 0 for no sketch
    remark: Phrase | None = None
    offers: tuple[Offer[Any], ...] = ()


@dataclass(frozen=True)
class Scene:
    ground: Ground
    pieces: tuple[Piece, ...]
    drawings: tuple[Drawing, ...]
    gauges: tuple[Gauge, ...]
    turn: int
    phases: tuple[Phrase, ...]
    phase: int | None  # a place in `phases`
    tallies: tuple[Phrase, ...] = ()  # such as the orders left
    spots: tuple[Spot, ...] = ()  # whatever is selected
    hand: tuple[Card, ...] = ()  # the viewer's
    played: tuple[Card, ...] = ()
    concession: Any = None  # the action by which the viewer may give up now
    tray: Tray | None = None
