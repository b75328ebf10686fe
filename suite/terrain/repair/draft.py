"""A table on its way to being legal, and the words for what was done to it. The defender sits at the south edge."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import IntEnum

from suite.engine.text import _, length, listed, number
from suite.terrain.checks import check_layout
from suite.terrain.editing import frame
from suite.terrain.geometry import Board
from suite.terrain.layout import Feature, Layout, shape_flaw
from suite.terrain.marks import TerrainFinding
from suite.terrain.ruleset import Ruleset

_SLACK = 0.04  # cm, so that what is set on a limit is shown on it, and not a hair short


class Change(IntEnum):
    MOVE = 0
    RESIZE = 1
    SWAP = 2
    REMOVE = 3
    ADD = 4


@dataclass(frozen=True)
class Step:
    change: Change
    id: str  # of the piece as it ends up
    words: str
    effort: float = 0  # about how many centimetres anything goes


@dataclass(frozen=True)
class Draft:
    layout: Layout
    slack: float  # cm that are left to spare at each limit
    steps: tuple[Step, ...] = ()

    @property
    def effort(self) -> float:
        return sum(step.effort for step in self.steps)

    @property
    def cost(self) -> tuple[int, int, float]:
        changes = [step.change for step in self.steps]
        return sum(change > Change.RESIZE for change in changes), changes.count(Change.RESIZE), self.effort

    def ids(self, change: Change) -> set[str]:
        return {step.id for step in self.steps if step.change is change}

    def changing(self, piece: Feature, change: Change, words: str, effort: float) -> "Draft":
        """A piece that is new costs nothing to change, and is only described as it ends up."""
        if piece.id in self.ids(Change.ADD):
            words, effort = "", 0
        step = Step(change, piece.id, words, effort)
        return replace(self, layout=self.layout.replacing(piece.id, piece), steps=(*self.steps, step))

    @property
    def sentences(self) -> list[str]:
        board = Board(*self.layout.board)
        added = (each for each in self.layout.features if each.id in self.ids(Change.ADD))
        return [step.words for step in self.steps if step.words] + [_adding(each, board) for each in added]


class Judge:
    def __init__(self, rules: Ruleset, pause: Callable[[], object]) -> None:
        self.rules, self._pause = rules, pause
        # Warnings never count, and this one is slow to find.
        self._errors_only = replace(rules, checks={rule: each for rule, each in rules.checks.items() if each != "oval"})

    def errors(self, layout: Layout) -> list[TerrainFinding]:
        self._pause()
        return [finding for finding in check_layout(layout, self._errors_only) if finding.is_error]

    def check_of(self, error: TerrainFinding) -> str:
        return self.rules.checks[error.rule]

    def faults(self, layout: Layout, id: str) -> set[str]:
        """The checks that a piece fails."""
        return {self.check_of(error) for error in self.errors(layout) if id in error.about}

    def first_without(self, checks: set[str], drafts: Iterable[Draft], id: str) -> Draft | None:
        """The first in which the piece is sound, and fails none of those checks."""
        for draft in drafts:
            piece = draft.layout.feature(id)
            is_sound = piece and not shape_flaw(piece.points, not piece.kind.is_strip)
            if is_sound and checks.isdisjoint(self.faults(draft.layout, id)):
                return draft
        return None


def slack_for(layout: Layout, errors: list[TerrainFinding]) -> float:
    """What a photo cannot tell is left to spare, so that the repaired table needs no tape.

    Where the tape found the tracing out by more than that, it is the real table that has to end up legal.
    """
    return _SLACK + max([layout.doubt, *(error.gauge.hidden_excess(layout) for error in errors if error.gauge)])


def moving(piece: Feature, east: float, north: float, degrees: float = 0) -> str:
    sideways = _("{length} toward the defender's right") if east > 0 else _("{length} toward the defender's left")
    forward = _("{length} away from the defender") if north > 0 else _("{length} toward the defender")
    parts = [(words, abs(cm)) for words, cm in ((sideways, east), (forward, north))]
    seen = [part for part in parts if part[1] >= 0.05] or [(max(parts, key=lambda part: part[1])[0], 0.1)]
    way = listed(words.format(length=length(cm)) for words, cm in seen)
    if not degrees:
        return _("Move {piece} by {way}.").format(piece=piece.label, way=way)
    words = _("Turn {piece} by {angle}° anticlockwise, and move it {way}.")
    return words.format(piece=piece.label, angle=number(degrees), way=way)


def _adding(piece: Feature, board: Board) -> str:
    box = frame(piece, board)
    words = _("Add {piece}, {length} by {width}, with its middle {x} from the defender's left and {y} from his edge.")
    figures = {"length": box.length, "width": box.width, "x": box.centre[0], "y": box.centre[1]}
    return words.format(piece=piece.label, **{name: length(cm) for name, cm in figures.items()})
