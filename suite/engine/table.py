"""What a Game tells the battle table. The table draws it and turns gestures into calls; it knows no rule."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, Literal, Protocol, runtime_checkable

from suite.engine.counters import Counter, Tray
from suite.engine.game import Action, Chance, Edit, Game, Note, Refusal, Scenario, State, View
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


class Grip(StrEnum):
    """How a piece is being moved."""

    SLIDE = "slide"
    WHEEL = "wheel"  # about a front corner
    SPIN = "spin"  # about its middle


@dataclass(frozen=True)
class Handling(Generic[Action]):
    """All about one piece, for whoever has selected it."""

    facts: tuple[Phrase, ...]
    drawings: tuple[Drawing, ...] = ()
    grips: tuple[Grip, ...] = ()
    offers: tuple[Offer[Action], ...] = ()
    why_fixed: Refusal | None = None  # for an attempt to drag it
    spots: tuple[Spot, ...] = ()


@dataclass(frozen=True)
class Steered(Generic[Action]):
    """The nearest thing to a gesture that the rules might allow, and what held it back."""

    action: Action
    limit: Refusal | None = None


@dataclass(frozen=True)
class Foresight:
    ghost: Piece | None = None
    drawings: tuple[Drawing, ...] = ()
    caption: Phrase | None = None  # the distance used and left
    others: tuple[Piece, ...] = ()  # ghosts of whatever else would move
    notes: tuple[Note, ...] = ()  # such as each part of its cost


@dataclass(frozen=True)
class Forecast:
    title: Phrase
    chances: Sequence[Chance]
    notes: tuple[Note, ...] = ()  # the factors behind them


@dataclass(frozen=True)
class Cell:
    key: str
    value: int
    least: int
    most: int  # 0 to 1 is a tick box
    choices: tuple[Phrase, ...] = ()


@dataclass(frozen=True)
class Sheet:
    """A table of whole numbers, to be read, printed or changed."""

    title: Phrase
    note: Phrase
    columns: tuple[Phrase, ...]
    rows: tuple[tuple[Phrase, tuple[Cell, ...]], ...]
    is_lasting: bool = False  # its values suit any battle, so the user's changes can be kept for the next


@dataclass(frozen=True)
class SetValues:
    values: tuple[tuple[str, int], ...]  # by the keys of the referee's sheets
    reason: str = ""
    kind: Literal["values"] = "values"


@runtime_checkable
class TableGame(Game[Scenario, State, View, Action, Edit], Protocol[Scenario, State, View, Action, Edit]):
    name: str
    has_secrets: bool
    provenance: Phrase  # of its figures

    def scene(self, view: View) -> Scene: ...

    def turn_name(self, view: View, turn: int) -> Phrase: ...

    def handling(self, view: View, piece: str) -> Handling[Action]: ...

    def steer(self, view: View, piece: str, grip: Grip, to: Pose) -> Steered[Action]: ...

    def foresee(self, view: View, action: Action) -> Foresight:
        """Of any action, allowed or not. It runs at every step of a drag."""

    def forecasts(self, view: View, piece: str, action: Action | None) -> Sequence[Forecast]:
        """The exact odds of what the piece would then be in for."""

    def summary(self) -> Sequence[tuple[Phrase, Phrase]]:
        """The rules of a turn, with headings, for the printed sheet."""

    def house_sheets(self, tables: Any) -> Sequence[Sheet]:
        """Of a scenario, or of a state's tables."""

    def with_house_values(self, scenario: Scenario, values: Mapping[str, int]) -> Scenario: ...

    def modes(self, scenario: Scenario) -> Sequence[tuple[Phrase, Scenario]]:
        """The ways in which it can be played, if there is a choice."""

    def referee_sheets(self, view: View) -> Sequence[Sheet]: ...

    def referee_change(self, values: Mapping[str, int], reason: str) -> Edit: ...

    def referee_move(self, piece: str, to: Pose) -> Edit: ...


@dataclass(frozen=True)
class Group:
    frame: Piece  # never drawn: its box holds the members, and its id stands for them wherever a piece's may
    members: tuple[str, ...]


@runtime_checkable
class HasGroups(Protocol):
    """A TableGame whose pieces can be moved together."""

    def group(self, view: Any, pieces: Sequence[str]) -> Group | Refusal: ...

    def fellows(self, view: Any, piece: str) -> tuple[str, ...]:
        """The largest group that it could move with, itself included."""


TERRAIN = "terrain"  # the topic of a prompt that is answered in the terrain editor


@runtime_checkable
class LaysTerrain(Protocol):
    """A TableGame in whose set-up a player lays the table. The layouts are the terrain editor's."""

    def layout_to_edit(self, view: Any) -> Any: ...

    def laying(self, layout: Any) -> Any:
        """The action that lays it."""


@dataclass(frozen=True)
class Strength:
    side: str
    name: Phrase
    began: int  # bases
    left: int


@runtime_checkable
class HasRosters(Protocol):
    """A TableGame that is fought with players' own armies."""

    def strengths(self, state: Any) -> Sequence[Strength]:
        """Of every formation of both rosters, in the same order all game long."""


AnyTableGame = TableGame[Any, Any, Any, Any, Any]
